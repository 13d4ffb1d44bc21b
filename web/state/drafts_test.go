package state_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/cfnplay/cfnplay/core/share"
)

func TestEditsToALinkSurviveReloadInOneDraft(t *testing.T) {
	b := openOn(t, share.Content{Template: greeting})
	b.write("# one")
	b = b.reload()
	equal(t, "the text", b.text, "# one")

	b.write("# two")
	b.ShowDrafts()
	equal(t, "the number of drafts", len(b.Drafts), 1)
}

func TestDuplicatedTabWritesToACopy(t *testing.T) {
	first := openTab(t, newMemory(), "")
	first.write("# first")
	second := first.duplicate()
	equal(t, "the second tab's text", second.text, "# first")

	second.write("# second")
	equal(t, "the first tab's text", first.reload().text, "# first")
	equal(t, "the second tab's text", second.reload().text, "# second")
}

func TestRefusedStorageIsReportedAndDraftsLastWhileThePageDoes(t *testing.T) {
	b := openTab(t, &memory{refuses: true}, "")
	b.write("# mine")
	equal(t, "not saving", b.NotSaving, true)

	b.Navigate(linkTo(t, share.Content{Template: greeting}))
	b.ShowDrafts()
	b.OpenDraft(b.Drafts[0].ID)
	equal(t, "the text", b.text, "# mine")
}

func TestDamagedLinkLeavesTheDraftOnShow(t *testing.T) {
	first := openTab(t, newMemory(), "")
	first.write("# mine")
	link := linkTo(t, share.Content{Template: greeting})
	second := openTab(t, first.local, link[:len(link)/2])
	equal(t, "the text", second.text, "# mine")
	equal(t, "the notice", second.Notice.Text, share.ErrCutOff.Error())
}

// Whatever tabs do, the only text that may leave the storage is one that its own author went on to edit.
func TestNoTabOverwritesAnothersWork(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	local := newMemory()
	tabs, authors, kept := []*tab{openTab(t, local, "")}, map[string]int{}, map[string]bool{}
	for step := range 300 {
		i := random.IntN(len(tabs))
		switch b := tabs[i]; random.IntN(8) {
		case 0:
			tabs = append(tabs, openTab(t, local, ""))
		case 1:
			tabs = append(tabs, b.duplicate())
		case 2:
			tabs[i] = b.reload()
		case 3:
			b.Navigate(linkTo(t, share.Content{Template: "# link"}))
		case 4:
			if b.ShowDrafts(); len(b.Drafts) > 0 {
				b.OpenDraft(b.Drafts[random.IntN(len(b.Drafts))].ID)
			}
		default:
			if authors[b.text] == i {
				delete(kept, b.text)
			}
			text := "# edit " + strconv.Itoa(step) + "."
			b.write(text)
			authors[text], kept[text] = i, true
		}
		for text := range kept {
			if !local.holds(text) {
				t.Fatalf("step %d lost %q", step, text)
			}
		}
	}
}
