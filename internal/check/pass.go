package check

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/conform"
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/rule"
	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/internal/walk"
)

// pass is what a rule reads, and where it reports.
type pass struct {
	*eval.Evaluator
	solver *scenario.Solver
	walk.Reporter
	// claims is what an entry holds, or for the whole template what several do.
	claims []*rule.Claim
	// passed is the parameters that a parent stack gives this one.
	passed *value.Value
}

// entryPass is a pass over one entry.
type entryPass struct {
	pass
	*eval.Result
}

// walker checks the entry's values against shapes, under one rule or with nil under the schema's usual ones.
func (p *entryPass) walker(under *finding.Rule) *conform.Walker {
	return &conform.Walker{Reporter: &p.Reporter, Evaluator: p.Evaluator, Result: p.Result, Observer: observer{p}, Rule: under}
}

// observer runs the rules that need to know what the schema wants of a value.
type observer struct{ *entryPass }

func (o observer) Property(v *value.Value, at walk.Cursor) {
	if at.IsPassword() {
		at.EachChoice(v, o.password)
	}
}

func (o observer) Text(node *syntax.Node) { o.keepsText(node) }

func (o observer) Intercept(v *value.Value, at walk.Cursor) bool {
	return o.quotedCall(v, at) || o.paddedARN(v, at)
}

func properties(p *entryPass) { p.walker(nil).Properties() }

// flag reports a finding that needs no more than a message, at its rule's own severity.
func (p *pass) flag(rule *finding.Rule, span syntax.Span, message string) {
	p.Report(rule.At(span, message))
}

// warn is flag for what is not sure to fail.
func (p *pass) warn(rule *finding.Rule, span syntax.Span, message string) {
	p.Report(rule.At(span, message).As(finding.Warning))
}

// needMap tells whether a node is a map that can be checked, and reports one that is something else.
func (p *pass) needMap(pair syntax.Pair, rule *finding.Rule, message string) bool {
	switch node := pair.Value; {
	case node.Kind == syntax.Broken || node.Get(template.TransformKey) != nil:
		return false
	case node.Kind != syntax.Map || template.IsCall(node):
		p.flag(rule, walk.ValueSpan(pair), message)
		return false
	default:
		return true
	}
}

// onlyKeys reports each key of a map that is not allowed, and gives the allowed keys that those were probably meant to be.
func (p *pass) onlyKeys(node *syntax.Node, rule *finding.Rule, owner string, allowed []string) (meant []string) {
	var unused []string
	for _, pair := range node.Members() {
		key := pair.Key.Text
		if slices.Contains(allowed, key) || key == template.TransformKey || key == "" && pair.Value.Kind == syntax.Broken {
			continue
		}
		if meant == nil {
			unused = slices.DeleteFunc(slices.Clone(allowed), func(name string) bool { return node.Get(name) != nil })
		}
		f := rule.At(pair.Key.Span, owner+" cannot have "+finding.Quote(key)+".")
		meant = append(meant, suggest.Nearest(key, unused))
		p.Report(f.Offer(key, meant[len(meant)-1], " It can have "+suggest.List(allowed, "and")+"."))
	}
	return meant
}

// needText reports a key of a map whose value is not written out as text.
func (p *pass) needText(node *syntax.Node, key string, rule *finding.Rule) {
	pair, present := node.Pair(key)
	switch {
	case !present || pair.Value.Kind == syntax.Broken || pair.Value.Kind == syntax.Null || pair.Value.Get(template.TransformKey) != nil:
	case template.IsCall(pair.Value) && p.Template.HasExtensions:
	case !pair.Value.IsScalar():
		p.flag(rule, walk.ValueSpan(pair), key+" must be plain text. Functions do not work here.")
	}
}

// limitText reports a key of a map whose text has more bytes than AWS allows.
func (p *pass) limitText(node *syntax.Node, key string, rule *finding.Rule, longest int) {
	if pair, _ := node.Pair(key); len(pair.Value.Literal()) > longest {
		p.flag(rule, pair.Key.Span, key+" is "+suggest.Count(len(pair.Value.Text), "byte")+" long, and AWS allows "+suggest.Count(longest, "byte")+".")
	}
}
