package eval

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/mock"
	"github.com/cfnplay/cfnplay/internal/sam"
	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

const getAttUsage = "a resource and an attribute: Resource.Attribute, or a list of the two"

func (c *call) getAtt() *value.Value {
	switch items := c.argument.Items; {
	case c.argument.IsScalar():
		return c.readDotted(name{Word: template.WordOf(c.argument)})
	case template.IsCall(c.argument) && c.hasExtensions():
		return c.applyToChoices([]*value.Value{c.nameInput(c.argument)}, maxChoices, func(arguments []*value.Value) *value.Value {
			if other := c.needName(arguments[0], c.argument); other != nil {
				return other
			}
			return c.readDotted(computedName(arguments[0], c.argument))
		})
	case len(items) != 2:
		return c.refuse(c.finding(c.keySpan().Through(c.argument.Span), c.name()+" takes "+getAttUsage+".").WithFix(c.rejoinFix()))
	case items[0].IsScalar() && items[1].IsScalar():
		return c.readAttribute(name{Word: template.WordOf(items[0])}, name{Word: template.WordOf(items[1])})
	default:
		return c.computedGetAtt(items[0], items[1])
	}
}

// rejoinFix corrects a list with the wrong number of items, such as [Db.Arn] or [Db, Endpoint, Address].
func (c *call) rejoinFix() *syntax.Fix {
	var parts []string
	for _, item := range c.argument.Items {
		parts = append(parts, item.Literal())
	}
	resource, attribute, dotted := strings.Cut(strings.Join(parts, "."), ".")
	if !dotted || slices.Contains(parts, "") {
		return nil
	}
	return template.Retarget(c.node, c.node.Span, resource, attribute)
}

func (c *call) computedGetAtt(resourceNode, attributeNode *syntax.Node) *value.Value {
	for _, node := range []*syntax.Node{resourceNode, attributeNode} {
		switch {
		case node.IsScalar():
		case !template.IsCall(node):
			return c.refuse(c.finding(node.Span, c.name()+" takes "+getAttUsage+", each as text."))
		case c.hasExtensions():
		case node == resourceNode:
			return c.needsExtensions(c.finding(node.Span, "A GetAtt whose resource comes from a function"))
		case opOf(node) != value.OpRef:
			return c.needsExtensions(c.finding(node.Span, "A GetAtt whose attribute comes from a function other than Ref"))
		}
	}
	resource, attribute := c.nameInput(resourceNode), c.nameInput(attributeNode)
	return c.applyToChoices([]*value.Value{resource, attribute}, maxChoices, func(arguments []*value.Value) *value.Value {
		if other := c.needName(arguments[0], resourceNode); other != nil {
			return other
		}
		id := computedName(arguments[0], resourceNode)
		unknown := c.needName(arguments[1], attributeNode)
		if unknown == nil {
			return selected(c.readAttribute(id, computedName(arguments[1], attributeNode)), arguments...)
		}
		entry, result := c.findResource(id.Text)
		if entry == nil {
			return c.noSuchResource(id)
		}
		c.use(Use{Target: entry, Name: id.Word}, result)
		return unknown
	})
}

func (c *call) readDotted(whole name) *value.Value {
	resource, attribute, dotted := whole.Cut()
	if dotted {
		return c.readAttribute(name{resource, whole.computed}, name{attribute, whole.computed})
	}
	if unseen := c.unknownIfHidden(whole.Text); unseen != nil {
		return unseen
	}
	f := c.finding(whole.Span(), c.name()+" takes "+getAttUsage+".")
	if whole.Text == "" {
		f.Span = c.node.Span
	}
	if c.Template.Find(template.Parameters, whole.Text) != nil || c.Template.Find(template.Resources, whole.Text) != nil {
		f.Message += " To read " + whole.Text + " itself, use " + template.Spell(whole.Text, "") + "."
		f.Fix = template.Retarget(c.node, f.Span, whole.Text, "")
	}
	return c.badName(whole, f, nil, "")
}

func (c *call) readAttribute(resource, attribute name) *value.Value {
	// SAM gives names such as Function.Version to what it generates, so the attribute starts after the second dot.
	if part, rest, dotted := attribute.Cut(); c.generated.aliases != nil && c.generated.aliases[resource.Text+"."+part.Text] != "" {
		resource.Text += "." + part.Text
		if resource.Node != part.Node {
			resource.Word = template.Word{Text: c.generated.aliases[resource.Text], Node: resource.Node}
		}
		if !dotted {
			return c.readName(resource)
		}
		attribute.Word = rest
	}
	if !c.trying {
		c.step.Name, c.step.Attribute = resource.Text, attribute.Text
	}
	entry, result := c.findResource(resource.Text)
	if entry == nil {
		return c.noSuchResource(resource)
	}
	if schema := c.attributeSchema(entry); schema != nil {
		if other := c.checkAttribute(schema, resource, attribute); other != nil {
			return other
		}
	}
	return c.readResource(Use{Target: entry, Attribute: attribute.Text, Name: resource.Word}, result, attribute)
}

