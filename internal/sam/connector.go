package sam

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/schemas"
)

const connectorType = TypePrefix + "Connector"

// expandConnectors comes last, because a connector reads the roles of the plain resources that it joins.
func (x *Expander) expandConnectors() {
	for _, entry := range x.written.Entries[template.Resources] {
		if entry.Type != connectorType && entry.Body.Get("Connectors") == nil {
			continue
		}
		if x.plain == nil {
			x.plain = x.assemble()
		}
		x.runUnit(connectorJob, entry.Name, entry, nil, (*builder).writtenConnectors)
	}
	if x.plain != nil {
		x.addDependencies()
	}
}

func (b *builder) writtenConnectors() {
	if b.owner.Type == connectorType {
		if b.read(b.owner) {
			b.connector()
		}
		return
	}
	b.uncertain = holdsOpaque(b.owner.Body.Get("Connectors"))
	if b.plainResource(b.id) == b.owner {
		b.takeOver(b.owner, b.owner.Body)
		b.addResource(b.owner.Key, without(b.owner.Body, "Connectors"))
	}
	if pair, _ := b.owner.Body.Pair("Connectors"); pair.Value.Is(syntax.Null) {
		b.near(pair.Key).needMap(pair.Value, "Connectors")
	}
	for _, embedded := range b.over(b.owner.Body).members("Connectors") {
		if _, isTaken := b.typeOf(embedded.id); isTaken {
			embedded.refuse(nil, "SAM names this connector "+finding.Quote(embedded.id)+", and a resource already has that name.")
		}
		if !embedded.require("A connector", "Properties") {
			continue
		}
		c := embedded.part("Properties").near(embedded.name)
		c.body = embedded.properties
		c.onlyKeys("A connector's Properties", "Destination", "Permissions", "SourceReference", "Source")
		reference := c.part("SourceReference")
		if key := reference.key("Id"); key != nil {
			c.refuse(key, "The source of this connector is the resource that it is written in, so SourceReference cannot have an Id.")
		}
		if c.require("A connector", "Destination", "Permissions") {
			c.over(with(c.properties, "Source", updated(c.node(object{{"Id", b.id}}), reference.properties))).connector()
		}
	}
}

// connector generates a policy or a permission for each destination.
func (b *builder) connector() {
	first := len(b.drafts)
	source, destinations := b.get("Source"), b.get("Destination")
	if destinations.Is(syntax.List) && len(destinations.Items) == 0 {
		b.refuse(destinations, "A connector needs at least one destination.")
	}
	for i, destination := range template.OneOrMany(destinations) {
		suffix := ""
		if destinations.Is(syntax.List) {
			suffix = "Destination" + strconv.Itoa(i)
		}
		from, to := b.endpoint(source, destination, "Source"), b.endpoint(destination, source, "Destination")
		if from == nil || to == nil || !b.connect(from, to, suffix) {
			b.mayGenerate(b.id)
		}
	}
	ids := []string{}
	for _, d := range b.drafts[first:] {
		ids = append(ids, d.id)
	}
	if b.connectors == nil {
		b.connectors = map[string][]string{}
	}
	b.connectors[b.id] = ids
}

