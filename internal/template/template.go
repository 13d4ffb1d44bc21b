// Package template sorts a document's tree into sections and entries, and finds the names that each entry mentions.
package template

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/read"
	"github.com/cfnplay/cfnplay/internal/value"
)

// Section is a part of a template that holds entries.
type Section uint8

// The sections. Metadata is a single entry.
const (
	Parameters Section = iota
	Mappings
	Conditions
	Rules
	Resources
	Outputs
	Metadata
	sectionCount
)

func (s Section) String() string {
	return [...]string{"Parameters", "Mappings", "Conditions", "Rules", "Resources", "Outputs", "Metadata"}[s]
}

// Noun names one entry of the section in a sentence.
func (s Section) Noun() string {
	return [...]string{"parameter", "mapping", "condition", "rule", "resource", "output", "metadata"}[s]
}

// The transforms whose work is known.
const (
	LanguageExtensions = "AWS::LanguageExtensions"
	Serverless         = "AWS::Serverless-2016-10-31"
)

// AWSTransforms lists the transforms that AWS provides.
var AWSTransforms = []string{
	LanguageExtensions, Serverless, "AWS::Include", "AWS::CodeDeployBlueGreen", "AWS::ServiceCatalog",
	"AWS::SecretsManager-2020-07-23", "AWS::SecretsManager-2024-09-16",
}

// Entry is one parameter, mapping, condition, rule, resource or output. It is shared between edits, so nothing may change one.
type Entry struct {
	Section   Section
	Name      string
	Key, Body *syntax.Node
	// Type is a parameter's or a resource's type.
	Type string
	// IgnoredChecks is the ids of the rules that a resource's metadata silences.
	IgnoredChecks []string
	Contents

	// Looped marks an entry into whose text a loop has put its items.
	Looped bool
	// Included marks an entry whose text is in part, or wholly, in another file.
	Included bool
	// Unbound lists the identifiers of the loops around it whose items are unknown. Its name then still holds them.
	Unbound []string
	// Origins says where the items that a loop put into its text came from, if not from the template.
	Origins map[*syntax.Node]value.Origin
	// Source is the written resource from which SAM generates this one.
	Source string
	// Replaced marks a written resource that is checked as written, but deployed as SAM rewrites it.
	Replaced bool
	// WrittenName is set for a layer, which SAM renames. References still use this name, and Find knows both.
	WrittenName string
	// Outline marks a generated resource that may lack parts, because its source is refused or cannot be read in full.
	Outline bool

	strayNoEcho bool
}

// NewEntry reads one entry.
func NewEntry(section Section, key, body *syntax.Node) *Entry {
	entry := &Entry{Section: section, Name: key.Text, Key: key, Body: body}
	if section == Parameters || section == Resources {
		entry.Type, entry.IgnoredChecks = body.Get("Type").Literal(), IgnoredChecks(body)
	}
	entry.scan()
	return entry
}

// ReferredName is the name that the template's text uses for the entry.
func (e *Entry) ReferredName() string { return cmp.Or(e.WrittenName, e.Name) }

// IsLoop tells whether the entry is a Fn::ForEach that is still to be expanded.
func (e *Entry) IsLoop() bool { return IsLoopKey(e.Name) }

// IsOpaque tells whether the entry cannot be read, or a macro decides what it holds.
func (e *Entry) IsOpaque() bool {
	return e.Body.Kind == syntax.Broken || e.Body.Get(TransformKey) != nil
}

// Template is the entries of one document.
type Template struct {
	Doc *syntax.Document
	Transforms
	// Entries is each section's entries in written order.
	Entries [sectionCount][]*Entry
	// Incomplete marks the sections that may hold names which cannot be seen, after a syntax error or through a macro.
	Incomplete [sectionCount]bool
	// Includes is the other files that were looked for.
	Includes []Include
	ownDoc   *syntax.Document
	// index gives each name's place in Entries. Versions that have the same names share it.
	index [sectionCount]map[string]int
}

// Transforms is what the Transform section asks for.
type Transforms struct {
	HasExtensions, HasServerless bool
	// HasMacro means that code which we cannot run may rewrite the whole template.
	HasMacro bool
}

// Find gives a section's entry of that name, or nil.
func (t *Template) Find(section Section, name string) *Entry {
	if i, found := t.index[section][name]; found {
		return t.Entries[section][i]
	}
	return nil
}

// Names lists the names in some sections.
func (t *Template) Names(sections ...Section) []string {
	var names []string
	for _, section := range sections {
		for _, entry := range t.Entries[section] {
			names = append(names, entry.ReferredName())
		}
	}
	return names
}

// With gives a template that has other entries in one section.
func (t *Template) With(section Section, entries []*Entry) *Template {
	changed := *t
	changed.set(section, entries)
	return &changed
}

