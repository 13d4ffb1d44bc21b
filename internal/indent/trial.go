package indent

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

// Checker checks a text in any deployment. It fails if the text passes a limit, or the work is cancelled.
type Checker func(text string) (*syntax.Document, []finding.Finding, error)

// mark identifies a finding across versions of a text that differ in indentation alone.
type mark struct {
	rule string
	line int
}

// verdict is what checking one version of the text found, hints apart.
type verdict struct {
	findings []finding.Finding
	// marks has the mark of each finding.
	marks                        []mark
	unreadable, errors, warnings int
	// faultedKeys is the numbers of the lines whose first word a finding marks.
	faultedKeys map[int]bool
}

func verdictOf(doc *syntax.Document, findings []finding.Finding) verdict {
	v := verdict{faultedKeys: map[int]bool{}}
	lines := doc.Lines()
	for _, f := range findings {
		switch f.Severity {
		case finding.Error:
			v.errors++
		case finding.Warning:
			v.warnings++
		default:
			continue
		}
		m := markOf(doc, lines, f)
		v.findings, v.marks = append(v.findings, f), append(v.marks, m)
		if scan.LeadsLine(doc.Text, doc.Start(f.Span)) {
			v.faultedKeys[m.line] = true
		}
	}
	for _, syntaxErr := range doc.Errors {
		if syntaxErr.Kind == syntax.Malformed {
			v.unreadable++
		}
		// It is only warned of, but a repair that repeats a key loses a value.
		if syntaxErr.Kind == syntax.DuplicateKey {
			v.errors++
		}
	}
	return v
}

func markOf(doc *syntax.Document, lines *syntax.Lines, f finding.Finding) mark {
	line, _ := lines.Position(doc.Start(f.Span))
	return mark{f.Rule, line}
}

// compare is negative if v is the better verdict.
func (v verdict) compare(other verdict) int {
	return cmp.Or(v.unreadable-other.unreadable, v.errors-other.errors, v.warnings-other.warnings)
}

// without gives the findings of v that another verdict lacks, by their marks.
func (v verdict) without(other verdict) map[mark]finding.Finding {
	rest := map[mark]finding.Finding{}
	for i, m := range v.marks {
		if earlier, seen := rest[m]; !seen || v.findings[i].Severity < earlier.Severity {
			rest[m] = v.findings[i]
		}
	}
	for _, m := range other.marks {
		delete(rest, m)
	}
	return rest
}

// maxTrials bounds how many versions of one text are checked. Each costs as much as a keystroke.
const maxTrials = 16

// trials checks versions of one text.
type trials struct {
	*outline
	text    string
	check   Checker
	used    int
	written verdict
}

// trial is a shift, and the verdict on the text after it.
type trial struct {
	shift
	verdict
}

// run checks the text after a shift, and with a prefix before the shifted line's key. It fails once the trials are used up.
func (t *trials) run(s shift, prefix string) (verdict, bool) {
	if t.used == maxTrials {
		return verdict{}, false
	}
	t.used++
	l := &t.lines[s.index]
	key := l.start + l.indent + l.keyOffset
	if l.key != "" && !scan.IsWordByte(l.key[0]) {
		// The prefix goes inside the quotes.
		key++
	}
	doc, findings, err := t.check(t.text[:l.start] + strings.Repeat(" ", s.indent) + t.text[l.start+l.indent:key] + prefix + t.text[key:])
	if err != nil {
		return verdict{}, false
	}
	return verdictOf(doc, findings), true
}

// isKeyKnown tells whether a shifted key means something where it lands. A map that takes any key cures any finding
// about a key, so the test is whether another name would do as well.
func (t *trials) isKeyKnown(c trial) bool {
	if t.lines[c.index].key == "" {
		return false
	}
	renamed, ok := t.run(c.shift, "Renamed")
	return ok && renamed.compare(c.verdict) > 0
}

// isConvincing tells whether a trial shows that the indentation was the mistake.
func (t *trials) isConvincing(c trial) bool {
	if c.compare(t.written) >= 0 {
		return false
	}
	l := &t.lines[c.index]
	addsError := slices.ContainsFunc(slices.Collect(maps.Values(c.without(t.written))), isError)
	if c.unreadable < t.written.unreadable {
		// Text that could not be read may have other errors, so they count against a shift only where there is doubt.
		return c.validates && (!c.isDoubtful || !addsError && !c.faultedKeys[l.number])
	}
	if addsError && (c.tidies <= 0 || c.faultedKeys[l.number]) {
		return false
	}
	cures := t.written.without(c.verdict)
	cured := slices.Collect(maps.Keys(cures))
	if t.isEmpty(c.index) && !slices.ContainsFunc(cured, func(m mark) bool { return m.line != l.number && isSign(cures[m]) }) {
		// A key that has just been typed would take the keys after it for its value, though nothing is wrong with them.
		return false
	}
	curesHere := slices.ContainsFunc(cured, func(m mark) bool { return m.line == l.number || m.line == l.number+1 })
	return l.key == "" || c.tidies > emptyValue || c.tidies > 0 && curesHere || t.isKeyKnown(c)
}

func isError(f finding.Finding) bool { return f.Severity == finding.Error }

// best tries shifts that are rival explanations, and gives the one that leaves the fewest findings, if any is convincing.
func (t *trials) best(rivals []shift) (trial, bool) {
	const maxRivals = 6
	var tried []trial
	for _, s := range rivals[:min(len(rivals), maxRivals)] {
		if len(tried) == 1 && s.tidies < tried[0].tidies && t.leavesNothing(tried[0]) {
			break
		}
		if v, ok := t.run(s, ""); ok {
			tried = append(tried, trial{s, v})
		}
	}
	slices.SortStableFunc(tried, func(a, b trial) int { return a.compare(b.verdict) })
	if len(tried) > 1 && isTie(tried[0], tried[1]) && !t.isKeyKnown(tried[0]) && t.isKeyKnown(tried[1]) {
		tried = tried[1:]
	}
	first := slices.IndexFunc(tried, t.isConvincing)
	if first < 0 {
		return trial{}, false
	}
	return tried[first], true
}

// leavesNothing tells whether a trial makes text readable, and finds nothing wrong in it.
func (t *trials) leavesNothing(c trial) bool {
	return c.unreadable < t.written.unreadable && len(c.without(t.written)) == 0
}

func isTie(a, b trial) bool { return a.compare(b.verdict) == 0 && a.tidies == b.tidies }
