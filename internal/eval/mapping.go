package eval

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// plainKeyFunctions may give a key without the language extensions. The guide names the first two, and the CDK deploys the third.
var plainKeyFunctions = []value.Op{value.OpRef, value.OpFindInMap, value.OpSelect}

func (c *call) findInMap() *value.Value {
	nodes := c.arguments(3, 4, "a list of three items: the mapping, its first key and its second key. A map with a DefaultValue may follow")
	if nodes == nil {
		return value.Failure
	}
	lookup := &mappingLookup{call: c, nodes: nodes}
	keys := make([]*value.Value, 3)
	for i, node := range nodes[:3] {
		if op := opOf(node); op != value.OpUnknownFunction && !slices.Contains(plainKeyFunctions, op) && !c.hasExtensions() {
			// The guide says so, but its lists of what may nest are known to be too short.
			c.needsExtensions(c.finding(node.Span, "By AWS's documentation, a key of FindInMap that comes from "+op.Function()).As(finding.Warning))
		}
		keys[i] = c.nameInput(node)
	}
	if len(nodes) == 4 {
		if len(nodes[3].Pairs) != 1 || nodes[3].Get("DefaultValue") == nil {
			return c.refuse(c.finding(nodes[3].Span, "The fourth item of "+c.name()+" must be a map with the one key DefaultValue."))
		}
		lookup.fallback = c.eval(nodes[3].Pairs[0].Value)
	}
	c.operands = []*value.Value{c.mappingOperand(keys[0]), lookup.fallback}
	if keys[0].IsText() && !keys[0].Sensitive {
		c.step.Name = keys[0].Text
		keys[1] = c.withEveryKey(keys[0].Text, keys[1])
	}
	// AWS looks mappings up before it chooses between the branches of an If.
	if c.out.Dropped() {
		c.context = nil
	} else {
		c.context, c.untaken = c.out.Guard, false
	}
	return c.applyToChoices(keys, maxChoices, lookup.find)
}

// mappingOperand stands for the content of the mapping that a call reads. It has no identity if that mapping is not known.
func (c *call) mappingOperand(name *value.Value) *value.Value {
	if name.IsText() {
		if _, mapping := c.lookUp(template.Mappings, name.Text); mapping != nil {
			return mapping.table.operand()
		}
	}
	return value.Failure
}

// withEveryKey lets a parameter that may be any text take each of a mapping's first keys, so that all it can give is checked.
func (c *call) withEveryKey(mapping string, key *value.Value) *value.Value {
	if c.Mode != Check || key.State != value.Unknown || key.Unknown.Exhaustive || key.Unknown.Variable == "" || key.Unknown.Variable == RegionVariable || key.Sensitive {
		return key
	}
	entry, _ := c.lookUp(template.Mappings, mapping)
	if entry == nil || len(entry.Body.Pairs) > maxTexts || c.Template.Find(template.Parameters, key.Unknown.Variable) == nil {
		return key
	}
	choices := slices.Clone(key.Unknown.Choices)
	for _, pair := range entry.Body.Pairs {
		if len(key.Unknown.Choices) == 0 || key.Unknown.Choices[0].Value.Text != pair.Key.Text {
			choices = append(choices, value.Choice{When: scenario.Is(key.Unknown.Variable, pair.Key.Text), Value: value.Text(pair.Key.Text, value.Given)})
		}
	}
	return withChoices(key, choices, false)
}

type mappingLookup struct {
	*call
	nodes []*syntax.Node
	// fallback is the DefaultValue, or nil.
	fallback *value.Value
	// misses counts the tried keys that were missing.
	misses int
}

// maxNamedMisses is how many missing keys of one lookup get a finding of their own. Only the first that can arise is shown.
const maxNamedMisses = 32

