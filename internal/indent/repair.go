// Package indent finds the line whose indentation is wrong. One such line often gives errors elsewhere, or several that
// say nothing of indentation. An outline of the text suggests a few lines to move, the checker judges each move, and the
// findings that the best one cures give way to a single finding on that line.
package indent

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
	"github.com/cfnplay/cfnplay/internal/template"
)

// maxTextBytes is the size past which trials would take too long in a browser. A larger text keeps its findings as they are.
const maxTextBytes = 400_000

// repair is a line that should have another indentation.
type repair struct {
	// start is the offset of the line, which has indentation from and should have to.
	start, from, to int
	// parent is the key that it should be inside, or "".
	parent string
	// isFolded is set if the line is a list's item that reads as more of the item above.
	isFolded bool
	// rule and severity are those of the gravest finding that it cures.
	rule     string
	severity finding.Severity
	cures    map[mark]finding.Finding
}

// MayHelp tells whether any of a document's findings could come from indentation. It costs next to nothing.
func MayHelp(doc *syntax.Document, findings []finding.Finding) bool {
	return doc.Format == syntax.YAML && len(doc.Text) <= maxTextBytes && slices.ContainsFunc(findings, isSign)
}

// isSign tells whether a finding is an error that layout can cause, or one of the warnings about how a value is laid out.
func isSign(f finding.Finding) bool {
	return isError(f) && !f.IsAboutMeaning || f.Severity == finding.Warning && slices.Contains(layoutWarnings, f.Rule)
}

// layoutWarnings are the rules that warn of a repeated key, an unknown property, an empty value, a folded list item,
// and a function with keys beside it.
var layoutWarnings = []string{"E0000", "E3002", "P0005", "P0008", "P1002"}

// Search looks for repairs in one document. It keeps them, to explain the findings of any kind of check.
type Search struct {
	Doc     *syntax.Document
	isDone  bool
	repairs []repair
}

// Explain replaces the findings that come from wrong indentation by one for each wrong line.
// It calls the checker only if the outline suggests a line to move.
func (s *Search) Explain(findings []finding.Finding, check Checker) []finding.Finding {
	if _, shifts := likelyShifts(s.Doc, findings); len(shifts) == 0 {
		return findings
	}
	if !s.isDone {
		s.repairs, s.isDone = s.findRepairs(check), true
	}
	lines := s.Doc.Lines()
	for _, r := range s.repairs {
		findings = r.replace(s.Doc, lines, findings)
	}
	return findings
}

func (s *Search) findRepairs(check Checker) []repair {
	doc, findings, err := check(s.Doc.Text)
	if err != nil {
		return nil
	}
	o, shifts := likelyShifts(doc, findings)
	t := trials{outline: o, text: doc.Text, check: check, written: verdictOf(doc, findings)}
	var repairs []repair
	for len(shifts) > 0 && t.used < maxTrials {
		var rivals []shift
		rivals, shifts = splitRivals(shifts)
		if best, found := t.best(rivals); found {
			r := t.repairOf(best)
			if len(r.cures) > 0 && !slices.ContainsFunc(repairs, r.overlaps) {
				repairs = append(repairs, r)
			}
		}
	}
	return repairs
}

// splitRivals parts the shifts that affect the same lines as the first from the rest.
func splitRivals(shifts []shift) (rivals, rest []shift) {
	first := shifts[0]
	for _, s := range shifts {
		if s.index <= first.last && first.index <= s.last {
			rivals = append(rivals, s)
		} else {
			rest = append(rest, s)
		}
	}
	return rivals, rest
}

func (t *trials) repairOf(c trial) repair {
	l := &t.lines[c.index]
	r := repair{start: l.start, from: l.indent, to: c.indent, parent: t.parentKey(c.index, c.indent), cures: t.written.without(c.verdict)}
	r.isFolded = t.fits[c.index].role == foldedItem
	if len(r.cures) > 0 {
		distance := func(m mark) int { return max(m.line-l.number, l.number-m.line) }
		gravest := slices.MinFunc(slices.Collect(maps.Keys(r.cures)), func(a, b mark) int {
			return cmp.Or(cmp.Compare(r.cures[a].Severity, r.cures[b].Severity), distance(a)-distance(b), strings.Compare(a.rule, b.rule))
		})
		r.rule, r.severity = gravest.rule, r.cures[gravest].Severity
	}
	return r
}

// overlaps tells whether two repairs cure one finding.
func (r repair) overlaps(other repair) bool {
	for m := range r.cures {
		if _, cured := other.cures[m]; cured {
			return true
		}
	}
	return false
}

// replace puts the repair's finding in place of those that it cures, if there are any.
func (r repair) replace(doc *syntax.Document, lines *syntax.Lines, findings []finding.Finding) []finding.Finding {
	explained := r.finding(doc)
	var kept []finding.Finding
	for _, f := range findings {
		if _, cured := r.cures[markOf(doc, lines, f)]; cured || r.isAboutFoldedText(doc, f) {
			explained.Severity = min(explained.Severity, f.Severity)
		} else {
			kept = append(kept, f)
		}
	}
	if len(kept) == len(findings) {
		return findings
	}
	return append(kept, explained)
}

// isAboutFoldedText tells whether a finding marks the item that the line has folded into. The trials miss one that only
// a deployment's values give.
func (r repair) isAboutFoldedText(doc *syntax.Document, f finding.Finding) bool {
	start := doc.Start(f.Span)
	line := scan.LineStart(doc.Text, start)
	isInItem := scan.IndentAt(doc.Text, line) == r.to && start > line+r.to
	return r.isFolded && isInItem && start < r.start && doc.End(f.Span) > r.start
}

// finding keeps the rule of what it replaces, so that ignoring that rule still silences it.
func (r repair) finding(doc *syntax.Document) finding.Finding {
	first := r.start + r.from
	message := "This line's indentation is wrong: it has " + suggest.Count(r.from, "space") + ", and needs " + strconv.Itoa(r.to)
	if template.IsAlphanumeric(r.parent, ":") {
		message += " to be inside " + r.parent
	}
	label := "Indent by " + suggest.Count(r.to, "space")
	if r.to == 0 {
		label = "Remove the indentation"
	}
	return finding.Finding{
		Rule: r.rule, Severity: r.severity, Message: message + ".", Span: doc.Span(first, scan.KeyEnd(doc.Text, first)),
		Fix: syntax.Replace(label, doc.Span(r.start, first), strings.Repeat(" ", r.to)),
	}
}
