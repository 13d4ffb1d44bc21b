package diagnose

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

// yamlDiagnoser follows the grammar over text that the library has refused, to say where and why:
// the library gives no column, often the wrong line, and words of its own.
// No message quotes a value, since a stack file's may be secret.
type yamlDiagnoser struct {
	*syntax.Chunk
	tokens []scan.Token
	// i is the token in hand.
	i int
	// levels are the open block lists and maps, and brackets the open brackets' tokens.
	levels   []level
	brackets []int
	// awaitsValue says that a key or a dash still lacks its value.
	awaitsValue bool
	// node is the first token of the node in hand, and mayBeKey says that a key may start there.
	node     int
	mayBeKey bool
	anchors  map[string]int
}

type level struct {
	column int
	isList bool
	// hasList says that the map's last value is a list whose dashes line up with the keys.
	hasList bool
	// first is the token of its first key or dash, and count says how many it has had.
	first, count int
	// awaitsColon says that a "?" has started a key.
	awaitsColon bool
}

// Refusal is what the reader knows of a chunk of YAML that it cannot read.
type Refusal struct {
	// Message is the YAML library's error. It is empty if the text is valid, but is not a key with a value.
	Message string
	// NeedsKey says that the chunk must start with a key, which a whole text need not.
	NeedsKey bool
	// Accepts tells whether another text could be read instead, so that a fix can be tried.
	Accepts func(text string) bool
}

// InYAML gives the first error in a chunk.
func InYAML(c *syntax.Chunk, refusal Refusal) syntax.Error {
	if syntaxErr := badCharacter(c); syntaxErr != nil {
		return *syntaxErr
	}
	d := yamlDiagnoser{Chunk: c, awaitsValue: !refusal.NeedsKey, anchors: map[string]int{}}
	body, _ := scan.BodyStart(c.Text)
	l := scan.NewLexer(c.Text)
	if !refusal.NeedsKey {
		l.SkipTo(body)
	}
	for len(d.tokens) == 0 || d.tokens[len(d.tokens)-1].Kind != scan.EndToken {
		d.tokens = append(d.tokens, l.Next())
	}
	if refusal.NeedsKey {
		d.levels = []level{{column: d.tokens[0].Column()}}
	}
	if strings.Contains(refusal.Message, "tab char") || strings.Contains(refusal.Message, "cannot start any") {
		if syntaxErr := d.tabs(refusal.Accepts); syntaxErr != nil {
			return *syntaxErr
		}
	}
	for ; d.i < len(d.tokens); d.i++ {
		if syntaxErr := d.step(); syntaxErr != nil {
			return d.blameLookalike(*syntaxErr)
		}
	}
	return d.unexplained(refusal.Message)
}

// token gives a token by its index, and an end token outside the text.
func (d *yamlDiagnoser) token(i int) scan.Token {
	if i < 0 || i >= len(d.tokens) {
		return scan.Token{}
	}
	return d.tokens[i]
}

// firstLine is the span of a token's first line.
func (d *yamlDiagnoser) firstLine(t scan.Token) syntax.Span {
	return d.Span(t.From, t.From+scan.TrimEnd(d.Text[t.From:t.To], 0, scan.LineEnd(d.Text[t.From:t.To], 0)))
}

func (d *yamlDiagnoser) isMultiline(t scan.Token) bool {
	return strings.Contains(d.Text[t.From:t.To], "\n")
}

func (d *yamlDiagnoser) step() *syntax.Error {
	t, before := d.token(d.i), d.token(d.i-1)
	// A quote that was left open pairs up with the next one, and what follows that makes no sense.
	if before.Kind == scan.QuotedToken && d.isMultiline(before) && !t.Leads && t.Kind != scan.EndToken && t.Kind != scan.CommaToken && t.Kind != scan.CloseToken {
		return d.unclosedQuote(before)
	}
	var syntaxErr *syntax.Error
	if t.Flow > 0 {
		syntaxErr = d.inFlow(t, before)
	} else {
		syntaxErr = d.inBlock(t, before)
	}
	if syntaxErr == nil {
		syntaxErr = d.inToken(t, before)
	}
	if syntaxErr != nil && t.Flow > 0 && (t.Kind == scan.EndToken || t.Line > d.token(d.brackets[0]).Line) {
		if unclosed := d.unclosedBracket(); unclosed != nil {
			return unclosed
		}
	}
	if t.Kind == scan.OpenToken {
		d.brackets = append(d.brackets, d.i)
	} else if t.Kind == scan.CloseToken && t.Flow > 0 {
		d.brackets = d.brackets[:len(d.brackets)-1]
	}
	return syntaxErr
}

