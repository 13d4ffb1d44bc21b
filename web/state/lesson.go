package state

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/share"
	"github.com/cfnplay/cfnplay/web/api"
	"github.com/cfnplay/cfnplay/web/drafts"
	"github.com/cfnplay/cfnplay/web/goal"
)

// ViewLesson is a phone's view of the lesson.
const ViewLesson = "lesson"

const (
	// lessonRoute starts the fragment that names a lesson.
	lessonRoute = "lesson="
	// passedKey and a lesson's id name the mark that the course's page looks for.
	passedKey = "cfnplay.passed."
)

// LessonFile is a lesson as the build publishes it. Its HTML is the site's own, never a user's.
type LessonFile struct {
	Number int
	Title  string
	// TextHTML comes before the checklist, HelpHTML after it, and NextHTML when the goal is met.
	TextHTML, HelpHTML, NextHTML string
	StepsHTML                    []string
	Checks                       []goal.Check
	Start, Solution              share.Content
}

// deployed gives the version that the lesson's updates are judged from, whatever the learner pins. It may be nil.
func (f *LessonFile) deployed() *api.Version {
	if f.Start.Before == nil {
		return nil
	}
	return &api.Version{Template: f.Start.Before.Template}
}

// Course is the lesson that the document belongs to, and how far the learner has come.
type Course struct {
	// File is nil unless there is a lesson, and it has arrived.
	File     *LessonFile
	Outcomes []goal.Outcome
	// Borrowed is set if the attempt began from the solution or from a link that met the goal, or had one pasted in.
	// It then earns no mark.
	Borrowed bool
	fromLink bool
	query    Query
}

// Met counts the checks that are met.
func (c *Course) Met() (count int) {
	for _, outcome := range c.Outcomes {
		if outcome.Met {
			count++
		}
	}
	return count
}

// Passed tells whether every check is met.
func (c *Course) Passed() bool { return c.Met() == len(c.File.Checks) }

// fetchLesson calls back with a lesson, or with nil, unless something else has been opened meanwhile.
func (s *Store) fetchLesson(id string, then func(*LessonFile)) {
	opening := s.openings
	s.wantedLesson = id
	s.pending++
	s.OnBusy()
	s.Browser.FetchLesson(id, func(reply Reply) {
		s.pending--
		file := &LessonFile{}
		if reply.Decode(file) != "" {
			file = nil
		}
		if opening == s.openings && id == s.wantedLesson {
			then(file)
		}
		s.OnChange()
	})
}

// openLesson goes on with the learner's latest attempt at a lesson, or else starts one.
func (s *Store) openLesson(id string) {
	s.fetchLesson(id, func(file *LessonFile) {
		if file == nil {
			if s.openings == 0 {
				s.Start("")
			}
			s.Notify(core.Error, "That lesson could not be loaded. Check your connection, or pick one under Learn.")
			return
		}
		s.Flush()
		s.lessonFile = file
		if s.Embedded || !s.openDraft(s.attemptAt(id)) {
			s.Open(file.Start)
		}
		s.View = ViewLesson
	})
}

// attemptAt gives the id of the draft to go on with: that of this entry of the history, or else the learner's own
// attempt that this tab showed last, or else their newest.
func (s *Store) attemptAt(lesson string) (id string) {
	inHistory, shown := s.Browser.HistoryDraft(), s.Session.Get(shownDraftKey)
	for _, draft := range s.shelf.List() {
		switch {
		case draft.Lesson != lesson:
		case draft.ID == inHistory:
			return draft.ID
		case !draft.Borrowed && (id == "" || draft.ID == shown):
			id = draft.ID
		}
	}
	return id
}

// showLesson puts its lesson beside a document that was just opened. One that cannot be had is left out.
func (s *Store) showLesson() {
	switch {
	case s.Lesson == "" || s.Embedded:
	case s.lessonFile != nil && s.lessonFile.Start.Lesson == s.Lesson:
		s.Course.File = s.lessonFile
	default:
		s.fetchLesson(s.Lesson, func(file *LessonFile) {
			s.lessonFile, s.Course.File = file, file
			s.checkGoal()
			s.checkLinkedAttempt()
		})
	}
}

func (s *Store) checkGoal() {
	course := &s.Course
	if course.File == nil {
		return
	}
	request := s.Request()
	request.Goal, request.Before = course.File.Checks, course.File.deployed()
	s.Ask(&course.query, s.Call("goal", request), func(reply Reply) {
		course.Outcomes = nil
		reply.Decode(&course.Outcomes)
		if course.Passed() && !course.Borrowed {
			s.Local.Set(passedKey+s.Lesson, "yes")
		}
	})
}

// checkLinkedAttempt takes an attempt that came in a link for someone else's answer, until it proves to fall short of the goal.
func (s *Store) checkLinkedAttempt() {
	course := &s.Course
	if course.File == nil || !course.fromLink {
		return
	}
	request := api.Request{Goal: course.File.Checks, Before: course.File.deployed()}
	call := api.Call{Method: "goal", Template: s.opened.Template, Stack: toJSON(s.opened.Stack), Request: toJSON(request)}
	s.Ask(new(Query), call, func(reply Reply) {
		opened := Course{File: course.File}
		if reply.Decode(&opened.Outcomes) == "" && !opened.Passed() {
			course.Borrowed = false
			s.saveAgain()
			s.checkGoal()
		}
	})
}

// noticePastedAnswer follows an edit that inserted so many characters. If that put in a ready-made answer whole, the attempt
// is no longer the learner's own.
func (s *Store) noticePastedAnswer(inserted int) {
	if s.Course.File == nil || s.Course.Borrowed {
		return
	}
	text := strings.TrimSpace(s.Text())
	if inserted < utf8.RuneCountInString(text) || text == s.textIn(s.Course.File.Start) {
		return
	}
	s.Course.Borrowed = slices.ContainsFunc(s.shelf.List(), func(draft drafts.Draft) bool {
		return draft.Borrowed && draft.Lesson == s.Lesson && s.textIn(draft.Content) == text
	})
}

// textIn gives what some content has for the open tab, without the white space around it.
func (s *Store) textIn(content share.Content) string {
	return strings.TrimSpace(s.openTextIn(content.Template, content.Files, content.Stack))
}

// lessonTitle names the drafts of the document's lesson.
func (s *Store) lessonTitle() string {
	if s.Course.File == nil {
		return s.draft.last.LessonTitle
	}
	return "Lesson " + strconv.Itoa(s.Course.File.Number) + ": " + s.Course.File.Title
}

// ownFragment is the address of a document that is being edited: its lesson's, which leads back to the draft, or none.
func (s *Store) ownFragment() string {
	if s.Course.File == nil {
		return ""
	}
	return lessonRoute + s.Lesson
}

// RestartLesson begins another attempt. The last one stays among the drafts.
func (s *Store) RestartLesson() { s.beginAttempt(drafts.Draft{Content: s.Course.File.Start}) }

// OpenSolution begins another attempt, from the solution.
func (s *Store) OpenSolution() {
	s.beginAttempt(drafts.Draft{Content: s.Course.File.Solution, Borrowed: true})
}

func (s *Store) beginAttempt(attempt drafts.Draft) {
	s.confirmLeaving(func() { s.openAsDraft(attempt) })
}
