package state

import (
	"errors"
	"strings"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/share"
	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/web/drafts"
)

// File is a file that was picked or dropped.
type File struct {
	// Name starts with the folder that was picked, if one was.
	Name string
	Data []byte
	// Unreadable is set if the browser gave no data.
	Unreadable bool
}

type textFile struct{ name, text string }

// batch is the files that were opened together, sorted by what they hold.
type batch struct {
	templates, stackFiles []textFile
	failures              []string
	// project holds files of the open project by their paths, and replacesProject is set if it holds them all.
	project         map[string]string
	replacesProject bool
}

// OpenFiles takes files that were picked or dropped together. Several templates become a project, and the stack files
// then join its root.
func (s *Store) OpenFiles(files ...File) {
	if len(files) == 1 && !files[0].isInFolder() && s.OpenFile == "" {
		s.openBatch(s.sortFiles(files))
	} else {
		s.findTemplates(files, true)
	}
}

// aboutVersions goes with the question of which version some files are.
const aboutVersions = "The Changes pane compares the new version, in the editor, with the deployed one."

// isUpdating tells whether a file that is opened may be meant as one version of an update.
func (s *Store) isUpdating() bool {
	return s.Before != nil || s.Pane == PaneChanges && strings.TrimSpace(s.Template) != ""
}

// openAsNewDraft opens a batch that has one template.
func (s *Store) openAsNewDraft(b batch) {
	s.confirmLeaving(func() {
		s.openAsDraft(drafts.Draft{File: b.templates[0].name, Content: share.Content{Template: b.templates[0].text}})
		s.finishOpening(b)
	})
}

// openBatch takes at most one template, which becomes a draft. It fills the open tab instead, if that is a nested
// stack's, and beside the preview of an update the page asks which version it is.
func (s *Store) openBatch(b batch) {
	if len(b.templates) == 0 {
		s.finishOpening(b)
		return
	}
	if s.OpenFile != "" || len(s.StackPath) == 0 && !s.isUpdating() {
		s.openAsNewDraft(b)
		return
	}

	template, tab := b.templates[0], Tab(s.StackPath)
	fillTab := func() {
		s.ShowTab(tab)
		s.Editor.Replace(template.text)
		s.finishOpening(b)
	}
	asNewDraft := func() { s.openAsNewDraft(b) }
	if len(s.StackPath) == 0 {
		question := Question{
			Title:   "Open " + template.name + " as what?",
			Text:    aboutVersions,
			Choices: []Choice{{"New draft", asNewDraft}, {"Deployed version", func() { s.deployBatch(b) }}},
		}
		if s.Before != nil {
			question.Text += " If the file replaces either, Undo brings that back."
			question.Choices = append(question.Choices, Choice{"New version", fillTab})
		}
		s.askUser(question)
		return
	}
	if strings.TrimSpace(s.Text()) == "" || s.Text() == template.text {
		fillTab()
		return
	}
	s.askUser(Question{
		Title:   "Replace the template of " + tab + "?",
		Text:    "The open tab is a nested stack's, and " + template.name + " would replace its text. Undo brings that back until you leave the page.",
		Choices: []Choice{{"Replace", fillTab}, {"Open as a new draft", asNewDraft}},
	})
}

func (s *Store) sortFiles(files []File) (b batch) {
	wantsStackFile := s.Dialog == DialogImport || s.InputsPane == PaneMocks
	for _, file := range files {
		text, err := file.text()
		if err != nil {
			b.failures = append(b.failures, file.Name+" was not opened: "+sentenceEnd(err))
			continue
		}
		parsed, err := stack.Parse(text)
		switch {
		case err == nil && toJSON(parsed) != "{}", err != nil && wantsStackFile && !strings.Contains(text, "AWS::"):
			b.stackFiles = append(b.stackFiles, textFile{file.Name, text})
		default:
			b.templates = append(b.templates, textFile{file.Name, text})
		}
	}
	return b
}

// finishOpening adds a batch's stack files to the document, and reports every file that was of no use.
func (s *Store) finishOpening(b batch) {
	s.dismissError()
	for _, file := range b.stackFiles {
		if err := s.addToStack(file.text, file.name); err != nil {
			b.failures = append(b.failures, file.name+" was not added to the stack: "+sentenceEnd(err))
		}
	}
	if len(b.failures) > 0 {
		s.Notify(core.Error, strings.Join(b.failures, " "))
	}
}

func (f File) text() (string, error) {
	if f.Unreadable {
		return "", errors.New("the browser could not read it")
	}
	text, err := syntax.Decode(f.Data)
	// UTF-16 takes up to twice the bytes, and two for its mark.
	if len(text) > syntax.MaxTextBytes || len(f.Data) > 2*syntax.MaxTextBytes+2 {
		return "", errors.New("it is over the limit of 4 MiB")
	}
	return syntax.Normalize(text), err
}
