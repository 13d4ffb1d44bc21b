// Package rule runs the rules about AWS's services, and is all that such a rule needs.
//
// A rule is plain code over one deployment. It reads values as if each had a single, known answer:
//
//	if p.Get("FifoQueue").IsTrue() && !name.HasSuffix(".fifo") {
//		p.Report(name, "The name of a FIFO queue must end in .fifo, but this is %s.", name)
//	}
//
// Three things make that right in every deployment.
//
// Where a read has several answers, the rule is run again from its start for each. That covers the branches of an Fn::If,
// a parameter's allowed values or default, a resource that has a condition, a * in a path, and [OneOf]. A finding
// carries the scenario of its run, and becomes a warning if other deployments escape it. So a rule keeps no state between runs.
//
// Where a read has no sure answer, the run is abandoned: the value is unknown or invented, or has the wrong type. From then on
// reads give zero values and nothing is reported. So a rule never tests for an unknown, and reads only what its finding rests on.
// To keep an unknown in one item from hiding a mistake in the next, take items one to a run, with * or [OneOf].
//
// Whatever a rule reads of other resources is recorded, and it runs again only when that or its own resource changes.
package rule

import (
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/schemas"
)

// The severities.
const (
	Error   = finding.Error
	Warning = finding.Warning
	Info    = finding.Info
)

// Rule is one thing that AWS demands of resources.
type Rule struct {
	// ID is cfn-lint's where that has the same rule, and otherwise P and four digits.
	ID string
	// Severity is that of its findings, unless one says otherwise. The zero value is Error.
	Severity finding.Severity
	// Types lists the resource types that it checks. With none, it checks every resource.
	Types []string
	// Link is the page of AWS's documentation that it rests on.
	Link string
	// JudgesLayout is set for a rule about which keys a document has where, as a schema would judge.
	JudgesLayout bool
	// Check judges one resource.
	Check func(p *Pass)
}

// Kind identifies the rule's findings.
func (r *Rule) Kind() *finding.Rule {
	return &finding.Rule{ID: r.ID, Severity: r.Severity, Link: r.Link}
}

// Set is rules, indexed by type.
type Set struct {
	byType   map[string][]*Rule
	anyType  []*Rule
	fromData FromData
}

// FromData gives the rules that arrive with a type's schema.
type FromData func(catalog *schemas.Catalog, typeName string) []Deferred

// Deferred is a rule that is not made until a resource has one of the properties that it is about.
type Deferred struct {
	// About is zero if the rule may find fault with any resource.
	About Keys
	Rule  func() *Rule
}

// NewSet indexes some rules. It also runs those that come from data, unless that is nil.
func NewSet(rules []Rule, fromData FromData) *Set {
	set := &Set{fromData: fromData, byType: map[string][]*Rule{}}
	for i := range rules {
		r := &rules[i]
		if len(r.Types) == 0 {
			set.anyType = append(set.anyType, r)
		}
		for _, name := range r.Types {
			set.byType[name] = append(set.byType[name], r)
		}
	}
	return set
}

// Run runs each rule for a resource's type. It leaves out those that found nothing and read no other resource.
func (s *Set) Run(index *Index, resource *eval.Result) []*Outcome {
	var outcomes []*Outcome
	p := newPass(index, resource)
	run := func(r *Rule) {
		p.apply(r)
		if !p.outcome.isEmpty() {
			outcomes = append(outcomes, new(p.outcome))
		}
	}
	for _, rules := range [...][]*Rule{s.byType[resource.Entry.Type], s.anyType} {
		for _, r := range rules {
			run(r)
		}
	}
	if s.fromData != nil && resource.Schema != nil {
		present := keysIn(resource.Properties())
		for _, deferred := range s.fromData(index.evaluator.Catalog, resource.Entry.Type) {
			if deferred.About == 0 || deferred.About&present != 0 {
				run(deferred.Rule())
			}
		}
	}
	return outcomes
}

// Outcome is what one rule made of one resource.
type Outcome struct {
	Rule *Rule
	// Findings hold in the scenarios that each one names, which may prove impossible.
	Findings []finding.Finding
	Claims   []Claim
	// Complete is false if there were too many combinations to try them all.
	Complete bool
	// LackedFile names a data file that the rule had to do without.
	LackedFile string

	reads []read
}

func (o *Outcome) isEmpty() bool {
	return len(o.Findings)+len(o.Claims)+len(o.reads) == 0 && o.Complete && o.LackedFile == ""
}

// IsCurrent tells whether all else that the rule read is as it was. The resource itself must not have changed.
func (o *Outcome) IsCurrent(index *Index) bool {
	for _, r := range o.reads {
		if !r.isCurrent(index) {
			return false
		}
	}
	return o.LackedFile == ""
}
