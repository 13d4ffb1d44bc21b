package core_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/enginetest"
)

const viewed = `Parameters:
  Env: {Type: String, Default: dev}
  Team: {Type: String}
  Token: {Type: String, NoEcho: true, Default: fig-lantern}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  Jobs:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !If [IsProd, live-jobs, !Sub "${Env}-jobs"]
      Tags: [{Key: team, Value: !Sub "é-${Team}"}, {Key: token, Value: !Ref Token}]
  Pager: {Type: AWS::SNS::Topic, Condition: IsProd}
Outputs:
  Arn: {Value: !GetAtt Jobs.Arn}
  Pager: {Value: !Ref Pager}
`

func TestResolveKeepsWhatIsUnknownOrSecretAsWritten(t *testing.T) {
	in := enginetest.Input{Template: strings.TrimSuffix(viewed, "  Pager: {Value: !Ref Pager}\n")}
	resolved := must(enginetest.New().Resolve(in, "yaml"))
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
		for _, format := range []core.Format{core.YAML, core.JSON} {
			resolved := must(enginetest.New().Resolve(enginetest.Input{Template: text, Plan: true}, format))
			if found := ofSeverity(must(enginetest.New().Check(enginetest.Input{Template: resolved})).Diagnostics, "error"); len(found) > 0 {
				t.Errorf("template %d: %s in\n%s", i, asJSON(found), resolved)
			}
		}
	}
}

func TestSecretsStayOutOfALink(t *testing.T) {
	given := must(stack.Parse(`{"parameters": {"Env": "prod", "Token": "t", "Gone": "g"}, "secrets": {"db": "s"}, "ssm": {"/port": "80"}}`))
	got := must(enginetest.New().Secrets(enginetest.Input{Template: viewed, Stack: given}))
	if kept := asJSON(got.Stack); kept != `{"parameters":{"Env":"prod"}}` {
		t.Errorf("kept %s", kept)
	}
	if len(got.InText) != 1 || viewed[got.InText[0].Range.From:got.InText[0].Range.To] != "fig-lantern" {
		t.Errorf("in the text: %s", asJSON(got.InText))
	}
}

func TestSavedFormsGiveTheSameResult(t *testing.T) {
	clean := strings.Replace(viewed, "Jobs.Arn", "Jobs.ARN", 1)
	want := everyAnswer(enginetest.New, enginetest.Input{Template: clean})
	for name, text := range map[string]string{"CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "BOM": "\ufeff" + clean} {
		if got := everyAnswer(enginetest.New, enginetest.Input{Template: text}); !slices.Equal(got, want) {
			t.Errorf("%s changes the result to %v", name, got)
		}
	}
}

func TestExpandSaysWhereEachGeneratedResourceIs(t *testing.T) {
	const text = `Transform: AWS::Serverless-2016-10-31
Description: Café 🙂
Resources:
  Jobs: {Type: AWS::SQS::Queue}
  Worker:
    Type: AWS::Serverless::Function
    Metadata: {WorkerRole: not this one}
    Properties: {Runtime: python3.13, Handler: app.main, CodeUri: s3://code/app.zip}
`
	at := func(text string, r core.Range) string {
		return string(utf16.Decode(utf16.Encode([]rune(text))[r.From:r.To]))
	}
	for format, want := range map[core.Format][]string{
		core.YAML: {"Worker from Worker", "WorkerRole from Worker"},
		core.JSON: {`"Worker" from Worker`, `"WorkerRole" from Worker`},
	} {
		result := must(must(enginetest.New().Open("", text)).Expand(t.Context(), core.ExpandOptions{Format: format}))
		var got []string
		for _, generated := range result.Generated {
			got = append(got, at(result.Template, generated.Range)+" from "+at(text, generated.SourceRange))
		}
		if !slices.Equal(got, want) {
			t.Errorf("as %s: got %q, want %q", format, got, want)
		}
	}
}
