- type: AWS::OpenSearchService::Domain
  link: https://docs.aws.amazon.com/opensearch-service/latest/APIReference/API_CreateDomain.html
  alsoAt: [{type: AWS::Elasticsearch::Domain}]
  valid: &domain
    ClusterConfig: {InstanceType: m6g.large.search}
    EBSOptions: {EBSEnabled: true, VolumeType: gp3, VolumeSize: 10}
  facts:
    - id: P7301
      title: OpenSearch refuses the domain's name
      then: {DomainName: {characters: "[a-z0-9-]", matches: "[a-z]..+", maxLength: 28}}
      message: OpenSearch refuses the name {value}. It starts with a letter, and has 3 to 28 lower-case letters, digits and hyphens.
      refused: {DomainName: !Sub "Search-${AWS::StackName}"}
      accepted: {DomainName: !Sub "search-${AWS::StackName}"}

    - id: P7302
      title: OpenSearch refuses the volume's settings
      when: {EBSOptions.EBSEnabled: true}
      requires: [EBSOptions.VolumeSize]
      message: OpenSearch needs a VolumeSize when EBSEnabled is true.
      refused: {EBSOptions: {EBSEnabled: true}}
      accepted: {EBSOptions: {EBSEnabled: true, VolumeSize: 10}}

    - id: P7302
      warning: true
      when: {EBSOptions.EBSEnabled: true}
      then: {EBSOptions.VolumeSize: {min: 10}}
      message: OpenSearch is likely to refuse a volume of {value} GiB. The smallest is 10.
      refused: {EBSOptions: {EBSEnabled: true, VolumeSize: 8}}
      accepted: {EBSOptions: {EBSEnabled: true, VolumeSize: 10}}

    - id: P7302
      when: {EBSOptions.EBSEnabled: true, EBSOptions.VolumeType: [gp2, standard]}
      then: {EBSOptions.Iops: {max: 0}}
      message: OpenSearch takes Iops only for the volume types gp3 and io1.
      refused: {EBSOptions: {EBSEnabled: true, VolumeSize: 10, VolumeType: gp2, Iops: 3000}}
      accepted: {EBSOptions: {EBSEnabled: true, VolumeSize: 10, VolumeType: gp2, Iops: 0}}

    - id: P7302
      when: {EBSOptions.EBSEnabled: true, EBSOptions.VolumeType: gp3, EBSOptions.Iops: {min: 1}}
      then: {EBSOptions.Iops: {min: 3000}}
      message: OpenSearch refuses {value} IOPS for a gp3 volume. The least is 3000.
      refused: {EBSOptions: {EBSEnabled: true, VolumeSize: 10, VolumeType: gp3, Iops: 1000}}
      accepted: {EBSOptions: {EBSEnabled: true, VolumeSize: 10, VolumeType: gp3, Iops: 3000}}

    - id: P7302
      then: {EBSOptions.VolumeType: [standard, gp2, gp3, io1]}
      message: OpenSearch refuses the volume type {value}. It takes gp3, gp2, io1 or standard.
      refused: {EBSOptions: {EBSEnabled: true, VolumeSize: 10, VolumeType: io2}}
      accepted: {EBSOptions: {EBSEnabled: true, VolumeSize: 10, VolumeType: gp2}}

    - id: P7303
      title: Fine-grained access control lacks what it needs
      link: &fineGrained https://docs.aws.amazon.com/opensearch-service/latest/developerguide/fgac.html
      defaults: {EncryptionAtRestOptions.Enabled: "false", NodeToNodeEncryptionOptions.Enabled: "false", DomainEndpointOptions.EnforceHTTPS: "false"}
      when: {AdvancedSecurityOptions.Enabled: true}
      then: {EncryptionAtRestOptions.Enabled: true, NodeToNodeEncryptionOptions.Enabled: true, DomainEndpointOptions.EnforceHTTPS: true}
      message: OpenSearch takes fine-grained access control only with encryption at rest, between nodes and to the endpoint. Set {property} to true.
      refused:
        <<: &secured
          AdvancedSecurityOptions: {Enabled: true, MasterUserOptions: {MasterUserARN: "arn:aws:iam::123456789012:role/admin"}}
          EncryptionAtRestOptions: {Enabled: true}
          NodeToNodeEncryptionOptions: {Enabled: true}
          DomainEndpointOptions: {EnforceHTTPS: true}
        NodeToNodeEncryptionOptions: {Enabled: false}
      accepted: *secured

    - id: P7303
      link: *fineGrained
      each: AdvancedSecurityOptions
      when: {Enabled: true, InternalUserDatabaseEnabled: true, MasterUserOptions.MasterUserARN: {set: false}}
      requires: [MasterUserOptions.MasterUserName, MasterUserOptions.MasterUserPassword]
      message: OpenSearch needs {property} when InternalUserDatabaseEnabled is true.
      refused: {<<: *secured, AdvancedSecurityOptions: {Enabled: true, InternalUserDatabaseEnabled: true, MasterUserOptions: {MasterUserName: keeper}}}
      accepted: *secured

    - id: P7303
      link: *fineGrained
      each: AdvancedSecurityOptions.MasterUserOptions
      atMostOne: [MasterUserARN, MasterUserName]
      message: OpenSearch takes one master user. Give MasterUserARN or MasterUserName, not both.
      refused: {<<: *secured, AdvancedSecurityOptions: {Enabled: true, MasterUserOptions: {MasterUserName: keeper, MasterUserARN: "arn:aws:iam::123456789012:role/admin"}}}
      accepted: *secured

    - id: P7303
      link: https://docs.aws.amazon.com/opensearch-service/latest/developerguide/audit-logs.html
      defaults: {AdvancedSecurityOptions.Enabled: "false"}
      when: {AdvancedSecurityOptions.Enabled: false}
      then: {LogPublishingOptions.AUDIT_LOGS.Enabled: false}
      message: OpenSearch publishes audit logs only with fine-grained access control. Enable AdvancedSecurityOptions, or remove this log.
      refused: &auditLogs {LogPublishingOptions: {AUDIT_LOGS: {Enabled: true, CloudWatchLogsLogGroupArn: !Sub "arn:aws:logs:${AWS::Region}:123456789012:log-group:audit"}}}
      accepted: {<<: [*secured, *auditLogs]}

    - id: P7304
      title: OpenSearch refuses the master password
      link: *fineGrained
      each: AdvancedSecurityOptions.MasterUserOptions
      then: {MasterUserPassword: {matches: '.*([A-Z].*[a-z]|[a-z].*[A-Z]).*', minLength: 8}}
      message: &passwordMessage OpenSearch refuses this password. It needs at least 8 characters, among them a capital, a small letter, a digit and a symbol.
      errors: ["The master user password must contain at least one uppercase letter, one lowercase letter, one number, and one special character."]
      refused: {<<: *secured, AdvancedSecurityOptions: {Enabled: true, InternalUserDatabaseEnabled: true, MasterUserOptions: {MasterUserName: keeper, MasterUserPassword: example-1}}}
      accepted: &goodPassword {<<: *secured, AdvancedSecurityOptions: {Enabled: true, InternalUserDatabaseEnabled: true, MasterUserOptions: {MasterUserName: keeper, MasterUserPassword: Example-1}}}

    - id: P7304
      link: *fineGrained
      each: AdvancedSecurityOptions.MasterUserOptions
      then: {MasterUserPassword: {matches: '.*(\d.*[^A-Za-z\d]|[^A-Za-z\d].*\d).*'}}
      message: *passwordMessage
      refused: {<<: *secured, AdvancedSecurityOptions: {Enabled: true, InternalUserDatabaseEnabled: true, MasterUserOptions: {MasterUserName: keeper, MasterUserPassword: Example123}}}
      accepted: *goodPassword

    - id: P7305
      title: A feature is on, but lacks a setting
      each: CognitoOptions
      when: {Enabled: true}
      requires: [UserPoolId, IdentityPoolId, RoleArn]
      message: OpenSearch needs {property} to sign users in with Cognito.
      refused: {CognitoOptions: {Enabled: true}}
      accepted: {CognitoOptions: {Enabled: false}}

    - id: P7305
      each: DomainEndpointOptions
      when: {CustomEndpointEnabled: true}
      requires: [CustomEndpoint, CustomEndpointCertificateArn]
      message: OpenSearch needs {property} for a custom endpoint.
      refused: {DomainEndpointOptions: {CustomEndpointEnabled: true, CustomEndpoint: search.example.com}}
      accepted: {DomainEndpointOptions: {CustomEndpointEnabled: false}}

    - id: P7305
      each: LogPublishingOptions.*
      when: {Enabled: true}
      requires: [CloudWatchLogsLogGroupArn]
      message: OpenSearch needs a CloudWatchLogsLogGroupArn for each log that it publishes.
      refused: {LogPublishingOptions: {SEARCH_SLOW_LOGS: {Enabled: true}}}
      accepted: {LogPublishingOptions: {SEARCH_SLOW_LOGS: {Enabled: false}}}

    - id: P7306
      title: A public domain lets anyone in
      link: https://docs.aws.amazon.com/opensearch-service/latest/developerguide/ac.html
      each: AccessPolicies.Statement.*
      defaults: {/AdvancedSecurityOptions.Enabled: "false"}
      when: {Effect: Allow, Condition: {set: false}, /VPCOptions: {set: false}, /AdvancedSecurityOptions.Enabled: false}
      then: {Principal: &notAnyone {isNot: ["*"]}, Principal.AWS: *notAnyone}
      message: OpenSearch refuses a policy that opens a public domain to anyone. Name the principals, add a condition on the source address, or enable fine-grained access control.
      errors: [Enable fine-grained access control or apply a restrictive access policy to your domain]
      refused: &open {AccessPolicies: {Version: "2012-10-17", Statement: [{Effect: Allow, Principal: {AWS: "*"}, Action: "es:ESHttpGet", Resource: "*"}]}}
      accepted: {<<: [*open, *secured]}

    - id: P7307
      title: A domain in a VPC has a policy on source addresses
      link: https://docs.aws.amazon.com/opensearch-service/latest/developerguide/vpc.html
      each: AccessPolicies.Statement.*
      when: {/VPCOptions: {set: true}}
      forbids: ["Condition.IpAddress.aws:SourceIp"]
      message: OpenSearch refuses a condition on the source address for a domain in a VPC. Use security groups instead.
      refused:
        <<: &byAddress
          AccessPolicies:
            Version: "2012-10-17"
            Statement: [{Effect: Allow, Principal: "*", Action: "es:ESHttpGet", Resource: "*", Condition: {IpAddress: {"aws:SourceIp": 192.0.2.0/24}}}]
        VPCOptions: {SubnetIds: [subnet-0a1b2c3d]}
      accepted: *byAddress

