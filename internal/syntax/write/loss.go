package write

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

// LossKind sorts what writing a document again does not keep.
type LossKind string

// The kinds of loss.
const (
	// Comment is dropped.
	Comment LossKind = "comment"
	// DuplicateKey is a key that is written again. The earlier one is dropped, with all its value.
	DuplicateKey LossKind = "duplicate-key"
	// Respelled is a scalar that is written another way, such as 1.10 as 1.1.
	Respelled LossKind = "respelled"
	// Alias is replaced by a copy of the value that it refers to.
	Alias LossKind = "alias"
)

// Loss is one thing in a document's text that Template drops or changes.
type Loss struct {
	Kind LossKind
	// Line is where it is written. The first is 1.
	Line int
	// Written is its text, and Becomes what a respelled scalar is written as.
	Written, Becomes string
}

// Losses lists what writing a document in a format would drop or change, by line. Changes of layout, of quotes and
// between the short and long forms of a function are not among them.
func Losses(doc *syntax.Document, format syntax.Format) []Loss {
	var losses []Loss
	lines := doc.Lines()
	add := func(kind LossKind, offset int, written, becomes string) {
		line, _ := lines.Position(offset)
		losses = append(losses, Loss{kind, line, written, becomes})
	}
	if doc.Format == syntax.YAML {
		for _, offset := range scan.Comments(doc.Text) {
			add(Comment, offset, doc.Text[offset:scan.LineEnd(doc.Text, offset)], "")
		}
	}
	for _, syntaxErr := range doc.Errors {
		switch syntaxErr.Kind {
		case syntax.DuplicateKey:
			add(DuplicateKey, doc.Start(syntaxErr.Span), syntaxErr.Span.Source(), "")
		case syntax.Alias:
			add(Alias, doc.Start(syntaxErr.Span), syntaxErr.Span.Source(), "")
		}
	}
	// Aliases lead to one scalar many times.
	seen := map[syntax.Span]bool{}
	for n := range doc.Root.All() {
		if n.Kind != syntax.Number && n.Kind != syntax.Bool || seen[n.Span] {
			continue
		}
		seen[n.Span] = true
		written, becomes := n.Span.Source(), scalarText(n, format, false)
		if !strings.EqualFold(written, strings.Trim(becomes, `'"`)) && !strings.HasPrefix(written, "*") {
			add(Respelled, doc.Start(n.Span), written, becomes)
		}
	}
	slices.SortStableFunc(losses, func(a, b Loss) int { return a.Line - b.Line })
	return losses
}
