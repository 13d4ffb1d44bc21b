package rule

import (
	"strconv"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/internal/walk"
)

// Value is a property, or a part of one, whether or not it is set. It is good for one run of a rule.
type Value struct {
	pass *Pass
	*site
}

// abandon gives up the run.
func (v Value) abandon() Value {
	v.pass.Abandon()
	return Value{}
}

// current applies the choice that the run has taken for this value, if it has.
func (v Value) current() Value {
	if v.value.State != value.Unknown {
		return v
	}
	for _, taken := range v.pass.chosen {
		if taken.unknown == v.value {
			return Value{v.pass, v.choice(taken.choice)}
		}
	}
	return v
}

// choose forks for each value that an unknown can take, and once more for the rest, if there may be others.
func (v Value) choose() Value {
	p, at := v.pass, v.pass.passed
	var open []value.Choice
	if at < len(p.forks) && p.forks[at].unknown == v.value {
		open = p.forks[at].open
	} else {
		open = v.openChoices()
	}
	choice := OneOf(p, open...)
	if !p.isLive() {
		return Value{}
	}
	if p.passed > at {
		p.forks[at].unknown, p.forks[at].open = v.value, open
	}
	p.chosen = append(p.chosen, takenChoice{v.value, choice})
	p.assume(choice.When)
	return v.current()
}

// openChoices lists the choices that the run has not ruled out.
func (v Value) openChoices() []value.Choice {
	open := make([]value.Choice, 0, 4)
	covered := scenario.Never
	for _, choice := range v.value.Choices() {
		covered = scenario.Or(covered, choice.When)
		// A run that took a failed choice would be abandoned at once.
		if choice.Value.State != value.Failed && v.pass.allows(choice.When) {
			open = append(open, choice)
		}
	}
	if others := scenario.Not(covered); !v.value.Unknown.Exhaustive && v.pass.allows(others) {
		rest := v.value.CopyUnknown()
		rest.Unknown.Choices = nil
		open = append(open, value.Choice{When: others, Value: rest})
	}
	return open
}

// isPlain tells whether the run goes on, and the value is known and is no function's result. Most are, and need no narrowing.
func (v Value) isPlain() bool {
	return v.pass.isLive() && v.value.State == value.Known && v.value.Step == nil
}

// narrow gives the value in a form that is enough to answer a question, forking only if it must.
// If no form is, it abandons the run. Every read goes through here.
func (v Value) narrow(isEnough func(*value.Value) bool) (Value, bool) {
	if !v.pass.isLive() {
		return Value{}, false
	}
	v = v.current()
	switch {
	case v.value.State == value.Failed || walk.IsChosenByMock(v.value):
		return v.abandon(), false
	case isEnough(v.value):
		return v, true
	case len(v.value.Choices()) > 0:
		return v.choose().narrow(isEnough)
	default:
		return v.abandon(), false
	}
}

func isAbsent(v *value.Value) bool { return v.State == value.Absent }

// hasKnownPresence is false for a null, and for what a macro or a broken line leaves open.
func hasKnownPresence(v *value.Value) bool {
	return isAbsent(v) || !v.MayBeAbsent() && (v.Kind != value.Any || eval.Chosen(v).Step.Is(value.OpGetAtt))
}

// IsSet tells whether the template gives the value, and not as AWS::NoValue. An unknown value can be set.
func (v Value) IsSet() bool {
	if v.isPlain() && v.value.Kind != value.Any || v.pass.isLive() && v.value == value.NoValue {
		return !v.isUnset
	}
	v, ok := v.narrow(hasKnownPresence)
	return ok && !v.isUnset
}

// Or gives the value, or where that is not set AWS's default for it: a string, a number or a boolean.
func (v Value) Or(fallback any) Value {
	v, ok := v.narrow(hasKnownPresence)
	if ok && isAbsent(v.value) {
		v.site = v.withValue(scalar(fallback))
	}
	return v
}

func scalar(constant any) *value.Value {
	switch constant := constant.(type) {
	case bool:
		return value.Boolean(constant, value.Template)
	case int:
		return scalar(float64(constant))
	case float64:
		return &value.Value{Kind: value.Number, Text: strconv.FormatFloat(constant, 'f', -1, 64)}
	default:
		return value.Text(constant.(string), value.Template)
	}
}

// kind is Any for a value that is not set.
func (v Value) kind() value.Kind {
	if v.isPlain() && v.value.Kind != value.Any {
		return v.value.Kind
	}
	v, ok := v.narrow(func(v *value.Value) bool { return isAbsent(v) || v.Kind != value.Any })
	if !ok {
		return value.Any
	}
	return v.value.Kind
}

// IsList tells whether the value is a list.
func (v Value) IsList() bool { return v.kind() == value.List }

// IsMap tells whether the value is a map.
func (v Value) IsMap() bool { return v.kind() == value.Map }

// IsScalar tells whether the value is text, a number or a boolean.
func (v Value) IsScalar() bool {
	kind := v.kind()
	return kind == value.String || kind == value.Number || kind == value.Bool
}

// IsString tells whether the value is text, and not a number or a boolean. That matters only in a JSON document.
func (v Value) IsString() bool { return v.kind() == value.String }

// Path names the value in a message, as in CorsRules[0].MaxAge.
func (v Value) Path() string {
	if v.pass == nil {
		return ""
	}
	return v.place().Name()
}

// Evaluated is the value as the evaluator has it, for code that is three-valued by itself, such as the policy evaluator.
// The rule must then call Abandon wherever that code is unsure, or the value is invented.
func (v Value) Evaluated() *value.Value {
	v, ok := v.narrow(func(v *value.Value) bool { return !walk.IsOnlyItsChoices(v) })
	if !ok {
		return value.Failure
	}
	v.noteSecret()
	return v.value
}

// noteSecret must be called before any of the value's content is handed to the rule.
func (v Value) noteSecret() { v.pass.readSecret = v.pass.readSecret || v.isSecret() }
