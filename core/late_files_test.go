package core_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/cfnplay/cfnplay/schemas"
	"github.com/cfnplay/cfnplay/schemas/embedded"
)

const branchNotTaken = `
Conditions: {Never: !Equals [a, b]}
Resources: {Jobs: {Type: AWS::SQS::Queue}}
Outputs: {Address: {Value: !If [Never, !GetAtt Jobs.Address, none]}}
`

const functionWithDeadLetters = `
    Type: AWS::Lambda::Function
    Properties:
      Role: !GetAtt Role.Arn
      Runtime: python3.13
      Handler: app.main
      Code: {S3Bucket: code, S3Key: app.zip}
      DeadLetterConfig: {TargetArn: !GetAtt Failed.Arn}
`

const sharedRole = `
Resources:
  Failed: {Type: AWS::SQS::Queue}
  Role:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument: {Statement: [{Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}]}
      ManagedPolicyArns: [arn:aws:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole]
  First:` + functionWithDeadLetters + "  Second:" + functionWithDeadLetters

const serverlessPolicies = `
Transform: AWS::Serverless-2016-10-31
Resources:
  Worker:
    Type: AWS::Serverless::Function
    Properties:
      Runtime: python3.13
      Handler: app.main
      CodeUri: s3://code/app.zip
      Policies: [AmazonSQSFullAcess, SQSPollerPolicy: {QueueName: jobs}]
`

// filesAsked is the embedded files, and keeps those that were asked for.
type filesAsked schemas.Files

func (f filesAsked) File(name string) (string, bool) {
	text, found := embedded.Source().File(name)
	if found {
		f[name] = text
	}
	return text, found
}

// The page and the module load a file only once an answer has had to do without it.
func TestAFileThatArrivesLateLeavesNoTrace(t *testing.T) {
	rules := map[string]string{branchNotTaken: "E1010", sharedRole: "P8603", serverlessPolicies: "P0020"}
	for _, text := range append(working(), branchNotTaken, sharedRole, serverlessPolicies) {
		needed := filesAsked{}
		want := newEditor(needed).answers(t, text, text)
		if !strings.Contains(want[0], rules[text]) {
			t.Errorf("%s\nlacks %s", text, rules[text])
		}
		for late := range needed {
			files := schemas.Files(maps.Clone(needed))
			delete(files, late)
			warm := newEditor(files)
			warm.answers(t, text, text)
			files[late] = needed[late]
			if got := warm.answers(t, text, text); !slices.Equal(got, want) {
				t.Fatalf("with %s late for\n%s\n got %s\nwant %s", late, text, got, want)
			}
		}
	}
}
