package sam

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/sam/python"
	"github.com/cfnplay/cfnplay/internal/syntax"
)

func (a *api) httpAPI(routes []*route) {
	for _, r := range routes {
		a.addHTTPRoute(r)
	}
	a.putParametersIn("CorsConfiguration")
	a.putParametersIn("Domain")
	a.addHTTPCors()
	a.addHTTPAuth()
	tags := a.addHTTPTags()
	if disabled := a.get("DisableExecuteApiEndpoint"); disabled != nil && a.canEdit("DisableExecuteApiEndpoint") {
		a.definition.disableDefaultEndpoint(disabled)
	}
	a.addInfo("Name", "title", a.node(ref("AWS::StackName")))
	a.addInfo("Description", "description", nil)
	if d := a.definition; d != nil && a.has("FailOnWarnings") && d.path(defaultRoute) != nil {
		// API Gateway warns of a path that does not start with a slash.
		d.paths.Pairs[d.pathIndex[defaultRoute]].Key = a.node("/" + defaultRoute)
	}

	body, location := a.bodyOrLocation()
	a.replace(a.copyFilled("FailOnWarnings"), object{{"Body", body}, {"BodyS3Location", location}})
	stageID := a.addStageV2(defaultRoute, a.routeSettings(routes), tags)
	a.permitHTTPAuthorizers()
	a.domainV2(stageID, tags)
}

// addStageV2 generates the stage of an HTTP or a WebSocket API, and gives its id.
func (b *builder) addStageV2(defaultName string, routeSettings, tags *syntax.Node) string {
	name := b.node(or(b.filled("StageName"), defaultName))
	stage := b.add(b.stageID(name), "AWS::ApiGatewayV2::Stage", object{{"ApiId", ref(b.id)}, {"StageName", name}, {"AutoDeploy", true}},
		b.copy("StageVariables", "AccessLogSettings", "DefaultRouteSettings"), object{{"RouteSettings", routeSettings}, {"Tags", tags}})
	b.alias(b.id+".Stage", stage.id)
	return stage.id
}

// routeSettings adds the events' settings to the API's own, and lays those over the ones in Globals.
func (a *api) routeSettings(routes []*route) *syntax.Node {
	var added object
	for _, r := range routes {
		b := a.forRoute(r)
		if settings := b.part("RouteSettings").properties; settings != nil {
			key := strings.ToUpper(r.method) + " " + r.path
			if r.method == anyMethod {
				key = r.path
			}
			added = append(added, field{key, b.node(onlyIf(b.condition(), settings))})
		}
	}
	if added == nil {
		return a.get("RouteSettings")
	}
	own := mergeMaps(a.written.Get("RouteSettings"), a.node(added), updated)
	return a.withGlobals(a.node(object{{"RouteSettings", own}}), a.body.Get("IgnoreGlobals")).Get("RouteSettings")
}

func (a *api) addHTTPRoute(r *route) {
	b, d := a.forRoute(r), a.definition
	if d == nil {
		a.refuseDefinition("routes")
		return
	}
	if a.isManaged && !a.claim(b, r) {
		return
	}
	method := operationKey(r.method)
	if !d.hasIntegration(r.path, method) {
		d.integrate(b, r, func(operation *syntax.Node) {
			b.put(operation, integrationKey, object{
				{"type", "aws_proxy"}, {"httpMethod", "POST"}, {"payloadFormatVersion", "2.0"}, {"uri", onlyIf(b.condition(), r.invocationURI(anyPartition))},
			})
			if r.path == defaultRoute && method == anyMethod {
				b.put(operation, "isDefaultRoute", true)
			}
		})
	}
	a.addHTTPRouteAuth(b, r)
	d.setInIntegration(b, r, "timeoutInMillis", b.filled("TimeoutInMillis"))
	d.setInIntegration(b, r, "payloadFormatVersion", b.filled("PayloadFormatVersion"))
	for _, afterBrace := range strings.Split(r.path, "{")[1:] {
		if name, _, isClosed := strings.Cut(afterBrace, "}"); isClosed {
			for _, operation := range d.operations(b, r) {
				parameter := b.namedItem(operation, "parameters", name)
				b.put(parameter, "in", "path")
				b.put(parameter, "required", true)
			}
		}
	}
}

