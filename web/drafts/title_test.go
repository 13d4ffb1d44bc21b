package drafts

import (
	"testing"

	"github.com/cfnplay/cfnplay/core/share"
)

func TestTitle(t *testing.T) {
	for template, want := range map[string]string{
		"Description: A queue\nResources: {}":                                 "A queue",
		"{\n  \"Description\": \"A queue\",\n}":                               "A queue",
		"Parameters:\n  Env:\n    Description: x":                             untitled,
		"Resources:\n  # note\n  A:\n    Type: x\n  B: {}\nOutputs:\n  C: {}": "A, B",
		"Resources:\n A:\n B:\n C:\n D:\n":                                    "A, B, C…",
		"Description: >-\n":                                                   untitled,
		"":                                                                    untitled,
	} {
		if got := (Draft{Content: share.Content{Template: template}}).Title(); got != want {
			t.Errorf("the title of %q is %q, want %q", template, got, want)
		}
	}
}
