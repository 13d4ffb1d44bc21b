package view

import (
	"slices"

	"github.com/cfnplay/cfnplay/core"
)

// Severities lists the severities, the gravest first.
func Severities() []core.Severity { return []core.Severity{core.Error, core.Warning, core.Info} }

// GravestFirst sorts a copy of some diagnostics by severity, and otherwise keeps their order.
func GravestFirst(diagnostics []core.Diagnostic) []core.Diagnostic {
	order := Severities()
	return slices.SortedStableFunc(slices.Values(diagnostics), func(a, b core.Diagnostic) int {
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
