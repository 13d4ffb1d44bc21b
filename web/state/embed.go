package state

import (
	"strings"

	"github.com/cfnplay/cfnplay/core/share"
)

// embedCode gives the HTML that embeds a document. It has no blank line, so that it can stand in Markdown too.
func (s *Store) embedCode(content *share.Content) string {
	attributes := ""
	add := func(name, value string) {
		if value != "" && value != "{}" {
			attributes += " " + name + "='" + strings.ReplaceAll(escapeHTML(value), "'", "&#39;") + "'"
		}
	}
	add("pane", content.Pane)
	add("stack", toJSON(content.Stack))
	add("regions", strings.Join(content.Regions, ","))
	if content.Plan {
		attributes += " plan"
	}
	lines := strings.Split(escapeHTML(content.Template), "\n")
	for i, line := range lines[:len(lines)-1] {
		if lines[i] += "\n"; strings.TrimSpace(line) == "" {
			lines[i] = line + "&#10;"
		}
	}
	folder := s.Address[:strings.LastIndex(s.Address, "/")+1]
	return `<script type="module" src="` + escapeHTML(folder) + "embed.js\"></script>\n<cfn-playground" + attributes + ">\n<pre>" +
		strings.Join(lines, "") + "</pre>\n</cfn-playground>"
}

func escapeHTML(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "&", "&amp;"), "<", "&lt;")
}
