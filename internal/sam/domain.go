package sam

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
)

// records is one API's entries in the record set group that all APIs of a hosted zone share. Its builder reads Route53.
type records struct {
	contribution
	zone object
	sets list
}

// domainPart gives a builder for an API's Domain, or nil if there is none that can be expanded.
func (b *builder) domainPart() *builder {
	domain := b.part("Domain")
	if domain.properties == nil {
		return nil
	}
	if !domain.needWrittenOut(domain.properties, "Domain") || domain.get("DomainName") == nil || domain.get("CertificateArn") == nil {
		// The rules on properties report what is missing.
		b.mayGenerate(b.id, "ApiGatewayDomainName", "RecordSetGroup")
		return nil
	}
	return domain
}

// restDomain generates a REST API's custom domain. It gives the Domain property as SAM leaves it, which reaches the deployment's hash.
func (a *api) restDomain(stageID string) *syntax.Node {
	b := a.domainPart()
	if b == nil {
		return nil
	}
	endpointType := b.node(or(b.get("EndpointConfiguration"), "REGIONAL"))
	kind := b.oneOf(endpointType, "EndpointConfiguration", "REGIONAL", "EDGE", "PRIVATE")
	if kind == "" {
		b.mayGenerate("ApiGatewayDomainName", "DomainNameAccessAssociation")
	}
	if kind == "PRIVATE" {
		b.privateDomain(stageID)
		return b.properties
	}
	id := b.hashedID("ApiGatewayDomainName", b.get("DomainName"))
	if b.has("Policy") && kind != "" {
		b.refuse(b.key("Policy"), "Only a PRIVATE domain can have a Policy.")
	}
	certificateKey := "RegionalCertificateArn"
	if kind == "EDGE" {
		certificateKey = "CertificateArn"
	}
	b.add(id, "AWS::ApiGateway::DomainName", b.restDomainProperties(certificateKey, endpointType),
		b.copyFilled("OwnershipVerificationCertificateArn"), object{{"MutualTlsAuthentication", b.mutualTLS()}})
	b.addBasePathMappings("AWS::ApiGateway::BasePathMapping", field{"DomainName", ref(id)}, stageID)

	left := with(with(b.properties, "ApiDomainName", b.node(id)), "EndpointConfiguration", endpointType)
	zone := b.part("Route53")
	if kind != "EDGE" || zone.properties == nil {
		b.addRecords(regionalTarget(id))
		return left
	}
	// Every CloudFront distribution is in this zone.
	const cloudFrontZone = "Z2FDTNDATAQYW2"
	distribution := zone.node(or(zone.get("DistributionDomainName"), getAtt(id, "DistributionDomainName")))
	b.addRecords(object{{"HostedZoneId", cloudFrontZone}, {"DNSName", distribution}})
	return with(left, "Route53", with(zone.properties, "DistributionDomainName", distribution))
}

func (b *builder) restDomainProperties(certificateKey string, endpointType *syntax.Node) object {
	return slices.Concat(b.copy("DomainName"), object{
		{certificateKey, b.get("CertificateArn")},
		{"EndpointConfiguration", object{{"Types", list{endpointType}}, {"IpAddressType", b.filled("IpAddressType")}}},
	}, b.copyFilled("SecurityPolicy"))
}

func (b *builder) privateDomain(stageID string) {
	id := b.hashedID("ApiGatewayDomainNameV2", b.get("DomainName"))
	if key := "OwnershipVerificationCertificateArn"; b.has(key) {
		b.refuse(b.key(key), "A PRIVATE domain cannot have "+key+".")
	}
	b.add(id, "AWS::ApiGateway::DomainNameV2", b.restDomainProperties("CertificateArn", b.get("EndpointConfiguration")), b.copyFilled("Policy"))
	b.addBasePathMappings("AWS::ApiGateway::BasePathMappingV2", field{"DomainNameArn", ref(id)}, stageID)
	if access := b.part("AccessAssociation"); access.properties != nil {
		endpoint := access.get("VpcEndpointId")
		access.add(b.hashedID("DomainNameAccessAssociation", list{or(endpoint, null{}), id}), "AWS::ApiGateway::DomainNameAccessAssociation", object{
			{"DomainNameArn", ref(id)}, {"AccessAssociationSourceType", "VPCE"}, {"AccessAssociationSource", endpoint},
		})
	}
	zone := b.part("Route53")
	b.addRecords(object{{"HostedZoneId", or(zone.get("VpcEndpointHostedZoneId"), null{})}, {"DNSName", or(zone.get("VpcEndpointDomainName"), null{})}})
}

func (b *builder) mutualTLS() any {
	config, isSet := b.filledPart("MutualTlsAuthentication")
	if !isSet {
		return nil
	}
	config.onlyKeys("MutualTlsAuthentication", "TruststoreUri", "TruststoreVersion")
	return append(object{}, config.copyFilled("TruststoreUri", "TruststoreVersion")...)
}

