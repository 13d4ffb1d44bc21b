//go:build js

// Command wasm is the one WebAssembly module. On a page it runs the UI; in a worker or in Node it runs the engine.
package main

import (
	"syscall/js"

	"github.com/cfnplay/cfnplay/web/browser"
)

func main() {
	if page := js.Global().Get("page"); page.Truthy() {
		browser.Start(page)
	} else {
		exportEngine(js.Global().Get("engine"))
	}
	select {}
}
