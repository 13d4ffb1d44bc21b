- id: E3041
  title: A record's name is not in its zone
  about: A record's `Name` is a full name that ends with its zone's. `HostedZoneName` ends in a dot.
  errors: [RRSet with DNS name prod.redis.scooby.doo. is not permitted in zone database.]
  example: |
    Resources:
      Shop:
        Type: AWS::Route53::RecordSet
        Properties:
          HostedZoneName: example.com.
          Name: shop # want E3041
          Type: A
          TTL: "300"
          ResourceRecords: [192.0.2.10]
  cases:
    - name: a zone of the template, and names that are partly unknown
      template: |
        Resources:
          Zone: {Type: AWS::Route53::HostedZone, Properties: {Name: Example.com}}
          Records:
            Type: AWS::Route53::RecordSetGroup
            Properties:
              HostedZoneId: !Ref Zone
              RecordSets:
                - {Name: example.COM., Type: A, TTL: "300", ResourceRecords: [192.0.2.10]}
                - {Name: !Sub "${AWS::StackName}.com", Type: A, TTL: "300", ResourceRecords: [192.0.2.10]}
                - {Name: !Sub "${AWS::StackName}.example.org", Type: A, TTL: "300", ResourceRecords: [192.0.2.10]} # want E3041
                - {Name: myexample.com, Type: A, TTL: "300", ResourceRecords: [192.0.2.10]} # want E3041
    - name: no dot
      template: |
        Resources:
          Shop:
            Type: AWS::Route53::RecordSet
            Properties: {HostedZoneName: example.com, Name: shop.example.com, Type: A, TTL: "300", ResourceRecords: [192.0.2.10]} # want E3041 "dot"
    - name: an unknown domain
      template: |
        Parameters:
          Domain: {Type: String}
        Resources:
          Shop:
            Type: AWS::Route53::RecordSet
            Properties: {HostedZoneName: !Sub "${Domain}.", Name: !Sub "shop.${Domain}", Type: A, TTL: "300", ResourceRecords: [192.0.2.10]}

- id: P7450
  title: A CNAME record has the zone's own name
  about: DNS allows no CNAME at the top of a zone. An alias record does the same job there.
  errors:
    - "is not permitted at apex in zone"
  example: |
    Resources:
      Home:
        Type: AWS::Route53::RecordSet
        Properties:
          HostedZoneName: example.com.
          Name: example.com
          Type: CNAME # want P7450
          TTL: "300"
          ResourceRecords: [shop.example.net]
  cases:
    - name: the same parameter, and a dot
      template: |
        Parameters:
          Domain: {Type: String}
        Resources:
          Home:
            Type: AWS::Route53::RecordSet
            Properties: {HostedZoneName: !Sub "${Domain}.", Name: !Ref Domain, Type: CNAME, TTL: "300", ResourceRecords: [shop.example.net]} # want P7450
          Below:
            Type: AWS::Route53::RecordSet
            Properties: {HostedZoneName: !Sub "${Domain}.", Name: !Sub "www.${Domain}", Type: CNAME, TTL: "300", ResourceRecords: [shop.example.net]}
    - name: the same parameter
      template: |
        Parameters:
          Domain: {Type: String}
        Resources:
          Zone: {Type: AWS::Route53::HostedZone, Properties: {Name: !Ref Domain}}
          Home:
            Type: AWS::Route53::RecordSet
            Properties: {HostedZoneId: !Ref Zone, Name: !Ref Domain, Type: CNAME, TTL: "300", ResourceRecords: [shop.example.net]} # want P7450
    - name: near miss
      template: |
        Resources:
          Home:
            Type: AWS::Route53::RecordSet
            Properties: {HostedZoneName: example.com., Name: www.example.com, Type: CNAME, TTL: "300", ResourceRecords: [shop.example.net]}

