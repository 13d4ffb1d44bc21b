package state

import (
	"reflect"
	"slices"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/syntax"
)

// DialogImport takes what the AWS CLI prints.
const DialogImport = "import"

// Form holds what is being typed but is not in the stack.
type Form struct {
	// Refused holds the settings whose text is not yet valid.
	Refused map[string]Refusal
	// Slot is where the give dialog's value goes. Secret tells whether to mask it, and IsList that it is known to be a list.
	Slot           stack.Slot
	Secret, IsList bool
	// Text is the open dialog's field, and Error says why it was refused.
	Text, Error string
}

// Refusal is text that was typed, and what is wrong with it.
type Refusal struct {
	Text, Error string
}

// setStack takes a stack that was changed anywhere but in the stack file's editor.
func (s *Store) setStack(next stack.Stack) {
	s.takeStack(next)
	s.refreshMocks()
}

func (s *Store) takeStack(next stack.Stack) {
	before := s.Text()
	if next.Name != s.Stack.Name {
		delete(s.Form.Refused, "name")
	}
	if next.Account != s.Stack.Account {
		delete(s.Form.Refused, "account")
	}
	s.Stack, s.stackJSON = withPlainLineEnds(next), ""
	if text := s.Text(); text != before {
		s.Editor.Replace(text)
	}
	s.inspector.current = false
	s.changed()
	s.OnChange()
}

// withPlainLineEnds gives child templates the line ends that the editor would, so that ranges count alike.
func withPlainLineEnds(s stack.Stack) stack.Stack {
	for stackPath, text := range s.Templates() {
		if plain := syntax.Normalize(text); plain != text {
			s = s.With(templateSlot(stackPath), plain)
		}
	}
	return s
}

// SetValue gives a slot a value, or with "" takes its value away.
func (s *Store) SetValue(slot stack.Slot, text string) {
	switch {
	case len(slot) == 1:
		s.setSetting(slot[0], text)
	case text == "":
		s.setStack(s.Stack.Without(slot).WithoutSensitive(slot))
	default:
		s.put(slot, text)
	}
}

// SetEmpty gives a slot empty text, which is not the same as no value.
func (s *Store) SetEmpty(slot stack.Slot) { s.put(slot, "") }

func (s *Store) put(slot stack.Slot, value any) {
	s.setStack(s.learnFromForm(s.Stack.With(slot, value), slot, value))
}

// setSetting keeps text that is not valid in the form. The default then holds, and not the part that was typed before it.
func (s *Store) setSetting(key, text string) {
	next := s.Stack.With(stack.Slot{key}, text)
	err := next.Validate()
	if err != nil {
		next = s.Stack.Without(stack.Slot{key})
	}
	s.setStack(next)
	delete(s.Form.Refused, key)
	if err != nil {
		if s.Form.Refused == nil {
			s.Form.Refused = map[string]Refusal{}
		}
		s.Form.Refused[key] = Refusal{text, err.Error()}
	}
	s.OnChange()
}

// Renamed moves what the stack holds for a parameter or a resource of the open tab to its new name.
func (s *Store) Renamed(kind, from, to string) {
	switch {
	case kind == "parameter" && len(s.StackPath) == 0:
		s.move(stack.Slot{"parameters", from}, stack.Slot{"parameters", to})
	case kind == "resource":
		s.move(stack.ResourceSlot(s.StackPath, "resources", from), stack.ResourceSlot(s.StackPath, "resources", to))
	}
}

// move puts all that is under one slot under another, with what is known of its secrecy.
func (s *Store) move(from, to stack.Slot) {
	moved := func(slot stack.Slot) stack.Slot { return slices.Concat(to, slot[len(from):]) }
	next := s.Stack.Without(from).WithoutSensitive(from)
	for slot, value := range s.Stack.Values() {
		if !from.Contains(slot) {
			continue
		}
		next = next.With(moved(slot), value)
		if s.isPublic(slot, value) {
			s.secrecy.plain[moved(slot).Key()] = value
		}
	}
	for stackPath, text := range s.Stack.Templates() {
		if slot := templateSlot(stackPath); from.Contains(slot) {
			next = next.With(moved(slot), text)
		}
	}
	for _, slot := range s.Stack.Sensitive {
		if from.Contains(slot) {
			next = next.WithSensitive(moved(slot))
		}
	}
	if !reflect.DeepEqual(next, s.Stack) {
		s.setStack(next)
	}
}

// ToggleRegion adds or removes a further region to check.
func (s *Store) ToggleRegion(region string) {
	s.Regions = toggled(s.Regions, region)
	s.changed()
	s.OnChange()
}

// SetFormText takes what is typed in a dialog.
func (s *Store) SetFormText(text string) {
	s.Form.Text, s.Form.Error = text, ""
	s.OnChange()
}

// AskForImport opens the dialog that takes the AWS CLI's output.
func (s *Store) AskForImport() {
	s.Form.Text, s.Form.Error = "", ""
	s.ShowDialog(DialogImport)
}

// Import adds what was pasted in the import dialog to the stack.
func (s *Store) Import() {
	if err := s.addToStack(s.Form.Text, "the pasted text"); err != nil {
		s.Form.Error = err.Error()
		s.OnChange()
	}
}

// addToStack adds a stack file, or what the AWS CLI printed about the stack of the open tab.
func (s *Store) addToStack(text, source string) error {
	file, err := s.Stack.Read(text, s.StackPath)
	if err != nil {
		return err
	}
	s.Dialog, s.Form.Text = "", ""
	s.Comments = slices.Clone(s.Comments)
	for _, comment := range stack.Comments(syntax.Normalize(text)) {
		if !slices.ContainsFunc(s.Comments, func(kept stack.Comment) bool { return kept.Text == comment.Text }) {
			s.Comments = append(s.Comments, comment)
		}
	}
	s.learnFromFile(file)
	s.setStack(s.Stack.Merge(file.Stack))
	s.Notify(core.Info, s.describeAddition(file.Stack, source))
	return nil
}

func (s *Store) describeAddition(added stack.Stack, source string) string {
	notice := "Added " + suggest.Count(countValues(added), "value") + " from " + source + " to the stack."
	for _, slot := range added.Sensitive {
		if _, given := s.Stack.Value(slot); !given && slot[0] == "parameters" {
			notice += " AWS masks " + slot.Name() + " as ****, so give its value under Parameters."
		}
	}
	return notice
}
