package sam

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
)

// addRouteAuth writes an event's Auth into its operation.
func (a *api) addRouteAuth(d *definition, b *builder, r *route) {
	auth, isSet := b.filledPart("Auth")
	if !isSet {
		return
	}
	if written := a.get("Auth"); written != nil && a.resolvedAuth != written {
		a.resolvedAuth = a.withInnerParameters(written)
		a.properties = with(a.properties, "Auth", a.resolvedAuth)
	}
	apiAuth := a.get("Auth")
	name := a.afterExtensions(auth.filled("Authorizer"))
	if auth.has("AuthorizationScopes") && auth.optional("AuthorizationScopes", syntax.List) != nil && name == nil {
		auth.refuseWithout("AuthorizationScopes", "Authorizer")
	}
	if name != nil && auth.checkRouteAuthorizer(name, apiAuth, true) {
		var granted any = list{}
		if authorizer := apiAuth.Get("Authorizers", name.Text); authorizer != nil && name.Text != noAuthorizer {
			granted = scopes(auth.get("AuthorizationScopes"), authorizer)
		}
		for _, operation := range d.operations(b, r) {
			auth.appendTo(operation, "security", dict{{name.Text, granted}})
			d.defineIAMIfUsed(operation)
		}
	}
	if required := auth.get("ApiKeyRequired"); required != nil {
		scheme := apiKeyScheme
		if filled(required) == nil {
			scheme = noAPIKeyScheme
			if filled(apiAuth.Get("ApiKeyRequired")) == nil && !a.isUnsettled(apiAuth) {
				auth.refuse(required, "This turns off the API's ApiKeyRequired, and this API does not set it. Remove it.")
			}
		}
		for _, operation := range d.operations(b, r) {
			if scheme == apiKeyScheme {
				d.defineAPIKey()
			}
			auth.appendTo(operation, "security", dict{{scheme, list{}}})
		}
	}
	if policy, isSet := auth.filledPart("ResourcePolicy"); isSet {
		policy.addResourcePolicy(d, []string{r.path}, r.stage)
	}
}

func (d *definition) defineScheme(name string, scheme dict) {
	if schemes := d.section("securityDefinitions"); schemes.Get(name) == nil {
		d.api.merge(schemes, name, scheme)
	}
}

func (d *definition) defineAPIKey() {
	d.defineScheme(apiKeyScheme, dict{{"type", "apiKey"}, {"name", "x-api-key"}, {"in", "header"}})
}

func (d *definition) defineIAMIfUsed(operation *syntax.Node) {
	if security := operation.Get("security").Elements(); len(security) > 0 && security[0].Get(iamScheme) != nil {
		d.defineScheme(iamScheme, dict{{authTypeKey, "awsSigv4"}, {"type", "apiKey"}, {"name", "Authorization"}, {"in", "header"}})
	}
}

func (a *api) addRestAuth() {
	auth, isSet := a.filledPart("Auth")
	if !isSet || !auth.needWrittenOut(auth.properties, "Auth") || !a.canEdit("Auth") {
		return
	}
	d := a.definition
	d.edit(func() {
		authorizers, byDefault := auth.members("Authorizers"), auth.filled("DefaultAuthorizer")
		if textOf(byDefault) == iamScheme {
			authorizers = slices.Insert(authorizers, 0, member{auth.over(nil), byDefault})
		}
		for _, authorizer := range inDictOrder(authorizers) {
			authorizer.put(d.section("securityDefinitions"), authorizer.name.Text, authorizer.restAuthorizer())
		}
		if len(authorizers) > 0 && byDefault != nil && auth.checkAuthorizer(byDefault, auth.properties, true) {
			auth.requireAuthorizer(d, byDefault.Text)
		}
		if auth.has("ApiKeyRequired") {
			d.defineAPIKey()
			auth.requireAPIKey(d)
		}
		if policy, isSet := auth.filledPart("ResourcePolicy"); isSet {
			policy.addResourcePolicy(d, d.pathNames(), or(a.get("StageName"), a.unknown()))
		}
	})
	a.convertToVersion3()
}

// eachOperation visits the operations that have an integration, with the items of their security.
func (d *definition) eachOperation(visit func(method string, operation *syntax.Node, security []*syntax.Node)) {
	for _, path := range d.pathNames() {
		for _, item := range d.pathItems(path) {
			for _, pair := range item.Pairs {
				if slices.Contains([]string{"summary", "description", "parameters"}, pair.Key.Text) {
					continue
				}
				for _, operation := range d.integrated(pair) {
					security := slices.Clone(d.api.over(operation).optional("security", syntax.List).Elements())
					for _, requirement := range security {
						d.api.needMap(requirement, "each item of security")
					}
					visit(operationKey(pair.Key.Text), operation, security)
				}
			}
		}
	}
}

