// Package mock says what Ref and each attribute of a resource would give in a deployed stack.
//
// The common types are described in the folder types. The rest are derived from their schemas.
package mock

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

// Stack is what the resources of one stack share. A nested stack has its own.
type Stack struct {
	// Each of these may be unknown.
	Name, ID, Region, Account, Partition, URLSuffix *value.Value
	// Invent makes up whatever AWS would generate. Without it such values are unknown.
	Invent bool
	// Slot is where the stack's mocks are in the stack file: nil for the root, ["resources", "Child"] inside Child.
	Slot []string
	// Sensitive is the slots whose given values the stack file marks as secret.
	Sensitive []stack.Slot
}

// Resource gives the mocks of one resource. It does no work yet. The schema and the properties may be nil.
func (s *Stack) Resource(id string, schema *schemas.Resource, typeName string, properties *value.Value, given stack.Resource) *Resource {
	return &Resource{stack: s, id: id, schema: schema, typeName: typeName, properties: properties, givenRef: given.Ref, givenAttributes: given.Attributes}
}

// StackID makes an id for a root stack from its name, region and account.
func (s *Stack) StackID() *value.Value {
	root := Resource{stack: s, id: "AWS::StackId", lacksSlot: true, lookedUp: true}
	arn := newVariant(arnStart("cloudformation") + "stack/${stackName}/${uuid()}")
	arn.meaning = &value.Meaning{Type: "AWS::CloudFormation::Stack", Form: value.ARN}
	root.listed = recipes{refKey: {variants: []*variant{arn}}}
	return root.Ref()
}

// Parameter gives a lifelike value for a parameter of an AWS-specific type, and nil for any other type.
func (s *Stack) Parameter(name, awsType string) *value.Value {
	itemType, isList := parameterItem(awsType)
	meaning := ParameterMeaning(awsType)
	if meaning == nil {
		return nil
	}
	if !s.Invent {
		kind := value.String
		if isList {
			kind = value.List
		}
		unknown := value.NewUnknown(kind, name, "parameter "+name+" has no value", slices.Concat(s.Slot, []string{"parameters", name})...)
		unknown.Meaning = meaning
		return unknown
	}
	item := func(index int) *value.Value {
		parameter := Resource{stack: s, id: name, typeName: itemType, generation: index, lacksSlot: true}
		return parameter.Ref()
	}
	if !isList {
		return item(0)
	}
	// Three, because templates often pick one item for each of three zones.
	list := value.ListOf([]*value.Value{item(0), item(1), item(2)}, value.Invented)
	list.Meaning = meaning
	return list
}

// ParameterMeaning says what a parameter of an AWS-specific type, or each item of a list of them, identifies.
// It is nil for any other type.
func ParameterMeaning(awsType string) *value.Meaning {
	itemType, _ := parameterItem(awsType)
	if strings.Count(itemType, "::") != 3 {
		return nil
	}
	return listedRecipes(itemType)[refKey].meaning()
}

func parameterItem(awsType string) (itemType string, isList bool) {
	itemType, isList = strings.CutPrefix(awsType, "List<")
	if isList {
		itemType = strings.TrimSuffix(itemType, ">")
	}
	return itemType, isList
}

// part gives one of the stack's values, and nil for any other key.
func (s *Stack) part(k key) *value.Value {
	var found *value.Value
	switch k {
	case regionKey:
		found = s.Region
	case accountKey:
		found = s.Account
	case partitionKey:
		found = s.Partition
	case urlSuffixKey:
		found = s.URLSuffix
	case stackNameKey:
		found = s.Name
	case stackIDKey:
		found = s.ID
	default:
		return nil
	}
	if found == nil {
		return value.NewUnknown(value.String, k.name, "it depends on where the stack is deployed")
	}
	return found
}
