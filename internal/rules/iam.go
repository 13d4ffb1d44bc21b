package rules

import (
	"path"
	"strings"

	"github.com/cfnplay/cfnplay/internal/access"
	"github.com/cfnplay/cfnplay/internal/policy"
	"github.com/cfnplay/cfnplay/internal/rule"
	"github.com/cfnplay/cfnplay/internal/value"
)

var iam = []rule.Rule{
	{
		ID:    "E3050",
		Types: []string{"AWS::CodeBuild::Project"},
		Link:  "https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_identifiers.html",
		Check: func(p *rule.Pass) {
			name := p.Get("ServiceRole")
			role := name.Target(access.Role)
			if name.Evaluated().Step.Is(value.OpRef) && !role.Get("Path").Or("/").Is("/") {
				p.Report(name, "CodeBuild cannot find %s by its name, because it has a Path. Use its Arn.", role).Also(role.Get("Path"), "The role's path")
			}
		},
	},
	{
		ID:    "P8510",
		Types: []string{access.Role, access.User, access.Group, "AWS::SSO::PermissionSet"},
		Link:  "https://docs.aws.amazon.com/aws-managed-policy/latest/reference/policy-list.html",
		Check: func(p *rule.Pass) {
			checkAWSPolicy(p, p.Get(rule.OneOf(p, "ManagedPolicyArns.*", "ManagedPolicies.*", "PermissionsBoundary")))
		},
	},
	{
		ID:    "P8511",
		Types: []string{access.Role, access.User, access.Group},
		Link:  "https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_iam-quotas.html",
		Check: checkInlinePolicyLengths,
	},
	{
		ID:       "P8512",
		Severity: rule.Warning,
		Types:    []string{"AWS::IAM::Policy", "AWS::IAM::RolePolicy"},
		Link:     "https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-policy.html",
		Check: func(p *rule.Pass) {
			p.Claim("this name on the same role", p.Get("PolicyName"), p.Get(rule.OneOf(p, "Roles.*", "RoleName")))
		},
	},
	{
		ID:    "P8513",
		Types: []string{"AWS::IAM::Role", "AWS::IAM::User"},
		Link:  "https://docs.aws.amazon.com/IAM/latest/UserGuide/id_tags.html",
		Check: func(p *rule.Pass) {
			earlier, later := p.Get("Tags").EachPair()
			// E3024 reports keys that are just the same.
			if first, key := earlier.Get("Key"), later.Get("Key"); first.Text() != key.Text() && strings.EqualFold(first.Text(), key.Text()) {
				p.Report(key, "IAM refuses the tag %s beside %s, since it ignores the case of keys. Remove one.", key, first).Also(first, "The other tag")
			}
		},
	},
}

func checkAWSPolicy(p *rule.Pass, arn rule.Value) {
	written := access.AWSPolicyPath(arn.Evaluated())
	if written == "" || strings.Contains(written, "${") {
		return
	}
	outline := arn.Outline()
	at := arn.SliceOutline(outline, max(len(outline)-len(written), 0), len(outline))
	alike, name := access.AWSPoliciesLike(p.Survey(), written), path.Base(written)
	var namesake access.AWSPolicy
	for _, listed := range alike {
		if len(listed.Name) == len(name) && strings.EqualFold(listed.Name, name) && !strings.EqualFold(namesake.Path, written) {
			namesake = listed
		}
	}
	switch {
	case namesake.Path == "":
		var paths []string
		for _, listed := range alike {
			paths = append(paths, listed.Path)
		}
		p.Report(at, "AWS has no managed policy %s that we know of, and IAM would refuse to attach it.", at).As(rule.Warning).Suggest(at, paths)
	case strings.HasPrefix(namesake.Path, "aws-service-role/"):
		p.Report(arn, "IAM attaches this policy only to a service-linked role. Create that with AWS::IAM::ServiceLinkedRole.")
	case namesake.IsRetired():
		p.Report(arn, "AWS no longer lists this managed policy, and IAM would refuse to attach it. Use its successor.").As(rule.Warning)
	case !strings.EqualFold(namesake.Path, written):
		p.Report(at, "IAM would not find this policy, whose ARN ends in policy/%s.", rule.Message(namesake.Path)).Set(at, namesake.Path)
	}
}

// checkInlinePolicyLengths adds up a principal's inline policies, including those that other resources attach.
func checkInlinePolicyLengths(p *rule.Pass) {
	longest := 10240
	if p.Type() == access.Group {
		longest = 5120
	} else if p.Type() == access.User {
		longest = 2048
	}
	if p.Result() == nil {
		return
	}
	length := 0
	for _, s := range access.Statements(access.Inline(p.Survey(), p.Result())) {
		if s.Present == value.Yes {
			length += policy.LeastLength(s.Value)
		}
	}
	if length > longest {
		p.Report(p.Get("Policies"), "IAM takes at most %s characters in all the inline policies of %s together, and they have more than %s. Move some to a managed policy.",
			longest, p.Resource, length)
	}
}
