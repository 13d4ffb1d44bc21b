package core_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/rulebook"
	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/casetest"
	"github.com/cfnplay/cfnplay/internal/enginetest"
	"github.com/cfnplay/cfnplay/internal/mutate"
	"github.com/cfnplay/cfnplay/internal/testshared"
	"github.com/cfnplay/cfnplay/internal/view"
	"github.com/cfnplay/cfnplay/schemas"
	"github.com/cfnplay/cfnplay/schemas/embedded"
)

var wordPattern = regexp.MustCompile(`[A-Za-z][A-Za-z0-9:]*`)

// scramble makes one edit of the kinds that people make, most of which leave the text readable.
func scramble(random *rand.Rand, text string) string {
	words, lines := wordPattern.FindAllStringIndex(text, -1), strings.SplitAfter(text, "\n")
	if len(words) == 0 {
		return text + "Resources:\n"
	}
	word, other := words[random.IntN(len(words))], words[random.IntN(len(words))]
	line := random.IntN(len(lines))
	switch random.IntN(8) {
	case 0:
		const keys = " \n:-[]{}\"!$#,.x1"
		return text[:word[1]] + string(keys[random.IntN(len(keys))]) + text[word[1]:]
	case 1:
		return text[:word[1]-1] + text[word[1]:]
	case 2:
		return strings.Join(lines[:line], "") + strings.Join(lines[min(len(lines), line+1+random.IntN(3)):], "")
	case 3:
		return strings.Join(lines[:line], "") + lines[random.IntN(len(lines))] + strings.Join(lines[line:], "")
	case 4:
		return strings.ReplaceAll(text, text[word[0]:word[1]], text[word[0]:word[1]]+"2")
	default:
		return text[:word[0]] + text[other[0]:other[1]] + text[word[1]:]
	}
}

func scrambleStack(random *rand.Rand, given stack.Stack) stack.Stack {
	changes := [][]string{
		{"parameters", "Env", "prod"}, {"parameters", "Env", "nonsense"}, {"parameters", "AlertEmail", "ops@example.com"},
		{"parameters", "Size", "large"}, {"parameters", "Replicated", "true"}, {"parameters", "ApiToken", "t0ken"},
		{"region", "cn-north-1"}, {"region", "us-west-1"}, {"resources", "Orders", "ref", "given"}, {"ssm", "/app/port", "80"},
	}
	change := changes[random.IntN(len(changes))]
	return given.With(change[:len(change)-1], change[len(change)-1])
}

// everyAnswer asks each question, and writes the answers down.
func everyAnswer(engine func() enginetest.Engine, in enginetest.Input) []string {
	note := func(answer any, err error) string { return asJSON(answer) + fmt.Sprint(err) }
	options := view.InspectOptions{MaxResources: 100, Open: []string{"Orders", "Db", "Handler"}, Viewport: core.Range{To: len(in.Template)}}
	return []string{
		note(engine().Check(in)), note(engine().Evaluate(in)), note(engine().Inspect(in, options)),
		note(engine().Resolve(in, "yaml")), note(engine().Secrets(in)),
	}
}

func TestCachesNeverChangeAnAnswer(t *testing.T) {
	random := rand.New(rand.NewPCG(*seed, 11))
	var starts []enginetest.Input
	for range 8 {
		for _, text := range working() {
			starts = append(starts, enginetest.Input{Template: text})
		}
	}
	for range 4 * *rounds {
		in := enginetest.Input{Template: babble{random}.template()}
		in.Stack = in.Stack.With([]string{"resources", "Child", "template"}, babble{random}.template())
		starts = append(starts, in)
	}
	for _, c := range loadCases() {
		if !strings.HasPrefix(c.Name, "returns-") {
			starts = append(starts, c.Input())
		}
	}
	kept := enginetest.New()
	fresh := enginetest.New()
	anew := func() enginetest.Engine { fresh.Close(""); return fresh }
	for _, start := range starts {
		in := start
		for range 10 * *rounds {
			switch random.IntN(11) {
			case 10:
				for _, id := range slices.Sorted(maps.Keys(in.Stack.Resources)) {
					if child := start.Stack.Resources[id].Template; child != "" {
						in.Stack = in.Stack.With([]string{"resources", id, "template"}, scramble(random, child))
					}
				}
			case 0:
				in.Stack = scrambleStack(random, in.Stack)
			case 1, 2:
				in.Template = start.Template
			case 3, 4, 5:
				in.Template = scramble(random, start.Template)
			default:
				in.Template = scramble(random, in.Template)
			}
			got, want := everyAnswer(func() enginetest.Engine { return kept }, in), everyAnswer(anew, in)
			for i := range want {
				if got[i] != want[i] {
					t.Fatalf("answer %d differs for\n%s\n got %s\nwant %s", i, in.Template, got[i], want[i])
				}
			}
		}
	}
}

