- type: AWS::Route53::RecordSet
  link: https://docs.aws.amazon.com/Route53/latest/DeveloperGuide/ResourceRecordTypes.html
  alsoAt: &inGroups [{type: AWS::Route53::RecordSetGroup, each: RecordSets.*}]
  valid: &record {HostedZoneName: example.com., Name: www.example.com., Type: A, TTL: "300", ResourceRecords: [192.0.2.10]}
  facts:
    - id: E3023
      title: A record's value does not suit its type
      when: {Type: A}
      then: {"ResourceRecords.*": {characters: '[\d. ]', matches: ' *((25[0-5]|2[0-4]\d|[01]?\d?\d)\.){3}(25[0-5]|2[0-4]\d|[01]?\d?\d) *'}}
      message: Route 53 refuses {value} in an A record, which holds IPv4 addresses. For a name, use a CNAME record or an AliasTarget.
      refused: {ResourceRecords: [shop.example.net]}
      accepted: {ResourceRecords: [192.0.2.255]}

    - id: E3023
      when: {Type: AAAA}
      then: {"ResourceRecords.*": {matches: '(?i)([\da-f]{1,4}:){7}[\da-f]{1,4}|([\da-f]{1,4}(:[\da-f]{1,4}){0,6})?::([\da-f]{1,4}(:[\da-f]{1,4}){0,6})?|[\da-f:]+:\d+(\.\d+){3}'}}
      message: Route 53 refuses {value} in an AAAA record, which holds IPv6 addresses.
      refused: {Type: AAAA}
      accepted: {Type: AAAA, ResourceRecords: ["2001:db8::1", "2001:db8:0:0:0:0:0:2"]}

    - id: E3023
      when: {Type: [TXT, SPF]}
      then: {"ResourceRecords.*": {startsWith: ['"'], endsWith: ['"', '" ', "\"\n"]}}
      message: Route 53 refuses text that is not in double quotes of its own. In YAML, write it as '"like this"'.
      errors: [Value should be enclosed in quotation marks]
      refused: {Type: TXT, ResourceRecords: ["owner=shop"]}
      accepted: {Type: TXT, ResourceRecords: ['"owner=shop"']}

    - id: E3023
      when: {Type: [TXT, SPF]}
      then: {"ResourceRecords.*": {matches: '(?s)[^"].*|.*[^" ]|("(\\\d{3}|\\.|[^"\\]){0,255}"\s*)+|'}}
      message: Route 53 refuses this text. Each quoted part has at most 255 characters, so split a longer one, as in "first part" "second part".
      refused: {Type: TXT, ResourceRecords: [!Sub ['"${K}${K}${K}${K}${K}${K}"', {K: MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAexample}]]}
      accepted: {Type: TXT, ResourceRecords: [!Sub ['"${K}${K}${K}" "${K}${K}${K}"', {K: MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAexample}]]}

    - id: E3023
      when: {Type: [CNAME, SOA]}
      then: {ResourceRecords: {maxItems: 1}}
      message: Route 53 takes exactly one value in a record of the type {Type}.
      refused: {Type: CNAME, ResourceRecords: [a.example.net, b.example.net]}
      accepted: {Type: CNAME, ResourceRecords: [a.example.net]}

    - id: E3023
      when: {Type: [CNAME, NS, PTR]}
      then: {"ResourceRecords.*": {matches: '\s*([^\s.]+(\.[^\s.]+)*\.?|\.)\s*'}}
      message: Route 53 refuses {value} in a record of the type {Type}, which holds a domain name.
      refused: {Type: CNAME, ResourceRecords: [shop..example.net]}
      accepted: {Type: CNAME, ResourceRecords: [_a1.b2.acm-validations.aws.]}

    - id: E3023
      warning: true
      when: {Type: CNAME}
      then: {"ResourceRecords.*": {notContains: ["://"]}}
      message: A CNAME record holds a host's name, and this is a URL, which nobody can look up. Leave out the scheme and the path.
      refused: {Type: CNAME, ResourceRecords: ["https://shop.example.net"]}
      accepted: {Type: CNAME, ResourceRecords: [shop.example.net]}

    - id: E3023
      when: {Type: MX}
      then: {"ResourceRecords.*": {matches: '\s*0*(\d{1,4}|[1-5]\d{4}|6[0-4]\d{3}|65[0-4]\d\d|655[0-2]\d|6553[0-5])\s+\S+\s*'}}
      message: Route 53 refuses {value} in an MX record, which holds a priority up to 65535 and a host, as in 10 mail.example.com.
      refused: {Type: MX, ResourceRecords: [mail.example.com]}
      accepted: {Type: MX, ResourceRecords: [10 mail.example.com, 0 .]}

    - id: E3023
      when: {Type: SRV}
      then: {"ResourceRecords.*": {matches: '\s*(\d+\s+){3}\S+\s*'}}
      message: Route 53 refuses {value} in an SRV record, which holds a priority, a weight, a port and a host, as in 10 5 443 sip.example.com.
      refused: {Type: SRV, ResourceRecords: [443 sip.example.com]}
      accepted: {Type: SRV, ResourceRecords: [10 5 443 sip.example.com]}

    - id: E3023
      when: {Type: CAA}
      then: {"ResourceRecords.*": {matches: '\s*\d{1,3}\s+[A-Za-z\d]+\s+".*"\s*'}}
      message: Route 53 refuses {value} in a CAA record, which holds a flag, a tag and a quoted value, as in 0 issue "amazon.com".
      refused: {Type: CAA, ResourceRecords: [0 issue amazon.com]}
      accepted: {Type: CAA, ResourceRecords: ['0 issue "amazon.com"']}

    - id: E3023
      when: {Type: [DS, TLSA]}
      then: {"ResourceRecords.*": {matches: '\s*(\d+\s+){3}[\dA-Fa-f\s]+'}}
      message: Route 53 refuses {value} in a record of the type {Type}, which holds three numbers and a digest in hexadecimal.
      refused: {Type: DS, ResourceRecords: [2371 13 1F987CC6]}
      accepted: {Type: DS, ResourceRecords: [2371 13 2 1F987CC6]}

    - id: E3023
      when: {Type: [HTTPS, SVCB]}
      then: {"ResourceRecords.*": {matches: '\s*\d+\s+\S.*'}}
      message: Route 53 refuses {value} in a record of the type {Type}, which starts with a priority and a host, as in 1 . alpn=h2.
      refused: {Type: HTTPS, ResourceRecords: [alpn=h2]}
      accepted: {Type: HTTPS, ResourceRecords: [1 . alpn=h2]}

    - id: E3023
      when: {Type: NAPTR}
      then: {"ResourceRecords.*": {matches: '\s*(\d+\s+){2}(".*"\s+){3}\S+\s*'}}
      message: Route 53 refuses {value} in a NAPTR record, which holds two numbers, three quoted texts and a name.
      refused: {Type: NAPTR, ResourceRecords: [100 10 S SIP+D2U sip.example.com]}
      accepted: {Type: NAPTR, ResourceRecords: ['100 10 "S" "SIP+D2U" "" sip.example.com']}

    - id: E3023
      then: {"ResourceRecords.*": {maxLength: 4000}, ResourceRecords: {maxItems: 400}}
      message: Route 53 takes up to 400 values in a record, each of up to 4000 characters.
      refused: {Type: SSHFP, ResourceRecords: [!Sub ["1 1 ${A}${A}${A}${A}${A}${A}${A}${A}${A}", {A: !Sub ["${B}${B}${B}${B}${B}${B}${B}${B}${B}", {B: 09F6A01D2175742B257C6B98B7C72C44C404068309F6A01D21}]}]]}
      accepted: {Type: SSHFP, ResourceRecords: [1 1 09F6A01D2175742B257C6B98B7C72C44C4040683]}

