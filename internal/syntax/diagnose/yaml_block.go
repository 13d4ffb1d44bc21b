package diagnose

import (
	"strings"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

// This file finds errors in what is laid out by indentation.

func (d *yamlDiagnoser) inBlock(t, before scan.Token) *syntax.Error {
	if t.Kind == scan.EndToken {
		return nil
	}
	if t.Leads {
		if syntaxErr := d.startLine(t); syntaxErr != nil {
			return syntaxErr
		}
	}
	if t.Leads || before.Kind == scan.DashToken || before.Kind == scan.QuestionToken || before.Kind == scan.ColonToken {
		d.node, d.mayBeKey = d.i, t.Leads || before.Kind != scan.ColonToken || before.Leads
	}
	switch {
	case t.Kind == scan.ColonToken:
		return d.colon(t)
	case before.EndsValue() && !t.Leads:
		return d.textAfterValue(t, before)
	case t.Kind == scan.DashToken || t.Kind == scan.QuestionToken:
		if !d.mayBeKey || d.node != d.i {
			if next := d.token(d.i + 1); t.Kind == scan.QuestionToken || next.Leads || next.Kind == scan.EndToken {
				return d.needsQuotes(t)
			}
			return malformed(d.firstLine(t), "A list cannot start on the line of its key. Put each item on a line of its own.", d.breakLine(t))
		}
		d.open(t.Column(), t.Kind == scan.DashToken)
	case t.Kind == scan.CommaToken || t.Kind == scan.CloseToken:
		return d.strayPunctuation(t)
	case !t.IsProperty():
		d.awaitsValue = false
	}
	return nil
}

func (d *yamlDiagnoser) top() level {
	if len(d.levels) == 0 {
		return level{column: -1}
	}
	return d.levels[len(d.levels)-1]
}

func (d *yamlDiagnoser) open(column int, isList bool) {
	if column > d.top().column {
		d.levels = append(d.levels, level{column: column, isList: isList, first: d.node})
	} else {
		d.levels[len(d.levels)-1].hasList = isList && !d.top().isList
	}
	top := &d.levels[len(d.levels)-1]
	top.count++
	top.awaitsColon = d.token(d.i).Kind == scan.QuestionToken
	d.awaitsValue = true
}

// startLine checks the indentation of a line against the lists and maps above it.
func (d *yamlDiagnoser) startLine(t scan.Token) *syntax.Error {
	var closed []level
	for d.top().column > t.Column() {
		closed = append(closed, d.top())
		d.levels, d.awaitsValue = d.levels[:len(d.levels)-1], false
	}
	switch top := d.top(); {
	case t.Kind == scan.CloseToken || t.Kind == scan.CommaToken:
		return d.strayPunctuation(t)
	case t.Column() > top.column && d.awaitsValue, t.Kind == scan.BlockToken && d.awaitsValue:
	case t.Column() > top.column:
		return d.badIndent(t, closed)
	case t.Kind == scan.DashToken:
		if !top.isList && !top.hasList && !d.awaitsValue {
			return malformed(d.firstLine(t), "This list item lines up with the keys of a map. Line it up with the other items of its list.", d.alignFix(t, closed))
		}
	case top.isList:
		return malformed(d.keySpan(t), `This lines up with the dashes of a list, but has no "- ". Add one, or indent it as part of the item above.`, nil)
	case t.Kind == scan.QuotedToken && d.isMultiline(t):
		return d.unclosedQuote(t)
	case t.Kind != scan.QuestionToken && !d.lineHasColon():
		return d.missingColon(t)
	}
	return nil
}

func (d *yamlDiagnoser) lineHasColon() bool {
	line := d.token(d.i).Line
	for _, t := range d.tokens[d.i:] {
		if t.Line != line {
			break
		}
		if t.Kind == scan.ColonToken && t.Flow == 0 || t.Kind == scan.UnclosedToken || t.Kind == scan.StrayToken {
			return true
		}
	}
	return false
}

func (d *yamlDiagnoser) colon(t scan.Token) *syntax.Error {
	key := d.token(d.node)
	switch last := d.token(d.i - 1); {
	case key.Line != t.Line && last.Kind == scan.PlainToken:
		// The text above has run on into this line.
		if d.mayBeKey && last.From == key.From && (key.Column() >= scan.IndentAt(d.Text, t.Line) || scan.IsName(d.firstLine(key).Source())) {
			return d.missingColon(key)
		}
		start := scan.SkipIndent(d.Text, t.Line)
		kind := scan.PlainToken
		if strings.HasPrefix(d.Text[start:], "- ") {
			kind = scan.DashToken
		}
		return d.badIndent(scan.Token{Kind: kind, From: start, To: t.To, Line: t.Line}, nil)
	case key.Line != t.Line, !d.mayBeKey:
		return d.secondColon(t, key)
	case d.node == d.i && (!t.Leads || t.Column() != d.top().column || !d.top().awaitsColon):
		return malformed(d.firstLine(t), "There is no key before this colon.", nil)
	case t.From-key.From > 1024:
		return malformed(d.firstLine(t), "The key before this colon is longer than the 1,024 characters that YAML allows.", nil)
	}
	d.open(key.Column(), false)
	return nil
}
