package update

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/check"
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
)

// report adds a finding about a change, and tells whether it did. The finding may be one that is kept between passes.
func (p *pass) report(c *Change, f *finding.Finding) bool {
	if f.Severity == finding.Error && (c.Uncertain || c.Result().Guard != nil) {
		// Nothing is sure to fail in a resource that may not be there, or may not change.
		f = new(f.As(finding.Warning))
	}
	if p.isSilenced(c.reportAt.Evaluator, c.placed(f)) {
		return false
	}
	c.Fails, c.Findings = c.Fails || f.Severity == finding.Error, append(c.Findings, f)
	p.blocked = p.blocked || c.Fails
	return true
}

// note adds a finding that is about no one change.
func (p *pass) note(evaluator *eval.Evaluator, f finding.Finding) {
	if !p.isSilenced(evaluator, f) {
		p.findings[evaluator] = append(p.findings[evaluator], f)
	}
}

// placed gives a copy of a finding about the change that is sure to have a span.
func (c *Change) placed(f *finding.Finding) finding.Finding {
	placed := *f
	placed.Span = c.LocationOf(f).Span
	return placed
}

// isSilenced tells whether the template silences a warning or a note. An error stays, to say why the update is blocked.
func (p *pass) isSilenced(evaluator *eval.Evaluator, f finding.Finding) bool {
	if f.Severity == finding.Error {
		return false
	}
	silencer := p.silencers[evaluator]
	if silencer == nil {
		// Without the resources that silence nothing, a finding is not held against each of hundreds.
		resources := slices.Clone(evaluator.Written.Entries[template.Resources])
		resources = slices.DeleteFunc(resources, func(resource *template.Entry) bool { return len(resource.IgnoredChecks) == 0 })
		silencer = evaluator.Written.With(template.Resources, resources)
		p.silencers[evaluator] = silencer
	}
	return len(check.WithoutIgnored(silencer, []finding.Finding{f})) == 0
}

// gatherFindings puts the findings of the changes within the limit in the reports, with their fixes.
func (p *pass) gatherFindings(root *Stack) {
	if p.Limit > 0 {
		resources, outputs := root.Flatten()
		for _, changes := range [][]*Change{resources, outputs} {
			for _, c := range changes[min(p.Limit, len(changes)):] {
				// A nested stack stays, since its outputs may be within the limit.
				c.IsPastLimit = c.Nested == nil
			}
		}
	}
	// Both halves of a rename have one finding.
	gathered := map[*finding.Finding]bool{}
	for _, changes := range [][]*Change{p.resources, p.outputs} {
		for _, c := range changes {
			for _, f := range c.Findings {
				if !c.IsPastLimit && !gathered[f] {
					gathered[f] = true
					p.findings[c.reportAt.Evaluator] = append(p.findings[c.reportAt.Evaluator], c.placed(f).WithFix(c.fixOf(f)))
				}
			}
		}
	}
}

// fixOf makes the fix of a finding about the change, if there is one. It rests on text outside the entry, so it is not kept.
func (c *Change) fixOf(f *finding.Finding) *syntax.Fix {
	switch {
	case f.Rule == dataLost.ID && c.Action.Replaces():
		return retainFix(c)
	case f.Rule == renamed.ID:
		return restoreFix(c)
	default:
		return nil
	}
}

// templateErrors gives the new version's own errors. One of a kind that the deployed version has too did not stop that.
func (p *pass) templateErrors(report check.Report) []finding.Finding {
	var errors []finding.Finding
	for _, f := range report.Findings {
		if f.Severity == finding.Error {
			errors = append(errors, f)
			p.blocked = p.blocked || !p.deployed.errors[f.Rule] && !p.isOnlyForCreation(f) && !p.deployedBreaks(f.Rule)
		}
	}
	return errors
}

// isOnlyForCreation tells whether an error says what a service needs to make a resource, and is about one that is not made again.
// A database that was restored from a snapshot may later lose that property, for one.
func (p *pass) isOnlyForCreation(f finding.Finding) bool {
	const ownRulePrefix = "P"
	return strings.HasPrefix(f.Rule, ownRulePrefix) && slices.ContainsFunc(p.resources, func(c *Change) bool {
		if c.Action != Modify {
			return false
		}
		properties, _ := c.After.Value.Field("Properties")
		return properties.KeyAt == f.Span
	})
}
