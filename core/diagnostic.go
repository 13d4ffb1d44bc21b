package core

import (
	"maps"
	"slices"

	"github.com/cfnplay/cfnplay/internal/locate"
)

// Position is a Line and a Column. Both start at 1, and columns count characters.
type Position = locate.Position

// Range is the half-open range From and To, in UTF-16 units from the start of a text, as the page's editor counts.
type Range = locate.Range

// Location is a stretch of a text. Only results for an editor carry its Range.
type Location struct {
	Start Position `json:"start"`
	End   Position `json:"end"`
	Range Range    `json:"range,omitzero"`
}

// Severity says how sure and how grave a diagnostic is.
type Severity string

// The severities.
const (
	// Error means that AWS would refuse the template.
	Error Severity = "error"
	// Warning means that it fails for some parameter values, leaks a secret, is probably not meant, or rests on data that ages.
	Warning Severity = "warning"
	// Info is a hint, or something that was not checked.
	Info Severity = "info"
)

// Diagnostic is one finding, located in its file.
type Diagnostic struct {
	File string `json:"file"`
	Rule string `json:"rule"`
	// FormerRule is the id that an earlier release gave such a diagnostic, if that was another. It still silences it.
	FormerRule string   `json:"-"`
	Severity   Severity `json:"severity"`
	Message    string   `json:"message"`
	// Path holds map keys as strings and list indexes as numbers.
	Path []any `json:"path"`
	Location
	// StackPath is the logical ids that lead to the nested stack which it is in.
	StackPath []string  `json:"within,omitempty"`
	Fix       *Fix      `json:"fix,omitempty"`
	Related   []Related `json:"related,omitempty"`
	// Scenario holds the parameter values, and "AWS::Region", under which the template fails.
	Scenario map[string]string `json:"scenario,omitempty"`
	Excerpt  Excerpt           `json:"-"`
}

// Equal tells whether two diagnostics agree in every field.
func (d *Diagnostic) Equal(other *Diagnostic) bool {
	return d.Location == other.Location && d.File == other.File && d.Rule == other.Rule && d.FormerRule == other.FormerRule &&
		d.Severity == other.Severity && d.Message == other.Message && d.Excerpt == other.Excerpt &&
		slices.Equal(d.Path, other.Path) && slices.Equal(d.StackPath, other.StackPath) && slices.Equal(d.Related, other.Related) &&
		maps.Equal(d.Scenario, other.Scenario) &&
		(d.Fix == other.Fix || d.Fix != nil && other.Fix != nil && d.Fix.Label == other.Fix.Label && slices.Equal(d.Fix.Edits, other.Fix.Edits))
}

// Excerpt is the line on which a diagnostic starts, with secrets masked. A long line is cut to fit a terminal.
type Excerpt struct {
	// Marked is the part that the diagnostic is about.
	Before, Marked, After string
}

func (e Excerpt) String() string { return e.Before + e.Marked + e.After }

// Fix is a set of edits that do not overlap, under an imperative label.
type Fix struct {
	Label string `json:"label"`
	Edits []Edit `json:"edits"`
}

// Edit replaces a stretch of text.
type Edit struct {
	Location
	Text string `json:"text"`
}

// Related is another location that a diagnostic involves.
type Related struct {
	Location
	Message string `json:"message"`
}
