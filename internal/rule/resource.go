package rule

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/value"
)

// Resource is a resource that exists in the deployment of the current run. Two can be compared with ==.
type Resource struct {
	pass   *Pass
	result *eval.Result
}

// isReadable tells whether a resource is deployed as it reads, as far as is known.
func isReadable(r *eval.Result) bool {
	return !r.Dropped() && r.Value.State == value.Known && r.Value.Kind == value.Map && (r.Exists == nil || r.Exists.Origin != value.Invented)
}

// Open gives the rule another resource, such as one that a survey has found, in the scenarios in which that exists.
func (p *Pass) Open(result *eval.Result) Resource {
	if p.isLive() && result != p.result {
		p.record(read{result: result})
	}
	return p.openListed(result)
}

// openListed is Open for a resource in the answer to a query, whose record covers it.
func (p *Pass) openListed(result *eval.Result) Resource {
	if !p.isLive() {
		return Resource{}
	}
	if !isReadable(result) || !p.allows(result.Guard) {
		p.Abandon()
		return Resource{}
	}
	p.assume(result.Guard)
	return Resource{p, result}
}

// Name is the logical id.
func (r Resource) Name() string {
	if r.result == nil {
		return ""
	}
	return r.result.Entry.Name
}

// Type is the resource's type.
func (r Resource) Type() string {
	if r.result == nil {
		return ""
	}
	return r.result.Entry.Type
}

// Result is the resource as the evaluator has it, with the same duties as Value.Evaluated. It is nil in an abandoned run.
func (r Resource) Result() *eval.Result {
	if !r.pass.isLive() {
		return nil
	}
	r.pass.readSecret = r.pass.readSecret || r.pass.index.holdsSecret(r.result)
	return r.result
}

// Get follows a path from the resource's properties, as Value.Get does.
func (r Resource) Get(path string) Value { return r.Properties().Get(path) }

// Properties is the map of properties. A finding about the resource as a whole goes here.
func (r Resource) Properties() Value {
	if !r.pass.isLive() {
		return Value{}
	}
	properties := r.pass.index.propertiesOf(r.result, r.result == r.pass.result)
	if properties == nil {
		r.pass.Abandon()
		return Value{}
	}
	return Value{r.pass, properties}
}

// readProperties gives nil if some properties may be written elsewhere than under Properties.
func readProperties(resource *eval.Result) *site {
	properties := attribute(resource, "Properties")
	if resource.Schema != nil {
		properties.shape = resource.Schema.Properties
	}
	if properties.value.State == value.Known && properties.value.Kind == value.Any {
		// A key with nothing under it is as good as none.
		properties.value, properties.isUnset = value.NoValue, true
	}
	for _, field := range resource.Value.Fields {
		if field.Key == "Type" || field.Key == "Metadata" || field.Key == "Properties" {
			continue
		}
		if properties.shape.Field(field.Key) != nil || properties.isUnset && suggest.Nearest(field.Key, []string{"Properties"}) != "" {
			// A property has lost its indentation, or all stand under a misspelt key.
			return nil
		}
	}
	return properties
}

// MayHave tells whether a path of keys from the properties can lead to a value in any deployment. It is a quick test that neither
// forks nor abandons the run, so that a rule can leave early.
func (r Resource) MayHave(keys []string) bool {
	return r.pass.isLive() && mayHave(r.result.Value.Get("Properties"), keys)
}

func mayHave(v *value.Value, keys []string) bool {
	switch {
	case v == nil || isAbsent(v):
		return false
	case len(keys) == 0 || v.State != value.Known || v.Kind != value.Map && v.Kind != value.List:
		return true
	case keys[0] != "*":
		return mayHave(v.Get(keys[0]), keys[1:])
	}
	return slices.ContainsFunc(v.Items, func(item *value.Value) bool { return mayHave(item, keys[1:]) }) ||
		slices.ContainsFunc(v.Fields, func(field value.Field) bool { return mayHave(field.Value, keys[1:]) })
}

// Attribute is what stands beside Properties, such as DeletionPolicy or Metadata.
func (r Resource) Attribute(key string) Value {
	if !r.pass.isLive() {
		return Value{}
	}
	return Value{r.pass, attribute(r.result, key)}
}

func attribute(resource *eval.Result, key string) *site {
	field, present := resource.Value.Field(key)
	if !present {
		field = value.Field{Key: key, KeyAt: resource.Entry.Key.Span, Value: value.NoValue}
	}
	return startSite(resource, field)
}

