package sam

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// report adds a finding about a node, which may be nil, unless SAM would see something else there.
func (b *builder) report(about *syntax.Node, f finding.Finding) {
	if !b.uncertain && !b.isUnsettled(about) && b.origins[about] != value.Invented {
		b.findings = append(b.findings, f)
	}
}

// refusal makes a finding at a node, or at the builder's text if the node is nil or takes up none.
func (b *builder) refusal(node *syntax.Node, message string) finding.Finding {
	if node == nil || node.Span.Len() == 0 {
		return Refused.At(b.at, message)
	}
	return Refused.At(node.Span, message)
}

func (b *builder) refuse(node *syntax.Node, message string) { b.report(node, b.refusal(node, message)) }

// refuseName is refuse for a name that may be a misspelling.
func (b *builder) refuseName(name *syntax.Node, message string, candidates []string) {
	b.report(name, b.refusal(name, message).Suggest(name.Literal(), candidates, ""))
}

// refuseAsID refuses the name at the builder's text, from which SAM would make a malformed logical id.
func (b *builder) refuseAsID() {
	b.refuse(nil, "SAM makes a logical id from this name, so it can have only letters and digits.")
}

// refuseNullProperties refuses a resource or an event whose Properties key has nothing after it.
func (b *builder) refuseNullProperties(owner *syntax.Node) {
	if pair, _ := owner.Pair("Properties"); pair.Value.Is(syntax.Null) {
		b.refuse(pair.Key, "SAM needs a map of properties here. Fill it in, or remove this key.")
	}
}

// needKind tells whether a node has a kind, and refuses one that has another.
func (b *builder) needKind(node *syntax.Node, kind syntax.Kind, name string) bool {
	if node.Is(kind) {
		return true
	}
	noun := map[syntax.Kind]string{
		syntax.String: "text", syntax.Number: "a whole number", syntax.Bool: "true or false", syntax.List: "a list", syntax.Map: "a map",
	}[kind]
	f := b.refusal(node, "SAM needs "+noun+" for "+name+".")
	switch {
	case template.IsCall(node):
		f.Message = "SAM reads " + name + " before functions have values, so write it out as " + noun + "."
	case node.IsScalar():
		f = b.withRequoting(f, node, kind)
	}
	b.report(node, f)
	return false
}

// withRequoting offers to add or remove quotes, since SAM, unlike CloudFormation, does not convert between text and other scalars.
func (b *builder) withRequoting(f finding.Finding, node *syntax.Node, wanted syntax.Kind) finding.Finding {
	source := node.Span.Source()
	_, isNumber := template.ParseNumber(node.Text)
	switch _, isSubstituted := b.origins[node]; {
	case isSubstituted || b.owner.Looped:
	case wanted == syntax.String:
		f.Message += " Put it in quotes."
		f.Fix = syntax.Replace("Add quotes", node.Span, syntax.Quote(source, syntax.JSON))
	case node.Kind == syntax.String && (wanted == syntax.Number && isNumber || wanted == syntax.Bool && (node.Text == "true" || node.Text == "false")):
		f.Message += " Remove the quotes."
		f.Fix = syntax.Replace("Remove the quotes", node.Span, node.Text)
	}
	return f
}

func (b *builder) needMap(node *syntax.Node, name string) bool {
	return b.needKind(node, syntax.Map, name)
}

// needWrittenOut refuses a function in place of a map whose keys SAM reads. The node may be nil.
func (b *builder) needWrittenOut(node *syntax.Node, name string) bool {
	if template.IsCall(node) {
		b.refuse(node, "SAM reads "+name+" before functions have values, so write it out as a map.")
	}
	return !template.IsCall(node) && !isOpaque(node)
}

// optional gives a property that is either missing or of one kind.
func (b *builder) optional(key string, kind syntax.Kind) *syntax.Node {
	if node := b.get(key); node != nil && b.near(b.key(key)).needKind(node, kind, key) {
		return node
	}
	return nil
}

