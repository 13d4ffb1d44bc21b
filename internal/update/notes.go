package update

import (
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// heading gives the key of a section, or the start of a template that has no such section.
func heading(evaluator *eval.Evaluator, section string) syntax.Span {
	doc := evaluator.Written.Doc
	for _, pair := range doc.Root.Pairs {
		if pair.Key.Text == section {
			return pair.Key.Span
		}
	}
	return doc.Span(0, 0)
}

// reportExport warns of an export that changes or goes, which fails if any other stack imports it.
func (p *pass) reportExport(c *Change) {
	if c.Before == nil {
		return
	}
	name := c.Before.Value.Get("Export", "Name")
	if name == nil {
		return
	}
	const consequence = ". The update fails if another stack imports it."
	// An output may be renamed, or moved to another stack, and still export the same.
	exported := p.exported(name)
	switch {
	case exported == nil:
		p.report(c, new(exportChanged.At(c.reportAt.Span, "The export "+name.Quote()+" goes"+consequence)))
	case isSame(exported, c.Before.Value.Get("Value")):
	case c.Uncertain:
		p.report(c, new(exportChanged.At(c.reportAt.Span, "The value of the export "+name.Quote()+" may change"+consequence)))
	default:
		p.report(c, new(exportChanged.At(c.reportAt.Span, "The value of the export "+name.Quote()+" changes"+consequence)))
	}
}

// exported gives the value that the new version exports under a name, or nil.
func (p *pass) exported(name *value.Value) *value.Value {
	if p.exports == nil {
		p.exports = map[value.Identity]*value.Value{}
		for _, export := range p.root.Exports() {
			if identity := export.Name.Identity(); identity != 0 && p.exports[identity] == nil {
				p.exports[identity] = export.Value
			}
		}
	}
	return p.exports[name.Identity()]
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
