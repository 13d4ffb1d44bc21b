package syntax

// Limits on what is read. Past one, reading stops with a LimitError.
const (
	MaxTextBytes = 4 << 20
	MaxDepth     = 200
	// MaxNodes and MaxStringBytes bound what aliases, loops and functions may produce.
	MaxNodes       = 1_000_000
	MaxStringBytes = 64 << 20
)

// LimitError says which limit the input passed.
type LimitError string

func (e LimitError) Error() string { return string(e) }

// Format is the notation of a document.
type Format uint8

// The formats.
const (
	YAML Format = iota
	JSON
)

// Document is one reading of a text. It never changes, whatever its Reader reads later.
type Document struct {
	// Text is what was read, without a byte order mark and with "\n" line ends. Spans count into it.
	Text   string
	Format Format
	// Root is never nil: it is Null for an empty text and Broken for one that could not be read at all.
	Root *Node
	// Errors is in the order of the text.
	Errors []Error

	whole  *Chunk
	layout Layout
	lines  Lines
}

// NewDocument puts together a reading of a whole text. The layout places that chunk, and every other that the tree and the errors use.
func NewDocument(whole *Chunk, format Format, root *Node, errors []Error, layout Layout) *Document {
	return &Document{Text: whole.Text, Format: format, Root: root, Errors: errors, whole: whole, layout: layout, lines: Lines{text: whole.Text}}
}

// Lines counts the lines and characters of Text. All who ask share its index, so it is not for concurrent use.
func (d *Document) Lines() *Lines { return &d.lines }

// Span gives the span of Text[from:to]. No other version of the text owns it.
func (d *Document) Span(from, to int) Span { return d.whole.Span(from, to) }

// Owns tells whether a span is in this document. Two versions from one Reader both own the entries that they share.
// Documents from different Readers share nothing, even if their texts are equal.
func (d *Document) Owns(span Span) bool { return d.layout.owns(span) }

// Start is the byte offset in Text of one of the document's spans. It is 0 for any other span.
func (d *Document) Start(span Span) int { return d.layout.Start(span) }

// End is the byte offset just after one of the document's spans. It is 0 for any other span.
func (d *Document) End(span Span) int { return d.layout.End(span) }

// Contains tells whether one of the document's spans lies within another.
func (d *Document) Contains(outer, inner Span) bool {
	return d.Owns(outer) && d.Owns(inner) && d.Start(outer) <= d.Start(inner) && d.End(inner) <= d.End(outer)
}
