//go:build js

package ui

import (
	"cmp"
	"strconv"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/view"
	"github.com/cfnplay/cfnplay/web/state"
)

const (
	// maxItems bounds the elements of one value, which a function can make as large as it likes.
	maxItems = 200
	mask     = "••••••••"
)

// valueView draws a value and all within it.
type valueView struct {
	page *Page
	// entry is the row that the value belongs to. With one, each computed part has a button that explains it.
	entry *view.Row
	// stackPath leads to the entry's stack.
	stackPath []string
	// isRef is set for a resource's Ref, which is computed though no function is written for it.
	isRef bool
	items int
}

// value draws a value that has no Explain buttons.
func (p *Page) value(v *view.Shown) *element { return (&valueView{page: p}).draw(v) }

// entryValue draws a value of an entry in a stack. The extra parts go on the element that holds its text.
func (p *Page) entryValue(stackPath []string, entry *view.Row, v *view.Shown, extra ...part) *element {
	return (&valueView{page: p, entry: entry, stackPath: stackPath}).draw(v, extra...)
}

// refValue draws what a Ref to a resource gives.
func (p *Page) refValue(resource *view.ResourceRow) *element {
	return (&valueView{page: p, entry: &resource.Row, stackPath: resource.StackPath, isRef: true}).draw(&resource.Value)
}

func (w *valueView) draw(v *view.Shown, extra ...part) *element {
	var key, explain, change *element
	if v.Key != "" {
		key = el("span", class("key"), text(v.Key+": "))
	}
	if w.entry != nil && (v.Range != core.Range{} || w.isRef) {
		explain = w.page.explainButton(cmp.Or(v.Key, w.entry.Name), w.stackPath, view.Target{Entry: w.entry.Name, Range: cmp.Or(v.Range, w.entry.Range)})
	}
	if len(v.Slot) > 0 && v.Kind != view.KindUnknown {
		change = iconButton("edit", "Change "+stack.Slot(v.Slot).Describe(), class("small"), w.page.onGive(v))
	}
	buttons := when(explain != nil || change != nil, el("span", class("buttons"), explain, change))

	if len(v.Items) == 0 || v.Kind == view.KindUnknown {
		return el("div", class("value"), key, el("span", class("text"), originStyle(v), parts(extra), scalar(v)), buttons, w.reasons(v))
	}
	var items elements
	for i := range v.Items {
		w.items++
		if w.items > maxItems {
			items = append(items, el("p", class("nothing"), text("and "+strconv.Itoa(len(v.Items)-i)+" more: see the resolved template")))
			break
		}
		items = append(items, w.draw(&v.Items[i]))
	}
	return el("div", class("value"), key, buttons, el("div", class(v.Kind), parts(extra), items))
}

func (p *Page) explainButton(name string, stackPath []string, target view.Target) *element {
	return iconButton("explain", "Explain "+name, class("small"), onClick(func() { p.Explain(stackPath, target) }))
}

// originStyle gives the class whose label tells where a value came from.
func originStyle(v *view.Shown) class {
	switch {
	case v.Sensitive || v.Kind == view.KindMasked:
		return "secret"
	case v.Kind == view.KindUnknown:
		return ""
	}
	return class(v.Origin)
}

// scalar draws a value that takes no rows of its own.
func scalar(v *view.Shown) part {
	nothing := func(words string) *element { return el("span", class("nothing"), text(words)) }
	switch v.Kind {
	case view.KindMasked:
		return text(mask)
	case view.KindAbsent:
		return nothing("no value")
	case view.KindFailed:
		return nothing("could not be evaluated: see the problems")
	case view.KindList:
		return text("[]")
	case view.KindMap:
		return text("{}")
	case view.KindUnknown:
		if len(v.Items) == 0 {
			return el("span", class("hole"), unseen("unknown: "), text(cmp.Or(v.Text, "unknown")))
		}
		var pieces elements
		for i := range min(len(v.Items), maxItems) {
			if piece := &v.Items[i]; piece.Kind != view.KindText || piece.Text != "" {
				pieces = append(pieces, el("span", scalar(piece)))
			}
		}
		return pieces
	}
	if v.Text == "" {
		// The style sheet says so in words, which are then no part of the value's text.
		return el("span", class("nothing empty-text"))
	}
	return text(v.Text)
}

// reasons says why an unknown's parts are unknown, and offers to give each a value.
func (w *valueView) reasons(v *view.Shown) *element {
	if v.Kind != view.KindUnknown {
		return nil
	}
	var lines elements
	for _, unknown := range state.UnknownParts(v) {
		var give *element
		if len(unknown.Slot) > 0 {
			give = button(class("small"), icon("edit"), text("Give a value"), unseen(" to "+stack.Slot(unknown.Slot).Describe()), w.page.onGive(unknown))
		}
		lines = append(lines, el("p", class("hint"), text(unknown.Reason), give))
	}
	return el("div", lines)
}
