package repository

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"sync"

	"github.com/natefinch/atomic"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
)

// ErrOtherFile marks the failure to read a file that shows no sign of being a template.
var ErrOtherFile = errors.New("it is not a template")

// otherFileError is a failure to read that is also ErrOtherFile.
type otherFileError struct{ error }

func (otherFileError) Is(target error) bool { return target == ErrOtherFile }

// buffers spares growing one for each file of a folder.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// ReadText reads a file in any of the encodings that templates come in. It keeps the line ends.
func ReadText(source io.Reader) (string, error) {
	// UTF-16 takes up to twice the bytes of the text that the limit is about.
	const most = 2*syntax.MaxTextBytes + 2
	data := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(data)
	data.Reset()
	if _, err := data.ReadFrom(io.LimitReader(source, most+1)); err != nil {
		return "", err
	}
	text, err := "", errors.New("the file is larger than 4 MiB, which is the limit")
	if data.Len() <= most {
		text, err = syntax.Decode(data.Bytes())
	}
	if err != nil && (!template.MayBeTemplate(data.String()) || !bytes.Contains(data.Bytes(), []byte("AWS::"))) {
		return "", otherFileError{err}
	}
	return text, err
}

// ReplaceText changes a file in one step, and keeps its encoding and permissions. It refuses if the file no longer holds
// the text that the change was made from.
func ReplaceText(name, before, after string) error {
	// Renaming over a link would replace the link, and leave its target as it was.
	name, err := filepath.EvalSymlinks(name)
	if err != nil {
		return err
	}
	data, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	if text, err := syntax.Decode(data); err != nil || text != before {
		return errors.New("the file has changed since it was checked")
	}
	if info, err := os.Stat(name); err != nil || info.Mode().Perm()&0o222 == 0 {
		return errors.New("the file is read-only")
	}
	data, err = encodingOf(data).NewEncoder().Bytes([]byte(after))
	if err != nil {
		return err
	}
	return atomic.WriteFile(name, bytes.NewReader(data))
}

func encodingOf(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\ufeff")):
		return unicode.UTF8BOM
	default:
		return encoding.Nop
	}
}
