package state

import (
	"cmp"
	"path"
	"strings"
)

// FileName is the name of the root template.
func (s *Store) FileName() string { return cmp.Or(s.File, "template") }

func (s *Store) fileStem() string {
	if len(s.StackPath) > 0 && s.OpenFile == "" {
		return s.StackPath[len(s.StackPath)-1]
	}
	name := path.Base(cmp.Or(s.OpenFile, s.FileName()))
	if dot := strings.LastIndex(name, "."); dot > 0 {
		return name[:dot]
	}
	return name
}

// Download saves the open tab's text as a file.
func (s *Store) Download() { s.Browser.SaveFile(s.fileStem()+"."+string(s.Format()), s.Text()) }

// DownloadDeployed saves the deployed template of the open tab as a file.
func (s *Store) DownloadDeployed() {
	if s.Before == nil {
		return
	}
	text := s.openTextIn(s.Before.Template, s.Before.Files, s.Before.Stack)
	s.Browser.SaveFile(s.fileStem()+".deployed."+string(formatOf(text)), text)
}
