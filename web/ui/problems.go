//go:build js

package ui

import (
	"sort"
	"strconv"
	"syscall/js"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/view"
	"github.com/cfnplay/cfnplay/web/state"
)

// A new line or a new problem changes every row below it, and redrawing hundreds would slow typing. So only the rows
// from this many above the view to this many below its top have more than their message.
const detailedAbove, detailedBelow = 20, 60

// restMilliseconds is how long the list must stand still for its scrolling to count as over.
const restMilliseconds = 100

// problemsScroll is how the list of problems is scrolled.
type problemsScroll struct {
	// top is the index of about the first problem in view.
	top int
	// moves counts the scroll events, so that a wait can tell whether another has come.
	moves int
	// atEnd is the list, from when it has come to rest at its end until the rows there have grown.
	atEnd js.Value
}

func (p *Page) problems() *element {
	problems := p.Inspection.Problems
	var message *element
	switch {
	case p.Failure != "":
		message = el("div", class("padded"), callout(core.Error,
			el("p", role("alert"), text("Not checked. "+state.Capitalised(p.Failure))),
			button(class("small"), text("Try again"), onClick(p.Retry)),
		))
	case len(problems) == 0 && p.Inspected:
		message = el("p", class("empty good"), icon("check"), text("No problems found."))
	}
	return el("div", class("region"),
		el("div", class("bar"), el("h2", text("Problems")), p.tally()),
		scrolling("List of problems", onScroll(p.followProblemsAtRest),
			p.rows(state.ListProblems, len(problems), len(problems), func(i int) *element {
				top := min(p.problemsScroll.top, len(problems))
				return p.problem(&problems[i], i >= top-detailedAbove && i < top+detailedBelow)
			}),
			message,
		),
	)
}

// followProblemsAtRest waits, since rows grow with their details. Chromium's scroll bar falls behind the pointer, and the End
// key stops short, if the list's height changes on the way.
func (p *Page) followProblemsAtRest(scroller js.Value) {
	p.problemsScroll.moves++
	move := p.problemsScroll.moves
	p.Browser.After(restMilliseconds, func() {
		if move == p.problemsScroll.moves {
			p.followProblems(scroller)
		}
	})
}

func (p *Page) followProblems(scroller js.Value) {
	rows, scrollTop := scroller.Call("querySelectorAll", ".problem"), scroller.Get("scrollTop").Float()
	top := sort.Search(rows.Length(), func(i int) bool { return rows.Index(i).Get("offsetTop").Float() >= scrollTop })
	if distance := top - p.problemsScroll.top; max(distance, -distance) > detailedAbove/2 {
		p.problemsScroll.top = top
		hiddenBelow := scroller.Get("scrollHeight").Float() - scroller.Get("clientHeight").Float() - scrollTop
		if scrollTop > 0 && hiddenBelow <= 1 {
			p.problemsScroll.atEnd = scroller
		}
		p.redraw()
	}
}

func (s *problemsScroll) stayAtEnd() {
	if s.atEnd.Truthy() {
		s.atEnd.Set("scrollTop", s.atEnd.Get("scrollHeight"))
		s.atEnd = js.Null()
	}
}

func (p *Page) tally() *element {
	var counts elements
	for _, severity := range view.Severities() {
		if n := p.CountProblems(severity); n > 0 {
			counts = append(counts, el("span", severityStyle(severity), text(suggest.Count(n, view.SeverityNoun(severity))+" ")))
		}
	}
	return el("p", class("tally"), role("status"), counts, when(len(counts) == 0 && p.Failure == "", unseen("None")))
}

func (p *Page) problem(d *core.Diagnostic, isDetailed bool) *element {
	var details elements
	if isDetailed {
		details = elements{el("span", class("where"), text(p.position(d)), ruleLink(d)), row(p.problemActions(d))}
	}
	return el("li", class("problem"), severityStyle(d.Severity), testID("problem"), onClick(func() { p.JumpToDiagnostic(d, d.Range) }),
		button(class("plain message"), spokenSeverity(d), text(d.Message)), details)
}

// spokenSeverity says what a diagnostic's icon and colour show.
func spokenSeverity(d *core.Diagnostic) *element { return unseen(view.SeverityNoun(d.Severity) + ": ") }

func ruleLink(d *core.Diagnostic) *element {
	return el("a", attr("href", "rules/"+d.Rule+".html"), attr("target", "_blank"), tooltip("About this rule"), text(d.Rule))
}

func (p *Page) problemActions(d *core.Diagnostic) elements {
	var actions elements
	if d.Fix != nil {
		actions = append(actions, button(class("small"), icon("fix"), text(d.Fix.Label), onClick(func() { p.ApplyFix(d) })))
	}
	if len(d.Scenario) > 0 && len(d.StackPath) == 0 {
		actions = append(actions, button(class("small"), icon("play"), text("Try "+state.DescribeScenario(d.Scenario)),
			onClick(func() { p.LoadScenario(d.Scenario) })))
	}
	for _, related := range d.Related {
		actions = append(actions, button(class("small quiet"), text("Line "+strconv.Itoa(related.Start.Line)+": "+related.Message),
			onClick(func() { p.JumpToDiagnostic(d, related.Range) })))
	}
	return actions
}

// position gives a diagnostic's line and column, after its file if that is not the open one, or its tab if that is a
// nested stack's.
func (p *Page) position(d *core.Diagnostic) string {
	at := strconv.Itoa(d.Start.Line) + ":" + strconv.Itoa(d.Start.Column)
	if p.HasFile(d.File) {
		return either(d.File == p.OpenFile, at, d.File+" "+at)
	}
	if len(d.StackPath) > 0 {
		return state.Tab(d.StackPath) + " " + at
	}
	return at
}
