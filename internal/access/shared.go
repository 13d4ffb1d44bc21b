package access

import (
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/policy"
	"github.com/cfnplay/cfnplay/internal/rule"
	"github.com/cfnplay/cfnplay/internal/value"
)

// policyKey asks for the policies of a principal, or for those on a resource. With an action, it keeps only the statements about that.
type policyKey struct {
	subject    *eval.Result
	onResource bool
	action     string
}

type gathered struct {
	policies []Policy
	// known is false for a type of resource whose policies cannot be found.
	known bool
}

// gather finds policies once for all the resources that need them, as hundreds of functions may share one role.
func gather(survey rule.Survey, key policyKey) gathered {
	if key.subject == nil || survey.IsAbandoned() {
		return gathered{}
	}
	found := survey.Share(key, func(survey rule.Survey) any {
		switch {
		case key.action != "":
			all := gather(survey, policyKey{subject: key.subject, onResource: key.onResource})
			return gathered{about(all.policies, key.action), all.known}
		case key.onResource:
			policies, known := OnResource(survey, key.subject)
			return gathered{policies, known}
		default:
			return gathered{Of(survey, key.subject), true}
		}
	}).(gathered)
	if survey.IsAbandoned() {
		return gathered{}
	}
	return found
}

// about narrows policies to the statements that may cover an action.
func about(policies []Policy, action string) []Policy {
	var narrowed []Policy
	for _, p := range policies {
		var kept []policy.Statement
		for _, s := range p.Statements {
			if s.IsAbout(action) != value.No {
				kept = append(kept, s)
			}
		}
		if kept != nil {
			p.Statements = kept
			narrowed = append(narrowed, p)
		}
	}
	return narrowed
}
