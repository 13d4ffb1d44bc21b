// Package sam does what the AWS::Serverless transform does: it turns SAM's resources into plain ones, or refuses them.
//
// Nodes that are copied from the template keep their spans, and new nodes span the text that causes them. The work is done in
// units, each of which is kept until something that it read changes.
package sam

import (
	"strings"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

// TypePrefix starts the name of each of SAM's resource types.
const TypePrefix = "AWS::Serverless::"

// Deployment is what the transform knows besides the template. All but the parameters must stay the same for one Expander.
type Deployment struct {
	Catalog   *schemas.Catalog
	Partition string
	// Parameter gives the value of a parameter or a pseudo parameter.
	Parameter func(name string) Parameter
}

// Parameter is a value that the transform may write into the template, and into its hashes. A secret is never Known.
type Parameter struct {
	Known bool
	// Kind is that of a scalar, or List for text that commas divide.
	Kind   syntax.Kind
	Text   string
	Origin value.Origin
}

// Expander expands one template as it is edited. Its zero value is ready to use.
type Expander struct {
	deployment Deployment
	written    *template.Template
	// plain is the template with all but the connectors expanded, and mappings finds the event source mappings in it.
	plain    *template.Template
	mappings map[sourceAndFunction][]string
	// connectors holds the unit of each connector, by its id.
	connectors map[string]*unit
	data       dataFiles

	units map[unitKey]*unit
	// current is the units of this run, in the order in which SAM does their work.
	current []*unit
	run     int
}

// Expand applies the transform to a template whose loops are already expanded.
func (x *Expander) Expand(t *template.Template, deployment Deployment) *Expansion {
	x.start(t, deployment)
	var shared contributions
	for _, entry := range t.Entries[template.Resources] {
		kind, isServerless := strings.CutPrefix(entry.Type, TypePrefix)
		if isServerless && !isAPI(kind) && kind != "Connector" {
			shared.add(x.runUnit(resourceJob, entry.Name, entry, nil, (*builder).resource))
		}
	}
	x.expandAPIs(&shared)
	x.expandShared(&shared)
	x.expandConnectors()
	return x.finish()
}

// resource expands a resource that needs nothing from the others.
func (b *builder) resource() {
	if !b.read(b.owner) {
		return
	}
	switch b.kind {
	case "Function":
		b.function()
	case "StateMachine":
		b.stateMachine()
	case "SimpleTable":
		b.simpleTable()
	case "Application":
		b.application()
	case "LayerVersion":
		b.layer()
	case "CapacityProvider":
		b.capacityProvider()
	case "GraphQLApi":
		b.graphQLAPI()
	case "WebSocketApi":
		b.webSocketAPI()
	default:
		b.addMainResourceOnly()
	}
}
