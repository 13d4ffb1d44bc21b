package main

import (
	"context"
	"errors"
	"io"
	"log/slog"

	"github.com/spf13/pflag"

	"github.com/cfnplay/cfnplay/internal/lsp"
	"github.com/cfnplay/cfnplay/schemas/embedded"
)

// serveEditor speaks the Language Server Protocol on standard input and output, and logs to standard error.
func (t terminal) serveEditor(arguments []string) (int, error) {
	flags := pflag.NewFlagSet("lsp", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.Usage = func() {
		_ = t.print("Usage: cfnplay lsp\n\nAn editor starts this, and talks to it on standard input and output.\n")
	}
	flags.Bool("stdio", true, "some editors pass this, and it is the only transport")
	if err := flags.Parse(arguments); err != nil {
		return statusUsage, err
	}
	if flags.NArg() > 0 {
		return statusUsage, errors.New("lsp takes no file: the editor sends those that are open")
	}
	connection := struct {
		io.ReadCloser
		io.Writer
	}{io.NopCloser(t.in), t.out}
	config := lsp.Config{Schemas: embedded.Source(), Log: slog.New(slog.NewTextHandler(t.err, nil))}
	if err := lsp.Serve(context.Background(), connection, config); err != nil {
		t.complain(err)
		// The protocol asks for this status.
		return 1, nil
	}
	return statusClean, nil
}
