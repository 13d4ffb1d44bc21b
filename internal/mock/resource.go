package mock

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

// Resource makes the values of one resource, each when it is first asked for. It is not for concurrent use.
type Resource struct {
	stack           *Stack
	id, typeName    string
	schema          *schemas.Resource
	properties      *value.Value
	givenRef        string
	givenAttributes map[string]any
	// generation counts the times that the resource has been replaced. For a parameter, it is the index of a list's item.
	generation int
	// renewed names the attributes that an update gives new values.
	renewed []string
	// lacksSlot is set for a stack's id or a parameter, which are not under "resources" in the stack file.
	lacksSlot bool

	// listed and usual are the table's recipes for the type and for its service, and derived are the rest.
	listed, usual, derived recipes
	lookedUp               bool
	bindings               map[key]binding
	outcomes               []outcome
	ref                    *value.Value
}

// Ref is what Ref gives.
func (r *Resource) Ref() *value.Value {
	if r.ref == nil {
		r.ref = r.result(refKey, nil)
	}
	return r.ref
}

// Attribute is what Fn::GetAtt gives. It does not judge whether the type has such an attribute.
func (r *Resource) Attribute(name string) *value.Value {
	if slices.Contains(r.renewed, name) {
		return r.renewedAttribute(name)
	}
	if attribute := r.schema.Attribute(name); attribute != nil && !r.isOpenEnded(name) {
		return r.attribute(name, attribute.Shape)
	}
	return r.unlisted(name)
}

// NameProperty is the property that becomes the physical name, or "". One inside an object has a dotted path.
func (r *Resource) NameProperty() string {
	if r.isCustom() || !r.nameIsPhysical() {
		return ""
	}
	for _, variant := range r.recipe(nameKey).variants {
		if len(variant.properties) > 0 {
			return strings.Join(variant.properties[0], ".")
		}
		for _, pattern := range variant.patterns {
			for i := range pattern.pieces {
				if pattern.pieces[i].kind == propertyPiece {
					return strings.Join(pattern.pieces[i].path, ".")
				}
			}
		}
	}
	return ""
}

// StackName is the name of the stack that an AWS::CloudFormation::Stack creates.
func (r *Resource) StackName() *value.Value {
	return detached(r.run(r.recipe(nameKey)).value)
}

func (r *Resource) isCustom() bool {
	return r.schema != nil && r.schema.AnyAttribute || strings.HasPrefix(r.typeName, "Custom::")
}

func (r *Resource) isOpenEnded(name string) bool {
	return r.isCustom() || strings.HasPrefix(name, "Outputs.") && (r.schema == nil || r.schema.AnyOutput)
}

// listedRecipe gives the table's recipe for a key, or nil.
func (r *Resource) listedRecipe(k key) *recipe {
	r.consultTable()
	return r.listed[k]
}

func (r *Resource) consultTable() {
	if !r.lookedUp {
		r.listed, r.usual, r.lookedUp = listedRecipes(r.typeName), listedRecipes(schemas.Service(r.typeName)), true
	}
}

// recipe gives the table's recipe for a key, or else derives one.
func (r *Resource) recipe(k key) *recipe {
	if listed := r.listedRecipe(k); listed != nil {
		return listed
	}
	if r.derived[k] == nil {
		r.addDerived(k, r.derive(k))
	}
	return r.derived[k]
}

func (r *Resource) addDerived(k key, derived *recipe) {
	if r.derived == nil {
		r.derived = recipes{}
	}
	if r.derived[k] == nil {
		r.derived[k] = derived
	}
}

// unlisted gives an attribute that the schema does not describe.
func (r *Resource) unlisted(name string) *value.Value {
	k := attributeKey(name)
	if k != refKey && r.listedRecipe(k) != nil {
		return r.result(k, nil)
	}
	if given := r.givenAttribute(name); given != nil {
		return given
	}
	label := r.id + "." + name
	const hint = "; give it a value in the stack file"
	switch {
	case r.isCustom():
		return r.unknown(value.Any, k, label, "the custom resource "+r.id+" decides "+name+hint)
	case r.isOpenEnded(name):
		return r.unknown(value.String, k, label, "the template of "+r.id+" is not at hand; give it, or a value for "+name+", in the stack file")
	default:
		return r.unknown(value.Any, k, label, "nothing is known about "+label+hint)
	}
}

// attribute gives an attribute, or a field inside one, by its dotted name.
func (r *Resource) attribute(name string, shape *schemas.Shape) *value.Value {
	var made *value.Value
	if given, repeated := r.givenAttribute(name), r.repeatedCollection(name, shape); given != nil {
		// A real stack's attribute holds the same secret as the properties that it was made from.
		otherwise := r.run(r.recipe(attributeKey(name)))
		made = conform(given, shape).Marked(otherwise.value.ContainsSecret() || repeated != nil && repeated.ContainsSecret())
		made.Meaning = otherwise.meaning
	} else if repeated != nil {
		made = repeated
	} else if kindOf(shape) == value.Map {
		made = r.object(name)
	} else {
		made = r.result(attributeKey(name), shape)
	}
	if listed := r.schema.Attribute(name); listed != nil && listed.Secret {
		return made.Marked(true)
	}
	return made
}

// repeatedCollection gives the list or map property that an attribute repeats, or nil. Scalars are repeated by their recipes.
func (r *Resource) repeatedCollection(name string, shape *schemas.Shape) *value.Value {
	kind := kindOf(shape)
	if kind != value.List && kind != value.Map {
		return nil
	}
	property, mayBeAbsent := r.property(strings.Split(name, "."))
	switch {
	case property == nil || r.propertyShape(name) == nil:
		return nil
	case property.State == value.Unknown && (mayBeAbsent || property.Kind != kind):
		return withoutChoices(kind, property)
	case property.Kind != kind || property.Some(func(v *value.Value) bool { return v.State == value.Failed }):
		return r.unknown(kind, attributeKey(name), r.label(attributeKey(name)), name+" of "+r.id+" has a mistake")
	default:
		return valueOf(outcome{value: property, meaning: r.recipe(attributeKey(name)).meaning(), from: []*value.Value{property}}, shape)
	}
}

// object gathers the attributes whose names continue this one.
func (r *Resource) object(name string) *value.Value {
	if !r.stack.Invent {
		return r.decidedLater(value.Map, attributeKey(name))
	}
	object := &value.Value{Kind: value.Map, Origin: value.Invented, Fields: []value.Field{}}
	var names []string
	for k := range listedRecipes(r.typeName) {
		names = append(names, k.name)
	}
	for _, attribute := range r.schema.Attributes {
		if !attribute.Doubtful {
			names = append(names, attribute.Name)
		}
	}
	slices.Sort(names)
	for _, inner := range slices.Compact(names) {
		if field, ok := strings.CutPrefix(inner, name+"."); ok && !strings.Contains(field, ".") {
			object.Fields = append(object.Fields, value.Field{Key: field, Value: r.attribute(inner, r.attributeShape(inner))})
		}
	}
	return object
}

func (r *Resource) result(k key, shape *schemas.Shape) *value.Value {
	made := valueOf(r.run(r.recipe(k)), shape)
	if k == refKey {
		made.Kind = value.String
	}
	return made
}
