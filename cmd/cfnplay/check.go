package main

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/repository"
)

// checkRequest is what the user has asked of check.
type checkRequest struct {
	flags          options
	format, failOn string
	ignored        []string
	fixes          bool
	core.CheckOptions
}

func (t terminal) check(arguments []string) (int, error) {
	request, err := t.readCheckRequest(arguments)
	if err != nil {
		return statusUsage, err
	}
	result, err := t.checkAll(request)
	if request.fixes && err == nil {
		result, err = t.fixAll(request, result)
	}
	if err != nil {
		return statusUsage, err
	}
	status := statusOf(result.diagnostics)
	if request.failOn == "warning" && hasSeverity(result.diagnostics, core.Warning) {
		status = statusProblems
	}
	for _, failure := range result.failures {
		t.complain(failure)
		status = statusUsage
	}
	if len(result.checked) == 0 && status == statusUsage {
		return status, nil
	}
	return status, t.printCheck(request.format, result)
}

func (t terminal) readCheckRequest(arguments []string) (checkRequest, error) {
	r := checkRequest{flags: t.options("check", "PATH...")}
	r.flags.StringVar(&r.format, "format", "text", "`text`, json, sarif or github")
	r.flags.StringSliceVar(&r.Regions, "region", nil, "the regions to check, as `R,...` or ALL_REGIONS (default: the stack's, or .cfnlintrc's)")
	r.flags.StringSliceVar(&r.ignored, "ignore", nil, "the rules to silence, by their ids or the beginnings of those, as `RULE,...`")
	r.flags.StringVar(&r.failOn, "fail-on", "error", "the least that gives status 1: `error` or warning")
	r.flags.BoolVar(&r.fixes, "fix", false, "make the fixes that are certain, and report what is left")
	err := r.flags.Parse(arguments)
	if err == nil {
		err = r.flags.checkFormat(r.format, "text", "json", "sarif", "github")
	}
	switch {
	case err != nil:
		return r, err
	case r.failOn != "error" && r.failOn != "warning":
		return r, fmt.Errorf("check cannot fail on %q. Use error or warning", r.failOn)
	case r.fixes && slices.Contains(r.flags.Args(), standardInput):
		return r, fmt.Errorf("--fix changes files, so it cannot take %s for standard input", standardInput)
	}
	idPrefix := regexp.MustCompile(`^([EWIP]\d{0,4})?$`)
	for _, id := range r.ignored {
		if !idPrefix.MatchString(id) {
			return r, fmt.Errorf("--ignore takes ids such as W2001, or their beginnings, and %q is neither", id)
		}
	}
	if r.Stack, err = t.readStack(r.flags.stack); err != nil {
		return r, err
	}
	// The stack's own region may be one on which there is no data.
	if !slices.Equal(r.Regions, []string{r.Stack.Region}) {
		r.Regions, err = repository.ExpandRegions(r.Regions)
	}
	r.Excerpts = r.format == "text"
	return r, err
}

func (t terminal) printCheck(format string, result checkResult) error {
	switch format {
	case "json":
		return t.printJSON(core.CheckResult{Diagnostics: result.diagnostics})
	case "sarif":
		return t.printJSON(sarif(result.diagnostics))
	case "github":
		return t.print(annotations(result.diagnostics) + summary(result.diagnostics, len(result.checked)))
	default:
		return t.print(describe(result.diagnostics) + summary(result.diagnostics, len(result.checked)))
	}
}

func statusOf(diagnostics []core.Diagnostic) int {
	if hasSeverity(diagnostics, core.Error) {
		return statusProblems
	}
	return statusClean
}

func hasSeverity(diagnostics []core.Diagnostic, severity core.Severity) bool {
	return slices.ContainsFunc(diagnostics, func(d core.Diagnostic) bool { return d.Severity == severity })
}
