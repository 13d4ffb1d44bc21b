package syntax

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

// Quote writes text as one scalar on one line, which reads back as that text in block and in flow context.
// YAML gets quotes only where it needs them.
func Quote(text string, format Format) string {
	if format == JSON {
		return escape(text, JSON)
	}
	return quoteYAML(text, true)
}

// QuoteInBlock is Quote for YAML outside any brackets, where fewer characters need quotes.
func QuoteInBlock(text string) string { return quoteYAML(text, false) }

func quoteYAML(text string, inFlow bool) string {
	switch {
	case isPlainWord(text):
		return text
	case !IsPrintable(text) || strings.ContainsAny(text, "\n\t"):
		return escape(text, YAML)
	case canBePlain(text) && (!inFlow || !strings.ContainsAny(text, ",?[]{}")):
		return text
	}
	return QuoteAlways(text)
}

// isPlainWord is a quick test for most keys and names, which need no quotes anywhere.
func isPlainWord(text string) bool {
	for i := range len(text) {
		isLetter := 'a' <= text[i] && text[i] <= 'z' || 'A' <= text[i] && text[i] <= 'Z'
		isInner := scan.IsDigit(text[i]) || text[i] == '.' || text[i] == '-' || text[i] == '/' || text[i] == ':' && i < len(text)-1
		if !isLetter && (i == 0 || !isInner) {
			return false
		}
	}
	kind, _ := ResolvePlain(text)
	return kind == String
}

// QuoteAlways puts printable text in the quotes that need the fewest escapes.
func QuoteAlways(text string) string {
	if strings.Contains(text, "'") && !strings.ContainsAny(text, `"\`) {
		return `"` + text + `"`
	}
	return "'" + strings.ReplaceAll(text, "'", "''") + "'"
}

func canBePlain(text string) bool {
	if kind, _ := ResolvePlain(text); kind != String {
		return false
	}
	first, _ := utf8.DecodeRuneInString(text)
	// Dates and infinity are text to CloudFormation, but not to the other tools that read templates.
	isDate := len(text) >= 8 && scan.IsDigits(text[:4]) && text[4] == '-' && scan.IsDigit(text[5])
	return !isDate && text != "<<" && text != "=" &&
		!strings.ContainsRune("-+.?:,[]{}#&*!|>'\"%@` "+scan.CurlyDoubles+scan.CurlySingles+scan.LongDashes, first) &&
		!strings.HasSuffix(text, " ") && !strings.HasSuffix(text, ":") &&
		!strings.Contains(text, ": ") && !strings.Contains(text, " #") && !strings.ContainsFunc(text, scan.IsOddSpace)
}

// needsEscape tells whether a character cannot be written as itself, or would hide or reorder text where it is shown:
// control characters, bidirectional controls, and all that take no room.
func needsEscape(r rune) bool {
	// These two only choose how an emoji is drawn.
	const asText, asEmoji = '\ufe0e', '\ufe0f'
	switch {
	case !scan.IsAllowed(r):
		return true
	case r < utf8.RuneSelf, r == asText, r == asEmoji:
		return false
	}
	return unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

// IsPrintable tells whether a text can be written without escapes, line ends and tabs apart.
func IsPrintable(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, needsEscape)
}

// escape writes a string in double quotes with escapes.
func escape(text string, format Format) string {
	out := append(make([]byte, 0, len(text)+2), '"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out = append(out, '\\', byte(r))
		case r == '\n':
			out = append(out, `\n`...)
		case r == '\t':
			out = append(out, `\t`...)
		case r == '\r':
			out = append(out, `\r`...)
		case !needsEscape(r):
			out = utf8.AppendRune(out, r)
		case format == YAML && utf16.RuneLen(r) > 1:
			out = fmt.Appendf(out, `\U%08x`, r)
		default:
			for _, unit := range utf16.AppendRune(nil, r) {
				out = fmt.Appendf(out, `\u%04x`, unit)
			}
		}
	}
	return string(append(out, '"'))
}