- id: P7451
  title: Two records collide
  about: |
    A zone has one record of each name and type, which holds all their values, and a CNAME shares its name with no other. Records with a
    routing policy may share both, but not a `SetIdentifier`, a `Region` or a `Failover` role.
  errors:
    - "is not permitted as it conflicts with other records"
  example: |
    Resources:
      Records:
        Type: AWS::Route53::RecordSetGroup
        Properties:
          HostedZoneName: example.com.
          RecordSets:
            - {Name: www.example.com., Type: TXT, TTL: "300", ResourceRecords: ['"owner=shop"']}
            - {Name: www.example.com., Type: CNAME, TTL: "300", ResourceRecords: [shop.example.net]} # want P7451
  cases:
    - name: two CNAMEs are one mistake
      template: |
        Resources:
          One:
            Type: AWS::Route53::RecordSet
            Properties: {HostedZoneName: example.com., Name: www.example.com., Type: CNAME, TTL: "300", ResourceRecords: [a.example.net]}
          Two:
            Type: AWS::Route53::RecordSet
            Properties: {HostedZoneName: example.com., Name: www.example.com., Type: CNAME, TTL: "300", ResourceRecords: [b.example.net]} # want P7451
    - name: routing policies
      template: |
        Resources:
          Records:
            Type: AWS::Route53::RecordSetGroup
            Properties:
              HostedZoneName: example.com.
              RecordSets:
                - {Name: www.example.com., Type: A, TTL: "300", ResourceRecords: [192.0.2.10], SetIdentifier: one, Region: eu-west-1}
                - {Name: www.example.com., Type: A, TTL: "300", ResourceRecords: [192.0.2.11], SetIdentifier: two, Region: eu-west-1} # want P7451
    - name: other types and identifiers
      template: |
        Resources:
          Records:
            Type: AWS::Route53::RecordSetGroup
            Properties:
              HostedZoneName: example.com.
              RecordSets:
                - {Name: example.com., Type: A, TTL: "300", ResourceRecords: [192.0.2.10]}
                - {Name: example.com., Type: TXT, TTL: "300", ResourceRecords: ['"owner=shop"']}
                - {Name: www.example.com., Type: CNAME, TTL: "300", ResourceRecords: [a.example.net], SetIdentifier: one, Weight: 1}
                - {Name: www.example.com., Type: CNAME, TTL: "300", ResourceRecords: [b.example.net], SetIdentifier: two, Weight: 1}

- id: P7452
  title: An alias names the wrong zone for its target
  about: |
    An `AliasTarget`'s `HostedZoneId` is the zone that holds the target's name, not the record's. For CloudFront it is always
    `Z2FDTNDATAQYW2`, and a load balancer has it as an attribute.
  errors:
    - "the alias target name does not lie within the target zone"
  example: |
    Resources:
      Shop:
        Type: AWS::Route53::RecordSet
        Properties:
          HostedZoneId: Z0123456789
          Name: shop.example.com.
          Type: A
          AliasTarget:
            DNSName: d111111abcdef8.cloudfront.net
            HostedZoneId: Z0123456789 # want P7452
  cases:
    - name: a load balancer
      template: |
        Parameters:
          Zone: {Type: "AWS::Route53::HostedZone::Id"}
        Resources:
          Balancer: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Subnets: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
          Shop:
            Type: AWS::Route53::RecordSet
            Properties:
              HostedZoneId: !Ref Zone
              Name: shop.example.com.
              Type: A
              AliasTarget: {DNSName: !GetAtt Balancer.DNSName, HostedZoneId: !Ref Zone} # want P7452
    - name: near miss
      template: |
        Parameters:
          Zone: {Type: "AWS::Route53::HostedZone::Id"}
        Resources:
          Balancer: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Subnets: [subnet-0a1b2c3d, subnet-1a1b2c3d]}}
          Records:
            Type: AWS::Route53::RecordSetGroup
            Properties:
              HostedZoneId: !Ref Zone
              RecordSets:
                - {Name: shop.example.com., Type: A, AliasTarget: {DNSName: !GetAtt Balancer.DNSName, HostedZoneId: !GetAtt Balancer.CanonicalHostedZoneID}}
                - {Name: www.example.com., Type: A, AliasTarget: {DNSName: shop.example.com., HostedZoneId: !Ref Zone}}

