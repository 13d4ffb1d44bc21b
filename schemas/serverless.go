package schemas

import "strings"

// PlainType gives the type that the SAM transform turns one of its own into. Any other name comes back as it is.
func PlainType(typeName string) string {
	kind, isSAM := strings.CutPrefix(typeName, "AWS::Serverless::")
	if !isSAM {
		return typeName
	}
	switch kind {
	case "Function", "LayerVersion", "CapacityProvider", "MicrovmImage", "NetworkConnector", "WebFunction":
		return "AWS::Lambda::" + kind
	case "Api":
		return "AWS::ApiGateway::RestApi"
	case "HttpApi", "WebSocketApi":
		return "AWS::ApiGatewayV2::Api"
	case "Application":
		return "AWS::CloudFormation::Stack"
	case "GraphQLApi":
		return "AWS::AppSync::GraphQLApi"
	case "SimpleTable":
		return "AWS::DynamoDB::Table"
	case "StateMachine":
		return "AWS::StepFunctions::StateMachine"
	}
	return typeName
}