func (t *Template) set(section Section, entries []*Entry) {
	t.Entries[section], t.index[section] = entries, nil
	if len(entries) > 0 {
		t.index[section] = make(map[string]int, len(entries))
	}
	for i, entry := range entries {
		t.index[section][entry.Name] = i
		if entry.WrittenName != "" {
			t.index[section][entry.WrittenName] = i
		}
	}
}

// Reader turns texts into templates. An entry whose text has not changed stays the same *Entry.
type Reader struct {
	reader read.Reader
	text   string
	last   *Template
}

// Read gives the template of a text. The templates that it gave earlier stay as they are.
func (r *Reader) Read(text string) (*Template, error) {
	if r.last != nil && text == r.text {
		return r.last, nil
	}
	previous := cmp.Or(r.last, &Template{})
	r.last = nil
	doc, err := r.reader.Read(text)
	if err != nil {
		return nil, err
	}
	t := &Template{Doc: doc, Transforms: readTransforms(doc.Root)}
	for section := range sectionCount {
		t.readSection(section, previous)
	}
	r.text, r.last = text, t
	return t, nil
}

func (t *Template) readSection(section Section, previous *Template) {
	root := t.Doc.Root
	whole, present := root.Pair(section.String())
	t.Incomplete[section] = t.HasMacro || root.Get("") != nil || root.Get(TransformKey) != nil || whole.Value.Is(syntax.Broken) ||
		hasStrayEntries(root, section, present)
	if !present {
		return
	}
	pairs := whole.Value.Pairs
	if section == Metadata {
		pairs = []syntax.Pair{whole}
	}
	entries, before := make([]*Entry, 0, len(pairs)), previous.Entries[section]
	hasSameNames := true
	for i, pair := range pairs {
		// A broken entry may have swallowed the ones after it.
		if pair.Key.Text == TransformKey || pair.Key.Text == "" || swallowsEntries(pair) {
			t.Incomplete[section] = true
		}
		if pair.Key.Text == TransformKey || pair.Key.Text == "" && pair.Value.Kind == syntax.Broken {
			continue
		}
		var entry *Entry
		if n := len(entries); n < len(before) && (before[n].Key == pair.Key || before[n].Name == pair.Key.Text) {
			entry = before[n]
		} else {
			entry, hasSameNames = previous.Find(section, pair.Key.Text), false
		}
		stray := section == Parameters && t.mayHaveLostNoEcho(pairs[i:])
		if entry == nil || entry.Body != pair.Value || entry.Key != pair.Key || entry.strayNoEcho != stray {
			entry = NewEntry(section, pair.Key, pair.Value)
			entry.strayNoEcho = stray
		}
		entries = append(entries, entry)
	}
	if hasSameNames && len(entries) == len(before) {
		t.Entries[section], t.index[section] = entries, previous.index[section]
	} else {
		t.set(section, entries)
	}
}

// hasStrayEntries tells whether entries meant for a section stand under a misspelling of it, or have lost their indentation.
// That is reported once, and not again at each use of their names.
func hasStrayEntries(root *syntax.Node, section Section, present bool) bool {
	return slices.ContainsFunc(root.Pairs, func(pair syntax.Pair) bool {
		switch pair.Key.Text {
		case "AWSTemplateFormatVersion", "Description", "Metadata", "Parameters", "Mappings", "Conditions", "Resources", "Outputs":
			return false
		}
		return pair.Value.Get("Type").IsScalar() && (section == Parameters || section == Resources) ||
			!present && suggest.Nearest(pair.Key.Text, []string{section.String()}) != ""
	})
}

func swallowsEntries(pair syntax.Pair) bool {
	return pair.Value.Kind == syntax.Broken && (IsLoopKey(pair.Key.Text) || strings.Count(pair.Value.Span.Source(), "Type") > 1)
}

// TransformNames gives the nodes that name each transform, in a Transform section's value.
func TransformNames(section *syntax.Node) []*syntax.Node {
	var names []*syntax.Node
	for _, item := range OneOrMany(section) {
		if name := item.Get("Name"); name != nil {
			item = name
		}
		names = append(names, item)
	}
	return names
}

func readTransforms(root *syntax.Node) Transforms {
	var transforms Transforms
	for _, name := range TransformNames(root.Get("Transform")) {
		switch {
		case name.Text == LanguageExtensions:
			transforms.HasExtensions = true
		case name.Text == Serverless:
			transforms.HasServerless = true
		case name.Kind == syntax.Broken, name.Text == "AWS::Include", name.Is(syntax.String) && !strings.HasPrefix(name.Text, "AWS::"):
			transforms.HasMacro = true
		}
	}
	return transforms
}

// OneOrMany gives a list's items, or any other node by itself.
func OneOrMany(node *syntax.Node) []*syntax.Node {
	switch {
	case node == nil:
		return nil
	case node.Kind == syntax.List:
		return node.Items
	default:
		return []*syntax.Node{node}
	}
}
