package state

import (
	"maps"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/view"
)

// Tab names a stack's tab by the logical ids that lead to it. The root's is "".
func Tab(stackPath []string) string { return strings.Join(stackPath, "/") }

// Tabs lists the stacks whose templates are not files of a project: the root, the nested stacks, and any child
// template whose resource has gone, so that its text is not lost.
func (s *Store) Tabs() []string {
	var tabs []string
	if !s.IsProject() {
		tabs = append(tabs, "")
	}
	if s.OpenFile == "" {
		tabs = append(tabs, Tab(s.StackPath))
	}
	for _, nested := range s.Inspection.Nested {
		if !nested.HasFile {
			tabs = append(tabs, Tab(nested.StackPath))
		}
	}
	for stackPath := range s.Stack.Templates() {
		tabs = append(tabs, Tab(stackPath))
	}
	slices.Sort(tabs)
	return slices.Compact(tabs)
}

// ShowTab opens a stack's template in the editor, and shows that stack in the panes.
func (s *Store) ShowTab(tab string) {
	if tab == Tab(s.StackPath) && !s.IsIncluded(s.OpenFile) {
		return
	}
	var stackPath []string
	if tab != "" {
		stackPath = strings.Split(tab, "/")
	}
	s.show(s.fileAt(stackPath), stackPath)
}

func (s *Store) show(file string, stackPath []string) {
	s.OpenFile, s.StackPath, s.inspector.current = file, stackPath, s.inspector.current && !s.IsProject()
	// The editor asks about its viewport at once.
	s.sendFiles()
	s.Editor.Show(file, Tab(stackPath), s.Text())
	s.refresh()
	s.OnChange()
}

// Text is the text of the open tab.
func (s *Store) Text() string { return s.openTextIn(s.Template, s.Files, s.Stack) }

// openTextIn gives the open tab's text in a version.
func (s *Store) openTextIn(template string, files map[string]string, given stack.Stack) string {
	switch {
	case s.isInOtherFile():
		return files[s.OpenFile]
	case len(s.StackPath) == 0:
		return template
	default:
		return given.Resource(s.StackPath).Template
	}
}

// isInOtherFile tells whether the open tab is one of the project's Files.
func (s *Store) isInOtherFile() bool { return s.OpenFile != "" && s.OpenFile != s.Path }

// Edited takes the editor's new text, in which a range of the old text was replaced.
func (s *Store) Edited(text string, replaced core.Range, growth int) {
	switch {
	case s.isInOtherFile():
		s.Files = maps.Clone(s.Files)
		s.Files[s.OpenFile] = text
	case len(s.StackPath) == 0:
		s.Template = text
	default:
		s.Stack, s.stackJSON = s.Stack.With(templateSlot(s.StackPath), text), ""
	}
	s.noticePastedAnswer(replaced.To - replaced.From + growth)
	s.inspector.current = false
	if !s.IsIncluded(s.OpenFile) {
		s.Explanation.follow(s.StackPath, replaced, growth)
	}
	s.changed()
}

// Jump selects text in a stack's tab.
func (s *Store) Jump(stackPath []string, to core.Range) {
	s.ShowTab(Tab(stackPath))
	s.selectInEditor(to)
}

// JumpToDiagnostic selects text in the tab that a diagnostic is about.
func (s *Store) JumpToDiagnostic(d *core.Diagnostic, to core.Range) {
	if s.HasFile(d.File) && s.fileAt(d.StackPath) != d.File {
		s.JumpInFile(d.File, to)
	} else {
		s.Jump(d.StackPath, to)
	}
}

func (s *Store) selectInEditor(to core.Range) {
	s.ShowView(ViewTemplate)
	s.Editor.Select(to)
}

// followRenames hands the template and the mocks of a nested stack whose name was retyped to the new name. It is known by
// its URL: a stack that has just appeared without a template has the one that an orphaned template's stack had.
func (s *Store) followRenames(earlier []view.NestedStack) {
	in := func(list []view.NestedStack, stackPath []string) bool {
		return slices.ContainsFunc(list, func(nested view.NestedStack) bool { return slices.Equal(nested.StackPath, stackPath) })
	}
	if s.inspector.urls == nil {
		s.inspector.urls = map[string]string{}
	}
	for _, nested := range s.Inspection.Nested {
		if nested.HasTemplate {
			s.inspector.urls[Tab(nested.StackPath)] = nested.URL
		}
		if nested.HasTemplate || nested.URL == "" || in(earlier, nested.StackPath) {
			continue
		}
		for orphan := range s.Stack.Templates() {
			isSibling := slices.Equal(orphan[:len(orphan)-1], nested.StackPath[:len(nested.StackPath)-1])
			if isSibling && s.inspector.urls[Tab(orphan)] == nested.URL && !in(s.Inspection.Nested, orphan) && !slices.Equal(orphan, s.StackPath) {
				s.inspector.urls[Tab(nested.StackPath)] = nested.URL
				s.move(stack.ResourceSlot(orphan), stack.ResourceSlot(nested.StackPath))
				return
			}
		}
	}
}

func templateSlot(stackPath []string) stack.Slot { return stack.ResourceSlot(stackPath, "template") }
