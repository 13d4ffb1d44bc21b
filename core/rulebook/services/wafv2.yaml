- id: P7750
  title: WAF refuses a statement
  about: |
    A statement has exactly one kind, and a `FieldToMatch` one part of the request. `AndStatement` and `OrStatement` hold at least two
    statements. A rule group or a rate limit cannot stand inside another statement. Text transformations differ in priority, a search
    string has 1 to 200 bytes, and a regular expression [looks neither ahead nor behind](https://stackoverflow.com/questions/59783687).
  errors:
    - "You haven't met a minimum requirement for a threshold setting. Examples include a rule group capacity setting that's too low and an OR statement with only one nested statement."
    - "Error reason: EXACTLY_ONE_CONDITION_REQUIRED, field: FIELD_TO_MATCH, parameter: FieldToMatch"
  example: |
    Resources:
      Firewall:
        Type: AWS::WAFv2::WebACL
        Properties:
          Scope: REGIONAL
          DefaultAction: {Allow: {}}
          VisibilityConfig: {CloudWatchMetricsEnabled: false, MetricName: shop, SampledRequestsEnabled: false}
          Rules:
            - Name: unwanted
              Priority: 1
              Action: {Block: {}}
              VisibilityConfig: {CloudWatchMetricsEnabled: false, MetricName: shop, SampledRequestsEnabled: false}
              Statement:
                AndStatement:
                  Statements: [{GeoMatchStatement: {CountryCodes: [AQ]}}] # want P7750
  cases:
    - name: mistakes deep inside
      template: |
        Resources:
          Firewall:
            Type: AWS::WAFv2::WebACL
            Properties:
              Scope: REGIONAL
              DefaultAction: {Allow: {}}
              VisibilityConfig: {CloudWatchMetricsEnabled: false, MetricName: shop, SampledRequestsEnabled: false}
              Rules:
                - Name: unwanted
                  Priority: 1
                  Action: {Block: {}}
                  VisibilityConfig: {CloudWatchMetricsEnabled: false, MetricName: shop, SampledRequestsEnabled: false}
                  Statement:
                    RateBasedStatement:
                      Limit: 100
                      AggregateKeyType: IP
                      ScopeDownStatement:
                        OrStatement:
                          Statements:
                            - NotStatement:
                                Statement:
                                  ManagedRuleGroupStatement: {VendorName: AWS, Name: AWSManagedRulesCommonRuleSet} # want P7750 "inside another"
                            - {GeoMatchStatement: {CountryCodes: [AQ]}, AsnMatchStatement: {AsnList: [64496]}} # want P7750 "exactly one kind"
                            - RegexMatchStatement:
                                RegexString: ^/(?!api) # want P7750 "looks ahead"
                                FieldToMatch: {UriPath: {}, QueryString: {}} # want P7750 "one part"
                                TextTransformations:
                                  - {Priority: 0, Type: LOWERCASE}
                                  - {Priority: 0, Type: URL_DECODE} # want P7750 "priority"
                            - ByteMatchStatement: {PositionalConstraint: EXACTLY, FieldToMatch: {UriPath: {}}, TextTransformations: [{Priority: 0, Type: NONE}]} # want P7750 "SearchString"
    - name: near miss
      template: |
        Resources:
          Firewall:
            Type: AWS::WAFv2::WebACL
            Properties:
              Scope: REGIONAL
              DefaultAction: {Allow: {}}
              VisibilityConfig: {CloudWatchMetricsEnabled: false, MetricName: shop, SampledRequestsEnabled: false}
              Rules:
                - Name: unwanted
                  Priority: 1
                  Action: {Block: {}}
                  VisibilityConfig: {CloudWatchMetricsEnabled: false, MetricName: shop, SampledRequestsEnabled: false}
                  Statement:
                    AndStatement:
                      Statements:
                        - GeoMatchStatement: {CountryCodes: [AQ]}
                        - ByteMatchStatement: {SearchString: /admin, PositionalConstraint: EXACTLY, FieldToMatch: {UriPath: {}}, TextTransformations: [{Priority: 0, Type: NONE}]}

- id: P7751
  title: A rule uses a set of another scope
  about: |
    A web ACL or a rule group can use only the IP sets, pattern sets and rule groups of its own `Scope`.
  example: |
    Resources:
      Office:
        Type: AWS::WAFv2::IPSet
        Properties:
          Scope: CLOUDFRONT
          IPAddressVersion: IPV4
          Addresses: [192.0.2.0/24]
      Firewall:
        Type: AWS::WAFv2::WebACL
        Properties:
          Scope: REGIONAL
          DefaultAction: {Allow: {}}
          VisibilityConfig: {CloudWatchMetricsEnabled: false, MetricName: shop, SampledRequestsEnabled: false}
          Rules:
            - Name: unwanted
              Priority: 1
              Action: {Block: {}}
              VisibilityConfig: {CloudWatchMetricsEnabled: false, MetricName: shop, SampledRequestsEnabled: false}
              Statement:
                NotStatement: {Statement: {IPSetReferenceStatement: {Arn: !GetAtt Office.Arn}}} # want P7751
  cases:
    - name: near miss
      template: |
        Resources:
          Office:
            Type: AWS::WAFv2::IPSet
            Properties:
              Scope: REGIONAL
              IPAddressVersion: IPV4
              Addresses: [192.0.2.0/24]
          Firewall:
            Type: AWS::WAFv2::WebACL
            Properties:
              Scope: REGIONAL
              DefaultAction: {Allow: {}}
              VisibilityConfig: {CloudWatchMetricsEnabled: false, MetricName: shop, SampledRequestsEnabled: false}
              Rules:
                - Name: unwanted
                  Priority: 1
                  Action: {Block: {}}
                  VisibilityConfig: {CloudWatchMetricsEnabled: false, MetricName: shop, SampledRequestsEnabled: false}
                  Statement:
                    NotStatement: {Statement: {IPSetReferenceStatement: {Arn: !GetAtt Office.Arn}}}

- id: P7752
  title: WAF refuses an address of an IP set
  about: |
    Each address is a CIDR block of the set's version of IP, other than `/0`. A block that does not start at its first address is a
    warning.
  errors:
    - "Error reason: The parameter contains formatting that is not valid., field: IP_ADDRESS"
  example: |
    Resources:
      Office:
        Type: AWS::WAFv2::IPSet
        Properties:
          Scope: REGIONAL
          IPAddressVersion: IPV4
          Addresses:
            - 192.0.2.10 # want P7752 "/32"
            - 0.0.0.0/0 # want P7752
            - 2001:db8::/32 # want P7752 "second set"
            - 192.0.2.10/24 # want P7752 warning
  cases:
    - name: near miss
      template: |
        Resources:
          Office:
            Type: AWS::WAFv2::IPSet
            Properties:
              Scope: REGIONAL
              IPAddressVersion: IPV4
              Addresses: [192.0.2.10/32, 0.0.0.0/1]

- id: P7753
  title: A log destination's name lacks WAF's prefix
  about: |
    The log group, bucket or Firehose stream that WAF logs to has a name that starts with `aws-waf-logs-`. A name that CloudFormation
    generates does not.
  errors:
    - "Error reason: The ARN isn't valid. A valid ARN begins with arn:"
  example: |
    Resources:
      Logs: {Type: AWS::Logs::LogGroup}
      Logging:
        Type: AWS::WAFv2::LoggingConfiguration
        Properties:
          ResourceArn: !Sub "arn:aws:wafv2:${AWS::Region}:123456789012:regional/webacl/shop/1234"
          LogDestinationConfigs: [!GetAtt Logs.Arn] # want P7753
  cases:
    - name: an ARN
      template: |
        Resources:
          Logging:
            Type: AWS::WAFv2::LoggingConfiguration
            Properties:
              ResourceArn: !Sub "arn:aws:wafv2:${AWS::Region}:123456789012:regional/webacl/shop/1234"
              LogDestinationConfigs: ["arn:aws:s3:::waf-logs"] # want P7753
    - name: near miss
      template: |
        Resources:
          Logs: {Type: AWS::Logs::LogGroup, Properties: {LogGroupName: !Sub "aws-waf-logs-${AWS::StackName}"}}
          Logging:
            Type: AWS::WAFv2::LoggingConfiguration
            Properties:
              ResourceArn: !Sub "arn:aws:wafv2:${AWS::Region}:123456789012:regional/webacl/shop/1234"
              LogDestinationConfigs: [!GetAtt Logs.Arn]

- id: P7754
  title: A resource has two web ACLs, or a web ACL two logging configurations
  about: |
    A resource has one web ACL, and a web ACL has one logging configuration.
  example: |
    Resources:
      Balancer: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Subnets: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
      One:
        Type: AWS::WAFv2::WebACLAssociation
        Properties:
          WebACLArn: !Sub "arn:aws:wafv2:${AWS::Region}:123456789012:regional/webacl/one/1234"
          ResourceArn: !Ref Balancer
      Two:
        Type: AWS::WAFv2::WebACLAssociation
        Properties:
          WebACLArn: !Sub "arn:aws:wafv2:${AWS::Region}:123456789012:regional/webacl/two/1234"
          ResourceArn: !Ref Balancer # want P7754
  cases:
    - name: near miss
      template: |
        Resources:
          Balancer: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Subnets: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
          One:
            Type: AWS::WAFv2::WebACLAssociation
            Properties:
              WebACLArn: !Sub "arn:aws:wafv2:${AWS::Region}:123456789012:regional/webacl/one/1234"
              ResourceArn: !Ref Balancer

- id: P7755
  title: A web ACL may be attached before its stage exists
  about: |
    An ARN that spells out a stage's name does not make CloudFormation wait for the stage. This is a warning.
  example: |
    Resources:
      Api: {Type: AWS::ApiGateway::RestApi, Properties: {Name: shop}}
      Live: {Type: AWS::ApiGateway::Stage, Properties: {RestApiId: !Ref Api, DeploymentId: a1b2c3, StageName: live}}
      Attachment:
        Type: AWS::WAFv2::WebACLAssociation
        Properties:
          WebACLArn: !Sub "arn:aws:wafv2:${AWS::Region}:123456789012:regional/webacl/attachment/1234"
          ResourceArn: !Sub "arn:aws:apigateway:${AWS::Region}::/restapis/${Api}/stages/live" # want P7755 warning
  cases:
    - name: near miss
      template: |
        Resources:
          Api: {Type: AWS::ApiGateway::RestApi, Properties: {Name: shop}}
          Live: {Type: AWS::ApiGateway::Stage, Properties: {RestApiId: !Ref Api, DeploymentId: a1b2c3, StageName: live}}
          Attachment:
            Type: AWS::WAFv2::WebACLAssociation
            DependsOn: Live
            Properties:
              WebACLArn: !Sub "arn:aws:wafv2:${AWS::Region}:123456789012:regional/webacl/attachment/1234"
              ResourceArn: !Sub "arn:aws:apigateway:${AWS::Region}::/restapis/${Api}/stages/live"
