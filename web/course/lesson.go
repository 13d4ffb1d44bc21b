package course

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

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
	// WrongAnswers test the goal. They are not published.
	WrongAnswers []WrongAnswer
}

// WrongAnswer is a shortcut or a mistake that a lesson's goal must refuse.
type WrongAnswer struct {
	Title string
	// Fails is the index of the check that must refuse it.
	Fails   int
	Content share.Content
}

var sectionNames = []string{"Start", "Goal", "Hint", "Solution", "Wrong answers"}

func parseLesson(id, text string) (Lesson, error) {
	parts := strings.Split(text, "\n## ")
	var headings []string
	sections := map[string]string{}
	for _, part := range parts[1:] {
		heading, body, _ := strings.Cut(part, "\n")
		headings, sections[heading] = append(headings, heading), body
	}
	head := strings.SplitN(parts[0], "\n\n", 3)
	if len(head) < 3 || !slices.Equal(headings, sectionNames) {
		return Lesson{}, errors.New("it needs a title, a summary, a text, and the sections " + strings.Join(sectionNames, ", "))
	}
	lesson := Lesson{
		ID: id, Title: strings.TrimPrefix(head[0], "# "), Summary: head[1], Text: head[2],
		Hint: sections["Hint"], Answer: sections["Solution"],
	}
	if err := lesson.readContents(sections["Start"], sections["Wrong answers"]); err != nil {
		return Lesson{}, err
	}
	var checks string
	lesson.Task, checks = cutBlock(sections["Goal"], "yaml goal")
	if err := lesson.readGoal(checks); err != nil {
		return Lesson{}, fmt.Errorf("the goal: %w", err)
	}
	return lesson, nil
}

// cutBlock takes the fenced block with some label out of a text.
func cutBlock(text, label string) (rest, block string) {
	before, after, _ := strings.Cut(text, "```"+label+"\n")
	block, after, _ = strings.Cut(after, "```")
	return before + after, block
}

func blockOf(text, label string) string {
	_, block := cutBlock(text, label)
	return block
}

func decodeStrictly(text string, into any) error {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true)
	return decoder.Decode(into)
}

var failsLine = regexp.MustCompile(`(?m)^Fails line ([1-9]\d?)\.$`)

// readContents reads the start, the solution and the wrong answers.
func (l *Lesson) readContents(startSection, wrongSection string) error {
	var view struct {
		Plan bool
		Pane string
	}
	if text := blockOf(startSection, "yaml view"); text != "" {
		if err := decodeStrictly(text, &view); err != nil {
			return fmt.Errorf("the view: %w", err)
		}
	}
	var errs []error
	var before *share.Version
	if deployed := blockOf(startSection, "yaml deployed"); deployed != "" {
		before = &share.Version{Template: deployed}
	}
	content := func(t texts) share.Content {
		mocks, err := stack.Parse(t.stackFile)
		errs = append(errs, err)
		return share.Content{Template: t.template, Stack: mocks, Before: before, Plan: view.Plan, Pane: view.Pane, Lesson: l.ID}
	}

	start := texts{blockOf(startSection, "yaml template"), blockOf(startSection, "yaml stack")}
	solution, err := start.patched(blockOf(l.Answer, "diff"))
	if err != nil {
		return fmt.Errorf("the solution: %w", err)
	}
	l.Start, l.Solution = content(start), content(solution)

	for _, section := range strings.Split(wrongSection, "\n### ")[1:] {
		title, body, _ := strings.Cut(section, "\n")
		wrong, err := solution.patched(blockOf(body, "diff"))
		if err != nil {
			return fmt.Errorf("%s: %w", title, err)
		}
		line := failsLine.FindStringSubmatch(body)
		if line == nil {
			return fmt.Errorf(`%s: say which line of the goal refuses it, as in "Fails line 2."`, title)
		}
		number, _ := strconv.Atoi(line[1]) // The pattern allows only digits.
		l.WrongAnswers = append(l.WrongAnswers, WrongAnswer{Title: title, Fails: number - 1, Content: content(wrong)})
	}
	return errors.Join(errs...)
}
