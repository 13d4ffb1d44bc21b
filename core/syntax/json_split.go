package syntax

import (
	"encoding/json"
	"strings"
)

// formatOf takes text for JSON if it starts as a JSON object does, so that its slips are named in JSON's terms.
func formatOf(text string) Format {
	start := skipJSONComments(text, 0)
	switch at(text, start) {
	case '{':
		rest := strings.TrimLeftFunc(text[skipJSONComments(text, start+1):], func(r rune) bool { return r == ' ' || r == '\n' || isOddSpace(r) })
		for _, first := range rest {
			if !strings.ContainsRune(`"'}`+curlyDoubles, first) && !startsLikeJSONLines(rest) {
				return YAML
			}
			break
		}
		return JSON
	case '[':
		if next := skipSpace(text, start+1); at(text, next) == '{' && at(text, skipSpace(text, next+1)) == '"' || json.Valid([]byte(text)) {
			return JSON
		}
	}
	return YAML
}

// startsLikeJSONLines sees JSON behind a first line that is being typed: the second starts with a key in quotes.
func startsLikeJSONLines(text string) bool {
	first := text[:lineEnd(text, 0)]
	return at(first, 0) != '#' && !strings.ContainsAny(first, "{[") && !strings.Contains(strings.ReplaceAll(first, `":`, ""), ":") &&
		at(text, skipSpace(text, len(first))) == '"'
}

func skipJSONComments(text string, offset int) int {
	for {
		offset = skipSpace(text, offset)
		end := jsonCommentEnd(text, offset)
		if end == offset {
			return offset
		}
		offset = end
	}
}

// jsonCommentEnd passes a comment as JavaScript writes them, if one is at an offset.
func jsonCommentEnd(text string, offset int) int {
	switch {
	case strings.HasPrefix(text[offset:], "//"):
		return lineEnd(text, offset)
	case strings.HasPrefix(text[offset:], "/*"):
		_, after, _ := strings.Cut(text[offset+2:], "*/")
		return len(text) - len(after)
	}
	return offset
}

// jsonSplitter reads the root and the sections member by member.
type jsonSplitter struct {
	*reading
	// byLayout says that the brackets do not add up, so indentation decides where a member ends.
	byLayout bool
	// isLost says that the text between the members made no sense.
	isLost bool
}

func (g *reading) readJSON() *Node {
	if at(g.text, skipJSONComments(g.text, 0)) == '{' {
		s := jsonSplitter{reading: g}
		root := s.root()
		if s.isLost && g.err == nil && !g.needsWhole {
			g.problems, g.weight, g.broken, g.expected = nil, weight{}, 0, 0
			s = jsonSplitter{reading: g, byLayout: true}
			root = s.root()
		}
		if !g.needsWhole || g.err != nil {
			return root
		}
		g.problems, g.weight = nil, weight{}
	}
	return g.use(g.pieceAt(0, len(g.text), wholeText)).Value
}

func (s *jsonSplitter) root() *Node {
	open := s.skip(0)
	root := s.object(open, s.lineIndent(open), section)
	if rest := s.skip(root.Span.End()); rest < len(s.text) {
		s.lose(textAfterJSON(s.chunk, rest))
	}
	return root
}

// lose reports a slip between members. After one such slip, the next is likely its echo.
func (s *jsonSplitter) lose(problem *Problem) {
	if !s.isLost && (!s.byLayout || s.broken == 0) {
		s.problems = append(s.problems, *problem)
	}
	s.isLost = true
}

// skip passes white space, and comments, which it reports.
func (s *jsonSplitter) skip(offset int) int {
	for {
		offset = skipSpace(s.text, offset)
		if at(s.text, offset) != '/' || jsonCommentEnd(s.text, offset) == offset {
			return offset
		}
		s.note(jsonComment(s.chunk, offset))
		offset = jsonCommentEnd(s.text, offset)
	}
}

// note reports a slip that leaves no doubt about what follows.
func (s *jsonSplitter) note(problem *Problem) {
	if len(s.problems) < maxBrokenPieces {
		s.problems = append(s.problems, *problem)
	}
}

// object reads from an opening brace, which belongs to a line that is indented by outer.
func (s *jsonSplitter) object(open, outer int, as role) *Node {
	text := s.text
	pairs := make([]Pair, 0, 8)
	last, comma := open+1, -1
	// isSound says that the last member is whole, so that a comma is due after it.
	isSound := false
	for offset := s.skip(last); ; offset = s.skip(offset) {
		switch c := at(text, offset); {
		case s.err != nil || s.needsWhole:
			return s.mapOf(pairs, Flow, open, last)
		case c == '}' && (!s.byLayout || as == section || !s.leads(offset) || s.lineIndent(offset) >= outer):
			if comma >= 0 {
				s.note(trailingComma(s.chunk, comma))
			}
			return s.mapOf(pairs, Flow, open, offset+1)
		case offset == len(text), s.byLayout && as == entry && s.leads(offset) && (c == '}' || s.startsSection(offset, outer)):
			s.lose(unclosedJSON(s.chunk, open, last))
			return s.mapOf(pairs, Flow, open, last)
		case c == ',':
			if comma >= 0 || len(pairs) == 0 {
				s.note(extraComma(s.chunk, offset))
			}
			comma, offset = offset, offset+1
		case s.broken >= maxBrokenPieces:
			s.isLost = true
			return s.mapOf(append(pairs, s.unread(offset, len(text))), Flow, open, len(text))
		default:
			if isSound && comma < 0 && c == '"' && !s.isLost {
				s.note(missingJSONComma(s.chunk, last))
			}
			var pair Pair
			pair, last = s.member(offset, outer, as)
			pairs, isSound, comma, offset = append(pairs, pair), pair.Value.Kind != Broken, -1, last
		}
	}
}

