package rule

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

// Message is wording that is fixed before any template is read: a constant, or a line of the rules' own data.
// What comes from a template must be an argument of Report, which keeps secrets out.
type Message string

// Report is a finding that has been made, to which a rule can add. It is nil, and its methods do nothing, if none was.
type Report struct {
	pass  *Pass
	index int
}

// Report makes a finding at a value, or for one that is not set at the key that should have it.
//
// Each %s of the message takes an argument: a Value, which is quoted or masked; a Resource, for its logical id; a string,
// a number, or a []string of alternatives. If the run has read a secret's text, all but values and resources are masked.
func (p *Pass) Report(at Value, message Message, arguments ...any) *Report {
	if !p.isNew() || at.pass == nil {
		return nil
	}
	at = at.current()
	if p.isCrowded(at.span()) {
		return nil
	}
	shown := make([]any, len(arguments))
	for i, argument := range arguments {
		shown[i] = p.show(argument)
	}
	f := p.outcome.Rule.Kind().At(at.span(), fmt.Sprintf(string(message), shown...))
	if !at.isUnset {
		f = at.place().WithSource(f, at.value, p.index.evaluator.Written.Doc)
	}
	p.outcome.Findings = append(p.outcome.Findings, f.Under(p.scenarioAt(at)))
	return &Report{p, len(p.outcome.Findings) - 1}
}

// isCrowded tells whether the latest findings are all at a span in every deployment, and so many that one more would not help.
func (p *Pass) isCrowded(span syntax.Span) bool {
	const mostAtOneSpan = 16
	first := len(p.outcome.Findings) - mostAtOneSpan
	return first >= 0 && !slices.ContainsFunc(p.outcome.Findings[first:], func(f finding.Finding) bool { return f.Span != span || f.When != nil })
}

// scenarioAt parts what the run assumes into the scenarios in which a value's text is used, and those in which it then fails.
// The second includes all outside the first, so that text which fails wherever it is used is an error.
func (p *Pass) scenarioAt(at Value) (context, when *scenario.Formula) {
	isConditional := false
	for _, formula := range p.assumed {
		if formula == at.owner.Guard || slices.Contains(at.place().branches, formula) {
			context = scenario.And(context, formula)
		} else {
			isConditional = true
		}
	}
	if !isConditional {
		return context, nil
	}
	return context, scenario.Or(scenario.Not(context), p.scenario)
}

func (p *Pass) show(argument any) string {
	switch argument := argument.(type) {
	case Value:
		return argument.current().quote()
	case Resource:
		return value.Shorten(argument.Name(), 80)
	case Message:
		return string(argument)
	}
	if p.readSecret {
		return value.Mask
	}
	switch argument := argument.(type) {
	case float64:
		return strconv.FormatFloat(argument, 'f', -1, 64)
	case []string:
		return suggest.List(argument, "or")
	default:
		return value.Shorten(fmt.Sprint(argument), 200)
	}
}

func (v Value) quote() string {
	wantsNumber := v.shape != nil && (v.shape.Kind == schemas.Integer || v.shape.Kind == schemas.Number)
	switch {
	case isAbsent(v.value):
		return "not set"
	case v.isPassword:
		return v.value.Marked(true).Quote()
	case v.value.IsText() && !v.value.Sensitive && (v.value.Kind != value.String || wantsNumber):
		return value.Shorten(v.value.Text, 60)
	default:
		return v.value.Quote()
	}
}

// change applies a change to the finding, unless working that change out has abandoned the run.
func (r *Report) change(apply func(finding.Finding) finding.Finding) *Report {
	if r != nil && r.pass.isLive() {
		findings := r.pass.outcome.Findings
		findings[r.index] = apply(findings[r.index])
	}
	return r
}

// As gives the finding another severity than its rule's.
func (r *Report) As(severity finding.Severity) *Report {
	return r.change(func(f finding.Finding) finding.Finding { return f.As(severity) })
}

// Formerly gives the id that a release reported this finding under, which still silences it.
func (r *Report) Formerly(id string) *Report {
	return r.change(func(f finding.Finding) finding.Finding {
		f.FormerRule = id
		return f
	})
}

// Also points to another value that the finding involves.
func (r *Report) Also(other Value, label Message) *Report {
	return r.change(func(f finding.Finding) finding.Finding { return f.Also(other.current().span(), string(label)) })
}

// Suggest ends the message with the candidate that a misspelt text is nearest to, and offers that as the fix.
func (r *Report) Suggest(written Value, candidates []string) *Report {
	return r.change(func(f finding.Finding) finding.Finding {
		// Each search goes through all the candidates, so a large document with a mistake in every part would take too long.
		const mostSuggested = 100
		written = written.current()
		if r.index >= mostSuggested || !written.value.IsExact() || written.isSecret() || r.pass.readSecret {
			return f
		}
		nearest := suggest.Nearest(written.value.Text, candidates)
		if nearest == "" {
			return f
		}
		f.Message += suggest.Hint(nearest)
		return f.WithFix(written.replacement(value.Text(nearest, value.Template)))
	})
}
