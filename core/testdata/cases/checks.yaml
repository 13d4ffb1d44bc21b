- name: attribute-message-names-the-likely-one
  template: |
    Resources:
      Logs: {Type: AWS::S3::Bucket}
      News: {Type: AWS::SNS::Topic}
      Net: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
    Outputs:
      A: {Value: !GetAtt Logs.ARN}
      B: {Value: !GetAtt Logs.BucketName}
      C: {Value: !GetAtt News.Arn}
      D: {Value: !GetAtt Net.Id}
  expect:
    errors: [6, 7, 8, 9]
    messages: ["Did you mean Arn?", "!Ref Logs gives its name", "Did you mean TopicArn?", "Did you mean VpcId?"]

- name: attribute-is-checked-in-metadata-and-in-an-untaken-branch
  template: |
    Conditions:
      Never: !Equals [!Ref AWS::Region, nowhere]
    Resources:
      Logs: {Type: AWS::S3::Bucket}
      News:
        Type: AWS::SNS::Topic
        Metadata: {Where: !GetAtt Logs.Place}
        Properties:
          DisplayName: !If [Never, !GetAtt Logs.Colour, news]
  expect:
    errors: [7, 9]
    fails: true

- name: no-allowed-value-is-an-attribute
  why: What fails for every value is an error, not a warning.
  template: |
    Parameters:
      Wanted: {Type: String, AllowedValues: [Url, Colour]}
    Resources:
      Jobs: {Type: AWS::SQS::Queue}
    Outputs:
      A: {Value: !GetAtt [Jobs, !Ref Wanted]}
  expect:
    errors: [6]

- name: scenario-names-the-failing-values
  template: |
    Parameters:
      Env: {Type: String, AllowedValues: [dev, prod]}
      Email: {Type: String, Default: ""}
    Conditions:
      IsProd: !Equals [!Ref Env, prod]
      Paged: !And [!Condition IsProd, !Not [!Equals [!Ref Email, ""]]]
    Resources:
      Pager: {Type: AWS::SNS::Topic, Condition: Paged}
    Outputs:
      A: {Condition: IsProd, Value: !Ref Pager}
  expect:
    clean: true
    messages: ['This happens when Email is "" and Env is "prod".']

- name: allowed-values-make-two-conditions-one
  template: |
    Parameters:
      Env: {Type: String, AllowedValues: [dev, prod]}
    Conditions:
      IsProd: !Equals [!Ref Env, prod]
      NotDev: !Not [!Equals [dev, !Ref Env]]
    Resources:
      Pager: {Type: AWS::SNS::Topic, Condition: IsProd}
    Outputs:
      A: {Condition: NotDev, Value: !Ref Pager}
  expect:
    quiet: true

- name: a-mapping-decides-a-condition
  template: |
    Parameters:
      Env: {Type: String, AllowedValues: [dev, test, prod]}
    Mappings:
      Features:
        dev: {Paging: "false"}
        test: {Paging: "true"}
        prod: {Paging: "true"}
    Conditions:
      IsProd: !Equals [!Ref Env, prod]
      Pages: !Equals [!FindInMap [Features, !Ref Env, Paging], "true"]
    Resources:
      Pager: {Type: AWS::SNS::Topic, Condition: Pages}
    Outputs:
      A: {Condition: IsProd, Value: !Ref Pager}
  expect:
    quiet: true

- name: a-rule-rules-out-a-missing-key
  template: |
    Parameters:
      Env: {Type: String, AllowedValues: [dev, test, prod]}
    Rules:
      NoTest:
        Assertions:
          - Assert: {"Fn::Contains": [[dev, prod], !Ref Env]}
    Mappings:
      Delays:
        dev: {Seconds: 0}
        prod: {Seconds: 5}
    Resources:
      Jobs: {Type: AWS::SQS::Queue, Properties: {DelaySeconds: !FindInMap [Delays, !Ref Env, Seconds]}}
  expect:
    quiet: true

- name: a-guarded-empty-default-is-no-fault
  template: |
    Parameters:
      Name: {Type: String, Default: ""}
    Conditions:
      Named: !Not [!Equals [!Ref Name, ""]]
    Resources:
      Files: {Type: AWS::S3::Bucket, Properties: {BucketName: !If [Named, !Ref Name, !Ref AWS::NoValue]}}
  expect:
    quiet: true

