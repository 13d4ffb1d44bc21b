package template

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/cfnplay/cfnplay/internal/memo"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/schemas"
)

// AWSParameterTypes lists the types whose values must exist in the account.
var AWSParameterTypes = []string{
	"AWS::EC2::AvailabilityZone::Name", "AWS::EC2::Image::Id", "AWS::EC2::Instance::Id", "AWS::EC2::KeyPair::KeyName",
	"AWS::EC2::SecurityGroup::GroupName", "AWS::EC2::SecurityGroup::Id", "AWS::EC2::Subnet::Id", "AWS::EC2::Volume::Id",
	"AWS::EC2::VPC::Id", "AWS::Route53::HostedZone::Id",
}

// ParameterKeys lists what a parameter's declaration can have.
var ParameterKeys = []string{
	"Type", "Default", "Description", "AllowedValues", "AllowedPattern", "ConstraintDescription",
	"NoEcho", "MinLength", "MaxLength", "MinValue", "MaxValue",
}

// ParameterTypes lists the documented parameter types, the plain ones first.
var ParameterTypes = sync.OnceValue(func() []string {
	types := []string{"String", "Number", "CommaDelimitedList", "List<Number>", "AWS::SSM::Parameter::Name"}
	stored := []string{"String", "List<String>", "CommaDelimitedList"}
	for _, name := range AWSParameterTypes {
		types = append(types, name, "List<"+name+">")
		stored = append(stored, name, "List<"+name+">")
	}
	for _, name := range stored {
		types = append(types, ssmValuePrefix+name+">")
	}
	return slices.Clip(types)
})

const ssmValuePrefix = "AWS::SSM::Parameter::Value<"

// Parameter is a parameter's declaration.
type Parameter struct {
	body *syntax.Node
	// ValueType is the type of what Ref gives, and ItemType that without any List<>.
	ValueType, ItemType string
	// FromSSM means that the value passed is the key under which the real one is stored.
	FromSSM bool
	IsList  bool
	NoEcho  bool
	// Default is nil unless it is a scalar.
	Default *syntax.Node
	Allowed []string
	// Pattern is nil without an AllowedPattern that Go can compile. It lacks any lookarounds, so it may accept more than AWS does.
	Pattern *regexp.Regexp
}

// ReadParameter reads a declaration, ignoring what is ill-formed in it.
func ReadParameter(entry *Entry) *Parameter {
	p := &Parameter{body: entry.Body, ValueType: entry.Type, NoEcho: entry.MayBeNoEcho()}
	if inner, wrapped := unwrap(entry.Type, ssmValuePrefix); wrapped {
		p.ValueType, p.FromSSM = inner, true
	}
	p.ItemType, p.IsList = unwrap(p.ValueType, "List<")
	if p.ValueType == "CommaDelimitedList" {
		p.ItemType, p.IsList = "String", true
	}
	if node := entry.Body.Get("Default"); node.IsScalar() {
		p.Default = node
	}
	for _, item := range entry.Body.Get("AllowedValues").Elements() {
		if item.IsScalar() {
			p.Allowed = append(p.Allowed, item.Text)
		}
	}
	if pattern := entry.Body.Get("AllowedPattern"); pattern.IsScalar() && !usesJavaOnlySyntax(pattern.Text) {
		p.Pattern = patterns.Get(pattern.Text, func() *regexp.Regexp { return compilePattern(pattern.Text) })
	}
	return p
}

// patterns spares compiling one for each parameter that has it, each kind of evaluation and each edit.
var patterns = memo.Map[*regexp.Regexp]{Limit: 64}

// compilePattern drops the parts of a pattern that Go lacks, and gives nil if that is not enough.
func compilePattern(pattern string) *regexp.Regexp {
	if compiled, err := regexp.Compile("^(?:" + pattern + ")$"); err == nil {
		return compiled
	}
	translated := schemas.TranslatePattern(pattern)
	if translated == "" {
		return nil
	}
	compiled, _ := regexp.Compile("^(?:" + translated + ")$")
	return compiled
}

