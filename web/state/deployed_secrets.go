package state

import (
	"reflect"
	"slices"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/share"
	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/web/api"
)

// The deployed version keeps what was known of its values when it was pinned. A value that either version finds secret
// is then secret in both.

// plainValues gives the current values that may be saved and shared, by the keys of their slots.
func (s *Store) plainValues() map[string]any { return valuesByKey(s.Stack.Filter(s.isPublic)) }

func (s *Store) deployedPlainValues() map[string]any {
	return valuesByKey(s.Before.Stack.Filter(s.isPublicInDeployed))
}

func (s *Store) isPublicInDeployed(slot stack.Slot, value any) bool {
	return !isSecretIn(s.Before.Stack, slot) && (reflect.DeepEqual(s.deployedPlain[slot.Key()], value) || s.isPublic(slot, value))
}

// classifyDeployedSecrets asks what the deployed templates say of their values. Once is enough, since they never change.
func (s *Store) classifyDeployedSecrets() {
	if s.Before == nil {
		return
	}
	asked := s.Before.Stack
	s.Ask(&s.secrecy.deployedQuery, s.deployedSecretsCall(asked), func(reply Reply) {
		var found core.Secrets
		if s.Before == nil || reply.Decode(&found) != "" {
			return
		}
		var secret []stack.Slot
		for _, given := range classified(asked, found) {
			slot, value, degree := given.slot, given.value, given.degree
			switch {
			case degree == core.Secret, degree == core.Suspected && !s.isPublicInDeployed(slot, value):
				secret = append(secret, slot)
			case degree == core.Plain && !s.holdsRemovedSecret(value):
				s.deployedPlain[slot.Key()] = value
			}
		}
		s.Before = withSensitive(s.Before, secret)
		s.refresh()
		s.saveAgain()
	})
}

func (s *Store) deployedSecretsCall(given stack.Stack) api.Call {
	if !s.IsProject() {
		return api.Call{Method: "secrets", Template: s.Before.Template, Stack: toJSON(given)}
	}
	s.sendFiles()
	return api.Call{Method: "secrets", Stack: toJSON(given), Request: toJSON(api.Request{Files: api.Deployed, File: s.Path})}
}

// hideDeployedParameters marks the deployed values of some parameters as secret, and tells whether any was not yet.
// The current version may have no value for them, and so no mark to pass on.
func (s *Store) hideDeployedParameters(names []string) (isNew bool) {
	hidden := func(version *share.Version) *share.Version {
		if version == nil {
			return nil
		}
		return withSensitive(version, slices.DeleteFunc(parameterSlots(names), func(slot stack.Slot) bool {
			_, isGiven := version.Stack.Value(slot)
			return !isGiven || version.Stack.IsSensitive(slot)
		}))
	}
	before := s.Before
	s.Before, s.replaced.version = hidden(s.Before), hidden(s.replaced.version)
	return s.Before != before
}

func parameterSlots(names []string) (slots []stack.Slot) {
	for _, name := range names {
		slots = append(slots, stack.Slot{"parameters", name})
	}
	return slots
}

// findInDeployedText calls back with the secrets that are written in the deployed templates. Among them are the defaults
// of the parameters that have since become secret.
func (s *Store) findInDeployedText(secretParameters []string, then func(inText []core.Diagnostic, failure string)) {
	if s.Before == nil {
		then(nil, "")
		return
	}
	marked := s.Before.Stack.WithSensitive(parameterSlots(secretParameters)...)
	s.Ask(new(Query), s.deployedSecretsCall(marked), func(reply Reply) {
		var found core.Secrets
		if failure := reply.Decode(&found); failure != "" {
			then(nil, "the deployed version could not be searched for secrets: "+failure)
			return
		}
		then(found.InText, "")
	})
}

// syncSecrecy marks in each version the values that are secret in the other.
func (s *Store) syncSecrecy() {
	s.Before, s.replaced.version = s.withCurrentSecrets(s.Before), s.withCurrentSecrets(s.replaced.version)
	if s.Before == nil {
		return
	}
	for slot, value := range s.Before.Stack.Values() {
		if !isSecretIn(s.Before.Stack, slot) {
			continue
		}
		for _, text := range textsIn(value) {
			if !slices.Contains(s.secrecy.deployed, text) {
				s.secrecy.deployed = append(s.secrecy.deployed, text)
			}
		}
		if current, _ := s.Stack.Value(slot); !s.IsSecret(slot) && reflect.DeepEqual(current, value) {
			s.Stack, s.stackJSON = s.Stack.WithSensitive(slot), ""
			delete(s.secrecy.plain, slot.Key())
			s.showMocks()
		}
	}
}

// withCurrentSecrets marks a version's values whose slots are now secret, and those that have moved to such a slot.
func (s *Store) withCurrentSecrets(version *share.Version) *share.Version {
	if version == nil {
		return nil
	}
	var texts []string
	for slot, value := range s.Stack.Values() {
		if s.IsSecret(slot) {
			texts = append(texts, textsIn(value)...)
		}
	}
	var secret []stack.Slot
	for slot, value := range version.Stack.Values() {
		current, _ := s.Stack.Value(slot)
		hasMoved := !reflect.DeepEqual(current, value) && holdsAny(value, texts)
		if !isSecretIn(version.Stack, slot) && (s.IsSecret(slot) || hasMoved) {
			secret = append(secret, slot)
		}
	}
	return withSensitive(version, secret)
}

func withSensitive(version *share.Version, slots []stack.Slot) *share.Version {
	if len(slots) == 0 {
		return version
	}
	return &share.Version{Template: version.Template, Stack: version.Stack.WithSensitive(slots...), Files: version.Files}
}

// publicDeployed is the deployed version without its secrets, or nil.
func (s *Store) publicDeployed() *share.Version {
	if s.Before == nil {
		return nil
	}
	public := share.Version{Template: s.Before.Template, Stack: s.Before.Stack.Filter(s.isPublicInDeployed), Files: s.Before.Files}
	public.Stack.Sensitive = nil
	return &public
}

// withheldFromDeployed describes the deployed version's values that a link lacks, apart from those that both versions have.
func (s *Store) withheldFromDeployed() []string {
	if s.Before == nil {
		return nil
	}
	var own, shared []stack.Slot
	for slot, value := range s.Before.Stack.Values() {
		switch current, _ := s.Stack.Value(slot); {
		case s.isPublicInDeployed(slot, value):
		case reflect.DeepEqual(current, value):
			shared = append(shared, slot)
		default:
			own = append(own, slot)
		}
	}
	descriptions := s.Before.Stack.DescribeWithheld(slices.Concat(own, shared))[:len(own)]
	for i := range descriptions {
		descriptions[i] += " as deployed"
	}
	return descriptions
}
