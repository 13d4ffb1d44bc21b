package eval

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/value"
)

const (
	// maxChoices bounds the values tried where one of them could fail, as with a mapping's keys.
	maxChoices = 512
	// maxTexts and maxTextBytes bound those tried where text is merely put together.
	maxTexts, maxTextBytes = 32, 512
	// maxNameBytes bounds the known part of a text that is tried although another part has no choices.
	maxNameBytes = 32
)

// operation computes from arguments that may be unknown.
type operation func(arguments []*value.Value) *value.Value

// applyToChoices applies an operation to its arguments. If that gives an unknown, it also applies it to each combination of
// the values that the arguments can take, so that the result and any finding say in which scenarios they arise.
func (c *call) applyToChoices(arguments []*value.Value, limit int, apply operation) *value.Value {
	general := c.apply(arguments, apply)
	if general.State != value.Unknown || !slices.ContainsFunc(arguments, hasChoices) {
		return general
	}
	trial := trial{call: c, apply: apply, general: arguments, picked: slices.Clone(arguments), limit: limit, exhaustive: true}
	trial.pick(0, nil, true)
	if trial.cutShort && limit == maxChoices && c.out.Unexplored.IsZero() && !c.untaken {
		c.out.Unexplored = c.keySpan()
	}
	return withChoices(general, trial.choices, trial.exhaustive && !trial.cutShort)
}

func hasChoices(v *value.Value) bool { return len(v.Choices()) > 0 }

func (c *call) apply(arguments []*value.Value, apply operation) *value.Value {
	outer := c.invented
	for _, argument := range arguments {
		c.invented = c.invented || argument.Origin == value.Invented
	}
	result := apply(arguments)
	c.invented = outer
	return result
}

// trial goes through the combinations of one call's arguments.
type trial struct {
	call            *call
	apply           operation
	general, picked []*value.Value
	limit           int

	choices              []value.Choice
	exhaustive, cutShort bool
}

// pick tries each choice of the next argument that has any, with those already picked.
func (t *trial) pick(from int, when *scenario.Formula, branch bool) {
	next := slices.IndexFunc(t.general[from:], hasChoices)
	if next < 0 {
		t.try(when, branch)
		return
	}
	next += from
	info := t.general[next].Unknown
	t.exhaustive = t.exhaustive && info.Exhaustive
	for _, choice := range info.Choices {
		if scenario.Conflict(when, choice.When) {
			continue
		}
		t.call.triesLeft--
		t.cutShort = t.cutShort || len(t.choices) >= t.limit || t.call.triesLeft < 0 || t.call.depth > maxDepth
		if t.cutShort {
			break
		}
		t.picked[next] = choice.Value
		t.call.depth++
		t.pick(next+1, scenario.And(when, choice.When), branch && isWrittenOut(choice, when))
		t.call.depth--
	}
	t.picked[next] = t.general[next]
}

// isWrittenOut tells whether a choice, with those already picked, is something that the author wrote as a whole. Branches of
// different conditions only meet, and an item only drops out, for some parameter values.
func isWrittenOut(choice value.Choice, picked *scenario.Formula) bool {
	return choice.Branch && choice.Value.State != value.Absent && (picked == nil || scenario.Conflict(picked, scenario.Not(choice.When)))
}

func (t *trial) try(when *scenario.Formula, branch bool) {
	c := t.call
	outer := c.environment
	c.assume(value.Choice{When: when, Branch: branch})
	result := c.apply(t.picked, t.apply)
	c.environment = outer
	const bytesPerTry = 128
	c.triesLeft -= len(result.Items) + len(result.Text)/bytesPerTry
	var whole bool
	t.choices, whole = appendChoices(t.choices, value.Choice{When: when, Value: result, Branch: branch})
	t.exhaustive = t.exhaustive && whole
}

// assume starts trying one choice.
func (env *environment) assume(choice value.Choice) {
	env.trying = true
	env.context, env.when = choice.Narrow(env.context, env.when)
}

// appendChoices adds a choice, or instead the choices of its value. It tells whether those cover the value.
func appendChoices(choices []value.Choice, outer value.Choice) ([]value.Choice, bool) {
	inner := outer.Value.Choices()
	if len(inner) == 0 {
		return append(choices, outer), true
	}
	covered := scenario.Never
	for _, choice := range inner {
		if len(choices) >= 2*maxChoices {
			return choices, false
		}
		covered = scenario.Or(covered, choice.When)
		if scenario.Conflict(outer.When, choice.When) {
			continue
		}
		choices = append(choices, value.Choice{When: scenario.And(outer.When, choice.When), Value: movedTo(choice, outer.Value), Branch: outer.Branch && choice.Branch})
	}
	if !outer.Value.Unknown.Exhaustive {
		rest := outer.Value.CopyUnknown()
		rest.Unknown.Choices = nil
		choices = append(choices, value.Choice{When: scenario.And(outer.When, scenario.Not(covered)), Value: rest, Branch: outer.Branch})
	}
	return choices, true
}

// movedTo moves a choice from elsewhere, such as a parameter's default, to the expression that reads it.
func movedTo(choice value.Choice, reader *value.Value) *value.Value {
	if reader.At.Contains(choice.Value.At) {
		return choice.Value
	}
	moved := choice.Value.Copy()
	moved.At, moved.Node, moved.Step = reader.At, reader.Node, reader.Step
	return moved
}

// withChoices gives an unknown the choices found for it. If they are all that it can be, they decide its kind and secrecy.
func withChoices(general *value.Value, choices []value.Choice, exhaustive bool) *value.Value {
	if len(choices) == 0 {
		return general
	}
	narrowed := general.CopyUnknown()
	narrowed.Unknown.Choices, narrowed.Unknown.Exhaustive = choices, exhaustive
	secret := slices.ContainsFunc(choices, func(choice value.Choice) bool { return choice.Value.ContainsSecret() })
	narrowed.Sensitive = secret || general.Sensitive && !exhaustive
	if exhaustive && general.Kind == value.Any {
		narrowed.Kind = commonKind(choices)
	}
	return narrowed
}

func commonKind(choices []value.Choice) value.Kind {
	kind := choices[0].Value.Kind
	for _, choice := range choices {
		switch v := choice.Value; {
		case v.Kind == kind:
		case v.IsScalar() && choices[0].Value.IsScalar():
			kind = value.String
		default:
			return value.Any
		}
	}
	return kind
}