- id: P7453
  title: Signing may be turned on before the zone has a key
  about: Route 53 signs a zone only once it has a key-signing key, and nothing makes CloudFormation wait for that. This is a warning.
  example: |
    Resources:
      Key:
        Type: AWS::Route53::KeySigningKey
        Properties: {HostedZoneId: Z0123456789, Name: signing, Status: ACTIVE, KeyManagementServiceArn: "arn:aws:kms:us-east-1:123456789012:key/1234"}
      Signing:
        Type: AWS::Route53::DNSSEC
        Properties: {HostedZoneId: Z0123456789} # want P7453 warning
  cases:
    - name: near miss
      template: |
        Resources:
          Key:
            Type: AWS::Route53::KeySigningKey
            Properties: {HostedZoneId: Z0123456789, Name: signing, Status: ACTIVE, KeyManagementServiceArn: "arn:aws:kms:us-east-1:123456789012:key/1234"}
          Signing: {Type: AWS::Route53::DNSSEC, DependsOn: Key, Properties: {HostedZoneId: Z0123456789}}

- id: P7454
  title: A record may be created before its zone
  about: A `HostedZoneName` does not make CloudFormation wait for the zone of that name. Use `HostedZoneId` with a `Ref`, or `DependsOn`.
  errors:
    - No hosted zones named
  example: |
    Resources:
      Zone: {Type: AWS::Route53::HostedZone, Properties: {Name: example.com}}
      Shop:
        Type: AWS::Route53::RecordSet
        Properties: {HostedZoneName: example.com., Name: shop.example.com., Type: A, TTL: "300", ResourceRecords: [192.0.2.10]} # want P7454 warning
  cases:
    - name: another zone
      template: |
        Resources:
          Zone: {Type: AWS::Route53::HostedZone, Properties: {Name: shop.example.com}}
          Shop:
            Type: AWS::Route53::RecordSet
            Properties: {HostedZoneName: example.com., Name: shop.example.com., Type: NS, TTL: "300", ResourceRecords: !GetAtt Zone.NameServers}

- id: P7455
  title: An address record holds a distribution's name
  about: A distribution has a host name, and no fixed address for an `A` or `AAAA` record.
  example: |
    Resources:
      Edge:
        Type: AWS::CloudFront::Distribution
        Properties:
          DistributionConfig:
            Enabled: true
            Origins: [{Id: site, DomainName: origin.example.com, CustomOriginConfig: {OriginProtocolPolicy: https-only}}]
            DefaultCacheBehavior: {TargetOriginId: site, ViewerProtocolPolicy: https-only, ForwardedValues: {QueryString: false}}
      Shop:
        Type: AWS::Route53::RecordSet
        Properties:
          HostedZoneName: example.com.
          Name: shop.example.com.
          Type: A
          TTL: "300"
          ResourceRecords: [!GetAtt Edge.DomainName] # want P7455
  cases:
    - name: near miss
      template: |
        Resources:
          Edge:
            Type: AWS::CloudFront::Distribution
            Properties:
              DistributionConfig:
                Enabled: true
                Origins: [{Id: site, DomainName: origin.example.com, CustomOriginConfig: {OriginProtocolPolicy: https-only}}]
                DefaultCacheBehavior: {TargetOriginId: site, ViewerProtocolPolicy: https-only, ForwardedValues: {QueryString: false}}
          Shop:
            Type: AWS::Route53::RecordSet
            Properties: {HostedZoneName: example.com., Name: shop.example.com., Type: CNAME, TTL: "300", ResourceRecords: [!GetAtt Edge.DomainName]}
