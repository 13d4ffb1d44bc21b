package mock

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/arn"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

// derive makes the recipe for a key that the table lacks, from the type's schema.
func (r *Resource) derive(k key) *recipe {
	switch k {
	case refKey:
		return r.deriveRef()
	case nameKey:
		return r.identityRecipe(k, schemas.OwnName, value.Name, r.deriveName())
	case idKey:
		return r.identityRecipe(k, schemas.OwnID, value.ID, r.deriveID())
	case arnKey:
		return r.identityRecipe(k, schemas.OwnARN, value.ARN, r.deriveARN())
	case shortRegionKey:
		short := newVariant("${region}")
		short.patternEdits = []edit{shortRegion}
		return &recipe{key: k, variants: []*variant{short}}
	}
	if k.isPart {
		return r.deriveParent(k)
	}
	return r.deriveAttribute(k)
}

// hasSchema tells whether there is anything to derive from.
func (r *Resource) hasSchema() bool { return r.schema != nil && !r.isCustom() }

func (r *Resource) deriveRef() *recipe {
	if !r.hasSchema() || len(r.schema.Identifier) == 0 {
		physicalID := piece{kind: namePiece, style: &nameStyle{Max: 128, Capitals: true}}
		return &recipe{variants: []*variant{{guess: true, patterns: patternOf(physicalID)}}}
	}
	var pieces []piece
	for _, part := range r.schema.Identifier {
		pieces = append(pieces, literalPiece("|"), piece{kind: keyPiece, key: r.identifierKey(strings.ReplaceAll(part, "/", "."))})
	}
	pieces = pieces[1:]
	if only := pieces[0].key; len(pieces) == 1 && !r.isPropertyPart(only) && isScalar(r.attributeShape(only.name)) {
		return r.recipe(only)
	}
	// A compound identifier is Cloud Control's. Ref is usually the same, but for some types it is one of the parts.
	return &recipe{variants: []*variant{{guess: len(pieces) > 1, patterns: patternOf(pieces...)}}}
}

// identifierKey gives the key of one part of the schema's identifier.
func (r *Resource) identifierKey(part string) key {
	switch {
	case part == "":
		return idKey
	case part == r.schema.NameProperty(), r.idIsName():
		return nameKey
	case r.schema.Attribute(part) != nil:
		return attributeKey(part)
	case r.propertyShape(part) != nil:
		return r.propertyPart(part)
	}
	if own, ok := keyOfIdentity(r.schema.IdentityOf(part)); ok {
		return own
	}
	return attributeKey(part)
}

// idIsName tells whether the bare "Id" that stands for an older type's physical id is probably its name.
func (r *Resource) idIsName() bool {
	if !slices.Equal(r.schema.Identifier, []string{"Id"}) || r.schema.IDLayout != "" || r.propertyShape("Id") != nil {
		return false
	}
	listed := r.schema.Attribute("Id")
	return listed == nil || listed.Doubtful || strings.HasSuffix(r.schema.ARNTemplate, "Name}") && r.schema.NameProperty() != ""
}

// propertyPart adds a part that repeats a property, or the resource's id if that is not set.
func (r *Resource) propertyPart(path string) key {
	made, k := newVariant("${id}"), partKey("Properties."+path)
	made.properties = [][]string{strings.Split(path, ".")}
	r.addDerived(k, &recipe{key: k, variants: []*variant{made}})
	return k
}

func (r *Resource) isPropertyPart(k key) bool {
	return k.isPart && strings.HasPrefix(k.name, "Properties.")
}

// identityRecipe makes the recipe for the resource's own name, id or ARN.
func (r *Resource) identityRecipe(k key, identity schemas.Identity, form value.Form, only *variant) *recipe {
	made := &recipe{key: k, owner: refKey, variants: []*variant{only}}
	if !r.hasSchema() {
		return made
	}
	isRef := len(r.schema.Identifier) == 1 && r.schema.IdentityOf(r.schema.Identifier[0]) == identity
	if attribute := r.schema.AttributeFor(identity); attribute != nil && !isRef {
		made.owner = attributeKey(attribute.Name)
	}
	// What a schema calls an id may well be an ARN, above all the bare "Id" of the older ones.
	isSure := form != value.ID || r.schema.AttributeFor(schemas.OwnARN) != nil && r.schema.Attribute("Id") == nil
	// Nor need that bare "Id" be a name.
	if isSure && (form != value.Name || !r.idIsName()) {
		only.meaning = &value.Meaning{Type: r.typeName, Form: form}
	}
	return made
}

