package mock

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/cfnplay/cfnplay/schemas"
)

// A nameStyle says how CloudFormation names a resource that has no name: by default, stack-LogicalId-random.
type nameStyle struct {
	// Max is the length to which the whole name is cut.
	Max          int
	WithoutStack bool `yaml:"withoutStack"`
	// Separator replaces the hyphens.
	Separator *string
	// RandomLength is 12 unless it is set, and Capitals keeps the random end to capitals and digits.
	RandomLength int `yaml:"randomLength"`
	Capitals     bool
	Lower        bool
	// accepts is the shape of the name's property, if the style must be adjusted to fit it.
	accepts *schemas.Shape
}

func (s *nameStyle) randomLength() int { return cmp.Or(s.RandomLength, 12) }

func (s *nameStyle) separator() string {
	if s.Separator == nil {
		return "-"
	}
	return *s.Separator
}

func (s *nameStyle) generate(random seededRandom, stackName, logicalID string) string {
	style := s.fitted()
	separator := style.separator()
	room := style.Max - style.randomLength() - len(separator)
	name := truncate(logicalID, room)
	if !style.WithoutStack {
		// The stack's name and the logical id share the room. Each may use what the other leaves.
		room -= len(separator)
		stackName = strings.ReplaceAll(stackName, "-", separator)
		stackName = strings.TrimRight(truncate(stackName, max((room+1)/2, room-len(logicalID))), separator)
		name = stackName + separator + truncate(logicalID, room-len(stackName))
	}
	alphabet := capitals + smallLetters + digits
	if style.Capitals {
		alphabet = capitals + digits
	}
	name += separator + random.text(alphabet, style.randomLength())
	if style.Lower {
		return strings.ToLower(name)
	}
	return name
}

// fitted gives the nearest style whose names the property would accept.
func (s *nameStyle) fitted() nameStyle {
	// shortest leaves room for a letter of the stack's name and of the logical id.
	const shortest = 16
	style := *s
	if s.accepts == nil {
		return style
	}
	if s.accepts.Max != nil {
		style.Max = max(shortest, min(style.Max, int(*s.accepts.Max)))
	}
	pattern, err := regexp.Compile(s.accepts.Pattern)
	if err != nil {
		return style
	}
	accepts := func(sample string) bool { return s.accepts.Pattern == "" || pattern.FindString(sample) == sample }
	if !accepts("demo1") {
		return style
	}
	style.Lower = style.Lower || !accepts("deMo1")
	switch {
	case accepts("de-mo1"):
	case accepts("de_mo1"):
		style.Separator = new("_")
	default:
		style.Separator = new("")
	}
	return style
}

func truncate(text string, size int) string {
	if len(text) <= size {
		return text
	}
	return strings.ToValidUTF8(text[:size], "")
}
