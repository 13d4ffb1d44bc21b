package rules

import (
	"maps"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/arn"
	"github.com/cfnplay/cfnplay/internal/language"
	"github.com/cfnplay/cfnplay/internal/rule"
	"github.com/cfnplay/cfnplay/schemas"
)

// globalRegion is where the services that serve from edge locations look for what they use.
const globalRegion = "us-east-1"

// globalARNs gives, by type, the paths of the ARNs that must be in globalRegion.
var globalARNs = map[string][]string{
	"AWS::ApiGateway::DomainName": {"CertificateArn"},
	"AWS::AppSync::DomainName":    {"CertificateArn"},
	distribution: {
		"DistributionConfig.ViewerCertificate.AcmCertificateArn", "DistributionConfig.WebACLId",
		"DistributionConfig.DefaultCacheBehavior.LambdaFunctionAssociations.*.LambdaFunctionARN",
		"DistributionConfig.CacheBehaviors.*.LambdaFunctionAssociations.*.LambdaFunctionARN",
	},
	"AWS::Cognito::UserPoolDomain": {"CustomDomainConfig.CertificateArn"},
	hostedZone:                     {"QueryLoggingConfig.CloudWatchLogsLogGroupArn"},
	"AWS::Route53::KeySigningKey":  {"KeyManagementServiceArn"},
}

// localARNs gives, by type, the paths of the ARNs that must be in the stack's own region.
var localARNs = map[string][]string{
	"AWS::ApiGateway::DomainName":                      {"RegionalCertificateArn"},
	"AWS::ApiGatewayV2::DomainName":                    {"DomainNameConfigurations.*.CertificateArn"},
	"AWS::CloudWatch::Alarm":                           {"AlarmActions.*", "InsufficientDataActions.*", "OKActions.*"},
	"AWS::CodeBuild::Project":                          {"EncryptionKey"},
	"AWS::DynamoDB::Table":                             {"SSESpecification.KMSMasterKeyId", "KinesisStreamSpecification.StreamArn"},
	"AWS::EC2::Volume":                                 {"KmsKeyId"},
	"AWS::EFS::FileSystem":                             {"KmsKeyId"},
	replicationGroup:                                   {"KmsKeyId"},
	"AWS::ElasticLoadBalancingV2::Listener":            {"Certificates.*.CertificateArn"},
	"AWS::ElasticLoadBalancingV2::ListenerCertificate": {"Certificates.*.CertificateArn"},
	"AWS::Lambda::Function":                            {"Layers.*", "DeadLetterConfig.TargetArn", "KmsKeyArn"},
	"AWS::Logs::LogGroup":                              {"KmsKeyId"},
	"AWS::OpenSearchService::Domain": {
		"EncryptionAtRestOptions.KmsKeyId", "DomainEndpointOptions.CustomEndpointCertificateArn", "LogPublishingOptions.*.CloudWatchLogsLogGroupArn",
	},
	"AWS::Pipes::Pipe": {"Source"},
	dbCluster:          {"KmsKeyId"},
	dbInstance:         {"KmsKeyId"},
	"AWS::S3::Bucket": {
		"NotificationConfiguration.LambdaConfigurations.*.Function", "NotificationConfiguration.QueueConfigurations.*.Queue",
		"NotificationConfiguration.TopicConfigurations.*.Topic",
	},
	"AWS::SQS::Queue":                  {"RedrivePolicy.deadLetterTargetArn"},
	"AWS::StepFunctions::StateMachine": {"EncryptionConfiguration.KmsKeyId"},
	"AWS::WAFv2::WebACLAssociation":    {"ResourceArn", "WebACLArn"},
}

var regions = []rule.Rule{
	{
		ID:    "P7980",
		Types: slices.Collect(maps.Keys(globalARNs)),
		Link:  "https://docs.aws.amazon.com/AmazonCloudFront/latest/DeveloperGuide/cnames-and-https-requirements.html#https-requirements-aws-region",
		Check: func(p *rule.Pass) {
			named := p.Get(rule.OneOf(p, globalARNs[p.Type()]...))
			if region := regionOf(p, named); region != globalRegion && isCommercial(region) {
				p.Report(named, "AWS refuses this %s, which is in %s. It must be in %s, wherever the stack is.", named.Key().Text(), region, globalRegion)
			}
		},
	},
	{
		ID:    "P7981",
		Types: slices.Collect(maps.Keys(localARNs)),
		Link:  "https://docs.aws.amazon.com/IAM/latest/UserGuide/reference-arns.html",
		Check: func(p *rule.Pass) {
			named := p.Get(rule.OneOf(p, localARNs[p.Type()]...))
			// An Amplify app of any region gets its web ACL from globalRegion.
			if region := writtenRegion(p, named); !p.Region().Is(region) && !named.IsARNOf("amplify") {
				p.Report(named, "AWS refuses this ARN, which is in %s, for a stack in %s. Both must be in the same region.", region, p.Region())
			}
		},
	},
	{
		ID:    "P7982",
		Types: []string{webACL, "AWS::WAFv2::RuleGroup", "AWS::WAFv2::IPSet", "AWS::WAFv2::RegexPatternSet"},
		Link:  "https://docs.aws.amazon.com/waf/latest/APIReference/API_CreateWebACL.html",
		Check: func(p *rule.Pass) {
			if scope := p.Get("Scope"); scope.Is("CLOUDFRONT") && !p.Region().Is(globalRegion) && isCommercial(p.Region().Text()) {
				p.Report(scope, "WAF takes the scope CLOUDFRONT only in %s, and this stack is in %s. Move this to a stack there.", globalRegion, p.Region())
			}
		},
	},
}

// regionOf gives the region of what an ARN names. A resource of the template is in the stack's.
func regionOf(p *rule.Pass, named rule.Value) string {
	const spelledOut, ownResource, pseudoParameter = 0, 1, 2
	switch rule.OneOf(p, spelledOut, ownResource, pseudoParameter) {
	case spelledOut:
		return writtenRegion(p, named)
	case ownResource:
		// A custom resource or a nested stack may hand on an ARN from anywhere.
		named.Target(certificate, webACL, "AWS::Lambda::Version", "AWS::Logs::LogGroup", "AWS::KMS::Key")
	default:
		if !named.Contains(":" + p.Region().Text() + ":") {
			p.Abandon()
		}
	}
	return p.Region().Text()
}

func isCommercial(region string) bool { return schemas.RegionInfo(region).Partition == "aws" }

// writtenRegion gives the region that an ARN spells out. It abandons the run if there is none.
func writtenRegion(p *rule.Pass, v rule.Value) string {
	parsed, _ := arn.Parse(v.Outline())
	if parsed.Region == "" || strings.Contains(parsed.Service+parsed.Region, language.Unknown) {
		p.Abandon()
		return ""
	}
	return parsed.Region
}
