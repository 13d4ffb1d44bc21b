package assist

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

// commonServices decides between types that match equally well.
var commonServices = []string{
	"S3", "Lambda", "IAM", "EC2", "SQS", "SNS", "DynamoDB", "Logs", "ApiGateway", "ApiGatewayV2", "CloudFormation", "CloudFront",
	"CloudWatch", "Events", "ECS", "RDS", "KMS", "Route53", "SecretsManager", "SSM", "StepFunctions", "ElasticLoadBalancingV2",
	"AutoScaling", "Cognito", "ECR",
}

// offerNames offers what the role at the cursor calls for.
func (c *completer) offerNames() {
	switch c.role {
	case roleType:
		c.offerResourceTypes()
	case roleParameterType:
		c.offerChoices(schemas.OneOf(template.ParameterTypes()...))
	case roleTransform:
		c.offerChoices(schemas.OneOf(template.AWSTransforms...))
	case roleCondition:
		c.offerEntries(template.Conditions)
	case roleParameter:
		c.offerEntries(template.Parameters)
	case roleResource:
		c.offerEntries(template.Resources)
	case roleRef:
		c.offerRefs(c.wordText)
	case roleGetAtt:
		c.offerGetAtt()
	case roleFindInMap:
		c.offerFindInMap()
	}
}

func (c *completer) offerResourceTypes() {
	if strings.HasPrefix(c.typed, "Custom::") {
		return
	}
	types, _ := c.evaluator.Catalog.Types()
	// Of types that match equally well, the one with the shorter name is the more basic.
	for _, name := range slices.SortedStableFunc(slices.Values(types), func(a, b string) int { return cmp.Compare(len(a), len(b)) }) {
		service, fit := strings.TrimPrefix(schemas.Service(name), "AWS::"), mayFit
		if slices.Contains(commonServices, service) || service == "Serverless" && c.evaluator.Written.HasServerless {
			fit = fits
		}
		c.addName(fit, KindType, name)
	}
}

// nameableEntries gives the entries of a section that can be named from here.
func (c *completer) nameableEntries(section template.Section) (results []*eval.Result) {
	if section == template.Resources && (c.section == "Conditions" || c.section == "Rules") {
		return nil
	}
	for _, result := range c.evaluator.Section(section) {
		if name := result.Entry.ReferredName(); !strings.Contains(name, "{") && (name != c.entry || section.String() != c.section) {
			results = append(results, result)
		}
	}
	return results
}

func (c *completer) offerEntries(section template.Section) {
	for _, result := range c.nameableEntries(section) {
		item := c.addName(mayFit, kindOf(section), result.Entry.ReferredName())
		item.Detail = result.Entry.Type
		if section == template.Conditions {
			item.value = result.Value
		}
	}
}

// addValue offers something that gives a value. The source is the resource that it is read from, if any.
func (c *completer) addValue(kind Kind, label, text string, v *value.Value, source *eval.Result, worst fit) *Item {
	var schema *schemas.Resource
	if source != nil {
		schema = source.Schema
	}
	fit, detail := c.fitOf(c.want, v, schema), ""
	if source != nil && source.Dropped() {
		v, detail, fit = nil, leftOut(source), max(fit, mayFit)
	}
	if fit > worst {
		return nil
	}
	item := c.add(fit, kind, label, text)
	item.value, item.Detail = v, detail
	return item
}

func leftOut(result *eval.Result) string {
	return "left out, because " + result.Entry.Body.Get("Condition").Literal() + " is false"
}

func (c *completer) offerRefs(write func(name string) string) {
	for _, name := range c.locals {
		c.add(fits, KindParameter, name, write(name)).Detail = "the loop's item"
	}
	offer := func(name string, kind Kind, v *value.Value, source *eval.Result) {
		c.addValue(kind, name, write(name), v, source, misfit)
	}
	for _, result := range c.nameableEntries(template.Parameters) {
		offer(result.Entry.ReferredName(), KindParameter, result.Value, nil)
	}
	for _, result := range c.nameableEntries(template.Resources) {
		offer(result.Entry.ReferredName(), KindResource, result.Read(""), result)
	}
	for _, name := range template.PseudoParameters {
		if name != "AWS::NoValue" || c.role != roleSub {
			offer(name, KindParameter, c.call("Ref", name), nil)
		}
	}
}

