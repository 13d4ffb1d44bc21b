package mock

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

// guessVariant makes up an attribute from its name and its shape.
func guessVariant(service, name string, shape *schemas.Shape) *variant {
	name = lastField(name)
	isList := shape.Kind == schemas.List
	if isList {
		shape, name = shape.Item, singular(strings.TrimSuffix(name, "List"))
		if !isScalar(shape) {
			return &variant{guess: true, isList: true}
		}
	}
	text, meaning := guessScalar(service, name, shape)
	made := newGuess(text)
	made.meaning = meaning
	switch {
	case isList:
		made.isList, made.patterns = true, append(made.patterns, made.patterns[0])
	case len(shape.Enum) > 0:
		made.patterns = patternOf(literalPiece(settledState(shape.Enum)))
	case shape.Kind == schemas.JSON:
		made.patterns = patternOf(literalPiece("{}"))
	}
	return made
}

// lastField gives Address for Endpoint.Address.
func lastField(attribute string) string { return attribute[strings.LastIndexByte(attribute, '.')+1:] }

func singular(name string) string {
	if strings.HasSuffix(name, "sses") {
		return strings.TrimSuffix(name, "es")
	}
	return strings.TrimSuffix(name, "s")
}

// A commonEnding says what attributes look like whose names, in lower case, end in one of some words.
type commonEnding struct {
	endings []string
	pattern string
	meaning *value.Meaning
}

// commonEndings is searched in order. In a pattern, SERVICE stands for the service's name.
var commonEndings = []commonEnding{
	{endings: []string{"version", "revision", "count", "number"}, pattern: "1"},
	{endings: []string{"rolearn"}, pattern: "arn:${partition}:iam::${account}:role/${stackName}-Role-${alphanumeric(12)}",
		meaning: &value.Meaning{Type: "AWS::IAM::Role", Form: value.ARN}},
	{endings: []string{"keyarn"}, pattern: "arn:${partition}:kms:${region}:${account}:key/${uuid()}", meaning: &value.Meaning{Form: value.ARN}},
	{endings: []string{"secretarn"}, pattern: "arn:${partition}:secretsmanager:${region}:${account}:secret:${logicalId}-${alphanumeric(6)}",
		meaning: &value.Meaning{Type: "AWS::SecretsManager::Secret", Form: value.ARN}},
	{endings: []string{"vpcid"}, pattern: "vpc-${ec2Id()}"},
	{endings: []string{"subnetid"}, pattern: "subnet-${ec2Id()}"},
	{endings: []string{"securitygroupid"}, pattern: "sg-${ec2Id()}"},
	{endings: []string{"networkinterfaceid", "eniid"}, pattern: "eni-${ec2Id()}"},
	{endings: []string{"vpcendpointid"}, pattern: "vpce-${ec2Id()}"},
	{endings: []string{"transitgatewayid"}, pattern: "tgw-${ec2Id()}"},
	{endings: []string{"prefixlistid"}, pattern: "pl-${ec2Id()}"},
	{endings: []string{"ipamid"}, pattern: "ipam-${ec2Id()}"},
	{endings: []string{"ipampoolid"}, pattern: "ipam-pool-${ec2Id()}"},
	{endings: []string{"ipamscopeid"}, pattern: "ipam-scope-${ec2Id()}"},
	{endings: []string{"carriergatewayid"}, pattern: "cagw-${ec2Id()}"},
	{endings: []string{"capacityreservationid"}, pattern: "cr-${ec2Id()}"},
	{endings: []string{"account", "accountid", "ownerid"}, pattern: "${account}"},
	{endings: []string{"region", "regionname"}, pattern: "${region}"},
	{endings: []string{"availabilityzone", "availabilityzonename"}, pattern: "${region}a"},
	{endings: []string{"availabilityzoneid"}, pattern: "${shortRegion}-az1"},
	{endings: []string{"zoneid"}, pattern: "Z0${digits(7)}${uppercase(11)}"},
	{endings: []string{"url", "uri"}, pattern: "https://${lowercase(10)}.SERVICE.${region}.${urlSuffix}"},
	{endings: []string{"ipv6address"}, pattern: "2001:db8::${hex(4)}"},
	{endings: []string{"ship"}, pattern: "${lowercase(12)}"},
	{endings: []string{"ip", "ipaddress", "ipv4address"}, pattern: "10.0.${octet()}.${octet()}"},
	{endings: []string{"cidr", "cidrblock"}, pattern: "10.${octet()}.0.0/16"},
	{endings: []string{"endpoint", "dns", "dnsname", "domainname", "domain", "host", "hostname", "address"},
		pattern: "${lowercase(10)}.SERVICE.${region}.${urlSuffix}"},
	{endings: []string{"time", "date", "timestamp", "edat", "edon", "modified", "updated", "created", "till", "until"}, pattern: "2025-01-01T00:00:00Z"},
	{endings: []string{"status", "state"}, pattern: "ACTIVE"},
	{endings: []string{"id", "identifier", "token"}, pattern: "${uuid()}"},
	{endings: []string{"name"}, pattern: "${logicalId}-${alphanumeric(12)}"},
}

func guessScalar(service, name string, shape *schemas.Shape) (pattern string, meaning *value.Meaning) {
	name = strings.ToLower(name)
	switch kind := kindOf(shape); {
	case kind == value.Bool:
		return "false", nil
	case strings.HasSuffix(name, "port"):
		return "443", nil
	case kind == value.Number:
		return "1", nil
	}
	for _, row := range commonEndings {
		if slices.ContainsFunc(row.endings, func(ending string) bool { return strings.HasSuffix(name, ending) }) {
			return strings.Replace(row.pattern, "SERVICE", service, 1), row.meaning
		}
	}
	if subject, isARN := strings.CutSuffix(name, "arn"); isARN {
		return arnStart(service) + plainWord(subject) + "/${uuid()}", &value.Meaning{Form: value.ARN}
	}
	return "${lowercase(12)}", nil
}

func arnStart(service string) string { return "arn:${partition}:" + service + ":${region}:${account}:" }

// plainWord keeps a word's letters and digits, in lower case, so that a private type's name is never read as a placeholder.
func plainWord(text string) string {
	return strings.Map(func(letter rune) rune {
		if strings.ContainsRune(smallLetters+digits, letter) {
			return letter
		}
		return -1
	}, strings.ToLower(text))
}

// settledState picks the value that a resource has once it is created.
func settledState(states []string) string {
	for _, settled := range []string{"active", "available", "ready", "enabled", "running", "created", "create_complete", "succeeded"} {
		if i := slices.IndexFunc(states, func(state string) bool { return strings.EqualFold(state, settled) }); i >= 0 {
			return states[i]
		}
	}
	return states[0]
}
