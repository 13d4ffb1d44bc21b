package eval

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// suggestionBudget is how many names one evaluation compares, so that thousands of undefined names do not take quadratic time.
const suggestionBudget = 100_000

// name is the name of an entry or an attribute: written out, or the value of a function.
type name struct {
	template.Word
	computed *value.Value
}

func computedName(v *value.Value, node *syntax.Node) name {
	if node.IsScalar() {
		return name{Word: template.WordOf(node)}
	}
	return name{template.Word{Text: v.Text, Node: node}, v}
}

// badName reports a name that does not exist, and offers the nearest of the candidates.
func (w *walker) badName(n name, f finding.Finding, candidates []string, otherwise string) *value.Value {
	f = w.suggest(f, n.Text, candidates, otherwise)
	if n.computed != nil {
		return w.fail(f.WithFix(nil))
	}
	if w.out.Entry.Origins[n.Node] == value.Invented {
		w.invented = true
		return w.fail(f)
	}
	return w.refuse(f)
}

func (w *walker) suggest(f finding.Finding, written string, candidates []string, otherwise string) finding.Finding {
	if !w.affordSuggestion(len(candidates)) {
		return f
	}
	return f.Suggest(written, candidates, otherwise)
}

// affordSuggestion spends some comparisons of names, and tells whether the budget had them.
func (w *walker) affordSuggestion(comparisons int) bool {
	// What is suggested depends on the other entries, and on how much of the budget they left.
	w.out.volatile = true
	w.suggestions -= comparisons
	return w.suggestions >= 0
}

// candidates lists the names in some sections, unless there is no budget left to compare them.
func (w *walker) candidates(sections ...template.Section) []string {
	if w.suggestions < 0 {
		return nil
	}
	return slices.DeleteFunc(w.Template.Names(sections...), func(name string) bool {
		return name == w.out.Entry.Name && slices.Contains(sections, w.out.Entry.Section)
	})
}

// availableNames lists what could be named instead, as a sentence with a space before it.
func availableNames(what string, names []string) string {
	switch len(names) {
	case 0:
		return " It has no " + what + "."
	case 1:
		return " It has only " + names[0] + "."
	default:
		return " Its " + what + " are " + suggest.List(names, "and") + "."
	}
}

// findResource looks a resource up by its logical id, or by a name that a loop or SAM could give it.
func (w *walker) findResource(id string) (*template.Entry, *Result) {
	if alias, found := w.generated.aliases[id]; found {
		id = alias
	}
	if w.Template.Find(template.Resources, id) == nil {
		w.out.volatile = true
		entry := w.patternEntry(template.Resources, id)
		if entry == nil {
			return nil, nil
		}
		id = entry.Name
	}
	if w.untaken || w.early != "" {
		// Its value is not needed, and evaluating it could look like a cycle.
		entry := w.Template.Find(template.Resources, id)
		w.noteLookup(read{template.Resources, id, entry, nil})
		return entry, nil
	}
	return w.lookUp(template.Resources, id)
}

// patternEntry finds the body of a loop over an unknown list that could make this name.
func (e *Evaluator) patternEntry(section template.Section, name string) *template.Entry {
	for _, entry := range e.generated.patterns {
		if entry.Section == section && couldBecome(entry.Name, name) {
			return entry
		}
	}
	return nil
}

// couldBecome tells whether filling the placeholders of a pattern could give the name.
func couldBecome(pattern, name string) bool {
	for first := true; ; first = false {
		open := strings.IndexByte(pattern, '{')
		if open < 1 {
			return strings.HasSuffix(name, pattern)
		}
		at := strings.Index(name, pattern[:open-1])
		if at < 0 || first && at > 0 {
			return false
		}
		name = name[at+open-1:]
		_, pattern, _ = strings.Cut(pattern[open:], "}")
	}
}

// unknownIfHidden gives an unknown for a name that may exist where it cannot be seen, and otherwise nil.
func (w *walker) unknownIfHidden(id string, sections ...template.Section) *value.Value {
	w.out.volatile = true
	isHidden := slices.ContainsFunc(w.unbound, func(identifier string) bool { return strings.Contains(id, "{"+identifier+"}") })
	for _, section := range sections {
		isHidden = isHidden || w.Template.Incomplete[section] || w.patternEntry(section, id) != nil
		if section == template.Resources {
			isHidden = isHidden || slices.ContainsFunc(w.generated.prefixes, func(prefix string) bool { return strings.HasPrefix(id, prefix) }) ||
				w.Serverless != nil && w.Serverless.MayGenerate(id)
		}
	}
	if !isHidden {
		return nil
	}
	return value.NewUnknown(value.Any, id, id+" is defined where it cannot be seen")
}

func (w *walker) undefinedResource(id name, rule *finding.Rule) *value.Value {
	if unseen := w.unknownIfHidden(id.Text, template.Resources); unseen != nil {
		return unseen
	}
	f := rule.At(id.Span(), "No resource is named "+finding.Quote(id.Text)+".")
	if w.Template.Find(template.Parameters, id.Text) != nil {
		f.Message = id.Text + " is a parameter, not a resource."
		return w.badName(id, f, nil, "")
	}
	return w.badName(id, f, w.candidates(template.Resources), "")
}
