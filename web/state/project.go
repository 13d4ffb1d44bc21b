package state

import (
	"maps"
	"slices"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/share"
	"github.com/cfnplay/cfnplay/web/api"
)

// A project is a document with several files. One template is the root: its text is Template, the inputs are its own,
// and the panes show it or a stack nested in it. The engine keeps the files, and is sent only those that change.

// DialogFiles lists a project's files.
const DialogFiles = "files"

// projectState is the part of a document that outlasts a change of root.
type projectState struct {
	// Paths lists every file, in order.
	Paths  []string
	parked map[string]*parkedRoot
	survey survey
}

// IsProject tells whether the document has files, rather than one template.
func (s *Store) IsProject() bool { return s.Path != "" }

// IsIncluded tells whether a file is part of a template, and not one itself.
func (s *Store) IsIncluded(path string) bool { return slices.Contains(s.Included, path) }

// HasFile tells whether a path is one of the project's.
func (s *Store) HasFile(path string) bool {
	_, has := slices.BinarySearch(s.Paths, path)
	return has
}

// filesOf gives a new map of all the files of a version, or nil outside a project.
func (s *Store) filesOf(template string, others map[string]string) map[string]string {
	if !s.IsProject() {
		return nil
	}
	files := map[string]string{s.Path: template}
	maps.Copy(files, others)
	return files
}

func (s *Store) allFiles() map[string]string { return s.filesOf(s.Template, s.Files) }

// setFiles replaces the project's files, of which the root must be one.
func (s *Store) setFiles(files map[string]string, root string, included []string) {
	s.Project, s.Template = share.ProjectOf(files, root, included)
	s.Paths = slices.Sorted(maps.Keys(files))
}

// sendFiles brings the engine's copies of both versions up to date.
func (s *Store) sendFiles() {
	var deployed map[string]string
	if s.Before != nil {
		deployed = s.filesOf(s.Before.Template, s.Before.Files)
	}
	s.send(api.Deployed, deployed)
	old, files := s.sent[api.Current], s.allFiles()
	for _, path := range s.send(api.Current, files) {
		s.outdateSurveys(path, old[path], files[path])
	}
}

// send gives the engine a set of files in a map that will not change, and lists those that differ from the last.
func (s *Store) send(set api.FileSet, files map[string]string) (changed []string) {
	for path := range s.sent[set] {
		if _, isKept := files[path]; !isKept {
			s.Browser.ChangeFile(api.FileChange{Set: set, Path: path, Removed: true})
			changed = append(changed, path)
		}
	}
	for path, text := range files {
		if old, wasSent := s.sent[set][path]; !wasSent || old != text {
			s.Browser.ChangeFile(api.FileChange{Set: set, Path: path, Text: text})
			changed = append(changed, path)
		}
	}
	s.sent[set] = files
	return changed
}

// ShowFile opens a file in the editor. A template that the root does not nest becomes the root.
func (s *Store) ShowFile(path string) {
	nestings := s.Nestings(path)
	switch {
	case path == s.OpenFile || !s.HasFile(path):
	case path == s.Path:
		s.show(path, nil)
	case len(nestings) > 0:
		s.show(path, nestings[0])
	case s.IsIncluded(path):
		if includer := s.Includer(path); includer != "" {
			s.setRoot(includer)
		}
		s.show(path, nil)
	default:
		s.EvaluateAlone(path)
	}
}

// EvaluateAlone makes a template the root, and opens it.
func (s *Store) EvaluateAlone(path string) {
	s.setRoot(path)
	s.show(path, nil)
}

// Nestings gives the paths of the stacks within the root whose template is a file.
func (s *Store) Nestings(path string) (stackPaths [][]string) {
	for _, nested := range s.Inspection.Nested {
		if nested.File == path {
			stackPaths = append(stackPaths, nested.StackPath)
		}
	}
	return stackPaths
}

// fileAt gives the file of a stack's template, or "" if that is in the stack file.
func (s *Store) fileAt(stackPath []string) string {
	if len(stackPath) == 0 {
		return s.Path
	}
	for _, nested := range s.Inspection.Nested {
		if slices.Equal(nested.StackPath, stackPath) {
			return nested.File
		}
	}
	return ""
}

// followOpenFile keeps a file in the editor when its stack has moved or gone, and tells whether it had to.
func (s *Store) followOpenFile() bool {
	path := s.OpenFile
	if len(s.StackPath) == 0 || s.fileAt(s.StackPath) == path {
		return false
	}
	if path == "" {
		// The stack had no template, and a file has been found for it.
		s.show(s.fileAt(s.StackPath), s.StackPath)
	} else {
		s.OpenFile = ""
		s.ShowFile(path)
	}
	return true
}

// JumpInFile selects text in one of the project's files.
func (s *Store) JumpInFile(path string, to core.Range) {
	s.ShowFile(path)
	s.selectInEditor(to)
}

// FollowImport goes to the output that the import at an offset of the open tab takes, and tells whether there is one.
func (s *Store) FollowImport(at int) bool {
	for _, row := range s.Inspection.Imports {
		isHere := slices.ContainsFunc(row.Uses, func(use core.Range) bool { return use.From <= at && at <= use.To })
		if isHere && len(row.Exporters) > 0 && s.inspector.current && !s.IsIncluded(s.OpenFile) {
			s.JumpInFile(row.Exporters[0].File, row.Exporters[0].Range)
			return true
		}
	}
	return false
}

// ShowFiles opens the list of files.
func (s *Store) ShowFiles() {
	s.Form.Text = ""
	s.ShowDialog(DialogFiles)
}

// nextRoot gives a template to take the place of one, or "" if it is the last.
func (s *Store) nextRoot(path string) string {
	for _, other := range s.Paths {
		if other != path && !s.IsIncluded(other) {
			return other
		}
	}
	return ""
}

// CanClose tells whether a file can be taken out of the project.
func (s *Store) CanClose(path string) bool { return !s.Embedded && s.nextRoot(path) != "" }

// CloseFile takes a file out of the project, after asking.
func (s *Store) CloseFile(path string) {
	remove := func() {
		if path == s.Path {
			s.setRoot(s.nextRoot(path))
		}
		files := s.allFiles()
		delete(files, path)
		delete(s.parked, path)
		s.setFiles(files, s.Path, slices.DeleteFunc(slices.Clone(s.Included), func(other string) bool { return other == path }))
		if !s.HasFile(s.OpenFile) {
			s.show(s.Path, nil)
		}
		s.changed()
		s.OnChange()
	}
	s.askUser(Question{
		Title:   "Close " + path + "?",
		Text:    "Your edits to it and its inputs are discarded. The file on your disk is not touched.",
		Choices: []Choice{{"Close the file", remove}},
	})
}
