// Package embedded holds the schema data, for the command and for tests. The page fetches the same files instead.
package embedded

import (
	"embed"

	"github.com/cfnplay/cfnplay/schemas"
)

//go:embed data/*.txt
var data embed.FS

type source struct{}

// Source gives every type's schema and the index. It has no descriptions.
func Source() schemas.Source { return source{} }

func (source) File(name string) (string, bool) {
	text, err := data.ReadFile("data/" + name)
	return string(text), err == nil
}
