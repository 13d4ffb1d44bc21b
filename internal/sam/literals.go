package sam

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/cfnplay/cfnplay/internal/syntax"
)

// object is a map for builder.node to make. A field whose value is nil is left out.
type object []field

// dict is an object whose keys SAM keeps in Python 2's order. That order reaches the hash of a REST API's definition.
type dict []field

// list is a list for builder.node to make.
type list []any

// field's value is a string, a bool, an int, a node, an object, a dict, a list, or a slice of strings or nodes.
type field struct {
	key   string
	value any
}

// null is for the few places where SAM writes one.
type null struct{}

// set replaces a field's value, or adds the field.
func (o *object) set(key string, value any) {
	if i := slices.IndexFunc(*o, func(f field) bool { return f.key == key }); i >= 0 {
		(*o)[i].value = value
	} else {
		*o = append(slices.Clip(*o), field{key, value})
	}
}

func ref(id any) object { return object{{"Ref", id}} }

func getAtt(id, attribute string) object { return object{{"Fn::GetAtt", list{id, attribute}}} }

func sub(text string, variables ...field) object {
	if len(variables) == 0 {
		return object{{"Fn::Sub", text}}
	}
	return object{{"Fn::Sub", list{text, object(variables)}}}
}

func ifElse(condition, then, otherwise any) object {
	return object{{"Fn::If", list{condition, then, otherwise}}}
}

// onlyIf drops a value where a condition, which may be nil, is false.
func onlyIf(condition *syntax.Node, value any) any {
	if condition == nil {
		return value
	}
	return ifElse(condition, value, ref("AWS::NoValue"))
}

// or gives a node, or a default if the node is nil.
func or(node *syntax.Node, otherwise any) any {
	if node == nil {
		return otherwise
	}
	return node
}

// when gives a value, or nil so that its field is left out.
func when(wanted bool, value any) any {
	if !wanted {
		return nil
	}
	return value
}

// node makes a tree whose new nodes span the builder's text.
func (b *builder) node(value any) *syntax.Node {
	switch value := value.(type) {
	case nil:
		return nil
	case *syntax.Node:
		return value
	case null:
		return &syntax.Node{Span: b.at}
	case string:
		return &syntax.Node{Kind: syntax.String, Text: value, Span: b.at}
	case bool:
		return &syntax.Node{Kind: syntax.Bool, Text: strconv.FormatBool(value), Span: b.at}
	case int:
		return &syntax.Node{Kind: syntax.Number, Text: strconv.Itoa(value), Span: b.at}
	case []*syntax.Node:
		return &syntax.Node{Kind: syntax.List, Items: value, Span: b.at}
	case []string:
		return listNode(b, value)
	case list:
		return listNode(b, value)
	case object:
		return b.mapNode(value)
	case dict:
		node := b.mapNode(value)
		b.dicts.Follow(node)
		return node
	}
	panic(fmt.Sprintf("sam: a %T cannot become a node", value))
}

func listNode[T any](b *builder, items []T) *syntax.Node {
	nodes := make([]*syntax.Node, 0, len(items))
	for _, item := range items {
		if node := b.node(item); node != nil {
			nodes = append(nodes, node)
		}
	}
	return b.node(nodes)
}

func (b *builder) mapNode(fields []field) *syntax.Node {
	node := &syntax.Node{Kind: syntax.Map, Span: b.at, Pairs: make([]syntax.Pair, 0, len(fields))}
	for _, f := range fields {
		if value := b.node(f.value); value != nil {
			node.Pairs = append(node.Pairs, syntax.Pair{Key: b.keyFor(f.key, value), Value: value})
		}
	}
	return node
}

// keyFor makes a key. If its value is a written property, the key spans that property's key.
func (b *builder) keyFor(key string, value *syntax.Node) *syntax.Node {
	// A resource has few properties, and a map of very many would take quadratic time.
	const mostSearched = 64
	if written := b.properties.Members(); value.Span != b.at && len(written) <= mostSearched {
		if i := slices.IndexFunc(written, func(pair syntax.Pair) bool { return pair.Value == value }); i >= 0 {
			return withText(written[i].Key, key)
		}
	}
	return b.node(key)
}

// unknown is a node that evaluates to an unknown.
func (b *builder) unknown() *syntax.Node { return &syntax.Node{Kind: syntax.Broken, Span: b.at} }
