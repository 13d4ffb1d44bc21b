//go:build js

package main

import (
	"errors"
	"syscall/js"

	"github.com/cfnplay/cfnplay/core"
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
	exports.Set("call", js.FuncOf(func(_ js.Value, args []js.Value) any {
		result, err := server.Answer(api.Call{
			Method:      args[0].String(),
			Template:    args[1].String(),
			Stack:       args[2].String(),
			Request:     args[3].String(),
			SkipMissing: args[4].Bool(),
		})
		if err != nil {
			return failure(err)
		}
		return string(result)
	}))
}

func failure(err error) map[string]any {
	missing := []any{}
	if lacking := (*core.MissingSchemasError)(nil); errors.As(err, &lacking) {
		for _, file := range lacking.Files {
			missing = append(missing, file)
		}
	}
	return map[string]any{"error": err.Error(), "missing": missing}
}
