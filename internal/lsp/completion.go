package lsp

import (
	"context"
	"fmt"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/assist"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

// completionTriggers open the list, as letters and digits do anyway.
var completionTriggers = []string{"!", ".", ":", `"`, "'", "[", "{", " "}

var itemKinds = map[assist.Kind]protocol.CompletionItemKind{
	assist.KindKey:       protocol.CompletionItemKindProperty,
	assist.KindType:      protocol.CompletionItemKindClass,
	assist.KindValue:     protocol.CompletionItemKindEnumMember,
	assist.KindFunction:  protocol.CompletionItemKindFunction,
	assist.KindCall:      protocol.CompletionItemKindReference,
	assist.KindAttribute: protocol.CompletionItemKindField,
	assist.KindParameter: protocol.CompletionItemKindVariable,
	assist.KindMapping:   protocol.CompletionItemKindConstant,
	assist.KindCondition: protocol.CompletionItemKindVariable,
	assist.KindResource:  protocol.CompletionItemKindStruct,
}

func (s *server) Completion(ctx context.Context, params *protocol.CompletionParams) (protocol.CompletionResult, error) {
	return answer(ctx, s, params.TextDocument.URI, func(ctx context.Context, r request) (protocol.CompletionResult, error) {
		v, question := r.view(ctx), r.question(params.Position)
		before := r.lineBefore(question.At)
		// Editors say "invoked" also when typing a word opens the list, so only outside a word was it surely asked for.
		isInvoked := params.Context.TriggerKind <= protocol.CompletionTriggerKindInvoked
		question.Explicit = isInvoked && !scan.IsWordByte(scan.At(before, len(before)-1))
		found, err := v.Complete(ctx, question)
		if err != nil {
			return nil, err
		}
		// The engine filters and ranks, so the editor must ask again at each keystroke.
		list := &protocol.CompletionList{IsIncomplete: true, Items: []protocol.CompletionItem{}}
		if r.position(found.Range.From).Line != params.Position.Line {
			return list, nil
		}
		typed := r.slice(core.Range{From: found.Range.From, To: question.At})
		margin := before[:scan.SkipBlanks(before, 0)]
		asPlainText := strings.NewReplacer(assist.Blank, "", "\n", "\n"+margin)
		for i, item := range found.Items {
			converted := protocol.CompletionItem{
				Label: item.Label, Kind: itemKinds[item.Kind], Detail: protocol.NewOptional(item.Detail),
				SortText: protocol.NewOptional(fmt.Sprintf("%03d", i)), FilterText: protocol.NewOptional(filterText(item.Label, typed)),
			}
			if description := v.Describe(item.Topic); description != "" {
				converted.Documentation = protocol.String(description)
			}
			if s.features.snippets && strings.Contains(item.Text, assist.Blank) {
				converted.InsertTextFormat, converted.InsertTextMode = protocol.InsertTextFormatSnippet, protocol.InsertTextModeAdjustIndentation
				// Editors give a snippet their own line ends, and Neovim would keep a "\r" as text.
				converted.TextEdit = &protocol.TextEdit{Range: r.rangeOf(found.Range), NewText: snippet(item.Text)}
			} else {
				converted.InsertTextFormat, converted.InsertTextMode = protocol.InsertTextFormatPlainText, protocol.InsertTextModeAsIs
				converted.TextEdit = new(r.edit(found.Range, asPlainText.Replace(item.Text)))
			}
			if found.Comma > 0 {
				converted.AdditionalTextEdits = []protocol.TextEdit{r.edit(core.Range{From: found.Comma, To: found.Comma}, ",")}
			}
			list.Items = append(list.Items, converted)
		}
		return list, nil
	})
}

// filterText starts with what was typed, so that the editor's own filter keeps a loose match such as "s3bucket".
func filterText(label, typed string) string {
	if strings.HasPrefix(label, typed) {
		return label
	}
	return typed + " " + label
}

// snippet turns each blank into a tab stop.
func snippet(text string) string {
	escape := strings.NewReplacer(`\`, `\\`, `$`, `\$`)
	var written strings.Builder
	for i, piece := range strings.Split(text, assist.Blank) {
		if i > 0 {
			fmt.Fprintf(&written, "${%d}", i)
		}
		written.WriteString(escape.Replace(piece))
	}
	return written.String()
}
