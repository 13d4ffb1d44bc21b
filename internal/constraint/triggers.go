package constraint

import (
	"maps"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/rule"
)

// Most constraints are about properties that a resource does not have. Triggers find those without running them.

// keyPath is the keys that lead from a resource's properties to a value.
type keyPath = []string

// triggers says what a resource must have for a constraint to find anything in it.
type triggers struct {
	// all must each be set. Of some, at least one must be, unless there are none.
	all, some []keyPath
}

func (t *triggers) mayFire(p *rule.Pass) bool {
	for _, path := range t.all {
		if !p.MayHave(path) {
			return false
		}
	}
	return t.some == nil || slices.ContainsFunc(t.some, p.MayHave)
}

// properties lists those of which a resource must have one, or none if there are no such.
func (t *triggers) properties() (names []string) {
	for _, path := range t.some {
		names = append(names, path[0])
	}
	// What is judged is rarer than what a condition asks about.
	if names == nil && len(t.all) > 0 {
		return t.all[0][:1]
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (c *Constraint) triggers() *triggers {
	t := &triggers{}
	if c.Each != "" {
		t.all = append(t.all, strings.Split(c.Each, "."))
	}
	for _, path := range slices.Sorted(maps.Keys(c.When)) {
		if test := c.When[path]; !test.wantsUnset() && !c.hasValueAnyway(path) {
			t.all = append(t.all, c.keysOf(path))
		}
	}

	judgesAbsence := c.Requires != nil || c.AtLeastOne != nil || c.Needs != nil
	judged := slices.Concat(c.Forbids, c.AtMostOne, c.Together)
	for path, test := range c.Then {
		judged = append(judged, path)
		judgesAbsence = judgesAbsence || test.Set != nil && *test.Set
	}
	if !judgesAbsence && !slices.ContainsFunc(judged, c.hasValueAnyway) {
		for _, path := range judged {
			t.some = append(t.some, c.keysOf(path))
		}
	}
	return t
}

// hasValueAnyway tells whether a path has a value where the template gives none.
func (c *Constraint) hasValueAnyway(path string) bool {
	_, hasDefault := c.Defaults[path]
	return hasDefault || path == RegionPath
}

func (c *Constraint) keysOf(path string) keyPath {
	path, isAbsolute := strings.CutPrefix(path, "/")
	if !isAbsolute && c.Each != "" {
		path = c.Each + "." + path
	}
	return strings.Split(path, ".")
}
