package check

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/internal/walk"
	"github.com/cfnplay/cfnplay/schemas"
)

// NoEcho masks a parameter only in the list of parameters:
// https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/parameters-section-structure.html

func leaks(p *entryPass) {
	if p.Mode != eval.Check || p.Dropped() {
		return
	}
	expose := func(owner *value.Value, key, where string) {
		if field, present := owner.Field(key); present && field.Value.ContainsSecret() {
			p.findLeaks(field.Value, walk.Start(p.Result, field), where)
		}
	}
	switch p.Entry.Section {
	case template.Outputs:
		expose(p.Value, "Value", "this output, which anyone who can describe the stack can read")
		expose(p.Value, "Export", "an export's name, which anyone who can list exports can read")
	case template.Resources:
		if p.Entry.Source == "" {
			expose(p.Value, "Metadata", "this metadata, which AWS never masks")
		}
		if p.Schema == nil || p.Schema.AnyAttribute || !p.Value.ContainsSecret() {
			return
		}
		for _, path := range p.namePaths() {
			keys := strings.Split(path, ".")
			expose(p.Properties().Get(keys[:len(keys)-1]...), keys[len(keys)-1], "this resource's physical name, which AWS never masks")
		}
	case template.Metadata:
		p.findLeaks(p.Value, walk.Start(p.Result, value.Field{Key: "Metadata", KeyAt: p.Entry.Key.Span}), "the template's metadata, which AWS never masks")
	}
}

// namePaths lists the properties that may name a resource, also where AWS knows it by a generated id.
func (p *entryPass) namePaths() []string {
	if known := p.NameProperty(); known != "" || p.Entry.Replaced {
		return []string{known}
	}
	return []string{"Name", schemas.LastPart(p.Entry.Type) + "Name"}
}

func (p *entryPass) findLeaks(v *value.Value, at walk.Cursor, where string) {
	at = at.Enter(v)
	switch {
	case !v.ContainsSecret():
	case v.State == value.Unknown && v.Step.Is(value.OpIf) && v.Unknown.Exhaustive:
		for _, choice := range v.Unknown.Choices {
			choice.Branch = true
			p.findLeaks(choice.Value, at.Choice(choice), where)
		}
	case v.Sensitive || v.Step != nil && v.Step.Op != value.OpIf:
		p.reportLeak(v, at, where)
	default:
		for i, item := range v.Items {
			p.findLeaks(item, at.Item(i), where)
		}
		for _, field := range v.Fields {
			p.findLeaks(field.Value, at.Field(field), where)
		}
	}
}

func (p *entryPass) reportLeak(v *value.Value, at walk.Cursor, where string) {
	f := leakedSecret.At(at.Span, "")
	route := eval.RouteOf(v)
	for _, hop := range route.Hops {
		if f.Span.Contains(hop.At) {
			f.Span = hop.At
		} else if len(f.Related) < 8 && p.Written.Doc.Owns(hop.At) {
			f = f.Also(hop.At, "The secret passes through "+hop.Name)
		}
	}
	names := route.Names()
	if len(names) > 8 {
		names = slices.Concat(names[:4], []string{"…"}, names[len(names)-3:])
	}
	switch {
	case len(names) == 0 || route.Truncated:
		f.Message = "A secret reaches " + where + "."
	case len(names) == 1:
		f.Message = "The secret in " + names[0] + " reaches " + where + "."
	default:
		f.Message = "The secret in " + names[0] + " reaches " + where + ". Its route: " + strings.Join(names, " → ") + "."
	}
	p.Report(f.Under(at.Context, at.When))
}
