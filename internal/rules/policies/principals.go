package policies

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/access"
	"github.com/cfnplay/cfnplay/internal/arn"
	"github.com/cfnplay/cfnplay/internal/language"
	"github.com/cfnplay/cfnplay/internal/rule"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// The key * is in the default policy of a VPC endpoint.
var principalKinds = []string{"AWS", "Service", "Federated", "CanonicalUser", "*"}

// serviceDomains is how a service's principal ends, in any partition.
var serviceDomains = []string{".amazonaws.com", ".amazonaws.com.cn", ".amazonaws.eu", "-appkit.amazon.com", "-connectedhome.amazon.com", ".aws", ".aws.internal", ".gov", ".uk", language.Unknown}

var commonServices = []string{
	"apigateway", "autoscaling", "cloudformation", "cloudfront", "cloudtrail", "codebuild", "codedeploy", "codepipeline",
	"ecs-tasks", "edgelambda", "events", "firehose", "lambda", "sagemaker", "scheduler", "states",
}

func (d document) checkPrincipal(statement, principal rule.Value) {
	switch {
	case d.dialect == trustPolicy && statement.Field("NotPrincipal").IsSet():
		d.Report(principal.Key(), "IAM refuses NotPrincipal in a trust policy. Name those who may assume the role, under Principal.")
	case !principal.IsMap() && d.dialect == trustPolicy:
		d.Report(principal, "In a trust policy, IAM takes a principal only under its kind, as in Service: lambda.amazonaws.com, or AWS: and an ARN.")
	case !principal.IsMap():
		if principal.IsList() || !principal.Is("*") {
			d.refusePrincipal(principal, "A principal other than * goes under its kind, as in Service: s3.amazonaws.com, or AWS: and an ARN.")
		}
	case len(principal.Evaluated().Members()) == 0 && !principal.HasItems():
		d.refusePrincipal(principal, "This principal is empty. Name an account or a role under AWS, or a service under Service.")
	case d.hasOnly(principal, principalKinds, "a principal"):
		names := principal.Each()
		if isEmpty(names) && len(principal.Evaluated().Fields) == 1 {
			d.refusePrincipal(names, "This list is empty, which leaves the statement with no principal. Leave out the whole statement instead.")
		}
		d.checkPrincipalName(statement, names.Key().Text(), d.eachText(names))
	}
}

// refusePrincipal reports an error where the service is known to look each principal up.
func (d document) refusePrincipal(at rule.Value, message rule.Message, arguments ...any) {
	if report := d.Report(at, message, arguments...); d.principal != required {
		report.As(rule.Warning)
	}
}

func (d document) checkPrincipalName(statement rule.Value, kind string, name rule.Value) {
	text := name.Outline()
	isService := slices.ContainsFunc(serviceDomains, func(domain string) bool { return strings.HasSuffix(text, domain) })
	switch {
	case strings.Contains(text, "${") || text == "*" && (kind != "Service" || !d.isIAM):
		// A missing Sub has a rule of its own.
	case strings.ContainsAny(text, "*?"):
		d.refusePrincipal(name, "%s refuses a wildcard within a principal. Use AWS: \"*\", with a condition such as ArnLike on aws:PrincipalArn.", d.service)
	case kind == "Service" && (!isService || !template.IsAlphanumeric(text, ".-_"+language.Unknown)):
		d.refusePrincipal(name, "%s refuses %s, which is not a service's principal such as lambda.amazonaws.com.", d.service, name)
	case kind == "Service":
		d.checkServiceSpelling(name, text)
	case kind == "AWS" && strings.HasPrefix(text, "arn:") && strings.Contains(text, ":group/"):
		d.refusePrincipal(name, "%s refuses a group as a principal. Name its users or a role, or attach a policy to the group.", d.service)
	case kind == "AWS" && strings.HasSuffix(text, ".amazonaws.com"):
		d.refusePrincipal(name, "%s refuses %s under AWS. A service goes under Service.", d.service, name)
	case kind == "AWS" && !mayBeAccountOrIdentity(text) && name.Evaluated().Meaning == nil:
		d.refusePrincipal(name, "%s refuses the principal %s. It takes the 12 digits of an account, or the ARN of its root, a role or a user.", d.service, name)
	case kind == "Federated" && d.dialect == trustPolicy && statement.Field("Effect").Is("Allow"):
		d.checkSharedProvider(name, statement.Field("Condition"))
	}
}

