package template

import (
	"strings"

	"github.com/cfnplay/cfnplay/core/syntax"
)

// RemoveMember is the fix that takes an item out of a list, or a pair out of a map. It is nil for the only member,
// and where a comment would go with it or the members are not written in a row, as after a loop or an alias.
func RemoveMember(label string, owner *syntax.Node, index int) *syntax.Fix {
	extent := func(i int) (start, end int) {
		if owner.Kind == syntax.List {
			return owner.Items[i].Span.Start(), owner.Items[i].Span.End()
		}
		return owner.Pairs[i].Key.Span.Start(), owner.Pairs[i].Value.Span.End()
	}
	count := len(owner.Items) + len(owner.Pairs)
	if count < 2 || index < 0 {
		return nil
	}
	// The separator after it goes too, or for the last member the one before it.
	before := min(index, count-2)
	firstStart, gapStart := extent(before)
	gapEnd, secondEnd := extent(before + 1)
	base := owner.Span.Start()
	if firstStart < base || gapStart < firstStart || gapEnd < gapStart || secondEnd < gapEnd || secondEnd > owner.Span.End() ||
		strings.Trim(owner.Span.Source()[gapStart-base:gapEnd-base], " \t\n,-") != "" {
		return nil
	}
	if before == index {
		return syntax.Replace(label, owner.Span.Slice(firstStart-base, gapEnd-base), "")
	}
	return syntax.Replace(label, owner.Span.Slice(gapStart-base, secondEnd-base), "")
}
