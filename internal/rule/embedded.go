package rule

import (
	"encoding/json"
	"strings"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// excerpt is a stretch of a text that a property holds.
type excerpt struct {
	// node is the scalar that the text is written in, or the text of its Sub. It is nil if the text is made another way.
	node     *syntax.Node
	from, to int
	// whole is what to mark if the stretch cannot be found.
	whole syntax.Span
	// document is set within parsed JSON.
	document *document
}

func (e *excerpt) span() syntax.Span {
	if e.node == nil || e.from >= e.to {
		return e.whole
	}
	if e.document.source.Node != e.node {
		e.document.source = syntax.TextMap{Node: e.node}
	}
	return e.document.source.Span(e.from, e.to)
}

// of gives the excerpt of a value within the document. One that the document lacks is marked at its parent.
func (e *excerpt) of(v *value.Value) *excerpt { return e.movedTo(e.document.values[v]) }

func (e *excerpt) keyOf(v *value.Value) *excerpt { return e.movedTo(e.document.keys[v]) }

func (e *excerpt) movedTo(found extent) *excerpt {
	moved := *e
	if found != (extent{}) {
		moved.from, moved.to = found.from, found.to
	}
	return &moved
}

// textExcerpt covers all of the value's written text.
func (v Value) textExcerpt() *excerpt {
	if v.embedded != nil {
		return &excerpt{whole: v.embedded.span(), document: &document{}}
	}
	whole := &excerpt{whole: v.place().Span, document: &document{}}
	if v.place().IsLiteral(v.value) {
		whole.node = v.place().Node
	} else if function, argument := template.Call(v.place().Node); function == "Fn::Sub" {
		if text, _ := template.SubArguments(argument); text.IsScalar() {
			whole.node = text
		}
	}
	return whole
}

// Slice is Text()[from:to] as a value, so that a finding marks only that stretch, also inside a Sub.
func (v Value) Slice(from, to int) Value {
	v, ok := v.narrow((*value.Value).IsExact)
	if !ok || from < 0 || to < from || to > len(v.value.Text) {
		return v.abandon()
	}
	part := &value.Value{Kind: value.String, Text: v.value.Text[from:to], Sensitive: v.value.Sensitive}
	at := v.textExcerpt()
	switch written := at.node.Literal(); {
	case written == v.value.Text:
		at.from, at.to = from, to
	case strings.Count(written, part.Text) == 1:
		at.from = strings.Index(written, part.Text)
		at.to = at.from + len(part.Text)
	}
	return v.part(part, at)
}

// part gives a value that stands within this one's text.
func (v Value) part(inner *value.Value, at *excerpt) Value {
	v.site = v.withValue(inner)
	v.embedded = at
	return v
}

// JSON parses a text that holds a JSON document, so that it reads like any map and findings mark their own part of it.
// The text may have unknown parts. A map, a list or a value that is not set comes back as it is.
// A text that does not parse abandons the run: see IsMalformedJSON.
func (v Value) JSON() Value {
	if !v.IsScalar() {
		return v
	}
	v, parsed := v.parse()
	if parsed == nil || parsed.root == nil {
		return v.abandon()
	}
	// The keys of a secret document are part of the secret.
	v.noteSecret()
	if v.parsed == nil {
		at := v.textExcerpt()
		at.document = parsed
		root := v.part(parsed.root, at.of(parsed.root))
		root.shape, root.isPassword, root.placed = nil, v.isSecret(), new(*v.place())
		root.placed.InResult = true
		v.parsed = root.site
	}
	return Value{v.pass, v.parsed}
}

// IsJSON tells whether the value is a text in whose known parts JSON has nothing to object to.
// It may say no where it cannot tell quickly, so it only spares a rule the search for a syntax error.
func (v Value) IsJSON() bool {
	_, parsed := v.parse()
	return parsed != nil && parsed.root != nil && !parsed.skipsSyntax
}

// IsMalformedJSON tells whether the value is a text that is wholly known, and is not JSON.
func (v Value) IsMalformedJSON() bool {
	if !v.IsScalar() {
		return false
	}
	if _, parsed := v.parse(); parsed == nil || parsed.root != nil {
		return false
	}
	v, ok := v.narrow((*value.Value).IsExact)
	return ok && !json.Valid([]byte(v.value.Text))
}

func (v Value) parse() (Value, *document) {
	v, ok := v.narrow(func(v *value.Value) bool { return v.IsExact() || v.State == value.Unknown && v.Unknown.Parts != nil })
	if !ok {
		return Value{}, nil
	}
	if v.pass.documents[v.value] == nil {
		if v.pass.documents == nil {
			v.pass.documents = map[*value.Value]*document{}
		}
		v.pass.documents[v.value] = parseDocument(v.value, v.textExcerpt().node.Literal())
	}
	return v, v.pass.documents[v.value]
}
