package mock

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

//go:embed types/*.yaml
var tableFiles embed.FS

// recipes holds the recipes of one type.
type recipes map[key]*recipe

// table keeps what has been read of the files. A type is decoded when it is first used, so a check pays for no others.
var table = struct {
	sync.Mutex
	files map[string]string
	types map[string]recipes
}{files: map[string]string{}, types: map[string]recipes{}}

const mostRememberedTypes = 4096

// listedRecipes gives the table's recipes for a type or a whole service, or nil if it has none.
func listedRecipes(typeName string) recipes {
	table.Lock()
	defer table.Unlock()
	if found, ok := table.types[typeName]; ok {
		return found
	}
	if tableText(typeName) == "" {
		// Half-typed names must not pile up.
		if len(table.types) < mostRememberedTypes {
			table.types[strings.Clone(typeName)] = nil
		}
		return nil
	}
	found, err := loadRecipes(typeName)
	if err != nil {
		// The files are part of the program, and a test loads every type.
		panic(fmt.Sprintf("the mocks of %s: %v", typeName, err))
	}
	table.types[typeName] = found
	return found
}

// tableText gives the YAML under a type's name in its service's file, which goes on until a blank line, or "".
func tableText(typeName string) string {
	rest, isAWS := strings.CutPrefix(typeName, "AWS::")
	if !isAWS || strings.ContainsAny(rest, "\n/") {
		return ""
	}
	service, _, _ := strings.Cut(rest, "::")
	file, ok := table.files[service]
	if !ok {
		content, err := tableFiles.ReadFile("types/" + strings.ToLower(service) + ".yaml")
		if err != nil {
			return ""
		}
		file = string(content)
		table.files[service] = file
	}
	_, after, _ := strings.Cut(file, "\n"+typeName+":\n")
	text, _, _ := strings.Cut(after, "\n\n")
	return text
}

// loadRecipes decodes a type's recipes, and then takes those that it lacks from the type that it is like.
func loadRecipes(typeName string) (recipes, error) {
	loaded := recipes{}
	var inOrder []*recipe
	for typeName != "" {
		var document yaml.Node
		if err := yaml.Unmarshal([]byte(tableText(typeName)), &document); err != nil {
			return nil, err
		}
		if len(document.Content) == 0 {
			return nil, fmt.Errorf("the table lacks %s", typeName)
		}
		like := ""
		for name, node := range pairs(document.Content[0]) {
			switch name {
			case "like":
				like = node.Value
			case "source":
				// It is for readers.
			default:
				decoded, keys, err := decodeRecipe(name, node, typeName)
				if err != nil {
					return nil, fmt.Errorf("%s: %w", name, err)
				}
				inOrder = append(inOrder, loaded.add(decoded, keys))
			}
		}
		typeName = like
	}
	loaded.assignOwners(inOrder)
	return loaded, nil
}

// add files a recipe under those of its keys that are free. If its first key is taken, the recipe there takes its place.
func (all recipes) add(added *recipe, keys []key) *recipe {
	if earlier := all[added.key]; earlier != nil {
		added = earlier
	}
	for _, key := range keys {
		if all[key] == nil {
			all[key] = added
		}
	}
	return added
}

// assignOwners gives each part to the first Ref or attribute that is made from it.
func (all recipes) assignOwners(inOrder []*recipe) {
	var owned []*recipe
	var claim func(claimed *recipe, owner key)
	claim = func(claimed *recipe, owner key) {
		claimed.owner = owner
		owned = append(owned, claimed)
		for _, piece := range claimed.pieces() {
			if used := all[piece.key]; piece.kind == keyPiece && used != nil && used.key.isPart && !slices.Contains(owned, used) {
				claim(used, owner)
			}
		}
	}
	for _, next := range inOrder {
		if !next.key.isPart {
			claim(next, next.key)
		}
	}
}
