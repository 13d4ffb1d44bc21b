package view_test

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cfnplay/cfnplay/internal/enginetest"
	"github.com/cfnplay/cfnplay/internal/view"
)

const deployed = `Parameters:
  Env: {Type: String, Default: dev}
Mappings:
  Names:
    dev: {Topic: news}
Conditions:
  HasLogs: !Equals [!Ref Env, dev]
Resources:
  Logs: {Type: AWS::S3::Bucket, Condition: HasLogs}
  Photos: {Type: AWS::S3::Bucket}
  News:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: !FindInMap [Names, dev, Topic]
      DisplayName: News
  Feed:
    Type: AWS::SNS::Subscription
    Properties: {TopicArn: !Ref News, Protocol: email, Endpoint: ops@example.com}
Outputs:
  Where: {Value: here, Export: {Name: where}}
`

func askOfUpdate[Answer any](before, template string, question func(context.Context, view.View) (Answer, error)) Answer {
	engine := enginetest.New()
	return enginetest.Must(enginetest.Ask(engine, enginetest.Input{Template: template}, func(ctx context.Context, v view.View) (Answer, error) {
		v.Update.Before = enginetest.Must(engine.Open("deployed", before))
		return question(ctx, v)
	}))
}

func previewOf(before, template string) view.Preview {
	return askOfUpdate(before, template, func(ctx context.Context, v view.View) (view.Preview, error) {
		return v.Preview(ctx, view.PreviewOptions{MaxRows: 30})
	})
}

func TestAPreviewGivesAVerdictAndMarksTheEditedLine(t *testing.T) {
	for _, c := range []struct{ old, edited, verdict, marks string }{
		{"Resources:", "Resources: # A comment.", "good: No changes.", ""},
		{"DisplayName: News", "DisplayName: Latest", "good: Nothing is replaced or removed.", ""},
		{"Value: here", "Value: there", "warning: Only outputs change.", ""},
		{"Topic: news", "Topic: latest", "warning: This update replaces resources.", "5 warning: replaces News and 1 more"},
		{"Default: dev", "Default: prod", "error: This update deletes stored data.", "2 error: removes Logs, loses data"},
		{"Photos:", "Pictures:", "error: This update deletes stored data.", "10 error: removes Photos, loses data"},
		{"  Photos: {Type: AWS::S3::Bucket}\n", "", "error: This update deletes stored data.", "8 error: removes Photos, loses data"},
		{"Photos: {Type: AWS::S3::Bucket}", "Photos: {Type: AWS::SQS::Queue}", "error: This update would fail.", "10 error: Photos would fail"},
		{"DisplayName: News", "DisplayName: !Ref Nope", "error: This update would fail.", ""},
		{"Photos: {Type: AWS::S3::Bucket}", "Photos: {Type", ": ", ""},
	} {
		template := strings.Replace(deployed, c.old, c.edited, 1)
		preview := previewOf(deployed, template)
		var marks []string
		for _, mark := range preview.Marks {
			marks = append(marks, fmt.Sprintf("%d %s: %s", strings.Count(template[:mark.At], "\n")+1, mark.Severity, mark.Text))
		}
		if verdict := string(preview.Verdict.Tone) + ": " + preview.Verdict.Text; verdict != c.verdict || strings.Join(marks, "; ") != c.marks {
			t.Errorf("%q gives %q and %q, want %q and %q", c.edited, verdict, marks, c.verdict, c.marks)
		}
	}
}

func TestAMarkCountsOnlyTheResourcesThatItsWordsAreTrueOf(t *testing.T) {
	const before = `Parameters:
  Key: {Type: String, Default: book}
Resources:
  Named:
    Type: AWS::DynamoDB::Table
    Properties:
      TableName: loans
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions: [{AttributeName: !Ref Key, AttributeType: S}]
      KeySchema: [{AttributeName: !Ref Key, KeyType: HASH}]
  Photos: {Type: AWS::S3::Bucket, Properties: {BucketName: !Sub "photos-${Key}"}}
`
	marks := previewOf(before, strings.Replace(before, "book", "member", 1)).Marks
	if len(marks) != 1 || marks[0].Text != "Named would fail" {
		t.Errorf("got %+v, want one mark that says that Named would fail", marks)
	}
}

func TestAnEditInsideAFunctionsEventsIsMarkedOnItsOwnLine(t *testing.T) {
	const before = `Transform: AWS::Serverless-2016-10-31
Resources:
  Report:
    Type: AWS::Serverless::Function
    Properties:
      Runtime: python3.13
      Handler: app.main
      Events:
        Tick:
          Type: Schedule
          Properties:
            Schedule: rate(1 day)
            Name: nightly
`
	for _, c := range []struct{ old, edited, line string }{
		{"Name: nightly", "Name: daily", "Name: daily"},
		// The renamed event's rule wants the name that the old one holds.
		{"Tick:", "Tock:", "Name: nightly"},
	} {
		template := strings.Replace(before, c.old, c.edited, 1)
		from := strings.Index(template, c.line)
		marks := previewOf(before, template).Marks
		if !slices.ContainsFunc(marks, func(mark view.ChangeMark) bool { return from <= mark.At && mark.At < from+len(c.line) }) {
			t.Errorf("%q gives %+v, want a mark on %q, at %d", c.edited, marks, c.line, from)
		}
	}
}

func TestAnErrorInAnInventedValueFailsThePreview(t *testing.T) {
	const before = `Resources:
  Calls:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: worker
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:aws:execute-api:us-east-1:${AWS::AccountId}:*/*
`
	preview := previewOf(before, strings.Replace(before, "us-east-1", "*", 1))
	if preview.Verdict.Text != "This update would fail." || len(preview.Errors) != 1 {
		t.Errorf("got %q with the errors %+v, want a failure with one", preview.Verdict.Text, preview.Errors)
	}
}

func TestTheGraphSaysWhatAnUpdateDoes(t *testing.T) {
	template := strings.NewReplacer("Photos:", "Pictures:", "DisplayName: News", "DisplayName: Latest").Replace(deployed)
	var got []string
	for _, node := range askOfUpdate(deployed, template, func(ctx context.Context, v view.View) (view.Graph, error) { return v.Graph(ctx) }).Nodes {
		got = append(got, node.Name+": "+node.Change)
	}
	if want := []string{"Logs: ", "Pictures: add", "News: modify", "Feed: ", "Photos: remove, loses data"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheVerdictAndTheMarksTakeInTheRowsThatAreNotShown(t *testing.T) {
	for _, edit := range [][]string{{"Topic: news", "Topic: latest", "Photos:", "Pictures:"}, {"DisplayName: News", "DisplayName: Latest", "Value: here", "Value: there"}} {
		template := strings.NewReplacer(edit...).Replace(deployed)
		whole := previewOf(deployed, template)
		cut := askOfUpdate(deployed, template, func(ctx context.Context, v view.View) (view.Preview, error) {
			return v.Preview(ctx, view.PreviewOptions{MaxRows: 1})
		})
		whole.Resources, whole.Outputs = whole.Resources[:1], []view.ChangeRow{}
		if !reflect.DeepEqual(cut, whole) {
			t.Errorf("%q gives\n%+v, want\n%+v", edit, cut, whole)
		}
	}
}
