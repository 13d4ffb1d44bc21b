- id: P6020
  title: A resource names another as text, and does not wait for it
  about: >-
    CloudFormation orders resources by their references. A stage, domain, route, model, data source, identity provider, scope,
    group, bus, log group, function, bucket, document, cluster, launch template, key pair or Glue resource that is named as plain
    text may not exist yet. Use `Ref` where that gives the name, or add `DependsOn`.
  errors:
    - Unable to find Route by key within the provided RouteSettings
    - Invalid stage identifier specified
    - The specified log group does not exist.
    - "No data source found"
  example: |
    Resources:
      Logs: {Type: AWS::Logs::LogGroup, Properties: {LogGroupName: shop}}
      Web:
        Type: AWS::Logs::LogStream
        Properties: {LogGroupName: shop, LogStreamName: web} # want P6020 warning
  cases:
    - name: a route's settings
      template: |
        Resources:
          Api: {Type: AWS::ApiGatewayV2::Api, Properties: {Name: shop, ProtocolType: HTTP}}
          Order: {Type: AWS::ApiGatewayV2::Route, Properties: {ApiId: !Ref Api, RouteKey: POST /orders}}
          Live:
            Type: AWS::ApiGatewayV2::Stage
            Properties:
              ApiId: !Ref Api
              StageName: live
              RouteSettings:
                POST /orders: {ThrottlingRateLimit: 5} # want P6020 warning
    - name: near misses
      template: |
        Resources:
          Logs: {Type: AWS::Logs::LogGroup, Properties: {LogGroupName: shop}}
          Web:
            Type: AWS::Logs::LogStream
            Properties: {LogGroupName: !Ref Logs, LogStreamName: web}
          Mail:
            Type: AWS::Logs::LogStream
            Properties: {LogGroupName: mail, LogStreamName: web}

- id: P6021
  title: A name stands for nothing in its API or user pool
  about: >-
    A stage, a route, a model, a data source, an identity provider or a custom scope must exist in its API or user pool before anything names it.
    If this stack creates that API or pool, it has only what the template gives it. This is a warning because another stack may add
    more before an update.
  errors:
    - Invalid scope requested
    - API Stage not found
    - Invalid model identifier specified
  example: |
    Resources:
      Api: {Type: AWS::AppSync::GraphQLApi, Properties: {Name: shop, AuthenticationType: AWS_IAM}}
      Schema:
        Type: AWS::AppSync::GraphQLSchema
        Properties:
          ApiId: !GetAtt Api.ApiId
          Definition: |
            type Query { price(sku: ID!): Float }
      Local: {Type: AWS::AppSync::DataSource, Properties: {ApiId: !GetAtt Api.ApiId, Name: local, Type: NONE}}
      Price:
        Type: AWS::AppSync::Resolver
        DependsOn: [Schema, Local]
        Properties:
          ApiId: !GetAtt Api.ApiId
          TypeName: Query
          FieldName: price
          DataSourceName: Local # want P6021 warning "mean local"
          RequestMappingTemplate: '{"version": "2018-05-29"}'
          ResponseMappingTemplate: $util.toJson($context.result)
  cases:
    - name: a model
      template: |
        Resources:
          Api: {Type: AWS::ApiGateway::RestApi, Properties: {Name: shop}}
          Post:
            Type: AWS::ApiGateway::Method
            Properties:
              RestApiId: !Ref Api
              ResourceId: !GetAtt Api.RootResourceId
              HttpMethod: POST
              AuthorizationType: NONE
              RequestModels: {application/json: Order} # want P6021 warning
              MethodResponses: [{StatusCode: "200", ResponseModels: {application/json: Empty}}]
    - name: a provider and a scope
      template: |
        Resources:
          Users: {Type: AWS::Cognito::UserPool}
          Web:
            Type: AWS::Cognito::UserPoolClient
            Properties:
              UserPoolId: !Ref Users
              SupportedIdentityProviders: [COGNITO, Google] # want P6021 warning
              AllowedOAuthScopes: [openid, shop/read] # want P6021 warning
    - name: a stage
      template: |
        Resources:
          Api: {Type: AWS::ApiGateway::RestApi, Properties: {Body: {openapi: 3.0.1, paths: {}}}}
          Release: {Type: AWS::ApiGateway::Deployment, Properties: {RestApiId: !Ref Api, StageName: Live}}
          Plan:
            Type: AWS::ApiGateway::UsagePlan
            DependsOn: Release
            Properties:
              ApiStages:
                - {ApiId: !Ref Api, Stage: Live}
                - {ApiId: !Ref Api, Stage: test} # want P6021 warning
    - name: near miss
      template: |
        Resources:
          Api: {Type: AWS::AppSync::GraphQLApi, Properties: {Name: shop, AuthenticationType: AWS_IAM}}
          Schema:
            Type: AWS::AppSync::GraphQLSchema
            Properties:
              ApiId: !GetAtt Api.ApiId
              Definition: |
                type Query { price(sku: ID!): Float }
          Local: {Type: AWS::AppSync::DataSource, Properties: {ApiId: !GetAtt Api.ApiId, Name: local, Type: NONE}}
          Price:
            Type: AWS::AppSync::Resolver
            DependsOn: [Schema, Local]
            Properties:
              ApiId: !GetAtt Api.ApiId
              TypeName: Query
              FieldName: price
              DataSourceName: local
              RequestMappingTemplate: '{"version": "2018-05-29"}'
              ResponseMappingTemplate: $util.toJson($context.result)

- id: P6022
  title: Two resources hold the same name in one parent
  about: >-
    An API has one of each stage, route, method, model and authorizer, and one resolver for a field. The same goes for a domain's
    mappings, a bus's rules, a user pool's providers and groups, and a log group's streams and filters.
    A function has one URL and one alias of each name, and a secret has one rotation schedule and one target.
    Load balancers, launch templates, a VPC's security groups and a cluster's services each have a name of their own. A network ACL
    uses a number once in each direction, and an Elastic IP address serves one NAT gateway.
  errors:
    - Authorizer name must be unique.
    - Only one resolver is allowed per field.
  example: |
    Resources:
      Api: {Type: AWS::ApiGatewayV2::Api, Properties: {Name: shop, ProtocolType: HTTP}}
      Order: {Type: AWS::ApiGatewayV2::Route, Properties: {ApiId: !Ref Api, RouteKey: POST /orders}}
      Again: {Type: AWS::ApiGatewayV2::Route, Properties: {ApiId: !Ref Api, RouteKey: POST /orders}} # want P6022
  cases:
    - name: near miss
      template: |
        Resources:
          Web:
            Type: AWS::Logs::LogStream
            Properties: {LogGroupName: shop, LogStreamName: web}
          Mail:
            Type: AWS::Logs::LogStream
            Properties: {LogGroupName: mail, LogStreamName: web}
