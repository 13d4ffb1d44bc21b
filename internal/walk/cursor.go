// Package walk follows an evaluated value into its fields, items and choices, and keeps track of the text to mark.
package walk

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/secrets"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

// Cursor says how a value was reached from its entry: by which path, through which text, and in which scenarios.
type Cursor struct {
	// Span and Node are the nearest expression that is written in this entry.
	Span syntax.Span
	Node *syntax.Node
	// KeySpan is the key that has this expression for its value, if there is one.
	KeySpan syntax.Span
	// InResult is set inside what a function returned.
	InResult bool
	// Elsewhere is set if the value is not written within Span, as with a parameter's default.
	Elsewhere bool
	// Call is the nearest value that a function returned.
	Call *value.Value
	// Declared is the schema's field, for a walk that follows a schema. It stays set in a list's items.
	Declared *schemas.Field
	// Context is the scenarios in which the text is evaluated, and When those in which it has this value.
	Context, When *scenario.Formula

	path *segment
}

// segment is the last part of a path: a key, or else an index.
type segment struct {
	before *segment
	key    string
	index  int
}

// Start gives the cursor of one field of an entry.
func Start(entry *eval.Result, field value.Field) Cursor {
	c := Cursor{Span: field.KeyAt, KeySpan: field.KeyAt, Context: entry.Guard, path: &segment{key: field.Key}}
	if entry.Exists != nil && entry.Exists.Origin == value.Invented {
		c.Context = eval.MocksAreRight
	}
	return c
}

// Enter narrows the cursor to the text of the value that it has reached.
func (c Cursor) Enter(v *value.Value) Cursor {
	c.Elsewhere = v.At.IsZero() || c.InResult && !c.Span.Contains(v.At)
	if !c.Elsewhere {
		c.Span, c.Node = v.At, v.Node
	}
	if source := eval.Chosen(v); source.Step != nil && source.Step.Op != value.OpIf {
		if !c.Elsewhere || c.Call == nil {
			c.Call = source
		}
		c.InResult = true
	}
	return c
}

// Field moves to a field of a map.
func (c Cursor) Field(field value.Field) Cursor {
	c.KeySpan, c.Declared = syntax.Span{}, nil
	if !c.Elsewhere {
		c.KeySpan = field.KeyAt
	}
	c.path = &segment{before: c.path, key: field.Key}
	return c
}

// Item moves to an item of a list.
func (c Cursor) Item(index int) Cursor {
	c.KeySpan = syntax.Span{}
	c.path = &segment{before: c.path, index: index}
	return c
}

// Choice moves to one of the values that an unknown can take.
func (c Cursor) Choice(choice value.Choice) Cursor {
	c.Context, c.When = choice.Narrow(c.Context, c.When)
	c.KeySpan = syntax.Span{}
	return c
}

// EachChoice visits a value, and then each value that it can take.
func (c Cursor) EachChoice(v *value.Value, visit func(*value.Value, Cursor)) {
	c = c.Enter(v)
	if v.State != value.Failed && !IsOnlyItsChoices(v) {
		visit(v, c)
	}
	for _, choice := range v.Choices() {
		c.Choice(choice).EachChoice(choice.Value, visit)
	}
}

// IsOnlyItsChoices tells whether an unknown's choices say all that is known of it, as with an Fn::If.
// Judging those alone then marks less text.
func IsOnlyItsChoices(v *value.Value) bool {
	return v.Unknown != nil && v.Unknown.Exhaustive && v.Unknown.Variable == "" && v.Unknown.Parts == nil
}

// IsLiteral tells whether a scalar is written out right here, so that a fix may change it.
func (c Cursor) IsLiteral(v *value.Value) bool {
	return !c.Elsewhere && c.Node.IsScalar() && eval.Chosen(v).Step == nil
}

// Whole is the span of the value, with its key if the value starts on the next line.
func (c Cursor) Whole() syntax.Span {
	if c.Node == nil || c.KeySpan.IsZero() || c.Node.Span != c.Span {
		return c.Span
	}
	return ValueSpan(syntax.Pair{Key: &syntax.Node{Span: c.KeySpan}, Value: c.Node})
}

// Heading is where to say that a list or a map lacks something.
func (c Cursor) Heading() syntax.Span {
	if !c.KeySpan.IsZero() {
		return c.KeySpan
	}
	return FirstLine(c.Span)
}

// Key is the last key of the path, and "" at a list's item.
func (c Cursor) Key() string { return c.path.key }

// IsTop tells whether the cursor is at a field of the entry itself.
func (c Cursor) IsTop() bool { return c.path.before == nil }

// IsProperties tells whether the cursor is at a resource's whole map of properties.
func (c Cursor) IsProperties() bool { return c.IsTop() && c.path.key == "Properties" }

// IsPassword tells whether the schema's field at the cursor holds a credential.
func (c Cursor) IsPassword() bool {
	if c.Declared == nil || !secrets.NamesPassword(c.Declared.Name) {
		return false
	}
	keys, parent := c.Keys(), ""
	if len(keys) > 1 {
		parent = keys[len(keys)-2]
	}
	return secrets.IsPasswordField(parent, c.Declared)
}

// Name writes the path, such as CorsRules[0].MaxAge, without a leading Properties.
func (c Cursor) Name() string {
	var text string
	for s := c.path; s != nil; s = s.before {
		if s.key == "" {
			text = "[" + strconv.Itoa(s.index) + "]" + text
		} else if s.before != nil || s.key != "Properties" || text == "" {
			text = "." + value.Shorten(s.key, 60) + text
		}
	}
	return strings.TrimPrefix(text, ".")
}

// Keys is the path's keys below the first, without indexes.
func (c Cursor) Keys() []string {
	const usualDepth = 6
	keys := make([]string, 0, usualDepth)
	for s := c.path; s.before != nil; s = s.before {
		if s.key != "" {
			keys = append(keys, s.key)
		}
	}
	slices.Reverse(keys)
	return keys
}

// Subject names the value in a sentence: by the reference that gives it, or as "this".
func (c Cursor) Subject() string {
	if source := c.Call; source != nil && source.Step.Name != "" && !c.Elsewhere {
		switch source.Step.Op {
		case value.OpRef:
			return "!Ref " + source.Step.Target()
		case value.OpGetAtt:
			return "!GetAtt " + source.Step.Target()
		}
	}
	return "this"
}

// WithSource makes a finding also point to where its value is written, if that is elsewhere in the document.
func (c Cursor) WithSource(f finding.Finding, v *value.Value, doc *syntax.Document) finding.Finding {
	if c.Elsewhere && !v.Sensitive && doc.Owns(v.At) {
		return f.Also(v.At, "The value comes from here")
	}
	return f
}
