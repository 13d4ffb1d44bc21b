package syntax

import (
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// outline is what the lexer finds in a text before the library may see it.
type outline struct {
	isOpen bool
	err    error
}

// outlineOf bounds the work of parsing. The library would recurse deeper than WebAssembly's stack allows.
func outlineOf(text string) outline {
	l := newLexer(text)
	for values := 0; ; {
		switch t := l.next(); {
		case l.depth() > MaxDepth:
			return outline{err: errTooDeep}
		case values > MaxNodes:
			return outline{err: errManyNodes}
		case t.kind == endToken || t.kind == unclosedToken:
			return outline{isOpen: t.flow > 0 || t.kind == unclosedToken}
		case t.kind != commaToken && t.kind != colonToken && t.kind != closeToken && (t.kind != dashToken || at(text, t.to) == '\n'):
			values++
		}
	}
}

// isShallow is a quick test that a text can neither hold too much nor nest too deep for the library: each level takes
// one of the characters counted here, or a line indented further than the last. The exact depth is counted later.
func isShallow(text string) bool {
	const maxBytes, maxOpeners = 32 << 10, 400
	if len(text) > maxBytes {
		return false
	}
	openers := 0
	for i := range len(text) {
		switch c := text[i]; {
		case c|0x20 == '{', c == '?':
			openers++
		case c == '-' || c == ':':
			if before := at(text, i-1); before == ' ' || before == '\t' {
				openers++
			}
		}
	}
	return openers <= maxOpeners
}

func boundsOf(text string) error {
	if isShallow(text) {
		return nil
	}
	if !isASCII(text) && strings.ContainsAny(text, rareBreaks) {
		text = strings.NewReplacer("\u0085", "\n", "\u2028", "\n", "\u2029", "\n").Replace(text)
	}
	return outlineOf(text).err
}

var errTextAfterEnd = errors.New("text after the end of the document")

// decodeYAML gives the root of a text's one document, or nil if it has none.
func decodeYAML(text string) (*yaml.Node, error) {
	if !utf8.ValidString(text) {
		// The library would take some such bytes for the mark of UTF-16.
		return nil, errors.New("invalid UTF-8")
	}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	var document, second yaml.Node
	if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if err := decoder.Decode(&second); err == nil {
		return nil, errTextAfterEnd
	} else if !errors.Is(err, io.EOF) {
		return nil, err
	}
	return document.Content[0], nil
}

// parseYAML fills in a piece, from what a batch has parsed if that is there.
func (p *piece) parseYAML(verbatim bool, ahead parsedAhead) {
	var y *yaml.Node
	var err error
	b := yamlBuilder{builder: builder{chunk: &p.chunk, text: p.text}, cursor: newCursor(p.text, 1), verbatim: verbatim}
	if ahead.pair != nil {
		b.line += ahead.linesBefore
		y = &yaml.Node{Kind: yaml.MappingNode, Content: ahead.pair, Line: b.line, Column: ahead.pair[0].Column}
	} else {
		if p.err = boundsOf(p.text); p.err != nil {
			p.state, p.pair = broken, b.unread(0, 0)
			return
		}
		y, err = decodeYAML(p.text)
	}
	switch {
	case err != nil:
		p.breakYAML(&b.builder, broken, err.Error())
		p.isOpen = outlineOf(p.text).isOpen
		if _, name, found := strings.Cut(err.Error(), "unknown anchor '"); found {
			p.lacksAnchor = name[:wordEnd(name, 0)]
		}
	case p.role == wholeText && y == nil:
		p.pair.Value = b.node(Null, Plain, "", 0, 0)
	case p.role == wholeText:
		b.reserveFor(y)
		p.pair.Value = b.build(y, 0, 0)
	case !isOnePair(y, b.line):
		p.breakYAML(&b.builder, misfit, "")
	default:
		b.reserveFor(y)
		if n := b.build(y, p.role.depth(), 0); len(n.Pairs) == 1 && y.Content[0].Tag != "!!merge" {
			p.pair = n.Pairs[0]
			b.weight.nodes--
		} else {
			p.state, p.pair = entangled, b.unread(skipIndent(p.text, 0), len(p.text))
		}
	}
	if p.role != wholeText && (b.hasRareBreaks || !b.isASCII && strings.Contains(p.text, byteOrderMark)) {
		p.state = entangled
	}
	p.problems, p.weight, p.err = b.problems, b.weight, b.err
	if p.err == nil {
		p.err = new(weight).add(p.weight)
	}
}

// isOnePair tells whether a node is a block map of one key, with nothing before that key.
func isOnePair(y *yaml.Node, firstLine int) bool {
	return y != nil && y.Kind == yaml.MappingNode && y.Style == 0 && y.Anchor == "" && len(y.Content) == 2 && y.Line == firstLine
}

// breakYAML reports a piece's first slip, and keeps its key if that can be read.
func (p *piece) breakYAML(b *builder, state pieceState, libraryError string) {
	b.problems = append(b.problems, findSlip(&p.chunk, p.role != wholeText, libraryError))
	text, from := p.text, skipIndent(p.text, 0)
	p.state, p.pair = state, b.unread(from, len(text))
	if p.role == wholeText {
		return
	}
	p.mayHideKey = mayHideKey(text)
	name, style, to := "", Plain, wordEnd(text, from)
	if quote := at(text, from); quote == '"' || quote == '\'' {
		if end := wordEnd(text, from+1); at(text, end) == quote {
			name, style, to = text[from+1:end], DoubleQuoted, end+1
		}
		if name != "" && quote == '\'' {
			style = SingleQuoted
		}
	} else if strings.HasPrefix(text[from:], "Fn::") {
		name, to = text[from:keyEnd(text, from)], keyEnd(text, from)
	} else {
		name = text[from:to]
	}
	if name != "" && name != "-" && (at(text, skipBlanks(text, to)) == ':' || isEmptyLine(text, to)) {
		p.pair.Key = b.node(String, style, name, from, to)
		value := p.pair.Value
		value.Span.from = min(int32(skipSpace(text, min(nextSpace(text, to), skipBlanks(text, to)+1))), value.Span.to)
	}
}

// mayHideKey tells whether a broken piece has a line that may have been meant to start the next one.
func mayHideKey(text string) bool {
	own, inner := indentAt(text, 0), 0
	for line := nextLine(text, 0); line < len(text); line = nextLine(text, line) {
		if isEmptyLine(text, line) {
			continue
		}
		indent := indentAt(text, line)
		if indent < inner || indent == own+1 || text[line+indent] == '\t' {
			return true
		}
		if inner == 0 {
			inner = indent
		}
	}
	return false
}
