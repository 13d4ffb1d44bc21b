package core

import (
	"context"
	"errors"
	"maps"

	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/given"
	"github.com/cfnplay/cfnplay/internal/locate"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/update"
	"github.com/cfnplay/cfnplay/internal/value"
)

// DiffOptions is what an update depends on besides the new template.
type DiffOptions struct {
	// Before is the deployed template. It may be the new one itself.
	Before *Document
	// BeforeHasOwnFiles says that its nested templates are kept apart from the new ones, though their paths are the same.
	BeforeHasOwnFiles bool
	// BeforeStack describes the deployed stack, and Stack gives the inputs of the update.
	BeforeStack, Stack stack.Stack
	// CarryOver keeps each value of BeforeStack for which Stack has no other.
	CarryOver bool
	// ShowSensitive gives secrets in the clear. Messages never show them.
	ShowSensitive bool
	// Excerpts asks for the source text of each diagnostic.
	Excerpts bool
	// ForEditor gives each location a Range.
	ForEditor bool
	// Regions is those that an editor gives Review, so that the two share their work.
	Regions []string
	// Limit, if it is set, keeps the result to about that many resources, outputs and permissions, and to their diagnostics.
	// The gravest resources are kept.
	Limit int
}

// Diff works out what deploying the template would do to a deployed stack: what is replaced or lost, and whether it fails.
func (d *Document) Diff(ctx context.Context, options DiffOptions) (DiffResult, error) {
	if options.Before == nil {
		return DiffResult{}, errors.New("a diff needs the deployed template")
	}
	before, after := options.BeforeStack, options.Stack
	if options.CarryOver {
		after = d.carriedOver(before).Merge(after)
	}
	// A value that is a secret in one version is one in the other.
	var secret []stack.Slot
	for _, doc := range []*Document{options.Before, d} {
		for _, parameter := range doc.inner().Template().Entries[template.Parameters] {
			if parameter.MayBeNoEcho() {
				secret = append(secret, stack.Slot{"parameters", parameter.Name})
			}
		}
	}
	secret = append(append(secret, before.Sensitive...), after.Sensitive...)
	before, after = before.WithSensitive(secret...), after.WithSensitive(secret...)
	preview, err := d.inner().Preview(ctx, after, options.Before.inner(), before, update.Options{HasOwnFiles: options.BeforeHasOwnFiles, Limit: options.Limit})
	if err != nil {
		return DiffResult{}, err
	}
	if err := d.addCertainErrorsTo(ctx, &preview, &options, after, before); err != nil {
		return DiffResult{}, err
	}
	if options.CarryOver {
		// A misspelt name would leave the deployed value in force, and look like no change.
		root := &preview.Reports[0]
		root.Findings = append(root.Findings, given.UnknownParameters(root.Evaluator)...)
	}
	result := DiffResult{Blocked: preview.Blocked, Diagnostics: diagnose(preview.Reports, detail{forEditor: options.ForEditor, excerpts: options.Excerpts})}
	x := changeExporter{
		exporter: exporter{options.ShowSensitive}, ranges: options.ForEditor,
		diagnostics: map[string][]int{}, shownLarge: map[[2]*value.Value]bool{},
	}
	for i, diagnostic := range result.Diagnostics {
		x.diagnostics[diagnostic.Message] = append(x.diagnostics[diagnostic.Message], i)
	}
	result.StackChanges = x.stack(preview.Stack)
	if options.Limit > 0 {
		preview.Permissions = preview.Permissions[:min(len(preview.Permissions), options.Limit)]
	}
	result.Permissions = make([]PermissionChange, len(preview.Permissions))
	for i, p := range preview.Permissions {
		result.Permissions[i] = PermissionChange{
			Gained: p.Comes != p.Denies, Denies: p.Denies, Principal: p.Principal, Actions: p.Actions, Resource: p.Resource, Condition: p.Condition,
			Policy: p.Policy, StackPath: p.StackPath, Location: x.location(p.Location),
		}
	}
	return result, nil
}

