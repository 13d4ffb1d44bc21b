package core

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/schemas"
	"github.com/cfnplay/cfnplay/schemas/embedded"
)

const viewed = `Parameters:
  Env: {Type: String, Default: dev, AllowedValues: [dev, prod]}
  Team: {Type: String}
  Token: {Type: String, NoEcho: true, Default: fig-lantern}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  Jobs:
    Type: AWS::SQS::Queue
    Metadata: {"aws:cdk:path": App/Jobs/Resource}
    Properties:
      QueueName: !If [IsProd, live-jobs, !Sub "${Env}-jobs"]
      Tags: [{Key: team, Value: !Sub "é-${Team}"}, {Key: token, Value: !Ref Token}]
  Pager: {Type: AWS::SNS::Topic, Condition: IsProd}
Outputs:
  Arn: {Value: !GetAtt Jobs.Arn}
  Pager: {Value: !Ref Pager}
`

func textAt(r Range) string { return string([]rune(viewed)[r.From:r.To]) }

func TestInspectMergesWhatStopsThisDeployment(t *testing.T) {
	engine, in := freshEngine(), Input{Template: viewed}
	severities := func() (found []string) {
		for _, d := range must(engine.Inspect(in, InspectOptions{})).Problems {
			if d.Path[0] == "Outputs" {
				found = append(found, d.Rule+" "+d.Severity+" "+textAt(d.Range))
			}
		}
		return found
	}
	if got := severities(); !slices.Equal(got, []string{"W1001 error Pager"}) {
		t.Errorf("in dev: %v", got)
	}
	in.Stack.Parameters = map[string]string{"Env": "prod"}
	if got := severities(); !slices.Equal(got, []string{"W1001 warning Pager"}) {
		t.Errorf("in prod: %v", got)
	}
}

func TestInspectDrawsValues(t *testing.T) {
	options := InspectOptions{MaxResources: 5, Open: []string{"Jobs"}, Viewport: Range{To: len(viewed)}}
	got := must(freshEngine().Inspect(Input{Template: viewed}, options))
	team := got.Resources[0].Properties.Items[1].Items[0].Items[1]
	if team.Kind != "unknown" || team.Items[0].Text != "é-" || !slices.Equal(team.Slot, []string{"parameters", "Team"}) {
		t.Errorf("the unknown is %s", asJSON(team))
	}
	if got.Resources[0].CDKPath != "App/Jobs/Resource" || got.Resources[1].Exists != "no" {
		t.Errorf("the resources are %s", asJSON(got.Resources))
	}
	if len(got.Dropped) != 2 || textAt(got.Dropped[0]) != "live-jobs" || !strings.HasPrefix(textAt(got.Dropped[1]), "Pager:") {
		t.Errorf("dropped: %v", got.Dropped)
	}
	var inline []string
	for _, shown := range got.Inline {
		inline = append(inline, shown.Text)
	}
	if want := []string{"false", "dev-jobs", "é-⟨Team⟩, ••••", "arn:aws:sqs:us-east-1:123456789012:dev-jobs"}; !slices.Equal(inline, want) {
		t.Errorf("inline values are %q, want %q", inline, want)
	}
}

func TestAResourceIsFoundByItsARN(t *testing.T) {
	options := InspectOptions{MaxResources: 5, Search: "arn:aws:sqs:us-east-1:123456789012:dev-jobs"}
	if got := must(freshEngine().Inspect(Input{Template: viewed}, options)); got.ResourceCount != 1 || got.Resources[0].Name != "Jobs" {
		t.Errorf("found %s", asJSON(got.Resources))
	}
}

