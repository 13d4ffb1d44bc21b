package rules

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/rule"
)

const (
	listenerRuleLink = "https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingv2-listenerrule.html"
	mostRuleValues   = 5
)

// actionLists gives the property that holds the actions of a listener, and of a rule.
var actionLists = map[string]string{elbListener: "DefaultActions", elbListenerRule: "Actions"}

// forwardPaths are the two ways in which an action names a target group.
var forwardPaths = []string{".*.TargetGroupArn", ".*.ForwardConfig.TargetGroups.*.TargetGroupArn"}

// targetProtocols gives the protocols of the target groups that a listener of each protocol forwards to.
var targetProtocols = map[string][]string{
	"HTTP":     {"HTTP", "HTTPS"},
	"HTTPS":    {"HTTP", "HTTPS"},
	"TCP":      {"TCP", "TCP_UDP", "TCP_QUIC"},
	"TLS":      {"TCP", "TLS"},
	"UDP":      {"UDP", "TCP_UDP"},
	"TCP_UDP":  {"TCP_UDP"},
	"QUIC":     {"QUIC", "TCP_QUIC"},
	"TCP_QUIC": {"TCP_QUIC"},
}

var loadBalancing = []rule.Rule{
	{
		ID:    "P5408",
		Types: []string{elbBalancer},
		Link:  "https://docs.aws.amazon.com/elasticloadbalancing/latest/application/load-balancer-ip-address-type.html",
		Check: func(p *rule.Pass) {
			if !p.Get("IpAddressType").HasPrefix("dualstack") {
				return
			}
			at := p.Get(rule.OneOf(p, "Subnets.*", "SubnetMappings.*.SubnetId"))
			subnet := at.Target(ec2Subnet)
			if subnet.Get("Ipv6CidrBlock").IsSet() || subnet.Get("Ipv6IpamPoolId").IsSet() {
				return
			}
			added := subnet.Referrers("AWS::EC2::SubnetCidrBlock", "SubnetId")
			if len(added) == 0 && !p.WaitsForOutsideWork() {
				p.Report(at, "A dualstack load balancer needs an IPv6 range in each subnet, and %s has none.", subnet)
			}
			checkWaits(p, at, added, "the subnet has an IPv6 range")
		},
	},
	{ID: "P5433", Types: []string{elbListener, elbListenerRule}, Link: listenerRuleLink, Check: checkActions},
	{
		ID:    "P5434",
		Types: []string{elbListener, elbListenerRule},
		Link:  "https://docs.aws.amazon.com/elasticloadbalancing/latest/network/load-balancer-target-groups.html",
		Check: checkTargetProtocol,
	},
	{
		ID:    "P5435",
		Types: []string{elbListener, elbListenerRule},
		Link:  "https://docs.aws.amazon.com/elasticloadbalancing/latest/application/load-balancer-limits.html",
		Check: checkOneBalancerPerGroup,
	},
	{ID: "P5442", Types: []string{elbListenerRule}, Link: listenerRuleLink, Check: checkRuleConditions},
	{
		ID:    "P5443",
		Types: []string{elbListener, elbListenerRule},
		Link:  "https://docs.aws.amazon.com/elasticloadbalancing/latest/APIReference/API_CreateRule.html",
		Check: func(p *rule.Pass) {
			if p.Type() == elbListener {
				p.Claim("this port on its load balancer", p.Get("Port"), p.Get("LoadBalancerArn"))
			} else {
				p.Claim("this priority on its listener", p.Get("Priority"), p.Get("ListenerArn"))
			}
		},
	},
}

// listenerOf gives a listener itself, or the listener of a rule.
func listenerOf(r rule.Resource) rule.Resource {
	if r.Type() == elbListener {
		return r
	}
	return r.Get("ListenerArn").Target(elbListener)
}

// eachForward gives each target group that the listener or the rule being checked forwards to, in a run of its own.
func eachForward(p *rule.Pass) rule.Value {
	return p.Get(actionLists[p.Type()] + rule.OneOf(p, forwardPaths...))
}

