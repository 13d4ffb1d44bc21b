package read

import (
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

// yamlBuilder turns the library's nodes into ours. The library gives only starts, so ends are found in the source.
type yamlBuilder struct {
	builder
	cursor
	// last is where the node built last ends.
	last int
	// flow counts the brackets around the node in hand.
	flow int
	// list is the innermost list laid out with dashes that the node in hand is in, or nil.
	list     *syntax.Node
	deepest  int
	verbatim bool
	anchors  map[*yaml.Node]anchored
}

func (b *yamlBuilder) reserveFor(root *yaml.Node) {
	var size treeSize
	size.count(root)
	b.reserve(min(size.nodes, syntax.MaxNodes), size.pairs, size.items)
}

type treeSize struct{ nodes, pairs, items int }

func (s *treeSize) count(y *yaml.Node) {
	s.nodes++
	if y.Style&yaml.TaggedStyle != 0 {
		s.nodes += 2
		s.pairs++
	}
	if y.Kind == yaml.MappingNode {
		s.pairs += len(y.Content) / 2
	} else {
		s.items += len(y.Content)
	}
	for _, child := range y.Content {
		s.count(child)
	}
}

// build converts a node that lies inside depth lists and maps. If it is empty, it comes after the indicator.
func (b *yamlBuilder) build(y *yaml.Node, depth int, indicator byte) *syntax.Node {
	if y.Anchor != "" {
		return b.buildAnchored(y, depth, indicator)
	}
	return b.buildValue(y, depth, indicator)
}

func (b *yamlBuilder) buildValue(y *yaml.Node, depth int, indicator byte) *syntax.Node {
	if y.Kind == yaml.ScalarNode && y.Value == "" && y.Style == 0 && y.Anchor == "" {
		return b.empty(indicator)
	}
	start := b.seek(b.text, y.Line, y.Column)
	if y.Kind == yaml.AliasNode {
		return b.alias(y, start, depth)
	}
	tag, start := b.properties(y, start)
	isShortForm := tag.Len() > 1 && y.Tag[0] == '!' && !strings.HasPrefix(y.Tag, "!!")
	if isShortForm {
		depth++
	}
	if y.Kind != yaml.ScalarNode {
		depth++
	}
	b.deepest = max(b.deepest, depth)
	if depth > syntax.MaxDepth && b.err == nil {
		b.err = errTooDeep
	}
	if b.err != nil {
		return b.node(syntax.Broken, syntax.Plain, "", start, start)
	}
	if y.Style&yaml.FlowStyle != 0 {
		b.flow++
	}
	var n *syntax.Node
	switch y.Kind {
	case yaml.MappingNode:
		n = b.mapping(y, start, depth)
	case yaml.SequenceNode:
		n = b.sequence(y, start, depth)
	default:
		n = b.scalar(y, start, !tag.IsZero())
	}
	b.last = b.chunk.End(n.Span)
	switch {
	case isShortForm && b.reportGluedTag(tag):
		return b.node(syntax.Broken, syntax.Plain, "", b.chunk.Start(tag), b.last)
	case isShortForm:
		return b.shortForm(y.Tag[1:], tag, n)
	case tag.Len() > 1:
		b.applyStandardTag(y.Tag, tag, n)
	}
	return n
}

// empty makes the node of a value that is left out. Its span is just after the indicator.
func (b *yamlBuilder) empty(indicator byte) *syntax.Node {
	if next := b.skip(b.text, b.last); scan.At(b.text, next) == indicator && (b.flow > 0 || scan.EndsWord(b.text, next+1)) {
		b.last = next + 1
	} else if indicator == '?' {
		b.last = next
	}
	if tag := scan.SkipBlanks(b.text, b.last); scan.At(b.text, tag) == '!' && scan.EndsWord(b.text, tag+1) {
		b.last = tag + 1
		return b.node(syntax.String, syntax.Plain, "", tag, b.last)
	}
	return b.node(syntax.Null, syntax.Plain, "", b.last, b.last)
}

// properties passes a node's tag and anchor, and gives the tag and where the content starts.
func (b *yamlBuilder) properties(y *yaml.Node, start int) (tag syntax.Span, content int) {
	// What a map starts with may belong to its first key.
	if len(y.Content) > 0 && y.Content[0].Line == y.Line && y.Content[0].Column == y.Column {
		return syntax.Span{}, start
	}
	anchorAhead := y.Anchor != ""
	for end := start; ; start = b.skip(b.text, end) {
		switch c := scan.At(b.text, start); {
		case c == '&' && anchorAhead:
			end, anchorAhead = scan.WordEnd(b.text, start+1), false
		case c == '!' && tag.IsZero() && (y.Style&yaml.TaggedStyle != 0 || scan.EndsWord(b.text, start+1)):
			end = b.tagEnd(b.text, start)
			tag = b.chunk.Span(start, end)
		case y.Kind == yaml.ScalarNode && y.Value == "" && y.Style&^yaml.TaggedStyle == 0:
			return tag, end
		default:
			return tag, start
		}
	}
}

func (b *yamlBuilder) sequence(y *yaml.Node, start, depth int) *syntax.Node {
	n := b.node(syntax.List, syntax.Plain, "", start, start)
	n.Items = take(&b.items, len(y.Content))
	b.last = start
	outer := b.list
	if b.flow == 0 {
		b.list = n
	}
	for _, item := range y.Content {
		n.Items = append(n.Items, b.build(item, depth, '-'))
	}
	b.list = outer
	b.close(n, y, '[')
	return n
}

func (b *yamlBuilder) mapping(y *yaml.Node, start, depth int) *syntax.Node {
	n := b.node(syntax.Map, syntax.Plain, "", start, start)
	pairs := take(&b.pairs, len(y.Content)/2)
	b.last = start
	var merges []*syntax.Node
	var compoundKey *syntax.Node
	for i := 0; i+1 < len(y.Content); i += 2 {
		key := b.build(y.Content[i], depth, '?')
		value := b.build(y.Content[i+1], depth, ':')
		switch {
		case key.Kind >= syntax.List:
			compoundKey = key
		case key.Text == "<<" && y.Content[i].Tag == "!!merge":
			merges = append(merges, b.mergeSources(key, value)...)
		default:
			if key.Kind != syntax.String {
				b.reportNonTextKey(key)
			}
			pairs = append(pairs, syntax.Pair{Key: key, Value: value})
		}
	}
	b.close(n, y, '{')
	if compoundKey != nil {
		b.reportCompoundKey(n, compoundKey)
		return n
	}
	n.Pairs = merge(b.dropDuplicates(pairs), merges)
	return n
}

// close ends a list or map at its bracket, or else at its last value.
func (b *yamlBuilder) close(n *syntax.Node, y *yaml.Node, opener byte) {
	end, start := b.last, b.chunk.Start(n.Span)
	if y.Style&yaml.FlowStyle != 0 {
		n.Style = syntax.Flow
		b.flow--
		// The map in [a: b] has no brackets of its own.
		sharesStart := len(y.Content) > 0 && y.Content[0].Line == y.Line && y.Content[0].Column == y.Column
		if scan.At(b.text, start) == opener && !sharesStart {
			for end = b.skip(b.text, max(end, start+1)); end < len(b.text) && b.text[end] != scan.Closer(opener); {
				end = b.skip(b.text, end+1)
			}
			end = min(end+1, len(b.text))
		}
	}
	n.Span = b.chunk.Span(start, max(start, end))
}

func (b *yamlBuilder) shortForm(name string, tag syntax.Span, value *syntax.Node) *syntax.Node {
	n := b.node(syntax.Map, syntax.ShortForm, "", b.chunk.Start(tag), max(b.chunk.End(tag), b.chunk.End(value.Span)))
	key := b.node(syntax.String, syntax.Plain, syntax.LongName(name), b.chunk.Start(tag), b.chunk.End(tag))
	n.Pairs = append(take(&b.pairs, 1), syntax.Pair{Key: key, Value: value})
	return n
}
