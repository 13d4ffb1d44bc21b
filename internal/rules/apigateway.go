package rules

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/rule"
	"github.com/cfnplay/cfnplay/internal/template"
)

const dataMappings = "https://docs.aws.amazon.com/apigateway/latest/developerguide/request-response-data-mappings.html"

const restResource = "AWS::ApiGateway::Resource"

// deployedPart gives, for each type of deployment, the property that names the API and the type of what it deploys.
var deployedPart = map[string]struct{ api, part string }{
	"AWS::ApiGateway::Deployment":   {"RestApiId", restMethod},
	"AWS::ApiGatewayV2::Deployment": {"ApiId", "AWS::ApiGatewayV2::Route"},
}

var apiGateway = []rule.Rule{
	{
		ID:    "P6010",
		Types: []string{restMethod},
		Link:  dataMappings,
		Check: func(p *rule.Pass) {
			source := p.Get(rule.OneOf(p, "Integration.RequestParameters.*", "Integration.CacheKeyParameters.*"))
			isParameter := slices.ContainsFunc([]string{"method.request.path.", "method.request.querystring.", "method.request.header."}, source.HasPrefix)
			if declared := p.Get("RequestParameters"); isParameter && !declares(declared, source) {
				p.Report(source, "API Gateway refuses %s, which the method does not declare. Add it to the method's own RequestParameters.", source).
					Set(declared.Field(source.Text()), source.HasPrefix("method.request.path."))
			}
		},
	},
	{
		ID:    "P6011",
		Types: []string{restMethod},
		Link:  dataMappings,
		Check: func(p *rule.Pass) {
			response := p.Get("Integration.IntegrationResponses.*")
			header, status := response.Get("ResponseParameters.*").Key(), response.Get("StatusCode")
			declaresHeader := func(declared rule.Value) bool {
				return declared.Get("StatusCode").Same(status) && declares(declared.Get("ResponseParameters"), header)
			}
			if header.HasPrefix("method.response.header.") && !slices.ContainsFunc(p.Get("MethodResponses").Items(), declaresHeader) {
				p.Report(header, "API Gateway refuses to set %s. Declare it under MethodResponses, in the ResponseParameters for status %s.", header, status)
			}
		},
	},
	{
		ID:    "P6012",
		Types: []string{restResource},
		Link:  "https://docs.aws.amazon.com/apigateway/latest/api/API_CreateResource.html",
		Check: func(p *rule.Pass) {
			if part, parent := p.Get("PathPart"), p.Get("ParentId"); part.HasPrefix("{") {
				p.ClaimAs("path variable", "the one path variable that a parent may have", part.Slice(0, 1), parent)
			} else {
				p.Claim("this path part under its parent", part, parent)
			}
		},
	},
	{
		ID:    "P6028",
		Types: []string{restResource},
		Link:  "https://docs.aws.amazon.com/apigateway/latest/api/API_CreateResource.html",
		Check: checkVariableIsNew,
	},
	{
		ID:    "P6025",
		Types: []string{restAPI},
		Link:  "https://docs.aws.amazon.com/apigateway/latest/developerguide/api-gateway-known-issues.html",
		Check: checkImportedPaths,
	},
	{
		ID:       "P6013",
		Severity: rule.Warning,
		Types:    []string{"AWS::ApiGateway::Deployment", "AWS::ApiGatewayV2::Deployment"},
		Link:     "https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-deployment.html",
		Check: func(p *rule.Pass) {
			id := p.Get(deployedPart[p.Type()].api)
			api := id.Target(restAPI, httpAPI)
			p.Separately(func() { checkDeployedParts(p, id, api) }, func() { checkDeployedOperations(p, api) })
		},
	},
	{
		ID:    "P6027",
		Types: []string{"AWS::ApiGateway::Deployment"},
		Link:  "https://docs.aws.amazon.com/apigateway/latest/developerguide/apigateway-private-api-create.html",
		Check: func(p *rule.Pass) {
			api := p.Get("RestApiId").Target(restAPI)
			if kind := api.Get("EndpointConfiguration.Types.*"); kind.Is("PRIVATE") && !api.Get("Policy").IsSet() && !api.Get("BodyS3Location").IsSet() &&
				!api.Get("Body").JSON().Field("x-amazon-apigateway-policy").IsSet() && !p.WaitsForOutsideWork() {
				p.Report(kind, "API Gateway refuses to deploy a private API that has no resource policy. Give %s one that lets its VPC endpoint in.", api)
			}
		},
	},
	{
		ID:       "P6014",
		Severity: rule.Warning,
		Types:    []string{"AWS::ApiGateway::Stage"},
		Link:     "https://docs.aws.amazon.com/apigateway/latest/developerguide/set-up-logging.html",
		Check: func(p *rule.Pass) {
			account := p.EachResource("AWS::ApiGateway::Account")
			logging := p.Get("AccessLogSetting")
			if !logging.IsSet() {
				logging = p.Get("MethodSettings.*.LoggingLevel")
			}
			// Roles are slow to create, so a stage that waits for any tends to come late enough.
			if logging.IsSet() && (logging.IsMap() || !logging.Is("OFF")) && racesWith(p, account) &&
				!slices.ContainsFunc(p.Resources("AWS::IAM::Role"), p.WaitsFor) {
				p.Report(logging, "API Gateway refuses to log until the account has a role for it, and this stage may be created before %s sets that. Add it to DependsOn.", account).
					DependOn(account)
			}
		},
	},
}

