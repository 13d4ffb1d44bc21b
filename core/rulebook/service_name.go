package rulebook

import (
	"strings"

	"github.com/cfnplay/cfnplay/schemas"
)

// headings has the files whose heading is not their service as resource types spell it.
var headings = map[string]string{
	"":                     "Templates in general",
	"apigateway":           "API Gateway",
	"apigatewayv2":         "API Gateway V2",
	"autoscaling":          "Auto Scaling",
	"certificatemanager":   "Certificate Manager",
	"elasticloadbalancing": "Elastic Load Balancing",
	"events":               "EventBridge",
	"instance_types":       "Instance types",
	"kinesisfirehose":      "Data Firehose",
	"logs":                 "CloudWatch Logs",
	"names":                "Names of resources",
	"opensearchservice":    "OpenSearch Service",
	"permissions":          "Permissions tested at creation",
	"pipes":                "EventBridge Pipes",
	"regions":              "Regions",
	"route53":              "Route 53",
	"scheduler":            "EventBridge Scheduler",
	"secretsmanager":       "Secrets Manager",
	"ssm":                  "Systems Manager",
	"stepfunctions":        "Step Functions",
	"tags":                 "Tags",
	"vpc":                  "VPC",
	"wafv2":                "WAF",
}

// ServiceName gives the heading for a Rule's Service: the service as AWS spells it, such as DynamoDB or Route 53.
// It is empty for a file that is neither listed here nor named after a service.
func ServiceName(service string) string {
	if heading, found := headings[service]; found {
		return heading
	}
	return strings.TrimPrefix(schemas.ServiceOfFile(service), "AWS::")
}
