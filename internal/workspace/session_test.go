package workspace

import (
	"strings"
	"testing"

	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/schemas"
	"github.com/cfnplay/cfnplay/schemas/embedded"
)

func TestAValuePassedAsASecretDoesNotRestartTheSession(t *testing.T) {
	const parent = `Parameters:
  Key: {Type: String}
Resources:
  Inner: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: inner.yaml, Parameters: {Token: !Ref Key}}}
Outputs:
  Echo: {Value: !Ref Key}
`
	inputs := Deployment(stack.Stack{
		Parameters: map[string]string{"Key": "fig-lantern"},
		Resources: map[string]stack.Resource{
			"Inner": {Template: "Parameters: {Token: {Type: String, NoEcho: true}}\nResources: {Jobs: {Type: AWS::SQS::Queue}}\n"},
		},
	}, false)
	w := New(schemas.NewCatalog(embedded.Source()), nil)
	first := evaluate(t, w, "parent", parent, inputs)
	for _, edit := range []struct {
		text               string
		isSecret, restarts bool
	}{
		{parent + "  One: {Value: a}\n", true, false},
		{parent + "  Two: {Value: b}\n", true, false},
		{strings.Replace(parent, "Token: !Ref Key", "Token: none", 1), false, true},
		{parent, true, true},
	} {
		next := evaluate(t, w, "parent", edit.text, inputs)
		if isSecret := next.Find(template.Outputs, "Echo").OutputValue().Sensitive; isSecret != edit.isSecret || (next != first) != edit.restarts {
			t.Errorf("secret: %v, restarted: %v, after\n%s", isSecret, next != first, edit.text)
		}
		first = next
	}
}

func TestAPlanDoesNotRestartTheSessionThatHasMocks(t *testing.T) {
	const text = "Resources: {Jobs: {Type: AWS::SQS::Queue}}\n"
	w := New(schemas.NewCatalog(embedded.Source()), nil)
	mocked := evaluate(t, w, "app", text, Deployment(stack.Stack{}, false))
	evaluate(t, w, "app", text, Deployment(stack.Stack{}, true))
	if evaluate(t, w, "app", text, Deployment(stack.Stack{}, false)) != mocked {
		t.Error("the evaluator was made again")
	}
}
