package sam

import (
	"cmp"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/syntax"
)

// The names of security schemes that are not authorizers. The last two mark a route that opts out of the API's default.
const (
	iamScheme      = "AWS_IAM"
	apiKeyScheme   = "api_key"
	noAuthorizer   = "NONE"
	noAPIKeyScheme = "api_key_false"
)

const (
	authTypeKey   = "x-amazon-apigateway-authtype"
	authorizerKey = "x-amazon-apigateway-authorizer"
)

func (b *builder) functionURI(function *syntax.Node) object {
	return sub(invocationURI(b.partition(), "__FunctionArn__"), field{"__FunctionArn__", or(function, null{})})
}

func (b *builder) permitAuthorizer(id, apiID, partition string, function *syntax.Node) {
	source := sub(regionalARN(partition, "execute-api", "${__ApiId__}/authorizers/*"), field{"__ApiId__", ref(apiID)})
	b.addPermission(id+"AuthorizerPermission", function, "apigateway.amazonaws.com", object{{"SourceArn", source}})
}

// invokeRole gives an authorizer's FunctionInvokeRole, or nil.
func (b *builder) invokeRole() *syntax.Node {
	if role := b.filled("FunctionInvokeRole"); textOf(role) != "NONE" {
		return role
	}
	return nil
}

// identitySources gives the parts of a request that an authorizer reads, each after the prefix of its kind.
func (b *builder) identitySources(header, query, stageVariable, context string) []string {
	sources := []string{}
	for _, kind := range [][2]string{{"Headers", header}, {"QueryStrings", query}, {"StageVariables", stageVariable}, {"Context", context}} {
		for _, name := range b.texts(b.filled(kind[0]), kind[0]) {
			sources = append(sources, kind[1]+name.Text)
		}
	}
	return sources
}

// checkAuthorizer refuses the name of an authorizer that the API's Auth does not define. It tells whether the name can be used.
func (b *builder) checkAuthorizer(name, auth *syntax.Node, allowsIAM bool) bool {
	authorizers := auth.Get("Authorizers")
	switch {
	case !b.needKind(name, syntax.String, "an authorizer's name"):
		return false
	case name.Text == iamScheme && allowsIAM, filled(authorizers.Get(name.Text)) != nil:
		return true
	case b.isUnsettled(auth) || b.isUnsettled(authorizers):
	case name.Text == iamScheme:
		b.refuse(name, "AWS_IAM needs EnableIamAuthorizer: true in the API's Auth.")
	default:
		b.refuseName(name, "The API's Auth defines no authorizer named "+finding.Quote(name.Text)+".", keysOf(authorizers))
	}
	return false
}

// checkRouteAuthorizer is checkAuthorizer for an event, which may also opt out of the API's default.
func (b *builder) checkRouteAuthorizer(name, auth *syntax.Node, allowsIAM bool) bool {
	if textOf(name) != noAuthorizer {
		return b.checkAuthorizer(name, auth, allowsIAM)
	}
	if filled(auth.Get("DefaultAuthorizer")) == nil && !b.isUnsettled(auth) {
		b.refuse(name, "NONE turns off the API's DefaultAuthorizer, and this API has none. Remove it.")
	}
	return true
}

// scopes gives the scopes of a route's authorizer: the route's own, or else the authorizer's.
func scopes(own, authorizer *syntax.Node) any {
	return or(cmp.Or(own, present(authorizer.Get("AuthorizationScopes"))), list{})
}
