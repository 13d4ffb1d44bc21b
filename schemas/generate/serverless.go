package main

import (
	"bytes"
	_ "embed"
	"log"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/cfnplay/cfnplay/schemas"
)

//go:embed serverless.yaml
var serverlessYAML []byte

const serverlessPrefix = "AWS::Serverless::"

// serverlessObject describes one of SAM's types, or a map within one.
type serverlessObject struct {
	// Resource makes it the properties of a resource type.
	Resource bool
	// Open means that SAM ignores other keys, or may have gained some.
	Open bool
	// EventTypes makes it the Properties of those events. The whole event is then an object too, whose name adds "Source".
	EventTypes []string `yaml:"eventTypes"`
	// Extends names an object whose fields it has too.
	Extends string
	// PassedOn lists the fields that SAM passes on to a plain type, under the path at which that type has them.
	PassedOn   map[string][]string `yaml:"passedOn"`
	Fields     map[string]serverlessShape
	Required   []string
	ExactlyOne []string `yaml:"exactlyOne"`
	// Excludes gives the fields that cannot go with a field.
	Excludes map[string][]string
	// Globals lists the fields that the Globals section may set.
	Globals []string
}

// serverlessShape has one field set.
type serverlessShape struct {
	name string
	// Like is the path of a plain type's field.
	Like    string
	ListOf  *serverlessShape  `yaml:"listOf"`
	MapOf   *serverlessShape  `yaml:"mapOf"`
	AnyOf   []serverlessShape `yaml:"anyOf"`
	Choices []string
}

// UnmarshalYAML takes a scalar as a name.
func (s *serverlessShape) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		s.name = node.Value
		return nil
	}
	type asMap serverlessShape
	return node.Decode((*asMap)(s))
}

type serverlessReader struct {
	all       map[string]*schemas.Resource
	described map[string]serverlessObject
	objects   map[string]*schemas.Shape
}

func addServerless(all map[string]*schemas.Resource, translator string) {
	r := serverlessReader{all: all, objects: map[string]*schemas.Shape{}}
	decoder := yaml.NewDecoder(bytes.NewReader(serverlessYAML))
	decoder.KnownFields(true)
	check(decoder.Decode(&r.described))
	names := sortedKeys(r.described)
	for _, name := range names {
		r.declare(name)
	}
	for _, name := range names {
		r.fill(r.objects[name], r.described[name])
	}
	r.addPolicyTemplates(translator)
	r.addGlobals()
}

// declare makes an empty object, so that others can refer to it before it is filled.
func (r *serverlessReader) declare(name string) {
	described := r.described[name]
	object := &schemas.Shape{Kind: schemas.Object, Name: name, Open: described.Open}
	r.objects[name] = object
	if described.Resource {
		resource := schemas.Resource{}
		if plain := schemas.PlainType(serverlessPrefix + name); plain != serverlessPrefix+name {
			resource = *r.all[plain]
		}
		resource.Type, resource.Properties, object.Name = serverlessPrefix+name, object, ""
		r.all[resource.Type] = &resource
	}
	if types := described.EventTypes; types != nil {
		needsProperties := !slices.Contains(types, "HttpApi") && !slices.Contains(types, "AlexaSkill")
		r.objects[name+"Source"] = &schemas.Shape{Kind: schemas.Object, Name: "EventSource", Open: true, Fields: []*schemas.Field{
			{Name: "Properties", Shape: object, Required: needsProperties},
			{Name: "Type", Shape: &schemas.Shape{Kind: schemas.String, Enum: types}, Required: true},
		}}
	}
}

