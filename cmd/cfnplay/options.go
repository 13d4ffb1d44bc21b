package main

import (
	"fmt"
	"io"
	"slices"

	"github.com/spf13/pflag"

	"github.com/cfnplay/cfnplay/internal/suggest"
)

// options is the flags of one command.
type options struct {
	*pflag.FlagSet
	stack *stackFlags
	// project is the folder that the user has chosen for the project's, or "".
	project *string
}

func (t terminal) options(command, operands string) options {
	flags := pflag.NewFlagSet(command, pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	flags.Usage = func() {
		_ = t.print("Usage: cfnplay " + command + " [OPTIONS] " + operands + "\n\n" + flags.FlagUsages())
	}
	project := flags.String("project", "", "the `FOLDER` in which templates may name other files (default: their Git repository)")
	return options{flags, addStackFlags(flags), project}
}

// checkFormat refuses a format that the command does not offer.
func (o options) checkFormat(format string, offered ...string) error {
	if !slices.Contains(offered, format) {
		return fmt.Errorf("%s has no format %q. Use %s", o.Name(), format, suggest.List(offered, "or"))
	}
	return nil
}
