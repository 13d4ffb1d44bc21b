package sam

import (
	"cmp"
	"slices"

	"github.com/cfnplay/cfnplay/internal/syntax"
)

// ruleEvent generates an EventBridge rule, on a schedule or on a pattern.
func (e event) ruleEvent(t *target) {
	rule := e.add(e.id, "AWS::Events::Rule", object{{"State", e.ruleState()}})
	if e.eventType.Text == "Schedule" {
		rule.properties = slices.Concat(e.copy("Name", "Description"), object{{"ScheduleExpression", e.get("Schedule")}}, rule.properties)
	} else {
		rule.properties = slices.Concat(object{{"Name", e.get("RuleName")}, {"EventPattern", e.get("Pattern")}}, e.copy("EventBusName"), rule.properties)
	}
	suffix := "LambdaTarget"
	var role any
	if t.isFunction {
		e.permit(t, "events.amazonaws.com", object{{"SourceArn", rule.arn()}})
	} else {
		suffix, role = "StepFunctionsTarget", e.get("RoleArn")
		if e.get("RoleArn") == nil {
			role = e.addStartingRole(t, "events")
		}
	}
	queueARN, queue := e.deadLetterQueue()
	if queue != nil {
		e.addQueuePolicy(e.id+"QueuePolicy", ref(queue.id), queueARN, object{{"Service", "events.amazonaws.com"}}, rule.arn())
	}
	const longestTargetID = 64
	defaultID := e.id[:min(len(e.id), longestTargetID-len(suffix))] + suffix
	rule.properties.set("Targets", list{slices.Concat(
		object{{"Id", or(e.get("Target").Get("Id"), defaultID)}, {"Arn", t.arn()}, {"RoleArn", role}},
		e.copy("Input", "InputPath", "InputTransformer", "RetryPolicy"),
		object{{"DeadLetterConfig", when(queueARN != nil, object{{"Arn", queueARN}})}},
	)})
}

// ruleState takes any function in Enabled as true, as SAM does.
func (e event) ruleState() any {
	switch enabled := e.afterExtensions(e.get("Enabled")); {
	case enabled == nil:
		return e.filled("State")
	case filled(enabled) == nil || enabled.Text == "false":
		return "DISABLED"
	}
	return "ENABLED"
}

// deadLetterQueue gives the ARN of the queue for events that cannot be delivered, or nil, and the queue if it is generated.
func (e event) deadLetterQueue() (arn *syntax.Node, generated *draft) {
	config := e.part("DeadLetterConfig")
	if config.properties == nil || !config.needWrittenOut(config.properties, "DeadLetterConfig") {
		return nil, nil
	}
	if config.get("Type") == nil {
		return config.get("Arn"), nil
	}
	config.oneOf(config.get("Type"), "Type", "SQS")
	generated = config.add(cmp.Or(textOf(config.optional("QueueLogicalId", syntax.String)), e.id+"Queue"), "AWS::SQS::Queue")
	return config.node(generated.arn()), generated
}

// addStartingRole generates the role with which a service starts a state machine, and gives its ARN.
func (e event) addStartingRole(t *target, service string) object {
	id := e.id + "Role"
	return e.addRole(id, service, object{{"Policies", list{startPolicy(id, t)}}, {"PermissionsBoundary", t.boundary}}).arn()
}

func startPolicy(prefix string, t *target) object {
	return inlinePolicy(prefix+"StartExecutionPolicy", allow("states:StartExecution", t.arn()))
}

// scheduleEvent generates a schedule of EventBridge Scheduler.
func (e event) scheduleEvent(t *target) {
	if e.has("OmitName") && e.has("Name") {
		e.refuseTogether("Name", "OmitName")
	}
	schedule := e.add(e.id, "AWS::Scheduler::Schedule",
		object{{"Name", when(!e.has("OmitName"), or(e.filled("Name"), e.id))}},
		e.copy("Description", "GroupName", "ScheduleExpression", "ScheduleExpressionTimezone", "StartDate", "EndDate", "KmsKeyArn"),
		e.copyFilled("State"),
		object{{"FlexibleTimeWindow", or(e.filled("FlexibleTimeWindow"), object{{"Mode", "OFF"}})}})
	queueARN, _ := e.deadLetterQueue()
	var role any = e.filled("RoleArn")
	if !e.has("RoleArn") {
		policies := list{startPolicy(e.id, t)}
		if t.isFunction {
			policies = list{e.deliveryPolicy(e.id, "Lambda", t.arn())}
		}
		if queueARN != nil {
			policies = append(policies, e.deliveryPolicy(e.id, "SQS", queueARN))
		}
		role = e.addRole(e.id+"Role", "scheduler", object{{"Policies", policies}}, e.copyFilled("PermissionsBoundary")).arn()
	}
	schedule.properties.set("Target", slices.Concat(
		object{{"Arn", t.arn()}, {"RoleArn", role}},
		e.copy("Input", "RetryPolicy"),
		object{{"DeadLetterConfig", when(queueARN != nil, object{{"Arn", queueARN}})}},
	))
}
