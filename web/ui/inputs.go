//go:build js

package ui

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/view"
	"github.com/cfnplay/cfnplay/schemas"
	"github.com/cfnplay/cfnplay/web/state"
)

func (p *Page) parametersPane() *element {
	rows, nested := p.Inspection.Parameters, len(p.StackPath) > 0
	return scrolling("Parameters",
		when(nested && len(rows) > 0, el("p", class("empty"), text("The parent stack passes these values."))),
		p.rows(state.ListParameters, len(rows), len(rows), func(i int) *element {
			if nested {
				return p.entry(state.ListParameters, &rows[i].Row)
			}
			return p.parameter(&rows[i])
		}),
		p.emptyState(len(rows) == 0, "Add a Parameters section, and try its values here."),
	)
}

// emptyText is how a value of no characters is shown, and its value in a select, where "" stands for the default.
const emptyText = `"" (empty text)`

func (p *Page) parameter(parameter *view.ParameterRow) *element {
	slot := stack.Slot{"parameters", parameter.Name}
	given, isGiven := p.Stack.Parameters[parameter.Name]
	isEmpty, isSecret := isGiven && given == "", parameter.NoEcho || p.IsSecret(slot)
	controlID := "parameter-" + strings.ReplaceAll(parameter.Name, " ", "_")
	advice := cmp.Or(parameter.Description, either(parameter.Type == "String", "", parameter.Type))
	if isSecret && isGiven && !parameter.NoEcho {
		advice = "This value stays secret until you clear it."
	}
	otherwise := "no value yet"
	switch {
	case parameter.Default != nil:
		otherwise = cmp.Or(*parameter.Default, `""`) + " (default)"
	case parameter.Value.Origin == view.Invented && parameter.Value.Kind == view.KindText:
		otherwise = parameter.Value.Text + " (mock)"
	}

	if len(parameter.Allowed) > 0 && !isSecret && !strings.Contains(parameter.Type, "List") {
		var choices []string
		for _, allowed := range parameter.Allowed {
			choices = append(choices, cmp.Or(allowed, emptyText))
		}
		choose := onInput(func(choice string) {
			if choice == emptyText {
				p.SetEmpty(slot)
			} else {
				p.SetValue(slot, choice)
			}
		})
		return field(controlID, parameter.Name, advice, parameter.Error, el("select", options(otherwise, choices, either(isEmpty, emptyText, given)), choose))
	}

	control := el("input", verbatim(), p.secretType(isSecret), attr("placeholder", either(isEmpty, emptyText, otherwise)), fieldValue(given), p.onValue(slot...))
	toggleEmpty := onClick(func() {
		if isEmpty {
			p.SetValue(slot, "")
		} else {
			p.SetEmpty(slot)
		}
	})
	// It shows only while the field is blank, so it never replaces what was typed.
	empty := button(class("small toggle"), text("Empty"), unseen(" text for "+parameter.Name), tooltip("Give empty text, and not the default"), pressed(isEmpty), toggleEmpty)
	return field(controlID, parameter.Name, advice, parameter.Error, control, when(given == "" && parameter.Type != "Number", empty))
}

func (p *Page) stackPane() *element {
	setting := func(key, label, value, fallback string) *element {
		refusal := p.Form.Refused[key]
		return field("stack-"+key, label, "", either(refusal.Error == "", "", refusal.Error+" Meanwhile, "+fallback+" is used."),
			el("input", verbatim(), attr("placeholder", fallback), fieldValue(cmp.Or(refusal.Text, value)), p.onValue(key)))
	}
	return scrolling("Stack", el("ul", class("parameters-list"),
		setting("name", "Stack name", p.Stack.Name, stack.DefaultName),
		setting("account", "Account", p.Stack.Account, stack.DefaultAccount),
		field("stack-region", "Region", "", "",
			el("select", options(stack.DefaultRegion+" (default)", schemas.Regions(), p.Stack.Region), p.onValue("region"))),
		p.furtherRegions(),
	))
}

func (p *Page) furtherRegions() *element {
	var toggles elements
	for _, region := range schemas.Regions() {
		toggles = append(toggles, button(class("small toggle"), text(region), pressed(slices.Contains(p.Regions, region)),
			onClick(func() { p.ToggleRegion(region) })))
	}
	return el("li", class("field"),
		el("span", class("name"), text("Also check in")),
		el("details", el("summary", text(cmp.Or(strings.Join(p.Regions, ", "), "No other regions"))), row(toggles)),
	)
}
