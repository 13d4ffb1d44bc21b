package update

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/secrets"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

func newCause(message string, location Location, next *Cause) *Cause {
	cause := &Cause{Message: message, Location: location, Next: next}
	cause.Root = cause
	if next != nil {
		cause.Root, cause.sure = next.Root, next.sure
	}
	return cause
}

// showing adds the values that a cause is about. The name is that of whatever holds them.
func (c *Cause) showing(name string, before, after *value.Value) *Cause {
	c.Before, c.After = masked(before, after, secrets.SuggestsSecret(name))
	return c
}

// inputsOf lists the calls in a value that read something outside its entry, each after its own arguments.
func inputsOf(v *value.Value) []*value.Value {
	var inputs []*value.Value
	var visit func(*value.Value)
	visit = func(v *value.Value) {
		switch {
		case v == nil:
		case v.Step == nil:
			for _, item := range v.Items {
				visit(item)
			}
			for _, field := range v.Fields {
				visit(field.Value)
			}
		case v.Step.IsReference() || v.Step.Is(value.OpCondition):
			inputs = append(inputs, v)
		default:
			for _, from := range v.Step.From {
				visit(from)
			}
			if slices.Contains(lookups, v.Step.Op) {
				inputs = append(inputs, v)
			}
		}
	}
	visit(v)
	return inputs
}

// lookups are the operations, besides references, whose result can change while their text does not.
var lookups = []value.Op{value.OpIf, value.OpFindInMap, value.OpImportValue, value.OpGetStackOutput, value.OpDynamicReference}

// inputKey is equal for two calls that read the same thing.
func inputKey(v *value.Value) string {
	key := v.Step.Op.Function() + " " + v.Step.Target()
	if !v.Step.IsReference() {
		// After the name and the keys of a Fn::FindInMap comes what it has found.
		const mostArguments = 3
		for _, argument := range v.Step.From[:min(len(v.Step.From), mostArguments)] {
			key += " " + argument.Show(true)
		}
	}
	return key
}

// trace finds why two versions of an expression differ, and prefers a sure cause. It gives nil if nothing that they read does.
func (s scope) trace(before, after *value.Value) *Cause {
	inputs, earlier := inputsOf(after), map[string]*value.Value{}
	for _, input := range inputsOf(before) {
		earlier[inputKey(input)] = input
		if after == nil && input.Step.Is(value.OpIf) && s.mentions(input.Step.Name) {
			// The Fn::If may now give AWS::NoValue, which leaves no value to look into.
			inputs = append(inputs, input)
		}
	}
	var first *Cause
	for _, input := range inputs {
		cause := s.inputCause(earlier[inputKey(input)], input)
		if cause != nil && cause.sure {
			return cause
		}
		if first == nil {
			first = cause
		}
	}
	return first
}

func (s scope) mentions(name string) bool {
	return slices.ContainsFunc(s.result.Entry.Mentions, func(mention template.Mention) bool { return mention.Name.Text == name })
}

// inputCause says why one input differs, or gives nil. Before is nil if the old expression did not read it.
func (s scope) inputCause(before, after *value.Value) *Cause {
	step, target := after.Step, s.resourceRead(after)
	switch {
	case step.Op == value.OpIf || step.Op == value.OpCondition:
		return s.conditionCause(step.Name)
	case target != nil:
		return s.resourceCause(target, before, after)
	case before == nil || before.Identity() == after.Identity():
		return nil
	case step.Op == value.OpRef && len(step.From) > 0 && len(before.Step.From) > 0:
		return s.parameterCause(before.Step.From[0], step.From[0])
	case step.Op == value.OpFindInMap:
		return newCause("The mapping "+step.Name+" changes", s.mappedAt(step, after.ContainsSecret()), nil).showing(step.Name, before, after)
	case step.Op == value.OpRef:
		return newCause(step.Name+" changes", Location{s.after, step.At}, nil).showing(step.Name, before, after)
	default:
		return newCause("A value from outside the stack changes", Location{s.after, step.At}, nil)
	}
}

func (s scope) keyOf(section template.Section, name string) Location {
	location := Location{Evaluator: s.after}
	if entry := s.after.Template.Find(section, name); entry != nil {
		location.Span = entry.Key.Span
	}
	return location
}

// mappedAt gives the value that a Fn::FindInMap reads, or else its mapping. The location would tell of a secret key.
func (s scope) mappedAt(lookup *value.Step, isSecret bool) Location {
	const firstKey, secondKey = 1, 2
	if mapping := s.after.Template.Find(template.Mappings, lookup.Name); mapping != nil && len(lookup.From) > secondKey && !isSecret {
		if node := mapping.Body.Get(lookup.From[firstKey].Text, lookup.From[secondKey].Text); node != nil {
			return Location{s.after, node.Span}
		}
	}
	return s.keyOf(template.Mappings, lookup.Name)
}

func (s scope) conditionCause(name string) *Cause {
	before, after := find(s.before, template.Conditions, name), find(s.after, template.Conditions, name)
	if before == nil || after == nil || before.Value.Identity() == after.Value.Identity() {
		return nil
	}
	next := scope{s.Previewer, s.before, s.after, after}.trace(before.Value, after.Value)
	cause := newCause("The condition "+name+" is now "+truthOf(after.Value), s.keyOf(template.Conditions, name), next)
	cause.sure = false
	return cause
}

func truthOf(condition *value.Value) string {
	if !condition.IsText() {
		return "unknown"
	}
	return condition.Show(false)
}

