package rules

import (
	"maps"
	"net/netip"
	"slices"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/rule"
	"github.com/cfnplay/cfnplay/internal/value"
)

const rangesGuide = "https://docs.aws.amazon.com/vpc/latest/userguide/subnet-sizing.html"

// fixedAddresses gives the property with which each type asks for an address in its subnet.
var fixedAddresses = map[string]string{
	"AWS::EC2::NatGateway":       "PrivateIpAddress",
	"AWS::EC2::NetworkInterface": "PrivateIpAddress",
	ec2Instance:                  "PrivateIpAddress",
	efsMountTarget:               "IpAddress",
}

var vpcRanges = []rule.Rule{
	{ID: "E3059", Types: []string{ec2Subnet}, Link: rangesGuide, Check: checkSubnetInVPC},
	{ID: "E3060", Types: []string{ec2Subnet}, Link: "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_CreateSubnet.html", Check: checkSubnetOverlap},
	{ID: "P5060", Types: slices.Sorted(maps.Keys(fixedAddresses)), Link: rangesGuide, Check: checkFixedAddress},
	{
		ID:    "P5061",
		Types: []string{ec2CidrBlock, "AWS::EC2::VPCPeeringConnection"},
		Link:  "https://docs.aws.amazon.com/vpc/latest/userguide/vpc-cidr-blocks.html",
		Check: func(p *rule.Pass) {
			at := p.Get("VpcId")
			vpc := at.Target(ec2VPC)
			var added rule.Value
			if p.Type() == ec2CidrBlock {
				added = p.Get("CidrBlock")
				at = added
			} else {
				at = p.Get("PeerVpcId")
				added = at.Target(ec2VPC).Get("CidrBlock")
			}
			if own := vpc.Get("CidrBlock"); rangeOf(p, own).Overlaps(rangeOf(p, added)) {
				p.Report(at, "EC2 refuses to join %s to %s, whose range %s overlaps it.", added, vpc, own).Also(own, "The range that it overlaps")
			}
		},
	},
	{
		ID:    "P5062",
		Types: []string{ec2Route},
		Link:  "https://docs.aws.amazon.com/vpc/latest/userguide/subnet-route-tables.html",
		Check: func(p *rule.Pass) {
			target := p.Get(rule.OneOf(p, "GatewayId", "VpcPeeringConnectionId", "TransitGatewayId")).Target()
			destination, vpc := p.Get("DestinationCidrBlock"), networkOf(p, p.Get("RouteTableId")).Target(ec2VPC)
			if covers(rangeOf(p, vpc.Get("CidrBlock")), rangeOf(p, destination)) {
				p.Report(destination, "EC2 refuses to send %s to %s, since that range is inside %s, where the local route serves it.", destination, target, vpc)
			}
		},
	},
}

// rangeOf reads a block in CIDR notation. One that is malformed is the schema's to report, and abandons the run.
func rangeOf(p *rule.Pass, v rule.Value) netip.Prefix {
	block, err := netip.ParsePrefix(v.Text())
	if err != nil {
		p.Abandon()
	}
	return block.Masked()
}

func covers(outer, inner netip.Prefix) bool {
	return outer.Bits() <= inner.Bits() && outer.Contains(inner.Addr())
}

func checkSubnetInVPC(p *rule.Pass) {
	written, vpc := p.Get("CidrBlock"), p.Get("VpcId").Target(ec2VPC)
	block, primary := rangeOf(p, written), vpc.Get("CidrBlock")
	if covers(rangeOf(p, primary), block) {
		return
	}
	for _, secondary := range vpc.Referrers(ec2CidrBlock, "VpcId") {
		if secondary.Get("Ipv4IpamPoolId").IsSet() {
			return
		}
		if added := secondary.Get("CidrBlock"); added.IsSet() && covers(rangeOf(p, added), block) {
			checkWaits(p, written, []rule.Resource{secondary}, "the VPC has this range")
			return
		}
	}
	if !p.WaitsForOutsideWork() {
		p.Report(written, "EC2 refuses the range %s, which is not inside that of %s, %s.", written, vpc, primary).Also(primary, "The VPC's range")
	}
}

