package rules

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/rule"
)

const dependsOnGuide = "https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-attribute-dependson.html"

// racesWith tells whether CloudFormation may create the resource being checked and another in either order.
func racesWith(p *rule.Pass, other rule.Resource) bool {
	return !p.WaitsFor(other) && !other.WaitsFor(p.Resource)
}

// checkWaits warns if the resource being checked waits for none of some others, any of which would meet its need.
func checkWaits(p *rule.Pass, at rule.Value, providers []rule.Resource, need rule.Message) {
	if len(providers) > 0 && !slices.ContainsFunc(providers, p.WaitsFor) {
		p.Report(at, "AWS refuses this until %s, and nothing makes it wait for %s. Add that to DependsOn.", need, providers[0]).
			As(rule.Warning).DependOn(providers[0])
	}
}

// isReference tells whether a value of the resource being checked is a Ref or a GetAtt of another.
func isReference(p *rule.Pass, v rule.Value) bool {
	return p.Survey().Referent(p.Result(), v.Evaluated()) != nil
}

// checkWaitsForNamed warns if a value names another resource in plain text, and nothing else orders the two.
func checkWaitsForNamed(p *rule.Pass, at rule.Value, named rule.Resource) {
	if named != p.Resource && racesWith(p, named) {
		p.Report(at, "This names %s without referring to it, so CloudFormation may create this first, and AWS would not find it. "+
			"Refer to it, or add it to DependsOn.", named).As(rule.Warning).DependOn(named)
	}
}
