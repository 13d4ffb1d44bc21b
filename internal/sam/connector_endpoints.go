package sam

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/sam/python"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/schemas"
)

// endpoint is one end of a connector.
type endpoint struct {
	// side is Source or Destination, and node the text that describes it.
	side string
	node *syntax.Node
	// id is set for a resource of this template.
	id                    string
	typeName, writtenType string
	// values has keys such as Arn and RoleName, as they are written for a resource elsewhere.
	values *syntax.Node
}

// plainResource finds a resource as it is once all but the connectors are expanded, or gives nil.
func (u *unit) plainResource(id string) *template.Entry {
	return observe(u, func(x *Expander) *template.Entry { return x.plain.Find(template.Resources, id) })
}

// endpoint reads one end, or gives nil if it cannot be used. A rule's role depends on the other end.
func (b *builder) endpoint(node, other *syntax.Node, side string) *endpoint {
	if node == nil || !b.needMap(node, side) || !b.needWrittenOut(node, side) {
		return nil
	}
	written := b.near(node).over(node)
	described := without(node, "Id", "Qualifier").Pairs
	switch {
	case node.Get("Id") != nil && len(described) > 0:
		b.refuse(described[0].Key, "With an Id, SAM finds the rest out itself, so "+side+" can have only a Qualifier beside it.")
	case node.Get("Id") != nil:
		if id := node.Get("Id"); written.needKind(id, syntax.String, "Id") {
			return b.resourceEndpoint(&endpoint{side: side, node: id, id: id.Text}, node.Get("Qualifier"), other)
		}
	case written.require(side+" with no Id", "Type") && written.optional("Type", syntax.String) != nil:
		typeName := schemas.PlainType(node.Get("Type").Text)
		return &endpoint{side: side, node: node, typeName: typeName, writtenType: typeName, values: node}
	}
	return nil
}

func (b *builder) resourceEndpoint(e *endpoint, qualifier, other *syntax.Node) *endpoint {
	resource := b.plainResource(e.id)
	if resource == nil {
		if typeName, exists := b.typeOf(e.id); exists {
			b.refuse(e.node, "SAM has no connector for an "+typeName+".")
		} else if !b.mayHideResources() && !isUnbound(b.owner) {
			b.refuseName(e.node, "No resource is named "+finding.Quote(e.id)+".", b.resourceNames())
		}
		return nil
	}
	if resource.Type == "" || resource.IsOpaque() || isOpaque(resource.Body.Get("Properties")) {
		return nil
	}
	e.typeName, e.writtenType = resource.Type, resource.Type
	if typeName, isWritten := b.typeOf(e.id); isWritten {
		e.writtenType = typeName
	} else if e.id == implicitRestID {
		e.writtenType = TypePrefix + "Api"
	} else if e.id == implicitHTTPID {
		e.writtenType = TypePrefix + "HttpApi"
	}
	facts := b.dataTree(schemas.ConnectorProfilesFile).Get("CfnResourceProperties", resource.Type)
	output := func(key string) *syntax.Node {
		if data := facts.Get("Outputs", key); data != nil {
			return b.near(e.node).instantiate(data, func(node *syntax.Node) any { return when(node.Text == "%{logicalId}", e.id) })
		}
		return nil
	}
	roleID := referredID(roleOf(resource, facts.Get("Inputs", "Role"), other))
	e.values = b.near(e.node).node(object{
		{"Arn", output("Arn")}, {"QueueUrl", output("Url")}, {"ResourceId", output("Id")}, {"Name", output("Name")},
		{"Qualifier", or(qualifier, output("Qualifier"))},
		{"RoleName", when(roleID != "", ref(roleID))},
	})
	return e
}

// resourceNames lists every resource, so the unit is done again after each edit. Thousands of names are not searched.
func (b *builder) resourceNames() []string {
	const mostSearched = 1000
	t := observe(b.unit, func(x *Expander) *template.Template { return x.plain })
	if len(t.Entries[template.Resources]) > mostSearched {
		return nil
	}
	return t.Names(template.Resources)
}

// roleOf gives the role in some property of a resource. A rule has one for each target.
func roleOf(resource *template.Entry, property, other *syntax.Node) *syntax.Node {
	properties := resource.Body.Get("Properties")
	if property == nil || property.IsScalar() {
		return properties.Get(property.Literal())
	}
	targets := properties.Get("Targets").Elements()
	i := slices.IndexFunc(targets, func(target *syntax.Node) bool {
		arn := target.Get("Arn")
		return referredID(arn) != "" && referredID(arn) == textOf(other.Get("Id")) ||
			other.Get("Arn") != nil && python.Canonical(arn) == python.Canonical(other.Get("Arn"))
	})
	if i < 0 {
		return nil
	}
	return targets[i].Get("RoleArn")
}

// endpointValue gives one of an end's values, and refuses the end if it lacks that.
func (b *builder) endpointValue(e *endpoint, key string) *syntax.Node {
	if value := present(e.values.Get(key)); value != nil {
		return value
	}
	if e.id == "" {
		b.refuse(e.node, "This connector needs the "+key+" of its "+e.side+".")
	} else {
		b.refuse(e.node, "SAM cannot find the "+key+" of "+finding.Quote(e.id)+" in this template. Describe the "+e.side+" with Type and "+key+" in place of Id.")
	}
	return b.unknown()
}
