package walk

import (
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/value"
)

// mostInARow bounds the findings of one rule at one span, as for the items of a long list that a Ref gives.
const mostInARow = 4

// Reporter collects the findings about one document, each with the scenarios in which it holds.
type Reporter struct {
	Document *syntax.Document
	Reported []finding.Finding
}

// Report adds a finding.
func (r *Reporter) Report(f finding.Finding) {
	if !r.isCrowded(f.Rule, f.Span, f.Context, f.When) {
		r.Reported = append(r.Reported, f)
	}
}

// IsCrowded tells whether a finding at a cursor would be dropped, so that its message need not be made.
func (r *Reporter) IsCrowded(rule *finding.Rule, at Cursor) bool {
	return r.isCrowded(rule.ID, at.Span, at.Context, at.When)
}

func (r *Reporter) isCrowded(rule string, span syntax.Span, context, when *scenario.Formula) bool {
	if len(r.Reported) < mostInARow {
		return false
	}
	for i := len(r.Reported) - mostInARow; i < len(r.Reported); i++ {
		// One with another When is kept: only all such together tell whether every deployment fails.
		if other := &r.Reported[i]; other.Span != span || other.Rule != rule || other.When != when || other.Context != context {
			return false
		}
	}
	return true
}

// ReportAt adds a finding about the value at a cursor, unless the value is invented.
func (r *Reporter) ReportAt(at Cursor, v *value.Value, f finding.Finding) {
	if v.Origin != value.Invented {
		r.Report(at.WithSource(f, v, r.Document).Under(at.Context, at.When))
	}
}

// ReportKind is ReportAt for a finding about a value's type. That is a fact even of an invented value,
// unless an invented condition chose it.
func (r *Reporter) ReportKind(at Cursor, v *value.Value, f finding.Finding) {
	if !IsChosenByMock(v) {
		r.Report(at.WithSource(f, v, r.Document).Under(at.Context, at.When))
	}
}

// ReportIf adds a finding at the heading of a list or a map, for the scenarios in which a formula holds.
func (r *Reporter) ReportIf(when *scenario.Formula, at Cursor, owner *value.Value, rule *finding.Rule, message string) {
	if when != scenario.Never {
		at.When = scenario.And(at.When, when)
		r.ReportAt(at, owner, rule.At(at.Heading(), message))
	}
}

// Soften makes warnings of the findings from an index on.
func (r *Reporter) Soften(from int) {
	for i := from; i < len(r.Reported); i++ {
		r.Reported[i].Severity = finding.Warning
	}
}
