package state

import (
	"github.com/cfnplay/cfnplay/core/share"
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
	// TextHTML comes before the checklist, HelpHTML after it, and NextHTML when the goal is met.
	TextHTML, HelpHTML, NextHTML string
	StepsHTML                    []string
	Checks                       []goal.Check
	Start, Solution              share.Content
}

// Course is the lesson that the document belongs to, and how far the learner has come.
type Course struct {
	// File is nil unless there is a lesson, and it has arrived.
	File     *LessonFile
	Outcomes []goal.Outcome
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
			s.Notify("error", "That lesson could not be loaded. Check your connection, or pick one under Learn.")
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

// attemptAt gives the id of the lesson's draft that this tab showed last, or else of its newest.
func (s *Store) attemptAt(lesson string) (id string) {
	all, shown := s.shelf.List(), s.Session.Get(shownDraftKey)
	for i := range all {
		if all[i].Lesson == lesson && (id == "" || all[i].ID == shown) {
			id = all[i].ID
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
			s.judge()
		})
	}
}

func (s *Store) judge() {
	if s.Course.File == nil {
		return
	}
	request := s.Request()
	request.Goal = s.Course.File.Checks
	s.Ask(&s.Course.query, s.Call("goal", request), func(reply Reply) {
		s.Course.Outcomes = nil
		if reply.Decode(&s.Course.Outcomes) == "" && s.Course.Met() == len(request.Goal) {
			s.Local.Set(passedKey+s.Lesson, "yes")
		}
	})
}

// ownFragment is the address of a document that is being edited: its lesson's, which leads back to the draft, or none.
func (s *Store) ownFragment() string {
	if s.Course.File == nil {
		return ""
	}
	return lessonRoute + s.Lesson
}

// RestartLesson begins another attempt. The last one stays among the drafts.
func (s *Store) RestartLesson() { s.attempt(&s.Course.File.Start) }

// OpenSolution begins another attempt, from the solution.
func (s *Store) OpenSolution() { s.attempt(&s.Course.File.Solution) }

func (s *Store) attempt(content *share.Content) {
	s.Open(*content)
	s.keepAsDraft()
}
