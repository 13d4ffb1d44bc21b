package diagnose

import (
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

// JSONComment reports the comment that starts at an offset.
func JSONComment(c *syntax.Chunk, offset int) *syntax.Error {
	end := scan.JSONCommentEnd(c.Text, offset)
	if end == offset {
		end = scan.LineEnd(c.Text, offset)
	}
	span := c.Span(offset, end)
	return malformed(span, "JSON has no comments.", syntax.Replace("Remove the comment", span, ""))
}

// TrailingComma reports a comma before a closing bracket.
func TrailingComma(c *syntax.Chunk, comma int) *syntax.Error {
	span := c.Span(comma, comma+1)
	return &syntax.Error{
		Kind: syntax.TrailingComma, Span: span, Fix: syntax.Replace("Remove the comma", span, ""),
		Message: "JSON allows no comma before a closing bracket. CloudFormation has let one pass, but other tools refuse it.",
	}
}

// MissingJSONComma reports that no comma follows the value which ends at an offset.
func MissingJSONComma(c *syntax.Chunk, after int) *syntax.Error {
	return malformed(c.Span(after-1, after), "A comma is missing after this.", syntax.Replace("Add a comma", c.Span(after, after), ","))
}

// UnclosedJSON reports a bracket that should have been closed at last.
func UnclosedJSON(c *syntax.Chunk, open, last int) *syntax.Error {
	return unclosedBrackets(c, open, last, closerOf(c.Text[open]))
}

// TextAfterJSON reports what stands at an offset after the last closing bracket.
func TextAfterJSON(c *syntax.Chunk, offset int) *syntax.Error {
	d := jsonDiagnoser{Chunk: c}
	if syntaxErr := d.foreign(offset); syntaxErr != nil {
		return syntaxErr
	}
	span := c.RuneAt(offset)
	switch c.Text[offset] {
	case '}', ']':
		return strayBracket(span)
	case '{', '[':
		return malformed(span, "A second JSON document starts here, but a file can hold only one.", nil)
	}
	return malformed(span, "The last bracket before this has closed everything, but more follows. There may be one closing bracket too many.", nil)
}
