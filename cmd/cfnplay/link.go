package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/share"
)

func (t terminal) link(arguments []string) error {
	flags := t.options("link", "FILE")
	base := flags.String("base", "http://127.0.0.1:8080/index.html", "the `URL` at which the playground is served")
	flags.stack.addParameterFlag(flags.FlagSet)
	flags.stack.addSettingFlags(flags.FlagSet)
	if err := flags.Parse(arguments); err != nil {
		return err
	}
	doc, given, err := t.openOperand(flags)
	if err != nil {
		return err
	}
	secrets, err := doc.Secrets(context.Background(), core.SecretsOptions{Deployment: core.Deployment{Stack: given}})
	if err != nil {
		return about(flags.Arg(0), err)
	}
	fragment, err := share.Encode(share.Content{Template: doc.Text(), Stack: secrets.Stack})
	if err != nil {
		return err
	}
	if len(secrets.Files) > 0 {
		t.say("The link also holds these nested templates: " + printable(strings.Join(secrets.Files, ", ")) + ".\n")
	}
	if len(secrets.LeftOut) > 0 {
		t.say("Left out of the link, as they are or may be secret: " + printable(strings.Join(secrets.LeftOut, ", ")) + ".\n")
	}
	for _, d := range secrets.InText {
		t.say(printable(fmt.Sprintf("%s:%d:%d: warning: %s The link holds it.", d.File, d.Start.Line, d.Start.Column, d.Message)) + "\n")
	}
	page, _, _ := strings.Cut(*base, "#")
	if strings.HasSuffix(page, "/") {
		page += "index.html"
	}
	return t.print(page + "#" + fragment + "\n")
}
