package main

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/read"
	"github.com/cfnplay/cfnplay/internal/syntax/write"
)

func (t terminal) evaluate(arguments []string) (int, error) {
	var in core.EvalOptions
	flags := t.options("eval", "FILE")
	format := flags.String("format", "yaml", "`yaml` or json")
	flags.stack.addParameterFlag(flags.FlagSet)
	flags.stack.addSettingFlags(flags.FlagSet)
	resolved := flags.Bool("resolved", false, "print the template, with its functions replaced by their values")
	flags.BoolVar(&in.Plan, "plan", false, "leave unknown what AWS would generate, instead of inventing it")
	flags.BoolVar(&in.ShowSensitive, "show-sensitive", false, "print secrets instead of masking them")
	flags.StringVar(&in.Expr, "expr", "", "also evaluate the YAML expression `EXPR` in the stack")
	if err := flags.Parse(arguments); err != nil {
		return statusUsage, err
	}
	if err := flags.checkFormat(*format, "yaml", "json"); err != nil {
		return statusUsage, err
	}
	if *resolved && in.Expr != "" {
		return statusUsage, errors.New("--resolved prints a template, which has no place for the value of --expr. Use one of them")
	}
	doc, given, err := t.openOperand(flags)
	if err != nil {
		return statusUsage, err
	}
	in.Stack, in.Excerpts = given, *format == "yaml" || *resolved
	result, err := doc.Evaluate(context.Background(), in)
	if err != nil {
		return statusUsage, about(flags.Arg(0), err)
	}
	if *resolved {
		t.say(describe(result.Diagnostics))
		return t.printResolved(doc, core.ResolveOptions{Deployment: in.Deployment, ShowSensitive: in.ShowSensitive, Format: core.Format(*format)}, statusOf(result.Diagnostics))
	}
	if *format == "json" {
		return statusOf(result.Diagnostics), t.printJSON(result)
	}
	t.say(describe(result.Diagnostics))
	return statusOf(result.Diagnostics), t.printYAML(result)
}

func (t terminal) printResolved(doc *core.Document, options core.ResolveOptions, status int) (int, error) {
	text, err := doc.Resolve(context.Background(), options)
	switch {
	case err == nil:
		return status, t.print(text)
	case status == statusProblems:
		// It is the template that is at fault, as its diagnostics have said.
		t.complain(err)
		return status, nil
	default:
		return statusUsage, err
	}
}

func (t terminal) printYAML(result core.EvalResult) error {
	data, err := json.Marshal(result)
	if err != nil {
		return err
	}
	tree, err := read.EncodedJSON(data)
	if err != nil {
		return err
	}
	return t.print(write.Data(tree, syntax.YAML))
}
