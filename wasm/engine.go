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
		server.ChangeFile(api.FileChange{Set: api.FileSet(args[0].String()), Path: args[1].String(), Text: textOf(args[2], args[2].Length()), Removed: args[3].Bool()})
		return nil
	}))
	exports.Set("call", js.FuncOf(func(_ js.Value, args []js.Value) any {
		texts := textsOf(args[1], args[2:])
		result, err := server.Answer(api.Call{SkipMissing: args[0].Bool(), Method: texts[0], Stack: texts[1], Request: texts[2], Deployed: texts[3], Template: texts[4]})
		if err != nil {
			return failure(err)
		}
		return asString(result)
	}))
}

// textsOf cuts a buffer of UTF-8 into the texts that end at some offsets.
func textsOf(buffer js.Value, ends []js.Value) []string {
	all, texts, start := textOf(buffer, ends[len(ends)-1].Int()), make([]string, len(ends)), 0
	for i, end := range ends {
		texts[i], start = all[start:end.Int()], end.Int()
	}
	return texts
}

// textOf copies UTF-8 bytes into a string. Value.String would copy twice, and the garbage costs more than the call.
func textOf(array js.Value, length int) string {
	bytes := make([]byte, length)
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
