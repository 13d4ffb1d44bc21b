package update

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/secrets"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/value"
)

// anyItem is the key of a step into a list, as in the paths of facts and schemas.
const anyItem = "*"

// step is one key, or one item of a list, on the way to a difference.
type step struct {
	key string
	// label names an item: its index, or what identifies it.
	label         string
	before, after *value.Value
}

// pair is two versions of one value, either of which may be nil.
type pair struct {
	before, after *value.Value
	// call is the outermost function that they are a part of the result of, if any.
	call *source
	// span is the nearest text in the new version of the entry.
	span syntax.Span
}

// source is two versions of the expression that some differences come from. It is traced once for all of them.
type source struct {
	before, after *value.Value
	isTraced      bool
	cause         *Cause
	// readsOtherResource is set if it has turned from one resource's id to another's.
	readsOtherResource bool
}

// movedTo moves the pair's span to a text, if that is inside the entry's body.
func (p pair) movedTo(span syntax.Span, body bodyText) pair {
	if body.contains(span) {
		p.span = span
	}
	return p
}

// differ finds the least values in which two versions of an entry differ.
type differ struct {
	scope
	// keys gives the key that identifies the items of some lists.
	keys map[string]string
	// body is the text in which the differences are marked.
	body  bodyText
	found []*Difference
}

func isKnown(v *value.Value, kind value.Kind) bool {
	return v != nil && v.State == value.Known && v.Kind == kind
}

func (d *differ) diff(steps []step, at pair) {
	if isSame(at.before, at.after) {
		return
	}
	last := &steps[len(steps)-1]
	last.before, last.after = at.before, at.after
	if at.call == nil && (isComputed(at.before) || isComputed(at.after)) && !takeOneBranch(at.before, at.after) {
		if at.after != nil && at.after.Step != nil {
			at = at.movedTo(at.after.Step.At, d.body)
		}
		at.call = &source{before: at.before, after: at.after}
	}
	switch {
	case isEncoded(at.before) && isEncoded(at.after):
		// Nobody can read a difference in Base64.
		d.descend(steps, step{key: value.OpBase64.Function()}, at, at.before.Step.From[0], at.after.Step.From[0], syntax.Span{})
	case isKnown(at.before, value.Map) && isKnown(at.after, value.Map):
		d.diffFields(steps, at)
	case d.diffByKey(steps, at):
	case isKnown(at.before, value.List) && isKnown(at.after, value.List):
		d.diffItems(steps, at)
	default:
		d.add(steps, at)
	}
}

func isComputed(v *value.Value) bool { return v != nil && v.Step != nil }

func isEncoded(v *value.Value) bool {
	return v != nil && v.Step.Is(value.OpBase64) && len(v.Step.From) == 1
}

// takeOneBranch tells whether both values are written out under an Fn::If that has gone the same way.
func takeOneBranch(a, b *value.Value) bool {
	return isComputed(a) && isComputed(b) && eval.Chosen(a).Step == nil && eval.Chosen(b).Step == nil && isSame(a.Step.From[0], b.Step.From[0])
}

func (d *differ) descend(steps []step, next step, outer pair, before, after *value.Value, span syntax.Span) {
	inner := pair{before, after, outer.call, outer.span}
	d.diff(append(steps, next), inner.movedTo(span, d.body))
}

func (d *differ) diffFields(steps []step, at pair) {
	earlier := make(map[string]*value.Value, len(at.before.Fields))
	for _, field := range at.before.Fields {
		earlier[field.Key] = field.Value
	}
	for _, field := range at.after.Fields {
		d.descend(steps, step{key: field.Key}, at, earlier[field.Key], field.Value, field.KeyAt)
		delete(earlier, field.Key)
	}
	for _, field := range at.before.Fields {
		if earlier[field.Key] != nil {
			// A key that comes to AWS::NoValue is still written.
			var span syntax.Span
			if written := at.after.Node.Get(field.Key); written != nil {
				span = written.Span
			}
			d.descend(steps, step{key: field.Key}, at, field.Value, nil, span)
		}
	}
}

// mostComputedItems is how many items of a function's result are told apart. Hundreds of resources may read one long list.
const mostComputedItems = 20

// isFlat tells whether a list holds no map or list, into which a path of the schema or the facts could lead.
func isFlat(list *value.Value) bool {
	return !slices.ContainsFunc(list.Items, func(item *value.Value) bool { return item.Kind == value.Map || item.Kind == value.List })
}

