package main

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"golang.org/x/text/width"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/view"
)

// describe writes diagnostics for people, each over its source line with the span underlined.
func describe(diagnostics []core.Diagnostic) string {
	var out strings.Builder
	for _, d := range diagnostics {
		out.WriteString(printable(fmt.Sprintf("%s:%d:%d: %s %s: %s", d.File, d.Start.Line, d.Start.Column, d.Severity, d.Rule, d.Message)) + "\n")
		number := strconv.Itoa(d.Start.Line)
		margin := "  " + strings.Repeat(" ", len(number))
		if line := printable(d.Excerpt.String()); line != "" {
			underline := strings.Repeat(" ", cells(d.Excerpt.Before)) + strings.Repeat("^", max(cells(d.Excerpt.Marked), 1))
			out.WriteString("  " + number + " | " + line + "\n" + margin + " | " + underline + "\n")
		}
		for _, related := range d.Related {
			out.WriteString(printable(fmt.Sprintf("%s = line %d: %s", margin, related.Start.Line, related.Message)) + "\n")
		}
		out.WriteString("\n")
	}
	return out.String()
}

// cells is how many columns of a terminal a text fills.
func cells(text string) int {
	total := 0
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.Is(unicode.Mn, r):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			total += 2
		default:
			total++
		}
	}
	return total
}

func steersTerminal(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }

// printable keeps a template's text from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case steersTerminal(r):
			return unicode.ReplacementChar
		default:
			return r
		}
	}, text)
}

// escapeControls does the same for JSON, whose encoder lets the controls above ASCII through.
func escapeControls(json string) string {
	if !strings.ContainsFunc(json, func(r rune) bool { return r != '\n' && steersTerminal(r) }) {
		return json
	}
	var out strings.Builder
	for _, r := range json {
		if r != '\n' && steersTerminal(r) && utf16.RuneLen(r) == 1 {
			fmt.Fprintf(&out, `\u%04x`, r)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

func summary(diagnostics []core.Diagnostic, files int) string {
	var counts []string
	bySeverity := map[core.Severity]int{}
	for _, d := range diagnostics {
		bySeverity[d.Severity]++
	}
	for _, severity := range view.Severities() {
		if n := bySeverity[severity]; n > 0 {
			counts = append(counts, suggest.Count(n, view.SeverityNoun(severity)))
		}
	}
	if len(counts) == 0 {
		counts = []string{"No problems"}
	}
	return strings.Join(counts, ", ") + " in " + suggest.Count(files, "template") + ".\n"
}
