package rule

import (
	"strings"

	"github.com/cfnplay/cfnplay/internal/value"
)

// Get follows a path of keys, with dots between them. What is missing on the way gives a value that is not set.
// A * stands for each item of a list or each value of a map, one to a run.
// A key that the schema does not have abandons the run, so that a typo in a rule cannot pass for a missing property.
func (v Value) Get(path string) Value {
	for {
		end := strings.IndexByte(path, '.')
		if end < 0 {
			end = len(path)
		}
		if path[:end] == "*" {
			v = v.Each()
		} else {
			v = v.Field(path[:end])
		}
		if end == len(path) || !v.pass.isLive() {
			return v
		}
		path = path[end+1:]
	}
}

// Field is Get for one key, which may hold any character.
func (v Value) Field(key string) Value {
	if !v.isPlain() || v.value.Kind != value.Map {
		var ok bool
		v, ok = v.narrow(func(v *value.Value) bool { return isAbsent(v) || v.State == value.Known && v.Kind == value.Map })
		if !ok {
			return Value{}
		}
	}
	if field := v.memberNamed(key); field != nil {
		return Value{v.pass, field}
	}
	return v.abandon()
}

// collection narrows to a list or a map whose members are known, or to nothing.
func (v Value) collection() (Value, bool) {
	return v.narrow(func(v *value.Value) bool {
		return isAbsent(v) || v.State == value.Known && v.Origin != value.Invented && (v.Kind == value.List || v.Kind == value.Map)
	})
}

func (v Value) member(i int) Value { return Value{v.pass, v.memberAt(i)} }

// Each gives each item of a list, or each value of a map, in a run of its own. With none it abandons the run.
func (v Value) Each() Value {
	v, ok := v.collection()
	if !ok {
		return Value{}
	}
	return v.oneMemberFrom(0)
}

// oneMemberFrom forks over the members from an index on.
func (v Value) oneMemberFrom(start int) Value {
	i, ok := v.pass.EachIndex(v.size() - start)
	if !ok {
		return Value{}
	}
	return v.present(start + i)
}

// present gives a member, and abandons the run in which it is AWS::NoValue.
func (v Value) present(i int) Value {
	if member := v.member(i); member.IsSet() {
		return member
	}
	return v.abandon()
}

// EachPair gives each two members of a list or a map in a run of their own.
func (v Value) EachPair() (earlier, later Value) {
	v, ok := v.collection()
	if !ok {
		return Value{}, Value{}
	}
	i, ok := v.pass.EachIndex(max(v.size()-1, 0))
	if !ok {
		return Value{}, Value{}
	}
	return v.present(i), v.oneMemberFrom(i + 1)
}

// Items gives all the items of a list, or the values of a map, for a rule that counts or searches them.
// A value that is not set has none.
func (v Value) Items() []Value {
	v, ok := v.collection()
	if !ok {
		return nil
	}
	items := make([]Value, 0, v.size())
	for i := range v.size() {
		if item := v.member(i); item.IsSet() {
			items = append(items, item)
		}
	}
	return items
}

// AsList makes a list of one of a value that is not a list, for where AWS takes either.
func (v Value) AsList() Value {
	if kind := v.kind(); kind == value.List || kind == value.Any {
		return v
	}
	v = v.current()
	v.site = v.withValue(value.ListOf([]*value.Value{v.value}, value.Template))
	v.shape = nil
	return v
}

// Key is the key under which a map has this value, as a text that can be read and marked.
func (v Value) Key() Value {
	if !v.pass.isLive() || v.parent == nil || v.key == "" {
		return v.abandon()
	}
	field, _ := v.parent.value.Field(v.key)
	key := &value.Value{Kind: value.String, Text: v.key, At: field.KeyAt}
	if pair, written := v.parent.value.Node.Pair(key.Text); written {
		key.Node = pair.Key
	}
	outer, child := v.parent.place(), v.parent.child(int(v.index), key)
	child.key, child.shape = v.key, nil
	child.placed = &place{outer.Field(value.Field{Key: key.Text, KeyAt: field.KeyAt}).Enter(key), outer.branches}
	if v.embedded != nil {
		child.embedded = v.embedded.keyOf(field.Value)
	}
	return Value{v.pass, child}
}

// All gives together the values that are set at a path, where Get gives one to a run.
func (v Value) All(path string) []Value {
	found := []Value{v}
	for key := range strings.SplitSeq(path, ".") {
		var next []Value
		for _, outer := range found {
			if key == "*" {
				next = append(next, outer.Items()...)
			} else if inner := outer.Field(key); inner.IsSet() {
				next = append(next, inner)
			}
		}
		found = next
	}
	return found
}

// HasItems tells whether the value is a list or a map that is not empty. A list parameter, and what Fn::Split gives, never are.
func (v Value) HasItems() bool {
	if !v.pass.isLive() {
		return false
	}
	current := v.current().value
	isSplit := current.Step.Is(value.OpRef) || current.Step.Is(value.OpSplit)
	return current.State == value.Unknown && current.Kind == value.List && isSplit || len(v.Items()) > 0
}
