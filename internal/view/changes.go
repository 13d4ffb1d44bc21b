package view

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/check"
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/update"
	"github.com/cfnplay/cfnplay/internal/workspace"
)

// Limits on a preview, which the page must draw after every keystroke.
const (
	// detailBudget is about how many lines of detail show without being asked for.
	detailBudget = 24
	// A row that opens by itself shows fewProperties, and one that the user opens maxProperties.
	fewProperties, maxProperties = 5, 60
	maxNotes                     = 5
	maxSummary                   = 90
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

// ChangeRow is a resource or an output that an update touches.
type ChangeRow struct {
	// ID is the logical ids that lead to it from the root, joined by "/". Key also tells a resource from an output.
	ID   string `json:"id"`
	Key  string `json:"key"`
	Type string `json:"type,omitempty"`
	Location
	Action Label `json:"action"`
	// Consequences are such as "loses data".
	Consequences []Label `json:"consequences,omitempty"`
	// Summary names what changes, in one line.
	Summary string `json:"summary,omitempty"`
	// The details follow only if it is Open.
	HasDetails bool              `json:"hasDetails,omitempty"`
	Open       bool              `json:"open,omitempty"`
	Notes      []core.Diagnostic `json:"notes,omitempty"`
	Causes     []CauseRow        `json:"causes,omitempty"`
	Properties []PropertyRow     `json:"properties,omitempty"`
	// MoreProperties counts those that are left out, and CanShowMore tells whether asking for the row gives more.
	MoreProperties int  `json:"moreProperties,omitempty"`
	CanShowMore    bool `json:"canShowMore,omitempty"`
}

// Location is some text of the new version. Its range is zero for what only the deployed version has.
type Location struct {
	StackPath []string   `json:"within,omitempty"`
	Range     core.Range `json:"range,omitzero"`
}

// PropertyRow is one value that changes.
type PropertyRow struct {
	Path string `json:"path"`
	Location
	// Effect is zero for a change in place that the values show by themselves.
	Effect Label      `json:"effect,omitzero"`
	Reason string     `json:"reason,omitempty"`
	Values Contrast   `json:"values,omitzero"`
	Causes []CauseRow `json:"causes,omitempty"`
}

// CauseRow is one link in the chain from a change back to the edit.
type CauseRow struct {
	Message string `json:"message"`
	Location
	Values Contrast `json:"values,omitzero"`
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
	isWarning := func(d core.Diagnostic) bool { return d.Severity != core.Info }
	if preview.Verdict.Tone == Good && (slices.ContainsFunc(d.first.Diagnostics, isWarning) || anyWarns(resources) || anyWarns(outputs)) {
		preview.Verdict.Tone = core.Warning
	}
	preview.Errors, preview.Notes = unclaimed(&d.first)
	if hasSyntaxError((*workspace.Document)(v.Update.Before).Template()) {
		preview.Caveat = "The deployed template has a syntax error, so part of it was not compared."
	}
	return preview, nil
}

func anyWarns(changes []*update.Change) bool {
	return slices.ContainsFunc(changes, func(c *update.Change) bool {
		return slices.ContainsFunc(c.Findings, func(f *finding.Finding) bool { return f.Severity != finding.Info })
	})
}

// unclaimed gives the first few of the diagnostics that are about none of the changes.
func unclaimed(result *core.DiffResult) (errors, notes []core.Diagnostic) {
	claimed := make([]bool, len(result.Diagnostics))
	markClaimed(claimed, &result.StackChanges)
	for i, d := range result.Diagnostics {
		switch {
		case claimed[i]:
		case d.Severity == core.Error:
			errors = append(errors, d)
		default:
			notes = append(notes, d)
		}
	}
	return errors[:min(len(errors), maxNotes)], notes[:min(len(notes), maxNotes)]
}

func markClaimed(claimed []bool, stack *core.StackChanges) {
	for _, section := range []core.Section[core.Change]{stack.Changes, stack.Outputs} {
		for _, entry := range section {
			for _, i := range entry.Body.Diagnostics {
				claimed[i] = true
			}
			if nested := entry.Body.StackChanges; nested != nil {
				markClaimed(claimed, nested)
			}
		}
	}
}

func tallyOf(resources []*update.Change) string {
	var parts []string
	for _, kind := range []struct {
		action core.Action
		words  string
	}{{core.Replace, "replaced"}, {core.Remove, "removed"}, {core.MayReplace, "perhaps replaced"}, {core.Modify, "modified"}, {core.Add, "added"}} {
		count := 0
		for _, c := range resources {
			if c.Action == kind.action {
				count++
			}
		}
		switch {
		case count > 0 && parts == nil:
			parts = append(parts, suggest.Count(count, "resource")+" "+kind.words)
		case count > 0:
			parts = append(parts, strconv.Itoa(count)+" "+kind.words)
		}
	}
	return strings.Join(parts, ", ")
}

// rowMaker opens rows for as long as its budget of lines lasts.
type rowMaker struct {
	open   map[string]bool
	result *core.DiffResult
	budget int
}

func (m *rowMaker) rows(section template.Section, changes []*update.Change, limit int) []ChangeRow {
	rows := make([]ChangeRow, min(len(changes), limit))
	for i, c := range changes[:len(rows)] {
		id, details := strings.Join(append(slices.Clip(c.StackPath()), c.Name()), "/"), m.detailsOf(section, c)
		rows[i] = ChangeRow{
			ID: id, Key: section.Noun() + " " + id, Type: details.Type, Location: Location{c.StackPath(), details.Location.Range},
			Action: actionOf(c), Consequences: consequencesOf(c), Summary: summaryOf(c),
			HasDetails: len(details.Properties)+len(details.Causes)+len(details.Diagnostics) > 0,
		}
		if wanted, isChosen := m.open[rows[i].Key]; rows[i].HasDetails && (wanted || !isChosen && m.budget > 0) {
			m.addDetails(&rows[i], &details, isChosen)
		}
	}
	return rows
}

// detailsOf finds a change in the result, where it has its values and its diagnostics.
func (m *rowMaker) detailsOf(section template.Section, c *update.Change) core.Change {
	stack := &m.result.StackChanges
	for _, id := range c.StackPath() {
		parent, _ := stack.Changes.Get(id)
		stack = parent.StackChanges
	}
	changes := stack.Changes
	if section == template.Outputs {
		changes = stack.Outputs
	}
	details, _ := changes.Get(c.Name())
	return details
}

func (m *rowMaker) addDetails(row *ChangeRow, c *core.Change, isChosen bool) {
	row.Open, row.Causes = true, causeRows(c.Causes, Contrast{})
	for _, i := range c.Diagnostics[:min(len(c.Diagnostics), maxNotes)] {
		row.Notes = append(row.Notes, m.result.Diagnostics[i])
	}
	limit := fewProperties
	if isChosen {
		limit = maxProperties
	}
	// Those that replace come first.
	properties := slices.Clone(c.Properties)
	order := []core.Action{core.Replace, core.MayReplace, core.Modify}
	slices.SortStableFunc(properties, func(a, b core.PropertyChange) int {
		return slices.Index(order, a.Effect) - slices.Index(order, b.Effect)
	})
	lines := 2*len(row.Notes) + len(row.Causes)
	for _, p := range properties[:min(len(properties), limit)] {
		values := contrast(p.Before, p.After)
		row.Properties = append(row.Properties, PropertyRow{
			Path: p.Path, Location: Location{row.StackPath, cmp.Or(p.Location.Range, row.Range)},
			Effect: effectOf(p), Reason: p.Reason, Values: values, Causes: causeRows(p.Causes, values),
		})
		lines += 3 + len(p.Causes)
	}
	row.MoreProperties = len(properties) - len(row.Properties)
	row.CanShowMore = row.MoreProperties > 0 && !isChosen
	if !isChosen {
		m.budget -= lines
	}
}

// causeRows gives a cause its values only where they are not those just shown.
func causeRows(causes []core.Cause, shown Contrast) []CauseRow {
	rows := make([]CauseRow, len(causes))
	for i, cause := range causes {
		rows[i] = CauseRow{Message: cause.Message, Location: Location{cause.StackPath, cause.Location.Range}}
		if values := contrast(cause.Before, cause.After); !reflect.DeepEqual(values, shown) {
			rows[i].Values, shown = values, values
		}
	}
	return rows
}
