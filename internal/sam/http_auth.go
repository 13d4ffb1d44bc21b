package sam

import (
	"cmp"
	"strings"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/syntax"
)

func (a *api) addHTTPRouteAuth(b *builder, r *route) {
	auth, isSet := b.filledPart("Auth")
	if !isSet {
		return
	}
	apiAuth := a.get("Auth")
	name := a.afterExtensions(cmp.Or(auth.filled("Authorizer"), filled(apiAuth.Get("DefaultAuthorizer"))))
	if name == nil {
		if !a.isUnsettled(apiAuth) {
			auth.refuse(nil, "Auth needs an Authorizer, since the API has no DefaultAuthorizer.")
		}
		return
	}
	if auth.has("AuthorizationScopes") {
		auth.optional("AuthorizationScopes", syntax.List)
	}
	if !auth.checkRouteAuthorizer(name, apiAuth, isTrue(apiAuth.Get("EnableIamAuthorizer")) || a.isUnsettled(apiAuth.Get("EnableIamAuthorizer"))) {
		return
	}
	var granted any = list{}
	if name.Text != noAuthorizer && name.Text != iamScheme {
		granted = scopes(auth.filled("AuthorizationScopes"), apiAuth.Get("Authorizers", name.Text))
	}
	for _, operation := range a.definition.operations(b, r) {
		auth.appendTo(operation, "security", object{{name.Text, granted}})
	}
}

func (a *api) addHTTPAuth() {
	auth, isSet := a.filledPart("Auth")
	if !isSet || !auth.needWrittenOut(auth.properties, "Auth") || !a.canEdit("Auth") {
		return
	}
	d := a.definition
	define := func(name string, scheme object) {
		a.put(a.mapUnder(a.mapUnder(d.root, "components", object{}), "securitySchemes", object{}), name, scheme)
	}
	allowsIAM := auth.get("EnableIamAuthorizer")
	if isTrue(allowsIAM) {
		define(iamScheme, object{{"type", "apiKey"}, {"name", "Authorization"}, {"in", "header"}, {authTypeKey, "awsSigv4"}})
	}
	for _, authorizer := range auth.members("Authorizers") {
		define(authorizer.name.Text, authorizer.httpAuthorizer())
	}
	byDefault := a.afterExtensions(auth.filled("DefaultAuthorizer"))
	if byDefault == nil || isNoValue(byDefault) || !auth.checkAuthorizer(byDefault, auth.properties, isTrue(allowsIAM) || a.isUnsettled(allowsIAM)) {
		return
	}
	for _, path := range d.pathNames() {
		for _, item := range d.pathItems(path) {
			for _, pair := range item.Pairs {
				method := operationKey(pair.Key.Text)
				if method == "parameters" || method == "options" {
					continue
				}
				if item.Get(method) == nil {
					a.report(nil, a.refusal(pair.Key, "SAM cannot add the DefaultAuthorizer to this operation unless its key is "+method+".").
						WithFix(finding.Respell(pair.Key.Span, pair.Key.Text, method)))
				}
				for _, operation := range d.integrated(pair) {
					if filled(operation.Get("security")) == nil {
						auth.put(operation, "security", list{object{{byDefault.Text, scopes(nil, auth.properties.Get("Authorizers", byDefault.Text))}}})
					}
				}
			}
		}
	}
}

// httpAuthorizer gives the security scheme of one authorizer, which checks either a JSON web token or with a function.
func (b *builder) httpAuthorizer() object {
	if key := b.key("OpenIdConnectUrl"); key != nil {
		b.refuse(key, "SAM no longer takes OpenIdConnectUrl. Give the issuer in JwtConfiguration.")
	}
	refuseAll := func(keys []string, reason string) {
		for _, key := range keys {
			if b.get(key) != nil {
				b.refuse(b.key(key), key+reason)
			}
		}
	}
	if b.has("JwtConfiguration") {
		refuseAll([]string{
			"FunctionArn", "FunctionInvokeRole", "Identity", "AuthorizerPayloadFormatVersion", "EnableSimpleResponses", "EnableFunctionDefaultPermissions",
		}, " is for a Lambda authorizer, and this one has a JwtConfiguration.")
		b.optional("AuthorizationScopes", syntax.List)
		b.require("A JWT authorizer", "IdentitySource")
		config := object{}
		for _, pair := range b.part("JwtConfiguration").properties.Members() {
			config.set(strings.ToLower(pair.Key.Text), pair.Value)
		}
		return object{{"type", "oauth2"}, {authorizerKey, object{{"type", "jwt"}, {"jwtConfiguration", config}, {"identitySource", b.get("IdentitySource")}}}}
	}
	refuseAll([]string{"AuthorizationScopes", "IdentitySource"}, " is for an authorizer that has a JwtConfiguration.")
	b.optional("EnableFunctionDefaultPermissions", syntax.Bool)
	b.require("An authorizer with no JwtConfiguration", "FunctionArn", "AuthorizerPayloadFormatVersion")
	identity, hasIdentity := b.filledPart("Identity")
	return object{{"type", "apiKey"}, {"name", "Unused"}, {"in", "header"}, {authorizerKey, object{
		{"type", "request"},
		{"authorizerUri", b.functionURI(b.get("FunctionArn"))},
		{"authorizerCredentials", b.invokeRole()},
		{"authorizerResultTtlInSeconds", identity.get("ReauthorizeEvery")},
		{"identitySource", when(hasIdentity, identity.identitySources("$request.header.", "$request.querystring.", "$stageVariables.", "$context."))},
		{"authorizerPayloadFormatVersion", b.get("AuthorizerPayloadFormatVersion")},
		{"enableSimpleResponses", b.filled("EnableSimpleResponses")},
	}}}
}

func (a *api) permitHTTPAuthorizers() {
	auth, _ := a.filledPart("Auth")
	for _, authorizer := range auth.members("Authorizers") {
		if authorizer.has("FunctionArn") && authorizer.has("EnableFunctionDefaultPermissions") {
			authorizer.permitAuthorizer(authorizer.id, a.id, anyPartition, authorizer.get("FunctionArn"))
		}
	}
}
