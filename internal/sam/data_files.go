package sam

import (
	"path"
	"strings"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/read"
	"github.com/cfnplay/cfnplay/schemas"
)

// dataFiles holds what has been read of the data files so far.
type dataFiles struct {
	trees map[string]*syntax.Node
	// managedPolicies gives the path of each of AWS's managed policies, such as service-role/AWSLambdaRole, by its name.
	managedPolicies    map[string]string
	managedPolicyNames []string
}

// dataFile gives the text of a file, or "" if it is not loaded. Then the unit is done again once it is.
func (u *unit) dataFile(name string) string {
	text, isLoaded := u.expander.deployment.Catalog.File(name)
	if !isLoaded {
		u.probes = append(u.probes, func() bool { return false })
	}
	return text
}

// schema gives a type's schema, or nil if it is not loaded.
func (u *unit) schema(typeName string) *schemas.Resource {
	return observe(u, func(x *Expander) *schemas.Resource {
		schema, _ := x.deployment.Catalog.Lookup(typeName)
		return schema
	})
}

// dataTree gives the content of a file of JSON, or nil if it is not loaded.
func (u *unit) dataTree(name string) *syntax.Node {
	known := &u.expander.data
	if known.trees[name] == nil {
		doc, err := read.Text(u.dataFile(name))
		if err != nil || !doc.Root.Is(syntax.Map) {
			return nil
		}
		if known.trees == nil {
			known.trees = map[string]*syntax.Node{}
		}
		known.trees[name] = doc.Root
	}
	return known.trees[name]
}

// managedPolicies gives nil if their file is not loaded.
func (u *unit) managedPolicies() map[string]string {
	known := &u.expander.data
	if known.managedPolicies == nil {
		for policy := range strings.FieldsSeq(u.dataFile(schemas.ManagedPoliciesFile)) {
			if known.managedPolicies == nil {
				known.managedPolicies = map[string]string{}
			}
			known.managedPolicies[path.Base(policy)] = policy
			known.managedPolicyNames = append(known.managedPolicyNames, path.Base(policy))
		}
	}
	return known.managedPolicies
}

// instantiate copies a piece of data so that it spans the builder's text. Where fill gives a value, that takes the place of a node.
func (b *builder) instantiate(data *syntax.Node, fill func(*syntax.Node) any) *syntax.Node {
	if value := fill(data); value != nil {
		return b.node(value)
	}
	node := &syntax.Node{Kind: data.Kind, Text: data.Text, Span: b.at}
	for _, item := range data.Items {
		node.Items = append(node.Items, b.instantiate(item, fill))
	}
	for _, pair := range data.Pairs {
		node.Pairs = append(node.Pairs, syntax.Pair{Key: b.node(pair.Key.Text), Value: b.instantiate(pair.Value, fill)})
	}
	return node
}
