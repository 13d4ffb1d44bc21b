package state

import (
	"reflect"
	"slices"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/share"
	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/view"
)

// A given value learns whether it is secret when it is given, or when a readable template first says so, and keeps that
// while the text is half typed. A secret's slot is marked in the stack's Sensitive, so the engine masks it in every pane,
// until the value is taken away. Only a value that has been found plain is saved, shared or shown in Mocks.

// secrecy is what the page remembers besides those marks. Its maps are by the keys of slots.
type secrecy struct {
	query, deployedQuery Query
	// plain holds the values that were found plain.
	plain map[string]any
	// unsettled holds the values of which the templates now say nothing.
	unsettled map[string]any
	// removed is the texts of the secrets that were deleted in Mocks, which may live on in a comment.
	removed []string
	// deployed is the texts of the secrets that any deployed version has had.
	deployed []string
}

// resetSecrets starts on a document. What comes from a link or a draft has been made public already.
func (s *Store) resetSecrets() {
	s.secrecy = secrecy{plain: valuesByKey(s.Stack), unsettled: map[string]any{}}
	if s.Before != nil {
		s.deployedPlain = valuesByKey(s.Before.Stack)
		s.classifyDeployedSecrets()
	}
}

func valuesByKey(given stack.Stack) map[string]any {
	values := map[string]any{}
	for slot, value := range given.Values() {
		values[slot.Key()] = value
	}
	return values
}

func countValues(given stack.Stack) (count int) {
	for range given.Values() {
		count++
	}
	return count
}

// IsSecret tells whether a slot's value has been found secret.
func (s *Store) IsSecret(slot stack.Slot) bool { return isSecretIn(s.Stack, slot) }

func isSecretIn(given stack.Stack, slot stack.Slot) bool {
	return slot[0] == "secrets" || given.IsSensitive(slot)
}

func (s *Store) isPublic(slot stack.Slot, value any) bool {
	return !s.IsSecret(slot) && reflect.DeepEqual(s.secrecy.plain[slot.Key()], value)
}

func (s *Store) isUnsettled(slot stack.Slot, value any) bool {
	return reflect.DeepEqual(s.secrecy.unsettled[slot.Key()], value)
}

// slotsWhere lists the slots of the values that meet a test.
func (s *Store) slotsWhere(test func(stack.Slot, any) bool) []stack.Slot {
	var slots []stack.Slot
	for slot, value := range s.Stack.Values() {
		if test(slot, value) {
			slots = append(slots, slot)
		}
	}
	return slots
}

// undecided lists the values that are withheld only because nothing has said what they are.
func (s *Store) undecided() []stack.Slot {
	return s.slotsWhere(func(slot stack.Slot, value any) bool {
		return s.isUnsettled(slot, value) && !s.IsSecret(slot) && !s.isPublic(slot, value)
	})
}

// Undecided describes the values that are neither shown nor saved, because no template says whether they are secret.
func (s *Store) Undecided() []string { return s.describeWithheld(s.undecided()) }

func (s *Store) describeWithheld(slots []stack.Slot) []string {
	if len(slots) == 0 {
		return nil
	}
	// The other withheld values go along, since one of them may be the name of one of these.
	others := s.slotsWhere(func(slot stack.Slot, value any) bool { return !s.isPublic(slot, value) })
	return s.Stack.DescribeWithheld(slices.Concat(slots, others))[:len(slots)]
}

// DeclarePlain takes the user's word that the undecided values are not secret.
func (s *Store) DeclarePlain() {
	for _, slot := range s.undecided() {
		s.secrecy.plain[slot.Key()], _ = s.Stack.Value(slot)
	}
	s.showMocks()
	s.keepAsDraft()
	s.OnChange()
}

// rootParameter gives the parameter that a slot belongs to, or nil if none is on show.
func (s *Store) rootParameter(slot stack.Slot) *view.ParameterRow {
	for i := range s.Inspection.Parameters {
		if row := &s.Inspection.Parameters[i]; slot[0] == "parameters" && slot[1] == row.Name && len(s.StackPath) == 0 {
			return row
		}
	}
	return nil
}

// learnFromForm spares a parameter's value the wait for the engine, during which a reload would lose it.
func (s *Store) learnFromForm(next stack.Stack, slot stack.Slot, value any) stack.Stack {
	switch row := s.rootParameter(slot); {
	case row == nil:
	case row.NoEcho, holdsAny(value, s.secrecy.deployed):
		return next.WithSensitive(slot)
	case row.Type != "" && len(s.Inspection.Nested) == 0:
		// A nested stack's template could yet say that it is secret.
		s.secrecy.plain[slot.Key()] = value
	}
	return next
}

// learnFromFile notes the values that a file knows to be plain.
func (s *Store) learnFromFile(file stack.File) {
	for _, slot := range file.Plain {
		if value, _ := file.Stack.Value(slot); !holdsAny(value, s.secrecy.deployed) {
			s.secrecy.plain[slot.Key()] = value
		}
	}
}

