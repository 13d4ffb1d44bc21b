package policies

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/language"
	"github.com/cfnplay/cfnplay/internal/policy"
	"github.com/cfnplay/cfnplay/internal/rule"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

const currentVersion, oldVersion = "2012-10-17", "2008-10-17"

var (
	documentKeys  = []string{"Version", "Id", "Statement"}
	statementKeys = []string{"Sid", "Effect", "Principal", "NotPrincipal", "Action", "NotAction", "Resource", "NotResource", "Condition"}
)

func (d document) checkGrammar() {
	d.Separately(d.checkDocument, func() { d.checkStatement(d.eachStatement()) })
}

func (d document) checkDocument() {
	if d.written.IsScalar() && !d.written.Is("") {
		text := d.written.Outline()
		if !d.written.IsJSON() {
			d.reportSyntaxError(text)
		}
	}
	root := d.written.JSON()
	if d.written.IsScalar() && !root.IsMap() {
		d.Report(root, "%s refuses a policy that is not a JSON object with a Statement.", d.service).Formerly("E3012")
	}
	// Several services take an empty map for no policy.
	if !root.IsMap() || !d.isIAM && len(root.Evaluated().Fields) == 0 || !d.hasOnly(root, documentKeys, "a policy") {
		return
	}
	d.Separately(func() {
		if version := root.Field("Version"); version.IsSet() && !version.Is(currentVersion, oldVersion) {
			d.refuse(version, "Version names the policy language, not the date of this policy. %s takes only "+currentVersion+" or "+oldVersion+".", d.service).
				Set(version, currentVersion).Formerly("E3030")
		}
	}, func() {
		if statements := root.Field("Statement"); !statements.IsSet() || isEmpty(statements) {
			d.refuse(statements, "%s refuses a policy that has no statement. Add one, or leave the policy out.", d.service)
		}
	}, func() {
		if length := policy.LeastLength(root.Evaluated()); d.longest > 0 && length > d.longest {
			report := d.Report(root, "%s takes at most %s characters in this policy, white space aside, and it has at least %s. Split it, or use wildcards.",
				d.service, d.longest, length)
			if d.dialect == trustPolicy {
				// An account can have this quota raised.
				report.As(rule.Warning)
			}
		}
	}, func() {
		if c := firstForeignCharacter(root.Evaluated()); c != "" && (d.isIAM || d.dialect == keyPolicy) {
			d.Report(root, "%s takes only ASCII and Latin-1 characters in a policy, and this one has %s.", d.service, c)
		}
	})
}

func (d document) reportSyntaxError(text string) {
	if mistake := language.CheckJSON(text); mistake != nil {
		d.Report(d.written.SliceOutline(text, mistake.From, mistake.To), "%s refuses this policy. %s", d.service, rule.Message(mistake.Reason))
	}
}

// hasOnly reports each key of a map that is not one of those allowed, and tells whether there is none.
func (d document) hasOnly(owner rule.Value, allowed []string, noun rule.Message) bool {
	clean := true
	for _, field := range owner.Evaluated().Members() {
		if slices.Contains(allowed, field.Key) {
			continue
		}
		clean = false
		if stray := owner.Field(field.Key); !strings.HasPrefix(field.Key, "Fn::") && stray.IsSet() {
			d.Report(stray.Key(), "%s refuses the key %s in %s.", d.service, stray.Key(), noun).Suggest(stray.Key(), allowed).Formerly("E3002")
		}
	}
	return clean
}

// mostOptionalItems bounds the combinations that isEmpty tries.
const mostOptionalItems = 8

// isEmpty tells whether a value is a list that has no items, or whose items have all become AWS::NoValue.
func isEmpty(v rule.Value) bool {
	if !v.IsList() {
		return false
	}
	items := v.Evaluated().Items
	isSure := func(item *value.Value) bool { return !item.MayBeAbsent() }
	return len(items) <= mostOptionalItems && !slices.ContainsFunc(items, isSure) && len(v.Items()) == 0
}

func firstForeignCharacter(document *value.Value) (found string) {
	document.Some(func(v *value.Value) bool {
		if i := strings.IndexFunc(v.Text, func(c rune) bool { return c > 0xFF }); i >= 0 && v.Origin != value.Invented {
			found = string([]rune(v.Text[i:])[0])
		}
		return found != ""
	})
	return found
}

