package diagnose

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

func spaces(count int) string {
	if count == 1 {
		return "1 space"
	}
	return strconv.Itoa(count) + " spaces"
}

// indentFix moves the lines of a range to the right, or to the left if shift is negative.
func indentFix(c *syntax.Chunk, line, end, shift int) *syntax.Fix {
	fix := &syntax.Fix{Label: "Indent by " + spaces(scan.IndentAt(c.Text, line)+shift)}
	for ; line < end; line = scan.NextLine(c.Text, line) {
		if first := scan.SkipIndent(c.Text, line); !scan.EndsWord(c.Text, first) && (first > line || c.Text[first] != '#') {
			fix.Edits = append(fix.Edits, syntax.Edit{Span: c.Span(line, first), Text: strings.Repeat(" ", max(0, first-line+shift))})
		}
	}
	return fix
}

// Misaligned reports a key whose indentation differs from that of the keys beside it. Its value ends at the offset end.
func Misaligned(c *syntax.Chunk, line, end, wanted int) *syntax.Error {
	own := scan.IndentAt(c.Text, line)
	key := c.Span(line+own, max(line+own+1, scan.KeyEnd(c.Text, line+own)))
	return malformed(key, "This line is indented by "+spaces(own)+", but the keys beside it by "+strconv.Itoa(wanted)+". Line them up.",
		indentFix(c, line, end, wanted-own))
}

// FoldedItem reports a line that starts with a dash, but is indented further than the dashes of its list, which are at a column.
func FoldedItem(c *syntax.Chunk, line, column int) syntax.Error {
	own := scan.IndentAt(c.Text, line)
	return syntax.Error{
		Kind: syntax.FoldedItem, Span: c.Span(line+own, line+own+1), Fix: indentFix(c, line, scan.NextLine(c.Text, line), column-own),
		Message: "This item is indented further than the one above, so YAML reads it as more of that item's text. Line up their dashes.",
	}
}

// misalignedFirst blames the first key or item of a map or list, if the second is indented as the rest of the text is.
func (d *yamlDiagnoser) misalignedFirst(t scan.Token, closed []level) *syntax.Error {
	levels := d.levels
	if len(closed) > 0 {
		levels = append(slices.Clip(levels), closed[len(closed)-1])
	}
	if len(levels) < 2 {
		return nil
	}
	odd, parent, step := levels[len(levels)-1], levels[len(levels)-2], scan.IndentStep
	if len(levels) > 2 {
		step = parent.column - levels[len(levels)-3].column
	}
	first := d.token(odd.first)
	if odd.count != 1 || !first.Leads || odd.isList != (t.Kind == scan.DashToken) || t.Column() != parent.column+step {
		return nil
	}
	end := scan.NextLine(d.Text, first.Line)
	if shift := t.Column() - odd.column; shift > 0 || odd.isList && scan.IndentAt(d.Text, end) == odd.column+scan.IndentStep {
		end = t.Line
	}
	return malformed(d.keySpan(first), "This line is indented by "+spaces(odd.column)+", but the next one beside it by "+strconv.Itoa(t.Column())+". Line them up.",
		indentFix(d.Chunk, first.Line, end, t.Column()-odd.column))
}

func (d *yamlDiagnoser) badIndent(t scan.Token, closed []level) *syntax.Error {
	if syntaxErr := d.misalignedFirst(t, closed); syntaxErr != nil {
		return syntaxErr
	}
	message := "This line is indented by " + spaces(t.Column()) + ", which lines up with nothing above it."
	if len(closed) == 0 {
		message = "This line is indented further than the one above, which already has its value. Line the two up."
	}
	return malformed(d.keySpan(t), message, d.alignFix(t, closed))
}

// alignFix lines a key or an item up with the nearest of its own kind, if one is nearest.
func (d *yamlDiagnoser) alignFix(t scan.Token, closed []level) *syntax.Fix {
	best, isTie := -1, false
	distance := func(column int) int { return max(column-t.Column(), t.Column()-column) }
	for _, l := range append(closed, d.top()) {
		switch {
		case l.column < 0 || l.column == t.Column() || t.Kind == scan.DashToken && !l.isList && !l.hasList || t.Kind != scan.DashToken && l.isList:
		case best < 0 || distance(l.column) < distance(best):
			best, isTie = l.column, false
		case distance(l.column) == distance(best):
			isTie = true
		}
	}
	if best < 0 || isTie {
		return nil
	}
	// Lines that belong below this one move with it only if they would otherwise end up beside it.
	end := scan.NextLine(d.Text, t.Line)
	if next, _ := scan.SkipEmptyLines(d.Text, end); next < len(d.Text) && scan.IndentAt(d.Text, next) > t.Column() && scan.IndentAt(d.Text, next) <= best && d.Text[d.contentEnd(t.From)-1] == ':' {
		end = scan.PieceEnd(d.Text, t.Line, t.Column())
	}
	return indentFix(d.Chunk, t.Line, end, best-t.Column())
}
