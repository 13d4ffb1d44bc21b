package indent

import (
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

// The margins are how many bytes before and after the findings are outlined, at least. A misspelt word is seldom a sign of
// anything further off, and there is one at most keystrokes.
const wideMargin, narrowMargin = 2000, 200

// linesAround describes the entries that findings lie in and those nearby, under the name of their section.
// So the work does not grow with the template.
func linesAround(doc *syntax.Document, findings []finding.Finding) []line {
	first, last, margin := len(doc.Text), 0, narrowMargin
	for _, f := range findings {
		if !isMisspelling(doc, f) {
			margin = wideMargin
		}
		first, last = min(first, doc.Start(f.Span)), max(last, doc.Start(f.Span))
	}
	heading, from, to := 0, 0, len(doc.Text)
	for _, section := range doc.Root.Pairs {
		if section.Value.Style != syntax.Plain {
			continue
		}
		sectionStart, sectionEnd := doc.Start(section.Value.Span), doc.End(section.Value.Span)
		for _, entry := range section.Value.Pairs {
			start := doc.Start(entry.Key.Span)
			switch {
			case start < sectionStart || start > sectionEnd:
			case from < start && start < first-margin:
				heading, from = doc.Start(section.Key.Span), start
			case last+margin < start && start < to:
				to = start
			}
		}
	}
	if from == 0 {
		return appendLines(nil, doc, 0, to)
	}
	lines := appendLines(nil, doc, scan.LineStart(doc.Text, heading), heading+1)
	return appendLines(lines, doc, scan.LineStart(doc.Text, from), to)
}
