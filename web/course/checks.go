package course

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/web/goal"
)

// writtenCheck is an item of a lesson's goal block.
type writtenCheck struct {
	Say, At, Written, Matches, Refuses, Otherwise string
	Plan                                          bool
	Given, Equals                                 yaml.Node
	Changes                                       map[string]string
	And                                           []writtenCheck
}

// readGoal needs the solution, from which it takes the types of resources.
func (l *Lesson) readGoal(text string) error {
	var lines []writtenCheck
	var solution struct {
		Resources map[string]yaml.Node `yaml:"Resources"`
	}
	if err := errors.Join(decodeStrictly(text, &lines), yaml.Unmarshal([]byte(l.Solution.Template), &solution)); err != nil {
		return err
	}
	types := map[string]string{}
	for name, node := range solution.Resources {
		var resource struct {
			Type string `yaml:"Type"`
		}
		// A loop is a list, and has no type.
		if node.Decode(&resource) == nil {
			types[name] = resource.Type
		}
	}
	for _, line := range lines {
		if line.Say == "" {
			return errors.New(`each line needs "say"`)
		}
		check, err := line.check(types)
		if err != nil {
			return fmt.Errorf("%q: %w", line.Say, err)
		}
		l.Steps, l.Checks = append(l.Steps, line.Say), append(l.Checks, check)
	}
	l.Steps, l.Checks = append(l.Steps, "There are no errors or warnings."), append(l.Checks, goal.Check{})
	return nil
}

var word = regexp.MustCompile(`\w+`)

func (w *writtenCheck) check(types map[string]string) (goal.Check, error) {
	given, givenErr := stack.Parse(source(&w.Given))
	_, patternErr := regexp.Compile(w.Matches)
	if err := errors.Join(givenErr, patternErr); err != nil {
		return goal.Check{}, err
	}
	check := goal.Check{
		Given: given, Plan: w.Plan, At: w.At, Written: w.Written, Equals: source(&w.Equals), Matches: w.Matches, Refuses: w.Refuses,
		Changes: w.Changes, Otherwise: w.Otherwise, Types: map[string]string{},
	}
	if !isWellFormed(&check) {
		return check, errors.New(`it needs "at" with "equals" or "matches", or "written" with "matches", or "refuses", or "changes"`)
	}
	for _, name := range word.FindAllString(check.At+" "+check.Equals, -1) {
		if resourceType, isResource := types[name]; isResource {
			check.Types[name] = resourceType
		}
	}
	for _, further := range w.And {
		inner, err := further.check(types)
		if err != nil {
			return check, err
		}
		check.And = append(check.And, inner)
	}
	return check, nil
}

func isWellFormed(c *goal.Check) bool {
	subjects := slices.DeleteFunc([]string{c.At, c.Written, c.Refuses}, func(path string) bool { return path == "" })
	switch {
	case c.Changes != nil:
		return len(subjects) == 0 && c.Equals+c.Matches == ""
	case len(subjects) != 1:
		return false
	case c.At != "":
		return (c.Equals == "") != (c.Matches == "")
	default:
		return c.Equals == "" && (c.Matches != "") == (c.Written != "")
	}
}

// source writes a node as YAML again, with its tags.
func source(node *yaml.Node) string {
	if node.IsZero() {
		return ""
	}
	text, _ := yaml.Marshal(node) // It was just decoded.
	return string(text)
}
