package eval

import (
	"maps"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

func (c *call) ref() *value.Value {
	switch {
	case c.argument.IsScalar() && c.argument.Text != "":
		return c.readName(name{Word: template.WordOf(c.argument)})
	case !template.IsCall(c.argument):
		return c.refuse(c.finding(c.node.Span, c.name()+" takes the name of one parameter or resource."))
	case !c.hasExtensions():
		return c.needsExtensions(c.finding(c.argument.Span, "A Ref whose name comes from a function"))
	}
	return c.applyToChoices([]*value.Value{c.nameInput(c.argument)}, maxChoices, func(arguments []*value.Value) *value.Value {
		if other := c.needName(arguments[0], c.argument); other != nil {
			return other
		}
		return selected(c.readName(computedName(arguments[0], c.argument)), arguments[0])
	})
}

// nameInput evaluates an argument that names something, and so is settled before any resource exists.
func (c *call) nameInput(node *syntax.Node) *value.Value {
	outer := c.early
	if c.early == "" {
		c.early = "The argument of " + c.name()
	}
	v := c.input(node)
	c.early = outer
	return v
}

// needName gives nil if a value can be looked up as a name, and otherwise the call's result.
func (c *call) needName(v *value.Value, node *syntax.Node) *value.Value {
	if other := c.needKind(value.String, v, &value.Value{At: node.Span}, "as a name"); other != nil {
		return other
	}
	if v.State == value.Unknown {
		return value.UnknownLike(value.Any, v)
	}
	if v.Sensitive {
		// Whatever it named would show the secret, in a label or a message.
		return value.NewUnknown(value.Any, value.Mask, "a secret chooses what is read").Marked(true)
	}
	return nil
}

// readName gives what a Ref to a name gives.
func (c *call) readName(n name) *value.Value {
	if !c.trying {
		c.step.Name = n.Text
	}
	if v := c.pseudo(n.Text); v != nil {
		return v
	}
	if slices.Contains(c.unbound, n.Text) {
		return value.NewUnknown(value.String, n.Text, "the list of the loop over "+n.Text+" is not known")
	}
	if entry, parameter := c.lookUp(template.Parameters, n.Text); entry != nil {
		if !c.trying {
			c.step.From = append(c.step.From, parameter.Value)
		}
		return parameter.Value
	}
	if entry, result := c.findResource(n.Text); entry != nil {
		return c.readResource(Use{Target: entry, Name: n.Word}, result, name{})
	}
	return c.undefinedName(n)
}

func (c *call) undefinedName(n name) *value.Value {
	if unseen := c.unknownIfHidden(n.Text, template.Parameters, template.Resources); unseen != nil {
		return unseen
	}
	f := c.finding(n.Span(), "No parameter or resource is named "+finding.Quote(n.Text)+".")
	resource, attribute, dotted := strings.Cut(n.Text, ".")
	switch meant := c.variableMeant(n); {
	case meant != "":
		return c.badName(n, f, []string{meant}, "")
	case dotted && (attribute == "Alias" || attribute == "Version") && c.Written.HasServerless && c.Written.Find(template.Resources, resource) != nil:
		f.Message = "SAM makes " + n.Text + " only for a function that has AutoPublishAlias."
		return c.badName(n, f, nil, "")
	case dotted && n.computed == nil && c.hasAttribute(resource, attribute):
		f.Message = c.name() + " cannot read an attribute. Use " + template.Spell(resource, attribute) + "."
		return c.refuse(f.WithFix(template.Retarget(c.node, f.Span, resource, attribute)))
	case strings.Contains(n.Text, "${"):
		return c.badName(n, f, nil, " Only Fn::Sub fills in ${...}.")
	case c.Template.Find(template.Conditions, n.Text) != nil:
		f.Message = n.Text + " is a condition, which Ref cannot read. Use it with Fn::If, or with Condition."
		return c.badName(n, f, nil, "")
	case c.Template.Find(template.Mappings, n.Text) != nil:
		f.Message = n.Text + " is a mapping, which Ref cannot read. Use Fn::FindInMap."
		return c.badName(n, f, nil, "")
	case strings.HasPrefix(strings.ToUpper(n.Text), "AWS:") && !c.node.IsScalar():
		f.Message = "There is no pseudo parameter " + finding.Quote(n.Text) + "."
	}
	candidates := slices.Concat(c.ownVariables(), c.candidates(template.Parameters, template.Resources), template.PseudoParameters)
	if dotted {
		candidates = slices.Sorted(maps.Keys(c.generated.aliases))
	}
	return c.badName(n, f, candidates, c.escapeAdvice(n))
}

func (c *call) hasAttribute(id, attribute string) bool {
	entry := c.Template.Find(template.Resources, id)
	if entry == nil {
		return false
	}
	schema := c.attributeSchema(entry)
	return schema == nil || schema.AnyAttribute || schema.AnyOutput && isOutputAttribute(attribute) || schema.Attribute(attribute) != nil
}

// readResource gives a resource's attribute, or without one its Ref.
func (c *call) readResource(use Use, target *Result, attribute name) *value.Value {
	if c.early != "" {
		return c.refuse(c.finding(use.Name.Span(), c.early+" is settled before any resource exists, so it cannot depend on "+use.Target.Name+"."))
	}
	if other := c.use(use, target); other != nil {
		return other
	}
	var v *value.Value
	if target.Child != nil && isOutputAttribute(use.Attribute) {
		v = c.childOutput(target, attribute)
	} else {
		v = target.Read(use.Attribute)
	}
	if !c.trying && c.tracesSources(v) {
		c.step.From = append(c.step.From, provenance(v, target)...)
	}
	return v
}
