package state

import (
	"maps"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/eval"
)

// CountProblems counts the problems of a severity.
func (s *Store) CountProblems(severity core.Severity) (n int) {
	for i := range s.Inspection.Problems {
		if s.Inspection.Problems[i].Severity == severity {
			n++
		}
	}
	return n
}

// ApplyFix applies a diagnostic's fix, unless the text has changed since it was found.
func (s *Store) ApplyFix(d *core.Diagnostic) {
	offersIt := func(diagnostics []core.Diagnostic) bool {
		return slices.ContainsFunc(diagnostics, func(current core.Diagnostic) bool {
			return current.Fix != nil && slices.Equal(current.StackPath, d.StackPath) && slices.Equal(current.Fix.Edits, d.Fix.Edits)
		})
	}
	if s.inspector.current && offersIt(s.Inspection.Problems) || offersIt(s.Changes.currentNotes()) {
		s.JumpToDiagnostic(d, core.Range{From: d.Range.From, To: d.Range.From})
		s.Editor.Apply(d.Fix.Edits)
	}
}

// LoadScenario gives the parameters and the region the values of a diagnostic's scenario.
func (s *Store) LoadScenario(scenario map[string]string) {
	next := s.Stack
	for name, value := range scenario {
		if name == eval.RegionVariable {
			next.Region = value
		} else {
			next = next.With(stack.Slot{"parameters", name}, value)
		}
	}
	s.InputsPane = PaneParameters
	s.setStack(next)
	s.ShowPane(PaneValues)
}

// DescribeScenario gives a scenario as "Env = prod, Size = 2".
func DescribeScenario(scenario map[string]string) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(scenario)) {
		value := scenario[name]
		if value == "" {
			value = `""`
		}
		parts = append(parts, name+" = "+value)
	}
	return strings.Join(parts, ", ")
}
