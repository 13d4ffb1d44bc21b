package diagnose

import (
	"strings"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

// This file words the errors in short forms.

func (d *yamlDiagnoser) badTag(t, before scan.Token) *syntax.Error {
	name := scan.WordEnd(d.Text, t.From+1)
	if before.Kind == scan.TagToken && (!t.Leads || !d.lineHasColon()) {
		return d.twoShortForms(before, t)
	}
	switch c := scan.At(d.Text, name); {
	case name == t.To || name == t.From+1 && (c == '!' || c == '<'):
	case t.Flow > 0 && (c == ']' || c == '}'):
		return malformed(d.Span(t.From, name), `Inside brackets a short form needs a value after it. Write '' for an empty one.`, d.insert("Add an empty value", name, " ''"))
	case name > t.From+1 && strings.IndexByte(`"'[{|>`, c) >= 0, strings.HasPrefix(d.Text[name:], "${"):
		return NoSpaceAfterTag(d.Span(t.From, name))
	case strings.ContainsFunc(d.Text[name:t.To], func(r rune) bool { return r > '~' || strings.ContainsRune("\"#%<>\\^`{|}!", r) }):
		return d.needsQuotes(t)
	}
	return nil
}

func (d *yamlDiagnoser) twoShortForms(outer, inner scan.Token) *syntax.Error {
	long := syntax.LongName(d.Text[outer.From+1:outer.To]) + ":"
	fix := syntax.Replace("Write the first in long form", d.firstLine(outer), long)
	switch isAfterKey := !outer.Leads && d.token(d.i-2).Kind == scan.ColonToken; {
	case outer.Flow > 0:
		if isAfterKey || d.Text[d.token(d.brackets[len(d.brackets)-1]).From] == '{' {
			fix = nil
		}
	default:
		// The rest of the value has to end up deeper than the new key.
		column, rest := outer.Column(), scan.NextLine(d.Text, outer.Line)
		if isAfterKey {
			column = d.top().column + scan.IndentStep
			fix.Edits = append(d.breakLine(outer).Edits, fix.Edits...)
		}
		if next, _ := scan.SkipEmptyLines(d.Text, rest); next < len(d.Text) && scan.IndentAt(d.Text, next) > d.top().column && scan.IndentAt(d.Text, next) <= column {
			end := next
			for end < len(d.Text) && (scan.IndentAt(d.Text, end) > d.top().column || scan.EndsWord(d.Text, scan.SkipIndent(d.Text, end))) {
				end = scan.NextLine(d.Text, end)
			}
			fix.Edits = append(fix.Edits, indentFix(d.Chunk, rest, end, column+scan.IndentStep-scan.IndentAt(d.Text, next)).Edits...)
		}
	}
	return malformed(d.Span(outer.From, inner.To), "Two short forms cannot stand on one value. Write one in long form, as in Fn::Base64: !Sub ...", fix)
}

// NoSpaceAfterTag reports a short form whose argument follows its name directly.
func NoSpaceAfterTag(tag syntax.Span) *syntax.Error {
	return malformed(tag, "A space is missing after this short form.", syntax.Replace("Add a space", tag.Slice(tag.Len(), tag.Len()), " "))
}
