package eval

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/mock"
	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

func (w *walker) parameter() *value.Value {
	entry := w.out.Entry
	p := template.ReadParameter(entry)
	w.out.Parameter = p
	passed, step := w.passedValue(p)
	if step.Op != value.OpPassedParameter && !entry.IsOpaque() {
		passed = passed.WithIdentity(value.Source(append(slices.Clip(w.mockStack.Slot), "parameters", entry.Name)...))
	}
	if p.NoEcho && !passed.Sensitive {
		passed = passed.Marked(true)
	}
	if p.FromSSM && passed.State != value.Failed {
		key := passed.Copy()
		key.Step = step
		passed, step = w.storedParameter(key), &value.Step{Op: value.OpStoredParameter, Name: entry.Name, From: []*value.Value{key}}
	}
	v := w.asDeclared(passed, p)
	if p.IsList && v.State == value.Unknown {
		v = v.WithIdentity(0).ComputedBy(value.OpSplit, passed, value.Text(",", value.Template))
	}
	step.At = entry.Key.Span
	v.Step = step
	if v.At.IsZero() {
		v.At = entry.Key.Span
	}
	if meaning := mock.ParameterMeaning(p.ItemType); meaning != nil {
		v.Meaning = meaning
	}
	w.out.hasBraces = w.out.hasBraces || w.Mode != Check
	return v
}

// passedValue is the text that the stack is created with, before any list is split or key looked up.
func (w *walker) passedValue(p *template.Parameter) (*value.Value, *value.Step) {
	entry := w.out.Entry
	step := &value.Step{Op: value.OpParameter, Name: entry.Name}
	fromParent := w.passed.Get(entry.Name)
	if w.passed != nil && w.passed.State == value.Unknown {
		fromParent = value.UnknownLike(value.String, w.passed).ComputedBy(value.OpPassedParameter, w.passed, value.Text(entry.Name, value.Template))
	}
	text, given := w.Stack.Parameters[entry.Name]
	switch {
	case entry.IsOpaque():
		// Its NoEcho cannot be read, so no value may be shown.
		return value.NewUnknown(value.Any, entry.Name, "its declaration cannot be read"), step
	case w.Mode == Check:
		v := w.anyValue(p)
		if fromParent != nil && fromParent.ContainsSecret() {
			return v.Marked(true), asReceived(fromParent, value.OpPassedParameter, entry.Name).Step
		}
		return v, step
	case fromParent != nil:
		v := asReceived(fromParent, value.OpPassedParameter, entry.Name)
		return v, v.Step
	case given && len(w.StackPath) == 0:
		if refusal := p.Refusal(text); refusal != "" {
			return w.fail(InvalidParameterValue.At(entry.Key.Span, "The value given for "+entry.Name+" "+refusal+"."+constraintNote(entry))), step
		}
		return w.given(text, stack.Slot{"parameters", entry.Name}), step
	case p.Default != nil:
		step.Op = value.OpDefault
		return w.eval(p.Default), step
	}
	if len(w.StackPath) > 0 {
		return value.NewUnknown(value.String, entry.Name, "the parent stack passes no value for "+entry.Name), step
	}
	if invented := w.mockStack.Parameter(entry.Name, entry.Type); invented != nil && !p.FromSSM && invented.State == value.Known {
		if len(p.Allowed) > 0 {
			invented = value.Text(p.Allowed[0], value.Invented)
		}
		return invented, step
	}
	v := value.NewUnknown(value.String, entry.Name, "the parameter "+entry.Name+" has no value", "parameters", entry.Name)
	v.Unknown.Variable = entry.Name
	return v, step
}

func constraintNote(entry *template.Entry) string {
	if note := entry.Body.Get("ConstraintDescription").Literal(); note != "" {
		return " The template says: " + finding.Quote(note)
	}
	return ""
}

// anyValue stands for every value that a parameter can take. Of an open-ended one, only the default is worth trying.
func (w *walker) anyValue(p *template.Parameter) *value.Value {
	entry := w.out.Entry
	v := value.NewUnknown(value.String, entry.Name, entry.Name+" is chosen at deployment")
	v.Unknown.Variable = entry.Name
	nodes := entry.Body.Get("AllowedValues").Elements()
	v.Unknown.Exhaustive = len(nodes) > 0 && len(nodes) == len(p.Allowed) && !p.IsList
	if !v.Unknown.Exhaustive {
		if p.Default == nil || p.Refusal(p.Default.Text) != "" {
			return v
		}
		nodes = []*syntax.Node{p.Default}
	}
	v.Unknown.Choices = make([]value.Choice, len(nodes))
	for i, node := range nodes {
		choice := w.eval(node)
		choice.Kind = value.String
		v.Unknown.Choices[i] = value.Choice{When: scenario.Is(entry.Name, node.Text), Value: choice}
	}
	return v
}

// asDeclared gives a copy of a parameter's text in the type that it declares.
func (w *walker) asDeclared(v *value.Value, p *template.Parameter) *value.Value {
	declared := v.Copy()
	switch {
	case v.State == value.Failed || v.Kind == value.List:
	case v.State == value.Unknown:
		if !isParameterType(p.ItemType) {
			declared.Kind = value.Any
		}
		if p.IsList {
			info := *v.Unknown
			info.Parts, info.Choices = nil, slices.Clone(info.Choices)
			for i, choice := range info.Choices {
				info.Choices[i].Value = w.asDeclared(choice.Value, p)
			}
			declared.Kind, declared.Unknown = value.List, &info
		}
	case p.IsList:
		declared = w.pieces(v, template.SplitList(v.Text))
		declared.At = v.At
	case v.IsScalar():
		declared.Kind = value.String
	}
	return declared
}

func isParameterType(itemType string) bool {
	return itemType == "String" || itemType == "Number" || strings.HasPrefix(itemType, "AWS::")
}

// MissingValues gives a note on each parameter of a root stack that has neither a value nor a default.
func (e *Evaluator) MissingValues() []finding.Finding {
	var notes []finding.Finding
	for _, result := range e.Section(template.Parameters) {
		entry := result.Entry
		if _, given := e.Stack.Parameters[entry.Name]; given || entry.IsOpaque() || entry.Body.Get("Default") != nil {
			continue
		}
		outcome := "what depends on it is unknown"
		if result.Value.Origin == value.Invented {
			outcome = "a value is invented for it"
		}
		notes = append(notes, NotChecked.At(entry.Key.Span, entry.Name+" has no value and no default, so "+outcome+". AWS needs a value to create the stack."))
	}
	return notes
}
