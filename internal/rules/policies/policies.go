// Package policies holds the rules about IAM's policy language, in every property that is written in it.
package policies

import (
	"github.com/cfnplay/cfnplay/internal/policy"
	"github.com/cfnplay/cfnplay/internal/rule"
	"github.com/cfnplay/cfnplay/internal/value"
)

const iamGuide = "https://docs.aws.amazon.com/IAM/latest/UserGuide/"

// Rules lists the package's rules.
func Rules() []rule.Rule {
	const grammar = iamGuide + "reference_policies_grammar.html"
	return []rule.Rule{
		onGrammar("E3510", grammar, only(identityPolicy)),
		onGrammar("E3512", grammar, allBut(identityPolicy, trustPolicy, repositoryPolicy)),
		onGrammar("E3513", "https://docs.aws.amazon.com/AmazonECR/latest/userguide/repository-policies.html", only(repositoryPolicy)),
		onPolicies("E3514", iamGuide+"reference_identifiers.html", only(bucketPolicy, topicPolicy, queuePolicy, keyPolicy, streamPolicy), document.checkOwnResources),
		onGrammar("E3530", grammar, only(trustPolicy)),
		onPolicies("I3510", actionReference, only(identityPolicy), document.checkActionsFitResources),
		onPolicies("P8501", "https://docs.aws.amazon.com/kms/latest/developerguide/key-policy-default.html", only(keyPolicy), document.checkLockout),
		onPolicies("P8502", "https://github.com/hashicorp/terraform-provider-aws/issues/29417", allBut(identityPolicy), document.checkPrincipalsExist),
		onPolicies("P8503", actionReference, only(bucketPolicy), document.checkActionsFitBucket),
		onPolicies("P8504", actionReference, only(bucketPolicy), document.checkKeysFitBucketActions),
		onPolicies("W2511", iamGuide+"reference_policies_elements_version.html", allBut(), document.checkVersionIsCurrent),
		onPolicies("W3037", actionReference, allBut(), document.checkActionsExist),
	}
}

// eachStatement gives each statement in a run of its own.
func (d document) eachStatement() rule.Value {
	return d.written.JSON().Field("Statement").AsList().Each()
}

func onGrammar(id, link string, applies func(*dialect) bool) rule.Rule {
	r := onPolicies(id, link, applies, document.checkGrammar)
	r.JudgesLayout = true
	return r
}

// element is a part of a statement that has a negated form.
type element struct{ key, negated string }

var (
	actionElement    = element{"Action", "NotAction"}
	resourceElement  = element{"Resource", "NotResource"}
	principalElement = element{"Principal", "NotPrincipal"}
)

// in gives the element of a statement, in whichever form that has it.
func (e element) in(statement rule.Value) rule.Value {
	if plain := statement.Field(e.key); plain.IsSet() {
		return plain
	}
	return statement.Field(e.negated)
}

// eachItem gives each item of a list, or a value that stands in place of one. AWS has been seen to take a list within the list.
func eachItem(v rule.Value) rule.Value {
	for v.IsList() {
		v = v.Each()
	}
	return v
}

// refuse reports what is an error in IAM's own policies, and a warning in the others.
func (d document) refuse(at rule.Value, message rule.Message, arguments ...any) *rule.Report {
	report := d.Report(at, message, arguments...)
	if !d.isIAM {
		report.As(rule.Warning)
	}
	return report
}

func (d document) checkVersionIsCurrent() {
	if version := d.written.JSON().Field("Version"); version.Is(oldVersion) {
		d.Report(version, "This old version of the policy language takes a variable such as ${aws:username} as plain text.").
			As(rule.Info).Set(version, currentVersion)
	}
}

func (d document) checkLockout() {
	const action = "kms:PutKeyPolicy"
	if d.Type() == "AWS::KMS::Key" && d.Get("BypassPolicyLockoutSafetyCheck").IsTrue() {
		return
	}
	var statements []policy.Statement
	whole := d.written.JSON().Evaluated()
	d.Survey().Doubt(whole)
	all := policy.Read(whole)
	for _, s := range all {
		// Only a role or a user deploys a stack.
		principal := s.Value.Get("Principal")
		if len(principal.Members()) != 1 || principal.Get("Service") == nil || principal.Origin == value.Invented {
			statements = append(statements, s)
		}
	}
	if len(all) > 0 && policy.Decide(statements, policy.Request{Action: action}) == value.No {
		d.Report(d.written, "KMS refuses a key policy that nobody could ever change. Allow "+action+" or kms:* to the account's root, or to the role that deploys.")
	}
}
