package view

import (
	"slices"

	"github.com/cfnplay/cfnplay/core"
)

// Severities lists the severities, the gravest first.
func Severities() []core.Severity { return []core.Severity{core.Error, core.Warning, core.Info} }

// SortBySeverity puts the gravest diagnostics first, and otherwise keeps their order.
func SortBySeverity(diagnostics []core.Diagnostic) {
	order := Severities()
	slices.SortStableFunc(diagnostics, func(a, b core.Diagnostic) int {
		return slices.Index(order, a.Severity) - slices.Index(order, b.Severity)
	})
}

// SeverityNoun is what people are told that a diagnostic is: an error, a warning or a note.
func SeverityNoun(severity core.Severity) string {
	if severity == core.Info {
		return "note"
	}
	return string(severity)
}
