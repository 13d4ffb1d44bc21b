package conform

import (
	"strings"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/identifier"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/internal/walk"
	"github.com/cfnplay/cfnplay/schemas"
)

// propertyIdentifier reports a name where an ARN is wanted, one kind of id in place of another, and the like.
func (w *Walker) propertyIdentifier(v *value.Value, shape *schemas.Shape, at walk.Cursor) (wrong bool) {
	if v.Step == nil && v.Meaning == nil {
		w.writtenARN(v, shape, at)
		return false
	}
	parts := identifier.PartsOf(eval.Chosen(v))
	if v.Meaning == nil && parts == nil || w.Rule != nil || v.Kind == value.List && v.State == value.Known {
		return false
	}
	if shape != nil && shape.Kind == schemas.List {
		shape = shape.Item
	}
	want := identifier.Wanted(w.Result.Entry.Type, at.Keys(), at.Declared, shape)
	var lead string
	if parts != nil {
		v, want = want.MisfitPart(v, parts)
		if v != nil {
			at, lead = at.Enter(v), "This part of "
		}
	}
	return want != nil && w.Identifier(v, want, lead, at)
}

// writtenARN reports text that cannot be an ARN, where AWS takes nothing else and the schema has no pattern to say so.
func (w *Walker) writtenARN(v *value.Value, shape *schemas.Shape, at walk.Cursor) {
	if w.Rule != nil || at.Declared == nil || shape == nil || shape.Kind != schemas.String || shape.Pattern != "" || shape.Format != "" || !v.IsText() {
		return
	}
	// Braces are a dynamic reference or a variable that lacks its Sub, and "!" a function in quotes.
	if !mentionsARN(at.Declared.Name) || v.Text == "" || strings.Contains(v.Text, "arn:") || strings.ContainsAny(v.Text, "{!*") {
		return
	}
	if identifier.Wanted(w.Result.Entry.Type, at.Keys(), at.Declared, shape).DemandsARN() {
		w.ReportAt(at, v, wrongIdentifier.At(at.Span, at.Name()+" needs an ARN, which starts with arn:.").As(finding.Warning))
	}
}

func mentionsARN(name string) bool {
	const lower = 'a' - 'A'
	for i := range len(name) - 2 {
		if name[i]|lower == 'a' && name[i+1]|lower == 'r' && name[i+2]|lower == 'n' {
			return true
		}
	}
	return false
}

// Identifier reports a value that is not the kind of identifier that is wanted. The lead starts the message.
func (w *Walker) Identifier(v *value.Value, want *identifier.Want, lead string, at walk.Cursor) bool {
	reference := referenceIn(v)
	var resource string
	var source *schemas.Resource
	if reference != nil {
		resource = reference.Step.Name
		if entry := w.Evaluator.Template.Find(template.Resources, resource); entry != nil {
			source, _ = w.Evaluator.Schema(entry.Type)
		}
	}
	mismatch := want.Judge(v, source)
	if mismatch == nil {
		return false
	}
	rule := wrongIdentifier
	if reference != nil && !at.Elsewhere {
		at.Call, rule = reference, WrongRef
		if reference.Step.Op == value.OpGetAtt {
			rule = WrongAttribute
		}
	}
	f := rule.At(at.Span, lead+at.Name()+" needs "+mismatch.Wanted+", but "+at.Subject()+" is "+mismatch.Got+".")
	if mismatch.CanFix && source != nil {
		f.Message += " Use " + template.Spell(resource, mismatch.Instead) + "."
		if at.Span.Contains(reference.At) {
			f.Fix = template.Retarget(reference.Node, reference.At, resource, mismatch.Instead)
		}
	}
	if !mismatch.Certain {
		f.Severity = finding.Warning
	}
	// What a value identifies is a fact, even if its text is invented.
	w.ReportAt(at, &value.Value{}, f)
	return true
}

// referenceIn finds the Ref or GetAtt that a value is, looking through an If and a Sub of one variable.
func referenceIn(v *value.Value) *value.Value {
	v = eval.Chosen(v)
	if v.Step.Is(value.OpSub) && len(v.Step.From) == 1 {
		v = v.Step.From[0]
	}
	if v.Step == nil || v.Step.Name == "" || !v.Step.IsReference() {
		return nil
	}
	return v
}
