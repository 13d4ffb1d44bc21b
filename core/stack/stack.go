// Package stack holds the stack file: the inputs and mocks that a template is evaluated against.
package stack

import (
	"cmp"
	"encoding/json"
)

// What a stack file that leaves them out means.
const (
	DefaultName    = "demo"
	DefaultRegion  = "us-east-1"
	DefaultAccount = "123456789012"
)

// Stack is a stack file. The zero Stack is the empty file.
type Stack struct {
	Name    string `json:"name,omitempty"`
	Region  string `json:"region,omitempty"`
	Account string `json:"account,omitempty"`
	// Parameters holds values as they are passed to CloudFormation: a list is joined with commas.
	Parameters map[string]string `json:"parameters,omitempty"`
	Exports    map[string]string `json:"exports,omitempty"`
	SSM        map[string]string `json:"ssm,omitempty"`
	// Secrets is keyed by name or ARN.
	Secrets      map[string]string            `json:"secrets,omitempty"`
	StackOutputs map[string]map[string]string `json:"stackOutputs,omitempty"`
	// Schemas describes private resource types, in the registry's format.
	Schemas   []json.RawMessage   `json:"schemas,omitempty"`
	Resources map[string]Resource `json:"resources,omitempty"`
}

// Resource is the mocks of one resource.
type Resource struct {
	// Ref is the physical id.
	Ref string `json:"ref,omitempty"`
	// Attributes holds a string, a []any or a map[string]any under each name; every scalar is a string.
	Attributes map[string]any `json:"attributes,omitempty"`
	// Template is a nested stack's text, and Resources the mocks inside it.
	Template  string              `json:"template,omitempty"`
	Resources map[string]Resource `json:"resources,omitempty"`
}

// WithDefaults fills in the name, the region and the account.
func (s Stack) WithDefaults() Stack {
	s.Name = cmp.Or(s.Name, DefaultName)
	s.Region = cmp.Or(s.Region, DefaultRegion)
	s.Account = cmp.Or(s.Account, DefaultAccount)
	return s
}
