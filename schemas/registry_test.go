package schemas_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cfnplay/cfnplay/schemas"
)

const vault = `{
  "typeName": "Acme::Storage::Vault",
  "definitions": {
    "Folder": {"type": "object", "additionalProperties": false, "required": ["Name"],
      "properties": {"Name": {"$ref": "#/definitions/Name"}, "Folders": {"type": "array", "items": {"$ref": "#/definitions/Folder"}}}},
    "Name": {"type": "string", "pattern": "^(?!aws:)[\\u0061-\\u007A]+\\Z", "maxLength": 20},
    "Loop": {"$ref": "#/definitions/Loop"},
    "Either": {"oneOf": [{"type": "string"}, {"$ref": "#/definitions/Either"}]}
  },
  "properties": {
    "Arn": {"type": "string"},
    "Endpoint": {"type": "object", "properties": {"Port": {"type": "integer"}}},
    "Root": {"$ref": "#/definitions/Folder"},
    "Name": {"$ref": "#/definitions/Name", "maxLength": 5},
    "Size": {"type": "integer", "enum": [10, 10000000]},
    "Labels": {"type": "object", "additionalProperties": false, "patternProperties": {".*": {"type": "boolean"}}},
    "Policy": {"type": ["object", "string"]},
    "Loop": {"$ref": "#/definitions/Loop"},
    "Either": {"$ref": "#/definitions/Either"},
    "Remote": {"$ref": "other.json#/definitions/Name"}
  },
  "additionalProperties": false,
  "required": ["Name", "Arn"],
  "oneOf": [{"required": ["Size"]}, {"required": ["Policy"]}],
  "dependencies": {"Labels": ["Root"]},
  "readOnlyProperties": ["/properties/Arn", "/properties/Endpoint/Port"],
  "createOnlyProperties": ["/properties/Name"],
  "primaryIdentifier": ["/properties/Arn"]
}`

func TestParseRegistry(t *testing.T) {
	resource, err := schemas.ParseRegistry([]byte(vault))
	if err != nil {
		t.Fatal(err)
	}
	p := resource.Properties
	for claim, holds := range map[string]bool{
		"identity":                     resource.Type == "Acme::Storage::Vault" && slices.Equal(resource.Identifier, []string{"Arn"}),
		"attributes":                   len(resource.Attributes) == 2 && resource.Attribute("Endpoint.Port").Shape.Kind == schemas.Integer,
		"read-only is not demanded":    p.Field("Arn").ReadOnly && !p.Field("Arn").Required,
		"required and replacing":       p.Field("Name").Required && p.Field("Name").Replaces == "yes",
		"closed only where it says so": !p.Open && p.At("Endpoint").Open,
		"recursion":                    p.At("Root.Folders").Item == p.At("Root") && p.At("Root").Name == "Folder",
		"limits beside a $ref":         *p.At("Name").Max == 5 && *p.At("Root.Name").Max == 20,
		"patterns are translated":      p.At("Name").Pattern == `^[\x{0061}-\x{007A}]+$`,
		"numbers stay whole":           slices.Equal(p.At("Size").Enum, []string{"10", "10000000"}),
		"maps":                         p.At("Labels").Kind == schemas.Map && p.At("Labels").Item.Kind == schemas.Boolean,
		"unions":                       len(p.At("Policy").Alternatives) == 2,
		"what cannot be read passes":   p.At("Loop").Kind == schemas.Any && p.At("Either").Kind == schemas.Any && p.At("Remote").Kind == schemas.Any,
		"groups":                       fmt.Sprint(p.ExactlyOne, p.Field("Labels").Needs) == "[[Size Policy]] [Root]",
	} {
		if !holds {
			t.Error("wrong:", claim)
		}
	}
}

func TestParseRegistryRefusesWhatIsNoSchema(t *testing.T) {
	for text, want := range map[string]string{
		"": "JSON object", "[]": "JSON object", "null": "typeName", `{"typeName": 1}`: "typeName", `{"typeName": "A::B::C"}`: "properties",
	} {
		if _, err := schemas.ParseRegistry([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestOddSchemasGiveWellFormedShapes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	keywords := strings.Fields("type type $ref $ref properties items oneOf anyOf allOf enum pattern patternProperties additionalProperties A B")
	leaves := []any{"object", "array", "string", "null", "#/definitions/A", "#/definitions/B", "#/properties/A", "#/", "(", nil, true, 1.5}
	var value func(depth int) any
	object := func(depth int) map[string]any {
		m := map[string]any{}
		for range random.IntN(4) {
			m[keywords[random.IntN(len(keywords))]] = value(depth + 1)
		}
		return m
	}
	value = func(depth int) any {
		switch choice := random.IntN(4); {
		case depth > 4 || choice < 2:
			return leaves[random.IntN(len(leaves))]
		case choice == 2:
			return []any{value(depth + 1), value(depth + 1)}
		}
		return object(depth)
	}
	for range 3000 {
		text, _ := json.Marshal(map[string]any{
			"typeName": "A::B::C", "properties": map[string]any{"A": object(0), "B": object(0)}, "definitions": map[string]any{"A": object(0), "B": object(0)},
		})
		resource, err := schemas.ParseRegistry(text)
		if err != nil {
			t.Fatal(err)
		}
		checkShape(t, string(text), resource.Properties, map[*schemas.Shape]bool{})
	}
}

func TestALongChainOfReferencesEnds(t *testing.T) {
	var definitions strings.Builder
	for i := range 20000 {
		fmt.Fprintf(&definitions, `"D%d": {"$ref": "#/definitions/D%d"},`, i, i+1)
	}
	resource, err := schemas.ParseRegistry([]byte(`{"typeName": "A::B::C", "definitions": {` + definitions.String() +
		`"D20000": {"type": "string"}}, "properties": {"P": {"$ref": "#/definitions/D0"}}}`))
	if err != nil || resource.Properties.At("P").Kind != schemas.Any {
		t.Errorf("%+v, %v", resource, err)
	}
}

func TestTranslatePattern(t *testing.T) {
	for _, c := range []struct{ pattern, fits, misfits string }{
		{`^[a-z]+\Z`, "abc", "ab1"},
		{`^[\u0020-\u007E]+$`, "a b", "é"},
		{`^[\u0020-\uD7FF\uD800\uDBFF-\uDC00\uDFFF]*$`, "a😀", "\x01"},
		{`^(?!aws:)(?!.*[)(]$)[a-z:]+(?<!-)$`, "my:key", "My"},
		{`^(\/(?!\.)+[a-z]+)$`, "/abc", "abc"},
		{`^[(?!]+$`, "(?!", "a"},
		{`^a{2,2048}$`, strings.Repeat("a", 2000), "a"},
		{`^([a-z]{1,63}\.){1,127}$`, "a.b.", "a"},
		{`^[\p{Graph}\x20]*$`, "é ~", "\x01"},
	} {
		compiled := regexp.MustCompile(schemas.TranslatePattern(c.pattern))
		if !compiled.MatchString(c.fits) || compiled.MatchString(c.misfits) {
			t.Errorf("%s became %s", c.pattern, compiled)
		}
	}
	for _, pattern := range []string{`(a)\1`, `[a-z&&[^b]]`, `(`, `a\`, `\u12`} {
		if got := schemas.TranslatePattern(pattern); got != "" {
			t.Errorf("%s became %s", pattern, got)
		}
	}
}