// usesJavaOnlySyntax finds what Go would compile, but to another meaning: intersected and nested character classes.
func usesJavaOnlySyntax(pattern string) bool {
	inClass := false
	for i := 0; i < len(pattern); i++ {
		switch c := pattern[i]; {
		case c == '\\':
			i++
		case inClass && (c == '[' || strings.HasPrefix(pattern[i:], "&&")):
			return true
		case c == '[' || c == ']':
			inClass = c == '['
		}
	}
	return false
}

func unwrap(text, prefix string) (string, bool) {
	if strings.HasPrefix(text, prefix) && strings.HasSuffix(text, ">") {
		return text[len(prefix) : len(text)-1], true
	}
	return text, false
}

// SplitList gives the items of a list parameter's text.
func SplitList(text string) []string {
	items := strings.Split(text, ",")
	for i := range items {
		items[i] = strings.TrimSpace(items[i])
	}
	return items
}

// Refusal completes "The value ..." with the constraint that a value breaks, or gives "". It never quotes the value.
func (p *Parameter) Refusal(text string) string {
	if strings.Contains(text, "{{resolve:") {
		return ""
	}
	if !p.IsList || p.FromSSM {
		return p.itemRefusal(text)
	}
	if slices.Contains(p.Allowed, text) {
		return ""
	}
	for _, item := range SplitList(text) {
		if refusal := p.itemRefusal(item); refusal != "" {
			return "has an item that " + refusal
		}
	}
	return ""
}

func (p *Parameter) itemRefusal(text string) string {
	isNumeric := p.ItemType == "Number" && !p.FromSSM
	var number float64
	isAllowed := func(allowed string) bool { return allowed == text }
	if isNumeric {
		var isNumber bool
		number, isNumber = ParseNumber(text)
		if !isNumber {
			return "is not a number"
		}
		isAllowed = func(allowed string) bool {
			other, ok := ParseNumber(allowed)
			return ok && other == number
		}
	}
	switch {
	case len(p.Allowed) > 0 && !slices.ContainsFunc(p.Allowed, isAllowed):
		if p.NoEcho {
			return "is not one of the allowed values"
		}
		return "is not one of the allowed values: " + suggest.List(quoteEmpty(p.Allowed), "or")
	case isNumeric:
		return p.outside(number, "MinValue", "MaxValue", "is less than", "is more than")
	case p.Pattern != nil && !p.Pattern.MatchString(text):
		return "does not match the AllowedPattern " + p.body.Get("AllowedPattern").Text
	case !p.IsList:
		return p.outside(float64(utf8.RuneCountInString(text)), "MinLength", "MaxLength", "is shorter than", "is longer than")
	default:
		return ""
	}
}

func quoteEmpty(texts []string) []string {
	texts = slices.Clone(texts)
	if i := slices.Index(texts, ""); i >= 0 {
		texts[i] = `""`
	}
	return texts
}

func (p *Parameter) outside(measure float64, minKey, maxKey, below, above string) string {
	if bound, ok := ParseNumber(p.body.Get(minKey).Literal()); ok && measure < bound {
		return below + " the " + minKey + " of " + p.body.Get(minKey).Text
	}
	if bound, ok := ParseNumber(p.body.Get(maxKey).Literal()); ok && measure > bound {
		return above + " the " + maxKey + " of " + p.body.Get(maxKey).Text
	}
	return ""
}

// ParseNumber reads a decimal number, as CloudFormation does from text.
func ParseNumber(text string) (float64, bool) {
	text = strings.TrimSpace(text)
	if text == "" || strings.ContainsAny(text, "xX_") {
		return 0, false
	}
	number, err := strconv.ParseFloat(text, 64)
	return number, err == nil && !math.IsNaN(number) && !math.IsInf(number, 0)
}
