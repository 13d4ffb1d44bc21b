package main

import "github.com/cfnplay/cfnplay/schemas"

// overrides corrects the merged sources. A row names types without "AWS::", each with a dotted path where it needs one.
// The generator stops if a row no longer finds what it names.
var overrides = []override{
	{"CloudFormation::Stack ServiceCatalog::CloudFormationProvisionedProduct", anyOutput,
		"Each output of the child template is an attribute."},
	{"CloudFormation::Stack.ChangeSetId CloudFormation::Stack.CreationTime CloudFormation::Stack.LastUpdateTime " +
		"CloudFormation::Stack.ParentId CloudFormation::Stack.RootId CloudFormation::Stack.StackId CloudFormation::Stack.StackStatus", unadvertised,
		"These describe a stack to Cloud Control. For a nested stack only Outputs.Name is documented."},
	{"Elasticsearch::Domain.DomainArn", attributeOf(schemas.String),
		"It is documented, yet the newer source lacks it."},
	{"OpenSearchService::Domain.DomainArn", disputed,
		"It is documented, yet was removed from the newer source as unsupported."},
	{"ElastiCache::ReplicationGroup.ReadEndPoint.Addresses.List ElastiCache::ReplicationGroup.ReadEndPoint.Ports.List", attributeOf(schemas.List),
		"The newer source drops the last dot of the documented names."},
	{"DocDB::DBCluster.Port", attributeOf(schemas.String),
		"The property is an integer, but the attribute is text."},
	{"IAM::AccessKey.SecretAccessKey Cognito::UserPoolClient.ClientSecret AppSync::ApiKey.ApiKey " +
		"IVS::StreamKey.Value IVS::IngestConfiguration.StreamKey WorkSpacesThinClient::Environment.ActivationCode", secret,
		"Whoever holds the value can act as its owner. Neither source marks that."},

	{"Lambda::Function.Environment.Variables CloudFormation::Stack.Parameters", mapOfText,
		"cfn-lint lets any value through here, but CloudFormation takes only scalars."},
	{"Route53::RecordSet.GeoProximityLocation", copyOf("Route53::RecordSetGroup.RecordSets.GeoProximityLocation"),
		"It is documented and in the older source, yet the newer source lacks it."},
	{"EC2::VPC", exactlyOne("CidrBlock", "Ipv4IpamPoolId"),
		"The properties added since the older source give no other way to choose addresses."},
	{"AutoScaling::AutoScalingGroup", exactlyOne("InstanceId", "LaunchConfigurationName", "LaunchTemplate", "MixedInstancesPolicy"),
		"The properties added since the older source give no other way to say what to launch."},
	{"Route53::RecordSet", exactlyOne("HostedZoneId", "HostedZoneName"),
		"The properties added since the older source give no other way to name the zone."},

	{"SQS::Queue.RedrivePolicy.deadLetterTargetArn", wantsARNOfType("AWS::SQS::Queue"),
		"The newer source has no links inside JSON."},
	{"StepFunctions::StateMachine.DefinitionString DataPipeline::Pipeline.PipelineObjects.Fields.StringValue " +
		"KinesisFirehose::DeliveryStream.ExtendedS3DestinationConfiguration.ProcessingConfiguration.Processors.Parameters.ParameterValue", wantsARNOfType(),
		"It is free text, which only sometimes holds an ARN."},
	{"CloudWatch::CompositeAlarm.ActionsSuppressor ECS::Service.TaskDefinition MWAA::Environment.KmsKey", wantsARNOfType(),
		"A name or an id works too, although the description does not say so."},
	{"ECS::TaskDefinition.ExecutionRoleArn ECS::TaskDefinition.TaskRoleArn CodeBuild::Project.ServiceRole", anyIdentifier,
		"The service takes a role's name too, and AWS's own samples pass a Ref."},

	{"ElastiCache::SecurityGroupIngress.CacheSecurityGroupName Redshift::ClusterSecurityGroupIngress.ClusterSecurityGroupName", noFormat,
		"It names the service's own kind of security group, not EC2's."},
	{"CodeBuild::Fleet.ImageId SageMaker::Cluster.InstanceGroups.ImageId", noFormat,
		"It takes the service's own image names as well as an AMI's id."},
	{"EC2::IPAMAllocation.Cidr EC2::IPAMPoolCidr.Cidr EC2::TransitGatewayRoute.DestinationCidrBlock EC2::ClientVpnRoute.DestinationCidrBlock " +
		"EC2::TrafficMirrorFilterRule.DestinationCidrBlock EC2::TrafficMirrorFilterRule.SourceCidrBlock " +
		"EC2::TransitGatewayMeteringPolicyEntry.DestinationCidrBlock EC2::TransitGatewayMeteringPolicyEntry.SourceCidrBlock " +
		"Route53::CidrCollection.Locations.CidrList CloudFront::AnycastIpList.IpamCidrConfigs.Cidr", noFormat,
		"The type has no separate property for IPv6, so this one takes either family."},
	{"SES::ReceiptFilter.Filter.IpFilter.Cidr", noFormat,
		"It takes a single address as well as a range."},
	{"EC2::IPAMPool.AddressFamily AmazonMQ::Broker.EngineType AmazonMQ::Broker.DeploymentMode AmazonMQ::Broker.StorageType " +
		"AmazonMQ::Broker.AuthenticationStrategy AmazonMQ::Broker.DataReplicationMode " +
		"AmazonMQ::Configuration.EngineType AmazonMQ::Configuration.AuthenticationStrategy", anyCase,
		"The schema's propertyTransform changes its case before comparing, so ActiveMQ is as good as ACTIVEMQ."},
}

// zoneOverrides corrects the zone letters of the two regions whose third zone is d, and which have no c.
var zoneOverrides = map[string]string{"ca-central-1": "abd", "cn-north-1": "abd"}
