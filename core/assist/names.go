package assist

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/core/eval"
	"github.com/cfnplay/cfnplay/core/syntax"
	"github.com/cfnplay/cfnplay/core/template"
	"github.com/cfnplay/cfnplay/core/value"
	"github.com/cfnplay/cfnplay/schemas"
)

// commonServices decides between types that match equally well.
const commonServices = " S3 Lambda IAM EC2 SQS SNS DynamoDB Logs ApiGateway ApiGatewayV2 CloudFormation CloudFront CloudWatch Events" +
	" ECS RDS KMS Route53 SecretsManager SSM StepFunctions ElasticLoadBalancingV2 AutoScaling Cognito ECR "

// names offers what the role of the place calls for.
func (c *completer) names() {
	switch c.role {
	case roleType:
		c.resourceTypes()
	case roleParameterType:
		c.choices(&schemas.Shape{Kind: schemas.String, Enum: template.ParameterTypes()})
	case roleTransform:
		c.choices(&schemas.Shape{Kind: schemas.String, Enum: template.AWSTransforms})
	case roleCondition:
		c.entries(template.Conditions)
	case roleParameter:
		c.entries(template.Parameters)
	case roleResource:
		c.entries(template.Resources)
	case roleRef:
		c.refs(c.quoted)
	case roleGetAtt:
		c.getAtt()
	case roleFindInMap:
		c.findInMap()
	}
}

func (c *completer) resourceTypes() {
	types, _ := c.stack.Catalog.Types()
	// Of types that match equally well, the one with the shorter name is the more basic.
	var byLength [128][]string
	for _, name := range types {
		length := min(len(name), len(byLength)-1)
		byLength[length] = append(byLength[length], name)
	}
	for _, name := range slices.Concat(byLength[:]...) {
		service, fit := strings.TrimPrefix(schemas.Service(name), "AWS::"), mayFit
		if strings.Contains(commonServices, " "+service+" ") || service == "Serverless" && c.stack.Written.HasServerless {
			fit = fits
		}
		if name != schemas.GlobalsType {
			c.add(fit, Item{Label: name, Kind: "type", Text: c.quoted(name)})
		}
	}
}

// others gives the entries of a section that can be named from here.
func (c *completer) others(section template.Section) (results []*eval.Result) {
	if section == template.Resources && (c.section == "Conditions" || c.section == "Rules") {
		return nil
	}
	for _, result := range c.stack.Section(section) {
		if name := result.Entry.Name; !strings.Contains(name, "{") && (name != c.entry || section.String() != c.section) {
			results = append(results, result)
		}
	}
	return results
}

func (c *completer) entries(section template.Section) {
	for _, result := range c.others(section) {
		item := Item{Label: result.Entry.Name, Kind: section.Noun(), Detail: result.Entry.Type, Text: c.quoted(result.Entry.Name)}
		if section == template.Conditions {
			item.value = result.Value
		}
		c.add(mayFit, item)
	}
}

// addValue offers something that gives a value. The source is the resource that it is read from, if any.
func (c *completer) addValue(item Item, source *eval.Result, worst int) {
	var schema *schemas.Resource
	if source != nil {
		schema = source.Schema
	}
	fit := c.judge(c.want, item.value, schema)
	if source != nil && source.Dropped() {
		item.value, item.Detail, fit = nil, leftOut(source), max(fit, mayFit)
	}
	if fit <= worst {
		c.add(fit, item)
	}
}

func leftOut(result *eval.Result) string {
	return "left out, because " + result.Entry.Body.Get("Condition").Literal() + " is false"
}

func (c *completer) refs(write func(name string) string) {
	for _, name := range c.locals {
		c.add(fits, Item{Label: name, Kind: "parameter", Detail: "the loop's item", Text: write(name)})
	}
	offer := func(name, kind string, v *value.Value, source *eval.Result) {
		c.addValue(Item{Label: name, Kind: kind, Text: write(name), value: v}, source, misfit)
	}
	for _, result := range c.others(template.Parameters) {
		offer(result.Entry.Name, "parameter", result.Value, nil)
	}
	for _, result := range c.others(template.Resources) {
		offer(result.Entry.Name, "resource", result.Read(""), result)
	}
	for _, name := range template.PseudoParameters {
		if name != "AWS::NoValue" || c.role != roleSub {
			offer(name, "parameter", c.call("Ref", name), nil)
		}
	}
}

