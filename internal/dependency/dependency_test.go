package dependency

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSortAgreesWithReachability(t *testing.T) {
	const size = 8
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		var needs [size][]int
		var reaches [size][size]bool
		for range random.IntN(2 * size) {
			from, to := random.IntN(size), random.IntN(size)
			needs[from], reaches[from][to] = append(needs[from], to), true
		}
		for via := range size {
			for from := range size {
				for to := range size {
					reaches[from][to] = from == to || reaches[from][to] || reaches[from][via] && reaches[via][to]
				}
			}
		}
		g := Sort(random.Perm(size), func(node int) []int { return needs[node] })
		components := g.Components()
		rank := func(node int) int {
			return slices.IndexFunc(components, func(members []int) bool { return slices.Contains(members, node) })
		}
		for a := range size {
			for b := range size {
				mutual := reaches[a][b] && reaches[b][a]
				if g.SameComponent(a, b) != mutual || (rank(a) == rank(b)) != mutual || reaches[a][b] && rank(a) < rank(b) {
					t.Fatalf("%d and %d are wrongly placed in the components %v of %v", a, b, components, needs)
				}
				if slices.Contains(needs[a], b) && !mutual && slices.Index(g.Order, a) < slices.Index(g.Order, b) {
					t.Fatalf("%d comes before %d in the order %v of %v", a, b, g.Order, needs)
				}
			}
		}
	}
}

func TestALongCycleIsOneComponent(t *testing.T) {
	const size = 50_000
	g := Sort([]int{0}, func(node int) []int { return []int{(node + 1) % size} })
	if components := g.Components(); len(components) != 1 || len(components[0]) != size {
		t.Errorf("got %d components", len(components))
	}
}

func TestSortIndexesGivesTheOrderOfSort(t *testing.T) {
	nodes, random := []int{0, 1, 2, 3, 4, 5, 6, 7}, rand.New(rand.NewPCG(3, 4))
	for range 500 {
		edges := make([][]int, len(nodes))
		for range random.IntN(2 * len(nodes)) {
			from := random.IntN(len(nodes))
			edges[from] = append(edges[from], random.IntN(len(nodes)))
		}
		needs := func(node int) []int { return edges[node] }
		if got, want := SortIndexes(len(nodes), needs), Sort(nodes, needs).Order; !slices.Equal(got, want) {
			t.Fatalf("for %v got %v, want %v", edges, got, want)
		}
	}
}
