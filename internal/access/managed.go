package access

import (
	"path"
	"strings"

	"github.com/cfnplay/cfnplay/internal/memo"
	"github.com/cfnplay/cfnplay/internal/policy"
	"github.com/cfnplay/cfnplay/internal/rule"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

// AWSPolicyPath gives what follows "policy/" in the ARN of one of AWS's managed policies, or "" if the value is not known to be one.
func AWSPolicyPath(arn *value.Value) string {
	if !arn.IsScalar() || arn.Sensitive {
		return ""
	}
	_, policyPath, _ := strings.Cut(arn.Show(false), ":iam::aws:policy/")
	if strings.ContainsAny(policyPath, "⟨\t\n") {
		return ""
	}
	return policyPath
}

// AWSPolicy is one of AWS's managed policies.
type AWSPolicy struct {
	// Path is the part of its ARN that follows "policy/", and Name the end of that.
	Path, Name string
	// contents is a list of statements, schemas.RetiredPolicy or empty.
	contents string
}

// IsRetired tells whether AWS no longer lists the policy.
func (p AWSPolicy) IsRetired() bool { return p.contents == schemas.RetiredPolicy }

// AWSPoliciesLike lists the managed policies whose names start much as that in a path does. Any with that very name is among them.
func AWSPoliciesLike(survey rule.Survey, policyPath string) []AWSPolicy {
	file := schemas.AWSPoliciesFile(path.Base(policyPath))
	text, loaded := survey.Data(file)
	if !loaded {
		return nil
	}
	return awsPolicies.Get(file, func() []AWSPolicy { return parseAWSPolicies(text) })
}

// awsPolicies holds each file that has been read, and awsDocuments each policy by its path. The data is the same for every catalog of one build.
var (
	awsPolicies  memo.Map[[]AWSPolicy]
	awsDocuments memo.Map[*value.Value]
)

func parseAWSPolicies(text string) []AWSPolicy {
	var policies []AWSPolicy
	for line := range strings.Lines(strings.TrimSpace(text)) {
		listed, contents, _ := strings.Cut(strings.TrimSpace(line), "\t")
		policies = append(policies, AWSPolicy{listed, path.Base(listed), contents})
	}
	return policies
}

// awsStatements gives the statements of one of AWS's managed policies, each at the ARN that names it, or nil if they are not at hand.
func awsStatements(survey rule.Survey, arn *value.Value) []policy.Statement {
	policyPath := AWSPolicyPath(arn)
	if policyPath == "" {
		return nil
	}
	for _, listed := range AWSPoliciesLike(survey, policyPath) {
		if strings.EqualFold(listed.Path, policyPath) && strings.HasPrefix(listed.contents, "[") {
			document := awsDocuments.Get(listed.Path, func() *value.Value {
				return survey.ParseJSON(value.Text(`{"Statement":`+listed.contents+"}", value.Template))
			})
			return policy.Read(document.Rewrite(func(part *value.Value) { part.At = arn.At }))
		}
	}
	return nil
}
