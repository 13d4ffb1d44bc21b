package check

import (
	"context"
	"slices"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/rule"
)

// checked is what the rules made of one result.
type checked struct {
	result *eval.Result
	// ownFindings and ownClaims come from the entry rules. findings and claims also have those of the services' rules.
	ownFindings, findings []finding.Finding
	ownClaims, claims     []*rule.Claim
	services              []serviceOutcome
	// children is the reports of the stack that it nests, and of those within that.
	children []Report
	// lackedFile is set if those went without a file that may have arrived since.
	lackedFile bool
}

// checkEntries brings c.checked up to date, and redoes only what has changed. It gives false if the context has ended.
func (c *Checker) checkEntries(ctx context.Context, evaluator *eval.Evaluator, results []*eval.Result) bool {
	c.alignWith(evaluator, results)
	for i, done := range c.checked {
		switch {
		case done == nil || done.lackedFile:
			c.checked[i] = c.check(ctx, evaluator, results[i])
		case c.refreshServices(ctx, evaluator, done):
			done.gather()
		default:
			continue
		}
		if ctx.Err() != nil {
			// The solver has given up, so what it said of this entry must not be kept.
			c.checked[i] = nil
			return false
		}
	}
	return ctx.Err() == nil
}

// alignWith puts what is known of each result at that result's index, and nil at the others.
func (c *Checker) alignWith(evaluator *eval.Evaluator, results []*eval.Result) {
	moved := map[*eval.Result]*checked{}
	for i, done := range c.checked {
		if done != nil && (i >= len(results) || done.result != results[i]) {
			if evaluator.IsCurrent(done.result) {
				moved[done.result] = done
			}
			c.checked[i] = nil
		}
	}
	c.checked = append(c.checked, make([]*checked, max(0, len(results)-len(c.checked)))...)[:len(results)]
	for i, done := range c.checked {
		if done == nil {
			c.checked[i] = moved[results[i]]
		}
	}
}

func (c *Checker) check(ctx context.Context, evaluator *eval.Evaluator, result *eval.Result) *checked {
	p := &entryPass{c.newPass(ctx, evaluator), result}
	p.checkEntry()
	done := &checked{result: result, ownFindings: p.settle(), ownClaims: p.claims}
	done.services = c.checkServices(ctx, evaluator, result)
	if result.Child != nil {
		misses := evaluator.Catalog.Misses()
		done.children = (&Checker{Services: c.Services, passed: passedBy(result)}).Run(ctx, result.Child)
		done.lackedFile = evaluator.Catalog.Misses() > misses
	}
	done.gather()
	return done
}

func (done *checked) gather() {
	done.findings, done.claims = slices.Clip(done.ownFindings), slices.Clip(done.ownClaims)
	for _, outcome := range done.services {
		done.findings = append(done.findings, withoutWrongReferences(outcome.settled, done.ownFindings)...)
		for i := range outcome.Claims {
			done.claims = append(done.claims, &outcome.Claims[i])
		}
	}
}
