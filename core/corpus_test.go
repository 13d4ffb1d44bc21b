package core_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/enginetest"
	"github.com/cfnplay/cfnplay/internal/testshared"
)

func TestWorkingTemplatesAreQuiet(t *testing.T) {
	for i, text := range working() {
		in := enginetest.Input{Template: text}
		found := append(must(enginetest.New().Check(in)).Diagnostics, loud(must(enginetest.New().Evaluate(in)).Diagnostics)...)
		if len(found) > 0 {
			t.Errorf("template %d: %s", i, asJSON(found))
		}
	}
}

func TestAcceptedPublicTemplatesHaveNoErrors(t *testing.T) {
	for path, text := range acceptedCorpus(t) {
		engine, in := enginetest.New(), enginetest.Input{Template: text}
		for _, d := range ofSeverity(append(must(engine.Check(in)).Diagnostics, must(engine.Evaluate(in)).Diagnostics...), "error") {
			// These two name security groups beside a subnet, which EC2 refuses. Their YAML twins have been corrected.
			if d.Rule == "P5201" && (strings.HasSuffix(path, "With_Ephemeral_Drives.json") || strings.HasSuffix(path, "EIP_With_Association.json")) {
				continue
			}
			// These put a function in a VPC, and give its role no right to make network interfaces.
			if d.Rule == "P8602" && (strings.Contains(path, "SapPrivateLink") || strings.Contains(path, "DIRECTORY_SETTINGS")) {
				continue
			}
			// The defaults of this one fail its own rule, which asks the user to turn one of two options on.
			if d.Rule != "P1701" || !strings.Contains(path, "VPCFlowLogs-main") {
				t.Errorf("%s:%d: %s %s", path, d.Start.Line, d.Rule, d.Message)
			}
		}
	}
}

func TestPublicCDKStacksHaveNoErrorsAndFewWarnings(t *testing.T) {
	files, warned := must(filepath.Glob(testshared.Path(t, "corpus/cdk")+"/*.json")), 0
	for _, file := range files {
		found := loud(must(enginetest.New().Check(enginetest.Input{Template: string(must(os.ReadFile(file)))})).Diagnostics)
		found = slices.DeleteFunc(found, func(d core.Diagnostic) bool { return slices.Contains([]string{"E2531", "E2533", "W2531"}, d.Rule) })
		if errors := ofSeverity(found, "error"); len(errors) > 0 {
			t.Errorf("%s: %s", file, asJSON(errors))
		}
		warned += min(len(found), 1)
	}
	t.Logf("%d of %d have a warning, retired runtimes aside", warned, len(files))
	if warned > len(files)/20 {
		t.Error("that is more than one in twenty")
	}
}

func TestPublicFailuresAreCaughtAndTheirCorrectionsPass(t *testing.T) {
	var failures []struct{ Name, Template, Corrected string }
	if err := yaml.Unmarshal([]byte(testshared.Read(t, "cases/failures.yaml")), &failures); err != nil {
		t.Fatal(err)
	}
	for _, failure := range failures {
		refused := loud(must(enginetest.New().Check(enginetest.Input{Template: failure.Template})).Diagnostics)
		corrected := loud(must(enginetest.New().Check(enginetest.Input{Template: failure.Corrected})).Diagnostics)
		if len(refused) <= len(corrected) || len(ofSeverity(corrected, "error")) > 0 {
			t.Errorf("%s: got %s, and once corrected %s", failure.Name, asJSON(refused), asJSON(corrected))
		}
	}
}

// TestPublicSAMTemplatesHaveNoErrors reads the translator's own tests, some of which AWS would refuse: testdata/sam-mistakes.txt lists those.
func TestPublicSAMTemplatesHaveNoErrors(t *testing.T) {
	mistakes := string(must(os.ReadFile("testdata/sam-mistakes.txt")))
	files := must(filepath.Glob(testshared.Path(t, "corpus/sam") + "/*.yaml"))
	for _, file := range files {
		for _, d := range ofSeverity(must(enginetest.New().Check(enginetest.Input{Template: string(must(os.ReadFile(file)))})).Diagnostics, "error") {
			// Most were written for runtimes that Lambda has since retired.
			if d.Rule == "E2533" || strings.Contains(mistakes, "\n"+filepath.Base(file)+" "+d.Rule+":") {
				continue
			}
			// These were never deployed. Two give a role's name where CodeDeploy needs its ARN, and two grant access to "Dummy Secret Arn".
			if (d.Rule != "E1041" || !strings.Contains(file, "deployment")) && !strings.Contains(d.Message, `"Dummy Secret Arn"`) {
				t.Errorf("%s:%d: %s %s", file, d.Start.Line, d.Rule, d.Message)
			}
		}
	}
}

func BenchmarkCheckNewTemplates(b *testing.B) {
	corpus, engine := acceptedCorpus(b), enginetest.New()
	for b.Loop() {
		for _, text := range corpus {
			engine.Close("")
			must(engine.Check(enginetest.Input{Template: text}))
		}
	}
}

func BenchmarkKeystrokeInFiveHundredResources(b *testing.B) {
	data := testshared.Read(b, "corpus/generated-500-resources.yaml")
	texts := []string{data, strings.Replace(data, "${Env}-60", "${Env}-60x", 1)}
	engine := enginetest.New()
	for i := 0; b.Loop(); i++ {
		must(engine.Check(enginetest.Input{Template: texts[i%2]}))
	}
}
