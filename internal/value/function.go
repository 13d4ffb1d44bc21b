package value

import "slices"

// LastFunction is the last operation that is a function. Those before it are functions too.
const LastFunction = OpIsSensitive

// Scope says where a function may be written.
type Scope uint8

// The scopes.
const (
	// NoScope is that of an operation which is not evaluated as a function: a macro, for one.
	NoScope Scope = iota
	Anywhere
	// InConditions is the Conditions and Rules sections.
	InConditions
	InRules
	InConsole
)

type signature struct {
	name  string
	scope Scope
}

// signatures is the one list of the functions' names.
var signatures = [LastFunction + 1]signature{
	OpRef:              {"Ref", Anywhere},
	OpGetAtt:           {"Fn::GetAtt", Anywhere},
	OpSub:              {"Fn::Sub", Anywhere},
	OpJoin:             {"Fn::Join", Anywhere},
	OpSplit:            {"Fn::Split", Anywhere},
	OpSelect:           {"Fn::Select", Anywhere},
	OpIf:               {"Fn::If", Anywhere},
	OpFindInMap:        {"Fn::FindInMap", Anywhere},
	OpBase64:           {"Fn::Base64", Anywhere},
	OpCidr:             {"Fn::Cidr", Anywhere},
	OpGetAZs:           {"Fn::GetAZs", Anywhere},
	OpImportValue:      {"Fn::ImportValue", Anywhere},
	OpGetStackOutput:   {"Fn::GetStackOutput", Anywhere},
	OpLength:           {"Fn::Length", Anywhere},
	OpToJSONString:     {"Fn::ToJsonString", Anywhere},
	OpTransform:        {"Fn::Transform", NoScope},
	OpEquals:           {"Fn::Equals", InConditions},
	OpAnd:              {"Fn::And", InConditions},
	OpOr:               {"Fn::Or", InConditions},
	OpNot:              {"Fn::Not", InConditions},
	OpCondition:        {"Condition", InConditions},
	OpContains:         {"Fn::Contains", InRules},
	OpEachMemberEquals: {"Fn::EachMemberEquals", InRules},
	OpEachMemberIn:     {"Fn::EachMemberIn", InRules},
	OpRefAll:           {"Fn::RefAll", InRules},
	OpValueOf:          {"Fn::ValueOf", InRules},
	OpValueOfAll:       {"Fn::ValueOfAll", InRules},
	OpSensitive:        {"Fn::Sensitive", InConsole},
	OpNonsensitive:     {"Fn::Nonsensitive", InConsole},
	OpIsSensitive:      {"Fn::IsSensitive", InConsole},
}

// FunctionOp gives the operation of a function's name, such as "Fn::Join".
func FunctionOp(name string) Op {
	for op := range signatures {
		if signatures[op].name == name {
			return Op(op)
		}
	}
	return OpUnknownFunction
}

// Functions lists the names of the functions that have a scope.
func Functions(scope Scope) []string {
	var names []string
	for _, s := range signatures {
		if s.scope == scope {
			names = append(names, s.name)
		}
	}
	return slices.Clip(names)
}

// Function is the name of the operation's function, and "" for an operation that is none.
func (op Op) Function() string { return op.signature().name }

// Scope says where the operation's function may be written.
func (op Op) Scope() Scope { return op.signature().scope }

func (op Op) signature() signature {
	if op > LastFunction {
		return signature{}
	}
	return signatures[op]
}
