package diagnose

import (
	"encoding/json"
	"strings"
	"unicode/utf8"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

// jsonDiagnoser follows the grammar over text that encoding/json has refused, to say why in the author's terms.
// No message quotes a value, since a stack file's may be secret.
type jsonDiagnoser struct {
	*syntax.Chunk
	// position is the end of the last token that made sense.
	position  int
	depth     int
	isTooDeep bool
	// suspect is the first bracket that is still open where the layout says that it has ended.
	suspect *syntax.Error
	// surplus is the first closing bracket that the layout did not lead up to.
	surplus *syntax.Error
}

// InJSON gives the first error in a chunk that is one value, or else one key with its value.
// It gives nil if the text nests deeper than syntax.MaxDepth.
func InJSON(c *syntax.Chunk, isMember bool) *syntax.Error {
	d := jsonDiagnoser{Chunk: c}
	syntaxErr := d.find(isMember)
	if d.isTooDeep {
		return nil
	}
	return syntaxErr
}

func (d *jsonDiagnoser) find(isMember bool) *syntax.Error {
	if !utf8.ValidString(d.Text) {
		return badCharacter(d.Chunk)
	}
	var syntaxErr *syntax.Error
	if isMember {
		syntaxErr = d.member()
	} else {
		syntaxErr = d.value()
	}
	if d.surplus != nil && scan.BracketBalance(d.Text) < 0 {
		return d.surplus
	}
	if syntaxErr == nil {
		syntaxErr = TextAfterJSON(d.Chunk, min(scan.SkipSpace(d.Text, d.position), len(d.Text)-1))
	}
	return syntaxErr
}

func (d *jsonDiagnoser) member() *syntax.Error {
	start := scan.SkipSpace(d.Text, d.position)
	if scan.At(d.Text, start) != '"' {
		return d.unexpected(start, "A key in double quotes is expected here.")
	}
	end, _ := scan.JSONStringEnd(d.Text, start)
	if colon := strings.Index(d.Text[start:end]+" ", ": "); colon > 0 && scan.At(d.Text, scan.SkipSpace(d.Text, end)) != ':' && !strings.Contains(d.Text[start:start+colon], " ") {
		key := d.Span(start, start+colon)
		return malformed(key, "This key lacks its closing quote.", syntax.Replace("Close the quote", key.Slice(colon, colon), `"`))
	}
	if syntaxErr := d.quoted(start); syntaxErr != nil {
		return syntaxErr
	}
	colon := scan.SkipSpace(d.Text, d.position)
	if scan.At(d.Text, colon) != ':' {
		if syntaxErr := d.foreign(colon); syntaxErr != nil {
			return syntaxErr
		}
		fix := syntax.Replace("Add a colon", d.Span(d.position, d.position), ":")
		if scan.At(d.Text, colon) == '=' {
			fix = syntax.Replace(`Change "=" to ":"`, d.Span(colon, colon+1), ":")
		} else if colon >= scan.LineEnd(d.Text, start) || strings.IndexByte(",}]", d.Text[colon]) >= 0 {
			return malformed(d.Span(start, d.position), "This key has no colon and no value.", nil)
		}
		return malformed(d.Span(start, d.position), "A colon is missing after this key.", fix)
	}
	d.position = colon + 1
	return d.value()
}

func (d *jsonDiagnoser) value() *syntax.Error {
	start := scan.SkipSpace(d.Text, d.position)
	switch scan.At(d.Text, start) {
	case '{', '[':
		return d.collection(start)
	case '"':
		end, _ := scan.JSONStringEnd(d.Text, start)
		if scan.At(d.Text, d.position-1) == ':' && scan.At(d.Text, end) == ':' && strings.Contains(d.Text[d.position:start], "\n") {
			return d.missingValue()
		}
		return d.quoted(start)
	case 0, ',', '}', ']':
		if scan.At(d.Text, d.position-1) == ':' {
			return d.missingValue()
		}
	}
	if end := scan.JSONWordEnd(d.Text, start); json.Valid([]byte(d.Text[start:end])) {
		d.position = end
		return nil
	}
	return d.unexpected(start, "A value is expected here: text in double quotes, a number, true, false, a list or a map.")
}

func (d *jsonDiagnoser) missingValue() *syntax.Error {
	return malformed(d.Span(d.position-1, d.position), "A value is missing after this colon.", nil)
}

func (d *jsonDiagnoser) collection(open int) *syntax.Error {
	d.depth++
	if d.depth > syntax.MaxDepth {
		d.isTooDeep = true
		return &syntax.Error{}
	}
	closer := scan.Closer(d.Text[open])
	d.position = open + 1
	// opened is measured when first needed, since on one long line that would take quadratic time.
	opened := -1
	for comma, isFirst := -1, true; ; isFirst = false {
		next := scan.SkipSpace(d.Text, d.position)
		if !isFirst && scan.At(d.Text, next) == ',' {
			comma, d.position = next, next+1
			next = scan.SkipSpace(d.Text, d.position)
		}
		last := d.position
		if comma >= 0 {
			last = comma
		}
		if d.suspect == nil && next < len(d.Text) && strings.Contains(d.Text[last:next], "\n") {
			if opened < 0 {
				opened = d.indentOf(open)
			}
			if here := d.indentOf(next); here < opened || here == opened && d.Text[next] != '}' && d.Text[next] != ']' && d.depth > 1 {
				d.suspect = UnclosedJSON(d.Chunk, open, last)
			}
		}
		switch c := scan.At(d.Text, next); {
		case c == closer:
			if d.surplus == nil && d.closesEarly(open, next) {
				span := d.Span(next, next+1)
				d.surplus = malformed(span, "This bracket closes too much: there is one closing bracket more than opening ones.", syntax.Replace("Remove the bracket", span, ""))
			}
			d.position, d.depth = next+1, d.depth-1
			return nil
		case next == len(d.Text) || c == '}' || c == ']':
			return d.unclosed(open, last, next)
		case c == ',':
			return ExtraComma(d.Chunk, next)
		case !isFirst && comma < 0:
			return d.noComma(open, next)
		}
		var syntaxErr *syntax.Error
		if closer == '}' {
			syntaxErr = d.member()
		} else {
			syntaxErr = d.value()
		}
		comma = -1
		if syntaxErr != nil {
			if d.suspect != nil && closer == '}' && d.Text[next] == '{' {
				return d.suspect
			}
			return syntaxErr
		}
	}
}

// closesEarly tells whether a closing bracket is on a line that is indented as the contents are.
func (d *jsonDiagnoser) closesEarly(open, closer int) bool {
	return strings.Contains(d.Text[open:closer], "\n") && d.indentOf(closer) > d.indentOf(open)
}

// indentOf measures the line of an offset. A piece starts after its indentation, so its last line stands in for its first.
func (d *jsonDiagnoser) indentOf(offset int) int {
	line := scan.LineStart(d.Text, offset)
	if line == 0 {
		line = scan.LineStart(d.Text, len(d.Text))
	}
	return scan.SkipBlanks(d.Text, line) - line
}

func (d *jsonDiagnoser) unclosed(open, last, next int) *syntax.Error {
	switch {
	case d.suspect != nil:
		return d.suspect
	case next < len(d.Text) && scan.BracketBalance(d.Text) == 0:
		return mismatchedBracket(d.Span(next, next+1), d.Text[open])
	case next < len(d.Text) && scan.BracketBalance(d.Text) < 0:
		return TextAfterJSON(d.Chunk, next)
	}
	return UnclosedJSON(d.Chunk, open, last)
}

func (d *jsonDiagnoser) noComma(open, next int) *syntax.Error {
	if syntaxErr := d.foreign(next); syntaxErr != nil {
		return syntaxErr
	}
	switch c := d.Text[next]; {
	case c == ':' && d.suspect != nil:
		return d.suspect
	case c == ':' && d.Text[open] == '[':
		return malformed(d.Span(next, next+1), `A list has no keys. Put the key and its value in "{" and "}", or close the list before it.`, nil)
	case c == ':':
		return malformed(d.Span(next, next+1), `There is a second colon here. A "{" or a value may be missing before the key.`, nil)
	case next == d.position && d.Text[next-1] == '"':
		return malformed(d.Span(next-1, next), `This quote ends the text, but more follows it. For a quote inside the text, write \".`, nil)
	}
	return MissingJSONComma(d.Chunk, d.position)
}
