package eval

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/value"
)

// Chosen looks through each Fn::If whose condition is known, to the value of the branch taken.
func Chosen(v *value.Value) *value.Value {
	for v.Step.Is(value.OpIf) && len(v.Step.From) == 2 {
		v = v.Step.From[1]
	}
	return v
}

// Traced gives a resource's attribute, or for "" its Ref, with the step that a reference to it would have.
func (r *Result) Traced(attribute string) *value.Value {
	v := r.Read(attribute).Copy()
	v.Step = &value.Step{Op: value.OpRef, Name: r.Entry.Name, From: provenance(v, r), At: r.Entry.Key.Span}
	if attribute != "" {
		v.Step.Op, v.Step.Attribute = value.OpGetAtt, attribute
	}
	return v
}

// provenance is what a resource's attribute was made from: a nested stack's output, or the properties that show in it.
func provenance(v *value.Value, target *Result) []*value.Value {
	if v.Step.Is(value.OpChildOutput) {
		return []*value.Value{v}
	}
	var from []*value.Value
	for _, field := range target.Properties().Members() {
		if v.Step != nil && slices.ContainsFunc(v.Step.From, func(used *value.Value) bool {
			return field.Value.Some(func(part *value.Value) bool { return part == used })
		}) {
			property := field.Value.Copy()
			property.Step = &value.Step{Op: value.OpProperty, Name: target.Entry.Name, Attribute: field.Key, From: []*value.Value{field.Value}, At: field.KeyAt}
			from = append(from, property)
		}
	}
	return from
}

// tracesSources tells whether a reference records the properties that its value was made from. A check needs only a secret's.
func (w *world) tracesSources(v *value.Value) bool { return w.Mode != Check || v.Sensitive }