- name: values-are-checked-through-functions
  template: |
    Parameters:
      Env: {Type: String, AllowedValues: [dev, prod]}
    Mappings:
      Delays:
        dev: {Seconds: 0}
        prod: {Seconds: 5000}
    Conditions:
      IsProd: !Equals [!Ref Env, prod]
    Resources:
      Jobs:
        Type: AWS::SQS::Queue
        Properties:
          DelaySeconds: !FindInMap [Delays, !Ref Env, Seconds]
          VisibilityTimeout: !If
            - IsProd
            - 60
            - soon
  expect:
    flagged: [13]
    errors: [17]
    messages: ['but this is "5000". This happens when Env is "prod".']

- name: a-second-key-that-no-row-has
  template: |
    Mappings:
      Images:
        us-east-1: {Ami: ami-1}
        eu-west-1: {Ami: ami-2}
    Resources:
      Server: {Type: AWS::EC2::Instance, Properties: {ImageId: !FindInMap [Images, !Ref AWS::Region, AMI]}}
  expect:
    errors: [6]
    messages: ["Did you mean Ami?"]

- name: conditions-keep-exclusive-properties-apart
  template: |
    Parameters:
      Zone: {Type: String, Default: ""}
    Conditions:
      ById: !Equals [!Ref Zone, ""]
    Resources:
      Subnet:
        Type: AWS::EC2::Subnet
        Properties:
          VpcId: vpc-0123456789abcdef0
          CidrBlock: 10.0.0.0/24
          AvailabilityZone: !If [ById, !Ref AWS::NoValue, !Ref Zone]
          AvailabilityZoneId: !If [ById, use1-az1, !Ref AWS::NoValue]
  expect:
    quiet: true

- name: exclusive-references-make-no-cycle
  template: |
    Conditions:
      Here: !Equals [!Ref AWS::Region, us-east-1]
    Resources:
      A: {Type: AWS::SNS::Topic, Properties: {DisplayName: !If [Here, !GetAtt B.TopicName, a]}}
      B: {Type: AWS::SNS::Topic, Properties: {TopicName: bee, DisplayName: !If [Here, b, !GetAtt A.TopicName]}}
  expect:
    quiet: true
    properties: {A.DisplayName: bee}

- name: conditions-that-need-each-other
  template: |
    Conditions:
      A: !Not [!Condition B]
      B: !Not [!Condition A]
    Resources:
      Jobs: {Type: AWS::SQS::Queue, Condition: A}
  expect:
    errors: [2, 3]
    fails: true

- name: selecting-past-the-zones
  template: |
    Resources:
      Jobs: {Type: AWS::SQS::Queue}
    Outputs:
      A: {Value: !Select [2, !GetAZs ""]}
  stack: {region: us-west-1}
  expect:
    clean: true
    flagged: [4]
    fails: true

- name: an-invented-value-causes-no-error
  template: |
    Parameters:
      Subnets: {Type: List<AWS::EC2::Subnet::Id>}
      Vpc: {Type: AWS::EC2::VPC::Id}
    Mappings:
      Names: {vpc-1: {Name: main}}
    Resources:
      Jobs: {Type: AWS::SQS::Queue}
    Outputs:
      A: {Value: !Select [7, !Ref Subnets]}
      B: {Value: !FindInMap [Names, !Ref Vpc, Name]}
      C: {Value: !Select [9, !Split ["-", !GetAtt Jobs.QueueName]]}
  expect:
    quiet: true
    unknown: [A, B, C]

- name: one-failure-leaves-the-rest
  template: |
    Resources:
      Jobs: {Type: AWS::SQS::Queue, Properties: {QueueName: jobs}}
    Outputs:
      A: {Value: !Join ["-", [!Ref Missing, x]]}
      B: {Value: !GetAtt Jobs.QueueName}
  expect:
    errors: [4]
    outputs: {B: jobs}

