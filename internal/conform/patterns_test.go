package conform

import (
	"math/rand/v2"
	"regexp"
	"testing"
)

func TestStrayCharacters(t *testing.T) {
	for _, c := range []struct{ pattern, part, want string }{
		{`^[a-z0-9-]{3,63}$`, "my_bucket", "_"},
		{`^arn:(aws|aws-cn):\w+$`, "arn:aws-cn:x/", "/"},
		{`^(?i:abc)$`, "aBC\nd", "d"},
		{`^[\p{L} ]+$`, "café ж€", "€"},
		{`^a.*$`, "anything €", ""},
		{`^[a-z]+`, "not anchored!", ""},
		{`^(?=a)$`, "not Go's!", ""},
	} {
		if got := strayCharacter(c.pattern, c.part); got != c.want {
			t.Errorf("%s in %q: got %q, want %q", c.pattern, c.part, got, c.want)
		}
	}
}

func TestATextThatMatchesHasNoStrayCharacter(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", "B?", "[b-é]*", `\d`, "(a|Z)+", "(?i:z)", "[^a]?", "é{0,2}"}
	letters, matched := []rune("abBzZ1é€"), 0
	for range 20_000 {
		pattern, text := "^"+pieces[random.IntN(len(pieces))]+pieces[random.IntN(len(pieces))]+"$", ""
		for range 1 + random.IntN(3) {
			text += string(letters[random.IntN(len(letters))])
		}
		if regexp.MustCompile(pattern).MatchString(text) {
			matched++
			if stray := strayCharacter(pattern, text); stray != "" {
				t.Fatalf("%s matches %q, but %q is said to be stray", pattern, text, stray)
			}
		}
	}
	if matched < 1000 {
		t.Errorf("only %d texts matched", matched)
	}
}
