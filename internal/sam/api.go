package sam

import (
	"maps"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/sam/python"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
)

func isAPI(kind string) bool { return kind == "Api" || kind == "HttpApi" }

// expandAPIs expands the written APIs, and then the implicit ones that events call for.
func (x *Expander) expandAPIs(shared *contributions) {
	_, routes := grouped(shared.routes)
	for _, entry := range x.written.Entries[template.Resources] {
		kind, isServerless := strings.CutPrefix(entry.Type, TypePrefix)
		if !isServerless || !isAPI(kind) {
			continue
		}
		if own := routes[entry.Name]; own == nil || entry.Name != implicitID(kind) {
			shared.add(x.runUnit(resourceJob, entry.Name, entry, asInputs(own), func(b *builder) { b.api(entry, own) }))
		}
	}
	for _, kind := range []string{"Api", "HttpApi"} {
		id := implicitID(kind)
		own := slices.DeleteFunc(routes[id], func(r *route) bool { return r.kind != kind })
		if len(own) > 0 {
			owner := x.written.Find(template.Resources, own[0].from.owner.Name)
			if last := x.units[unitKey{implicitAPIJob, id}]; last != nil {
				// It reads its owner only through the routes, which are its inputs.
				last.owner = owner
			}
			shared.add(x.runUnit(implicitAPIJob, id, owner, asInputs(own), func(b *builder) { b.implicitAPI(kind, own) }))
		}
	}
}

func implicitID(kind string) string {
	if kind == "Api" {
		return implicitRestID
	}
	return implicitHTTPID
}

// implicitAPI writes out the resource that events imply, and expands that.
func (b *builder) implicitAPI(kind string, routes []*route) {
	b.at = routes[0].name.Span
	var tags *syntax.Node
	var deletion, replacement []string
	for _, r := range routes {
		tags = updated(tags, r.tags)
		deletion = append(deletion, r.from.body.Get("DeletionPolicy").Literal())
		replacement = append(replacement, r.from.body.Get("UpdateReplacePolicy").Literal())
	}
	body := b.node(object{
		{"Type", TypePrefix + kind},
		{"Condition", b.anyOf(b.id+"Condition", conditionsOf(routes))},
		{"DeletionPolicy", firstAmong(deletion, "Retain", "Delete")},
		{"UpdateReplacePolicy", firstAmong(replacement, "Retain", "Snapshot", "Delete")},
		{"Properties", object{{"StageName", when(kind == "Api", "Prod")}, {"Tags", tags}, {"PropagateTags", when(tags != nil, true)}}},
	})
	b.api(b.newEntry(template.Resources, b.node(b.id), body), routes)
}

// firstAmong gives the first of some choices that is among the written ones, or nil.
func firstAmong(written []string, choices ...string) any {
	if i := slices.IndexFunc(choices, func(choice string) bool { return slices.Contains(written, choice) }); i >= 0 {
		return choices[i]
	}
	return nil
}

// conditionsOf gives the distinct conditions of some routes, sorted, or none if one route always exists.
func conditionsOf(routes []*route) []*syntax.Node {
	conditions := make([]*syntax.Node, len(routes))
	for i, r := range routes {
		conditions[i] = r.from.condition()
	}
	return slices.SortedStableFunc(slices.Values(distinctConditions(conditions)), func(a, b *syntax.Node) int { return strings.Compare(a.Text, b.Text) })
}

// api is a REST or an HTTP API that is being expanded.
type api struct {
	*builder
	// written is the API's own properties, without Globals.
	written *syntax.Node
	// definition is nil unless the API has one in the template that SAM can add to.
	definition *definition
	// isManaged means that SAM writes the whole definition from events.
	isManaged bool
	// handlers gives the event that each operation comes from.
	handlers map[operation]*route
	// resolvedAuth is Auth once an event has made SAM put the values of parameters into it.
	resolvedAuth *syntax.Node
}

type operation struct{ path, method string }

func (b *builder) api(entry *template.Entry, routes []*route) {
	if !b.read(entry) {
		return
	}
	own := entry.Body.Get("Properties")
	a := &api{builder: b, written: own, isManaged: filled(own.Get("DefinitionBody")) == nil && filled(own.Get("DefinitionUri")) == nil, handlers: map[operation]*route{}}
	if b.kind == "Api" {
		b.dicts = python.NewDicts()
	}
	routes = slices.DeleteFunc(slices.Clone(routes), func(r *route) bool {
		if r.kind != b.kind && !b.has("DefinitionUri") {
			b.refuse(r.from.get("ApiId"), finding.Quote(b.id)+" is a REST API, so its events need Type Api and RestApiId.")
		}
		return r.kind != b.kind
	})
	if a.isManaged {
		a.declarePaths(inDeclaringOrder(routes))
		if b.has("DefinitionUri") {
			b.refuse(b.key("DefinitionUri"), "SAM does not look for DefinitionUri in Globals when it decides to write an API's definition, and then finds both. "+
				"Set DefinitionUri on each API.")
		}
	} else if body := b.filled("DefinitionBody"); body != nil && b.needMap(body, "DefinitionBody") {
		a.definition = b.editableDefinition(body)
	}
	// SAM expands all functions before any state machine.
	ofFunctions := slices.DeleteFunc(slices.Clone(routes), func(r *route) bool { return !r.target.isFunction })
	routes = append(ofFunctions, slices.DeleteFunc(routes, func(r *route) bool { return r.target.isFunction })...)
	if b.kind == "Api" {
		a.restAPI(routes)
	} else {
		a.httpAPI(routes)
	}
}