func (s *jsonSplitter) member(from, outer int, as role) (Pair, int) {
	if open := s.sectionOpen(from); as == section && open > 0 {
		to, _ := jsonStringEnd(s.text, from)
		key := s.node(String, DoubleQuoted, strings.Clone(s.text[from+1:to-1]), from, to)
		entries := s.object(open, s.lineIndent(from), entry)
		return Pair{key, entries}, entries.Span.End()
	}
	p := s.unchangedAt(from, as)
	if p != nil && p.state == sound && !s.byLayout && p.pair.Value.Style != Plain {
		return s.use(s.place(p, from)), from + len(p.text)
	}
	end := jsonMemberEnd(s.text, from)
	if s.byLayout && s.leads(from) && s.lineIndent(from) > outer {
		// Brackets that close early are believed only if they hold a whole member, and the rest adds up too.
		laidOut := layoutEnd(s.text, from, s.lineIndent(from), outer)
		if laidOut <= end || bracketBalance(s.text[from:laidOut]) != 0 || s.pieceAt(from, end, as).state != sound {
			end = laidOut
		}
	}
	p = s.pieceAt(from, end, as)
	s.isLost = s.isLost || !s.byLayout && p.state != sound
	return s.use(p), end
}

// sectionOpen gives the offset of the brace in `"Resources": {`, or 0 if no section starts at an offset.
func (s *jsonSplitter) sectionOpen(from int) int {
	to := wordEnd(s.text, from+1)
	if s.text[from] != '"' || at(s.text, to) != '"' || !isSection(s.text[from+1:to]) {
		return 0
	}
	colon := skipSpace(s.text, to+1)
	if open := skipSpace(s.text, colon+1); at(s.text, colon) == ':' && at(s.text, open) == '{' {
		return open
	}
	return 0
}

func (s *jsonSplitter) startsSection(offset, indent int) bool {
	return s.lineIndent(offset) <= indent && s.sectionOpen(offset) > 0
}

// leads tells whether an offset is the first of its line that is not blank.
func (s *jsonSplitter) leads(offset int) bool {
	for offset > 0 && (s.text[offset-1] == ' ' || s.text[offset-1] == '\t') {
		offset--
	}
	return offset == 0 || s.text[offset-1] == '\n'
}

// lineIndent is the indentation before an offset that leads its line, and 0 for any other.
func (s *jsonSplitter) lineIndent(offset int) int {
	if !s.leads(offset) {
		return 0
	}
	return offset - lineStart(s.text, offset)
}

// jsonMemberEnd finds the end of a member by its brackets. It is always past from.
func jsonMemberEnd(text string, from int) int {
	depth, hasColon := 0, false
	for i := from; i < len(text); i++ {
		switch text[i] {
		case '"':
			i, _ = jsonStringEnd(text, i)
			if depth == 0 && hasColon {
				return i
			}
			i--
		case ':':
			hasColon = true
		case '{', '[':
			depth++
		case '}', ']':
			if depth--; depth == 0 || i == from {
				return i + 1
			} else if depth < 0 {
				return trimEnd(text, from, i)
			}
		case ',':
			if depth == 0 {
				return trimEnd(text, from, i)
			}
		case '\n':
			if depth == 0 && !hasColon && at(text, skipSpace(text, i)) != ':' || depth == 0 && hasColon && text[trimEnd(text, from, i)-1] != ':' {
				return trimEnd(text, from, i)
			}
			i = skipSpace(text, i) - 1
		}
	}
	return trimEnd(text, from, len(text))
}

// layoutEnd finds the end of a member by its indentation, before the comma. Its object's own line is indented by outer.
func layoutEnd(text string, from, indent, outer int) int {
	line := nextLine(text, from)
	for ; line < len(text); line = nextLine(text, line) {
		first := skipBlanks(text, line)
		if first-line > indent || endsWord(text, first) {
			continue
		}
		content := strings.TrimRight(text[first:lineEnd(text, first)], " \t")
		isOutside := first-line <= outer && (strings.Trim(content, "},") == "" || content[0] == '"' && first-line == outer && outer > 0)
		if isOutside || first-line == indent && strings.IndexByte("{}[]", content[0]) < 0 {
			break
		}
	}
	end := trimEnd(text, from, line)
	if text[end-1] == ',' {
		end = trimEnd(text, from, end-1)
	}
	return end
}

// bracketBalance counts the brackets that a text leaves open.
func bracketBalance(text string) int {
	balance := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			i, _ = jsonStringEnd(text, i)
			i--
		case '{', '[':
			balance++
		case '}', ']':
			balance--
		}
	}
	return balance
}
