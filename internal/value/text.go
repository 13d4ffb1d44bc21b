package value

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Mask stands for a sensitive value wherever one would be shown.
const Mask = "••••"

// Concat joins scalars into one string. It fails if a part did, is sensitive if a part is,
// and keeps the known parts if some are unknown.
func Concat(parts ...*Value) *Value {
	var first *UnknownInfo
	origin, sensitive, size := Template, false, 0
	for _, part := range parts {
		if part.State == Failed {
			return Failure
		}
		if part.State == Unknown && first == nil {
			first = part.Unknown
		}
		origin, sensitive, size = max(origin, part.Origin), sensitive || part.Sensitive, size+len(part.Text)
	}
	if first != nil {
		joined := NewUnknown(String, first.Label, first.Reason, first.Slot...)
		joined.Origin, joined.Sensitive, joined.Unknown.Parts = origin, sensitive, flatten(parts)
		return joined
	}
	var text strings.Builder
	text.Grow(size)
	for _, part := range parts {
		text.WriteString(part.Text)
	}
	return &Value{Kind: String, Text: text.String(), Origin: origin, Sensitive: sensitive}
}

func flatten(parts []*Value) []*Value {
	flat := make([]*Value, 0, len(parts))
	for _, part := range parts {
		switch {
		case part.State == Unknown && part.Unknown.Parts != nil:
			flat = append(flat, part.Unknown.Parts...)
		case part.State == Unknown || part.Text != "":
			flat = append(flat, part)
		}
	}
	return flat
}

// Derive applies a function to a scalar's text. The result keeps the scalar's origin and sensitivity,
// and is unknown if the scalar is.
func Derive(from *Value, change func(string) string) *Value {
	switch from.State {
	case Known:
		return &Value{Kind: String, Text: change(from.Text), Origin: from.Origin, Sensitive: from.Sensitive}
	case Unknown:
		return UnknownLike(String, from)
	default:
		return from
	}
}

// UnknownLike makes an unknown of some kind that is unknown for the same reason as cause, and sensitive if anything in it is.
func UnknownLike(kind Kind, cause *Value) *Value {
	blurred := NewUnknown(kind, cause.Unknown.Label, cause.Unknown.Reason, cause.Unknown.Slot...)
	blurred.Sensitive = cause.ContainsSecret()
	return blurred
}

// Prefix is the text that a scalar is known to start with.
func (v *Value) Prefix() string {
	if v.State != Unknown {
		return v.Text
	}
	if parts := v.Unknown.Parts; len(parts) > 1 && parts[0].State == Known && parts[1].State != Known {
		return parts[0].Text
	}
	var prefix strings.Builder
	for _, part := range v.Unknown.Parts {
		if part.State != Known {
			break
		}
		prefix.WriteString(part.Text)
	}
	return prefix.String()
}

// Show writes a value on one line for people. Every message and pane gets its text here, so that secrets stay masked.
func (v *Value) Show(reveal bool) string {
	if v.IsText() && (reveal || !v.Sensitive) {
		return v.Text
	}
	const usualLength = 96
	var text strings.Builder
	text.Grow(usualLength)
	v.show(&text, reveal)
	return text.String()
}

func (v *Value) show(out *strings.Builder, reveal bool) {
	switch {
	case v.State == Absent:
		out.WriteString("AWS::NoValue")
	case v.State == Failed:
		out.WriteString("⟨failed⟩")
	case v.State == Unknown && v.Unknown.Parts == nil:
		out.WriteString("⟨")
		out.WriteString(v.Unknown.Label)
		out.WriteString("⟩")
	case v.Sensitive && !reveal:
		out.WriteString(Mask)
	case v.State == Unknown:
		for _, part := range v.Unknown.Parts {
			part.show(out, reveal)
		}
	case v.Kind == List:
		out.WriteByte('[')
		for i, item := range v.Items {
			if i > 0 {
				out.WriteString(", ")
			}
			item.show(out, reveal)
		}
		out.WriteByte(']')
	case v.Kind == Map:
		out.WriteByte('{')
		for i, field := range v.Fields {
			if i > 0 {
				out.WriteString(", ")
			}
			out.WriteString(field.Key + ": ")
			field.Value.show(out, reveal)
		}
		out.WriteByte('}')
	default:
		out.WriteString(v.Text)
	}
}

// Quote writes a value for use in a message: short, quoted, and never a secret.
func (v *Value) Quote() string {
	switch {
	case v.Sensitive:
		return "the secret value"
	case v.IsScalar():
		return strconv.Quote(Shorten(v.Show(false), 60))
	default:
		return Shorten(v.Show(false), 60)
	}
}

// Shorten cuts text to about limit bytes, and marks the cut.
func Shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	for limit > 0 && !utf8.RuneStart(text[limit]) {
		limit--
	}
	return text[:limit] + "…"
}

// Noun names a kind in a sentence.
func (k Kind) Noun() string {
	return [...]string{"a value", "text", "a number", "a boolean", "a list", "a map"}[k]
}

// Noun names a form in a sentence.
func (f Form) Noun() string {
	return [...]string{"value", "name", "ARN", "id", "URL", "host name", "IP address", "CIDR block", "IPv6 CIDR block"}[f]
}
