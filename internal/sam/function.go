package sam

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/syntax"
)

// callee is what events invoke: a function, a state machine, or the alias of either.
type callee struct {
	id string
	// hasArnAttribute is set for a function itself. For the others, Ref gives the ARN.
	hasArnAttribute bool
	isFunction      bool
}

// target is a callee whose events are being read.
type target struct {
	callee
	// role is a function's, and boundary a state machine's permissions boundary.
	role     *role
	boundary *syntax.Node
	// owner reads the function or the state machine.
	owner *builder
	// defaultRoutes holds the HTTP APIs whose $default route leads here.
	defaultRoutes map[string]bool
}

func (t *target) arn() object {
	if t.hasArnAttribute {
		return getAtt(t.id, "Arn")
	}
	return ref(t.id)
}

func (b *builder) function() {
	b.checkFunction()
	r := &role{}
	t := &target{callee: callee{id: b.id, hasArnAttribute: true, isFunction: true}, role: r, owner: b, defaultRoutes: map[string]bool{}}
	function := b.replace(b.functionProperties())
	var alias *draft
	if b.has("AutoPublishAlias") {
		alias = b.publishAlias(function)
		t.id, t.hasArnAttribute = alias.id, false
	}
	b.functionURL(t)
	b.deploymentPreference(alias)

	b.addBasicPolicies(r)
	b.eventInvokeConfig(alias, r)
	b.addWrittenPolicies(r)
	b.functionEvents(t)
	b.functionRole(function, r)

	b.propagateTags(b.propagatedTags())
	b.aliasLast("Alias", "AWS::Lambda::Alias")
	b.aliasLast("Version", "AWS::Lambda::Version")
	b.aliasLast("DestinationTopic", "AWS::SNS::Topic")
	b.aliasLast("DestinationQueue", "AWS::SQS::Queue")
}

func (b *builder) functionProperties() object {
	return slices.Concat(
		b.copyFilled("FunctionName"),
		object{{"Code", b.code()}},
		b.copy("PackageType", "Description", "Handler", "Runtime", "Role", "MemorySize", "Timeout", "VpcConfig", "Environment", "KmsKeyArn", "Layers",
			"ReservedConcurrentExecutions", "FileSystemConfigs", "CodeSigningConfigArn", "ImageConfig", "Architectures", "SnapStart", "EphemeralStorage",
			"RuntimeManagementConfig", "LoggingConfig", "RecursiveLoop", "PublishToLatestPublished", "TenancyConfig", "DurableConfig"),
		b.copyFilled("FunctionScalingConfig"),
		object{
			{"CapacityProviderConfig", b.capacityProviderConfig()},
			{"DeadLetterConfig", when(b.has("DeadLetterQueue"), object{{"TargetArn", b.get("DeadLetterQueue").Get("TargetArn")}})},
			{"TracingConfig", when(b.isTraced(), object{{"Mode", b.withInnerParameters(b.get("Tracing"))}})},
			{"Tags", b.lambdaTags()},
		},
	)
}

func (b *builder) isTraced() bool {
	return b.has("Tracing") && textOf(b.setting("Tracing")) != "Disabled"
}

func (b *builder) isImage() bool { return textOf(b.afterExtensions(b.get("PackageType"))) == "Image" }

func (b *builder) code() *syntax.Node {
	var code *syntax.Node
	switch {
	case b.isImage() || b.isUnsettled(b.get("PackageType")) && b.has("ImageUri"):
		code = b.node(object{{"ImageUri", or(b.filled("ImageUri"), b.unknown())}})
	case b.get("InlineCode") != nil:
		code = b.node(object{{"ZipFile", b.get("InlineCode")}})
	default:
		code = b.location("CodeUri", lambdaLocation)
	}
	if key := b.filled("SourceKMSKeyArn"); key != nil && !b.isImage() && code.Kind == syntax.Map {
		code = with(code, "SourceKMSKeyArn", key)
	}
	if b.has("AutoPublishAlias") {
		return b.withParameters(code)
	}
	return code
}

func (b *builder) capacityProviderConfig() any {
	config, isSet := b.filledPart("CapacityProviderConfig")
	if !isSet {
		return nil
	}
	config.onlyKeys("CapacityProviderConfig", "Arn", "PerExecutionEnvironmentMaxConcurrency", "ExecutionEnvironmentMemoryGiBPerVCpu")
	return object{{"LambdaManagedInstancesCapacityProviderConfig", slices.Concat(
		object{{"CapacityProviderArn", config.get("Arn")}},
		config.copy("PerExecutionEnvironmentMaxConcurrency", "ExecutionEnvironmentMemoryGiBPerVCpu"),
	)}}
}

// addBasicPolicies grants what the function's own properties need.
func (b *builder) addBasicPolicies(r *role) {
	if b.has("DurableConfig") {
		r.managed.add(b.awsPolicy("service-role/AWSLambdaBasicDurableExecutionRolePolicy"))
	} else {
		r.managed.add(b.awsPolicy("service-role/AWSLambdaBasicExecutionRole"))
	}
	if b.isTraced() {
		r.managed.add(b.near(b.key("Tracing")).tracingPolicy())
	}
	if b.has("VpcConfig") {
		r.managed.add(b.near(b.key("VpcConfig")).awsPolicy("service-role/AWSLambdaVPCAccessExecutionRole"))
	}
	if queue, isSet := b.filledPart("DeadLetterQueue"); isSet && queue.require("DeadLetterQueue", "Type", "TargetArn") {
		action := "sqs:SendMessage"
		if queue.oneOf(queue.afterExtensions(queue.get("Type")), "Type", "SQS", "SNS") == "SNS" {
			action = "sns:Publish"
		}
		r.addInline(queue.node(object{
			{"PolicyName", "DeadLetterQueuePolicy"},
			{"PolicyDocument", versionedDocument(allow(action, queue.get("TargetArn")))},
		}))
	}
}

