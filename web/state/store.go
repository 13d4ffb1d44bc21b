// Package state holds all that the page knows, and every way to change it. It has no UI, so its tests run natively.
package state

import (
	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/share"
	"github.com/cfnplay/cfnplay/internal/view"
	"github.com/cfnplay/cfnplay/web/api"
	"github.com/cfnplay/cfnplay/web/drafts"
)

// The views of a phone, which shows one at a time.
const (
	ViewTemplate = "template"
	ViewResults  = "results"
	ViewInputs   = "inputs"
)

// The panes that the store does work for. Links carry the names of result panes, so those are permanent.
const (
	PaneValues     = "values"
	PaneExplain    = "explain"
	PaneChanges    = "changes"
	PaneGraph      = "graph"
	PaneConsole    = "console"
	PaneResolved   = "resolved"
	PaneExpanded   = "expanded"
	PaneParameters = "parameters"
	PaneStack      = "stack"
	PaneMocks      = "mocks"
)

// Notice is a message above the panes.
type Notice struct {
	Severity core.Severity
	Text     string
}

// Store is the page's state. Components read its fields, and change them only through its methods.
type Store struct {
	Host
	// OnChange is called when there is something new to draw, and OnBusy when what is drawn has gone out of date.
	OnChange, OnBusy func()

	document
	View, InputsPane string
	InlineValues     bool
	Dialog           string
	Question         Question
	Notice           Notice
	// Copied names the button whose text was just copied, and CopyRefused the one that the browser refused.
	Copied, CopyRefused string

	shelf *drafts.Shelf
	// Drafts is the list that the drafts dialog shows.
	Drafts []*DraftRow
	// NotSaving is set while the storage refuses the draft.
	NotSaving bool

	// lessonFile is the lesson that arrived last, and wantedLesson the one that was asked for last.
	lessonFile   *LessonFile
	wantedLesson string

	// sent holds the files that the engine has, and offer those that are being opened.
	sent  map[api.FileSet]map[string]string
	offer *offer

	// pending counts the calls that await replies. openings counts the documents opened so far, so that a reply can tell
	// whether its document is still the one on show.
	pending, openings int
}

// document is the part of the state that starts afresh when something is opened.
type document struct {
	// Content holds secrets too. Its Pane is the open result pane.
	share.Content
	// File is the name of the file or the folder that it came from.
	File string
	projectState
	// OpenFile is the project's file that is in the editor, or "" for a template that is not one of them.
	OpenFile string
	// StackPath leads to the nested stack whose tab is open.
	StackPath []string
	Reveal    bool

	Inspection view.Inspection
	// Failure says why there is no inspection.
	Failure string
	// Inspected is set once there is either.
	Inspected bool
	// Search filters the resources.
	Search string

	Explanation Explanation
	Console     Console
	Resolved    Resolved
	Changes     Changes
	Form        Form
	Mocks       Mocks
	Sharing     Sharing
	Course      Course

	// opened is the content as it was opened, for Reset.
	opened share.Content
	// stackJSON is Stack as calls send it. Whatever changes Stack must set it to "".
	stackJSON  string
	inspector  inspector
	graphQuery Query
	secrecy    secrecy
	draft      draft
	// deployedPlain holds the deployed version's values that were found plain, by the keys of their slots.
	deployedPlain map[string]any
	replaced      replacedVersion
}

const inlineValuesKey = "cfnplay.inline-values"

// New makes a store. Set its callbacks, then call Start.
func New(host Host) *Store {
	return &Store{
		Host: host, OnChange: func() {}, OnBusy: func() {},
		View: ViewTemplate, InputsPane: PaneParameters,
		InlineValues: host.Local.Get(inlineValuesKey) != "off",
		shelf:        drafts.NewShelf(host.Local),
		sent:         map[api.FileSet]map[string]string{},
	}
}

// Settled tells whether all that the store holds matches the current text and inputs.
func (s *Store) Settled() bool { return s.pending == 0 }

// refresh asks again for all that is on show.
func (s *Store) refresh() {
	s.sendFiles()
	// A value that is found secret makes the other answers stale before they are drawn.
	s.syncSecrecy()
	s.classifySecrets()
	s.inspect()
	// Its marks in the editor show whichever pane is open.
	s.preview()
	s.checkGoal()
	s.refreshPane()
	s.surveySoon()
}

// refreshPane asks for the data of the open result pane. Closed panes cost nothing.
func (s *Store) refreshPane() {
	switch s.Pane {
	case PaneExplain:
		s.explain()
	case PaneConsole:
		s.evaluateConsole()
	case PaneResolved, PaneExpanded:
		s.resolve()
	case PaneGraph:
		s.graph()
	}
}

// ShowPane opens a result pane.
func (s *Store) ShowPane(name string) {
	s.Pane, s.View = name, ViewResults
	s.refreshPane()
	s.OnChange()
}

// ShowInputs opens an inputs pane.
func (s *Store) ShowInputs(name string) {
	s.InputsPane, s.View = name, ViewInputs
	s.refreshMocks()
	s.OnChange()
}

// ShowView picks what a phone shows.
func (s *Store) ShowView(name string) {
	s.View = name
	s.OnChange()
}

// ShowDialog opens a dialog, or closes the open one if the name is "".
func (s *Store) ShowDialog(name string) {
	s.Dialog = name
	s.OnChange()
}

// CloseDialog closes the open dialog.
func (s *Store) CloseDialog() { s.ShowDialog("") }

// Notify shows a notice until it is dismissed or replaced.
func (s *Store) Notify(severity core.Severity, text string) {
	s.Notice = Notice{severity, text}
	s.OnChange()
}

// DismissNotice removes the notice.
func (s *Store) DismissNotice() { s.Notify("", "") }

// dismissError removes the notice of an earlier failure, after a success.
func (s *Store) dismissError() {
	if s.Notice.Severity == core.Error {
		s.DismissNotice()
	}
}

// SetPlan switches between the plan and the mocked stack.
func (s *Store) SetPlan(plan bool) {
	s.Plan = plan
	s.changed()
	s.OnChange()
}

// ToggleReveal shows or masks secrets in every pane.
func (s *Store) ToggleReveal() {
	s.Reveal = !s.Reveal
	// Panes that are closed would otherwise show their secrets for a moment when opened.
	s.Explanation.Step = view.Step{}
	s.Console.forgetAnswers()
	s.setResolved("")
	s.Changes.Preview = view.Preview{}
	s.refreshMocks()
	s.refresh()
	s.OnChange()
}

// ToggleInlineValues shows or hides the values at the ends of lines.
func (s *Store) ToggleInlineValues() {
	s.InlineValues = !s.InlineValues
	if s.InlineValues {
		s.Local.Remove(inlineValuesKey)
	} else {
		s.Local.Set(inlineValuesKey, "off")
	}
	s.OnChange()
}

const copiedMilliseconds = 2500

// Copy puts text on the clipboard, and has the named button say how that went.
func (s *Store) Copy(button, text string) {
	s.Browser.Copy(text, func(copied bool) {
		s.Copied, s.CopyRefused = button, ""
		if !copied {
			s.Copied, s.CopyRefused = "", button
		}
		s.OnChange()
		s.Browser.After(copiedMilliseconds, func() {
			if s.Copied == button {
				s.Copied = ""
				s.OnChange()
			}
		})
	})
}
