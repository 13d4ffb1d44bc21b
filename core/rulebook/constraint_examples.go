package rulebook

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/cfnplay/cfnplay/internal/constraint"
	"github.com/cfnplay/cfnplay/schemas"
)

// properties, as an example, replace those of the valid resource at its block's scope, and a null removes one.
// A key that starts with "/" is at the top of the resource instead. Under the logical id of another resource are changes to
// that, under "AWS::Region" is the stack's region, and under "waitsFor" the resource that goes in DependsOn.
type properties map[string]yaml.Node

type exampleResource struct {
	Type       string     `yaml:"Type"`
	DependsOn  string     `yaml:"DependsOn,omitempty"`
	Properties properties `yaml:"Properties,omitempty"`
}

// example gives the template and the stack file of a change to the valid resource.
func (t constrainedType) example(change properties) (template, stack string) {
	others, atTop, atScope := maps.Clone(t.Resources), properties{}, properties{}
	for key, node := range change {
		other, isResource := others[key]
		switch {
		case key == constraint.RegionPath:
			stack = "region: " + node.Value + "\n"
		case key == "waitsFor":
		case isResource:
			others[key] = exampleResource{Type: other.Type, Properties: other.Properties.with(decoded(node))}
		case strings.HasPrefix(key, "/"):
			atTop[key[1:]] = node
		default:
			atScope[key] = node
		}
	}
	own := t.Valid.with(atTop).withAt(t.Each, atScope)
	if region, given := own[constraint.RegionPath]; given && stack == "" {
		stack = "region: " + region.Value + "\n"
	}
	delete(own, constraint.RegionPath)
	return templateOf(map[string]exampleResource{schemas.LastPart(t.Type): {t.Type, change["waitsFor"].Value, own}}, others), stack
}

// templateOf writes some resources, with those of the others that they refer to.
func templateOf(resources, others map[string]exampleResource) string {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	must(encoder.Encode(map[string]any{"Resources": resources}))
	for name, other := range others {
		_, included := resources[name]
		if !included && regexp.MustCompile(`(DependsOn: |!Ref |!GetAtt |\$\{)`+name+`\b`).MatchString(text.String()) {
			resources[name] = exampleResource{Type: other.Type, Properties: other.Properties.with(nil)}
			return templateOf(resources, others)
		}
	}
	return text.String()
}

func (p properties) with(change properties) properties {
	merged := properties{}
	maps.Copy(merged, p)
	maps.Copy(merged, change)
	for key, node := range merged {
		merged[key] = *spelledOut(node)
	}
	maps.DeleteFunc(merged, func(_ string, node yaml.Node) bool { return node.Tag == "!!null" })
	return merged
}

// spelledOut copies a node without its anchors, aliases and merges, which CloudFormation does not take.
func spelledOut(node yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return spelledOut(*node.Alias)
	}
	if slices.ContainsFunc(node.Content, func(key *yaml.Node) bool { return key.Tag == "!!merge" }) {
		node = *encoded(decoded(node))
	}
	node.Anchor, node.Content = "", slices.Clone(node.Content)
	for i, inner := range node.Content {
		node.Content[i] = spelledOut(*inner)
	}
	return &node
}

// withAt changes the map at a path, in which a * stands for a list's first item. The path may run into a JSON text.
func (p properties) withAt(path string, change properties) properties {
	if path == "" || len(change) == 0 {
		return p.with(change)
	}
	key, rest, _ := strings.Cut(path, ".")
	node := p[key]
	inItem, isList := strings.CutPrefix(rest, "*")
	switch {
	case isList:
		node.Content = slices.Clone(node.Content)
		node.Content[0] = encoded(decoded(*node.Content[0]).withAt(strings.TrimPrefix(inItem, "."), change))
	case node.Kind == yaml.ScalarNode:
		node = yaml.Node{Kind: yaml.ScalarNode, Style: yaml.LiteralStyle, Value: changedJSON(node.Value, rest, change)}
	default:
		node = *encoded(decoded(node).withAt(rest, change))
	}
	return p.with(properties{key: node})
}

func changedJSON(text, path string, change properties) string {
	var document properties
	must(yaml.Unmarshal([]byte(text), &document))
	var plain any
	must(encoded(document.withAt(path, change)).Decode(&plain))
	changed, err := json.MarshalIndent(plain, "", "  ")
	must(err)
	return string(changed) + "\n"
}

func decoded(node yaml.Node) (p properties) {
	must(node.Decode(&p))
	return p
}

func encoded(p properties) *yaml.Node {
	node := &yaml.Node{Kind: yaml.MappingNode}
	for _, key := range slices.Sorted(maps.Keys(p)) {
		node.Content = append(node.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: key}, new(p[key]))
	}
	return node
}

// must is for errors that only a malformed file of constraints can cause, which the tests then show.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
