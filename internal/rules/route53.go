package rules

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/language"
	"github.com/cfnplay/cfnplay/internal/rule"
)

const (
	// Every distribution's name is in one of these zones.
	cloudFrontZone, cloudFrontZoneInChina = "Z2FDTNDATAQYW2", "Z3RFFRIM2A3IF5"
)

var recordTypes = []string{"AWS::Route53::RecordSet", "AWS::Route53::RecordSetGroup"}

var route53 = []rule.Rule{
	{
		ID:    "E3041",
		Types: recordTypes,
		Link:  "https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-recordset.html",
		Check: func(p *rule.Pass) {
			p.Separately(
				func() {
					if zone := p.Get("HostedZoneName"); zone.IsSet() && !zone.HasSuffix(".") {
						p.Report(zone, "CloudFormation finds a zone only by a name that ends in a dot, and this is %s.", zone).Set(zone, zone.Text()+".")
					}
				},
				func() {
					if name, zone := eachRecord(p).Get("Name"), zoneNameOf(p); liesOutside(name, zone) {
						p.Report(name, "Route 53 refuses the name %s in the zone %s. A record's name is never relative: end it with the zone's.", name, zone).
							Also(zone, "The zone")
					}
				},
			)
		},
	},
	{
		ID:    "P7450",
		Types: recordTypes,
		Link:  "https://docs.aws.amazon.com/Route53/latest/DeveloperGuide/ResourceRecordTypes.html#CNAMEFormat",
		Check: func(p *rule.Pass) {
			record := eachRecord(p)
			if kind := record.Get("Type"); kind.Is("CNAME") && isSameDomain(p, record.Get("Name"), zoneNameOf(p)) {
				p.Report(kind, "Route 53 refuses a CNAME record that has the zone's own name. Use an A record with an AliasTarget.")
			}
		},
	},
	{
		ID:    "P7451",
		Types: recordTypes,
		Link:  "https://docs.aws.amazon.com/Route53/latest/APIReference/API_ResourceRecordSet.html",
		Check: claimRecord,
	},
	{
		ID:    "P7452",
		Types: recordTypes,
		Link:  "https://docs.aws.amazon.com/Route53/latest/APIReference/API_AliasTarget.html",
		Check: checkAliasZone,
	},
	{
		ID:    "P7455",
		Types: recordTypes,
		Link:  "https://docs.aws.amazon.com/Route53/latest/DeveloperGuide/ResourceRecordTypes.html#AFormat",
		Check: func(p *rule.Pass) {
			record := eachRecord(p)
			if record.Get("Type").Is("A", "AAAA") {
				address := record.Get("ResourceRecords.*")
				// The names of most other resources have a known part, by which E3023 tells them from addresses.
				target := address.Target(distribution)
				p.Report(address, "Route 53 takes only an IP address here, and %s has a name instead. Use an AliasTarget, or a CNAME record.", target)
			}
		},
	},
	{
		ID:       "P7453",
		Severity: rule.Warning,
		Types:    []string{"AWS::Route53::DNSSEC"},
		Link:     "https://docs.aws.amazon.com/Route53/latest/APIReference/API_EnableHostedZoneDNSSEC.html",
		Check: func(p *rule.Pass) {
			zone := p.Get("HostedZoneId")
			isElsewhere := func(key rule.Resource) bool { return !key.Get("HostedZoneId").Same(zone) }
			checkWaits(p, zone, slices.DeleteFunc(slices.Clone(p.Resources("AWS::Route53::KeySigningKey")), isElsewhere), "the zone has a key to sign with")
		},
	},
	{
		ID:       "P7454",
		Severity: rule.Warning,
		Types:    recordTypes,
		Link:     dependsOnGuide,
		Check: func(p *rule.Pass) {
			if name := p.Get("HostedZoneName"); name.IsSet() {
				if zone := p.EachNamedLike(hostedZone, "Name", name.Evaluated()); isSameDomain(p, name, zone.Get("Name")) {
					checkWaits(p, name, []rule.Resource{zone}, "the zone exists")
				}
			}
		},
	},
}

