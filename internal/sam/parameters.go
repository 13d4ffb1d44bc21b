package sam

import (
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// withParameters puts the values of parameters in place of each Ref and ${Name}, as SAM does in a few properties.
func (b *builder) withParameters(node *syntax.Node) *syntax.Node {
	return rewrite(node, func(node *syntax.Node) *syntax.Node {
		switch function, argument := template.Call(node); function {
		case "Ref":
			return b.parameterNode(node, textOf(argument))
		case "Fn::Sub":
			return b.substitute(node)
		}
		return node
	})
}

// withInnerParameters is for the properties where SAM looks through a Ref, but passes the Ref itself on.
func (b *builder) withInnerParameters(node *syntax.Node) *syntax.Node {
	if function, _ := template.Call(node); function == "Ref" {
		return node
	}
	return b.withParameters(node)
}

func (b *builder) parameter(name string) Parameter {
	return observe(b.unit, func(x *Expander) Parameter { return x.deployment.Parameter(name) })
}

func (b *builder) parameterNode(reference *syntax.Node, name string) *syntax.Node {
	p := b.parameter(name)
	if !p.Known {
		if name == "AWS::Region" || name == "AWS::Partition" || b.lookUp(template.Parameters, name) != nil || b.hidesParameters() {
			b.markUnsettled(reference)
		}
		return reference
	}
	node := &syntax.Node{Kind: p.Kind, Text: p.Text, Span: reference.Span}
	if p.Kind == syntax.List {
		node.Text = ""
		for _, item := range template.SplitList(p.Text) {
			node.Items = append(node.Items, withText(reference, item))
			b.origins[node.Items[len(node.Items)-1]] = p.Origin
		}
	}
	b.origins[node] = p.Origin
	return node
}

func (b *builder) hidesParameters() bool {
	return observe(b.unit, func(x *Expander) bool { return x.written.Incomplete[template.Parameters] })
}

func (b *builder) substitute(call *syntax.Node) *syntax.Node {
	origin := value.Template
	changed := withSubText(call, func(name string) (string, bool) {
		p := b.parameter(name)
		origin = max(origin, p.Origin)
		return p.Text, p.Known && p.Kind != syntax.List
	})
	if changed != call {
		b.origins[changed] = origin
	}
	return changed
}

func (b *builder) markUnsettled(node *syntax.Node) {
	if b.unsettled == nil {
		b.unsettled = map[*syntax.Node]bool{}
	}
	b.unsettled[node] = true
}

// isUnsettled tells whether SAM would see a value where we see only the way to one.
func (b *builder) isUnsettled(node *syntax.Node) bool {
	return b.unsettled[node] || isOpaque(node) || b.expander.written.HasExtensions && template.IsCall(node)
}

// withMappings is withParameters for the properties in which SAM also follows Fn::FindInMap.
func (b *builder) withMappings(node *syntax.Node) *syntax.Node {
	return rewrite(b.withParameters(node), b.followFindInMap)
}

func (b *builder) followFindInMap(node *syntax.Node) *syntax.Node {
	function, argument := template.Call(node)
	if function != "Fn::FindInMap" || len(argument.Items) != 3 {
		return node
	}
	var keys [3]string
	origin := value.Template
	for i, item := range argument.Items {
		item = b.followFindInMap(item)
		if b.unsettled[item] {
			b.markUnsettled(node)
		}
		keys[i], origin = textOf(item), max(origin, b.origins[item])
	}
	mapping := b.lookUp(template.Mappings, keys[0])
	if mapping == nil || mapping.Body.Get(keys[1], keys[2]) == nil {
		// If the keys are known, the evaluator reports the miss.
		b.markUnsettled(node)
		return node
	}
	found := *mapping.Body.Get(keys[1], keys[2])
	b.origins[&found] = origin
	return &found
}

// afterExtensions gives a property as AWS::LanguageExtensions leaves it, for those where plain text changes what SAM makes.
func (b *builder) afterExtensions(node *syntax.Node) *syntax.Node {
	if !b.expander.written.HasExtensions {
		return node
	}
	node = b.withMappings(node)
	if text := node.Get("Fn::Sub"); text.Is(syntax.String) {
		if _, hasVariable := template.NextPlaceholder(text, 0); !hasVariable {
			return text
		}
	}
	return node
}

// setting gives the value of a property that chooses what is generated. It may be written as a Ref to a parameter.
func (b *builder) setting(key string) *syntax.Node {
	return b.afterExtensions(b.withParameters(b.get(key)))
}
