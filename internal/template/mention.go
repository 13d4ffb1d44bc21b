package template

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/syntax"
)

// Via is the way in which a name is mentioned.
type Via uint8

// The ways.
const (
	// ByRef is a Ref or ${Name}, and names a parameter, a resource or a pseudo parameter.
	ByRef Via = iota
	// ByGetAtt is a GetAtt or ${Name.Attribute}.
	ByGetAtt
	ByDependsOn
	// ByCondition is an If, a Condition function or a Condition attribute.
	ByCondition
	ByFindInMap
)

// Mention is a literal name of another entry.
type Mention struct {
	Via  Via
	Name Word
	// Attribute has no Node unless it is the literal attribute of a GetAtt.
	Attribute Word
}

// Contents is what one pass over an entry's text finds.
type Contents struct {
	// Mentions is in written order.
	Mentions []Mention
	// Computes lists the ways in which it mentions a name that a function gives.
	Computes []Via
	// Unsubstituted is the strings outside any Sub that hold "${", and Oddities the nulls and the numbers that read
	// differently from how they are written. Each comes with its key, or with nil in a list.
	Unsubstituted, Oddities []syntax.Pair
	// Macros is the keys of each Fn::Transform.
	Macros []*syntax.Node
	// Expressions is about how many values and calls it has.
	Expressions int
	// HasLoop is set by a Fn::ForEach within it, and HasBraces by "{{", which may start a dynamic reference.
	HasLoop, HasBraces bool
	// HasQuotedTag is set by text that starts with "!", which may be a function in quotes.
	HasQuotedTag bool
}

// Target is the entry that a mention names, or nil.
func (t *Template) Target(m Mention) *Entry {
	if section, i, found := t.locate(m); found {
		return t.Entries[section][i]
	}
	return nil
}

// TargetIndex gives the place of a mention's target among the entries of all sections, in order.
func (t *Template) TargetIndex(m Mention) (index int, found bool) {
	section, index, found := t.locate(m)
	for _, earlier := range t.Entries[:section] {
		index += len(earlier)
	}
	return index, found
}

func (t *Template) locate(m Mention) (section Section, index int, found bool) {
	section = Resources
	switch m.Via {
	case ByCondition:
		section = Conditions
	case ByFindInMap:
		section = Mappings
	case ByRef:
		if index, found := t.index[Parameters][m.Name.Text]; found {
			return Parameters, index, true
		}
	}
	index, found = t.index[section][m.Name.Text]
	return section, index, found
}

func (e *Entry) scan() {
	if e.IsLoop() {
		e.HasLoop = true
		e.scanLoop(e.Body)
		return
	}
	e.scanBody(e.Body)
}

func (e *Entry) scanLoop(loop *syntax.Node) {
	for i, item := range loop.Items {
		if i != 2 || item.Kind != syntax.Map {
			e.scanNode(nil, item)
			continue
		}
		for _, pair := range item.Pairs {
			if IsLoopKey(pair.Key.Text) {
				e.scanLoop(pair.Value)
			} else {
				e.scanBody(pair.Value)
			}
		}
	}
}

func (e *Entry) scanBody(body *syntax.Node) {
	if e.Section == Resources || e.Section == Outputs {
		e.mention(ByCondition, body.Get("Condition"))
	}
	if e.Section == Resources {
		for _, name := range OneOrMany(body.Get("DependsOn")) {
			e.mention(ByDependsOn, name)
		}
	}
	e.scanNode(e.Key, body)
}

func (e *Entry) mention(via Via, name *syntax.Node) {
	if name.IsScalar() {
		e.Mentions = append(e.Mentions, Mention{Via: via, Name: WordOf(name)})
	} else if name.Is(syntax.Map) {
		if !slices.Contains(e.Computes, via) {
			e.Computes = append(e.Computes, via)
		}
	}
}

func (e *Entry) mentionDotted(name Word) {
	resource, attribute, dotted := name.Cut()
	if !dotted {
		attribute = Word{}
	}
	e.Mentions = append(e.Mentions, Mention{ByGetAtt, resource, attribute})
}

