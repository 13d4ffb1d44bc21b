package sam

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/sam/python"
	"github.com/cfnplay/cfnplay/internal/syntax"
)

func (a *api) restAPI(routes []*route) {
	version := a.openAPIVersion()
	if a.has("MergeDefinitions") && a.has("DefinitionUri") {
		a.refuseTogether("MergeDefinitions", "DefinitionUri")
	}
	if name := a.get("StageName"); name.Is(syntax.String) && name.Text == "" {
		a.refuse(name, "SAM does not allow StageName to be empty.")
	}
	for _, r := range routes {
		a.addRestRoute(r)
	}
	a.putParametersIn("Auth")
	a.putParametersIn("BinaryMediaTypes")
	a.putParametersIn("Domain")
	a.addRestCors()
	a.addRestAuth()
	a.addGatewayResponses()
	a.addBinaryMediaTypes()
	a.addModels()
	if disabled := a.get("DisableExecuteApiEndpoint"); disabled != nil && a.canEdit("DisableExecuteApiEndpoint") {
		a.definition.disableDefaultEndpoint(disabled)
	}
	a.convertToVersion3()

	body, location := a.bodyOrLocation()
	a.replace(a.copyFilled("Name", "Description", "Mode", "ApiKeySourceType", "Policy", "SecurityPolicy", "EndpointAccessMode", "FailOnWarnings"),
		a.copy("BinaryMediaTypes", "MinimumCompressionSize"), a.endpointProperties(), object{{"Body", body}, {"BodyS3Location", location}})
	stageID := a.stageID(a.get("StageName"))
	deployment := a.add("", "AWS::ApiGateway::Deployment", object{{"RestApiId", ref(a.id)}, {"StageName", when(version == nil, "Stage")}})
	stage := a.add(stageID, "AWS::ApiGateway::Stage", object{{"RestApiId", ref(a.id)}},
		a.copy("StageName", "CacheClusterEnabled", "CacheClusterSize", "Variables", "MethodSettings", "AccessLogSetting", "CanarySetting", "TracingEnabled"),
		object{{"Tags", when(a.get("Tags") != nil, a.tagList(a.get("Tags")))}})
	a.permitRestAuthorizers()
	hash := a.deploymentHash(cmp.Or(body, location), version, a.restDomain(stageID), routes)
	deployment.id = a.id + "Deployment" + hash[:hashLength]
	deployment.properties.set("Description", "RestApi deployment id: "+hash)
	stage.properties.set("DeploymentId", ref(deployment.id))
	a.hashedPrefixes = append(a.hashedPrefixes, a.id+"Deployment")
	a.usagePlan(stageID)

	a.propagateTags(a.propagatedTags())
	for _, name := range []string{"Stage", "Deployment", "DomainName", "DomainNameV2", "UsagePlan", "UsagePlanKey", "ApiKey"} {
		a.aliasLast(name, "AWS::ApiGateway::"+name)
	}
}

// putParametersIn puts the values of parameters into a property.
func (a *api) putParametersIn(key string) {
	if written := a.get(key); written != nil {
		a.properties = with(a.properties, key, a.withParameters(written))
	}
}

// openAPIVersion reads OpenApiVersion, and writes it into a definition of SAM's own making.
func (a *api) openAPIVersion() *syntax.Node {
	version := a.afterExtensions(a.filled("OpenApiVersion"))
	switch {
	case version == nil:
	case !versionPattern().MatchString(version.Literal()):
		a.refuse(version, `OpenApiVersion must be written out as a version such as "2.0" or "3.0.1".`)
	case a.isManaged && isVersion3(version):
		a.put(a.definition.root, "openapi", withText(version, version.Text))
		a.remove(a.definition.root, "swagger")
	}
	return version
}

// deploymentHash changes with all that needs the API to be deployed again. With AlwaysDeploy, SAM hashes the time instead.
func (a *api) deploymentHash(definition, version, domain *syntax.Node, routes []*route) string {
	parts := []string{python.Str(definition, a.dicts)}
	if version != nil {
		parts = append(parts, python.Str(version, nil))
	}
	if filled(domain) != nil {
		parts = append(parts, python.JSON{Comma: ", ", Colon: ": "}.Dumps(domain))
	}
	var names strings.Builder
	for _, r := range routes {
		names.WriteString(r.functionName)
	}
	if names.Len() > 0 {
		parts = append(parts, names.String())
	}
	return digest(strings.Join(parts, "||"))
}

