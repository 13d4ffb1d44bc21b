package sam

import (
	"strings"

	"github.com/cfnplay/cfnplay/internal/template"
)

// webSocketAPI expands a type that is newer than the pinned translator, so any id that starts with the API's is accepted.
func (b *builder) webSocketAPI() {
	b.mayGenerate(b.id)
	b.replace(object{{"Name", or(b.get("Name"), b.id)}, {"ProtocolType", "WEBSOCKET"}}, b.copy("Description", "RouteSelectionExpression",
		"ApiKeySelectionExpression", "DisableExecuteApiEndpoint", "DisableSchemaValidation", "IpAddressType", "Tags"))
	const defaultStage = "default"
	stageID := b.addStageV2(defaultStage, b.get("RouteSettings"), b.get("Tags"))

	var authorizer any
	if auth := b.part("Auth"); auth.has("AuthArn") {
		id := b.id + "ConnectAuthorizer"
		authorizer = ref(id)
		auth.add(id, "AWS::ApiGatewayV2::Authorizer", object{
			{"Name", or(auth.get("Name"), id)},
			{"ApiId", ref(b.id)},
			{"AuthorizerType", "REQUEST"},
			{"AuthorizerUri", b.functionURI(auth.get("AuthArn"))},
			{"AuthorizerCredentialsArn", auth.get("InvokeRole")},
		}, auth.copy("IdentitySource"))
		if !auth.has("InvokeRole") {
			auth.permitAuthorizer(b.id, b.id, anyPartition, auth.get("AuthArn"))
		}
	}
	for _, route := range b.members("Routes") {
		name := strings.ToLower(template.KeepAlphanumeric(route.name.Text))
		initial := min(1, len(name))
		prefix := b.id + strings.ToUpper(name[:initial]) + name[initial:]
		integration := route.add(prefix+"Integration", "AWS::ApiGatewayV2::Integration", object{
			{"ApiId", ref(b.id)},
			{"IntegrationType", "AWS_PROXY"},
			{"IntegrationUri", route.functionURI(route.get("FunctionArn"))},
			{"TimeoutInMillis", route.get("IntegrationTimeout")},
		})
		route.add(prefix+"Route", "AWS::ApiGatewayV2::Route", object{
			{"ApiId", ref(b.id)},
			{"RouteKey", route.name},
			{"Target", sub("integrations/${" + integration.id + "}")},
			{"AuthorizerId", when(route.name.Text == "$connect", authorizer)},
		}, route.copy("OperationName", "ApiKeyRequired", "ModelSelectionExpression", "RequestModels", "RequestParameters", "RouteResponseSelectionExpression"))
		source := routeARN(anyPartition, ref(b.id), or(b.filled("StageName"), defaultStage), "/"+route.name.Text)
		route.addPermission(prefix+"Permission", route.get("FunctionArn"), "apigateway.amazonaws.com", object{{"SourceArn", source}})
	}
	b.domainV2(stageID, b.get("Tags"))
}
