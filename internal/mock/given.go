package mock

import (
	"maps"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/value"
)

// binding is a value that the stack file gives for a key, directly or as a part of another value.
type binding struct {
	value *value.Value
	// weak is a part of an attribute. It fills in what AWS generates, and leaves alone what the template fixes.
	weak bool
}

// givenFor gives what the stack file says of a key, or else the value that it would otherwise have.
func (r *Resource) givenFor(k key, otherwise *value.Value) *value.Value {
	if r.givenRef == "" && len(r.givenAttributes) == 0 {
		return otherwise
	}
	if r.bindings == nil {
		r.bindGiven()
	}
	bound, ok := r.bindings[k]
	switch {
	case !ok, bound.weak && otherwise.State == value.Known && otherwise.Origin != value.Invented:
		return otherwise
	case otherwise.ContainsSecret():
		// A real stack's physical id holds the same secret as the name that it was made from.
		return bound.value.Marked(true)
	default:
		return bound.value
	}
}

func (r *Resource) bindGiven() {
	r.bindings = map[key]binding{}
	if r.givenRef != "" {
		r.bindRef(value.Text(r.givenRef, value.Given).Marked(r.isSensitive("ref")))
	}
	var given []*recipe
	for _, name := range slices.Sorted(maps.Keys(r.givenAttributes)) {
		text, isText := r.givenAttributes[name].(string)
		listed := r.schema.Attribute(name)
		if !isText || name == "" || r.isOpenEnded(name) || listed == nil && r.listedRecipe(attributeKey(name)) == nil {
			continue
		}
		bound := binding{value: value.Text(text, value.Given)}
		bound.value.Sensitive = listed != nil && listed.Secret || r.isSensitive("attributes", name)
		if in := r.recipe(attributeKey(name)); r.givenRef == "" || in != r.recipe(refKey) {
			r.bindings[in.key] = bound
			given = append(given, in)
		}
	}
	for _, in := range given {
		r.bindParts(in, binding{value: r.bindings[in.key].value, weak: true})
	}
}

// bindRef also copes with an ARN where Ref is a name, and with a name where Ref is an ARN or a URL.
func (r *Resource) bindRef(ref *value.Value) {
	in, bound := r.recipe(refKey), binding{value: ref}
	if strings.HasPrefix(ref.Text, "arn:") {
		for _, other := range r.arnRecipes() {
			if other != in && r.bindParts(other, bound) {
				r.bindings[other.key] = bound
				return
			}
		}
	}
	r.bindings[in.key] = bound
	if r.bindParts(in, bound) {
		return
	}
	if !strings.Contains(ref.Text, ":") {
		r.bind(r.recipe(nameKey), bound)
	}
	// An ARN in another layout still ends in the same part.
	pieces := in.variants[0].patterns[0].pieces
	r.bindPiece(pieces[len(pieces)-1], afterLastSeparator(ref.Text), bound)
}

// arnRecipes lists the recipes for the resource's own ARN, unless that is what Ref gives.
func (r *Resource) arnRecipes() []*recipe {
	ref := r.recipe(refKey).meaning()
	if r.schema == nil || ref == nil || ref.Form == value.ARN {
		return nil
	}
	var recipes []*recipe
	for _, attribute := range r.schema.Attributes {
		in := r.recipe(attributeKey(attribute.Name))
		if meaning := in.meaning(); meaning != nil && *meaning == (value.Meaning{Type: ref.Type, Form: value.ARN}) {
			recipes = append(recipes, in)
		}
	}
	return recipes
}

func (r *Resource) bind(in *recipe, bound binding) {
	if _, taken := r.bindings[in.key]; !taken {
		r.bindings[in.key] = bound
		r.bindParts(in, bound)
	}
}

// bindParts reads a value by the pattern that fits it best, and binds the keys that the pattern uses.
func (r *Resource) bindParts(in *recipe, whole binding) bool {
	best, _ := r.bestPattern(in, whole.value.Text)
	if best == nil {
		return false
	}
	for i, part := range best.match(whole.value.Text) {
		r.bindPiece(best.pieces[i], part, whole)
	}
	return true
}

