//go:build js

package ui

import (
	"strconv"

	"github.com/cfnplay/cfnplay/web/state"
)

// pane is a tab and what it shows. An element of index.html whose data-pane is the pane's name is shown with it.
type pane struct {
	name, label string
	draw        func() node
}

func (p *Page) resultPanes() []pane {
	return []pane{
		{state.PaneValues, "Values", p.valuesPane},
		{state.PaneExplain, "Explain", p.explainPane},
		{state.PaneGraph, "Graph", func() node { return nil }},
		{state.PaneConsole, "Console", p.consolePane},
		{state.PaneResolved, "Resolved", p.resolvedPane},
	}
}

func (p *Page) inputPanes() []pane {
	return []pane{
		{state.PaneParameters, "Parameters", p.parametersPane},
		{state.PaneStack, "Stack", p.stackPane},
		{state.PaneMocks, "Mocks", p.mocksPane},
	}
}

// paneIndex falls back on the first pane, since a link may name one that this release lacks.
func paneIndex(panes []pane, name string) int {
	for i := range panes {
		if panes[i].name == name {
			return i
		}
	}
	return 0
}

// openPane gives each pane a place of its own, so that none inherits another's elements or scroll position.
func openPane(panes []pane, name string) node {
	places, open := make([]node, len(panes)), paneIndex(panes, name)
	places[open] = panes[open].draw()
	return el("div.region", places)
}

func tab(selected bool, parts ...any) node {
	return button(".tab|role=tab", append(parts, flag("aria-selected", selected), attr("tabindex", either(selected, "0", "-1")))...)
}

func (p *Page) paneTabs(group, label string, panes []pane, name string, show func(string)) node {
	tabs, open := make([]node, len(panes)), paneIndex(panes, name)
	for i, pane := range panes {
		id := group + "-tab" + either(i == open, "", strconv.Itoa(i))
		tabs[i] = tab(i == open, pane.label, attr("id", id), attr("aria-controls", group+"-panel"), p.onClick(show, pane.name))
	}
	return el("div.tabs|role=tablist", attr("aria-label", label), tabs)
}

func (p *Page) resultsBar() node {
	return memo(func() node {
		setPlan := func(mode string) { p.SetPlan(mode == "plan") }
		return el("div.bar",
			p.paneTabs("results", "Evaluation", p.resultPanes(), p.Pane, p.ShowPane),
			el("div.segments|role=group|aria-label=Mode",
				button("|title=Invent what AWS would generate", "Mocked", flag("aria-pressed", !p.Plan), p.onClick(setPlan, "mocked")),
				button("|title=Show only what is certain before deployment", "Plan", flag("aria-pressed", p.Plan), p.onClick(setPlan, "plan")),
			),
			iconButton("eye.toggle", "Reveal secrets", flag("aria-pressed", p.Reveal), p.onClick(p.ToggleReveal)),
		)
	}, p.Pane, p.Plan, p.Reveal)
}

func (p *Page) inputsBar() node {
	return memo(func() node {
		return el("div.bar", p.paneTabs("inputs", "Inputs", p.inputPanes(), p.InputsPane, p.ShowInputs))
	}, p.InputsPane)
}

// scrolling is a pane's content, which can be scrolled by keyboard too.
func scrolling(label string, parts ...any) node {
	return el("div.scroll|tabindex=0|role=group", append(parts, attr("aria-label", label))...)
}

// rows draws the first rows of a list, and a button for more.
func (p *Page) rows(list string, have, total int, draw func(i int) node) node {
	items := make([]node, min(have, p.Limit(list)))
	for i := range items {
		items[i] = draw(i)
	}
	var more node
	if left := total - len(items); left > 0 {
		more = button(".small.more", "Show more "+list+" ("+strconv.Itoa(left)+" left)", p.onClick(p.ShowMore, list))
	}
	return el("div", el("ul."+list+"-list", items), more)
}
