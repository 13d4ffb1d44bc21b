package sam

import (
	"slices"
	"strconv"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
)

// defineCondition adds a condition, and gives its name.
func (b *builder) defineCondition(name string, body any) *syntax.Node {
	key := b.node(name)
	b.conditions = append(b.conditions, b.newEntry(template.Conditions, key, b.node(body)))
	return key
}

// printAs records how SAM writes the last condition, where that is not a form that CloudFormation documents.
func (b *builder) printAs(body any) {
	if b.printed == nil {
		b.printed = map[*template.Entry]*syntax.Node{}
	}
	b.printed[b.conditions[len(b.conditions)-1]] = b.node(body)
}

func holds(condition any) object { return object{{"Condition", condition}} }

func not(condition any) object { return object{{"Fn::Not", list{holds(condition)}}} }

func anyHolds(conditions []*syntax.Node) object {
	operands := make(list, len(conditions))
	for i, condition := range conditions {
		operands[i] = holds(condition)
	}
	return object{{"Fn::Or", operands}}
}

// distinctConditions gives each condition once, or none if any is nil, since then the shared resource always exists.
func distinctConditions(conditions []*syntax.Node) []*syntax.Node {
	if slices.Contains(conditions, nil) {
		return nil
	}
	var distinct nodeSet
	for _, condition := range conditions {
		distinct.add(condition)
	}
	return distinct.items
}

// anyOf gives a condition that holds when any of some distinct ones does. It is nil if there are none.
func (b *builder) anyOf(name string, conditions []*syntax.Node) *syntax.Node {
	if len(conditions) == 0 {
		return nil
	}
	// Each Fn::Or but the last is a numbered condition, which stands in for its operands.
	const mostOperands = 10
	for len(conditions) > mostOperands {
		number := (len(conditions) - 2) / (mostOperands - 1)
		part := b.defineCondition(name+strconv.Itoa(number), anyHolds(conditions[:mostOperands]))
		conditions = append(conditions[mostOperands:], part)
	}
	if len(conditions) == 1 {
		return conditions[0]
	}
	return b.defineCondition(name, anyHolds(conditions))
}
