// Package update works out what updating a deployed stack would do: what is replaced, what is lost, and whether it fails.
//
// Both versions are evaluated with AWS's generated values left unknown. The new version's evaluator asks, of each resource
// in turn, whether it is replaced. If so it gets a new id, and whatever reads that id then differs by itself.
package update

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/mock"
	"github.com/cfnplay/cfnplay/internal/template"
)

// Previewer compares versions of a template with one deployed version. An edit redoes only the entries that it changes.
type Previewer struct {
	deployed deployedVersion
	// compared is keyed by the new version's result, or for what that lacks by the deployed one's.
	compared map[*eval.Result]*comparison
	// parents gives, by stack path, the resource that deploys a nested stack.
	parents map[string]scope
	grants  map[*eval.Evaluator]grants
	// passes counts the previews.
	passes int
}

// NewPreviewer starts from the evaluator of the deployed version, which must not be updated afterwards.
func NewPreviewer(deployed *eval.Evaluator) *Previewer {
	return &Previewer{deployed: newDeployedVersion(deployed), compared: map[*eval.Result]*comparison{}, parents: map[string]scope{}}
}

// Renew is the eval.Options.Renew of the new version's evaluator.
func (p *Previewer) Renew(evaluator *eval.Evaluator, resource *eval.Result) mock.Renewal {
	in := scope{p, p.deployedAt(evaluator.StackPath), evaluator, resource}
	if resource.Entry.Type == eval.NestedStackType {
		p.parents[pathKey(append(slices.Clip(evaluator.StackPath), resource.Entry.Name))] = in
	}
	c := in.compare()
	p.compared[resource] = c
	return mock.Renewal{Replaced: c.action.Replaces(), Attributes: c.renewed}
}

func pathKey(stackPath []string) string { return strings.Join(stackPath, "/") }

// deployedAt gives the deployed stack that some logical ids lead to, or nil.
func (p *Previewer) deployedAt(stackPath []string) *eval.Evaluator {
	evaluator := p.deployed.root
	for _, id := range stackPath {
		evaluator = childOf(find(evaluator, template.Resources, id))
	}
	return evaluator
}

// find gives an entry's result if the stack deploys it. The evaluator may be nil.
func find(evaluator *eval.Evaluator, section template.Section, name string) *eval.Result {
	if evaluator == nil {
		return nil
	}
	result := evaluator.Find(section, name)
	if result == nil || result.Dropped() || result.Entry.Name != name {
		return nil
	}
	return result
}

func section(evaluator *eval.Evaluator, section template.Section) []*eval.Result {
	if evaluator == nil {
		return nil
	}
	return evaluator.Section(section)
}

func childOf(resource *eval.Result) *eval.Evaluator {
	if resource == nil {
		return nil
	}
	return resource.Child
}
