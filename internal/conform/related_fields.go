package conform

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/internal/walk"
	"github.com/cfnplay/cfnplay/schemas"
)

// relatedFields checks the properties that need or exclude each other.
func (w *Walker) relatedFields(v *value.Value, shape *schemas.Shape, meant []string, at walk.Cursor) {
	for i, field := range v.Fields {
		declared := shape.Field(field.Key)
		if declared == nil {
			continue
		}
		for _, other := range declared.Needs {
			if when := scenario.And(filled(field.Value), walk.Absence(v.Get(other))); when != scenario.Never && !slices.Contains(meant, other) {
				w.reportIf(when, at.Field(field), v, missingCompanion, field.Key+" needs "+other+" to be set too.")
			}
		}
		for _, earlier := range v.Fields[:i] {
			if rule := exclusion(shape, declared, earlier.Key); rule != nil {
				when := scenario.And(filled(field.Value), filled(earlier.Value))
				w.reportIf(when, at.Field(field), v, rule, field.Key+" and "+earlier.Key+" cannot both be set.")
				w.reportIf(when, at.Field(earlier), v, rule, earlier.Key+" and "+field.Key+" cannot both be set.")
			}
		}
	}
	for i, group := range slices.Concat(shape.ExactlyOne, shape.AtLeastOne) {
		var none *scenario.Formula
		for _, name := range group {
			none = scenario.And(none, walk.Absence(v.Get(name)))
			if slices.Contains(meant, name) {
				none = scenario.Never
			}
		}
		if none != scenario.Never && i < len(shape.ExactlyOne) {
			w.reportIf(none, at, v, notExactlyOne, w.ownerName(at)+" needs one of "+suggest.List(group, "or")+".")
		} else if none != scenario.Never {
			w.reportIf(none, at, v, noneOfSeveral, w.ownerName(at)+" needs at least one of "+suggest.List(group, "or")+".")
		}
	}
}

// exclusion gives the rule by which two fields cannot both be set, or nil.
func exclusion(object *schemas.Shape, field *schemas.Field, other string) *finding.Rule {
	for _, group := range object.ExactlyOne {
		if slices.Contains(group, field.Name) && slices.Contains(group, other) {
			return notExactlyOne
		}
	}
	if slices.Contains(field.Excludes, other) {
		return excludedProperty
	}
	if declared := object.Field(other); declared != nil && slices.Contains(declared.Excludes, field.Name) {
		return excludedProperty
	}
	return nil
}

// filled is presence without the scenarios in which the field is an empty text or list, which many types take for not set.
func filled(v *value.Value) *scenario.Formula {
	isEmpty := func(v *value.Value) bool {
		return v.State == value.Known && v.Text == "" && len(v.Items) == 0 && v.Kind != value.Map
	}
	if isEmpty(v) {
		return scenario.Never
	}
	when := walk.Presence(v)
	for _, choice := range v.Choices() {
		if isEmpty(choice.Value) {
			when = scenario.And(when, scenario.Not(choice.When))
		}
	}
	return when
}
