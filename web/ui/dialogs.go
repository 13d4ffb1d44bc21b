//go:build js

package ui

import (
	"strconv"
	"strings"

	"github.com/cfnplay/cfnplay/web/state"
)

func (p *Page) dialog() node {
	switch p.Dialog {
	case state.DialogShare:
		return p.shareDialog()
	case state.DialogDrafts:
		return p.draftsDialog()
	case state.DialogGive:
		return p.giveDialog()
	case state.DialogImport:
		return p.importDialog()
	case state.DialogConvert:
		return p.convertDialog()
	}
	return nil
}

func (p *Page) dialogWith(title string, parts ...any) node {
	head := el("div.dialog-head", el("h2|id=dialog-title", title), iconButton("close", "Close", p.onClick(p.CloseDialog)))
	return el("div.dialog", append([]any{head}, parts...)...)
}

func (p *Page) giveDialog() node {
	return p.dialogWith("Give a value", el("form.dialog", p.on("submit", p.Give),
		el("label", "Value for "+state.DescribeSlot(p.Form.Slot),
			el(textField+"|autofocus", p.secretType(p.Form.Secret), holding(p.Form.Text), p.onInput(p.SetFormText)),
		),
		el("div.row", el("p.hint", "Leave it empty to take a value away."), el("button.primary.push|type=submit", "Use this value")),
	))
}

func (p *Page) importDialog() node {
	return p.dialogWith("Use a real stack's values",
		el("p.hint", "Paste what the AWS CLI prints for describe-stacks, list-stack-resources, describe-stack-resources or list-exports, or a parameters file. Several pages can follow one another."),
		el("textarea|autofocus|rows=8|wrap=off|spellcheck=false|aria-label=AWS CLI output", holding(p.Form.Text), p.onInput(p.SetFormText)),
		when(p.Form.Error != "", el("div|role=alert", failure(p.Form.Error))),
		el("div.row", button(".icon-open", "Choose a file", p.onClick(p.Browser.PickFile)), button(".primary.push", "Add to the stack", p.onClick(p.Import))),
	)
}

func (p *Page) convertDialog() node {
	return p.dialogWith("Convert to JSON?",
		callout("warning", "JSON has no comments, so this template's will be lost. Undo brings them back."),
		el("div.row", button(".push|autofocus", "Cancel", p.onClick(p.CloseDialog)), button(".primary", "Convert", p.onClick(p.Convert))),
	)
}

func (p *Page) draftsDialog() node {
	now := p.Browser.Now()
	rows := make([]node, len(p.Drafts))
	for i, draft := range p.Drafts {
		title := draft.Title()
		facts := state.Ago(draft.SavedAt, now) + " · " + state.Count(strings.Count(strings.TrimSpace(draft.Template), "\n")+1, "line") +
			either(p.IsCurrentDraft(draft.ID), " · open now", "")
		rows[i] = memo(func() node {
			return el("li.draft",
				button(".plain", el("strong", title), el("span.hint", facts), p.onClick(p.OpenDraft, draft.ID)),
				iconButton("trash", "Delete "+title, p.onClick(p.DeleteDraft, draft.ID)),
			)
		}, title, facts, draft.ID)
	}
	return p.dialogWith("Drafts",
		el("p.hint", either(len(rows) == 0, "There are none yet. ", "")+"What you type is saved in this browser, without the secrets that you give it."),
		when(len(rows) > 0, el("ul", rows)),
	)
}

func (p *Page) shareDialog() node {
	sharing := &p.Sharing
	var inText, leftOut, tooLong, link node
	if len(sharing.InText) > 0 {
		inText = p.secretsInText()
	}
	if len(sharing.LeftOut) > 0 {
		leftOut = el("div.callout.icon-lock", el("div", "Left out, to keep secrets safe: "+strings.Join(sharing.LeftOut, ", ")+"."))
	}
	if len(sharing.Link) > state.LongLink {
		tooLong = callout("warning", "This link has "+strconv.Itoa(len(sharing.Link))+" characters. Some chat tools cut off messages past 2,000, so check that it arrives whole, or send the file.")
	}
	switch {
	case sharing.Failure != "":
		link = failure("No link was made. " + state.Capitalised(sharing.Failure))
	case sharing.Link == "":
		link = el("div.row", button(".push|autofocus", "Cancel", p.onClick(p.CloseDialog)), button(".primary", "Copy the link anyway", p.onClick(p.ShareAnyway)))
	default:
		link = p.linkToCopy()
	}
	return p.dialogWith("Share", inText, link, leftOut, tooLong)
}

func (p *Page) secretsInText() node {
	rows := make([]node, len(p.Sharing.InText))
	for i := range rows {
		secret := &p.Sharing.InText[i]
		rows[i] = el("li", button(".plain", el("code", place(secret)), " "+secret.Message, p.onClick(p.JumpToSecret, strconv.Itoa(i))))
	}
	return callout("warning", el("strong", "Anyone with the link can read these secrets in the template:"), el("ul", rows))
}

func (p *Page) linkToCopy() node {
	copyAs := func(classes, form, label string) node {
		return p.copyButton(classes, form, label, p.onClick(p.CopyLink, form))
	}
	shown, advice := p.Sharing.Link, "The template and its inputs are in the link itself, so no server sees them."
	if p.CopyRefused != "" {
		shown, advice = p.LinkAs(p.CopyRefused), "The browser refused the clipboard. Select the text above and copy it."
	}
	return el("section.dialog",
		el("input|readonly|aria-label=Link", holding(shown)),
		el("p.hint|role=status", advice),
		el("div.row", copyAs(".primary", state.AsLink, "Copy link"), copyAs("", state.AsMarkdown, "Markdown"), copyAs("", state.AsEmbed, "Embed code"), copyAs("", state.AsIframe, "Iframe")),
	)
}
