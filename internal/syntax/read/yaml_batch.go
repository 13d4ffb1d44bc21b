package read

import (
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

// batch holds one parse of a text that is new throughout, for its pieces to take from.
// Starting the library afresh for each would allocate more than twice as much. It never changes what a piece becomes.
type batch struct {
	isTried bool
	// ahead is in the order of the text, a section before its entries.
	ahead []parsedAhead
}

// maxBatchBytes bounds the memory that the library's nodes for a whole text take at once.
const maxBatchBytes = 2 << 20

// parsedAhead is a key and its value, and the lines that they take.
type parsedAhead struct {
	pair        []*yaml.Node
	from, to    int
	linesBefore int
}

// take gives what was parsed for exactly a range, if anything. Ranges must be asked for in order.
func (b *batch) take(from, to int) parsedAhead {
	for len(b.ahead) > 0 && b.ahead[0].from < from {
		b.ahead = b.ahead[1:]
	}
	if len(b.ahead) > 0 && b.ahead[0].from == from && b.ahead[0].to == to {
		return b.ahead[0]
	}
	return parsedAhead{}
}

// parsedAhead gives what the batch has parsed of a piece that is not in the cache, if anything.
func (g *reading) parsedAhead(from, to int, as role) parsedAhead {
	g.parseAhead(to)
	if as == wholeText {
		return parsedAhead{}
	}
	return g.batch.take(from, to)
}

// parseAhead is called for a piece that ends at an offset and is not in the cache.
func (g *reading) parseAhead(end int) {
	if g.batch.isTried || len(g.text) > maxBatchBytes || end > len(g.text)*3/4 || g.endsAsBefore() {
		return
	}
	g.batch.isTried = true
	if boundsOf(g.text) != nil {
		return
	}
	root, _ := decodeYAML(g.text)
	if lines := newCursor(g.text, 1); root != nil && !lines.hasRareBreaks && !hasAlias(root) {
		g.batch.collect(g.text, root, &lines, true)
	}
}

// endsAsBefore tells an edit from a new text, by whether the last piece is still there.
func (g *reading) endsAsBefore() bool {
	if len(g.previous) == 0 {
		return false
	}
	last := g.previous[len(g.previous)-1]
	offset := last.offset + len(g.text) - g.previousLength
	return offset >= 0 && offset <= len(g.text) && strings.HasPrefix(g.text[offset:], last.Text)
}

func (b *batch) collect(text string, y *yaml.Node, lines *cursor, isRoot bool) {
	if y.Kind != yaml.MappingNode || y.Style != 0 {
		return
	}
	for i := 0; i+1 < len(y.Content); i += 2 {
		key := y.Content[i]
		from := lines.seek(text, key.Line, 1)
		if count := len(b.ahead); count > 0 && (isRoot || i > 0) {
			b.ahead[count-1].to = from
		}
		// What is not the first thing on its line is left to be parsed by itself.
		var pair []*yaml.Node
		if scan.IndentAt(text, from) == key.Column-1 {
			pair = y.Content[i : i+2]
		}
		b.ahead = append(b.ahead, parsedAhead{pair, from, len(text), key.Line - 1})
		if count := len(b.ahead); isRoot && syntax.IsSection(key.Value) {
			b.collect(text, y.Content[i+1], lines, false)
			if len(b.ahead) > count {
				b.ahead[count-1].pair = nil
			}
		}
	}
}

func hasAlias(y *yaml.Node) bool {
	for _, child := range y.Content {
		if hasAlias(child) {
			return true
		}
	}
	return y.Kind == yaml.AliasNode
}
