package sam

import "github.com/cfnplay/cfnplay/internal/syntax"

// eventInvokeConfig generates the settings for asynchronous calls, and any queue or topic that they lack.
func (b *builder) eventInvokeConfig(alias *draft, r *role) {
	config, isSet := b.filledPart("EventInvokeConfig")
	if !isSet {
		return
	}
	config = config.named(b.id + "EventInvokeConfig").over(b.withParameters(config.properties))
	written, _ := config.filledPart("DestinationConfig")
	destinations := object{}
	for _, outcome := range []string{"OnSuccess", "OnFailure"} {
		if destination := written.part(outcome); destination.properties != nil {
			destinations.set(outcome, object{{"Destination", destination.destination(outcome, r)}})
		}
	}
	d := config.add(config.id, "AWS::Lambda::EventInvokeConfig",
		object{{"FunctionName", ref(b.id)}, {"Qualifier", "$LATEST"}, {"DestinationConfig", destinations}},
		config.copy("MaximumEventAgeInSeconds", "MaximumRetryAttempts"))
	d.attributes = append(d.attributes, b.over(b.body).copy("UpdatePolicy", "Metadata")...)
	if alias != nil {
		d.dependOn(alias.id).properties.set("Qualifier", b.setting("AutoPublishAlias"))
	}
}

// destination gives the ARN to which one outcome is sent, and lets the role send there.
func (b *builder) destination(outcome string, r *role) *syntax.Node {
	arn := b.get("Destination")
	if !b.require(outcome, "Type") {
		return arn
	}
	kind := b.oneOf(b.get("Type"), "Type", "SQS", "SNS", "EventBridge", "Lambda", "S3Bucket")
	c, _ := choiceOf(arn)
	isPartial := isNoValue(c.then) != isNoValue(c.otherwise)
	switch {
	case kind == "":
		b.mayGenerate(b.id + outcome)
		return b.node(or(arn, b.unknown()))
	case arn != nil && !isPartial:
	case kind != "SQS" && kind != "SNS":
		b.refuse(arn, "SAM generates only queues and topics, so a destination of type "+kind+" always needs a Destination.")
		return arn
	default:
		arn = b.generatedDestination(outcome, kind, c)
	}
	r.addInline(b.deliveryPolicy(b.id+outcome, kind, arn))
	return arn
}

// generatedDestination makes a queue or a topic. Given a Fn::If, it does so for the branch that has no value.
func (b *builder) generatedDestination(outcome, kind string, c choice) *syntax.Node {
	var generated *draft
	var arn object
	if kind == "SQS" {
		generated = b.add(b.id+outcome+"Queue", "AWS::SQS::Queue")
		arn = generated.arn()
	} else {
		generated = b.add(b.id+outcome+"Topic", "AWS::SNS::Topic")
		arn = ref(generated.id)
	}
	if c.condition == nil {
		return b.node(arn)
	}
	needed, written := c.condition, c.otherwise
	if isNoValue(c.otherwise) {
		needed, written = b.defineCondition("NOT"+c.condition.Text+digest(b.id)[:hashLength], not(c.condition)), c.then
	}
	exists := needed
	if own := b.condition(); own != nil {
		exists = b.defineCondition(own.Text+"AND"+needed.Text+digest(b.owner.Name)[:hashLength], object{{"Fn::And", list{holds(own), holds(needed)}}})
		b.printAs(object{{"Fn::And", list{holds(holds(own)), holds(holds(needed))}}})
	}
	generated.attributes.set("Condition", exists)
	return b.node(ifElse(needed, arn, written))
}
