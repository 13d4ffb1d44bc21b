package rule

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/value"
)

// mostRuns bounds the combinations that one rule tries on one resource.
const mostRuns = 4096

// Pass is what a rule reads through and reports to. Its Resource is the one being checked.
type Pass struct {
	Resource

	index   *Index
	outcome Outcome
	// recorded holds the reads that the outcome has after its first few.
	recorded map[read]bool
	// documents keeps the JSON texts that have been parsed, so that every run sees the same values.
	documents map[*value.Value]*document
	// forks is the way through the rule that the current run takes.
	forks []fork
	// retries counts the runs that went another way than an earlier one.
	retries int
	// region is nil until it is asked for.
	region *site
	// pieces is kept for its room.
	pieces pieces
	run
}

// fork is a point at which a rule can go on in several ways.
type fork struct {
	taken, ways int
	// open is the ways on, if they are the choices of this unknown. Each later run that comes here would find the same.
	unknown *value.Value
	open    []value.Choice
}

// run is the state of one execution of a rule.
type run struct {
	// passed counts the forks behind it.
	passed int
	// assumed lists what must hold for a deployment to come this way, and scenario is all of that together.
	assumed  []*scenario.Formula
	scenario *scenario.Formula
	// chosen is the choice that it has taken for each unknown.
	chosen                []takenChoice
	abandoned, readSecret bool
}

type takenChoice struct {
	unknown *value.Value
	choice  value.Choice
}

func newPass(index *Index, resource *eval.Result) *Pass {
	// Passes take turns, and nothing keeps one.
	p := &index.pass
	*p = Pass{index: index, forks: slices.Grow(p.forks[:0], 8), pieces: p.pieces, run: run{abandoned: !isReadable(resource)}}
	p.Resource = Resource{p, resource}
	p.assume(resource.Guard)
	return p
}

// Run runs the rule on a resource, once for each way through it.
func (r *Rule) Run(index *Index, resource *eval.Result) *Outcome {
	p := newPass(index, resource)
	p.apply(r)
	return new(p.outcome)
}

// apply leaves a rule's outcome in the pass, which can then be used for the next rule.
func (p *Pass) apply(r *Rule) {
	p.outcome, p.retries, p.recorded = Outcome{Rule: r, Complete: true}, 0, nil
	if p.isLive() {
		p.explore(func() { r.Check(p) })
	}
}

// explore runs a check once for each way through it, each time from the present state, which it then restores.
func (p *Pass) explore(check func()) {
	start, outer := p.run, p.forks
	p.forks = outer[len(outer):]
	for {
		p.passed = 0
		check()
		p.run = start
		if !p.backtrack() {
			break
		}
		p.retries++
		if p.retries >= mostRuns {
			p.outcome.Complete = false
			break
		}
	}
	p.forks = outer
}

// backtrack sets the forks for the next way that has not been tried, if there is one.
func (p *Pass) backtrack() bool {
	for len(p.forks) > 0 {
		last := &p.forks[len(p.forks)-1]
		last.taken++
		if last.taken < last.ways {
			return true
		}
		p.forks = p.forks[:len(p.forks)-1]
	}
	return false
}

// isLive tells whether the run goes on. An abandoned one hands out zero values, whose pass is nil.
func (p *Pass) isLive() bool { return p != nil && !p.abandoned }

// isNew tells whether the run is past the part that it shares with an earlier one, which has reported that part's findings.
func (p *Pass) isNew() bool { return p.isLive() && p.passed == len(p.forks) }

// Abandon gives up this run, for a rule that has its own way of finding that it cannot be sure.
func (p *Pass) Abandon() {
	if p != nil {
		p.abandoned = true
	}
}

// EachIndex gives each number from 0 to ways-1 in a run of its own. With none it abandons the run.
func (p *Pass) EachIndex(ways int) (taken int, ok bool) {
	switch {
	case !p.isLive() || ways == 0:
		p.Abandon()
		return 0, false
	case ways == 1:
		return 0, true
	case p.passed == len(p.forks):
		p.forks = append(p.forks, fork{ways: ways})
	}
	p.passed++
	return p.forks[p.passed-1].taken, true
}

// OneOf gives each of the options in a run of its own. With none it abandons the run.
func OneOf[T any](p *Pass, options ...T) T {
	var option T
	if i, ok := p.EachIndex(len(options)); ok {
		option = options[i]
	}
	return option
}

// Separately runs each check in a run of its own, so that an unknown in one does not stop the others.
// What a check assumes or abandons ends with it, so nothing that it reads may be used afterwards.
func (p *Pass) Separately(checks ...func()) {
	if !p.isNew() {
		return
	}
	for _, check := range checks {
		p.explore(check)
	}
}

func (p *Pass) assume(formula *scenario.Formula) {
	// A repeat does no harm, and searching hundreds for each would.
	const mostSearched = 32
	if formula != nil && !slices.Contains(p.assumed[:min(len(p.assumed), mostSearched)], formula) {
		p.assumed, p.scenario = append(p.assumed, formula), scenario.And(p.scenario, formula)
	}
}

// allows tells whether a formula may hold in this run. It may miss a contradiction, which the solver then finds.
func (p *Pass) allows(formula *scenario.Formula) bool {
	return formula != scenario.Never && !scenario.Conflict(p.scenario, formula)
}

// decide gives the truth of a formula, and forks if the run has not settled it.
func (p *Pass) decide(formula *scenario.Formula) bool {
	opposite := scenario.Not(formula)
	switch {
	case !p.allows(formula):
		return false
	case !p.allows(opposite):
		return true
	case OneOf(p, true, false):
		p.assume(formula)
		return true
	default:
		p.assume(opposite)
		return false
	}
}

// Region is the region being checked, or deployed to. It is unknown unless the user has chosen one.
func (p *Pass) Region() Value {
	if p.region == nil {
		p.region = startSite(p.result, value.Field{Key: eval.RegionVariable, KeyAt: p.result.Entry.Key.Span, Value: p.index.evaluator.Region()})
	}
	return Value{p, p.region}
}
