package eval

import (
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/value"
)

// The limits on what references repeat. They are lower than those on what is made, since a few bytes of template can repeat
// a large value, and each copy is checked and written out in full.
const (
	maxRepeatedNodes = 250_000
	maxRepeatedBytes = 16 << 20
)

// maxNestedStacks is how deep stacks may nest.
const maxNestedStacks = 20

// maxServerlessResources is five times what AWS allows in a stack. A few lines of SAM make many resources, and large ones.
const maxServerlessResources = 2500

// cost is what loops, functions and nested stacks have made, and what references have repeated.
type cost struct{ nodes, bytes, repeatedNodes, repeatedBytes int }

func (c cost) plus(d cost) cost {
	return cost{c.nodes + d.nodes, c.bytes + d.bytes, c.repeatedNodes + d.repeatedNodes, c.repeatedBytes + d.repeatedBytes}
}

func (c cost) minus(d cost) cost {
	return c.plus(cost{-d.nodes, -d.bytes, -d.repeatedNodes, -d.repeatedBytes})
}

// spend counts a cost, and past a limit unwinds to Update.
func (w *world) spend(c cost) {
	w.spent = w.spent.plus(c)
	switch {
	case w.spent.nodes > syntax.MaxNodes:
		panic(syntax.LimitError("the template's loops, functions and nested stacks make more than a million values, which is the limit"))
	case w.spent.bytes > syntax.MaxStringBytes:
		panic(syntax.LimitError("the template's loops and functions make more than 64 MiB of text, which is the limit"))
	case w.spent.repeatedNodes > maxRepeatedNodes:
		panic(syntax.LimitError("the template's references repeat more than 250,000 values, which is the limit"))
	case w.spent.repeatedBytes > maxRepeatedBytes:
		panic(syntax.LimitError("the template's references repeat more than 16 MiB of text, which is the limit"))
	}
}

// charge spends on the entry's behalf, and remembers the cost for when its result is reused.
func (w *walker) charge(nodes, bytes int) { w.chargeCost(cost{nodes: nodes, bytes: bytes}) }

func (w *walker) chargeCost(c cost) {
	w.out.cost = w.out.cost.plus(c)
	w.spend(c)
}

// produce charges for what a function makes. Values that are only being tried have a budget of their own.
func (w *walker) produce(nodes, bytes int) {
	if !w.trying {
		w.charge(nodes, bytes)
	}
}

// chargeCopy charges for a value that is read from elsewhere. An unknown costs as much as its largest choice.
func (w *walker) chargeCopy(v *value.Value) {
	nodes, bytes := sizeOf(v)
	for _, choice := range v.Choices() {
		choiceNodes, choiceBytes := sizeOf(choice.Value)
		nodes, bytes = max(nodes, choiceNodes), max(bytes, choiceBytes)
	}
	w.chargeCost(cost{repeatedNodes: nodes, repeatedBytes: bytes})
}

// sizeOf counts the members and the text of a value, until they pass the limit.
func sizeOf(v *value.Value) (nodes, bytes int) {
	v.Some(func(part *value.Value) bool {
		nodes += len(part.Items) + len(part.Fields)
		bytes += len(part.Text)
		if part.Unknown != nil {
			bytes += len(part.Unknown.Reason)
			for _, piece := range part.Unknown.Parts {
				bytes += len(piece.Text) + 1
			}
		}
		return nodes > maxRepeatedNodes
	})
	return nodes, bytes
}

// cancellation unwinds an update whose context has ended.
type cancellation struct{ error }

func (w *world) stopIfCancelled() {
	if err := w.ctx.Err(); err != nil {
		panic(cancellation{err})
	}
}

// catchLimit turns the unwinding of spend and stopIfCancelled back into an error.
func catchLimit(err *error) {
	switch cause := recover().(type) {
	case nil:
	case syntax.LimitError:
		*err = cause
	case cancellation:
		*err = cause.error
	default:
		panic(cause)
	}
}
