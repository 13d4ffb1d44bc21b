package rules

import (
	"maps"
	"slices"

	"github.com/cfnplay/cfnplay/internal/rule"
)

const launchSubnets = "LaunchTemplateData.NetworkInterfaces.*.SubnetId"

// networkParts gives, for each type, the paths of the things that must all be in one VPC. The first that is set stands for
// the resource where another refers to it.
var networkParts = map[string][]string{
	"AWS::AppRunner::VpcConnector":          {"Subnets.*", "SecurityGroups.*"},
	"AWS::AutoScaling::LaunchConfiguration": {"SecurityGroups.*"},
	"AWS::Batch::ComputeEnvironment":        {"ComputeResources.Subnets.*", "ComputeResources.SecurityGroupIds.*"},
	"AWS::CodeBuild::Project":               {"VpcConfig.VpcId", "VpcConfig.Subnets.*", "VpcConfig.SecurityGroupIds.*"},
	ec2LaunchTemplate:                       {"LaunchTemplateData.SecurityGroupIds.*", "LaunchTemplateData.NetworkInterfaces.*.Groups.*", launchSubnets},
	"AWS::EC2::NatGateway":                  {"SubnetId"},
	"AWS::EC2::NetworkAcl":                  {"VpcId"},
	"AWS::EC2::NetworkInterface":            {"SubnetId", "GroupSet.*"},
	"AWS::EC2::RouteTable":                  {"VpcId"},
	"AWS::EC2::SubnetNetworkAclAssociation": {"SubnetId", "NetworkAclId"},
	"AWS::EC2::SubnetRouteTableAssociation": {"SubnetId", "RouteTableId"},
	"AWS::EC2::TransitGatewayAttachment":    {"VpcId", "SubnetIds.*"},
	"AWS::EC2::TransitGatewayVpcAttachment": {"VpcId", "SubnetIds.*"},
	"AWS::EC2::VPCEndpoint":                 {"VpcId", "SubnetIds.*", "RouteTableIds.*", "SecurityGroupIds.*"},
	"AWS::EKS::Cluster":                     {"ResourcesVpcConfig.SubnetIds.*", "ResourcesVpcConfig.SecurityGroupIds.*"},
	"AWS::EKS::Nodegroup":                   {"ClusterName", "Subnets.*"},
	"AWS::ElastiCache::CacheCluster":        {"CacheSubnetGroupName", "VpcSecurityGroupIds.*"},
	"AWS::ElastiCache::ReplicationGroup":    {"CacheSubnetGroupName", "SecurityGroupIds.*"},
	"AWS::ElastiCache::SubnetGroup":         {"SubnetIds.*"},
	"AWS::Lambda::Function":                 {"VpcConfig.SubnetIds.*", "VpcConfig.SecurityGroupIds.*"},
	"AWS::OpenSearchService::Domain":        {"VPCOptions.SubnetIds.*", "VPCOptions.SecurityGroupIds.*"},
	"AWS::RDS::DBCluster":                   {"DBSubnetGroupName", "VpcSecurityGroupIds.*"},
	"AWS::RDS::DBInstance":                  {"DBSubnetGroupName", "VPCSecurityGroups.*"},
	"AWS::RDS::DBProxy":                     {"VpcSubnetIds.*", "VpcSecurityGroupIds.*"},
	"AWS::RDS::DBSubnetGroup":               {"SubnetIds.*"},

	autoScalingGroup: {"VPCZoneIdentifier.*", "LaunchConfigurationName", "LaunchTemplate.LaunchTemplateId", "TargetGroupARNs.*"},
	classicBalancer:  {"Subnets.*", "SecurityGroups.*"},
	ec2Instance:      {"SubnetId", "SecurityGroupIds.*", "NetworkInterfaces.*.SubnetId", "NetworkInterfaces.*.GroupSet.*"},
	ec2Route:         {"RouteTableId", "NatGatewayId", "InstanceId", "NetworkInterfaceId"},
	ec2Subnet:        {"VpcId"},
	ecsService:       {"NetworkConfiguration.AwsvpcConfiguration.Subnets.*", "NetworkConfiguration.AwsvpcConfiguration.SecurityGroups.*"},
	efsMountTarget:   {"SubnetId", "SecurityGroups.*"},
	elbBalancer:      {"Subnets.*", "SubnetMappings.*.SubnetId", "SecurityGroups.*"},
	elbListener:      {"LoadBalancerArn", "DefaultActions.*.TargetGroupArn"},
	elbListenerRule:  {"ListenerArn", "Actions.*.TargetGroupArn"},
	elbTargetGroup:   {"VpcId"},
}

// placements gives, for the types that fall back on the default VPC, the properties that keep them out of it.
var placements = map[string][]string{
	autoScalingGroup: {"VPCZoneIdentifier", "InstanceId"},
	classicBalancer:  {"Subnets"},
	ec2Instance:      {"SubnetId", "NetworkInterfaces", "LaunchTemplate"},
}

