// Package goal judges a learner's template against the goal of a lesson.
package goal

import (
	"encoding/json"
	"regexp"
	"strconv"
	"strings"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/stack"
)

// Check is one line of a goal. With neither At nor Refuses, it asks for a template without errors or warnings.
type Check struct {
	// Given is laid over the learner's mocks. The learner's own parameter values, region and account do not count.
	Given stack.Stack `json:"given,omitzero"`
	// Plan asks for a value that is known before deployment.
	Plan bool `json:"plan,omitempty"`
	// At is a dotted path in the result of an evaluation, such as "outputs.Where.value".
	At string `json:"at,omitempty"`
	// Equals is an expression that gives the value wanted there. Matches is a pattern for it, used in its place.
	Equals  string `json:"equals,omitempty"`
	Matches string `json:"matches,omitempty"`
	// Refuses is the dotted path of the entry at which the deployment must fail, such as "Parameters.Size".
	Refuses string `json:"refuses,omitempty"`
}

// Outcome is how a template fares against one check.
type Outcome struct {
	Met bool `json:"met"`
	// Found says what there is instead, where that helps.
	Found string `json:"found,omitempty"`
}

// Judge gives the outcome of each check.
func Judge(engine *core.Engine, in core.Input, checks []Check) ([]Outcome, error) {
	mocks := in.Stack
	mocks.Name, mocks.Region, mocks.Account, mocks.Parameters = "", "", "", nil
	in = core.Input{Template: in.Template, Stack: mocks, SkipMissing: in.SkipMissing}

	outcomes := make([]Outcome, len(checks))
	for i := range checks {
		var err error
		switch check := &checks[i]; {
		case check.At != "":
			outcomes[i], err = check.judgeValue(engine, in)
		case check.Refuses != "":
			outcomes[i], err = check.judgeRefusal(engine, in)
		default:
			outcomes[i], err = judgeClean(engine, in)
		}
		if err != nil {
			return nil, err
		}
	}
	return outcomes, nil
}

func judgeClean(engine *core.Engine, in core.Input) (Outcome, error) {
	inspection, err := engine.Inspect(in, core.InspectOptions{})
	for i := range inspection.Problems {
		if inspection.Problems[i].Severity != "info" {
			return Outcome{}, err
		}
	}
	return Outcome{Met: true}, err
}

func (c *Check) evaluate(engine *core.Engine, in core.Input) (core.EvalResult, error) {
	in.Stack, in.Plan, in.Expr = in.Stack.Merge(c.Given), c.Plan, c.Equals
	return engine.Evaluate(in)
}

func (c *Check) judgeRefusal(engine *core.Engine, in core.Input) (Outcome, error) {
	result, err := c.evaluate(engine, in)
	section, name, _ := strings.Cut(c.Refuses, ".")
	for i := range result.Diagnostics {
		if d := &result.Diagnostics[i]; d.Severity == "error" && len(d.Path) > 1 && d.Path[0] == section && d.Path[1] == name {
			return Outcome{Met: true}, err
		}
	}
	return Outcome{}, err
}

// judgeValue also tries a stack of another name in another place, so that pasting a mocked value does not pass.
func (c *Check) judgeValue(engine *core.Engine, in core.Input) (Outcome, error) {
	here, err := c.compare(engine, in)
	if err != nil || !here.Met {
		return here, err
	}
	in.Stack.Name, in.Stack.Region, in.Stack.Account = "other", "eu-west-1", "210987654321"
	elsewhere, err := c.compare(engine, in)
	if !elsewhere.Met {
		elsewhere.Found = "text that is right in this one stack only"
	}
	return elsewhere, err
}

func (c *Check) compare(engine *core.Engine, in core.Input) (Outcome, error) {
	result, err := c.evaluate(engine, in)
	if err != nil {
		return Outcome{}, err
	}
	whole, _ := json.Marshal(result) // The engine wrote its parts.
	var tree any
	if err := json.Unmarshal(whole, &tree); err != nil {
		return Outcome{}, err
	}
	got, reached := textAt(tree, c.At)
	want, _ := textAt(tree, "value")
	met := got == want
	if c.Matches != "" {
		met, err = regexp.MatchString(c.Matches, got)
		met = met && got != absent
	}
	met = met && reached && !strings.Contains(got, "$failed") && (!c.Plan || !strings.Contains(got, "$unknown"))
	if met || got == absent || got == "" || got[0] == '{' || got[0] == '[' {
		return Outcome{Met: met}, err
	}
	return Outcome{Found: got}, err
}

const absent = "null"

// textAt gives the value at a path as JSON without quotes, since CloudFormation takes 30 and "30" alike.
// It is reached if all but the last step exist, so deleting a whole resource does not pass for dropping its property.
func textAt(tree any, path string) (text string, reached bool) {
	for _, step := range strings.Split(path, ".") {
		fields, _ := tree.(map[string]any)
		items, _ := tree.([]any)
		tree, reached = fields[step], fields != nil || items != nil
		if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(items) {
			tree = items[i]
		}
	}
	if scalar, ok := tree.(string); ok {
		return scalar, reached
	}
	encoded, _ := json.Marshal(tree) // It was decoded from JSON.
	return strings.ReplaceAll(string(encoded), `"`, ""), reached
}
