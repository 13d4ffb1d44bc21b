- id: P6010
  title: An integration reads a parameter that its method does not declare
  about: >-
    A path variable, query parameter or header that the integration maps, or caches by, must be a key of the method's own
    `RequestParameters`.
  errors:
    - Invalid mapping expression parameter specified
  example: |
    Resources:
      Api: {Type: AWS::ApiGateway::RestApi, Properties: {Name: shop}}
      Read:
        Type: AWS::ApiGateway::Method
        Properties:
          RestApiId: !Ref Api
          ResourceId: !GetAtt Api.RootResourceId
          HttpMethod: GET
          AuthorizationType: NONE
          Integration:
            Type: MOCK
            RequestParameters:
              integration.request.querystring.page: method.request.querystring.page # want P6010
  cases:
    - name: near miss
      template: |
        Resources:
          Api: {Type: AWS::ApiGateway::RestApi, Properties: {Name: shop}}
          Read:
            Type: AWS::ApiGateway::Method
            Properties:
              RestApiId: !Ref Api
              ResourceId: !GetAtt Api.RootResourceId
              HttpMethod: GET
              AuthorizationType: NONE
              RequestParameters: {method.request.querystring.page: false}
              Integration:
                Type: MOCK
                RequestParameters:
                  integration.request.querystring.page: method.request.querystring.page

- id: P6011
  title: An integration sets a header that its method does not declare
  about: >-
    Each header that an integration response sets must be declared in the method response of the same status.
  errors:
    - Invalid mapping expression parameter specified
  example: |
    Resources:
      Api: {Type: AWS::ApiGateway::RestApi, Properties: {Name: shop}}
      Read:
        Type: AWS::ApiGateway::Method
        Properties:
          RestApiId: !Ref Api
          ResourceId: !GetAtt Api.RootResourceId
          HttpMethod: GET
          AuthorizationType: NONE
          MethodResponses: [{StatusCode: "200"}]
          Integration:
            Type: MOCK
            IntegrationResponses:
              - StatusCode: "200"
                ResponseParameters:
                  method.response.header.Vary: "'Origin'" # want P6011
  cases:
    - name: near miss
      template: |
        Resources:
          Api: {Type: AWS::ApiGateway::RestApi, Properties: {Name: shop}}
          Read:
            Type: AWS::ApiGateway::Method
            Properties:
              RestApiId: !Ref Api
              ResourceId: !GetAtt Api.RootResourceId
              HttpMethod: GET
              AuthorizationType: NONE
              MethodResponses: [{StatusCode: 200, ResponseParameters: {method.response.header.Vary: true}}]
              Integration:
                Type: MOCK
                IntegrationResponses:
                  - StatusCode: "200"
                    ResponseParameters:
                      method.response.header.Vary: "'Origin'"

- id: P6012
  title: Two resources of an API take the same place
  about: >-
    Under one parent, no two resources share a path part, and only one is a `{variable}`.
  errors:
    - Another resource with the same parent already has this name
    - already has a variable path part -- only one is allowed
  example: |
    Resources:
      Api: {Type: AWS::ApiGateway::RestApi, Properties: {Name: shop}}
      Item:
        Type: AWS::ApiGateway::Resource
        Properties: {RestApiId: !Ref Api, ParentId: !GetAtt Api.RootResourceId, PathPart: "{sku}"}
      Rest:
        Type: AWS::ApiGateway::Resource
        Properties: {RestApiId: !Ref Api, ParentId: !GetAtt Api.RootResourceId, PathPart: "{proxy+}"} # want P6012
  cases:
    - name: the same name
      template: |
        Resources:
          Api: {Type: AWS::ApiGateway::RestApi, Properties: {Name: shop}}
          Items:
            Type: AWS::ApiGateway::Resource
            Properties: {RestApiId: !Ref Api, ParentId: !GetAtt Api.RootResourceId, PathPart: "items"}
          Again:
            Type: AWS::ApiGateway::Resource
            Properties: {RestApiId: !Ref Api, ParentId: !GetAtt Api.RootResourceId, PathPart: "items"} # want P6012
    - name: near miss
      template: |
        Resources:
          Api: {Type: AWS::ApiGateway::RestApi, Properties: {Name: shop}}
          Item:
            Type: AWS::ApiGateway::Resource
            Properties: {RestApiId: !Ref Api, ParentId: !GetAtt Api.RootResourceId, PathPart: "{sku}"}
          Items:
            Type: AWS::ApiGateway::Resource
            Properties: {RestApiId: !Ref Api, ParentId: !GetAtt Api.RootResourceId, PathPart: "items"}

