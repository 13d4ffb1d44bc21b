package syntax

// Span is a half-open range of bytes. It is held relative to its chunk, so it stays right when an edit moves the chunk.
// The zero Span is nowhere.
type Span struct {
	chunk    *Chunk
	from, to int32
}

// IsZero tells whether the span is nowhere.
func (s Span) IsZero() bool { return s.chunk == nil }

// Len is the span's length in bytes.
func (s Span) Len() int { return int(s.to - s.from) }

// Source is the text that the span covers.
func (s Span) Source() string {
	if s.chunk == nil {
		return ""
	}
	return s.chunk.Text[s.from:s.to]
}

// Slice narrows the span to Source()[from:to].
func (s Span) Slice(from, to int) Span {
	return Span{s.chunk, s.from + int32(from), s.from + int32(to)}
}

// Contains tells whether inner lies within the span, in the same chunk. Document.Contains also spans chunks, as it must
// for a section or a whole SAM function.
func (s Span) Contains(inner Span) bool {
	return s.chunk != nil && s.chunk == inner.chunk && s.from <= inner.from && inner.to <= s.to
}

// OffsetOf is where an inner span, which the span contains, starts in its Source.
func (s Span) OffsetOf(inner Span) int { return int(inner.from - s.from) }

// Through is the span from the start of s to the end of last, or last alone if they are not in one chunk.
func (s Span) Through(last Span) Span {
	if s.IsZero() || s.chunk != last.chunk || last.to < s.to {
		return last
	}
	return Span{s.chunk, s.from, last.to}
}

// SameOffsets tells whether two spans stand at the same place in their chunks.
func (s Span) SameOffsets(other Span) bool { return s.from == other.from && s.to == other.to }