- type: AWS::Route53::RecordSet
  link: https://docs.aws.amazon.com/Route53/latest/APIReference/API_ResourceRecordSet.html
  alsoAt: *inGroups
  valid: *record
  facts:
    - id: E3029
      title: An alias record has a setting of plain records
      when: {AliasTarget: {set: true}}
      forbids: [TTL]
      then: {ResourceRecords: {maxItems: 0}}
      message: Route 53 refuses {property} in an alias record, which answers with its target's. Remove this.
      errors: ["Invalid request: Expected exactly one of [AliasTarget, all of [TTL, and ResourceRecords], or TrafficPolicyInstanceId], but found more than one in Change"]
      fix: {remove: true}
      refused: {<<: &alias {AliasTarget: {DNSName: d111111abcdef8.cloudfront.net, HostedZoneId: Z2FDTNDATAQYW2}, TTL: null, ResourceRecords: null}, TTL: "300"}
      accepted: *alias

    - id: E3029
      when: {AliasTarget: {set: true}}
      then: {Type: {isNot: [NS, SOA]}, MultiValueAnswer: {isNot: ["true"]}}
      message: Route 53 refuses an alias record whose {property} is {value}.
      refused: {<<: *alias, MultiValueAnswer: true, SetIdentifier: one}
      accepted: *alias

    - id: E3029
      link: https://aws.amazon.com/premiumsupport/knowledge-center/route-53-create-alias-records/
      when: {AliasTarget.HostedZoneId: Z2FDTNDATAQYW2}
      then: {Type: {isNot: [CNAME, MX, TXT]}}
      warning: true
      message: Route 53 follows an alias only to a record of the same type, so one of the type {value} to CloudFront will not resolve. Use A or AAAA.
      refused: {<<: *alias, Type: CNAME}
      accepted: {<<: *alias, Type: HTTPS}

    - id: P7401
      title: A record has no value, or no TTL
      when: {AliasTarget: {set: false}}
      requires: [TTL, ResourceRecords]
      message: Route 53 needs {property} in a record that has no AliasTarget.
      errors: ["Invalid request: Expected exactly one of [AliasTarget, all of [TTL, and ResourceRecords], or TrafficPolicyInstanceId], but found none in Change"]
      refused: {TTL: null}
      accepted: *alias

    - id: P7401
      then: {TTL: {min: 0, max: 2147483647}}
      message: Route 53 refuses a TTL of {value}. It takes 0 to 2147483647 seconds.
      refused: {TTL: "-1"}
      accepted: {TTL: "0"}

    - id: P7402
      title: Route 53 refuses the name
      then: {Name: &domainName {maxLength: 255, notContains: ["..", " "], notStartsWith: [.]}}
      message: &nameMessage Route 53 refuses the name {value}. A name has up to 255 characters, and no space or empty label.
      refused: {Name: .example.com.}
      accepted: {Name: "*.example.com."}

    - id: P7402
      then: {Name: &labels {matches: '((\\\d{3}|[^.]){0,63}\.)*(\\\d{3}|[^.]){0,63}'}}
      message: &labelsMessage Route 53 refuses the name {value}, which has more than 63 characters between two dots.
      refused: {Name: a-label-that-goes-on-and-on-for-more-than-sixty-three-characters.example.com.}
      accepted: {Name: a-label-that-goes-on-and-on-for-exactly-sixty-three-characters0.example.com.}

    - id: P7402
      when: {Type: NS}
      then: {Name: {notStartsWith: ["*."]}}
      message: Route 53 refuses a wildcard in the name of an NS record.
      refused: {Type: NS, Name: "*.example.com.", ResourceRecords: [ns1.example.net]}
      accepted: {Type: NS, ResourceRecords: [ns1.example.net]}

    - id: P7403
      title: Route 53 refuses the routing policy
      atMostOne: &policies [Weight, Region, Failover, GeoLocation, GeoProximityLocation, CidrRoutingConfig]
      message: Route 53 takes one routing policy in a record. To combine two, let an alias record with one point to records with the other.
      refused: {SetIdentifier: one, Weight: 1, Region: eu-west-1}
      accepted: {SetIdentifier: one, Weight: 1}

    - id: P7403
      when: {SetIdentifier: {set: false}}
      forbids: *policies
      then: {MultiValueAnswer: {isNot: ["true"]}}
      message: Route 53 takes {property} only with a SetIdentifier, which tells the records of one name and type apart.
      refused: {Weight: 1}
      accepted: {SetIdentifier: one, Weight: 1}

    - id: P7403
      when: {SetIdentifier: {set: true}, MultiValueAnswer: {set: false}}
      atLeastOne: *policies
      message: Route 53 takes a SetIdentifier only with a routing policy, such as Weight, Region or Failover. Add one, or remove SetIdentifier.
      refused: {SetIdentifier: one}
      accepted: {SetIdentifier: one, MultiValueAnswer: true}

    - id: P7403
      then: {Weight: {min: 0, max: 255}}
      message: Route 53 refuses a Weight of {value}. It takes 0 to 255.
      refused: {SetIdentifier: one, Weight: 1000}
      accepted: {SetIdentifier: one, Weight: 255}

    - id: P7403
      when: {Type: [NS, SOA]}
      forbids: [SetIdentifier]
      message: Route 53 takes no routing policy in a record of the type {Type}.
      refused: {Type: NS, ResourceRecords: [ns1.example.net], SetIdentifier: one, Weight: 1}
      accepted: {Type: NS, ResourceRecords: [ns1.example.net]}

    - id: P7403
      when: {MultiValueAnswer: true}
      then: {Type: {isNot: [CNAME]}}
      message: Route 53 refuses MultiValueAnswer in a CNAME record. Use Weight instead.
      refused: {SetIdentifier: one, MultiValueAnswer: true, Type: CNAME, ResourceRecords: [shop.example.net]}
      accepted: {SetIdentifier: one, MultiValueAnswer: true}

    - id: P7404
      title: A health check is missing, or has no use
      when: {Failover: PRIMARY, AliasTarget: {set: false}}
      requires: [HealthCheckId]
      message: Route 53 needs a HealthCheckId in a primary failover record that is not an alias.
      errors: [A non-alias primary ResourceRecordSet must have an associated health check]
      refused: {SetIdentifier: one, Failover: PRIMARY}
      accepted: {SetIdentifier: one, Failover: SECONDARY}

    - id: P7404
      when: {SetIdentifier: {set: false}}
      forbids: [HealthCheckId]
      warning: true
      message: A health check does nothing for a record with simple routing, and Route 53 may refuse it. Add a routing policy, or remove this.
      refused: {HealthCheckId: abcdef11-2222-3333-4444-555555fedcba}
      accepted: {HealthCheckId: abcdef11-2222-3333-4444-555555fedcba, SetIdentifier: one, Failover: PRIMARY}

    - id: P7405
      title: Route 53 refuses the location
      each: GeoLocation
      atMostOne: [ContinentCode, CountryCode]
      message: Route 53 takes a continent or a country as a location, not both.
      refused: {SetIdentifier: one, GeoLocation: {ContinentCode: EU, CountryCode: FR}}
      accepted: {SetIdentifier: one, GeoLocation: {CountryCode: FR}}

    - id: P7405
      then:
        GeoLocation.ContinentCode: {matches: AF|AN|AS|EU|OC|NA|SA}
        GeoLocation.CountryCode: {matches: '[A-Za-z]{2}|\*', isNot: [UK]}
      message: Route 53 has no location {value}. It takes the two-letter ISO code of a continent or a country, such as EU or GB, and a CountryCode of * for everywhere else.
      refused: {SetIdentifier: one, GeoLocation: {CountryCode: UK}}
      accepted: {SetIdentifier: one, GeoLocation: {CountryCode: "*"}}

    - id: P7405
      when: {GeoLocation.SubdivisionCode: {set: true}}
      requires: [GeoLocation.CountryCode]
      message: Route 53 takes a SubdivisionCode only with a CountryCode, such as US.
      refused: {SetIdentifier: one, GeoLocation: {SubdivisionCode: WA}}
      accepted: {SetIdentifier: one, GeoLocation: {SubdivisionCode: WA, CountryCode: US}}

    - id: P7405
      each: GeoProximityLocation
      atMostOne: &places [AWSRegion, LocalZoneGroup, Coordinates]
      atLeastOne: *places
      then: {Bias: {min: -99, max: 99}}
      message: A GeoProximityLocation has exactly one of AWSRegion, LocalZoneGroup and Coordinates, and a Bias from -99 to 99.
      refused: {SetIdentifier: one, GeoProximityLocation: {Bias: 10}}
      accepted: {SetIdentifier: one, GeoProximityLocation: {Bias: 10, AWSRegion: eu-west-1}}

    - id: P7405
      then: {Region: &region {matches: '[a-z]+(-[a-z]+)+-\d+'}}
      message: &regionMessage Route 53 refuses {value}, which is not the name of a region.
      refused: {SetIdentifier: one, Region: eu-west-1a}
      accepted: {SetIdentifier: one, Region: eu-west-1}

