package state

import (
	"cmp"
	_ "embed" // For the welcome template.
	"maps"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/share"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/web/api"
)

//go:embed welcome.yaml
var welcome string

// Start opens what the address names, or else the last draft, or else the welcome template.
func (s *Store) Start(fragment string) {
	// A tab that was duplicated has a copy of the session's storage, but the work was not typed there.
	if !s.Reloaded && !s.Embedded {
		s.Session.Remove(ownDraftKey)
	}
	failure := ""
	if fragment != "" {
		failure = s.route(fragment)
		if failure == "" {
			return
		}
	}
	if s.Embedded && failure != "" {
		s.Open(share.Content{})
	} else if s.Embedded || !s.restoreDraft() {
		s.Open(share.Content{Template: welcome})
	}
	if failure != "" {
		s.Notify(core.Error, failure)
	}
}

// Navigate follows the browser to another entry of its history. The document stays if the entry's link is broken.
func (s *Store) Navigate(fragment string) {
	id := s.Browser.HistoryDraft()
	if s.wouldLoseInputs() {
		// While the page asks, the address must lead to what is on show.
		s.Browser.SetFragment(s.ownFragment())
		s.Browser.SetHistoryDraft(s.draft.last.ID)
	}
	s.confirmLeaving(func() {
		s.Browser.SetFragment(fragment)
		s.Browser.SetHistoryDraft(id)
		s.openEntry(fragment, id)
	})
}

func (s *Store) openEntry(fragment, id string) {
	switch {
	case fragment != "":
		if failure := s.route(fragment); failure != "" {
			s.Browser.SetHistoryDraft(s.draft.last.ID)
			s.draft.notInAddress = false
			s.Notify(core.Error, failure)
		}
	case s.Embedded, id != "" && s.IsCurrentDraft(id):
	case !s.openDraft(id):
		s.Open(share.Content{Template: welcome})
	}
}

// route opens what a fragment names, or says why it cannot.
func (s *Store) route(fragment string) (failure string) {
	if id, ok := strings.CutPrefix(fragment, lessonRoute); ok {
		s.openLesson(id)
		return ""
	}
	content, err := share.Decode(fragment)
	if err != nil {
		return err.Error()
	}
	// Sharing leaves a link in the address, and reloading that must not begin a copy of the draft.
	if shared, found := s.shelf.Get(s.Browser.HistoryDraft()); found && sameWork(shared.Content, content) {
		s.openDraft(shared.ID)
		s.Pane = cmp.Or(content.Pane, PaneValues)
		s.refreshPane()
		return ""
	}
	s.Open(content)
	s.Course.Borrowed, s.Course.fromLink = content.Lesson != "", true
	s.checkLinkedAttempt()
	return ""
}

// Open replaces the document, after saving the old one's draft. The new one gets a draft of its own when it is changed.
func (s *Store) Open(content share.Content) {
	s.Flush()
	s.setResolved("")
	content.Template, content.Stack = syntax.Normalize(content.Template), withPlainLineEnds(content.Stack)
	content.Before, content.Pane = normalized(content.Before), cmp.Or(content.Pane, PaneValues)
	s.openings++
	s.Browser.SetHistoryDraft("")
	s.document = document{Content: content, opened: content, Mocks: Mocks{opened: s.Mocks.opened}}
	s.startProject()
	s.resetSecrets()
	s.Dialog, s.Notice, s.View = "", Notice{}, ViewTemplate
	s.Editor.Reset()
	s.Editor.Show(s.Path, "", s.Template)
	s.showMocks()
	s.showLesson()
	s.refresh()
	s.OnChange()
}

// startProject sets up the files of a document that was just opened, which a link may give in any state.
func (s *Store) startProject() {
	if !s.IsProject() && len(s.Files) == 0 {
		s.Included = nil
		return
	}
	s.Path = cmp.Or(s.Path, s.FileName())
	files := map[string]string{}
	maps.Copy(files, normalizedFiles(s.Files))
	delete(files, "")
	files[s.Path] = s.Template
	s.setFiles(files, s.Path, slices.DeleteFunc(slices.Clone(s.Included), func(path string) bool { return path == s.Path || path == "" }))
	s.OpenFile, s.Before = s.Path, s.convertFiles(s.Path, s.Before, share.WithChanges)
	s.parked, s.survey = map[string]*parkedRoot{}, survey{results: map[string]api.Survey{}, current: map[string]bool{}}
	s.sendFiles()
}

// Reset goes back to the document as it was opened.
func (s *Store) Reset() { s.Open(s.opened) }

// NewTemplate starts an empty document.
func (s *Store) NewTemplate() {
	s.confirmLeaving(func() {
		s.Open(share.Content{})
		s.Browser.SetFragment("")
		s.Jump(nil, core.Range{})
	})
}

// wouldLoseInputs tells whether the document has inputs that its draft lacks. An embed promises to keep nothing.
func (s *Store) wouldLoseInputs() bool { return !s.Embedded && len(s.Unsaved()) > 0 }

// confirmLeaving runs something that replaces the document, after asking if that would lose inputs.
func (s *Store) confirmLeaving(replace func()) {
	if !s.wouldLoseInputs() {
		replace()
		return
	}
	var details []string
	for _, unsaved := range s.Unsaved() {
		details = append(details, Capitalised(unsaved))
	}
	s.askUser(Question{
		Title:   "Leave unsaved inputs behind?",
		Text:    "The draft does not hold these, so they would be lost:",
		Details: details,
		Choices: []Choice{{"Leave them", replace}, {"Show Mocks", func() { s.ShowInputs(PaneMocks) }}},
	})
}
