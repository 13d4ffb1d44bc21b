// Package diagnose says where and why a text cannot be read, in the author's terms, and offers a fix.
package diagnose

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

func malformed(span syntax.Span, message string, fix *syntax.Fix) *syntax.Error {
	return &syntax.Error{Kind: syntax.Malformed, Message: message, Span: span, Fix: fix}
}

func badCharacter(c *syntax.Chunk) *syntax.Error {
	if offset := scan.FirstInvalid(c.Text); offset >= 0 {
		return malformed(c.Span(offset, offset+1), "This is not valid UTF-8. Save the file as UTF-8.", nil)
	}
	offset := strings.IndexFunc(c.Text, func(r rune) bool { return !scan.IsAllowed(r) })
	if offset < 0 {
		return nil
	}
	return controlCharacter(c.RuneAt(offset))
}

func controlCharacter(span syntax.Span) *syntax.Error {
	r, _ := utf8.DecodeRuneInString(span.Source())
	return malformed(span, fmt.Sprintf("There is an invisible control character here (%U), which is not allowed.", r), syntax.Replace("Remove the character", span, ""))
}

// closerOf gives the bracket that closes an opening one.
func closerOf(opener byte) string { return string(rune(scan.Closer(opener))) }

func mismatchedBracket(span syntax.Span, opener byte) *syntax.Error {
	closer := closerOf(opener)
	return malformed(span, `This bracket does not match the "`+string(rune(opener))+`" that it closes.`, syntax.Replace(`Change to "`+closer+`"`, span, closer))
}

func strayBracket(span syntax.Span) *syntax.Error {
	return malformed(span, "This bracket closes nothing.", syntax.Replace("Remove the bracket", span, ""))
}

// unclosedBrackets reports an opening bracket, and offers to add closing ones at an offset.
func unclosedBrackets(c *syntax.Chunk, open, at int, closers string) *syntax.Error {
	return malformed(c.Span(open, open+1), "This bracket is not closed.", syntax.Replace(`Add "`+closers+`"`, c.Span(at, at), closers))
}

func strayBackslash(c *syntax.Chunk, offset int, advice string) *syntax.Error {
	span := c.Span(offset, offset+1)
	return malformed(span, "Between double quotes a backslash starts an escape, and this is none. For a backslash, "+advice, syntax.Replace("Double the backslash", span, `\\`))
}

// ExtraComma reports a comma that follows no value.
func ExtraComma(c *syntax.Chunk, comma int) *syntax.Error {
	span := c.Span(comma, comma+1)
	return malformed(span, "There is no value before this comma.", syntax.Replace("Remove the comma", span, ""))
}