- type: AWS::OpenSearchService::Domain
  link: https://docs.aws.amazon.com/opensearch-service/latest/APIReference/API_ClusterConfig.html
  each: ClusterConfig
  alsoAt: [{type: AWS::Elasticsearch::Domain, each: ElasticsearchClusterConfig}]
  valid: *domain
  facts:
    - id: P7310
      title: The storage does not suit the instance type
      link: &types https://docs.aws.amazon.com/opensearch-service/latest/developerguide/supported-instance-types.html
      defaults: {/EBSOptions.EBSEnabled: "false"}
      when: {/EBSOptions.EBSEnabled: false}
      then: {InstanceType: {notStartsWith: [t2., t3., t4g., m4., m5., m6g., m7g., m7i., m8g., c4., c5., c6g., c7g., c7i., c8g., r4., r5., r6g., r7g., r7i., r8g., or1., or2., om2.]}}
      message: OpenSearch refuses {value} without EBS storage, since it has no disks of its own. Add EBSOptions with EBSEnabled and a VolumeSize.
      refused: {/EBSOptions: null}
      accepted: {/EBSOptions: null, InstanceType: r6gd.large.search}

    - id: P7310
      link: *types
      when: {/EBSOptions.EBSEnabled: true}
      then: {InstanceType: {notStartsWith: [i3., i4g., i4i., i8g., im4gn., r6gd., r7gd., r8gd., oi2.]}}
      message: OpenSearch refuses EBS storage for {value}, which has its own disks. Set EBSEnabled to false.
      refused: {InstanceType: i3.large.search}
      accepted: {InstanceType: r6g.large.search}

    - id: P7311
      title: The instance type lacks a feature that is on
      link: *types
      when: {/EncryptionAtRestOptions.Enabled: true}
      then: {InstanceType: {notStartsWith: [t2., m3., r3.]}}
      message: OpenSearch cannot encrypt data at rest on {value}. Choose a newer type, such as t3.
      refused: {InstanceType: t2.small.search, /EncryptionAtRestOptions: {Enabled: true}}
      accepted: {InstanceType: t3.small.search, /EncryptionAtRestOptions: {Enabled: true}}

    - id: P7311
      link: *types
      defaults: {/EncryptionAtRestOptions.Enabled: "false"}
      when: {InstanceType: {startsWith: [or1., or2., om2.]}}
      then: {/EncryptionAtRestOptions.Enabled: true}
      message: OpenSearch takes {InstanceType} only with encryption at rest.
      refused: {InstanceType: or1.medium.search}
      accepted: {InstanceType: or1.medium.search, /EncryptionAtRestOptions: {Enabled: true}}

    - id: P7311
      link: *types
      when: {WarmEnabled: true}
      then: {InstanceType: {notStartsWith: [t2., t3.]}}
      message: OpenSearch has no UltraWarm storage for data nodes of {value}.
      refused: {<<: &warm {WarmEnabled: true, WarmCount: 2, WarmType: ultrawarm1.medium.search, DedicatedMasterEnabled: true}, InstanceType: t3.medium.search}
      accepted: *warm

    - id: P7312
      title: Nodes or subnets do not match the number of zones
      link: &zones https://docs.aws.amazon.com/opensearch-service/latest/developerguide/managedomains-multiaz.html
      defaults: &oneZone {ZoneAwarenessEnabled: "false", ZoneAwarenessConfig.AvailabilityZoneCount: "2", InstanceCount: "1"}
      when: {ZoneAwarenessEnabled: false}
      then: &oneSubnet {/VPCOptions.SubnetIds: {maxItems: 1}}
      message: &oneSubnetMessage OpenSearch takes exactly one subnet unless ZoneAwarenessEnabled is true.
      errors: [You must specify exactly one subnet]
      refused: &twoSubnets {/VPCOptions: {SubnetIds: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
      accepted: {<<: *twoSubnets, ZoneAwarenessEnabled: true, InstanceCount: 2}

    - id: P7312
      link: *zones
      defaults: *oneZone
      when: &twoZones {ZoneAwarenessEnabled: true, ZoneAwarenessConfig.AvailabilityZoneCount: "2"}
      then: {/VPCOptions.SubnetIds: {minItems: 2, maxItems: 2}}
      message: OpenSearch takes exactly two subnets for two zones. For three, set ZoneAwarenessConfig.AvailabilityZoneCount to 3.
      refused: {ZoneAwarenessEnabled: true, InstanceCount: 2, /VPCOptions: {SubnetIds: [subnet-0a1b2c3d]}}
      accepted: {<<: *twoSubnets, ZoneAwarenessEnabled: true, InstanceCount: 2}

    - id: P7312
      link: *zones
      when: &threeZones {ZoneAwarenessEnabled: true, ZoneAwarenessConfig.AvailabilityZoneCount: "3"}
      then: {/VPCOptions.SubnetIds: {minItems: 3, maxItems: 3}}
      message: OpenSearch takes exactly three subnets for three zones.
      refused: {<<: [*twoSubnets, &spread {ZoneAwarenessEnabled: true, InstanceCount: 3, ZoneAwarenessConfig: {AvailabilityZoneCount: 3}}]}
      accepted: *spread

    - id: P7312
      link: *zones
      defaults: *oneZone
      when: *twoZones
      then: {InstanceCount: {multipleOf: 2}}
      message: OpenSearch needs an even number of data nodes for two zones, and InstanceCount is {value}.
      errors: [You must choose an even number of data nodes for a two Availability Zone deployment]
      refused: {ZoneAwarenessEnabled: true, InstanceCount: 3}
      accepted: {ZoneAwarenessEnabled: true, InstanceCount: 4}

    - id: P7312
      link: *zones
      defaults: *oneZone
      when: *threeZones
      then: {InstanceCount: {min: 3}}
      message: OpenSearch needs at least three data nodes for three zones, and InstanceCount is {value}.
      refused: {<<: *spread, InstanceCount: 2}
      accepted: *spread

    - id: P7312
      link: *zones
      when: {ZoneAwarenessEnabled: true}
      then: {ZoneAwarenessConfig.AvailabilityZoneCount: {min: 2, max: 3}}
      message: OpenSearch spreads a domain over two or three zones, and refuses {value}. For one, set ZoneAwarenessEnabled to false.
      errors: [NumberOfAvailabilityZones should be either 2 or 3]
      refused: {<<: *spread, ZoneAwarenessConfig: {AvailabilityZoneCount: 1}}
      accepted: *spread

    - id: P7313
      title: A kind of node is set up, but is not on
      defaults: {DedicatedMasterEnabled: "false"}
      when: {DedicatedMasterEnabled: false}
      forbids: [DedicatedMasterCount, DedicatedMasterType]
      message: OpenSearch takes {property} only when DedicatedMasterEnabled is true.
      errors: [DedicatedMasterEnabled must be set to True to specify the DedicatedMasterCount and DedicatedMasterType options.]
      refused: {DedicatedMasterEnabled: false, DedicatedMasterCount: 3}
      accepted: {DedicatedMasterEnabled: true, DedicatedMasterCount: 3}

    - id: P7313
      defaults: {WarmEnabled: "false"}
      when: {WarmEnabled: false}
      forbids: [WarmCount, WarmType]
      then: {ColdStorageOptions.Enabled: false}
      message: OpenSearch takes {property} only when WarmEnabled is true.
      refused: {WarmCount: 2}
      accepted: *warm

    - id: P7313
      defaults: {DedicatedMasterEnabled: "false"}
      when: {WarmEnabled: true}
      then: {DedicatedMasterEnabled: true}
      message: OpenSearch takes UltraWarm nodes only when DedicatedMasterEnabled is true.
      refused: {<<: *warm, DedicatedMasterEnabled: false}
      accepted: *warm

    - id: P7313
      defaults: {ZoneAwarenessEnabled: "false"}
      when: {ZoneAwarenessEnabled: false}
      forbids: [ZoneAwarenessConfig.AvailabilityZoneCount]
      warning: true
      message: OpenSearch may refuse a ZoneAwarenessConfig unless ZoneAwarenessEnabled is true.
      refused: {ZoneAwarenessConfig: {AvailabilityZoneCount: 2}}
      accepted: *spread

    - id: P7314
      title: OpenSearch refuses the number of nodes
      when: {DedicatedMasterEnabled: true}
      then: {DedicatedMasterCount: {min: 2, max: 5}}
      message: OpenSearch refuses {value} as the number of dedicated master nodes. Give 3 or 5.
      errors: [Dedicated master instances count should be between 2 and 5.]
      refused: {DedicatedMasterEnabled: true, DedicatedMasterCount: 1}
      accepted: {DedicatedMasterEnabled: true, DedicatedMasterCount: 3}

    - id: P7314
      when: {WarmEnabled: true}
      then: {WarmCount: {min: 2}}
      message: OpenSearch needs at least two UltraWarm nodes.
      refused: {<<: *warm, WarmCount: 1}
      accepted: *warm

- type: AWS::OpenSearchService::Domain
  link: https://docs.aws.amazon.com/opensearch-service/latest/APIReference/API_CreateDomain.html
  valid: *domain
  facts:
    - id: P7312
      link: *zones
      when: {ClusterConfig: {set: false}}
      then: *oneSubnet
      message: *oneSubnetMessage
      refused: {<<: *twoSubnets, ClusterConfig: null}
      accepted: {ClusterConfig: null, VPCOptions: {SubnetIds: [subnet-0a1b2c3d]}}

    - id: P7315
      title: OpenSearch cannot read the engine's version
      then: {EngineVersion: {matches: '(OpenSearch|Elasticsearch)_\d+\.\d+'}}
      message: OpenSearch refuses the version {value}. Write it as OpenSearch_2.19 or Elasticsearch_7.10.
      refused: {EngineVersion: "2.19"}
      accepted: {EngineVersion: OpenSearch_2.19}

    - id: E3652
      title: An instance type has the wrong ending
      link: *types
      each: ClusterConfig
      then: {InstanceType: &search {endsWith: [.search]}, DedicatedMasterType: *search, WarmType: *search}
      message: OpenSearch refuses the type {value}. Its types end in .search, as in t3.small.search.
      refused: {ClusterConfig: {InstanceType: t3.small.elasticsearch}}
      accepted: {ClusterConfig: {InstanceType: t3.small.search}}

    - id: P7302
      when: {EBSOptions.EBSEnabled: true, EBSOptions.VolumeType: [gp2, io1, standard]}
      then: {EBSOptions.Throughput: {max: 0}}
      message: OpenSearch takes Throughput only for the volume type gp3.
      refused: {EBSOptions: {EBSEnabled: true, VolumeSize: 10, VolumeType: gp2, Throughput: 125}}
      accepted: {EBSOptions: {EBSEnabled: true, VolumeSize: 10, VolumeType: gp3, Throughput: 125}}

    - id: P7316
      title: Multi-AZ with standby lacks what it needs
      link: *zones
      each: ClusterConfig
      defaults: {ZoneAwarenessEnabled: "false", DedicatedMasterEnabled: "false", ZoneAwarenessConfig.AvailabilityZoneCount: "2", InstanceCount: "1"}
      when: {MultiAZWithStandbyEnabled: true}
      then:
        ZoneAwarenessEnabled: true
        ZoneAwarenessConfig.AvailabilityZoneCount: {min: 3}
        DedicatedMasterEnabled: true
        InstanceCount: {multipleOf: 3}
        InstanceType: {notStartsWith: [t2., t3.]}
      message: OpenSearch refuses Multi-AZ with standby when {property} is {value}. It needs three zones, dedicated master nodes, and data nodes in threes that are not of a T type.
      refused: {ClusterConfig: {MultiAZWithStandbyEnabled: true, ZoneAwarenessEnabled: true, ZoneAwarenessConfig: {AvailabilityZoneCount: 3}, InstanceCount: 3}}
      accepted: {ClusterConfig: {MultiAZWithStandbyEnabled: false}}

- type: AWS::Elasticsearch::Domain
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticsearch-domain.html
  valid: {EBSOptions: {EBSEnabled: true, VolumeSize: 10}}
  facts:
    - id: E3652
      each: ElasticsearchClusterConfig
      then: {InstanceType: &elasticsearch {endsWith: [.elasticsearch]}, DedicatedMasterType: *elasticsearch}
      message: AWS refuses the type {value} for this older resource type. Its types end in .elasticsearch, as in t3.small.elasticsearch.
      refused: {ElasticsearchClusterConfig: {InstanceType: t3.small.search}}
      accepted: {ElasticsearchClusterConfig: {InstanceType: t3.small.elasticsearch}}
