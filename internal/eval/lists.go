package eval

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

func (c *call) split() *value.Value {
	arguments := c.arguments(2, 2, "a list of two items: the delimiter, and the text to split")
	if arguments == nil {
		return value.Failure
	}
	delimiter, text := c.delimiter(arguments[0]), c.input(arguments[1])
	if delimiter.State != value.Known {
		return selected(delimiter, text)
	}
	return c.applyToChoices([]*value.Value{text}, maxTexts, func(picked []*value.Value) *value.Value {
		if other := c.needKind(value.String, picked[0], text, "to split"); other != nil {
			return other
		}
		c.warnOfSplitReference(picked[0], delimiter, c.spanFor(picked[0], text))
		if picked[0].State == value.Unknown {
			return selected(value.UnknownLike(value.List, picked[0]), delimiter)
		}
		if strings.Count(picked[0].Text, delimiter.Text) > syntax.MaxNodes {
			c.charge(syntax.MaxNodes+1, 0)
		}
		return selected(c.pieces(picked[0], strings.Split(picked[0].Text, delimiter.Text)), delimiter)
	})
}

// warnOfSplitReference warns of a Split that is meant for a dynamic reference's value, but sees only the reference.
func (c *call) warnOfSplitReference(text, delimiter *value.Value, at syntax.Span) {
	marked, _ := markGaps(text)
	before, body, after, found := cutDynamicReference(marked)
	if !found || text.Sensitive || delimiter.Sensitive {
		return
	}
	around := before + after
	if strings.Contains("{{resolve:"+body+"}}", delimiter.Text) || !strings.Contains(around, delimiter.Text) && !strings.Contains(around, gapMark) {
		c.fail(c.finding(at, c.name()+" runs before a dynamic reference is resolved, so it splits the reference itself and not the stored value."+
			" For a list in Parameter Store, use a parameter of type AWS::SSM::Parameter::Value<List<String>>.").As(finding.Warning))
	}
}

// pieces makes a list of the texts that were cut or worked out from a whole.
func (w *walker) pieces(whole *value.Value, texts []string) *value.Value {
	w.produce(len(texts), 0)
	items, slab := make([]*value.Value, len(texts)), make([]value.Value, len(texts))
	for i, text := range texts {
		slab[i] = value.Value{Kind: value.String, Text: text, Origin: whole.Origin, Sensitive: whole.Sensitive}
		items[i] = &slab[i]
	}
	return value.ListOf(items, whole.Origin)
}

// wholeNumber reads a known scalar as an integer.
func wholeNumber(v *value.Value) (int, bool) {
	number, ok := template.ParseNumber(v.Text)
	return int(number), ok && number == math.Trunc(number) && math.Abs(number) < math.MaxInt32
}

func (c *call) selectItem() *value.Value {
	arguments := c.arguments(2, 2, "a list of two items: the index, and the list to pick from")
	if arguments == nil {
		return value.Failure
	}
	for _, item := range arguments[1].Items {
		if item.Kind == syntax.Null {
			return c.refuse(c.finding(item.Span, c.name()+" cannot pick from a list that holds a null."))
		}
	}
	index, list := c.input(arguments[0]), c.input(arguments[1])
	return c.applyToChoices([]*value.Value{index, list}, maxChoices, func(picked []*value.Value) *value.Value {
		if other := c.needKind(value.String, picked[0], index, "as its index"); other != nil {
			return other
		}
		if other := c.needKind(value.List, picked[1], list, "to pick from"); other != nil {
			return other
		}
		return selected(c.pick(picked[0], picked[1], c.spanFor(picked[0], index)), picked[0])
	})
}

func (c *call) pick(index, list *value.Value, indexAt syntax.Span) *value.Value {
	position, isWhole := wholeNumber(index)
	switch {
	case index.State == value.Unknown:
		return selected(value.UnknownLike(value.Any, index), secrecyOf(list))
	case !isWhole || position < 0:
		return c.fail(c.finding(indexAt, "The index of "+c.name()+" must be a whole number from 0 up, but it is "+index.Quote()+"."))
	case list.State == value.Unknown:
		item := value.UnknownLike(value.Any, list)
		item.Meaning = list.Meaning
		if list.Unknown.Variable != "" || list.Meaning != nil || list.Step.Is(value.OpGetAZs) {
			item.Kind = value.String
		}
		return item
	case position >= len(list.Items):
		return c.fail(c.finding(indexAt, outOfRange(index, list)))
	}
	first := slices.IndexFunc(list.Items[:position+1], (*value.Value).MayBeAbsent)
	if first < 0 {
		return selected(list.Items[position], list)
	}
	// Items that turn out to be AWS::NoValue drop out before the counting.
	return c.applyToChoices(list.Items, maxTexts, func(picked []*value.Value) *value.Value {
		if slices.ContainsFunc(picked, (*value.Value).MayBeAbsent) {
			return selected(value.UnknownLike(value.Any, list.Items[first]), secrecyOf(list))
		}
		outer := c.environment
		// Which items are left depends on the parameters, so running out of them is no certainty.
		c.context, c.when = c.out.Guard, scenarioOf(c.environment)
		item := c.pick(index, value.ListOf(withoutAbsent(picked), list.Origin), indexAt)
		c.environment = outer
		return item
	})
}

func outOfRange(index, list *value.Value) string {
	if index.Sensitive || list.ContainsSecret() {
		return "The list has no item at this index."
	}
	switch count := len(list.Items); count {
	case 0:
		return "There is no item " + index.Text + ": the list is empty."
	case 1:
		return "There is no item " + index.Text + ": the list has one item, at index 0."
	default:
		return "There is no item " + index.Text + ": the list has " + strconv.Itoa(count) + " items, from 0 to " + strconv.Itoa(count-1) + "."
	}
}

func (c *call) length() *value.Value {
	list := c.input(c.argument)
	return c.applyToChoices([]*value.Value{list}, maxTexts, func(picked []*value.Value) *value.Value {
		if other := c.needKind(value.List, picked[0], list, "to count"); other != nil {
			return other
		}
		items := picked[0].Items
		if picked[0].State == value.Unknown {
			return value.UnknownLike(value.Number, picked[0])
		}
		if i := slices.IndexFunc(items, (*value.Value).MayBeAbsent); i >= 0 {
			return value.UnknownLike(value.Number, items[i])
		}
		// The length of a written list tells nothing of the secrets in it, but that of a secret's pieces does.
		secret := c.argument.Kind != syntax.List && picked[0].ContainsSecret()
		return &value.Value{Kind: value.Number, Text: strconv.Itoa(len(items)), Origin: picked[0].Origin, Sensitive: secret}
	})
}
