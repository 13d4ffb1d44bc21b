package rules

import (
	"maps"
	"slices"

	"github.com/cfnplay/cfnplay/internal/language/graphql"
	"github.com/cfnplay/cfnplay/internal/rule"
)

var appSync = []rule.Rule{
	{
		ID:    "P6015",
		Types: []string{graphQLSchema},
		Link:  "https://docs.aws.amazon.com/appsync/latest/devguide/designing-your-schema.html",
		Check: func(p *rule.Pass) {
			definition := p.Get("Definition")
			text := definition.Text()
			reportSyntaxError(p, definition, text, "schema", parseGraphQL(p, text).Error)
		},
	},
	{
		ID:    "P6016",
		Types: []string{graphQLSchema},
		Link:  "https://docs.aws.amazon.com/appsync/latest/APIReference/API_CreateResolver.html",
		// The schema is the resource being checked, so that it is parsed once for all its resolvers.
		Check: func(p *rule.Pass) {
			schema := parseGraphQL(p, p.Get("Definition").Text())
			if schema.Error != nil {
				return
			}
			for _, resolver := range p.Get("ApiId").Target("AWS::AppSync::GraphQLApi").Referrers(appSyncResolver, "ApiId") {
				checkResolvedField(p, schema, resolver.Get("TypeName"), resolver.Get("FieldName"))
			}
		},
	},
	{
		ID:       "P6017",
		Severity: rule.Warning,
		Types:    []string{appSyncResolver},
		Link:     "https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-resolver.html",
		Check: func(p *rule.Pass) {
			if schema := p.EachResource(graphQLSchema); schema.Get("ApiId").Same(p.Get("ApiId")) {
				checkWaits(p, p.Get("FieldName"), []rule.Resource{schema}, "the API's schema has the field")
			}
		},
	},
}

func checkResolvedField(p *rule.Pass, schema graphql.Schema, typeName, field rule.Value) {
	if !typeName.IsKnown() || !field.IsKnown() {
		return
	}
	if fields, isDefined := schema.Fields[typeName.Text()]; !isDefined {
		p.Report(typeName, "AppSync refuses this resolver, since the schema has no type %s.", typeName).Suggest(typeName, slices.Sorted(maps.Keys(schema.Fields)))
	} else if !slices.Contains(fields, field.Text()) {
		p.Report(field, "AppSync refuses this resolver, since the type %s has no field %s.", typeName, field).Suggest(field, fields)
	}
}

// parseGraphQL reads a schema once for all the rules and runs that need it.
func parseGraphQL(p *rule.Pass, text string) graphql.Schema {
	type key string
	return p.Survey().Share(key(text), func(rule.Survey) any { return graphql.Parse(text) }).(graphql.Schema)
}
