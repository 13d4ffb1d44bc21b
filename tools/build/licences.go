package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// addLicences gathers the notices of all that the site includes: Go, the modules in the WebAssembly, and npm packages.
func addLicences(s *site) error {
	notice, err := os.ReadFile("NOTICE")
	if err != nil {
		return err
	}
	goLicence, err := readFromGoRoot("LICENSE")
	if err != nil {
		return err
	}
	text := appendSection(notice, "The Go runtime and standard library", goLicence)

	folders, err := linkedModules()
	if err != nil {
		return err
	}
	for folder := range s.packages {
		folders[strings.TrimPrefix(folder, "node_modules/")] = folder
	}
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		licences, err := readLicences(folders[name])
		if err != nil {
			return err
		}
		text = appendSection(text, name, licences)
	}
	return s.write("licences.txt", text)
}

// linkedModules gives the folder of each module that the WebAssembly takes code from.
func linkedModules() (map[string]string, error) {
	listing, err := run(wasmEnv, "go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", "./wasm")
	folders := map[string]string{}
	for line := range strings.SplitSeq(listing, "\n") {
		if name, folder, ok := strings.Cut(line, " "); ok {
			folders[name] = folder
		}
	}
	return folders, err
}

func readLicences(folder string) ([]byte, error) {
	files, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var text []byte
	for _, file := range files {
		if name := strings.ToUpper(file.Name()); strings.HasPrefix(name, "LICEN") || strings.HasPrefix(name, "NOTICE") {
			content, err := os.ReadFile(filepath.Join(folder, file.Name()))
			if err != nil {
				return nil, err
			}
			text = append(text, content...)
		}
	}
	if text == nil {
		return nil, fmt.Errorf("%s has no licence file", folder)
	}
	return text, nil
}

func appendSection(text []byte, title string, body []byte) []byte {
	return fmt.Appendf(text, "\n\n%s\n%s\n\n%s", title, strings.Repeat("=", len(title)), body)
}
