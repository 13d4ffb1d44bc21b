package assist

import (
	"cmp"
	"strings"

	"github.com/cfnplay/cfnplay/internal/check"
	"github.com/cfnplay/cfnplay/internal/identifier"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

// role says what belongs at a point of the template, where that is not simply a value of some shape.
type role uint8

const (
	roleValue role = iota
	// These take the name of something that AWS defines.
	roleType
	roleParameterType
	roleTransform
	// These take a shape that depends on the resource's type or on the key.
	roleProperties
	roleGlobals
	rolePolicy
	// roleLogic takes a condition function.
	roleLogic
	// These take the name of an entry.
	roleCondition
	roleResource
	roleParameter
	// These are the arguments of a function.
	roleRef
	roleGetAtt
	roleSub
	roleFindInMap
)

// expectation is what belongs at the end of a path.
type expectation struct {
	section, entry string
	// resourceType is set within a resource, and owner where the keys are those of its schema.
	resourceType, owner string
	// shape is never nil. Within a Ref or a GetAtt it is that of the call, and role says what the name must be.
	shape *schemas.Shape
	role  role
	field *schemas.Field
	// keys leads from Properties.
	keys []string
	// evaluated is set where functions work.
	evaluated bool
	// arguments is the list that the call around the cursor takes, and index the cursor's index in it, or -1 without a list.
	arguments *syntax.Node
	index     int
	// locals is the identifiers of the loops around it.
	locals []string
}

func (a *Assistant) expectationAt(path []frame) *expectation {
	e := &expectation{shape: languageGuide().template}
	for i := 0; i < len(path); i++ {
		step := path[i]
		e.arguments, e.index = nil, -1
		isLoop := template.IsLoopKey(step.key)
		isCall := step.key == "Ref" || strings.HasPrefix(step.key, "Fn::") || step.key == "Condition" && e.role == roleLogic
		if (isLoop || isCall) && i+1 < len(path) && path[i+1].node.Kind == syntax.List {
			i++
			e.arguments, e.index = path[i].node, path[i].index
		}
		switch {
		case isLoop && e.index == 2:
			e.locals = append(e.locals, e.arguments.Items[0].Text)
		case isLoop || isCall:
			e.enterCall(step.key)
		case step.node.Kind == syntax.List:
			e.expect(alternative(e.shape, schemas.List).Item)
		default:
			a.enterKey(e, step.node, step.key)
		}
	}
	return e
}

// expect sets the shape that belongs here. Nil stands for any.
func (e *expectation) expect(shape *schemas.Shape) {
	e.shape, e.role = cmp.Or(shape, &schemas.Shape{}), roleOf(shape)
}

// alternative picks a union's member of one kind. Any other shape comes back as it is.
func alternative(shape *schemas.Shape, kind schemas.Kind) *schemas.Shape {
	for _, member := range shape.Alternatives {
		if member.Kind == kind {
			return member
		}
	}
	return shape
}

func (a *Assistant) enterKey(e *expectation, holder *syntax.Node, key string) {
	outer := alternative(alternative(e.shape, schemas.Object), schemas.Map)
	if e.keys != nil {
		e.keys = append(e.keys, key)
	}
	if outer.Kind == schemas.Map {
		e.expect(outer.Item)
	} else {
		e.field = fieldOf(outer, key)
		e.expect(shapeOf(outer, e.field))
	}
	switch {
	case e.section == "":
		e.section = key
		e.evaluated = key == "Conditions" || key == "Globals"
	case e.entry == "":
		e.entry = key
	case e.section == "Outputs" || e.section == "Rules":
		e.evaluated = key != "Description" && key != "AssertDescription"
	case e.section == "Resources":
		e.evaluated = true
	}
	switch e.role {
	case rolePolicy:
		e.expect(check.PolicyShape(key))
	case roleProperties, roleGlobals:
		e.resourceType, e.keys = holder.Get("Type").Literal(), []string{}
		if e.role == roleGlobals {
			e.resourceType = schemas.GlobalsType
		}
		e.expect(&schemas.Shape{Kind: schemas.Object})
		if schema, _ := a.evaluator.Schema(e.resourceType); schema != nil {
			e.shape, e.owner = schema.Properties, e.resourceType
		}
	}
	if e.shape.Kind != schemas.String && len(e.shape.Fields) == 0 && strings.HasSuffix(key, policyDocument) {
		e.shape = a.anyPolicy(e.shape)
	}
	if isPolicy(e.shape) {
		e.owner = ""
	}
}

// fieldOf does not need the fields sorted, since the guide keeps them in the order in which they are offered.
func fieldOf(object *schemas.Shape, key string) *schemas.Field {
	for _, field := range object.Fields {
		if field.Name == key {
			return field
		}
	}
	return nil
}

func (e *expectation) enterCall(function string) {
	e.evaluated = true
	switch {
	case function == "Ref":
		e.role = roleRef
	case function == "Fn::GetAtt":
		e.role = roleGetAtt
	case function == "Fn::FindInMap":
		e.role = roleFindInMap
	case function == "Condition" || function == "Fn::If" && e.index == 0:
		e.role = roleCondition
	case function == "Fn::If" && e.index > 0:
	case function == "Fn::And" || function == "Fn::Or" || function == "Fn::Not":
		e.shape, e.role = &schemas.Shape{Kind: schemas.String}, roleLogic
	case function == "Fn::GetStackOutput":
		e.expect(languageGuide().stackOutput)
		e.keys, e.owner = nil, ""
	default:
		e.keys = nil
		e.expect(nil)
		if function == "Fn::Sub" && e.index < 1 {
			e.role, e.shape.Kind = roleSub, schemas.String
		} else if e.index == 1 && (function == "Fn::Join" || function == "Fn::Select" || template.IsLoopKey(function)) {
			e.shape.Kind = schemas.List
		}
	}
}

// topic is what describes one of the keys here.
func (e *expectation) topic(object *schemas.Shape, key string) *Topic {
	if e.owner != "" && len(e.keys) == 0 {
		return &Topic{Type: e.owner, Member: key}
	}
	return &Topic{Type: e.owner, Object: object.Name, Member: key}
}

func (e *expectation) want() *identifier.Want {
	return identifier.Wanted(e.resourceType, e.keys, e.field, e.shape)
}

// fitOf says how well a value suits what is expected. The source is the type of the resource that it is read from, if any.
func (e *expectation) fitOf(want *identifier.Want, v *value.Value, source *schemas.Resource) fit {
	kind := e.shape.Kind
	wantsScalar := kind >= schemas.String && kind <= schemas.Boolean
	switch {
	case v.Kind == value.Any:
		return mayFit
	case wantsScalar && !v.IsScalar(), kind == schemas.List && v.Kind != value.List, kind == schemas.Object, want.Judge(v, source) != nil:
		return misfit
	case want != nil && v.Meaning != nil, want == nil && kind == schemas.List:
		return fits
	case kind == schemas.Integer || kind == schemas.Number:
		if _, isNumber := template.ParseNumber(v.Text); v.Kind == value.Number || isNumber && !v.Sensitive && v.Text != "" && len(v.Text) < 10 {
			return fits
		}
	}
	return mayFit
}