// eachRecord gives a RecordSet's properties, or each record of a RecordSetGroup in a run of its own.
func eachRecord(p *rule.Pass) rule.Value {
	if p.Type() == "AWS::Route53::RecordSet" {
		return p.Properties()
	}
	return p.Get("RecordSets.*")
}

func zoneNameOf(p *rule.Pass) rule.Value {
	if name := p.Get("HostedZoneName"); name.IsSet() {
		return name
	}
	return p.Get("HostedZoneId").Target(hostedZone).Get("Name")
}

func canonicalDomain(name string) string { return strings.ToLower(strings.TrimSuffix(name, ".")) }

// isSameDomain compares two names, with or without a last dot. Names with unknown parts are the same if they are made alike.
func isSameDomain(p *rule.Pass, a, b rule.Value) bool {
	if a.IsPartlyKnown() || b.IsPartlyKnown() {
		if a.IsSet() && b.IsSet() && strings.TrimSuffix(spelling(p, a), ".") == strings.TrimSuffix(spelling(p, b), ".") {
			return true
		}
	} else if a.Same(b) {
		return true
	}
	return canonicalDomain(a.Text()) == canonicalDomain(b.Text())
}

// liesOutside tells whether a name is sure to be neither a domain nor below it. The name's start may be unknown.
func liesOutside(name, domain rule.Value) bool {

	outline, ending := "."+canonicalDomain(name.Outline()), "."+canonicalDomain(domain.Text())
	pieces := strings.Split(outline, language.Unknown)
	knownEnd := pieces[len(pieces)-1]
	mayBeInside := knownEnd != outline && strings.HasSuffix(ending, knownEnd)
	// Escapes such as \052 can spell the same name in two ways.
	return ending != "." && !strings.HasSuffix(outline, ending) && !mayBeInside && !strings.Contains(outline+ending, `\`)
}

func claimRecord(p *rule.Pass) {
	record := eachRecord(p)
	name, zoneID, zoneName := record.Get("Name"), p.Get("HostedZoneId"), p.Get("HostedZoneName")
	kind := record.Get("Type").Text()
	if record.Get("SetIdentifier").IsSet() {
		claimed := record.Get(rule.OneOf(p, "SetIdentifier", "Region", "Failover"))
		p.ClaimAs(kind+claimed.Key().Text(), "this value among the records of one name and type", claimed, name, zoneID, zoneName)
		return
	}
	if kind == "CNAME" {
		// A CNAME shares its name with no other record.
		kind = rule.OneOf(p, "CNAME", "A", "AAAA", "CAA", "MX", "NS", "SRV", "TXT")
	}
	p.ClaimAs(kind, "this name, for the same type of record or a CNAME", name, zoneID, zoneName)
}

func checkAliasZone(p *rule.Pass) {
	alias := eachRecord(p).Get("AliasTarget")
	name, zone := alias.Get("DNSName"), alias.Get("HostedZoneId")
	isCloudFront := true
	if isOwn := rule.OneOf(p, true, false); isOwn {
		target := name.Target(distribution, elbBalancer, classicBalancer, "AWS::ApiGatewayV2::DomainName", "AWS::GlobalAccelerator::Accelerator")
		isCloudFront = target.Type() == distribution
	} else if !name.HasSuffix(".cloudfront.net") && !name.HasSuffix(".cloudfront.net.") {
		return
	}
	// The zone may be unknown, and yet be known to be the record's own.
	p.Separately(
		func() { refuseAliasZone(p, zone, isCloudFront, zone.Same(p.Get("HostedZoneId"))) },
		func() {
			refuseAliasZone(p, zone, isCloudFront, isCloudFront != zone.Is(cloudFrontZone, cloudFrontZoneInChina))
		},
	)
}

func refuseAliasZone(p *rule.Pass, zone rule.Value, isCloudFront, isWrong bool) {
	switch {
	case !isWrong || !zone.IsSet():
	case isCloudFront:
		p.Report(zone, "Route 53 refuses an alias to CloudFront unless this is CloudFront's own zone, %s.", cloudFrontZone).Set(zone, cloudFrontZone)
	default:
		p.Report(zone, "Route 53 refuses this alias, since the target's name does not lie in this zone. Use the target's attribute for its own hosted zone.")
	}
}
