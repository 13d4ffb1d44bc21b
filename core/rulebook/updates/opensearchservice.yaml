- type: AWS::OpenSearchService::Domain
  data: its indexes
  cases:
    - paths: [EngineVersion]
      unless: [{UpdatePolicy.EnableVersionUpgrade: true}]
      effect: replace
      message: To upgrade it in place, set EnableVersionUpgrade in its UpdatePolicy.
      example: [{EngineVersion: OpenSearch_2.13}, {EngineVersion: OpenSearch_2.15}]
    - paths: [EngineVersion]
      version: {falls: true}
      when: {Old.EngineVersion: {startsWith: [OpenSearch]}}
      effect: fail
      message: A domain cannot go back to an earlier version.
      link: https://docs.aws.amazon.com/opensearch-service/latest/developerguide/starting-upgrades.html
      example: [{EngineVersion: OpenSearch_2.15}, {EngineVersion: OpenSearch_2.13}, {EnableVersionUpgrade: true}]
    - paths: [VPCOptions]
      edits: [removed]
      effect: replace
      message: A domain cannot move out of its VPC.
      example: [{VPCOptions: {SubnetIds: [a]}}, {}]
    - paths: [VPCOptions]
      edits: [added]
      effect: may-replace
      message: A domain cannot move into a VPC, so the update either replaces it or fails.
      link: https://docs.aws.amazon.com/opensearch-service/latest/developerguide/vpc.html#vpc-limitations
      example: [{}, {VPCOptions: {SubnetIds: [a]}}]
    - paths: [IPAddressType]
      when: {Old.IPAddressType: dualstack, New.IPAddressType: ipv4}
      effect: fail
      message: A domain cannot go back from dual stack.
      example: [{IPAddressType: dualstack}, {IPAddressType: ipv4}]
