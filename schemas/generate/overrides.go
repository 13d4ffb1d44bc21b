package main

import "github.com/cfnplay/cfnplay/schemas"

// overrides corrects the merged sources. A row names types without "AWS::", each with a dotted path where it needs one.
// The generator stops if a row no longer finds what it names.
var overrides = []override{
	{at{"CloudFormation::Stack", "ServiceCatalog::CloudFormationProvisionedProduct"}, anyOutput,
		"Each output of the child template is an attribute."},
	{at{
		"CloudFormation::Stack.ChangeSetId", "CloudFormation::Stack.CreationTime", "CloudFormation::Stack.LastUpdateTime",
		"CloudFormation::Stack.ParentId", "CloudFormation::Stack.RootId", "CloudFormation::Stack.StackId",
		"CloudFormation::Stack.StackStatus",
	}, unadvertised,
		"These describe a stack to Cloud Control. For a nested stack only Outputs.Name is documented."},
	{at{"Elasticsearch::Domain.DomainArn"}, attributeOf(schemas.String),
		"It is documented, yet the newer source lacks it."},
	{at{"OpenSearchService::Domain.DomainArn"}, disputed,
		"It is documented, yet was removed from the newer source as unsupported."},
	{at{
		"ElastiCache::ReplicationGroup.ReadEndPoint.Addresses.List", "ElastiCache::ReplicationGroup.ReadEndPoint.Ports.List",
	}, attributeOf(schemas.List),
		"The newer source drops the last dot of the documented names."},
	{at{"DocDB::DBCluster.Port"}, attributeOf(schemas.String),
		"The property is an integer, but the attribute is text."},
	{at{"CloudFormation::WaitCondition.Data"}, attributeOf(schemas.String),
		"It is JSON written as text, and AWS's own samples give it as an output."},
	{at{
		"IAM::AccessKey.SecretAccessKey", "Cognito::UserPoolClient.ClientSecret", "AppSync::ApiKey.ApiKey",
		"IVS::StreamKey.Value", "IVS::IngestConfiguration.StreamKey", "WorkSpacesThinClient::Environment.ActivationCode",
	}, secret,
		"Whoever holds the value can act as its owner. Neither source marks that."},

	{at{"Lambda::Function.Environment.Variables", "CloudFormation::Stack.Parameters"}, mapOfText,
		"cfn-lint lets any value through here, but CloudFormation takes only scalars."},
	{at{"Route53::RecordSet.GeoProximityLocation"}, copyOf("Route53::RecordSetGroup.RecordSets.GeoProximityLocation"),
		"It is documented and in the older source, yet the newer source lacks it."},
	{at{"EC2::VPC"}, exactlyOne("CidrBlock", "Ipv4IpamPoolId"),
		"The properties added since the older source give no other way to choose addresses."},
	{at{"AutoScaling::AutoScalingGroup"}, exactlyOne("InstanceId", "LaunchConfigurationName", "LaunchTemplate", "MixedInstancesPolicy"),
		"The properties added since the older source give no other way to say what to launch."},
	{at{"Route53::RecordSet"}, exactlyOne("HostedZoneId", "HostedZoneName"),
		"The properties added since the older source give no other way to name the zone."},
	{at{"DynamoDB::Table.KeySchema"}, firstAlternative,
		"The schema also lets any map through, which DynamoDB refuses and which would hide every mistake in the list."},
	{at{"EC2::Route"}, exactlyOne("DestinationCidrBlock", "DestinationIpv6CidrBlock", "DestinationPrefixListId"),
		"EC2 refuses a route with no destination, or with two."},
	{at{
		"EC2::Instance.BlockDeviceMappings", "EC2::LaunchTemplate.LaunchTemplateData.BlockDeviceMappings",
		"AutoScaling::LaunchConfiguration.BlockDeviceMappings",
	}, mayCombine,
		"The CDK writes NoDevice beside Ebs, and that deploys."},
	{at{"CertificateManager::Certificate.DomainValidationOptions"}, mayRepeat,
		"The CDK's HttpsRedirect writes the first name's options twice."},
	{at{"RDS::DBInstance.SourceDBInstanceIdentifier"}, allows("StorageEncrypted"),
		"A replica inherits it, yet the CDK writes it, and that deploys."},
	{at{
		"EC2::Instance.UserData", "EC2::LaunchTemplate.LaunchTemplateData.UserData",
		"AutoScaling::LaunchConfiguration.UserData",
	}, formatOf("base64"),
		"EC2 refuses a script that is not encoded."},
	{at{"Lambda::Function.Timeout"}, maximumOf(5400),
		"A function on a capacity provider may run for 90 minutes. A constraint holds the others to 15."},
	{at{"SSM::Parameter.Name"}, patternOf(`^[\w./-]+$`),
		"Constraints say where the slashes go, also in a name that is only partly known."},
	{at{"Logs::MetricFilter.MetricTransformations.MetricValue"}, patternOf(`^([-+.0-9eE]*|\$.*)$`),
		"The older source allows only whole numbers, but a metric's value is any number."},
	{at{"CodeBuild::Project.TimeoutInMinutes"}, maximumOf(2160),
		"The API now allows 36 hours."},
	{at{"IAM::Role.ManagedPolicyArns"}, maximumOf(25),
		"An account can now have this quota raised to 25."},
	{at{"CloudFront::OriginAccessControl.OriginAccessControlConfig.SigningProtocol"}, patternOf(`^(sigv4|sigv4a)$`),
		"The API has gained sigv4a."},
	{at{"CloudFront::OriginAccessControl.OriginAccessControlConfig.SigningBehavior"}, patternOf(`^(never|no-override|always|always-amz-auth)$`),
		"The API has gained always-amz-auth."},
	{at{"EC2::Instance.InstanceType", "EC2::LaunchTemplate.LaunchTemplateData.InstanceType"}, advice,
		"E3628 looks these up in a longer catalogue."},

	{at{
		"IAM::Policy.PolicyDocument", "IAM::ManagedPolicy.PolicyDocument", "IAM::Role.Policies.PolicyDocument",
		"IAM::User.Policies.PolicyDocument", "IAM::Group.Policies.PolicyDocument", "IAM::RolePolicy.PolicyDocument",
		"IAM::UserPolicy.PolicyDocument", "IAM::GroupPolicy.PolicyDocument",
	}, identityPolicy,
		"IAM refuses a malformed document."},
	{at{"IAM::Role.AssumeRolePolicyDocument"}, trustPolicy,
		"IAM refuses a malformed document."},
	{at{
		"S3::BucketPolicy.PolicyDocument", "SQS::QueuePolicy.PolicyDocument", "SNS::TopicPolicy.PolicyDocument",
		"KMS::Key.KeyPolicy", "KMS::ReplicaKey.KeyPolicy", "ECR::Repository.RepositoryPolicyText",
		"SecretsManager::ResourcePolicy.ResourcePolicy",
	}, resourcePolicy,
		"These are written in IAM's grammar."},

	{at{"DynamoDB::Table.BillingMode"}, choices("PROVISIONED", "PAY_PER_REQUEST"), listedByAPI},
	{at{"DynamoDB::Table.TableClass"}, choices("STANDARD", "STANDARD_INFREQUENT_ACCESS"), listedByAPI},
	{at{
		"DynamoDB::Table.KeySchema.KeyType", "DynamoDB::Table.GlobalSecondaryIndexes.KeySchema.KeyType",
		"DynamoDB::Table.LocalSecondaryIndexes.KeySchema.KeyType",
	},
		choices("HASH", "RANGE"), listedByAPI},
	{at{
		"DynamoDB::Table.GlobalSecondaryIndexes.Projection.ProjectionType",
		"DynamoDB::Table.LocalSecondaryIndexes.Projection.ProjectionType",
	},
		choices("ALL", "KEYS_ONLY", "INCLUDE"), listedByAPI},
	{at{"DynamoDB::Table.StreamSpecification.StreamViewType"}, choices("KEYS_ONLY", "NEW_IMAGE", "OLD_IMAGE", "NEW_AND_OLD_IMAGES"), listedByAPI},
	{at{"Route53::RecordSet.Type", "Route53::RecordSetGroup.RecordSets.Type"}, choices("A", "AAAA", "CNAME", "MX", "NS", "TXT", "SRV", "CAA", "DS", "HTTPS", "NAPTR", "PTR", "SOA", "SPF", "SSHFP", "SVCB", "TLSA"), listedByAPI},
	{at{"SNS::Subscription.Protocol", "SNS::Topic.Subscription.Protocol"}, choices("email", "email-json", "http", "https", "lambda", "sms", "sqs", "application", "firehose"), listedByAPI},
	{at{"CertificateManager::Certificate.ValidationMethod"}, choices("DNS", "EMAIL", "HTTP"), listedByAPI},
	{at{"ApiGateway::Method.AuthorizationType"}, choices("NONE", "AWS_IAM", "CUSTOM", "COGNITO_USER_POOLS"), listedByAPI},
	{at{"ApiGateway::Stage.MethodSettings.LoggingLevel"}, choices("OFF", "ERROR", "INFO"), listedByAPI},
	{at{"CloudFront::Distribution.DistributionConfig.Origins.CustomOriginConfig.OriginProtocolPolicy"}, choices("http-only", "https-only", "match-viewer"), listedByAPI},
	{at{"ElasticLoadBalancing::LoadBalancer.Scheme"}, choices("internal", "internet-facing"), listedByAPI},
	{at{"RDS::DBInstance.StorageType"}, choices("gp2", "gp3", "io1", "io2", "standard", "aurora", "aurora-iopt1"), listedByAPI},

	{at{"SQS::Queue.RedrivePolicy.deadLetterTargetArn"}, wantsARNOfType("AWS::SQS::Queue"),
		"The newer source has no links inside JSON."},
	{at{
		"StepFunctions::StateMachine.DefinitionString", "DataPipeline::Pipeline.PipelineObjects.Fields.StringValue",
		"KinesisFirehose::DeliveryStream.ExtendedS3DestinationConfiguration.ProcessingConfiguration.Processors.Parameters.ParameterValue",
	}, wantsARNOfType(),
		"It is free text, which only sometimes holds an ARN."},
	{at{
		"CloudWatch::CompositeAlarm.ActionsSuppressor", "ECS::Service.TaskDefinition", "MWAA::Environment.KmsKey",
	}, wantsARNOfType(),
		"A name or an id works too, although the description does not say so."},
	{at{
		"ECS::TaskDefinition.ExecutionRoleArn", "ECS::TaskDefinition.TaskRoleArn", "CodeBuild::Project.ServiceRole",
	}, anyIdentifier,
		"The service takes a role's name too, and AWS's own samples pass a Ref."},

	{at{
		"ElastiCache::SecurityGroupIngress.CacheSecurityGroupName",
		"Redshift::ClusterSecurityGroupIngress.ClusterSecurityGroupName",
	}, noFormat,
		"It names the service's own kind of security group, not EC2's."},
	{at{"CodeBuild::Fleet.ImageId", "SageMaker::Cluster.InstanceGroups.ImageId"}, noFormat,
		"It takes the service's own image names as well as an AMI's id."},
	{at{
		"EC2::IPAMAllocation.Cidr", "EC2::IPAMPoolCidr.Cidr", "EC2::TransitGatewayRoute.DestinationCidrBlock",
		"EC2::ClientVpnRoute.DestinationCidrBlock", "EC2::TrafficMirrorFilterRule.DestinationCidrBlock",
		"EC2::TrafficMirrorFilterRule.SourceCidrBlock", "EC2::TransitGatewayMeteringPolicyEntry.DestinationCidrBlock",
		"EC2::TransitGatewayMeteringPolicyEntry.SourceCidrBlock", "Route53::CidrCollection.Locations.CidrList",
		"CloudFront::AnycastIpList.IpamCidrConfigs.Cidr",
	}, noFormat,
		"The type has no separate property for IPv6, so this one takes either family."},
	{at{"SES::ReceiptFilter.Filter.IpFilter.Cidr"}, noFormat,
		"It takes a single address as well as a range."},
	{at{
		"EC2::IPAMPool.AddressFamily", "AmazonMQ::Broker.EngineType", "AmazonMQ::Broker.DeploymentMode",
		"AmazonMQ::Broker.StorageType", "AmazonMQ::Broker.AuthenticationStrategy", "AmazonMQ::Broker.DataReplicationMode",
		"AmazonMQ::Configuration.EngineType", "AmazonMQ::Configuration.AuthenticationStrategy",
	}, anyCase,
		"The schema's propertyTransform changes its case before comparing, so ActiveMQ is as good as ACTIVEMQ."},
	{at{
		"ElasticLoadBalancing::LoadBalancer.Listeners.Protocol",
		"ECS::TaskDefinition.ContainerDefinitions.PortMappings.Protocol", "EC2::NetworkAclEntry.RuleAction",
		"EC2::EIP.Domain",
	}, anyCase,
		"Published templates write it in either case."},
}

const listedByAPI = "The service's API reference lists the values, and neither source does."

// zoneOverrides corrects cfn-lint's zone letters. The numbers of zones are those of
// https://docs.aws.amazon.com/global-infrastructure/latest/regions/aws-availability-zones.html.
// A zone that only older accounts have comes last, so that a mock seldom shows it.
var zoneOverrides = map[string][]string{
	"ap-northeast-1": {"a", "c", "d", "b"},
	"ca-central-1":   {"a", "b", "d"},
	"cn-north-1":     {"a", "b", "d"},
	"eu-west-2":      {"a", "b", "c", "d"},
	"us-west-1":      {"a", "c", "b"},
}
