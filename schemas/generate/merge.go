package main

import (
	"reflect"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/schemas"
)

// A merger narrows the newer source's shapes with the older one's. Where they disagree, either is accepted.
type merger struct {
	*specReader
	typeName        string
	done            map[[2]*schemas.Shape]*schemas.Shape
	requiredByPatch []string
}

// unknown stands for what the older source does not have.
var unknown = &schemas.Shape{}

func alternativesOf(shape *schemas.Shape) []*schemas.Shape {
	if shape.Kind == schemas.Union {
		return shape.Alternatives
	}
	return []*schemas.Shape{shape}
}

// either makes a flat union without repeats.
func either(shapes ...*schemas.Shape) *schemas.Shape {
	var alternatives []*schemas.Shape
	for _, shape := range shapes {
		for _, next := range alternativesOf(shape) {
			if next.Kind == schemas.Any {
				return next
			}
			if !slices.ContainsFunc(alternatives, func(a *schemas.Shape) bool {
				return a == next || a.Kind != schemas.Object && reflect.DeepEqual(a, next)
			}) {
				alternatives = append(alternatives, next)
			}
		}
	}
	if len(alternatives) == 1 {
		return alternatives[0]
	}
	return &schemas.Shape{Kind: schemas.Union, Alternatives: alternatives}
}

// family groups the kinds that are written alike.
func family(shape *schemas.Shape) schemas.Kind {
	switch shape.Kind {
	case schemas.Integer:
		return schemas.Number
	case schemas.Object, schemas.JSON:
		return schemas.Map
	}
	return shape.Kind
}

func inFamilyOf(member, shape *schemas.Shape) []*schemas.Shape {
	return slices.DeleteFunc(slices.Clone(alternativesOf(shape)), func(a *schemas.Shape) bool { return family(a) != family(member) })
}

func hasKind(shape *schemas.Shape, kind schemas.Kind) bool {
	return slices.ContainsFunc(alternativesOf(shape), func(a *schemas.Shape) bool { return a.Kind == kind })
}

func (m *merger) merge(newer, older *schemas.Shape, path string) *schemas.Shape {
	var alternatives []*schemas.Shape
	for _, member := range alternativesOf(newer) {
		counterpart := unknown
		if matches := inFamilyOf(member, older); len(matches) == 1 && len(inFamilyOf(member, newer)) == 1 {
			counterpart = matches[0]
		}
		alternatives = append(alternatives, m.narrow(member, counterpart, path))
	}
	for _, member := range alternativesOf(older) {
		if member.Kind != schemas.Any && len(inFamilyOf(member, newer)) == 0 && (member.Kind != schemas.String || !hasKind(newer, schemas.JSON)) {
			note("kind differs", m.typeName, path, newer.Kind, member.Kind)
			alternatives = append(alternatives, m.dated(member, 0))
		}
	}
	return either(alternatives...)
}

// narrow merges two shapes of one family.
func (m *merger) narrow(newer, older *schemas.Shape, path string) *schemas.Shape {
	switch {
	case newer.Kind == schemas.Object && older.Kind == schemas.Object, newer.Kind == schemas.Object && older.Kind == schemas.Any:
		return m.mergeObject(newer, older, path)
	case newer.Kind == schemas.JSON && older.Kind == schemas.Object:
		note("structure from older", m.typeName, path)
		return either(m.dated(older, 0), &schemas.Shape{Kind: schemas.String})
	case newer.Kind == schemas.JSON, older.Kind == schemas.JSON && newer.Kind == schemas.Object && len(newer.Fields) == 0:
		return &schemas.Shape{Kind: schemas.JSON}
	case newer.Kind == schemas.Map && older.Kind == schemas.JSON:
		// Both say that it is a map. The older source is silent on the values, rather than at odds.
		return m.narrow(newer, unknown, path)
	case family(newer) == schemas.Map && older.Kind != schemas.Any && older.Kind != newer.Kind:
		note("mapping differs", m.typeName, path, newer.Kind, older.Kind)
		return either(m.narrow(newer, unknown, path), m.dated(older, 0))
	}
	shape := &schemas.Shape{Kind: newer.Kind, Min: older.Min, Max: older.Max, Unique: older.Unique, Pattern: older.Pattern, Format: older.Format}
	if older.Kind == schemas.Number {
		shape.Kind = schemas.Number
	}
	if newer.Item != nil {
		item := older.Item
		if item == nil {
			item = unknown
		}
		shape.Item = m.merge(newer.Item, item, path)
	}
	if shape.Max != nil {
		// The limit on length already enforces any count that is no lower.
		shape.Pattern = schemas.LoosenCounts(shape.Pattern, int(min(*shape.Max, 1000))-1)
	}
	m.mergeEnum(shape, newer, older, path)
	return shape
}

func (m *merger) mergeEnum(shape, newer, older *schemas.Shape, path string) {
	shape.Enum, shape.EnumIgnoresCase = slices.Clone(newer.Enum), older.EnumIgnoresCase
	for _, value := range older.Enum {
		if !slices.ContainsFunc(shape.Enum, func(listed string) bool {
			return listed == value || shape.EnumIgnoresCase && strings.EqualFold(listed, value)
		}) {
			shape.Enum = append(shape.Enum, value)
		}
	}
	if shape.Enum == nil {
		return
	}
	shape.EnumIsDated = newer.Enum == nil
	if older.Kind != schemas.Any && older.Enum == nil {
		note("enum only in newer", m.typeName, path, newer.Enum)
	}
	// The list says all there is to say, and one mistake should be reported once.
	shape.Pattern, shape.Min, shape.Max = "", nil, nil
}

