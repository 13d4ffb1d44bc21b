package rules

import (
	"maps"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/rule"
	"github.com/cfnplay/cfnplay/internal/value"
)

// checkedARNs lists, for each type, the ARNs of resources that AWS looks for when it creates one.
var checkedARNs = map[string][]string{
	"AWS::KinesisFirehose::DeliveryStream": {"KinesisStreamSourceConfiguration.KinesisStreamARN", "ExtendedS3DestinationConfiguration.BucketARN"},
	"AWS::Lambda::EventSourceMapping":      {"EventSourceArn", "FunctionName"},
	"AWS::Lambda::Function":                {"DeadLetterConfig.TargetArn"},
	"AWS::Lambda::Permission":              {"FunctionName"},
	"AWS::S3::Bucket": {
		"NotificationConfiguration.LambdaConfigurations.*.Function",
		"NotificationConfiguration.QueueConfigurations.*.Queue",
		"NotificationConfiguration.TopicConfigurations.*.Topic",
		"ReplicationConfiguration.Rules.*.Destination.Bucket",
	},
	"AWS::SNS::Subscription": {"TopicArn"},
	"AWS::SQS::Queue":        {"RedrivePolicy.deadLetterTargetArn"},
}

// arnOwners gives the type that each service's ARNs stand for, and what comes before the name in them.
var arnOwners = []struct{ service, typeName, beforeName string }{
	{"kinesis", "AWS::Kinesis::Stream", ":stream/"},
	{"lambda", lambdaFunction, ":function:"},
	{"s3", s3Bucket, ":::"},
	{"sns", "AWS::SNS::Topic", ":"},
	{"sqs", "AWS::SQS::Queue", ":"},
}

var writtenARNs = []rule.Rule{
	{
		ID:       "P4002",
		Severity: rule.Warning,
		Types:    slices.Sorted(maps.Keys(checkedARNs)),
		Link:     dependsOnGuide,
		Check: func(p *rule.Pass) {
			arn := p.Get(rule.OneOf(p, checkedARNs[p.Type()]...))
			if !arn.IsSet() || isReference(p, arn) {
				return
			}
			owner := rule.OneOf(p, arnOwners...)
			if !arn.IsARNOf(owner.service) {
				return
			}
			other := p.EachNamedLike(owner.typeName, "", arn.Evaluated())
			name := other.PhysicalName()
			if name.IsSet() && strings.HasSuffix(spelling(p, arn), owner.beforeName+spelling(p, name)) {
				checkWaitsForNamed(p, arn, other)
			}
		},
	},
}

// spelling is a text in which each unknown part is replaced by its identity, so that texts made of the same parts compare equal.
func spelling(p *rule.Pass, v rule.Value) string {
	parts := []*value.Value{v.Evaluated()}
	if whole := parts[0]; whole.State == value.Unknown && whole.Unknown.Parts != nil {
		parts = whole.Unknown.Parts
	}
	var text strings.Builder
	for _, part := range parts {
		identity, isKnown := rule.Identity(part)
		switch {
		case part.IsText():
			text.WriteString(part.Text)
		case isKnown:
			text.WriteString("<" + identity + ">")
		default:
			p.Abandon()
		}
	}
	return text.String()
}
