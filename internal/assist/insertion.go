package assist

import (
	"cmp"
	"strings"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/schemas"
)

// quoted writes a scalar, in the quotes that the author began.
func (c *completer) quoted(text string) string {
	if c.quote != "" && !strings.ContainsAny(text, `"'\`) && !c.isJSON() {
		return c.quote + text + c.quote
	}
	return syntax.Quote(text, c.Doc.Format)
}

// wordText writes the word at the cursor. If the word goes on after the cursor, that part stays as it is, along with any
// closing quote.
func (c *completer) wordText(text string) string {
	if c.rest == "" {
		return c.quoted(text)
	}
	return c.quote + strings.TrimSuffix(text, c.rest)
}

func (c *completer) blankText() string {
	if c.isJSON() {
		return `"` + Blank + `"`
	}
	return Blank
}

// keyText writes a key and its value, or only the key where one is being changed.
func (c *completer) keyText(key, value string) string {
	if c.isBeforeKey() {
		return key + ":" + value + "\n" + c.margin()
	}
	if c.hasColon || c.rest != "" {
		return c.wordText(key)
	}
	next := strings.TrimLeft(c.Doc.Text[c.to:], " \t\n")
	if c.flow && next != "" && (next[0] == '"' || template.IsLetterOrDigit(next[0]) && len(c.siblings.Members()) > 1) {
		value += ","
	}
	return c.quoted(key) + ":" + value
}

// isBeforeKey tells whether a key is being typed right in front of another, which then moves to the next line.
func (c *completer) isBeforeKey() bool {
	return c.hasColon && !c.flow && c.quote == "" && fieldOf(alternative(c.shape, schemas.Object), c.rest) != nil
}

// missingComma is where a comma must go before a new key, or 0.
func (c *completer) missingComma() int {
	before := strings.TrimRight(c.Doc.Text[:c.from], " \t\n")
	if !c.isJSON() || before == "" || strings.Contains("{[,", before[len(before)-1:]) {
		return 0
	}
	return c.UTF16(len(before))
}

func (c *completer) callLabel(function string) string {
	if c.isJSON() {
		return function
	}
	return "!" + strings.TrimPrefix(function, "Fn::")
}

func (c *completer) callText(function, argument string) string {
	switch {
	case c.isJSON():
		return `{"` + function + `": ` + argument + "}"
	case c.rest != "" && c.callLabel(function) == c.word:
		return c.wordText(c.callLabel(function))
	case c.rest != "":
		return c.callLabel(function) + " "
	case c.hasArgument():
		return c.callLabel(function)
	case len(c.path) > 0 && c.path[len(c.path)-1].node.Style == syntax.ShortForm:
		// YAML allows one tag on a value.
		return "{" + function + ": " + argument + "}"
	default:
		return c.callLabel(function) + " " + argument
	}
}

// hasArgument tells whether the cursor is on the tag of a call that is already written.
func (c *completer) hasArgument() bool {
	rest := strings.TrimSpace(c.Doc.Text[c.to:scan.LineEnd(c.Doc.Text, c.to)])
	return c.isTag && rest != "" && !strings.Contains(",]}#", rest[:1])
}

func (c *completer) lineBefore() string {
	return c.Doc.Text[scan.LineStart(c.Doc.Text, c.from):c.from]
}

// margin is how far a key stands in from the start of its line's text, as it does after a dash.
func (c *completer) margin() string {
	if c.flow {
		return ""
	}
	return strings.Repeat(" ", len(strings.TrimLeft(c.lineBefore(), " \t")))
}

// isSpread tells whether the map in brackets around the cursor has a line for each key.
func (c *completer) isSpread() bool { return !strings.ContainsAny(c.lineBefore(), "{,") }

func (c *completer) pair(key string, shape *schemas.Shape, margin string, depth int) string {
	return c.quoted(key) + ":" + c.outline(shape, margin, depth)
}

// outline writes what follows a key's colon: an empty value of a shape, with the keys that it requires.
func (c *completer) outline(shape *schemas.Shape, margin string, depth int) string {
	const maxDepth = 4
	if shape != nil {
		if list := alternative(shape, schemas.List); list.Item != nil && list.Item.Name == policyStatement {
			shape = list
		}
	}
	switch {
	case shape == nil || shape.Kind < schemas.List || shape.Kind == schemas.Union || depth > maxDepth,
		shape.Kind == schemas.List && (roleOf(shape.Item) == roleResource || roleOf(shape.Item) == roleTransform):
		return " " + c.blankText()
	case shape.Kind == schemas.List && c.flow:
		return " [" + c.outline(shape.Item, margin, depth+1)[1:] + "]"
	}
	inner := margin + IndentUnit(c.Doc)
	open, between, end := "\n"+inner, "\n", ""
	switch {
	case shape.Kind == schemas.List:
		open, inner, shape = open+"- ", inner+"  ", shape.Item
		if shape == nil {
			return open + Blank
		}
	case c.flow && c.isSpread():
		open, between, end = " {"+open, ",\n", "\n"+margin+"}"
	case c.flow:
		open, between, end, inner = " {", ", ", "}", ""
	}
	var pairs []string
	for _, name := range required(shape) {
		pairs = append(pairs, c.pair(name, shapeOf(shape, fieldOf(shape, name)), inner, depth+1))
	}
	return open + cmp.Or(strings.Join(pairs, between+inner), Blank) + end
}
