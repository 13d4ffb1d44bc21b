package indent

import (
	"cmp"
	"maps"
	"slices"
	"unicode"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

const (
	// maxShift is the most spaces by which a line is moved.
	maxShift = 4
	// reach is how many lines from a mistake its effect is looked for.
	reach = 400
)

// shift is a guess that one line was meant to have another indentation, and what the outline says for it.
type shift struct {
	index, indent int
	role          role
	// validates says that an invalid line becomes valid, and isDoubtful that another mistake would explain that line too.
	validates, isDoubtful bool
	// tidies is the oddness that it takes away.
	tidies int
	// staysEmpty says that the line awaits a value, and has none even after the shift.
	staysEmpty bool
	// last is the index of the last line that it affects.
	last int
}

// likelyShifts lists the shifts that might cure some of the findings, the likeliest first, with the outline that they refer to.
func likelyShifts(doc *syntax.Document, findings []finding.Finding) (*outline, []shift) {
	var signs []finding.Finding
	for _, f := range findings {
		if isSign(f) {
			signs = append(signs, f)
		}
	}
	if len(signs) == 0 {
		return nil, nil
	}
	o := outlineOf(linesAround(doc, signs))
	if len(o.lines) == 0 {
		return nil, nil
	}
	suspects := o.suspects(doc, signs)
	var shifts []shift
	for _, index := range slices.Sorted(maps.Keys(suspects)) {
		for _, s := range o.shiftsOf(index) {
			if s.validates || s.tidies > 0 || s.tidies == 0 && suspects[index] == accused {
				shifts = append(shifts, s)
			}
		}
	}
	slices.SortStableFunc(shifts, func(a, b shift) int {
		if a.validates != b.validates {
			return preferring(a.validates)
		}
		// All else being equal, a line is more often the last of what is above it than the next of something further out.
		return cmp.Or(b.tidies-a.tidies, o.distance(a)-o.distance(b), a.index-b.index, b.indent-a.indent)
	})
	return o, shifts
}

// preferring orders the first of two things before the second, or after it.
func preferring(first bool) int {
	if first {
		return -1
	}
	return 1
}

func (o *outline) distance(s shift) int {
	return max(s.indent-o.lines[s.index].indent, o.lines[s.index].indent-s.indent)
}

// shiftsOf lists the other indentations at which a line fits.
func (o *outline) shiftsOf(index int) []shift {
	var shifts []shift
	own := o.lines[index].indent
	for indent := max(0, own-maxShift); indent <= own+maxShift; indent++ {
		if indent == own {
			continue
		}
		s, fits := o.try(index, indent)
		if !fits || !o.isPlausible(s) {
			continue
		}
		shifts = append(shifts, s)
		if s.role == moreText {
			// Further in, it would be the same text after more spaces.
			break
		}
	}
	return shifts
}

// try follows a shift down the text for as long as it makes a difference. It fails if a valid line becomes invalid.
func (o *outline) try(index, indent int) (shift, bool) {
	s := shift{index: index, indent: indent}
	n := o.above[index]
	for i := index; i < min(index+reach, len(o.lines)) && (i == index || n != o.above[i]); i++ {
		if i > index {
			indent = o.lines[i].indent
		}
		was, now := o.fits[i], n.add(&o.lines[i], indent)
		switch {
		case now.role == invalid && (was.role != invalid || i == index):
			return shift{}, false
		case was.role == invalid && now.role != invalid:
			s.validates, s.isDoubtful = true, s.isDoubtful || o.mayLackPunctuation(i) || i == index && o.mayBeValue(i)
		}
		switch i {
		case index:
			s.role, s.staysEmpty = now.role, n.ending == awaitingValue
		case index + 1:
			s.staysEmpty = now.leavesEmpty
		}
		s.tidies, s.last = s.tidies+o.oddness(was)-o.oddness(now), i
	}
	return s, true
}

// isPlausible refuses a shift that would only hide another mistake, or text that is still being typed.
func (o *outline) isPlausible(s shift) bool {
	was := o.fits[s.index].role
	switch {
	case s.role == comment, s.role == foldedItem, was == moreText && s.role == moreText:
		return false
	case !s.validates && (s.staysEmpty || o.repeats(s.index) || o.repeats(s.index+1)):
		return false
	case was == invalid && o.followsBareWord(s.index), was != invalid && s.isDoubtful && s.tidies <= 0:
		return false
	case (s.role == moreText || s.role == firstText) && was != firstText:
		return s.validates && (was == invalid || was == comment || o.fits[s.index+1].role == invalid) && o.mayBeText(s)
	}
	return true
}

// mayBeText tells whether a line that a shift makes part of a scalar could have been meant so, and not as a key or an item.
func (o *outline) mayBeText(s shift) bool {
	l, above := &o.lines[s.index], o.above[s.index]
	switch {
	case above.ending == unclosed:
		return false
	case above.ending == plainText:
		return o.hasTextBeside(s, -1) || o.hasTextBeside(s, 1)
	case above.ending.takesValue():
		return l.content[0] != '-'
	}
	mayBeKey := l.isText() && above.maps.has(l.indent) && o.startsLikeKey(l.content)
	return !mayBeKey || s.role == firstText || o.hasTextBeside(s, 1)
}

func (o *outline) startsLikeKey(content string) bool {
	word := content[:scan.WordEnd(content, 0)]
	return word != "" && (word == content || content[len(word)] == ':' || unicode.IsUpper(rune(word[0])) ||
		slices.ContainsFunc(o.lines, func(l line) bool { return l.key == word }))
}

// hasTextBeside tells whether the line before or after a shifted one is text that it would line up with.
func (o *outline) hasTextBeside(s shift, direction int) bool {
	i := s.index + direction
	return i >= 0 && i < len(o.lines) && o.lines[i].isText() && o.lines[i].indent == s.indent
}
