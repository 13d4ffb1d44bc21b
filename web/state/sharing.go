package state

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/share"
	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/web/api"
)

// DialogShare shows the link.
const DialogShare = "share"

// The forms in which a link is copied, which also name their buttons.
const (
	AsLink     = "link"
	AsMarkdown = "markdown"
	AsEmbed    = "embed"
	AsIframe   = "iframe"
)

// LongLink is the length past which some chat tools cut or refuse a message.
const LongLink = 2000

// Sharing is the state of the share dialog.
type Sharing struct {
	// Link is "" while secrets in the text or an error in Mocks await a decision, or if there is a Failure.
	Link, Failure string
	// LeftOut names the secret values that the link lacks.
	LeftOut []string
	// Unread names the values that it holds because they were found plain earlier, though no template now says so.
	Unread []string
	// InText marks the secrets that are written in the templates, which the link would hold, and InDeployedText those
	// in the deployed version's.
	InText, InDeployedText []core.Diagnostic
	// OtherRoots names the templates whose inputs it lacks, because they are not the root.
	OtherRoots []string
	// Files names those of a project that it holds, and IsBeingMade is set while the engine packs them.
	Files       []string
	IsBeingMade bool
	fragment    string
	query       Query
}

// Share puts a link in the address bar and on the clipboard, unless it must first point at secrets in the text, or say
// that the text in Mocks cannot go along.
func (s *Store) Share() {
	s.askSecrets(&s.Sharing.query, func(found core.Secrets, failure string) {
		s.findInDeployedText(found.SecretParameters, func(inDeployedText []core.Diagnostic, deployedFailure string) {
			s.showSharing(found, inDeployedText, cmp.Or(failure, deployedFailure))
		})
	})
}

func (s *Store) showSharing(found core.Secrets, inDeployedText []core.Diagnostic, failure string) {
	s.Sharing = Sharing{Failure: failure, InText: found.InText, InDeployedText: inDeployedText, query: s.Sharing.query}
	s.Copied, s.CopyRefused = "", ""
	s.Sharing.LeftOut = s.describeWithheld(s.slotsWhere(func(slot stack.Slot, value any) bool { return !s.isPublic(slot, value) }))
	s.Sharing.LeftOut = append(s.Sharing.LeftOut, s.withheldFromDeployed()...)
	if n := s.WithheldComments(); n > 0 {
		s.Sharing.LeftOut = append(s.Sharing.LeftOut, suggest.Count(n, "comment")+" in Mocks")
	}
	s.Sharing.Unread = s.describeWithheld(s.slotsWhere(func(slot stack.Slot, value any) bool {
		return s.isPublic(slot, value) && s.isUnsettled(slot, value)
	}))
	if s.IsProject() {
		s.shareProject()
	} else {
		s.shareIfSafe()
	}
}

func (s *Store) shareIfSafe() {
	if s.Sharing.Failure == "" && len(s.Sharing.InText)+len(s.Sharing.InDeployedText) == 0 && s.Mocks.Error == "" {
		s.ShareAnyway()
	}
	s.ShowDialog(DialogShare)
}

// shareProject first searches the files that the root does not use, in both versions, since the link holds those too.
func (s *Store) shareProject() {
	sharing := &s.Sharing
	sharing.Files = slices.Clone(s.Paths)
	for _, path := range s.Paths {
		if s.parked[path] != nil {
			sharing.OtherRoots = append(sharing.OtherRoots, path)
		}
	}
	var deployed []string
	if s.Before != nil {
		deployed = slices.Sorted(maps.Keys(share.Changes(s.Files, s.Before.Files)))
	}
	for _, path := range deployed {
		if !s.HasFile(path) {
			sharing.Files = append(sharing.Files, path+" as deployed")
		}
	}
	search := func(set api.FileSet, paths []string, found *[]core.Diagnostic, then func()) {
		s.Ask(&sharing.query, api.Call{Method: "secretsInText", Request: toJSON(api.Request{Files: set, Paths: paths})}, func(reply Reply) {
			var inFiles []core.Diagnostic
			sharing.Failure = cmp.Or(sharing.Failure, reply.Decode(&inFiles))
			*found = append(*found, slices.DeleteFunc(inFiles, func(d core.Diagnostic) bool {
				return slices.ContainsFunc(*found, func(listed core.Diagnostic) bool { return listed.File == d.File && listed.Start == d.Start })
			})...)
			then()
		})
	}
	search(api.Current, s.Paths, &sharing.InText, func() { search(api.Deployed, deployed, &sharing.InDeployedText, s.shareIfSafe) })
}

// ShareAnyway makes the link and copies it.
func (s *Store) ShareAnyway() {
	content := s.publicContent()
	if !s.IsProject() {
		s.takeLink(share.Encode(content))
		return
	}
	content.Template, content.Files, s.Sharing.IsBeingMade = "", nil, true
	s.Ask(&s.Sharing.query, api.Call{Method: "link", Request: toJSON(api.Request{Files: api.Current, Content: &content})}, func(reply Reply) {
		var fragment string
		if failure := reply.Decode(&fragment); failure != "" {
			s.takeLink("", errors.New(failure))
		} else {
			s.takeLink(fragment, nil)
		}
	})
	s.OnChange()
}

func (s *Store) takeLink(fragment string, err error) {
	s.Sharing.IsBeingMade = false
	if err != nil {
		s.Sharing.Failure = err.Error()
	} else {
		s.Sharing.fragment, s.Sharing.Link = fragment, s.Address+"#"+fragment
		s.draft.notInAddress = false
		s.Browser.SetFragment(fragment)
		s.CopyLink(AsLink)
	}
	s.OnChange()
}

// CopyLink copies the link in one of its forms.
func (s *Store) CopyLink(form string) { s.Copy(form, s.LinkAs(form)) }

// LinkAs gives the link in one of its forms.
func (s *Store) LinkAs(form string) string {
	switch form {
	case AsMarkdown:
		return "[Open this template in cfnplay](" + s.Sharing.Link + ")"
	case AsEmbed:
		return s.embedCode(new(s.publicContent()))
	case AsIframe:
		source := strings.ReplaceAll(s.Address, "&", "&amp;") + "?embed#" + s.Sharing.fragment
		return `<iframe src="` + source + `" title="CloudFormation playground" width="100%" height="480" loading="lazy" style="border: 0"></iframe>`
	}
	return s.Sharing.Link
}

// OpenInPlayground opens an embed's document in the whole playground.
func (s *Store) OpenInPlayground() {
	if fragment, err := share.Encode(s.publicContent()); err != nil {
		s.Notify(core.Error, err.Error())
	} else {
		s.Browser.OpenWindow(s.Address + "#" + fragment)
	}
}
