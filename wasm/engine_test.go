//go:build js

package main

import (
	"strings"
	"syscall/js"
	"testing"

	"github.com/cfnplay/cfnplay/schemas/embedded"
)

func newEngine() js.Value {
	engine := js.ValueOf(map[string]any{})
	exportEngine(engine)
	return engine
}

func TestCallAsksForSchemasAndThenAnswers(t *testing.T) {
	engine := newEngine()
	const template = "Description: é 😀\nResources:\n  Jobs: {Type: AWS::SQS::Queue}\nOutputs:\n  Arn: {Value: !GetAtt Jobs.Arm}\n"

	file := engine.Call("call", "check", template, "", "", false).Get("missing").Index(0).String()
	text, _ := embedded.Source().File(file)
	engine.Call("addSchema", file, text)

	if result := engine.Call("call", "check", template, "", "", false).String(); !strings.Contains(result, `"rule":"E1010"`) && !strings.Contains(result, `"rule":"E6101"`) {
		t.Errorf("got %s, want the wrong attribute reported", result)
	}
}

func TestDeepNestingIsRefusedWithinTheBrowsersStack(t *testing.T) {
	answer := newEngine().Call("call", "check", "a: "+strings.Repeat("[", 20_000), "", "", false)
	if answer.Type() != js.TypeObject || !strings.Contains(answer.Get("error").String(), "200") {
		t.Errorf("got %v, want the limit of 200 levels", answer)
	}
}