func (a *api) endpointProperties() object {
	config := a.near(a.key("EndpointConfiguration")).over(a.filled("EndpointConfiguration"))
	endpointType := config.properties
	var more object
	switch {
	case config.properties == nil && a.partition() == "aws":
		return nil
	case config.properties == nil:
		// Only the main partition has edge endpoints.
		endpointType = a.node("REGIONAL")
	case config.has("Type"):
		if config.key("VPCEndpointIds") != nil && config.key("VpcEndpointIds") != nil {
			config.refuseTogether("VPCEndpointIds", "VpcEndpointIds")
		}
		endpointType = config.get("Type")
		more = append(config.copy("IpAddressType"), field{"VpcEndpointIds", cmp.Or(config.filled("VPCEndpointIds"), config.get("VpcEndpointIds"))})
	}
	return object{
		{"EndpointConfiguration", config.node(slices.Concat(object{{"Types", list{endpointType}}}, more))},
		{"Parameters", config.node(object{{"endpointConfigurationTypes", endpointType}})},
	}
}

func (a *api) addBinaryMediaTypes() {
	types := a.filled("BinaryMediaTypes")
	if types == nil || a.has("DefinitionUri") || !a.canEdit("BinaryMediaTypes") {
		return
	}
	// SAM has made these texts Python 2's unicode, and these maps its dictionaries.
	var unescape func(*syntax.Node) any
	unescape = func(node *syntax.Node) any {
		switch node.Kind {
		case syntax.String:
			return a.dicts.Unicode(withText(node, strings.ReplaceAll(node.Text, "~1", "/")))
		case syntax.List:
			items := make(list, len(node.Items))
			for i, item := range node.Items {
				items[i] = unescape(item)
			}
			return items
		case syntax.Map:
			var fields dict
			for _, pair := range node.Pairs {
				fields = append(fields, field{pair.Key.Text, unescape(python.Argument(node, pair))})
			}
			copied := a.near(node).node(fields)
			for _, pair := range copied.Pairs {
				a.dicts.Unicode(pair.Key)
			}
			return copied
		}
		return node
	}
	a.definition.edit(func() { a.put(a.definition.root, "x-amazon-apigateway-binary-media-types", unescape(types)) })
}

func (a *api) addModels() {
	if !a.has("Models") || !a.canEdit("Models") {
		return
	}
	a.definition.edit(func() {
		for _, model := range a.members("Models") {
			model.require("A model", "type")
			model.put(a.definition.section("definitions"), strings.ToLower(model.name.Text), model.properties)
		}
	})
	a.convertToVersion3()
}

// convertToVersion3 moves what SAM has written in Swagger's terms to where OpenAPI 3 has it.
func (a *api) convertToVersion3() {
	d := a.definition
	if d == nil || present(d.root.Get("swagger")) != nil || !isVersion3(cmp.Or(a.get("OpenApiVersion"), d.root.Get("openapi"))) {
		return
	}
	for _, move := range [][2]string{{"securityDefinitions", "securitySchemes"}, {"definitions", "schemas"}} {
		if section := filled(d.root.Get(move[0])); section != nil {
			if filled(d.root.Get("components")) == nil {
				a.put(d.root, "components", dict{})
			}
			a.put(a.mapUnder(d.root, "components", dict{}), move[1], section)
			a.remove(d.root, move[0])
		}
	}
	for _, path := range d.paths.Pairs {
		if !a.near(path.Key).needMap(path.Value, "each path") {
			continue
		}
		options, isSet := a.over(path.Value).filledPart("options")
		if !isSet {
			continue
		}
		a.remove(options.properties, "produces")
		a.remove(options.properties, "consumes")
		headers, _ := options.part("responses").part("200").filledPart("headers")
		for i, header := range headers.properties.Members() {
			headers.properties.Pairs[i].Value = a.node(dict{{"schema", header.Value}})
		}
	}
}
