package update

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

// decideEffects says what each difference does, and so what becomes of the resource.
func (s scope) decideEffects(c *comparison) {
	for _, d := range c.Differences {
		c.decideEffect(d)
		if d.Effect == Replace && d.Uncertain {
			d.Effect, d.Reason = MayReplace, cmp.Or(d.Reason, "It is replaced if this value turns out to differ.")
		}
	}
	c.action = c.decisive().Effect
	if c.action == Replace {
		return
	}
	for i := range c.facts.Cases {
		if fact := &c.facts.Cases[i]; !fact.isAction() {
			s.addFinding(c, fact)
		}
	}
	if c.After.Schema == nil && c.After.Entry.Section == template.Resources {
		message := "There is no schema of " + c.Name() + "'s type, so it is not known whether this change replaces it."
		c.findings = append(c.findings, notCompared.At(c.After.Entry.Key.Span, message))
	}
}

func (f *Case) isAction() bool { return Action(f.Effect).gravity() > 0 }

func (c *comparison) decideEffect(d *Difference) {
	if d.steps[0].key != "Properties" {
		return
	}
	d.Effect = schemaEffect(c.After.Schema, d)
	// undecided is the effect of an earlier case that may hold.
	var undecided Action
	for i := range c.facts.Cases {
		fact := &c.facts.Cases[i]
		if !fact.isAction() {
			continue
		}
		truth := c.meets(fact, d)
		if truth == value.Maybe && Action(fact.Effect).gravity() > undecided.gravity() {
			undecided = Action(fact.Effect)
		}
		if truth == value.Yes {
			d.Effect, d.Reason, c.renewed = Action(fact.Effect), fact.Message, append(c.renewed, fact.Renews...)
			break
		}
	}
	if undecided != "" && undecided != d.Effect {
		d.Effect, d.Reason = MayReplace, "Whether it is replaced depends on a value that is not known."
	}
}

func schemaEffect(schema *schemas.Resource, d *Difference) Action {
	if schema == nil || len(d.steps) == 1 {
		// Without a schema, or with the properties as a whole unknown, anything may happen.
		return MayReplace
	}
	field := schema.Properties.Field(d.steps[1].key)
	switch {
	case field != nil && field.Replaces == "yes" || slices.ContainsFunc(schema.CreateOnly, d.touches):
		return Replace
	case field != nil && field.Replaces == "maybe" || slices.ContainsFunc(schema.ConditionalCreateOnly, d.touches):
		return MayReplace
	default:
		return Modify
	}
}

func (d *Difference) touches(path string) bool {
	_, _, touched := d.at(path)
	return touched
}

// at gives both versions of the value at a path, if the difference is in it, is it, or holds it.
func (d *Difference) at(path string) (before, after *value.Value, touched bool) {
	steps := d.steps
	if len(steps) == 0 || steps[0].key != "Properties" {
		return nil, nil, false
	}
	before, after = steps[0].before, steps[0].after
	for i, key := range strings.Split(path, ".") {
		switch {
		case i+1 < len(steps) && steps[i+1].key == key:
			before, after = steps[i+1].before, steps[i+1].after
		case i+1 < len(steps), steps[len(steps)-1].key == anyItem:
			// An item that comes or goes as a whole is no change to the values in it.
			return nil, nil, false
		default:
			before, after = fieldOf(before, key), fieldOf(after, key)
		}
	}
	return before, after, !isSame(before, after)
}

// fieldOf gives the value of a key. Within an unknown, that is unknown too.
func fieldOf(v *value.Value, key string) *value.Value {
	if v != nil && v.State != value.Known {
		return v
	}
	return v.Get(key)
}

// meets tells whether a case is about a difference, and holds.
func (c *comparison) meets(fact *Case, d *Difference) value.Truth {
	if fact.AlongWith != nil && !c.surelyChanges(fact.AlongWith) {
		return value.No
	}
	for _, path := range fact.Paths {
		before, after, touched := d.at(path)
		before, after = fact.unlessDefault(before), fact.unlessDefault(after)
		if !touched || isSame(before, after) || fact.Edits != nil && !slices.Contains(fact.Edits, editOf(before, after)) {
			continue
		}
		versions := &value.Value{Kind: value.Map, Fields: []value.Field{
			{Key: "Old", Value: c.Before.PropertiesOrEmpty()}, {Key: "New", Value: c.After.PropertiesOrEmpty()},
			{Key: "UpdatePolicy", Value: cmp.Or(c.After.Value.Get("UpdatePolicy"), &value.Value{Kind: value.Map})},
			{Key: "Value", Value: cmp.Or(after, value.NoValue)},
		}}
		return min(fact.Version.holds(before, after), holds(c.After.Entry, versions, fact.When), holds(c.After.Entry, versions, fact.Unless...).Not())
	}
	return value.No
}

