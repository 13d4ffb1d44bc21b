package state

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/syntax/write"
	"github.com/cfnplay/cfnplay/web/api"
)

// maxLossLines bounds the list in the question about converting.
const maxLossLines = 8

// OtherFormat is the notation that Convert gives.
func (s *Store) OtherFormat() core.Format {
	if s.Format() == core.YAML {
		return core.JSON
	}
	return core.YAML
}

// FormatName gives "YAML" or "JSON".
func FormatName(format core.Format) string { return strings.ToUpper(string(format)) }

// Convert rewrites the open tab in the other notation, as one step that can be undone. It asks first if that would drop
// or change anything.
func (s *Store) Convert() {
	text, format := s.Text(), s.OtherFormat()
	call := api.Call{Method: "conversion", Template: text, Request: toJSON(api.Request{Format: format})}
	s.Ask(new(Query), call, func(reply Reply) {
		var conversion api.Conversion
		if failure := reply.Decode(&conversion); failure != "" {
			s.Notify(core.Error, "The template was not converted: "+failure)
			return
		}
		s.dismissError()
		apply := func() {
			if s.Text() == text {
				s.Editor.Replace(conversion.Text)
			}
		}
		if len(conversion.Losses) == 0 {
			apply()
			return
		}
		s.askUser(Question{
			Title:   "Convert to " + FormatName(format) + "?",
			Text:    "Converting changes more than the notation. Undo brings your text back.",
			Details: describeLosses(conversion.Losses),
			Choices: []Choice{{"Convert", apply}},
		})
	})
}

func describeLosses(losses []write.Loss) []string {
	var lines []string
	comments := 0
	for _, loss := range losses {
		switch loss.Kind {
		case write.Comment:
			comments++
		case write.DuplicateKey:
			lines = append(lines, fmt.Sprintf("Line %d: %s is written twice, and only the last is kept.", loss.Line, loss.Written))
		case write.Respelled:
			lines = append(lines, fmt.Sprintf("Line %d: %s becomes %s. Put it in quotes to keep it.", loss.Line, loss.Written, loss.Becomes))
		case write.Alias:
			lines = append(lines, fmt.Sprintf("Line %d: %s is replaced by a copy of its value.", loss.Line, loss.Written))
		}
	}
	if more := len(lines) - maxLossLines; more > 0 {
		lines = append(lines[:maxLossLines], "And "+suggest.Count(more, "more change")+".")
	}
	if comments > 0 {
		lines = append(lines, suggest.Count(comments, "comment")+" will be lost.")
	}
	return lines
}

// Format is the notation of the open tab.
func (s *Store) Format() core.Format {
	if s.IsIncluded(s.OpenFile) {
		return formatOf(s.Text())
	}
	return cmp.Or(s.Inspection.Format, core.YAML)
}

// formatOf guesses the notation of a text that the engine has not described.
func formatOf(text string) core.Format {
	if strings.HasPrefix(strings.TrimSpace(text), "{") {
		return core.JSON
	}
	return core.YAML
}