func (r *serverlessReader) fill(object *schemas.Shape, described serverlessObject) {
	if described.Extends != "" {
		r.fill(object, r.described[described.Extends])
	}
	set := func(name string, field schemas.Field) {
		field.Name, field.Required, field.Needs, field.Excludes = name, false, nil, nil
		setField(object, field)
	}
	for path, names := range described.PassedOn {
		for _, name := range names {
			set(name, *locate(r.all, path+"."+name).field())
		}
	}
	for name, shape := range described.Fields {
		if shape.Like != "" {
			set(name, *locate(r.all, shape.Like).field())
		} else {
			set(name, schemas.Field{Shape: r.shape(shape)})
		}
	}
	for _, name := range described.Required {
		object.Field(name).Required = true
	}
	for name, others := range described.Excludes {
		object.Field(name).Excludes = others
	}
	if described.ExactlyOne != nil {
		object.ExactlyOne = append(object.ExactlyOne, described.ExactlyOne)
	}
}

var serverlessKinds = map[string]schemas.Kind{
	"any": schemas.Any, "text": schemas.String, "integer": schemas.Integer, "number": schemas.Number, "boolean": schemas.Boolean, "json": schemas.JSON,
}

func (r *serverlessReader) shape(described serverlessShape) *schemas.Shape {
	switch kind, isKind := serverlessKinds[described.name]; {
	case isKind:
		return &schemas.Shape{Kind: kind}
	case described.Like != "":
		return locate(r.all, described.Like).field().Shape
	case described.ListOf != nil:
		return &schemas.Shape{Kind: schemas.List, Item: r.shape(*described.ListOf)}
	case described.MapOf != nil:
		return &schemas.Shape{Kind: schemas.Map, Item: r.shape(*described.MapOf)}
	case described.Choices != nil:
		return &schemas.Shape{Kind: schemas.String, Enum: described.Choices, EnumIsDated: true}
	case len(described.AnyOf) == 1:
		return r.shape(described.AnyOf[0])
	case len(described.AnyOf) > 1:
		return either(r.shape(described.AnyOf[0]), r.shape(serverlessShape{AnyOf: described.AnyOf[1:]}))
	case r.objects[described.name] == nil:
		log.Fatalf("serverless.yaml does not define %q", described.name)
	}
	return r.objects[described.name]
}

func (r *serverlessReader) addPolicyTemplates(translator string) {
	for name, template := range readPolicyTemplates(translator) {
		parameters := &schemas.Shape{Kind: schemas.Object, Name: name, Open: true}
		for parameter := range template.Parameters {
			setField(parameters, schemas.Field{Name: parameter, Shape: unknown, Required: true})
		}
		setField(r.objects["Policy"], schemas.Field{Name: name, Shape: parameters})
	}
}

func (r *serverlessReader) addGlobals() {
	globals := &schemas.Shape{Kind: schemas.Object}
	for kind, described := range r.described {
		if described.Globals == nil {
			continue
		}
		section := partial(r.objects[kind])
		section.Name = kind
		section.Fields = slices.DeleteFunc(section.Fields, func(f *schemas.Field) bool { return !slices.Contains(described.Globals, f.Name) })
		if len(section.Fields) != len(described.Globals) {
			log.Fatalf("a global of %s is not among its properties", kind)
		}
		setField(globals, schemas.Field{Name: kind, Shape: section})
	}
	r.all[schemas.GlobalsType] = &schemas.Resource{Type: schemas.GlobalsType, Properties: globals}
}

// partial copies a shape without its demands, since a resource may supply the rest of a map or a list that Globals begins.
func partial(shape *schemas.Shape) *schemas.Shape {
	copied := *shape
	copied.ExactlyOne, copied.AtLeastOne, copied.Fields, copied.Alternatives = nil, nil, nil, nil
	if shape.Kind > schemas.Boolean {
		copied.Min = nil
	}
	if shape.Kind == schemas.Map {
		copied.Item = partial(shape.Item)
	}
	for _, alternative := range shape.Alternatives {
		copied.Alternatives = append(copied.Alternatives, partial(alternative))
	}
	for _, field := range shape.Fields {
		copied.Fields = append(copied.Fields, &schemas.Field{Name: field.Name, Shape: partial(field.Shape), Replaces: field.Replaces, WantsARNOf: field.WantsARNOf})
	}
	return &copied
}