func checkSubnetOverlap(p *rule.Pass) {
	written := p.Get("CidrBlock")
	// The claim finds a range that is taken twice, also if it is not known, or by a subnet that an update replaces.
	p.Claim("this range in its VPC", written, p.Get("VpcId"))
	claimed, _ := rule.Identity(written.Evaluated())
	block := rangeOf(p, written)
	subnet := p.Open(rule.OneOf(p, rivalSubnets(p, block)...))
	other := subnet.Get("CidrBlock")
	if theirs, _ := rule.Identity(other.Evaluated()); theirs != claimed && p.Get("VpcId").Same(subnet.Get("VpcId")) && rangeOf(p, other).Overlaps(block) {
		p.Report(written, "EC2 refuses the range %s, which overlaps that of %s, %s.", written, subnet, other).Also(other, "The range that it overlaps")
	}
}

// subnetSummary is enough of a subnet to tell quickly that it cannot overlap another.
type subnetSummary struct {
	result *eval.Result
	// vpc is nil unless it is the same resource in every deployment.
	vpc    *eval.Result
	ranges []netip.Prefix
}

// rivalSubnets lists the first few subnets, before the one being checked, that may overlap a range in its VPC.
// A template may have hundreds, which are too many to give each pair a run.
func rivalSubnets(p *rule.Pass, block netip.Prefix) []*eval.Result {
	const mostRivals = 16
	own := p.Result()
	if own == nil {
		return nil
	}
	var rivals []*eval.Result
	vpc := summarizeSubnet(p.Survey(), own).vpc
	for _, other := range p.Survey().Share(subnetSummariesKey{}, summarizeSubnets).([]subnetSummary) {
		if other.result == own || len(rivals) == mostRivals {
			break
		}
		if (vpc == nil || other.vpc == nil || other.vpc == vpc) && slices.ContainsFunc(other.ranges, block.Overlaps) {
			rivals = append(rivals, other.result)
		}
	}
	return rivals
}

type subnetSummariesKey struct{}

func summarizeSubnets(survey rule.Survey) any {
	var summaries []subnetSummary
	for _, subnet := range survey.OfType(ec2Subnet) {
		summaries = append(summaries, summarizeSubnet(survey, subnet))
	}
	return summaries
}

func summarizeSubnet(survey rule.Survey, subnet *eval.Result) subnetSummary {
	summary := subnetSummary{result: subnet, ranges: possibleRanges(subnet.Properties())}
	if id := subnet.Properties().Get("VpcId"); id != nil {
		if vpc := survey.Referent(subnet, id); vpc != nil && vpc.Entry.Type == ec2VPC {
			summary.vpc = vpc
		}
	}
	return summary
}

// possibleRanges lists the ranges that a subnet's properties, or its CidrBlock, can give in any deployment.
func possibleRanges(v *value.Value) (ranges []netip.Prefix) {
	if v == nil {
		return nil
	}
	if block, err := netip.ParsePrefix(v.Text); err == nil {
		return []netip.Prefix{block}
	}
	for _, choice := range v.Choices() {
		ranges = append(ranges, possibleRanges(choice.Value)...)
	}
	return append(ranges, possibleRanges(v.Get("CidrBlock"))...)
}

func checkFixedAddress(p *rule.Pass) {
	written, subnet := p.Get(fixedAddresses[p.Type()]), p.Get("SubnetId").Target(ec2Subnet)
	address, err := netip.ParseAddr(written.Text())
	if err != nil {
		return
	}
	limits := subnet.Get("CidrBlock")
	switch block := rangeOf(p, limits); {
	case !block.Contains(address):
		p.Report(written, "AWS refuses the address %s, which is not in the range of %s, %s.", written, subnet, limits)
	case !block.Contains(address.Prev().Prev().Prev().Prev()) || !block.Contains(address.Next()):
		p.Report(written, "AWS refuses the address %s. It keeps the first four and the last of %s for itself.", written, limits)
	}
}
