package read

import (
	"slices"
	"strconv"

	"github.com/cfnplay/cfnplay/internal/syntax"
)

// The refusals that reading can end in.
const (
	errTooLong     syntax.LimitError = "The text is larger than the limit of 4 MiB."
	errTooDeep     syntax.LimitError = "The text is nested more than 200 levels deep, which is the limit."
	errManyNodes   syntax.LimitError = "The text holds more than the limit of a million values, counting those that aliases repeat."
	errManyBytes   syntax.LimitError = "The aliases expand to more than 64 MiB of text, which is the limit."
	errAliasInside syntax.LimitError = "An alias stands inside the value that it refers to, so it would expand without end."
)

// weight is how much a tree holds once its aliases are expanded.
type weight struct{ nodes, bytes int }

func (w *weight) add(other weight) error {
	w.nodes += other.nodes
	w.bytes += other.bytes
	switch {
	case w.nodes > syntax.MaxNodes:
		return errManyNodes
	case w.bytes > syntax.MaxStringBytes:
		return errManyBytes
	}
	return nil
}

// builder makes the tree of one chunk. It allocates in slabs, because allocation is the main cost in WebAssembly.
type builder struct {
	chunk  *syntax.Chunk
	text   string
	nodes  []syntax.Node
	pairs  []syntax.Pair
	items  []*syntax.Node
	errors []syntax.Error
	weight weight
	err    error
}

func (b *builder) reserve(nodes, pairs, items int) {
	b.nodes, b.pairs, b.items = make([]syntax.Node, nodes), make([]syntax.Pair, pairs), make([]*syntax.Node, items)
}

func (b *builder) node(kind syntax.Kind, style syntax.Style, text string, from, to int) *syntax.Node {
	if len(b.nodes) == 0 {
		b.nodes = make([]syntax.Node, 4)
	}
	n := &b.nodes[0]
	b.nodes = b.nodes[1:]
	n.Kind, n.Style, n.Text, n.Span = kind, style, text, b.chunk.Span(from, to)
	b.weight.nodes++
	b.weight.bytes += len(text)
	return n
}

// take cuts an empty slice with room for count elements off a slab.
func take[T any](slab *[]T, count int) []T {
	if count == 0 {
		return nil
	}
	if count > len(*slab) {
		return make([]T, 0, count)
	}
	taken := (*slab)[:0:count]
	*slab = (*slab)[count:]
	return taken
}

func (b *builder) report(kind syntax.ErrorKind, span syntax.Span, message string, fix *syntax.Fix) {
	b.add(syntax.Error{Kind: kind, Message: message, Span: span, Fix: fix})
}

// add keeps an error, unless there are already more than anyone would read.
func (b *builder) add(syntaxErr syntax.Error) {
	const maxErrors = 1000
	if len(b.errors) < maxErrors {
		b.errors = append(b.errors, syntaxErr)
	}
}

// dropDuplicates keeps the last pair of each key and reports the repeats.
func (b *builder) dropDuplicates(pairs []syntax.Pair) []syntax.Pair {
	if len(pairs) <= 12 && !hasDuplicate(pairs) {
		return pairs
	}
	last := make(map[string]int, len(pairs))
	dropped := false
	for i, pair := range pairs {
		if isUnread(pair) {
			continue
		}
		if earlier, seen := last[pair.Key.Text]; seen {
			b.report(syntax.DuplicateKey, pair.Key.Span, "The key "+strconv.Quote(pair.Key.Text)+" is written more than once. Only the last one counts.", nil)
			pairs[earlier].Key, dropped = nil, true
		}
		last[pair.Key.Text] = i
	}
	if !dropped {
		return pairs
	}
	return slices.DeleteFunc(pairs, func(pair syntax.Pair) bool { return pair.Key == nil })
}

func hasDuplicate(pairs []syntax.Pair) bool {
	for i, pair := range pairs {
		for _, earlier := range pairs[:i] {
			if earlier.Key.Text == pair.Key.Text {
				return true
			}
		}
	}
	return false
}

// isUnread tells whether a pair stands for text of which not even the key could be read.
func isUnread(pair syntax.Pair) bool { return pair.Key.Text == "" && pair.Value.Kind == syntax.Broken }
