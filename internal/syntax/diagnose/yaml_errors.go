package diagnose

import (
	"strings"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

// This file words the errors in the punctuation of YAML, and makes their fixes.

func (d *yamlDiagnoser) insert(label string, offset int, text string) *syntax.Fix {
	return syntax.Replace(label, d.Span(offset, offset), text)
}

// contentEnd is where a line's text ends, before any comment.
func (d *yamlDiagnoser) contentEnd(from int) int {
	end := scan.LineEnd(d.Text, from)
	if comment := strings.Index(d.Text[from:end], " #"); comment >= 0 {
		end = from + comment
	}
	return scan.TrimEnd(d.Text, from, end)
}

func (d *yamlDiagnoser) keySpan(t scan.Token) syntax.Span {
	if t.Kind == scan.DashToken {
		return d.Span(t.From, t.From+1)
	}
	return d.Span(t.From, min(scan.KeyEnd(d.Text, t.From), d.contentEnd(t.From)))
}

// itemEnd is where text that is meant as one item ends inside brackets.
func (d *yamlDiagnoser) itemEnd(from int) int {
	depth, end := 0, d.contentEnd(from)
	for i := from; i < end; i++ {
		switch c := d.Text[i]; {
		case c == '[' || c == '{':
			depth++
		case depth == 0 && (c == ',' || c == ']' || c == '}'):
			return scan.TrimEnd(d.Text, from, i)
		case c == ']' || c == '}':
			depth--
		}
	}
	return end
}

// openerOf finds the token that a closing bracket, which is before the token in hand, pairs with.
func (d *yamlDiagnoser) openerOf(closer scan.Token) scan.Token {
	for i := d.i - 1; i >= 0; i-- {
		if t := d.tokens[i]; t.Kind == scan.OpenToken && t.Flow == closer.Flow-1 {
			return t
		}
	}
	return closer
}

func (d *yamlDiagnoser) textAfterValue(t, value scan.Token) *syntax.Error {
	switch {
	case t.Kind == scan.CommaToken || t.Kind == scan.CloseToken:
		return d.strayPunctuation(t)
	case value.Kind == scan.CloseToken:
		if braces := d.doubleBraces(value); braces != nil {
			return braces
		}
		if opener := d.openerOf(value); opener.Line == t.Line && t.Kind == scan.PlainToken {
			return d.needsQuotes(opener)
		}
		return malformed(d.firstLine(t), "Nothing can follow the closing bracket on its line.", nil)
	case value.Kind != scan.QuotedToken:
		return d.needsQuotes(value)
	}
	quote, end := d.Text[value.From], d.contentEnd(t.From)
	inside := `write \" or use single quotes around the text.`
	if quote == '\'' {
		inside = "write it twice or use double quotes around the text."
	}
	var fix *syntax.Fix
	if t.Flow == 0 && d.Text[end-1] == quote && end-1 > value.To && !strings.Contains(d.Text[value.From:end], `\`) {
		fix = syntax.Replace("Escape the inner quotes", d.Span(value.From, end), syntax.QuoteAlways(d.Text[value.From+1:end-1]))
	}
	return malformed(d.Span(value.To-1, value.To), "This quote ends the text, but more follows it. For a quote inside the text, "+inside, fix)
}

func (d *yamlDiagnoser) strayPunctuation(t scan.Token) *syntax.Error {
	span := d.firstLine(t)
	switch before := d.token(d.i - 1); {
	case !t.Leads && !before.EndsValue():
		return d.needsQuotes(t)
	case t.Kind == scan.CommaToken:
		return malformed(span, "Outside brackets, YAML has no commas between values.", syntax.Replace("Remove the comma", span, ""))
	}
	return strayBracket(span)
}

func (d *yamlDiagnoser) missingComma(after int, next syntax.Span) *syntax.Error {
	return malformed(next, "A comma is missing before this.", d.insert("Add a comma", after, ","))
}

func (d *yamlDiagnoser) missingColon(t scan.Token) *syntax.Error {
	head := d.Span(t.From, d.contentEnd(t.From))
	text := head.Source()
	word := scan.WordEnd(text, 0)
	switch {
	case word > 0 && scan.At(text, word) == ':' && scan.At(text, word+1) != ':' && word+1 < len(text):
		return malformed(head.Slice(word, word+1), "A space is missing after this colon.", d.insert("Add a space", t.From+word+1, " "))
	case scan.At(text, 0) == '-' && len(text) > 1:
		return malformed(head.Slice(0, 1), "A space is missing after this dash.", d.insert("Add a space", t.From+1, " "))
	case strings.HasPrefix(text, "//"):
		return malformed(head.Slice(0, 2), `A comment in YAML starts with "#".`, syntax.Replace(`Change to "#"`, head.Slice(0, 2), "#"))
	case t.Kind != scan.PlainToken && t.Kind != scan.QuotedToken:
		return malformed(head, `A "key: value" line is expected here. If this is the value of the key above, indent it further.`, nil)
	}
	key := head.Slice(0, scan.NextSpace(text, 0))
	if t.Kind == scan.QuotedToken {
		key = d.firstLine(t)
	}
	fix := d.insert("Add a colon", d.End(key), ":")
	if sign := scan.SkipBlanks(d.Text, d.End(key)); scan.At(d.Text, sign) == '=' {
		fix = syntax.Replace(`Change "=" to ":"`, d.Span(d.End(key), scan.SkipBlanks(d.Text, sign+1)), ": ")
	}
	return malformed(key, `A colon is missing after this key: a map's lines are written "key: value".`, fix)
}

// secondColon reports a colon in what is already the value of a key.
func (d *yamlDiagnoser) secondColon(colon, value scan.Token) *syntax.Error {
	start := d.node
	for d.token(start).IsProperty() {
		start++
	}
	text := d.token(start)
	switch {
	case text.Kind == scan.OpenToken && strings.HasPrefix(d.Text[text.From:], "{{"):
		syntaxErr := UnquotedBraces(d.needsQuotes(text).Span)
		return &syntaxErr
	case text.Kind == scan.PlainToken && start == d.node && (strings.HasPrefix(d.Text[text.From:], "Fn::") || d.firstLine(text).Source() == "Ref"):
		return malformed(d.firstLine(text), "A function's long form cannot share the line of its key. Start it on the next line.", d.breakLine(value))
	}
	var fix *syntax.Fix
	if text.Kind == scan.PlainToken && text.Line == colon.Line {
		fix = d.quoteRestOfLine(text.From)
	}
	return malformed(d.firstLine(colon), "This colon would start a second key on the line. If it is part of the text, put the text in quotes.", fix)
}

// breakLine moves a token to a line of its own, below its key.
func (d *yamlDiagnoser) breakLine(t scan.Token) *syntax.Fix {
	return syntax.Replace("Move it to the next line", d.Span(scan.TrimEnd(d.Text, t.Line, t.From), t.From), "\n"+strings.Repeat(" ", d.top().column+scan.IndentStep))
}

// unclosedBracket reports the brackets that are still open where the value they started in ends, if any are.
func (d *yamlDiagnoser) unclosedBracket() *syntax.Error {
	first := d.token(d.brackets[0])
	end := scan.PieceEnd(d.Text, first.Line, d.top().column)
	for line := scan.NextLine(d.Text, first.Line); line < end; line = scan.NextLine(d.Text, line) {
		if dash := scan.SkipIndent(d.Text, line); dash-line <= d.top().column && scan.At(d.Text, dash) == '-' {
			end = line
		}
	}
	var open []scan.Token
	last := first.To
	for _, t := range d.tokens[d.brackets[0]:] {
		if t.From >= end || t.Kind == scan.EndToken {
			break
		}
		last = scan.TrimEnd(d.Text, t.From, min(t.To, end))
		switch t.Kind {
		case scan.OpenToken:
			open = append(open, t)
		case scan.CloseToken:
			open = open[:len(open)-1]
			if len(open) == 0 {
				return nil
			}
		}
	}
	closers := ""
	for _, t := range open {
		closers = closerOf(d.Text[t.From]) + closers
	}
	return unclosedBrackets(d.Chunk, open[len(open)-1].From, last, closers)
}
