package eval

import (
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/value"
)

// refuse reports text that is wrong whatever the values are.
func (w *walker) refuse(f finding.Finding) *value.Value {
	if w.Template.HasMacro {
		return macroValue()
	}
	w.out.Findings = append(w.out.Findings, f)
	return value.Failure
}

const unfitMock = "it depends on an invented value that does not fit here"

// RestsOnUnfitMock tells whether a value is unknown because a function would have failed on an invented one.
func RestsOnUnfitMock(v *value.Value) bool {
	return v.State == value.Unknown && v.Unknown.Reason == unfitMock
}

// fail reports that the values at hand do not work, unless they are invented.
func (w *walker) fail(f finding.Finding) *value.Value {
	if w.invented || w.triesDefaultRegion() {
		return value.NewUnknown(value.Any, "mock", unfitMock)
	}
	return w.failOnType(f)
}

// triesDefaultRegion tells whether a check is trying the region that it assumes when none is chosen.
func (w *walker) triesDefaultRegion() bool {
	return w.defaultRegion != nil && scenario.Conflict(w.when, scenario.Not(w.defaultRegion))
}

// failOnType is fail for a value of the wrong type. It reports an invented value too, since its type is real.
func (w *walker) failOnType(f finding.Finding) *value.Value {
	return w.record(f.Under(w.context, w.when))
}

// record adds a finding that has its scenarios, unless one deployment cannot be sure of it.
func (w *walker) record(f finding.Finding) *value.Value {
	switch {
	case w.Template.HasMacro:
		return macroValue()
	case w.untaken, w.Mode != Check && (f.Context != nil || f.When != nil):
		return value.NewUnknown(value.Any, "uncertain", "it fails in some deployments, and this one is not fully known")
	}
	w.out.Findings = append(w.out.Findings, f)
	return value.Failure
}