// declares tells whether a map of parameters, which may not be set, has a name. Headers' names match in any case.
func declares(parameters, name rule.Value) bool {
	return slices.ContainsFunc(parameters.Items(), func(declared rule.Value) bool { return strings.EqualFold(declared.Key().Text(), name.Text()) })
}

// checkVariableIsNew looks for a resource's path variable among its ancestors. Reaching the root abandons the run.
func checkVariableIsNew(p *rule.Pass) {
	// Resources may form a cycle.
	const deepest = 32
	part, ancestor := p.Get("PathPart"), p.Resource
	if !part.HasPrefix("{") {
		return
	}
	for range deepest {
		ancestor = ancestor.Get("ParentId").Target(restResource)
		if ancestor != p.Resource && part.Same(ancestor.Get("PathPart")) {
			p.Report(part, "API Gateway refuses the variable %s, since %s already has it further up the path. Give this one another name.", part, ancestor)
			return
		}
	}
}

// checkImportedPaths holds the paths of an OpenAPI definition to what the resources that they become may be.
func checkImportedPaths(p *rule.Pass) {
	variableUnder := map[string]string{}
	for _, item := range p.Get("Body").JSON().Field("paths").Members() {
		path, parent := item.Key(), ""
		if !item.IsKnown() || !path.HasPrefix("/") {
			continue
		}
		for part := range strings.SplitSeq(strings.Trim(path.Text(), "/"), "/") {
			isVariable := strings.HasPrefix(part, "{") && strings.Index(part, "}") == len(part)-1
			switch other := variableUnder[parent]; {
			case !isVariable && strings.ContainsFunc(part, isRefusedInPath) || strings.HasSuffix(parent, "+}"):
				p.Report(path, "API Gateway refuses the path %s. Each step is one whole {variable}, or a name of letters, digits and . , _ - : $. "+
					"A {greedy+} variable comes last.", path)
				return
			case isVariable && strings.Contains(parent, part):
				p.Report(path, "API Gateway refuses the path %s, which has the variable %s twice. Give one another name.", path, part)
				return
			case isVariable && other != "" && other != part:
				p.Report(path, "API Gateway refuses the path %s, since another has the variable %s in the same place. Give both the same name.", path, other)
				return
			case isVariable:
				variableUnder[parent] = part
			}
			parent += "/" + part
		}
	}
}

func isRefusedInPath(character rune) bool {
	return !template.IsAlphanumeric(string(character), "._-:,$")
}

// checkDeployedOperations finds the methods of an OpenAPI definition that have no integration.
func checkDeployedOperations(p *rule.Pass, api rule.Resource) {
	if api.Type() != restAPI || api.Get("Mode").Is("merge") {
		return
	}
	for _, operation := range api.Get("Body").JSON().Get("paths.*").Members() {
		isMethod := operation.Key().Is("get", "post", "put", "patch", "delete", "head", "options", "x-amazon-apigateway-any-method")
		if isMethod && operation.Lacks("x-amazon-apigateway-integration") {
			p.Report(operation.Key(), "API Gateway refuses to deploy %s, since this method has no x-amazon-apigateway-integration.", api).As(rule.Error)
		}
	}
}

func checkDeployedParts(p *rule.Pass, id rule.Value, api rule.Resource) {
	deployed := deployedPart[p.Type()]
	parts := api.Referrers(deployed.part, deployed.api)
	if len(parts) == 0 && api.Properties().Lacks("Body", "BodyS3Location", "CloneFrom", "Target") &&
		!p.Attribute("DependsOn").IsSet() && !p.WaitsForOutsideWork() {
		p.Report(id, "API Gateway refuses to deploy %s, which has no methods or routes. Add one, and name it in DependsOn here.", api).As(rule.Error)
	}
	for _, part := range parts {
		if racesWith(p, part) {
			p.Report(id, "This deployment may be made before %s. API Gateway then refuses it, or deploys the API without that. "+
				"Name each method or route in DependsOn.", part).DependOn(part)
			return
		}
		if part.Type() == restMethod && part.Properties().Lacks("Integration") {
			p.Report(id, "API Gateway refuses to deploy %s, since its method %s has no Integration.", api, part).As(rule.Error)
		}
	}
}
