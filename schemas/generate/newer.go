package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/schemas"
	"github.com/cfnplay/cfnplay/schemas/internal/spec"
)

// A specReader turns one resource type of the newer source into shapes.
type specReader struct {
	db      *spec.Database
	objects map[*spec.Entity]*schemas.Shape
	// previous holds the shapes that a field had in earlier versions, and documentation its description.
	previous      map[*schemas.Field][]*schemas.Shape
	documentation map[*schemas.Field]string
	tag           *schemas.Shape
}

func newSpecReader(db *spec.Database) *specReader {
	return &specReader{
		db: db, objects: map[*spec.Entity]*schemas.Shape{},
		previous: map[*schemas.Field][]*schemas.Shape{}, documentation: map[*schemas.Field]string{},
		tag: &schemas.Shape{Kind: schemas.Object, Name: "Tag", Fields: []*schemas.Field{
			{Name: "Key", Shape: &schemas.Shape{Kind: schemas.String}, Required: true},
			{Name: "Value", Shape: &schemas.Shape{Kind: schemas.String}},
		}},
	}
}

var specKinds = map[string]schemas.Kind{
	"string": schemas.String, "date-time": schemas.String, "integer": schemas.Integer, "number": schemas.Number,
	"boolean": schemas.Boolean, "json": schemas.JSON, "array": schemas.List, "map": schemas.Map,
}

func (r *specReader) shape(t spec.Type) *schemas.Shape {
	switch t.Type {
	case "tag":
		return r.tag
	case "ref":
		return r.object(r.db.Objects[t.Reference.ID])
	case "union":
		var alternatives []*schemas.Shape
		for _, member := range t.Types {
			alternatives = append(alternatives, r.shape(member))
		}
		return either(alternatives...)
	}
	shape := &schemas.Shape{Kind: specKinds[t.Type]}
	if t.Element != nil {
		shape.Item = r.shape(*t.Element)
	}
	for _, value := range t.AllowedValues {
		shape.Enum = append(shape.Enum, fmt.Sprint(value))
	}
	return shape
}

func (r *specReader) object(entity *spec.Entity) *schemas.Shape {
	if shape := r.objects[entity]; shape != nil {
		return shape
	}
	shape := &schemas.Shape{Kind: schemas.Object}
	if entity.CloudFormationType == "" {
		shape.Name = entity.Name
		// An object without fields is one whose structure the database could not express.
		shape.Open = len(entity.Properties) == 0
	}
	r.objects[entity] = shape
	for _, name := range sortedKeys(entity.Properties) {
		property := entity.Properties[name]
		field := &schemas.Field{Name: name, Shape: r.shape(property.Type), Required: property.Required, WantsARNOf: wantsARNOf(name, property)}
		if property.CausesReplacement != "no" {
			field.Replaces = property.CausesReplacement
		}
		for _, previous := range property.PreviousTypes {
			r.previous[field] = append(r.previous[field], r.shape(previous))
		}
		r.documentation[field] = property.Documentation
		shape.Fields = append(shape.Fields, field)
	}
	return shape
}

var (
	notAnotherForm = regexp.MustCompile(`(?i)resource names?|\]\([^)]*\)|arn:\S*`)
	anotherForm    = regexp.MustCompile(`(?i)\b(names?|ids?|alias(es)?|identifiers?|urls?)\b`)
)

// wantsARNOf gives the types to which every link asks for an ARN, provided that the description offers no other form.
// The links alone are not enough: some list only the ARN where a name works too.
func wantsARNOf(name string, property spec.Property) (types []string) {
	if anotherForm.MatchString(notAnotherForm.ReplaceAllString(property.Documentation, "")) ||
		property.Documentation == "" && !namesARN(name) {
		return nil
	}
	onlyARN := map[string]bool{}
	for _, link := range property.RelationshipRefs {
		soFar, seen := onlyARN[link.CloudFormationType]
		onlyARN[link.CloudFormationType] = namesARN(link.PropertyName) && (soFar || !seen)
	}
	return slices.DeleteFunc(sortedKeys(onlyARN), func(target string) bool { return !onlyARN[target] })
}

func namesARN(name string) bool {
	return strings.HasSuffix(strings.TrimSuffix(strings.ToLower(name), "s"), "arn")
}
