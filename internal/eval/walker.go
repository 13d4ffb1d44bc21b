package eval

import (
	"strings"

	"github.com/cfnplay/cfnplay/internal/sam"
	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// walker evaluates the expressions of one entry.
type walker struct {
	*Evaluator
	out *Result
	environment
	// triesLeft is how many more combinations of values may be tried.
	triesLeft int
	// slab is room for values. expected is how many more the text is likely to need, and allocated how many it has had.
	slab                []value.Value
	expected, allocated int
}

// environment is what is assumed while an expression is evaluated. A call restores it when it returns.
type environment struct {
	// context is the scenarios in which the expression is evaluated at all, and when those of the values being tried.
	context, when *scenario.Formula
	// untaken is set in text that a known condition leaves out, where only its names and shape matter.
	untaken bool
	// invented is set while the values at hand are made up.
	invented bool
	// trying is set while a function is applied to one of several possible values.
	trying bool
	// early is set in text that AWS evaluates before any resource exists. It names that text for messages: "A condition".
	early string
	// console is set for an expression from outside the template.
	console bool
	// unbound is the identifiers of the enclosing loops whose items are unknown.
	unbound []string
}

func (e *Evaluator) walker(out *Result) *walker {
	const minTries, triesPerByte = 2000, 4
	// Whether a function in quotes is reported depends on the names that there are.
	out.hasBraces, out.volatile = out.Entry.HasBraces, out.volatile || out.Entry.HasQuotedTag
	w := &walker{Evaluator: e, out: out, triesLeft: minTries + triesPerByte*out.Entry.Body.Span.Len()}
	w.unbound = out.Entry.Unbound
	if out.Entry.Section != template.Parameters {
		w.expected = out.Entry.Expressions
	}
	return w
}

// allocate gives a blank value. They are made a few at a time, because allocation is what WebAssembly is slowest at.
func (w *walker) allocate() *value.Value {
	if len(w.slab) == cap(w.slab) {
		const least, most = 2, 128
		w.slab = make([]value.Value, 0, min(max(w.expected, least, w.allocated/8), most))
		w.expected, w.allocated = w.expected-cap(w.slab), w.allocated+cap(w.slab)
	}
	w.slab = w.slab[:len(w.slab)+1]
	return &w.slab[len(w.slab)-1]
}

func (w *walker) eval(node *syntax.Node) *value.Value {
	if node.Kind == syntax.Map {
		if function, argument := w.callIn(node); function != "" {
			return w.call(node, function, argument)
		}
	}
	v := w.allocate()
	w.depth++
	switch node.Kind {
	case syntax.String:
		v.Kind, v.Text = value.String, node.Text
	case syntax.Number:
		v.Kind, v.Text = value.Number, node.Text
	case syntax.Bool:
		v.Kind, v.Text = value.Bool, node.Text
	case syntax.Null:
		v.Text = "null"
	case syntax.List:
		w.fillList(v, node)
	case syntax.Map:
		w.fillMap(v, node)
	default:
		*v = *value.NewUnknown(value.Any, w.out.Entry.Name, "its text cannot be read")
		if path, isLocal := sam.LocalPath(node); isLocal {
			*v = *value.NewUnknown(value.Any, path, "packaging uploads this path, and decides where to")
		}
	}
	w.depth--
	v.At, v.Node = node.Span, node
	if origins := w.out.Entry.Origins; origins != nil {
		v.Origin = max(v.Origin, origins[node])
	}
	return v
}

func (w *walker) callIn(node *syntax.Node) (string, *syntax.Node) {
	if len(node.Pairs) == 1 && node.Pairs[0].Key.Text == "Condition" && w.amongConditions() {
		return "Condition", node.Pairs[0].Value
	}
	return template.Call(node)
}

func (w *walker) amongConditions() bool {
	return w.out.Entry.Section == template.Conditions || w.out.Entry.Section == template.Rules || w.console
}

func (w *walker) fillList(list *value.Value, node *syntax.Node) {
	list.Kind, list.Items = value.List, make([]*value.Value, 0, len(node.Items))
	for _, item := range node.Items {
		if v := w.eval(item); v.State != value.Absent {
			list.Items = append(list.Items, v)
		} else {
			list.Origin = max(list.Origin, v.Origin)
		}
	}
}

func (w *walker) fillMap(m *value.Value, node *syntax.Node) {
	if node.Get(template.TransformKey) != nil {
		*m = *macroValue()
		return
	}
	m.Kind, m.Fields = value.Map, make([]value.Field, 0, len(node.Pairs))
	var loop *value.Value
	for _, pair := range node.Pairs {
		if key := pair.Key.Text; strings.HasPrefix(key, "Fn::") {
			if template.IsLoopKey(key) {
				loop = w.unexpandedLoop(pair)
				continue
			}
			w.warnOfSiblingKeys(pair.Key)
		}
		if v := w.eval(pair.Value); v.State != value.Absent {
			m.Fields = append(m.Fields, value.Field{Key: pair.Key.Text, KeyAt: pair.Key.Span, Value: v})
		} else {
			m.Origin = max(m.Origin, v.Origin)
		}
	}
	if loop != nil {
		loop.Sensitive = loop.Sensitive || m.ContainsSecret()
		*m = *loop
	}
}

func macroValue() *value.Value {
	return value.NewUnknown(value.Any, "macro", "a macro decides it, and macros are not run here")
}

func (w *walker) warnOfSiblingKeys(key *syntax.Node) {
	if value.FunctionOp(key.Text).Scope() == value.Anywhere {
		w.refuse(keysBesideFunction.At(key.Span, key.Text+" is a function only when it is the one key of its map. Check the indentation of the keys beside it."))
	}
}

// evalWith evaluates a node in a changed environment.
func (w *walker) evalWith(node *syntax.Node, change func(*environment)) *value.Value {
	outer := w.environment
	change(&w.environment)
	v := w.eval(node)
	w.environment = outer
	return v
}

// lookUp finds an entry and its result, and notes the dependency. The result is nil for an entry that is being evaluated.
func (w *walker) lookUp(section template.Section, name string) (*template.Entry, *Result) {
	entry := w.Template.Find(section, name)
	var result *Result
	if entry != nil {
		result = w.result(entry)
		if result == nil {
			w.out.volatile, w.out.MetCycle = true, true
			return entry, nil
		}
		w.out.hasBraces = w.out.hasBraces || result.hasBraces && section != template.Conditions
	}
	w.noteLookup(read{section, name, entry, result})
	return entry, result
}

func (w *walker) noteLookup(r read) {
	reads := w.out.reads
	if reads == nil {
		const most = 32
		reads = make([]read, 0, min(2*len(w.out.Entry.Mentions), most))
	}
	w.out.reads = append(reads, r)
}

// scenarioOf is all that an environment assumes.
func scenarioOf(env environment) *scenario.Formula { return scenario.And(env.context, env.when) }
