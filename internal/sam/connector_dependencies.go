package sam

import (
	"maps"
	"slices"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
)

// wait is a resource's need for a connector's policy to be in place first.
type wait struct {
	resource string
	policy   *syntax.Node
}

// makeWait follows a profile's DependedBy.
func (b *builder) makeWait(dependedBy string, from, to *endpoint, policyID string) {
	waiting := ""
	switch dependedBy {
	case "SOURCE":
		waiting = from.id
	case "DESTINATION_EVENT_SOURCE_MAPPING":
		waiting = observe(b.unit, func(x *Expander) string { return x.onlyMapping(sourceAndFunction{from.id, to.id}) })
	}
	if waiting != "" {
		b.waits = append(b.waits, wait{waiting, b.node(policyID)})
	}
}

type sourceAndFunction struct{ source, function string }

// onlyMapping gives the id of the event source mapping between two resources, or "" unless there is just one.
func (x *Expander) onlyMapping(between sourceAndFunction) string {
	if between.source == "" || between.function == "" {
		return ""
	}
	if x.mappings == nil {
		x.mappings = map[sourceAndFunction][]string{}
		for _, entry := range x.plain.Entries[template.Resources] {
			if entry.Type == "AWS::Lambda::EventSourceMapping" {
				properties := entry.Body.Get("Properties")
				key := sourceAndFunction{referredID(properties.Get("EventSourceArn")), referredID(properties.Get("FunctionName"))}
				x.mappings[key] = append(x.mappings[key], entry.Name)
			}
		}
	}
	if ids := x.mappings[between]; len(ids) == 1 {
		return ids[0]
	}
	return ""
}

// addDependencies rewrites each DependsOn that names a connector, or that a connector adds to.
func (x *Expander) addDependencies() {
	connectors, waits := map[string]*unit{}, map[string][]*syntax.Node{}
	for _, u := range x.current {
		for id := range u.connectors {
			connectors[id] = u
		}
		for _, w := range u.waits {
			waits[w.resource] = append(waits[w.resource], w.policy)
		}
	}
	x.connectors = connectors
	for _, entry := range x.assemble().Entries[template.Resources] {
		inputs := asInputs(waits[entry.Name])
		for _, id := range template.OneOrMany(entry.Body.Get("DependsOn")) {
			if u := connectors[id.Text]; u != nil {
				inputs = append(inputs, u)
			}
		}
		if len(inputs) == 0 {
			continue
		}
		owner := entry
		if entry.Source != "" {
			owner = x.written.Find(template.Resources, entry.Source)
		}
		x.runUnit(dependencyJob, entry.Name, owner, append(inputs, entry), func(b *builder) { b.withDependencies(entry, waits[entry.Name], connectors) })
	}
}

func (b *builder) withDependencies(entry *template.Entry, policies []*syntax.Node, connectors map[string]*unit) {
	var kept nodeSet
	var added []*syntax.Node
	for _, id := range template.OneOrMany(entry.Body.Get("DependsOn")) {
		if u := connectors[id.Text]; u == nil {
			kept.append(id, id)
		} else {
			for _, generated := range u.connectors[id.Text] {
				added = append(added, withText(id, generated))
			}
		}
	}
	for _, id := range slices.Concat(policies, added) {
		kept.add(id)
	}
	if entry == b.owner {
		b.takeOver(entry, entry.Body)
	}
	b.uncertain = entry.Outline
	maps.Copy(b.origins, entry.Origins)
	b.addResource(entry.Key, with(entry.Body, "DependsOn", b.near(entry.Key).node(kept.items))).WrittenName = entry.WrittenName
}