// connect tells whether the two ends can be joined.
func (b *builder) connect(from, to *endpoint, suffix string) bool {
	profiles := b.dataTree(schemas.ConnectorProfilesFile).Get("Permissions")
	profile := profiles.Get(from.typeName, to.typeName)
	if profile == nil {
		b.refuseConnection(from, to, profiles)
		return false
	}
	settings := profile.Get("Properties")
	granted := b.grantedCategories(settings)
	// The holder is the end whose policy changes.
	holder := to
	if isTrue(settings.Get("SourcePolicy")) {
		holder = from
	}
	fill := b.profileFiller(from, to)
	var statements list
	for _, category := range granted {
		for _, statement := range category.Value.Get("Statement").Elements() {
			statements = append(statements, b.instantiate(statement, fill))
		}
	}
	document := field{"PolicyDocument", versionedDocument(statements...)}
	first := len(b.drafts)
	switch profile.Get("Type").Text {
	case "AWS_IAM_ROLE_MANAGED_POLICY":
		policy := b.addWithAttributes(b.id+"Policy"+suffix, "AWS::IAM::ManagedPolicy", object{document, {"Roles", list{b.endpointValue(holder, "RoleName")}}})
		b.makeWait(settings.Get("DependedBy").Literal(), from, to, policy.id)
	case "AWS_SQS_QUEUE_POLICY":
		b.addWithAttributes(b.id+"QueuePolicy"+suffix, "AWS::SQS::QueuePolicy", object{document, {"Queues", list{b.endpointValue(holder, "QueueUrl")}}})
	case "AWS_SNS_TOPIC_POLICY":
		b.addWithAttributes(b.id+"TopicPolicy"+suffix, "AWS::SNS::TopicPolicy", object{document, {"Topics", list{b.endpointValue(holder, "Arn")}}})
	default:
		for _, category := range granted {
			b.addWithAttributes(b.id+category.Key.Text+"LambdaPermission"+suffix, "AWS::Lambda::Permission", object{{"FunctionName", b.endpointValue(holder, "Arn")}},
				b.over(b.instantiate(category.Value, fill)).copy("Action", "Principal", "SourceArn", "SourceAccount"))
		}
	}
	ends := object{{"Source", object{{"Type", from.writtenType}}}, {"Destination", object{{"Type", to.writtenType}}}}
	for _, d := range b.drafts[first:] {
		d.attributes.set("Metadata", updated(b.body.Get("Metadata"), b.node(object{{"aws:sam:connectors", object{{b.id, ends}}}})))
	}
	return len(granted) > 0
}

func (b *builder) refuseConnection(from, to *endpoint, profiles *syntax.Node) {
	switch reachable := keysOf(profiles.Get(from.typeName)); {
	case profiles == nil:
	case len(reachable) == 0:
		b.refuse(from.node, "SAM has no connector from an "+from.typeName+".")
	default:
		b.refuse(to.node, "SAM has no connector from an "+from.typeName+" to an "+to.typeName+". It has one to "+suggest.List(reachable, "or")+".")
	}
}

// grantedCategories gives the parts of a profile that Permissions asks for.
func (b *builder) grantedCategories(settings *syntax.Node) []syntax.Pair {
	categories, written := settings.Get("AccessCategories"), b.get("Permissions")
	if written.Is(syntax.List) && len(written.Items) == 0 {
		b.refuse(written, "Permissions needs "+suggest.List(keysOf(categories), "or")+".")
	}
	var asked []string
	for _, permission := range b.texts(written, "Permissions") {
		asked = append(asked, b.oneOf(permission, "the Permissions of this connector", keysOf(categories)...))
	}
	slices.Sort(asked)
	var allowed []string
	for _, combination := range settings.Get("ValidAccessCategories").Elements() {
		var names []string
		for _, name := range combination.Items {
			names = append(names, name.Text)
		}
		slices.Sort(names)
		allowed = append(allowed, strings.Join(names, " and "))
	}
	if allowed != nil && len(asked) > 0 && asked[0] != "" && !slices.Contains(allowed, strings.Join(slices.Compact(slices.Clone(asked)), " and ")) {
		b.refuse(written, "The Permissions of this connector must be "+strings.Join(allowed, ", or ")+".")
	}
	return slices.DeleteFunc(slices.Clone(categories.Pairs), func(category syntax.Pair) bool { return !slices.Contains(asked, category.Key.Text) })
}

// profileFiller replaces the placeholders of a profile, such as %{Source.Arn}, with what is known of the two ends.
func (b *builder) profileFiller(from, to *endpoint) func(*syntax.Node) any {
	return func(node *syntax.Node) any {
		text := node.Text
		var variables object
		for _, end := range []*endpoint{from, to} {
			for _, key := range []string{"Arn", "ResourceId", "Name", "Qualifier"} {
				placeholder := "%{" + end.side + "." + key + "}"
				if text == placeholder {
					return b.endpointValue(end, key)
				}
				if strings.Contains(text, placeholder) {
					text = strings.ReplaceAll(text, placeholder, "${"+end.side+key+"}")
					variables.set(end.side+key, b.endpointValue(end, key))
				}
			}
		}
		return when(strings.Contains(text, "${"), sub(text, variables...))
	}
}
