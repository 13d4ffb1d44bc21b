package scenario

import (
	"context"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"
)

var texts = []string{"a", "b", "c"}

// Variables p and q take a, b or c; r takes anything.
func smallDomain(name string) Domain {
	if name == "r" {
		return Domain{Values: []string{"z"}}
	}
	return Domain{Values: texts, Closed: true}
}

func randomFormula(random *rand.Rand, depth int, shared *[]*Formula) *Formula {
	if len(*shared) > 0 && random.IntN(6) == 0 {
		return (*shared)[random.IntN(len(*shared))]
	}
	var f *Formula
	switch kind := random.IntN(4); {
	case depth == 0:
		f = Is([]string{"p", "q", "r"}[random.IntN(3)], texts[random.IntN(3)])
	case kind == 0:
		f = Not(randomFormula(random, depth-1, shared))
	case kind == 1:
		f = Or(randomFormula(random, depth-1, shared), randomFormula(random, depth-1, shared))
	default:
		f = And(randomFormula(random, depth-1, shared), randomFormula(random, depth-1, shared))
	}
	*shared = append(*shared, f)
	return f
}

func holds(f *Formula, world map[string]string) bool {
	switch {
	case f == nil:
		return true
	case f.operator == not:
		return !holds(f.left, world)
	case f.operator == and:
		return holds(f.left, world) && holds(f.right, world)
	case f.operator == or:
		return holds(f.left, world) || holds(f.right, world)
	default:
		return world[f.name] == f.text
	}
}

func holdsSomewhere(f *Formula) bool {
	for _, p := range texts {
		for _, q := range texts {
			for _, r := range []string{"a", "b", "c", "z"} {
				if holds(f, map[string]string{"p": p, "q": q, "r": r}) {
					return true
				}
			}
		}
	}
	return false
}

func TestADomainThatHasChangedCountsOnceTheOldOneIsForgotten(t *testing.T) {
	values := []string{"dev"}
	solver := NewSolver(func(string) Domain { return Domain{Values: values, Closed: true} }, nil)
	before, _ := solver.Solve(Is("Env", "prod"))
	values = []string{"dev", "prod"}
	solver.ForgetDomains()
	if after, _ := solver.Solve(Is("Env", "prod")); before != Impossible || after != Possible {
		t.Errorf("the verdicts are %v and then %v", before, after)
	}
}

func TestSolveAgreesWithEnumeration(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 4000 {
		var shared []*Formula
		goal, rule := randomFormula(random, 4, &shared), randomFormula(random, 2, &shared)
		other := randomFormula(random, 1, &shared)
		if !holdsSomewhere(And(rule, other)) {
			continue
		}
		verdict, settings := NewSolver(smallDomain, []*Formula{rule, other}).Solve(goal)
		if want := holdsSomewhere(And(goal, And(rule, other))); (verdict == Possible) != want || verdict == Undecided {
			t.Fatalf("round %d: verdict %d, but enumeration says %v", round, verdict, want)
		}
		world := map[string]string{"p": "a", "q": "a", "r": "a"}
		for _, setting := range settings {
			world[setting.Variable] = setting.Text
		}
		if verdict == Possible && !holds(goal, world) {
			t.Fatalf("round %d: the goal does not hold under %v", round, settings)
		}
	}
}

func TestConflictIsNeverWrong(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for round := range 2000 {
		var shared []*Formula
		a, b := randomFormula(random, 2, &shared), randomFormula(random, 2, &shared)
		if Conflict(a, b) && holdsSomewhere(And(a, b)) {
			t.Fatalf("round %d: compatible formulas were said to conflict", round)
		}
	}
}

func TestTwoHundredVariablesNeedNoEnumeration(t *testing.T) {
	some, none := Never, (*Formula)(nil)
	for i := range 200 {
		some = Or(some, Is(fmt.Sprint("v", i), "a"))
		none = And(none, Is(fmt.Sprint("v", i), "b"))
	}
	solver := NewSolver(smallDomain, nil)
	if verdict, _ := solver.Solve(And(some, none)); verdict != Impossible {
		t.Errorf("got verdict %d, want Impossible", verdict)
	}
	if verdict, settings := solver.Solve(Not(some)); verdict != Possible || len(settings) != 200 {
		t.Errorf("got verdict %d with %d settings, want all 200", verdict, len(settings))
	}
}

func TestAHardQuestionIsLeftUndecided(t *testing.T) {
	const holes = 12
	var goal *Formula
	for a := range holes + 1 {
		somewhere := Never
		for hole := range holes {
			here := Is(fmt.Sprint("pigeon", a), fmt.Sprint(hole))
			somewhere = Or(somewhere, here)
			for b := range a {
				goal = And(goal, Not(And(here, Is(fmt.Sprint("pigeon", b), fmt.Sprint(hole)))))
			}
		}
		goal = And(goal, somewhere)
	}
	if verdict, _ := NewSolver(func(string) Domain { return Domain{} }, nil).Solve(goal); verdict != Undecided {
		t.Errorf("got verdict %d, want Undecided", verdict)
	}
}

// deepConditions gives conditions that each build on the two before them.
func deepConditions(count int) []*Formula {
	is := func(i int, text string) *Formula { return Is(fmt.Sprint("v", i%20), text) }
	conditions := []*Formula{is(0, "a"), is(1, "a")}
	for i := range count {
		conditions = append(conditions, Or(And(conditions[i+1], is(7*i, "b")), And(Not(conditions[i]), is(3*i+1, "c"))))
	}
	return conditions
}

func TestDeepConditionsAreSolvedWithinAShare(t *testing.T) {
	conditions, warm := deepConditions(200), NewSolver(smallDomain, nil)
	for i := 1; i < len(conditions); i += 7 {
		goal, fresh := And(conditions[i], Not(conditions[i-1])), NewSolver(smallDomain, nil)
		warm.Begin(t.Context(), Share(1000))
		fresh.Begin(t.Context(), Share(1000))
		verdict, settings := warm.Solve(goal)
		if verdict != Possible {
			t.Fatalf("condition %d: got verdict %d", i, verdict)
		}
		if _, again := fresh.Solve(goal); !reflect.DeepEqual(settings, again) {
			t.Fatalf("condition %d: a warm solver gives %v, and a fresh one %v", i, settings, again)
		}
	}
}

func TestOnlyTheRulesThatBearOnAGoalAreInItsScenario(t *testing.T) {
	var rules []*Formula
	for i := range 500 {
		rules = append(rules, Or(Not(Is(fmt.Sprint("v", i), "a")), Not(Is(fmt.Sprint("v", i+1), "b"))))
	}
	solver := NewSolver(smallDomain, rules)
	_, settings := solver.Solve(And(Is("v250", "a"), Not(Is("v249", "a"))))
	if want := []Setting{{Variable: "v249", Text: "c"}, {Variable: "v250", Text: "a"}, {Variable: "v251", Text: "c"}}; !reflect.DeepEqual(settings, want) {
		t.Errorf("got %v, want %v", settings, want)
	}
	if verdict, _ := solver.Solve(And(Is("v250", "a"), Is("v251", "b"))); verdict != Impossible {
		t.Errorf("got verdict %d for what a rule forbids", verdict)
	}
}

func TestACancelledSolverDecidesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	solver := NewSolver(smallDomain, nil)
	solver.Begin(ctx, Share(1))
	if verdict, _ := solver.Solve(Is("p", "a")); verdict != Undecided {
		t.Errorf("got verdict %d, want Undecided", verdict)
	}
}