- name: a-syntax-error-spoils-one-entry
  template: |
    Resources:
      Broken:
        Type: AWS::SQS::Queue
        Properties: {QueueName: [
      Logs: {Type: AWS::S3::Bucket, Properties: {BucketName: kept}}
    Outputs:
      A: {Value: !GetAtt Logs.ARN}
      B: {Value: !Ref Logs}
      C: {Value: !GetAtt Broken.Anything}
  expect:
    errors: [7]
    outputs: {B: kept}
    unknown: [C]

- name: a-macro-silences-what-it-could-change
  template: |
    Transform: Expand
    Resources:
      Jobs: {Type: AWS::SQS::Queue, Count: 3}
    Outputs:
      A: {Value: !Ref Jobs2}
  expect:
    quiet: true
    messages: [could rewrite any part]
    unknown: [A]

- name: an-include-opens-only-its-own-map
  template: |
    Resources:
      Routes:
        Type: AWS::EC2::RouteTable
        Properties:
          Fn::Transform: {Name: AWS::Include, Parameters: {Location: "s3://b/p.yaml"}}
      Jobs: {Type: AWS::SQS::Queue, Properties: {Delay: 3}}
  expect:
    errors: [6]
    messages: [are not run here]

- name: a-module-hides-names
  template: |
    Resources:
      Store: {Type: Acme::S3::Bucket::MODULE}
    Outputs:
      A: {Value: !GetAtt StoreBucket.Arn}
      B: {Value: !Ref Store.Bucket}
  expect:
    quiet: true

- name: a-loop-over-an-unknown-list-is-checked-once
  template: |
    Transform: AWS::LanguageExtensions
    Parameters:
      Lanes: {Type: CommaDelimitedList}
    Resources:
      Fn::ForEach::Queues:
        - Lane
        - !Ref Lanes
        - Queue${Lane}:
            Type: AWS::SQS::Queue
            Properties:
              QueueName: !Sub lane-${Lane}
              DelaySeconds: soon
    Outputs:
      A: {Value: !GetAtt QueueFast.Arn}
      B: {Value: !GetAtt QueueFast.ARN}
      C: {Value: !Ref Topic}
  expect:
    errors: [12, 15, 16]

- name: loops-in-conditions-and-properties
  template: |
    Transform: AWS::LanguageExtensions
    Parameters:
      Env: {Type: String, Default: Dev}
    Conditions:
      Fn::ForEach::Envs:
        - Name
        - [Dev, Prod]
        - Is${Name}: !Equals [!Ref Env, !Ref Name]
    Resources:
      Lookup:
        Type: Custom::Lookup
        Properties:
          ServiceToken: arn:aws:lambda:us-east-1:123456789012:function:f
          Fn::ForEach::Flags:
            - Name
            - [Dev, Prod]
            - In${Name}: !If [!Sub "Is${Name}", "yes", "no"]
  expect:
    quiet: true
    properties: {Lookup.InDev: "yes", Lookup.InProd: "no"}

- name: a-private-type-is-checked-by-its-schema
  template: |
    Resources:
      Lamp:
        Type: Acme::Home::Lamp
        Properties:
          Watts: bright
    Outputs:
      A: {Value: !GetAtt Lamp.Serail}
  stack:
    schemas:
      - typeName: Acme::Home::Lamp
        additionalProperties: false
        properties: {Watts: {type: integer}, Serial: {type: string}}
        readOnlyProperties: [/properties/Serial]
        primaryIdentifier: [/properties/Serial]
  expect:
    errors: [5, 7]
    messages: ["Did you mean Serial?"]

- name: ignore-checks-on-the-template-and-on-a-resource
  template: |
    Metadata: {cfn-lint: {config: {ignore_checks: [W2]}}}
    Parameters:
      Spare: {Type: String}
    Resources:
      Jobs:
        Type: AWS::SQS::Queue
        Metadata: {cfn-lint: {config: {ignore_checks: [E3002]}}}
        Properties: {Brand: new}
  expect:
    quiet: true

- name: ignore-checks-on-one-resource-spares-no-other
  template: |
    Resources:
      Jobs:
        Type: AWS::SQS::Queue
        Metadata: {cfn-lint: {config: {ignore_checks: [E3002]}}}
      Mail: {Type: AWS::SQS::Queue, Properties: {Brand: new}}
  expect:
    errors: [5]

- name: a-leak-shows-its-route
  template: |
    Parameters:
      Token: {Type: String, NoEcho: true, Default: fig-lantern}
    Resources:
      Setting: {Type: AWS::SSM::Parameter, Properties: {Type: String, Value: !Sub "Bearer ${Token}"}}
    Outputs:
      A: {Value: !GetAtt Setting.Value}
  expect:
    messages: ["Token → Fn::Sub → Setting.Value"]
    hidden: [fig-lantern]

- name: a-secret-under-an-impossible-branch-is-no-leak
  template: |
    Parameters:
      Token: {Type: String, NoEcho: true}
    Conditions:
      Here: !Equals [!Ref AWS::Region, us-east-1]
      Away: !Not [!Condition Here]
    Resources:
      Jobs: {Type: AWS::SQS::Queue}
    Outputs:
      A: {Condition: Away, Value: !If [Here, !Ref Token, none]}
  expect:
    quiet: true

- name: a-secret-attribute-and-a-built-reference-leak
  template: |
    Resources:
      Key: {Type: AWS::IAM::AccessKey, Properties: {UserName: deploy}}
      Secret: {Type: AWS::SecretsManager::Secret, Properties: {Name: db}}
      Jobs:
        Type: AWS::SQS::Queue
        Properties:
          QueueName: !Sub "{{resolve:secretsmanager:${Secret}:SecretString:user}}"
    Outputs:
      A: {Value: !GetAtt Key.SecretAccessKey}
  stack:
    secrets: {db: '{"user": "plum-clerk"}'}
  expect:
    flagged: [7, 9]
    hidden: [plum-clerk]

- name: a-plain-password
  template: |
    Resources:
      Person:
        Type: AWS::IAM::User
        Properties:
          LoginProfile: {Password: oak-trumpet}
  expect:
    flagged: [5]

- name: a-nested-stack-lacks-a-parameter
  template: |
    Resources:
      Child:
        Type: AWS::CloudFormation::Stack
        Properties:
          TemplateURL: https://b.s3.amazonaws.com/c.yaml
          Parameters:
            Size: huge
  stack:
    resources:
      Child:
        template: |
          Parameters:
            Size: {Type: String, AllowedValues: [small, large]}
            Name: {Type: String}
          Resources:
            Jobs: {Type: AWS::SQS::Queue, Properties: {QueueName: !Sub "${Name}-${Size}"}}
  expect:
    errors: [6, 7]
    fails: true

- name: other-stacks-and-stores-are-mocked
  template: |
    Parameters:
      Zones: {Type: AWS::SSM::Parameter::Value<List<String>>, Default: /zones}
    Resources:
      News:
        Type: AWS::SNS::Topic
        Properties:
          DisplayName: {Fn::GetStackOutput: {StackName: brand, OutputName: Title}}
          TopicName: !Join ["-", ["{{resolve:ssm:/team}}", !Select [1, !Ref Zones]]]
  stack:
    ssm: {/zones: "a,b", /team: ops}
    stackOutputs: {brand: {Title: Acme}}
  expect:
    quiet: true
    properties: {News.DisplayName: Acme, News.TopicName: ops-b}

- name: blocks-that-do-not-fit
  template: |
    Resources:
      Jobs: {Type: AWS::SQS::Queue}
    Outputs:
      A: {Value: !Select [0, !Cidr [10.0.0.0/24, 5, 6]]}
      B: {Value: !Select [255, !Cidr [10.0.255.0/16, 256, 8]]}
  expect:
    flagged: [4]
    outputs: {B: 10.0.255.0/24}

- name: a-bare-resource-is-named-as-the-cause
  template: |
    Jobs:
      Type: AWS::SQS::Queue
  expect:
    errors: [1]
    messages: [need a Resources section]

- name: an-event-of-an-unknown-type
  template: |
    Transform: AWS::Serverless-2016-10-31
    Resources:
      Thumb:
        Type: AWS::Serverless::Function
        Properties:
          Runtime: python3.13
          Handler: app.main
          CodeUri: s3://artifacts/app.zip
          Events:
            Tick:
              Type: Shedule
              Properties: {Schedule: rate(1 day)}
  expect:
    errors: [11]
    messages: ["Did you mean Schedule?"]

- name: an-arn-inside-another
  template: |
    Resources:
      Files: {Type: AWS::S3::Bucket}
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Statement:
              - Effect: Allow
                Action: s3:GetObject
                Resource:
                  - !Sub ${Files}/*
                  - !Sub arn:aws:s3:::${Files.Arn}
  expect:
    flagged: [11, 12]

- name: what-the-cdk-writes
  template: |
    Resources:
      Note: {Type: AWS::CDK::Metadata, Properties: {Analytics: "v2:deflate64:AAAA"}}
      Replica: {Type: AWS::RDS::DBInstance, Properties: {DBInstanceClass: db.t4g.micro, SourceDBInstanceIdentifier: main, StorageEncrypted: true}}
      Launch:
        Type: AWS::EC2::LaunchTemplate
        Properties:
          LaunchTemplateData: {BlockDeviceMappings: [{DeviceName: /dev/sdf, Ebs: {VolumeSize: 8}, NoDevice: ""}]}
  expect:
    quiet: true

- name: what-old-templates-write
  template: |
    Resources:
      Ready: {Type: AWS::CloudFormation::WaitCondition}
      Address: {Type: AWS::EC2::EIP, Properties: {Domain: VPC}}
      Server: {Type: AWS::EC2::Instance, Properties: {ImageId: ami-1, SubnetId: subnet-1, NetworkInterfaces: []}}
      Slow:
        Type: AWS::Logs::MetricFilter
        Properties:
          LogGroupName: app
          FilterPattern: slow
          MetricTransformations: [{MetricName: Slow, MetricNamespace: App, MetricValue: "0.5"}]
    Outputs:
      Signals: {Value: !GetAtt Ready.Data}
  expect:
    quiet: true

- name: an-empty-optional-text-is-only-a-warning
  template: |
    Resources:
      Person: {Type: AWS::IAM::User, Properties: {PermissionsBoundary: "", UserName: ""}}
  expect:
    clean: true
    flagged: [2]

- name: a-policy-document-is-laid-out-wrongly
  template: |
    Resources:
      Reader:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-18"
            Statement:
              - {Effect: allow, Action: "s3:*", Resource: "*"}
              - {Effect: Allow, Actions: "s3:*", Resource: "*"}
              - {Effect: Allow, Action: "s3:*"}
              - {Effect: Allow, Action: "s3:*", Resource: [files]}
  expect:
    errors: [6, 8, 9, 10, 11]
    messages: ["Did you mean Allow?", "Did you mean Action?", "must be an ARN or *"]

- name: a-key-schema-is-checked
  template: |
    Resources:
      Items:
        Type: AWS::DynamoDB::Table
        Properties:
          BillingMode: ON_DEMAND
          KeySchema: [{AttributeNam: id, KeyType: HASH}]
  expect:
    flagged: [5]
    errors: [6]

- name: the-known-parts-of-a-text-break-its-pattern
  template: |
    Parameters:
      Env: {Type: String}
    Resources:
      Files: {Type: AWS::S3::Bucket, Properties: {BucketName: !Sub "${Env}_files"}}
      Jobs: {Type: AWS::SQS::Queue, Properties: {DelaySeconds: !Sub "${Env} seconds"}}
  expect:
    errors: [4]
    flagged: [5]
    messages: ['so it cannot hold "_"']

- name: a-name-for-a-service-token-and-an-arn-in-a-scaling-id
  template: |
    Resources:
      Lookup: {Type: Custom::Lookup, Properties: {ServiceToken: !Ref Finder}}
      Scaling:
        Type: AWS::ApplicationAutoScaling::ScalableTarget
        Properties:
          ResourceId: !Sub service/main/${Web}
          ServiceNamespace: ecs
          ScalableDimension: ecs:service:DesiredCount
          MinCapacity: 1
          MaxCapacity: 2
      Web: {Type: AWS::ECS::Service}
      Finder: {Type: AWS::Lambda::Function, Properties: {Role: "arn:aws:iam::123456789012:role/r", Code: {ImageUri: i}}}
  expect:
    errors: [2]
    flagged: [6]
    messages: ["Use !GetAtt Finder.Arn.", "Use !GetAtt Web.Name."]

- name: an-instance-is-bootstrapped-wrongly
  template: |
    Resources:
      Server:
        Type: AWS::EC2::Instance
        CreationPolicy: {ResourceSignal: {Timeout: 300}}
        UpdatePolicy: {AutoScalingRollingUpdate: {MaxBatchSize: 1}}
        Metadata:
          AWS::CloudFormation::Init:
            configSets: {default: [instal]}
            install:
              commands: {start: {comand: run}}
        Properties:
          Tags: [{Key: "aws:team", Value: web}]
          KeyName: "!Ref AWS::StackName"
  expect:
    flagged: [4, 5, 8, 10, 12, 13]
    messages: ["Did you mean install?", "Did you mean command?"]

- name: the-keys-of-a-mapping
  template: |
    Mappings:
      Sizes:
        pre_prod:
          disk-size: 8
        prod: {}
    Resources:
      Jobs: {Type: AWS::SQS::Queue}
  expect:
    flagged: [3, 5]
    errors: [4]

- name: values-that-a-parameter-cannot-take
  template: |
    Parameters:
      Vpc: {Type: AWS::EC2::VPC::Id, Default: subnet-1}
      Size: {Type: Number, AllowedValues: [1, large]}
    Resources:
      Jobs: {Type: AWS::SQS::Queue}
    Outputs:
      Both: {Value: !Sub "${Vpc} ${Size}"}
  expect:
    flagged: [2, 3]

- name: secrets-in-names-and-passwords-by-other-ways
  template: |
    Parameters:
      Token: {Type: String, NoEcho: true}
      Word: {Type: String}
    Resources:
      Api: {Type: AWS::ApiGateway::RestApi, Properties: {Name: !Ref Token}}
      Data: {Type: AWS::Glue::Database, Properties: {CatalogId: "1", DatabaseInput: {Name: !Ref Token}}}
      Person: {Type: AWS::IAM::User, Properties: {LoginProfile: {Password: !Join ["-", [!Ref Word, "1"]]}}}
      Cache: {Type: AWS::ElastiCache::User, Properties: {Engine: redis, UserId: a, UserName: a, Passwords: [oak-trumpet-lantern]}}
      Kept: {Type: AWS::SecretsManager::Secret, Properties: {SecretString: oak-trumpet}}
  expect:
    flagged: [5, 6, 7, 8, 9]

- name: a-nested-stack-is-passed-the-wrong-things
  template: |
    Parameters:
      Token: {Type: String, NoEcho: true}
      Vpc: {Type: AWS::EC2::VPC::Id}
    Resources:
      Child:
        Type: AWS::CloudFormation::Stack
        Properties:
          TemplateURL: https://b.s3.amazonaws.com/c.yaml
          Parameters:
            Shown: !Ref Token
            Subnet: !Ref Vpc
            Subnets: !Join [",", [!Ref Vpc]]
            AdminPassword: oak-trumpet
  stack:
    resources:
      Child:
        template: |
          Parameters:
            Shown: {Type: String}
            Subnet: {Type: AWS::EC2::Subnet::Id}
            Subnets: {Type: List<AWS::EC2::Subnet::Id>}
            AdminPassword: {Type: String, NoEcho: true}
          Resources:
            Jobs: {Type: AWS::SQS::Queue}
  expect:
    flagged: [10, 13]
    errors: [11, 12]

- name: an-unknown-event-without-properties
  template: |
    Transform: AWS::Serverless-2016-10-31
    Resources:
      Skill:
        Type: AWS::Serverless::Function
        Properties: {Runtime: python3.13, Handler: app.main, CodeUri: ., Events: {Ask: {Type: Alexa Skill}}}
  expect:
    messages: ["Did you mean AlexaSkill?"]

- name: tags-in-the-other-form
  template: |
    Resources:
      Load: {Type: AWS::Glue::Job, Properties: {Role: r, Command: {}, Tags: [{Key: team, Value: data}]}}
      News: {Type: AWS::SNS::Topic, Properties: {Tags: {team: data}}}
  expect:
    flagged: [2]
    errors: [3]
    messages: [without Key and Value, with a Key and a Value]

- name: user-data-that-is-not-encoded
  template: |
    Resources:
      Plain: {Type: AWS::EC2::Instance, Properties: {UserData: "#!/bin/sh"}}
      Filled: {Type: AWS::EC2::Instance, Properties: {UserData: !Sub "#!/bin/sh ${Plain}"}}
  expect:
    errors: [2, 3]

- name: a-parameter-allows-more-than-its-property
  template: |
    Parameters:
      Delay: {Type: Number, Default: 5, MaxValue: 2000}
    Resources:
      Jobs: {Type: AWS::SQS::Queue, Properties: {DelaySeconds: !Ref Delay}}
  expect:
    clean: true
    messages: ['This happens when Delay is "2000".']

- name: a-condition-keeps-a-bound-from-its-property
  template: |
    Parameters:
      Size: {Type: Number, Default: 0, MinValue: 0}
    Conditions:
      Limited: !Not [!Equals [!Ref Size, 0]]
    Resources:
      Jobs: {Type: AWS::SQS::Queue, Properties: {MaximumMessageSize: !If [Limited, !Ref Size, !Ref AWS::NoValue]}}
  expect:
    quiet: true

- name: a-null-region-for-getazs
  template: |
    Resources:
      Jobs: {Type: AWS::SQS::Queue}
    Outputs:
      A: {Value: !Select [0, {"Fn::GetAZs": null}]}
  expect:
    clean: true
    flagged: [4]
    outputs: {A: us-east-1a}
