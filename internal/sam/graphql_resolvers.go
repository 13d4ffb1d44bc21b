package sam

import (
	"maps"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/finding"
)

func (g *graphQL) addDataSources() {
	all := g.part("DataSources")
	for _, source := range all.members("DynamoDb") {
		region := or(source.filled("Region"), ref("AWS::Region"))
		table := sub("arn:${AWS::Partition}:dynamodb:${__Region__}:${AWS::AccountId}:table/${__TableName__}",
			field{"__TableName__", or(source.get("TableName"), source.unknown())}, field{"__Region__", region})
		config := slices.Concat(object{{"AwsRegion", region}, {"DeltaSyncConfig", source.filled("DeltaSync")}},
			source.copy("TableName"), source.copyFilled("UseCallerCredentials", "Versioned"))
		g.addDataSource(source, "DynamoDB", object{{"Type", "AMAZON_DYNAMODB"}, {"DynamoDBConfig", config}}, func(id string, from object) {
			source.implyConnector(id+"ToTableConnector", from, "AWS::DynamoDB::Table", or(source.filled("TableArn"), table), or(source.filled("Permissions"), list{"Read", "Write"}))
		})
	}
	for _, source := range all.members("Lambda") {
		function := or(source.get("FunctionArn"), source.unknown())
		g.addDataSource(source, "Lambda", object{{"Type", "AWS_LAMBDA"}, {"LambdaConfig", object{{"LambdaFunctionArn", function}}}}, func(id string, from object) {
			source.implyConnector(id+"ToLambdaConnector", from, "AWS::Lambda::Function", function, list{"Write"})
		})
	}
}

// addDataSource generates a data source. If that has no role, it generates one too, and calls connect to give it access.
func (g *graphQL) addDataSource(source member, infix string, properties object, connect func(id string, from object)) {
	id := source.id + infix + "DataSource"
	d := source.addWithAttributes(id, "AWS::AppSync::DataSource",
		object{{"ApiId", g.apiID}, {"Name", or(source.filled("Name"), source.name)}}, source.copy("Description"), properties)
	role := source.filled("ServiceRoleArn")
	if role == nil {
		role = source.addAppSyncRole(id+"Role", nil)
		connect(id, object{{"Type", d.typeName}, {"Arn", getAtt(id, "DataSourceArn")}, {"RoleName", ref(id + "Role")}})
	}
	d.properties.set("ServiceRoleArn", role)
	g.sources[source.name.Text] = getAtt(id, "Name")
}

func (g *graphQL) addFunctions() {
	for _, function := range g.members("Functions") {
		if id := function.filled("Id"); id != nil {
			if others := without(function.properties, "Id").Pairs; len(others) > 0 {
				function.refuseTogether(others[0].Key.Text, "Id")
			}
			g.functions[function.name.Text] = id
			continue
		}
		function.require("A function with no Id", "DataSource", "Runtime")
		if !function.has("InlineCode") && !function.has("CodeUri") {
			function.refuse(nil, "A function with no Id needs InlineCode or CodeUri.")
		}
		function.addWithAttributes(function.id, "AWS::AppSync::FunctionConfiguration", object{
			{"ApiId", g.apiID},
			{"Name", or(function.filled("Name"), function.name)},
			{"DataSourceName", g.dataSourceName(function.builder)},
			{"SyncConfig", function.filled("Sync")},
		}, function.copy("Description", "MaxBatchSize"), function.resolverCode())
		g.functions[function.name.Text] = getAtt(function.id, "FunctionId")
	}
}

func (g *graphQL) dataSourceName(function *builder) any {
	written := function.get("DataSource")
	switch name := textOf(written); {
	case name == "":
		return written
	case strings.EqualFold(name, "none"):
		id := g.id + "NoneDataSource"
		if !slices.ContainsFunc(g.drafts, func(d *draft) bool { return d.id == id }) {
			function.near(written).addWithAttributes(id, "AWS::AppSync::DataSource", object{{"ApiId", g.apiID}, {"Name", id}, {"Type", "NONE"}})
		}
		return getAtt(id, "Name")
	case g.sources[name] == nil:
		function.refuseName(written, "DataSources has none named "+finding.Quote(name)+".", slices.Sorted(maps.Keys(g.sources)))
		return written
	default:
		return g.sources[name]
	}
}

// resolverCode gives the code of a function or a resolver, and its runtime.
func (b *builder) resolverCode() object {
	if b.has("InlineCode") && b.has("CodeUri") {
		b.refuseTogether("CodeUri", "InlineCode")
	}
	runtime := b.part("Runtime")
	return object{
		{"Code", b.filled("InlineCode")},
		{"CodeS3Location", b.uploadedFile("CodeUri")},
		{"Runtime", runtime.node(object{{"Name", runtime.get("Name")}, {"RuntimeVersion", runtime.get("Version")}})},
	}
}

// passThroughResolver is the code that SAM gives to a resolver that has none: it returns what its last function did.
const passThroughResolver = `
export function request(ctx) {
    return {};
}

export function response(ctx) {
    return ctx.prev.result;
}
`

func (g *graphQL) addResolvers() {
	all := g.part("Resolvers")
	for _, ofType := range g.members("Resolvers") {
		for _, resolver := range all.named(ofType.id).members(ofType.name.Text) {
			code := object{{"Code", passThroughResolver}, {"Runtime", object{{"Name", "APPSYNC_JS"}, {"RuntimeVersion", "1.0.0"}}}}
			if resolver.has("InlineCode") || resolver.has("CodeUri") {
				resolver.require("A resolver with code", "Runtime")
				code = resolver.resolverCode()
			}
			resolver.addWithAttributes(resolver.id, "AWS::AppSync::Resolver", object{
				{"ApiId", g.apiID},
				{"TypeName", ofType.name},
				{"FieldName", or(resolver.filled("FieldName"), resolver.name)},
				{"Kind", "PIPELINE"},
				{"PipelineConfig", object{{"Functions", g.pipeline(resolver.builder)}}},
				{"CachingConfig", resolver.filled("Caching")},
			}, resolver.copyFilled("MaxBatchSize"), code).dependOn(g.schemaID())
		}
	}
}

func (g *graphQL) pipeline(resolver *builder) list {
	resolver.require("A resolver", "Pipeline")
	var ids list
	for _, name := range resolver.texts(resolver.filled("Pipeline"), "Pipeline") {
		if g.functions[name.Text] == nil {
			resolver.refuseName(name, "Functions has none named "+finding.Quote(name.Text)+".", slices.Sorted(maps.Keys(g.functions)))
		}
		ids = append(ids, g.functions[name.Text])
	}
	return ids
}
