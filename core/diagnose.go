package core

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/check"
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/locate"
	"github.com/cfnplay/cfnplay/internal/secrets"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
)

// detail says what diagnostics carry besides their lines and columns.
type detail struct {
	// forEditor adds ranges, and keeps the fixes that repeat a secret: an editor applies them to a text that its user already sees.
	forEditor bool
	excerpts  bool
	// limit is how many diagnostics of one template to give, the gravest first. Zero gives all.
	limit int
}

// diagnose gives the reports' findings in the order of their text. A template that is nested twice is reported once.
func diagnose(reports []check.Report, how detail) []Diagnostic {
	diagnostics := []Diagnostic{}
	for _, report := range mergeByFile(reports) {
		if len(report.Findings) == 0 {
			continue
		}
		doc := report.Evaluator.Written.OwnDoc()
		in := diagnoser{locate.In(doc), report.Evaluator.File, how.forEditor}
		hidden := secrets.HiddenIn(report.Evaluator.Written)
		var masked string
		if how.excerpts {
			masked = hidden.MaskedText()
		}
		own, included := splitIncluded(report, gravest(report.Findings, how.limit), how)
		diagnostics = slices.Grow(diagnostics, len(own)+len(included))
		for _, f := range ordered(doc, own) {
			d := in.diagnostic(f)
			d.StackPath = report.Evaluator.StackPath
			d.Message = hidden.Message(f.Span, d.Message)
			if hidden.Overlaps(f.Span) {
				d.Path = withoutHiddenKeys(d.Path, hidden, f.Span)
				if !how.forEditor {
					d.Fix = nil
				}
			}
			if how.excerpts {
				d.Excerpt = excerptOf(masked, doc.Start(f.Span), doc.End(f.Span))
			}
			diagnostics = append(diagnostics, d)
		}
		diagnostics = append(diagnostics, included...)
	}
	return diagnostics
}

// withoutHiddenKeys cuts a path where it enters a secret, of which ill-formed text can make keys.
func withoutHiddenKeys(path []any, hidden secrets.Hidden, span syntax.Span) []any {
	const entryDepth = 2
	for i, step := range path {
		if key, isKey := step.(string); isKey && i >= entryDepth && hidden.Repeats(span, key) {
			return path[:i]
		}
	}
	return path
}

func mergeByFile(reports []check.Report) []check.Report {
	if len(reports) == 1 {
		return reports
	}
	var merged []check.Report
	index := map[string]int{}
	for _, report := range reports {
		if i, seen := index[report.Evaluator.File]; seen {
			merged[i].Findings = append(merged[i].Findings, report.Findings...)
			continue
		}
		index[report.Evaluator.File] = len(merged)
		merged = append(merged, check.Report{Evaluator: report.Evaluator, Findings: slices.Clip(report.Findings)})
	}
	return merged
}

// gravest cuts the findings down to a limit, and says that it did.
func gravest(findings []finding.Finding, limit int) []finding.Finding {
	if limit == 0 || len(findings) <= limit {
		return findings
	}
	findings = slices.Clone(findings)
	slices.SortStableFunc(findings, func(a, b finding.Finding) int { return cmp.Compare(a.Severity, b.Severity) })
	rest := eval.BudgetExceeded.At(findings[limit].Span, "There are too many problems to list. Fix these to see the rest.")
	return append(findings[:limit], rest)
}

// ordered sorts findings by their position, and drops repeats.
func ordered(doc *syntax.Document, findings []finding.Finding) []*finding.Finding {
	type located struct {
		start int
		*finding.Finding
	}
	sorted := make([]located, len(findings))
	for i := range findings {
		sorted[i] = located{doc.Start(findings[i].Span), &findings[i]}
	}
	slices.SortStableFunc(sorted, func(a, b located) int {
		if a.start != b.start {
			return a.start - b.start
		}
		return cmp.Or(a.Span.Len()-b.Span.Len(), strings.Compare(a.Rule, b.Rule), cmp.Compare(a.Severity, b.Severity), strings.Compare(a.Message, b.Message))
	})
	unique := make([]*finding.Finding, 0, len(sorted))
	for i, f := range sorted {
		if last := sorted[max(i-1, 0)]; i == 0 || f.start != last.start || f.Span.Len() != last.Span.Len() || f.Rule != last.Rule || f.Message != last.Message {
			unique = append(unique, f.Finding)
		}
	}
	return unique
}

// diagnoser makes the diagnostics of one file.
type diagnoser struct {
	locate.Locator
	file   string
	ranges bool
}

func (in diagnoser) diagnostic(f *finding.Finding) Diagnostic {
	d := Diagnostic{
		File: in.file, Rule: f.Rule, FormerRule: f.FormerRule, Severity: Severity(f.Severity.String()), Message: f.Message, Path: template.PathAt(in.Doc, f.Span),
		Location: in.location(f.Span), Fix: in.fix(f.Fix), Scenario: f.Scenario,
	}
	for _, related := range f.Related {
		d.Related = append(d.Related, Related{in.location(related.Span), related.Message})
	}
	return d
}

func (in diagnoser) location(span syntax.Span) Location {
	location := Location{Start: in.PositionAt(in.Doc.Start(span)), End: in.PositionAt(in.Doc.End(span))}
	if in.ranges {
		location.Range = in.RangeOf(span)
	}
	return location
}

func (in diagnoser) fix(fix *syntax.Fix) *Fix {
	if fix == nil {
		return nil
	}
	located := &Fix{Label: fix.Label}
	for _, edit := range fix.Edits {
		located.Edits = append(located.Edits, Edit{in.location(edit.Span), edit.Text})
	}
	return located
}
