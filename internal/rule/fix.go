package rule

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// fix adds a fix, which may be nil. One that could repeat a secret is left out.
func (r *Report) fix(build func() *syntax.Fix) *Report {
	return r.change(func(f finding.Finding) finding.Finding {
		if r.pass.readSecret {
			return f
		}
		return f.WithFix(build())
	})
}

// Set offers the fix that gives a value a string, a number or a boolean. It adds the property if that is missing.
// Like the other fixes, it is offered only where the text to change is written out.
func (r *Report) Set(v Value, to any) *Report {
	return r.fix(func() *syntax.Fix {
		v = v.current()
		if v.isUnset {
			return v.insertion(scalar(to))
		}
		return v.replacement(scalar(to))
	})
}

// Remove offers the fix that takes a property out of its map, or an item out of its list.
func (r *Report) Remove(v Value) *Report {
	return r.fix(func() *syntax.Fix {
		if v.parent == nil || !v.parent.isWrittenHere() {
			return nil
		}
		owner, doc := v.parent.value.Node, r.pass.document()
		if owner.Kind == syntax.List {
			return template.RemoveMember("Remove it", doc, owner, slices.Index(owner.Items, v.value.Node))
		}
		isIt := func(pair syntax.Pair) bool { return pair.Key.Text == v.key }
		return template.RemoveMember("Remove "+v.key, doc, owner, slices.IndexFunc(owner.Pairs, isIt))
	})
}

// DependOn offers the fix that makes the resource being checked wait for another, unless that would make a cycle,
// or the other has a condition that this one lacks.
func (r *Report) DependOn(other Resource) *Report {
	return r.fix(func() *syntax.Fix {
		p := r.pass
		if other.MayWaitFor(p.result) || !p.result.Entry.IsAsWritten() || other.result.Guard != nil && other.result.Guard != p.result.Guard {
			return nil
		}
		return template.AddDependency(p.document(), p.result.Entry, other.Name())
	})
}

func (p *Pass) document() *syntax.Document { return p.index.evaluator.Written.Doc }

// isWrittenHere tells whether the value is a list or a map whose members a fix can change.
func (s *site) isWrittenHere() bool {
	node := s.value.Node
	return s.owner.Entry.IsAsWritten() && !s.place().InResult && !s.place().Elsewhere && (node.Is(syntax.List) || node.Is(syntax.Map))
}

func (v Value) write(constant *value.Value) string {
	if constant.Kind == value.String {
		return syntax.Quote(constant.Text, v.pass.document().Format)
	}
	return constant.Text
}

func (v Value) replacement(to *value.Value) *syntax.Fix {
	switch {
	case v.isSecret() || !v.value.IsText():
		return nil
	case v.embedded != nil:
		return finding.Respell(v.span(), v.value.Text, to.Text)
	case !v.place().IsLiteral(v.value) || strings.Trim(v.place().Span.Source(), `"'`) != v.value.Text:
		return nil
	default:
		return syntax.Replace("Change to "+to.Text, v.place().Span, v.write(to))
	}
}

// insertion adds a missing property to the nearest map that is written, within any maps that are missing too.
func (v Value) insertion(constant *value.Value) *syntax.Fix {
	label := "Set " + v.key + " to " + constant.Text
	keys, outer := []string{v.key}, v.parent
	for ; outer != nil && outer.isUnset; outer = outer.parent {
		keys = slices.Insert(keys, 0, outer.key)
	}
	switch {
	case v.embedded != nil || !v.owner.Entry.IsAsWritten():
		return nil
	case outer == nil:
		return template.AddProperty(label, v.pass.document(), v.owner.Entry.Body, keys, v.write(constant))
	case outer.isWrittenHere():
		return template.AddProperty(label, v.pass.document(), outer.value.Node, keys, v.write(constant))
	default:
		return nil
	}
}
