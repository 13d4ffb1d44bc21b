package main

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/view"
)

// diffText writes an update for a terminal.
func diffText(result core.DiffResult) string {
	var out strings.Builder
	headline, tally := verdict(result)
	out.WriteString(strings.TrimSpace(headline+" "+tally) + "\n")
	for _, part := range (wording{printable, printable, printable}).outline(result) {
		out.WriteString("\n" + part.heading + "\n")
		writeLines(&out, part.lines, "  ", "    ", "")
	}
	if len(result.Diagnostics) > 0 {
		out.WriteString("\n" + strings.TrimSuffix(describe(view.GravestFirst(result.Diagnostics)), "\n"))
	}
	return out.String()
}

// diffMarkdown writes an update for a comment on a pull request.
func diffMarkdown(result core.DiffResult) string {
	var out strings.Builder
	headline, tally := verdict(result)
	out.WriteString(strings.TrimSpace("### "+headline+"\n\n"+tally) + "\n")
	w := wording{code: markdownCode, prose: markdownProse, strong: func(words string) string { return "**" + words + "**" }}
	parts := w.outline(result)
	if len(result.Diagnostics) > 0 {
		problems := part{heading: "Diagnostics"}
		for _, d := range view.GravestFirst(result.Diagnostics) {
			place := w.code(fmt.Sprintf("%s:%d", d.File, d.Start.Line))
			problems.lines = append(problems.lines, line{text: w.strong(string(d.Severity)) + " " + d.Rule + " at " + place + ": " + w.prose(d.Message)})
		}
		parts = append([]part{problems}, parts...)
	}
	for _, part := range parts {
		out.WriteString("\n#### " + part.heading + "\n\n")
		writeLines(&out, part.lines, "", "  ", "- ")
	}
	return out.String()
}

func writeLines(out *strings.Builder, lines []line, margin, step, bullet string) {
	for _, l := range lines {
		out.WriteString(margin + bullet + l.text + "\n")
		writeLines(out, l.under, margin+step, step, bullet)
	}
}

// markdownCode writes a code span, in which nothing is markup, a link or a mention.
func markdownCode(text string) string {
	text = printable(text)
	fence := "`"
	for strings.Contains(text, fence) {
		fence += fence
	}
	if fence != "`" || text == "" {
		text = " " + text + " "
	}
	return fence + text + fence
}

var plainWord = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[A-Za-z0-9']*$`) })

// markdownProse puts each word that is more than letters and digits in a code span. A backslash would not stop a link or a mention.
func markdownProse(text string) string {
	words := strings.Fields(printable(text))
	for i, word := range words {
		if bare := strings.TrimRight(word, ".,:;"); !plainWord().MatchString(bare) {
			words[i] = markdownCode(bare) + word[len(bare):]
		}
	}
	return strings.Join(words, " ")
}
