package api

import (
	"errors"
	"strings"
	"testing"

	"github.com/cfnplay/cfnplay/schemas"
	"github.com/cfnplay/cfnplay/schemas/embedded"
)

const queue = "Resources:\n  Jobs: {Type: AWS::SQS::Queue}\nOutputs:\n  Where: {Value: !Ref AWS::Region}\n"

func TestRefusalsAreFitToShow(t *testing.T) {
	server := NewServer(embedded.Source())
	for want, call := range map[string]Call{
		"there is no method deploy":  {Method: "deploy"},
		"the request cannot be read": {Method: "check", Request: `{"regions": 1}`},
		"the stack cannot be read":   {Method: "check", Stack: "colour: red"},
	} {
		if _, err := server.Answer(call); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%+v gave %v, want %q", call, err, want)
		}
	}
}

func TestEachCallUsesItsOwnStack(t *testing.T) {
	server := NewServer(embedded.Source())
	for _, c := range [][2]string{{"region: eu-west-1", "eu-west-1"}, {"", "us-east-1"}, {`{"region": "sa-east-1"}`, "sa-east-1"}} {
		result, err := server.Answer(Call{Method: "evaluate", Template: queue, Stack: c[0]})
		if err != nil || !strings.Contains(string(result), `"Where":{"value":"`+c[1]+`"`) {
			t.Errorf("the stack %q gave %s, %v", c[0], result, err)
		}
	}
}

type faultySource struct{ faults int }

func (s *faultySource) File(name string) (string, bool) {
	if s.faults--; s.faults >= 0 {
		panic("a fault")
	}
	return embedded.Source().File(name)
}

func TestPanicSpoilsOneCall(t *testing.T) {
	server := NewServer(&faultySource{faults: 1})
	if _, err := server.Answer(Call{Method: "check", Template: queue}); err == nil {
		t.Error("the panic gave no error")
	}
	if _, err := server.Answer(Call{Method: "check", Template: queue}); err != nil {
		t.Errorf("the next call gave %v", err)
	}
}

func TestMissingSchemasAreNamed(t *testing.T) {
	_, err := NewServer(schemas.Files{}).Answer(Call{Method: "inspect", Template: queue})
	if missing := (*MissingSchemasError)(nil); !errors.As(err, &missing) || missing.Files[0] != "sqs.txt" {
		t.Errorf("got %v, want sqs.txt to be missing", err)
	}
}

func TestVersionsThatShareTheirEntriesKeepTheirOwnLines(t *testing.T) {
	const bucket = "  Photos: {Type: AWS::S3::Bucket, Properties: {BucketName: !Ref Name}}\n"
	before := "Parameters:\n  Name: {Type: String, Default: old}\nResources:\n" + bucket
	after := "Parameters:\n  Name: {Type: String, Default: new}\nResources:\n  Jobs: {Type: AWS::SQS::Queue}\n" + bucket
	server := NewServer(embedded.Source())
	for range 2 {
		result, err := server.Answer(Call{Method: "diff", Template: after, Deployed: before, Request: `{"before": {}}`})
		if err != nil || !strings.Contains(string(result), `"oldResource":"deleted","location":{"start":{"line":5,`) {
			t.Errorf("got %s, %v, want Photos to be replaced at line 5", result, err)
		}
	}
}

func TestADiffFollowsAnEditToAnExportThatLooksTheSame(t *testing.T) {
	const exporter = `
Parameters: {Team: {Type: String}}
Conditions: {IsOurs: !Equals [!Ref Team, ours]}
Resources: {Alerts: {Type: AWS::SNS::Topic}}
Outputs: {Name: {Value: !If [IsOurs, first, other], Export: {Name: queue}}}
`
	const importer = "Resources: {Jobs: {Type: AWS::SQS::Queue, Properties: {QueueName: !ImportValue queue}}}\n"
	server := NewServer(embedded.Source())
	for _, set := range []FileSet{Current, Deployed} {
		server.ChangeFile(FileChange{Set: set, Path: "exporter.yaml", Text: exporter})
		server.ChangeFile(FileChange{Set: set, Path: "importer.yaml", Text: importer})
	}
	for _, name := range []string{"first", "second", "first"} {
		server.ChangeFile(FileChange{Set: Current, Path: "exporter.yaml", Text: strings.Replace(exporter, "first", name, 1)})
		result, err := server.Answer(Call{Method: "diff", Request: `{"files": "current", "file": "importer.yaml", "before": {}}`})
		if err != nil || strings.Contains(string(result), "may-replace") != (name != "first") {
			t.Errorf("with %s got %s, %v", name, result, err)
		}
	}
}
