package sam

import (
	"maps"
	"slices"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// job is a kind of unit.
type job uint8

const (
	resourceJob job = iota
	implicitAPIJob
	bucketJob
	userPoolJob
	codeDeployJob
	usagePlanJob
	recordSetJob
	connectorJob
	dependencyJob
)

type unitKey struct {
	job job
	id  string
}

// unit is one piece of the transform's work, with all that it read and all that it made.
type unit struct {
	expander *Expander
	// owner is the written resource that causes it.
	owner  *template.Entry
	inputs []any
	// probes tell whether what it looked up is still the same.
	probes []func() bool
	run    int

	resources, conditions []*template.Entry
	// replaced is the written resource, with Globals merged in, if this unit takes its place.
	replaced *template.Entry
	// aliases gives the logical ids of names such as Function.Alias.
	aliases map[string]string
	// prefixes start ids that SAM may generate from what is not known here, and hashedPrefixes ids that end in a hash.
	prefixes, hashedPrefixes []string
	findings                 []finding.Finding
	// printed holds SAM's own text for the conditions that it writes in an irregular form.
	printed map[*template.Entry]*syntax.Node
	// kinds holds, for the functions that stand where SAM takes one kind of scalar, which that is.
	kinds map[syntax.Span]syntax.Kind
	contributions
	// connectors gives the ids that each connector became, and waits what other resources must wait for.
	connectors map[string][]string
	waits      []wait

	drafts  []*draft
	origins map[*syntax.Node]value.Origin
	// unsettled holds the references to parameters whose values SAM would know, and we do not.
	unsettled map[*syntax.Node]bool
	// uncertain is set when a macro, or text that cannot be read, may change what SAM sees.
	uncertain bool
}

func (x *Expander) start(t *template.Template, deployment Deployment) {
	if x.units == nil || x.written.Transforms != t.Transforms {
		x.units = map[unitKey]*unit{}
	}
	x.written, x.deployment, x.plain, x.mappings, x.connectors = t, deployment, nil, nil, nil
	x.current = make([]*unit, 0, len(x.units))
	x.run++
}

// runUnit gives the unit of the last run if nothing that it depends on has changed, and otherwise does the work.
func (x *Expander) runUnit(job job, id string, owner *template.Entry, inputs []any, work func(*builder)) *unit {
	key := unitKey{job, id}
	u := x.units[key]
	if u == nil || u.owner != owner || !slices.Equal(u.inputs, inputs) || slices.ContainsFunc(u.probes, hasChanged) {
		earlier := u
		u = &unit{expander: x, owner: owner, inputs: inputs, origins: map[*syntax.Node]value.Origin{}}
		maps.Copy(u.origins, owner.Origins)
		work(&builder{unit: u, id: id, at: owner.Key.Span})
		u.finish()
		if earlier != nil && slices.EqualFunc(u.routes, earlier.routes, (*route).isSame) {
			// The APIs that they lead to need not be made again.
			u.routes = earlier.routes
		}
		x.units[key] = u
	}
	u.run = x.run
	x.current = append(x.current, u)
	return u
}

func hasChanged(isSame func() bool) bool { return !isSame() }

func (x *Expander) forgetUnused() {
	if len(x.units) > len(x.current) {
		maps.DeleteFunc(x.units, func(_ unitKey, u *unit) bool { return u.run != x.run })
	}
}

// observe is the only way in which a unit may look beyond its owner and its inputs.
func observe[T comparable](u *unit, look func(*Expander) T) T {
	seen := look(u.expander)
	u.probes = append(u.probes, func() bool { return look(u.expander) == seen })
	return seen
}

// lookUp finds a written entry, or gives nil.
func (u *unit) lookUp(section template.Section, name string) *template.Entry {
	return observe(u, func(x *Expander) *template.Entry { return x.written.Find(section, name) })
}

// typeOf gives the type of a written resource. Unlike lookUp, it does not depend on the rest of that resource's text.
func (u *unit) typeOf(id string) (typeName string, exists bool) {
	type answer struct {
		typeName string
		exists   bool
	}
	found := observe(u, func(x *Expander) answer {
		if entry := x.written.Find(template.Resources, id); entry != nil {
			return answer{entry.Type, true}
		}
		return answer{}
	})
	return found.typeName, found.exists
}

// mayHideResources tells whether there may be resources that cannot be seen.
func (u *unit) mayHideResources() bool {
	return observe(u, func(x *Expander) bool {
		return x.written.Incomplete[template.Resources] || x.written.HasExtensions && slices.ContainsFunc(x.written.Entries[template.Resources], isUnbound)
	})
}

func isUnbound(entry *template.Entry) bool { return len(entry.Unbound) > 0 }
