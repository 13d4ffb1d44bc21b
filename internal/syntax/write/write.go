// Package write turns a syntax tree into YAML or JSON text.
package write

import (
	"encoding/json"
	"strings"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

// Template gives a tree as text that reads back with the same meaning. Spans are not used, and comments are not kept.
func Template(root *syntax.Node, format syntax.Format) string {
	return Options{Format: format}.Write(root)
}

// Data is Template for what is not a template, where a key such as Ref means nothing special.
func Data(root *syntax.Node, format syntax.Format) string {
	return Options{Format: format, IsData: true}.Write(root)
}

// Options says how a tree is written.
type Options struct {
	Format syntax.Format
	// IsData says that no map is a function call.
	IsData bool
	// OnKey, if it is set, is told the byte offsets between which each key of a map is written.
	OnKey func(owner, key *syntax.Node, from, to int)
}

// Write gives a tree as text.
func (o Options) Write(root *syntax.Node) string {
	w := &writer{Options: o}
	if root == nil {
		root = &syntax.Node{}
	}
	if o.Format == syntax.JSON {
		w.json(root, 0)
	} else {
		w.yaml(root, context{indent: -scan.IndentStep})
	}
	w.WriteString("\n")
	return w.String()
}

type writer struct {
	Options
	strings.Builder
}

func (w *writer) newLine(indent int) {
	// Grow doubles the room, where appending would add a quarter and so copy a long text many times.
	const usualLine = 200
	w.Grow(usualLine)
	w.WriteString("\n")
	w.WriteString(strings.Repeat(" ", indent))
}

// key writes a map's key, which has been quoted as it needs.
func (w *writer) key(owner, key *syntax.Node, quoted string) {
	if w.OnKey != nil {
		w.OnKey(owner, key, w.Len(), w.Len()+len(quoted))
	}
	w.WriteString(quoted)
}

func (w *writer) json(n *syntax.Node, indent int) {
	switch n.Kind {
	case syntax.List:
		w.jsonList(n.Items, indent)
	case syntax.Map:
		w.jsonMap(n, indent)
	default:
		w.WriteString(scalarText(n, syntax.JSON, false))
	}
}

func (w *writer) jsonList(items []*syntax.Node, indent int) {
	w.WriteString("[")
	for i, item := range items {
		if i > 0 {
			w.WriteString(",")
		}
		w.newLine(indent + scan.IndentStep)
		w.json(item, indent+scan.IndentStep)
	}
	if len(items) > 0 {
		w.newLine(indent)
	}
	w.WriteString("]")
}

func (w *writer) jsonMap(n *syntax.Node, indent int) {
	pairs := n.Pairs
	w.WriteString("{")
	for i, pair := range pairs {
		if i > 0 {
			w.WriteString(",")
		}
		w.newLine(indent + scan.IndentStep)
		w.key(n, pair.Key, syntax.Quote(pair.Key.Text, syntax.JSON))
		w.WriteString(": ")
		value := pair.Value
		if resource, attribute, dotted := strings.Cut(value.Text, "."); dotted && !w.IsData && len(pairs) == 1 && pair.Key.Text == "Fn::GetAtt" && scan.IsName(resource) {
			// AWS documents only the list for JSON.
			value = &syntax.Node{Kind: syntax.List, Items: []*syntax.Node{{Kind: syntax.String, Text: resource}, {Kind: syntax.String, Text: attribute}}}
		}
		w.json(value, indent+scan.IndentStep)
	}
	if len(pairs) > 0 {
		w.newLine(indent)
	}
	w.WriteString("}")
}

// scalarText writes a scalar on one line. A number whose text would not survive reading is written as a string.
func scalarText(n *syntax.Node, format syntax.Format, inFlow bool) string {
	switch n.Kind {
	case syntax.Null, syntax.Broken:
		return "null"
	case syntax.Bool, syntax.Number:
		kind, text := syntax.ResolvePlain(n.Text)
		switch {
		case kind != n.Kind:
		case kind == syntax.Bool, format == syntax.YAML && text == n.Text:
			return text
		case format == syntax.JSON && json.Valid([]byte(n.Text)):
			return n.Text
		}
	}
	if format == syntax.JSON || inFlow {
		return syntax.Quote(n.Text, format)
	}
	return syntax.QuoteInBlock(n.Text)
}