func (r *Resource) bindPiece(p piece, text string, whole binding) {
	if p.kind != keyPiece || p.key == logicalIDKey {
		return
	}
	bound := binding{value: value.Derive(whole.value, func(string) string { return text }), weak: whole.weak}
	if r.stack.part(p.key) == nil {
		r.bind(r.recipe(p.key), bound)
	} else if _, taken := r.bindings[p.key]; !taken {
		r.bindings[p.key] = bound
	}
}

// bestPattern picks, of a recipe's patterns that match a text, the one that fixes most of it.
func (r *Resource) bestPattern(in *recipe, text string) (best *pattern, mostFixed int) {
	bestRuledOut := false
	for _, variant := range in.variants {
		if variant.isList || variant.patternEdits != nil || variant.patterns[0].match(text) == nil {
			continue
		}
		fixed, ruledOut := r.fixedLength(variant.patterns[0], text), r.ruledOut(variant)
		if best == nil || fixed > mostFixed || fixed == mostFixed && bestRuledOut && !ruledOut {
			best, mostFixed, bestRuledOut = variant.patterns[0], fixed, ruledOut
		}
	}
	return best, mostFixed
}

// fixedLength says how much of a matching text is a pattern's plain text. A pattern that is just another key has that key's.
func (r *Resource) fixedLength(p *pattern, text string) (length int) {
	if only := p.pieces[0]; len(p.pieces) == 1 && only.kind == keyPiece && only.key != logicalIDKey && r.stack.part(only.key) == nil {
		_, length = r.bestPattern(r.recipe(only.key), text)
		return length
	}
	for _, piece := range p.pieces {
		if piece.kind == textPiece {
			length += len(piece.text.Text)
		}
	}
	return length
}

// ruledOut tells whether a variant is for resources that set a property, and this one does not.
func (r *Resource) ruledOut(v *variant) bool {
	if v.when == nil || v.when.subject.kind != propertyPiece || v.when.compares() {
		return false
	}
	property, _ := r.property(v.when.subject.path)
	return property == nil
}

// givenAttribute finds an attribute in the stack file, under its dotted name or inside a map, or gives nil.
func (r *Resource) givenAttribute(name string) *value.Value {
	if found, ok := lookUp(r.givenAttributes, name); ok {
		return fromData(found).Marked(r.isSensitive("attributes", name))
	}
	return nil
}

// isSensitive tells whether the stack file marks one of the resource's mocks as secret, or the map that it is in.
func (r *Resource) isSensitive(keys ...string) bool {
	return slices.ContainsFunc(r.stack.Sensitive, func(marked stack.Slot) bool {
		slot := stack.Slot(slices.Concat(r.stack.Slot, []string{"resources", r.id}, keys))
		return marked.Contains(slot) || strings.HasPrefix(slot.Key(), marked.Key()+".")
	})
}

func lookUp(data map[string]any, name string) (any, bool) {
	if found, ok := data[name]; ok {
		return found, found != nil
	}
	for i, letter := range name {
		if letter != '.' {
			continue
		}
		if inner, ok := data[name[:i]].(map[string]any); ok {
			if found, ok := lookUp(inner, name[i+1:]); ok {
				return found, true
			}
		}
	}
	return nil, false
}

func fromData(data any) *value.Value {
	switch data := data.(type) {
	case []any:
		items := make([]*value.Value, len(data))
		for i, item := range data {
			items[i] = fromData(item)
		}
		return value.ListOf(items, value.Given)
	case map[string]any:
		made := &value.Value{Kind: value.Map, Origin: value.Given, Fields: []value.Field{}}
		for _, key := range slices.Sorted(maps.Keys(data)) {
			made.Fields = append(made.Fields, value.Field{Key: key, Value: fromData(data[key])})
		}
		return made
	default:
		text, _ := data.(string)
		return value.Text(text, value.Given)
	}
}
