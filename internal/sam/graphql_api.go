package sam

import (
	"slices"
	"strconv"

	"github.com/cfnplay/cfnplay/internal/syntax"
)

// graphQL is a GraphQL API that is being expanded.
type graphQL struct {
	*builder
	apiID object
	// sources gives the name of each data source, and functions the id of each function, by their keys.
	sources, functions map[string]any
}

func (b *builder) graphQLAPI() {
	g := &graphQL{b, getAtt(b.id, "ApiId"), map[string]any{}, map[string]any{}}
	api := b.replace(object{{"Name", or(b.filled("Name"), b.id)}, {"XrayEnabled", b.optional("XrayEnabled", syntax.Bool)}},
		b.copyFilled("Visibility", "OwnerContact", "IntrospectionConfig", "QueryDepthLimit", "ResolverCountLimit"))
	b.addWithAttributes(g.schemaID(), "AWS::AppSync::GraphQLSchema", object{
		{"ApiId", g.apiID}, {"Definition", b.get("SchemaInline")}, {"DefinitionS3Location", b.uploadedFile("SchemaUri")},
	})
	api.properties = slices.Concat(api.properties, g.authentication(), object{
		{"LogConfig", g.logConfig()},
		{"Tags", b.tagList(updated(b.get("Tags"), b.node(object{{"graphqlapi:createdBy", createdBy}})))},
	})
	for _, key := range b.members("ApiKeys") {
		key.addWithAttributes(key.id, "AWS::AppSync::ApiKey", object{{"ApiId", g.apiID}, {"Expires", key.get("ExpiresOn")}}, key.copy("ApiKeyId", "Description"))
	}
	if cache := b.part("Cache"); cache.properties != nil {
		cache.addWithAttributes(b.id+"ApiCache", "AWS::AppSync::ApiCache", object{{"ApiId", g.apiID}},
			cache.copy("ApiCachingBehavior", "Type", "Ttl", "AtRestEncryptionEnabled", "TransitEncryptionEnabled"))
	}
	if domain := b.part("DomainName"); domain.properties != nil {
		name := domain.addWithAttributes(b.id+"DomainName", "AWS::AppSync::DomainName", domain.copy("DomainName", "CertificateArn", "Description"))
		domain.addWithAttributes(name.id+"ApiAssociation", "AWS::AppSync::DomainNameApiAssociation", object{{"ApiId", g.apiID}, {"DomainName", ref(name.id)}})
	}
	g.addDataSources()
	g.addFunctions()
	g.addResolvers()
}

func (g *graphQL) schemaID() string { return g.id + "Schema" }

// authentication gives the API's main way to authenticate, and its additional ones.
func (g *graphQL) authentication() object {
	auth := g.part("Auth")
	authorizers := 0
	read := func(provider *builder) object {
		properties := object{{"AuthenticationType", provider.get("Type")}}
		if written := provider.copy("LambdaAuthorizer", "OpenIDConnect", "UserPool"); len(written) > 1 {
			provider.refuseTogether(written[1].key, written[0].key)
		}
		key := provider.authConfigKey()
		if key == "" || !provider.require("Authentication of type "+provider.get("Type").Text, key) {
			return properties
		}
		config := provider.part(key)
		if provider != auth {
			config.properties = without(config.properties, "DefaultAction")
		}
		if function := config.get("AuthorizerUri"); function != nil {
			authorizers++
			source := object{{"Type", "AWS::AppSync::GraphQLApi"}, {"Arn", ref(g.id)}, {"ResourceId", g.apiID}}
			config.implyConnector(g.id+"ToLambdaAuthConnector"+strconv.Itoa(authorizers), source, "AWS::Lambda::Function", function, list{"Write"})
		}
		return append(properties, field{key + "Config", config.node(config.copy(keysOf(config.properties)...))})
	}
	properties := read(auth)
	var additional list
	for _, provider := range auth.optional("Additional", syntax.List).Elements() {
		additional = append(additional, auth.near(provider).node(read(auth.near(provider).over(provider))))
	}
	return append(properties, field{"AdditionalAuthenticationProviders", when(additional != nil, additional)})
}

// authConfigKey names the property that an authentication provider's Type needs, or gives "".
func (b *builder) authConfigKey() string {
	if b.get("Type") == nil {
		return ""
	}
	switch b.oneOf(b.get("Type"), "Type", "AWS_IAM", "API_KEY", "AWS_LAMBDA", "OPENID_CONNECT", "AMAZON_COGNITO_USER_POOLS") {
	case "AWS_LAMBDA":
		return "LambdaAuthorizer"
	case "OPENID_CONNECT":
		return "OpenIDConnect"
	case "AMAZON_COGNITO_USER_POOLS":
		return "UserPool"
	}
	return ""
}

// implyConnector expands a connector that is not written. It inherits no attributes.
func (b *builder) implyConnector(id string, source object, destinationType string, arn, permissions any) {
	c := b.named(id)
	c.body = nil
	c.properties = b.node(object{{"Source", source}, {"Destination", object{{"Type", destinationType}, {"Arn", arn}}}, {"Permissions", permissions}})
	c.connector()
}

func (g *graphQL) logConfig() any {
	written := g.get("Logging")
	if written.Is(syntax.Bool) && !isTrue(written) {
		return nil
	}
	g.needWrittenOut(written, "Logging")
	logging := g.near(g.key("Logging")).over(written)
	role := logging.filled("CloudWatchLogsRoleArn")
	if role == nil {
		role = logging.addAppSyncRole(g.id+"CloudWatchRole", object{
			{"ManagedPolicyArns", list{sub("arn:${AWS::Partition}:iam::aws:policy/service-role/AWSAppSyncPushToCloudWatchLogs")}},
		})
	}
	return append(logging.copyFilled("ExcludeVerboseContent"), field{"FieldLogLevel", or(logging.filled("FieldLogLevel"), "ALL")}, field{"CloudWatchLogsRoleArn", role})
}

// addAppSyncRole gives the ARN of a new role.
func (b *builder) addAppSyncRole(id string, properties object) *syntax.Node {
	role := b.addRole(id, "appsync", properties)
	role.attributes = b.allAttributes()
	return b.node(role.arn())
}
