package eval

import (
	"github.com/cfnplay/cfnplay/core/stack"
)

// NestedStackType is the type of a resource that is a stack of its own.
const NestedStackType = "AWS::CloudFormation::Stack"

func (w *walker) resource() {
	entry := w.out.Entry
	w.out.Value = w.conditionalBody(invalidResourceCondition)
	if entry.Type == "" || entry.IsOpaque() {
		return
	}
	w.out.Schema = w.resourceSchema()
	if entry.Replaced {
		return
	}
	var given stack.Resource
	if w.Mode != Check {
		given = w.mocks[entry.Name]
		if byWrittenName, isGiven := w.mocks[entry.WrittenName]; isGiven && entry.WrittenName != "" {
			given = byWrittenName
		}
	}
	w.out.stackName = w.mockStack.Name
	w.out.mock = w.mockStack.Resource(entry.Name, w.out.Schema, entry.Type, w.out.Properties(), given)
	if w.Renew != nil {
		w.out.mock.Renew(w.Renew(w.Evaluator, w.out))
	}
	if entry.Type == NestedStackType && !w.out.Dropped() {
		w.nest()
	}
}
