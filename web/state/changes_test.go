package state_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cfnplay/cfnplay/core/share"
	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/web/api"
	"github.com/cfnplay/cfnplay/web/state"
)

const library = `Parameters:
  Key: {Type: String, Default: book}
  Token: {Type: String, NoEcho: true}
  Note: {Type: String, Default: none}
Resources:
  Loans:
    Type: AWS::DynamoDB::Table
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions: [{AttributeName: !Ref Key, AttributeType: S}]
      KeySchema: [{AttributeName: !Ref Key, KeyType: HASH}]
  Where:
    Type: AWS::SSM::Parameter
    Properties: {Type: String, Value: !Sub "${Loans}-${Note}", Description: !Ref Token}
`

func parameter(name string) stack.Slot { return stack.Slot{"parameters", name} }

func pinned(t *testing.T, template string) *tab {
	b := written(t, template)
	b.MarkAsDeployed()
	b.settle()
	return b
}

// changes lists the preview's resources, as in "Loans replace, Where modify".
func (b *tab) changes() string {
	b.settle()
	var rows []string
	for _, row := range b.Changes.Preview.Resources {
		rows = append(rows, row.ID+" "+row.Action.Text)
	}
	return strings.Join(rows, ", ") + b.Changes.Failure
}

func TestPreviewFollowsEditsAndParameters(t *testing.T) {
	b := pinned(t, library)
	equal(t, "the verdict", b.Changes.Preview.Verdict.Text, "No changes.")

	b.replace("Default: book", "Default: member")
	equal(t, "the changes", b.changes(), "Loans replace, Where modify")
	mark := b.Changes.Preview.Marks[0]
	equal(t, "the marked line", strings.Count(b.text[:mark.At], "\n")+1, 2)
	equal(t, "the mark", mark.Text, "replaces Loans, loses data")

	b.SetValue(parameter("Key"), "book")
	equal(t, "the changes with the old value given", b.changes(), "")
	b.SetValue(parameter("Note"), "new")
	equal(t, "the changes with a new value given", b.changes(), "Where modify")
}

func TestTheStacksSettingsAndLaterMocksAreNoChange(t *testing.T) {
	b := pinned(t, library+"Outputs:\n  All: {Value: !Join [' ', [!Ref AWS::Region, !ImportValue vpc, !Ref Loans]]}\n")
	b.paste("region: eu-west-1\nexports: {vpc: vpc-1}\nresources: {Loans: {ref: loans-1}}")
	equal(t, "the verdict", b.Changes.Preview.Verdict.Text, "No changes.")
}

func TestASyntaxErrorKeepsTheLastPreviewButNotItsFixes(t *testing.T) {
	b := pinned(t, library)
	b.write(strings.ReplaceAll(library, "Loans", "Books"))
	before, renamed := b.changes(), b.text
	var fix func()
	for _, row := range b.Changes.Preview.Resources {
		for _, note := range row.Notes {
			if note.Fix != nil && strings.Contains(note.Fix.Label, "Loans") {
				fix = func() { b.ApplyFix(&note) }
			}
		}
	}
	b.replace("Resources:", "Resources: [")
	equal(t, "the changes", b.changes(), before)
	equal(t, "stale", b.Changes.Stale, true)
	fix()
	equal(t, "a stale fix applied", strings.Contains(b.text, "Loans"), false)

	b.write(renamed)
	fix()
	equal(t, "the text", b.text, library)
}

func TestBothVersionsSurviveAReloadAndALink(t *testing.T) {
	b := written(t, library)
	b.SetValue(parameter("Key"), "member")
	b.MarkAsDeployed()
	b.SetValue(parameter("Key"), "")
	b.ShowPane(state.PaneChanges)
	want := b.changes()
	equal(t, "the changes", want, "Loans replace, Where modify")

	b = b.reload()
	equal(t, "the changes after a reload", b.changes(), want)
	b.share()
	opened := openTab(t, newMemory(), b.fragment)
	equal(t, "the changes in a link", opened.changes(), want)
	equal(t, "the pane", opened.Pane, state.PaneChanges)
}

