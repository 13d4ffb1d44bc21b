package eval

import (
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

func (w *walker) evaluateEntry() {
	entry := w.out.Entry
	switch entry.Section {
	case template.Parameters:
		w.out.Value = w.parameter()
	case template.Mappings:
		// FindInMap reads the few nodes that it needs, which is quicker than evaluating a large table.
		w.out.Value, w.out.table = value.NoValue, &table{node: entry.Body}
	case template.Conditions:
		w.early = "A condition"
		w.out.Value = w.truth(entry.Body, InvalidCondition)
	case template.Rules:
		w.early = "A rule"
		w.out.Value = w.rule()
	case template.Resources:
		w.resource()
	case template.Outputs:
		w.out.Value = w.conditionalBody(invalidOutputCondition)
	default:
		w.out.Value = w.eval(entry.Body)
	}
}

// conditionalBody evaluates a resource or an output under its condition.
func (w *walker) conditionalBody(conditionRule *finding.Rule) *value.Value {
	entry := w.out.Entry
	if entry.Body.Kind != syntax.Map || entry.IsOpaque() {
		return value.NewUnknown(value.Any, entry.Name, entry.Name+" cannot be evaluated")
	}
	w.evaluateExistence(conditionRule)
	body := &value.Value{Kind: value.Map, At: entry.Body.Span, Node: entry.Body, Fields: make([]value.Field, 0, len(entry.Body.Pairs))}
	for _, pair := range entry.Body.Pairs {
		var v *value.Value
		switch pair.Key.Text {
		case "Condition":
			continue
		case "DependsOn":
			v = w.dependsOn(pair.Value)
		case "Export":
			v = w.evalEarly(pair.Value, "An export's name")
		case "DeletionPolicy", "UpdateReplacePolicy":
			v = w.evalEarly(pair.Value, "A "+pair.Key.Text)
		default:
			v = w.eval(pair.Value)
		}
		if w.out.hasBraces {
			v = w.resolveDynamic(v, []string{pair.Key.Text}, v)
		}
		if v.State != value.Absent {
			body.Fields = append(body.Fields, value.Field{Key: pair.Key.Text, KeyAt: pair.Key.Span, Value: v})
		}
	}
	return body
}

func (w *walker) evalEarly(node *syntax.Node, subject string) *value.Value {
	return w.evalWith(node, func(env *environment) { env.early = subject })
}

func (w *walker) evaluateExistence(rule *finding.Rule) {
	entry := w.out.Entry
	switch node := entry.Body.Get("Condition"); {
	case node == nil:
	case w.isEarlyText(node):
		w.out.Exists = w.condition(node, rule)
	default:
		w.refuse(rule.At(node.Span, "Condition takes the name of a condition, as plain text. Define the condition in the Conditions section.").
			WithFix(unwrapName(node)))
		w.out.Exists = w.undecided(node)
	}
	if w.out.Exists != nil {
		w.out.Guard = trueWhen(w.out.Exists)
		w.enter(w.out.Exists, w.out.Guard)
	}
	if len(entry.Unbound) > 0 && !w.out.Dropped() && w.Mode != Check {
		w.out.Exists = w.undecided(entry.Key, value.NewUnknown(value.List, entry.Name, unknownLoopList))
		w.out.Guard = scenario.And(w.out.Guard, trueWhen(w.out.Exists))
		w.context = w.out.Guard
	}
}

// MocksAreRight is assumed under a condition that an invented value decides, so that nothing there is sure to fail.
var MocksAreRight = scenario.Fact("the mocks are right")

// enter assumes a condition, as in one branch of an Fn::If. Selected is the scenarios in which that branch is taken.
func (env *environment) enter(truth *value.Value, selected *scenario.Formula) {
	switch {
	case selected == scenario.Never:
		env.untaken = true
	case truth.Origin == value.Invented:
		env.context = scenario.And(env.context, MocksAreRight)
	default:
		env.context = scenario.And(env.context, selected)
	}
}

// unwrapName is the fix that turns !Ref Name, or !Condition Name, into the bare name.
func unwrapName(node *syntax.Node) *syntax.Fix {
	if len(node.Pairs) != 1 || !node.Pairs[0].Value.Is(syntax.String) {
		return nil
	}
	if key := node.Pairs[0].Key.Text; key != "Ref" && key != "Condition" {
		return nil
	}
	name := node.Pairs[0].Value
	return syntax.Replace("Change to "+name.Text, node.Span, name.Span.Source())
}
