package eval

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// HiddenVariable starts the name of a variable that stands for an expression rather than a parameter.
const HiddenVariable = "?"

func (c *call) equals() *value.Value {
	nodes := c.arguments(2, 2, "a list of the two values to compare")
	if nodes == nil {
		return value.Failure
	}
	a, b := c.input(nodes[0]), c.input(nodes[1])
	for _, side := range []*value.Value{a, b} {
		if side.State == value.Failed {
			return value.Failure
		}
		if side.Kind == value.List || side.Kind == value.Map {
			f := c.finding(side.At, c.name()+" compares text, but this is "+side.Kind.Noun()+". To test a list, join it first.")
			if c.out.Entry.Section == template.Conditions {
				return c.failOnType(f)
			}
			// Only a condition is known to be refused for this.
			c.failOnType(f.As(finding.Warning))
		}
	}
	if a.State == value.Known {
		a, b, nodes = b, a, []*syntax.Node{nodes[1], nodes[0]}
	}
	if c.Mode == Check && c.out.Entry.Section == template.Conditions {
		c.warnOfConstantResult(a, b, nodes)
	}
	subject := c.node
	if b.State == value.Known {
		subject = nodes[0]
	}
	return truthOf(c.equalWhen(a, b, subject), a, b)
}

// warnOfConstantResult warns of a comparison that can come out only one way.
func (c *call) warnOfConstantResult(a, b *value.Value, nodes []*syntax.Node) {
	if !nodes[1].IsScalar() || c.out.Entry.Looped {
		return
	}
	if nodes[0].IsScalar() {
		c.refuse(constantComparison.At(c.argument.Span, "Both values are written out, so this always comes out the same. Is a Ref missing?"))
		return
	}
	if a.State != value.Unknown || a.Unknown.Variable == "" || !a.Unknown.Exhaustive || a.Sensitive {
		return
	}
	var allowed []string
	for _, choice := range a.Unknown.Choices {
		allowed = append(allowed, choice.Value.Text)
	}
	if !slices.Contains(allowed, b.Text) {
		f := constantComparison.At(nodes[1].Span, "This is never true, because "+b.Quote()+" is not an allowed value of "+a.Unknown.Variable+".")
		c.refuse(f.Suggest(b.Text, allowed, availableNames("allowed values", allowed)))
	}
}

// equalWhen is the scenarios in which two values are equal. What cannot be worked out is named after the subject.
func (w *walker) equalWhen(a, b *value.Value, subject *syntax.Node) *scenario.Formula {
	if a.State != value.Unknown && b.State == value.Unknown {
		a, b = b, a
	}
	equality := value.Equal(a, b)
	switch {
	case equality == value.Same:
		return nil
	// A joined list parameter tells whether the list is empty, but not which items it has.
	case a.State == value.Unknown && a.Unknown.Variable != "" && b.IsText() && !b.Sensitive && (b.Text == "" || subject.Get("Fn::Join") == nil):
		return scenario.Is(a.Unknown.Variable, b.Text)
	case a.State == value.Unknown && a.Unknown.TrueWhen != nil && b.Text == "true":
		return a.Unknown.TrueWhen
	case hasChoices(a) && w.triesLeft > 0:
		equal, covered := scenario.Never, scenario.Never
		for _, choice := range a.Unknown.Choices {
			w.triesLeft--
			equal = scenario.Or(equal, scenario.And(choice.When, w.equalWhen(choice.Value, b, subject)))
			covered = scenario.Or(covered, choice.When)
		}
		if a.Unknown.Exhaustive {
			return equal
		}
		return scenario.Or(equal, scenario.And(scenario.Not(covered), opaqueEquality(b, subject)))
	case equality == value.MayDiffer:
		return opaqueEquality(b, subject)
	default:
		return scenario.Never
	}
}

func opaqueEquality(other *value.Value, subject *syntax.Node) *scenario.Formula {
	if other.IsText() {
		return scenario.Is(HiddenVariable+template.Canonical(subject), other.Text)
	}
	return scenario.Fact(template.Canonical(subject) + other.Show(true))
}
