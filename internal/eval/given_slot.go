package eval

import (
	"slices"

	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/value"
)

// GivenSlot is the slot of the stack file that one of this stack's values comes from unchanged, or nil.
func (e *Evaluator) GivenSlot(v *value.Value) stack.Slot {
	slot := e.sourceSlot(v, e.StackPath)
	if _, given := e.Stack.Value(slot); !given || v.State != value.Known {
		return nil
	}
	return slot
}

// sourceSlot follows the steps that pass a value on as it is, from the stack at a path.
func (w *world) sourceSlot(v *value.Value, stackPath []string) stack.Slot {
	step := Chosen(v).Step
	if step == nil {
		return nil
	}
	var input *value.Value
	if len(step.From) > 0 {
		input = step.From[0]
	}
	switch {
	case step.Op == value.OpParameter && len(stackPath) == 0:
		return stack.Slot{"parameters", step.Name}
	case step.Op == value.OpPassedParameter && input != nil && len(stackPath) > 0:
		return w.sourceSlot(input, stackPath[:len(stackPath)-1])
	case step.Op == value.OpRef && input != nil && isParameterStep(input.Step):
		return w.sourceSlot(input, stackPath)
	case step.Op == value.OpRef:
		return stack.ResourceSlot(append(slices.Clip(stackPath), step.Name), "ref")
	case step.Op == value.OpGetAtt:
		return stack.ResourceSlot(append(slices.Clip(stackPath), step.Name), "attributes", step.Attribute)
	case !input.IsText() || input.Sensitive:
		// A slot that a secret names would show it.
		return nil
	case step.Op == value.OpImportValue:
		return stack.Slot{"exports", input.Text}
	case step.Op == value.OpStoredParameter:
		return stack.Slot{"ssm", input.Text}
	case step.Op == value.OpGetStackOutput:
		return w.stackOutputSlot(step.From)
	case step.Op == value.OpDynamicReference:
		return referenceSlot(input.Text)
	default:
		return nil
	}
}

func isParameterStep(step *value.Step) bool {
	return slices.ContainsFunc([]value.Op{value.OpParameter, value.OpDefault, value.OpStoredParameter, value.OpPassedParameter}, step.Is)
}

// stackOutputSlot finds the two arguments of Fn::GetStackOutput that name a given output, since they come in any order.
func (w *world) stackOutputSlot(arguments []*value.Value) stack.Slot {
	for _, stackName := range arguments {
		for _, output := range arguments {
			if _, given := w.Stack.StackOutputs[stackName.Text][output.Text]; given && !stackName.Sensitive && !output.Sensitive {
				return stack.Slot{"stackOutputs", stackName.Text, output.Text}
			}
		}
	}
	return nil
}

// referenceSlot gives the slot of a text that is one dynamic reference and nothing else.
func referenceSlot(text string) stack.Slot {
	before, body, after, found := cutDynamicReference(text)
	if !found || before != "" || after != "" {
		return nil
	}
	reference, _ := parseDynamicReference(body)
	if reference.service != "secretsmanager" {
		return stack.Slot{"ssm", reference.key}
	}
	return secretSlot(reference.key, reference.jsonKey)
}

func secretSlot(id, jsonKey string) stack.Slot {
	if jsonKey == "" {
		return stack.Slot{"secrets", id}
	}
	return stack.Slot{"secrets", id, jsonKey}
}
