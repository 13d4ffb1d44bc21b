package policies

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/rule"
)

// usage says whether a kind of policy takes an element. The zero value leaves it optional.
type usage uint8

const (
	// expected is for an element without which a statement is refused or has no effect, and it is not sure which.
	expected usage = iota + 1
	required
	refused
)

// dialect is what one kind of policy demands, beyond the grammar that all share.
type dialect struct {
	// service is who reads the policy, for messages.
	service             rule.Message
	principal, resource usage
	// actionPrefix is the one service whose actions the policy may have, if there is one.
	actionPrefix string
	// isIAM is set where IAM's own parser reads the policy. What that refuses in a value is a warning elsewhere.
	isIAM bool
}

var (
	identityPolicy   = &dialect{service: "IAM", principal: refused, resource: required, isIAM: true}
	trustPolicy      = &dialect{service: "IAM", principal: required, resource: refused, actionPrefix: "sts", isIAM: true}
	bucketPolicy     = &dialect{service: "S3", principal: required, resource: required, actionPrefix: "s3"}
	topicPolicy      = &dialect{service: "SNS", principal: required, resource: expected, actionPrefix: "sns"}
	queuePolicy      = &dialect{service: "SQS", principal: expected}
	keyPolicy        = &dialect{service: "KMS", principal: required, resource: expected}
	streamPolicy     = &dialect{service: "Kinesis", principal: required, resource: expected, actionPrefix: "kinesis"}
	repositoryPolicy = &dialect{service: "ECR", principal: expected}
	resourcePolicy   = &dialect{service: "AWS", principal: expected, resource: expected}
	// looserPolicy is for the services that fill in, or do without, a principal or a resource.
	looserPolicy = &dialect{service: "AWS"}
)

// location is a property that holds a policy.
type location struct {
	// typeName lacks its "AWS::".
	typeName, path string
	*dialect
	// longest is how many characters the policy may have, white space aside, or 0 if that is not checked here.
	longest int
}

