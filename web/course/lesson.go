package course

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cfnplay/cfnplay/core/share"
	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/web/goal"
)

// Lesson is one file of the course, whose format is in docs/lessons.md. Its texts are Markdown.
type Lesson struct {
	ID, Title, Summary, Text string
	Task, Hint, Answer       string
	// Steps says in words what each of the Checks asks for.
	Steps           []string
	Checks          []goal.Check
	Start, Solution share.Content
}

func parseLesson(id, text string) (Lesson, error) {
	parts := strings.Split(text, "\n## ")
	sections := map[string]string{}
	for _, part := range parts[1:] {
		heading, body, _ := strings.Cut(part, "\n")
		sections[heading] = body
	}
	head := strings.SplitN(parts[0], "\n\n", 3)
	if len(head) < 3 || len(parts) != 5 || sections["Start"] == "" || sections["Goal"] == "" || sections["Hint"] == "" || sections["Solution"] == "" {
		return Lesson{}, errors.New("it needs a title, a summary, a text, and the sections Start, Goal, Hint and Solution")
	}
	lesson := Lesson{
		ID: id, Title: strings.TrimPrefix(head[0], "# "), Summary: head[1], Text: head[2],
		Hint: sections["Hint"], Answer: sections["Solution"],
	}

	var checks string
	lesson.Task, checks = cutBlock(sections["Goal"], "yaml goal")
	if err := lesson.readChecks(checks); err != nil {
		return Lesson{}, fmt.Errorf("the goal: %w", err)
	}
	return lesson, lesson.readContents(sections["Start"])
}

// cutBlock takes the fenced block with some label out of a text.
func cutBlock(text, label string) (rest, block string) {
	before, after, _ := strings.Cut(text, "```"+label+"\n")
	block, after, _ = strings.Cut(after, "```")
	return before + after, block
}

func decodeStrictly(text string, into any) error {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true)
	return decoder.Decode(into)
}

func (l *Lesson) readChecks(text string) error {
	var written []struct {
		Say, At, Matches, Refuses string
		Plan                      bool
		Given, Equals             yaml.Node
	}
	if err := decodeStrictly(text, &written); err != nil {
		return err
	}
	for _, w := range written {
		given, givenErr := stack.Parse(source(&w.Given))
		_, patternErr := regexp.Compile(w.Matches)
		if err := errors.Join(givenErr, patternErr); err != nil {
			return err
		}
		check := goal.Check{Given: given, Plan: w.Plan, At: w.At, Equals: source(&w.Equals), Matches: w.Matches, Refuses: w.Refuses}
		comparesValue := check.At != "" && (check.Equals == "") != (check.Matches == "")
		if w.Say == "" || comparesValue == (check.Refuses != "") {
			return fmt.Errorf(`%q needs "say", and either "refuses" or "at" with one of "equals" and "matches"`, w.Say)
		}
		l.Steps, l.Checks = append(l.Steps, w.Say), append(l.Checks, check)
	}
	l.Steps, l.Checks = append(l.Steps, "There are no errors or warnings."), append(l.Checks, goal.Check{})
	return nil
}

// source writes a node as YAML again, with its tags.
func source(node *yaml.Node) string {
	if node.IsZero() {
		return ""
	}
	text, _ := yaml.Marshal(node) // It was just decoded.
	return string(text)
}

func (l *Lesson) readContents(start string) error {
	var view struct {
		Plan bool
		Pane string
	}
	if _, text := cutBlock(start, "yaml view"); text != "" {
		if err := decodeStrictly(text, &view); err != nil {
			return fmt.Errorf("the view: %w", err)
		}
	}
	content := func(template, stackFile string) (share.Content, error) {
		mocks, err := stack.Parse(stackFile)
		return share.Content{Template: template, Stack: mocks, Plan: view.Plan, Pane: view.Pane, Lesson: l.ID}, err
	}

	_, template := cutBlock(start, "yaml template")
	_, stackFile := cutBlock(start, "yaml stack")
	var startErr, solutionErr error
	l.Start, startErr = content(template, stackFile)

	_, diff := cutBlock(l.Answer, "diff")
	for hunk := range strings.SplitSeq(diff, "@@\n") {
		if !applyHunk(hunk, &template) && !applyHunk(hunk, &stackFile) {
			return fmt.Errorf("this part of the solution does not fit exactly one place in the start:\n%s", hunk)
		}
	}
	l.Solution, solutionErr = content(template, stackFile)
	return errors.Join(startErr, solutionErr)
}

// applyHunk changes a text if the hunk's old lines are in it just once.
func applyHunk(hunk string, text *string) bool {
	before, after := "\n", "\n"
	for line := range strings.Lines(hunk) {
		mark, rest := line[0], line[1:]
		if mark == '\n' {
			rest = line
		}
		if mark != '+' {
			before += rest
		}
		if mark != '-' {
			after += rest
		}
	}
	whole := "\n" + *text
	if strings.Count(whole, before) != 1 {
		return false
	}
	*text = strings.Replace(whole, before, after, 1)[1:]
	return true
}