// namedItem gives the map of some name in one of a definition's lists, after adding it if it is not there.
func (b *builder) namedItem(owner *syntax.Node, key, name string) *syntax.Node {
	items := owner.Get(key).Elements()
	if i := slices.IndexFunc(items, func(item *syntax.Node) bool { return textOf(item.Get("name")) == name }); i >= 0 {
		return items[i]
	}
	item := b.node(object{{"name", name}})
	b.appendTo(owner, key, item)
	return item
}

// addHTTPTags writes the tags into the definition, and gives those of the stage and the domain.
func (a *api) addHTTPTags() *syntax.Node {
	tags := a.get("Tags")
	if a.has("Tags") && !a.canEdit("Tags") || a.definition == nil || isOpaque(tags) {
		return tags
	}
	tags = updated(tags, a.near(tags).node(object{{"httpapi:createdBy", createdBy}}))
	root := a.definition.root
	if filled(root.Get("tags")) == nil {
		a.put(root, "tags", list{})
	}
	for _, tag := range tags.Pairs {
		a.put(a.namedItem(root, "tags", tag.Key.Text), "x-amazon-apigateway-tag-value", tag.Value)
	}
	return tags
}

// addInfo writes a property into the definition's info, which must have nothing but a default there.
func (a *api) addInfo(key, infoKey string, byDefault *syntax.Node) {
	if !a.has(key) || !a.canEdit(key) {
		return
	}
	info := a.mapUnder(a.definition.root, "info", object{})
	if python.Canonical(filled(info.Get(infoKey))) != python.Canonical(byDefault) {
		a.refuse(a.key(key), "SAM sets "+key+" only in a definition that leaves the "+infoKey+" to it. Set info."+infoKey+" in DefinitionBody instead.")
	}
	a.put(info, infoKey, a.get(key))
}

var corsKeys = []string{"AllowOrigins", "AllowHeaders", "AllowMethods", "ExposeHeaders", "MaxAge", "AllowCredentials"}

func lowerFirst(name string) string { return strings.ToLower(name[:1]) + name[1:] }

func (a *api) addHTTPCors() {
	written := a.filled("CorsConfiguration")
	if written == nil || !a.canEdit("CorsConfiguration") {
		return
	}
	b := a.near(a.key("CorsConfiguration")).over(written)
	switch {
	case written.Kind == syntax.Bool:
		b.properties = b.node(object{{"AllowOrigins", list{"*"}}})
	case isFunction(written):
		b.properties = b.node(object{{"AllowOrigins", written}})
	case !b.needMap(written, "CorsConfiguration"):
		return
	}
	origins := b.get("AllowOrigins")
	if isTrue(b.get("AllowCredentials")) && python.Canonical(origins) == `["*"]` {
		b.refuse(b.key("AllowCredentials"), "Browsers send no credentials to an API that allows every origin. Name the origins in AllowOrigins.")
	}
	cors := b.mapUnder(a.definition.root, "x-amazon-apigateway-cors", object{})
	switch {
	case a.isUnsettled(origins) && origins != written:
		// Once it is a list, it is written like any other.
	case isFunction(origins):
		// SAM takes a function as the whole configuration, even under AllowOrigins.
		b.put(cors, origins.Pairs[0].Key.Text, inOpenAPITerms(python.Argument(origins, origins.Pairs[0])))
		return
	}
	for _, key := range corsKeys {
		value := b.filled(key)
		if key == "MaxAge" {
			value = b.get(key)
		}
		if value != nil && (key != "AllowCredentials" || isTrue(value)) {
			b.put(cors, lowerFirst(key), value)
		}
	}
}

// inOpenAPITerms respells the keys of a CORS configuration, at any depth.
func inOpenAPITerms(node *syntax.Node) *syntax.Node {
	return rewrite(node, func(node *syntax.Node) *syntax.Node {
		copied := *node
		copied.Pairs = slices.Clone(node.Pairs)
		for i, pair := range node.Pairs {
			if slices.Contains(corsKeys, pair.Key.Text) {
				copied.Pairs[i].Key = withText(pair.Key, lowerFirst(pair.Key.Text))
			}
		}
		return &copied
	})
}