func (d document) checkStatement(statement rule.Value) {
	if !statement.IsMap() {
		d.Report(statement, "%s refuses a statement that is not a map, with keys such as Effect and Action.", d.service).Formerly("E3012")
		return
	}
	// A misspelt key would also be reported as a missing one.
	if !d.hasOnly(statement, statementKeys, "a statement") {
		return
	}
	d.Separately(
		func() { d.checkEffect(statement.Field("Effect")) },
		func() { d.checkSid(statement) },
		func() { d.checkConditions(statement.Field("Condition")) },
		func() {
			if actions, present := d.checkElement(statement, actionElement, required); present {
				d.checkAction(d.eachText(actions))
			}
		},
		func() {
			if resources, present := d.checkElement(statement, resourceElement, d.resource); present {
				if resource := d.eachText(resources); d.isIAM {
					d.checkARN(resource)
				}
			}
		},
		func() {
			if principal, present := d.checkElement(statement, principalElement, d.principal); present {
				d.checkPrincipal(statement, principal)
			}
		},
	)
}

func (d document) checkEffect(effect rule.Value) {
	switch {
	case !effect.IsSet():
		d.Report(effect, "%s refuses a statement that has no Effect. Add Allow or Deny.", d.service).Formerly("E3003")
	case !effect.Is("Allow", "Deny"):
		report := d.Report(effect, "A statement's Effect is Allow or Deny, and this is %s.", effect).Suggest(effect, []string{"Allow", "Deny"}).Formerly("E3030")
		// IAM has been seen to take these in capitals, and nothing says that other services refuse them.
		if text := effect.Text(); strings.EqualFold(text, "Allow") || strings.EqualFold(text, "Deny") {
			report.As(rule.Warning)
		}
	}
}

func (d document) checkSid(statement rule.Value) {
	sid, text := statement.Field("Sid"), ""
	if sid.IsSet() {
		text = sid.Outline()
	}
	if d.isIAM && text != "" && !template.IsAlphanumeric(text, language.Unknown) {
		d.Report(sid, "IAM takes only letters and digits in a Sid, and this is %s.", sid)
		return
	}
	if text == "" && d.dialect != topicPolicy || strings.Contains(text, language.Unknown) || d.dialect == bucketPolicy || !d.repeatsSid(statement, text) {
		return
	}
	if d.dialect == topicPolicy {
		d.Report(sid, "SNS refuses a policy of several statements unless each has a Sid of its own.")
	} else {
		d.refuse(sid, "An earlier statement has the Sid %s too. Give each its own.", sid)
	}
}

// repeatsSid tells whether an earlier statement, which every deployment has, has the same Sid or like this one has none.
func (d document) repeatsSid(statement rule.Value, sid string) bool {
	own := statement.Evaluated()
	for _, other := range d.written.JSON().Field("Statement").Evaluated().Items {
		if other == own {
			break
		}
		otherSid := other.Get("Sid")
		if other.Members() != nil && (otherSid == nil && sid == "" || otherSid.IsExact() && otherSid.Text == sid) {
			return true
		}
	}
	return false
}

// checkElement checks that a statement has an element or its negated form, as it should, and gives the one that it has.
func (d document) checkElement(statement rule.Value, element element, use usage) (v rule.Value, present bool) {
	key, plain, negated := rule.Message(element.key), statement.Field(element.key), statement.Field(element.negated)
	v = element.in(statement)
	switch {
	case use == refused && v.IsSet():
		d.Report(v.Key(), "IAM refuses %s in this kind of policy, where that is whatever the policy is attached to. Remove it.", v.Key()).Remove(v)
	case plain.IsSet() && negated.IsSet():
		d.Report(negated.Key(), "%s refuses a statement that has both %s and Not%s.", d.service, key, key).Formerly("E3014")
	case v.IsSet() && !isEmpty(v):
		return v, true
	case use == required && v.IsSet():
		d.Report(v, "%s refuses a statement whose %s is an empty list. Leave out the whole statement instead.", d.service, key)
	case use == required:
		d.Report(plain, "%s refuses a statement that has no %s.", d.service, key).Formerly("E3014")
	case use == expected:
		d.Report(plain, "A statement that has no %s is refused here, or has no effect.", key).As(rule.Warning)
	}
	return v, false
}

// eachText gives each item of an element in a run of its own, and reports one that is a map.
func (d document) eachText(v rule.Value) rule.Value {
	item := eachItem(v)
	if item.IsMap() {
		d.Report(item, "%s takes text here, and this is a map. A space after a colon makes one in YAML.", d.service).Formerly("E3012")
		d.Abandon()
	}
	return item
}
