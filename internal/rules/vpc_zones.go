package rules

import (
	"maps"
	"slices"

	"github.com/cfnplay/cfnplay/internal/rule"
)

// onePerZone gives the path of the subnets of each type that takes only one in a zone.
var onePerZone = map[string]string{
	"AWS::EC2::TransitGatewayAttachment":    "SubnetIds",
	"AWS::EC2::TransitGatewayVpcAttachment": "SubnetIds",
	"AWS::EC2::VPCEndpoint":                 "SubnetIds",
	classicBalancer:                         "Subnets",
	elbBalancer:                             "Subnets",
}

// twoZones gives the path of the subnets of each type that must span zones.
var twoZones = map[string]string{
	"AWS::DMS::ReplicationSubnetGroup": "SubnetIds",
	"AWS::DocDB::DBSubnetGroup":        "SubnetIds",
	"AWS::EKS::Cluster":                "ResourcesVpcConfig.SubnetIds",
	"AWS::Neptune::DBSubnetGroup":      "SubnetIds",
	"AWS::RDS::DBProxy":                "VpcSubnetIds",
	"AWS::RDS::DBSubnetGroup":          "SubnetIds",
}

var vpcZones = []rule.Rule{
	{
		ID:    "P5050",
		Types: slices.Sorted(maps.Keys(onePerZone)),
		Link:  "https://docs.aws.amazon.com/elasticloadbalancing/latest/APIReference/API_CreateLoadBalancer.html",
		Check: checkOnePerZone,
	},
	{
		ID:    "P5051",
		Types: slices.Sorted(maps.Keys(twoZones)),
		Link:  "https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_CreateDBSubnetGroup.html",
		Check: checkTwoZones,
	},
	{
		ID:    "P5052",
		Types: []string{efsMountTarget},
		Link:  "https://docs.aws.amazon.com/efs/latest/APIReference/API_CreateMountTarget.html",
		Check: func(p *rule.Pass) {
			zone := p.Get("SubnetId")
			// A subnet whose zone is not known stands for that zone.
			if isReference(p, zone) && zoneOf(zone).IsSet() {
				zone = zoneOf(zone)
			}
			p.Claim("this file system's mount target in its zone", p.Get("FileSystemId"), zone)
		},
	},
	{
		ID:    "P5053",
		Types: []string{ec2Instance, "AWS::EC2::VolumeAttachment", efsMountTarget, autoScalingGroup},
		Link:  "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_AttachVolume.html",
		Check: checkZonesAgree,
	},
}

// zoneOf gives the zone of the subnet that a value refers to. That is not set where EC2 picks one.
func zoneOf(reference rule.Value) rule.Value {
	subnet := reference.Target(ec2Subnet)
	if id := subnet.Get("AvailabilityZoneId"); id.IsSet() {
		return id
	}
	return subnet.Get("AvailabilityZone")
}

func checkOnePerZone(p *rule.Pass) {
	var earlier, later rule.Value
	if p.Type() == elbBalancer && p.Get("SubnetMappings").IsSet() {
		earlier, later = p.Get("SubnetMappings").EachPair()
		earlier, later = earlier.Get("SubnetId"), later.Get("SubnetId")
	} else {
		earlier, later = p.Get(onePerZone[p.Type()]).EachPair()
	}
	if zone := zoneOf(earlier); zone.IsSet() && earlier.Target() != later.Target() && zone.Same(zoneOf(later)) {
		p.Report(later, "AWS takes one subnet in each zone here, and %s is in the same zone as %s.", later.Target(), earlier.Target()).
			Also(earlier, "In the same zone")
	}
}

func checkTwoZones(p *rule.Pass) {
	list := p.Get(twoZones[p.Type()])
	subnets := list.Items()
	switch {
	// A cluster on an Outpost has only that one zone.
	case p.Type() == eksCluster && p.Get("OutpostConfig").IsSet():
	// The length of a cluster's list is a constraint of its own.
	case len(subnets) == 1 && p.Type() != eksCluster:
		p.Report(list, "AWS needs subnets in at least two zones here, except in a Local Zone, and this is one subnet.").As(rule.Warning)
	case len(subnets) < 2:
	case slices.ContainsFunc(subnets[1:], func(other rule.Value) bool { return !zoneOf(other).Same(zoneOf(subnets[0])) }):
	case zoneOf(subnets[0]).IsSet():
		p.Report(list, "AWS needs subnets in at least two zones here, and these are all in one.")
	default:
		p.Report(list, "AWS needs subnets in at least two zones here, and may put all of these in one. Give each an AvailabilityZone.").As(rule.Warning)
	}
}

func checkZonesAgree(p *rule.Pass) {
	switch p.Type() {
	case ec2Instance:
		p.Separately(
			func() {
				checkSameZone(p, p.Get("SubnetId"), p.Get("SubnetId").Target(ec2Subnet).Get("AvailabilityZone"), p.Get("AvailabilityZone"))
			},
			func() { checkVolumeZone(p, p.Get("Volumes.*.VolumeId"), p.Resource) },
		)
	case efsMountTarget:
		subnet := p.Get("SubnetId")
		checkSameZone(p, subnet, subnet.Target(ec2Subnet).Get("AvailabilityZone"), p.Get("FileSystemId").Target().Get("AvailabilityZoneName"))
	case autoScalingGroup:
		checkGroupZones(p)
	default:
		checkVolumeZone(p, p.Get("VolumeId"), p.Get("InstanceId").Target(ec2Instance))
	}
}

func checkVolumeZone(p *rule.Pass, volume rule.Value, instance rule.Resource) {
	zone := instance.Get("AvailabilityZone")
	if !zone.IsSet() {
		zone = instance.Get("SubnetId").Target(ec2Subnet).Get("AvailabilityZone")
	}
	checkSameZone(p, volume, volume.Target(ec2Volume).Get("AvailabilityZone"), zone)
}

func checkSameZone(p *rule.Pass, at, zone, wanted rule.Value) {
	if zone.Text() != wanted.Text() && zone.Text() != "" && wanted.Text() != "" {
		p.Report(at, "AWS refuses this, since it is in the zone %s and is needed in %s.", zone, wanted).Also(wanted, "The other zone")
	}
}

func checkGroupZones(p *rule.Pass) {
	zones, subnets := p.Get("AvailabilityZones"), p.Get("VPCZoneIdentifier")
	if count := len(subnets.Items()); count > 0 && len(zones.Items()) > count {
		p.Report(zones, "Auto Scaling wants these to be exactly the zones of the group's subnets, and there are more zones than subnets. "+
			"Remove AvailabilityZones.").As(rule.Warning).Remove(zones)
		return
	}
	subnet := subnets.Each()
	zone := subnet.Target(ec2Subnet).Get("AvailabilityZone")
	if listed := zones.Items(); zone.IsSet() && len(listed) > 0 && !slices.ContainsFunc(listed, zone.Same) {
		p.Report(subnet, "Auto Scaling refuses a subnet in %s, which is not among the group's AvailabilityZones. Remove those.", zone).Remove(zones)
	}
}
