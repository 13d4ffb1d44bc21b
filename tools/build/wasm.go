package main

import (
	"os"
	"path/filepath"

	"github.com/cfnplay/cfnplay/tools/internal/compact"
)

var wasmEnv = []string{"GOOS=js", "GOARCH=wasm"}

// inlined lists the packages that are compiled as usual: the runtime, and those that handle every byte or value of a template.
// Elsewhere inlining is off, since it would add far more to the download than to speed.
var inlined = []string{
	"runtime", "internal/...", "encoding/json", "slices", "sort", "strings", "unicode/utf8", "go.yaml.in/yaml/v3",
	"./internal/syntax", "./internal/syntax/scan", "./internal/syntax/read", "./internal/template", "./internal/value",
	"./internal/scenario", "./internal/walk", "./internal/conform", "./internal/rule", "./schemas",
}

func addWasm(s *site) error {
	file := filepath.Join(s.scratch, "cfnplay.wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=all=-l", "-o", file}
	for _, packages := range inlined {
		args = append(args, "-gcflags="+packages+"=")
	}
	if _, err := run(wasmEnv, "go", append(args, "./wasm")...); err != nil {
		return err
	}
	linked, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	module, err := compact.Module(linked)
	if err != nil {
		return err
	}
	s.wasmBytes = len(module)
	s.wasm, err = s.writeAsset("cfnplay", ".wasm", module)
	if err != nil {
		return err
	}
	return wrapRuntime(s)
}

// wrapRuntime makes the "go-runtime" module from the wasm_exec.js of the toolchain that built the WebAssembly.
// The wrapper's parameters hide the globals that the script would read and write.
func wrapRuntime(s *site) error {
	runtime, err := readFromGoRoot("lib/wasm/wasm_exec.js")
	if err != nil {
		return err
	}
	wrapped := "export function loadRuntime(globalThis, setTimeout, clearTimeout) {\n" + string(runtime) +
		"\nconst { fs } = globalThis;\nreturn globalThis.Go;\n}\n"
	return os.WriteFile(s.runtimeFile(), []byte(wrapped), 0o644)
}

func (s *site) runtimeFile() string { return "./" + filepath.Join(s.scratch, "go-runtime.js") }

func readFromGoRoot(path string) ([]byte, error) {
	root, err := run(nil, "go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(root, path))
}
