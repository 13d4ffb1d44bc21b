package mock

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/cfnplay/cfnplay/internal/value"
)

// variantFields is a variant as the table writes it. types/README.md explains each field.
type variantFields struct {
	Also       []string
	Is, Of     string
	If         string
	Equals     []string
	StartsWith []string `yaml:"startsWith"`
	Guess      bool
	Property   yaml.Node
	Value      string
	List       []string
	Edit       []yaml.Node
	Generated  *nameStyle
}

// decodeRecipe reads a variant or a list of them, and gives every key that shares the recipe.
func decodeRecipe(name string, node *yaml.Node, typeName string) (*recipe, []key, error) {
	decoded := &recipe{key: parseKey(name)}
	keys := []key{decoded.key}
	for _, item := range items(node) {
		var fields variantFields
		if item.Kind == yaml.ScalarNode {
			fields.Value = item.Value
		} else if err := item.Decode(&fields); err != nil {
			return nil, nil, err
		}
		variant, err := fields.variant(typeName)
		if err != nil {
			return nil, nil, err
		}
		decoded.variants = append(decoded.variants, variant)
		for _, other := range fields.Also {
			keys = append(keys, parseKey(other))
		}
	}
	return decoded, keys, nil
}

func (f *variantFields) variant(typeName string) (*variant, error) {
	made := &variant{guess: f.Guess, isList: f.List != nil, ofOther: f.Of != ""}
	if f.If != "" {
		made.when = &condition{subject: parsePlaceholder(f.If, nil), equals: f.Equals, startsWith: f.StartsWith}
	}
	if f.Is != "" {
		made.meaning = &value.Meaning{Type: cmp.Or(f.Of, typeName), Form: FormNamed(f.Is)}
		if f.Of == "other" {
			made.meaning.Type = ""
		}
	}
	for _, property := range items(&f.Property) {
		made.properties = append(made.properties, strings.Split(property.Value, "."))
	}
	edits, err := decodeEdits(f.Edit)
	if err != nil {
		return nil, err
	}
	if made.properties == nil {
		made.patternEdits = edits
	} else {
		made.propertyEdits = edits
	}

	switch {
	case made.isList:
		for _, text := range f.List {
			made.patterns = append(made.patterns, parsePattern(text, f.Generated))
		}
	case f.Value != "" || f.Generated != nil:
		made.patterns = []*pattern{parsePattern(cmp.Or(f.Value, "${generatedName}"), f.Generated)}
	case made.properties != nil:
		// With nothing to fall back on, the last property is the pattern, which is unknown if that is not set.
		last := len(made.properties) - 1
		made.patterns, made.patternEdits = patternOf(piece{kind: propertyPiece, path: made.properties[last]}), edits
		made.properties = made.properties[:last]
	default:
		return nil, errors.New("a variant has no value")
	}
	return made, nil
}

func decodeEdits(nodes []yaml.Node) ([]edit, error) {
	var edits []edit
	for _, node := range nodes {
		decoded := plainEdits[node.Value]
		switch fields := node.Content; {
		case len(fields) == 2:
			decoded = editWith(fields[0].Value, fields[1].Value)
		case len(fields) == 4 && fields[0].Value == "replace" && fields[2].Value == "with":
			decoded = replacing(fields[1].Value, fields[3].Value)
		}
		if decoded == nil {
			return nil, fmt.Errorf("line %d has an edit that does not exist", node.Line)
		}
		edits = append(edits, decoded)
	}
	return edits, nil
}

// FormNamed reads a form as the tables spell it. Any other word is value.Other.
func FormNamed(word string) value.Form {
	return value.Form(1 + slices.Index([]string{"name", "arn", "id", "url", "host", "ip", "cidr", "cidr6"}, word))
}

// items gives a list's items. Any other node is the only item, and an absent one gives none.
func items(node *yaml.Node) []*yaml.Node {
	switch {
	case node.IsZero():
		return nil
	case node.Kind == yaml.SequenceNode:
		return node.Content
	default:
		return []*yaml.Node{node}
	}
}

// pairs gives a mapping's keys and values in the order in which they are written.
func pairs(mapping *yaml.Node) iter.Seq2[string, *yaml.Node] {
	return func(yield func(string, *yaml.Node) bool) {
		for pair := range slices.Chunk(mapping.Content, 2) {
			if !yield(pair[0].Value, pair[1]) {
				return
			}
		}
	}
}
