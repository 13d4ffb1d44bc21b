package state

import (
	"github.com/cfnplay/cfnplay/web/drafts"
)

// DialogDrafts lists the drafts.
const DialogDrafts = "drafts"

const (
	saveDelay = 250
	// These keys of the session's storage name the draft that the tab writes to, and the one that it shows.
	ownDraftKey, shownDraftKey = "cfnplay.own-draft", "cfnplay.shown-draft"
)

type draft struct {
	// id is "" until the document is first saved.
	id string
	// source is the draft that the document was opened from, if any.
	source string
	// dirty is set while a save is due, and saved after one has succeeded.
	dirty, saved bool
	// notInAddress is set once the address is known to hold no link.
	notInAddress bool
}

// changed follows every change that a draft should keep.
func (s *Store) changed() {
	s.refresh()
	s.keepAsDraft()
}

func (s *Store) keepAsDraft() {
	if s.Embedded {
		return
	}
	if !s.draft.notInAddress {
		// A reload must bring back the edits, and not the link that they started from.
		s.draft.notInAddress = true
		s.Browser.SetFragment(s.ownFragment())
	}
	s.saveSoon()
}

func (s *Store) saveSoon() {
	if !s.draft.dirty {
		s.draft.dirty = true
		s.Browser.After(saveDelay, s.Flush)
	}
}

// saveAgain updates the draft, if there is one, after more of the document has become fit to save.
func (s *Store) saveAgain() {
	if s.draft.id != "" {
		s.saveSoon()
	}
}

// Flush saves the draft now, if it has changed.
func (s *Store) Flush() {
	if !s.draft.dirty {
		return
	}
	if s.draft.id == "" {
		s.draft.id = s.Browser.NewID()
		s.Session.Set(ownDraftKey, s.draft.id)
		s.Session.Set(shownDraftKey, s.draft.id)
	}
	wasSaved := s.Saved()
	s.draft.dirty, s.draft.source = false, ""
	s.NotSaving = !s.shelf.Put(drafts.Draft{ID: s.draft.id, File: s.File, SavedAt: s.Browser.Now(), Content: s.public()})
	s.draft.saved = !s.NotSaving
	if s.NotSaving || !wasSaved {
		s.OnChange()
	}
}

// Saved tells whether the document has a draft that will outlive the page.
func (s *Store) Saved() bool { return s.draft.saved }

// IsCurrentDraft tells whether a draft is the one on show.
func (s *Store) IsCurrentDraft(id string) bool { return id == s.draft.id || id == s.draft.source }

// restoreDraft opens the draft that this tab showed last, or else the newest.
func (s *Store) restoreDraft() bool {
	if s.openDraft(s.Session.Get(shownDraftKey)) {
		return true
	}
	all := s.shelf.List()
	return len(all) > 0 && s.openDraft(all[0].ID)
}

// OpenDraft opens a draft. Unless this tab began it, changes go to a copy, since another tab may have it open.
func (s *Store) OpenDraft(id string) {
	s.Flush()
	if s.openDraft(id) {
		s.Browser.SetFragment("")
	} else {
		s.ShowDrafts()
	}
}

func (s *Store) openDraft(id string) bool {
	found, ok := s.shelf.Get(id)
	if !ok {
		return false
	}
	s.Open(found.Content)
	s.File, s.draft.source = found.File, id
	// All that a draft holds was cleared before it was saved.
	s.secrets.cleared = valuesOf(s.Stack)
	s.showMocks()
	if id == s.Session.Get(ownDraftKey) {
		s.draft.id = id
	}
	s.Session.Set(shownDraftKey, id)
	return true
}

// ShowDrafts opens the list of drafts.
func (s *Store) ShowDrafts() {
	s.Flush()
	s.Drafts = s.shelf.List()
	s.ShowDialog(DialogDrafts)
}

// DeleteDraft removes a draft. If it is on show, it stays there, and the next change saves it again.
func (s *Store) DeleteDraft(id string) {
	s.Flush()
	s.shelf.Delete(id)
	if id == s.draft.id {
		s.draft = draft{}
	}
	s.ShowDrafts()
}
