package state

import (
	"reflect"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/share"
	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/web/api"
	"github.com/cfnplay/cfnplay/web/drafts"
)

// Each root template has inputs and a deployed version of its own, which are parked while another is the root.

// parkedRoot is what belongs to a template that is not now the root.
type parkedRoot struct {
	// saved is what the draft may hold, with all the files of the deployed version.
	saved drafts.Inputs
	// document has the secrets too. It is nil for what was read from a draft.
	document *document
	// unsaved is what Store.Unsaved gave.
	unsaved []string
}

// environment is the part of a stack that a project's templates share, unless they have been given their own.
func environment(given stack.Stack) stack.Stack {
	return stack.Stack{Region: given.Region, Account: given.Account}
}

// setRoot has another template evaluated. The caller then shows a file.
func (s *Store) setRoot(path string) {
	if path == s.Path {
		return
	}
	s.park()
	old, files := s.document, s.allFiles()
	s.setResolved("")
	s.openings++
	s.document = document{
		Content: share.Content{Stack: environment(old.Stack), Regions: old.Regions, Plan: old.Plan, Pane: old.Pane},
		File:    old.File, Reveal: old.Reveal, Mocks: Mocks{opened: old.Mocks.opened},
		projectState: old.projectState, opened: old.opened, draft: old.draft,
	}
	s.setFiles(files, path, old.Included)
	s.unpark()
	s.showMocks()
	s.saveAgain()
}

func (s *Store) park() {
	if s.Before == nil && len(s.Comments) == 0 && s.Mocks.Error == "" && toJSON(s.Stack) == toJSON(environment(s.Stack)) {
		return
	}
	saved := s.draftContent()
	inputs := drafts.Inputs{Stack: saved.Stack, Comments: saved.Comments, Before: s.convertFiles(s.Path, saved.Before, share.WithChanges)}
	s.parked[s.Path] = &parkedRoot{inputs, new(s.document), s.unsavedInRoot()}
}

func (s *Store) unpark() {
	parked := s.parked[s.Path]
	delete(s.parked, s.Path)
	switch {
	case parked == nil:
		s.resetSecrets()
	case parked.document == nil:
		s.Stack, s.Comments, s.Before = parked.saved.Stack, parked.saved.Comments, parked.saved.Before
		s.resetSecrets()
	default:
		last := parked.document
		s.Stack, s.Comments, s.Before, s.deployedPlain, s.replaced = last.Stack, last.Comments, last.Before, last.deployedPlain, last.replaced
		last.Mocks.opened, last.Mocks.typing = s.Mocks.opened, false
		last.secrecy.query, last.secrecy.deployedQuery = Query{}, Query{}
		s.Mocks, s.secrecy = last.Mocks, last.secrecy
		s.classifyDeployedSecrets()
	}
}

// convertFiles converts the files of a root's deployed version, which may be nil, by share.Changes or share.WithChanges.
func (s *Store) convertFiles(root string, version *share.Version, convert func(current, files map[string]string) map[string]string) *share.Version {
	if version == nil || !s.IsProject() {
		return version
	}
	others := s.allFiles()
	delete(others, root)
	return &share.Version{Template: version.Template, Stack: version.Stack, Files: convert(others, version.Files)}
}

// parkedInputs gives what a draft keeps of the other roots.
func (s *Store) parkedInputs() map[string]drafts.Inputs {
	inputs := map[string]drafts.Inputs{}
	for path, parked := range s.parked {
		saved := parked.saved
		saved.Before = s.convertFiles(path, saved.Before, share.Changes)
		inputs[path] = saved
	}
	return inputs
}

func (s *Store) restoreParked(inputs map[string]drafts.Inputs) {
	for path, saved := range inputs {
		saved.Before = s.convertFiles(path, saved.Before, share.WithChanges)
		s.parked[path] = &parkedRoot{saved: saved}
	}
}

// reclassifyParked takes out of the draft the values of another root that an edit of a file has made secret.
func (s *Store) reclassifyParked(path string) {
	parked := s.parked[path]
	if parked == nil {
		return
	}
	asked := parked.saved.Stack
	call := api.Call{Method: "secrets", Stack: toJSON(asked), Request: toJSON(api.Request{Files: api.Current, File: path})}
	s.Ask(new(Query), call, func(reply Reply) {
		var found core.Secrets
		if reply.Decode(&found) != "" || !reflect.DeepEqual(asked, parked.saved.Stack) {
			return
		}
		for _, given := range classified(asked, found) {
			if given.degree == core.Secret {
				parked.withhold(given.slot)
				s.saveAgain()
			}
		}
	})
}

func (p *parkedRoot) withhold(slot stack.Slot) {
	p.saved.Stack = p.saved.Stack.Without(slot)
	if p.saved.Before != nil {
		p.saved.Before = new(*p.saved.Before)
		p.saved.Before.Stack = p.saved.Before.Stack.Without(slot)
	}
	if p.document != nil {
		p.document.Stack = p.document.Stack.WithSensitive(slot)
	}
}
