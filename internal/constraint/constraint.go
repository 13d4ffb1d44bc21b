// Package constraint runs the rules that are data: properties of one resource that need, exclude or bound each other.
// They are written in core/rulebook/constraints, and reach the engine with their service's schemas.
package constraint

import "github.com/cfnplay/cfnplay/internal/access"

// Constraint is one fact about a resource type.
//
// An empty text or list meets Requires. It settles no other question of what is set, so it is never reported as forbidden.
//
// A path is keys with dots between them, as in "Code.ZipFile". It starts at the scope that Each gives, or with a leading
// "/" at the resource's properties. "AWS::Region" is the region. A * stands for every item of a list or value of a map.
type Constraint struct {
	// ID is the rule. Several constraints may share one.
	ID string `json:"id" yaml:"id"`
	// Warning is for what is not sure to fail, or rests on data that ages.
	Warning bool `json:"warning,omitempty" yaml:"warning"`
	// Message says what AWS would do, and how to put it right. {value} stands for the value at fault, {property} for its
	// path, and {Some.Path} for the value there.
	Message string `json:"message" yaml:"message"`

	// Each is the path of the scope, such as "LifecycleConfiguration.Rules.*". The constraint holds wherever that is set.
	Each string `json:"each,omitempty" yaml:"each"`
	// Follows gives the type of the resource that each of some paths refers to. A longer path then goes on in that resource's
	// properties, as "TaskDefinition.NetworkMode" does. Findings belong on the own resource, so use it in When, Unless and
	// comparisons. A reference to anything else settles nothing.
	Follows map[string]string `json:"follows,omitempty" yaml:"follows"`
	// JSON lists the paths of texts that hold a JSON document, into which a longer path goes on. One in Each starts with "/".
	JSON []string `json:"json,omitempty" yaml:"json"`
	// Defaults gives what AWS takes for the paths that are not set.
	Defaults map[string]string `json:"defaults,omitempty" yaml:"defaults"`
	// When must hold, and none of Unless, for the constraint to apply. With a *, one item is enough.
	When   Conditions   `json:"when,omitempty" yaml:"when"`
	Unless []Conditions `json:"unless,omitempty" yaml:"unless"`

	// Then tests values. One that is not set, and has no default, passes.
	Then Conditions `json:"then,omitempty" yaml:"then"`
	// Requires lists paths that must each be set, and Forbids those that must not be.
	Requires []string `json:"requires,omitempty" yaml:"requires"`
	Forbids  []string `json:"forbids,omitempty" yaml:"forbids"`
	// AtLeastOne, AtMostOne and Together count how many of their paths are set. Together means all or none.
	AtLeastOne []string `json:"atLeastOne,omitempty" yaml:"atLeastOne"`
	AtMostOne  []string `json:"atMostOne,omitempty" yaml:"atMostOne"`
	Together   []string `json:"together,omitempty" yaml:"together"`

	// Needs is a permission, or trust, that AWS tests. What is missing is added to the message, which takes no placeholders.
	Needs *access.Need `json:"needs,omitempty" yaml:"needs"`

	// Fix is for when only one change can be meant.
	Fix *Fix `json:"fix,omitempty" yaml:"fix"`
}

// Fix sets the value at a path, or removes it. With no path, that is the value at fault.
type Fix struct {
	Path   string `json:"path,omitempty" yaml:"path"`
	Set    any    `json:"set,omitempty" yaml:"set"`
	Remove bool   `json:"remove,omitempty" yaml:"remove"`
}

// Conditions gives a test for each of some paths. In YAML, a scalar or a list stands for a test with only Is.
type Conditions map[string]Test

// Test holds if each part that it has does. Where the known parts of a text settle one, the rest may be unknown.
type Test struct {
	// Set asks whether the template gives the value. In When and Unless, every other part needs a value or a default.
	Set *bool `json:"set,omitempty" yaml:"set"`

	// Is and IsNot list texts. True and false match in any case, and with AnyCase so does all else.
	Is      []string `json:"is,omitempty" yaml:"is"`
	IsNot   []string `json:"isNot,omitempty" yaml:"isNot"`
	AnyCase bool     `json:"anyCase,omitempty" yaml:"anyCase"`
	// ListedIn and NotListedIn look the text up in a catalogue. Catalogues age, so such a constraint is a warning.
	ListedIn    *Listing `json:"listedIn,omitempty" yaml:"listedIn"`
	NotListedIn *Listing `json:"notListedIn,omitempty" yaml:"notListedIn"`

	// StartsWith, EndsWith and Contains list alternatives. A text must have none of NotStartsWith, NotEndsWith and NotContains.
	StartsWith    []string `json:"startsWith,omitempty" yaml:"startsWith"`
	EndsWith      []string `json:"endsWith,omitempty" yaml:"endsWith"`
	Contains      []string `json:"contains,omitempty" yaml:"contains"`
	NotStartsWith []string `json:"notStartsWith,omitempty" yaml:"notStartsWith"`
	NotEndsWith   []string `json:"notEndsWith,omitempty" yaml:"notEndsWith"`
	NotContains   []string `json:"notContains,omitempty" yaml:"notContains"`
	// ARNOf and NotARNOf list services, such as "sqs". They also see the service of a resource's Arn attribute.
	ARNOf    []string `json:"arnOf,omitempty" yaml:"arnOf"`
	NotARNOf []string `json:"notArnOf,omitempty" yaml:"notArnOf"`
	// Characters is a regular expression's class of all those allowed, such as "[a-z0-9-]".
	Characters string `json:"characters,omitempty" yaml:"characters"`
	// Matches is a regular expression for the whole text, which must be wholly known.
	Matches   string `json:"matches,omitempty" yaml:"matches"`
	MinLength *int   `json:"minLength,omitempty" yaml:"minLength"`
	MaxLength *int   `json:"maxLength,omitempty" yaml:"maxLength"`

	Min        *float64 `json:"min,omitempty" yaml:"min"`
	Max        *float64 `json:"max,omitempty" yaml:"max"`
	MultipleOf float64  `json:"multipleOf,omitempty" yaml:"multipleOf"`

	// Below, AtMost, AtLeast, Above, SameAs and Among are the paths of other values. Among's has a *.
	Below   string `json:"below,omitempty" yaml:"below"`
	AtMost  string `json:"atMost,omitempty" yaml:"atMost"`
	AtLeast string `json:"atLeast,omitempty" yaml:"atLeast"`
	Above   string `json:"above,omitempty" yaml:"above"`
	SameAs  string `json:"sameAs,omitempty" yaml:"sameAs"`
	Among   string `json:"among,omitempty" yaml:"among"`

	// MinItems, MaxItems and Includes are about a list or a map. Includes lists alternatives.
	MinItems *int     `json:"minItems,omitempty" yaml:"minItems"`
	MaxItems *int     `json:"maxItems,omitempty" yaml:"maxItems"`
	Includes []string `json:"includes,omitempty" yaml:"includes"`
	// UniqueBy, in Then, is a path within each item whose value no two may share. "." is the item itself.
	UniqueBy string `json:"uniqueBy,omitempty" yaml:"uniqueBy"`
	// Keys, in Then, tests each key of a map.
	Keys *Test `json:"keys,omitempty" yaml:"keys"`

	// aspects is the parts that it has, once it is prepared.
	aspects []aspect
}
