package syntax

import (
	"slices"
	"sort"
	"strings"
	"unicode/utf8"
)

// Lines converts byte offsets into what people and editors count in. It indexes the text as far as it is asked about.
// Offsets outside the text count as its nearest end.
type Lines struct {
	text   string
	starts []int32
	// hasAllStarts is set once the last line has been found.
	hasAllStarts bool
	// marks[i] counts what lies before byte i*markStep, so that no question scans a long line.
	marks []count
}

const markStep = 256

type count struct{ runes, units int32 }

func (c count) plus(text string) count {
	// Nearly all of a template is ASCII, which can be passed over several bytes at a time.
	const stride = 8
	for len(text) >= stride && text[0]|text[1]|text[2]|text[3]|text[4]|text[5]|text[6]|text[7] < utf8.RuneSelf {
		c, text = count{c.runes + stride, c.units + stride}, text[stride:]
	}
	for i := range len(text) {
		if utf8.RuneStart(text[i]) {
			c.runes++
			c.units++
		}
		if text[i] >= 0xF0 {
			c.units++
		}
	}
	return c
}

// NewLines prepares to answer questions on a text whose lines end in "\n".
func NewLines(text string) *Lines { return &Lines{text: text} }

func (l *Lines) clamp(offset int) int { return max(0, min(offset, len(l.text))) }

// index finds the starts of lines, until it has passed both an offset and a line, or the text ends.
func (l *Lines) index(offset, line int) {
	if l.starts == nil {
		l.starts = make([]int32, 1, len(l.text)/24+2)
	}
	for last := int(l.starts[len(l.starts)-1]); !l.hasAllStarts && (last <= offset || len(l.starts) <= line); {
		length := strings.IndexByte(l.text[last:], '\n')
		if length < 0 {
			l.hasAllStarts = true
			return
		}
		last += length + 1
		l.starts = append(l.starts, int32(last))
	}
}

func (l *Lines) before(offset int) count {
	if l.marks == nil {
		l.marks = make([]count, 1, len(l.text)/markStep+1)
	}
	mark := offset / markStep
	for n := len(l.marks); n <= min(mark+1, len(l.text)/markStep); n++ {
		l.marks = append(l.marks, l.marks[n-1].plus(l.text[(n-1)*markStep:n*markStep]))
	}
	if mark+1 < len(l.marks) && l.marks[mark+1].runes-l.marks[mark].runes == markStep {
		// Each byte of this stretch is a character.
		rest := int32(offset % markStep)
		return count{l.marks[mark].runes + rest, l.marks[mark].units + rest}
	}
	return l.marks[mark].plus(l.text[mark*markStep : offset])
}

func (l *Lines) lineOf(offset int) int {
	l.index(offset, 0)
	line, _ := slices.BinarySearch(l.starts, int32(offset+1))
	return line
}

// Position gives the line and the column of an offset. Both start at 1, and columns count runes.
func (l *Lines) Position(offset int) (line, column int) {
	offset = l.clamp(offset)
	line = l.lineOf(offset)
	start := int(l.starts[line-1])
	if offset-start < markStep {
		return line, 1 + int(count{}.plus(l.text[start:offset]).runes)
	}
	return line, 1 + int(l.before(offset).runes-l.before(start).runes)
}

// UTF16 turns a byte offset into one in UTF-16 code units, as JavaScript counts.
func (l *Lines) UTF16(offset int) int { return int(l.before(l.clamp(offset)).units) }

// FromUTF16 is the inverse of UTF16. The middle of a surrogate pair counts as its end.
func (l *Lines) FromUTF16(units int) int {
	// A code unit takes one to three bytes.
	from, to := l.clamp(units), l.clamp(3*l.clamp(units))
	offset := from + sort.Search(to-from, func(i int) bool { return l.UTF16(from+i) >= units })
	for offset < len(l.text) && !utf8.RuneStart(l.text[offset]) {
		offset++
	}
	return offset
}

// Line is the text of a line without its end, or "" if there is no such line. The first is 1.
func (l *Lines) Line(n int) string {
	l.index(0, n)
	starts := l.starts
	switch {
	case n < 1 || n > len(starts):
		return ""
	case n == len(starts):
		return l.text[starts[n-1]:]
	}
	return strings.TrimSuffix(l.text[starts[n-1]:starts[n]], "\n")
}

// LineEnd is the offset at which the line of an offset ends, before its "\n".
func (l *Lines) LineEnd(offset int) int {
	if line := l.lineOf(l.clamp(offset)); line < len(l.starts) {
		return int(l.starts[line]) - 1
	}
	return len(l.text)
}
