package state

import "cmp"

// The notations of a template.
const (
	YAML = "yaml"
	JSON = "json"
)

// Resolved is the state of the pane that shows the resolved template.
type Resolved struct {
	Failure string
	// quoted is the template as a JSON string. Decoding a large one here would slow every keystroke.
	quoted string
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
		s.Resolved.Failure = reply.Error
		s.setResolved(reply.Result)
	})
}

func (s *Store) setResolved(quoted string) {
	if quoted != s.Resolved.quoted {
		s.Resolved.quoted = quoted
		s.Browser.ShowResolved(cmp.Or(quoted, `""`))
	}
}

func (r *Resolved) text() (text string) {
	Reply{Result: r.quoted}.Decode(&text)
	return text
}

// CopyResolved copies the resolved template.
func (s *Store) CopyResolved() { s.Copy(PaneResolved, s.Resolved.text()) }

// DownloadResolved saves the resolved template as a file.
func (s *Store) DownloadResolved() {
	s.Browser.SaveFile(s.fileStem()+".resolved."+s.ResolvedFormat(), s.Resolved.text())
}