// offerFittingCalls offers whole calls that are known to suit the property.
func (c *completer) offerFittingCalls() {
	if c.want == nil {
		return
	}
	offer := func(function, name, argument string, v *value.Value, source *eval.Result) {
		c.addValue(KindCall, c.callLabel(function)+" "+name, c.callText(function, argument), v, source, fits)
	}
	c.quote = ""
	for _, result := range c.nameableEntries(template.Parameters) {
		offer("Ref", result.Entry.ReferredName(), c.quoted(result.Entry.ReferredName()), result.Value, nil)
	}
	for _, result := range c.nameableEntries(template.Resources) {
		name := result.Entry.ReferredName()
		offer("Ref", name, c.quoted(name), result.Read(""), result)
		for _, attribute := range c.attributes(result) {
			argument := name + "." + attribute
			if c.isJSON() {
				argument = `["` + name + `", "` + attribute + `"]`
			}
			offer("Fn::GetAtt", name+"."+attribute, argument, c.read(result, attribute), result)
		}
	}
}

func (c *completer) offerGetAtt() {
	switch {
	case c.index == 1:
		c.offerAttributes(c.arguments.Items[0].Text, c.wordText)
	case c.index < 0 && c.offerAfterDot(c.wordText):
	case c.index < 1:
		for _, result := range c.nameableEntries(template.Resources) {
			name, best := result.Entry.ReferredName(), misfit
			for _, attribute := range c.attributes(result) {
				// Attributes are made up as they are read, which takes time in a large stack.
				if c.want == nil {
					best = mayFit
					break
				}
				best = min(best, c.fitOf(c.want, c.read(result, attribute), result.Schema))
				if dotted := name + "." + attribute; c.index < 0 {
					c.addValue(KindAttribute, dotted, c.wordText(dotted), c.read(result, attribute), result, fits)
				}
			}
			text := c.wordText(name)
			if c.index < 0 {
				best = max(best, mayFit)
			}
			if c.index < 0 && c.rest == "" {
				// The attribute goes within any quotes.
				text = strings.Replace(c.quoted(name+"."), name+".", name+"."+Blank, 1)
			}
			c.add(best, KindResource, name, text).Detail = result.Entry.Type
		}
	}
}

// offerAfterDot offers attributes if a resource's name and a dot have been typed.
func (c *completer) offerAfterDot(write func(name string) string) bool {
	resource, typed, found := strings.Cut(c.typed, ".")
	if found {
		c.typed, c.word, c.query = typed, strings.TrimPrefix(c.word, resource+"."), simplify(typed)
		c.offerAttributes(resource, func(attribute string) string { return write(resource + "." + attribute) })
	}
	return found
}

func (c *completer) offerAttributes(name string, write func(attribute string) string) {
	resource := c.evaluator.Find(template.Resources, name)
	if resource == nil {
		return
	}
	for _, attribute := range c.attributes(resource) {
		topic := &Topic{Type: resource.Entry.Type, Attribute: attribute}
		c.addValue(KindAttribute, attribute, write(attribute), c.read(resource, attribute), resource, misfit).Topic = topic
	}
}

// offerInPlaceholder completes within the ${...} of a Sub.
func (c *completer) offerInPlaceholder() {
	open := strings.LastIndex(c.typed, "${")
	if open < 0 || wordEnd(c.typed, open+len("${")) < len(c.typed) {
		return
	}
	nameEnd := wordEnd(c.rest, 0)
	isClosed := strings.HasPrefix(c.rest[nameEnd:], "}")
	c.typed, c.rest, c.isKey = c.typed[open+len("${"):], c.rest[:nameEnd], false
	c.from, c.to, c.query, c.word = c.at-len(c.typed), c.at, simplify(c.typed), c.typed+c.rest
	write := func(name string) string { return name + "}" }
	switch {
	case !isClosed:
		// The name is unfinished, and what follows the cursor is other text.
		c.word, c.rest = "", ""
	case c.rest == "":
		c.to += len("}")
	default:
		write = func(name string) string { return strings.TrimSuffix(name, c.rest) }
	}
	if c.offerAfterDot(write) {
		return
	}
	if items := c.arguments.Elements(); len(items) > 1 {
		for _, variable := range items[1].Pairs {
			c.add(fits, KindParameter, variable.Key.Text, write(variable.Key.Text)).Detail = "this Sub's variable"
		}
	}
	c.offerRefs(write)
}

func (c *completer) offerFindInMap() {
	if c.index == 0 {
		c.offerEntries(template.Mappings)
	}
	if c.index != 1 && c.index != 2 {
		return
	}
	mapping := c.evaluator.Template.Find(template.Mappings, c.arguments.Items[0].Text)
	if mapping == nil {
		return
	}
	// A top key that a function gives picks its row too. Failing that, the first row stands for all.
	table, isSure := mapping.Body, true
	if c.index == 2 && len(table.Pairs) > 0 {
		top := c.evaluate(c.arguments.Items[1])
		table = table.Get(top.Text)
		if table == nil || top.Sensitive {
			table, isSure = mapping.Body.Pairs[0].Value, false
		}
	}
	for _, pair := range table.Pairs {
		if item := c.addName(mayFit, KindValue, pair.Key.Text); isSure {
			item.value = c.evaluate(pair.Value)
		}
	}
}
