package indent

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

// ending is how a line ends, which decides what may be indented below it.
type ending uint8

const (
	// complete is a value that nothing can continue.
	complete ending = iota
	// awaitingValue is a key or a dash with nothing after it.
	awaitingValue
	// tagged is a short form with nothing after it, which some need not have.
	tagged
	// plainText is unquoted text, which deeper lines continue.
	plainText
	// blockHeader is the "|" or ">" before a block of text.
	blockHeader
	// unclosed is a quote or a bracket that is still open.
	unclosed
)

func (e ending) takesValue() bool { return e == awaitingValue || e == tagged }

// line is what one line of YAML looks like by itself. Blank lines have none.
type line struct {
	// number counts from 1, and start is the offset of the line in the text.
	number, start int
	indent        int
	// content is the text after the indentation. The offsets below count into it.
	content string
	// dashes has a bit for the offset of each dash that starts a list item.
	dashes columns
	// key is "" if the line has none.
	key       string
	keyOffset int
	ending    ending
}

func (l *line) isComment() bool { return l.content[0] == '#' }

func (l *line) isItem() bool { return l.dashes != 0 }

// isText tells whether the line has neither a key nor a dash.
func (l *line) isText() bool { return !l.isItem() && l.key == "" }

// appendLines describes the lines that start between two offsets.
func appendLines(lines []line, doc *syntax.Document, from, to int) []line {
	text := doc.Text
	first, _ := doc.Lines().Position(from)
	last, _ := doc.Lines().Position(to)
	lines = slices.Grow(lines, last-first+1)
	for start, number := from, first; start < to; start, number = scan.NextLine(text, start), number+1 {
		first := scan.SkipIndent(text, start)
		content := strings.TrimRight(text[first:scan.LineEnd(text, first)], " \t")
		if content != "" && !scan.IsMarker(text, start) {
			lines = append(lines, line{number: number, start: start, indent: first - start, content: content})
			lines[len(lines)-1].readTokens()
		}
	}
	return lines
}

func (l *line) readTokens() {
	lexer := scan.NewLexer(l.content)
	// node is where the token after the dashes starts.
	node := -1
	for {
		t := lexer.Next()
		if t.Kind != scan.DashToken && node < 0 {
			node = t.From
		}
		switch {
		case t.Kind == scan.UnclosedToken, t.Kind == scan.EndToken && t.Flow > 0:
			l.ending = unclosed
			return
		case t.Kind == scan.EndToken:
			return
		case t.Kind == scan.DashToken && node < 0:
			l.dashes, l.ending = l.dashes.with(t.From), awaitingValue
		case t.Kind == scan.ColonToken && t.Flow == 0 && l.key == "":
			l.key, l.keyOffset, l.ending = l.content[node:t.From], node, awaitingValue
		case t.IsProperty():
			l.ending = tagged
		case t.Kind == scan.BlockToken:
			l.ending = blockHeader
		case t.Kind == scan.PlainToken:
			l.ending = plainText
		default:
			l.ending = complete
		}
	}
}
