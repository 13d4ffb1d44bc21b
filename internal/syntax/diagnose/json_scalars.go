package diagnose

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

// This file finds the errors in the keys and scalars of JSON.

func (d *jsonDiagnoser) quoted(start int) *syntax.Error {
	end, closed := scan.JSONStringEnd(d.Text, start)
	if !closed {
		end = start + 1 + len(strings.TrimRight(d.Text[start+1:end], ", \t"))
		if last, size := utf8.DecodeLastRuneInString(d.Text[:end]); strings.ContainsRune(scan.CurlyDoubles, last) {
			return d.foreign(end - size)
		}
		return malformed(d.Span(start, end), `This text is not closed by a quote on its line. For a line break inside it, write \n.`, syntax.Replace("Close the quote", d.Span(end, end), `"`))
	}
	for i := start + 1; i < end; i++ {
		switch c := d.Text[i]; {
		case c == '\t':
			return malformed(d.Span(i, i+1), `Inside JSON text a tab is written \t.`, syntax.Replace(`Change to \t`, d.Span(i, i+1), `\t`))
		case c < ' ':
			return controlCharacter(d.Span(i, i+1))
		case c == '\\':
			_, err := strconv.ParseUint(d.Text[i+2:min(i+6, end)], 16, 16)
			if letter := d.Text[i+1]; strings.IndexByte(`"\/bfnrt`, letter) < 0 && (letter != 'u' || err != nil) {
				return strayBackslash(d.Chunk, i, "write it twice.")
			}
			i++
		}
	}
	d.position = end
	return nil
}

// foreign reports what belongs to another notation, or to a web page.
func (d *jsonDiagnoser) foreign(offset int) *syntax.Error {
	first, _ := utf8.DecodeRuneInString(d.Text[offset:])
	rest := d.Span(offset, scan.LineEnd(d.Text, offset))
	switch {
	case offset == len(d.Text):
	case scan.JSONCommentEnd(d.Text, offset) > offset || first == '#':
		return JSONComment(d.Chunk, offset)
	case first < ' ':
		return controlCharacter(d.RuneAt(offset))
	case scan.IsOddSpace(first):
		return fatal(oddSpace(rest, 0))
	case strings.ContainsRune(scan.CurlyDoubles+scan.CurlySingles, first):
		return fatal(curlyQuotes(rest))
	}
	return nil
}

func (d *jsonDiagnoser) unexpected(start int, message string) *syntax.Error {
	if syntaxErr := d.foreign(start); syntaxErr != nil {
		return syntaxErr
	}
	word := d.Span(start, scan.JSONWordEnd(d.Text, start))
	isValue := scan.At(d.Text, scan.TrimEnd(d.Text, 0, start)-1) == ':'
	switch text := word.Source(); {
	case start == len(d.Text):
		return malformed(d.Span(max(0, d.position-1), d.position), "The text ends too soon after this.", nil)
	case text == "":
		return malformed(d.RuneAt(start), message, nil)
	case text[0] == '\'':
		inside, _, closed := strings.Cut(d.Text[start+1:scan.LineEnd(d.Text, start)], "'")
		if !closed {
			return malformed(d.RuneAt(start), "JSON has only double quotes.", nil)
		}
		span := d.Span(start, start+len(inside)+2)
		return malformed(span, "JSON has only double quotes.", syntax.Replace("Change to double quotes", span, syntax.Quote(inside, syntax.JSON)))
	case text[0] == '!':
		return malformed(word, `JSON has no short forms. Write a function as a map, such as {"Ref": "Name"}.`, nil)
	case isValue && (text == "True" || text == "False" || text == "TRUE" || text == "FALSE"):
		return malformed(word, "JSON writes true and false in lower case.", syntax.Replace("Change to lower case", word, strings.ToLower(text)))
	}
	// Text such as AWS::S3::Bucket holds colons, unless it is a key.
	for scan.At(d.Text, d.End(word)) == ':' && isValue {
		word = d.Span(start, scan.JSONWordEnd(d.Text, d.End(word)+1))
	}
	if rest := d.Text[d.End(word):scan.LineEnd(d.Text, start)]; strings.Count(rest, `"`)%2 == 1 {
		return malformed(word, "The opening quote is missing before this.", syntax.Replace("Add the quote", word.Slice(0, 0), `"`))
	}
	return malformed(word, "In JSON, keys and text must be in double quotes.", syntax.Replace("Put it in quotes", word, syntax.Quote(word.Source(), syntax.JSON)))
}