// editor puts each version of a template to one workspace: by itself, as a nested stack, and as an update of the first version.
type editor struct {
	enginetest.Engine
	child *string
}

func newEditor(source schemas.Source) editor {
	child := new(string)
	findChild := func(parent, _ string) (string, string, bool) { return "child", *child, parent == "parent" }
	return editor{enginetest.With(core.Config{Schemas: source, FindChild: findChild}), child}
}

func (e editor) answers(t *testing.T, deployed, text string) []string {
	*e.child = text
	in := enginetest.Input{Template: text}
	return []string{
		asJSON(must(e.Check(in))), asJSON(must(e.Evaluate(in))),
		asJSON(must(must(e.Open("parent", nesting("child"))).Check(t.Context(), core.CheckOptions{}))),
		asJSON(diff(e.Engine, deployed, text, core.DiffOptions{ForEditor: true})),
	}
}

// editResources changes, adds and removes the resources of some of the templates, and compares a warm engine with a fresh one.
func editResources(t *testing.T, texts []string, most int) {
	random, warm, fresh := rand.New(rand.NewPCG(*seed, 13)), newEditor(embedded.Source()), newEditor(embedded.Source())
	var starts []mutate.Template
	for _, text := range texts {
		if start, ok := mutate.Read(text); ok && len(start.Resources()) > 1 {
			starts = append(starts, start)
		}
	}
	random.Shuffle(len(starts), func(i, j int) { starts[i], starts[j] = starts[j], starts[i] })
	for _, start := range starts[:min(len(starts), most**rounds)] {
		deployed, edited := start.YAML(), start
		last := deployed
		warm.answers(t, deployed, last)
		for range 5 + *rounds {
			edited = mutate.Pick(random, start, start.Edit(random), start.Edit(random), edited.Edit(random))
			text := edited.YAML()
			for _, name := range []string{"", "parent", "child", "old", "new"} {
				fresh.Close(name)
			}
			got, want := warm.answers(t, deployed, text), fresh.answers(t, deployed, text)
			for i := range want {
				if got[i] != want[i] {
					t.Fatalf("answer %d differs after an edit from\n%s\nto\n%s\n got %s\nwant %s", i, last, text, got[i], want[i])
				}
			}
			last = text
		}
	}
}

func TestRulesNoticeEditsToTheResourcesThatTheyRead(t *testing.T) {
	var texts []string
	for _, rule := range rulebook.All() {
		if rule.Service != "" {
			texts = append(texts, casetest.Case{Template: rule.Example}.Input().Template)
		}
	}
	editResources(t, texts, 100)
}

func TestRulesNoticeEditsToWhatSAMExpands(t *testing.T) {
	texts := working()
	for _, c := range loadCases() {
		texts = append(texts, c.Input().Template)
	}
	editResources(t, slices.DeleteFunc(texts, func(text string) bool { return !strings.Contains(text, "AWS::Serverless::") }), 20)
}

func TestRulesNoticeEditsToPublicTemplates(t *testing.T) {
	var failures []struct{ Template, Corrected string }
	if err := yaml.Unmarshal([]byte(testshared.Read(t, "cases/failures.yaml")), &failures); err != nil {
		t.Fatal(err)
	}
	var texts []string
	for _, failure := range failures {
		texts = append(texts, failure.Template, failure.Corrected)
	}
	for _, file := range must(filepath.Glob(filepath.Join(testshared.Path(t, "corpus"), "sam", "*.yaml"))) {
		texts = append(texts, string(must(os.ReadFile(file))))
	}
	editResources(t, texts, 30)
}

