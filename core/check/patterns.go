package check

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"
)

// pattern is a schema's pattern, compiled in the ways that have been needed.
type pattern struct {
	expression func() *regexp.Regexp
	// program is nil unless the pattern speaks of a text from its start to its end.
	program func() *syntax.Prog
}

var compiled struct {
	sync.Mutex
	patterns map[string]*pattern
}

func patternOf(source string) *pattern {
	compiled.Lock()
	defer compiled.Unlock()
	if compiled.patterns == nil {
		compiled.patterns = map[string]*pattern{}
	}
	if compiled.patterns[source] == nil {
		compiled.patterns[source] = &pattern{
			sync.OnceValue(func() *regexp.Regexp {
				expression, _ := regexp.Compile(source)
				return expression
			}),
			sync.OnceValue(func() *syntax.Prog { return wholeTextProgram(source) }),
		}
	}
	return compiled.patterns[source]
}

func wholeTextProgram(source string) *syntax.Prog {
	tree, err := syntax.Parse(source, syntax.Perl)
	if err != nil || tree.Op != syntax.OpConcat || tree.Sub[0].Op != syntax.OpBeginText || tree.Sub[len(tree.Sub)-1].Op != syntax.OpEndText {
		return nil
	}
	program, _ := syntax.Compile(tree.Simplify())
	return program
}

func (p *pattern) matches(text string) bool {
	// Other dialects let $ match before a last line break, which a block scalar leaves.
	expression := p.expression()
	return expression == nil || expression.MatchString(text) || strings.HasSuffix(text, "\n") && expression.MatchString(text[:len(text)-1])
}

// stray finds a character in a part of a text that the pattern matches nowhere, or gives "".
func (p *pattern) stray(part string) string {
	if program := p.program(); program != nil {
		for _, r := range part {
			if r != '\n' && !slices.ContainsFunc(program.Inst, func(step syntax.Inst) bool { return len(step.Rune) > 0 && step.MatchRune(r) }) {
				return string(r)
			}
		}
	}
	return ""
}
