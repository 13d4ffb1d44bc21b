package eval

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/dependency"
	"github.com/cfnplay/cfnplay/internal/template"
)

// schedule orders entries after those that they mention, so that a long chain does not become a deep recursion.
type schedule struct {
	entries []*template.Entry
	// order holds indexes into entries.
	order []int
	// hasSameNames is set if the schedule before this one had the same names in the same places.
	hasSameNames bool
}

// next gives the schedule of an edited template. Most edits leave the order as it was.
func (last schedule) next(t *template.Template, entries []*template.Entry) schedule {
	s := schedule{entries, last.order, slices.EqualFunc(last.entries, entries, hasSameName)}
	mentionsSame := func(a, b *template.Entry) bool {
		return a == b || slices.EqualFunc(a.Mentions, b.Mentions, func(m, n template.Mention) bool { return t.Target(m) == t.Target(n) })
	}
	if !s.hasSameNames || !slices.EqualFunc(last.entries, entries, mentionsSame) {
		s.order = dependenciesFirst(t, entries)
	}
	return s
}

func hasSameName(a, b *template.Entry) bool {
	return a == b || a.Section == b.Section && a.Name == b.Name && a.WrittenName == b.WrittenName && a.Replaced == b.Replaced
}

func dependenciesFirst(t *template.Template, entries []*template.Entry) []int {
	var targets []int
	return dependency.SortIndexes(len(entries), func(i int) []int {
		targets = targets[:0]
		for _, mention := range entries[i].Mentions {
			if target, found := t.TargetIndex(mention); found {
				targets = append(targets, target)
			}
		}
		return targets
	})
}
