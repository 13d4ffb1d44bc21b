package sam

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/sam/python"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
)

// present gives nil for a null, which SAM takes as no value.
func present(node *syntax.Node) *syntax.Node {
	if node.Is(syntax.Null) {
		return nil
	}
	return node
}

// filled gives nil for a null, false, zero and anything empty. SAM takes those as no value in many properties.
func filled(node *syntax.Node) *syntax.Node {
	switch {
	case node == nil, node.Kind == syntax.Broken:
		return node
	case node.Kind == syntax.Bool && node.Text == "false", node.Kind == syntax.Number && strings.Trim(node.Text, "-0.") == "":
		return nil
	case node.Text == "" && len(node.Items) == 0 && len(node.Pairs) == 0:
		return nil
	}
	return node
}

func isTrue(node *syntax.Node) bool { return node.Is(syntax.Bool) && node.Text == "true" }

// textOf is "" for anything but text.
func textOf(node *syntax.Node) string {
	if node.Is(syntax.String) {
		return node.Text
	}
	return ""
}

func isFunction(node *syntax.Node) bool {
	return template.IsCall(node) || len(node.Members()) == 1 && node.Get("Condition") != nil
}

func isNoValue(node *syntax.Node) bool {
	return len(node.Members()) == 1 && node.Get("Ref").Literal() == "AWS::NoValue"
}

// isOpaque tells whether a node cannot be read, or may have keys that cannot be seen.
func isOpaque(node *syntax.Node) bool {
	return node.Is(syntax.Broken) || slices.ContainsFunc(node.Members(), func(pair syntax.Pair) bool {
		return pair.Key.Text == template.TransformKey || template.IsLoopKey(pair.Key.Text) || pair.Key.Text == "" && pair.Value.Is(syntax.Broken)
	})
}

func holdsOpaque(node *syntax.Node) bool {
	return isOpaque(node) || slices.ContainsFunc(node.Elements(), holdsOpaque) ||
		slices.ContainsFunc(node.Members(), func(pair syntax.Pair) bool { return holdsOpaque(pair.Value) })
}

// choice is a well-formed Fn::If.
type choice struct {
	condition, then, otherwise *syntax.Node
}

func choiceOf(node *syntax.Node) (choice, bool) {
	if function, argument := template.Call(node); function == "Fn::If" && len(argument.Items) == 3 {
		return choice{argument.Items[0], argument.Items[1], argument.Items[2]}, true
	}
	return choice{}, false
}

// referredID gives the logical id in a Ref or a GetAtt, or "".
func referredID(node *syntax.Node) string {
	switch function, argument := template.Call(node); {
	case function == "Ref":
		return textOf(argument)
	case function != "Fn::GetAtt":
		return ""
	case len(argument.Items) == 2:
		return textOf(argument.Items[0])
	default:
		id, _, _ := strings.Cut(textOf(argument), ".")
		return id
	}
}

func keysOf(node *syntax.Node) []string {
	keys := make([]string, len(node.Members()))
	for i, pair := range node.Members() {
		keys[i] = pair.Key.Text
	}
	return keys
}

func keyNode(node *syntax.Node, key string) *syntax.Node {
	pair, _ := node.Pair(key)
	return pair.Key
}

func indexOfKey(node *syntax.Node, key string) int {
	return slices.IndexFunc(node.Members(), func(pair syntax.Pair) bool { return pair.Key.Text == key })
}

// withText gives text that stands where a node stood.
func withText(node *syntax.Node, text string) *syntax.Node {
	return &syntax.Node{Kind: syntax.String, Text: text, Span: node.Span}
}

// with copies a map, and sets one key of the copy.
func with(node *syntax.Node, key string, value *syntax.Node) *syntax.Node {
	copied := *node
	copied.Kind, copied.Items, copied.Pairs = syntax.Map, nil, slices.Clone(node.Pairs)
	if i := indexOfKey(node, key); i >= 0 {
		copied.Pairs[i].Value = value
	} else {
		copied.Pairs = append(copied.Pairs, syntax.Pair{Key: withText(value, key), Value: value})
	}
	return &copied
}

// without copies a map, less some keys. The map may be nil.
func without(node *syntax.Node, keys ...string) *syntax.Node {
	if node == nil {
		return nil
	}
	return node.Without(func(key string) bool { return slices.Contains(keys, key) })
}