func (r *Resource) deriveName() *variant {
	style := &nameStyle{Max: 128}
	made := &variant{patterns: patternOf(piece{kind: namePiece, style: style})}
	if usual := r.serviceRecipes()[usualNameKey]; usual != nil {
		*style = *usual.variants[0].patterns[0].pieces[0].style
	}
	if !r.hasSchema() {
		return made
	}
	if path := r.schema.NameProperty(); path != "" {
		made.properties, style.accepts = [][]string{strings.Split(path, ".")}, r.propertyShape(path)
	}
	// That the name is all of an older type's physical id is only likely.
	made.guess = r.idIsName()
	return made
}

// nameIsPhysical tells a physical name from a mere label, such as the name of a REST API.
func (r *Resource) nameIsPhysical() bool {
	if r.listedRecipe(nameKey) != nil {
		return true
	}
	if !r.hasSchema() || r.listedRecipe(refKey) != nil {
		return false
	}
	name := r.schema.NameProperty()
	return slices.Contains(r.schema.Identifier, name) || r.schema.Attribute(name) != nil || strings.Contains(r.schema.ARNTemplate, "Name}") ||
		r.schema.ARNTemplate == "" && r.schema.AttributeFor(schemas.OwnID) == nil
}

func (r *Resource) deriveID() *variant {
	made := newGuess("${uuid()}")
	if r.hasSchema() && r.schema.IDLayout != "" {
		made = newGuess(r.schema.IDLayout)
	} else if usual := r.serviceRecipes()[usualIDKey]; usual != nil {
		made.patterns = usual.variants[0].patterns
	}
	if own := schemas.LastPart(r.typeName) + "Id"; r.propertyShape(own) != nil {
		made.properties = [][]string{{own}}
	}
	return made
}

func (r *Resource) deriveARN() *variant {
	if r.hasSchema() && r.schema.ARNTemplate != "" {
		return r.fromTemplate(r.schema.ARNTemplate)
	}
	return newGuess(arnStart(r.service()) + plainWord(schemas.LastPart(r.typeName)) + "/${" + r.selfKey().name + "}")
}

// selfKey is what an ARN ends in, where nothing says whether that is the name or the id.
func (r *Resource) selfKey() key {
	if r.hasSchema() && r.schema.NameProperty() != "" && r.nameIsPhysical() {
		return nameKey
	}
	return idKey
}

// fromTemplate turns the placeholders of a schema's ARN template, which are mostly IAM's words, into the resource's values.
func (r *Resource) fromTemplate(template string) *variant {
	made := newGuess(template)
	pieces := made.patterns[0].pieces
	for i, p := range pieces {
		if p.kind != keyPiece || p.key.isPart {
			continue
		}
		nameProperty := r.schema.NameProperty()
		switch word := p.key.name; {
		case word == "Partition" || word == "Region" || word == "Account":
			pieces[i].key = partKey(strings.ToLower(word))
		case word == nameProperty, strings.HasSuffix(word, "Name") && r.propertyShape(word) == nil && r.hasName():
			pieces[i].key = nameKey
		case r.propertyShape(word) != nil && i == 0:
			pieces[i].key = r.propertyPart(word)
		case r.propertyShape(word) != nil:
			pieces[i].key = partKey("parent" + word)
		case slices.Equal(r.schema.Identifier, []string{nameProperty}) && !strings.HasSuffix(word, "Id"):
			pieces[i].key = nameKey
		default:
			pieces[i].key = idKey
		}
	}
	return made
}

func (r *Resource) hasName() bool {
	return r.schema.NameProperty() != "" || r.schema.AttributeFor(schemas.OwnName) != nil
}

