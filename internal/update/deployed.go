package update

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/value"
)

// deployedVersion is what is known of the version that an update starts from. Few of its findings matter, so the rules run
// only on the entries that a preview asks about.
type deployedVersion struct {
	root *eval.Evaluator
	// errors holds the rules that find an error in it. It is nil until the new version has an error.
	errors map[string]bool
	// claims is what the resources that have been asked about hold, and claimed has the keys of all that.
	claims  map[*eval.Result][]claim
	claimed map[value.Identity]bool
}

func newDeployedVersion(root *eval.Evaluator) deployedVersion {
	return deployedVersion{root: root, claims: map[*eval.Result][]claim{}, claimed: map[value.Identity]bool{}}
}

// named gives the results of the root stack's entries that have some names, and of those that SAM generates from them.
func (v *deployedVersion) named(names map[string]bool) []*eval.Result {
	return slices.DeleteFunc(slices.Clone(v.root.Results), func(r *eval.Result) bool { return !names[r.Entry.Name] && !names[r.Entry.Source] })
}

// rootEntryOf gives the name of the root stack's entry that holds an entry of some stack.
func rootEntryOf(evaluator *eval.Evaluator, name string) string {
	if len(evaluator.StackPath) > 0 {
		return evaluator.StackPath[0]
	}
	return name
}

// deployedBreaks tells whether a rule finds an error in the deployed version. It takes a check of the whole of that, because
// a finding in one entry can give way to a better one from another.
func (p *pass) deployedBreaks(rule string) bool {
	if p.deployed.errors == nil {
		p.deployed.errors = map[string]bool{}
		for _, report := range p.CheckDeployed(p.deployed.root.Results) {
			for _, f := range report.Findings {
				if f.Severity == finding.Error {
					p.deployed.errors[f.Rule] = true
				}
			}
		}
	}
	return p.deployed.errors[rule]
}

// findHeld lists what the old version of each changed resource holds.
func (p *pass) findHeld() {
	var unlisted []*Change
	var claimants []claimant
	names := map[string]bool{}
	for _, c := range p.resources {
		if c.Before == nil || c.held != nil {
			continue
		}
		c.held = p.deployed.claims[c.Before]
		if c.held == nil {
			unlisted, claimants = append(unlisted, c), append(claimants, claimant{c.in.before, c.Before.Entry})
			names[rootEntryOf(c.in.before, c.Name())] = true
		}
	}
	if len(unlisted) == 0 {
		return
	}
	byRules := ruleClaims(p.CheckDeployed(p.deployed.named(names)), claimants)
	for i, c := range unlisted {
		c.held = claimsOf(c.in.before, c.Before, byRules[claimants[i]])
		p.deployed.claims[c.Before] = c.held
		for _, held := range c.held {
			p.deployed.claimed[held.key] = true
		}
	}
}
