// Package dependency orders things after those that they need, and finds the cycles among them.
package dependency

import "slices"

// Graph is a sorted directed graph.
type Graph[T comparable] struct {
	// Order has each node after those that it needs, but for the needs that close a cycle.
	Order []T
	index map[T]int
	// component is, by index, the node that stands for each node's strongly connected component.
	component []int
}

// Sort visits some nodes in order, with all that they need. It calls needs once for each node, and does not keep the slice.
//
// It is Tarjan's algorithm with a stack of its own, because a browser's ends at a few thousand frames.
func Sort[T comparable](nodes []T, needs func(T) []T) *Graph[T] {
	const unassigned = -1
	type visit struct {
		node T
		// lowest is the least index of an unassigned node that it reaches.
		index, lowest int
		// Its needs are pending[start:], and next is the first that is still to be followed.
		start, next int
	}
	g := &Graph[T]{Order: make([]T, 0, len(nodes)), index: make(map[T]int, len(nodes)), component: make([]int, 0, len(nodes))}
	var path []visit
	var pending []T
	var open []int
	enter := func(node T) {
		index := len(g.component)
		g.index[node], g.component, open = index, append(g.component, unassigned), append(open, index)
		path = append(path, visit{node, index, index, len(pending), len(pending)})
		pending = append(pending, needs(node)...)
	}
	leave := func() {
		done := path[len(path)-1]
		path, pending, g.Order = path[:len(path)-1], pending[:done.start], append(g.Order, done.node)
		if done.lowest < done.index {
			path[len(path)-1].lowest = min(path[len(path)-1].lowest, done.lowest)
			return
		}
		for g.component[done.index] == unassigned {
			g.component[open[len(open)-1]], open = done.index, open[:len(open)-1]
		}
	}
	for _, root := range nodes {
		if _, seen := g.index[root]; !seen {
			enter(root)
		}
		for len(path) > 0 {
			top := &path[len(path)-1]
			if top.next == len(pending) {
				leave()
				continue
			}
			needed := pending[top.next]
			top.next++
			if index, seen := g.index[needed]; !seen {
				enter(needed)
			} else if g.component[index] == unassigned {
				top.lowest = min(top.lowest, index)
			}
		}
	}
	return g
}

// SameComponent tells whether each of two nodes leads to the other. An edge lies on a cycle exactly when its ends do.
func (g *Graph[T]) SameComponent(a, b T) bool {
	i, hasA := g.index[a]
	j, hasB := g.index[b]
	return hasA && hasB && g.component[i] == g.component[j]
}

// Components gives the strongly connected components, each after those that it needs.
// A node on no cycle is a component by itself.
func (g *Graph[T]) Components() [][]T {
	var components [][]T
	members := map[int][]T{}
	for _, node := range g.Order {
		index := g.index[node]
		root := g.component[index]
		members[root] = append(members[root], node)
		if index == root {
			components = append(components, members[root])
		}
	}
	return components
}

// SortIndexes is Sort for the nodes from 0 to count-1, where only the order is wanted. It needs no map.
func SortIndexes(count int, needs func(int) []int) []int {
	order, isSeen := make([]int, 0, count), make([]bool, count)
	// The stack holds nodes to enter, and as -1-node those to leave.
	var stack []int
	for root := range count {
		for stack = append(stack, root); len(stack) > 0; {
			node := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if node < 0 {
				order = append(order, -1-node)
			} else if !isSeen[node] {
				isSeen[node], stack = true, append(stack, -1-node)
				for _, needed := range slices.Backward(needs(node)) {
					stack = append(stack, needed)
				}
			}
		}
	}
	return order
}
