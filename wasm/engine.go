//go:build js

package main

import (
	"errors"
	"syscall/js"
	"unsafe"

	"github.com/cfnplay/cfnplay/schemas"
	"github.com/cfnplay/cfnplay/web/api"
)

// exportEngine gives an object the functions that web/glue/engine/engine.ts calls.
func exportEngine(exports js.Value) {
	files := schemas.Files{}
	server := api.NewServer(files)

	exports.Set("addSchema", js.FuncOf(func(_ js.Value, args []js.Value) any {
		files[args[0].String()] = args[1].String()
		return nil
	}))
	exports.Set("changeFile", js.FuncOf(func(_ js.Value, args []js.Value) any {
		server.ChangeFile(api.FileChange{Set: api.FileSet(args[0].String()), Path: args[1].String(), Text: textOf(args[2]), Removed: args[3].Bool()})
		return nil
	}))
	exports.Set("call", js.FuncOf(func(_ js.Value, args []js.Value) any {
		result, err := server.Answer(api.Call{
			Method:      args[0].String(),
			Template:    textOf(args[1]),
			Stack:       args[2].String(),
			Request:     args[3].String(),
			SkipMissing: args[4].Bool(),
			Deployed:    textOf(args[5]),
		})
		if err != nil {
			return failure(err)
		}
		return asString(result)
	}))
}

// textOf copies UTF-8 bytes into a string. Value.String would copy twice, and the garbage costs more than the call.
func textOf(array js.Value) string {
	bytes := make([]byte, array.Length())
	js.CopyBytesToGo(bytes, array)
	return asString(bytes)
}

// asString spares a copy of bytes that nothing will change.
func asString(bytes []byte) string { return unsafe.String(unsafe.SliceData(bytes), len(bytes)) }

func failure(err error) map[string]any {
	missing := []any{}
	if lacking, ok := errors.AsType[*api.MissingSchemasError](err); ok {
		for _, file := range lacking.Files {
			missing = append(missing, file)
		}
	}
	reply := map[string]any{"error": err.Error(), "missing": missing}
	if panicked, ok := errors.AsType[*api.PanicError](err); ok {
		reply["trace"] = panicked.Trace
	}
	return reply
}
