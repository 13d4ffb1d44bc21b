package sam

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
)

// event is one entry of Events. Its builder reads the event's Properties.
type event struct {
	*builder
	name, eventType *syntax.Node
	// position is its index among the written events.
	position int
}

// events reads a function's or a state machine's events, in written order.
func (b *builder) events() []event {
	var events []event
	for i, m := range b.members("Events") {
		e := event{m.over(m.get("Properties")), m.name, m.get("Type"), i}
		if !template.IsAlphanumeric(m.name.Text, "") && !isUnbound(b.owner) {
			m.refuseAsID()
		}
		m.refuseNullProperties(m.properties)
		if e.key("RestApiId") != nil && e.get("RestApiId") == nil {
			e.refuse(e.key("RestApiId"), "SAM needs an API here. Fill it in, or remove this key.")
		}
		if m.needWrittenOut(m.properties, "an event") && m.require("An event", "Type") && !e.eventType.IsScalar() {
			e.needKind(e.eventType, syntax.String, "an event's Type")
		}
		if !e.eventType.IsScalar() || !e.needWrittenOut(e.properties, "an event's Properties") {
			e.mayGenerateAnything()
			continue
		}
		e.checkTypes(eventTypes)
		events = append(events, e)
	}
	return events
}

func (b *builder) functionEvents(t *target) {
	events := b.events()
	// SAM takes them in this order, which decides the order of the role's policies.
	slices.SortStableFunc(events, func(x, y event) int { return strings.Compare(x.sortKey(), y.sortKey()) })
	for _, e := range events {
		eventType := e.eventType.Text
		if b.has("TenancyConfig") && eventType != "Api" && eventType != "HttpApi" {
			b.report(nil, b.refusal(e.eventType, "A function with TenancyConfig can have only Api and HttpApi events.").
				Also(b.key("TenancyConfig").Span, "TenancyConfig is set here."))
		}
		switch eventType {
		case "Api":
			e.restEvent(t)
		case "HttpApi":
			e.httpEvent(t)
		case "Schedule", "CloudWatchEvent", "EventBridgeRule":
			e.ruleEvent(t)
		case "ScheduleV2":
			e.scheduleEvent(t)
		case "S3":
			e.bucketEvent(t)
		case "Cognito":
			e.userPoolEvent(t)
		case "SNS":
			e.topicEvent(t)
		case "CloudWatchLogs":
			e.logsEvent(t)
		case "IoTRule":
			e.iotEvent(t)
		case "AlexaSkill":
			e.permit(t, "alexa-appkit.amazon.com", object{{"EventSourceToken", e.get("SkillId")}})
		case "SQS", "Kinesis", "DynamoDB", "MSK", "MQ", "SelfManagedKafka", "DocumentDB":
			e.polledEvent(t)
		default:
			// The rules on properties report the type.
			e.mayGenerateAnything()
		}
	}
}

func (e event) sortKey() string {
	if e.eventType.Text == "HttpApi" && !e.has("Path") {
		return defaultRoute
	}
	return cmp.Or(textOf(e.get("Path")), e.name.Text)
}

// permit lets a service invoke the function for this event.
func (e event) permit(t *target, principal string, limits object) *draft {
	return e.addPermission(e.id+"Permission", ref(t.id), principal, limits)
}

// regionalARN is the text, for a Fn::Sub, of an ARN in the stack's account and region.
func regionalARN(partition, service, resource string) string {
	return "arn:" + partition + ":" + service + ":${AWS::Region}:${AWS::AccountId}:" + resource
}

// anyPartition leaves the partition of an ARN to Fn::Sub. SAM writes it out in some ARNs, and not in others.
const anyPartition = "${AWS::Partition}"

func (e event) logsEvent(t *target) {
	group := sub(regionalARN(e.partition(), "logs", "log-group:${__LogGroupName__}:*"), field{"__LogGroupName__", or(e.get("LogGroupName"), e.unknown())})
	permission := e.permit(t, "logs.amazonaws.com", object{{"SourceArn", group}})
	e.add(e.id, "AWS::Logs::SubscriptionFilter", e.copy("LogGroupName", "FilterPattern"), object{{"DestinationArn", t.arn()}}).dependOn(permission.id)
}