var locations = []location{
	{"IAM::Group", "Policies.*.PolicyDocument", identityPolicy, 0},
	{"IAM::GroupPolicy", "PolicyDocument", identityPolicy, 5120},
	{"IAM::ManagedPolicy", "PolicyDocument", identityPolicy, 6144},
	{"IAM::Policy", "PolicyDocument", identityPolicy, 10240},
	{"IAM::Role", "AssumeRolePolicyDocument", trustPolicy, 2048},
	{"IAM::Role", "Policies.*.PolicyDocument", identityPolicy, 0},
	{"IAM::RolePolicy", "PolicyDocument", identityPolicy, 10240},
	{"IAM::User", "Policies.*.PolicyDocument", identityPolicy, 0},
	{"IAM::UserPolicy", "PolicyDocument", identityPolicy, 2048},
	{"SSO::PermissionSet", "InlinePolicy", identityPolicy, 10240},

	{"ECR::PublicRepository", "RepositoryPolicyText", repositoryPolicy, 10240},
	{"ECR::Repository", "RepositoryPolicyText", repositoryPolicy, 10240},
	{"KMS::Key", "KeyPolicy", keyPolicy, 32768},
	{"KMS::ReplicaKey", "KeyPolicy", keyPolicy, 32768},
	{"Kinesis::ResourcePolicy", "ResourcePolicy", streamPolicy, 0},
	{"S3::BucketPolicy", "PolicyDocument", bucketPolicy, 20480},
	{"SNS::TopicInlinePolicy", "PolicyDocument", topicPolicy, 30720},
	{"SNS::TopicPolicy", "PolicyDocument", topicPolicy, 30720},
	{"SQS::QueueInlinePolicy", "PolicyDocument", queuePolicy, 0},
	{"SQS::QueuePolicy", "PolicyDocument", queuePolicy, 0},

	{"ApiGateway::DomainNameV2", "Policy", looserPolicy, 0},
	{"ApiGateway::RestApi", "Policy", looserPolicy, 0},
	{"Backup::BackupVault", "AccessPolicy", resourcePolicy, 0},
	{"CloudTrail::ResourcePolicy", "ResourcePolicy", resourcePolicy, 0},
	{"CodeArtifact::Domain", "PermissionsPolicyDocument", looserPolicy, 0},
	{"CodeArtifact::Repository", "PermissionsPolicyDocument", looserPolicy, 0},
	{"DynamoDB::GlobalTable", "Replicas.*.ResourcePolicy.PolicyDocument", resourcePolicy, 20480},
	{"DynamoDB::Table", "ResourcePolicy.PolicyDocument", resourcePolicy, 20480},
	{"DynamoDB::Table", "StreamSpecification.ResourcePolicy.PolicyDocument", resourcePolicy, 20480},
	{"EC2::VPCEndpoint", "PolicyDocument", resourcePolicy, 20480},
	{"ECR::RegistryPolicy", "PolicyText", resourcePolicy, 10240},
	{"EFS::FileSystem", "FileSystemPolicy", looserPolicy, 20000},
	{"Elasticsearch::Domain", "AccessPolicies", looserPolicy, 0},
	{"EventSchemas::RegistryPolicy", "Policy", resourcePolicy, 0},
	{"Events::EventBus", "Policy", resourcePolicy, 0},
	{"IoT::Policy", "PolicyDocument", looserPolicy, 2048},
	{"Lambda::ResourcePolicy", "PolicyDocument", resourcePolicy, 20480},
	{"Logs::Destination", "DestinationPolicy", resourcePolicy, 0},
	{"Logs::LogGroup", "ResourcePolicyDocument", looserPolicy, 0},
	{"Logs::ResourcePolicy", "PolicyDocument", looserPolicy, 0},
	{"MSK::ClusterPolicy", "Policy", resourcePolicy, 0},
	{"Oam::Sink", "Policy", resourcePolicy, 0},
	{"OpenSearchService::Domain", "AccessPolicies", looserPolicy, 0},
	{"Organizations::ResourcePolicy", "Content", looserPolicy, 0},
	{"S3::AccessPoint", "Policy", resourcePolicy, 20480},
	{"S3::MultiRegionAccessPointPolicy", "Policy", resourcePolicy, 0},
	{"S3Express::BucketPolicy", "PolicyDocument", resourcePolicy, 0},
	{"S3ObjectLambda::AccessPointPolicy", "PolicyDocument", resourcePolicy, 0},
	{"S3Tables::TableBucketPolicy", "ResourcePolicy", resourcePolicy, 0},
	{"S3Tables::TablePolicy", "ResourcePolicy", resourcePolicy, 0},
	{"SSM::ResourcePolicy", "Policy", looserPolicy, 0},
	{"SecretsManager::ResourcePolicy", "ResourcePolicy", resourcePolicy, 20480},
	{"Transfer::User", "Policy", looserPolicy, 0},
	{"VpcLattice::AuthPolicy", "Policy", looserPolicy, 0},
	{"XRay::ResourcePolicy", "PolicyDocument", looserPolicy, 0},
}

// document is one run of a rule, on one policy.
type document struct {
	*rule.Pass
	*location
	// written is the property as it is, which may be JSON text.
	written rule.Value
}

// onPolicies makes a rule that checks each policy whose dialect passes a test.
func onPolicies(id, link string, applies func(*dialect) bool, check func(document)) rule.Rule {
	byType := map[string][]*location{}
	r := rule.Rule{ID: id, Link: link, Check: func(p *rule.Pass) {
		at := rule.OneOf(p, byType[strings.TrimPrefix(p.Type(), "AWS::")]...)
		if written := p.Get(at.path); written.IsSet() {
			check(document{p, at, written})
		}
	}}
	for i := range locations {
		at := &locations[i]
		if !applies(at.dialect) {
			continue
		}
		if byType[at.typeName] == nil {
			r.Types = append(r.Types, "AWS::"+at.typeName)
		}
		byType[at.typeName] = append(byType[at.typeName], at)
	}
	return r
}

func only(dialects ...*dialect) func(*dialect) bool {
	return func(d *dialect) bool { return slices.Contains(dialects, d) }
}

func allBut(dialects ...*dialect) func(*dialect) bool {
	return func(d *dialect) bool { return !slices.Contains(dialects, d) }
}
