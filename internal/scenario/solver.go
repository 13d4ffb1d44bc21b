package scenario

import (
	"context"
	"math"
	"math/bits"
	"slices"
)

// The budgets, in steps of a search.
const (
	// quickSearch is enough for nearly every question. Only those that it leaves open are worth sampling.
	quickSearch = 1000
	// longSearch bounds one question.
	longSearch = 200_000
	// templateSteps is shared among a template's entries.
	templateSteps = 4_000_000
	// stepsPerQuestion is added to an entry's share for each question, so that many easy ones never use it up.
	stepsPerQuestion = 100
)

// Domain is the values that a variable may take.
type Domain struct {
	// Values are tried in order for an example. If Closed, there are no others.
	Values []string
	Closed bool
	// Accepts narrows an open domain, and may be nil.
	Accepts func(text string) bool
}

// Verdict says whether a formula can hold.
type Verdict uint8

// The verdicts.
const (
	Impossible Verdict = iota
	Possible
	// Undecided means that the search ran out of its budget, or was cancelled.
	Undecided
)

// Setting is one variable's part in a scenario.
type Setting struct {
	Variable, Text string
	// Unlike is set when any text but these would do. Text is then an example, unless NoExample.
	Unlike    []string
	NoExample bool
}

// Solver finds scenarios that respect a template's Rules.
type Solver struct {
	domain func(variable string) Domain
	// allRules is the conjunction of the rules, and rulesOf those that speak of each variable.
	allRules *Formula
	rulesOf  map[string][]*Formula
	sampler  sampler
	last     search

	ctx       context.Context
	stepsLeft int
}

// NewSolver makes a solver for which every rule must hold. Until Begin is called, only each question has a budget.
func NewSolver(domain func(variable string) Domain, rules []*Formula) *Solver {
	s := &Solver{domain: domain, rulesOf: map[string][]*Formula{}, sampler: sampler{domain: domain}}
	s.Begin(context.Background(), math.MaxInt/2)
	for _, rule := range rules {
		s.allRules = And(s.allRules, rule)
		for _, name := range rule.names() {
			s.rulesOf[name] = append(s.rulesOf[name], rule)
		}
	}
	return s
}

// Share is the steps that each entry of a template may take. Equal shares bound the work on the whole template, while an
// entry's answers do not depend on what was asked before, so they can be cached. The share changes only when the number of
// entries doubles or halves.
func Share(entries int) int { return templateSteps >> bits.Len(uint(entries)) }

// Begin sets the steps that the following questions may take together. Once the context ends, every answer is Undecided.
func (s *Solver) Begin(ctx context.Context, steps int) { s.ctx, s.stepsLeft = ctx, steps }

// Solve looks for a scenario in which the formula holds. The settings are sorted by variable.
func (s *Solver) Solve(goal *Formula) (Verdict, []Setting) {
	if goal == nil {
		return Possible, nil
	}
	s.stepsLeft += stepsPerQuestion
	// Most goals that are impossible are so without the rules, whose choices would only lengthen the proof.
	verdict, settings, touchesRules := s.solve(goal, nil)
	if touchesRules {
		verdict, settings, _ = s.solve(goal, s.rulesOf)
	}
	return verdict, settings
}

// solve also tells whether it found a scenario that some rule has a say in.
func (s *Solver) solve(goal *Formula, rulesOf map[string][]*Formula) (verdict Verdict, settings []Setting, touchesRules bool) {
	if s.stepsLeft <= 0 || s.ctx.Err() != nil {
		return Undecided, nil, false
	}
	r := s.newSearch(rulesOf)
	verdict = Impossible
	if r.require(goal, true) {
		verdict = s.decide(r, goal)
	}
	s.stepsLeft -= r.steps
	if verdict != Possible {
		return verdict, nil, false
	}
	names := r.constrained()
	return Possible, r.settings(names), slices.ContainsFunc(names, func(name string) bool { return s.rulesOf[name] != nil })
}

// newSearch starts a search with the variables of the last one, which are costly to make.
func (s *Solver) newSearch(rulesOf map[string][]*Formula) *search {
	r := &s.last
	if r.variables == nil {
		*r = search{domain: s.domain, truth: map[*Formula]bool{}, variables: map[string]*variable{}}
	}
	r.undo(checkpoint{})
	r.rulesOf, r.steps, r.limit = rulesOf, 0, 0
	return r
}

// ForgetDomains must be called before the next question if a variable's domain may have changed.
func (s *Solver) ForgetDomains() { s.last = search{} }

// decide tries a quick search, then random scenarios, and then a long search.
func (s *Solver) decide(r *search, goal *Formula) Verdict {
	if verdict := r.run(quickSearch); verdict != Undecided {
		return verdict
	}
	if r.rulesOf != nil {
		goal = And(goal, s.allRules)
	}
	if truthOf := s.sampler.witness(goal); truthOf != nil && r.follow(truthOf) {
		return Possible
	}
	return r.run(min(longSearch, s.stepsLeft-r.steps))
}

// constrained gives the sorted names of the variables and facts that the search has settled something of.
func (r *search) constrained() []string {
	var names []string
	for _, f := range r.trail {
		if f.isAtom() {
			names = append(names, f.name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (r *search) settings(names []string) []Setting {
	settings := slices.Grow([]Setting(nil), len(names))
	for _, name := range names {
		switch v := r.variables[name]; {
		case v.isFact:
		case v.binder != nil:
			settings = append(settings, Setting{Variable: name, Text: v.binder.text})
		case len(v.unlike) > 0:
			text, found := v.example()
			setting := Setting{Variable: name, Text: text, NoExample: !found}
			if !v.Closed {
				setting.Unlike = v.unlike
			}
			settings = append(settings, setting)
		}
	}
	return settings
}
