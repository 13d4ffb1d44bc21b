package rulebook

import "strings"

const introduction = `# Rules

<!-- Made from core/rulebook/rules.yaml by: go test ./core/rulebook -update -->

| Severity | Meaning |
|---|---|
| Error | AWS would refuse this text wherever it is used. |
| Warning | It fails for some parameter values, which the message names; it leaks a secret; it is probably not what was meant; or it rests on uncertain data. |
| Note (` + "`info`" + `) | A hint, or something that was not checked. |

A rule has cfn-lint's id where cfn-lint has the same rule, and otherwise starts with P. The letter does not fix the
severity: an error that only some deployments meet is a warning. A value that is unknown or invented is never reported.
Rules about a single service, such as retired Lambda runtimes, are not checked.

To silence rules, list their ids, or the beginnings of ids, in the metadata of the template or of one resource:

` + "```yaml" + `
Metadata:
  cfn-lint:
    config:
      ignore_checks: [W2001, E30]
` + "```" + `

In each example, ` + "`# want`" + ` ends the lines that are marked.
`

// manual is the text of docs/rules.md.
func manual() string {
	var text strings.Builder
	text.WriteString(introduction)
	for _, rule := range All() {
		text.WriteString("\n## " + rule.ID + ": " + rule.Title + "\n\n" + rule.About + "\n")
		if rule.Example != "" {
			text.WriteString("\n```yaml\n" + rule.Example + "```\n")
		}
		if rule.Stack != "" {
			text.WriteString("\nWith the stack file:\n\n```yaml\n" + rule.Stack + "```\n")
		}
	}
	return text.String()
}
