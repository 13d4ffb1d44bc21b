// Package suggest finds the name that an author probably meant.
package suggest

import (
	"math/bits"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
)

// longestName is AWS's limit on a name. Comparing longer text would take quadratic time for nothing.
const longestName = 255

// Nearest picks the candidate most like name, or gives "" if none is close.
// A difference of case ranks first, then a small misspelling, then a name that lacks or has an extra word.
func Nearest(name string, candidates []string) string {
	if name == "" || len(name) > longestName {
		return ""
	}
	lower := strings.ToLower(name)
	best, bestCost := "", 0
	for _, candidate := range candidates {
		if candidate == name {
			continue
		}
		if cost, near := difference(lower, strings.ToLower(candidate)); near && (best == "" || cost < bestCost) {
			best, bestCost = candidate, cost
		}
	}
	return best
}

func difference(name, candidate string) (cost int, near bool) {
	const perEdit, perEnd, perInside = 100, 150, 250
	short, long := name, candidate
	if len(short) > len(long) {
		short, long = long, short
	}
	extra := len(long) - len(short)
	allowed := min((len(long)+1)/4, 3)
	if extra <= allowed && lettersApart(name, candidate) <= 2*allowed {
		edits := levenshtein.ComputeDistance(name, candidate)
		if edits == 2 && swapsNeighbours(name, candidate) {
			edits = 1
		}
		if edits <= allowed {
			return edits * perEdit, true
		}
	}
	switch {
	case len(short) < 2:
		return 0, false
	case strings.HasPrefix(long, short) && len(short) > 2, strings.HasSuffix(long, short):
		return perEnd + extra, true
	default:
		return perInside + extra, len(short) > 3 && strings.Contains(long, short)
	}
}

// lettersApart is roughly how many letters only one of two names has. One edit changes that by two at most, and it is quick to count.
func lettersApart(a, b string) int {
	var inA, inB uint64
	for _, c := range a {
		inA |= 1 << (c % 64)
	}
	for _, c := range b {
		inB |= 1 << (c % 64)
	}
	return bits.OnesCount64(inA ^ inB)
}

func swapsNeighbours(a, b string) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range len(a) - 1 {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}

// Hint is the sentence that offers a name, with a space before it, or "" for no name.
func Hint(nearest string) string {
	if nearest == "" {
		return ""
	}
	return " Did you mean " + nearest + "?"
}

// List writes names as "a, b or c", and counts those past the first eight.
func List(names []string, conjunction string) string {
	const most = 8
	switch {
	case len(names) < 2:
		return strings.Join(names, "")
	case len(names) > most:
		return strings.Join(names[:most-1], ", ") + " " + conjunction + " " + strconv.Itoa(len(names)-most+1) + " more"
	default:
		return strings.Join(names[:len(names)-1], ", ") + " " + conjunction + " " + names[len(names)-1]
	}
}

// Count writes a number with its noun, as in "1 byte" and "2 bytes".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
