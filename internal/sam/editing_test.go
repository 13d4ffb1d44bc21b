package sam_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/enginetest"
	"github.com/cfnplay/cfnplay/internal/syntax/read"
	"github.com/cfnplay/cfnplay/internal/view"
)

// An API is kept while the routes to it stay the same, although the text around them moves.
func TestTypingInAFunctionGivesWhatAFreshEngineDoes(t *testing.T) {
	random, words := rand.New(rand.NewPCG(3, 4)), regexp.MustCompile(`\w+`)
	answers := func(engine enginetest.Engine, text string) string {
		in, options := enginetest.Input{Template: text}, view.InspectOptions{MaxResources: 100, Viewport: core.Range{To: len(text)}}
		expanded, _ := expand(engine, in)
		return asJSON([]any{must(engine.Check(in)), must(engine.Inspect(in, options)), expanded})
	}
	for _, path := range []string{"testdata/rest-apis.yaml", "testdata/http-and-graphql.yaml"} {
		warm, start := enginetest.New(), readFile(path)
		doc := must(read.Text(start))
		for _, resource := range doc.Root.Get("Resources").Pairs {
			if resource.Value.Get("Properties", "Events") == nil {
				continue
			}
			places := words.FindAllStringIndex(resource.Value.Span.Source(), -1)
			for i := range 16 {
				text, at := start, doc.Start(resource.Value.Span)
				switch i % 4 {
				case 1:
					text = start[:at] + []string{"Condition: Missing", "DeletionPolicy: Retain", "# A comment"}[random.IntN(3)] +
						start[strings.LastIndex(start[:at], "\n"):]
				case 2, 3:
					at += places[random.IntN(len(places))][1]
					text = start[:at] + "x" + start[at:]
				}
				if got, want := answers(warm, text), answers(enginetest.New(), text); got != want {
					t.Fatalf("the answers differ for\n%s\n got %s\nwant %s", text, got, want)
				}
			}
		}
	}
}