// deriveParent makes the part of an ARN that names a parent. Its property may hold the parent's whole ARN.
func (r *Resource) deriveParent(k key) *recipe {
	made := newVariant("${uuid()}")
	made.properties, made.propertyEdits = [][]string{{strings.TrimPrefix(k.name, "parent")}}, []edit{lastPart}
	return &recipe{key: k, variants: []*variant{made}}
}

func (r *Resource) deriveAttribute(k key) *recipe {
	shape := r.attributeShape(k.name)
	if own, ok := r.identityKey(k.name); ok && kindOf(shape) == value.String {
		return r.recipe(own)
	}
	guess := guessVariant(r.service(), k.name, shape)
	if listed := r.schema.Attribute(k.name); listed != nil && listed.Layout != "" {
		guess.patterns = r.fromTemplate(listed.Layout).patterns
	}
	made := &recipe{key: k, owner: k}
	if isScalar(shape) {
		made.variants = r.repeatedProperties(k.name)
	}
	made.variants = append(made.variants, guess)
	for _, variant := range made.variants {
		variant.meaning = guess.meaning
	}
	return made
}

// identityKey gives the part that an attribute repeats, if it is the resource's own name, id or ARN.
func (r *Resource) identityKey(attribute string) (k key, ok bool) {
	if !r.hasSchema() || r.propertyShape(attribute) != nil && attribute != r.schema.NameProperty() {
		return key{}, false
	}
	return keyOfIdentity(r.schema.IdentityOf(attribute))
}

func keyOfIdentity(identity schemas.Identity) (k key, ok bool) {
	switch identity {
	case schemas.OwnARN:
		return arnKey, true
	case schemas.OwnName:
		return nameKey, true
	case schemas.OwnID:
		return idKey, true
	default:
		return key{}, false
	}
}

// repeatedProperties gives a variant for each property that an attribute probably repeats.
func (r *Resource) repeatedProperties(attribute string) (variants []*variant) {
	add := func(path string, guess bool, edits []edit, startsWith []string) {
		if shape := r.propertyShape(path); shape != nil && isScalar(shape) {
			property := piece{kind: propertyPiece, path: strings.Split(path, ".")}
			when := &condition{subject: property, startsWith: startsWith}
			variants = append(variants, &variant{when: when, guess: guess, patterns: patternOf(property), patternEdits: edits})
		}
	}
	add(attribute, false, nil, nil)
	last := lastField(attribute)
	if last != attribute && !slices.Contains([]string{"Name", "Id", "Arn", "Type"}, last) {
		// Workgroup.NamespaceName repeats NamespaceName.
		add(last, true, nil, nil)
	}
	// ServiceIdentifier, or plain Service, takes either of the attributes ServiceArn and ServiceId.
	if subject, ok := strings.CutSuffix(last, "Arn"); ok && subject != "" {
		add(subject+"Identifier", true, nil, []string{"arn:"})
		add(subject, true, nil, []string{"arn:"})
	} else if subject, ok := strings.CutSuffix(last, "Id"); ok && subject != "" {
		add(subject+"Identifier", true, []edit{lastPart}, nil)
	}
	return variants
}

// service is the service's name in ARNs, as far as that can be told.
func (r *Resource) service() string {
	if r.schema != nil {
		if parsed, _ := arn.Parse(r.schema.ARNTemplate); parsed.Service != "" {
			return parsed.Service
		}
	}
	return plainWord(schemas.LastPart(cmp.Or(schemas.Service(r.typeName), r.typeName)))
}

// serviceRecipes gives what the table says of all the service's types.
func (r *Resource) serviceRecipes() recipes {
	r.consultTable()
	return r.usual
}

func (r *Resource) propertyShape(path string) *schemas.Shape {
	if r.schema == nil {
		return nil
	}
	if shape := r.schema.Properties.At(path); shape != nil && shape.Kind != schemas.Any {
		return shape
	}
	return nil
}

// attributeShape is text for what the schema does not list.
func (r *Resource) attributeShape(name string) *schemas.Shape {
	if listed := r.schema.Attribute(name); listed != nil && listed.Shape != nil {
		return listed.Shape
	}
	return &schemas.Shape{Kind: schemas.String}
}

func isScalar(shape *schemas.Shape) bool {
	kind := kindOf(shape)
	return kind == value.String || kind == value.Number || kind == value.Bool
}