func (l *mappingLookup) find(keys []*value.Value) *value.Value {
	for i, key := range keys {
		if other := l.needKind(value.String, key, l.step.From[i], "as a key"); other != nil {
			return other
		}
	}
	if keys[0].State == value.Unknown {
		return l.unknownCell(keys[0], keys)
	}
	_, mapping := l.lookUp(template.Mappings, keys[0].Text)
	if mapping == nil {
		if unseen := l.unknownIfHidden(keys[0].Text, template.Mappings); unseen != nil {
			return selected(value.NewUnknown(value.Any, "mapping", "the mapping is defined where it cannot be seen"), keys...)
		}
		// A mapping that does not exist is wrong whatever the real keys are.
		l.invented = keys[0].Origin == value.Invented
		return l.miss(keys, 0, "No mapping is named ", l.candidates(template.Mappings))
	}
	level := mapping.table
	if keys[1].Origin == value.Invented && keys[2].IsText() && l.fallback == nil && level.isReadable() && !level.anyRowMayHave(keys[2].Text) {
		// A second key that no row has is wrong whatever the real first key is.
		l.invented = max(keys[0].Origin, keys[2].Origin) == value.Invented
		return l.missInEveryRow(keys, level)
	}
	for i := 1; i <= 2; i++ {
		switch {
		case !level.isReadable():
			return selected(value.NewUnknown(value.Any, "mapping", "the mapping cannot be read"), keys...)
		case keys[i].State == value.Unknown:
			if i == 1 && keys[2].IsText() && l.fallback == nil && !l.trying && !level.anyRowMayHave(keys[2].Text) {
				return l.missInEveryRow(keys, level)
			}
			return l.unknownCell(keys[i], keys)
		case level.get(keys[i].Text) == nil && l.fallback != nil:
			return l.found(l.fallback, keys)
		case level.get(keys[i].Text) == nil && l.misses >= maxNamedMisses:
			return l.furtherMiss(i)
		case level.get(keys[i].Text) == nil && i == 1:
			return l.miss(keys, i, "The mapping "+keys[0].Quote()+" has no key ", level.names())
		case level.get(keys[i].Text) == nil:
			return l.miss(keys, i, "In the mapping "+keys[0].Quote()+", "+keys[1].Quote()+" has no key ", level.names())
		}
		level = level.get(keys[i].Text)
	}
	return l.found(l.mappingValue(level.node), keys)
}

// found notes where the result is written, unless that would give away a secret key.
func (l *mappingLookup) found(v *value.Value, keys []*value.Value) *value.Value {
	if !l.trying && !slices.ContainsFunc(keys, (*value.Value).ContainsSecret) {
		l.step.From = append(l.step.From, v)
	}
	return selected(v, keys...)
}

func (l *mappingLookup) mappingValue(node *syntax.Node) *value.Value {
	isLiteral := node.IsScalar() || node.Kind == syntax.List
	for _, item := range node.Items {
		isLiteral = isLiteral && item.IsScalar()
	}
	if !isLiteral {
		return value.NewUnknown(value.Any, "mapping", "the mapping's value is neither text nor a list of texts")
	}
	return l.eval(node)
}

func (l *mappingLookup) unknownCell(key *value.Value, keys []*value.Value) *value.Value {
	v := selected(value.UnknownLike(value.Any, key), keys...)
	if l.fallback != nil && l.fallback.ContainsSecret() {
		v.Sensitive = true
	}
	if l.fallback != nil && (l.fallback.State == value.Absent || l.fallback.MayBeAbsent()) {
		v.Unknown.Choices = []value.Choice{{When: scenario.Fact("default of " + template.Canonical(l.node)), Value: value.NoValue}}
	}
	return v
}

func (l *mappingLookup) miss(keys []*value.Value, i int, messageStart string, candidates []string) *value.Value {
	l.misses++
	f := l.finding(l.nodes[i].Span, messageStart+keys[i].Quote()+".")
	if !keys[i].Sensitive {
		otherwise := ""
		if i > 0 && !keys[0].Sensitive && !keys[1].Sensitive {
			otherwise = availableNames("keys", candidates)
		}
		if l.nodes[i].IsScalar() {
			f = l.suggest(f, keys[i].Text, candidates, otherwise)
		} else {
			f.Message += otherwise
		}
	}
	return l.fail(f)
}

func (l *mappingLookup) missInEveryRow(keys []*value.Value, mapping *table) *value.Value {
	return l.miss(keys, 2, "The mapping "+keys[0].Quote()+" has no second key ", mapping.get(mapping.names()[0]).names())
}

// furtherMiss reports a missing key without naming it, so that all such misses can share one finding.
func (l *mappingLookup) furtherMiss(i int) *value.Value {
	const message = "The mapping has no such key."
	result := l.fail(l.finding(l.nodes[i].Span, message))
	if count := len(l.out.Findings); result.State == value.Failed && count > 1 {
		earlier, last := &l.out.Findings[count-2], l.out.Findings[count-1]
		if earlier.Message == message && earlier.Span == last.Span && earlier.Context == last.Context {
			earlier.When, l.out.Findings = scenario.Or(earlier.When, last.When), l.out.Findings[:count-1]
		}
	}
	return result
}
