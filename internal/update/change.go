package update

import (
	"cmp"
	"slices"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/value"
)

// Action is what an update does to a resource or an output.
type Action string

// The actions.
const (
	Add        Action = "add"
	Remove     Action = "remove"
	Modify     Action = "modify"
	MayReplace Action = "may-replace"
	Replace    Action = "replace"
)

// Replaces tells whether the action makes, or may make, a new resource in the place of the old one.
func (a Action) Replaces() bool { return a == Replace || a == MayReplace }

func (a Action) gravity() int {
	switch a {
	case Replace:
		return 5
	case Remove:
		return 4
	case MayReplace:
		return 3
	case Modify:
		return 2
	case Add:
		return 1
	default:
		return 0
	}
}

// Location is a span in the new template of one stack. Its span is zero for what only the old template has.
type Location struct {
	Evaluator *eval.Evaluator
	Span      syntax.Span
}

// HasText tells whether the span is in the stack's own template, and not in a file that it includes.
func (l Location) HasText() bool { return !l.Span.IsZero() && l.Evaluator.Written.Doc.Owns(l.Span) }

// Stack is what an update does to one stack.
type Stack struct {
	// Resources holds those that are touched, the gravest first.
	Resources []*Change
	Outputs   []*Change

	// before or after is nil for a nested stack that only the other version has.
	before, after *eval.Evaluator
	// snapshots is the versions and deployments, changed or not.
	snapshots []*comparison
}

// Flatten lists the changes of the stack and of those nested in it, each nested stack before what is in it.
func (s *Stack) Flatten() (resources, outputs []*Change) {
	resources, outputs = make([]*Change, 0, len(s.Resources)), slices.Clip(s.Outputs)
	for _, c := range s.Resources {
		resources = append(resources, c)
		if c.Nested != nil {
			innerResources, innerOutputs := c.Nested.Flatten()
			resources, outputs = append(resources, innerResources...), append(outputs, innerOutputs...)
		}
	}
	return resources, outputs
}

// Change is what an update does to one resource or output.
type Change struct {
	*comparison
	Action Action
	Outcome
	// Fails is set if the change makes the update fail.
	Fails bool
	// RenamedFrom and RenamedTo link an added resource to the removed one that it seems to be.
	RenamedFrom, RenamedTo string
	// Nested is set for a nested stack whose template is at hand.
	Nested *Stack
	// Findings are those about it that the template does not silence. LocationOf says where each is.
	Findings []*finding.Finding
	// IsPastLimit is set if the preview's reports leave those out.
	IsPastLimit bool

	in *Stack
	// reportAt is where findings about it go: its own key, or else the nearest thing that the new version has.
	reportAt Location
}

// StackPath is the logical ids that lead to its stack.
func (c *Change) StackPath() []string { return c.in.path() }

func (s *Stack) path() []string { return cmp.Or(s.after, s.before).StackPath }

// Location is the entry's key in the new version, and is zero if that does not declare it.
func (c *Change) Location() Location {
	if c.After == nil && c.Cause == nil {
		return Location{}
	}
	return c.reportAt
}

// LocationOf says where one of its findings is. One without a span is about the entry as a whole.
func (c *Change) LocationOf(f *finding.Finding) Location {
	if f.Span.IsZero() {
		return c.reportAt
	}
	return Location{c.reportAt.Evaluator, f.Span}
}

func (c *Change) gravity() int {
	const mayLose, loses, fails = 10, 20, 40
	gravity := c.Action.gravity()
	if c.Fails {
		gravity += fails
	}
	if c.Loses {
		gravity += loses
	} else if c.MayLose {
		gravity += mayLose
	}
	return gravity
}

// Difference is one value that is not as it was.
type Difference struct {
	// Path names it, as in Code.S3Key, Tags[team].Value or DeletionPolicy.
	Path string
	// Before and After are nil where the value is not set. If either is secret, both are marked.
	Before, After *value.Value
	// Effect is Modify, MayReplace or Replace, and Reason says why where the schema alone does not.
	Effect Action
	Reason string
	// Uncertain is set if unknown values may turn out to be equal.
	Uncertain bool
	Span      syntax.Span
	// Cause is nil if the value is edited where it stands.
	Cause *Cause

	// steps leads to it from the entry's body.
	steps []step
}

// Cause is one link in the chain from a change back to the edit.
type Cause struct {
	Message string
	Location
	// Next is nearer to the edit, and Root is the end of the chain.
	Next, Root *Cause
	// Before and After are the values that it is about, if any.
	Before, After *value.Value

	// sure is set if the value that it leads to differs even though both versions of it are unknown.
	sure bool
}
