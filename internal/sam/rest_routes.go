package sam

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/syntax"
)

// addRestRoute writes an event into the definition. SAM changes a written definition only when it is asked to.
func (a *api) addRestRoute(r *route) {
	b := a.forRoute(r)
	switch {
	case r.target.isFunction && a.has("MergeDefinitions"):
		a.mergeRoute(r)
	case !a.isManaged || !a.claim(b, r):
	case r.target.isFunction:
		a.definition.edit(func() { a.integrateFunction(a, r) })
	default:
		a.definition.edit(func() { a.integrateStateMachine(b, r) })
	}
	auth, _ := b.filledPart("Auth")
	if !r.target.isFunction || !auth.has("OverrideApiAuth") || a.has("DefinitionUri") {
		return
	}
	if !auth.has("Authorizer") && !auth.has("ApiKeyRequired") && !auth.has("ResourcePolicy") {
		auth.refuse(auth.key("OverrideApiAuth"), "OverrideApiAuth needs an Authorizer, ApiKeyRequired or a ResourcePolicy beside it.")
	}
	if a.canEdit("DefinitionBody") {
		a.definition.edit(func() { a.addRouteAuth(a.definition, b, r) })
	}
}

// mergeRoute writes a route into a definition of its own, and lays that operation over the written one.
func (a *api) mergeRoute(r *route) {
	scratch := a.scratch()
	scratch.definition.edit(func() { a.integrateFunction(scratch, r) })
	d, b, method := a.definition, a.forRoute(r), strings.ToLower(r.method)
	// SAM loses the route if the definition has no paths yet.
	if d == nil || len(d.paths.Pairs) == 0 {
		return
	}
	a.dicts.Adopt(scratch.dicts)
	a.dicts.Copy(d.root)
	if d.path(r.path) == nil {
		d.setPath(b, r.path, object{})
	}
	item := d.path(r.path)
	if !b.needMap(item, "the path "+finding.Quote(r.path)) {
		return
	}
	written, _ := b.over(item).filledPart(method)
	merged := b.node(object{})
	for _, operation := range []*syntax.Node{written.properties, scratch.definition.path(r.path).Get(operationKey(method))} {
		for _, pair := range a.dicts.Pairs(operation) {
			b.put(merged, pair.Key.Text, pair.Value)
		}
	}
	b.put(item, method, merged)
}

// integrateFunction writes a function's route into a definition, which is this API's own or a scratch one.
func (a *api) integrateFunction(into *api, r *route) {
	d, b := into.definition, into.forRoute(r)
	d.integrate(b, r, func(operation *syntax.Node) {
		b.put(operation, integrationKey, dict{
			{"type", "aws_proxy"},
			{"httpMethod", "POST"},
			{"uri", onlyIf(b.condition(), r.invocationURI(a.partition()))},
			{"credentials", a.credentials(b.filled("Auth"))},
		})
	})
	a.addRouteAuth(d, b, r)
	d.setInIntegration(b, r, "timeoutInMillis", b.filled("TimeoutInMillis"))
	a.addRequestModel(d, b, r)
	addRequestParameters(d, b, r)
}

// credentials gives the role with which a route under IAM authorization invokes its function, or nil.
func (a *api) credentials(routeAuth *syntax.Node) any {
	apiAuth := a.get("Auth")
	if textOf(routeAuth.Get("Authorizer")) != iamScheme && (routeAuth != nil || textOf(apiAuth.Get("DefaultAuthorizer")) != iamScheme) {
		return nil
	}
	switch role := cmp.Or(routeAuth.Get("InvokeRole"), apiAuth.Get("InvokeRole")); {
	case role == nil || role.Text == "CALLER_CREDENTIALS":
		return "arn:" + a.partition() + ":iam::*:user/*"
	case role.Text == "NONE":
		return nil
	default:
		return filled(role)
	}
}

