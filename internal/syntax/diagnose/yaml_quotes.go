package diagnose

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

// This file words the errors of text that lacks quotes, or has the wrong ones.

// needsQuotes reports text that starts with a character which means something to YAML.
func (d *yamlDiagnoser) needsQuotes(t scan.Token) *syntax.Error {
	span := d.Span(t.From, d.contentEnd(t.From))
	if t.Leads && strings.HasPrefix(span.Source(), "```") {
		return malformed(span, "This is a Markdown code fence, pasted with the text. Remove it.", syntax.Replace("Remove the fence", span, ""))
	}
	if t.Flow > 0 {
		span = d.Span(t.From, d.itemEnd(t.From))
	} else if colon := strings.Index(span.Source()+" ", ": "); colon > 0 && t.Leads {
		span = span.Slice(0, colon)
	}
	return malformed(span, `Text that starts with "`+d.Text[t.From:t.From+1]+`" must be in quotes.`, quoteFix(span))
}

func (d *yamlDiagnoser) needsQuotesInFlow(text, special scan.Token) *syntax.Error {
	span, character := d.Span(text.From, max(special.To, d.itemEnd(text.From))), d.firstLine(special).Source()
	if strings.HasSuffix(d.Text[:special.To], "${") {
		character = "${"
	}
	return malformed(span, `Inside brackets, text that holds "`+character+`" must be in quotes.`, quoteFix(span))
}

// doubleBraces reports text such as {{resolve:ssm:a}}-b, of which YAML has read the start as a map.
func (d *yamlDiagnoser) doubleBraces(closer scan.Token) *syntax.Error {
	opener := d.openerOf(closer)
	if closer.Kind != scan.CloseToken || !strings.HasPrefix(d.Text[opener.From:], "{{") {
		return nil
	}
	syntaxErr := UnquotedBraces(d.needsQuotes(opener).Span)
	return &syntaxErr
}

// UnquotedBraces reports text that YAML reads as a map because it starts with "{{".
func UnquotedBraces(span syntax.Span) syntax.Error {
	message := `Text that starts with "{{" must be in quotes, or YAML reads it as a map.`
	if strings.HasPrefix(span.Source(), "{{resolve:") {
		message = `A dynamic reference must be in quotes, or YAML reads its "{{" as a map.`
	}
	return syntax.Error{Kind: syntax.Malformed, Message: message, Span: span, Fix: quoteFix(span)}
}

func (d *yamlDiagnoser) unclosedQuote(t scan.Token) *syntax.Error {
	end, quote := d.contentEnd(t.From), d.Text[t.From:t.From+1]
	if last, size := utf8.DecodeLastRuneInString(d.Text[:end]); strings.ContainsRune(scan.CurlyDoubles+scan.CurlySingles, last) {
		return fatal(curlyQuotes(d.Span(end-size, end)))
	}
	var fix *syntax.Fix
	if t.Flow == 0 {
		fix = d.insert("Close the quote", end, quote)
	} else if t.Kind == scan.UnclosedToken {
		fix = d.insert("Close the quote", d.itemEnd(t.From), quote)
	}
	return malformed(d.Span(t.From, end), "This text starts with a quote that is not closed.", fix)
}

func (d *yamlDiagnoser) badEscape(t scan.Token) *syntax.Error {
	for i := t.From; i < t.To && d.Text[t.From] == '"'; i++ {
		if d.Text[i] != '\\' {
			continue
		}
		letter := d.Text[i+1]
		code, err := strconv.ParseUint(d.Text[i+2:min(i+2+scan.HexDigitsAfter(letter), t.To)], 16, 31)
		switch {
		case err == nil && !utf8.ValidRune(rune(code)):
			return malformed(d.Span(i, i+2+scan.HexDigitsAfter(letter)), `This escape is not a whole character. Write the character itself, or \U and eight hexadecimal digits.`, nil)
		case err != nil && letter != '\n' && strings.IndexByte(scan.EscapeLetters, letter) < 0:
			return strayBackslash(d.Chunk, i, "write it twice, or use single quotes around the text.")
		}
		i++
	}
	return nil
}

func (d *yamlDiagnoser) quoteRestOfLine(from int) *syntax.Fix {
	return quoteFix(d.Span(from, d.contentEnd(from)))
}

func quoteFix(span syntax.Span) *syntax.Fix {
	return syntax.Replace("Put the text in quotes", span, syntax.QuoteAlways(span.Source()))
}
