// Package resolve rewrites a template with the values of one deployment.
package resolve

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/secrets"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// Template gives the tree of a stack's template with its loops expanded, its conditions applied and its functions
// replaced by their values. A function that is unknown or masked stays, with the declarations that it needs.
func Template(evaluator *eval.Evaluator, reveal bool) *syntax.Node {
	written := evaluator.Written.Doc.Root
	if written.Kind != syntax.Map {
		return written
	}
	r := resolver{evaluator: evaluator, reveal: reveal, kinds: evaluator.Serverless.ScalarKinds(), bodies: map[*template.Entry]*syntax.Node{}}
	r.resolveEntries()
	root := &syntax.Node{Kind: syntax.Map}
	for _, pair := range written.Pairs {
		if body := r.section(pair); body != nil {
			root.Pairs = append(root.Pairs, syntax.Pair{Key: pair.Key, Value: body})
		}
	}
	if reveal {
		return root
	}
	return secrets.WithoutMisplaced(evaluator.Written, root)
}

type resolver struct {
	evaluator *eval.Evaluator
	reveal    bool
	kinds     map[syntax.Span]syntax.Kind
	// bodies is the new text of each entry that stays, and pending those entries whose references are still to be followed.
	bodies  map[*template.Entry]*syntax.Node
	pending []*template.Entry
	// globals is the new text of the Globals section.
	globals *syntax.Node
	// samEntries is the resources that SAM replaces, by name. It is filled on first use.
	samEntries map[string]*template.Entry
	// hasFunctions is set once any of that text calls a function or has a loop.
	hasFunctions bool
}

// resolveEntries resolves what is deployed, and then all that the functions left in it refer to.
func (r *resolver) resolveEntries() {
	results := make(map[*template.Entry]*eval.Result, len(r.evaluator.Results))
	for _, result := range r.evaluator.Results {
		entry := result.Entry
		results[entry] = result
		switch section := entry.Section; {
		case section != template.Resources && section != template.Outputs && section != template.Metadata || result.Dropped():
		case len(entry.Unbound) > 0:
			r.keep(r.writtenAround(entry))
		default:
			r.keep(entry)
		}
	}
	// A template needs a resource, even if its conditions leave out all.
	resources := r.evaluator.Section(template.Resources)
	if len(resources) > 0 && !slices.ContainsFunc(resources, func(result *eval.Result) bool { return !result.Dropped() }) {
		r.keep(r.source(resources[0].Entry))
	}
	if globals, present := r.evaluator.Written.Doc.Root.Pair("Globals"); present {
		r.globals = newRewriter(r, r.evaluator.Results...).required(globals.Value)
		r.keepMentioned(template.NewEntry(template.Metadata, globals.Key, r.globals))
	}
	for ; len(r.pending) > 0; r.pending = r.pending[1:] {
		entry := r.pending[0]
		if result := results[entry]; result != nil {
			r.bodies[entry] = r.body(result)
		}
		r.keepMentioned(template.NewEntry(entry.Section, entry.Key, r.bodies[entry]))
		// A connector that SAM finds within a resource has a condition and dependencies of its own.
		for _, connector := range r.bodies[entry].Get("Connectors").Members() {
			r.keepMentioned(template.NewEntry(entry.Section, connector.Key, connector.Value))
		}
	}
}

// writtenAround gives the entry, as it was written, that a transform made another from.
func (r *resolver) writtenAround(made *template.Entry) *template.Entry {
	for _, entry := range r.evaluator.Written.Entries[made.Section] {
		if r.evaluator.Written.Doc.Contains(entry.Key.Span.Through(entry.Body.Span), made.Key.Span) {
			return entry
		}
	}
	return nil
}

// keep makes an entry part of the resolved template. What SAM generates stays SAM's to generate.
func (r *resolver) keep(entry *template.Entry) {
	if entry != nil && entry.Source == "" && r.bodies[entry] == nil {
		r.bodies[entry], r.pending = entry.Body, append(r.pending, entry)
	}
}

func (r *resolver) keepMentioned(entry *template.Entry) {
	t := r.evaluator.Template
	for _, mention := range entry.Mentions {
		r.keep(r.source(t.Target(mention)))
	}
	// A name that a function gives could be any.
	computed := map[template.Via]template.Section{
		template.ByRef: template.Parameters, template.ByFindInMap: template.Mappings, template.ByCondition: template.Conditions,
	}
	for via, section := range computed {
		if slices.Contains(entry.Computes, via) {
			for _, candidate := range t.Entries[section] {
				r.keep(candidate)
			}
		}
	}
	r.hasFunctions = r.hasFunctions || entry.HasLoop
	for node := range entry.Body.All() {
		r.hasFunctions = r.hasFunctions || template.IsCall(node)
	}
}

