package check

import (
	"context"
	"slices"
	"sync"

	"github.com/cfnplay/cfnplay/internal/conform"
	"github.com/cfnplay/cfnplay/internal/constraint"
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/rule"
	"github.com/cfnplay/cfnplay/internal/rules"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
)

var serviceRules = sync.OnceValue(func() *rule.Set { return rule.NewSet(rules.All(), constraint.For) })

// serviceOutcome is a service rule's outcome, with its findings settled.
type serviceOutcome struct {
	*rule.Outcome
	settled []finding.Finding
}

// checkServices runs the service rules for an entry's type.
func (c *Checker) checkServices(ctx context.Context, evaluator *eval.Evaluator, result *eval.Result) []serviceOutcome {
	// A resource that SAM only adds to keeps its type, and is judged in the form that is deployed.
	entry, deployed := result.Entry, evaluator.Template.Find(template.Resources, result.Entry.Name)
	if entry.Section != template.Resources || evaluator.Template.HasMacro || entry.Replaced && deployed != nil && deployed.Type == entry.Type {
		return nil
	}
	ran := c.Services.Run(&c.index, result)
	outcomes := make([]serviceOutcome, len(ran))
	for i, outcome := range ran {
		outcomes[i] = c.settleOutcome(ctx, evaluator, result, outcome)
	}
	return outcomes
}

// refreshServices runs again the rules that read another resource which has changed, and tells whether there were any.
func (c *Checker) refreshServices(ctx context.Context, evaluator *eval.Evaluator, done *checked) (ran bool) {
	for i := range done.services {
		if outcome := done.services[i].Outcome; !outcome.IsCurrent(&c.index) {
			done.services[i], ran = c.settleOutcome(ctx, evaluator, done.result, outcome.Rule.Run(&c.index, done.result)), true
		}
	}
	return ran
}

func (c *Checker) settleOutcome(ctx context.Context, evaluator *eval.Evaluator, result *eval.Result, outcome *rule.Outcome) serviceOutcome {
	if outcome.Findings == nil && outcome.Complete && outcome.LackedFile == "" {
		return serviceOutcome{Outcome: outcome}
	}
	p := c.newPass(ctx, evaluator)
	p.Reported = withoutFoldedValues(evaluator.Written.Doc, outcome.Findings)
	for i := range p.Reported {
		p.Reported[i].IsAboutMeaning = !outcome.Rule.JudgesLayout
	}
	if !outcome.Complete {
		message := "This resource's values have too many combinations for " + outcome.Rule.ID + " to try them all, so some were not checked."
		p.Report(eval.BudgetExceeded.At(result.Entry.Key.Span, message))
	}
	if outcome.LackedFile != "" {
		p.Report(eval.NotChecked.At(result.Entry.Key.Span, "The data in "+outcome.LackedFile+" could not be loaded, so some rules were not run on this resource."))
	}
	return serviceOutcome{outcome, p.settle()}
}

// withoutWrongReferences drops what a service's rule says of a Ref or a GetAtt that is already known to be the wrong one.
// That finding is the better of the two, since it names the right one.
func withoutWrongReferences(found, own []finding.Finding) []finding.Finding {
	for _, reported := range own {
		if (reported.Rule == conform.WrongAttribute.ID || reported.Rule == conform.WrongRef.ID) && reported.Severity == finding.Error {
			found = slices.DeleteFunc(slices.Clone(found), func(f finding.Finding) bool { return f.Span == reported.Span })
		}
	}
	return found
}

// withoutFoldedValues drops what a service's rule says of two items that wrong indentation has made into one text.
func withoutFoldedValues(doc *syntax.Document, found []finding.Finding) []finding.Finding {
	for _, syntaxErr := range doc.Errors {
		if syntaxErr.Kind == syntax.FoldedItem {
			found = slices.DeleteFunc(slices.Clone(found), func(f finding.Finding) bool { return doc.Contains(f.Span, syntaxErr.Span) })
		}
	}
	return found
}
