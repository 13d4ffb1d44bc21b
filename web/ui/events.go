//go:build js

package ui

import (
	"reflect"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/hexops/vecty"
)

// Vecty never releases the listeners of an element that it removes. So elements have none: they name a handler and
// its arguments in an attribute, and the page listens for them all.
//
// A handler is known by its code. It may capture only what lasts as long as the page, such as the store; whatever
// differs between two uses of it must be among its arguments.

const argumentSeparator = "\x1f"

// on has an event call a handler: a func(), a func(string) that takes the last argument, or a func([]string) that
// takes them all. For an input event, the field's text is added as the last argument.
func (p *Page) on(event string, handler any, arguments ...string) vecty.Applyer {
	id := strconv.Itoa(int(reflect.ValueOf(handler).Pointer()))
	p.handlers[id] = handler
	return attr("data-"+event, strings.Join(append([]string{id}, arguments...), argumentSeparator))
}

func (p *Page) onClick(handler any, arguments ...string) vecty.Applyer {
	return p.on("click", handler, arguments...)
}

func (p *Page) onInput(handler any, arguments ...string) vecty.Applyer {
	return p.on("input", handler, arguments...)
}

func listen(target js.Value, event string, handle func(event js.Value)) {
	target.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}))
}

func (p *Page) dispatch(event js.Value) {
	kind := event.Get("type").String()
	// A link inside a row that can be clicked is only a link.
	source := event.Get("target").Call("closest", "[data-"+kind+"], a[href]")
	if !source.Truthy() || !source.Call("hasAttribute", "data-"+kind).Bool() {
		return
	}
	words := strings.Split(source.Call("getAttribute", "data-"+kind).String(), argumentSeparator)
	switch kind {
	case "input":
		words = append(words, source.Get("value").String())
	case "submit":
		event.Call("preventDefault")
		// The next key may come before the next frame has emptied the form.
		source.Call("reset")
	}
	p.lastUsed = source.Call("closest", ".card, dialog")

	switch handler := p.handlers[words[0]].(type) {
	case func():
		handler()
	case func(string):
		handler(words[len(words)-1])
	case func([]string):
		handler(words[1:])
	default:
		panic("ui: a handler has none of the three forms")
	}
}
