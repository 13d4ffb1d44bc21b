package rules_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/enginetest"
	"github.com/cfnplay/cfnplay/internal/syntax"
)

// fuzzDocument puts any text in the place of DOCUMENT in a resource: as a string, in a Sub and, if it is JSON, as itself.
// The seeds are valid, and use much of their language.
func fuzzDocument(f *testing.F, resource string, seeds ...string) {
	templateWith := func(document string) string {
		return `{"Resources": {"It": ` + strings.Replace(resource, "DOCUMENT", document, 1) + "}}"
	}
	warm := enginetest.New()
	for _, seed := range seeds {
		found := enginetest.Must(warm.Check(enginetest.Input{Template: templateWith(quote(seed))})).Diagnostics
		if len(found) > 0 {
			f.Fatalf("%s in %s", found[0].Message, seed)
		}
		f.Add(seed)
	}
	other := enginetest.New()
	f.Fuzz(func(t *testing.T, text string) {
		forms := []string{quote(text), `{"Fn::Sub": ` + quote(text) + "}"}
		if json.Valid([]byte(text)) && utf8.ValidString(text) {
			forms = append(forms, text)
		}
		for _, form := range forms {
			in := enginetest.Input{Template: syntax.Normalize(templateWith(form))}
			// Only a text past a limit fails.
			got, _ := warm.Check(in)
			for _, d := range got.Diagnostics {
				if d.Message == "" || !isInside(d, in.Template) {
					t.Errorf("ill-formed %+v in\n%s", d, in.Template)
				}
			}
			// The other engine forgets its last answer first.
			enginetest.Must(other.Check(enginetest.Input{Template: "{}"}))
			if again, _ := other.Check(in); !reflect.DeepEqual(again.Diagnostics, got.Diagnostics) {
				t.Errorf("got %+v, then %+v, in\n%s", got.Diagnostics, again.Diagnostics, in.Template)
			}
		}
	})
}

func quote(text string) string { return string(enginetest.Must(json.Marshal(text))) }

// isInside tells whether each location of a diagnostic runs forwards, between two positions of the text.
func isInside(d core.Diagnostic, text string) bool {
	locations := []core.Location{d.Location}
	for _, related := range d.Related {
		locations = append(locations, related.Location)
	}
	if d.Fix != nil {
		for _, edit := range d.Fix.Edits {
			locations = append(locations, edit.Location)
		}
	}
	lines := strings.Split(text, "\n")
	exists := func(p core.Position) bool {
		return p.Line >= 1 && p.Line <= len(lines) && p.Column >= 1 && p.Column <= utf8.RuneCountInString(lines[p.Line-1])+1
	}
	for _, l := range locations {
		isBackwards := l.End.Line < l.Start.Line || l.End.Line == l.Start.Line && l.End.Column < l.Start.Column
		if isBackwards || !exists(l.Start) || !exists(l.End) {
			return false
		}
	}
	return true
}

func FuzzPolicy(f *testing.F) {
	fuzzDocument(f, `{"Type": "AWS::IAM::ManagedPolicy", "Properties": {"PolicyDocument": DOCUMENT}}`,
		`{"Version": "2012-10-17", "Statement": {"Sid": "Own", "Effect": "Allow", "Action": "s3:Get*", "Resource": "arn:aws:s3:::files/${aws:username}/*"}}`,
		`{"Version": "2012-10-17", "Statement": [{"Effect": "Deny", "NotAction": ["iam:*", "sts:AssumeRole"], "NotResource": ["arn:aws:iam::*:role/ci-?"],
		"Condition": {"ForAnyValue:StringLikeIfExists": {"aws:TagKeys": ["a*"]}, "IpAddress": {"aws:SourceIp": "192.0.2.0/24"}, "Null": {"aws:TokenIssueTime": true},
		"DateLessThan": {"aws:CurrentTime": "2030-01-01T00:00:00Z"}, "NumericEquals": {"s3:max-keys": 10}}}]}`)
}

func FuzzStateMachine(f *testing.F) {
	fuzzDocument(f, `{"Type": "AWS::StepFunctions::StateMachine", "Properties": {"RoleArn": {"Fn::ImportValue": "role"}, "DefinitionString": DOCUMENT}}`,
		`{"StartAt": "A", "States": {"A": {"Type": "Task", "Resource": "arn:aws:states:::sqs:sendMessage.waitForTaskToken", "TimeoutSeconds": 60, "HeartbeatSeconds": 5,
		"Parameters": {"QueueUrl.$": "$.url", "MessageBody": {"token.$": "$$.Task.Token", "text.$": "States.Format('{}', $.a[0])"}}, "ResultPath": null,
		"Retry": [{"ErrorEquals": ["States.ALL"], "BackoffRate": 1.5}], "Catch": [{"ErrorEquals": ["Late"], "Next": "B"}], "Next": "B"}, "B": {"Type": "Succeed"}}}`,
		`{"StartAt": "A", "States": {"A": {"Type": "Choice", "Choices": [{"And": [{"Variable": "$.n", "NumericEquals": 1}, {"Not": {"Variable": "$.s", "IsNull": true}}],
		"Next": "B"}], "Default": "C"}, "B": {"Type": "Wait", "Timestamp": "2030-01-01T00:00:00Z", "Next": "A"}, "C": {"Type": "Fail", "Error": "No"}}}`,
		`{"QueryLanguage": "JSONata", "StartAt": "A", "States": {"A": {"Type": "Map", "Items": "{% $states.input.rows %}", "End": true, "ItemProcessor": {"StartAt": "B",
		"States": {"B": {"Type": "Parallel", "End": true, "Branches": [{"StartAt": "C", "States": {"C": {"Type": "Pass", "Assign": {"n": 1}, "End": true}}}]}}}}}}`)
}

func FuzzEventPattern(f *testing.F) {
	fuzzDocument(f, `{"Type": "AWS::Events::Rule", "Properties": {"EventPattern": DOCUMENT}}`,
		`{"source": ["aws.s3", {"prefix": {"equals-ignore-case": "shop"}}], "detail": {"size": [{"numeric": [">", 0, "<=", 5.5]}], "key": [{"wildcard": "a/*.png"}]}}`,
		`{"detail": {"$or": [{"ip": [{"cidr": "10.0.0.0/24"}]}, {"state": [null, {"exists": false}, {"anything-but": {"suffix": "ing"}}, {"anything-but": [1, 2]}]}]}}`)
}
