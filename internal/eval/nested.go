package eval

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/mock"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// nest evaluates the stack that a resource stands for, if its template is at hand.
func (w *walker) nest() {
	id := w.out.Entry.Name
	file, text := w.File+"#"+id, w.mocks[id].Template
	if text == "" {
		file, text = w.findChild()
		w.out.ChildFile = file
	}
	if text == "" {
		return
	}
	mockStack := *w.mockStack
	mockStack.Name, mockStack.ID = w.out.mock.StackName(), w.out.mock.Ref()
	passed := w.out.Properties()
	if passed != nil && passed.State == value.Known {
		passed = passed.Get("Parameters")
	}
	before, misses := w.spent, w.Catalog.Misses()
	w.out.Child = w.child(id, file, text, mockStack, passed)
	w.out.cost = w.out.cost.plus(w.spent.minus(before))
	// The child's transform may have gone without a file, which none of its results shows.
	w.out.volatile = w.out.volatile || w.Catalog.Misses() > misses
	for _, inner := range w.out.Child.Results {
		w.out.volatile = w.out.volatile || inner.volatile
		w.out.childLookups = append(w.out.childLookups, inner.childLookups...)
		w.out.importLookups = append(w.out.importLookups, inner.importLookups...)
	}
}

func (e *Evaluator) child(id, file, text string, mockStack mock.Stack, passed *value.Value) *Evaluator {
	if len(e.StackPath) == maxNestedStacks {
		panic(syntax.LimitError("stacks are nested more than 20 deep, which is the limit. Does one of them nest itself?"))
	}
	t, err := e.Children.ReadChild(file, text)
	if err != nil {
		panic(syntax.LimitError("in the nested stack " + id + ", " + err.Error()))
	}
	const nodesPerStack, bytesPerNode = 100, 8
	e.spend(cost{nodes: nodesPerStack + len(text)/bytesPerNode})
	mockStack.Slot = append(slices.Clip(mockStack.Slot), "resources", id)
	child := &Evaluator{
		world: e.world, File: file, StackPath: append(slices.Clip(e.StackPath), id), mocks: e.mocks[id].Resources,
		mockStack: &mockStack, passed: passed, results: map[*template.Entry]*Result{},
	}
	child.update(t)
	return child
}

// Slot is the path in the stack file of something about one of this stack's resources.
func (e *Evaluator) Slot(id string, keys ...string) []string {
	return slices.Concat(e.mockStack.Slot, []string{"resources", id}, keys)
}

// Mocks is what the stack file gives for one of this stack's resources.
func (e *Evaluator) Mocks(id string) stack.Resource { return e.mocks[id] }

// childOutput reads Outputs.Name of a nested stack whose template is at hand.
func (w *walker) childOutput(parent *Result, attribute name) *value.Value {
	child, id := parent.Child, parent.Entry.Name
	_, word, _ := attribute.Cut()
	output := child.Find(template.Outputs, word.Text)
	if output == nil {
		if child.Template.Incomplete[template.Outputs] || child.patternEntry(template.Outputs, word.Text) != nil {
			return parent.Read(attribute.Text)
		}
		if attribute.computed == nil {
			attribute.Word = word
		}
		names := child.Template.Names(template.Outputs)
		f := InvalidGetAtt.At(attribute.Span(), "The nested stack "+id+" has no output named "+finding.Quote(word.Text)+".")
		return w.badName(attribute, f, names, availableNames("outputs", names))
	}
	if _, given := w.mocks[id].Attributes[attribute.Text]; given && w.Mode != Check {
		return parent.Read(attribute.Text).Marked(output.Value.ContainsSecret())
	}
	if output.Dropped() {
		w.invented = w.invented || output.Exists.Origin == value.Invented
		return w.fail(InvalidGetAtt.At(attribute.Span(), "The nested stack "+id+" leaves out its output "+word.Text+", because that output's condition is false."))
	}
	inner := output.Value.Get("Value")
	if inner == nil || output.Guard != nil && w.Mode != Check {
		unsure := value.NewUnknown(value.String, id+"."+word.Text, "the nested stack may not have this output")
		unsure.Sensitive = output.Value.ContainsSecret()
		return unsure.ComputedBy(value.OpChildOutput, inner, output.Exists)
	}
	return asReceived(inner, value.OpChildOutput, id)
}

// asReceived gives a value as another stack receives it: text, with none of the first stack's scenarios.
func asReceived(v *value.Value, op value.Op, name string) *value.Value {
	var received *value.Value
	switch {
	case v.IsText(), v.State == value.Failed:
		received = v.Copy()
	case v.State == value.Unknown:
		received = value.UnknownLike(value.String, v)
		received.Unknown.Parts, received.Unknown.Identity, received.Meaning = v.Unknown.Parts, v.Unknown.Identity, v.Meaning
	default:
		received = value.NewUnknown(value.String, name, "the other stack does not give it as text")
		received.Sensitive = v.ContainsSecret()
	}
	received.Kind, received.At, received.Node = value.String, syntax.Span{}, nil
	received.Step = &value.Step{Op: op, Name: name, From: []*value.Value{v}}
	return received
}

func isOutputAttribute(attribute string) bool {
	return strings.HasPrefix(attribute, "Outputs.") && len(attribute) > len("Outputs.")
}

// Descend gives the stack that some logical ids lead to. Where the parent does not deploy that stack, because it is
// dropped or half typed, the stack file's template for it is evaluated by itself. It fails only with a syntax.LimitError.
func (e *Evaluator) Descend(stackPath []string) (inner *Evaluator, err error) {
	defer catchLimit(&err)
	defer func(spent cost, depth int) { e.spent, e.depth = spent, depth }(e.spent, e.depth)
	inner = e
	for _, id := range stackPath {
		if result := inner.Find(template.Resources, id); result != nil && result.Child != nil {
			inner = result.Child
			continue
		}
		unknown := value.NewUnknown(value.Map, id, "the parent does not deploy this stack")
		inner = inner.child(id, inner.File+"#"+id, inner.mocks[id].Template, *inner.mockStack, unknown)
	}
	return inner, nil
}

// Family gives this stack's evaluator and those of all the stacks in it, each parent before its children. That includes
// a template which the stack file has for a stack that is not deployed. It fails only with a syntax.LimitError.
func (e *Evaluator) Family() ([]*Evaluator, error) {
	var ids []string
	for _, resource := range e.Section(template.Resources) {
		if resource.Child != nil {
			ids = append(ids, resource.Entry.Name)
		}
	}
	for id, mocks := range e.mocks {
		if mocks.Template != "" || len(mocks.Resources) > 0 {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	family := []*Evaluator{e}
	for _, id := range slices.Compact(ids) {
		child, err := e.Descend([]string{id})
		if err != nil {
			return nil, err
		}
		within, err := child.Family()
		if err != nil {
			return nil, err
		}
		family = append(family, within...)
	}
	return family, nil
}
