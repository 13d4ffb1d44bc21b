package rules

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/access"
	"github.com/cfnplay/cfnplay/internal/rule"
)

var cloudFront = []rule.Rule{
	{
		ID:    "E3057",
		Types: []string{distribution},
		Link:  "https://docs.aws.amazon.com/cloudfront/latest/APIReference/API_CacheBehavior.html",
		Check: func(p *rule.Pass) {
			config, target := p.Get("DistributionConfig"), eachCacheBehavior(p).Get("TargetOriginId")
			ids := append(config.All("Origins.*.Id"), config.All("OriginGroups.Items.*.Id")...)
			if !target.IsSet() || len(ids) == 0 || slices.ContainsFunc(ids, target.Same) {
				return
			}
			names := textsOf(ids)
			p.Report(target, "CloudFront refuses this behavior: no origin has the Id %s. Use %s.", target, names).Suggest(target, names)
		},
	},
	{
		ID:    "P7601",
		Types: []string{distribution},
		Link:  "https://docs.aws.amazon.com/AmazonCloudFront/latest/DeveloperGuide/standard-logging-legacy-s3.html",
		Check: func(p *rule.Pass) {
			domain := p.Get("DistributionConfig.Logging.Bucket")
			bucket := domain.EachMentioned(s3Bucket)
			ownership := bucket.All("OwnershipControls.Rules.*.ObjectOwnership")
			if len(ownership) == 0 || ownership[0].Is("BucketOwnerEnforced") {
				report := p.Report(domain, "CloudFront refuses to log to %s, which has no ACLs, as is the default for a new bucket. "+
					"Give it OwnershipControls with an ObjectOwnership of BucketOwnerPreferred.", bucket)
				// A bucket from before 2023 has ACLs unless it says otherwise, and its stack still updates.
				if len(ownership) == 0 {
					report.As(rule.Warning)
				}
			}
		},
	},
	{
		ID:    "P7602",
		Types: []string{distribution},
		Link:  "https://docs.aws.amazon.com/AmazonCloudFront/latest/DeveloperGuide/lambda-at-edge-function-restrictions.html",
		Check: checkEdgeFunction,
	},
	{
		ID:    "P7603",
		Types: []string{distribution},
		Link:  "https://docs.aws.amazon.com/AmazonCloudFront/latest/DeveloperGuide/CNAMEs.html#alternate-domain-names-requirements",
		Check: func(p *rule.Pass) {
			alias := p.Get("DistributionConfig.Aliases.*")
			issued := p.Get("DistributionConfig.ViewerCertificate.AcmCertificateArn").Target(certificate)
			_, parent, _ := strings.Cut(alias.Text(), ".")
			covers := func(name rule.Value) bool {
				return isSameDomain(p, name, alias) || strings.EqualFold(name.Text(), "*."+parent)
			}
			if !slices.ContainsFunc(append(issued.Get("SubjectAlternativeNames").Items(), issued.Get("DomainName")), covers) {
				p.Report(alias, "CloudFront refuses the alias %s, which the certificate %s does not cover. Add it to the SubjectAlternativeNames.", alias, issued).
					Also(issued.Get("DomainName"), "The certificate")
			}
		},
	},
	{
		ID:    "P7604",
		Types: []string{distribution},
		Link:  "https://docs.aws.amazon.com/AmazonCloudFront/latest/DeveloperGuide/CNAMEs.html#alternate-domain-names-restrictions",
		Check: func(p *rule.Pass) { p.Claim("this alias", p.Get("DistributionConfig.Aliases.*")) },
	},
}

// eachCacheBehavior gives a distribution's default behavior and each of its others, in runs of their own.
func eachCacheBehavior(p *rule.Pass) rule.Value {
	return p.Get("DistributionConfig").Get(rule.OneOf(p, "DefaultCacheBehavior", "CacheBehaviors.*"))
}

func checkEdgeFunction(p *rule.Pass) {
	arn := eachCacheBehavior(p).Get("LambdaFunctionAssociations.*.LambdaFunctionARN")
	function := access.FunctionBehind(arn)
	refuse := func(path string, isRefused func(rule.Value) bool, what rule.Message) func() {
		return func() {
			if setting := function.Get(path); setting.IsSet() && isRefused(setting) {
				p.Report(setting, "CloudFront refuses %s for Lambda@Edge, since it has %s.", function, what).Also(arn, "Used here")
			}
		}
	}
	hasItems := func(v rule.Value) bool { return len(v.Items()) > 0 }
	p.Separately(
		refuse("Environment.Variables", hasItems, "environment variables"),
		refuse("Layers", hasItems, "layers"),
		refuse("VpcConfig.SubnetIds", hasItems, "subnets in a VPC"),
		refuse("DeadLetterConfig.TargetArn", rule.Value.IsSet, "a dead-letter queue"),
		refuse("Code.ImageUri", rule.Value.IsSet, "a container image"),
		refuse("Architectures.*", func(v rule.Value) bool { return v.Is("arm64") }, "the architecture arm64"),
		refuse("Runtime", func(v rule.Value) bool { return !v.HasPrefix("nodejs") && !v.HasPrefix("python") }, "a runtime other than Node.js or Python"),
		refuse("Timeout", func(v rule.Value) bool { return v.Number() > 30 }, "a timeout of more than 30 seconds"),
	)
}
