package conform

import (
	"regexp"
	"regexp/syntax"
	"strings"

	"github.com/cfnplay/cfnplay/internal/memo"
)

// Each schema's pattern is kept once it has been needed, for whole texts and for parts of them.
var (
	expressions memo.Map[*regexp.Regexp]
	programs    memo.Map[*syntax.Prog]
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
	program := programs.Get(pattern, func() *syntax.Prog { return anchoredProgram(pattern) })
	for _, r := range part {
		allowed := program == nil || r == '\n'
		for i := 0; !allowed && i < len(program.Inst); i++ {
			allowed = program.Inst[i].MatchRune(r)
		}
		if !allowed {
			return string(r)
		}
	}
	return ""
}

// anchoredProgram is nil unless the pattern speaks of a text from its start to its end.
func anchoredProgram(pattern string) *syntax.Prog {
	tree, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil || tree.Op != syntax.OpConcat || tree.Sub[0].Op != syntax.OpBeginText || tree.Sub[len(tree.Sub)-1].Op != syntax.OpEndText {
		return nil
	}
	program, _ := syntax.Compile(tree.Simplify())
	return program
}
