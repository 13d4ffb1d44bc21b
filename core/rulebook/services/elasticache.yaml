- id: P7250
  title: A parameter group is of another family than the cache
  about: A group's family is an engine and a major version, and ElastiCache takes it only for those.
  errors:
    - "Expected a parameter group of family redis7 but found one of family redis6.x"
  example: |
    Resources:
      Sessions:
        Type: AWS::ElastiCache::CacheCluster
        Properties:
          Engine: redis
          EngineVersion: "7.1"
          CacheNodeType: cache.t4g.micro
          NumCacheNodes: 1
          CacheParameterGroupName: default.redis6.x # want P7250
  cases:
    - name: near miss
      template: |
        Resources:
          Settings: {Type: AWS::ElastiCache::ParameterGroup, Properties: {CacheParameterGroupFamily: redis6.x, Description: Eviction}}
          Sessions:
            Type: AWS::ElastiCache::CacheCluster
            Properties: {Engine: redis, EngineVersion: "6.2", CacheNodeType: cache.t4g.micro, NumCacheNodes: 1, CacheParameterGroupName: !Ref Settings}

- id: P7251
  title: The number of zones is not the number of nodes
  about: A list of preferred zones has one entry for each node.
  example: |
    Resources:
      Pages:
        Type: AWS::ElastiCache::CacheCluster
        Properties:
          Engine: memcached
          CacheNodeType: cache.t4g.micro
          NumCacheNodes: 3
          PreferredAvailabilityZones: [eu-west-1a, eu-west-1b] # want P7251
  cases:
    - name: near miss
      template: |
        Resources:
          Pages:
            Type: AWS::ElastiCache::CacheCluster
            Properties:
              Engine: memcached
              CacheNodeType: cache.t4g.micro
              NumCacheNodes: 2
              PreferredAvailabilityZones: [eu-west-1a, eu-west-1b]

- id: P7252
  title: A Redis user group has no default user
  about: One user of a Redis group has the `UserName` `default`. ElastiCache's own has the id `default`.
  example: |
    Resources:
      Shop: {Type: AWS::ElastiCache::User, Properties: {Engine: redis, UserId: shop, UserName: shop, AccessString: on +@read, AuthenticationMode: {Type: iam}}}
      Users:
        Type: AWS::ElastiCache::UserGroup
        Properties: {Engine: redis, UserGroupId: shop, UserIds: [!Ref Shop]} # want P7252
  cases:
    - name: near miss
      template: |
        Resources:
          Shop: {Type: AWS::ElastiCache::User, Properties: {Engine: redis, UserId: shop, UserName: shop, AccessString: on +@read, AuthenticationMode: {Type: iam}}}
          Users:
            Type: AWS::ElastiCache::UserGroup
            Properties: {Engine: redis, UserGroupId: shop, UserIds: [!Ref Shop, default]}