- type: AWS::Route53::HostedZone
  link: https://docs.aws.amazon.com/Route53/latest/APIReference/API_CreateHostedZone.html
  valid: {Name: example.com}
  facts:
    - id: P7402
      then: {Name: *domainName}
      message: *nameMessage
      refused: {Name: my shop.example.com}
      accepted: {Name: shop.example.com.}

    - id: P7402
      then: {Name: *labels}
      message: *labelsMessage
      refused: {Name: a-label-that-goes-on-and-on-for-more-than-sixty-three-characters.example.com.}
      accepted: {Name: a-label.example.com.}

    - id: P7402
      requires: [Name]
      message: Route 53 needs the Name of the domain that a zone is for.
      refused: {Name: null}
      accepted: {Name: example.org}

    - id: P7405
      then: {"VPCs.*.VPCRegion": *region}
      message: *regionMessage
      refused: {VPCs: [{VPCId: vpc-0a1b2c3d, VPCRegion: eu-west-1a}]}
      accepted: {VPCs: [{VPCId: vpc-0a1b2c3d, VPCRegion: !Ref AWS::Region}]}

    - id: P7410
      title: A private zone logs its queries
      link: https://docs.aws.amazon.com/Route53/latest/APIReference/API_CreateQueryLoggingConfig.html
      when: {VPCs: {minItems: 1}}
      forbids: [QueryLoggingConfig]
      message: Route 53 logs queries only for a public zone. For a private one, use a Resolver query log.
      refused: {<<: &logged {QueryLoggingConfig: {CloudWatchLogsLogGroupArn: "arn:aws:logs:us-east-1:123456789012:log-group:dns"}}, VPCs: [{VPCId: vpc-0a1b2c3d, VPCRegion: us-east-1}]}
      accepted: *logged