func (s *Store) classifySecrets() {
	hasDeployedValues := s.Before != nil && len(s.Before.Stack.Parameters) > 0
	if hasDeployedValues || len(s.Stack.Sensitive) > 0 || countValues(s.Stack) > 0 {
		s.askSecrets(&s.secrecy.query, func(core.Secrets, string) {})
	}
}

func (s *Store) askSecrets(query *Query, then func(found core.Secrets, failure string)) {
	request, asked := s.Request(), s.Stack
	request.StackPath, request.ShowSensitive = nil, false
	s.Ask(query, s.Call("secrets", request), func(reply Reply) {
		var found core.Secrets
		failure := reply.Decode(&found)
		if failure == "" {
			s.learnFromEngine(asked, found)
		}
		then(found, failure)
	})
}

// classifiedValue is a given value, with what the templates say of it.
type classifiedValue struct {
	slot   stack.Slot
	value  any
	degree core.Secrecy
}

// classified pairs the values of a stack with the engine's answer about that stack.
func classified(asked stack.Stack, found core.Secrets) (values []classifiedValue) {
	for slot, value := range asked.Values() {
		values = append(values, classifiedValue{slot, value, found.Secrecy[len(values)]})
	}
	return values
}

// learnFromEngine takes in what the templates say of the values of a stack, as far as those are still the current ones.
func (s *Store) learnFromEngine(asked stack.Stack, found core.Secrets) {
	next, morePlain := s.Stack, false
	clear(s.secrecy.unsettled)
	for _, given := range classified(asked, found) {
		slot, value, degree := given.slot, given.value, given.degree
		if current, _ := s.Stack.Value(slot); !reflect.DeepEqual(current, value) || s.IsSecret(slot) {
			continue
		}
		switch isPlain := s.isPublic(slot, value); {
		case degree == core.Secret, !isPlain && (degree == core.Suspected || holdsAny(value, s.secrecy.deployed)):
			next = next.WithSensitive(slot)
			delete(s.secrecy.plain, slot.Key())
		case degree != core.Plain, !isPlain && s.holdsRemovedSecret(value):
			s.secrecy.unsettled[slot.Key()] = value
		case !isPlain:
			s.secrecy.plain[slot.Key()], morePlain = value, true
		}
	}
	for _, name := range found.PlainParameters {
		// The mark of a value that was left out lasts only while the parameter is NoEcho.
		if _, given := next.Parameters[name]; !given {
			next = next.WithoutSensitive(stack.Slot{"parameters", name})
		}
	}
	marksChanged := s.hideDeployedParameters(found.SecretParameters) || !reflect.DeepEqual(next.Sensitive, s.Stack.Sensitive)
	if marksChanged {
		s.Stack, s.stackJSON = next, ""
		s.refresh()
	}
	if marksChanged || morePlain {
		s.showMocks()
		s.saveAgain()
	}
}

// publicContent is the document without its secrets, as a link holds it.
func (s *Store) publicContent() share.Content {
	content := s.Content
	content.Stack = s.Stack.Filter(s.isPublic)
	content.Stack.Sensitive = nil
	content.Comments, content.Before = s.publicComments(), s.convertFiles(s.Path, s.publicDeployed(), share.Changes)
	if content.Pane == PaneValues {
		content.Pane = ""
	}
	return content
}

// draftContent also says which parameters are secret, so that their fields stay masked if the text is half typed at a reload.
func (s *Store) draftContent() share.Content {
	content := s.publicContent()
	content.Stack = content.Stack.WithSensitive(secretParameters(s.Stack)...)
	if s.Before != nil {
		content.Before = withSensitive(content.Before, secretParameters(s.Before.Stack))
	}
	return content
}

func secretParameters(given stack.Stack) []stack.Slot {
	return slices.DeleteFunc(slices.Clone(given.Sensitive), func(slot stack.Slot) bool { return slot[0] != "parameters" })
}

// Unsaved names what the user has typed that neither a draft nor a link holds, apart from the values known to be secret.
func (s *Store) Unsaved() []string {
	unsaved := s.unsavedInRoot()
	for _, path := range s.Paths {
		if parked := s.parked[path]; parked != nil {
			for _, what := range parked.unsaved {
				unsaved = append(unsaved, "for "+path+", "+what)
			}
		}
	}
	return unsaved
}

func (s *Store) unsavedInRoot() []string {
	var unsaved []string
	if s.Mocks.Error != "" {
		unsaved = append(unsaved, "the text in Mocks, which has an error")
	}
	if n := len(s.undecided()); n > 0 {
		unsaved = append(unsaved, suggest.Count(n, "value")+" that may be secret")
	}
	if n := s.WithheldComments(); n > 0 {
		unsaved = append(unsaved, suggest.Count(n, "comment")+" in Mocks that may hold a secret")
	}
	return unsaved
}