// networkLinks are the types that can let a rule name a security group of another VPC.
var networkLinks = []string{
	"AWS::EC2::SecurityGroupVpcAssociation", "AWS::EC2::TransitGatewayAttachment", "AWS::EC2::TransitGatewayVpcAttachment",
	"AWS::EC2::VPCPeeringConnection", "AWS::NetworkManager::VpcAttachment",
}

var vpcMembership = []rule.Rule{
	{
		ID:    "P5040",
		Types: slices.Sorted(maps.Keys(networkParts)),
		Link:  "https://docs.aws.amazon.com/vpc/latest/userguide/vpc-security-groups.html",
		Check: func(p *rule.Pass) {
			if parts := partsOfNetwork(p.Resource); len(parts) > 1 && !hasSeveralInterfaces(p.Resource) {
				checkSameNetwork(p, parts[0], rule.OneOf(p, parts[1:]...))
			}
		},
	},
	{
		ID:    "P5041",
		Types: slices.Sorted(maps.Keys(placements)),
		Link:  "https://docs.aws.amazon.com/vpc/latest/userguide/default-vpc.html",
		Check: checkDefaultNetwork,
	},
	{
		ID:    "P5042",
		Types: []string{ec2SecurityGroup, "AWS::EC2::SecurityGroupIngress"},
		Link:  "https://docs.aws.amazon.com/vpc/latest/userguide/security-group-rules.html",
		Check: checkSourceGroup,
	},
}

func partsOfNetwork(r rule.Resource) []rule.Value {
	// Only references lead to a VPC, and a list that a parameter gives may be long.
	if !r.UsesOthers() {
		return nil
	}
	var parts []rule.Value
	for _, path := range networkParts[r.Type()] {
		parts = append(parts, r.All(path)...)
	}
	return parts
}

// hasSeveralInterfaces tells whether an instance, or a template for one, has several network interfaces. Each may be in a VPC of its own.
func hasSeveralInterfaces(r rule.Resource) bool {
	return r.Type() == ec2Instance && len(r.All("NetworkInterfaces.*")) > 1 ||
		r.Type() == ec2LaunchTemplate && len(r.All("LaunchTemplateData.NetworkInterfaces.*")) > 1
}

// networkOf follows references to the id of the VPC that something is in. That is not set for a group in the default VPC.
func networkOf(p *rule.Pass, part rule.Value) rule.Value {
	// The longest way is from a listener's rule. The bound stops at references that go round in a circle.
	for range 5 {
		switch target := part.Target(); target.Type() {
		case ec2VPC:
			return part
		case ec2SecurityGroup:
			return target.Get("VpcId")
		default:
			if parts := partsOfNetwork(target); len(parts) > 0 {
				part = parts[0]
			}
		}
	}
	p.Abandon()
	return part
}

// checkSameNetwork reports the second of two things if it is sure to be in another VPC than the first.
func checkSameNetwork(p *rule.Pass, first, second rule.Value) {
	one, other := networkOf(p, first), networkOf(p, second)
	if !one.IsSet() {
		first, one, second, other = second, other, first, one
	}
	vpc := one.Target(ec2VPC)
	// An association lends a security group to another VPC.
	if other.PointsTo(vpc) || len(p.Resources("AWS::EC2::SecurityGroupVpcAssociation")) > 0 {
		return
	}
	if other.IsSet() {
		p.Report(second, "AWS refuses this, since it belongs to the VPC %s and not to %s.", other.Target(), vpc).Also(first, "In the other VPC")
	} else {
		p.Report(second, "AWS refuses this, since a security group with no VpcId is in the default VPC and not in %s. Give the group a VpcId.", vpc).
			Also(other, "The group")
	}
}

func checkDefaultNetwork(p *rule.Pass) {
	paths := placements[p.Type()]
	if slices.ContainsFunc(paths, func(path string) bool { return p.Get(path).IsSet() }) {
		return
	}
	part := rule.OneOf(p, partsOfNetwork(p.Resource)...)
	// A launch template may name a subnet of its own.
	if target := part.Target(); target.Type() == ec2LaunchTemplate && len(target.All(launchSubnets)) > 0 {
		return
	}
	p.Report(part, "With no %s, %s goes in the default VPC, and AWS refuses this, which belongs to %s. Add a subnet of that VPC.",
		rule.Message(paths[0]), p.Resource, networkOf(p, part).Target(ec2VPC))
}

func checkSourceGroup(p *rule.Pass) {
	var own, source rule.Value
	if p.Type() == ec2SecurityGroup {
		own, source = p.Get("VpcId"), p.Get("SecurityGroupIngress.*.SourceSecurityGroupId")
	} else {
		own, source = networkOf(p, p.Get("GroupId")), p.Get("SourceSecurityGroupId")
	}
	theirs := networkOf(p, source)
	if !own.IsSet() {
		own, theirs = theirs, own
	}
	vpc := own.Target(ec2VPC)
	if !theirs.PointsTo(vpc) && len(p.Resources(networkLinks...)) == 0 && !p.WaitsForOutsideWork() {
		p.Report(source, "EC2 refuses a rule between security groups of two VPCs that are not connected, and only one of these is in %s. "+
			"Give both the same VpcId.", vpc)
	}
}
