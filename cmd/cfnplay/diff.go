package main

import (
	"context"
	"errors"
	"slices"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/template"
)

func (t terminal) diff(arguments []string) (int, error) {
	in := core.DiffOptions{CarryOver: true}
	var update stackFlags
	flags := t.options("diff", "OLD NEW")
	format := flags.String("format", "text", "`text`, json or markdown")
	flags.Lookup("stack").Usage = "a stack `FILE` that describes the deployed stack; its values carry over to the update"
	flags.StringArrayVar(&update.files, "new-stack", nil, "a stack `FILE` with the values that the update changes")
	update.addParameterFlag(flags.FlagSet)
	flags.stack.addSettingFlags(flags.FlagSet)
	failOn := flags.StringSlice("fail-on", nil, "also exit with 1 if a resource may be replaced, or data may be lost: `replace` or loss")
	flags.BoolVar(&in.ShowSensitive, "show-sensitive", false, "print secrets instead of masking them")
	err := flags.Parse(arguments)
	if err == nil {
		err = flags.checkFormat(*format, "text", "json", "markdown")
	}
	switch {
	case err != nil:
		return statusUsage, err
	case slices.ContainsFunc(*failOn, func(what string) bool { return what != "replace" && what != "loss" }):
		return statusUsage, errors.New("--fail-on takes replace or loss")
	case flags.NArg() != 2:
		return statusUsage, errors.New("diff needs two templates: the deployed one, then the new one")
	case flags.Arg(0) == standardInput && flags.Arg(1) == standardInput:
		return statusUsage, errors.New("only one of the two templates can be standard input")
	}
	update.environment, in.Excerpts = flags.stack.environment, *format == "text"
	if in.BeforeStack, err = t.readStack(flags.stack); err != nil {
		return statusUsage, err
	}
	if in.Stack, err = t.readStack(&update); err != nil {
		return statusUsage, err
	}
	result, err := t.compare(flags, in)
	if err != nil {
		return statusUsage, err
	}
	status := diffStatus(result, *failOn)
	switch *format {
	case "json":
		return status, t.printJSON(result)
	case "markdown":
		return status, t.print(diffMarkdown(result))
	default:
		return status, t.print(diffText(result))
	}
}

func (t terminal) compare(flags options, in core.DiffOptions) (core.DiffResult, error) {
	oldName, newName := flags.Arg(0), flags.Arg(1)
	oldText, err := t.read(oldName)
	if err != nil {
		return core.DiffResult{}, err
	}
	// A failed `git show` prints nothing, and an update from nothing would pass for a harmless one.
	if !template.IsTemplate(oldText) {
		return core.DiffResult{}, about(oldName, errors.New("this is not a template, so it cannot be the deployed version"))
	}
	if oldName == standardInput {
		// It is an earlier version of the new file, so the files that it names are found from there.
		oldName = newName
	}
	if in.Before, err = t.openText(flags, oldName, oldText, in.BeforeStack); err != nil {
		return core.DiffResult{}, err
	}
	doc, err := t.open(flags, newName, in.BeforeStack.Merge(in.Stack))
	if err != nil {
		return core.DiffResult{}, err
	}
	result, err := doc.Diff(context.Background(), in)
	return result, about(newName, err)
}

func diffStatus(result core.DiffResult, failOn []string) int {
	counts := countChanges(result.Changes)
	if result.Blocked || slices.Contains(failOn, "replace") && counts.actions[core.Replace]+counts.actions[core.MayReplace] > 0 ||
		slices.Contains(failOn, "loss") && counts.loses+counts.mayLose > 0 {
		return statusProblems
	}
	return statusOf(result.Diagnostics)
}
