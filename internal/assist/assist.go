// Package assist answers an editor's questions about one evaluated stack. Offsets count UTF-16 code units, as editors do.
package assist

import (
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/locate"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// Question says what an editor asks about.
type Question struct {
	// At is the cursor, or for a hover the character under the pointer.
	At int `json:"at"`
	// Explicit means that completions were asked for, rather than set off by typing.
	Explicit bool `json:"explicit,omitempty"`
	// Name is the new name in a rename.
	Name string `json:"name,omitempty"`
	// Topic is what to describe.
	Topic *Topic `json:"topic,omitempty"`
}

// Assistant is valid until its evaluator is updated.
type Assistant struct {
	locate.Locator
	evaluator *eval.Evaluator
	reveal    bool
}

// New makes an assistant, which masks secrets unless reveal is set.
func New(evaluator *eval.Evaluator, reveal bool) *Assistant {
	return &Assistant{locate.In(evaluator.Written.Doc), evaluator, reveal}
}

func (a *Assistant) show(v *value.Value, limit int) string {
	if text := v.Show(a.reveal); text != "" {
		return value.Shorten(text, limit)
	}
	return `""`
}

// call evaluates a function of one name.
func (a *Assistant) call(function, name string) *value.Value {
	node := &syntax.Node{Kind: syntax.Map}
	addPair(node, function).Text = name
	return a.evaluate(node)
}

func (a *Assistant) evaluate(node *syntax.Node) *value.Value {
	result, err := a.evaluator.Expression(node)
	if err != nil {
		return value.Failure
	}
	return result.Value
}

// attributes names what GetAtt can read from a resource.
func (a *Assistant) attributes(resource *eval.Result) (names []string) {
	if resource.Child == nil || resource.Dropped() {
		return eval.AttributeNames(resource.Schema)
	}
	for _, name := range resource.Child.Template.Names(template.Outputs) {
		names = append(names, "Outputs."+name)
	}
	return names
}

// read gives a resource's attribute.
func (a *Assistant) read(resource *eval.Result, attribute string) *value.Value {
	if resource.Child != nil {
		return a.call("Fn::GetAtt", resource.Entry.Name+"."+attribute)
	}
	return resource.Read(attribute)
}
