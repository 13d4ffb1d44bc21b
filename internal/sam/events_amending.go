package sam

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
)

// The events here change a plain resource: a bucket lists the functions that it notifies, and a user pool its triggers.

// notification is a function's wish to hear from a bucket.
type notification struct {
	contribution
	permissionID   string
	configurations []*syntax.Node
	// tags, if set, take the place of the bucket's own.
	tags *syntax.Node
}

// trigger is a function's wish to be called by a user pool.
type trigger struct {
	contribution
	names    []*syntax.Node
	function *syntax.Node
}

// oneOrMoreTexts reads a property that is text, or a list of it, written out.
func (e event) oneOrMoreTexts(key string) []*syntax.Node {
	if written := e.get(key); written.Is(syntax.String) {
		return []*syntax.Node{written}
	}
	return e.texts(e.get(key), key)
}

func (e event) bucketEvent(t *target) {
	permission := e.permit(t, "s3.amazonaws.com", object{{"SourceAccount", ref("AWS::AccountId")}})
	// What is added to the bucket comes from the line that names it.
	e.builder = e.near(e.get("Bucket"))
	n := &notification{contribution{e.builder, e.linkedResource("Bucket", "AWS::S3::Bucket")}, permission.id, nil, t.owner.propagatedTags()}
	for _, name := range e.oneOrMoreTexts("Events") {
		configuration := object{{"Function", t.arn()}, {"Filter", e.get("Filter")}, {"Event", name}}
		n.configurations = append(n.configurations, e.node(onlyIf(e.condition(), configuration)))
	}
	if n.to != "" {
		e.notifications = append(e.notifications, n)
	}
}

func (e event) userPoolEvent(t *target) {
	pool := e.linkedResource("UserPool", "AWS::Cognito::UserPool")
	names := e.oneOrMoreTexts("Trigger")
	if pool == "" {
		e.mayGenerate(t.id + "CognitoPermission")
		return
	}
	e.addPermission(t.id+"CognitoPermission", ref(t.id), "cognito-idp.amazonaws.com", object{{"SourceArn", getAtt(pool, "Arn")}})
	e.triggers = append(e.triggers, &trigger{contribution{e.builder, pool}, names, e.near(e.get("UserPool")).node(t.arn())})
}

// readPlainResource starts on a plain resource that SAM adds to. It tells whether the resource can be read.
func (b *builder) readPlainResource() bool {
	b.at, b.body = b.owner.Key.Span, b.owner.Body
	b.uncertain = holdsOpaque(b.body)
	b.properties = b.over(b.body).part("Properties").properties
	if isOpaque(b.body) || !b.needWrittenOut(b.properties, "the Properties of a resource that an event names") {
		return false
	}
	if b.properties == nil {
		b.properties = b.node(object{})
	}
	b.takeOver(b.owner, b.body)
	return true
}

func (b *builder) notifyingBucket(notifications []*notification) {
	if !b.readPlainResource() {
		return
	}
	var configurations nodeSet
	waits := slices.Clone(template.OneOrMany(b.body.Get("DependsOn")))
	config := b.part("NotificationConfiguration")
	for _, written := range config.optional("LambdaConfigurations", syntax.List).Elements() {
		configurations.append(written, written)
	}
	var addedTags []*syntax.Node
	for _, n := range notifications {
		from := b.forContribution(&n.contribution)
		if condition := from.condition(); condition == nil {
			waits = append(waits, from.node(n.permissionID))
		} else {
			// DependsOn cannot be conditional, but a tag that refers to the permission can.
			addedTags = append(addedTags, from.node(object{
				{"Key", "sam:ConditionalDependsOn:" + n.permissionID},
				{"Value", ifElse(condition, ref(n.permissionID), "no dependency")},
			}))
		}
		for _, configuration := range n.configurations {
			configurations.add(configuration)
		}
	}
	properties := with(b.properties, "NotificationConfiguration",
		with(b.node(or(config.properties, object{})), "LambdaConfigurations", b.node(configurations.items)))
	if addedTags != nil {
		properties = with(properties, "Tags", b.node(slices.Concat(b.optional("Tags", syntax.List).Elements(), addedTags)))
	}
	if tags := notifications[len(notifications)-1].tags; tags != nil {
		properties = with(properties, "Tags", b.tagList(tags))
	}
	body := with(without(b.body, "Connectors"), "Properties", properties)
	// SAM keeps these in a set, whose order differs from run to run. Here the latest comes first.
	var distinct nodeSet
	for _, id := range slices.Backward(waits) {
		distinct.add(id)
	}
	if len(addedTags) < len(notifications) {
		body = with(body, "DependsOn", b.node(distinct.items))
	}
	b.addResource(b.owner.Key, body)
}

func (b *builder) triggeringUserPool(triggers []*trigger) {
	if !b.readPlainResource() {
		return
	}
	config := b.node(or(b.part("LambdaConfig").properties, object{}))
	for _, t := range triggers {
		for _, name := range t.names {
			if first := keyNode(config, name.Text); first != nil {
				b.report(name, b.refusal(name, "The user pool already has a function for "+finding.Quote(name.Text)+".").Also(first.Span, "The other function."))
				continue
			}
			config = with(config, name.Text, t.function)
			config.Pairs[len(config.Pairs)-1].Key = name
		}
	}
	b.addResource(b.owner.Key, with(without(b.body, "Connectors"), "Properties", with(b.properties, "LambdaConfig", config)))
}