// PhysicalName is the property that names the resource. For a type that has none it abandons the run.
func (r Resource) PhysicalName() Value {
	if !r.pass.isLive() || r.result.NameProperty() == "" {
		r.pass.Abandon()
		return Value{}
	}
	return r.Get(r.result.NameProperty())
}

// EachResource gives each resource of these types in a run of its own. That includes the one being checked.
func (p *Pass) EachResource(types ...string) Resource {
	return p.openListed(OneOf(p, p.ofTypes(types)...))
}

// EachSibling gives each other resource of the type being checked in a run of its own.
func (p *Pass) EachSibling() Resource {
	sibling := p.EachResource(p.Type())
	if sibling == p.Resource {
		p.Abandon()
	}
	return sibling
}

// Resources gives all the resources of these types, for a rule that counts or searches them.
// It abandons the run if the template may have resources that cannot be seen.
func (p *Pass) Resources(types ...string) []Resource { return p.openAll(p.ofTypes(types)) }

func (p *Pass) ofTypes(types []string) []*eval.Result {
	var results []*eval.Result
	for _, name := range types {
		found := p.Survey().answer(question{typeName: name})
		if len(types) == 1 {
			return found
		}
		results = append(results, found...)
	}
	return results
}

func (p *Pass) openAll(results []*eval.Result) []Resource {
	if p.Survey().HidesResources() {
		p.Abandon()
	}
	existing, forksBefore := make([]Resource, 0, len(results)), p.passed
	for _, result := range results {
		if result.Exists != nil && result.Exists.Origin == value.Invented {
			p.Abandon()
		}
		// Past so many conditions not all combinations can be tried, so the rest are taken to hold.
		const mostConditions = 12
		switch {
		case !p.isLive():
		case p.passed-forksBefore > mostConditions && result.Guard != nil && isReadable(result):
			p.assume(result.Guard)
			existing, p.outcome.Complete = append(existing, Resource{p, result}), false
		case p.decide(result.Guard):
			existing = append(existing, p.openListed(result))
		}
	}
	// Each condition doubles the runs, and each of those goes through all the resources, so it counts for more than one.
	const stepsInARun = 4
	p.retries += len(results) * (p.passed - forksBefore) / stepsInARun
	return existing
}

// EachReferrer gives, in a run of its own, each resource of a type whose value at a path points to this one.
func (r Resource) EachReferrer(typeName, path string) Resource {
	if !r.pass.isLive() {
		return Resource{}
	}
	referrer := r.pass.openListed(OneOf(r.pass, r.pass.Survey().answer(question{typeName: typeName, path: path, resource: r.Name()})...))
	if !referrer.Get(path).PointsTo(r) {
		r.pass.Abandon()
	}
	return referrer
}

// Referrers gives all the resources of a type whose value at a path points to this one, for a rule that needs one to exist.
// It abandons the run if another might, by a name or an unknown.
func (r Resource) Referrers(typeName, path string) []Resource {
	if !r.pass.isLive() {
		return nil
	}
	if len(r.pass.Survey().answer(question{typeName: typeName, path: path})) > 0 {
		r.pass.Abandon()
	}
	candidates := r.pass.openAll(r.pass.Survey().answer(question{typeName: typeName, path: path, resource: r.Name()}))
	keys := strings.Split(path, ".")
	return slices.DeleteFunc(candidates, func(candidate Resource) bool {
		// The index has found that it can point here, so without a choice on the way it does.
		return r.pass.isLive() && hasChoices(candidate.result.Properties(), keys) &&
			!slices.ContainsFunc(candidate.All(path), func(v Value) bool { return v.PointsTo(r) })
	})
}

// hasChoices tells whether what is at a path can differ between deployments.
func hasChoices(v *value.Value, keys []string) bool {
	switch {
	case v == nil:
		return false
	case len(keys) == 0 || v.State != value.Known:
		return len(v.Choices()) > 0
	case keys[0] != "*":
		return hasChoices(v.Get(keys[0]), keys[1:])
	}
	return v.Kind == value.Map || slices.ContainsFunc(v.Items, func(item *value.Value) bool { return hasChoices(item, keys[1:]) })
}

// All gives together the values that are set at a path, where Get gives one to a run.
func (r Resource) All(path string) []Value { return r.Properties().All(path) }
