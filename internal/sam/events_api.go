package sam

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/sam/python"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
)

const (
	implicitRestID = "ServerlessRestApi"
	implicitHTTPID = "ServerlessHttpApi"
	defaultRoute   = "$default"
	anyMethod      = "x-amazon-apigateway-any-method"
)

// route is an event's wish to be called by an API.
type route struct {
	contribution
	routing
}

// routing is what a route has read from its event and its owner.
type routing struct {
	name *syntax.Node
	// position is its index among its owner's written events.
	position int
	// kind is Api or HttpApi.
	kind         string
	path, method string
	target       callee
	// role is the ARN with which the API starts a state machine, and stage the stage that a resource policy names.
	role, stage any
	// tags are what the owner passes on to an implicit API.
	tags *syntax.Node
	// functionName reaches the hash of the API's deployment.
	functionName string
}

// isSame tells whether an API would make the same of two versions of a function's route.
func (r *route) isSame(other *route) bool {
	a, b := r.from, other.from
	return r.target.isFunction && r.routing == other.routing && r.to == other.to &&
		a.id == b.id && a.at == b.at && a.properties == b.properties && slices.Equal(a.inherited(), b.inherited()) &&
		!a.owner.Looped && !b.owner.Looped
}

// newRoute reads what both kinds of event have. It gives nil if the API is not known.
func (e event) newRoute(t *target, linkKey, implicitID string) *route {
	r := &route{contribution{e.builder, implicitID}, routing{name: e.name, position: e.position, kind: e.eventType.Text, target: t.callee}}
	link := e.get(linkKey)
	if link == nil {
		own, global := t.owner.body.Get("Properties"), e.globals(t.owner.kind)
		if cmp.Or(filled(own.Get("PropagateTags")), filled(global.Get("PropagateTags"))) != nil {
			r.tags = cmp.Or(filled(own.Get("Tags")), filled(global.Get("Tags")))
		}
		return r
	}
	r.to = cmp.Or(textOf(link), textOf(link.Get("Ref")))
	switch typeName, exists := e.typeOf(r.to); {
	case r.to == implicitID:
		return r
	case !exists:
		e.refuseLink(link, linkKey, TypePrefix+r.kind)
	case r.kind == "Api" && typeName == TypePrefix+"HttpApi":
		e.refuse(link, finding.Quote(r.to)+" is an HTTP API, so its events need Type HttpApi and ApiId.")
	default:
		return r
	}
	e.mayGenerate(e.id)
	return nil
}

// routeText gives Path or Method, which SAM writes into the keys of a definition.
func (e event) routeText(key string) string {
	written := e.afterExtensions(e.get(key))
	if written == nil || e.needKind(written, syntax.String, key) {
		return textOf(written)
	}
	// It stays apart from every other route.
	return "/" + e.id
}

func (e event) restEvent(t *target) {
	r := e.newRoute(t, "RestApiId", implicitRestID)
	if r == nil {
		return
	}
	r.path, r.method = e.routeText("Path"), e.routeText("Method")
	if r.path == "" || r.method == "" {
		// The rules on properties report it.
		e.mayGenerateAnything()
		return
	}
	e.routes = append(e.routes, r)
	if !t.isFunction {
		r.role, r.stage = e.addStartingRole(t, "apigateway"), or(e.get("Stage"), null{})
		return
	}
	if name := filled(e.withParameters(t.owner.get("FunctionName"))); name != nil {
		r.functionName = python.Str(name, nil)
	}
	stage := e.stageSuffix(r.to)
	r.stage = stage
	id := e.id + "Permission" + stage
	if !template.IsAlphanumeric(stage, "") {
		id = e.hashedID(e.id+"Permission", stage)
	}
	e.permitAPI(id, t, or(e.get("RestApiId"), ref(r.to)), e.partition(), "/"+methodPattern(r.method)+pathPattern(withoutLastSlash(r.path)))
}

// stageSuffix gives the name of an API's stage if that is plain text, and otherwise "Stage".
func (e event) stageSuffix(apiID string) string {
	if apiID == implicitRestID {
		return "Prod"
	}
	written := func(x *Expander) *syntax.Node {
		return x.written.Find(template.Resources, apiID).Body.Get("Properties", "StageName")
	}
	// An edit elsewhere in the API leaves this the same.
	name := observe(e.unit, func(x *Expander) string { return textOf(written(x)) })
	if name == "" && e.expander.written.HasExtensions {
		name = textOf(e.afterExtensions(observe(e.unit, written)))
		e.mayGenerate(e.id + "Permission")
	}
	return cmp.Or(name, "Stage")
}