// texts gives the items of a list that must be written out as text. The list may be nil.
func (b *builder) texts(node *syntax.Node, name string) []*syntax.Node {
	if node == nil || !b.needKind(node, syntax.List, name) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(node.Items), func(item *syntax.Node) bool { return !b.needKind(item, syntax.String, "each item of "+name) })
}

// oneOf gives the text of a node if it is among some choices. Otherwise it refuses the node, and gives "".
func (b *builder) oneOf(node *syntax.Node, name string, choices ...string) string {
	if slices.Contains(choices, textOf(node)) {
		return node.Text
	}
	message := "SAM needs " + suggest.List(choices, "or") + " for " + name
	if template.IsCall(node) {
		message += ", written out"
	}
	b.refuseName(node, message+".", choices)
	return ""
}

// onlyKeys refuses the keys of the builder's map that SAM does not know.
func (b *builder) onlyKeys(name string, allowed ...string) {
	if !b.needWrittenOut(b.properties, name) {
		return
	}
	for _, pair := range b.properties.Members() {
		if key := pair.Key; !slices.Contains(allowed, key.Text) {
			f := b.refusal(key, name+" cannot have "+finding.Quote(key.Text)+".")
			b.report(key, f.Suggest(key.Text, allowed, " It can have "+suggest.List(allowed, "and")+"."))
		}
	}
}

// require refuses the builder's map unless it has some properties filled in, and tells whether it has.
func (b *builder) require(name string, keys ...string) bool {
	missing := slices.DeleteFunc(slices.Clone(keys), b.has)
	// A misspelt key is reported as that.
	isMisspelt := slices.ContainsFunc(missing, func(key string) bool { return b.key(key) == nil && suggest.Nearest(key, b.unknownKeys()) != "" })
	if len(missing) > 0 && !isMisspelt && b.needWrittenOut(b.properties, name) {
		b.refuse(nil, name+" needs "+suggest.List(missing, "and")+".")
	}
	return len(missing) == 0
}

// unknownKeys gives the keys that a resource has and its schema lacks, if the builder reads a resource's own properties.
func (b *builder) unknownKeys() []string {
	if b.replaced == nil || b.replaced.Body.Get("Properties") != b.properties {
		return nil
	}
	schema := b.schema(b.replaced.Type)
	return slices.DeleteFunc(keysOf(b.properties), func(key string) bool {
		return schema == nil || schema.Properties.Open || schema.Properties.Field(key) != nil
	})
}

// refuseTogether refuses a property that cannot go with another.
func (b *builder) refuseTogether(key, other string) {
	b.report(nil, b.refusal(b.key(key), "SAM does not allow "+key+" together with "+other+".").Also(b.key(other).Span, other+" is set here."))
}

// refuseWithout refuses a property that is set without another.
func (b *builder) refuseWithout(key, other string) {
	b.refuse(b.key(key), key+" needs "+other+" to be set too.")
}

// withoutRepeats drops findings that are made more than once, as those in Globals are for each resource that inherits them.
func withoutRepeats(findings []finding.Finding) []finding.Finding {
	type key struct {
		span    syntax.Span
		message string
	}
	seen := map[key]bool{}
	return slices.DeleteFunc(findings, func(f finding.Finding) bool {
		repeated := seen[key{f.Span, f.Message}]
		seen[key{f.Span, f.Message}] = true
		return repeated
	})
}

// checkSections refuses an empty section that SAM needs to be a map.
func checkSections(t *template.Template) []finding.Finding {
	var findings []finding.Finding
	for _, name := range []string{"Mappings", "Globals"} {
		if section, _ := t.Doc.Root.Pair(name); section.Value.Is(syntax.Null) {
			findings = append(findings, Refused.At(section.Key.Span, "SAM does not allow "+name+" to be empty. Fill it in, or remove it."))
		}
	}
	return findings
}