// updated copies a map, and sets in the copy each key of another. Either may be nil.
func updated(node, changes *syntax.Node) *syntax.Node {
	return mergeMaps(node, changes, func(_, changed *syntax.Node) *syntax.Node { return changed })
}

// mergeMaps keeps the order of the first map's keys, and the span of the second map.
func mergeMaps(first, second *syntax.Node, combine func(first, second *syntax.Node) *syntax.Node) *syntax.Node {
	if second == nil {
		return first
	}
	if len(first.Members()) == 0 || !second.Is(syntax.Map) {
		return second
	}
	merged := &syntax.Node{Kind: syntax.Map, Span: second.Span, Style: second.Style, Pairs: slices.Clone(first.Pairs)}
	index := make(map[string]int, len(first.Pairs))
	for i, pair := range first.Pairs {
		index[pair.Key.Text] = i
	}
	for _, pair := range second.Pairs {
		if i, isShared := index[pair.Key.Text]; isShared {
			merged.Pairs[i] = syntax.Pair{Key: pair.Key, Value: combine(first.Pairs[i].Value, pair.Value)}
		} else {
			merged.Pairs = append(merged.Pairs, pair)
		}
	}
	if len(merged.Pairs) > 1 && merged.Style == syntax.ShortForm {
		merged.Style = syntax.Plain
	}
	return merged
}

func withArgument(call, argument *syntax.Node) *syntax.Node {
	if argument == call.Pairs[0].Value {
		return call
	}
	return with(call, call.Pairs[0].Key.Text, argument)
}

// rewrite applies a change to a node, and then to all within the result. What does not change is shared, not copied.
func rewrite(node *syntax.Node, change func(*syntax.Node) *syntax.Node) *syntax.Node {
	if node == nil {
		return nil
	}
	node = change(node)
	result := node
	detach := func() {
		if result == node {
			result = &syntax.Node{Kind: node.Kind, Style: node.Style, Span: node.Span, Items: slices.Clone(node.Items), Pairs: slices.Clone(node.Pairs)}
		}
	}
	for i, item := range node.Items {
		if changed := rewrite(item, change); changed != item {
			detach()
			result.Items[i] = changed
		}
	}
	for i, pair := range node.Pairs {
		if changed := rewrite(pair.Value, change); changed != pair.Value {
			detach()
			result.Pairs[i].Value = changed
		}
	}
	return result
}

// withSubText replaces some of the ${Name} in a Fn::Sub.
func withSubText(call *syntax.Node, replacement func(name string) (text string, ok bool)) *syntax.Node {
	argument := call.Pairs[0].Value
	written, _ := template.SubArguments(argument)
	if !written.Is(syntax.String) {
		return call
	}
	var text strings.Builder
	copied := 0
	for p, found := template.NextPlaceholder(written, 0); found; p, found = template.NextPlaceholder(written, p.To) {
		if p.Escaped || p.To-p.From != len("${}")+len(p.Name.Text) {
			continue
		}
		if part, ok := replacement(p.Name.Text); ok {
			text.WriteString(written.Text[copied:p.From] + part)
			copied = p.To
		}
	}
	if copied == 0 {
		return call
	}
	changed := withText(written, text.String()+written.Text[copied:])
	if argument != written {
		changed = &syntax.Node{Kind: syntax.List, Span: argument.Span, Items: slices.Concat([]*syntax.Node{changed}, argument.Items[1:])}
	}
	return withArgument(call, changed)
}

// nodeSet is a list that knows which values it holds.
type nodeSet struct {
	items []*syntax.Node
	held  map[string]bool
}

// add appends a node unless the list has its equal.
func (s *nodeSet) add(node *syntax.Node) { s.addUnless(node, node) }

// addUnless appends a node unless one was appended under an equal key.
func (s *nodeSet) addUnless(key, node *syntax.Node) {
	if !s.held[python.Canonical(key)] {
		s.append(key, node)
	}
}

// append appends a node in any case.
func (s *nodeSet) append(key, node *syntax.Node) {
	if s.held == nil {
		s.held = map[string]bool{}
	}
	s.held[python.Canonical(key)] = true
	s.items = append(s.items, node)
}

// orNil gives the items as the value of a field that is left out when there are none.
func (s *nodeSet) orNil() any {
	if len(s.items) == 0 {
		return nil
	}
	return s.items
}
