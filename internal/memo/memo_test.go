package memo

import (
	"strconv"
	"testing"
)

func TestAValueIsComputedOnceUntilTheLimit(t *testing.T) {
	m, computed := Map[int]{Limit: 3}, 0
	for _, n := range []int{1, 2, 1, 3, 2, 4, 4, 1} {
		got := m.Get(strconv.Itoa(n), func() int {
			computed++
			return 10 * n
		})
		if got != 10*n || len(m.values) > m.Limit {
			t.Fatalf("got %d for %d, with %d kept", got, n, len(m.values))
		}
	}
	if computed != 5 {
		t.Errorf("computed %d times, want once for each, and again for the 1 after the limit", computed)
	}
}
