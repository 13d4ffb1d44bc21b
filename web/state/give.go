package state

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/view"
)

// DialogGive gives one slot a value.
const DialogGive = "give"

// AskForValue opens the dialog that gives a value to the slot of what is shown.
func (s *Store) AskForValue(shown *view.Shown) {
	slot := stack.Slot(shown.Slot)
	given, _ := s.Stack.Value(slot)
	text, fitsAField := fieldText(given)
	if !fitsAField {
		s.ShowInputs(PaneMocks)
		return
	}
	_, wasList := given.([]any)
	parameter := s.rootParameter(slot)
	s.Form.Slot, s.Form.Text, s.Form.Error = slot, text, ""
	s.Form.IsList = slot.IsAttribute() && (wasList || shown.Kind == view.KindList)
	// This only masks the field. An export can be shown as sensitive merely because it is joined with a secret.
	s.Form.Secret = s.IsSecret(slot) || parameter != nil && parameter.NoEcho || shown.Sensitive && slot[0] != "exports" && slot[0] != "stackOutputs"
	s.ShowDialog(DialogGive)
}

// fieldText writes a value for a field of one line, unless it could not be read back from there.
func fieldText(value any) (text string, fits bool) {
	switch value := value.(type) {
	case map[string]any:
		return "", false
	case []any:
		items := make([]string, len(value))
		for i, item := range value {
			text, isText := item.(string)
			if !isText || strings.ContainsAny(text, ",\n") {
				return "", false
			}
			items[i] = text
		}
		return strings.Join(items, ", "), true
	default:
		text, _ = value.(string)
		return text, !strings.Contains(text, "\n")
	}
}

// Give puts the give dialog's value in its slot.
func (s *Store) Give() {
	if s.Dialog != DialogGive {
		return
	}
	slot, text := s.Form.Slot, s.Form.Text
	s.Form.Text = ""
	s.CloseDialog()
	switch isBracketed := strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]"); {
	case text == "":
		s.SetValue(slot, "")
	case slot[0] == "secrets" && len(slot) > 2:
		s.giveSecretKey(slot, text)
	case slot.IsAttribute() && s.Form.IsList:
		s.putAndClassify(slot, listOf(text))
	case slot.IsAttribute():
		s.giveTextOrList(slot, text, isBracketed)
	default:
		s.putAndClassify(slot, text)
	}
}

// GiveEmpty puts empty text in the give dialog's slot.
func (s *Store) GiveEmpty() {
	s.CloseDialog()
	s.SetEmpty(s.Form.Slot)
}

// putAndClassify has the value judged by the template as it reads now, even if that is edited before the engine answers.
func (s *Store) putAndClassify(slot stack.Slot, value any) {
	s.put(slot, value)
	s.askSecrets(new(Query), func(core.Secrets, string) {})
}

// listOf reads items with commas between them, perhaps in brackets and quotes.
func listOf(text string) []any {
	items := []any{}
	text = strings.TrimSuffix(strings.TrimPrefix(text, "["), "]")
	if strings.TrimSpace(text) == "" {
		return items
	}
	for item := range strings.SplitSeq(text, ",") {
		items = append(items, strings.Trim(item, ` "'`))
	}
	return items
}

// giveTextOrList gives an attribute as whichever the template can use, since no schema says what a custom resource returns.
func (s *Store) giveTextOrList(slot stack.Slot, text string, prefersList bool) {
	choices := []any{text, listOf(text)}
	if prefersList {
		slices.Reverse(choices)
	}
	s.countErrors(s.Stack.With(slot, choices[0]), func(first int) {
		s.countErrors(s.Stack.With(slot, choices[1]), func(second int) {
			if second < first {
				s.putAndClassify(slot, choices[1])
			} else {
				s.putAndClassify(slot, choices[0])
			}
		})
	})
}

func (s *Store) countErrors(trial stack.Stack, then func(count int)) {
	request := s.Request()
	request.ShowSensitive = false
	call := s.Call("inspect", request)
	call.Stack = toJSON(trial)
	s.Ask(new(Query), call, func(reply Reply) {
		var inspection view.Inspection
		reply.Decode(&inspection)
		then(len(slices.DeleteFunc(inspection.Problems, func(d core.Diagnostic) bool { return d.Severity != core.Error })))
	})
}

// giveSecretKey leaves unknown the other keys that the templates read, which a secret that lacked them would make errors.
func (s *Store) giveSecretKey(slot stack.Slot, text string) {
	s.askSecrets(new(Query), func(found core.Secrets, _ string) {
		next := s.Stack.With(slot, text)
		for _, read := range found.SecretKeys {
			if _, given := next.Value(read); !given && next.SecretKey(read[1]) == next.SecretKey(slot[1]) {
				next = next.Without(read)
			}
		}
		s.setStack(next)
	})
}
