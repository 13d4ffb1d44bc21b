package policy

import (
	"math/rand/v2"
	"testing"
)

// overlapsByDefinition tries every way in which the wildcards and the unknowns can stretch.
func overlapsByDefinition(a, b symbols) bool {
	switch {
	case len(a) > 0 && a[0].stretches():
		return overlapsByDefinition(a[1:], b) || len(b) > 0 && overlapsByDefinition(a, b[1:])
	case len(b) > 0 && b[0].stretches():
		return overlapsByDefinition(b, a)
	case len(a) == 0 || len(b) == 0:
		return len(a) == len(b)
	default:
		return (a[0] == b[0] || a[0].kind == anyCharacter || b[0].kind == anyCharacter) && overlapsByDefinition(a[1:], b[1:])
	}
}

func TestOverlapAgreesWithItsDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text := func(alphabet string) string {
		letters := make([]byte, random.IntN(7))
		for i := range letters {
			letters[i] = alphabet[random.IntN(len(alphabet))]
		}
		return string(letters)
	}
	for range 50_000 {
		pattern, form := text("aab*?"), text("aabb*")
		p, s := appendPattern(nil, pattern), formSymbols(form)
		if got, want := overlap(p, s), overlapsByDefinition(p, s); got != want {
			t.Fatalf("%q and %q: got %t, want %t", pattern, form, got, want)
		}
	}
}
