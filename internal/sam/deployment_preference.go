package sam

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/syntax"
)

const (
	codeDeployApplicationID = "ServerlessDeploymentApplication"
	codeDeployRoleID        = "CodeDeployServiceRole"
)

// rollout is one function's use of the CodeDeploy application and role that all functions share.
type rollout struct {
	contribution
	condition, tags *syntax.Node
	needsRole       bool
}

// deploymentPreference generates the deployment group that shifts an alias's traffic.
func (b *builder) deploymentPreference(alias *draft) {
	preference, isSet := b.filledPart("DeploymentPreference")
	if !isSet {
		return
	}
	var condition *syntax.Node
	if preference.passesCondition() {
		condition = b.condition()
	}
	enabled := b.withMappings(preference.properties.Get("Enabled"))
	if enabled != nil && (filled(enabled) == nil || enabled.Text == "false" || enabled.Text == "False") {
		return
	}
	if b.isUnsettled(enabled) && (alias == nil || !preference.has("Type")) {
		return
	}
	if !preference.require("DeploymentPreference", "Type") || alias == nil {
		b.mayGenerate(b.id+"DeploymentGroup", codeDeployApplicationID, codeDeployRoleID)
		if alias == nil {
			b.refuseWithout("DeploymentPreference", "AutoPublishAlias")
		}
		return
	}
	tags := b.propagatedTags()
	group := preference.add(b.id+"DeploymentGroup", "AWS::CodeDeploy::DeploymentGroup", object{
		{"ApplicationName", ref(codeDeployApplicationID)},
		{"DeploymentConfigName", preference.deploymentConfigName(b.withMappings(preference.get("Type")))},
		{"DeploymentStyle", object{{"DeploymentType", "BLUE_GREEN"}, {"DeploymentOption", "WITH_TRAFFIC_CONTROL"}}},
		{"AlarmConfiguration", preference.alarmConfiguration()},
		{"AutoRollbackConfiguration", object{
			{"Enabled", true},
			{"Events", list{"DEPLOYMENT_FAILURE", "DEPLOYMENT_STOP_ON_ALARM", "DEPLOYMENT_STOP_ON_REQUEST"}},
		}},
		{"ServiceRoleArn", or(preference.filled("Role"), getAtt(codeDeployRoleID, "Arn"))},
		{"Tags", when(tags != nil, b.tagList(tags))},
	}, preference.copyFilled("TriggerConfigurations"))
	group.attributes, group.overwrites = object{{"Condition", condition}}, true

	hooks := preference.part("Hooks")
	alias.attributes.set("UpdatePolicy", preference.node(object{{"CodeDeployLambdaAliasUpdate", object{
		{"ApplicationName", ref(codeDeployApplicationID)},
		{"DeploymentGroupName", ref(group.id)},
		{"BeforeAllowTrafficHook", hooks.get("PreTraffic")},
		{"AfterAllowTrafficHook", hooks.get("PostTraffic")},
	}}}))
	b.rollouts = append(b.rollouts, &rollout{contribution{preference, codeDeployApplicationID}, condition, tags, !preference.has("Role")})
}

// passesCondition tells whether the function's condition also applies to what deploys it.
func (b *builder) passesCondition() bool {
	written := b.withMappings(b.properties.Get("PassthroughCondition"))
	switch written.Literal() {
	case "true", "True", "1":
		return true
	case "false", "False", "0":
		return false
	}
	if written != nil {
		b.refuse(written, "SAM needs true or false for PassthroughCondition, written out or read from a parameter or a mapping.")
	}
	// Where the value is not known, a conditional group cannot cause a false error.
	return written != nil
}

var predefinedDeploymentConfigs = []string{
	"AllAtOnce", "Canary10Percent5Minutes", "Canary10Percent10Minutes", "Canary10Percent15Minutes", "Canary10Percent30Minutes",
	"Linear10PercentEvery1Minute", "Linear10PercentEvery2Minutes", "Linear10PercentEvery3Minutes", "Linear10PercentEvery10Minutes",
}

// deploymentConfigName spells out the names of CodeDeploy's own configurations, also within functions.
func (b *builder) deploymentConfigName(node *syntax.Node) *syntax.Node {
	switch {
	case slices.Contains(predefinedDeploymentConfigs, textOf(node)):
		return b.near(node).node(sub("CodeDeployDefault.Lambda${ConfigName}", field{"ConfigName", node}))
	case node.Is(syntax.List):
		items := make([]*syntax.Node, len(node.Items))
		for i, item := range node.Items {
			items[i] = b.deploymentConfigName(item)
		}
		return b.near(node).node(items)
	case slices.Contains(predefinedDeploymentConfigs, textOf(node.Get("Fn::Sub"))):
		return b.deploymentConfigName(node.Get("Fn::Sub"))
	case isFunction(node):
		return withArgument(node, b.deploymentConfigName(node.Pairs[0].Value))
	}
	return node
}

func (b *builder) alarmConfiguration() any {
	written := b.filled("Alarms")
	if written == nil || isNoValue(written) {
		return nil
	}
	if c, isChoice := choiceOf(written); isChoice {
		return ifElse(c.condition, b.alarms(c.then), b.alarms(c.otherwise))
	}
	return b.alarms(written)
}

func (b *builder) alarms(names *syntax.Node) any {
	if !b.needKind(names, syntax.List, "Alarms") {
		return b.unknown()
	}
	if len(names.Items) == 0 || isNoValue(names.Items[0]) {
		return object{}
	}
	var alarms list
	for _, name := range names.Items {
		alarms = append(alarms, object{{"Name", name}})
	}
	return object{{"Enabled", true}, {"Alarms", alarms}}
}

// codeDeploy generates the application, and the role unless every function brings its own.
func (b *builder) codeDeploy(rollouts []*rollout) {
	var conditions []*syntax.Node
	var tags *syntax.Node
	for _, r := range rollouts {
		conditions, tags = append(conditions, r.condition), updated(tags, r.tags)
	}
	attributes := object{{"Condition", b.anyOf("ServerlessCodeDeployCondition", distinctConditions(conditions))}}
	tagged := object{{"Tags", when(tags != nil, b.tagList(tags))}}
	b.add(codeDeployApplicationID, "AWS::CodeDeploy::Application", object{{"ComputePlatform", "Lambda"}}, tagged)
	if slices.ContainsFunc(rollouts, func(r *rollout) bool { return r.needsRole }) {
		policy := "service-role/AWSCodeDeployRoleForLambda"
		if b.partition() == "aws-iso" || b.partition() == "aws-iso-b" {
			policy += "Limited"
		}
		b.addRole(codeDeployRoleID, "codedeploy", object{{"ManagedPolicyArns", list{b.awsPolicy(policy)}}}, tagged)
	}
	for _, d := range b.drafts {
		d.attributes, d.overwrites = attributes, true
	}
}