// declarePaths starts a definition that has an empty operation for each route.
func (a *api) declarePaths(routes []*route) {
	d := a.newDefinition()
	a.definition = d
	byPath := map[string][]*route{}
	for _, r := range routes {
		d.edit(func() { d.declare(a.forRoute(r), r.path, operationKey(r.method)) })
		byPath[r.path] = append(byPath[r.path], r)
	}
	d.edit(func() {
		spelt := strings.NewReplacer("/", "SLASH", "{", "OB", "}", "CB")
		for _, path := range slices.Sorted(maps.Keys(byPath)) {
			b := a.forRoute(byPath[path][0])
			if condition := b.anyOf(a.id+spelt.Replace(path)+"PathCondition", conditionsOf(byPath[path])); condition != nil {
				d.setPath(b, path, onlyIf(condition, d.path(path)))
			}
		}
	})
}

// forRoute gives a builder that reads a route's event, and writes into this API.
func (a *api) forRoute(r *route) *builder {
	b := a.forContribution(&r.contribution)
	b.dicts = a.dicts
	return b
}

// claim refuses a route whose method and path another event has taken, and tells whether it is free.
func (a *api) claim(b *builder, r *route) bool {
	key := operation{r.path, operationKey(r.method)}
	first := a.handlers[key]
	if first == nil {
		a.handlers[key] = r
		return true
	}
	what := finding.Quote(strings.ToUpper(r.method) + " " + r.path)
	if r.path == defaultRoute {
		what = "the default route"
	}
	b.report(nil, b.refusal(b.get("Path"), "Another event already handles "+what+" on this API.").Also(first.name.Span, "The other event."))
	return false
}

// canEdit tells whether SAM can write a property into the definition, and refuses the property if not.
func (a *api) canEdit(key string) bool {
	switch body := a.filled("DefinitionBody"); {
	case a.definition != nil:
		a.definition.checkPathItems()
		return true
	case body == nil:
		f := a.refusal(a.key(key), "SAM writes "+key+" into the API's definition, so it needs DefinitionBody rather than DefinitionUri.")
		a.report(nil, f.Also(a.near(a.key("DefinitionUri")).at, "The definition is elsewhere."))
	default:
		a.refuseDefinition(key)
	}
	return false
}

func (a *api) refuseDefinition(addition string) {
	version := "openapi: 3.0.1"
	if a.kind == "Api" {
		version = `swagger: "2.0" or ` + version
	}
	if body := a.get("DefinitionBody"); body.Is(syntax.Map) && !a.isUnsettled(body) {
		a.refuse(a.key("DefinitionBody"), "SAM adds "+addition+" to this definition, so it needs a map of paths, and a version such as "+version+".")
	}
}

// bodyOrLocation gives the properties that hold the definition.
func (a *api) bodyOrLocation() (body, location *syntax.Node) {
	switch {
	case a.has("DefinitionUri") && !a.isManaged:
		return nil, a.location("DefinitionUri", plainLocation)
	case a.definition != nil:
		return a.definition.root, nil
	}
	return a.filled("DefinitionBody"), nil
}

// stageID gives the logical id of a stage whose name may be a function.
func (b *builder) stageID(name *syntax.Node) string {
	text := textOf(b.afterExtensions(name))
	switch {
	case template.IsAlphanumeric(text, ""):
		return b.id + text + "Stage"
	case text == defaultRoute && b.kind != "Api":
		return b.id + "ApiGatewayDefaultStage"
	case text == "" && b.isUnsettled(name):
		b.mayGenerate(b.id)
	}
	return b.hashedID(b.id+"Stage", text)
}

// invocationURI is the text, for a Fn::Sub, with which API Gateway calls the function in a variable.
func invocationURI(partition, variable string) string {
	return "arn:" + partition + ":apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${" + variable + "}/invocations"
}

func (r *route) invocationURI(partition string) object {
	if r.target.hasArnAttribute {
		return sub(invocationURI(partition, r.target.id+".Arn"))
	}
	return sub(invocationURI(partition, r.target.id))
}
