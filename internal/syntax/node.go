// Package syntax is the tree that YAML and JSON are both read into, with exact spans. Its packages read (text to tree),
// diagnose (why a text cannot be read) and write (tree to text) share the lexical helpers of scan.
package syntax

import (
	"iter"
	"slices"
)

// Kind is the type that CloudFormation gives a node.
type Kind uint8

// The kinds of node.
const (
	Null Kind = iota
	String
	Number
	Bool
	List
	Map
	// Broken stands for an entry or section whose text could not be read. Its error is already reported.
	Broken
)

// Style is how a node was written, so that a fix can keep to it.
type Style uint8

// The styles of node.
const (
	// Plain is an unquoted scalar, or a list or map laid out by indentation.
	Plain Style = iota
	SingleQuoted
	DoubleQuoted
	// Block is a scalar introduced by | or >.
	Block
	// Flow is a list or map in brackets.
	Flow
	// ShortForm is a tag such as !Ref. It reads as its long form: a map of one pair, whose key spans the tag.
	ShortForm
)

// Node is one value of a document. Nodes are shared between readings, so nothing may change one.
type Node struct {
	Kind  Kind
	Style Style
	// Text is a scalar as CloudFormation passes it on: "true" for yes, "493" for 0755.
	Text  string
	Items []*Node
	// Pairs keeps the written order. Of duplicate keys only the last is here.
	Pairs []Pair
	// Span includes quotes, brackets and a short form's tag, but no trailing space or comment.
	Span Span
}

// Pair is one key of a map and its value. Neither is nil, and the key is a scalar.
type Pair struct {
	Key, Value *Node
}

// Pair finds a key in a map. The node may be nil or of another kind.
func (n *Node) Pair(key string) (Pair, bool) {
	if n != nil {
		for _, pair := range n.Pairs {
			if pair.Key.Text == key {
				return pair, true
			}
		}
	}
	return Pair{}, false
}

// Get follows keys through nested maps, and gives nil where one is missing. The node may be nil.
func (n *Node) Get(keys ...string) *Node {
	for _, key := range keys {
		pair, _ := n.Pair(key)
		n = pair.Value
	}
	return n
}

// Is tells whether the node exists and has that kind.
func (n *Node) Is(kind Kind) bool {
	return n != nil && n.Kind == kind
}

// IsScalar tells whether the node is text, a number or a boolean.
func (n *Node) IsScalar() bool {
	return n != nil && (n.Kind == String || n.Kind == Number || n.Kind == Bool)
}

// Literal is a scalar's text, and "" for anything else.
func (n *Node) Literal() string {
	if n.IsScalar() {
		return n.Text
	}
	return ""
}

// Members is a map's pairs, and nil for anything else.
func (n *Node) Members() []Pair {
	if n == nil {
		return nil
	}
	return n.Pairs
}

// Elements is a list's items, and nil for anything else.
func (n *Node) Elements() []*Node {
	if n == nil {
		return nil
	}
	return n.Items
}

// Without gives a copy of a map that lacks the pairs whose keys are unwanted.
func (n *Node) Without(unwanted func(key string) bool) *Node {
	rest := *n
	rest.Pairs = slices.DeleteFunc(slices.Clone(n.Pairs), func(pair Pair) bool { return unwanted(pair.Key.Text) })
	return &rest
}

// Equal tells whether two trees read the same, and have spans that count as the same.
func (n *Node) Equal(other *Node, sameSpan func(a, b Span) bool) bool {
	same := func(a, b *Node) bool { return a.Equal(b, sameSpan) }
	return n == other || n.Kind == other.Kind && n.Style == other.Style && n.Text == other.Text && sameSpan(n.Span, other.Span) &&
		slices.EqualFunc(n.Items, other.Items, same) &&
		slices.EqualFunc(n.Pairs, other.Pairs, func(a, b Pair) bool { return same(a.Key, b.Key) && same(a.Value, b.Value) })
}

// All yields the node and every node below it, keys too, in written order.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.walk(yield) }
}

func (n *Node) walk(yield func(*Node) bool) bool {
	if !yield(n) {
		return false
	}
	for _, item := range n.Items {
		if !item.walk(yield) {
			return false
		}
	}
	for _, pair := range n.Pairs {
		if !pair.Key.walk(yield) || !pair.Value.walk(yield) {
			return false
		}
	}
	return true
}