func (s scope) parameterCause(before, after *value.Value) *Cause {
	if after.Step == nil {
		return nil
	}
	name, message := after.Step.Name, "The parameter "+after.Step.Name+" changes"
	location := s.keyOf(template.Parameters, name)
	var next *Cause
	switch after.Step.Op {
	case value.OpDefault:
		message, location.Span = "The parameter "+name+" takes its default", after.At
		if before.Step.Is(value.OpDefault) {
			message = "The default of " + name + " changes"
		}
	case value.OpStoredParameter:
		message += " in Parameter Store"
	case value.OpPassedParameter:
		if before.Step.Is(value.OpPassedParameter) {
			next = s.parents[pathKey(s.after.StackPath)].traceToEdit("What is passed for "+name, before.Step.From[0], after.Step.From[0])
		}
	}
	return newCause(message, location, next).showing(name, before, after)
}

// traceToEdit is trace for an expression in another entry than the change, so that the chain leads there if it is edited.
func (s scope) traceToEdit(subject string, before, after *value.Value) *Cause {
	if cause := s.trace(before, after); cause != nil {
		return cause
	}
	return newCause(subject+" is edited", Location{s.after, after.At}, nil)
}

// resourceRead gives the resource that a value of the entry is a Ref or a GetAtt of, or nil.
func (s scope) resourceRead(v *value.Value) *eval.Result { return resourceRead(s.after, s.result, v) }

func resourceRead(evaluator *eval.Evaluator, reader *eval.Result, v *value.Value) *eval.Result {
	if v == nil || !eval.Chosen(v).Step.IsReference() {
		return nil
	}
	return evaluator.ResourceUsedBy(reader, eval.Chosen(v).Step.Name)
}

func (s scope) resourceCause(target *eval.Result, before, after *value.Value) *Cause {
	c, name := s.compared[target], target.Entry.Name
	if after.Identity() == 0 {
		// It could not be read, as in a cycle, where what is known of the target depends on the order of evaluation.
		return nil
	}
	if c == nil || c.After == nil || !isReadable(target) || before != nil && isSame(before, after) {
		return nil
	}
	location := Location{s.after, target.Entry.Key.Span}
	switch {
	case c.action == Add && c.Before == nil:
		cause := newCause(name+" is new", location, c.Cause)
		cause.sure = identifies(after)
		return cause
	case c.action.Replaces():
		cause := newCause(name+" may be replaced", location, s.causeOf(c, c.decisive()))
		cause.sure = c.action == Replace && identifies(after)
		if c.action == Replace {
			cause.Message = name + " is replaced"
		}
		return cause
	case before == nil || before.Identity() == after.Identity():
		return nil
	case target.Child != nil && strings.HasPrefix(after.Step.Attribute, "Outputs."):
		return newCause(after.Step.Target()+" changes", location, s.outputCause(c, strings.TrimPrefix(after.Step.Attribute, "Outputs.")))
	default:
		cause := newCause(after.Step.Target()+" changes", location, s.causeOf(c, c.shownIn(after)))
		cause.sure = cause.sure || !c.Uncertain && slices.Contains(c.renewed, after.Step.Attribute)
		return cause
	}
}

// identifies tells whether a reference gives what no other resource has, so that a new resource has a new one.
func identifies(reference *value.Value) bool {
	attribute := reference.Step.Attribute
	switch meaning := reference.Meaning; {
	case attribute == "" || attribute == "Version":
		return true
	case meaning != nil:
		return meaning.Form != value.Other && meaning.Form != value.CIDR && !strings.Contains(attribute, "Zone")
	default:
		return strings.HasSuffix(attribute, "Arn") || strings.HasSuffix(attribute, "Name")
	}
}

// shownIn gives the difference in a property that an attribute is made from, or else the gravest.
func (c *comparison) shownIn(attribute *value.Value) *Difference {
	for _, d := range c.Differences {
		if len(d.steps) > 1 && slices.ContainsFunc(attribute.Step.From, func(from *value.Value) bool {
			return from.Step.Is(value.OpProperty) && from.Step.Attribute == d.steps[1].key
		}) {
			return d
		}
	}
	return c.decisive()
}

// causeOf makes a link of another resource's difference, which may be nil.
func (s scope) causeOf(c *comparison, d *Difference) *Cause {
	if d == nil {
		return nil
	}
	cause := newCause(d.Path+" of "+c.Name()+" changes", Location{s.after, d.Span}, d.Cause)
	if d.Cause == nil {
		cause.Before, cause.After = d.Before, d.After
	}
	cause.sure = !d.Uncertain
	return cause
}

func (s scope) outputCause(stack *comparison, name string) *Cause {
	before, after := find(stack.Before.Child, template.Outputs, name), find(stack.After.Child, template.Outputs, name)
	if before == nil || after == nil {
		return nil
	}
	return scope{s.Previewer, stack.Before.Child, stack.After.Child, after}.traceToEdit("The output "+name, before.OutputValue(), after.OutputValue())
}

// readsOtherResource tells whether an expression has turned from one resource's id to another's, which cannot be equal.
func (s scope) readsOtherResource(before, after *value.Value) bool {
	names := func(v *value.Value) (names []string) {
		for _, input := range inputsOf(v) {
			if input.Step.IsReference() && input.Meaning != nil && identifies(input) && s.before.Template.Find(template.Resources, input.Step.Name) != nil {
				names = append(names, input.Step.Target())
			}
		}
		return names
	}
	was, is := names(before), names(after)
	return len(was) > 0 && len(is) > 0 && !slices.Equal(was, is)
}
