package update

import (
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
)

// heading gives the key of a section, or the start of a template that has no such section.
func heading(evaluator *eval.Evaluator, section string) syntax.Span {
	doc := evaluator.Written.Doc
	if pair, ok := doc.Root.Pair(section); ok {
		return pair.Key.Span
	}
	return doc.Span(0, 0)
}

// reportDefaults notes each parameter that takes a new default, where most tools would send its previous value.
func (p *pass) reportDefaults(before, after *eval.Evaluator) {
	if len(after.StackPath) > 0 {
		return
	}
	for _, parameter := range after.Section(template.Parameters) {
		name := parameter.Entry.Name
		old := before.Find(template.Parameters, name)
		if _, given := after.Stack.Parameters[name]; given || old == nil || old.Parameter.Default == nil || parameter.Parameter.Default == nil {
			continue
		}
		if written := parameter.Parameter.Default; written.Text != old.Parameter.Default.Text {
			p.note(after, defaultChanged.At(parameter.Entry.Key.Span, name+" has a new default, which this preview takes. "+
				"The deploy commands of the AWS CLI, SAM and the CDK would keep the old value, unless the new one is passed."))
		}
	}
}

// reportUnread says where code that is not run here may change more than is shown.
func (p *pass) reportUnread(before, after *eval.Evaluator) {
	note := func(span syntax.Span, message string) { p.note(after, notCompared.At(span, message)) }
	if before.Written.HasMacro || after.Written.HasMacro {
		note(heading(after, "Transform"), "A macro may rewrite the template, and is not run here. The update may change more than is shown.")
	}
	if len(before.Written.Doc.Errors) > 0 {
		note(heading(after, "Resources"), "The deployed version has a syntax error, so parts of it were not compared.")
	}
	if p.HasOwnFiles {
		return
	}
	for _, resource := range after.Section(template.Resources) {
		if resource.Child == nil || after.Mocks(resource.Entry.Name).Template != "" {
			continue
		}
		if old := childOf(find(before, template.Resources, resource.Entry.Name)); old != nil && old.File == resource.Child.File {
			note(resource.Entry.Key.Span, "Both versions of "+resource.Entry.Name+" are read from one file, so an edit to that file is not shown.")
		}
	}
}