func TestReplacingTheDeployedVersionCanBeUndone(t *testing.T) {
	b := pinned(t, library)
	equal(t, "something to undo", b.UndoableNews(), "")
	b.replace("Default: none", "Default: some")
	for name, lose := range map[string]func(){
		"marking twice":  func() { b.MarkAsDeployed(); b.MarkAsDeployed() },
		"removing twice": func() { b.ForgetDeployed(); b.ForgetDeployed() },
		"opening a file": func() { b.OpenAsDeployed(state.File{Name: "new.yaml", Data: []byte(b.text)}) },
	} {
		lose()
		equal(t, "the changes after "+name, b.changes(), "")
		b.UndoDeployed()
		equal(t, "the changes after undoing "+name, b.changes(), "Where modify")
	}
}

func TestOpenAsksWhichVersionAFileIs(t *testing.T) {
	earlier := strings.Replace(library, "Default: none", "Default: old", 1)
	b := written(t, library)
	b.ShowPane(state.PaneChanges)
	b.openFile("old.yaml", strings.ReplaceAll(earlier, "\n", "\r\n"))
	b.choose("Deployed version")
	equal(t, "the deployed template", b.Before.Template, earlier)
	equal(t, "the changes", b.changes(), "Where modify")

	b.openFile("new.yaml", earlier)
	b.choose("New version")
	equal(t, "the text", b.text, earlier)
	equal(t, "the changes", b.changes(), "")

	b.openFile("other.yaml", database)
	b.choose("New draft")
	equal(t, "a deployed version in the new draft", b.Before != nil, false)
	equal(t, "the old one saved", b.local.holds(`"before"`), true)
}

func TestNestedTemplatesArePinnedAndOpenedToo(t *testing.T) {
	const parent = "Resources:\n  Child: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: 'https://example.com/c.yaml'}}\n"
	child := func(name string) string { return "Resources:\n  " + name + ": {Type: AWS::SNS::Topic}\n" }
	b := written(t, parent)
	b.ShowTab("Child")
	b.write(child("News"))
	b.MarkAsDeployed()
	b.write(child("News") + "  Jobs: {Type: AWS::SQS::Queue}\n")
	equal(t, "the changes", b.changes(), "Child modify, Child/Jobs add")

	b.OpenAsDeployed(state.File{Name: "c.yaml", Data: []byte(b.text)})
	equal(t, "the changes from a file", b.changes(), "")
	equal(t, "the deployed parent", b.Before.Template, parent)
}

func TestASecretOfEitherVersionIsSecretInBoth(t *testing.T) {
	plain := strings.Replace(library, ", NoEcho: true", "", 1)
	for name, work := range map[string]func() *tab{
		"given again once it is no longer NoEcho": func() *tab {
			b := written(t, library)
			b.SetValue(parameter("Token"), "quince-1")
			b.MarkAsDeployed()
			b.SetValue(parameter("Token"), "")
			b.write(plain)
			b.SetValue(parameter("Token"), "quince-1")
			b.SetValue(parameter("Note"), "see quince-1")
			return b
		},
		"NoEcho only after it was pinned": func() *tab {
			b := written(t, plain)
			b.SetValue(parameter("Token"), "quince-1")
			b.MarkAsDeployed()
			b.write(library)
			b.SetValue(parameter("Token"), "quince-2")
			return b
		},
		"cleared, and then NoEcho": func() *tab {
			b := written(t, plain)
			b.SetValue(parameter("Token"), "quince-1")
			b.MarkAsDeployed()
			b.SetValue(parameter("Token"), "")
			b.write(library)
			return b
		},
		"renamed, and then NoEcho": func() *tab {
			b := written(t, plain)
			b.SetValue(parameter("Token"), "quince-1")
			b.MarkAsDeployed()
			b.Renamed("parameter", "Token", "Pw")
			b.write(strings.ReplaceAll(library, "Token", "Pw"))
			return b
		},
		"NoEcho only in an earlier file": func() *tab {
			b := written(t, plain)
			b.SetValue(parameter("Token"), "quince-1")
			b.OpenAsDeployed(state.File{Name: "old.yaml", Data: []byte(library)})
			return b
		},
		"given in a file with the earlier template": func() *tab {
			b := written(t, plain)
			b.OpenAsDeployed(state.File{Name: "old.yaml", Data: []byte(library)}, state.File{Name: "p.yaml", Data: []byte("parameters: {Token: quince-1}")})
			return b
		},
	} {
		b := work()
		b.ShowInputs(state.PaneMocks)
		b.settle()
		equal(t, name+": the secret shows", b.shows("quince"), false)
		equal(t, name+": the link has it", strings.Contains(fmt.Sprint(b.share().Stack, *b.share().Before), "quince"), false)
		equal(t, name+": the dialog names it", len(b.Sharing.LeftOut) > 0, true)
	}
}

