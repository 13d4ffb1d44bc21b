package rule

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/internal/walk"
)

// Index answers the rules' questions about a stack's resources. Keep one between edits, and Update it after each.
type Index struct {
	evaluator *eval.Evaluator
	// resources is the results as of the last update.
	resources []*eval.Result
	// byType holds the groups that rules have asked for, for as long as they hold.
	byType map[string]*group
	// hiding is the resources that may stand for others that cannot be seen, with a nil for the template itself. It is nil until asked for.
	hiding *group

	// The rest is worked out as rules ask, and lasts until the next update.
	order   order
	shared  map[any]sharedWork
	secrets map[*eval.Result]bool
	// properties holds the sites of the resources that the rules of others have read. own is those of the one being checked.
	properties map[*eval.Result]*site
	own        *site
	pass       Pass
}

// group is the resources of one type.
type group struct {
	results []*eval.Result
	// isOutdated is set once an edit has touched one of them, or added one.
	isOutdated bool
	// all asks for all of them, and queries holds the narrower questions.
	all     *query
	queries map[question]*query
	// referrers gives, for a path and a logical id, the results whose value there can point to that resource.
	// Under "" are those whose value there could point to anything.
	referrers map[string]map[string][]*eval.Result
	// names gives, for a property and a word, the results whose name there ends in that word. Under "" are those whose may end in any.
	names map[string]map[string][]*eval.Result
}

// Update makes the index answer for the evaluator's current results.
func (x *Index) Update(evaluator *eval.Evaluator) {
	before := x.resources
	*x = Index{evaluator: evaluator, order: order{evaluator: evaluator}, resources: evaluator.Section(template.Resources), byType: x.byType, hiding: x.hiding}
	if x.hiding != nil && slices.Contains(x.hiding.results, nil) != evaluator.Template.Incomplete[template.Resources] {
		x.hiding.isOutdated, x.hiding = true, nil
	}
	after := x.resources
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	for i := range max(len(before), len(after)) {
		if i < len(before) && i < len(after) && before[i] == after[i] {
			continue
		}
		if i < len(before) {
			x.outdate(before[i].Entry)
		}
		if i < len(after) {
			x.outdate(after[i].Entry)
		}
	}
}

// outdate drops the groups that an entry was in, or will be in.
func (x *Index) outdate(entry *template.Entry) {
	if g := x.byType[entry.Type]; g != nil {
		g.isOutdated = true
		delete(x.byType, entry.Type)
	}
	if x.hiding != nil && mayHideResources(entry) {
		x.hiding.isOutdated, x.hiding = true, nil
	}
}

// propertiesOf keeps the sites of the resource being checked only until the next one, which bounds the memory that they take.
func (x *Index) propertiesOf(resource *eval.Result, isChecked bool) *site {
	if isChecked {
		if x.own == nil || x.own.owner != resource {
			x.own = readProperties(resource)
		}
		return x.own
	}
	properties, known := x.properties[resource]
	if !known {
		if x.properties == nil {
			x.properties = map[*eval.Result]*site{}
		}
		properties = readProperties(resource)
		x.properties[resource] = properties
	}
	return properties
}

// holdsSecret searches each resource once, since hundreds of others may read one that is large.
func (x *Index) holdsSecret(resource *eval.Result) bool {
	holds, known := x.secrets[resource]
	if !known {
		if x.secrets == nil {
			x.secrets = map[*eval.Result]bool{}
		}
		holds = resource.Value.ContainsSecret()
		x.secrets[resource] = holds
	}
	return holds
}

func (x *Index) ofType(typeName string) *group {
	g := x.byType[typeName]
	if g == nil {
		g = &group{}
		for _, result := range x.evaluator.Section(template.Resources) {
			if result.Entry.Type == typeName {
				g.results = append(g.results, result)
			}
		}
		if x.byType == nil {
			x.byType = map[string]*group{}
		}
		x.byType[typeName] = g
	}
	return g
}

func (x *Index) hidingGroup() *group {
	if x.hiding == nil {
		x.hiding = &group{}
		if x.evaluator.Template.Incomplete[template.Resources] {
			x.hiding.results = append(x.hiding.results, nil)
		}
		for _, result := range x.evaluator.Section(template.Resources) {
			if mayHideResources(result.Entry) {
				x.hiding.results = append(x.hiding.results, result)
			}
		}
	}
	return x.hiding
}

func mayHideResources(entry *template.Entry) bool {
	return entry.Type == "" || entry.IsOpaque() || len(entry.Unbound) > 0 || strings.HasSuffix(entry.Type, "::MODULE")
}

// question is what a rule asks about the resources of a type:
//   - typeName alone: all of them;
//   - with a path: those whose value there can point to the resource, or without one to anything;
//   - byName: those whose name, at the path, ends in the word that resource holds, or without one may end in any.
//
// Without a type it asks for those that may stand for others that cannot be seen.
type question struct {
	typeName, path, resource string
	byName                   bool
}

// query is a question with its answer, and the group that gave it.
type query struct {
	question
	results []*eval.Result
	group   *group
}

// ask gives the same query for as long as the group holds.
func (x *Index) ask(asked question) *query {
	var g *group
	if asked.typeName == "" {
		g = x.hidingGroup()
	} else {
		g = x.ofType(asked.typeName)
	}
	if len(g.results) == 0 || asked.path == "" && !asked.byName {
		if g.all == nil {
			g.all = &query{question{typeName: asked.typeName}, g.results, g}
		}
		return g.all
	}
	q := g.queries[asked]
	if q == nil {
		q = &query{question: asked, group: g}
		if asked.byName {
			q.results = g.named(asked.path)[asked.resource]
		} else {
			q.results = x.referrers(g, asked.path)[asked.resource]
		}
		if g.queries == nil {
			g.queries = map[question]*query{}
		}
		g.queries[asked] = q
	}
	return q
}

func (x *Index) referrers(g *group, path string) map[string][]*eval.Result {
	if g.referrers[path] != nil {
		return g.referrers[path]
	}
	byTarget, keys := map[string][]*eval.Result{}, strings.Split("Properties."+path, ".")
	for _, result := range g.results {
		x.visitTargets(result, result.Value, keys, func(name string) {
			if listed := byTarget[name]; len(listed) == 0 || listed[len(listed)-1] != result {
				byTarget[name] = append(listed, result)
			}
		})
	}
	if g.referrers == nil {
		g.referrers = map[string]map[string][]*eval.Result{}
	}
	g.referrers[path] = byTarget
	return byTarget
}

// visitTargets visits each logical id that the value at a path can point to in any scenario, and "" if it could be any.
func (x *Index) visitTargets(owner *eval.Result, v *value.Value, path []string, visit func(name string)) {
	if v == nil || isAbsent(v) {
		return
	}
	if v.Origin == value.Invented && len(path) > 0 || walk.IsChosenByMock(v) {
		visit("")
	}
	target := x.referent(owner, v)
	switch {
	case len(path) == 0 && target != nil:
		visit(target.Entry.Name)
		if !identifies(v, target) {
			visit("")
		}
	case v.State == value.Unknown && v.Unknown.Exhaustive:
		for _, choice := range v.Choices() {
			x.visitTargets(owner, choice.Value, path, visit)
		}
	case len(path) == 0 || v.State != value.Known || v.IsScalar():
		visit("")
	case path[0] == "*":
		for _, item := range v.Items {
			x.visitTargets(owner, item, path[1:], visit)
		}
		for _, field := range v.Fields {
			x.visitTargets(owner, field.Value, path[1:], visit)
		}
	default:
		x.visitTargets(owner, v.Get(path[0]), path[1:], visit)
	}
}
