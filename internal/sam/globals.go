package sam

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/schemas"
)

// read starts on one of SAM's resources, with Globals merged in. It tells whether there is enough to expand.
func (b *builder) read(entry *template.Entry) bool {
	b.kind, b.body = strings.TrimPrefix(entry.Type, TypePrefix), entry.Body
	if schemas.PlainType(entry.Type) == entry.Type && b.kind != "Connector" {
		// The evaluator reports the type.
		b.mayGenerateAnything()
		return false
	}
	written := entry.Body.Get("Properties")
	b.properties = b.withGlobals(written, entry.Body.Get("IgnoreGlobals"))
	merged := entry.Body
	if b.properties != written {
		merged = with(merged, "Properties", b.properties)
	}
	b.takeOver(entry, merged)
	b.uncertain = b.uncertain || holdsOpaque(merged)
	if b.uncertain {
		b.mayGenerateAnything()
	}
	b.refuseNullProperties(entry.Body)
	if isOpaque(merged) || isOpaque(b.properties) || !b.needWrittenOut(b.properties, "Properties") {
		b.addMainResourceOnly()
		return false
	}
	b.checkTypes(resourceTypes(b.kind))
	if b.condition() != nil {
		// The rules on properties skip a resource that its condition drops. SAM does not.
		for _, key := range b.unknownKeys() {
			b.refuse(b.key(key), entry.Type+" has no property "+finding.Quote(key)+".")
		}
	}
	return true
}

// takeOver notes that a written resource is checked as it reads, but not deployed so.
func (b *builder) takeOver(entry *template.Entry, body *syntax.Node) {
	b.replaced = template.NewEntry(template.Resources, entry.Key, body)
	b.replaced.Replaced, b.replaced.Source = true, entry.Source
	b.replaced.Looped, b.replaced.Unbound, b.replaced.Origins = entry.Looped, entry.Unbound, entry.Origins
}

// addMainResourceOnly generates only the main resource, for what cannot be read and for the types that are newer than the translator.
func (b *builder) addMainResourceOnly() {
	b.mayGenerateAnything()
	if b.kind != "Connector" {
		properties := b.properties
		if b.uncertain || template.IsCall(properties) {
			properties = b.unknown()
		}
		typeName := schemas.PlainType(TypePrefix + b.kind)
		b.addResource(b.replaced.Key, b.node(slices.Concat(object{{"Type", typeName}}, b.allAttributes(), object{{"Properties", properties}})))
		b.uncertain = true
	}
}

// globals gives the properties that Globals sets for one kind of resource, or nil.
func (b *builder) globals(kind string) *syntax.Node {
	if observe(b.unit, func(x *Expander) bool { return isOpaque(x.written.Doc.Root.Get("Globals")) }) {
		b.uncertain = true
	}
	section := observe(b.unit, func(x *Expander) *syntax.Node { return x.written.Doc.Root.Get("Globals", kind) })
	if !section.Is(syntax.Map) {
		b.uncertain = b.uncertain || section != nil
		return nil
	}
	return section
}

func (b *builder) withGlobals(properties, ignored *syntax.Node) *syntax.Node {
	inherited := b.globals(b.kind)
	if inherited == nil || textOf(ignored) == "*" {
		return properties
	}
	if filled(ignored) != nil && !ignored.Is(syntax.List) {
		b.refuse(ignored, `IgnoreGlobals takes a list of properties, or "*" for all of them.`)
	}
	for _, name := range ignored.Elements() {
		if inherited.Get(name.Text) == nil {
			b.refuseName(name, "Globals."+b.kind+" does not set "+finding.Quote(name.Text)+", so it cannot be ignored.", keysOf(inherited))
		}
		inherited = without(inherited, name.Text)
	}
	if present(properties) == nil {
		properties = b.node(object{})
	}
	if isFunction(properties) || !properties.Is(syntax.Map) {
		return properties
	}
	return mergeMaps(inherited, properties, inherit)
}

// inherit joins lists, and merges maps at any depth. In any other case the resource's own value wins.
func inherit(global, own *syntax.Node) *syntax.Node {
	switch {
	case global.Kind != own.Kind || isFunction(global) || isFunction(own):
		return own
	case own.Kind == syntax.Map:
		return mergeMaps(global, own, inherit)
	case own.Kind == syntax.List:
		joined := *own
		joined.Items = slices.Concat(global.Items, own.Items)
		return &joined
	}
	return own
}
