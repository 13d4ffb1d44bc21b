package read

import (
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/diagnose"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

// parseYAML fills in a piece, from what a batch has parsed if that is there.
func (p *piece) parseYAML(verbatim bool, ahead parsedAhead) {
	var y *yaml.Node
	var err error
	b := yamlBuilder{builder: builder{chunk: &p.Chunk, text: p.Text}, cursor: newCursor(p.Text, 1), verbatim: verbatim}
	if ahead.pair != nil {
		b.line += ahead.linesBefore
		y = &yaml.Node{Kind: yaml.MappingNode, Content: ahead.pair, Line: b.line, Column: ahead.pair[0].Column}
	} else {
		p.err = boundsOf(p.Text)
		if p.err != nil {
			p.state, p.pair = broken, b.unread(0, 0)
			return
		}
		y, err = decodeYAML(p.Text)
	}
	switch {
	case err != nil:
		p.breakYAML(&b.builder, broken, err.Error())
		p.isOpen = outlineOf(p.Text).isOpen
		if _, name, found := strings.Cut(err.Error(), "unknown anchor '"); found {
			p.lacksAnchor = name[:scan.WordEnd(name, 0)]
		}
	case p.role == wholeText && y == nil:
		p.pair.Value = b.node(syntax.Null, syntax.Plain, "", 0, 0)
	case p.role == wholeText:
		b.reserveFor(y)
		p.pair.Value = b.build(y, 0, 0)
	case !isOnePair(y, p.Text):
		p.breakYAML(&b.builder, notAPair, "")
	default:
		b.reserveFor(y)
		if n := b.build(y, p.role.depth(), 0); len(n.Pairs) == 1 && y.Content[0].Tag != "!!merge" {
			p.pair = n.Pairs[0]
			b.weight.nodes--
		} else {
			p.state, p.pair = needsContext, b.unread(scan.SkipIndent(p.Text, 0), len(p.Text))
		}
	}
	if p.role != wholeText && (b.hasRareBreaks || !b.isASCII && strings.Contains(p.Text, scan.ByteOrderMark)) {
		p.state = needsContext
	}
	p.errors, p.weight, p.err = b.errors, b.weight, b.err
	if p.err == nil {
		p.err = new(weight).add(p.weight)
	}
}

// isOnePair tells whether a node is a block map of one key, with nothing before that key.
func isOnePair(y *yaml.Node, text string) bool {
	return y != nil && y.Kind == yaml.MappingNode && y.Style == 0 && y.Anchor == "" && len(y.Content) == 2 &&
		(y.Content[0].Line == y.Line || scan.At(text, scan.SkipIndent(text, 0)) == '?')
}

// breakYAML reports a piece's first error, and keeps its key if that can be read.
func (p *piece) breakYAML(b *builder, state pieceState, libraryError string) {
	b.add(diagnose.InYAML(&p.Chunk, diagnose.Refusal{Message: libraryError, NeedsKey: p.role != wholeText, Accepts: p.accepts}))
	text, from := p.Text, scan.SkipIndent(p.Text, 0)
	p.state, p.pair = state, b.unread(from, len(text))
	if p.role == wholeText {
		return
	}
	p.mayHideKey = mayHideKey(text)
	name, style, to := simpleKey(text, from)
	if name != "" && name != "-" && (scan.At(text, scan.SkipBlanks(text, to)) == ':' || scan.IsEmptyLine(text, to)) {
		p.pair.Key = b.node(syntax.String, style, name, from, to)
		p.startValueAt(scan.SkipSpace(text, min(scan.NextSpace(text, to), scan.SkipBlanks(text, to)+1)))
	}
}

// accepts tells whether a text would parse in the piece's role.
func (p *piece) accepts(text string) bool {
	if boundsOf(text) != nil {
		return false
	}
	y, err := decodeYAML(text)
	return err == nil && y != nil && (len(y.Content) == 2 || p.role == wholeText)
}

// mayHideKey tells whether a broken piece has a line that may have been meant to start the next one.
func mayHideKey(text string) bool {
	own, inner := scan.IndentAt(text, 0), 0
	for line := scan.NextLine(text, 0); line < len(text); line = scan.NextLine(text, line) {
		if scan.IsEmptyLine(text, line) {
			continue
		}
		indent := scan.IndentAt(text, line)
		if indent < inner || indent == own+1 || text[line+indent] == '\t' {
			return true
		}
		if inner == 0 {
			inner = indent
		}
	}
	return false
}

// simpleKey reads a key that is one word, in quotes or not, or a loop's. For any other its name is "".
func simpleKey(text string, from int) (name string, style syntax.Style, to int) {
	switch quote := scan.At(text, from); {
	case strings.HasPrefix(text[from:], "Fn::"):
		to = scan.KeyEnd(text, from)
	case quote != '"' && quote != '\'':
		to = scan.WordEnd(text, from)
	default:
		to, style = scan.WordEnd(text, from+1), syntax.DoubleQuoted
		if quote == '\'' {
			style = syntax.SingleQuoted
		}
		if scan.At(text, to) != quote {
			return "", syntax.Plain, from
		}
		return text[from+1 : to], style, to + 1
	}
	return text[from:to], syntax.Plain, to
}
