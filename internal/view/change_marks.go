package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
	"github.com/cfnplay/cfnplay/internal/update"
)

const maxMarks = 200

// ChangeMark is a line whose edit replaces or removes a resource, or fails the update.
type ChangeMark struct {
	// At is an offset in the line, in UTF-16 units.
	At        int           `json:"at"`
	StackPath []string      `json:"within,omitempty"`
	Severity  core.Severity `json:"severity"`
	Text      string        `json:"text"`
}

// line is a line of one stack's template, known by the offset of its end. It is zero for what has no text.
type line struct {
	evaluator *eval.Evaluator
	end       int
}

func lineOf(location update.Location) line {
	if !location.HasText() {
		return line{}
	}
	doc := location.Evaluator.Written.Doc
	return line{location.Evaluator, scan.LineEnd(doc.Text, doc.Start(location.Span))}
}

// markedLine is an edit, and the changes that come from its line.
type markedLine struct {
	edit          update.Location
	gravest, last *update.Change
	// alike counts the others that the mark's words are true of.
	alike int
}

func (m *markedLine) add(c *update.Change) {
	if c != m.last && c.Fails == m.gravest.Fails && (c.Fails || actionOf(c) == actionOf(m.gravest)) {
		m.alike++
	}
	m.last = c
}

// marksOf gives each edited line one mark, which names the gravest change that comes from it and counts those like it.
func marksOf(resources []*update.Change) []ChangeMark {
	most := min(len(resources), maxMarks)
	lines, indexes := make([]markedLine, 0, most), make(map[line]int, most)
	var edits []update.Location
	for _, c := range resources {
		edits = appendGraveEdits(edits[:0], c, resources)
		for _, edit := range edits {
			at := lineOf(edit)
			if i, isMarked := indexes[at]; isMarked {
				lines[i].add(c)
			} else if at != (line{}) && len(lines) < maxMarks {
				indexes[at], lines = len(lines), append(lines, markedLine{edit: edit, gravest: c, last: c})
			}
		}
	}
	marks := make([]ChangeMark, len(lines))
	for i, marked := range lines {
		evaluator := marked.edit.Evaluator
		doc := evaluator.Written.Doc
		marks[i] = ChangeMark{At: doc.Lines().UTF16(doc.Start(marked.edit.Span)), StackPath: evaluator.StackPath, Severity: toneOf(marked.gravest), Text: marked.text()}
	}
	return marks
}

func (m *markedLine) text() string {
	c := m.gravest
	subject := c.Name()
	if m.alike > 0 {
		subject += " and " + strconv.Itoa(m.alike) + " more"
	}
	verb := actionOf(c).Text
	switch {
	case c.Fails:
		return subject + " would fail"
	case !strings.HasPrefix(verb, "may "):
		verb += "s"
	}
	if c.Loses || c.MayLose {
		return verb + " " + subject + ", " + outcomeOf(c).Text
	}
	return verb + " " + subject
}

// appendGraveEdits fills an empty list with the edits that make a change fail, or else those that make it replace or remove.
func appendGraveEdits(edits []update.Location, c *update.Change, all []*update.Change) []update.Location {
	for _, d := range c.Differences {
		at := update.Location{Evaluator: c.Location().Evaluator, Span: d.Span}
		failsHere := func(f *finding.Finding) bool {
			return f.Severity == finding.Error && lineOf(c.LocationOf(f)) == lineOf(at)
		}
		if d.Effect == c.Action && d.Effect.Replaces() || slices.ContainsFunc(c.Findings, failsHere) {
			edits = append(edits, rootOf(at, d.Cause))
		}
	}
	switch {
	case len(edits) > 0:
		return edits
	case c.Action == core.Remove && c.Cause != nil:
		return append(edits, rootOf(c.Location(), c.Cause))
	case c.RenamedTo != "":
		renamed := slices.IndexFunc(all, func(other *update.Change) bool {
			return other.Name() == c.RenamedTo && slices.Equal(other.StackPath(), c.StackPath())
		})
		return append(edits, all[renamed].Location())
	}
	for _, f := range c.Findings {
		if f.Severity == finding.Error || c.Loses || c.MayLose {
			return append(edits, c.LocationOf(f))
		}
	}
	return edits
}

// rootOf follows a chain of causes to the last link that has any text.
func rootOf(start update.Location, cause *update.Cause) update.Location {
	if cause != nil && cause.Root.HasText() {
		return cause.Root.Location
	}
	for ; cause != nil; cause = cause.Next {
		if cause.HasText() {
			start = cause.Location
		}
	}
	return start
}
