package eval

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
)

// cutDynamicReference finds the first {{resolve:...}} in a text. The body is what stands between the colon and the braces.
func cutDynamicReference(text string) (before, body, after string, found bool) {
	before, rest, found := strings.Cut(text, "{{resolve:")
	if found {
		body, after, found = strings.Cut(rest, "}}")
	}
	return before, body, after, found
}

type dynamicReference struct {
	service, key string
	// jsonKey picks one field of a secret.
	jsonKey string
}

// parseDynamicReference reads a reference's body. The message says what is wrong with it, without quoting it.
func parseDynamicReference(body string) (reference dynamicReference, message string) {
	segments := strings.Split(body, ":")
	reference.service, segments = segments[0], segments[1:]
	arnSegments := 6
	switch reference.service {
	case "ssm", "ssm-secure":
	case "secretsmanager":
		arnSegments = 7
	default:
		return reference, "A dynamic reference must name the service ssm, ssm-secure or secretsmanager."
	}
	keySegments := 1
	if len(segments) >= arnSegments && segments[0] == "arn" {
		keySegments = arnSegments
	}
	if len(segments) == 0 || segments[0] == "" {
		return reference, "This dynamic reference names nothing to read."
	}
	reference.key, segments = strings.Join(segments[:keySegments], ":"), segments[keySegments:]
	if reference.service != "secretsmanager" {
		return reference, parameterMessage(reference.key, segments)
	}
	segments = append(segments, "", "", "", "")
	reference.jsonKey = segments[1]
	switch {
	case segments[0] != "" && segments[0] != "SecretString":
		message = "In a reference to a secret, only SecretString may follow the secret's id: {{resolve:secretsmanager:ID:SecretString:KEY}}."
	case len(segments) > 8:
		message = "A reference to a secret has at most these parts: {{resolve:secretsmanager:ID:SecretString:KEY:STAGE:VERSION}}."
	case segments[2] != "" && segments[3] != "":
		message = "A reference to a secret may give a version's stage or its id, but not both."
	}
	return reference, message
}

func parameterMessage(key string, rest []string) string {
	switch {
	case !template.IsAlphanumeric(key, "_.-/:"):
		return "The name of an SSM parameter holds only letters, digits, _, ., - and /."
	case len(rest) > 1 || len(rest) == 1 && strings.Trim(rest[0], "0123456789") != "":
		return "Only a version number may follow the name of an SSM parameter: {{resolve:ssm:NAME:VERSION}}."
	default:
		return ""
	}
}

// secureStringProperties is where ssm-secure works, from AWS's page on secure string references.
var secureStringProperties = []string{
	"AWS::DirectoryService::MicrosoftAD Password",
	"AWS::DirectoryService::SimpleAD Password",
	"AWS::ElastiCache::ReplicationGroup AuthToken",
	"AWS::IAM::User LoginProfile.Password",
	"AWS::KinesisFirehose::DeliveryStream RedshiftDestinationConfiguration.Password",
	"AWS::OpsWorks::App AppSource.Password",
	"AWS::OpsWorks::Stack CustomCookbooksSource.Password",
	"AWS::OpsWorks::Stack RdsDbInstances.DbPassword",
	"AWS::RDS::DBCluster MasterUserPassword",
	"AWS::RDS::DBInstance MasterUserPassword",
	"AWS::Redshift::Cluster MasterUserPassword",
}

// misplacedReference says what is wrong with a kind of reference at a path in an entry.
func misplacedReference(service string, entry *template.Entry, path []string, at syntax.Span) (finding.Finding, bool) {
	isProperty := entry.Section == template.Resources && path[0] == "Properties"
	isCustom := strings.HasPrefix(entry.Type, "Custom::") || entry.Type == "AWS::CloudFormation::CustomResource"
	switch {
	case service == "ssm-secure" && isProperty && entry.Type == NestedStackType:
		return misplacedSecureString.At(at, "ssm-secure works only in a few password properties, so AWS may refuse it here. Pass the parameter's name, and resolve it in the nested stack.").As(finding.Warning), true
	case service == "ssm-secure" && (!isProperty || !slices.Contains(secureStringProperties, entry.Type+" "+strings.Join(path[1:], "."))):
		return misplacedSecureString.At(at, "ssm-secure works only in a few password properties, and this is not one of them. Use a secretsmanager reference."), true
	case slices.Contains(path, "AWS::CloudFormation::Init") || isProperty && path[len(path)-1] == "UserData":
		return unsupportedDynamicReference.At(at, "AWS does not support dynamic references in UserData or AWS::CloudFormation::Init."), true
	case service == "secretsmanager" && !isProperty:
		return unresolvedSecret.At(at, "A secret is resolved only in a resource's properties. Here the reference stays as text."), true
	case service == "secretsmanager" && isCustom:
		return unresolvedSecret.At(at, "AWS does not resolve a secret for a custom resource. Pass the secret's ARN, and read it in the function."), true
	default:
		return finding.Finding{}, false
	}
}