// checkServiceSpelling warns of a near miss of a common service. AWS publishes no list of them all.
func (d document) checkServiceSpelling(name rule.Value, text string) {
	label, _, _ := strings.Cut(text, ".")
	if slices.Contains(commonServices, label) || strings.Contains(label, language.Unknown) {
		return
	}
	meant := suggest.Nearest(label, commonServices)
	if extra := len(meant) - len(label); meant != "" && extra*extra <= 1 && !slices.Contains(servicePrefixes.Get(d.Pass), strings.ToLower(label)) {
		at := name.SliceOutline(text, 0, len(label))
		d.Report(at, "%s refuses the principal of a service that does not exist.", d.service).As(rule.Warning).Suggest(at, commonServices)
	}
}

// checkSharedProvider finds trust in all the users of a provider from which anyone can get a token.
func (d document) checkSharedProvider(provider, condition rule.Value) {
	const github = "token.actions.githubusercontent.com"
	namesRepository := func(test rule.Value) bool {
		return test.Key().HasSuffix(":sub") || test.Key().HasSuffix(":job_workflow_ref")
	}
	switch text := provider.Outline(); {
	case text == "cognito-identity.amazonaws.com" && !condition.IsSet():
		d.Report(provider, "IAM refuses to trust every identity pool. Add a Condition on cognito-identity.amazonaws.com:aud.")
	case strings.HasSuffix(text, "/"+github) && !slices.ContainsFunc(condition.All("*.*"), namesRepository):
		d.Report(provider, "IAM refuses to trust every repository on GitHub. Add a Condition on "+github+":sub.")
	}
}

func mayBeAccountOrIdentity(text string) bool {
	const accountDigits, uniqueIDLength = 12, 16
	if parsed, isARN := arn.Parse(text); isARN {
		isIdentity := parsed.Resource == "root" || strings.ContainsAny(parsed.Resource, "/"+language.Unknown)
		return strings.Contains(parsed.Service, language.Unknown) || (parsed.Service == "iam" || parsed.Service == "sts") && parsed.Region == "" && parsed.Account != "" && isIdentity
	}
	if digits := strings.ReplaceAll(text, "-", ""); strings.Trim(digits, "0123456789") == "" {
		return len(digits) == accountDigits
	}
	// IAM shows a principal that has been deleted by its unique id.
	return strings.Contains(text, language.Unknown) || len(text) >= uniqueIDLength && text == strings.ToUpper(text)
}

// checkPrincipalsExist finds a role or a user of the template whose ARN is spelt out, so that nothing waits for it.
func (d document) checkPrincipalsExist() {
	name := eachItem(principalElement.in(d.eachStatement()).Field("AWS"))
	wanted, kind := identityIn(name.Evaluated()), access.Role
	if strings.Contains(wanted, ":user/") {
		kind = access.User
	} else if !strings.Contains(wanted, ":role/") || name.Evaluated().Meaning != nil {
		return
	}
	for _, candidate := range d.Survey().NamedLike(kind, "", name.Evaluated()) {
		if own := access.ARNOf(candidate); own == nil || identityIn(own) != wanted {
			continue
		}
		if named := d.Open(candidate); named == d.Resource {
			d.Report(name, "IAM refuses a principal that does not exist yet, and this is the very role being created. "+
				"Trust the account's root, with a condition on aws:PrincipalArn.")
		} else if !d.WaitsFor(named) {
			d.Report(name, "%s refuses a principal that does not exist yet. This names %s, but does not wait for it. Use Fn::GetAtt, or add DependsOn.", d.service, named).
				As(rule.Warning).DependOn(named)
		}
	}
}

// identityIn gives the account and the name in one of IAM's ARNs, with a label for each unknown.
func identityIn(v *value.Value) string {
	_, identity, _ := strings.Cut(v.Show(false), ":iam::")
	return identity
}
