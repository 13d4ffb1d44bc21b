package view

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/update"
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

// addDetails opens a row. One that the user has chosen to open shows more, and is not counted against the budget.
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
