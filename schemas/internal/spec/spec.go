// Package spec reads the database in npm's @aws-cdk/aws-service-spec.
package spec

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
)

// DefaultPath is where npm puts the database.
const DefaultPath = "node_modules/@aws-cdk/aws-service-spec/db.json.gz"

// Database holds the resource types, sorted by name, and the objects that they use, by id.
type Database struct {
	Resources []*Entity
	Objects   map[string]*Entity
}

// Entity is a resource type, or an object that one uses.
type Entity struct {
	ID                 string `json:"$id"`
	Name               string
	CloudFormationType string
	Documentation      string
	Properties         map[string]Property
	Attributes         map[string]Property
	PrimaryIdentifier  []string
	CfnRefIdentifier   []string
	ArnTemplate        string
	IsStateful         bool
}

// Property is a property or an attribute.
type Property struct {
	Type              Type
	PreviousTypes     []Type
	Documentation     string
	Required          bool
	CausesReplacement string
	RelationshipRefs  []struct{ CloudFormationType, PropertyName string }
}

// Type is the type of a property.
type Type struct {
	Type          string
	AllowedValues []any
	Element       *Type
	Types         []Type
	Reference     struct {
		ID string `json:"$ref"`
	}
}

// Read loads the gzipped database.
func Read(path string) (*Database, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%w (run `npm ci` first)", err)
	}
	defer func() { _ = file.Close() }()
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	var stored struct {
		Schema struct {
			Resource, TypeDefinition struct{ Entities []*Entity }
		}
	}
	if err := json.NewDecoder(unpacked).Decode(&stored); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	db := &Database{Resources: stored.Schema.Resource.Entities, Objects: map[string]*Entity{}}
	slices.SortFunc(db.Resources, func(a, b *Entity) int { return strings.Compare(a.CloudFormationType, b.CloudFormationType) })
	for _, object := range stored.Schema.TypeDefinition.Entities {
		db.Objects[object.ID] = object
	}
	return db, nil
}

// ObjectsOf gives the objects that a resource type uses at any depth, sorted by name.
func (db *Database) ObjectsOf(resource *Entity) []*Entity {
	var objects []*Entity
	var visit func(types ...Type)
	visitAll := func(properties map[string]Property) {
		for _, property := range properties {
			visit(property.Type)
			visit(property.PreviousTypes...)
		}
	}
	visit = func(types ...Type) {
		for _, t := range types {
			visit(t.Types...)
			if t.Element != nil {
				visit(*t.Element)
			}
			if object := db.Objects[t.Reference.ID]; object != nil && !slices.Contains(objects, object) {
				objects = append(objects, object)
				visitAll(object.Properties)
			}
		}
	}
	visitAll(resource.Properties)
	visitAll(resource.Attributes)
	slices.SortFunc(objects, func(a, b *Entity) int { return strings.Compare(a.Name+" "+a.ID, b.Name+" "+b.ID) })
	return objects
}