func (e event) iotEvent(t *target) {
	e.permit(t, "iot.amazonaws.com", object{
		{"SourceAccount", sub("${AWS::AccountId}")},
		{"SourceArn", sub(regionalARN(e.partition(), "iot", "rule/${RuleName}"), field{"RuleName", ref(e.id)})},
	})
	e.add(e.id, "AWS::IoT::TopicRule", object{{"TopicRulePayload", object{
		{"Sql", e.get("Sql")},
		{"AwsIotSqlVersion", e.filled("AwsIotSqlVersion")},
		{"RuleDisabled", false},
		{"Actions", list{object{{"Lambda", object{{"FunctionArn", t.arn()}}}}}},
	}}})
}

func (e event) topicEvent(t *target) {
	topic := e.get("Topic")
	subscribe := func(protocol string, endpoint any) {
		e.add(e.id, "AWS::SNS::Subscription", object{{"TopicArn", topic}, {"Protocol", protocol}, {"Endpoint", endpoint}},
			e.copy("Region", "FilterPolicy", "FilterPolicyScope", "RedrivePolicy"))
	}
	if !e.has("SqsSubscription") {
		e.permit(t, "sns.amazonaws.com", object{{"SourceArn", topic}})
		subscribe("lambda", t.arn())
		return
	}
	queue := e.near(e.key("SqsSubscription")).over(e.get("SqsSubscription"))
	if queue.properties.IsScalar() {
		generated := e.add(e.id+"Queue", "AWS::SQS::Queue", object{{"FifoQueue", e.isFIFO(topic)}})
		queue.properties = queue.node(object{{"QueueArn", generated.arn()}, {"QueueUrl", ref(generated.id)}})
	}
	if !queue.require("SqsSubscription", "QueueArn", "QueueUrl") {
		e.mayGenerate(e.id)
		return
	}
	arn := queue.get("QueueArn")
	subscribe("sqs", arn)
	policyID := cmp.Or(textOf(queue.optional("QueuePolicyLogicalId", syntax.String)), e.id+"QueuePolicy")
	e.addQueuePolicy(policyID, queue.get("QueueUrl"), arn, "*", topic)
	e.add(e.id+"EventSourceMapping", "AWS::Lambda::EventSourceMapping", object{
		{"FunctionName", ref(t.id)}, {"EventSourceArn", arn}, {"BatchSize", or(queue.filled("BatchSize"), 10)}, {"Enabled", true},
	})
	t.role.managed.add(e.awsPolicy(pollingPolicy("SQS")))
}

// isFIFO gives the FifoTopic of a topic in this template, or nil.
func (e event) isFIFO(topic *syntax.Node) *syntax.Node {
	if entry := e.lookUp(template.Resources, referredID(topic)); entry != nil {
		return filled(e.withParameters(entry.Body.Get("Properties", "FifoTopic")))
	}
	return nil
}

// addQueuePolicy lets a principal send to a queue, on behalf of one source.
func (b *builder) addQueuePolicy(id string, queueURL, queueARN, principal, sourceARN any) {
	statement := append(allow("sqs:SendMessage", queueARN),
		field{"Principal", principal}, field{"Condition", object{{"ArnEquals", object{{"aws:SourceArn", sourceARN}}}}})
	b.add(id, "AWS::SQS::QueuePolicy", object{{"Queues", list{queueURL}}, {"PolicyDocument", versionedDocument(statement)}})
}

// linkedResource gives the logical id in a property that must be a Ref to a resource of this template, or "".
func (e event) linkedResource(key, typeName string) string {
	link := e.get(key)
	id := textOf(link.Get("Ref"))
	actual, exists := e.typeOf(id)
	switch {
	case link == nil:
	case !exists:
		e.refuseLink(link, key, typeName)
	case actual == typeName:
		return id
	case actual != "":
		e.refuse(link, key+" must be a Ref to an "+typeName+", and "+finding.Quote(id)+" is an "+actual+".")
	}
	return ""
}

func (e event) refuseLink(link *syntax.Node, key, typeName string) {
	name := textOf(link.Get("Ref"))
	isUndefined := name != "" && e.lookUp(template.Parameters, name) == nil && !strings.HasPrefix(name, "AWS::")
	// The evaluator reports a Ref to a name that does not exist.
	if !isUndefined && !e.mayHideResources() {
		e.refuse(link, "SAM changes the resource that "+key+" names, so it must be a Ref to an "+typeName+" in this template.")
	}
}
