// Command cfnplay checks and evaluates CloudFormation templates, and makes playground links of them.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/spf13/pflag"
)

// The exit statuses.
const (
	statusClean    = 0
	statusProblems = 1
	statusUsage    = 2
)

const usage = `Usage:
  cfnplay check [--format text|json|sarif|github] [--ignore RULE,...] [--fail-on error|warning] [--fix] [--region R,...] PATH...
  cfnplay eval  [--format yaml|json] [--stack FILE] [--parameter K=V]... [--region R] [--plan] [--resolved] [--expr EXPR] FILE
  cfnplay expand [--format yaml|json] [--stack FILE] [--parameter K=V]... [--show-sensitive] FILE
  cfnplay diff  [--format text|json|markdown] [--stack FILE] [--new-stack FILE] [--parameter K=V]... [--fail-on replace|loss] OLD NEW
  cfnplay link  [--base URL] [--stack FILE] [--parameter K=V]... FILE
  cfnplay lsp
  cfnplay version

check finds what is wrong in any deployment. eval gives the values of one. link makes a playground link.
expand prints the template after its transforms. diff previews an update.
lsp is the language server, which an editor starts.
A PATH is a file or a folder. A FILE of - is standard input. "cfnplay COMMAND --help" explains the options.
The exit status is 0 with no error, 1 if the template has errors, and 2 if it could not be read.
`

// terminal is the command's three streams.
type terminal struct {
	in       io.Reader
	out, err io.Writer
}

func main() {
	// Most of what a check allocates is garbage by the next file, so it pays to collect less often.
	debug.SetGCPercent(300)
	os.Exit(terminal{os.Stdin, os.Stdout, os.Stderr}.run(os.Args[1:]))
}

func (t terminal) run(arguments []string) int {
	if len(arguments) == 0 {
		t.say(usage)
		return statusUsage
	}
	status, err := t.dispatch(arguments[0], arguments[1:])
	switch {
	case errors.Is(err, pflag.ErrHelp):
		return statusClean
	case err != nil:
		t.complain(err)
		return statusUsage
	default:
		return status
	}
}

// dispatch runs a command. Its status counts only if there is no error.
func (t terminal) dispatch(command string, arguments []string) (int, error) {
	switch command {
	case "check":
		return t.check(arguments)
	case "eval":
		return t.evaluate(arguments)
	case "expand":
		return t.expand(arguments)
	case "diff":
		return t.diff(arguments)
	case "link":
		return statusClean, t.link(arguments)
	case "lsp":
		return t.serveEditor(arguments)
	case "version", "--version":
		return statusClean, t.print(describeBuild(build()))
	case "help", "--help", "-h":
		return statusClean, t.print(usage)
	default:
		return statusUsage, fmt.Errorf("there is no command %q. Use check, eval, expand, diff, link or lsp", command)
	}
}

func (t terminal) print(text string) error {
	_, err := io.WriteString(t.out, text)
	return err
}

// say writes to standard error, whose failure there is nowhere to report.
func (t terminal) say(text string) { _, _ = io.WriteString(t.err, text) }

func (t terminal) complain(err error) { t.say("cfnplay: " + printable(err.Error()) + "\n") }
