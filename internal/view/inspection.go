package view

import "github.com/cfnplay/cfnplay/core"

// Existence is what a condition does to an entry. It is empty for one that surely exists.
type Existence string

// The effects of a false and of an unknown condition.
const (
	LeftOut  Existence = "no"
	MayExist Existence = "maybe"
)

// Row is one parameter, condition, resource or output.
type Row struct {
	Name string `json:"name"`
	// Range is the name in the template.
	Range core.Range `json:"range"`
	// Type is a parameter's or a resource's type.
	Type      string    `json:"type,omitempty"`
	Exists    Existence `json:"exists,omitempty"`
	Condition string    `json:"condition,omitempty"`
	// Value is a resource's Ref, or the value of anything else.
	Value       Shown  `json:"value"`
	Description string `json:"description,omitempty"`
	// Export is the name under which an output is exported.
	Export *Shown `json:"export,omitempty"`
}

// ParameterRow is a parameter, with what a form needs to ask for it.
type ParameterRow struct {
	Row
	// Default is nil if there is none, and masked if the parameter is NoEcho.
	Default *string  `json:"default,omitempty"`
	Allowed []string `json:"allowed,omitempty"`
	NoEcho  bool     `json:"noEcho,omitempty"`
	// Error says why the given value is refused.
	Error string `json:"error,omitempty"`
}

// ResourceRow is a resource. Only those that were asked for have Properties, Attributes and Access.
type ResourceRow struct {
	Row
	// ID is the logical ids that lead to it from the stack in view, joined by "/". Without a search, it is the Name.
	ID string `json:"id"`
	// StackPath leads from the root to its stack, whose template its ranges count into.
	StackPath []string `json:"within,omitempty"`
	// CDKPath is the aws:cdk:path in its metadata.
	CDKPath string `json:"cdkPath,omitempty"`
	// Note says what is not shown, as for a resource that SAM generates.
	Note       string  `json:"note,omitempty"`
	Properties *Shown  `json:"properties,omitempty"`
	Attributes []Shown `json:"attributes,omitempty"`
	Access     *Access `json:"access,omitempty"`
}

// InlineValue is the values of the outermost functions on a line, to show at its end.
type InlineValue struct {
	// At is the end of the line, in UTF-16 units.
	At   int    `json:"at"`
	Text string `json:"text"`
}

// NestedStack is a resource, at any depth, that is a stack of its own.
type NestedStack struct {
	StackPath []string `json:"within"`
	// HasTemplate tells whether the stack file holds its text.
	HasTemplate bool `json:"hasTemplate,omitempty"`
	// File is the project's file that this deployment nests. HasFile is also set if only another deployment would.
	File    string `json:"file,omitempty"`
	HasFile bool   `json:"hasFile,omitempty"`
	// URL is the source of its TemplateURL, by which it is known again after a change of name.
	URL string `json:"url,omitempty"`
}

// InspectOptions keeps an Inspection small, however large the template.
type InspectOptions struct {
	// Regions are the regions to check. Without any, the stack's region is checked.
	Regions []string `json:"-"`
	// Search keeps the resources whose logical id, type, physical id, ARN or CDK path contains it.
	// It also finds those of the stacks nested in the one in view.
	Search string `json:"search,omitempty"`
	// MaxResources is how many rows to give. Zero gives none.
	MaxResources int `json:"maxResources,omitempty"`
	// Open holds the IDs of the resources whose properties and attributes are wanted.
	Open []string `json:"open,omitempty"`
	// Viewport is the stretch of text for which inline values and dropped ranges are wanted.
	Viewport core.Range `json:"viewport,omitzero"`
}

// Inspection is all that the page shows for one text.
type Inspection struct {
	Format core.Format `json:"format"`
	// Indent is the white space by which the template indents one level.
	Indent string `json:"indent"`
	// HasTransform is set if SAM or the language extensions rewrite the template.
	HasTransform bool `json:"hasTransform,omitempty"`
	// Problems merges what check and eval report, for the root and every nested stack.
	Problems   []core.Diagnostic `json:"problems,omitempty"`
	Parameters []ParameterRow    `json:"parameters,omitempty"`
	Conditions []Row             `json:"conditions,omitempty"`
	Resources  []ResourceRow     `json:"resources,omitempty"`
	// ResourceCount is how many resources match the search, whatever MaxResources is.
	ResourceCount int           `json:"resourceCount,omitempty"`
	Outputs       []Row         `json:"outputs,omitempty"`
	Inline        []InlineValue `json:"inline,omitempty"`
	// Dropped is the text that false conditions leave out.
	Dropped []core.Range  `json:"dropped,omitempty"`
	Nested  []NestedStack `json:"nested,omitempty"`
	// Imports is filled in only for a project.
	Imports []ImportRow `json:"imports,omitempty"`
}
