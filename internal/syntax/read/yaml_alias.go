package read

import (
	"cmp"

	"go.yaml.in/yaml/v3"

	"github.com/cfnplay/cfnplay/internal/syntax"
)

// anchored is a value that aliases may refer to, and what each of them adds to the tree.
type anchored struct {
	node   *syntax.Node
	weight weight
	height int
}

func (b *yamlBuilder) buildAnchored(y *yaml.Node, depth int, indicator byte) *syntax.Node {
	before, deepest := b.weight, b.deepest
	b.deepest = depth
	n := b.buildValue(y, depth, indicator)
	if b.anchors == nil {
		b.anchors = map[*yaml.Node]anchored{}
	}
	b.anchors[y] = anchored{n, weight{b.weight.nodes - before.nodes, b.weight.bytes - before.bytes}, b.deepest - depth}
	b.deepest = max(b.deepest, deepest)
	return n
}

// alias shares the anchored value's contents, but is charged for them, since whoever walks the tree meets them again.
func (b *yamlBuilder) alias(y *yaml.Node, start, depth int) *syntax.Node {
	b.last = min(start+1+len(y.Value), len(b.text))
	n := b.node(syntax.Broken, syntax.Plain, "", start, b.last)
	target, isComplete := b.anchors[y.Alias]
	b.deepest = max(b.deepest, depth+target.height)
	switch {
	case !isComplete:
		b.err = cmp.Or(b.err, error(errAliasInside))
	case b.deepest > syntax.MaxDepth:
		b.err = cmp.Or(b.err, error(errTooDeep))
	case b.err == nil:
		b.err = b.weight.add(target.weight)
	}
	if b.err == nil {
		span := n.Span
		*n = *target.node
		n.Span = span
		b.report(syntax.Alias, span, "CloudFormation does not support YAML aliases such as "+span.Source()+
			". Write the value out, or package the template first, which expands them.", nil)
	}
	return n
}

// mergeSources gives the maps that a merge key brings in.
func (b *yamlBuilder) mergeSources(key, value *syntax.Node) []*syntax.Node {
	sources := []*syntax.Node{value}
	if value.Kind == syntax.List {
		sources = value.Items
	}
	for _, source := range sources {
		if source.Kind != syntax.Map {
			b.report(syntax.Malformed, value.Span, `The merge key "<<" takes a map or a list of maps.`, nil)
			return nil
		}
	}
	// One error is enough for "<<: *name".
	isReported := len(b.errors) > 0 && b.errors[len(b.errors)-1].Kind == syntax.Alias && value.Span.Contains(b.errors[len(b.errors)-1].Span)
	if !isReported {
		b.report(syntax.Alias, key.Span, `CloudFormation does not support the YAML merge key "<<". Write the keys out, or package the template first, which expands it.`, nil)
	}
	return sources
}

// merge adds the keys that a map lacks. Of two sources, the earlier wins.
func merge(own []syntax.Pair, sources []*syntax.Node) []syntax.Pair {
	if len(sources) == 0 {
		return own
	}
	seen := make(map[string]int, len(own))
	for _, pair := range own {
		seen[pair.Key.Text]++
	}
	var merged []syntax.Pair
	for _, source := range sources {
		for _, pair := range source.Pairs {
			seen[pair.Key.Text]++
			if seen[pair.Key.Text] == 1 {
				merged = append(merged, pair)
			}
		}
	}
	return append(merged, own...)
}
