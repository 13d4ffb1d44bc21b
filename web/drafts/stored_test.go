package drafts

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"
)

type storedTexts map[string]string

func (s storedTexts) Keys() []string             { return slices.Collect(maps.Keys(s)) }
func (s storedTexts) Get(key string) string      { return s[key] }
func (s storedTexts) Set(key, value string) bool { s[key] = value; return true }
func (s storedTexts) Remove(key string)          { delete(s, key) }

// Browsers hold drafts in this form, so it must open whole in every release. Add forms; never change one.
func TestAStoredDraftOpensWhole(t *testing.T) {
	const stored = `{"file":"app.yaml","savedAt":1798900000000,"template":"Description: é\n","stack":{"region":"eu-west-1",` +
		`"parameters":{"Env":"prod"},"resources":{"Child":{"template":"Resources: {}"}}},"regions":["us-west-2"],"plan":true,"pane":"graph","lesson":"ref"}`
	draft, found := NewShelf(storedTexts{"cfnplay.draft.a1": stored}).Get("a1")
	if again, err := json.Marshal(draft); !found || err != nil || string(again) != stored {
		t.Errorf("found: %v, %v; it reads as %s", found, err, again)
	}
}
