package state

import (
	"maps"
	"strings"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/share"
	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/web/api"
)

// The deployed version is Content.Before: the templates and inputs that an update starts from. Nothing edits it.

// replacedVersion is a deployed version that has made way for another, or for none.
type replacedVersion struct {
	// news says what happened. It is "" if there is nothing to undo.
	news    string
	version *share.Version
	plain   map[string]any
}

// IsDeployed tells whether the templates and inputs on show are the deployed ones, letter for letter.
func (s *Store) IsDeployed() bool {
	return s.Before != nil && s.Before.Template == s.Template && maps.Equal(s.Before.Files, s.Files) && toJSON(s.deployedStack()) == toJSON(s.Stack)
}

// MarkAsDeployed pins the current templates and inputs as the deployed version.
func (s *Store) MarkAsDeployed() {
	if !s.IsDeployed() {
		s.deploy(&share.Version{Template: s.Template, Stack: s.Stack, Files: s.Files}, s.plainValues(), "The deployed version was replaced.")
	}
}

// ForgetDeployed leaves the document without a deployed version.
func (s *Store) ForgetDeployed() {
	if s.Before != nil {
		s.deploy(nil, nil, "The deployed version was removed.")
	}
}

// UndoableNews says how the deployed version was last replaced, or gives "" if there is nothing to undo.
func (s *Store) UndoableNews() string { return s.replaced.news }

// UndoDeployed brings back the deployed version that was last replaced or removed.
func (s *Store) UndoDeployed() {
	if earlier := s.replaced; earlier.news != "" {
		s.deploy(earlier.version, earlier.plain, "The earlier deployed version is back.")
	}
}

// OpenAsDeployed takes the files of an earlier version: the template of the open tab, and any stack files. What they
// do not give stays as it is in the deployed version, or else in the current one.
func (s *Store) OpenAsDeployed(files ...File) { s.deployBatch(s.sortFiles(files)) }

func (s *Store) deployBatch(b batch) {
	version, plain := share.Version{Template: s.Template, Stack: s.Stack, Files: s.Files}, s.plainValues()
	if s.Before != nil {
		version, plain = *s.Before, s.deployedPlainValues()
	}
	var names []string
	switch {
	case len(b.templates) > 1:
		s.Notify(core.Error, "Open one template at a time as the deployed version. For a nested stack's, go to its tab first.")
		return
	case len(b.project) > 0:
		files := s.filesOf(version.Template, version.Files)
		if b.replacesProject {
			clear(files)
		}
		maps.Copy(files, b.project)
		project, template := share.ProjectOf(files, s.Path, nil)
		version.Template, version.Files, names = template, project.Files, []string{suggest.Count(len(b.project), "other file")}
	case len(b.templates) == 0:
	case s.isInOtherFile():
		version.Files, names = share.WithChanges(version.Files, map[string]string{s.OpenFile: b.templates[0].text}), []string{b.templates[0].name}
	case len(s.StackPath) == 0:
		version.Template, names = b.templates[0].text, []string{b.templates[0].name}
	default:
		version.Stack, names = version.Stack.With(templateSlot(s.StackPath), b.templates[0].text), []string{b.templates[0].name}
	}
	for _, file := range b.stackFiles {
		read, err := version.Stack.Read(file.text, s.StackPath)
		if err != nil {
			b.failures = append(b.failures, file.name+" was not added to the deployed version: "+sentenceEnd(err))
			continue
		}
		version.Stack, names = version.Stack.Merge(read.Stack), append(names, file.name)
		for _, slot := range read.Plain {
			plain[slot.Key()], _ = read.Stack.Value(slot)
		}
	}
	if len(names) > 0 {
		s.deploy(normalized(&version), plain, "The deployed version now has "+strings.Join(names, " and ")+".")
		s.ShowPane(PaneChanges)
	}
	s.finishOpening(batch{failures: b.failures})
}

// deploy replaces the deployed version, and keeps the last one for UndoDeployed.
func (s *Store) deploy(version *share.Version, plain map[string]any, news string) {
	s.replaced = replacedVersion{}
	if s.Before != nil {
		s.replaced = replacedVersion{news, s.Before, s.deployedPlain}
	}
	s.Before, s.deployedPlain = version, plain
	s.clearPreview()
	s.classifyDeployedSecrets()
	s.changed()
	s.OnChange()
}

// normalized gives a version whose templates have the line ends that the editor would give them.
func normalized(version *share.Version) *share.Version {
	if version == nil {
		return nil
	}
	return &share.Version{Template: syntax.Normalize(version.Template), Stack: withPlainLineEnds(version.Stack), Files: normalizedFiles(version.Files)}
}

func normalizedFiles(files map[string]string) map[string]string {
	files = maps.Clone(files)
	for path, text := range files {
		files[path] = syntax.Normalize(text)
	}
	return files
}

// callWithDeployed is Call for a method that takes the deployed version too, if there is one.
func (s *Store) callWithDeployed(method string, request api.Request) api.Call {
	if s.Before == nil {
		return s.Call(method, request)
	}
	request.Before = &api.Version{Stack: toJSON(s.deployedStack())}
	call := s.Call(method, request)
	if !s.IsProject() {
		call.Deployed = s.Before.Template
	}
	return call
}

// deployedStack gives the inputs that an update starts from. An update stays in its stack, and what is mocked only
// afterwards was there all along, so neither shows as a change.
func (s *Store) deployedStack() stack.Stack {
	around := s.Stack.WithoutTemplates().WithoutSensitive(stack.Slot{"parameters"})
	around.Parameters = nil
	deployed := around.Merge(s.Before.Stack)
	deployed.Name, deployed.Region, deployed.Account, deployed.ID = s.Stack.Name, s.Stack.Region, s.Stack.Account, s.Stack.ID
	return deployed
}
