//go:build js

// Package ui draws the store with Vecty, into the empty elements of index.html.
//
// Each part of the page is a method of Page that reads the store and returns an element; its handlers are closures
// that call the store. To add a pane, see resultPanes. To add a dialog, see Page.dialog.
package ui

import (
	"syscall/js"

	"github.com/hexops/vecty"

	"github.com/cfnplay/cfnplay/web/state"
)

// Page is the drawn page.
type Page struct {
	*state.Store
	document, root js.Value
	regions        []*region
	// lists is those of the region that is being drawn.
	lists *growingLists
	// lastUsed is the card or dialog that the last event came from, until the page has been drawn after it.
	lastUsed   js.Value
	afterDraw  js.Func
	openDialog string
	// giving is the elements around the value that the give dialog was opened from, innermost first.
	giving         []js.Value
	problemsScroll problemsScroll
}

// Mount draws the store, and keeps the page up to date with it.
func Mount(store *state.Store) error {
	p := &Page{Store: store, document: js.Global().Get("document")}
	p.root = p.byID("playground")
	p.afterDraw = js.FuncOf(func(js.Value, []js.Value) any {
		p.finishDrawing()
		return nil
	})
	p.regions = []*region{
		{id: "actions", draw: p.actions},
		{id: "notice", draw: p.notices},
		{id: "lesson", draw: p.lesson},
		{id: "documents", draw: p.documents},
		{id: "problems", draw: p.problems},
		{id: "results-tabs", draw: p.resultsBar},
		{id: "results-body", draw: func() *element { return openPane(p.resultPanes(), p.ResultsTab()) }},
		{id: "inputs-tabs", draw: p.inputsBar},
		{id: "inputs-body", draw: func() *element { return openPane(p.inputPanes(), p.InputsPane) }},
		{id: "dialog-body", draw: p.dialog},
		{id: "views", draw: p.views},
		{id: "saving", draw: p.saving},
	}
	for _, r := range p.regions {
		r.page = p
		if err := vecty.RenderInto("#"+r.id, r); err != nil {
			return err
		}
	}

	for _, event := range []string{"click", "input", "submit", "scroll"} {
		listen(p.root, event, p.dispatch)
	}
	listen(p.byID("dialog"), "beforetoggle", func(event js.Value) {
		if event.Get("newState").String() == "closed" && p.openDialog != "" {
			p.openDialog = ""
			p.CloseDialog()
		}
	})
	store.OnChange, store.OnBusy = p.redraw, p.markBusy
	return nil
}

func (p *Page) byID(id string) js.Value { return p.document.Call("getElementById", id) }

func (p *Page) setData(name, value string) {
	if data := p.root.Get("dataset"); data.Get(name).String() != value {
		data.Set(name, value)
	}
}

func (p *Page) markBusy() {
	if p.root.Get("dataset").Get("status").String() == "ready" {
		p.setData("status", "busy")
	}
}

// redraw queues every region. What the style sheets show and hide changes at once, so that it can take the focus.
func (p *Page) redraw() {
	p.markBusy()
	p.setData("view", p.View)
	p.setData("inlineValues", either(p.InlineValues, "on", "off"))
	foreign := p.root.Call("querySelectorAll", ".panel > [data-pane]")
	for i := range foreign.Length() {
		name := foreign.Index(i).Get("dataset").Get("pane").String()
		foreign.Index(i).Call("toggleAttribute", "hidden", name != p.ResultsTab() && name != p.InputsPane)
	}
	for _, r := range p.regions {
		r.stale = true
		vecty.Rerender(r)
	}
}

// finishDrawing runs after Vecty has changed the DOM, which may take it more than one frame.
func (p *Page) finishDrawing() {
	isFinished := true
	for _, r := range p.regions {
		if r.lists.unfinished && !r.stale {
			r.stale = true
			vecty.Rerender(r)
		}
		isFinished = isFinished && !r.stale
	}
	if !isFinished {
		return
	}
	if p.Inspected {
		p.setData("status", either(p.Settled(), "ready", "busy"))
	}
	p.problemsScroll.stayAtEnd()
	p.syncDialog()
	p.rescueFocus()
	p.focusGivenValue()
}

func (p *Page) syncDialog() {
	if p.openDialog == p.Dialog {
		return
	}
	// Closing it first hands the focus back, so that opening it moves the focus to the new content.
	dialog := p.byID("dialog")
	p.openDialog = ""
	dialog.Call("togglePopover", false)
	p.openDialog = p.Dialog
	dialog.Call("togglePopover", p.Dialog != "")
}

// rescueFocus keeps the focus nearby when the control that had it is gone.
func (p *Page) rescueFocus() {
	if p.lastUsed.Truthy() && p.document.Get("activeElement").Equal(p.document.Get("body")) {
		if near := p.lastUsed.Call("querySelector", `[tabindex="0"], .dialog-head button`); near.Truthy() {
			near.Call("focus")
		}
	}
	p.lastUsed = js.Null()
}
