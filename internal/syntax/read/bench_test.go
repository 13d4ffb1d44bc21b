package read_test

import (
	"encoding/json"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/read"
	"github.com/cfnplay/cfnplay/internal/syntax/syntaxtest"
	"github.com/cfnplay/cfnplay/internal/syntax/write"
)

func corpusIn(b *testing.B, format syntax.Format) (texts []string) {
	for _, text := range syntaxtest.Corpus(b, "aws") {
		if parse(b, text).Format == format {
			texts = append(texts, text)
		}
	}
	return texts
}

func eachText(b *testing.B, texts []string, read func(string)) {
	b.ReportAllocs()
	for b.Loop() {
		for _, text := range texts {
			read(text)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(texts)), "µs/text")
}

func BenchmarkCold(b *testing.B) {
	yamlTexts, jsonTexts := corpusIn(b, syntax.YAML), corpusIn(b, syntax.JSON)
	b.Run("YAML", func(b *testing.B) { eachText(b, yamlTexts, func(text string) { _, _ = read.Text(text) }) })
	b.Run("YAML library alone", func(b *testing.B) {
		eachText(b, yamlTexts, func(text string) { _ = yaml.Unmarshal([]byte(text), new(yaml.Node)) })
	})
	b.Run("JSON", func(b *testing.B) { eachText(b, jsonTexts, func(text string) { _, _ = read.Text(text) }) })
	b.Run("JSON library alone", func(b *testing.B) {
		eachText(b, jsonTexts, func(text string) { _ = json.Unmarshal([]byte(text), new(any)) })
	})
}

func BenchmarkKeystroke(b *testing.B) {
	large := syntaxtest.Corpus(b, "generated-500-resources.yaml")[0]
	for name, text := range map[string]string{"YAML": large, "JSON": write.Template(parse(b, large).Root, syntax.JSON)} {
		middle := len(text)/2 + strings.Index(text[len(text)/2:], "AWS::")
		for edit, typed := range map[string]string{"valid": "x", "open quote": `"`, "open bracket": `" [`} {
			b.Run(name+" "+edit, func(b *testing.B) {
				var reader read.Reader
				versions := []string{text, text[:middle] + typed + text[middle:]}
				_, _ = reader.Read(versions[1])
				eachText(b, versions, func(text string) { _, _ = reader.Read(text) })
			})
		}
	}
}

func parse(t testing.TB, text string) *syntax.Document {
	t.Helper()
	doc, err := read.Text(text)
	if err != nil {
		t.Fatalf("read.Text(%q): %v", text, err)
	}
	return doc
}
