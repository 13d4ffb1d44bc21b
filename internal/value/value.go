// Package value holds what expressions come to: known, unknown, absent or failed, each perhaps sensitive.
package value

import (
	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/syntax"
)

// State says how much there is of a value. A known list or map may still hold unknown items.
type State uint8

// The states.
const (
	Known State = iota
	Unknown
	// Absent is AWS::NoValue.
	Absent
	// Failed is the result of an error that has already been reported.
	Failed
)

// Kind is a value's type. An unknown value has one too, which is Any when even that is unknown.
type Kind uint8

// The kinds.
const (
	Any Kind = iota
	String
	Number
	Bool
	List
	Map
)

// Origin says who decided a value. One made from several takes the greatest of their origins.
type Origin uint8

// The origins.
const (
	// Template is fixed by the template's own text, defaults included.
	Template Origin = iota
	// Given comes from the stack file: parameters, region, account, mocks.
	Given
	// Invented is made up to look like what AWS would generate. It never causes a diagnostic.
	Invented
)

// Value is never changed once made, so it may be shared.
type Value struct {
	State  State
	Kind   Kind
	Origin Origin
	// Sensitive sits on a scalar or an unknown, never on the list or map that holds it.
	Sensitive bool
	// Text is a known scalar, as CloudFormation passes it on.
	Text   string
	Items  []*Value
	Fields []Field
	// Unknown is set exactly when State is Unknown.
	Unknown *UnknownInfo
	// Meaning says what a Ref or an attribute identifies, where that is known.
	Meaning *Meaning
	// At is the expression that gave the value, and Node its node; a variable in a Sub has the string's node.
	At   syntax.Span
	Node *syntax.Node
	// Step says how a function or a reference made the value. A literal has none.
	Step *Step
}

// Field is one key of a map.
type Field struct {
	Key   string
	KeyAt syntax.Span
	Value *Value
}

// UnknownInfo is what is known about an unknown value.
type UnknownInfo struct {
	// Label stands for the value inside a longer text, as in arn:aws:s3:::⟨Logs⟩. Neither it nor Reason holds a secret.
	Label string
	// Reason completes "unknown because", as in "AWS generates the name of Logs".
	Reason string
	// Slot is the path in the stack file where a value for it would go, if there is one.
	Slot []string
	// Identity says which unknown this is, and is zero if that is not known. Read it through Value.Identity.
	Identity Identity
	// Generated marks a random name or id that AWS makes up for a new resource, which no other value can equal.
	Generated bool
	// Parts is a partly known text: known scalars, and unknowns that have no Parts of their own.
	Parts []*Value
	// Choices are values that it can take. If Exhaustive, it can take no other.
	Choices    []Choice
	Exhaustive bool
	// Variable names the parameter that the value is, so that conditions can reason about it.
	Variable string
	// TrueWhen is the scenarios in which an unknown boolean is true.
	TrueWhen *scenario.Formula
}

// Choice is one value that an unknown can take. It has no Choices of its own.
type Choice struct {
	When  *scenario.Formula
	Value *Value
	// Branch is set when only Fn::If leads to it: the author wrote it out, and no parameter's value is in it.
	Branch bool
}

// Narrow adds the choice to what is assumed of a value. A branch that the author wrote out joins the context, because it is
// wrong in itself, and not only for some parameters.
func (c Choice) Narrow(context, when *scenario.Formula) (newContext, newWhen *scenario.Formula) {
	if c.Branch {
		return scenario.And(context, c.When), when
	}
	return context, scenario.And(when, c.When)
}

// Form is the way in which a value identifies something.
type Form uint8

// The forms.
const (
	// Other is a value that is none of the rest, such as a port or a status.
	Other Form = iota
	Name
	ARN
	ID
	URL
	Host
	IP
	CIDR
	IPv6CIDR
)

// Meaning is the kind of thing that a value is: the URL of an AWS::SQS::Queue, the id of an AWS::EC2::SecurityGroup.
type Meaning struct {
	// Type is the resource type identified, which need not be that of the resource read, and may be empty.
	Type string
	Form Form
}

// NoValue is AWS::NoValue, and Failure is the result of a reported error.
var (
	NoValue = &Value{State: Absent}
	Failure = &Value{State: Failed}
)

// Text makes a known string.
func Text(text string, origin Origin) *Value {
	return &Value{Kind: String, Text: text, Origin: origin}
}

// Boolean makes a known boolean.
func Boolean(truth bool, origin Origin) *Value {
	if truth {
		return &Value{Kind: Bool, Text: "true", Origin: origin}
	}
	return &Value{Kind: Bool, Text: "false", Origin: origin}
}

// ListOf makes a known list. Its origin is that of its length, not of its items.
func ListOf(items []*Value, origin Origin) *Value {
	return &Value{Kind: List, Items: items, Origin: origin}
}