// fittingCalls offers whole calls that are known to suit the property.
func (c *completer) fittingCalls() {
	if c.want == nil {
		return
	}
	offer := func(function, name, argument string, v *value.Value, source *eval.Result) {
		c.addValue(Item{Label: c.callLabel(function) + " " + name, Kind: "function", Text: c.callText(function, argument), value: v}, source, fits)
	}
	c.quote = ""
	for _, result := range c.others(template.Parameters) {
		offer("Ref", result.Entry.Name, c.quoted(result.Entry.Name), result.Value, nil)
	}
	for _, result := range c.others(template.Resources) {
		name := result.Entry.Name
		offer("Ref", name, c.quoted(name), result.Read(""), result)
		for _, attribute := range c.attributes(result) {
			argument := name + "." + attribute.Key
			if c.isJSON() {
				argument = `["` + name + `", "` + attribute.Key + `"]`
			}
			offer("Fn::GetAtt", name+"."+attribute.Key, argument, attribute.Value, result)
		}
	}
}

func (c *completer) getAtt() {
	switch {
	case c.index == 1:
		c.attributesOf(c.arguments.Items[0].Text, c.quoted)
	case c.index < 0 && c.dotted(c.quoted):
	case c.index < 1:
		for _, result := range c.others(template.Resources) {
			name, best := result.Entry.Name, misfit
			for _, attribute := range c.attributes(result) {
				best = min(best, c.judge(c.want, attribute.Value, result.Schema))
				if dotted := name + "." + attribute.Key; c.index < 0 && c.want != nil {
					c.addValue(Item{Label: dotted, Kind: "attribute", Text: c.quoted(dotted), value: attribute.Value}, result, fits)
				}
			}
			item := Item{Label: name, Kind: "resource", Detail: result.Entry.Type, Text: c.quoted(name)}
			if c.index < 0 {
				item.Text, best = strings.Replace(c.quoted(name+".A"), ".A", "."+mark, 1), max(best, mayFit)
			}
			c.add(best, item)
		}
	}
}

// dotted offers attributes if a resource's name and a dot have been typed.
func (c *completer) dotted(write func(name string) string) bool {
	resource, typed, found := strings.Cut(c.typed, ".")
	if found {
		c.typed, c.sought = typed, simplify(typed)
		c.attributesOf(resource, func(attribute string) string { return write(resource + "." + attribute) })
	}
	return found
}

func (c *completer) attributesOf(name string, write func(attribute string) string) {
	resource := c.stack.Find(template.Resources, name)
	if resource == nil {
		return
	}
	for _, attribute := range c.attributes(resource) {
		topic := &Topic{Type: resource.Entry.Type, Member: "." + attribute.Key}
		c.addValue(Item{Label: attribute.Key, Kind: "attribute", Text: write(attribute.Key), Topic: topic, value: attribute.Value}, resource, misfit)
	}
}

// placeholder completes within the ${...} of a Sub.
func (c *completer) placeholder() {
	open := strings.LastIndex(c.typed, "${")
	if open < 0 || wordEnd(c.typed, open+2) < len(c.typed) {
		return
	}
	c.typed, c.rest, c.isKey = c.typed[open+2:], c.rest[:wordEnd(c.rest, 0)], false
	c.from, c.to, c.sought = c.at-len(c.typed), c.at+len(c.rest), simplify(c.typed)
	if strings.HasPrefix(c.doc.Text[c.to:], "}") {
		c.to++
	}
	write := func(name string) string { return name + "}" }
	if c.dotted(write) {
		return
	}
	if items := c.arguments.Elements(); len(items) > 1 {
		for _, variable := range items[1].Pairs {
			c.add(fits, Item{Label: variable.Key.Text, Kind: "parameter", Detail: "this Sub's variable", Text: write(variable.Key.Text)})
		}
	}
	c.refs(write)
}

func (c *completer) findInMap() {
	if c.index == 0 {
		c.entries(template.Mappings)
	}
	if c.index != 1 && c.index != 2 {
		return
	}
	mapping := c.stack.Template.Find(template.Mappings, c.arguments.Items[0].Text)
	if mapping == nil {
		return
	}
	rows := []syntax.Pair{{Value: mapping.Body}}
	if c.index == 2 {
		// A top key that a function gives picks the row whose values are shown. Failing that, every row's keys are offered.
		rows = mapping.Body.Pairs
		if top, err := c.stack.Expression(c.arguments.Items[1]); err == nil && !top.Value.Sensitive && mapping.Body.Get(top.Value.Text) != nil {
			rows = []syntax.Pair{{Value: mapping.Body.Get(top.Value.Text)}}
		}
	}
	seen := map[string]bool{}
	for _, row := range rows {
		for _, pair := range row.Value.Pairs {
			if seen[pair.Key.Text] {
				continue
			}
			seen[pair.Key.Text] = true
			item := Item{Label: pair.Key.Text, Kind: "value", Text: c.quoted(pair.Key.Text)}
			if result, err := c.stack.Expression(pair.Value); err == nil && len(rows) == 1 {
				item.value = result.Value
			}
			c.add(mayFit, item)
		}
	}
}
