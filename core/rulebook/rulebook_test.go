package rulebook

import (
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/cfnplay/cfnplay/internal/casetest"
	"github.com/cfnplay/cfnplay/internal/enginetest"
	"github.com/cfnplay/cfnplay/internal/rules"
	"github.com/cfnplay/cfnplay/schemas"
	"github.com/cfnplay/cfnplay/schemas/embedded"
)

// casesOf gives a rule's example, and then its other cases.
func casesOf(t testing.TB, e entry) []casetest.Case {
	t.Helper()
	var cases []casetest.Case
	if e.Example != "" {
		example := casetest.Case{Name: "example", Template: e.Example}
		if _, _, err := casetest.ParseMarks(e.Example); err != nil {
			t.Fatal(err)
		}
		if err := yaml.Unmarshal([]byte(e.Stack), &example.Stack); err != nil {
			t.Fatal(err)
		}
		cases = append(cases, example)
	}
	if e.Cases.IsZero() {
		return cases
	}
	more, err := casetest.Parse(enginetest.Must(yaml.Marshal(&e.Cases)))
	if err != nil {
		t.Fatal(err)
	}
	return append(cases, more...)
}

// TestRules runs every example and case. For one service: go test ./core/rulebook -run Rules/sqs
func TestRules(t *testing.T) {
	engine := enginetest.New()
	for _, e := range entries() {
		if e.isConstraint || e.Before != "" {
			continue
		}
		t.Run(e.Service+"-"+e.ID, func(t *testing.T) {
			failing, passing := 0, 0
			for _, c := range casesOf(t, e) {
				t.Run(c.Name, func(t *testing.T) {
					c.Run(t, engine)
					if e.Service != "" {
						casetest.TryFixes(t, engine, c.Input())
					}
				})
				switch {
				case slices.ContainsFunc(c.Marks(), func(m casetest.Mark) bool { return m.Rule == e.ID }):
					failing++
				case c.Name == "example":
					t.Error("the example does not mark the rule")
				default:
					passing++
				}
			}
			if e.Service != "" && (e.Example == "" || failing == 0 || passing == 0) {
				t.Error("a service's rule needs an example that it refuses, and a case with a near miss that it passes")
			}
		})
	}
}

func TestEachRuleIsDeclaredOnceAndExplainedOnce(t *testing.T) {
	declarations, explanations := map[string]int{}, map[string]int{}
	for _, rule := range declared() {
		declarations[rule.ID]++
	}
	for _, rule := range entries() {
		if rule.isConstraint {
			declarations[rule.ID]++
		}
		explanations[rule.ID]++
		if declarations[rule.ID] == 0 {
			t.Errorf("%s is explained, but no package lists it", rule.ID)
		}
		if rule.Title == "" || rule.About == "" {
			t.Errorf("%s needs a title and an about", rule.ID)
		}
	}
	for id, n := range declarations {
		if n != 1 || explanations[id] != 1 {
			t.Errorf("%s is declared %d times, and explained %d times", id, n, explanations[id])
		}
	}
}

func TestServiceRulesNameRealTypesAndTheirSource(t *testing.T) {
	catalog := schemas.NewCatalog(embedded.Source())
	for _, rule := range rules.All() {
		if !strings.HasPrefix(rule.Link, "https://") {
			t.Errorf("%s has no link", rule.ID)
		}
		for _, name := range rule.Types {
			if _, status := catalog.Lookup(name); status != schemas.Found {
				t.Errorf("%s: there is no type %s", rule.ID, name)
			}
		}
	}
}
