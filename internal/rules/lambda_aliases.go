package rules

import (
	"maps"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/rule"
)

// qualifiedFunctions gives, by type, the path of a function that may end in an alias, and of the alias if that can stand apart.
var qualifiedFunctions = map[string]struct{ function, qualifier string }{
	"AWS::Lambda::EventInvokeConfig": {"FunctionName", "Qualifier"},
	eventSourceMapping:               {"FunctionName", ""},
	"AWS::Lambda::Permission":        {"FunctionName", ""},
	"AWS::Lambda::Url":               {"TargetFunctionArn", "Qualifier"},
}

var lambdaAliases = []rule.Rule{
	{
		ID:       "P4285",
		Severity: rule.Warning,
		Types:    slices.Sorted(maps.Keys(qualifiedFunctions)),
		Link:     dependsOnGuide,
		Check: func(p *rule.Pass) {
			paths := qualifiedFunctions[p.Type()]
			at := p.Get(paths.function)
			alias := at.EachMentioned(lambdaFunction).EachReferrer("AWS::Lambda::Alias", "FunctionName")
			name := alias.Get("Name")
			if paths.qualifier != "" && p.Get(paths.qualifier).IsSet() {
				at = p.Get(paths.qualifier)
				if !at.Same(name) {
					return
				}
			} else if isReference(p, at) || !strings.HasSuffix(spelling(p, at), ":"+spelling(p, name)) {
				return
			}
			checkWaitsForNamed(p, at, alias)
		},
	},
}
