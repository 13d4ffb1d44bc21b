// Package embedded holds the schema data, for the command and for tests. The page fetches the same files instead.
package embedded

import (
	"embed"
	"slices"

	"github.com/cfnplay/cfnplay/internal/memo"
	"github.com/cfnplay/cfnplay/schemas"
)

//go:embed data/*.txt constraints/*.txt updates/*.txt
var files embed.FS

type source struct{}

// Source gives every type's schema and the index. It has no descriptions.
func Source() schemas.Source { return source{} }

// File gives a service's schemas, followed by its constraints and its facts about updates if it has any.
func (source) File(name string) (string, bool) {
	text := texts.Get(name, func() string { return assemble(name) })
	return text, text != ""
}

// texts lets catalogs share one copy of each file.
var texts memo.Map[string]

func assemble(name string) string {
	text, err := files.ReadFile("data/" + name)
	if err != nil {
		return ""
	}
	for _, folder := range []string{"constraints/", "updates/"} {
		if facts, err := files.ReadFile(folder + name); err == nil {
			text = slices.Concat(text, facts, []byte("\n"))
		}
	}
	return string(text)
}

// Names lists the files of the source.
func Names() []string {
	entries, _ := files.ReadDir("data") // It is embedded.
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names
}
