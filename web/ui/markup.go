//go:build js

package ui

import (
	"strconv"
	"strings"

	"github.com/hexops/vecty"

	"github.com/cfnplay/cfnplay/web/state"
)

// node is an element, a component or nil.
type node = vecty.ComponentOrHTML

// el makes an element. Vecty's own constructors compile to several times as much WebAssembly.
//
// The spec is a tag, then classes after dots, then fixed attributes after bars: "p.hint.small|role=status|hidden".
// It must never hold the user's text. A part is a string, which becomes text; a node; a []node; or an Applyer.
// A nil part leaves an empty text node, so that its siblings keep their places, and with them their focus.
func el(spec string, parts ...any) node {
	selector, attributes, _ := strings.Cut(spec, "|")
	tag, classes, _ := strings.Cut(selector, ".")
	markup := make([]vecty.Applyer, 0, 4)
	if classes != "" {
		markup = append(markup, attr("class", strings.ReplaceAll(classes, ".", " ")))
	}
	for attributes != "" {
		var pair string
		pair, attributes, _ = strings.Cut(attributes, "|")
		name, value, _ := strings.Cut(pair, "=")
		markup = append(markup, attr(name, value))
	}

	content := make([]vecty.MarkupOrChild, 0, len(parts)+1)
	for _, part := range parts {
		switch part := part.(type) {
		case string:
			content = append(content, vecty.Text(part))
		case vecty.Applyer:
			markup = append(markup, part)
		case []node:
			for _, child := range part {
				content = append(content, orBlank(child))
			}
		default:
			child, _ := part.(node)
			content = append(content, orBlank(child))
		}
	}
	return vecty.Tag(tag, append(content, vecty.Markup(markup...))...)
}

func orBlank(child node) node {
	if child == nil {
		return vecty.Text("")
	}
	return child
}

func attr(name, value string) vecty.Applyer { return vecty.Attribute(name, value) }

// flag sets an attribute to "true" or "false", as ARIA wants.
func flag(name string, on bool) vecty.Applyer { return attr(name, strconv.FormatBool(on)) }

// holding sets what a field holds.
func holding(text string) vecty.Applyer { return vecty.Property("value", text) }

func when(condition bool, child node) node {
	if condition {
		return child
	}
	return nil
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// textIn gives an element that holds text, or nil if there is no text.
func textIn(spec, text string) node {
	if text == "" {
		return nil
	}
	return el(spec, text)
}

// button takes the classes and attributes of a spec, as in ".quiet|id=share".
func button(spec string, parts ...any) node { return el("button"+spec+"|type=button", parts...) }

// iconButton shows an icon alone, and has its label as its name and tooltip.
func iconButton(icon, label string, parts ...any) node {
	return button(".quiet.bare.icon-"+icon, append(parts, attr("aria-label", label), attr("title", label))...)
}

// callout is a message with the icon and the colour of a severity.
func callout(severity string, parts ...any) node {
	return el("div.callout."+severity+".icon-"+severity, el("div", parts...))
}

// failure is a callout for an error, or nil if there is none.
func failure(text string) node { return when(text != "", callout("error", state.Capitalised(text))) }

// built draws HTML of the site's own: a constant, or what the build made of a lesson. Never give it a user's text.
func built(spec, html string) node {
	return memo(func() node { return el(spec, vecty.UnsafeHTML(html)) }, html)
}

// memo draws something again only when its data changes in more than its ranges. Reaching the DOM from WebAssembly is
// slow, so every row of a list is one. The data must cover all that draw reads, and never be changed afterwards.
func memo(draw func() node, data ...any) node { return &memoized{Draw: draw, Data: data} }

type memoized struct {
	vecty.Core
	Draw func() node `vecty:"prop"`
	Data []any       `vecty:"prop"`
}

func (m *memoized) Render() vecty.ComponentOrHTML { return m.Draw() }

// Copy leaves out the Core. Vecty's own copy would hold the copy before it, and so every tree ever drawn.
func (m *memoized) Copy() vecty.Component { return &memoized{Data: m.Data} }

func (m *memoized) SkipRender(previous vecty.Component) bool {
	return state.LooksSame(previous.(*memoized).Data, m.Data)
}
