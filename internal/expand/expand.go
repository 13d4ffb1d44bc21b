// Package expand gives a template as it is once its transforms have run, which CloudFormation calls the processed template.
package expand

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/sam"
	"github.com/cfnplay/cfnplay/internal/secrets"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
)

// Template gives the tree of a stack's template with its loops and SAM's resources expanded. Functions stay as they are.
// Unless secrets are revealed, a secret parameter loses its default.
func Template(evaluator *eval.Evaluator, reveal bool) *syntax.Node {
	written := evaluator.Written.Doc.Root
	if written.Kind != syntax.Map {
		return written
	}
	x := expander{evaluator, evaluator.Serverless.Printer(), reveal}
	root := &syntax.Node{Kind: syntax.Map}
	add := func(key, body *syntax.Node) {
		if body != nil {
			root.Pairs = append(root.Pairs, syntax.Pair{Key: key, Value: body})
		}
	}
	for _, pair := range written.Pairs {
		if pair.Key.Text == template.Resources.String() && written.Get(template.Conditions.String()) == nil {
			// SAM may generate conditions for a template that has none.
			add(&syntax.Node{Kind: syntax.String, Text: template.Conditions.String()}, x.entries(template.Conditions, nil))
		}
		add(pair.Key, x.section(pair))
	}
	if reveal {
		return root
	}
	return secrets.WithoutMisplaced(evaluator.Written, root)
}

type expander struct {
	*eval.Evaluator
	printer sam.Printer
	reveal  bool
}

// section gives the new text of a top-level key, or nil to leave it out.
func (x expander) section(pair syntax.Pair) *syntax.Node {
	switch pair.Key.Text {
	case "Transform":
		return x.remainingTransforms(pair.Value)
	case "Globals":
		if x.Written.HasServerless {
			return nil
		}
	}
	for _, section := range []template.Section{template.Parameters, template.Conditions, template.Resources, template.Outputs} {
		if pair.Key.Text == section.String() {
			return x.entries(section, pair.Value)
		}
	}
	return x.printer.Node(pair.Value)
}

// remainingTransforms gives those that have work left: macros, and the language extensions if their functions are used.
func (x expander) remainingTransforms(written *syntax.Node) *syntax.Node {
	remaining := slices.DeleteFunc(slices.Clone(template.OneOrMany(written)), func(transform *syntax.Node) bool {
		return transform.Text == template.Serverless || transform.Text == template.LanguageExtensions && !x.needsExtensions()
	})
	switch len(remaining) {
	case 0:
		return nil
	case 1:
		return remaining[0]
	}
	return &syntax.Node{Kind: syntax.List, Items: remaining}
}

// needsExtensions tells whether anything but a loop that has been expanded may use the language extensions.
func (x expander) needsExtensions() bool {
	return slices.ContainsFunc(x.Results, func(result *eval.Result) bool {
		if result.Entry.HasLoop || len(result.Entry.Unbound) > 0 {
			return true
		}
		for node := range result.Entry.Body.All() {
			if isExtension(node) {
				return true
			}
		}
		return false
	})
}

// isExtension tells whether a node has a function that needs the language extensions, or one where only they allow it.
func isExtension(node *syntax.Node) bool {
	function, argument := template.Call(node)
	switch function {
	case "Fn::Length", "Fn::ToJsonString":
		return true
	case "Ref":
		return template.IsCall(argument)
	case "Fn::GetAtt", "Fn::FindInMap":
		const plainArguments = 3
		return len(argument.Items) > plainArguments || slices.ContainsFunc(template.OneOrMany(argument), func(item *syntax.Node) bool {
			inner, _ := template.Call(item)
			return inner != "" && (function == "Fn::GetAtt" || inner != "Ref" && inner != "Fn::FindInMap")
		})
	}
	return slices.ContainsFunc([]string{"DeletionPolicy", "UpdateReplacePolicy", "DependsOn"}, func(key string) bool {
		return slices.ContainsFunc(template.OneOrMany(node.Get(key)), template.IsCall)
	})
}

// entries gives a section's entries, or the section as it is written if it has none.
func (x expander) entries(section template.Section, written *syntax.Node) *syntax.Node {
	var pairs []syntax.Pair
	loops := x.unexpandedLoops(section)
	for _, result := range x.Section(section) {
		if entry := result.Entry; !slices.ContainsFunc(loops, func(loop *template.Entry) bool { return loop.Body.Span.Contains(entry.Key.Span) }) {
			pairs = append(pairs, syntax.Pair{Key: entry.Key, Value: x.body(result)})
		}
	}
	for _, loop := range loops {
		pairs = append(pairs, syntax.Pair{Key: loop.Key, Value: loop.Body})
	}
	if macro, present := written.Pair(template.TransformKey); present {
		pairs = append(pairs, macro)
	}
	if pairs == nil && len(written.Members()) == 0 {
		return written
	}
	return &syntax.Node{Kind: syntax.Map, Pairs: pairs}
}

// unexpandedLoops gives the loops whose lists are not known, which stay as they are written.
func (x expander) unexpandedLoops(section template.Section) []*template.Entry {
	unbound := slices.DeleteFunc(slices.Clone(x.Template.Entries[section]), func(entry *template.Entry) bool { return len(entry.Unbound) == 0 })
	return slices.DeleteFunc(slices.Clone(x.Written.Entries[section]), func(loop *template.Entry) bool {
		return !loop.IsLoop() || !slices.ContainsFunc(unbound, func(entry *template.Entry) bool { return loop.Body.Span.Contains(entry.Key.Span) })
	})
}

func (x expander) body(result *eval.Result) *syntax.Node {
	entry := result.Entry
	if entry.Section == template.Parameters && !x.reveal && (entry.MayBeNoEcho() || result.Value.ContainsSecret()) {
		return entry.Body.Without(secrets.MayHoldValue)
	}
	return x.printer.Body(entry)
}