func (c *comparison) surelyChanges(paths []string) bool {
	return slices.ContainsFunc(c.Differences, func(d *Difference) bool { return !d.Uncertain && slices.ContainsFunc(paths, d.touches) })
}

func (f *Case) unlessDefault(v *value.Value) *value.Value {
	if f.Default != nil && v.IsText() && v.Text == *f.Default {
		return nil
	}
	return v
}

func editOf(before, after *value.Value) string {
	switch {
	case before == nil:
		return "added"
	case after == nil:
		return "removed"
	default:
		return "changed"
	}
}

// addFinding reports a case that fails or warns, at the last difference that it needs.
func (s scope) addFinding(c *comparison, fact *Case) {
	met := 0
	for _, d := range c.Differences {
		if d.Uncertain && fact.Effect == Warn || c.meets(fact, d) != value.Yes || fact.OtherVPC && !s.leavesVPC(c, d) {
			continue
		}
		met++
		if met < fact.AtLeast {
			continue
		}
		subject := "The change to " + d.Path + " of " + c.Name()
		switch {
		case fact.Effect == Warn:
			c.findings = append(c.findings, sideEffect.At(d.Span, subject+" has a side effect. "+fact.Message).As(finding.Warning))
		case fact.Effect == MayFail || d.Uncertain || d.isReordering() || c.action == MayReplace:
			c.findings = append(c.findings, cannotChange.At(d.Span, subject+" may fail. "+fact.Message).As(finding.Warning))
		default:
			c.findings = append(c.findings, cannotChange.At(d.Span, subject+" fails. "+fact.Message).As(finding.Error))
		}
		return
	}
}

// isReordering tells whether a list keeps its items, which a service may take for no change.
func (d *Difference) isReordering() bool {
	return isKnown(d.Before, value.List) && isKnown(d.After, value.List) && len(d.Before.Items) == len(d.After.Items) &&
		len(unmatched(d.Before.Items, d.After.Items)) == 0
}

// leavesVPC tells whether a reference has turned from a subnet in one of the stack's VPCs to one in another.
func (s scope) leavesVPC(c *comparison, d *Difference) bool {
	vpcOf := func(evaluator *eval.Evaluator, reader *eval.Result, reference *value.Value) *eval.Result {
		if subnet := resourceRead(evaluator, reader, reference); subnet != nil {
			return resourceRead(evaluator, subnet, subnet.Properties().Get("VpcId"))
		}
		return nil
	}
	before, after := vpcOf(s.before, c.Before, d.Before), vpcOf(s.after, c.After, d.After)
	return before != nil && s.compared[after] != nil && (before.Entry.Name != after.Entry.Name || s.compared[after].action == Replace)
}

// holds compares two versions. A test that is nil always holds.
func (t *VersionTest) holds(before, after *value.Value) value.Truth {
	switch {
	case t == nil:
		return value.Yes
	case before == nil || after == nil:
		return value.No
	case !before.IsText() || !after.IsText():
		return value.Maybe
	}
	from, to := numbersIn(before.Text), numbersIn(after.Text)
	for i := range min(len(from), len(to)) {
		switch rise := to[i] - from[i]; {
		case rise == 0:
		case rise < 0 && t.Falls, rise > t.By && i < t.RisesWithin:
			return value.Yes
		default:
			return value.No
		}
	}
	return value.No
}

func numbersIn(version string) []int {
	var numbers []int
	for _, digits := range strings.FieldsFunc(version, func(r rune) bool { return !unicode.IsDigit(r) }) {
		number, _ := strconv.Atoi(digits) // One that is too long counts as the largest.
		numbers = append(numbers, number)
	}
	return numbers
}
