// Package check runs every rule over what the evaluator found, and keeps the findings between edits. It holds the rules
// about a template's own layout; those that come from a schema are in conform, and those about a service in rules.
package check

import (
	"context"
	"slices"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/rule"
	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/internal/walk"
)

// entryRules lists the rules for each section's entries. One may look only at its entry's result, and at what
// that result read, because its findings are kept for as long as the result is.
func entryRules(section template.Section) []func(*entryPass) {
	switch section {
	case template.Parameters:
		return []func(*entryPass){entryName, parameterDeclaration, yamlTraps}
	case template.Mappings:
		return []func(*entryPass){entryName, mappingLayout, yamlTraps}
	case template.Conditions:
		return []func(*entryPass){yamlTraps}
	case template.Rules:
		return []func(*entryPass){ruleLayout, yamlTraps}
	case template.Resources:
		return []func(*entryPass){
			entryName, resourceLayout, moduleLayout, resourcePolicies, resourceRegions, properties, nestedParameters, passedPasswords,
			bootstrapLayout, needlessDependsOn, leaks, yamlTraps,
		}
	case template.Outputs:
		return []func(*entryPass){entryName, outputLayout, leaks, yamlTraps}
	default:
		return []func(*entryPass){leaks}
	}
}

// generatedRules are the entry rules for a resource that SAM generates. Its layout is SAM's own doing.
var generatedRules = []func(*entryPass){evaluation, properties, resourcePolicies, resourceRegions, nestedParameters, passedPasswords, leaks}

// templateRules look at the whole template, and run again after every edit.
var templateRules = []func(*pass){sections, transforms, quotas, sharedNames, cycles, repeatedClaims, globals}

// adviceRules are template rules that never find an error, so one deployment does not run them.
var adviceRules = []func(*pass){unusedNames, misreadParameters, missingSub, consoleInterface}

// Report is the findings in one stack's template.
type Report struct {
	Evaluator *eval.Evaluator
	Findings  []finding.Finding
	// Claims is what its entries hold that no other may.
	Claims []*rule.Claim
}

// Checker runs the rules on one evaluator's results, and keeps the findings of those that have not changed.
type Checker struct {
	// Services replaces the rules about AWS's services, if it is set.
	Services *rule.Set

	// passed is the parameters that a parent stack gives this one.
	passed *value.Value
	index  rule.Index
	// checked is what the last run made of each result, in order, and reports what it gave.
	checked []*checked
	reports []Report
	// results and written are what it ran on. Both are nil unless it was whole and lacked no file.
	results []*eval.Result
	written *template.Template
	claims  claimRecord
	// Every finding rests on the solver, which rests on the template's Rules and on each entry's share of its budget.
	solver     *scenario.Solver
	assertions []*eval.Result
	share      int
}

// Run gives a report for the stack, and one for each stack nested in it. If the context ends, they are incomplete.
func (c *Checker) Run(ctx context.Context, evaluator *eval.Evaluator) []Report {
	return c.RunOn(ctx, evaluator, evaluator.Results)
}

// RunOn is Run with the rules about entries kept to some of the evaluator's results.
func (c *Checker) RunOn(ctx context.Context, evaluator *eval.Evaluator, results []*eval.Result) []Report {
	if c.written != evaluator.Written || !slices.Equal(c.results, results) {
		misses := evaluator.Catalog.Misses()
		c.results, c.written = nil, nil
		c.reports = c.run(ctx, evaluator, results)
		if ctx.Err() == nil && evaluator.Catalog.Misses() == misses {
			c.results, c.written = results, evaluator.Written
		}
	}
	return slices.Clone(c.reports)
}

func (c *Checker) run(ctx context.Context, evaluator *eval.Evaluator, results []*eval.Result) []Report {
	c.prepare(evaluator)
	reports := []Report{{Evaluator: evaluator}}
	if !c.checkEntries(ctx, evaluator, results) {
		return reports
	}
	findingCount, claimCount := 0, 0
	for _, done := range c.checked {
		findingCount, claimCount = findingCount+len(done.findings), claimCount+len(done.claims)
	}
	const usualOfTemplate = 4
	findings := slices.Grow(notation(evaluator), findingCount+usualOfTemplate)
	claims := make([]*rule.Claim, 0, claimCount)
	var generated []generatedFinding
	for _, done := range c.checked {
		if len(done.findings)+len(done.claims)+len(done.children) == 0 {
			continue
		}
		if entry := done.result.Entry; entry.Source == "" || entry.Replaced {
			findings = append(findings, done.findings...)
		} else {
			generated = appendGenerated(generated, entry, done.findings)
		}
		claims, reports = append(claims, done.claims...), append(reports, done.children...)
	}

	whole := c.newPass(ctx, evaluator)
	whole.claims, reports[0].Claims = c.claims.repeated(claims), claims
	c.solver.Begin(ctx, scenario.Share(1))
	whole.checkTemplate()
	findings = append(findings, whole.settle()...)
	if evaluator.Serverless != nil {
		findings = withGenerated(evaluator, withoutEchoedRefusals(evaluator.Written, findings), generated)
	}
	reports[0].Findings = slices.Clip(WithoutIgnored(evaluator.Written, explainIncludes(evaluator.Written, findings)))
	return reports
}

func (c *Checker) prepare(evaluator *eval.Evaluator) {
	assertions, share := evaluator.Section(template.Rules), scenario.Share(len(evaluator.Results))
	if c.solver == nil || share != c.share || !slices.Equal(assertions, c.assertions) {
		c.checked, c.solver, c.assertions, c.share = nil, newSolver(evaluator), assertions, share
	}
	if c.Services == nil {
		c.Services = serviceRules()
	}
	c.solver.ForgetDomains()
	c.index.Update(evaluator)
}

// newPass starts a pass, with a fresh share of the solver's budget.
func (c *Checker) newPass(ctx context.Context, evaluator *eval.Evaluator) pass {
	c.solver.Begin(ctx, c.share)
	return pass{Evaluator: evaluator, Reporter: walk.Reporter{Document: evaluator.Written.Doc}, solver: c.solver, passed: c.passed}
}

func (p *entryPass) checkEntry() {
	switch entry := p.Entry; {
	case p.Template.HasMacro, entry.Outline:
		leaks(p)
	case entry.IsOpaque():
		macrosNotRun(p)
	case entry.Source != "" && entry.Section == template.Conditions:
		// It only names written conditions, and any that is missing is reported where it is written.
	case entry.Source != "":
		for _, check := range generatedRules {
			check(p)
		}
	default:
		evaluation(p)
		for _, check := range entryRules(entry.Section) {
			check(p)
		}
		macrosNotRun(p)
		unexplored(p)
	}
}

// evaluation reports what the evaluator found in the entry's functions.
func evaluation(p *entryPass) {
	for _, f := range p.Findings {
		p.Report(f)
	}
}

func (p *pass) checkTemplate() {
	if p.Template.HasMacro {
		templateMacros(p)
		return
	}
	if p.Expansion != nil {
		p.Reported = slices.Clip(p.Expansion.Findings)
	}
	for _, check := range templateRules {
		check(p)
	}
	if p.Mode == eval.Check {
		for _, check := range adviceRules {
			check(p)
		}
	}
}
