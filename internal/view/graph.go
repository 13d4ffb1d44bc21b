package view

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/locate"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/update"
	"github.com/cfnplay/cfnplay/internal/value"
)

// Graph is a stack's resources and what each needs. Parameters and outputs are in it only where a secret passes through them.
type Graph struct {
	Nodes []*Node `json:"nodes"`
	Edges []*Edge `json:"edges"`
}

// Node is one entry.
type Node struct {
	Name string `json:"name"`
	// Kind is the noun of its section.
	Kind string `json:"kind"`
	Type string `json:"type,omitempty"`
	// Range is zero for a resource that only the deployed version has.
	Range core.Range `json:"range,omitzero"`
	// Order is the step in which a resource can be created, from 1. It is 0 for one that is left out, or waits on a cycle.
	Order     int       `json:"order,omitempty"`
	Exists    Existence `json:"exists,omitempty"`
	Condition string    `json:"condition,omitempty"`
	Cycle     bool      `json:"cycle,omitempty"`
	// Secret is the route by which a secret reaches it.
	Secret string `json:"secret,omitempty"`
	// Change says what an update does to it, in words that have a Tone.
	Change string        `json:"change,omitempty"`
	Tone   core.Severity `json:"tone,omitempty"`

	index int
}

// Edge leads from what is needed to what needs it. Its ends are indexes of Nodes.
type Edge struct {
	From int `json:"from"`
	To   int `json:"to"`
	// Reads holds attributes, "Ref" and "DependsOn".
	Reads  []string   `json:"reads"`
	Range  core.Range `json:"range"`
	Cycle  bool       `json:"cycle,omitempty"`
	Secret bool       `json:"secret,omitempty"`
}

// Graph gives the resources of the stack in view, and what each needs.
func (v View) Graph(ctx context.Context) (Graph, error) {
	_, evaluator, err := v.evaluate(ctx)
	if err != nil {
		return Graph{}, err
	}
	b := &graphBuilder{
		Locator: locate.In(evaluator.Written.Doc), evaluator: evaluator,
		graph: Graph{Nodes: []*Node{}, Edges: []*Edge{}}, nodes: map[*template.Entry]*Node{}, edges: map[[2]*Node]*Edge{},
	}
	resources := evaluator.Section(template.Resources)
	for _, resource := range resources {
		b.node(resource)
	}
	var needs []need
	for _, resource := range resources {
		needs = append(needs, b.addEdgesTo(resource)...)
	}
	orderNodes(b.graph.Nodes, needs)
	for _, result := range slices.Concat(resources, evaluator.Section(template.Outputs)) {
		b.addSecretRoutes(result)
	}
	if v.Update.Before == nil {
		return b.graph, nil
	}
	d, err := v.diff(ctx, 0)
	if d == nil {
		return b.graph, err
	}
	changes, _ := d.Flatten()
	for _, c := range changes {
		if slices.Equal(c.StackPath(), v.StackPath) {
			b.addChange(c)
		}
	}
	return b.graph, nil
}

type graphBuilder struct {
	locate.Locator
	evaluator *eval.Evaluator
	graph     Graph
	nodes     map[*template.Entry]*Node
	edges     map[[2]*Node]*Edge
}

// addEdgesTo adds the edges that lead to a resource, and gives those that hold in this deployment.
func (b *graphBuilder) addEdgesTo(resource *eval.Result) (needs []need) {
	node := b.node(resource)
	for _, use := range b.usesOf(resource) {
		target := b.nodes[use.Target]
		if target == nil {
			continue
		}
		reads := use.Attribute
		if use.DependsOn {
			reads = "DependsOn"
		}
		edge := b.edge(target, node, reads, use.Name.Span())
		if node.Exists != LeftOut && target.Exists != LeftOut {
			needs = append(needs, need{node: node, target: target, edge: edge, when: use.When})
		}
	}
	return needs
}

// addChange says on a resource's node what an update does to it, and adds the node of one that is gone.
func (b *graphBuilder) addChange(c *update.Change) {
	node := b.nodes[b.evaluator.Template.Find(template.Resources, c.Name())]
	if node == nil {
		node = &Node{Name: c.Name(), Kind: template.Resources.Noun(), Type: c.Result().Entry.Type}
		b.graph.Nodes = append(b.graph.Nodes, node)
	}
	node.Change, node.Tone = actionOf(c).Text, toneOf(c)
	for _, consequence := range consequencesOf(c) {
		node.Change += ", " + consequence.Text
	}
}

// usesOf gives, for a resource that is left out, what it would need.
func (b *graphBuilder) usesOf(resource *eval.Result) (uses []eval.Use) {
	if !resource.Dropped() {
		return resource.Uses
	}
	for _, mention := range resource.Entry.Mentions {
		uses = append(uses, eval.Use{
			Target: b.evaluator.Template.Target(mention), Name: mention.Name,
			Attribute: mention.Attribute.Text, DependsOn: mention.Via == template.ByDependsOn,
		})
	}
	return uses
}

// node finds or adds an entry's node.
func (b *graphBuilder) node(result *eval.Result) *Node {
	entry := result.Entry
	if b.nodes[entry] == nil {
		b.nodes[entry] = &Node{
			Name: entry.Name, Kind: entry.Section.Noun(), Type: entry.Type, Range: b.RangeOf(entry.Key.Span),
			Exists: existenceOf(result), Condition: conditionOf(result), index: len(b.graph.Nodes),
		}
		b.graph.Nodes = append(b.graph.Nodes, b.nodes[entry])
	}
	return b.nodes[entry]
}

// edge finds or adds the edge between two nodes, and notes what it reads. "" stands for Ref.
func (b *graphBuilder) edge(from, to *Node, reads string, at syntax.Span) *Edge {
	edge := b.edges[[2]*Node{from, to}]
	if edge == nil {
		edge = &Edge{From: from.index, To: to.index, Range: b.RangeOf(at)}
		b.edges[[2]*Node{from, to}] = edge
		b.graph.Edges = append(b.graph.Edges, edge)
	}
	if label := cmp.Or(reads, "Ref"); !slices.Contains(edge.Reads, label) {
		edge.Reads = append(edge.Reads, label)
	}
	return edge
}

func (b *graphBuilder) addSecretRoutes(result *eval.Result) {
	if result.Dropped() || !result.Value.ContainsSecret() {
		return
	}
	node := b.node(result)
	node.Secret = describeRoute(result.Value) + " → " + node.Name
	for _, call := range result.Calls {
		if !call.Step.IsReference() || !call.ContainsSecret() {
			continue
		}
		source := cmp.Or(b.evaluator.Find(template.Parameters, call.Step.Name), b.evaluator.Find(template.Resources, call.Step.Name))
		if source == nil {
			continue
		}
		from := b.node(source)
		b.edge(from, node, call.Step.Attribute, call.Step.At).Secret = true
		if from.Secret == "" {
			from.Secret = describeRoute(call)
		}
	}
}

func describeRoute(secret *value.Value) string {
	return cmp.Or(strings.Join(eval.RouteOf(secret).WithoutFunctions().Names(), " → "), "a secret")
}
