package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"os"
	"path/filepath"
	"strings"

	"github.com/cfnplay/cfnplay/schemas"
)

// contentPolicy lets a page load its own files and nothing else, and run one inline script.
func contentPolicy(inlineScript []byte) string {
	sum := sha256.Sum256(inlineScript)
	return "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) +
		"'; style-src 'self'; img-src 'self' data:; connect-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'"
}

// inlineScript bundles a script to put in a page's own text.
func (s *site) inlineScript(entry string) ([]byte, error) {
	file := filepath.Join(s.scratch, "inline.js")
	if _, err := s.bundle(entry, "--outfile="+file); err != nil {
		return nil, err
	}
	script, err := os.ReadFile(file)
	// The block keeps its variables out of the global scope.
	return []byte("{" + string(bytes.TrimSpace(script)) + "}"), err
}

// addPage fills in index.html.
func addPage(s *site) error {
	shell, err := os.ReadFile("index.html")
	if err != nil {
		return err
	}
	early, err := s.inlineScript("web/glue/early.ts")
	if err != nil {
		return err
	}
	scripts := `<script>` + string(early) + `</script><script type="module" src="` + s.script + `"></script>`
	for _, path := range s.firstScripts {
		scripts += `<link rel="modulepreload" href="` + path + `">`
	}
	page := strings.NewReplacer(
		"%POLICY%", contentPolicy(early),
		"%STYLES%", s.styles,
		"%DATA_DATE%", schemas.DataDate,
		"<!-- scripts -->", scripts,
	).Replace(string(shell))
	return s.write("index.html", []byte(page))
}
