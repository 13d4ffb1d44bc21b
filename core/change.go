package core

import "github.com/cfnplay/cfnplay/internal/update"

// Action is what an update does to a resource or an output.
type Action = update.Action

// The actions.
const (
	Add    = update.Add
	Remove = update.Remove
	// Modify changes it in place.
	Modify = update.Modify
	// MayReplace rests on something that only AWS knows, or on a value that is not given.
	MayReplace = update.MayReplace
	Replace    = update.Replace
)

// Fate is what becomes of a resource that is removed or replaced.
type Fate = update.Fate

// The fates.
const (
	Deleted = update.Deleted
	// Snapshotted is deleted after a snapshot.
	Snapshotted = update.Snapshotted
	Retained    = update.Retained
	// Protected is left behind, because AWS refuses to delete it.
	Protected = update.Protected
	// UnknownFate rests on a policy whose value is not known.
	UnknownFate = update.UnknownFate
)

// DiffResult is what an update would do. Each location in it is in the new template.
type DiffResult struct {
	// Diagnostics is the findings about the update, and the new template's errors.
	Diagnostics []Diagnostic `json:"diagnostics"`
	// Blocked means that AWS would refuse the update or roll it back. The changes are then those that it would attempt.
	Blocked bool `json:"blocked"`
	StackChanges
	Permissions []PermissionChange `json:"permissions"`
}

// StackChanges is what an update touches in one stack.
type StackChanges struct {
	// Changes has the resources, the gravest first.
	Changes Section[Change] `json:"changes"`
	Outputs Section[Change] `json:"outputs"`
}

// Change is what an update does to one resource or output.
type Change struct {
	Action Action `json:"action"`
	Type   string `json:"type,omitempty"`
	// Loses means that stored data is deleted with no snapshot, and MayLose that this is possible but not sure.
	// Like Fails, they are set for a nested stack if they are for anything in it.
	Loses   bool `json:"loses"`
	MayLose bool `json:"mayLose,omitempty"`
	// Fails means that this change blocks the update.
	Fails bool `json:"fails,omitempty"`
	// Uncertain means that unknown values decide whether it changes at all.
	Uncertain bool `json:"uncertain,omitempty"`
	// OldResource is set if it is removed or replaced.
	OldResource Fate `json:"oldResource,omitempty"`
	// RenamedFrom and RenamedTo link an added resource to the removed one that it seems to be.
	RenamedFrom string `json:"renamedFrom,omitempty"`
	RenamedTo   string `json:"renamedTo,omitempty"`
	// GeneratedFrom is the SAM resource that causes it.
	GeneratedFrom string `json:"generatedFrom,omitempty"`
	// Location is its logical id, and is zero if the new template lacks that.
	Location   Location         `json:"location,omitzero"`
	Properties []PropertyChange `json:"properties,omitempty"`
	// Causes is set if a condition adds or removes it.
	Causes []Cause `json:"causes,omitempty"`
	// Diagnostics holds the indexes of the result's diagnostics that are about it.
	Diagnostics []int `json:"diagnostics,omitempty"`
	// StackChanges is set for a nested stack whose template is at hand.
	*StackChanges
}

// PropertyChange is one value that is not as it was.
type PropertyChange struct {
	// Path is like Code.S3Key or Tags[team].Value. It may also be an attribute, such as DeletionPolicy, or an output's Value.
	Path string `json:"path"`
	// Before and After are absent where the value is not set.
	Before Value `json:"before,omitzero"`
	After  Value `json:"after,omitzero"`
	// Effect is Modify, MayReplace or Replace, and Reason says why where the type's schema alone does not.
	Effect Action `json:"effect"`
	Reason string `json:"reason,omitempty"`
	// Uncertain means that unknown values may turn out to be equal.
	Uncertain bool     `json:"uncertain,omitempty"`
	Location  Location `json:"location,omitzero"`
	// Causes leads from here back to the edit, and is empty if the edit is here.
	Causes []Cause `json:"causes,omitempty"`
}

// Cause is one link in the chain from a change back to the edit.
type Cause struct {
	// Message is a sentence without its full stop, as in "Loans is replaced".
	Message string `json:"message"`
	// Before and After are the values that it is about, if any. Large ones are given only where the cause first comes up.
	Before Value  `json:"before,omitzero"`
	After  Value  `json:"after,omitzero"`
	File   string `json:"file,omitempty"`
	// StackPath is the logical ids that lead to the nested stack which it is in.
	StackPath []string `json:"within,omitempty"`
	Location  Location `json:"location,omitzero"`
}

// PermissionChange is something that a policy allows or denies in only one of the versions.
type PermissionChange struct {
	// Gained is set for an Allow that comes or a Deny that goes. The rest are lost.
	Gained bool `json:"gained"`
	Denies bool `json:"denies,omitempty"`
	// Principal is the logical id of a role, a user or a group, or whom a resource's policy names, such as a service or "*".
	Principal string   `json:"principal"`
	Actions   []string `json:"actions,omitempty"`
	Resource  string   `json:"resource,omitempty"`
	Condition string   `json:"condition,omitempty"`
	// Policy is set instead of those three for a policy whose contents are not at hand.
	Policy string `json:"policy,omitempty"`
	// StackPath is the logical ids that lead to the nested stack which it is in.
	StackPath []string `json:"within,omitempty"`
	// Location is the statement that has come, or else the resource whose policy has changed. It is zero if that is gone.
	Location Location `json:"location,omitzero"`
}
