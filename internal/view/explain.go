package view

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/locate"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/internal/workspace"
)

// Limits on one explanation. Values share their inputs, so the whole tree can be vast.
const (
	maxSteps     = 200
	maxStepDepth = 30
)

// Target picks the value to explain.
type Target struct {
	// Entry is the row's name, which tells apart the copies that a loop makes. It may be empty.
	Entry string `json:"entry,omitempty"`
	// Range is a Shown's or a Row's range, or any part of an expression.
	Range core.Range `json:"range"`
}

// Step is one step in the making of a value.
type Step struct {
	// Text says what happened, as in `took the first branch, because IsProd is true`.
	Text  string `json:"text"`
	Value Shown  `json:"value"`
	// Range is its source, in the template that StackPath leads to. It is zero where there is none.
	Range     core.Range `json:"range,omitzero"`
	StackPath []string   `json:"within,omitempty"`
	From      []Step     `json:"from,omitempty"`
}

// Answer is the console's reply to an expression.
type Answer struct {
	// Errors say what is wrong with the expression.
	Errors []string `json:"errors,omitempty"`
	// Step holds the value, and how it was made.
	Step Step `json:"step"`
}

// Explain gives the steps that made a value.
func (v View) Explain(ctx context.Context, target Target) (Step, error) {
	root, evaluator, err := v.evaluate(ctx)
	if err != nil {
		return Step{}, err
	}
	x, lines := newExplainer(root, v.ShowSensitive), evaluator.Written.Doc.Lines()
	from, to := lines.FromUTF16(target.Range.From), lines.FromUTF16(target.Range.To)
	if result := entryAt(evaluator, target.Entry, from, to); result != nil && result.Dropped() {
		return x.leftOut(result, evaluator), nil
	}
	found := valueAt(evaluator, target.Entry, from, to)
	if found == nil {
		return Step{}, errors.New("there is no value here to explain")
	}
	return x.step(found, evaluator, 0), nil
}

// Console evaluates a YAML expression, and explains its value.
func (v View) Console(ctx context.Context, text string) (Answer, error) {
	root, evaluator, err := v.evaluate(ctx)
	if err != nil {
		return Answer{}, err
	}
	expression, err := workspace.EvaluateExpression(evaluator, text)
	if err != nil {
		return Answer{}, err
	}
	answer := Answer{Step: newExplainer(root, v.ShowSensitive).step(expression.Value, evaluator, 0)}
	for _, f := range expression.Findings {
		answer.Errors = append(answer.Errors, f.Message)
	}
	return answer, nil
}

// explainer tells how one value was made, in a limited number of steps.
type explainer struct {
	root      *eval.Evaluator
	reveal    bool
	stepsLeft int
}

func newExplainer(root *eval.Evaluator, reveal bool) *explainer {
	return &explainer{root: root, reveal: reveal, stepsLeft: maxSteps}
}

func (x *explainer) step(v *value.Value, evaluator *eval.Evaluator, depth int) Step {
	p, at := newPresenter(evaluator, x.reveal), v.At
	step := Step{Text: narrate(v), Value: p.showUnlinked(v), StackPath: evaluator.StackPath}
	if v.Step != nil {
		at, evaluator = v.Step.At, x.inputsEvaluator(v.Step, evaluator)
	}
	if p.Doc.Owns(at) {
		step.Range = p.RangeOf(at)
	}
	for _, input := range inputsOf(v) {
		if x.stepsLeft == 0 || depth == maxStepDepth {
			step.Text += " (there is more than can be shown)"
			break
		}
		x.stepsLeft--
		step.From = append(step.From, x.step(input, evaluator, depth+1))
	}
	return step
}

// inputsOf gives what a value was computed from, or for one that is written out, the members that hold a function.
func inputsOf(v *value.Value) []*value.Value {
	if v.Step != nil {
		return v.Step.From
	}
	members := slices.Clone(v.Items)
	for _, field := range v.Fields {
		members = append(members, field.Value)
	}
	return slices.DeleteFunc(members, func(member *value.Value) bool {
		return !member.Some(func(part *value.Value) bool { return part.Step != nil })
	})
}

// leftOut explains why a resource or an output does not exist.
func (x *explainer) leftOut(result *eval.Result, evaluator *eval.Evaluator) Step {
	return Step{
		Text:  result.Entry.Name + " is left out, because " + cmp.Or(conditionOf(result), "its condition") + " is false",
		Value: Shown{Kind: KindAbsent}, Range: locate.In(evaluator.Written.Doc).RangeOf(result.Entry.Key.Span), StackPath: evaluator.StackPath,
		From: []Step{x.step(result.Exists, evaluator, 1)},
	}
}

// inputsEvaluator gives the evaluator of the stack in which a step's inputs were made.
func (x *explainer) inputsEvaluator(step *value.Step, evaluator *eval.Evaluator) *eval.Evaluator {
	var err error
	other := evaluator
	switch step.Op {
	case value.OpChildOutput:
		other, err = evaluator.Descend([]string{step.Name})
	case value.OpPassedParameter:
		other, err = x.root.Descend(evaluator.StackPath[:len(evaluator.StackPath)-1])
	}
	if err != nil {
		return evaluator
	}
	return other
}