- id: P6013
  title: An API is deployed before it has its methods
  about: >-
    A deployment is a snapshot of its API, and refers to none of the methods or routes. Name each in `DependsOn`, or
    CloudFormation may take the snapshot first. An API with no methods, or with one that has no integration, cannot be deployed
    at all.
  errors:
    - The REST API doesn't contain any methods
    - No integration defined for method
  example: |
    Resources:
      Api: {Type: AWS::ApiGateway::RestApi, Properties: {Name: shop}}
      Read:
        Type: AWS::ApiGateway::Method
        Properties:
          RestApiId: !Ref Api
          ResourceId: !GetAtt Api.RootResourceId
          HttpMethod: GET
          AuthorizationType: NONE
          Integration: {Type: MOCK}
      Release:
        Type: AWS::ApiGateway::Deployment
        Properties: {RestApiId: !Ref Api} # want P6013 warning
  cases:
    - name: no methods
      template: |
        Resources:
          Api: {Type: AWS::ApiGateway::RestApi, Properties: {Name: shop}}
          Release:
            Type: AWS::ApiGateway::Deployment
            Properties: {RestApiId: !Ref Api} # want P6013 "no methods"
    - name: an imported method has no integration
      template: |
        Resources:
          Api:
            Type: AWS::ApiGateway::RestApi
            Properties:
              Body:
                openapi: 3.0.1
                paths:
                  /items:
                    parameters: []
                    get: {x-amazon-apigateway-integration: {type: mock}}
                    post: {summary: Add an item} # want P6013 "no x-amazon"
          Release: {Type: AWS::ApiGateway::Deployment, Properties: {RestApiId: !Ref Api}}
    - name: no integration
      template: |
        Resources:
          Api: {Type: AWS::ApiGateway::RestApi, Properties: {Name: shop}}
          Read:
            Type: AWS::ApiGateway::Method
            Properties:
              RestApiId: !Ref Api
              ResourceId: !GetAtt Api.RootResourceId
              HttpMethod: GET
              AuthorizationType: NONE
          Release:
            Type: AWS::ApiGateway::Deployment
            DependsOn: Read
            Properties: {RestApiId: !Ref Api} # want P6013 "no Integration"
    - name: near miss
      template: |
        Resources:
          Api: {Type: AWS::ApiGateway::RestApi, Properties: {Name: shop}}
          Read:
            Type: AWS::ApiGateway::Method
            Properties:
              RestApiId: !Ref Api
              ResourceId: !GetAtt Api.RootResourceId
              HttpMethod: GET
              AuthorizationType: NONE
              Integration: {Type: MOCK}
          Release:
            Type: AWS::ApiGateway::Deployment
            DependsOn: Read
            Properties: {RestApiId: !Ref Api}
    - name: a nested stack may add the methods
      template: |
        Resources:
          Api: {Type: AWS::ApiGateway::RestApi, Properties: {Name: shop}}
          Methods:
            Type: AWS::CloudFormation::Stack
            Properties: {TemplateURL: "https://builds.s3.amazonaws.com/methods.yaml", Parameters: {Api: !Ref Api}}
          Release: {Type: AWS::ApiGateway::Deployment, Properties: {RestApiId: !Ref Api, Description: !GetAtt Methods.Outputs.Version}}