func (m *merger) mergeObject(newer, older *schemas.Shape, path string) *schemas.Shape {
	key := [2]*schemas.Shape{newer, older}
	if older.Kind == schemas.Any {
		key[1] = unknown
	}
	if shape := m.done[key]; shape != nil {
		return shape
	}
	shape := &schemas.Shape{Kind: schemas.Object, Name: newer.Name, Open: older.Open || newer.Open && older.Kind == schemas.Any, Min: older.Min, Max: older.Max}
	m.done[key] = shape
	var added []string
	for _, field := range newer.Fields {
		if older.Field(field.Name) == nil {
			added = append(added, field.Name)
		}
		shape.Fields = append(shape.Fields, m.mergeField(field, newer, older, path+"."+field.Name))
	}
	for _, field := range older.Fields {
		if newer.Field(field.Name) == nil && !field.ReadOnly {
			note("field only in older", m.typeName, path, field.Name)
		}
	}
	if len(added) > 0 && shape.Max != nil && *shape.Max > 1 {
		shape.Max = nil
	}
	m.mergeGroups(shape, older, added, path)
	return shape
}

func (m *merger) mergeField(newer *schemas.Field, newerObject, olderObject *schemas.Shape, path string) *schemas.Field {
	field := *newer
	older := olderObject.Field(field.Name)
	if older == nil {
		field.Required = newer.Required && olderObject.Kind == schemas.Any
		older = &schemas.Field{Shape: unknown}
	} else {
		field.Required = older.Required && (newer.Required || newerObject == m.tag || slices.Contains(m.requiredByPatch, field.Name))
		if older.Required && !newer.Required && newerObject != m.tag {
			note("required only in older", m.typeName, path, field.Required)
		}
	}
	field.Needs, field.Excludes = fieldsAmong(newerObject, older.Needs), fieldsAmong(newerObject, older.Excludes)
	field.Shape = m.merge(newer.Shape, older.Shape, path)
	for _, previous := range m.previous[newer] {
		note("previous", m.typeName, path, previous.Kind, newer.Shape.Kind, older.Shape.Kind)
		field.Shape = m.withPrevious(field.Shape, previous, older.Shape, path)
	}
	// cfn-lint gives the format to SubnetId and Subnets, but not to the commonest name of all.
	if item := field.Shape.Item; field.Name == "SubnetIds" && item != nil && item.Kind == schemas.String && item.Pattern == "" {
		item.Format = "AWS::EC2::Subnet.Id"
	}
	return &field
}

// withPrevious also accepts a shape that the property once had, unless the older source too has moved on from it.
// The database keeps such shapes for the CDK's generated code, long after AWS has stopped taking them.
func (m *merger) withPrevious(shape, previous, older *schemas.Shape, path string) *schemas.Shape {
	if older.Kind != schemas.Any && len(inFamilyOf(previous, shape)) > 0 {
		return shape
	}
	return either(shape, m.merge(previous, unknown, path))
}

func fieldsAmong(object *schemas.Shape, names []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return object.Field(name) == nil })
}

// mergeGroups keeps the older source's groups, except that a field added since may be a new way to satisfy one.
func (m *merger) mergeGroups(shape, older *schemas.Shape, added []string, path string) {
	holds := func(group []string) bool {
		if len(added) > 0 {
			note("group with added fields", m.typeName, path, group, added)
		}
		return len(added) == 0 && len(fieldsAmong(shape, group)) == len(group)
	}
	for _, group := range older.AtLeastOne {
		if holds(group) {
			shape.AtLeastOne = append(shape.AtLeastOne, group)
		}
	}
	for _, group := range older.ExactlyOne {
		if holds(group) {
			shape.ExactlyOne = append(shape.ExactlyOne, group)
			continue
		}
		group = fieldsAmong(shape, group)
		for i, name := range group {
			field := shape.Field(name)
			field.Excludes = slices.Concat(field.Excludes, group[:i], group[i+1:])
		}
	}
}

// maxNesting ends a shape that holds itself other than through an object, which the data files cannot express.
const maxNesting = 4

// dated copies a shape that only the older source has. It may narrow what it knows, but not deny what it lacks.
func (m *merger) dated(older *schemas.Shape, nesting int) *schemas.Shape {
	if nesting > maxNesting {
		return unknown
	}
	key := [2]*schemas.Shape{nil, older}
	if shape := m.done[key]; shape != nil {
		return shape
	}
	shape := *older
	shape.EnumIsDated = shape.Enum != nil
	switch shape.Kind {
	case schemas.List, schemas.Map:
		shape.Item = m.dated(older.Item, nesting+1)
	case schemas.Union:
		shape.Alternatives = nil
		for _, alternative := range older.Alternatives {
			shape.Alternatives = append(shape.Alternatives, m.dated(alternative, nesting+1))
		}
		return either(shape.Alternatives...)
	case schemas.Object:
		m.done[key] = &shape
		shape.Open, shape.Fields = true, nil
		for _, field := range older.Fields {
			copied := *field
			copied.Shape = m.dated(field.Shape, 0)
			shape.Fields = append(shape.Fields, &copied)
		}
	}
	return &shape
}
