package state

import "cmp"

// The notations of a template.
const (
	YAML = "yaml"
	JSON = "json"
)

// Resolved is the state of the pane that shows the resolved template.
type Resolved struct {
	Text, Failure string
	// format is "" until one is picked.
	format string
	query  Query
}

// ResolvedFormat is the notation that was picked, or else YAML.
func (s *Store) ResolvedFormat() string { return cmp.Or(s.Resolved.format, YAML) }

// SetResolvedFormat picks the notation of the resolved template.
func (s *Store) SetResolvedFormat(format string) {
	s.Resolved.format = format
	s.resolve()
}

func (s *Store) resolve() {
	request := s.Request()
	request.Format = s.ResolvedFormat()
	s.Ask(&s.Resolved.query, s.Call("resolve", request), func(reply Reply) {
		var text string
		s.Resolved.Failure = reply.Decode(&text)
		s.setResolved(text)
	})
}

func (s *Store) setResolved(text string) {
	if text != s.Resolved.Text {
		s.Resolved.Text = text
		s.Browser.ShowResolved(text)
	}
}

// CopyResolved copies the resolved template.
func (s *Store) CopyResolved() { s.Copy(PaneResolved, s.Resolved.Text) }

// DownloadResolved saves the resolved template as a file.
func (s *Store) DownloadResolved() {
	s.Browser.SaveFile(s.fileStem()+".resolved."+s.ResolvedFormat(), s.Resolved.Text)
}