- id: P6014
  title: A stage logs before the account has a role for it
  about: >-
    API Gateway writes logs with the role that `AWS::ApiGateway::Account` sets. A stage that logs must wait for that resource.
  errors:
    - CloudWatch Logs role ARN must be set in account settings to enable logging
  example: |
    Resources:
      Account:
        Type: AWS::ApiGateway::Account
        Properties: {CloudWatchRoleArn: !Sub "arn:aws:iam::${AWS::AccountId}:role/logs"}
      Live:
        Type: AWS::ApiGateway::Stage
        Properties:
          RestApiId: a1b2c3d4e5
          DeploymentId: f6g7h8
          MethodSettings:
            - {ResourcePath: /*, HttpMethod: "*", LoggingLevel: INFO} # want P6014 warning
  cases:
    - name: near miss
      template: |
        Resources:
          Account:
            Type: AWS::ApiGateway::Account
            Properties: {CloudWatchRoleArn: !Sub "arn:aws:iam::${AWS::AccountId}:role/logs"}
          Live:
            Type: AWS::ApiGateway::Stage
            DependsOn: Account
            Properties:
              RestApiId: a1b2c3d4e5
              DeploymentId: f6g7h8
              MethodSettings:
                - {ResourcePath: /*, HttpMethod: "*", LoggingLevel: INFO}

- id: P6025
  title: A path of an OpenAPI definition cannot be imported
  about: >-
    A REST API makes a resource of each step of a path, also of the paths of SAM's `Api` events. A step is a name or one whole
    `{variable}`, paths agree on the variable in each place, none has one twice, and nothing follows a `{greedy+}` one.
  errors: ["Errors found during import: Unable to create resource at path"]
  example: |
    Resources:
      Api:
        Type: AWS::ApiGateway::RestApi
        Properties:
          Body:
            openapi: 3.0.1
            paths:
              /items/{sku}: {}
              /items/{id}/reviews: {} # want P6025 "{sku}"
  cases:
    - name: part of a step
      template: |
        Resources:
          Api: {Type: AWS::ApiGateway::RestApi, Properties: {Body: {paths: {"/items/{sku}.json": {}}}}} # want P6025 "whole"
    - name: near miss
      template: |
        Resources:
          Api: {Type: AWS::ApiGateway::RestApi, Properties: {Body: {paths: {/: {}, "/items/{sku}/reviews": {}, "/items/{sku}": {}, "/{rest+}": {}}}}}
    - name: a variable twice
      template: |
        Resources:
          Api:
            Type: AWS::ApiGateway::RestApi
            Properties:
              Body:
                swagger: "2.0"
                paths:
                  "/{id}/lines/{id}": {} # want P6025 "twice"
    - name: a character that no step may have
      template: |
        Resources:
          Api:
            Type: AWS::ApiGateway::RestApi
            Properties:
              Body:
                swagger: "2.0"
                paths:
                  "/users/@me": {} # want P6025
    - name: a colon, which was once refused
      template: |
        Resources:
          Api:
            Type: AWS::ApiGateway::RestApi
            Properties:
              Body:
                swagger: "2.0"
                paths:
                  "/orders:search": {}
    - name: a comma
      template: |
        Resources:
          Api: {Type: AWS::ApiGateway::RestApi, Properties: {Body: {openapi: 3.0.1, paths: {"/sizes/s,m,l": {get: {}}}}}}

- id: P6027
  title: A private API is deployed without a policy
  about: A `PRIVATE` REST API needs a resource policy, in `Policy` or in its OpenAPI definition, before it can be deployed.
  errors: [Private REST API doesn't have a resource policy attached to it]
  example: |
    Resources:
      Api:
        Type: AWS::ApiGateway::RestApi
        Properties:
          Body: {openapi: 3.0.1, paths: {}}
          EndpointConfiguration: {Types: [PRIVATE]} # want P6027
      Release: {Type: AWS::ApiGateway::Deployment, Properties: {RestApiId: !Ref Api}}
  cases:
    - name: near miss
      template: |
        Resources:
          Api:
            Type: AWS::ApiGateway::RestApi
            Properties:
              Body: {openapi: 3.0.1, paths: {}}
              EndpointConfiguration: {Types: [PRIVATE]}
              Policy: {Version: "2012-10-17", Statement: [{Effect: Allow, Principal: "*", Action: "execute-api:Invoke", Resource: "execute-api:/*"}]}
          Release: {Type: AWS::ApiGateway::Deployment, Properties: {RestApiId: !Ref Api}}
    - name: a custom resource may add the policy
      template: |
        Resources:
          Api: {Type: AWS::ApiGateway::RestApi, Properties: {Name: shop, EndpointConfiguration: {Types: [PRIVATE]}}}
          Policy: {Type: Custom::ApiPolicy, Properties: {ServiceToken: !ImportValue provider, Api: !Ref Api}}
          Release: {Type: AWS::ApiGateway::Deployment, DependsOn: Policy, Properties: {RestApiId: !Ref Api}}

- id: P6028
  title: A path has the same variable twice
  about: Each `{variable}` from an API's root down to a resource has a name of its own.
  errors: [An ancestor of this resource has the same variable name as this one]
  example: |
    Resources:
      Api: {Type: AWS::ApiGateway::RestApi, Properties: {Name: shop}}
      Order: {Type: AWS::ApiGateway::Resource, Properties: {RestApiId: !Ref Api, ParentId: !GetAtt Api.RootResourceId, PathPart: "{id}"}}
      Lines: {Type: AWS::ApiGateway::Resource, Properties: {RestApiId: !Ref Api, ParentId: !Ref Order, PathPart: "lines"}}
      Line: {Type: AWS::ApiGateway::Resource, Properties: {RestApiId: !Ref Api, ParentId: !Ref Lines, PathPart: "{id}"}} # want P6028
  cases:
    - name: near miss
      template: |
        Resources:
          Api: {Type: AWS::ApiGateway::RestApi, Properties: {Name: shop}}
          Order: {Type: AWS::ApiGateway::Resource, Properties: {RestApiId: !Ref Api, ParentId: !GetAtt Api.RootResourceId, PathPart: "{id}"}}
          Lines: {Type: AWS::ApiGateway::Resource, Properties: {RestApiId: !Ref Api, ParentId: !Ref Order, PathPart: "lines"}}
          Line: {Type: AWS::ApiGateway::Resource, Properties: {RestApiId: !Ref Api, ParentId: !Ref Lines, PathPart: "{line}"}}