// carriedOver is a deployed stack without the parameters that the document no longer has.
func (d *Document) carriedOver(deployed stack.Stack) stack.Stack {
	deployed.Parameters = maps.Clone(deployed.Parameters)
	maps.DeleteFunc(deployed.Parameters, func(name, _ string) bool { return d.inner().Template().Find(template.Parameters, name) == nil })
	return deployed
}

// changeExporter turns a preview into the API's result.
type changeExporter struct {
	exporter
	ranges bool
	// diagnostics gives the indexes of those that have a message.
	diagnostics map[string][]int
	// shownLarge holds the large pairs of values that a cause has shown.
	shownLarge map[[2]*value.Value]bool
}

func (x changeExporter) stack(s *update.Stack) StackChanges {
	return StackChanges{Changes: x.section(s.Resources), Outputs: x.section(s.Outputs)}
}

func (x changeExporter) section(changes []*update.Change) Section[Change] {
	section := Section[Change]{}
	for _, c := range changes {
		if !c.IsPastLimit {
			section = append(section, Entry[Change]{c.Name(), x.change(c)})
		}
	}
	return section
}

func (x changeExporter) change(c *update.Change) Change {
	entry, location := c.Result().Entry, c.Location()
	change := Change{
		Action: c.Action, Type: entry.Type, Loses: c.Loses, MayLose: c.MayLose, Fails: c.Fails, Uncertain: c.Uncertain, OldResource: c.Fate,
		RenamedFrom: c.RenamedFrom, RenamedTo: c.RenamedTo, GeneratedFrom: entry.Source, Location: x.location(location), Causes: x.causes(c.Cause, false),
	}
	for _, d := range c.Differences {
		isMasked := x.value(d.Before).Contains(Masked) || x.value(d.After).Contains(Masked)
		change.Properties = append(change.Properties, PropertyChange{
			Path: d.Path, Before: x.value(d.Before), After: x.value(d.After), Effect: d.Effect, Reason: d.Reason, Uncertain: d.Uncertain,
			Location: x.location(update.Location{Evaluator: location.Evaluator, Span: d.Span}), Causes: x.causes(d.Cause, isMasked),
		})
	}
	for _, f := range c.Findings {
		change.Diagnostics = append(change.Diagnostics, x.diagnostics[f.Message]...)
	}
	if c.Nested != nil {
		change.StackChanges = new(x.stack(c.Nested))
	}
	return change
}

// causes lists a chain. Of a long one it leaves out the middle, or a chain of n resources would take n² links to explain.
// It shows no values on the way to one that is masked.
func (x changeExporter) causes(cause *update.Cause, isMasked bool) []Cause {
	const mostLinks = 12
	var causes []Cause
	for ; cause != nil; cause = cause.Next {
		if len(causes) == mostLinks && cause != cause.Root {
			causes, cause = append(causes, Cause{Message: "More resources change"}), cause.Root
		}
		link := Cause{Message: cause.Message, File: cause.Evaluator.File, StackPath: cause.Evaluator.StackPath, Location: x.location(cause.Location)}
		if !isMasked && x.showsValues(cause) {
			link.Before, link.After = x.value(cause.Before), x.value(cause.After)
		}
		causes = append(causes, link)
	}
	return causes
}

// showsValues is true only the first time for a cause with large values, since thousands of changes may lead to it.
func (x changeExporter) showsValues(cause *update.Cause) bool {
	values := [2]*value.Value{cause.Before, cause.After}
	if x.shownLarge[values] {
		return false
	}
	if isLarge(cause.Before) || isLarge(cause.After) {
		x.shownLarge[values] = true
	}
	return true
}

// isLarge tells whether a value, which may be nil, takes more than about a thousand bytes to write.
func isLarge(v *value.Value) bool {
	const mostBytes, punctuation = 1000, 4
	size := 0
	return v != nil && v.Some(func(part *value.Value) bool {
		size += len(part.Text) + punctuation
		return size > mostBytes
	})
}

func (x changeExporter) location(location update.Location) Location {
	if !location.HasText() {
		return Location{}
	}
	return diagnoser{Locator: locate.In(location.Evaluator.Written.Doc), ranges: x.ranges}.location(location.Span)
}