func TestASecretInTheDeployedTextStopsTheCopy(t *testing.T) {
	for _, declared := range []string{"NoEcho: true, Default: quince-1", "Default: quince-1"} {
		b := openOn(t, share.Content{Template: library, Before: &share.Version{Template: strings.Replace(library, "NoEcho: true", declared, 1)}})
		b.Share()
		b.settle()
		equal(t, declared+": the clipboard", b.clipboard, "")
		equal(t, declared+": the secrets pointed at", len(b.Sharing.InDeployedText), 1)
	}
}

func TestManyChangesComeAPageAtATime(t *testing.T) {
	template := "Resources:\n"
	for i := range 200 {
		template += fmt.Sprintf("  Queue%d: {Type: AWS::SQS::Queue, Properties: {DelaySeconds: 1}}\n", i)
	}
	b := pinned(t, template)
	b.write(strings.ReplaceAll(template, "Seconds: 1", "Seconds: 2"))
	preview := &b.Changes.Preview
	equal(t, "the tally", preview.Tally, "200 resources modified")
	shown := len(preview.Resources)
	last := preview.Resources[shown-1]
	equal(t, "the first row open and the last", [2]bool{preview.Resources[0].Open, last.Open}, [2]bool{true, false})

	b.SetChangeOpen(last.Key, true)
	b.ShowMore(state.ListChanges)
	b.settle()
	equal(t, "the rows", len(preview.Resources), 2*shown)
	equal(t, "the opened row's value", *preview.Resources[shown-1].Properties[0].Values.After, "2")
}

func TestNoLinkIsMadeIfTheDeployedVersionCannotBeSearchedForSecrets(t *testing.T) {
	b := pinned(t, library)
	b.replace("Default: book", "Default: member")
	b.intercept = func(call api.Call) *state.Reply {
		if call.Method == "secrets" && call.Template == library {
			return &state.Reply{Error: "the engine stopped"}
		}
		return nil
	}
	b.Share()
	b.settle()
	equal(t, "the link", b.Sharing.Link+b.clipboard, "")
	equal(t, "the failure", b.Sharing.Failure, "the deployed version could not be searched for secrets: the engine stopped")
}

func TestADeployedVersionWithASyntaxErrorCanBeShared(t *testing.T) {
	b := pinned(t, library+"  Broken: [\n")
	b.Share()
	b.settle()
	equal(t, "the failure", b.Sharing.Failure, "")
}

func TestLineEndsInALinksDeployedFilesAreNoChange(t *testing.T) {
	saved := strings.ReplaceAll(library, "\n", "\r\n")
	files := map[string]string{"other.yaml": saved}
	b := openOn(t, share.Content{
		Template: saved, Project: share.Project{Path: "root.yaml", Files: files}, Before: &share.Version{Template: saved, Files: files},
	})
	equal(t, "is deployed", b.IsDeployed(), true)
}
