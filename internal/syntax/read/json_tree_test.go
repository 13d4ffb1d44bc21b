package read

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/cfnplay/cfnplay/internal/syntax"
)

// plain gives a tree as encoding/json decodes it, with numbers as they are written.
func plain(node *syntax.Node) any {
	switch node.Kind {
	case syntax.List:
		items := []any{}
		for _, item := range node.Items {
			items = append(items, plain(item))
		}
		return items
	case syntax.Map:
		fields := map[string]any{}
		for _, pair := range node.Pairs {
			fields[pair.Key.Text] = plain(pair.Value)
		}
		return fields
	case syntax.Number:
		return json.Number(node.Text)
	case syntax.Bool:
		return node.Text == "true"
	case syntax.Null:
		return nil
	default:
		return node.Text
	}
}

// agreesWithTheLibrary tells whether the text is JSON. One that only a trailing comma spoils is not, and must be reported.
func agreesWithTheLibrary(t *testing.T, text string) bool {
	t.Helper()
	chunk := &syntax.Chunk{Text: text}
	b := jsonBuilder{builder: builder{chunk: chunk, text: text}}
	root := b.value(0)
	if b.err != nil {
		return false
	}
	isRead := b.isWhole()
	for _, reported := range b.errors {
		isRead = isRead && reported.Kind != syntax.TrailingComma
	}
	if isValid := json.Valid([]byte(text)) && utf8.ValidString(text); isRead != isValid {
		t.Fatalf("%q: read is %t, but valid is %t", text, isRead, isValid)
	}
	if !isRead {
		return false
	}
	var want any
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&want); err != nil || !reflect.DeepEqual(plain(root), want) {
		t.Fatalf("%q: got %v, want %v (%v)", text, plain(root), want, err)
	}
	return true
}

var jsonTokens = []string{
	"{", "}", "[", "]", ",", ":", " ", "\n", "\t", `"a"`, `"b":`, `""`, `"é"`, `"\u00e9\n"`, `"\ud83d"`, `"\x"`, "\"\t\"", "\"\xff\"", `"`, `\`,
	"0", "12", "01", "-", "-1.5e3", "1.", "true", "nul", "null", "\x00", "x",
}

func TestJSONIsReadAsTheLibraryReadsIt(t *testing.T) {
	random, valid := rand.New(rand.NewPCG(1, 2)), 0
	starts := []string{"", "[]", `{"a": [1, {"b": null}], "c": "d"}`, `[[], {}, "a", 1]`}
	for range 100_000 {
		text := starts[random.IntN(len(starts))]
		for range 1 + random.IntN(2) {
			at := random.IntN(len(text) + 1)
			text = text[:at] + jsonTokens[random.IntN(len(jsonTokens))] + text[min(at+random.IntN(2), len(text)):]
		}
		if agreesWithTheLibrary(t, text) {
			valid++
		}
	}
	if valid < 5000 {
		t.Errorf("only %d texts were JSON", valid)
	}
}

func FuzzJSON(f *testing.F) {
	for _, token := range jsonTokens {
		f.Add(`{"a": [` + token + "]}")
	}
	f.Fuzz(func(t *testing.T, text string) { agreesWithTheLibrary(t, syntax.Normalize(text)) })
}
