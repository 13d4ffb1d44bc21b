//go:build js

package ui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/view"
	"github.com/cfnplay/cfnplay/web/state"
)

func (p *Page) changesPane() *element {
	var undo *element
	if news := p.UndoableNews(); news != "" {
		undo = el("div", class("undoable"), role("status"),
			row(hint(news), button(class("small push"), icon("undo"), text("Undo"), onClick(p.UndoDeployed))))
	}
	if p.Before == nil {
		return el("div", class("region"), scrolling("Changes", p.changesIntroduction()), undo)
	}
	return el("div", class("region"), scrolling("Changes", p.preview()), undo, p.deployedBar())
}

func (p *Page) changesIntroduction() *element {
	return el("div", class("introduction"), icon("compare"),
		el("h2", text("See what an update would do")),
		hint("Say which version is deployed, then edit. You will see what is replaced, what data is lost and whether the update would fail."),
		row(p.markButton(class("primary")), when(!p.Embedded, button(icon("file"), text("Open an earlier version"), p.onPickDeployed()))),
	)
}

func (p *Page) markButton(content ...part) *element {
	return button(parts(content), icon("pin"), text("Mark as deployed"), tooltip("Compare later edits with the current templates and inputs"),
		disabled(p.IsDeployed()), onClick(p.MarkAsDeployed))
}

func (p *Page) onPickDeployed() listener { return onClick(func() { p.Browser.PickFile(true) }) }

func (p *Page) deployedBar() *element {
	return el("div", class("deployed-bar"), row(
		hint("Deployed version"),
		iconButton("file", "Open an earlier version", class("small"), p.onPickDeployed()),
		iconButton("download", "Download the deployed version", class("small"), onClick(p.DownloadDeployed)),
		iconButton("trash", "Remove the deployed version", class("small"), onClick(p.ForgetDeployed)),
		p.markButton(class("small push")),
	))
}

// changesBadge counts the changes in the pane's tab. The tab keeps its name, so it is for the eye alone.
func (p *Page) changesBadge() *element {
	preview := &p.Changes.Preview
	count := preview.ResourceCount + preview.OutputCount
	return when(count > 0, el("span", class("count"), class(preview.Verdict.Tone), attr("aria-hidden", "true"), text(strconv.Itoa(count))))
}

func (p *Page) preview() *element {
	preview := &p.Changes.Preview
	changes := func(title string, rows []view.ChangeRow, total int, isResource bool) *element {
		return p.changeSection(title, len(rows), total, func(i int) *element { return p.change(&rows[i], isResource) })
	}
	return el("div", classIf(p.Changes.Stale, "stale"),
		el("div", class("padded"), p.verdict(), when(preview.Caveat != "", callout(core.Warning, text(preview.Caveat))), p.notes(preview.Errors)),
		changes("Resources", preview.Resources, preview.ResourceCount, true),
		changes("Outputs", preview.Outputs, preview.OutputCount, false),
		p.changeSection("Permissions", len(preview.Permissions), preview.PermissionCount, func(i int) *element { return p.permission(&preview.Permissions[i]) }),
		when(len(preview.Notes) > 0, el("div", class("padded remarks"), p.notes(preview.Notes))),
	)
}

func (p *Page) verdict() *element {
	verdict, detail := p.Changes.Preview.Verdict, p.Changes.Preview.Tally
	switch {
	case p.Changes.Failure != "":
		verdict, detail = view.Label{Text: "There is no preview.", Tone: core.Error}, state.Capitalised(p.Changes.Failure)
	case p.Changes.Stale:
		verdict, detail = view.Label{Text: "Waiting for a readable template.", Tone: core.Info}, "Fix the syntax error to bring this up to date."
	case verdict.Text == "":
		return nil
	case p.IsDeployed():
		detail = "This is the deployed version. Edit the template or a parameter."
	case detail == "" && verdict.Tone == view.Good:
		detail = "Every resource comes to the same values as before."
	}
	picture := either(verdict.Tone == view.Good, "check", string(verdict.Tone))
	return el("div", class("callout verdict"), class(verdict.Tone), icon(picture), role("status"),
		el("div", el("strong", text(verdict.Text)), text(" "), el("p", text(detail))))
}

func (p *Page) changeSection(title string, loaded, total int, draw func(i int) *element) *element {
	if total == 0 {
		return nil
	}
	return el("div", class("changes"), sectionHead(title, total, nil), p.rows(state.ListChanges, loaded, total, draw))
}

