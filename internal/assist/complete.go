package assist

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/identifier"
	"github.com/cfnplay/cfnplay/internal/locate"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

// Completions is what could be written at the cursor, the best first.
type Completions struct {
	// Range is what an item replaces. It ends at the cursor, or takes in a closing quote or brace that the item rewrites.
	Range locate.Range `json:"range"`
	Items []*Item      `json:"items,omitempty"`
	// Comma is where JSON needs a comma before the item, or 0.
	Comma int `json:"comma,omitempty"`
}

// Item is one completion.
type Item struct {
	Label string `json:"label"`
	Kind  Kind   `json:"kind"`
	// Detail is the value that it would give, or for a key what it takes.
	Detail string `json:"detail,omitempty"`
	// Text has a Blank wherever there is something to fill in. Its later lines are indented relative to the cursor's line.
	Text  string `json:"text"`
	Topic *Topic `json:"topic,omitempty"`

	value *value.Value
	fit   fit
	match match
}

// Blank marks a point in an item's text at which the user goes on typing.
const Blank = "\x00"

// Kind says what an item or a name is.
type Kind string

// The kinds. That of an entry is the noun of its section.
const (
	KindKey      Kind = "key"
	KindType     Kind = "type"
	KindValue    Kind = "value"
	KindFunction Kind = "function"
	// KindCall is a function together with its argument.
	KindCall      Kind = "call"
	KindAttribute Kind = "attribute"
	KindParameter Kind = "parameter"
	KindMapping   Kind = "mapping"
	KindCondition Kind = "condition"
	KindResource  Kind = "resource"
)

func kindOf(section template.Section) Kind { return Kind(section.Noun()) }

const (
	maxItems  = 100
	maxDetail = 120
)

type completer struct {
	*Assistant
	*cursor
	*expectation
	want     *identifier.Want
	explicit bool
	// query is what was typed, simplified for matching.
	query string
	items []*Item
	// finished is set if what was typed is an item already.
	finished bool
}

func (a *Assistant) completer(q Question) *completer {
	at := a.cursorAt(a.FromUTF16(q.At))
	if at == nil {
		return nil
	}
	expected := a.expectationAt(at.path)
	return &completer{Assistant: a, cursor: at, expectation: expected, want: expected.want(), explicit: q.Explicit, query: simplify(at.typed)}
}

// Complete lists what could be written at the cursor. Unless it is asked for, it keeps quiet where any text would do.
func (a *Assistant) Complete(q Question) Completions {
	var result Completions
	c := a.completer(q)
	if c == nil {
		return result
	}
	if c.rest != "" {
		c.to = c.at
	}
	if c.isValue {
		c.offerValues()
	}
	if c.isKey && (c.typed != "" || c.explicit || c.quote != "") {
		c.offerKeys()
		result.Comma = c.missingComma()
	}
	result.Range = a.Between(c.from, c.to)
	// Enter comes next after a key's colon, and must not take a suggestion.
	endsKey := c.isKey && strings.HasSuffix(c.typed, ":") && !strings.HasPrefix(c.typed, "Fn:")
	if !c.explicit && (c.finished || endsKey || c.query == "" && c.typed != "" && !c.isTag) {
		return result
	}
	slices.SortStableFunc(c.items, compareItems)
	result.Items = c.items[:min(len(c.items), maxItems)]
	for _, item := range result.Items {
		if item.value != nil {
			item.Detail = a.show(item.value, maxDetail)
		}
	}
	return result
}

// add offers an item if it matches, and gives it to be filled in further.
func (c *completer) add(fit fit, kind Kind, label, text string) *Item {
	item := &Item{Label: label, Kind: kind, Text: text, fit: fit, match: matchOf(label, c.query)}
	c.finished = c.finished || label == c.word && (kind != KindKey || c.hasColon)
	if item.match != noMatch {
		c.items = append(c.items, item)
	}
	return item
}

func (c *completer) addName(fit fit, kind Kind, name string) *Item {
	return c.add(fit, kind, name, c.wordText(name))
}

