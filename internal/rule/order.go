package rule

import (
	"strings"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/template"
)

// WaitsFor tells whether CloudFormation creates the other resource first, because of references and DependsOn, however indirect.
func (r Resource) WaitsFor(other Resource) bool {
	if !r.pass.isLive() {
		return false
	}
	// A result changes whenever it comes to wait for others, however indirectly, so having read this one covers all that are visited.
	waits := r.pass.index.order.waits(r.result, other.result)
	if waits == perhaps {
		r.pass.Abandon()
	}
	return waits == always
}

// MayWaitFor is false only if no deployment waits for the other resource before it creates this one.
func (r Resource) MayWaitFor(other *eval.Result) bool {
	return !r.pass.isLive() || other == r.result || r.pass.index.order.waits(r.result, other) != never
}

// WaitsForOutsideWork tells whether the resource may wait for a custom resource or a nested stack, either of which can change anything.
func (r Resource) WaitsForOutsideWork() bool {
	return r.pass.isLive() && r.pass.index.order.searched(r.result).waitsForOutsideWork
}

// UsesOthers tells whether the resource refers to, or depends on, any other.
func (r Resource) UsesOthers() bool { return r.pass.isLive() && len(r.result.Uses) > 0 }

// frequency says in how many deployments one resource waits for another.
type frequency uint8

const (
	never frequency = iota
	perhaps
	always
)

// order is the graph of which resources wait for which. It is built only as far as rules ask, and each search is made once.
type order struct {
	evaluator *eval.Evaluator
	nodes     map[*eval.Result]*node
}

// node is a resource in the graph.
type node struct {
	id    int
	edges []edge
	// mayHideUses is set if a mistake or a macro may hide one. isOutsideWork is set for a custom resource or a nested stack.
	mayHideUses, isOutsideWork bool
	// result is nil once its edges have been read.
	result *eval.Result

	// waits says, by id, how it waits for each node that it reaches. It and the flags below are set by a search.
	waits                         []frequency
	isUnsure, waitsForOutsideWork bool
}

type edge struct {
	to   *node
	when frequency
}

func (o *order) waits(user, used *eval.Result) frequency {
	from, waits := o.searched(user), never
	if to := o.nodes[used]; to != nil && to != from && to.id < len(from.waits) {
		waits = from.waits[to.id]
	}
	if from.isUnsure {
		return max(waits, perhaps)
	}
	return waits
}

func (o *order) node(result *eval.Result) *node {
	n := o.nodes[result]
	if n == nil {
		typeName := result.Entry.Type
		n = &node{id: len(o.nodes), result: result, isOutsideWork: strings.HasPrefix(typeName, "Custom::") || strings.HasPrefix(typeName, "AWS::CloudFormation::")}
		if o.nodes == nil {
			o.nodes = map[*eval.Result]*node{}
		}
		o.nodes[result] = n
	}
	return n
}

func (o *order) readEdges(n *node) {
	user := n.result
	n.result = nil
	n.mayHideUses = user.MayHideUses()
	for _, use := range user.Uses {
		if used := o.evaluator.Find(template.Resources, use.Target.Name); used != nil {
			when := perhaps
			if use.When == user.Guard {
				when = always
			}
			n.edges = append(n.edges, edge{o.node(used), when})
		}
	}
}

// searched gives a resource's node, with all that it waits for.
func (o *order) searched(result *eval.Result) *node {
	start := o.node(result)
	if start.waits != nil {
		return start
	}
	waits := make([]frequency, len(o.nodes))
	waits[start.id] = always
	// A node is visited again if it is reached by a surer way.
	for todo := []*node{start}; len(todo) > 0; {
		user := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		if user.result != nil {
			o.readEdges(user)
			waits = append(waits, make([]frequency, len(o.nodes)-len(waits))...)
		}
		start.isUnsure = start.isUnsure || user.mayHideUses
		for _, e := range user.edges {
			if when := min(waits[user.id], e.when); when > waits[e.to.id] {
				waits[e.to.id], todo = when, append(todo, e.to)
				start.waitsForOutsideWork = start.waitsForOutsideWork || e.to.isOutsideWork
			}
		}
	}
	start.waits = waits
	return start
}