func (p *Page) change(c *view.ChangeRow, isResource bool) *element {
	var marker parts
	if isResource {
		marker = parts{testID("change-" + c.ID)}
	}
	var consequences elements
	for _, consequence := range c.Consequences {
		consequences = append(consequences, label("badge", consequence))
	}
	about := c.Type
	if c.Summary != "" && (!c.Open || len(c.Properties) == 0) {
		about = strings.TrimPrefix(about+" · "+c.Summary, " · ")
	}
	var toggle, details *element
	if c.HasDetails {
		toggle = iconButton("chevron", "Details of "+c.ID, class("small"), ariaState("aria-expanded", c.Open), onClick(func() { p.SetChangeOpen(c.Key, !c.Open) }))
	}
	if c.Open {
		details = p.changeDetails(c)
	}
	return el("li", class("change"), marker,
		label("badge action", c.Action),
		row(p.linkTo(c.Location, class("name"), text(breadcrumb(c.ID))), consequences, hint(about)),
		toggle, details,
	)
}

// label ends in a space, which keeps it a word of its own when the row is read out or copied.
func label(style class, l view.Label) *element {
	return when(l.Text != "", el("span", style, class(l.Tone), text(l.Text+" ")))
}

// linkTo leads to some text of the new version, if that has any.
func (p *Page) linkTo(location view.Location, content ...part) *element {
	if location.Range == (core.Range{}) {
		return el("span", parts(content), text(" "))
	}
	return button(class("plain"), parts(content), text(" "), tooltip("Go to its source"), onClick(func() { p.Jump(location.StackPath, location.Range) }))
}

func (p *Page) changeDetails(c *view.ChangeRow) *element {
	var properties elements
	for i := range c.Properties {
		property := &c.Properties[i]
		properties = append(properties, el("div", class("property"),
			row(p.linkTo(property.Location, class("path"), text(property.Path)), label("effect", property.Effect)),
			contrast(&property.Values), hint(property.Reason), p.causes(property.Causes),
		))
	}
	var more *element
	switch words := strconv.Itoa(c.MoreProperties) + " more"; {
	case c.CanShowMore:
		more = button(class("small"), text("Show "+words), onClick(func() { p.SetChangeOpen(c.Key, true) }))
	case c.MoreProperties > 0:
		more = hint("And " + words + ".")
	}
	return el("div", class("explanation"), p.causes(c.Causes), properties, more, p.notes(c.Notes))
}

// contrast draws a value before and after, and sets off where they differ.
func contrast(c *view.Contrast) *element {
	if c.Before != nil && c.After != nil && *c.Before+*c.After == "" {
		// Two secrets, or two unknown values, can look alike.
		return el("div", class("contrast"), el("p", text(c.Prefix+" ")))
	}
	side := func(tag, words string, different *string) *element {
		if different == nil {
			return nil
		}
		return el(tag, unseen(words), text(c.Prefix), when(*different != "", el("mark", text(*different))), text(c.Suffix))
	}
	return when(c.Before != nil || c.After != nil, el("div", class("contrast"), side("del", " from ", c.Before), side("ins", " to ", c.After)))
}

func (p *Page) causes(causes []view.CauseRow) *element {
	links := make(elements, len(causes))
	for i := range causes {
		links[i] = el("li", p.linkTo(causes[i].Location, text(causes[i].Message)), contrast(&causes[i].Values))
	}
	return when(len(links) > 0, el("ol", class("causes"), ariaLabel("Causes"), links))
}

func (p *Page) notes(diagnostics []core.Diagnostic) elements {
	notes := make(elements, len(diagnostics))
	for i := range diagnostics {
		d := &diagnostics[i]
		notes[i] = el("div", class("note"), severityStyle(d.Severity),
			p.linkTo(view.Location{StackPath: d.StackPath, Range: d.Range}, spokenSeverity(d), text(d.Message)),
			ruleLink(d), row(p.problemActions(d)),
		)
	}
	return notes
}

func (p *Page) permission(change *core.PermissionChange) *element {
	action := view.Label{Text: "loses", Tone: core.Info}
	if change.Gained {
		action = view.Label{Text: "gains", Tone: core.Warning}
	}
	what, scope := strings.Join(change.Actions, ", "), "on "+change.Resource+either(change.Condition == "", "", ", if "+change.Condition)
	if change.Policy != "" {
		what, scope = change.Policy, "(a policy whose contents are not known here)"
	}
	if change.Denies {
		scope += either(change.Gained, ", which is no longer denied", ", which is now denied")
	}
	return el("li", class("change"), label("badge action", action),
		row(p.linkTo(view.Location{StackPath: change.StackPath, Range: change.Location.Range},
			class("name"), text(strings.Join(append(slices.Clip(change.StackPath), change.Principal), " › ")))),
		el("p", class("explanation"), code(what+" "), el("span", class("hint"), text(scope))),
	)
}
