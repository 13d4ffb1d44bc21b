package write

import (
	"strings"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
	"github.com/cfnplay/cfnplay/internal/template"
)

// flowWidth is the room for a function's arguments on one line.
const flowWidth = 72

// context is where a value is written.
type context struct {
	// indent is the column of the key or dash that the value belongs to.
	indent   int
	afterKey bool
	// function is the function whose argument this is, or whose list of arguments holds it.
	function string
}

func (w *writer) yaml(n *syntax.Node, here context) {
	gap := ""
	if here.indent >= 0 {
		gap = " "
	}
	if tag, argument := shortFormOf(n, here.function); tag != "" && !w.IsData {
		w.WriteString(gap + tag)
		here.function, here.afterKey = n.Pairs[0].Key.Text, true
		n, gap = argument, " "
		if n.Kind == syntax.List && w.yamlFlow(n, here.function) {
			return
		}
	}
	inner := here.indent + scan.IndentStep
	switch {
	case n.Kind == syntax.List && len(n.Items) == 0:
		w.WriteString(gap + "[]")
	case n.Kind == syntax.Map && len(n.Pairs) == 0:
		w.WriteString(gap + "{}")
	case n.Kind == syntax.List || n.Kind == syntax.Map:
		if here.afterKey {
			w.newLine(inner)
		} else {
			w.WriteString(gap)
		}
		w.yamlItems(n.Items, inner, here.function)
		w.yamlPairs(n, inner)
	case n.Kind == syntax.String && here.indent >= 0 && suitsBlock(n.Text):
		w.yamlBlock(n.Text, inner)
	default:
		w.WriteString(gap)
		w.WriteString(scalarText(n, syntax.YAML, false))
	}
}

func (w *writer) yamlItems(items []*syntax.Node, indent int, function string) {
	for i, item := range items {
		if i > 0 {
			w.newLine(indent)
		}
		w.WriteString("-")
		w.yaml(item, context{indent: indent, function: function})
	}
}

func (w *writer) yamlPairs(n *syntax.Node, indent int) {
	for i, pair := range n.Pairs {
		if i > 0 {
			if indent == 0 && syntax.IsSection(pair.Key.Text) {
				w.WriteString("\n")
			}
			w.newLine(indent)
		}
		key := syntax.QuoteInBlock(pair.Key.Text)
		if len(key) > scan.MaxPlainKey {
			w.WriteString("? ")
			w.key(n, pair.Key, key)
			w.newLine(indent)
		} else {
			w.key(n, pair.Key, key)
		}
		w.WriteString(":")
		w.yaml(pair.Value, context{indent: indent, afterKey: true, function: pair.Key.Text})
	}
}

func suitsBlock(text string) bool {
	return strings.Contains(text, "\n") && !strings.HasSuffix(text, "\n\n") && strings.Trim(text, " \t\n") != "" && syntax.IsPrintable(text)
}

func (w *writer) yamlBlock(text string, indent int) {
	w.WriteString(" |")
	if scan.IsSpace(text[0]) {
		w.WriteString(string(rune('0' + scan.IndentStep)))
	}
	text, endsLine := strings.CutSuffix(text, "\n")
	if !endsLine {
		w.WriteString("-")
	}
	for line := range strings.SplitSeq(text, "\n") {
		if line == "" {
			w.newLine(0)
		} else {
			w.newLine(indent)
			w.WriteString(line)
		}
	}
}

// yamlFlow writes a function's arguments in brackets, and tells whether they fit.
func (w *writer) yamlFlow(arguments *syntax.Node, function string) bool {
	line, fits := appendFlow(nil, arguments, function)
	if fits {
		w.WriteString(" " + string(line))
	}
	return fits
}

// appendFlow writes a value in brackets, unless it is too wide or holds a map.
func appendFlow(line []byte, n *syntax.Node, function string) ([]byte, bool) {
	if tag, argument := shortFormOf(n, function); tag != "" {
		line, n, function = append(line, tag+" "...), argument, n.Pairs[0].Key.Text
	}
	if n.Kind == syntax.Map || len(line)+len(n.Text) > flowWidth || suitsBlock(n.Text) {
		return nil, false
	}
	if n.Kind != syntax.List {
		return append(line, scalarText(n, syntax.YAML, true)...), true
	}
	line = append(line, '[')
	for i, item := range n.Items {
		if i > 0 {
			line = append(line, ", "...)
		}
		var ok bool
		line, ok = appendFlow(line, item, function)
		if !ok {
			return nil, false
		}
	}
	return append(line, ']'), true
}

// shortFormOf gives the tag that a call can be written with, and what follows the tag.
func shortFormOf(n *syntax.Node, outer string) (tag string, argument *syntax.Node) {
	if len(n.Pairs) != 1 {
		return "", nil
	}
	name, argument := n.Pairs[0].Key.Text, n.Pairs[0].Value
	// A scalar under a tag is always text, and a node takes one tag only.
	if argument.Kind != syntax.String && argument.Kind != syntax.List && argument.Kind != syntax.Map || template.IsCall(argument) {
		return "", nil
	}
	switch name {
	case "Condition":
		if argument.Kind != syntax.String || n.Style != syntax.ShortForm && outer != "Fn::And" && outer != "Fn::Or" && outer != "Fn::Not" {
			return "", nil
		}
	case "Fn::GetAtt":
		if parts := argument.Items; len(parts) == 2 && parts[0].Kind == syntax.String && parts[1].Kind == syntax.String && scan.IsName(parts[0].Text) {
			argument = &syntax.Node{Kind: syntax.String, Text: parts[0].Text + "." + parts[1].Text}
		}
	case "Ref", "Fn::And", "Fn::Base64", "Fn::Cidr", "Fn::Equals", "Fn::FindInMap", "Fn::GetAZs", "Fn::If", "Fn::ImportValue",
		"Fn::Join", "Fn::Not", "Fn::Or", "Fn::Select", "Fn::Split", "Fn::Sub":
	default:
		return "", nil
	}
	return "!" + strings.TrimPrefix(name, "Fn::"), argument
}