func (a *api) integrateStateMachine(b *builder, r *route) {
	input := "$util.escapeJavaScript($input.json('$'))"
	if b.has("UnescapeMappingTemplate") {
		input += `.replaceAll("\\'","'")`
	}
	request := sub(`{"input": "` + input + `", "stateMachineArn": "${` + r.target.id + `}"}`)
	a.definition.integrate(b, r, func(operation *syntax.Node) {
		integration := b.put(operation, integrationKey, dict{
			{"type", "aws"},
			{"httpMethod", "POST"},
			{"uri", onlyIf(b.condition(), sub("arn:${AWS::Partition}:apigateway:${AWS::Region}:states:action/StartExecution"))},
			{"responses", dict{{"200", dict{{"statusCode", "200"}}}, {"400", dict{{"statusCode", "400"}}}}},
			{"credentials", r.role},
		})
		b.put(operation, "responses", dict{{"200", dict{{"description", "OK"}}}, {"400", dict{{"description", "Bad Request"}}}})
		b.merge(integration, "requestTemplates", object{{jsonType, request}})
	})
	a.addRouteAuth(a.definition, b, r)
}

func (a *api) addRequestModel(d *definition, b *builder, r *route) {
	request, _ := b.filledPart("RequestModel")
	model := request.filled("Model")
	if model == nil || !b.needKind(model, syntax.String, "Model") {
		return
	}
	if models := a.get("Models"); filled(models.Get(model.Text)) == nil && !a.isUnsettled(models) {
		b.refuseName(model, "The API's Models has no model named "+finding.Quote(model.Text)+".", keysOf(models))
	}
	name := strings.ToLower(model.Text)
	operations := d.operations(b, r)
	for _, operation := range operations {
		if d.root.Get("swagger") != nil {
			request.appendTo(operation, "parameters", dict{
				{"in", "body"}, {"name", name}, {"schema", object{{"$ref", "#/definitions/" + name}}}, {"required", request.get("Required")},
			})
		} else {
			content := object{{jsonType, object{{"schema", object{{"$ref", "#/components/schemas/" + name}}}}}}
			request.put(operation, "requestBody", object{{"content", content}, {"required", request.get("Required")}})
		}
	}
	body, parameters := request.optional("ValidateBody", syntax.Bool), request.optional("ValidateParameters", syntax.Bool)
	if body == nil && parameters == nil {
		return
	}
	validator := validatorName(isTrue(body), isTrue(parameters))
	if validators := request.mapUnder(d.root, "x-amazon-apigateway-request-validators", dict{}); validators.Get(validator) == nil {
		request.merge(validators, validator, dict{{"validateRequestBody", isTrue(body)}, {"validateRequestParameters", isTrue(parameters)}})
	}
	for _, operation := range operations {
		request.merge(operation, "x-amazon-apigateway-request-validator", validator)
	}
}

func validatorName(body, parameters bool) string {
	switch {
	case body && parameters:
		return "body-and-params"
	case body:
		return "body-only"
	case parameters:
		return "params-only"
	}
	return "no-validation"
}

func addRequestParameters(d *definition, b *builder, r *route) {
	if !b.has("RequestParameters") {
		return
	}
	for _, item := range b.optional("RequestParameters", syntax.List).Elements() {
		name, settings := item, b.near(item).over(nil)
		if len(item.Pairs) > 0 && !isFunction(item) {
			name = item.Pairs[0].Key
			if settings.near(name).needMap(item.Pairs[0].Value, name.Text) {
				settings.properties = item.Pairs[0].Value
				settings.onlyKeys("A request parameter", "Required", "Caching")
			}
		}
		rest, hasPrefix := strings.CutPrefix(textOf(name), "method.request.")
		location, parameter, hasName := strings.Cut(rest, ".")
		if !hasPrefix || !hasName || !slices.Contains([]string{"querystring", "path", "header"}, location) {
			settings.refuse(name, "A request parameter's name must start with method.request.querystring., method.request.path. or method.request.header.")
			continue
		}
		for _, operation := range d.operations(b, r) {
			settings.appendTo(operation, "parameters", dict{
				{"in", strings.TrimSuffix(location, "string")}, {"name", parameter}, {"required", or(settings.properties.Get("Required"), false)}, {"type", "string"},
			})
			if settings.has("Caching") {
				settings.appendTo(operation.Get(integrationKey), "cacheKeyParameters", name)
			}
		}
	}
}
