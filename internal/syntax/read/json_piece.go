package read

import (
	"strings"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/diagnose"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

// parseJSON fills in a piece. The room for waiting members is shared by the pieces of one reading.
func (p *piece) parseJSON(waiting *[]*syntax.Node) {
	b := jsonBuilder{builder: builder{chunk: &p.Chunk, text: p.Text}, waiting: (*waiting)[:0]}
	if p.role == wholeText {
		p.pair.Value = b.value(0)
	} else {
		p.pair = b.member(p.role.depth() + 1)
	}
	if !b.isWhole() && b.err == nil {
		b.builder = builder{chunk: &p.Chunk, text: p.Text}
		p.breakJSON(&b.builder)
	}
	*waiting = b.waiting
	p.errors, p.weight, p.err = b.errors, b.weight, b.err
}

// breakJSON reports a piece's first error, and keeps its key if that can be read.
func (p *piece) breakJSON(b *builder) {
	text := p.Text
	if syntaxErr := diagnose.InJSON(&p.Chunk, p.role != wholeText); syntaxErr == nil {
		b.err = errTooDeep
	} else {
		b.add(*syntaxErr)
	}
	p.state, p.pair = broken, b.unread(0, len(text))
	if p.role == wholeText {
		return
	}
	// The key may lack a quote, or have the wrong ones.
	from := len(text) - len(strings.TrimLeft(text, `"'`+scan.CurlyDoubles))
	name := text[from:scan.WordEnd(text, from)]
	to := len(text) - len(strings.TrimLeft(text[from+len(name):], `"'`+scan.CurlyDoubles))
	if end, closed := scan.JSONStringEnd(text, 0); text[0] == '"' && closed && scan.At(text, scan.SkipSpace(text, end)) == ':' {
		name, to = scan.JSONString(text[:end]), end
	} else if scan.At(text, scan.SkipSpace(text, to)) != ':' && (from == 0 || scan.At(text, to-1) != '"') {
		return
	}
	if name != "" {
		p.pair.Key = b.node(syntax.String, syntax.DoubleQuoted, name, 0, to)
		p.startValueAt(len(text) - len(strings.TrimLeft(text[to:], ": \t\n")))
	}
}
