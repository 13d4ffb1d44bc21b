package main

import (
	"context"

	"github.com/cfnplay/cfnplay/core"
)

func (t terminal) expand(arguments []string) (int, error) {
	in := core.ExpandOptions{Excerpts: true}
	flags := t.options("expand", "FILE")
	format := flags.String("format", "yaml", "`yaml` or json")
	flags.stack.addParameterFlag(flags.FlagSet)
	flags.stack.addSettingFlags(flags.FlagSet)
	flags.BoolVar(&in.ShowSensitive, "show-sensitive", false, "keep the defaults of secret parameters")
	if err := flags.Parse(arguments); err != nil {
		return statusUsage, err
	}
	if err := flags.checkFormat(*format, "yaml", "json"); err != nil {
		return statusUsage, err
	}
	doc, given, err := t.openOperand(flags)
	if err != nil {
		return statusUsage, err
	}
	in.Stack, in.Format = given, core.Format(*format)
	result, err := doc.Expand(context.Background(), in)
	if err != nil {
		return statusUsage, about(flags.Arg(0), err)
	}
	t.say(describe(result.Diagnostics))
	return statusOf(result.Diagnostics), t.print(result.Template)
}
