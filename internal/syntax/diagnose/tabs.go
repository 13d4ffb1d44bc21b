package diagnose

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

const tabMessage = "YAML is indented with spaces, and this is a tab."

// tabs reports tabs in indentation, and fixes all those of the chunk. Those inside a scalar's text are left alone.
func (d *yamlDiagnoser) tabs(accepts func(string) bool) *syntax.Error {
	var runs []syntax.Span
	next, isMixed := 0, false
	for line := 0; line < len(d.Text); line = scan.NextLine(d.Text, line) {
		for d.tokens[next].To <= line && d.tokens[next].Kind != scan.EndToken {
			next++
		}
		t, end := d.tokens[next], scan.SkipBlanks(d.Text, line)
		for scan.At(d.Text, end) == '-' && scan.EndsWord(d.Text, end+1) && t.From == end && t.Kind == scan.DashToken {
			end = scan.SkipBlanks(d.Text, end+1)
		}
		isText := t.From < line && (t.Kind == scan.QuotedToken || t.Kind == scan.BlockToken) || t.Flow > 0
		if !isText && strings.Contains(d.Text[line:end], "\t") {
			runs = append(runs, d.Span(line, end))
		}
		isMixed = isMixed || d.Text[line] == ' '
	}
	if len(runs) == 0 {
		return nil
	}
	fix := tabFix(runs, scan.IndentStep)
	// Beside spaces, a tab stood for as many as the author's editor showed.
	for _, width := range [...]int{4, 2, 8, 6} {
		if !isMixed {
			break
		}
		if other := tabFix(runs, width); accepts(d.Apply(other.Edits)) {
			fix = other
			break
		}
	}
	first := runs[max(0, slices.IndexFunc(runs, func(run syntax.Span) bool { return !scan.IsEmptyLine(d.Text, d.Start(run)) }))]
	return malformed(first.Slice(strings.IndexByte(first.Source(), '\t'), strings.LastIndexByte(first.Source(), '\t')+1), tabMessage, fix)
}

func tabFix(runs []syntax.Span, width int) *syntax.Fix {
	fix := &syntax.Fix{Label: "Change the tabs to spaces"}
	for _, run := range runs {
		var spaced []byte
		for _, c := range []byte(run.Source()) {
			if c != '\t' {
				spaced = append(spaced, c)
				continue
			}
			for spaced = append(spaced, ' '); len(spaced)%width != 0; {
				spaced = append(spaced, ' ')
			}
		}
		fix.Edits = append(fix.Edits, syntax.Edit{Span: run, Text: string(spaced)})
	}
	return fix
}