// forwardersTo gives the listeners and the rules that forward to a target group.
func forwardersTo(group rule.Resource) []rule.Resource {
	var found []rule.Resource
	for _, typeName := range []string{elbListener, elbListenerRule} {
		for _, path := range forwardPaths {
			found = append(found, group.Referrers(typeName, actionLists[typeName]+path)...)
		}
	}
	return found
}

func checkActions(p *rule.Pass) {
	actions := p.Get(actionLists[p.Type()])
	p.Separately(
		func() {
			routing := slices.DeleteFunc(actions.All("*.Type"), func(kind rule.Value) bool { return kind.HasPrefix("authenticate-") || kind.HasPrefix("jwt-") })
			if actions.IsSet() && len(routing) != 1 && len(actions.All("*.Type")) == len(actions.Items()) {
				p.Report(actions, "Elastic Load Balancing needs exactly one forward, redirect or fixed-response action, and here are %s.", len(routing))
			}
		},
		func() {
			if kind := actions.Get("*.Type"); kind.HasPrefix("authenticate-") && listenerOf(p.Resource).Get("Protocol").Is("HTTP") {
				p.Report(kind, "Elastic Load Balancing authenticates users only on an HTTPS listener, and this one is HTTP.")
			}
		},
		func() {
			if to := actions.Get("*.RedirectConfig.Protocol"); to.Is("HTTP") && listenerOf(p.Resource).Get("Protocol").Is("HTTPS") {
				p.Report(to, "Elastic Load Balancing refuses to redirect from HTTPS to HTTP.")
			}
		},
	)
}

func checkTargetProtocol(p *rule.Pass) {
	at := eachForward(p)
	group, heard := at.Target(elbTargetGroup), listenerOf(p.Resource).Get("Protocol")
	wanted, isListed := targetProtocols[heard.Text()]
	switch protocol := group.Get("Protocol").Or("HTTP"); {
	case isListed && !protocol.Is(wanted...):
		p.Report(at, "A listener for %s cannot forward to %s, whose protocol is %s. It takes %s.", heard, group, protocol, wanted)
	case heard.Is("HTTP") && group.Get("ProtocolVersion").Is("HTTP2", "GRPC"):
		p.Report(at, "Only an HTTPS listener can forward to %s, whose ProtocolVersion is %s.", group, group.Get("ProtocolVersion"))
	}
}

func checkOneBalancerPerGroup(p *rule.Pass) {
	at := eachForward(p)
	group := at.Target(elbTargetGroup)
	// Each is compared with the first, so that of two only one is reported.
	if forwarders := forwardersTo(group); len(forwarders) > 1 {
		first := listenerOf(forwarders[0]).Get("LoadBalancerArn")
		if !first.Same(listenerOf(p.Resource).Get("LoadBalancerArn")) {
			p.Report(at, "A target group serves one load balancer, and %s already gives %s to another. Make a group for each.", forwarders[0], group)
		}
	}
}

func checkRuleConditions(p *rule.Pass) {
	conditions := p.Get("Conditions")
	p.Separately(
		func() {
			count := 0
			for _, holder := range []string{"", "HostHeaderConfig.", "PathPatternConfig.", "HttpHeaderConfig.", "HttpRequestMethodConfig.",
				"QueryStringConfig.", "SourceIpConfig."} {
				count += len(conditions.All("*." + holder + "Values.*"))
			}
			if count > mostRuleValues {
				p.Report(conditions, "A rule has up to %s values in all its conditions together, and this has %s. Spread them over several rules.",
					mostRuleValues, count)
			}
			if conditions.IsSet() && len(conditions.Items()) == 0 {
				p.Report(conditions, "Elastic Load Balancing refuses a rule with no condition. To match every request, use the path /*.")
			}
		},
		func() {
			earlier, later := conditions.EachPair()
			if field := later.Get("Field"); field.Is("host-header", "path-pattern", "http-request-method", "source-ip") && field.Same(earlier.Get("Field")) {
				p.Report(field, "A rule has only one %s condition. List all the values in the first.", field).Also(earlier.Get("Field"), "The first")
			}
		},
	)
}
