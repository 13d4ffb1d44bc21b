package eval

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cfnplay/cfnplay/internal/sam"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

// generatedNames is the names that transforms and modules make possible, beyond those of the entries.
type generatedNames struct {
	// aliases maps SAM's dotted names, such as Function.Alias, to logical ids.
	aliases map[string]string
	// prefixes start the ids of resources that may exist unseen.
	prefixes []string
	// patterns is the bodies of loops over unknown lists.
	patterns []*template.Entry
}

// transform makes Template from Written, by expanding loops and then SAM's resources.
func (e *Evaluator) transform() {
	t := e.Written
	last := previousEntries{e.unrolled}
	aliases := e.generated.aliases
	e.Template, e.replaced, e.generated, e.Expansion, e.Serverless = t, nil, generatedNames{}, nil, nil
	for _, section := range []template.Section{template.Conditions, template.Resources, template.Outputs} {
		if slices.ContainsFunc(t.Entries[section], func(entry *template.Entry) bool { return entry.HasLoop }) {
			e.Template = e.Template.With(section, e.expander().expandLoops(section, last))
		}
	}
	e.unrolled = e.Template
	if t.HasServerless {
		e.expander().expandServerless()
	}
	for _, entry := range e.Template.Entries[template.Resources] {
		if IsModule(entry.Type) {
			e.generated.prefixes = append(e.generated.prefixes, entry.Name)
		}
	}
	if e.redirectsAlias(aliases) {
		e.forgetAll()
	}
}

// expander gives a walker for the expressions that the transforms evaluate, which belong to no entry.
func (e *Evaluator) expander() *walker {
	e.revision++
	e.suggestions = suggestionBudget
	if e.Expansion == nil {
		e.Expansion = &Result{Entry: &template.Entry{Section: template.Metadata, Key: &syntax.Node{}, Body: e.Written.Doc.Root}}
	}
	w := e.walker(e.Expansion)
	w.early = "The list of a loop"
	return w
}

// previousEntries is what the loops made at the last edit. Reusing what has not changed keeps its results.
type previousEntries struct{ template *template.Template }

func (p previousEntries) reuse(section template.Section, key, body *syntax.Node, like template.Entry) *template.Entry {
	if p.template != nil {
		last := p.template.Find(section, key.Text)
		if last != nil && last.Looped == like.Looped && len(last.Origins) == len(like.Origins) &&
			slices.Equal(last.Unbound, like.Unbound) && sameTree(last.Key, key) && sameTree(last.Body, body) {
			return last
		}
	}
	entry := template.NewEntry(section, key, body)
	entry.Looped, entry.Unbound, entry.Origins = like.Looped, like.Unbound, like.Origins
	return entry
}

func sameTree(a, b *syntax.Node) bool {
	return a.Equal(b, func(x, y syntax.Span) bool { return x == y })
}

func (w *walker) expandServerless() {
	expansion := w.serverless.Expand(w.Template, sam.Deployment{
		Catalog:   w.Catalog,
		Partition: schemas.RegionInfo(w.Stack.Region).Partition,
		Parameter: w.serverlessParameter,
	})
	if made := len(expansion.Template.Entries[template.Resources]); made > max(maxServerlessResources, len(w.Template.Entries[template.Resources])) {
		panic(syntax.LimitError("SAM turns the template into " + strconv.Itoa(made) + " resources. AWS allows 500 in a stack, and the limit here is 2,500"))
	}
	for _, f := range expansion.Findings {
		w.refuse(f)
	}
	w.Serverless, w.Template, w.replaced, w.generated.aliases = expansion, expansion.Template, expansion.Replaced, expansion.Aliases
	if w.generated.patterns != nil {
		for _, entry := range w.Template.Entries[template.Resources] {
			if entry.Source != "" && len(entry.Unbound) > 0 {
				w.generated.patterns = append(w.generated.patterns, entry)
			}
		}
	}
}

// serverlessParameter gives SAM a value that it may write into the template and its hashes, so never a secret or a mock.
func (e *Evaluator) serverlessParameter(name string) sam.Parameter {
	entry := e.Written.Find(template.Parameters, name)
	switch {
	case e.Mode == Check:
		return sam.Parameter{}
	case name == "AWS::Region":
		return sam.Parameter{Known: true, Kind: syntax.String, Text: e.mockStack.Region.Text, Origin: e.mockStack.Region.Origin}
	case name == "AWS::Partition":
		return sam.Parameter{Known: true, Kind: syntax.String, Text: e.mockStack.Partition.Text, Origin: e.mockStack.Partition.Origin}
	case entry == nil:
		return sam.Parameter{}
	}
	result := e.result(entry)
	v := result.Value
	if v.Some(func(v *value.Value) bool { return v.State != value.Known || v.Sensitive || v.Origin == value.Invented }) {
		return sam.Parameter{}
	}
	parameter := sam.Parameter{Known: true, Kind: syntax.String, Text: v.Text, Origin: v.Origin}
	if v.Kind == value.List {
		items := make([]string, len(v.Items))
		for i, item := range v.Items {
			items[i] = item.Text
		}
		parameter.Kind, parameter.Text = syntax.List, strings.Join(items, ",")
	} else if v.Step.Is(value.OpDefault) {
		// SAM takes a default as it is written, which may be as a number or a boolean.
		parameter.Kind = result.Parameter.Default.Kind
	}
	return parameter
}

// redirectsAlias tells whether a name such as Api.UsagePlan has moved on from a resource that is still there.
// A result notes only the resource that it read, so it cannot tell.
func (e *Evaluator) redirectsAlias(before map[string]string) bool {
	for name, id := range before {
		if e.generated.aliases[name] != id && e.Template.Find(template.Resources, id) != nil {
			return true
		}
	}
	return false
}
