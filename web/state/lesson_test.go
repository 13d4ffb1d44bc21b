package state_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/cfnplay/cfnplay/core/share"
	"github.com/cfnplay/cfnplay/web/goal"
	"github.com/cfnplay/cfnplay/web/state"
)

const (
	lessonStart    = "Resources:\n  Logs: {Type: AWS::S3::Bucket}\n"
	lessonSolution = lessonStart + "  Jobs: {Type: AWS::SQS::Queue}\n"
)

func lessonReply(id string) state.Reply {
	if !strings.HasPrefix(id, "queue") {
		return state.Reply{Error: "not found"}
	}
	file, _ := json.Marshal(state.LessonFile{
		Checks:   []goal.Check{{At: "resources.Jobs.type", Equals: "AWS::SQS::Queue"}, {}},
		Start:    share.Content{Template: lessonStart, Lesson: id},
		Solution: share.Content{Template: lessonSolution, Lesson: id},
	})
	return state.Reply{Result: string(file)}
}

func TestALessonIsJudgedAndResumed(t *testing.T) {
	local := newMemory()
	b := openTab(t, local, "lesson=queue")
	equal(t, "the checks met at first", b.Course.Met(), 1)
	equal(t, "the mark", local.Get("cfnplay.passed.queue"), "")

	b.write(lessonSolution)
	equal(t, "the checks met", b.Course.Met(), 2)
	equal(t, "the mark", local.Get("cfnplay.passed.queue"), "yes")
	equal(t, "the address", b.fragment, "lesson=queue")
	equal(t, "the text after a reload", b.reload().text, lessonSolution)
	equal(t, "the checks met in a restored draft", openTab(t, local, "").Course.Met(), 2)
	equal(t, "another lesson's text", openTab(t, local, "lesson=queue-2").text, lessonStart)
}

func TestEachTabKeepsItsOwnAttempt(t *testing.T) {
	local := newMemory()
	first, second := openTab(t, local, "lesson=queue"), openTab(t, local, "lesson=queue")
	first.write("# first")
	second.write("# second")
	equal(t, "the first tab's text", first.reload().text, "# first")
}

func TestALessonOverwritesNoDraft(t *testing.T) {
	b := openTab(t, newMemory(), "")
	b.write("# mine")
	b.Navigate("lesson=queue")
	b.settle()
	b.write("# my attempt")
	b.OpenSolution()
	b.settle()
	b.RestartLesson()
	b.settle()
	equal(t, "the text after a reload", b.reload().text, lessonStart)

	b.ShowDrafts()
	var texts []string
	for _, draft := range b.Drafts {
		texts = append(texts, draft.Template)
	}
	equal(t, "the drafts", strings.Join(texts, "|"), lessonStart+"|"+lessonSolution+"|# my attempt|# mine")

	b.NewTemplate()
	equal(t, "the lesson of a new template", b.Course.File, nil)
}

func TestAMissingLessonLeavesAWorkingPage(t *testing.T) {
	b := openTab(t, newMemory(), "lesson=gone")
	if b.Notice.Severity != "error" || !b.Inspected || b.text == "" {
		t.Errorf("got the notice %v and the text %q", b.Notice, b.text)
	}
}

func TestOnlyTheLastLessonAskedForOpens(t *testing.T) {
	b := openTab(t, newMemory(), "")
	b.Navigate("lesson=queue")
	b.Navigate("lesson=queue-2")
	b.settle()
	equal(t, "the lesson", b.Lesson, "queue-2")
}
