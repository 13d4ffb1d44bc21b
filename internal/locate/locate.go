// Package locate turns spans, which count bytes, into what people and editors count.
package locate

import "github.com/cfnplay/cfnplay/internal/syntax"

// Position is a point in a text. Lines and columns start at 1, and columns count characters.
type Position struct {
	Line   int `json:"line"`
	Column int `json:"column"`
}

// Range is a half-open range in UTF-16 units from the start of a text, as the page's editor counts.
type Range struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// Locator measures the spans of one document.
type Locator struct {
	Doc *syntax.Document
	*syntax.Lines
}

// In makes the locator of a document.
func In(doc *syntax.Document) Locator { return Locator{doc, doc.Lines()} }

// PositionAt gives the position of a byte offset.
func (l Locator) PositionAt(offset int) Position {
	line, column := l.Position(offset)
	return Position{line, column}
}

// Between gives the range between two byte offsets.
func (l Locator) Between(from, to int) Range { return Range{l.UTF16(from), l.UTF16(to)} }

// RangeOf gives the range of a span. That of the zero span is zero.
func (l Locator) RangeOf(span syntax.Span) Range {
	if span.IsZero() {
		return Range{}
	}
	return l.Between(l.Doc.Start(span), l.Doc.End(span))
}