func (e *Entry) scanNode(key, node *syntax.Node) {
	e.Expressions++
	switch node.Kind {
	case syntax.String:
		e.HasQuotedTag = e.HasQuotedTag || strings.HasPrefix(node.Text, "!")
		if strings.IndexByte(node.Text, '{') >= 0 {
			e.HasBraces = e.HasBraces || mayStartReference(node.Text)
			if strings.Contains(node.Text, "${") {
				e.Unsubstituted = append(e.Unsubstituted, syntax.Pair{Key: key, Value: node})
			}
		}
	case syntax.Null:
		e.Oddities = append(e.Oddities, syntax.Pair{Key: key, Value: node})
	case syntax.Number:
		if node.Text != node.Span.Source() {
			e.Oddities = append(e.Oddities, syntax.Pair{Key: key, Value: node})
		}
	case syntax.List:
		for _, item := range node.Items {
			e.scanNode(nil, item)
		}
	case syntax.Map:
		e.scanMap(node)
	}
}

// mayStartReference allows for a dynamic reference whose braces a function puts together.
func mayStartReference(text string) bool {
	return strings.Contains(text, "{{") || strings.Contains(text, "{resolve")
}

func (e *Entry) scanMap(node *syntax.Node) {
	function, argument := Call(node)
	var first *syntax.Node
	if items := argument.Elements(); len(items) > 0 {
		first = items[0]
	}
	switch function {
	case "Ref":
		if strings.Contains(argument.Text, ".") {
			e.mentionDotted(WordOf(argument))
		} else {
			e.mention(ByRef, argument)
		}
		e.Expressions--
	case "Fn::GetAtt":
		e.scanGetAtt(argument, first)
		e.Expressions -= 1 + len(argument.Items)
	case "Fn::Sub":
		if e.scanSub(argument) {
			return
		}
	case "Fn::If":
		e.mention(ByCondition, first)
	case "Fn::FindInMap":
		e.mention(ByFindInMap, first)
	case "Fn::ValueOf":
		e.mention(ByRef, first)
	default:
		if function == "Condition" || len(node.Pairs) == 1 && (e.Section == Conditions || e.Section == Rules) {
			e.mention(ByCondition, node.Get("Condition"))
		}
	}
	for _, pair := range node.Pairs {
		if key := pair.Key.Text; key == TransformKey {
			e.Macros = append(e.Macros, pair.Key)
		} else if IsLoopKey(key) {
			e.HasLoop = true
		}
		e.scanNode(pair.Key, pair.Value)
	}
}

func (e *Entry) scanGetAtt(argument, first *syntax.Node) {
	switch {
	case argument.IsScalar():
		e.mentionDotted(WordOf(argument))
	case first.IsScalar() && len(argument.Items) > 1 && argument.Items[1].IsScalar():
		e.Mentions = append(e.Mentions, Mention{ByGetAtt, WordOf(first), WordOf(argument.Items[1])})
	case first != nil:
		e.mention(ByGetAtt, first)
	default:
		e.mention(ByGetAtt, argument)
	}
}

// scanSub tells whether the Sub was well enough formed to be scanned as one.
func (e *Entry) scanSub(argument *syntax.Node) bool {
	text, variables := SubArguments(argument)
	if !text.IsScalar() {
		return false
	}
	e.HasBraces = e.HasBraces || mayStartReference(text.Text)
	var own map[string]bool
	if variables != nil {
		own = make(map[string]bool, len(variables.Pairs))
		for _, variable := range variables.Pairs {
			own[variable.Key.Text] = true
		}
	}
	inSource := 0
	for p, found := NextPlaceholder(text, 0); found; p, found = NextPlaceholder(text, p.To) {
		if p.Escaped {
			continue
		}
		// Each takes a value, and another for the text before it.
		inSource, e.Expressions = p.Pin(inSource), e.Expressions+2
		switch {
		case own[p.Name.Text]:
		case strings.Contains(p.Name.Text, "."):
			e.mentionDotted(p.Name)
		default:
			e.Mentions = append(e.Mentions, Mention{Via: ByRef, Name: p.Name})
		}
	}
	for _, variable := range variables.Members() {
		e.scanNode(variable.Key, variable.Value)
	}
	return true
}
