package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/cfnplay/cfnplay/schemas"
)

// addReplacement takes what replaces a resource from the registry's schema. The newer source keeps marks that AWS has
// dropped, and lacks the conditional ones, so it has a say only on the types and properties that the registry's lack.
func addReplacement(m *member) {
	if m.older.Type == "" {
		return
	}
	m.CreateOnly, m.ConditionalCreateOnly, m.DeletesFirst, m.Key = m.older.CreateOnly, m.older.ConditionalCreateOnly, m.older.DeletesFirst, m.older.Key
	for _, field := range m.Properties.Fields {
		if older := m.older.Properties.Field(field.Name); older != nil {
			field.Replaces = older.Replaces
			if field.Replaces != "yes" {
				clearMarks(field, map[*schemas.Shape]bool{})
			}
		}
	}
	for _, path := range m.ConditionalCreateOnly {
		mark(m.Properties, strings.Split(path, "."), "maybe")
	}
	for _, path := range m.CreateOnly {
		mark(m.Properties, strings.Split(path, "."), "yes")
	}
}

// updateCase is as much of a case among the facts about updates as hover needs.
type updateCase struct {
	Paths                                 []string
	Effect                                string
	When, Unless, Edits, Default, Version any
}

// settleReplacement marks each property whose first case is unconditional, so that hover says what a preview would.
func settleReplacement(resources map[string]*schemas.Resource, folder string) {
	for _, file := range must(filepath.Glob(filepath.Join(folder, "*.yaml"))) {
		var types []struct {
			Type  string
			Cases []updateCase
		}
		check(yaml.Unmarshal(must(os.ReadFile(file)), &types))
		for _, facts := range types {
			if resource := resources[facts.Type]; resource != nil {
				settleProperties(resource.Properties, facts.Cases)
			}
		}
	}
}

func settleProperties(properties *schemas.Shape, cases []updateCase) {
	marks, met := map[string]string{"replace": "yes", "may-replace": "maybe", "modify": ""}, map[string]bool{}
	for _, fact := range cases {
		replaces, isAction := marks[fact.Effect]
		if !isAction {
			continue
		}
		isSure := fact.When == nil && fact.Unless == nil && fact.Edits == nil && fact.Default == nil && fact.Version == nil
		for _, path := range fact.Paths {
			if field := properties.Field(path); field != nil && isSure && !met[path] {
				field.Replaces = replaces
			}
			met[path] = true
		}
	}
}

// clearMarks clears the marks of the fields within a field.
func clearMarks(field *schemas.Field, done map[*schemas.Shape]bool) {
	for _, object := range objectsIn(field.Shape) {
		if done[object] {
			continue
		}
		done[object] = true
		for _, inner := range object.Fields {
			inner.Replaces = ""
			clearMarks(inner, done)
		}
	}
}

// mark marks the field at a path, for hover. An object may stand at several paths, so an update goes by the paths themselves.
func mark(shape *schemas.Shape, keys []string, replaces string) {
	keys = slices.DeleteFunc(keys, func(key string) bool { return key == "*" })
	for _, object := range objectsIn(shape) {
		switch field := object.Field(keys[0]); {
		case field == nil:
		case len(keys) == 1:
			field.Replaces = replaces
		default:
			mark(field.Shape, keys[1:], replaces)
		}
	}
}

// objectsIn gives the objects that a shape is, may be, or is a collection of.
func objectsIn(shape *schemas.Shape) (objects []*schemas.Shape) {
	for _, alternative := range alternativesOf(shape) {
		if alternative.Kind == schemas.Object {
			objects = append(objects, alternative)
		} else if alternative.Item != nil {
			objects = append(objects, objectsIn(alternative.Item)...)
		}
	}
	return objects
}
