package sam

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/syntax"
)

// The types here each become one plain resource, or little more.

func (b *builder) simpleTable() {
	var name, attributeType any = "id", "S"
	if key, isSet := b.filledPart("PrimaryKey"); isSet && key.require("PrimaryKey", "Name", "Type") {
		name, attributeType = key.get("Name"), key.unknown()
		key.optional("Name", syntax.String)
		if written := key.oneOf(key.get("Type"), "Type", "String", "Number", "Binary"); written != "" {
			attributeType = written[:1]
		}
	}
	b.over(b.get("ProvisionedThroughput")).checkTypes(propertyTypes{integers: []string{"ReadCapacityUnits", "WriteCapacityUnits"}})
	b.replace(b.copyFilled("TableName"), object{
		{"AttributeDefinitions", list{object{{"AttributeName", name}, {"AttributeType", attributeType}}}},
		{"KeySchema", list{object{{"AttributeName", name}, {"KeyType", "HASH"}}}},
		{"BillingMode", when(!b.has("ProvisionedThroughput"), "PAY_PER_REQUEST")},
		{"Tags", when(b.has("Tags"), b.tagList(b.get("Tags")))},
	}, b.copyFilled("ProvisionedThroughput", "PointInTimeRecoverySpecification", "SSESpecification"))
}

func (b *builder) application() {
	url := b.get("Location")
	var tags object
	if url.Is(syntax.Map) {
		// The Serverless Application Repository gives the URL at deployment.
		location := b.part("Location")
		url = location.unknown()
		location.require("Location", "ApplicationId", "SemanticVersion")
		for _, tag := range [][2]string{{applicationTag, "ApplicationId"}, {versionTag, "SemanticVersion"}} {
			if value := b.withMappings(location.get(tag[1])); value != nil {
				b.needKind(value, syntax.String, tag[1])
				tags.set(tag[0], value)
			}
		}
	}
	stack := b.replace(object{{"TemplateURL", url}}, b.copy("Parameters", "NotificationARNs", "TimeoutInMinutes"), object{{"Tags", b.lambdaTags(tags...)}})
	stack.attributes = slices.Concat(b.over(b.body).copyFilled("DependsOn"), b.inherited())
}

// layer gets an id that ends in a hash of its properties, so that a change publishes a new version and keeps the old one.
func (b *builder) layer() {
	for _, key := range []string{"LayerName", "LicenseInfo", "Description", "RetentionPolicy"} {
		if b.has(key) {
			b.properties = with(b.properties, key, b.withParameters(b.get(key)))
		}
	}
	for _, architecture := range b.get("CompatibleArchitectures").Elements() {
		if !isFunction(architecture) {
			b.oneOf(architecture, "an architecture", "x86_64", "arm64")
		}
	}
	layer := b.replace(object{{"LayerName", or(b.filled("LayerName"), b.id)}, {"Content", b.location("ContentUri", lambdaLocation)}},
		b.copy("Description", "CompatibleArchitectures", "CompatibleRuntimes", "LicenseInfo"))
	attributes := b.over(b.body)
	layer.attributes = slices.Concat(attributes.copyFilled("DependsOn"), b.inherited())
	layer.attributes.set("DeletionPolicy", b.layerDeletionPolicy())
	if !isUnbound(b.owner) {
		layer.id = b.hashedID(b.id, object{{b.id, slices.Concat(
			attributes.copy("Type", "Condition", "UpdatePolicy"),
			attributes.copyFilled("DependsOn"),
			object{{"Properties", b.copy(keysOf(b.properties)...)}},
		)}})
	}
}

func (b *builder) layerDeletionPolicy() any {
	written := b.get("RetentionPolicy")
	for _, policy := range []string{"Retain", "Delete"} {
		if strings.EqualFold(textOf(written), policy) {
			return policy
		}
	}
	if written != nil {
		b.oneOf(written, "RetentionPolicy", "Retain", "Delete")
	}
	return or(b.body.Get("DeletionPolicy"), "Retain")
}

func (b *builder) capacityProvider() {
	mark := b.node(object{{lambdaTag, createdBy}})
	role := b.filled("OperatorRole")
	provider := b.replace(b.copyFilled("CapacityProviderName", "KmsKeyArn"), object{
		{"VpcConfig", b.part("VpcConfig").copy("SubnetIds", "SecurityGroupIds")},
		{"InstanceRequirements", b.instanceRequirements()},
		{"CapacityProviderScalingConfig", b.capacityScaling()},
		{"Tags", b.tagList(updated(b.get("Tags"), mark))},
	})
	if role == nil {
		role = b.node(b.addRole(b.id+"OperatorRole", "lambda", object{
			{"ManagedPolicyArns", list{b.awsPolicy("AWSLambdaManagedEC2ResourceOperator")}},
			{"Tags", b.tagList(updated(mark, b.propagatedTags()))},
		}).arn())
	}
	provider.properties.set("PermissionsConfig", object{{"CapacityProviderOperatorRoleArn", role}})
}

func (b *builder) instanceRequirements() any {
	written, isSet := b.filledPart("InstanceRequirements")
	if written.get("AllowedTypes") != nil && written.get("ExcludedTypes") != nil {
		written.refuseTogether("ExcludedTypes", "AllowedTypes")
	}
	return when(isSet, written.node(object{
		{"Architectures", written.get("Architectures")},
		{"AllowedInstanceTypes", written.get("AllowedTypes")},
		{"ExcludedInstanceTypes", written.get("ExcludedTypes")},
	}))
}

func (b *builder) capacityScaling() any {
	written, isSet := b.filledPart("ScalingConfig")
	scaling := object{{"MaxVCpuCount", written.get("MaxVCpuCount")}, {"ScalingMode", "Auto"}}
	if target := written.get("AverageCPUUtilization"); target != nil {
		scaling.set("ScalingMode", "Manual")
		scaling.set("ScalingPolicies", list{object{{"PredefinedMetricType", "LambdaCapacityProviderAverageCPUUtilization"}, {"TargetValue", target}}})
	}
	return when(isSet, written.node(scaling))
}