func (c *call) noSuchResource(resource name) *value.Value {
	if c.Template.Find(template.Parameters, resource.Text) == nil || resource.computed != nil {
		return c.undefinedResource(resource, InvalidGetAtt)
	}
	c.out.volatile = true
	f := InvalidGetAtt.At(resource.Span(), resource.Text+" is a parameter, and only resources have attributes. Use "+template.Spell(resource.Text, "")+".")
	return c.refuse(f.WithFix(template.Retarget(c.node, c.step.At, resource.Text, "")))
}

// attributeSchema gives the schema that lists a resource's attributes, or nil if none can be trusted to.
func (c *call) attributeSchema(entry *template.Entry) *schemas.Resource {
	if entry.Type == "" || entry.IsOpaque() || strings.HasPrefix(entry.Type, sam.TypePrefix) {
		return nil
	}
	schema, status := c.Schema(entry.Type)
	// It may have arrived by the next edit. In a branch that is not taken, no result of the resource would tell of that.
	c.out.volatile = c.out.volatile || status == schemas.NotLoaded
	return schema
}

// checkAttribute gives nil if the type has the attribute, and otherwise the call's result.
func (c *call) checkAttribute(schema *schemas.Resource, resource, attribute name) *value.Value {
	listed := schema.Attribute(attribute.Text)
	switch {
	case attribute.Text == "":
		return c.badName(attribute, InvalidGetAtt.At(c.step.At, "The attribute's name is missing."), nil, availableNames("attributes", AttributeNames(schema)))
	case schema.AnyAttribute, schema.AnyOutput && isOutputAttribute(attribute.Text):
		return nil
	case listed == nil:
		if unseen := c.unknownIfHidden(attribute.Text); unseen != nil {
			return unseen
		}
		return c.noSuchAttribute(schema, resource, attribute)
	case listed.Doubtful:
		message := "AWS's current schema of " + schema.Type + " has no attribute " + listed.Name + ", although some tools accept it. It may fail when deployed."
		c.failOnType(InvalidGetAtt.At(attribute.Span(), message).As(finding.Warning))
	}
	for _, region := range c.Regions {
		if slices.Contains(listed.MissingFrom, region) && c.Mode == Check {
			f := InvalidGetAtt.At(attribute.Span(), schema.Type+" may lack the attribute "+listed.Name+" in some regions.").As(finding.Warning)
			c.record(f.Under(c.context, scenario.And(c.when, scenario.Is(RegionVariable, region))))
		}
	}
	return nil
}

func (c *call) noSuchAttribute(schema *schemas.Resource, resource, attribute name) *value.Value {
	f := InvalidGetAtt.At(attribute.Span(), resource.Text+" ("+schema.Type+") has no attribute "+finding.Quote(attribute.Text)+".")
	names := AttributeNames(schema)
	if schema.AnyOutput {
		output := attribute.Text[strings.LastIndexByte(attribute.Text, '.')+1:]
		f.Message += " To read an output, write Outputs." + output + "."
		return c.badName(attribute, f.WithFix(finding.Respell(f.Span, attribute.Text, "Outputs."+output)), nil, "")
	}
	// Bucket.BucketName is nearer in meaning to a Ref than to DomainName, however it is spelt.
	nearest := suggest.Nearest(attribute.Text, names)
	if form := formOfRef(schema, attribute.Text); form != "" && !isSameThing(schema, nearest, attribute.Text) {
		f.Message += " " + template.Spell(resource.Text, "") + " gives its " + form + "."
		return c.badName(attribute, f.WithFix(template.Retarget(c.node, c.step.At, resource.Text, "")), nil, "")
	}
	otherwise := availableNames("attributes", names)
	if schema.Properties.Field(attribute.Text) != nil {
		otherwise = " That is one of its properties, which GetAtt cannot read." + otherwise
	}
	return c.badName(attribute, f, names, otherwise)
}

// formOfRef names what Ref gives, if that is what a made-up attribute such as Name, BucketName or Id asks for.
func formOfRef(schema *schemas.Resource, attribute string) string {
	meaning := mock.MeaningOf(schema, "")
	if meaning == nil || meaning.Form == value.Other {
		return ""
	}
	asked, form := strings.ToLower(attribute), strings.ToLower(meaning.Form.Noun())
	thing := strings.ToLower(schemas.LastPart(schema.Type))
	if asked == "ref" || asked == form || asked == thing+form || slices.Equal(schema.Identifier, []string{attribute}) {
		return meaning.Form.Noun()
	}
	return ""
}

func isSameThing(schema *schemas.Resource, nearest, written string) bool {
	if nearest == "" || strings.EqualFold(nearest, written) {
		return nearest != ""
	}
	meaning := mock.MeaningOf(schema, nearest)
	return meaning != nil && *meaning == *mock.MeaningOf(schema, "")
}

// AttributeNames lists the attributes of a type that are worth suggesting. The schema may be nil.
func AttributeNames(schema *schemas.Resource) []string {
	if schema == nil {
		return nil
	}
	var names []string
	for _, attribute := range schema.Attributes {
		if !attribute.Doubtful && !attribute.Unadvertised {
			names = append(names, attribute.Name)
		}
	}
	return names
}
