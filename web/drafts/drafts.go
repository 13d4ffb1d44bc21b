// Package drafts keeps the user's work in the browser's storage.
//
// Each draft has a key of its own, and only the tab that began a draft writes to it. So tabs need no locks, and
// nothing that is opened can overwrite earlier work.
package drafts

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/core/share"
)

const keyPrefix = "cfnplay.draft."

// Storage is a store of text, such as localStorage. Get gives "" for a key that it lacks.
type Storage interface {
	Keys() []string
	Get(key string) string
	// Set reports false if the store is full or refused.
	Set(key, value string) bool
	Remove(key string)
}

// Draft is one piece of work.
type Draft struct {
	// ID is unique among tabs.
	ID string `json:"-"`
	// File is the name of the file that it was opened from.
	File string `json:"file,omitempty"`
	// SavedAt is in milliseconds since 1970.
	SavedAt int64 `json:"savedAt"`
	share.Content
}

// Shelf holds the drafts. What the storage refuses, it keeps for as long as the page is open.
type Shelf struct {
	storage Storage
	unsaved map[string]string
}

// NewShelf makes a shelf over a store that may hold other things too.
func NewShelf(storage Storage) *Shelf {
	return &Shelf{storage: storage, unsaved: map[string]string{}}
}

// Put saves a draft, and reports whether it will outlive the page.
func (s *Shelf) Put(draft Draft) bool {
	text, err := json.Marshal(draft)
	if err == nil && s.storage.Set(keyPrefix+draft.ID, string(text)) {
		delete(s.unsaved, draft.ID)
		return true
	}
	s.unsaved[draft.ID] = string(text)
	return false
}

// Get finds a draft.
func (s *Shelf) Get(id string) (Draft, bool) {
	text, ok := s.unsaved[id]
	if !ok {
		text = s.storage.Get(keyPrefix + id)
	}
	draft := Draft{ID: id}
	err := json.Unmarshal([]byte(text), &draft)
	return draft, err == nil
}

// Delete removes a draft.
func (s *Shelf) Delete(id string) {
	delete(s.unsaved, id)
	s.storage.Remove(keyPrefix + id)
}

// List gives the drafts that can be read, the newest first.
func (s *Shelf) List() []Draft {
	var ids []string
	for id := range s.unsaved {
		ids = append(ids, id)
	}
	for _, key := range s.storage.Keys() {
		if id, ok := strings.CutPrefix(key, keyPrefix); ok {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)

	var list []Draft
	for _, id := range slices.Compact(ids) {
		draft, ok := s.Get(id)
		if !ok {
			continue
		}
		at := 0
		for at < len(list) && list[at].SavedAt > draft.SavedAt {
			at++
		}
		list = append(list, Draft{})
		copy(list[at+1:], list[at:])
		list[at] = draft
	}
	return list
}
