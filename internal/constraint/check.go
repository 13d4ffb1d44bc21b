package constraint

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/rule"
)

// RegionPath is the path of the region being checked.
const RegionPath = eval.RegionVariable

// scope is one run of a constraint, on the value that its paths start from.
type scope struct {
	*Constraint
	pass *rule.Pass
	base rule.Value
}

// condition is one of some Conditions.
type condition struct {
	path string
	test *Test
}

func (c Conditions) sorted() []condition {
	var conditions []condition
	for _, path := range slices.Sorted(maps.Keys(c)) {
		conditions = append(conditions, condition{path, c[path].prepared()})
	}
	return conditions
}

func (c *Constraint) rule() *rule.Rule {
	triggers, eachPath, when, demands := c.triggers(), "/"+c.Each, c.When.sorted(), c.demands()
	var unless [][]condition
	for _, exception := range c.Unless {
		unless = append(unless, exception.sorted())
	}
	r := &rule.Rule{ID: c.ID, Check: func(p *rule.Pass) {
		if !triggers.mayFire(p) {
			return
		}
		s := scope{c, p, p.Properties()}
		if c.Each != "" {
			s.base, _ = s.get(eachPath)
		}
		if (c.Each == "" || s.base.IsSet()) && s.meets(when) && !slices.ContainsFunc(unless, s.meets) {
			// An unknown in one demand must not hide a fault in the next.
			for _, demand := range demands {
				p.Separately(func() { demand(s) })
			}
		}
	}}
	// The rule has copies of these.
	c.When, c.Then, c.Unless = nil, nil, nil
	if c.Warning {
		r.Severity = rule.Warning
	}
	return r
}

var isSet, isNotSet = &Test{Set: new(true)}, &Test{Set: new(false)}

func (c *Constraint) demands() []func(scope) {
	var demands []func(scope)
	for _, then := range c.Then.sorted() {
		demands = append(demands, func(s scope) { s.demand(then.path, then.test) })
	}
	for _, path := range c.Requires {
		demands = append(demands, func(s scope) { s.demand(path, isSet) })
	}
	for _, path := range c.Forbids {
		demands = append(demands, func(s scope) { s.demand(path, isNotSet) })
	}
	if c.Needs != nil {
		demands = append(demands, scope.demandAccess)
	}
	if c.AtLeastOne != nil {
		demands = append(demands, scope.demandAtLeastOne)
	}
	if c.AtMostOne != nil {
		demands = append(demands, scope.demandAtMostOne)
	}
	if c.Together != nil {
		demands = append(demands, scope.demandTogether)
	}
	return demands
}

// get gives the value at a path or its default, and whether there is either.
func (s scope) get(path string) (v rule.Value, exists bool) {
	if path == RegionPath {
		return s.pass.Region(), true
	}
	from, rest := s.start(path)
	v = from.Get(rest)
	if fallback, hasDefault := s.Defaults[path]; hasDefault {
		return v.Or(fallback), true
	}
	return v, v.IsSet()
}

func (s scope) all(path string) []rule.Value {
	from, rest := s.start(path)
	return from.All(rest)
}

func (s scope) meets(conditions []condition) bool {
	for _, each := range conditions {
		if !s.meetsOne(each.path, each.test) {
			return false
		}
	}
	return true
}

// isGiven tells whether a value is set. A blank one settles nothing, since many types take it for none and others do not.
func (s scope) isGiven(v rule.Value) bool {
	isSet := v.IsSet()
	if isSet && v.MayBeBlank() {
		s.pass.Abandon()
	}
	return isSet
}

func (t *Test) wantsUnset() bool { return t.Set != nil && !*t.Set }

func (s scope) meetsOne(path string, test *Test) bool {
	wantsUnset := test.wantsUnset()
	if strings.Contains(path, "*") {
		return wantsUnset != slices.ContainsFunc(s.all(path), func(v rule.Value) bool { return s.passes(v, test) })
	}
	v, exists := s.get(path)
	if test.Set != nil && s.isGiven(v) != *test.Set {
		return false
	}
	return wantsUnset || exists && s.passes(v, test)
}

func (s scope) demand(path string, test *Test) {
	v, exists := s.get(path)
	switch {
	case test.wantsUnset() && s.isGiven(v), test.Set != nil && *test.Set && !v.IsSet():
		s.report(v)
	case !exists:
	case test.UniqueBy != "":
		s.demandUnique(v, test.UniqueBy)
	case test.Keys != nil:
		if key := v.Each().Key(); s.fails(key, test.Keys) {
			s.report(key)
		}
	case s.fails(v, test):
		s.report(v).Suggest(v, s.candidates(test))
	}
}

func (s scope) demandUnique(list rule.Value, key string) {
	earlier, later := list.EachPair()
	if key != "." {
		earlier, later = earlier.Get(key), later.Get(key)
	}
	if later.IsSet() && later.Same(earlier) {
		s.report(later).Also(earlier, "The same value")
	}
}

// partition gives the values at some paths, parted into those that are set and those that are not.
func (s scope) partition(paths []string) (set, unset []rule.Value) {
	for _, path := range paths {
		if v, _ := s.get(path); s.isGiven(v) {
			set = append(set, v)
		} else {
			unset = append(unset, v)
		}
	}
	return set, unset
}

func (s scope) demandAccess() {
	s.Needs.Check(s.pass, func(path string) rule.Value {
		v, _ := s.get(path)
		return v
	}, rule.Message(s.Message))
}

func (s scope) demandAtLeastOne() {
	if set, unset := s.partition(s.AtLeastOne); len(set) == 0 {
		s.report(unset[0])
	}
}

func (s scope) demandAtMostOne() {
	if set, _ := s.partition(s.AtMostOne); len(set) > 1 {
		s.report(set[len(set)-1]).Also(set[0], "The other one")
	}
}

func (s scope) demandTogether() {
	if set, unset := s.partition(s.Together); len(set) > 0 && len(unset) > 0 {
		s.report(set[0])
	}
}

// Placeholder matches each {name} of a message.
func Placeholder() *regexp.Regexp { return compiled(`\{(value|property|/?[A-Z][\w.:]*)\}`) }

func (s scope) report(at rule.Value) *rule.Report {
	var arguments []any
	format := Placeholder().ReplaceAllStringFunc(strings.ReplaceAll(s.Message, "%", "%%"), func(placeholder string) string {
		arguments = append(arguments, s.argument(strings.Trim(placeholder, "{}"), at))
		return "%s"
	})
	report := s.pass.Report(at, rule.Message(format), arguments...)
	if s.Fix == nil {
		return report
	}
	if s.Fix.Path != "" {
		at, _ = s.get(s.Fix.Path)
	}
	if s.Fix.Remove {
		return report.Remove(at)
	}
	return report.Set(at, s.Fix.Set)
}

func (s scope) argument(name string, at rule.Value) any {
	switch name {
	case "value":
		return at
	case "property":
		return rule.Message(at.Path())
	default:
		v, _ := s.get(name)
		return v
	}
}