func (d *yamlDiagnoser) inFlow(t, before scan.Token) *syntax.Error {
	opener := d.token(d.brackets[len(d.brackets)-1])
	switch {
	case t.Kind == scan.EndToken:
		return d.unclosedBracket()
	case before.Kind == scan.PlainToken && !t.Leads && (t.Kind == scan.OpenToken && t.From == before.To || t.Kind == scan.QuestionToken):
		return d.needsQuotesInFlow(before, t)
	case t.Kind == scan.CloseToken && d.Text[t.From] != scan.Closer(d.Text[opener.From]):
		if unclosed := d.unclosedBracket(); unclosed != nil {
			return unclosed
		}
		return mismatchedBracket(d.firstLine(t), d.Text[opener.From])
	case t.Kind == scan.CommaToken && (before.Kind == scan.CommaToken || before.Kind == scan.OpenToken):
		return ExtraComma(d.Chunk, t.From)
	case t.Kind == scan.DashToken:
		return malformed(d.firstLine(t), `Inside brackets, commas separate the items, and a "-" cannot start one. If it is text, put it in quotes.`, nil)
	case t.Kind == scan.ColonToken && (d.isMultiline(before) || d.token(d.i-2).Kind == scan.ColonToken):
		if d.isMultiline(before) {
			return d.missingComma(scan.TrimEnd(d.Text, before.From, t.Line), d.Span(scan.SkipBlanks(d.Text, t.Line), t.From))
		}
		return malformed(d.firstLine(t), "There is a second colon here. Add a comma before the next key, or put the text in quotes.", nil)
	case before.EndsValue() && t.Kind != scan.CommaToken && t.Kind != scan.CloseToken && t.Kind != scan.ColonToken:
		if t.From == before.To && before.Kind == scan.QuotedToken && t.Kind == scan.PlainToken {
			return d.textAfterValue(t, before)
		}
		if braces := d.doubleBraces(before); braces != nil {
			return braces
		}
		return d.missingComma(before.To, d.firstLine(t))
	}
	return nil
}

// inToken looks for an error inside a token.
func (d *yamlDiagnoser) inToken(t, before scan.Token) *syntax.Error {
	switch t.Kind {
	case scan.UnclosedToken:
		return d.unclosedQuote(t)
	case scan.StrayToken:
		return d.needsQuotes(t)
	case scan.QuotedToken:
		return d.badEscape(t)
	case scan.TagToken:
		return d.badTag(t, before)
	case scan.BlockToken:
		if !scan.IsEmptyLine(d.Text, scan.BlockHeaderEnd(d.Text, t.From)) {
			return malformed(d.Span(t.From, t.From+1), `A block of text starts on the line after its "`+d.Text[t.From:t.From+1]+
				`". If the character is part of the text, put the text in quotes.`, d.quoteRestOfLine(t.From))
		}
	case scan.AnchorToken, scan.AliasToken:
		name := d.Text[t.From+1 : t.To]
		if name == "" || !scan.EndsWord(d.Text, t.To) && !strings.Contains("?:,]}%@`", d.Text[t.To:t.To+1]) {
			return d.needsQuotes(t)
		}
		if t.Kind == scan.AnchorToken {
			d.anchors[name]++
		} else if d.anchors[name] == 0 {
			syntaxErr := d.needsQuotes(t)
			syntaxErr.Message = `YAML reads "*" as an alias, but no anchor above has this name. If it is text, put it in quotes.`
			return syntaxErr
		}
	}
	return nil
}

// blameLookalike prefers a character pasted from a web page to the error that it causes.
func (d *yamlDiagnoser) blameLookalike(syntaxErr syntax.Error) syntax.Error {
	from, to := scan.LineStart(d.Text, d.Start(syntaxErr.Span)), max(scan.LineEnd(d.Text, d.Start(syntaxErr.Span)), d.token(d.i).From)
	for _, t := range d.tokens {
		if t.To < from || t.From > to || t.Kind != scan.PlainToken && t.Kind != scan.TagToken {
			continue
		}
		span := d.Span(t.From, t.To)
		if r, _ := utf8.DecodeRuneInString(span.Source()); strings.ContainsRune(scan.CurlyDoubles+scan.CurlySingles, r) {
			span = d.Span(t.From, max(t.To, scan.LineEnd(d.Text, t.From)))
			return *fatal(curlyQuotes(span))
		}
		syntaxErr, found := LookalikeIn(span)
		if odd := strings.IndexFunc(span.Source(), scan.IsOddSpace); odd >= 0 && t.Kind == scan.TagToken {
			syntaxErr, found = oddSpace(span, odd), true
		}
		if found {
			return *fatal(syntaxErr)
		}
	}
	return syntaxErr
}

// unexplained falls back on the line that the library names.
func (d *yamlDiagnoser) unexplained(libraryError string) syntax.Error {
	_, number, _ := strings.Cut(libraryError, "line ")
	count, _ := strconv.Atoi(number[:scan.WordEnd(number, 0)])
	start := scan.SkipSpace(d.Text, 0)
	for line := 0; count > 1 && line < len(d.Text); count-- {
		line = scan.NextLine(d.Text, line)
		if !scan.IsEmptyLine(d.Text, line) {
			start = scan.SkipSpace(d.Text, line)
		}
	}
	if libraryError == "" || strings.Contains(libraryError, "directive") || strings.Contains(libraryError, "incompatible") {
		start = scan.SkipComments(d.Text, 0)
	}
	span := d.Span(start, scan.TrimEnd(d.Text, start, scan.LineEnd(d.Text, start)))
	return *malformed(span, unexplainedMessage, nil)
}

const unexplainedMessage = "This cannot be read as YAML. Check the indentation, the colons and the quotes from here on."