// functionRole generates the role where the function has none, which may be in just one branch of a Fn::If.
func (b *builder) functionRole(function *draft, r *role) {
	written := b.get("Role")
	c, isChoice := choiceOf(written)
	if isChoice {
		written = b.withParameters(written)
		c, _ = choiceOf(written)
		function.properties.set("Role", written)
	}
	lacksThen, lacksOtherwise := isNoValue(c.then), isNoValue(c.otherwise)
	if written != nil && !lacksThen && !lacksOtherwise {
		return
	}
	generated := b.addExecutionRole("lambda", r, b.lambdaTags())
	if trust := b.get("AssumeRolePolicyDocument"); trust != nil {
		generated.properties.set("AssumeRolePolicyDocument", trust)
	}
	// The role reads best straight after its function.
	b.drafts = slices.Insert(b.drafts[:len(b.drafts)-1], 1, generated)
	switch {
	case lacksThen == lacksOtherwise:
		function.properties.set("Role", generated.arn())
	case lacksThen:
		function.properties.set("Role", ifElse(c.condition, generated.arn(), c.otherwise))
		generated.attributes.set("Condition", c.condition)
	default:
		function.properties.set("Role", ifElse(c.condition, c.then, generated.arn()))
		generated.attributes.set("Condition", b.near(written).defineCondition("NOT"+c.condition.Text, not(c.condition)))
	}
}

func (b *builder) functionURL(t *target) {
	config, isSet := b.filledPart("FunctionUrlConfig")
	if !isSet {
		return
	}
	authType := config.get("AuthType")
	if authType != nil && !isFunction(authType) {
		config.oneOf(authType, "AuthType", "AWS_IAM", "NONE")
	}
	if !isFunction(config.get("Cors")) {
		cors, _ := config.filledPart("Cors")
		cors.checkTypes(propertyTypes{flags: []string{"AllowCredentials"}, integers: []string{"MaxAge"}})
	}
	if b.isUnsettled(authType) {
		b.mayGenerate(b.id+"Url", b.id+"URL")
	}
	config.add(b.id+"Url", "AWS::Lambda::Url", object{{"TargetFunctionArn", ref(t.id)}}, config.copy("AuthType", "InvokeMode"), config.copyFilled("Cors"))
	if textOf(b.afterExtensions(authType)) == "NONE" {
		config.add(b.id+"UrlPublicPermissions", "AWS::Lambda::Permission", object{
			{"Action", "lambda:InvokeFunctionUrl"}, {"FunctionName", ref(t.id)}, {"Principal", "*"}, {"FunctionUrlAuthType", "NONE"},
		})
		config.addPermission(b.id+"URLInvokeAllowPublicAccess", ref(t.id), "*", object{{"InvokedViaFunctionUrl", true}})
	}
}

// addPermission lets a principal invoke a function.
func (b *builder) addPermission(id string, function any, principal string, limits object) *draft {
	return b.add(id, "AWS::Lambda::Permission", object{{"Action", "lambda:InvokeFunction"}, {"FunctionName", function}, {"Principal", principal}}, limits)
}

// checkFunction refuses the combinations of properties that SAM does not allow.
func (b *builder) checkFunction() {
	b.checkPackage()
	for _, other := range []string{"ProvisionedConcurrencyConfig", "VpcConfig"} {
		if b.get("CapacityProviderConfig") != nil && b.get(other) != nil {
			b.refuseTogether(other, "CapacityProviderConfig")
		}
	}
	if b.get("FunctionScalingConfig") != nil && b.get("CapacityProviderConfig") == nil {
		b.refuseWithout("FunctionScalingConfig", "CapacityProviderConfig")
	}
	for _, key := range []string{"VersionDeletionPolicy", "ProvisionedConcurrencyConfig"} {
		if b.has(key) && !b.has("AutoPublishAlias") {
			b.refuseWithout(key, "AutoPublishAlias")
		}
	}
	if policy := b.get("VersionDeletionPolicy"); policy.IsScalar() {
		b.oneOf(policy, "VersionDeletionPolicy", "Delete", "Retain")
	}
	for _, other := range []string{"ProvisionedConcurrencyConfig", "FunctionUrlConfig", "SnapStart"} {
		if b.has("TenancyConfig") && b.has(other) {
			b.refuseTogether(other, "TenancyConfig")
		}
	}
}

func (b *builder) checkPackage() {
	packageType := "Zip"
	if b.has("PackageType") {
		packageType = b.oneOf(b.afterExtensions(b.get("PackageType")), "PackageType", "Zip", "Image")
	}
	switch packageType {
	case "Zip":
		b.require("A function that is not an image", "Runtime", "Handler")
		if b.has("ImageConfig") {
			b.refuse(b.key("ImageConfig"), "ImageConfig needs PackageType to be Image.")
		}
	case "Image":
		for _, key := range []string{"Runtime", "Handler", "Layers"} {
			if b.has(key) {
				b.report(nil, b.refusal(b.key(key), "An image function cannot have "+key+", even from Globals.").Also(b.get("PackageType").Span, "It is an image."))
			}
		}
		// sam build makes the image, and sam package fills its address in.
		if metadata := b.body.Get("Metadata"); metadata.Get("Dockerfile") == nil && metadata.Get("DockerContext") == nil {
			b.require("An image function with no Dockerfile in its Metadata", "ImageUri")
		}
	}
}