- type: AWS::Route53::HealthCheck
  link: https://docs.aws.amazon.com/Route53/latest/APIReference/API_HealthCheckConfig.html
  each: HealthCheckConfig
  valid: {HealthCheckConfig: {Type: HTTPS, FullyQualifiedDomainName: www.example.com}}
  facts:
    - id: E3661
      title: A health check of an alarm names none
      when: {Type: CLOUDWATCH_METRIC}
      requires: [AlarmIdentifier]
      message: Route 53 needs an AlarmIdentifier for a health check of the type CLOUDWATCH_METRIC.
      refused: {Type: CLOUDWATCH_METRIC, FullyQualifiedDomainName: null}
      accepted: &ofAlarm {Type: CLOUDWATCH_METRIC, FullyQualifiedDomainName: null, AlarmIdentifier: {Name: errors, Region: eu-west-1}}

    - id: P7420
      title: A health check's settings do not suit its type
      when: {Type: &endpoint [HTTP, HTTPS, HTTP_STR_MATCH, HTTPS_STR_MATCH, TCP]}
      atLeastOne: [IPAddress, FullyQualifiedDomainName]
      message: Route 53 needs an IPAddress or a FullyQualifiedDomainName to check.
      refused: {FullyQualifiedDomainName: null}
      accepted: {FullyQualifiedDomainName: null, IPAddress: 8.8.8.8}

    - id: P7420
      when: {Type: *endpoint}
      forbids: [AlarmIdentifier, ChildHealthChecks, HealthThreshold, InsufficientDataHealthStatus]
      message: &settingMessage Route 53 refuses {property} in a health check of the type {Type}. Remove this.
      fix: {remove: true}
      refused: {InsufficientDataHealthStatus: Healthy}
      accepted: {<<: *ofAlarm, InsufficientDataHealthStatus: Healthy}

    - id: P7420
      when: {Type: [CALCULATED, CLOUDWATCH_METRIC]}
      forbids: [IPAddress, Port, ResourcePath, Regions, SearchString]
      message: *settingMessage
      fix: {remove: true}
      refused: {<<: *ofAlarm, Port: 443}
      accepted: {Port: 443}

    - id: P7420
      when: {Type: [HTTP, HTTPS, TCP]}
      then: {SearchString: {maxLength: 0}}
      message: Route 53 takes a SearchString only with the types HTTP_STR_MATCH and HTTPS_STR_MATCH.
      refused: {SearchString: ok}
      accepted: {SearchString: ok, Type: HTTPS_STR_MATCH}

    - id: P7420
      when: {Type: [HTTP_STR_MATCH, HTTPS_STR_MATCH]}
      requires: [SearchString]
      message: Route 53 needs a SearchString for a health check of the type {Type}.
      refused: {Type: HTTPS_STR_MATCH}
      accepted: {SearchString: ok, Type: HTTPS_STR_MATCH}

    - id: P7420
      when: {Type: TCP}
      requires: [Port]
      then: {ResourcePath: {maxLength: 0}}
      message: A health check of the type TCP needs a Port, and takes no ResourcePath.
      refused: {Type: TCP, Port: 22, ResourcePath: /health}
      accepted: {Type: TCP, Port: 22}

    - id: P7420
      when: {Type: [HTTP, HTTP_STR_MATCH, TCP]}
      then: {EnableSNI: {isNot: ["true"]}}
      message: Route 53 takes EnableSNI only for a health check over HTTPS.
      refused: {Type: HTTP, EnableSNI: true}
      accepted: {EnableSNI: true}

    - id: P7421
      title: Route 53 refuses a health check's value
      when: {RequestInterval: {min: 10, max: 30}}
      then: {RequestInterval: {multipleOf: 10, isNot: ["20"]}}
      message: Route 53 refuses a RequestInterval of {value}. It takes 10 or 30 seconds.
      refused: {RequestInterval: 15}
      accepted: {RequestInterval: 10}

    - id: P7421
      unless: [{EndpointType: PRIVATE}]
      then: {IPAddress: {notStartsWith: ["10.", "127.", "169.254.", "192.168.", "192.0.2.", "198.51.100.", "203.0.113."]}}
      message: Route 53 refuses to check {value}, which its checkers on the internet cannot reach. Check a CloudWatch alarm instead.
      refused: {IPAddress: 10.0.0.10}
      accepted: {IPAddress: 8.8.8.8}

    - id: P7421
      then: {FullyQualifiedDomainName: {notContains: [/]}}
      message: Route 53 refuses {value} as a FullyQualifiedDomainName. Give only the host, and put a path in ResourcePath.
      refused: {FullyQualifiedDomainName: "https://www.example.com"}
      accepted: {ResourcePath: /health}

- type: AWS::Route53::KeySigningKey
  link: https://docs.aws.amazon.com/Route53/latest/DeveloperGuide/dns-configuring-dnssec-cmk-requirements.html
  valid: {HostedZoneId: Z0123456789, Name: signing, Status: ACTIVE, KeyManagementServiceArn: !GetAtt Key.Arn}
  resources:
    Key: {Type: AWS::KMS::Key, Properties: {KeySpec: ECC_NIST_P256, KeyUsage: SIGN_VERIFY}}
  facts:
    - id: P7430
      title: A key cannot sign a zone
      follows: {KeyManagementServiceArn: AWS::KMS::Key}
      unless: [{KeyManagementServiceArn.KeySpec: ECC_NIST_P256, KeyManagementServiceArn.KeyUsage: SIGN_VERIFY}]
      forbids: [KeyManagementServiceArn]
      message: Route 53 signs a zone only with a key whose KeySpec is ECC_NIST_P256 and whose KeyUsage is SIGN_VERIFY.
      refused: {Key: {KeySpec: RSA_2048}}
      accepted: {}
