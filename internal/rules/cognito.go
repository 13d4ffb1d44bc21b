package rules

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/language"
	"github.com/cfnplay/cfnplay/internal/rule"
)

const createClient = "https://docs.aws.amazon.com/cognito-user-identity-pools/latest/APIReference/API_CreateUserPoolClient.html"

var secondsIn = map[string]float64{"seconds": 1, "minutes": 60, "hours": 3600, "days": 86400}

// token is a kind of token, with its default unit and the seconds for which it may be valid.
type token struct {
	name, unit  string
	least, most float64
	bounds      rule.Message
}

var (
	accessToken  = token{"AccessToken", "hours", 300, 86400, "5 minutes to 1 day"}
	idToken      = token{"IdToken", "hours", 300, 86400, "5 minutes to 1 day"}
	refreshToken = token{"RefreshToken", "days", 3600, 315360000, "1 hour to 10 years"}
)

func (t token) validity(p *rule.Pass) (count, unit rule.Value, seconds float64) {
	count, unit = p.Get(t.name+"Validity"), p.Get("TokenValidityUnits."+t.name).Or(t.unit)
	return count, unit, count.Number() * secondsIn[unit.Text()]
}

var cognito = []rule.Rule{
	{
		ID:    "P6018",
		Types: []string{userPoolClient},
		Link:  createClient,
		Check: func(p *rule.Pass) {
			kind := rule.OneOf(p, accessToken, idToken, refreshToken)
			count, unit, seconds := kind.validity(p)
			if seconds > 0 && (seconds < kind.least || seconds > kind.most) {
				p.Report(count, "Cognito takes from %s here, and this is %s in the unit %s. Change it, or set the unit in TokenValidityUnits.", kind.bounds, count, unit)
			} else if refresh, _, longest := refreshToken.validity(p); longest >= refreshToken.least && seconds > longest {
				p.Report(count, "Cognito refuses a token that is valid for longer than the refresh token.").Also(refresh, "The refresh token's validity")
			}
		},
	},
	{
		ID:    "P6019",
		Types: []string{userPoolClient},
		Link:  createClient,
		Check: func(p *rule.Pass) {
			pool := p.Get("UserPoolId").Target(userPool)
			p.Separately(
				func() {
					listed := p.Get(rule.OneOf(p, "ReadAttributes.*", "WriteAttributes.*"))
					name, isCustom := strings.CutPrefix(listed.Text(), "custom:")
					if isCustom && !slices.ContainsFunc(pool.All("Schema.*.Name"), func(defined rule.Value) bool { return defined.Is(name) }) &&
						!p.WaitsForOutsideWork() {
						p.Report(listed, "Cognito refuses %s, since the Schema of %s has no attribute named %s.", listed, pool, name)
					}
				},
				func() {
					name, writable := eachRequiredAttribute(p, pool), p.Get("WriteAttributes")
					if len(writable.Items()) > 0 && !slices.ContainsFunc(writable.Items(), name.Same) {
						p.Report(writable, "Cognito refuses a client that cannot write %s, which %s requires. Add it to this list.", name, pool)
					}
				},
			)
		},
	},
	{
		ID:    "P6026",
		Types: []string{userPoolClient},
		Link:  createClient,
		Check: func(p *rule.Pass) {
			url := p.Get(rule.OneOf(p, "CallbackURLs.*", "LogoutURLs.*"))
			host, isPlain := strings.CutPrefix(url.Outline(), "http://")
			if strings.HasPrefix(host, language.Unknown) {
				// A parameter may be localhost, but a resource's address is not.
				url.EachMentioned()
			}
			isLocal := slices.ContainsFunc([]string{"localhost", "127.0.0.1", "[::1]"}, func(local string) bool { return strings.HasPrefix(host, local) })
			if isPlain && !isLocal {
				p.Report(url, "Cognito takes http:// only for localhost. Use https://.")
			}
		},
	},
	{
		ID:       "P6024",
		Severity: rule.Warning,
		Types:    []string{"AWS::Cognito::UserPoolUICustomizationAttachment"},
		Link:     "https://docs.aws.amazon.com/cognito-user-identity-pools/latest/APIReference/API_SetUICustomization.html",
		Check: func(p *rule.Pass) {
			pool, domain := p.Get("UserPoolId"), p.EachResource("AWS::Cognito::UserPoolDomain")
			if domain.Get("UserPoolId").Same(pool) {
				checkWaits(p, pool, []rule.Resource{domain}, "the pool has a domain")
			}
		},
	},
	{
		ID:       "P6030",
		Severity: rule.Warning,
		Types:    []string{userPoolSignIn.typeName},
		Link:     "https://docs.aws.amazon.com/cognito/latest/developerguide/cognito-user-pools-specifying-attribute-mapping.html",
		Check: func(p *rule.Pass) {
			pool, mapping := p.Get("UserPoolId").Target(userPool), p.Get("AttributeMapping")
			if name := eachRequiredAttribute(p, pool); mapping.HasItems() && mapping.Lacks(name.Text()) {
				p.Report(mapping.Key(), "Cognito refuses a mapping without %s, which %s requires. Map one of the provider's attributes to it.", name, pool)
			}
		},
	},
}

// eachRequiredAttribute gives the name of each attribute that a pool requires, in a run of its own. Cognito fills in sub by itself.
func eachRequiredAttribute(p *rule.Pass, pool rule.Resource) rule.Value {
	attribute := pool.Get("Schema.*")
	name := attribute.Get("Name")
	if !attribute.Get("Required").IsTrue() || name.Is("sub") {
		p.Abandon()
	}
	return name
}