func (c *completer) offerKeys() {
	object := alternative(c.shape, schemas.Object)
	for _, field := range object.Fields {
		if field.ReadOnly || c.isPresent(field.Name) || field.Name == "Globals" && c.section == "" && !c.evaluator.Written.HasServerless {
			continue
		}
		inner := *c.expectation
		c.enterKey(&inner, c.siblings, field.Name)
		detail, fit := typeName(inner.shape), mayFit
		if field.Required {
			detail, fit = detail+", required", fits
		}
		item := c.add(fit, KindKey, field.Name, c.keyText(field.Name, c.outline(inner.shape, c.margin(), 0)))
		item.Detail, item.Topic = detail, c.topic(object, field.Name)
	}
	takesCall := c.role == roleValue || c.role == roleLogic || c.role == roleSub
	// Beside keys that could be meant, functions wait until their own start is typed.
	isWanted := len(object.Fields) == 0 && (c.explicit || c.flow) || strings.HasPrefix(c.typed, "Fn") || strings.HasPrefix(c.typed, "Ref")
	if c.evaluated && takesCall && len(c.siblings.Pairs) == 1 && isWanted && (!c.isValue || c.query != "") {
		c.offerFunctions(true)
	}
}

func (c *completer) isPresent(key string) bool {
	if c.hasColon && key == c.rest {
		return true
	}
	if len(c.path) == 0 && key != c.word && c.Doc.Root.Get(key) != nil {
		return true
	}
	return c.siblings.Get(key) != nil
}

func (c *completer) offerValues() {
	if c.role == roleSub && !c.isTag {
		c.offerInPlaceholder()
		return
	}
	// After "Key: " the next key is usually Enter, if what follows goes on its own lines.
	kind := c.shape.Kind
	opensBlock := kind == schemas.Any || kind > schemas.Boolean || c.role == roleLogic
	if c.typed == "" && c.quote == "" && !c.explicit && opensBlock && c.role != roleRef && c.role != roleGetAtt && (c.role != roleCondition || c.index < 0) {
		return
	}
	if c.role == roleValue && kind == schemas.List && roleOf(c.shape.Item) != roleValue {
		c.expect(c.shape.Item)
	}
	if !c.isTag {
		c.offerNames()
	}
	if c.role == roleValue && !c.isTag {
		c.offerChoices(c.shape)
	}
	isFree := c.role == roleValue || c.role == roleLogic
	if !c.evaluated || !isFree && !c.isTag || c.isKey && len(alternative(c.shape, schemas.Object).Fields) > 0 {
		return
	}
	if c.role == roleValue && (c.isTag || c.explicit || c.typed == "") && c.rest == "" && !c.hasArgument() {
		c.offerFittingCalls()
	}
	// A function cannot start within quotes that hold more text.
	canStartCall := c.rest == "" || c.quote == "" && !c.isJSON()
	if c.isTag || c.explicit && canStartCall && (!c.isKey || c.query == "") {
		c.offerFunctions(false)
	}
}

// offerChoices offers a shape's enumerated values.
func (c *completer) offerChoices(shape *schemas.Shape) {
	for _, member := range shape.Alternatives {
		c.offerChoices(member)
	}
	values := shape.Enum
	if shape.Kind == schemas.Boolean {
		values = []string{"true", "false"}
	}
	for _, text := range values {
		if item := c.addName(fits, KindValue, text); shape.Kind != schemas.String && c.rest == "" {
			item.Text = text
		}
	}
}

func (c *completer) offerFunctions(asKey bool) {
	names := template.ValueFunctions
	if c.role == roleLogic {
		names = template.ConditionFunctions
	}
	if c.section == "Rules" {
		names = slices.Concat(names, template.RuleFunctions)
	}
	for _, name := range names {
		function := functions()[name]
		arguments := function.arguments
		if name == "Fn::GetAtt" && c.isJSON() {
			arguments = list(Blank, Blank)
		}
		arguments = strings.ReplaceAll(arguments, Blank, c.blankText())
		label, text := c.callLabel(name), c.callText(name, arguments)
		if asKey {
			label, text = name, c.keyText(name, " "+arguments)
		}
		c.add(mayFit, KindFunction, label, text).Detail = strings.ReplaceAll(function.description, "`", "")
	}
}

func (c *completer) isJSON() bool { return c.Doc.Format == syntax.JSON }
