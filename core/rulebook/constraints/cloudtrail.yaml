- type: AWS::CloudTrail::Trail
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-trail.html
  valid: {IsLogging: true, S3BucketName: audit}
  facts:
    - id: P4701
      title: A trail for all regions leaves out global events
      link: https://github.com/awsdocs/aws-cloudformation-user-guide/pull/908
      when: {IsMultiRegionTrail: true}
      then: {IncludeGlobalServiceEvents: {set: true, is: ["true"]}}
      message: CloudTrail refuses a trail for all regions unless IncludeGlobalServiceEvents is true, and CloudFormation's default is false.
      errors: [Multi-Region trail must include global service events.]
      fix: {set: true}
      refused: {IsMultiRegionTrail: true}
      accepted: {IsMultiRegionTrail: true, IncludeGlobalServiceEvents: true}

    - id: P4702
      title: A trail's delivery to CloudWatch Logs is incomplete
      together: [CloudWatchLogsLogGroupArn, CloudWatchLogsRoleArn]
      message: CloudTrail refuses one of CloudWatchLogsLogGroupArn and CloudWatchLogsRoleArn without the other.
      refused: {CloudWatchLogsLogGroupArn: !ImportValue group}
      accepted: &logged {CloudWatchLogsLogGroupArn: !Sub "arn:aws:logs:${AWS::Region}:${AWS::AccountId}:log-group:audit:*", CloudWatchLogsRoleArn: !ImportValue role}

    - id: P4702
      when: {CloudWatchLogsLogGroupArn: {arnOf: [logs]}}
      then: {CloudWatchLogsLogGroupArn: {endsWith: ["*"]}}
      warning: true
      message: CloudTrail expects a log group's ARN to end in :*, as its Arn attribute does, and refuses one without.
      errors: [CloudTrail cannot validate the specified log group ARN.]
      refused: {<<: *logged, CloudWatchLogsLogGroupArn: !Sub "arn:aws:logs:${AWS::Region}:${AWS::AccountId}:log-group:audit"}
      accepted: *logged

    - id: P4703
      title: CloudTrail refuses the trail's name
      when: {TrailName: {matches: '.*[._-]{2}.*|\d+\.\d+\.\d+\.\d+'}}
      forbids: [TrailName]
      message: CloudTrail refuses the name {value}. It cannot have two dots, hyphens or underscores in a row, or look like an IP address.
      refused: {TrailName: audit--all}
      accepted: {TrailName: audit-all}

    - id: P4704
      title: A trail has both kinds of event selector
      when: {EventSelectors: {minItems: 1}}
      then: {AdvancedEventSelectors: {maxItems: 0}}
      message: CloudTrail refuses AdvancedEventSelectors beside EventSelectors. Keep one kind.
      refused: {EventSelectors: [{ReadWriteType: All}], AdvancedEventSelectors: [{FieldSelectors: [&management {Field: eventCategory, Equals: [Management]}]}]}
      accepted: &advanced {AdvancedEventSelectors: [{FieldSelectors: [*management]}]}

    - id: P4705
      title: CloudTrail refuses a data resource
      link: https://github.com/hashicorp/terraform-provider-aws/issues/4043
      each: EventSelectors.*.DataResources.*
      when: {Type: "AWS::S3::Object"}
      then: {Values.*: {matches: '.*/.*|arn:[\w-]+:s3:*'}}
      message: CloudTrail refuses {value}. End a bucket's ARN with a slash for all its objects, or give arn:aws:s3 for every bucket.
      errors: ["Value arn:aws:s3:::* for DataResources.Values is invalid."]
      refused: {EventSelectors: [{DataResources: [{Type: "AWS::S3::Object", Values: ["arn:aws:s3:::photos"]}]}]}
      accepted: {EventSelectors: [{DataResources: [{Type: "AWS::S3::Object", Values: ["arn:aws:s3:::photos/", "arn:aws:s3"]}]}]}

    - id: P4705
      link: https://github.com/aws-samples/aws-security-reference-architecture-examples/issues/335
      each: EventSelectors.*.DataResources.*
      when: {Type: "AWS::Lambda::Function"}
      then: {Values.*: {notContains: ["*"]}}
      message: CloudTrail takes no wildcard in {value}. For every function, give arn:aws:lambda.
      errors: ["Value arn:aws:lambda:* for DataResources.Values is invalid."]
      refused: {EventSelectors: [{DataResources: [{Type: "AWS::Lambda::Function", Values: ["arn:aws:lambda:*"]}]}]}
      accepted: {EventSelectors: [{DataResources: [{Type: "AWS::Lambda::Function", Values: ["arn:aws:lambda"]}]}]}

    - &category
      id: P4706
      title: CloudTrail refuses an advanced event selector
      link: &selector https://docs.aws.amazon.com/awscloudtrail/latest/APIReference/API_AdvancedFieldSelector.html
      each: AdvancedEventSelectors.*
      unless: [{FieldSelectors.*.Field: eventCategory}]
      forbids: [FieldSelectors]
      message: CloudTrail refuses a selector that has no eventCategory among its fields. Add one that equals Management or Data.
      refused: {AdvancedEventSelectors: [{FieldSelectors: [{Field: readOnly, Equals: ["true"]}]}]}
      accepted: *advanced

    - &resourceType
      id: P4706
      link: *selector
      each: AdvancedEventSelectors.*
      when: {FieldSelectors.*.Equals.*: Data}
      unless: [{FieldSelectors.*.Field: resources.type}]
      forbids: [FieldSelectors]
      message: CloudTrail refuses a selector of data events that has no resources.type among its fields.
      refused: {AdvancedEventSelectors: [{FieldSelectors: [&data {Field: eventCategory, Equals: [Data]}]}]}
      accepted: &objects {AdvancedEventSelectors: [{FieldSelectors: [*data, {Field: resources.type, Equals: ["AWS::S3::Object"]}]}]}

    - &oneType
      id: P4706
      link: *selector
      each: AdvancedEventSelectors.*.FieldSelectors.*
      when: {Field: resources.type}
      then: {Equals: {maxItems: 1}}
      message: CloudTrail takes one resources.type in a selector. Add a selector for each type.
      refused: {AdvancedEventSelectors: [{FieldSelectors: [*data, {Field: resources.type, Equals: ["AWS::S3::Object", "AWS::Lambda::Function"]}]}]}
      accepted: *objects

    - &onlyEquals
      id: P4706
      link: *selector
      each: AdvancedEventSelectors.*.FieldSelectors.*
      when: {Field: [eventCategory, readOnly, resources.type]}
      forbids: [NotEquals, StartsWith, NotStartsWith, EndsWith, NotEndsWith]
      message: CloudTrail compares {Field} only with Equals, and refuses {property}.
      refused: {AdvancedEventSelectors: [{FieldSelectors: [{Field: eventCategory, NotEquals: [Data]}]}]}
      accepted: *advanced

- type: AWS::CloudTrail::EventDataStore
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-eventdatastore.html
  valid: {Name: audit}
  facts:
    - *category
    - *resourceType
    - *oneType
    - *onlyEquals

    - id: P4710
      title: An event data store's settings do not fit each other
      when: {BillingMode: FIXED_RETENTION_PRICING}
      then: {RetentionPeriod: {max: 2557}}
      message: With fixed pricing CloudTrail keeps events for at most 2,557 days, and this is {value}.
      refused: {BillingMode: FIXED_RETENTION_PRICING, RetentionPeriod: 3653}
      accepted: {RetentionPeriod: 3653}

    - id: P4710
      when: {ContextKeySelectors: {minItems: 1}}
      then: {MaxEventSize: {set: true, isNot: [Standard]}}
      message: CloudTrail takes ContextKeySelectors only when MaxEventSize is Large.
      fix: {set: Large}
      refused: {ContextKeySelectors: &keys [{Type: TagContext, Equals: [team]}]}
      accepted: {ContextKeySelectors: *keys, MaxEventSize: Large}
