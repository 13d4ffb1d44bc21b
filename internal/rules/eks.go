package rules

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/rule"
)

var eks = []rule.Rule{
	{
		ID:       "P5822",
		Severity: rule.Warning,
		Types:    []string{eksFargateProfile},
		Link:     "https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-fargateprofile.html",
		Check: func(p *rule.Pass) {
			cluster, other := p.Get("ClusterName"), p.EachSibling()
			if other.Name() < p.Name() && cluster.Same(other.Get("ClusterName")) && !other.WaitsFor(p.Resource) {
				checkWaits(p, cluster, []rule.Resource{other}, "the cluster's other Fargate profiles have stopped changing")
			}
		},
	},
	{
		ID:    "P5823",
		Types: []string{eksFargateProfile, eksNodegroup},
		Link:  "https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-fargateprofile.html",
		Check: func(p *rule.Pass) {
			at := p.Get("Subnets.*")
			switch subnet := at.Target(ec2Subnet); {
			case !isPublicSubnet(subnet):
			case p.Type() == eksFargateProfile:
				p.Report(at, "EKS refuses a public subnet for pods on Fargate, and %s has a route to an internet gateway.", subnet)
			case !subnet.Get("MapPublicIpOnLaunch").IsTrue() && !p.Get("LaunchTemplate").IsSet():
				p.Report(at, "EKS is likely to refuse nodes in %s, which is public but gives them no public address. Set its MapPublicIpOnLaunch.", subnet).
					As(rule.Warning)
			}
		},
	},
}

// isPublicSubnet tells whether a subnet's default route leads to an internet gateway of this template.
func isPublicSubnet(subnet rule.Resource) bool {
	table := subnet.EachReferrer("AWS::EC2::SubnetRouteTableAssociation", "SubnetId").Get("RouteTableId").Target()
	return slices.ContainsFunc(table.Referrers(ec2Route, "RouteTableId"), func(route rule.Resource) bool {
		gateway := route.Get("GatewayId")
		return route.Get("DestinationCidrBlock").Is("0.0.0.0/0") && gateway.IsSet() && gateway.Target().Type() == "AWS::EC2::InternetGateway"
	})
}
