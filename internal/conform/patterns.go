package conform

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"

	"github.com/cfnplay/cfnplay/internal/memo"
)

// Each schema's pattern is kept once it has been needed, for whole texts and for parts of them.
var (
	expressions memo.Map[*regexp.Regexp]
	alphabets   memo.Map[*alphabet]
)

func matches(pattern, text string) bool {
	expression := expressions.Get(pattern, func() *regexp.Regexp {
		compiled, _ := regexp.Compile(pattern)
		return compiled
	})
	// Other dialects let $ match before a last line break, which a block scalar leaves.
	return expression == nil || expression.MatchString(text) || strings.HasSuffix(text, "\n") && expression.MatchString(text[:len(text)-1])
}

// strayCharacter finds a character in a part of a text that a pattern matches nowhere, or gives "".
func strayCharacter(pattern, part string) string {
	allowed := alphabets.Get(pattern, func() *alphabet { return alphabetOf(pattern) })
	for _, r := range part {
		if allowed != nil && r != '\n' && !allowed.has(r) {
			return string(r)
		}
	}
	return ""
}

// alphabet is the characters that some part of a pattern matches.
type alphabet struct {
	ascii [unicode.MaxASCII + 1]bool
	// ranges holds the first and the last character of each run that goes beyond ASCII.
	ranges [][2]rune
}

// alphabetOf is nil unless the pattern speaks of a text from its start to its end.
func alphabetOf(pattern string) *alphabet {
	tree, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil || tree.Op != syntax.OpConcat || tree.Sub[0].Op != syntax.OpBeginText || tree.Sub[len(tree.Sub)-1].Op != syntax.OpEndText {
		return nil
	}
	var a alphabet
	a.addAll(tree)
	return &a
}

func (a *alphabet) addAll(tree *syntax.Regexp) {
	switch tree.Op {
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		a.add(0, unicode.MaxRune)
	case syntax.OpCharClass:
		for i := 0; i < len(tree.Rune); i += 2 {
			a.add(tree.Rune[i], tree.Rune[i+1])
		}
	case syntax.OpLiteral:
		for _, r := range tree.Rune {
			a.add(r, r)
			for other := unicode.SimpleFold(r); tree.Flags&syntax.FoldCase != 0 && other != r; other = unicode.SimpleFold(other) {
				a.add(other, other)
			}
		}
	default:
		for _, part := range tree.Sub {
			a.addAll(part)
		}
	}
}

func (a *alphabet) add(first, last rune) {
	for r := first; r <= min(last, unicode.MaxASCII); r++ {
		a.ascii[r] = true
	}
	if last > unicode.MaxASCII {
		a.ranges = append(a.ranges, [2]rune{first, last})
	}
}

func (a *alphabet) has(r rune) bool {
	if r <= unicode.MaxASCII {
		return a.ascii[r]
	}
	return slices.ContainsFunc(a.ranges, func(run [2]rune) bool { return run[0] <= r && r <= run[1] })
}
