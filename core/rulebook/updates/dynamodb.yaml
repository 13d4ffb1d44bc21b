- type: AWS::DynamoDB::Table
  data: its items
  protectedWhen: [{DeletionProtectionEnabled: true}]
  keys: {AttributeDefinitions: AttributeName, GlobalSecondaryIndexes: IndexName, LocalSecondaryIndexes: IndexName}
  cases:
    - &key
      paths: [KeySchema]
      effect: replace
      message: A table's key is fixed when it is made.
      example: [{KeySchema: [{AttributeName: a}]}, {KeySchema: [{AttributeName: b}]}]
    - &attribute
      paths: [AttributeDefinitions.*.AttributeType]
      effect: replace
      message: The type of a key's attribute is fixed.
      example:
        - {AttributeDefinitions: [{AttributeName: a, AttributeType: S}]}
        - {AttributeDefinitions: [{AttributeName: a, AttributeType: N}]}
    - paths: [LocalSecondaryIndexes.*]
      effect: may-replace
      message: Local indexes are fixed when the table is made, so the update either replaces it or fails.
      link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dynamodb-table-localsecondaryindex.html
      example: [{}, {LocalSecondaryIndexes: [{IndexName: due}]}]
    - &oneIndex
      paths: [GlobalSecondaryIndexes.*]
      edits: [added, removed]
      atLeast: 2
      effect: fail
      message: One update may add or drop only one global index. Deploy them one at a time.
      example: [{GlobalSecondaryIndexes: [{IndexName: one}]}, {GlobalSecondaryIndexes: [{IndexName: two}]}]
    - &redefinedIndex
      paths: [GlobalSecondaryIndexes.*.KeySchema, GlobalSecondaryIndexes.*.Projection]
      effect: fail
      message: A global index keeps its keys and its projection. Add another index, and drop this one in a later update.
      example:
        - {GlobalSecondaryIndexes: [{IndexName: one, Projection: {ProjectionType: ALL}}]}
        - {GlobalSecondaryIndexes: [{IndexName: one, Projection: {ProjectionType: KEYS_ONLY}}]}
    - &expiry
      paths: [TimeToLiveSpecification.AttributeName]
      when: {Old.TimeToLiveSpecification.Enabled: true, New.TimeToLiveSpecification.Enabled: true}
      effect: fail
      message: Turn time to live off in one update, and on with the new attribute in another.
      example:
        - {TimeToLiveSpecification: {Enabled: true, AttributeName: a}}
        - {TimeToLiveSpecification: {Enabled: true, AttributeName: b}}
    - &stream
      paths: [StreamSpecification.StreamViewType]
      effect: modify
      message: The table gets a new stream.
      renews: [StreamArn]
      link: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/Streams.html
      example: [{StreamSpecification: {StreamViewType: KEYS_ONLY}}, {StreamSpecification: {StreamViewType: NEW_IMAGE}}]

- type: AWS::DynamoDB::GlobalTable
  data: its items
  protectedWhen: [{Replicas.*.DeletionProtectionEnabled: true}]
  keys: {AttributeDefinitions: AttributeName, GlobalSecondaryIndexes: IndexName, LocalSecondaryIndexes: IndexName, Replicas: Region}
  cases:
    - *key
    - *attribute
    - paths: [LocalSecondaryIndexes.*]
      effect: replace
      message: Local indexes are fixed when the table is made.
      example: [{}, {LocalSecondaryIndexes: [{IndexName: due}]}]
    - *oneIndex
    - *redefinedIndex
    - *expiry
    - *stream
    - paths: [Replicas.*]
      edits: [added, removed]
      atLeast: 2
      unless: [{Old.MultiRegionConsistency: STRONG}, {New.MultiRegionConsistency: STRONG}]
      effect: fail
      message: One update may add or drop only one replica. Deploy them one at a time.
      example: [{Replicas: [{Region: a}]}, {Replicas: [{Region: a}, {Region: b}, {Region: c}]}]