// Unlike the edits of editResources, most of these leave the values that other resources read as they were.
func TestTypingInPublicTemplatesGivesWhatAFreshEngineDoes(t *testing.T) {
	random, corpus := rand.New(rand.NewPCG(*seed, 17)), testshared.Path(t, "corpus")
	files := slices.Concat(must(filepath.Glob(filepath.Join(corpus, "cdk", "*.json"))), must(filepath.Glob(filepath.Join(corpus, "aws", "*", "*.yaml"))))
	warm, fresh := enginetest.New(), enginetest.New()
	for range 25 * *rounds {
		file := mutate.Pick(random, files...)
		start := string(must(os.ReadFile(file)))
		in := enginetest.Input{Template: start}
		for range 8 {
			fresh.Close("")
			got, want := asJSON(must(warm.Check(in)))+asJSON(must(warm.Evaluate(in))), asJSON(must(fresh.Check(in)))+asJSON(must(fresh.Evaluate(in)))
			if got != want {
				t.Fatalf("the answers differ for %s as\n%s\n got %s\nwant %s", file, in.Template, got, want)
			}
			in.Template = scramble(random, mutate.Pick(random, start, in.Template))
		}
	}
}

func TestAFunctionInQuotesIsJudgedAgainWhenItsNameComes(t *testing.T) {
	const text = "Resources:\n  Topic: {Type: AWS::SNS::Topic, Properties: {DisplayName: '!Ref Jobs'}}\n"
	engine := enginetest.New()
	for _, added := range []string{"", "  Jobs: {Type: AWS::SQS::Queue}\n", ""} {
		if got := asJSON(must(engine.Check(enginetest.Input{Template: text + added}))); strings.Contains(got, "P0007") != (added != "") {
			t.Errorf("with %q got %s", added, got)
		}
	}
}

func FuzzEngine(f *testing.F) {
	for _, c := range loadCases() {
		if !strings.HasPrefix(c.Name, "returns-") {
			f.Add(c.Template)
		}
	}
	for i := range uint64(20) {
		f.Add(babble{rand.New(rand.NewPCG(i, 5))}.template())
	}
	engine := enginetest.New()
	f.Fuzz(func(t *testing.T, text string) {
		everyAnswer(func() enginetest.Engine { return engine }, enginetest.Input{Template: text})
		result, _ := engine.Check(enginetest.Input{Template: text, Excerpts: true})
		for _, d := range result.Diagnostics {
			if d.Start.Line < 1 || d.End.Line < d.Start.Line || d.Message == "" {
				t.Errorf("ill-formed diagnostic %s", asJSON(d))
			}
		}
	})
}

// FuzzStrings feeds the readers of Sub and of dynamic references.
func FuzzStrings(f *testing.F) {
	for _, seed := range []string{"${A}${!B}${ Jobs.Arn }", "${", "{{resolve:ssm:/a:1}}", "{{resolve:secretsmanager:arn:aws:secretsmanager:r:1:secret:${A}:SecretString:k::}}"} {
		f.Add(seed)
	}
	engine := enginetest.New()
	given := stack.Stack{SSM: map[string]string{"/a": "x"}, Secrets: map[string]string{"s": `{"k": "hidden-from-all"}`}}
	f.Fuzz(func(t *testing.T, text string) {
		quoted := asJSON(text)
		template := `{"Parameters": {"A": {"Type": "String"}}, "Resources": {"Jobs": {"Type": "AWS::SQS::Queue"},
			"T": {"Type": "AWS::SNS::Topic", "Properties": {"DisplayName": ` + quoted + `, "TopicName": {"Fn::Sub": ` + quoted + `}}}}}`
		in := enginetest.Input{Template: template, Stack: given}
		printed := asJSON(must(engine.Check(in))) + asJSON(must(engine.Evaluate(in)))
		if strings.Contains(printed, "hidden-from-all") && !strings.Contains(text, "hidden-from-all") {
			t.Errorf("the secret shows in %s", printed)
		}
	})
}
