package lsp

import (
	"context"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/cfnplay/cfnplay/internal/project"
)

const serverName = "cfnplay"

// clientFeatures is what the server does only for a client that supports it.
type clientFeatures struct {
	snippets, markdownHover, nestedSymbols, hintRefresh, fileWatching bool
}

// orZero reads a capability that the client may have left out.
func orZero[T any](optional *T) (value T) {
	if optional != nil {
		return *optional
	}
	return value
}

func featuresOf(client protocol.ClientCapabilities) clientFeatures {
	document, workspace := orZero(client.TextDocument), orZero(client.Workspace)
	return clientFeatures{
		snippets:      orZero(orZero(orZero(document.Completion).CompletionItem).SnippetSupport),
		markdownHover: slices.Contains(orZero(document.Hover).ContentFormat, protocol.MarkupKindMarkdown),
		nestedSymbols: orZero(orZero(document.DocumentSymbol).HierarchicalDocumentSymbolSupport),
		hintRefresh:   orZero(orZero(workspace.InlayHint).RefreshSupport),
		fileWatching:  orZero(orZero(workspace.DidChangeWatchedFiles).DynamicRegistration),
	}
}

func foldersOf(params *protocol.InitializeParams) (names []string) {
	folders, _ := params.WorkspaceFolders.Get()
	for _, folder := range folders {
		if folder.URI.IsFile() {
			names = append(names, folder.URI.FsPath())
		}
	}
	slices.Sort(names)
	return names
}

func (s *server) Initialize(_ context.Context, params *protocol.InitializeParams) (*protocol.InitializeResult, error) {
	s.features = featuresOf(params.Capabilities)
	s.engine.editorFolders = foldersOf(params)
	s.phase.Store(running)
	yes := protocol.Boolean(true)
	return &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: serverName},
		Capabilities: protocol.ServerCapabilities{
			PositionEncoding: protocol.PositionEncodingKindUTF16,
			// The engine finds for itself what an edit changed.
			TextDocumentSync: &protocol.TextDocumentSyncOptions{
				OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindFull), Save: &protocol.SaveOptions{},
			},
			CodeActionProvider:     &protocol.CodeActionOptions{CodeActionKinds: []protocol.CodeActionKind{protocol.CodeActionKindQuickFix}},
			CompletionProvider:     &protocol.CompletionOptions{TriggerCharacters: completionTriggers},
			HoverProvider:          yes,
			DefinitionProvider:     yes,
			ReferencesProvider:     yes,
			RenameProvider:         &protocol.RenameOptions{PrepareProvider: new(true)},
			DocumentSymbolProvider: yes,
			InlayHintProvider:      yes,
		},
	}, nil
}

// Initialized asks to hear of changes on disk, since a nested template need not be open.
func (s *server) Initialized(context.Context, *protocol.InitializedParams) error {
	if !s.features.fileWatching {
		return nil
	}
	watched := "**/*{" + strings.Join(project.Extensions, ",") + ",.cfnlintrc,.gitignore}"
	options, err := protocol.Marshal(protocol.DidChangeWatchedFilesRegistrationOptions{
		Watchers: []protocol.FileSystemWatcher{{GlobPattern: protocol.Pattern(watched)}},
	})
	if err != nil {
		return err
	}
	watch := protocol.Registration{ID: "templates", Method: protocol.MethodWorkspaceDidChangeWatchedFiles, RegisterOptions: options}
	s.callClient(func(ctx context.Context) error {
		return s.client.RegisterCapability(ctx, &protocol.RegistrationParams{Registrations: []protocol.Registration{watch}})
	})
	return nil
}

// callClient sends a request whose answer nothing waits for.
func (s *server) callClient(call func(context.Context) error) {
	go func() {
		if err := call(s.lifetime); err != nil && s.lifetime.Err() == nil {
			s.log.Warn("the editor refused a request", "error", err)
		}
	}()
}
