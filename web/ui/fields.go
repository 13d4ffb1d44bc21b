//go:build js

package ui

import (
	"cmp"
	"slices"
)

// field labels a control, and gives it advice or an error that is read out with it.
func field(controlID, label, advice, refusal string, control *element, beside ...*element) *element {
	noteID := controlID + "-note"
	parts{id(controlID), attr("aria-describedby", noteID), ariaState("aria-invalid", refusal != "")}.addTo(control)
	if len(beside) > 0 {
		control = el("div", class("with-button"), control, elements(beside))
	}
	return el("li", class("field"),
		el("label", attr("for", controlID), text(label)),
		control,
		el("p", class(either(refusal == "", "hint", "refusal")), id(noteID), text(cmp.Or(refusal, advice))),
	)
}

// options lists a select's choices after one that stands for "".
func options(none string, choices []string, chosen string) elements {
	if chosen != "" && !slices.Contains(choices, chosen) {
		choices = append(slices.Clip(choices), chosen)
	}
	// A select gets its value before it has options, so each option says whether it is the one.
	list := elements{el("option", attr("value", ""), text(none), selected(chosen == ""))}
	for _, choice := range choices {
		list = append(list, el("option", attr("value", choice), text(choice), selected(choice == chosen)))
	}
	return list
}

// onValue has a field set a slot.
func (p *Page) onValue(slot ...string) listener {
	return onInput(func(value string) { p.SetValue(slot, value) })
}

func (p *Page) secretType(secret bool) attribute {
	return attr("type", either(secret && !p.Reveal, "password", "text"))
}
