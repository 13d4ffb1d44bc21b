// Package rulebook explains each rule, with an example. The manual, the site's rule pages and SARIF are made from it.
// It is not part of the WebAssembly build.
package rulebook

import (
	_ "embed"
	"sync"

	"gopkg.in/yaml.v3"
)

// Rule is the explanation of one rule id.
type Rule struct {
	ID    string `yaml:"id"`
	Title string `yaml:"title"`
	// About says when it is reported, how gravely, and what to do. It is Markdown.
	About string `yaml:"about"`
	// Example is a template in which each line that the rule marks ends in "# want ID". A few rules are too large to show.
	Example string `yaml:"example"`
	// Stack is the stack file that the example needs, if any.
	Stack string `yaml:"stack"`
	// Evaluated is set if only evaluating a deployment reports it.
	Evaluated bool `yaml:"evaluated"`
}

//go:embed rules.yaml
var source []byte

// All lists the rules by id.
var All = sync.OnceValue(func() []Rule {
	var rules []Rule
	if err := yaml.Unmarshal(source, &rules); err != nil {
		panic("rulebook: " + err.Error())
	}
	return rules
})

// Find gives the rule with an id. One that the book lacks has its id for a title.
func Find(id string) Rule {
	for _, rule := range All() {
		if rule.ID == id {
			return rule
		}
	}
	return Rule{ID: id, Title: id}
}
