package eval

import (
	"strings"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

func (c *call) sub() *value.Value {
	text, variables := template.SubArguments(c.argument)
	const usage = "text, or a list of text and a map of variables"
	if c.argument.Kind == syntax.List && c.arguments(2, 2, usage) == nil {
		return value.Failure
	}
	switch {
	case !c.isEarlyText(text):
		return c.refuse(c.finding(text.Span, "The text that "+c.name()+" fills in must be written out. Pass a function's result in as a variable."))
	case variables != nil && variables.Get(template.TransformKey) != nil:
		return macroValue()
	case variables != nil && (variables.Kind != syntax.Map || template.IsCall(variables)):
		return c.refuse(c.finding(variables.Span, "The second item of "+c.name()+" must be a map of variables."))
	}
	c.subVariables = variables
	var given map[string]*value.Value
	if variables != nil {
		given = make(map[string]*value.Value, len(variables.Pairs))
		for _, pair := range variables.Pairs {
			given[pair.Key.Text] = c.eval(pair.Value)
		}
	}
	if !text.IsScalar() {
		return c.computedSub(text, given)
	}
	parts := c.subParts(text, given)
	c.unusedVariables(variables, given)
	if len(c.step.From) == 0 && variables == nil && !strings.Contains(text.Text, "${") {
		c.refuse(needlessSub.At(c.keySpan(), "This text has no variables, so it needs no Sub."))
	}
	return c.concatenate(parts, "in its text")
}

// computedSub is a Sub whose text the language extensions work out first.
func (c *call) computedSub(node *syntax.Node, given map[string]*value.Value) *value.Value {
	// A text may fill its own variables with more variables, and so square its length at each step.
	const longest = 16 << 10
	text := c.input(node)
	switch {
	case text.State == value.Failed, text.IsText() && !strings.Contains(text.Text, "${"):
		return text
	case text.IsExact() && !text.Sensitive && len(text.Text) <= longest:
		c.produce(strings.Count(text.Text, "${"), 0)
		// The span is empty of source, so that no variable is pinned to text that only looks like it.
		written := &syntax.Node{Kind: syntax.String, Text: text.Text, Span: node.Span.Slice(0, 0)}
		return selected(c.concatenate(c.subParts(written, given), "in its text"), text)
	}
	unknown := value.NewUnknown(value.String, "Sub", "its text comes from a function")
	unknown.Sensitive = text.ContainsSecret()
	for _, v := range given {
		unknown.Sensitive = unknown.Sensitive || v.ContainsSecret()
	}
	return unknown
}

func (c *call) subParts(text *syntax.Node, given map[string]*value.Value) []*value.Value {
	parts := make([]*value.Value, 0, 4)
	origin := c.out.Entry.Origins[text]
	literal := func(piece string) {
		if piece != "" {
			part := c.allocate()
			part.Kind, part.Text, part.Origin = value.String, piece, origin
			parts = append(parts, part)
		}
	}
	from, inSource := 0, 0
	for p, found := template.NextPlaceholder(text, 0); found; p, found = template.NextPlaceholder(text, p.To) {
		literal(text.Text[from:p.From])
		from = p.To
		if p.Escaped {
			literal("${")
			continue
		}
		inSource = p.Pin(inSource)
		v := given[p.Name.Text]
		if v == nil {
			v = c.variable(p)
		}
		c.step.From = append(c.step.From, v)
		parts = append(parts, v)
	}
	literal(text.Text[from:])
	return parts
}

// variable evaluates ${Name} as a Ref, and ${Name.Attribute} as a GetAtt.
func (c *call) variable(p template.Placeholder) *value.Value {
	n := name{Word: p.Name}
	at := n.Span()
	inner := &call{walker: c.walker, node: n.Node, function: "Ref", rule: c.rule, subVariables: c.subVariables, step: &value.Step{Op: value.OpRef, At: at}}
	outer := c.environment
	var v *value.Value
	switch {
	case !template.IsAlphanumeric(n.Text, "_.:") && c.unknownIfHidden(n.Text) == nil && (c.unbound == nil || !strings.Contains(n.Text, "{")):
		f := c.finding(p.Span, "Sub reads "+finding.Quote(n.Node.Text[p.From:p.To])+" as a variable, but a name holds only letters, digits, _, . and :. To keep it as text, write ${! in place of ${.")
		if p.Span.Source() == n.Node.Text[p.From:p.To] {
			f.Fix = syntax.Replace("Keep it as text", p.Span.Slice(0, 2), "${!")
		}
		v = c.refuse(f)
	case !template.IsAlphanumeric(n.Text, "_.:"):
		v = value.NewUnknown(value.String, "loop", unknownLoopList)
	case strings.Contains(n.Text, "."):
		inner.function, inner.step.Op = "Fn::GetAtt", value.OpGetAtt
		v = inner.readDotted(n)
	default:
		v = inner.readName(n)
	}
	c.environment = outer
	return c.recordCall(v, n.Node, at, inner.step)
}

// variableMeant finds a variable of the Sub that its text never uses, and that an undefined name is a misspelling of.
// Such a one is likelier than any parameter or resource. Without one it gives "".
func (c *call) variableMeant(n name) string {
	if c.subVariables == nil || !c.affordSuggestion(len(c.subVariables.Pairs)) {
		return ""
	}
	var unused []string
	for _, variable := range c.ownVariables() {
		if !strings.Contains(n.Node.Text, "${"+variable+"}") {
			unused = append(unused, variable)
		}
	}
	return suggest.Nearest(n.Text, unused)
}

func (c *call) ownVariables() []string {
	var names []string
	for _, pair := range c.subVariables.Members() {
		names = append(names, pair.Key.Text)
	}
	return names
}

// escapeAdvice explains, for a name in a Sub, how to keep it for another program.
func (c *call) escapeAdvice(n name) string {
	if !c.node.IsScalar() {
		return ""
	}
	return " If it is meant for another program, write ${!" + n.Text + "}."
}

func (c *call) unusedVariables(variables *syntax.Node, given map[string]*value.Value) {
	if variables == nil {
		return
	}
	used := make(map[*value.Value]bool, len(given))
	for _, v := range c.step.From {
		used[v] = true
	}
	for _, pair := range variables.Pairs {
		if !used[given[pair.Key.Text]] {
			c.refuse(unusedSubVariable.At(pair.Key.Span, "The text of this Sub never uses "+finding.Quote(pair.Key.Text)+"."))
		}
	}
}
