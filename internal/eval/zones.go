package eval

import (
	"strings"

	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

func (c *call) getAZs() *value.Value {
	named := c.input(c.argument)
	c.operands = []*value.Value{c.mockStack.Region}
	return c.applyToChoices([]*value.Value{named, c.mockStack.Region}, maxChoices, func(picked []*value.Value) *value.Value {
		asked, own := picked[0], picked[1]
		if asked.State == value.Known && asked.Kind == value.Any {
			asked = value.Text("", value.Template)
		}
		if other := c.needKind(value.String, asked, named, "as the region"); other != nil {
			return other
		}
		switch {
		case asked.State == value.Unknown:
			return value.UnknownLike(value.List, asked)
		case asked.Text != "" && !schemas.RegionInfo(asked.Text).Known && asked.Text != own.Text && !looksLikeRegion(asked.Text):
			return c.fail(c.finding(c.spanFor(asked, named), c.name()+` takes a region, or "" for the stack's own, but this is `+asked.Quote()+"."))
		case own.State == value.Unknown:
			return value.UnknownLike(value.List, own)
		case asked.Text != "" && asked.Text != own.Text:
			// AWS lists no zones for a region other than the stack's.
			return value.ListOf(nil, max(asked.Origin, own.Origin))
		default:
			return selected(c.zones(own.Text), asked, own)
		}
	})
}

func looksLikeRegion(text string) bool {
	return strings.Count(text, "-") >= 2 && strings.ContainsAny(text[len(text)-1:], "123456789") && template.IsAlphanumeric(text, "-")
}

// zones lists a region's zones. How many there are is a fact; which an account is given, and in what order, is not.
func (c *call) zones(name string) *value.Value {
	region := schemas.RegionInfo(name)
	list := value.ListOf(make([]*value.Value, len(region.Zones)), value.Template)
	if !region.Known {
		list.Origin = value.Invented
	}
	unknown := value.NewUnknown(value.String, "zone", "the account decides which zones it is given")
	for i, zone := range region.Zones {
		if c.Mode == Mocked {
			list.Items[i] = value.Text(zone, value.Invented)
		} else {
			list.Items[i] = unknown.WithIdentity(value.Source("zones", zone))
		}
	}
	return list
}
