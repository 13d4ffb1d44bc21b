package main

import (
	_ "embed"
	"encoding/json"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/schemas"
)

// serverlessTable describes SAM's types, since the newer source's are years old. Its first lines explain its notation.
//
//go:embed serverless.txt
var serverlessTable string

const serverlessPrefix = "AWS::Serverless::"

type serverlessReader struct {
	all     map[string]*schemas.Resource
	objects map[string]*schemas.Shape
	// inheritable gives the properties that Globals may set, by the last part of their type's name.
	inheritable map[string][]string
}

func addServerless(all map[string]*schemas.Resource, translator string) {
	r := serverlessReader{all: all, objects: map[string]*schemas.Shape{}, inheritable: map[string][]string{}}
	var label string
	for line := range strings.Lines(serverlessTable) {
		switch words := strings.Fields(line); {
		case len(words) == 0 || words[0] == "#":
		case line[0] != ' ':
			label = words[1]
			r.declare(words[0], label, words[2:])
		default:
			r.member(label, line)
		}
	}
	for label, object := range r.objects {
		if object.Fields == nil {
			log.Fatalf("serverless.txt does not define %s", label)
		}
	}
	r.addPolicyTemplates(filepath.Join(translator, "policy_templates_data", "policy_templates.json"))
	r.addGlobals()
}

func (r *serverlessReader) object(label string) *schemas.Shape {
	if r.objects[label] == nil {
		r.objects[label] = &schemas.Shape{Kind: schemas.Object, Name: label}
	}
	return r.objects[label]
}

func (r *serverlessReader) declare(keyword, label string, eventTypes []string) {
	object := r.object(label)
	object.Open = keyword == "open" || keyword == "young"
	if keyword == "type" || keyword == "young" {
		resource := schemas.Resource{}
		if plain := schemas.PlainType(serverlessPrefix + label); plain != serverlessPrefix+label {
			resource = *r.all[plain]
		}
		resource.Type, resource.Properties, object.Name = serverlessPrefix+label, object, ""
		r.all[resource.Type] = &resource
	}
	if keyword == "event" {
		// An event needs no Properties if it needs none of them.
		required := !slices.Contains(eventTypes, "HttpApi") && !slices.Contains(eventTypes, "AlexaSkill")
		*r.object("On" + label) = schemas.Shape{Kind: schemas.Object, Name: "EventSource", Open: true, Fields: []*schemas.Field{
			{Name: "Properties", Shape: object, Required: required},
			{Name: "Type", Shape: &schemas.Shape{Kind: schemas.String, Enum: eventTypes}, Required: true},
		}}
	}
}

func (r *serverlessReader) member(label, line string) {
	object := r.object(label)
	left, right, _ := strings.Cut(strings.TrimSpace(line), ": ")
	names := strings.Fields(right)
	switch keyword, source, _ := strings.Cut(left, " "); keyword {
	case "globals":
		r.inheritable[label] = append(r.inheritable[label], names...)
	case "like":
		for _, field := range r.object(right).Fields {
			setField(object, *field)
		}
	case "one":
		object.ExactlyOne = append(object.ExactlyOne, names)
	case "apart":
		object.Field(names[0]).Excludes = names[1:]
	case "from":
		for _, name := range names {
			r.set(object, name, *locate(r.all, source+"."+strings.TrimSuffix(name, "!")).field())
		}
	default:
		for name := range strings.FieldsSeq(left) {
			r.set(object, name, r.field(right))
		}
	}
}

func (r *serverlessReader) set(object *schemas.Shape, name string, field schemas.Field) {
	field.Name, field.Required = strings.CutSuffix(name, "!")
	field.Needs, field.Excludes = nil, nil
	setField(object, field)
}

func (r *serverlessReader) field(text string) schemas.Field {
	if strings.Contains(text, "::") && !strings.Contains(text, " ") {
		return *locate(r.all, text).field()
	}
	return schemas.Field{Shape: r.shape(text)}
}

var serverlessKinds = map[string]schemas.Kind{
	"any": schemas.Any, "text": schemas.String, "integer": schemas.Integer, "number": schemas.Number, "boolean": schemas.Boolean, "json": schemas.JSON,
}

func (r *serverlessReader) shape(text string) *schemas.Shape {
	if first, others, ok := strings.Cut(text, " or "); ok {
		return either(r.shape(first), r.shape(others))
	}
	if kind, ok := serverlessKinds[text]; ok {
		return &schemas.Shape{Kind: kind}
	}
	switch inner := strings.ReplaceAll(text[1:len(text)-1], "|", " or "); {
	case text[0] == '[':
		return &schemas.Shape{Kind: schemas.List, Item: r.shape(inner)}
	case text[0] == '{':
		return &schemas.Shape{Kind: schemas.Map, Item: r.shape(inner)}
	case text[0] == '=':
		return &schemas.Shape{Kind: schemas.String, Enum: strings.Split(text[1:], ","), EnumIsDated: true}
	case strings.Contains(text, "::"):
		return locate(r.all, text).field().Shape
	}
	return r.object(text)
}

func (r *serverlessReader) addPolicyTemplates(path string) {
	var file struct {
		Templates map[string]struct{ Parameters map[string]any }
	}
	check(json.Unmarshal(must(os.ReadFile(path)), &file))
	for name, template := range file.Templates {
		parameters := &schemas.Shape{Kind: schemas.Object, Name: name, Open: true}
		for parameter := range template.Parameters {
			setField(parameters, schemas.Field{Name: parameter, Shape: unknown, Required: true})
		}
		setField(r.object("Policy"), schemas.Field{Name: name, Shape: parameters})
	}
}

func (r *serverlessReader) addGlobals() {
	globals := &schemas.Shape{Kind: schemas.Object}
	for kind, names := range r.inheritable {
		section := partial(r.object(kind))
		section.Name = kind
		section.Fields = slices.DeleteFunc(section.Fields, func(f *schemas.Field) bool { return !slices.Contains(names, f.Name) })
		if len(section.Fields) != len(names) {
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
