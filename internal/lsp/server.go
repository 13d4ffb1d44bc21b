// Package lsp serves the engine to editors, over the Language Server Protocol.
//
// Notifications are handled in order on the connection's read loop, and only replace buffers. Requests and the background
// check then take turns with the engine, each on the buffers as they were when it began.
package lsp

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"sync/atomic"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"github.com/cfnplay/cfnplay/schemas"
)

// ErrNoShutdown is what Serve gives if the client left without asking the server to shut down.
var ErrNoShutdown = errors.New("the editor left without a shutdown request")

// Config is what a server needs besides its connection.
type Config struct {
	Schemas schemas.Source
	// Log gets the failures that no request can be told of.
	Log *slog.Logger
}

type phase uint8

const (
	uninitialized phase = iota
	running
	shutDown
)

type server struct {
	protocol.UnimplementedServer
	client protocol.Client
	log    *slog.Logger
	engine *engine
	// lifetime ends when the server does.
	lifetime context.Context
	stop     context.CancelFunc

	phase atomic.Value
	// features is set once, before any other message is handled.
	features clientFeatures
	// current is replaced by the read loop alone, which then signals changed.
	current atomic.Pointer[snapshot]
	changed chan struct{}
}

// Serve answers one client until it exits or the connection ends.
func Serve(ctx context.Context, connection io.ReadWriteCloser, config Config) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	conn := jsonrpc2.NewConn(jsonrpc2.NewStream(connection), jsonrpc2.WithCodec(codec{}))
	s := &server{
		client: protocol.ClientDispatcher(conn), log: config.Log, engine: newEngine(config),
		lifetime: ctx, stop: stop, changed: make(chan struct{}, 1),
	}
	s.phase.Store(uninitialized)
	s.current.Store(newSnapshot(ctx, map[string]*buffer{}, 0))
	go s.publishUntilStopped()
	// protocol.NewServer would handle notifications concurrently, and so could apply edits out of order.
	conn.Go(ctx, s.guard(protocol.CancelHandler(protocol.ServerHandler(s, jsonrpc2.MethodNotFoundHandler))))

	select {
	case <-ctx.Done():
	case <-conn.Done():
	}
	if s.phase.Load() != shutDown {
		return errors.Join(ErrNoShutdown, conn.Err())
	}
	return nil
}

// codec reads and writes the protocol's union types.
type codec struct{}

func (codec) Marshal(v any) ([]byte, error) { return protocol.Marshal(v) }

func (codec) Unmarshal(data []byte, v any) error { return protocol.Unmarshal(data, v) }

// guard keeps the connection alive, which a panic or a notification's error would end.
func (s *server) guard(next jsonrpc2.Handler) jsonrpc2.Handler {
	return func(ctx context.Context, request *jsonrpc2.Request) (any, error) {
		// The library recycles a request's context, so a goroutine that watches it for cancellation would crash.
		ctx = context.WithoutCancel(ctx)
		var result any
		err := s.refuseOutOfTurn(request.Method())
		if err == nil {
			err = catchPanic(s.log, func() (err error) {
				result, err = next(ctx, request)
				return err
			})
		}
		if err != nil && !request.IsCall() {
			s.log.Warn("a notification was dropped", "method", request.Method(), "error", err)
			return nil, nil
		}
		return result, err
	}
}

func (s *server) refuseOutOfTurn(method string) error {
	switch now := s.phase.Load(); {
	case method == protocol.MethodExit:
		return nil
	case now == uninitialized && method != protocol.MethodInitialize:
		return jsonrpc2.NewError(jsonrpc2.ServerNotInitialized, "the server is not initialized")
	case now == running && method == protocol.MethodInitialize:
		return jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server is already initialized")
	case now == shutDown:
		return jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server is shut down")
	default:
		return nil
	}
}

func (s *server) Shutdown(context.Context) error {
	s.phase.Store(shutDown)
	s.current.Load().cancel()
	return nil
}

func (s *server) Exit(context.Context) error {
	s.stop()
	return nil
}