func (e event) permitAPI(id string, t *target, api any, partition, route string) {
	e.addPermission(id, ref(t.id), "apigateway.amazonaws.com", object{{"SourceArn", routeARN(partition, api, "*", route)}})
}

// routeARN is the ARN of an API's route, which starts with a slash.
func routeARN(partition string, api, stage any, route string) object {
	return sub(regionalARN(partition, "execute-api", "${__ApiId__}/${__Stage__}"+route), field{"__ApiId__", api}, field{"__Stage__", stage})
}

func (e event) httpEvent(t *target) {
	r := e.newRoute(t, "ApiId", implicitHTTPID)
	if r == nil {
		return
	}
	r.path, r.method = e.routeText("Path"), e.routeText("Method")
	if r.path == "" && r.method == "" {
		r.path, r.method = defaultRoute, anyMethod
	} else if !e.require("An HttpApi event with a Path or a Method", "Path", "Method") {
		e.mayGenerateAnything()
		return
	}
	e.routes = append(e.routes, r)
	path := withoutLastSlash(r.path)
	switch {
	case path == defaultRoute:
		path = ""
		t.defaultRoutes[r.to] = t.defaultRoutes[r.to] || operationKey(r.method) == anyMethod
	case t.hasArnAttribute && e.handlesDefaultRoute(t, r.to):
		// The permission of that route covers every other.
		return
	}
	pattern := "/" + methodPattern(r.method) + httpPathParameter().ReplaceAllString(path, "*")
	if strings.EqualFold(r.method, "any") && path == "/"+defaultRoute {
		pattern = path
	}
	e.permitAPI(e.id+"Permission", t, or(e.get("ApiId"), ref(r.to)), anyPartition, pattern)
}

// handlesDefaultRoute tells whether an API's $default route already leads to the function.
func (e event) handlesDefaultRoute(t *target, apiID string) bool {
	type answer struct{ isWritten, isMatch, isExternal bool }
	found := observe(e.unit, func(x *Expander) answer {
		api := x.written.Find(template.Resources, apiID)
		if api == nil || apiID == implicitHTTPID {
			return answer{}
		}
		properties := api.Body.Get("Properties")
		integration := filled(properties.Get("DefinitionBody", "paths", defaultRoute, anyMethod, integrationKey))
		before, _, hasARN := strings.Cut(textOf(integration.Get("uri", "Fn::Sub")), ".Arn")
		return answer{
			isWritten:  integration != nil,
			isMatch:    hasARN && strings.HasSuffix(before, "{"+t.id),
			isExternal: api.Type != TypePrefix+"HttpApi" || filled(properties.Get("DefinitionUri")) != nil,
		}
	})
	return found.isMatch || t.defaultRoutes[apiID] && !found.isWritten && !found.isExternal
}

var (
	restPathParameter = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{[\w.-]+\+?\}`) })
	httpPathParameter = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{([\w.-]+|proxy\+)\}`) })
)

// pathPattern gives the part of an ARN that matches a REST API's path.
func pathPattern(path string) string { return restPathParameter().ReplaceAllString(path, "*") }

func methodPattern(method string) string {
	if operationKey(method) == anyMethod {
		return "*"
	}
	return strings.ToUpper(method)
}

func withoutLastSlash(path string) string {
	if len(path) > 1 {
		return strings.TrimSuffix(path, "/")
	}
	return path
}

// operationKey gives a method's key in an OpenAPI definition.
func operationKey(method string) string {
	if strings.EqualFold(method, "any") {
		return anyMethod
	}
	return strings.ToLower(method)
}

// inDeclaringOrder gives routes in the order in which SAM adds their paths: by owner, and then by Python 2's order of the owner's events.
func inDeclaringOrder(routes []*route) []*route {
	ordered := make([]*route, 0, len(routes))
	for i := 0; i < len(routes); {
		u, start := routes[i].from.unit, i
		for i < len(routes) && routes[i].from.unit == u {
			i++
		}
		if len(u.routes) == 1 {
			ordered = append(ordered, routes[start])
			continue
		}
		// The owner's events for other APIs take part in the order.
		declared := slices.DeleteFunc(slices.Clone(u.routes), func(r *route) bool { return r.kind != routes[start].kind })
		slices.SortStableFunc(declared, func(a, b *route) int { return a.position - b.position })
		declared = python.InDictOrder(declared, func(r *route) string { return r.name.Text })
		ordered = append(ordered, slices.DeleteFunc(declared, func(r *route) bool { return r.to != routes[start].to })...)
	}
	return ordered
}
