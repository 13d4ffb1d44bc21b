package eval

import (
	"cmp"
	"slices"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// trueWhen is the scenarios in which a truth value is true.
func trueWhen(truth *value.Value) *scenario.Formula {
	switch {
	case truth.State == value.Unknown:
		return truth.Unknown.TrueWhen
	case truth.Text == "true":
		return nil
	default:
		return scenario.Never
	}
}

// TrueWhen is the scenarios in which a condition or a rule is true.
func (r *Result) TrueWhen() *scenario.Formula { return trueWhen(r.Value) }

// truthOf makes the truth value of a formula. It has its inputs' origin, but never their secrecy.
func truthOf(formula *scenario.Formula, inputs ...*value.Value) *value.Value {
	origin, cause := value.Template, &value.UnknownInfo{Label: "condition", Reason: "its condition cannot be evaluated"}
	for _, input := range slices.Backward(inputs) {
		input.Some(func(v *value.Value) bool {
			origin = max(origin, v.Origin)
			if v.State == value.Unknown {
				cause = v.Unknown
			}
			return false
		})
	}
	if formula == nil || formula == scenario.Never {
		return value.Boolean(formula == nil, origin)
	}
	truth := value.NewUnknown(value.Bool, cause.Label, cause.Reason, cause.Slot...)
	truth.Unknown.TrueWhen = formula
	return truth
}

// undecided is the truth of a condition about which nothing can be said.
func (w *walker) undecided(node *syntax.Node, inputs ...*value.Value) *value.Value {
	return truthOf(scenario.Fact(template.Canonical(node)), inputs...)
}

// truth evaluates a node that must be true or false. The result is always a boolean, known or not.
func (w *walker) truth(node *syntax.Node, rule *finding.Rule) *value.Value {
	function, _ := w.callIn(node)
	op := value.FunctionOp(function)
	v := w.eval(node)
	switch {
	case v.State == value.Unknown && v.Unknown.TrueWhen != nil, v.IsText() && v.Kind == value.Bool && op != value.OpFindInMap:
		return v
	case v.Kind == value.Bool && op == value.OpIf:
		return truthOf(w.equalWhen(v, value.Boolean(true, value.Template), node), v)
	case v.State == value.Failed, node.Kind == syntax.Broken, op == value.OpTransform, w.Template.HasMacro:
	case op == value.OpIf, op == value.OpFindInMap, op == value.OpRef && !w.namesCondition(node.Get("Ref")), v.Text == "true", v.Text == "false":
		// Whether AWS takes the text "true" for a condition is unverified.
		w.refuse(rule.At(node.Span, "AWS may refuse this, because a condition should be a test such as Fn::Equals. Compare the value with \"true\".").As(finding.Warning))
		return truthOf(w.equalWhen(v, value.Text("true", value.Template), node), v)
	default:
		f := rule.At(node.Span, "A condition must be a test: Fn::Equals, Fn::And, Fn::Or, Fn::Not or Condition.")
		if w.namesCondition(node) {
			f.Message = "To use the condition " + node.Text + " here, write !Condition " + node.Text + "."
			text := "!Condition " + node.Span.Source()
			if w.Template.Doc.Format == syntax.JSON {
				text = `{"Condition": ` + node.Span.Source() + "}"
			}
			f.Fix = syntax.Replace("Change to a Condition function", node.Span, text)
		}
		w.refuse(f)
	}
	return w.undecided(node)
}

func (w *walker) namesCondition(node *syntax.Node) bool {
	w.out.volatile = true
	return node.IsScalar() && w.Template.Find(template.Conditions, node.Text) != nil
}

// condition gives the truth of the condition that a node names.
func (w *walker) condition(node *syntax.Node, rule *finding.Rule) *value.Value {
	n := name{Word: template.WordOf(node)}
	if !node.IsScalar() {
		v := w.evalEarly(node, "A condition's name")
		if !v.IsExact() || v.Sensitive {
			return w.undecided(node, v)
		}
		n = computedName(v, node)
	}
	word := n.Word
	entry, result := w.lookUp(template.Conditions, word.Text)
	if entry != nil && w.out.Entry.Section == template.Conditions {
		w.out.Uses = append(w.out.Uses, Use{Target: entry, Name: word})
	}
	switch {
	case entry == nil && w.unknownIfHidden(word.Text, template.Conditions) == nil:
		f := rule.At(word.Span(), "No condition is named "+finding.Quote(word.Text)+".")
		if w.Template.Find(template.Parameters, word.Text) != nil {
			f.Message = word.Text + " is a parameter, not a condition. Define a condition that tests it with Fn::Equals."
		}
		w.badName(n, f, w.candidates(template.Conditions), "")
	case result != nil:
		truth := result.Value.Copy()
		truth.At, truth.Node = word.Node.Span, word.Node
		truth.Step = &value.Step{Op: value.OpCondition, Name: word.Text, From: []*value.Value{result.Value}, At: entry.Key.Span}
		return truth
	}
	return w.undecided(word.Node)
}

func (c *call) namedCondition() *value.Value {
	if !c.isEarlyText(c.argument) {
		return c.refuse(c.finding(c.node.Span, c.name()+" takes the name of a condition."))
	}
	truth := c.condition(c.argument, undefinedCondition)
	c.step.Name = c.argument.Text
	if truth.Step != nil {
		c.step.Name, c.step.From = truth.Step.Name, truth.Step.From
	}
	return truth
}

func (c *call) not() *value.Value {
	nodes := c.arguments(1, 1, "a list of one condition")
	if nodes == nil {
		return value.Failure
	}
	c.step.From = []*value.Value{c.truth(nodes[0], c.rule)}
	return truthOf(scenario.Not(trueWhen(c.step.From[0])), c.step.From...)
}

// junction is Fn::And and Fn::Or.
func (c *call) junction() *value.Value {
	nodes := c.arguments(2, 10, "a list of 2 to 10 conditions")
	if nodes == nil {
		return value.Failure
	}
	combine, formula := scenario.And, (*scenario.Formula)(nil)
	if c.step.Op == value.OpOr {
		combine, formula = scenario.Or, scenario.Never
	}
	for _, node := range nodes {
		truth := c.truth(node, c.rule)
		c.step.From = append(c.step.From, truth)
		formula = combine(formula, trueWhen(truth))
	}
	return truthOf(formula, c.step.From...)
}

// choose is Fn::If. Its step comes from the condition and the branch taken, or from the condition and both branches.
func (c *call) choose() *value.Value {
	nodes := c.arguments(3, 3, "a list of three items: a condition's name, the value if it is true, and the value if it is false")
	if nodes == nil {
		return value.Failure
	}
	truth := c.ifCondition(nodes[0])
	c.step.Name, c.step.From = cmp.Or(nodes[0].Literal(), "its condition"), append(make([]*value.Value, 0, 3), truth)
	var choices []value.Choice
	exhaustive := true
	for i, when := range []*scenario.Formula{trueWhen(truth), scenario.Not(trueWhen(truth))} {
		node := nodes[i+1]
		if truth.State == value.Unknown && c.Mode == Check && !c.untaken && scenario.Conflict(c.context, when) {
			c.refuse(unreachableBranch.At(node.Span, "This branch is never taken, because a condition around it already decides "+c.step.Name+"."))
		}
		branch := c.evalWith(node, func(inner *environment) { inner.enter(truth, when) })
		if when == scenario.Never {
			c.out.Untaken = append(c.out.Untaken, node.Span)
			continue
		}
		c.step.From = append(c.step.From, branch)
		var whole bool
		choices, whole = appendChoices(choices, value.Choice{When: when, Value: branch, Branch: true})
		exhaustive = exhaustive && whole
	}
	if truth.State == value.Known {
		// A condition's origin matters to what follows only if it is invented.
		if truth.Origin == value.Invented {
			return selected(c.step.From[1], truth)
		}
		return c.step.From[1]
	}
	either := value.UnknownLike(value.Any, truth)
	either.Sensitive = c.step.From[1].ContainsSecret() || c.step.From[2].ContainsSecret()
	return withChoices(either, choices, exhaustive)
}

// ifCondition gives the truth of the first item of an If.
func (c *call) ifCondition(node *syntax.Node) *value.Value {
	switch op := opOf(node); {
	case node.IsScalar(), c.hasExtensions() && (op == value.OpSub || op == value.OpJoin):
		return c.condition(node, c.rule)
	case c.out.Entry.Section == template.Rules, c.console:
		return c.truth(node, c.rule)
	}
	c.refuse(c.finding(node.Span, "The first item of "+c.name()+" must be the name of a condition, as plain text. Define the condition in the Conditions section.").WithFix(unwrapName(node)))
	return c.undecided(node)
}
