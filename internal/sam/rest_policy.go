package sam

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
)

const resourcePolicyKey = "x-amazon-apigateway-policy"

// addResourcePolicy writes the statements that a ResourcePolicy stands for, for the operations of some paths.
func (b *builder) addResourcePolicy(d *definition, paths []string, stage any) {
	if len(paths) == 0 && !b.has("CustomStatements") {
		return
	}
	if policy := b.mapUnder(d.root, resourcePolicyKey, dict{}); len(policy.Pairs) == 0 {
		b.put(d.root, resourcePolicyKey, dict{})
	}
	for _, path := range paths {
		if d.path(path) == nil {
			b.refuse(nil, "The API's definition does not have this event's path, so SAM cannot write a policy for it.")
		}
		var resources list
		for _, item := range d.pathItems(path) {
			for _, pair := range b.dicts.Pairs(item) {
				resources = append(resources, sub("execute-api:/${__Stage__}/"+methodPattern(pair.Key.Text)+pathPattern(path), field{"__Stage__", stage}))
			}
		}
		statement := func(effect string, principal, condition any) *syntax.Node {
			return b.node(dict{{"Effect", effect}, {"Action", "execute-api:Invoke"}, {"Resource", resources}, {"Principal", principal}, {"Condition", condition}})
		}
		for _, accounts := range [][2]string{{"AwsAccountWhitelist", "Allow"}, {"AwsAccountBlacklist", "Deny"}} {
			if ids := b.filled(accounts[0]); ids != nil && (ids.Is(syntax.Map) || b.needKind(ids, syntax.List, accounts[0])) {
				d.addStatements(b, statement(accounts[1], dict{{"AWS", template.OneOrMany(ids)}}, nil), true)
			}
		}
		for _, denied := range b.deniedCallers() {
			d.addStatements(b, b.node(list{statement("Allow", "*", nil), statement("Deny", "*", denied)}), false)
		}
	}
	if custom := b.filled("CustomStatements"); custom != nil {
		d.addStatements(b, custom, false)
	}
}

// deniedCallers gives the condition of each statement that turns callers away by their network.
func (b *builder) deniedCallers() []object {
	var conditions []object
	for _, addresses := range [][2]string{{"IpRangeWhitelist", "NotIpAddress"}, {"IpRangeBlacklist", "IpAddress"}} {
		if ranges := b.filled(addresses[0]); ranges != nil {
			conditions = append(conditions, object{{addresses[1], object{{"aws:SourceIp", template.OneOrMany(ranges)}}}})
		}
	}
	for _, networks := range [][2]string{{"Blacklist", "StringEquals"}, {"Whitelist", "StringNotEquals"}} {
		if keys := b.networkKeys(networks[0]); keys != nil {
			conditions = append(conditions, object{{networks[1], keys}})
		}
	}
	return conditions
}

// networkKeys sorts the VPCs and VPC endpoints of a whitelist or a blacklist under their condition keys. It is nil if there are none.
func (b *builder) networkKeys(listName string) dict {
	written := b.get("SourceVpc" + listName)
	for _, key := range []string{"SourceVpc" + listName, "IntrinsicVpc" + listName, "IntrinsicVpce" + listName} {
		if call := b.get(key); template.IsCall(call) && !isNoValue(call) {
			b.report(call, b.refusal(call, "SAM reads "+key+" before functions have values, so the API's policy will not have these networks. "+
				"Write it out as a list.").As(finding.Warning))
		}
	}
	if written.Is(syntax.String) || template.IsCall(written) {
		written = nil
	}
	ids := b.texts(written, "SourceVpc"+listName)
	var early, late dict
	count := 0
	for _, kind := range []string{"Vpc", "Vpce"} {
		plain := slices.DeleteFunc(slices.Clone(ids), func(id *syntax.Node) bool { return !strings.HasPrefix(id.Text, strings.ToLower(kind)+"-") })
		computed := b.get("Intrinsic" + kind + listName)
		key := field{"aws:Source" + kind, slices.Concat(plain, computed.Elements())}
		count += len(plain) + len(computed.Elements())
		// SAM adds the keys of plain ids first.
		if len(plain) > 0 {
			early = append(early, key)
		} else if computed != nil {
			late = append(late, key)
		}
	}
	if count == 0 {
		return nil
	}
	return append(early, late...)
}

// addStatements adds one statement or a list of them to the resource policy. The first addition keeps its form.
func (d *definition) addStatements(b *builder, added *syntax.Node, mayRepeat bool) {
	policy := b.mapUnder(d.root, resourcePolicyKey, dict{})
	b.put(policy, "Version", policyVersion)
	existing := present(policy.Get("Statement"))
	if existing == nil {
		b.put(policy, "Statement", added)
		return
	}
	if d.statements == nil {
		d.statements = &nodeSet{}
		for _, statement := range template.OneOrMany(existing) {
			d.statements.append(statement, statement)
		}
	}
	for _, statement := range template.OneOrMany(added) {
		if mayRepeat {
			d.statements.append(statement, statement)
		} else {
			d.statements.add(statement)
		}
	}
	b.put(policy, "Statement", d.statements.items)
}
