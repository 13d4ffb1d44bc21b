package syntax

import (
	"encoding/json"
	"strings"

	"gopkg.in/yaml.v3"
)

// Reader reads successive versions of a text. The zero Reader is ready to use.
type Reader struct {
	// Verbatim keeps the Text of numbers and booleans as it is written.
	Verbatim bool
}

// Parse reads a text once. The error is a LimitError.
func Parse(text string) (*Document, error) { return new(Reader).Read(text) }

// Read reads a text. The error is a LimitError.
func (r *Reader) Read(text string) (*Document, error) {
	if len(text) > MaxTextBytes {
		return nil, errTooLong
	}
	text = Normalize(text)
	doc := &Document{Text: text}
	base := builder{chunk: &chunk{text: text}, text: text}
	if start := skipSpace(text, 0); (at(text, start) == '{' || at(text, start) == '[') && json.Valid([]byte(text)) {
		b := jsonBuilder{builder: base}
		doc.Format, doc.Root = JSON, b.build(0)
		doc.Problems = b.problems
		return doc, b.err
	}
	var y yaml.Node
	if yaml.Unmarshal([]byte(text), &y) != nil {
		doc.Root = base.node(Broken, Plain, "", 0, len(text))
		doc.Problems = []Problem{{Malformed, "This cannot be read.", doc.Root.Span, nil}}
		return doc, nil
	}
	if len(y.Content) == 0 {
		doc.Root = base.node(Null, Plain, "", 0, 0)
		return doc, nil
	}
	b := yamlBuilder{builder: base, cursor: newCursor(text, 1), verbatim: r.Verbatim}
	b.reserveFor(y.Content[0])
	doc.Root = b.build(y.Content[0], 0, 0)
	doc.Problems = b.problems
	return doc, b.err
}

var _ = strings.Clone
