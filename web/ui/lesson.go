//go:build js

package ui

import (
	"strconv"

	"github.com/cfnplay/cfnplay/web/goal"
)

func (p *Page) lessonProgress() string {
	if p.Course.File == nil {
		return ""
	}
	return strconv.Itoa(p.Course.Met()) + "/" + strconv.Itoa(len(p.Course.File.Checks))
}

func (p *Page) lesson() node {
	file, outcomes := p.Course.File, p.Course.Outcomes
	if file == nil {
		return nil
	}
	// Neighbouring lessons take different places, so that the next one does not inherit the scroll position.
	places := make([]node, 2)
	places[file.Number%2] = memo(func() node {
		steps := make([]node, len(file.StepsHTML))
		for i, step := range file.StepsHTML {
			var outcome goal.Outcome
			if i < len(outcomes) {
				outcome = outcomes[i]
			}
			steps[i] = el(either(outcome.Met, "li.met.icon-check", "li"), el("div",
				el("span.unseen", either(outcome.Met, "Done: ", "To do: ")), built("span", step),
				when(outcome.Found != "", el("p.hint", "Now: ", el("code", outcome.Found))),
			))
		}
		text := el("div.scroll.prose|tabindex=0|role=group|aria-label=Lesson text",
			built("div", file.TextHTML),
			el("ul.checklist|aria-label=Goal", steps),
			built("div", file.HelpHTML),
			el("div.row",
				button(".small.icon-fix", "Open the solution", p.onClick(p.OpenSolution)),
				button(".small.icon-reset", "Start again", p.onClick(p.RestartLesson)),
			),
		)
		status := el("p", "Goal: "+p.lessonProgress()+" done")
		if p.Course.Met() == len(steps) {
			status = built("div.passed", file.NextHTML)
		}
		return el("section.card.lesson|aria-label=Lesson", text, el("div.lesson-status|role=status", status))
	}, p.Lesson, outcomes)
	return el("div.region", places)
}