// diffItems sets aside the items that both lists have, and pairs the rest in their order.
func (d *differ) diffItems(steps []step, at pair) {
	removed, added := unmatched(at.before.Items, at.after.Items), unmatched(at.after.Items, at.before.Items)
	if len(removed)+len(added) == 0 {
		// Only the order differs.
		d.add(steps, at)
	}
	count := max(len(removed), len(added))
	if at.call != nil && count > mostComputedItems && isFlat(at.before) && isFlat(at.after) {
		d.add(steps, at)
		return
	}
	for i := range count {
		var before, after *value.Value
		var index int
		if i < len(removed) {
			index, before = removed[i], at.before.Items[removed[i]]
		}
		if i < len(added) {
			index, after = added[i], at.after.Items[added[i]]
		}
		d.diffItem(steps, strconv.Itoa(index), at, before, after)
	}
}

// unmatched gives the indexes of the items that have no equal of their own among some others.
func unmatched(items, others []*value.Value) (indexes []int) {
	left := map[value.Identity]int{}
	for _, other := range others {
		left[other.Identity()]++
	}
	for i, item := range items {
		identity := item.Identity()
		left[identity]--
		if identity == 0 || left[identity] < 0 {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (d *differ) diffItem(steps []step, label string, list pair, before, after *value.Value) {
	var span syntax.Span
	if after != nil {
		span = after.At
	}
	d.descend(steps, step{key: anyItem, label: label}, list, before, after, span)
}

// diffByKey pairs the items of a list by the key that identifies them, and tells whether it could.
func (d *differ) diffByKey(steps []step, at pair) bool {
	list := steps[len(steps)-1].key
	key := d.keys[list]
	if key == "" && strings.HasSuffix(list, "Tags") {
		key = "Key"
	}
	before, beforeHasKeys := byKey(at.before, key)
	after, afterHasKeys := byKey(at.after, key)
	if !beforeHasKeys || !afterHasKeys {
		return false
	}
	found := len(d.found)
	for _, item := range itemsOf(at.after) {
		d.diffItem(steps, item.Get(key).Show(false), at, before[item.Get(key).Identity()], item)
	}
	for _, item := range itemsOf(at.before) {
		if after[item.Get(key).Identity()] == nil {
			d.diffItem(steps, item.Get(key).Show(false), at, item, nil)
		}
	}
	if len(d.found) == found {
		// Only the order differs.
		d.add(steps, at)
	}
	return true
}

func itemsOf(list *value.Value) []*value.Value {
	if list == nil {
		return nil
	}
	return list.Items
}

// byKey indexes a list in which each item has a known key of its own. A list that is not set is empty.
func byKey(list *value.Value, key string) (map[value.Identity]*value.Value, bool) {
	if key == "" || list != nil && !isKnown(list, value.List) {
		return nil, false
	}
	items := map[value.Identity]*value.Value{}
	for _, item := range itemsOf(list) {
		name := item.Get(key)
		if !name.IsText() || items[name.Identity()] != nil {
			return nil, false
		}
		items[name.Identity()] = item
	}
	return items, true
}

// add records a difference, unless the values come to the same after all.
func (d *differ) add(steps []step, at pair) {
	from := d.sourceOf(at)
	cause, equality := from.cause, equal(at.before, at.after)
	switch {
	case equality == value.Same, readOneSecret(at.before, at.after):
		return
	case equality == value.MayDiffer && cause == nil && min(at.before.Identity(), at.after.Identity()) == 0 && isWrittenAlike(from.before, from.after):
		// What cannot be evaluated is as it was if its text is, and all that it reads.
		return
	}
	difference := &Difference{Path: pathOf(steps), Effect: Modify, Span: at.span, Cause: cause, steps: slices.Clone(steps)}
	difference.Uncertain = equality == value.MayDiffer && (cause == nil || !cause.sure) && !from.readsOtherResource && !picksOtherZone(at)
	difference.Before, difference.After = masked(at.before, at.after, slices.ContainsFunc(steps, func(s step) bool { return secrets.SuggestsSecret(s.key) }))
	d.found = append(d.found, difference)
}

func (d *differ) sourceOf(at pair) *source {
	from := cmp.Or(at.call, &source{before: at.before, after: at.after})
	if !from.isTraced {
		from.cause, from.readsOtherResource, from.isTraced = d.trace(from.before, from.after), d.readsOtherResource(from.before, from.after), true
	}
	return from
}

func pathOf(steps []step) string {
	if steps[0].key == "Properties" && len(steps) > 1 {
		steps = steps[1:]
	}
	var path strings.Builder
	for i, s := range steps {
		switch {
		case s.key == anyItem && s.label != "":
			path.WriteString("[" + s.label + "]")
		case i > 0:
			path.WriteString("." + s.key)
		default:
			path.WriteString(s.key)
		}
	}
	return path.String()
}