func TestExplainGoesBackToTheParameter(t *testing.T) {
	engine, in := freshEngine(), Input{Template: viewed}
	output := must(engine.Inspect(in, InspectOptions{})).Outputs[0]
	var told []string
	for step := must(engine.Explain(in, Target{Entry: output.Name, Range: output.Value.Range})); ; step = step.From[0] {
		if told = append(told, step.Text+" @"+textAt(step.Range)); len(step.From) == 0 {
			break
		}
	}
	want := []string{
		"!GetAtt Jobs.Arn @!GetAtt Jobs.Arn",
		"The property Jobs.QueueName @QueueName",
		`If took its second branch, because IsProd is false @!If [IsProd, live-jobs, !Sub "${Env}-jobs"]`,
		"The condition IsProd @IsProd",
		"Equals compared two values @!Equals [!Ref Env, prod]",
		"!Ref Env @!Ref Env",
		"The parameter Env, which has its default @Env",
	}
	if !slices.Equal(told, want) {
		t.Errorf("got\n%s", strings.Join(told, "\n"))
	}
}

func TestResolveKeepsWhatIsUnknownOrSecretAsWritten(t *testing.T) {
	in := Input{Template: strings.TrimSuffix(viewed, "  Pager: {Value: !Ref Pager}\n")}
	resolved := must(freshEngine().Resolve(in, "yaml"))
	for _, want := range []string{"QueueName: dev-jobs", "!Sub é-${Team}", "!Ref Token", "Value: arn:aws:sqs:us-east-1:123456789012:dev-jobs"} {
		if !strings.Contains(resolved, want) {
			t.Errorf("%q is not in\n%s", want, resolved)
		}
	}
	for _, unwanted := range []string{"Pager", "Conditions", "Env", "fig-lantern"} {
		if strings.Contains(resolved, unwanted) {
			t.Errorf("%q is in\n%s", unwanted, resolved)
		}
	}
}

func TestAResolvedTemplateIsStillValid(t *testing.T) {
	for i, text := range working() {
		for _, format := range []string{"yaml", "json"} {
			resolved := must(freshEngine().Resolve(Input{Template: text, Plan: true}, format))
			if found := ofSeverity(must(freshEngine().Check(Input{Template: resolved})).Diagnostics, "error"); len(found) > 0 {
				t.Errorf("template %d: %s in\n%s", i, asJSON(found), resolved)
			}
		}
	}
}

func TestSecretsStayOutOfALink(t *testing.T) {
	given := must(stack.Parse(`{"parameters": {"Env": "prod", "Token": "t", "Gone": "g"}, "secrets": {"db": "s"}, "ssm": {"/port": "80"}}`))
	got := must(freshEngine().Secrets(Input{Template: viewed, Stack: given}))
	if kept := asJSON(got.Stack); kept != `{"parameters":{"Env":"prod"},"ssm":{"/port":"80"}}` {
		t.Errorf("kept %s", kept)
	}
	if len(got.InText) != 1 || textAt(got.InText[0].Range) != "fig-lantern" {
		t.Errorf("in the text: %s", asJSON(got.InText))
	}
}

func TestASchemaThatIsMissingIsNeverNoSuchType(t *testing.T) {
	files := schemas.Files{}
	engine, in := NewEngine(files), Input{Template: "Resources: {Jobs: {Type: AWS::SQS::Queue, Properties: {Delay: 1}}}"}
	var missing *MissingSchemasError
	if _, err := engine.Check(in); !errors.As(err, &missing) {
		t.Fatalf("got %v", err)
	}
	in.SkipMissing = true
	if found := must(engine.Check(in)).Diagnostics; len(found) != 1 || found[0].Rule != "P0002" {
		t.Errorf("without the schema: %s", asJSON(found))
	}
	for _, name := range missing.Files {
		files[name], _ = embedded.Source().File(name)
	}
	if found := must(engine.Check(in)).Diagnostics; len(found) != 1 || found[0].Rule != "E3002" {
		t.Errorf("with the schema: %s", asJSON(found))
	}
}

func TestSavedFormsGiveTheSameResult(t *testing.T) {
	clean := strings.Replace(viewed, "Jobs.Arn", "Jobs.ARN", 1)
	want := everyAnswer(freshEngine, Input{Template: clean})
	for name, text := range map[string]string{"CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "BOM": "\ufeff" + clean} {
		if got := everyAnswer(freshEngine, Input{Template: text}); !slices.Equal(got, want) {
			t.Errorf("%s changes the result to %v", name, got)
		}
	}
}