// requireAuthorizer gives the default authorizer to each operation that has none, and has not opted out.
func (b *builder) requireAuthorizer(d *definition, name string) {
	authorizers := b.get("Authorizers")
	namesAuthorizer := func(requirement *syntax.Node) bool {
		return slices.ContainsFunc(keysOf(requirement), func(key string) bool { return key == iamScheme || authorizers.Get(key) != nil })
	}
	d.eachOperation(func(method string, operation *syntax.Node, security []*syntax.Node) {
		if method == "options" && !b.isOnByDefault("AddDefaultAuthorizerToCorsPreflight") {
			return
		}
		chosen := slices.DeleteFunc(slices.Clone(security), func(requirement *syntax.Node) bool { return !namesAuthorizer(requirement) })
		security = slices.DeleteFunc(security, namesAuthorizer)
		if i := slices.IndexFunc(security, func(requirement *syntax.Node) bool { return requirement.Get(noAuthorizer) != nil }); i >= 0 {
			security = slices.Delete(security, i, i+1)
		} else if len(chosen) > 0 {
			security = append(security, chosen...)
		} else {
			security = append(security, b.node(dict{{name, scopes(nil, authorizers.Get(name))}}))
		}
		if len(security) > 0 {
			b.put(operation, "security", security)
			d.defineIAMIfUsed(operation)
		}
	})
}

// requireAPIKey makes each operation need a key, unless it has opted out.
func (b *builder) requireAPIKey(d *definition) {
	d.eachOperation(func(method string, operation *syntax.Node, security []*syntax.Node) {
		isExempt := method == "options" && !b.isOnByDefault("AddApiKeyRequiredToCorsPreflight") ||
			slices.ContainsFunc(security, func(requirement *syntax.Node) bool { return requirement.Get(noAPIKeyScheme) != nil })
		security = slices.DeleteFunc(security, func(requirement *syntax.Node) bool {
			return requirement.Get(apiKeyScheme) != nil || requirement.Get(noAPIKeyScheme) != nil
		})
		if !isExempt {
			security = append(security, b.node(dict{{apiKeyScheme, list{}}}))
		}
		if len(security) > 0 || operation.Get("security") != nil {
			b.put(operation, "security", security)
		}
	})
}

// restAuthorizer gives the security scheme of one authorizer. One with no properties stands for IAM.
func (b *builder) restAuthorizer() dict {
	scheme := func(header any, authType string, authorizer any) dict {
		return dict{{"type", "apiKey"}, {"name", header}, {"in", "header"}, {authTypeKey, authType}, {authorizerKey, authorizer}}
	}
	if b.properties == nil {
		return scheme("Authorization", "awsSigv4", nil)
	}
	b.optional("AuthorizationScopes", syntax.List)
	b.optional("DisableFunctionDefaultPermissions", syntax.Bool)
	identity, _ := b.filledPart("Identity")
	header, validation := or(identity.filled("Header"), "Authorization"), field{"identityValidationExpression", identity.filled("ValidationExpression")}
	isRequest := b.get("FunctionPayloadType") != nil && b.oneOf(b.get("FunctionPayloadType"), "FunctionPayloadType", "TOKEN", "REQUEST") == "REQUEST"
	if pools := b.filled("UserPoolArn"); pools != nil {
		return scheme(header, "cognito_user_pools", dict{{"type", "cognito_user_pools"}, {"providerARNs", template.OneOrMany(pools)}, validation})
	}
	authorizer := dict{
		{"type", "token"},
		{"authorizerUri", b.functionURI(b.get("FunctionArn"))},
		{"authorizerResultTtlInSeconds", identity.get("ReauthorizeEvery")},
		{"authorizerCredentials", b.invokeRole()},
	}
	if !isRequest {
		return scheme(header, "custom", append(authorizer, validation))
	}
	authorizer[0].value = "request"
	lifetime := identity.get("ReauthorizeEvery")
	isCached := lifetime.Literal() != "0" && !b.isUnsettled(lifetime)
	if isCached && !slices.ContainsFunc([]string{"Headers", "QueryStrings", "StageVariables", "Context"}, identity.has) {
		b.refuse(b.key("Identity"), "A REQUEST authorizer needs an Identity with Headers, QueryStrings, StageVariables or Context, or with ReauthorizeEvery: 0.")
	}
	sources := identity.identitySources("method.request.header.", "method.request.querystring.", "stageVariables.", "context.")
	return scheme("Unused", "custom", append(authorizer, field{"identitySource", when(len(sources) > 0, strings.Join(sources, ", "))}))
}

func (a *api) permitRestAuthorizers() {
	auth, _ := a.filledPart("Auth")
	for _, authorizer := range auth.members("Authorizers") {
		disabled := authorizer.filled("DisableFunctionDefaultPermissions")
		if authorizer.has("FunctionArn") && (disabled == nil || a.isUnsettled(disabled)) {
			authorizer.permitAuthorizer(authorizer.id, a.id, a.partition(), authorizer.get("FunctionArn"))
		}
	}
}