// basePaths gives each written base path, or one nil for a mapping of the whole domain. SAM ignores a function here.
func (b *builder) basePaths() []*syntax.Node {
	written := b.filled("BasePath")
	if slices.ContainsFunc(template.OneOrMany(written), b.isUnsettled) {
		b.mayGenerate(b.id)
	}
	switch {
	case written.Is(syntax.String):
		return []*syntax.Node{written}
	case written.Is(syntax.List):
		return b.texts(written, "BasePath")
	}
	return []*syntax.Node{nil}
}

func (b *builder) addBasePathMappings(typeName string, domain field, stageID string) {
	for _, path := range b.basePaths() {
		name := template.KeepAlphanumeric(textOf(path))
		if path != nil && b.isOnByDefault("NormalizeBasePath") {
			path = withText(path, name)
		}
		b.near(path).add(b.id+name+"BasePathMapping", typeName, object{domain, {"BasePath", path}, {"RestApiId", ref(b.id)}, {"Stage", ref(stageID)}})
	}
}

// domainV2 generates the custom domain of an HTTP or a WebSocket API.
func (b *builder) domainV2(stageID string, tags *syntax.Node) {
	b = b.domainPart()
	if b == nil {
		return
	}
	if endpointType := b.get("EndpointConfiguration"); endpointType != nil {
		b.oneOf(endpointType, "EndpointConfiguration", "REGIONAL")
	}
	id := b.hashedID("ApiGatewayDomainNameV2", b.get("DomainName"))
	config := slices.Concat(b.copy("CertificateArn"), object{{"EndpointType", "REGIONAL"}}, b.copyFilled("OwnershipVerificationCertificateArn", "SecurityPolicy"))
	b.add(id, "AWS::ApiGatewayV2::DomainName", b.copy("DomainName"),
		object{{"DomainNameConfigurations", list{config}}, {"MutualTlsAuthentication", b.mutualTLS()}, {"Tags", tags}})
	b.alias(b.id+".DomainName", id)
	for _, path := range b.basePaths() {
		text := textOf(path)
		if path != nil {
			if text != "" && !template.IsAlphanumeric(text, "/-_") {
				b.refuse(path, "A base path can have only letters, digits, /, - and _.")
			}
			path = withText(path, strings.Trim(text, "/"))
		}
		b.near(path).add(b.id+template.KeepAlphanumeric(text)+"ApiMapping", "AWS::ApiGatewayV2::ApiMapping", object{
			{"DomainName", ref(id)}, {"ApiMappingKey", path}, {"ApiId", ref(b.id)}, {"Stage", ref(stageID)},
		})
	}
	b.addRecords(regionalTarget(id))
}

func regionalTarget(domainID string) object {
	return object{{"HostedZoneId", getAtt(domainID, "RegionalHostedZoneId")}, {"DNSName", getAtt(domainID, "RegionalDomainName")}}
}

// addRecords points the domain's name at a target, if the domain has Route53.
func (b *builder) addRecords(target object) {
	zone := b.part("Route53")
	if zone.properties == nil {
		return
	}
	zoneKey := cmp.Or(zone.filled("HostedZoneId"), zone.get("HostedZoneName"), zone.get("HostedZoneId"))
	if zoneKey == nil {
		if zone.needWrittenOut(zone.properties, "Route53") {
			zone.refuse(nil, "Route53 needs HostedZoneId or HostedZoneName.")
		}
		return
	}
	r := &records{zone: zone.copy("HostedZoneId", "HostedZoneName")}
	if b.kind != "Api" {
		r.zone = r.zone[:1]
	}
	for _, recordType := range []string{"A", "AAAA"} {
		if recordType == "A" || isTrue(zone.get("IpV6")) {
			r.sets = append(r.sets, zone.node(slices.Concat(
				object{{"Name", b.get("DomainName")}, {"Type", recordType}, {"AliasTarget", slices.Concat(target, zone.copy("EvaluateTargetHealth"))}},
				zone.copy("Region", "SetIdentifier"))))
		}
	}
	if b.kind == "Api" && zone.has("SeparateRecordSetGroup") && zone.optional("SeparateRecordSetGroup", syntax.Bool) != nil {
		zone.add(b.hashedID("RecordSetGroup", list{zoneKey, b.get("DomainName")}), "AWS::Route53::RecordSetGroup", r.zone, object{{"RecordSets", r.sets}})
		return
	}
	r.contribution = contribution{zone, b.hashedID("RecordSetGroup", zoneKey)}
	b.records = append(b.records, r)
}

// recordSetGroup takes its zone and its attributes from the first API that uses it.
func (b *builder) recordSetGroup(all []*records) {
	var sets list
	for _, r := range all {
		b.copyOrigins(&r.contribution)
		sets = append(sets, r.sets...)
	}
	b.forContribution(&all[0].contribution).add(b.id, "AWS::Route53::RecordSetGroup", all[0].zone, object{{"RecordSets", sets}})
}
