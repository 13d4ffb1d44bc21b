package eval

import (
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/mock"
	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

// Result is all that evaluating one entry gave. It stays the same *Result until the entry or a value that it reads
// changes, or the graph of the resources that it waits for does.
type Result struct {
	Entry *template.Entry
	// Value is a parameter's value, the truth of a condition or a rule, or the evaluated body of anything else.
	Value *value.Value
	// Exists is the truth of a resource's or an output's condition, and nil if it has none.
	Exists *value.Value
	// Guard is the scenarios in which it exists.
	Guard *scenario.Formula

	Findings []finding.Finding
	// Uses is the resources that it needs, or for a condition the conditions, outside the branches that are not taken.
	Uses []Use
	// MetCycle is set if it needed an entry that was still being evaluated.
	MetCycle bool
	// Calls is the value of each function and Sub variable, inner ones first.
	Calls []*value.Value
	// Untaken is the branches that known conditions leave out.
	Untaken []syntax.Span
	// StoreReads is what it reads from outside the stack. It is empty in Check mode.
	StoreReads []StoreRead
	// Unexplored is where a budget stopped it from trying every value.
	Unexplored syntax.Span

	// Parameter is set for a parameter.
	Parameter *template.Parameter
	// Schema is set for a resource whose type is known.
	Schema *schemas.Resource
	// Child is a nested stack whose template is at hand.
	Child *Evaluator
	// ChildFile names the file that was found for it, which may be empty.
	ChildFile string

	mock *mock.Resource
	// attributes holds the first few that have been read, with Ref under "".
	attributes []value.Field
	// stackName tells a resource from one with the same logical id in another stack.
	stackName *value.Value
	// table is set for a mapping.
	table *table
	reads []read
	// Imports is its own calls of Fn::ImportValue, outside the branches that are not taken.
	Imports []Import
	// childLookups is the files that it, or a stack within it, looked for.
	childLookups []childLookup
	// importLookups is the exports that it, or a stack within it, asked for.
	importLookups []importLookup
	cost          cost
	revision      int
	// graphChanged is the revision at which a resource's part of the graph last changed: see lastChangeOfGraph.
	graphChanged int
	inProgress   bool
	// volatile results depend on more than their reads, and are never reused.
	volatile bool
	// hasBraces is set if its values may hold a dynamic reference.
	hasBraces bool
}

// read is one name that an entry looked up, and what it found.
type read struct {
	section template.Section
	name    string
	entry   *template.Entry
	// result is nil if only the entry's text mattered.
	result *Result
}

// Use is one entry's need for another.
type Use struct {
	Target *template.Entry
	// Attribute is empty for a Ref or a DependsOn.
	Attribute string
	DependsOn bool
	Name      template.Word
	When      *scenario.Formula
	// source is the result of a resource, unless that was not evaluated.
	source *Result
}

// Dropped tells whether a false condition leaves the entry out.
func (r *Result) Dropped() bool { return r.Guard == scenario.Never }

// MayHideUses tells whether a mistake or a macro may keep a resource that it needs out of Uses.
func (r *Result) MayHideUses() bool {
	return r.Entry.Body.Kind != syntax.Map || len(r.Entry.Macros) > 0 || r.Value.Some(func(v *value.Value) bool { return v.State == value.Failed })
}

// Properties is a resource's evaluated properties, or nil.
func (r *Result) Properties() *value.Value { return r.Value.Get("Properties") }

// NameProperty is the property that becomes a resource's physical name, or "".
func (r *Result) NameProperty() string {
	if r.mock == nil {
		return ""
	}
	return r.mock.NameProperty()
}

// Read gives a resource's attribute, or for "" its Ref. The attribute must be one that the type has.
func (r *Result) Read(attribute string) *value.Value {
	for _, done := range r.attributes {
		if done.Key == attribute {
			return done.Value
		}
	}
	v := r.read(attribute)
	// A custom resource may have thousands, and searching those would take longer than making one.
	const mostKept = 32
	if len(r.attributes) < mostKept {
		r.attributes = append(r.attributes, value.Field{Key: attribute, Value: v})
	}
	return v
}

func (r *Result) read(attribute string) *value.Value {
	var v *value.Value
	switch {
	case r.mock == nil:
		return value.NewUnknown(value.Any, r.Entry.Name, r.Entry.Name+" cannot be evaluated")
	case attribute == "":
		v = r.mock.Ref()
	default:
		v = r.mock.Attribute(attribute)
	}
	if v.State != value.Unknown || v.Identity() != 0 {
		return v
	}
	operands := []*value.Value{value.Text(r.Entry.Name, value.Template), value.Text(attribute, value.Template), r.stackName}
	if v.Step != nil {
		operands = append(operands, v.Step.From...)
	}
	return v.ComputedBy(value.OpMock, operands...)
}

// PropertiesOrEmpty is a resource's properties as results show them: an empty map if it has none.
func (r *Result) PropertiesOrEmpty() *value.Value {
	switch properties := r.Properties(); {
	case r.Value.State != value.Known:
		return r.Value
	case properties == nil || properties.State == value.Known && properties.Kind == value.Any:
		return &value.Value{Kind: value.Map}
	default:
		return properties
	}
}

// OutputValue is an output's value. AWS gives every scalar back as text.
func (r *Result) OutputValue() *value.Value {
	v := r.Value.Get("Value")
	switch {
	case r.Value.State != value.Known:
		return r.Value
	case v == nil && r.Entry.Body.Get("Value") != nil:
		return value.NoValue
	case v == nil:
		return value.Failure
	case v.IsText() && v.Kind != value.String:
		v = v.Copy()
		v.Kind = value.String
	}
	return v
}
