//go:build js

package ui

import (
	"slices"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/web/state"
)

func (p *Page) mocksPane() *element {
	var reveal *element
	if n := p.Mocks.HiddenSecrets; n > 0 {
		reveal = button(class("small"), icon("eye"), text("Reveal "+suggest.Count(n, "secret")), onClick(p.ToggleReveal))
	}
	return el("div", class("toolbar"),
		row(
			hint("Give real values in place of invented ones."),
			reveal,
			button(class("small"), opensDialog(), text("Paste AWS CLI output"), onClick(p.AskForImport)),
		),
		el("div", role("status"), p.mocksStatus()),
	)
}

// mocksStatus says what is not saved. It is one callout at most, to leave the editor its room.
func (p *Page) mocksStatus() *element {
	if p.Mocks.Error != "" {
		return callout(core.Error, text(state.Capitalised(p.Mocks.Error)), hint("Until that is corrected, this text is not used, saved or shared."))
	}
	undecided := p.Undecided()
	withheld := undecided
	if n := p.WithheldComments(); n > 0 {
		withheld = append(slices.Clip(undecided), suggest.Count(n, "comment"))
	}
	return when(len(withheld) > 0, callout(core.Info,
		text("May be secret, so not saved or shared: "+suggest.List(withheld, "and")+". "),
		when(len(undecided) > 0, button(class("small"), text("Keep "+suggest.Count(len(undecided), "value")+" as plain"), onClick(p.DeclarePlain))),
	))
}
