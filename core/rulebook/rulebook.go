// Package rulebook explains each rule, with an example. The manual, the site's rule pages and SARIF are made from it.
// It is not part of the WebAssembly build.
package rulebook

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/cfnplay/cfnplay/internal/check"
	"github.com/cfnplay/cfnplay/internal/conform"
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/project"
	"github.com/cfnplay/cfnplay/internal/rules"
	"github.com/cfnplay/cfnplay/internal/sam"
	"github.com/cfnplay/cfnplay/internal/secrets"
	updates "github.com/cfnplay/cfnplay/internal/update"
)

// Rule is the explanation of one rule id.
type Rule struct {
	ID    string `yaml:"id"`
	Title string `yaml:"title"`
	// About says when it is reported, how gravely, and what to do. It is Markdown.
	About string `yaml:"about"`
	// Errors is what AWS says when it refuses such a template, word for word.
	Errors []string `yaml:"errors"`
	// Example is a template in which each line with a finding ends in "# want ID". A few rules are too large to show.
	Example string `yaml:"example"`
	// Stack is the stack file that the example needs, if any.
	Stack string `yaml:"stack"`
	// Before is the deployed template, for a rule about updates.
	Before string `yaml:"before"`

	// Service names the file under services that explains it. It is empty for a rule about templates in general.
	Service string `yaml:"-"`
	// Link is the page of AWS's documentation that it rests on.
	Link string `yaml:"-"`
	// Types lists the resource types that it checks. It is empty for a rule that may apply to any.
	Types []string `yaml:"-"`
}

// entry is a rule as its file has it. Only tests read its cases.
type entry struct {
	Rule  `yaml:",inline"`
	Cases yaml.Node `yaml:"cases"`
	// isConstraint marks a rule that is data, which declares, explains and tests itself in one file.
	isConstraint bool
}

//go:embed general services constraints
var files embed.FS

var entries = sync.OnceValue(func() []entry {
	all, err := load()
	if err != nil {
		panic("rulebook: " + err.Error())
	}
	return all
})

func load() ([]entry, error) {
	constrained, err := loadConstraints()
	if err != nil {
		return nil, err
	}
	links := map[string]string{}
	for _, rule := range declared() {
		links[rule.ID] = rule.Link
	}
	types := map[string][]string{}
	for _, rule := range rules.All() {
		types[rule.ID] = append(types[rule.ID], rule.Types...)
	}
	var all []entry
	for _, rule := range explainConstraints(constrained) {
		all = append(all, entry{Rule: rule, isConstraint: true})
	}
	for _, name := range slices.Concat(filesIn("general"), filesIn("services")) {
		found, err := decodeFile[entry](name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		for _, e := range found {
			if path.Dir(name) == "services" {
				e.Service = strings.TrimSuffix(path.Base(name), ".yaml")
			}
			e.Link, e.Types = links[e.ID], slices.Compact(slices.Sorted(slices.Values(types[e.ID])))
			all = append(all, e)
		}
	}
	slices.SortStableFunc(all, func(a, b entry) int { return strings.Compare(a.ID, b.ID) })
	return all, nil
}

func filesIn(folder string) []string {
	names, _ := fs.Glob(files, folder+"/*.yaml") // The pattern is well formed.
	return names
}

func decodeFile[T any](name string) (found []T, err error) {
	text, err := files.ReadFile(name)
	if err != nil {
		return nil, err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	err = decoder.Decode(&found)
	return found, err
}

// declared lists every rule that the engine has.
func declared() []*finding.Rule {
	all := slices.Concat(check.Rules, conform.Rules, eval.Rules, project.Rules, sam.Rules, secrets.Rules, updates.Rules)
	for _, rule := range rules.All() {
		all = append(all, rule.Kind())
	}
	return all
}

// All lists the rules by id.
func All() []Rule {
	var all []Rule
	for _, e := range entries() {
		all = append(all, e.Rule)
	}
	return all
}

// Find gives the rule with an id. One that the book lacks has its id for a title.
func Find(id string) Rule {
	for _, e := range entries() {
		if e.ID == id {
			return e.Rule
		}
	}
	return Rule{ID: id, Title: id}
}
