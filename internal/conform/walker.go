// Package conform checks evaluated values against the shapes of a schema.
package conform

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/internal/walk"
	"github.com/cfnplay/cfnplay/schemas"
)

// Walker checks the values of one resource.
type Walker struct {
	*walk.Reporter
	Evaluator *eval.Evaluator
	Result    *eval.Result
	Observer  Observer
	// Rule, if it is set, is the one rule of all that the walk finds. That suits an attribute such as UpdatePolicy.
	Rule *finding.Rule
}

// Observer is told of what the walk meets, for rules that need the schema but do not come from it.
type Observer interface {
	// Property is called for each field that the schema declares.
	Property(v *value.Value, at walk.Cursor)
	// Text is called for each literal that fits where text is wanted.
	Text(node *syntax.Node)
	// Intercept is called for each value of the right kind, and ends the walk there by giving true.
	Intercept(v *value.Value, at walk.Cursor) bool
}

// rule gives the rule under which this walk reports what is usually another's.
func (w *Walker) rule(usual *finding.Rule) *finding.Rule { return cmp.Or(w.Rule, usual) }

func (w *Walker) reportIf(when *scenario.Formula, at walk.Cursor, owner *value.Value, rule *finding.Rule, message string) {
	w.ReportIf(when, at, owner, w.rule(rule), message)
}

// Properties checks the resource's properties against its type's schema.
func (w *Walker) Properties() {
	resource := w.Result
	if resource.Schema == nil || resource.Dropped() || resource.Value.State != value.Known {
		return
	}
	field, present := resource.Value.Field("Properties")
	if !present {
		field = value.Field{Key: "Properties", KeyAt: resource.Entry.Key.Span}
		if slices.ContainsFunc(resource.Value.Fields, func(other value.Field) bool { return suggest.Nearest(other.Key, []string{"Properties"}) != "" }) {
			return
		}
	}
	if !present || field.Value.State == value.Known && field.Value.Kind == value.Any {
		field.Value = &value.Value{Kind: value.Map}
	}
	w.Fit(field.Value, resource.Schema.Properties, walk.Start(resource, field))
}

// Fit checks a value against a shape. With a nil shape, it only looks for what needs none.
func (w *Walker) Fit(v *value.Value, shape *schemas.Shape, at walk.Cursor) {
	if v.State == value.Failed || v.State == value.Absent {
		return
	}
	at = at.Enter(v)
	if isPolicyGrammar(shape) {
		// Rules of their own judge a policy, so that one written as JSON text gets the same findings.
		shape = nil
	}
	if shape != nil && !kindFits(v, shape) && !walk.IsOnlyItsChoices(v) {
		w.wrongKind(v, shape, at)
		return
	}
	if shape != nil && shape.Kind == schemas.Union && v.Kind != value.Any && !v.MayBeAbsent() {
		w.fitUnion(v, shape, at)
		return
	}
	if w.propertyIdentifier(v, shape, at) || w.Observer.Intercept(v, at) {
		return
	}
	switch {
	case v.State == value.Unknown:
		w.fitUnknown(v, shape, at)
	case v.Kind == value.List:
		w.fitList(v, shape, at)
	case v.Kind == value.Map:
		w.fitMap(v, shape, at)
	case v.Kind != value.Any && shape != nil:
		w.fitScalar(v, shape, at)
	}
}

// needsShape tells whether only a schema could find fault with a value: it holds no function, nor text that looks like one.
func needsShape(v *value.Value) bool {
	return v.State == value.Known && v.Step == nil && v.Meaning == nil && len(v.Items)+len(v.Fields) == 0 && !strings.HasPrefix(v.Text, "!")
}

func isPolicyGrammar(shape *schemas.Shape) bool {
	return shape != nil && (shape.Name == "PolicyDocument" && shape.Field("Statement") != nil || shape.Name == "PolicyStatement" && shape.Field("NotAction") != nil)
}
