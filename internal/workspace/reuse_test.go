package workspace_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/workspace"
	"github.com/cfnplay/cfnplay/schemas"
	"github.com/cfnplay/cfnplay/schemas/embedded"
)

const chain = `Resources:
  Spare: {Type: AWS::SQS::Queue}
  Jobs:
    Type: AWS::SQS::Queue
    Properties: {QueueName: !Sub "${AWS::StackName}-jobs", DelaySeconds: 1}
  Setting:
    Type: AWS::SSM::Parameter
    Properties: {Type: String, Value: !GetAtt Jobs.Arn}
Outputs:
  Name: {Value: !Ref Setting}
`

func TestAnEditSpreadsOnlyAsFarAsItChangesValues(t *testing.T) {
	for _, c := range []struct{ before, after, want string }{
		{"DelaySeconds: 1", "DelaySeconds: 2", "Jobs"},
		{"-jobs", "-tasks", "Jobs Setting"},
		{"Type: String", "Type: StringList", "Setting"},
		// All that waits for Jobs now waits for Spare too.
		{"  Jobs:\n", "  Jobs:\n    DependsOn: Spare\n", "Jobs Setting Name"},
		{"DelaySeconds: 1", "DelaySeconds: !Ref Missing", "Jobs Setting Name"},
	} {
		w := workspace.New(schemas.NewCatalog(embedded.Source()), nil)
		results := func(text string) []*eval.Result {
			doc, err := w.Open("", text)
			if err != nil {
				t.Fatal(err)
			}
			evaluator, err := doc.Evaluate(t.Context(), workspace.Inputs{Mode: eval.Check})
			if err != nil {
				t.Fatal(err)
			}
			return evaluator.Results
		}
		before := results(chain)
		var evaluated []string
		for _, result := range results(strings.Replace(chain, c.before, c.after, 1)) {
			if !slices.Contains(before, result) {
				evaluated = append(evaluated, result.Entry.Name)
			}
		}
		if got := strings.Join(evaluated, " "); got != c.want {
			t.Errorf("%q evaluated %s, want %s", c.after, got, c.want)
		}
	}
}
