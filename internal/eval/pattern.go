package eval

import (
	"strings"

	"github.com/cfnplay/cfnplay/internal/value"
)

// Wildcard stands for the unknown parts of a name or a URL. Neither can hold this character.
const Wildcard = "\x00"

// Pattern gives the known parts of a text with a Wildcard for each run of the rest. A secret has no known parts.
func Pattern(v *value.Value) string {
	switch {
	case v == nil || v.Sensitive:
		return Wildcard
	case v.IsText():
		return v.Text
	case v.State != value.Unknown || len(v.Unknown.Parts) == 0:
		return Wildcard
	}
	var pattern strings.Builder
	for _, part := range v.Unknown.Parts {
		if text := Pattern(part); text != Wildcard || !strings.HasSuffix(pattern.String(), Wildcard) {
			pattern.WriteString(text)
		}
	}
	return pattern.String()
}

// urlPattern is Pattern, which also knows the folders and the file that all of a URL's choices end in.
func urlPattern(url *value.Value) string {
	pattern := Pattern(url)
	if pattern != Wildcard || url.Sensitive || url.State != value.Unknown || !url.Unknown.Exhaustive || len(url.Choices()) == 0 {
		return pattern
	}
	ending := Pattern(url.Choices()[0].Value)
	for _, choice := range url.Choices() {
		for other := "/" + Pattern(choice.Value); ending != "" && !strings.HasSuffix(other, "/"+ending); {
			_, ending, _ = strings.Cut(ending, "/")
		}
	}
	return Wildcard + ending
}
