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

func check(engine js.Value, template string) js.Value {
	encoder := js.Global().Get("TextEncoder").New()
	const method = len("check")
	return engine.Call("call", false, encoder.Call("encode", "check"+template+"left over"), method, method, method, method, method+len(template))
}

func TestCallAsksForSchemasAndThenAnswers(t *testing.T) {
	engine := newEngine()
	const template = "Description: é 😀\nResources:\n  Jobs: {Type: AWS::SQS::Queue}\nOutputs:\n  Arn: {Value: !GetAtt Jobs.Arm}\n"

	file := check(engine, template).Get("missing").Index(0).String()
	text, _ := embedded.Source().File(file)
	engine.Call("addSchema", file, text)

	if result := check(engine, template).String(); !strings.Contains(result, `"rule":"E1010"`) {
		t.Errorf("got %s, want the wrong attribute reported", result)
	}
}

func TestDeepNestingIsRefusedWithinTheBrowsersStack(t *testing.T) {
	answer := check(newEngine(), "a: "+strings.Repeat("[", 20_000))
	if answer.Type() != js.TypeObject || !strings.Contains(answer.Get("error").String(), "200") {
		t.Errorf("got %v, want the limit of 200 levels", answer)
	}
}