// source gives the resource from which SAM generates an entry, and any other entry as it is. The entry may be nil.
func (r *resolver) source(entry *template.Entry) *template.Entry {
	if entry == nil || entry.Source == "" {
		return entry
	}
	if r.samEntries == nil {
		r.samEntries = map[string]*template.Entry{}
		for _, result := range r.evaluator.Results {
			if result.Entry.Replaced {
				r.samEntries[result.Entry.Name] = result.Entry
			}
		}
	}
	return r.samEntries[entry.Source]
}

// body gives the new text of one entry.
func (r *resolver) body(result *eval.Result) *syntax.Node {
	entry, written := result.Entry, result.Entry.Body
	if unmerged := r.evaluator.Written.Find(template.Resources, entry.Name); entry.Replaced && unmerged != nil {
		// Globals stays, since it also configures the APIs that SAM makes by itself.
		written = unmerged.Body
	}
	switch {
	case entry.Section == template.Parameters:
		return r.parameter(result)
	case result.Dropped(), entry.IsOpaque(), entry.Section == template.Conditions && result.Value.State == value.Known:
		// It stays only for an expression that names it, and must come out as it does now.
		return written
	}
	body := newRewriter(r, result).required(written)
	if result.Exists != nil && result.Guard == nil {
		return body.Without(func(key string) bool { return key == "Condition" })
	}
	return body
}

// parameter gives a declaration whose default is the value of this deployment, and that shows no secret.
func (r *resolver) parameter(result *eval.Result) *syntax.Node {
	body := result.Entry.Body
	if !r.reveal && (result.Parameter.NoEcho || result.Value.ContainsSecret()) {
		return body.Without(secrets.MayHoldValue)
	}
	passed := result.Value
	if passed.Step.Is(value.OpStoredParameter) {
		passed = passed.Step.From[0]
	}
	if passed.Step.Is(value.OpDefault) || body.Kind != syntax.Map || passed.Some(func(v *value.Value) bool { return v.State != value.Known || v.Origin == value.Invented }) {
		return body
	}
	texts := []string{passed.Text}
	if passed.Kind == value.List {
		texts = nil
		for _, item := range passed.Items {
			texts = append(texts, item.Text)
		}
	}
	body = body.Without(func(key string) bool { return key == "Default" })
	body.Pairs = append(body.Pairs, syntax.Pair{Key: text("Default"), Value: text(strings.Join(texts, ","))})
	return body
}

// section gives the new text of a top-level key, or nil to leave it out.
func (r *resolver) section(pair syntax.Pair) *syntax.Node {
	switch pair.Key.Text {
	case "Rules":
		return nil
	case "Globals":
		return r.globals
	case "Transform":
		if pair.Value.Text == template.LanguageExtensions && !r.hasFunctions {
			return nil
		}
	case template.Metadata.String():
		return r.bodies[r.evaluator.Template.Find(template.Metadata, pair.Key.Text)]
	}
	for section := range template.Metadata {
		if pair.Key.Text == section.String() {
			return r.entries(section, pair.Value)
		}
	}
	return pair.Value
}

// entries gives the entries of a section that stay, and any macro among them, in written order.
func (r *resolver) entries(section template.Section, written *syntax.Node) *syntax.Node {
	var pairs []syntax.Pair
	add := func(entry *template.Entry) {
		if body := r.bodies[entry]; body != nil && entry.Section == section {
			pairs = append(pairs, syntax.Pair{Key: entry.Key, Value: body})
		}
	}
	for _, result := range r.evaluator.Results {
		if len(result.Entry.Unbound) == 0 {
			add(result.Entry)
		}
	}
	for _, entry := range r.evaluator.Written.Entries[section] {
		if entry.IsLoop() {
			add(entry)
		}
	}
	if macro, present := written.Pair(template.TransformKey); present {
		pairs = append(pairs, macro)
	}
	if len(pairs) == 0 {
		return nil
	}
	if doc := r.evaluator.Written.Doc; r.evaluator.Written.HasServerless {
		// The resources that SAM replaces come last among the results.
		slices.SortStableFunc(pairs, func(a, b syntax.Pair) int { return doc.Start(a.Key.Span) - doc.Start(b.Key.Span) })
	}
	return &syntax.Node{Kind: syntax.Map, Pairs: pairs}
}
