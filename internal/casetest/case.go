// Package casetest runs cases: templates whose findings are marked on their lines. CONTRIBUTING.md describes the format.
package casetest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/enginetest"
)

// Case is a template, and all that the engine must say of it.
type Case struct {
	Name string
	// Why, Evidence and Source say what the case rests on.
	Why, Evidence, Source string
	// Template has a Mark for each diagnostic.
	Template      string
	Stack         map[string]any
	Regions       []string
	Plan          bool
	ShowSensitive bool `yaml:"showSensitive"`
	// Fixed is the template after the first fix that it is offered.
	Fixed  string
	Expect Expectation
}

// Parse reads a list of cases, and refuses a key that they do not have.
func Parse(text []byte) ([]Case, error) {
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	var cases []Case
	if err := decoder.Decode(&cases); err != nil {
		return nil, err
	}
	for _, c := range cases {
		if c.Name == "" || c.Template == "" {
			return nil, fmt.Errorf("the case %q needs a name and a template", c.Name)
		}
		if _, _, err := ParseMarks(c.Template); err != nil {
			return nil, fmt.Errorf("the case %q, %w", c.Name, err)
		}
	}
	return cases, nil
}

// Marks is what the template's lines expect.
func (c Case) Marks() []Mark {
	_, marks, _ := ParseMarks(c.Template)
	return marks
}

// Input is what the engine is given.
func (c Case) Input() enginetest.Input {
	template, _, _ := ParseMarks(c.Template)
	in := enginetest.Input{Template: template, Regions: c.Regions, Plan: c.Plan, ShowSensitive: c.ShowSensitive}
	if c.Stack != nil {
		in.Stack = enginetest.Must(stack.Parse(asJSON(c.Stack)))
	}
	return in
}

// Run checks and evaluates the case. A diagnostic that is not marked fails it, as does a mark that is not met.
// Evaluating may also repeat, as an error, what checking found.
func (c Case) Run(t *testing.T, engine enginetest.Engine) {
	t.Helper()
	in, marks := c.Input(), c.Marks()
	checked, evaluated := enginetest.Must(engine.Check(in)), enginetest.Must(engine.Evaluate(in))

	missing, surplus := pair(slices.DeleteFunc(slices.Clone(marks), func(m Mark) bool { return m.Evaluated }), checked.Diagnostics)
	report(t, "check", missing, surplus)
	missing, surplus = pair(slices.DeleteFunc(marks, func(m Mark) bool { return !m.Evaluated }), evaluated.Diagnostics)
	report(t, "eval", missing, slices.DeleteFunc(surplus, func(d core.Diagnostic) bool {
		// Most cases leave a parameter without a value, which evaluating notes.
		isMissingValue := d.Severity == core.Info && len(d.Path) == 2 && d.Path[0] == "Parameters"
		return isMissingValue || slices.ContainsFunc(checked.Diagnostics, func(found core.Diagnostic) bool { return found.Rule == d.Rule && found.Start.Line == d.Start.Line })
	}))

	c.judgeValues(t, engine, evaluated)
	printed := asJSON(checked) + asJSON(evaluated)
	for _, secret := range c.Expect.Hidden {
		if strings.Contains(printed, secret) {
			t.Errorf("%q was printed", secret)
		}
	}
	if c.Fixed != "" {
		c.judgeFix(t, checked.Diagnostics)
	}
}

func report(t *testing.T, command string, missing []Mark, surplus []core.Diagnostic) {
	t.Helper()
	for _, mark := range missing {
		t.Errorf("line %d: %s lacks %s %s %q", mark.Line, command, mark.Rule, mark.Severity, mark.Phrases)
	}
	for _, d := range surplus {
		t.Errorf("line %d: %s gives, unmarked, %s %s: %s", d.Start.Line, command, d.Rule, d.Severity, d.Message)
	}
}

func (c Case) judgeFix(t *testing.T, diagnostics []core.Diagnostic) {
	t.Helper()
	i := slices.IndexFunc(diagnostics, func(d core.Diagnostic) bool { return d.Fix != nil })
	if i < 0 {
		t.Error("no fix is offered")
	} else if fixed := ApplyFix(c.Input().Template, diagnostics[i].Fix); fixed != c.Fixed {
		t.Errorf("the fix gives\n%s\nwant\n%s", fixed, c.Fixed)
	}
}

func asJSON(data any) string { return string(enginetest.Must(json.Marshal(data))) }