// NewUnknown makes an unknown value.
func NewUnknown(kind Kind, label, reason string, slot ...string) *Value {
	v := blankUnknown()
	v.Kind, v.Unknown.Label, v.Unknown.Reason, v.Unknown.Slot = kind, label, reason, slot
	return v
}

// blankUnknown takes one allocation for a value and what is known of it.
func blankUnknown() *Value {
	both := &struct {
		Value
		info UnknownInfo
	}{}
	both.State, both.Unknown = Unknown, &both.info
	return &both.Value
}

// CopyUnknown is Copy for an unknown whose maker will also adjust what is known of it.
func (v *Value) CopyUnknown() *Value {
	clone := blankUnknown()
	info := clone.Unknown
	*clone, *info = *v, *v.Unknown
	clone.Unknown = info
	return clone
}

// Copy gives a shallow copy, which its maker may adjust before sharing it.
func (v *Value) Copy() *Value {
	clone := *v
	return &clone
}

// IsScalar tells whether the value, known or not, is text, a number or a boolean.
func (v *Value) IsScalar() bool {
	return v.Kind == String || v.Kind == Number || v.Kind == Bool
}

// IsExact tells whether the value is a known scalar that is not invented, so that a finding may rest on its text.
func (v *Value) IsExact() bool { return v.IsText() && v.Origin != Invented }

// IsText tells whether the value exists and is a known scalar.
func (v *Value) IsText() bool {
	return v != nil && v.State == Known && v.IsScalar()
}

// Get follows keys through known maps, and gives nil where one is missing. The value may be nil.
func (v *Value) Get(keys ...string) *Value {
	for _, key := range keys {
		if i := v.FieldIndex(key); i >= 0 {
			v = v.Fields[i].Value
		} else {
			return nil
		}
	}
	return v
}

// FieldIndex finds a key among a known map's fields, or gives -1. The value may be nil or of another kind.
func (v *Value) FieldIndex(key string) int {
	if v != nil {
		for i := range v.Fields {
			if v.Fields[i].Key == key {
				return i
			}
		}
	}
	return -1
}

// Field finds a key in a known map. The value may be nil or of another kind.
func (v *Value) Field(key string) (Field, bool) {
	if i := v.FieldIndex(key); i >= 0 {
		return v.Fields[i], true
	}
	return Field{}, false
}

// Members is a known map's fields, and nil for anything else. The value may be nil.
func (v *Value) Members() []Field {
	if v == nil {
		return nil
	}
	return v.Fields
}

// Choices is the values that an unknown can take, as far as they are known.
func (v *Value) Choices() []Choice {
	if v.Unknown == nil {
		return nil
	}
	return v.Unknown.Choices
}

// MayBeAbsent tells whether an unknown could turn out to be AWS::NoValue.
func (v *Value) MayBeAbsent() bool {
	for _, choice := range v.Choices() {
		if choice.Value.State == Absent {
			return true
		}
	}
	return false
}

// Some tells whether the value or anything within it meets a test.
func (v *Value) Some(test func(*Value) bool) bool {
	if test(v) {
		return true
	}
	for _, item := range v.Items {
		if item.Some(test) {
			return true
		}
	}
	for _, field := range v.Fields {
		if field.Value.Some(test) {
			return true
		}
	}
	return false
}

// ContainsSecret tells whether the value or anything within it is sensitive.
func (v *Value) ContainsSecret() bool {
	return v.Sensitive || len(v.Items)+len(v.Fields) > 0 && v.Some(func(v *Value) bool { return v.Sensitive })
}

// Marked gives the value with every scalar and unknown in it made sensitive, or no longer so.
func (v *Value) Marked(sensitive bool) *Value {
	return v.Rewrite(func(leaf *Value) {
		leaf.Sensitive = sensitive && leaf.State <= Unknown && (leaf.State == Unknown || leaf.IsScalar())
	})
}

// Rewrite copies the value and all within it, and lets change adjust each copy.
func (v *Value) Rewrite(change func(*Value)) *Value {
	clone := v.Copy()
	clone.Items = rewriteAll(v.Items, change)
	if v.Fields != nil {
		clone.Fields = make([]Field, len(v.Fields))
		for i, field := range v.Fields {
			clone.Fields[i] = Field{field.Key, field.KeyAt, field.Value.Rewrite(change)}
		}
	}
	if v.Unknown != nil {
		info := *v.Unknown
		info.Parts = rewriteAll(info.Parts, change)
		info.Choices = nil
		for _, choice := range v.Unknown.Choices {
			choice.Value = choice.Value.Rewrite(change)
			info.Choices = append(info.Choices, choice)
		}
		clone.Unknown = &info
	}
	change(clone)
	return clone
}

func rewriteAll(values []*Value, change func(*Value)) []*Value {
	if values == nil {
		return nil
	}
	rewritten := make([]*Value, len(values))
	for i, item := range values {
		rewritten[i] = item.Rewrite(change)
	}
	return rewritten
}
