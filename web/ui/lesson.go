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

func (p *Page) lesson() *element {
	file := p.Course.File
	if file == nil {
		return nil
	}
	body := scrolling("Lesson text", class("prose"),
		trustedHTML("div", file.TextHTML),
		el("ul", class("checklist"), ariaLabel("Goal"), p.checklist()),
		trustedHTML("div", file.HelpHTML),
		row(
			button(class("small"), icon("fix"), text("Open the solution"), onClick(p.OpenSolution)),
			button(class("small"), icon("reset"), text("Start again"), onClick(p.RestartLesson)),
		),
	)
	card := el("section", class("card lesson"), ariaLabel("Lesson"), body, el("div", class("lesson-status"), role("status"), p.lessonStatus()))
	// The next lesson must not inherit this one's scroll position.
	return inOwnSlot(file.Number, card)
}

func (p *Page) checklist() elements {
	var steps elements
	for i, html := range p.Course.File.StepsHTML {
		var outcome goal.Outcome
		if i < len(p.Course.Outcomes) {
			outcome = p.Course.Outcomes[i]
		}
		steps = append(steps, el("li", classIf(outcome.Met, "met icon-check"), el("div",
			unseen(either(outcome.Met, "Done: ", "To do: ")),
			trustedHTML("span", html),
			when(outcome.Found != "", el("p", class("hint"), text("Now: "), code(outcome.Found))),
		)))
	}
	return steps
}

func (p *Page) lessonStatus() *element {
	if !p.Course.Passed() {
		return el("p", text("Goal: "+p.lessonProgress()+" done"))
	}
	return el("div",
		trustedHTML("div", p.Course.File.NextHTML, class("passed")),
		when(p.Course.Borrowed, hint("This answer came ready-made. To mark the lesson Done, start again and write your own.")),
	)
}
