package eval

import (
	"slices"
	"strconv"

	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/value"
)

// fromStackFile reads something that lies outside the stack. What the stack file does not mock is unknown.
func (w *walker) fromStackFile(store map[string]string, key *value.Value, what string, slot ...string) *value.Value {
	w.noteStoreRead(append(slices.Clip(slot), key.Text), key)
	if text, mocked := store[key.Text]; mocked && w.Mode != Check {
		w.out.hasBraces = true
		return selected(w.given(text, append(slot, key.Text)), key)
	}
	return unmocked(key, what, slot...)
}

func unmocked(key *value.Value, what string, slot ...string) *value.Value {
	slot = append(slot, key.Text)
	source := value.Source(slot...)
	if key.Sensitive {
		return value.NewUnknown(value.String, value.Mask, what+" that a secret names is not mocked").Marked(true).WithIdentity(source)
	}
	return value.NewUnknown(value.String, key.Text, what+" "+strconv.Quote(key.Text)+" is not mocked", slot...).WithIdentity(source)
}

func (c *call) importValue() *value.Value {
	if opOf(c.argument) == value.OpGetStackOutput {
		return c.refuse(c.finding(c.argument.Span, "Fn::GetStackOutput cannot stand inside "+c.name()+"."))
	}
	exported := c.nameInput(c.argument)
	if other := c.needKind(value.String, exported, exported, "as the export's name"); other != nil {
		return other
	}
	if !c.untaken && !c.trying {
		c.out.Imports = append(c.out.Imports, Import{exported, c.context != nil})
	}
	return c.imported(exported)
}

func (c *call) getStackOutput() *value.Value {
	keys := []string{"StackName", "OutputName", "Region", "RoleArn"}
	if c.argument.Kind != syntax.Map || c.argument.Get(keys[0]) == nil || c.argument.Get(keys[1]) == nil {
		return c.refuse(c.finding(c.keySpan().Through(c.argument.Span), c.name()+" takes a map with StackName and OutputName, and perhaps Region and RoleArn."))
	}
	var stackName, outputName, other *value.Value
	for _, pair := range c.argument.Pairs {
		if !slices.Contains(keys, pair.Key.Text) {
			other = c.refuse(c.finding(pair.Key.Span, c.name()+" has no argument "+finding.Quote(pair.Key.Text)+".").Suggest(pair.Key.Text, keys, availableNames("arguments", keys)))
			continue
		}
		if c.node.Style == syntax.ShortForm && pair.Value.Style == syntax.ShortForm {
			other = c.refuse(c.finding(pair.Value.Span, "The short form !GetStackOutput cannot hold other short forms. Write it as a key: Fn::GetStackOutput:"))
		}
		v := c.nameInput(pair.Value)
		switch pair.Key.Text {
		case keys[0]:
			stackName = v
		case keys[1]:
			outputName = v
		default:
			if v.State == value.Absent {
				continue
			}
		}
		if wrong := c.needKind(value.String, v, v, "as its "+pair.Key.Text); wrong != nil {
			other = wrong
		}
	}
	switch {
	case other != nil:
		return other
	case stackName.State == value.Unknown:
		return selected(value.UnknownLike(value.String, stackName), outputName)
	case outputName.State == value.Unknown:
		return selected(value.UnknownLike(value.String, outputName), stackName)
	}
	what := "the output"
	if !stackName.Sensitive {
		what = "in the stack " + strconv.Quote(stackName.Text) + ", the output"
	}
	// The region and the role tell unknown outputs apart too, so the identity comes from all the arguments.
	return c.fromStackFile(c.Stack.StackOutputs[stackName.Text], selected(outputName, stackName), what, "stackOutputs", stackName.Text).WithIdentity(0)
}

// StoreRead is one reading of an export, another stack's output, an SSM parameter or a secret, mocked or not.
type StoreRead struct {
	Slot stack.Slot
	// Secure is set if it is read as a secret, and SecretName if its name is one.
	Secure, SecretName bool
}

func (w *walker) noteStoreRead(slot stack.Slot, name *value.Value) {
	if w.Mode != Check {
		w.out.StoreReads = append(w.out.StoreReads, StoreRead{Slot: slot, SecretName: name.Sensitive})
	}
}

// secureParameter is what Parameter Store holds under a key that is read as a SecureString.
func (w *walker) secureParameter(key *value.Value) *value.Value {
	v := w.fromStackFile(w.Stack.SSM, key, "the secure SSM parameter", "ssm")
	if reads := w.out.StoreReads; len(reads) > 0 {
		reads[len(reads)-1].Secure = true
	}
	return v
}

// given is the text that the stack file has in a slot.
func (w *world) given(text string, slot stack.Slot) *value.Value {
	v := value.Text(text, value.Given)
	v.Sensitive = w.Stack.IsSensitive(slot)
	return v
}

// storedParameter is what Parameter Store holds under a key.
func (w *walker) storedParameter(key *value.Value) *value.Value {
	if !key.IsText() {
		return value.UnknownLike(value.String, key).ComputedBy(value.OpStoredParameter, key)
	}
	return w.fromStackFile(w.Stack.SSM, key, "the SSM parameter", "ssm")
}
