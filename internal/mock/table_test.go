package mock

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/cfnplay/cfnplay/schemas"
)

// eachTableEntry reads every file whole, as an editor or another program would.
func eachTableEntry(t *testing.T, visit func(typeName string, entry *yaml.Node)) {
	files, err := fs.Glob(tableFiles, "types/*.yaml")
	if err != nil || len(files) == 0 {
		t.Fatal("the table has no files: ", err)
	}
	for _, file := range files {
		var document yaml.Node
		content, _ := tableFiles.ReadFile(file)
		if err := yaml.Unmarshal(content, &document); err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		for typeName, entry := range pairs(document.Content[0]) {
			visit(typeName, entry)
		}
	}
}

func TestTableHasOnlyKnownFields(t *testing.T) {
	eachTableEntry(t, func(typeName string, entry *yaml.Node) {
		for name, node := range pairs(entry) {
			if name == "like" || name == "source" {
				continue
			}
			if listedRecipes(typeName)[parseKey(name)] == nil {
				t.Errorf("%s: %s is not loaded. Is it in the right file, with no blank line before it?", typeName, name)
			}
			for _, variant := range items(node) {
				if variant.Kind != yaml.MappingNode {
					continue
				}
				text, _ := yaml.Marshal(variant)
				strict := yaml.NewDecoder(strings.NewReader(string(text)))
				strict.KnownFields(true)
				if err := strict.Decode(&variantFields{}); err != nil {
					t.Errorf("%s %s: %v", typeName, name, err)
				}
			}
		}
	})
}

// A misspelt name in the table would otherwise fall back on a guess, unnoticed.
func TestTableAgreesWithTheSchemas(t *testing.T) {
	eachTableEntry(t, func(typeName string, entry *yaml.Node) {
		schema, _ := catalog.Lookup(typeName)
		if schema == nil {
			if strings.Count(typeName, "::") == 2 {
				t.Errorf("no type is called %s", typeName)
			}
			return
		}
		all := listedRecipes(typeName)
		for name := range pairs(entry) {
			k := parseKey(name)
			if all[k] == nil {
				continue
			}
			parent, _, _ := strings.Cut(name, ".")
			if k != refKey && !k.isPart && schema.Attribute(name) == nil && schema.Attribute(parent) == nil {
				t.Errorf("%s: no attribute is called %s", typeName, name)
			}
			if variants := all[k].variants; variants[len(variants)-1].when != nil {
				t.Errorf("%s: the last variant of %s has a condition", typeName, name)
			}
			for _, piece := range piecesRead(all[k]) {
				if !exists(piece, schema) {
					t.Errorf("%s: %s reads something that does not exist: %+v", typeName, name, piece)
				}
			}
		}
	})
}

// piecesRead lists what a recipe's values and its conditions read.
func piecesRead(in *recipe) []piece {
	pieces := in.pieces()
	for _, variant := range in.variants {
		if variant.when != nil {
			pieces = append(pieces, variant.when.subject)
		}
	}
	return pieces
}

func exists(p piece, schema *schemas.Resource) bool {
	switch p.kind {
	case keyPiece:
		isBuiltIn := slices.Contains([]key{nameKey, idKey, arnKey, logicalIDKey, shortRegionKey}, p.key) || anyStack().part(p.key) != nil
		return isBuiltIn || listedRecipes(schema.Type)[p.key] != nil || !p.key.isPart && schema.Attribute(p.key.name) != nil
	case propertyPiece:
		return hasPath(schema.Properties, p.path)
	case randomPiece:
		return generatorShapes[p.generator] != ""
	case namePiece:
		return p.style != nil
	default:
		return true
	}
}

func hasPath(shape *schemas.Shape, path []string) bool {
	for _, name := range path {
		if shape.Kind == schemas.List {
			shape = shape.Item
		} else if field := shape.Field(name); field != nil {
			shape = field.Shape
		} else {
			return false
		}
	}
	return true
}

func BenchmarkLoadOneType(b *testing.B) {
	for b.Loop() {
		if _, err := loadRecipes("AWS::S3::Bucket"); err != nil {
			b.Fatal(err)
		}
	}
}
