package view

import (
	"context"
	"slices"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/check"
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/update"
	"github.com/cfnplay/cfnplay/internal/workspace"
)

// PreviewOptions keeps a Preview small, however much changes.
type PreviewOptions struct {
	// MaxRows is how many resources to give. The lists that follow them get a third as many rows.
	MaxRows int `json:"maxRows,omitempty"`
	// Open says, by a row's Key, whether its details are wanted. Of the other rows, the first few have theirs.
	Open map[string]bool `json:"open,omitempty"`
}

// Preview is what an update would do, made ready to draw.
type Preview struct {
	// Unreadable is set, and nothing else, while a syntax error hides part of the new version.
	Unreadable bool `json:"unreadable,omitempty"`
	// Verdict says the gravest thing that happens, and Tally how many resources each action has.
	Verdict Label  `json:"verdict,omitzero"`
	Tally   string `json:"tally,omitempty"`
	// Caveat says why the deployed version may be incomplete.
	Caveat string `json:"caveat,omitempty"`
	// Errors and Notes are the first diagnostics that belong to no row.
	Errors      []core.Diagnostic       `json:"errors,omitempty"`
	Notes       []core.Diagnostic       `json:"notes,omitempty"`
	Resources   []ChangeRow             `json:"resources,omitempty"`
	Outputs     []ChangeRow             `json:"outputs,omitempty"`
	Permissions []core.PermissionChange `json:"permissions,omitempty"`
	// The counts are those of the whole lists.
	ResourceCount   int          `json:"resourceCount,omitempty"`
	OutputCount     int          `json:"outputCount,omitempty"`
	PermissionCount int          `json:"permissionCount,omitempty"`
	Marks           []ChangeMark `json:"marks,omitempty"`
}

// diff is an update in two forms: all that it does, and the first few changes ready to show.
type diff struct {
	update.Preview
	first core.DiffResult
}

// diff compares the document with its deployed version. It gives nil under a syntax error, since whatever that hides would
// seem to be removed.
func (v View) diff(ctx context.Context, shown int) (*diff, error) {
	root, err := v.document().Evaluate(ctx, v.inputs())
	if err != nil {
		return nil, err
	}
	family, err := root.Family()
	if err != nil || slices.ContainsFunc(family, func(evaluator *eval.Evaluator) bool { return hasSyntaxError(evaluator.Written) }) {
		return nil, err
	}
	options := v.Update
	options.Stack, options.ShowSensitive, options.ForEditor, options.Limit = v.Stack, v.ShowSensitive, true, max(shown, 1)
	first, err := v.Document.Diff(ctx, options)
	if err != nil {
		return nil, err
	}
	return &diff{v.document().LastPreview(), first}, nil
}

func hasSyntaxError(t *template.Template) bool { return len(check.Notation(t.Doc)) > 0 }

// Preview gives what deploying the document would do to its deployed version, in every stack.
func (v View) Preview(ctx context.Context, options PreviewOptions) (Preview, error) {
	d, err := v.diff(ctx, options.MaxRows)
	if d == nil {
		return Preview{Unreadable: true}, err
	}
	resources, outputs := d.Flatten()
	maker := rowMaker{options.Open, &d.first, detailBudget}
	fewer := options.MaxRows / 3
	preview := Preview{
		Verdict: verdictOf(d.first.Blocked, resources, outputs), Tally: tallyOf(resources),
		Resources: maker.rows(template.Resources, resources, options.MaxRows), ResourceCount: len(resources),
		Outputs: maker.rows(template.Outputs, outputs, fewer), OutputCount: len(outputs),
		Permissions: d.first.Permissions[:min(len(d.first.Permissions), fewer)], PermissionCount: len(d.Permissions),
		Marks: marksOf(resources),
	}
	isWarning := func(diagnostic core.Diagnostic) bool { return diagnostic.Severity != core.Info }
	if preview.Verdict.Tone == Good && (slices.ContainsFunc(d.first.Diagnostics, isWarning) || anyWarns(resources) || anyWarns(outputs)) {
		preview.Verdict.Tone = core.Warning
	}
	preview.Errors, preview.Notes = outsideRows(&d.first)
	if hasSyntaxError((*workspace.Document)(v.Update.Before).Template()) {
		preview.Caveat = "The deployed template has a syntax error, so part of it was not compared."
	}
	return preview, nil
}

// anyWarns tells whether a warning or an error is about any of some changes, shown or not.
func anyWarns(changes []*update.Change) bool {
	return slices.ContainsFunc(changes, func(c *update.Change) bool {
		return slices.ContainsFunc(c.Findings, func(f *finding.Finding) bool { return f.Severity != finding.Info })
	})
}

// outsideRows gives the first few of the diagnostics that are about none of the changes.
func outsideRows(result *core.DiffResult) (errors, notes []core.Diagnostic) {
	isInRow := make([]bool, len(result.Diagnostics))
	markInRows(isInRow, &result.StackChanges)
	for i, d := range result.Diagnostics {
		switch {
		case isInRow[i]:
		case d.Severity == core.Error:
			errors = append(errors, d)
		default:
			notes = append(notes, d)
		}
	}
	return errors[:min(len(errors), maxNotes)], notes[:min(len(notes), maxNotes)]
}

func markInRows(isInRow []bool, stack *core.StackChanges) {
	for _, section := range []core.Section[core.Change]{stack.Changes, stack.Outputs} {
		for _, entry := range section {
			for _, i := range entry.Body.Diagnostics {
				isInRow[i] = true
			}
			if nested := entry.Body.StackChanges; nested != nil {
				markInRows(isInRow, nested)
			}
		}
	}
}
