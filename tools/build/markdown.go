package main

import (
	"bytes"
	"html"
	"html/template"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
)

var (
	// converter leaves raw HTML out.
	converter = goldmark.New(goldmark.WithExtensions(extension.Table))
	codeBlock = regexp.MustCompile(`(?s)<pre><code class="language-(?:yaml|(diff))">(.*?)</code></pre>`)
	yamlToken = regexp.MustCompile(`^([\s+-]*)([\w:.${}/-]+)(:(?:\s|$))|(![A-Z]\w+)`)
	// wantMark ends each line that a rule's example marks.
	wantMark = regexp.MustCompile(`(?m) *# want .*$`)
)

func markdown(text string) (template.HTML, error) {
	var out bytes.Buffer
	err := converter.Convert([]byte(text), &out)
	return template.HTML(codeBlock.ReplaceAllStringFunc(out.String(), func(block string) string {
		found := codeBlock.FindStringSubmatch(block)
		return string(highlight(html.UnescapeString(found[2]), found[1] != ""))
	})), err
}

// inlineMarkdown renders one paragraph without its tags.
func inlineMarkdown(text string) (template.HTML, error) {
	paragraph, err := markdown(text)
	return template.HTML(strings.TrimSuffix(strings.TrimPrefix(string(paragraph), "<p>"), "</p>\n")), err
}

func unmarked(example string) string { return wantMark.ReplaceAllString(example, "") }

// highlight colours YAML's keys and functions as the editor does, and picks out marked lines, or those that a diff changes.
func highlight(text string, isDiff bool) template.HTML {
	var out strings.Builder
	for line := range strings.Lines(text) {
		tag := ""
		switch {
		case wantMark.MatchString(line):
			tag, line = "mark", unmarked(line)
		case isDiff && line == "@@\n":
			line = " …\n"
		case isDiff && line[0] == '+':
			tag = "ins"
		case isDiff && line[0] == '-':
			tag = "del"
		}
		coloured := yamlToken.ReplaceAllStringFunc(html.EscapeString(line), func(token string) string {
			if token[0] == '!' {
				return `<span class="token-function">` + token + `</span>`
			}
			return yamlToken.ReplaceAllString(token, `$1<span class="token-key">$2</span>$3`)
		})
		if tag != "" {
			coloured = "<" + tag + ">" + coloured + "</" + tag + ">"
		}
		out.WriteString(coloured)
	}
	return template.HTML("<pre><code>" + out.String() + "</code></pre>")
}
