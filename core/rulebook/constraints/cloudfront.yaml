- type: AWS::CloudFront::Distribution
  link: https://docs.aws.amazon.com/cloudfront/latest/APIReference/API_DistributionConfig.html
  each: DistributionConfig
  valid: &distribution
    DistributionConfig:
      Enabled: true
      Origins: [{Id: site, DomainName: origin.example.com, CustomOriginConfig: {OriginProtocolPolicy: https-only}}]
      DefaultCacheBehavior: {TargetOriginId: site, ViewerProtocolPolicy: redirect-to-https, CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6}
  resources: &others
    Firewall:
      Type: AWS::WAFv2::WebACL
      Properties:
        Scope: CLOUDFRONT
        DefaultAction: {Allow: {}}
        VisibilityConfig: {CloudWatchMetricsEnabled: false, MetricName: edge, SampledRequestsEnabled: false}
    Rewrite:
      Type: AWS::CloudFront::Function
      Properties:
        Name: rewrite
        AutoPublish: true
        FunctionCode: "function handler(event) { return event.request; }"
        FunctionConfig: {Comment: Rewrites, Runtime: cloudfront-js-2.0}
    Signing:
      Type: AWS::CloudFront::OriginAccessControl
      Properties:
        OriginAccessControlConfig: {Name: site, OriginAccessControlOriginType: s3, SigningBehavior: always, SigningProtocol: sigv4}
  facts:
    - id: E3013
      title: CloudFront refuses an alias
      link: &aliases https://docs.aws.amazon.com/AmazonCloudFront/latest/DeveloperGuide/CNAMEs.html
      then: {Aliases.*: {characters: "[a-z0-9*._-]", matches: '(\*\.)?([a-z0-9_]([a-z0-9_-]{0,61}[a-z0-9])?\.)+[a-z0-9][a-z0-9-]*[a-z0-9]'}}
      message: CloudFront refuses the alias {value}. It takes a full domain name in lower case, with no dot at its end, and a * only as the first label.
      refused:
        <<: &certified
          Aliases: ["*.example.com"]
          ViewerCertificate: {AcmCertificateArn: "arn:aws:acm:us-east-1:123456789012:certificate/11111111-2222-3333-4444-555555555555", SslSupportMethod: sni-only}
        Aliases: [www.*.example.com]
      accepted: *certified

    - id: P7501
      title: The certificate does not suit the distribution
      link: *aliases
      when: {Aliases: {minItems: 1}}
      atLeastOne: [ViewerCertificate.AcmCertificateArn, ViewerCertificate.IamCertificateId]
      message: CloudFront refuses Aliases without a certificate that covers them. Add a ViewerCertificate with an AcmCertificateArn.
      refused: {Aliases: [www.example.com]}
      accepted: *certified

    - id: P7501
      when: {ViewerCertificate.SslSupportMethod: sni-only}
      then: {ViewerCertificate.MinimumProtocolVersion: {isNot: [SSLv3]}}
      message: CloudFront refuses SSLv3 with sni-only. Choose a version of TLS, such as TLSv1.2_2021.
      refused: {ViewerCertificate: {IamCertificateId: ASCAEXAMPLE, SslSupportMethod: sni-only, MinimumProtocolVersion: SSLv3}}
      accepted: {ViewerCertificate: {IamCertificateId: ASCAEXAMPLE, SslSupportMethod: sni-only, MinimumProtocolVersion: TLSv1.2_2021}}

    - id: P7502
      title: CloudFront refuses a setting of the distribution
      then: {Comment: {maxLength: 128}}
      message: &commentMessage CloudFront refuses a Comment of more than 128 characters.
      refused: &longComment {Comment: !Sub ["${A}${A}${A}", {A: "Serves the shop to its customers everywhere. "}]}
      accepted: {Comment: Serves the shop}

    - id: P7502
      warning: true
      then: {DefaultRootObject: {notStartsWith: [/]}}
      message: A DefaultRootObject may not start with a slash, or CloudFront answers with 403. Write it as index.html.
      refused: {DefaultRootObject: /index.html}
      accepted: {DefaultRootObject: index.html}

    - id: P7502
      when: {S3Origin: {set: false}, CustomOrigin: {set: false}}
      requires: [Origins]
      then: {Origins: {minItems: 1}}
      message: CloudFront needs at least one origin in Origins.
      refused: {Origins: null}
      accepted: {}

    - id: P7502
      when: {Staging: true}
      then: {Aliases: {maxItems: 0}, ContinuousDeploymentPolicyId: {maxLength: 0}}
      message: CloudFront refuses {property} in a staging distribution. It belongs to the primary one.
      refused: {<<: *certified, Staging: true}
      accepted: {Staging: true}

    - id: P7502
      when: {Restrictions.GeoRestriction.RestrictionType: none}
      then: {Restrictions.GeoRestriction.Locations: {maxItems: 0}}
      message: CloudFront refuses Locations when RestrictionType is none.
      refused: {Restrictions: {GeoRestriction: {RestrictionType: none, Locations: [FR]}}}
      accepted: {Restrictions: {GeoRestriction: {RestrictionType: whitelist, Locations: [FR]}}}

    - id: P7502
      when: {Restrictions.GeoRestriction.RestrictionType: [whitelist, blacklist]}
      requires: [Restrictions.GeoRestriction.Locations]
      then: {Restrictions.GeoRestriction.Locations: {minItems: 1}}
      message: CloudFront needs at least one country in Locations, unless RestrictionType is none.
      refused: {Restrictions: {GeoRestriction: {RestrictionType: whitelist}}}
      accepted: {Restrictions: {GeoRestriction: {RestrictionType: none}}}

    - id: P7502
      when: {Logging.Bucket: {isNot: [""]}}
      then: {Logging.Bucket: {matches: '.+\.s3[.-].+'}}
      message: CloudFront refuses {value} as the bucket for its logs. It takes the bucket's domain name, as in logs.s3.amazonaws.com.
      refused: {Logging: {Bucket: logs}}
      accepted: {Logging: {Bucket: logs.s3.amazonaws.com}}

    - id: P7503
      title: A distribution lists something twice
      then:
        Aliases: {uniqueBy: .}
        Origins: {uniqueBy: Id}
        CacheBehaviors: {uniqueBy: PathPattern}
        CustomErrorResponses: {uniqueBy: ErrorCode}
      message: CloudFront refuses a distribution that has {value} twice in one list.
      refused: {CustomErrorResponses: [{ErrorCode: 404}, {ErrorCode: 404}]}
      accepted: {CustomErrorResponses: [{ErrorCode: 403}, {ErrorCode: 404}]}

    - id: P7504
      title: CloudFront refuses a custom error page
      link: &errorPage https://docs.aws.amazon.com/cloudfront/latest/APIReference/API_CustomErrorResponse.html
      then: {CustomErrorResponses.*.ResponsePagePath: {matches: "(/.*)?"}}
      message: CloudFront refuses the ResponsePagePath {value}. It starts with a slash.
      refused: {CustomErrorResponses: [{ErrorCode: 404, ResponseCode: 200, ResponsePagePath: index.html}]}
      accepted: {CustomErrorResponses: [{ErrorCode: 404, ResponseCode: 200, ResponsePagePath: /index.html}]}

    - id: P7505
      title: An origin group does not fit the origins
      link: https://docs.aws.amazon.com/cloudfront/latest/APIReference/API_OriginGroup.html
      then: {OriginGroups.Items.*.Members.Items.*.OriginId: {among: Origins.*.Id}}
      message: CloudFront refuses this group, since no origin has the Id {value}.
      refused: &failover
        OriginGroups:
          Quantity: 1
          Items:
            - Id: both
              FailoverCriteria: {StatusCodes: {Quantity: 1, Items: [503]}}
              Members: {Quantity: 2, Items: [{OriginId: site}, {OriginId: spare}]}
      accepted:
        <<: *failover
        Origins:
          - {Id: site, DomainName: origin.example.com, CustomOriginConfig: {OriginProtocolPolicy: https-only}}
          - {Id: spare, DomainName: spare.example.com, CustomOriginConfig: {OriginProtocolPolicy: https-only}}

    - id: P7506
      title: The web ACL is not one for CloudFront
      link: &firewall https://docs.aws.amazon.com/waf/latest/developerguide/web-acl-associating-aws-resource.html
      follows: {WebACLId: AWS::WAFv2::WebACL}
      when: {WebACLId.Scope: REGIONAL}
      forbids: [WebACLId]
      message: &scopeMessage CloudFront refuses a regional web ACL. It takes one whose Scope is CLOUDFRONT, in us-east-1.
      refused: {WebACLId: !GetAtt Firewall.Arn, Firewall: {Scope: REGIONAL}}
      accepted: {WebACLId: !GetAtt Firewall.Arn}

    - id: P7506
      link: *firewall
      then: {WebACLId: {notContains: [":regional/webacl/"]}}
      message: *scopeMessage
      refused: {WebACLId: "arn:aws:wafv2:us-east-1:123456789012:regional/webacl/edge/1234"}
      accepted: {WebACLId: "arn:aws:wafv2:us-east-1:123456789012:global/webacl/edge/1234"}

- type: AWS::CloudFront::Distribution
  link: *errorPage
  each: DistributionConfig.CustomErrorResponses.*
  valid:
    DistributionConfig:
      Enabled: true
      Origins: [{Id: site, DomainName: origin.example.com, CustomOriginConfig: {OriginProtocolPolicy: https-only}}]
      DefaultCacheBehavior: {TargetOriginId: site, ViewerProtocolPolicy: redirect-to-https, CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6}
      CustomErrorResponses: [{ErrorCode: 404}]
  facts:
    - id: P7504
      when: {ResponsePagePath: {isNot: [""]}}
      requires: [ResponseCode]
      message: CloudFront needs a ResponseCode to answer with when there is a ResponsePagePath.
      refused: {ResponsePagePath: /missing.html}
      accepted: {ResponsePagePath: /missing.html, ResponseCode: 404}

- type: AWS::CloudFront::Distribution
  link: https://docs.aws.amazon.com/cloudfront/latest/APIReference/API_Origin.html
  each: DistributionConfig.Origins.*
  valid: *distribution
  resources: *others
  facts:
    - id: P7510
      title: An origin's DomainName is not a host's name
      then: {DomainName: {notContains: [":", /]}}
      message: CloudFront refuses {value} as an origin. Give only the host's name, with no scheme, port or path. A path goes in OriginPath.
      errors: [The parameter origin name cannot contain a colon.]
      refused: {DomainName: !Sub "https://api.${AWS::Region}.example.com"}
      accepted: {DomainName: !Sub "api.${AWS::Region}.example.com"}

    - id: P7510
      then: {DomainName: {matches: '.*[:/].*|.+\..*[A-Za-z].*'}}
      message: CloudFront refuses {value} as an origin. It takes a full domain name, and neither an IP address nor a bucket's bare name.
      errors: [The parameter origin name cannot be an IP address., The parameter origin name must be a domain name.]
      refused: {DomainName: 192.0.2.10}
      accepted: {DomainName: 10.example.com}

    - id: P7511
      title: An origin's kind is missing, or does not suit its host
      atLeastOne: [S3OriginConfig, CustomOriginConfig, VpcOriginConfig]
      message: CloudFront needs to know what kind of origin this is. Add CustomOriginConfig, or for a bucket S3OriginConfig, which may be empty.
      refused: {CustomOriginConfig: null}
      accepted: &bucket {CustomOriginConfig: null, DomainName: site.s3.eu-west-1.amazonaws.com, S3OriginConfig: {}}

    - id: P7511
      when: {S3OriginConfig: {set: true}}
      then: {DomainName: {notContains: [.s3-website, .execute-api., .elb., .lambda-url.]}}
      message: CloudFront takes S3OriginConfig only for a bucket's REST endpoint, and refuses it for {value}. Use CustomOriginConfig.
      refused: {<<: *bucket, DomainName: site.s3-website-eu-west-1.amazonaws.com}
      accepted: *bucket

    - id: P7511
      when: {S3OriginConfig: {set: true}, DomainName: {notContains: [.execute-api., .elb., .lambda-url., "/"], matches: '.+\..+'}}
      then: {DomainName: {matches: '.*s3.*'}}
      message: CloudFront takes S3OriginConfig only for a bucket, and {value} is not the name of one. Use CustomOriginConfig.
      refused: {<<: *bucket, DomainName: www.example.com}
      accepted: *bucket

    - id: P7512
      title: CloudFront refuses how it is to sign in to an origin
      link: &access https://docs.aws.amazon.com/AmazonCloudFront/latest/DeveloperGuide/private-content-restricting-access-to-s3.html
      when: {S3OriginConfig.OriginAccessIdentity: {isNot: [""]}}
      then: {S3OriginConfig.OriginAccessIdentity: {startsWith: [origin-access-identity/]}}
      message: CloudFront refuses this identity. Write it as origin-access-identity/cloudfront/ and then its id.
      refused: {<<: *bucket, S3OriginConfig: {OriginAccessIdentity: E127EXAMPLE51Z}}
      accepted: {<<: *bucket, S3OriginConfig: {OriginAccessIdentity: origin-access-identity/cloudfront/E127EXAMPLE51Z}}

    - id: P7512
      link: *access
      when: {S3OriginConfig.OriginAccessIdentity: {startsWith: [origin-access-identity/]}, OriginAccessControlId: {isNot: [""]}}
      forbids: [OriginAccessControlId]
      message: CloudFront takes an origin access control or an identity, not both. Set OriginAccessIdentity to an empty text.
      refused: {<<: *bucket, OriginAccessControlId: !Ref Signing, S3OriginConfig: {OriginAccessIdentity: origin-access-identity/cloudfront/E127EXAMPLE51Z}}
      accepted: {<<: *bucket, OriginAccessControlId: !Ref Signing, S3OriginConfig: {OriginAccessIdentity: ""}}

    - id: P7513
      title: CloudFront refuses a setting of an origin
      when: {OriginPath: {isNot: [""]}}
      then: {OriginPath: {startsWith: [/], notEndsWith: [/]}}
      message: CloudFront refuses the OriginPath {value}. It starts with a slash, and does not end in one.
      refused: {OriginPath: prod}
      accepted: {OriginPath: /prod}

    - id: P7513
      then: {ConnectionAttempts: {min: 1, max: 3}, ConnectionTimeout: {min: 1, max: 10}}
      message: CloudFront refuses {value} as {property}. It makes 1 to 3 attempts to connect, of 1 to 10 seconds each.
      refused: {ConnectionTimeout: 30}
      accepted: {ConnectionTimeout: 10}

    - id: P7513
      warning: true
      then: {CustomOriginConfig.OriginReadTimeout: {min: 1, max: 120}, CustomOriginConfig.OriginKeepaliveTimeout: {min: 1, max: 300}}
      message: CloudFront refuses {value} seconds as {property}, unless the account's quota has been raised.
      refused: {CustomOriginConfig: {OriginProtocolPolicy: https-only, OriginReadTimeout: 300}}
      accepted: {CustomOriginConfig: {OriginProtocolPolicy: https-only, OriginReadTimeout: 60}}

    - id: P7513
      defaults: {CustomOriginConfig.OriginReadTimeout: "30"}
      when: {CustomOriginConfig: {set: true}, ResponseCompletionTimeout: {min: 1}}
      then: {ResponseCompletionTimeout: {atLeast: CustomOriginConfig.OriginReadTimeout}}
      message: CloudFront refuses a ResponseCompletionTimeout that is less than the OriginReadTimeout of {CustomOriginConfig.OriginReadTimeout} seconds.
      refused: {ResponseCompletionTimeout: 20}
      accepted: {ResponseCompletionTimeout: 30}

    - id: P7513
      then: {CustomOriginConfig.HTTPPort: &port {matches: '80|443|102[4-9]|10[3-9]\d|1[1-9]\d\d|[2-9]\d{3}|\d{5}', max: 65535}, CustomOriginConfig.HTTPSPort: *port}
      message: CloudFront refuses the port {value}. It takes 80, 443, or 1024 to 65535.
      refused: {CustomOriginConfig: {OriginProtocolPolicy: http-only, HTTPPort: 81}}
      accepted: {CustomOriginConfig: {OriginProtocolPolicy: http-only, HTTPPort: 8080}}

    - id: P7513
      when: {OriginShield.Enabled: true}
      requires: [OriginShield.OriginShieldRegion]
      message: CloudFront needs an OriginShieldRegion when Origin Shield is on.
      refused: {OriginShield: {Enabled: true}}
      accepted: {OriginShield: {Enabled: true, OriginShieldRegion: eu-west-1}}

    - id: P7514
      title: CloudFront keeps a header for itself
      link: https://docs.aws.amazon.com/AmazonCloudFront/latest/DeveloperGuide/add-origin-custom-headers.html#add-origin-custom-headers-denylist
      then:
        OriginCustomHeaders.*.HeaderName:
          anyCase: true
          notStartsWith: [x-amz-, x-edge-]
          isNot: [Cache-Control, Connection, Content-Length, Cookie, Host, If-Match, If-Modified-Since, If-None-Match, If-Range, If-Unmodified-Since,
            Max-Forwards, Pragma, Proxy-Authenticate, Proxy-Authorization, Proxy-Connection, Range, Request-Range, TE, Trailer, Transfer-Encoding, Upgrade, Via, X-Real-Ip]
      message: CloudFront refuses to add the header {value} to requests. Give it another name, such as X-Forwarded-Host for Host.
      errors: ["The parameter HeaderName : Host is not allowed."]
      refused: {OriginCustomHeaders: [{HeaderName: Host, HeaderValue: example.com}]}
      accepted: {OriginCustomHeaders: [{HeaderName: X-Forwarded-Host, HeaderValue: example.com}]}

    - id: P7503
      then: {OriginCustomHeaders: {uniqueBy: HeaderName}}
      message: CloudFront refuses an origin that adds the header {value} twice.
      refused: {OriginCustomHeaders: [{HeaderName: X-Site, HeaderValue: a}, {HeaderName: X-Site, HeaderValue: b}]}
      accepted: {OriginCustomHeaders: [{HeaderName: X-Site, HeaderValue: a}]}

- type: AWS::CloudFront::Distribution
  link: https://docs.aws.amazon.com/cloudfront/latest/APIReference/API_CacheBehavior.html
  each: DistributionConfig.DefaultCacheBehavior
  alsoAt: [{type: AWS::CloudFront::Distribution, each: DistributionConfig.CacheBehaviors.*}]
  valid: *distribution
  resources: *others
  facts:
    - id: P7520
      title: A behavior's cache settings do not fit together
      atLeastOne: [CachePolicyId, ForwardedValues]
      message: CloudFront needs to know what to cache by. Add a CachePolicyId, such as 658327ea-f89d-4fab-a63d-7e88639e58f6 for its own CachingOptimized.
      refused: {CachePolicyId: null}
      accepted: &legacy {CachePolicyId: null, ForwardedValues: {QueryString: false}}

    - id: P7520
      when: {CachePolicyId: {set: false}, ForwardedValues: {set: true}, OriginRequestPolicyId: {isNot: [""]}}
      forbids: [OriginRequestPolicyId]
      message: CloudFront takes an origin request policy only together with a cache policy. Replace ForwardedValues with a CachePolicyId.
      refused: {<<: *legacy, OriginRequestPolicyId: 216adef6-5c7f-47e4-b989-5492eafa07d3}
      accepted: {OriginRequestPolicyId: 216adef6-5c7f-47e4-b989-5492eafa07d3}

    - id: P7520
      then: {CachePolicyId: &policyID {matches: '([\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})?'}, OriginRequestPolicyId: *policyID, ResponseHeadersPolicyId: *policyID}
      message: CloudFront will find no policy {value}. It takes a policy's id, such as 658327ea-f89d-4fab-a63d-7e88639e58f6, and not its name.
      refused: {CachePolicyId: CachingOptimized}
      accepted: {CachePolicyId: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad}

    - id: P7520
      when: {CachePolicyId: {set: false}, DefaultTTL: {set: true}}
      then: &ttlOrder {DefaultTTL: {atLeast: MinTTL, atMost: MaxTTL}}
      message: &ttlMessage CloudFront refuses a DefaultTTL of {value}. It must lie between MinTTL and MaxTTL.
      refused: {<<: *legacy, DefaultTTL: 3600, MaxTTL: 60}
      accepted: {<<: *legacy, DefaultTTL: 60, MaxTTL: 60}

    - id: P7520
      when: {CachePolicyId: {set: false}, ForwardedValues.Cookies.Forward: whitelist}
      requires: [ForwardedValues.Cookies.WhitelistedNames]
      message: CloudFront needs WhitelistedNames when it is to forward a list of cookies.
      refused: {<<: *legacy, ForwardedValues: {QueryString: false, Cookies: {Forward: whitelist}}}
      accepted: {<<: *legacy, ForwardedValues: {QueryString: false, Cookies: {Forward: all}}}

    - id: P7521
      title: CloudFront refuses the set of methods
      link: &methods https://docs.aws.amazon.com/cloudfront/latest/APIReference/API_AllowedMethods.html
      unless:
        - {AllowedMethods: {maxItems: 0}}
        - {AllowedMethods: {minItems: 7}}
        - AllowedMethods: {minItems: 2, maxItems: 3, includes: [GET]}
          AllowedMethods.*: HEAD
      forbids: [AllowedMethods]
      message: &methodsMessage CloudFront takes one of three sets of AllowedMethods. They are GET and HEAD; those and OPTIONS; and those with PUT, PATCH, POST and DELETE.
      refused: {AllowedMethods: [GET, POST]}
      accepted: {AllowedMethods: [HEAD, GET, OPTIONS]}

    - id: P7521
      link: *methods
      when: {AllowedMethods: {minItems: 3, maxItems: 3, includes: [HEAD]}}
      then: {AllowedMethods.*: {matches: GET|HEAD|OPTIONS}}
      message: *methodsMessage
      refused: {AllowedMethods: [GET, HEAD, POST]}
      accepted: {AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]}

    - id: P7521
      link: *methods
      when: {CachedMethods: {minItems: 1}}
      then: {CachedMethods: {minItems: 2}, CachedMethods.*: {matches: GET|HEAD|OPTIONS}}
      message: CloudFront caches GET and HEAD, or those and OPTIONS, and refuses any other CachedMethods.
      refused: {CachedMethods: [GET, POST]}
      accepted: {CachedMethods: [GET, HEAD]}

    - id: P7521
      link: *methods
      unless: [{AllowedMethods: {includes: [OPTIONS]}}]
      then: {CachedMethods.*: {isNot: [OPTIONS]}}
      message: CloudFront caches only methods that it allows. Add OPTIONS to AllowedMethods.
      refused: {CachedMethods: [GET, HEAD, OPTIONS]}
      accepted: {CachedMethods: [GET, HEAD, OPTIONS], AllowedMethods: [GET, HEAD, OPTIONS]}

    - id: P7521
      link: https://docs.aws.amazon.com/AmazonCloudFront/latest/DeveloperGuide/high_availability_origin_failover.html
      when: {/DistributionConfig.OriginGroups: {set: true}, TargetOriginId: {among: /DistributionConfig.OriginGroups.Items.*.Id}}
      then: {AllowedMethods: {maxItems: 3}}
      message: CloudFront allows only GET, HEAD and OPTIONS in a behavior that uses an origin group.
      errors: ["The parameter AllowedMethods cannot include POST, PUT, PATCH, or DELETE for a cached behavior associated with an origin group."]
      refused:
        <<: &toGroup
          /DistributionConfig:
            <<: *failover
            Enabled: true
            Origins:
              - {Id: site, DomainName: origin.example.com, CustomOriginConfig: {OriginProtocolPolicy: https-only}}
              - {Id: spare, DomainName: spare.example.com, CustomOriginConfig: {OriginProtocolPolicy: https-only}}
            DefaultCacheBehavior: {TargetOriginId: both, ViewerProtocolPolicy: https-only, CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6}
        AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
      accepted: *toGroup

    - id: P7522
      title: CloudFront refuses how a function is attached
      link: &functions https://docs.aws.amazon.com/AmazonCloudFront/latest/DeveloperGuide/edge-function-restrictions-all.html
      then: {FunctionAssociations.*.EventType: {isNot: [origin-request, origin-response]}}
      message: A CloudFront function runs only on viewer events, and CloudFront refuses {value}. Use Lambda@Edge for that.
      refused: {FunctionAssociations: [{EventType: origin-request, FunctionARN: !GetAtt Rewrite.FunctionARN}]}
      accepted: &rewritten {FunctionAssociations: [{EventType: viewer-request, FunctionARN: !GetAtt Rewrite.FunctionARN}]}

    - id: P7522
      link: *functions
      then: {FunctionAssociations: {uniqueBy: EventType}, LambdaFunctionAssociations: {uniqueBy: EventType}}
      message: CloudFront runs one function on each event of a behavior, and this has two for {value}.
      refused: {FunctionAssociations: [{EventType: viewer-request, FunctionARN: !GetAtt Rewrite.FunctionARN}, {EventType: viewer-request, FunctionARN: !GetAtt Rewrite.FunctionARN}]}
      accepted: *rewritten

    - id: P7522
      link: *functions
      then: {LambdaFunctionAssociations.*.LambdaFunctionARN: {matches: '(.*:\d+)?', notEndsWith: [$LATEST]}}
      message: CloudFront takes a numbered version of a Lambda function, and refuses the function itself, an alias or $LATEST.
      refused: {LambdaFunctionAssociations: [{EventType: origin-request, LambdaFunctionARN: "arn:aws:lambda:us-east-1:123456789012:function:edge:live"}]}
      accepted: {LambdaFunctionAssociations: [{EventType: origin-request, LambdaFunctionARN: "arn:aws:lambda:us-east-1:123456789012:function:edge:3"}]}

    - id: P7522
      link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-function.html
      each: FunctionAssociations.*
      warning: true
      follows: {FunctionARN: AWS::CloudFront::Function}
      defaults: {FunctionARN.AutoPublish: "false"}
      when: {FunctionARN.AutoPublish: false}
      forbids: [FunctionARN]
      message: CloudFront refuses a function that is not published, and the stack does not publish this one. Set its AutoPublish to true.
      refused: {<<: *rewritten, Rewrite: {AutoPublish: null}}
      accepted: *rewritten

    - id: P7522
      link: https://docs.aws.amazon.com/cloudfront/latest/APIReference/API_LambdaFunctionAssociation.html
      each: LambdaFunctionAssociations.*
      when: {EventType: [origin-response, viewer-response]}
      then: {IncludeBody: {isNot: ["true"]}}
      message: CloudFront gives a function the body only of a request. Remove IncludeBody.
      fix: {remove: true}
      refused: {LambdaFunctionAssociations: [{EventType: origin-response, IncludeBody: true, LambdaFunctionARN: "arn:aws:lambda:us-east-1:123456789012:function:edge:3"}]}
      accepted: {LambdaFunctionAssociations: [{EventType: origin-request, IncludeBody: true, LambdaFunctionARN: "arn:aws:lambda:us-east-1:123456789012:function:edge:3"}]}

    - id: P7523
      title: A behavior has both kinds of signer
      when: {TrustedKeyGroups: {minItems: 1}}
      then: {TrustedSigners: {maxItems: 0}}
      message: CloudFront takes TrustedKeyGroups or TrustedSigners, not both.
      refused: {TrustedKeyGroups: [abcdef11-2222-3333-4444-555555fedcba], TrustedSigners: [self]}
      accepted: {TrustedSigners: [self]}

    - id: P7605
      title: A behavior has both kinds of function on viewer events
      link: https://docs.aws.amazon.com/AmazonCloudFront/latest/DeveloperGuide/edge-function-restrictions-all.html
      when: {FunctionAssociations: {minItems: 1}}
      then: {LambdaFunctionAssociations.*.EventType: {notStartsWith: [viewer-]}}
      message: CloudFront refuses Lambda@Edge on {value} in a behavior that also has a CloudFront function. Use one kind for both viewer events.
      refused:
        FunctionAssociations: &onRequest [{EventType: viewer-request, FunctionARN: "arn:aws:cloudfront::123456789012:function/rewrite"}]
        LambdaFunctionAssociations: [{EventType: viewer-response, LambdaFunctionARN: "arn:aws:lambda:us-east-1:123456789012:function:edge:3"}]
      accepted:
        FunctionAssociations: *onRequest
        LambdaFunctionAssociations: [{EventType: origin-response, LambdaFunctionARN: "arn:aws:lambda:us-east-1:123456789012:function:edge:3"}]

- type: AWS::CloudFront::CachePolicy
  link: https://docs.aws.amazon.com/cloudfront/latest/APIReference/API_CachePolicyConfig.html
  each: CachePolicyConfig
  valid: &cachePolicy
    CachePolicyConfig:
      Name: pages
      MinTTL: 0
      DefaultTTL: 60
      MaxTTL: 3600
      ParametersInCacheKeyAndForwardedToOrigin:
        EnableAcceptEncodingGzip: true
        CookiesConfig: {CookieBehavior: none}
        HeadersConfig: {HeaderBehavior: none}
        QueryStringsConfig: {QueryStringBehavior: none}
  facts:
    - &policyName
      id: P7530
      title: CloudFront refuses a name or a comment
      then: {Name: {characters: "[A-Za-z0-9_-]", maxLength: 128}}
      message: CloudFront refuses the name {value}. A policy's name has up to 128 letters, digits, hyphens and underscores.
      errors: ["The parameter Comment is too big."]
      refused: {Name: www.example.com}
      accepted: {Name: www-example-com}

    - &comment
      id: P7530
      then: {Comment: {maxLength: 128}}
      message: *commentMessage
      refused: *longComment
      accepted: {Comment: For the shop}

    - id: P7531
      title: A cache policy's settings do not fit together
      then: *ttlOrder
      message: *ttlMessage
      refused: {DefaultTTL: 86400}
      accepted: {DefaultTTL: 3600}

- type: AWS::CloudFront::CachePolicy
  link: https://docs.aws.amazon.com/cloudfront/latest/APIReference/API_ParametersInCacheKeyAndForwardedToOrigin.html
  each: CachePolicyConfig.ParametersInCacheKeyAndForwardedToOrigin
  valid: *cachePolicy
  facts:
    - id: P7531
      when: {/CachePolicyConfig.MaxTTL: {max: 0}}
      then:
        EnableAcceptEncodingGzip: false
        EnableAcceptEncodingBrotli: false
        CookiesConfig.CookieBehavior: none
        HeadersConfig.HeaderBehavior: none
        QueryStringsConfig.QueryStringBehavior: none
      message: CloudFront refuses {value} here in a policy whose MaxTTL is 0, since nothing is cached. To forward things, use an origin request policy.
      errors:
        - The parameter HeaderBehavior is invalid for policy with caching disabled.
        - The parameter CookieBehavior is invalid for policy with caching disabled.
        - The parameter EnableAcceptEncodingGzip is invalid for policy with caching disabled.
      refused: &uncached
        /CachePolicyConfig:
          Name: api
          MinTTL: 0
          DefaultTTL: 0
          MaxTTL: 0
          ParametersInCacheKeyAndForwardedToOrigin:
            EnableAcceptEncodingGzip: true
            CookiesConfig: {CookieBehavior: none}
            HeadersConfig: {HeaderBehavior: none}
            QueryStringsConfig: {QueryStringBehavior: none}
      accepted: {<<: *uncached, EnableAcceptEncodingGzip: false}

    - id: P7531
      when: {EnableAcceptEncodingGzip: true}
      then: {HeadersConfig.Headers.*: {isNot: [Accept-Encoding], anyCase: true}}
      message: CloudFront refuses Accept-Encoding in the list when it handles compression itself. Remove it.
      refused: {HeadersConfig: {HeaderBehavior: whitelist, Headers: [Accept-Encoding]}}
      accepted: {HeadersConfig: {HeaderBehavior: whitelist, Headers: [Authorization]}}

- type: AWS::CloudFront::OriginRequestPolicy
  link: https://docs.aws.amazon.com/cloudfront/latest/APIReference/API_OriginRequestPolicyConfig.html
  each: OriginRequestPolicyConfig
  alsoAt: [{type: AWS::CloudFront::CachePolicy, each: CachePolicyConfig.ParametersInCacheKeyAndForwardedToOrigin}]
  valid: &requestPolicy
    OriginRequestPolicyConfig:
      Name: api
      CookiesConfig: {CookieBehavior: none}
      HeadersConfig: {HeaderBehavior: none}
      QueryStringsConfig: {QueryStringBehavior: none}
  facts:
    - id: P7532
      title: A policy's list does not suit its behavior
      when: {HeadersConfig.HeaderBehavior: [whitelist, allExcept, allViewerAndWhitelistCloudFront]}
      requires: [HeadersConfig.Headers]
      then: {HeadersConfig.Headers: {minItems: 1}}
      message: &listMessage CloudFront needs at least one name in {property} for this behavior.
      refused: {HeadersConfig: {HeaderBehavior: whitelist}}
      accepted: {HeadersConfig: {HeaderBehavior: whitelist, Headers: [Origin]}}

    - id: P7532
      when: {CookiesConfig.CookieBehavior: [whitelist, allExcept]}
      requires: [CookiesConfig.Cookies]
      then: {CookiesConfig.Cookies: {minItems: 1}}
      message: *listMessage
      refused: {CookiesConfig: {CookieBehavior: whitelist}}
      accepted: {CookiesConfig: {CookieBehavior: all}}

    - id: P7532
      when: {QueryStringsConfig.QueryStringBehavior: [whitelist, allExcept]}
      requires: [QueryStringsConfig.QueryStrings]
      then: {QueryStringsConfig.QueryStrings: {minItems: 1}}
      message: *listMessage
      refused: {QueryStringsConfig: {QueryStringBehavior: whitelist, QueryStrings: []}}
      accepted: {QueryStringsConfig: {QueryStringBehavior: all}}

    - id: P7532
      when: {HeadersConfig.HeaderBehavior: [none, allViewer]}
      then: {HeadersConfig.Headers: {maxItems: 0}}
      message: CloudFront refuses Headers when HeaderBehavior is {HeadersConfig.HeaderBehavior}.
      refused: {HeadersConfig: {HeaderBehavior: none, Headers: [Origin]}}
      accepted: {HeadersConfig: {HeaderBehavior: allViewer}}

    - id: P7514
      when: {HeadersConfig.HeaderBehavior: whitelist}
      then: {HeadersConfig.Headers.*: {anyCase: true, notStartsWith: [x-edge-]}}
      warning: true
      message: CloudFront handles the header {value} itself, and may refuse it in a policy's list.
      refused: {HeadersConfig: {HeaderBehavior: whitelist, Headers: [X-Edge-User]}}
      accepted: {HeadersConfig: {HeaderBehavior: whitelist, Headers: [X-User, Upgrade]}}

- type: AWS::CloudFront::OriginRequestPolicy
  link: https://docs.aws.amazon.com/cloudfront/latest/APIReference/API_OriginRequestPolicyConfig.html
  each: OriginRequestPolicyConfig
  valid: *requestPolicy
  facts:
    - *policyName
    - *comment

    - id: P7514
      when: {HeadersConfig.HeaderBehavior: whitelist}
      then: {HeadersConfig.Headers.*: {anyCase: true, isNot: [Authorization, Accept-Encoding, X-Amz-Content-Sha256]}}
      message: CloudFront refuses the header {value} in an origin request policy's list. Forward all viewer headers instead, or put it in the cache policy.
      errors:
        - The parameter Headers contains Authorization that is not allowed.
        - The parameter Headers contains Accept-Encoding that is not allowed.
        - The parameter Headers contains x-amz-content-sha256 that is not allowed.
      refused: {HeadersConfig: {HeaderBehavior: whitelist, Headers: [Authorization]}}
      accepted: {HeadersConfig: {HeaderBehavior: allExcept, Headers: [Host]}}

    - id: P7532
      when: {HeadersConfig.HeaderBehavior: allViewerAndWhitelistCloudFront}
      then: {HeadersConfig.Headers.*: {anyCase: true, startsWith: [CloudFront-]}}
      message: With this HeaderBehavior CloudFront takes only its own headers, which start with CloudFront-, and refuses {value}.
      refused: {HeadersConfig: {HeaderBehavior: allViewerAndWhitelistCloudFront, Headers: [Origin]}}
      accepted: {HeadersConfig: {HeaderBehavior: allViewerAndWhitelistCloudFront, Headers: [CloudFront-Viewer-Country]}}

- type: AWS::CloudFront::ResponseHeadersPolicy
  link: https://docs.aws.amazon.com/AmazonCloudFront/latest/DeveloperGuide/understanding-response-headers-policies.html
  each: ResponseHeadersPolicyConfig
  valid: {ResponseHeadersPolicyConfig: {Name: secure, SecurityHeadersConfig: {ContentTypeOptions: {Override: true}}}}
  facts:
    - *policyName
    - *comment

    - id: P7533
      title: CloudFront refuses a header of a response headers policy
      then:
        CustomHeadersConfig.Items.*.Header:
          anyCase: true
          isNot: [Content-Security-Policy, Referrer-Policy, Strict-Transport-Security, X-Content-Type-Options, X-Frame-Options, X-XSS-Protection]
      message: CloudFront refuses {value} as a custom header. Set it in SecurityHeadersConfig.
      errors: [The parameter CustomHeaders contains Content-Security-Policy that is a security header and cannot be set as custom header.]
      refused: {CustomHeadersConfig: {Items: [{Header: X-Frame-Options, Value: DENY, Override: true}]}}
      accepted: &custom {CustomHeadersConfig: {Items: [{Header: Permissions-Policy, Value: camera=(), Override: true}]}}

    - id: P7533
      then:
        RemoveHeadersConfig.Items.*.Header:
          anyCase: true
          notStartsWith: [x-amz-cf-, x-edge-, x-accel-, x-amzn-cf-]
          isNot: [Connection, Content-Encoding, Content-Length, Expect, Host, Keep-Alive, Proxy-Authenticate, Proxy-Authorization, Proxy-Connection,
            Trailer, Transfer-Encoding, Upgrade, Via, Warning, X-Amzn-ErrorType, X-Amzn-RequestId, X-Cache, X-Forwarded-Proto, X-Real-Ip]
      message: CloudFront refuses to remove the header {value} from responses.
      refused: {RemoveHeadersConfig: {Items: [{Header: Via}]}}
      accepted: {RemoveHeadersConfig: {Items: [{Header: Server}]}}

    - id: P7533
      then: {CustomHeadersConfig.Items: {uniqueBy: Header}}
      message: CloudFront refuses a policy that sets the header {value} twice.
      refused: {CustomHeadersConfig: {Items: [{Header: X-Site, Value: a, Override: true}, {Header: X-Site, Value: b, Override: true}]}}
      accepted: *custom

    - id: P7533
      warning: true
      then: {SecurityHeadersConfig.ContentSecurityPolicy.ContentSecurityPolicy: {maxLength: 1783}}
      message: CloudFront refuses a content security policy of more than 1783 characters, unless the account's quota has been raised.
      refused: {SecurityHeadersConfig: {ContentSecurityPolicy: {Override: true, ContentSecurityPolicy: !Sub ["${A}${A}${A}${A}${A}${A}${A}", {A: !Sub ["${B}${B}${B}${B}${B}${B}", {B: "img-src https://images.shop.example.com data: blob:; "}]}]}}}
      accepted: {SecurityHeadersConfig: {ContentSecurityPolicy: {Override: true, ContentSecurityPolicy: default-src 'self'}}}

    - id: P7533
      when: {SecurityHeadersConfig.XSSProtection.ModeBlock: true}
      then: {SecurityHeadersConfig.XSSProtection.ReportUri: {maxLength: 0}}
      message: CloudFront refuses a ReportUri when ModeBlock is true.
      refused: {SecurityHeadersConfig: {XSSProtection: {Override: true, Protection: true, ModeBlock: true, ReportUri: "https://example.com/report"}}}
      accepted: {SecurityHeadersConfig: {XSSProtection: {Override: true, Protection: true, ModeBlock: true}}}

    - id: P7533
      warning: true
      when: {CorsConfig.AccessControlAllowCredentials: true}
      then: {CorsConfig.AccessControlAllowHeaders.Items.*: {notContains: ["*"]}}
      link: https://github.com/aws/aws-cdk/pull/35308
      message: CloudFront has been seen to refuse a wildcard among the allowed headers when AccessControlAllowCredentials is true. List them by name.
      errors: ["The parameter Access-Control-Allow-Headers cannot contain * when allowCredentials is true."]
      refused:
        CorsConfig:
          {AccessControlAllowCredentials: true, AccessControlAllowHeaders: {Items: ["*"]}, AccessControlAllowMethods: {Items: [GET]},
            AccessControlAllowOrigins: {Items: ["https://example.com"]}, OriginOverride: true}
      accepted:
        CorsConfig:
          {AccessControlAllowCredentials: false, AccessControlAllowHeaders: {Items: ["*"]}, AccessControlAllowMethods: {Items: [GET]},
            AccessControlAllowOrigins: {Items: ["https://example.com"]}, OriginOverride: true}

    - id: P7533
      when: {ServerTimingHeadersConfig.Enabled: true}
      requires: [ServerTimingHeadersConfig.SamplingRate]
      message: CloudFront needs a SamplingRate when the Server-Timing header is on.
      refused: {ServerTimingHeadersConfig: {Enabled: true}}
      accepted: {ServerTimingHeadersConfig: {Enabled: true, SamplingRate: 10}}

- type: AWS::CloudFront::OriginAccessControl
  link: https://docs.aws.amazon.com/cloudfront/latest/APIReference/API_OriginAccessControlConfig.html
  each: OriginAccessControlConfig
  valid: {OriginAccessControlConfig: {Name: site, OriginAccessControlOriginType: s3, SigningBehavior: always, SigningProtocol: sigv4}}
  facts:
    - id: P7530
      then: {Name: {maxLength: 64}}
      message: CloudFront refuses a name of more than 64 characters for an origin access control.
      refused: {Name: the-shop-in-production-and-its-bucket-of-static-pages-and-pictures}
      accepted: {Name: the shop's pages}

- type: AWS::CloudFront::CloudFrontOriginAccessIdentity
  link: https://docs.aws.amazon.com/cloudfront/latest/APIReference/API_CloudFrontOriginAccessIdentityConfig.html
  each: CloudFrontOriginAccessIdentityConfig
  valid: {CloudFrontOriginAccessIdentityConfig: {Comment: The shop}}
  facts: [*comment]

- type: AWS::CloudFront::KeyGroup
  link: https://docs.aws.amazon.com/cloudfront/latest/APIReference/API_KeyGroupConfig.html
  each: KeyGroupConfig
  valid: {KeyGroupConfig: {Name: signers, Items: [K2JCJMDEHXQW5F]}}
  facts: [*comment]

- type: AWS::CloudFront::Function
  link: https://docs.aws.amazon.com/cloudfront/latest/APIReference/API_FunctionConfig.html
  each: FunctionConfig
  valid: {Name: rewrite, FunctionCode: "function handler(event) { return event.request; }", FunctionConfig: {Runtime: cloudfront-js-2.0}}
  facts: [*comment]

- type: AWS::CloudFront::Function
  link: https://docs.aws.amazon.com/cloudfront/latest/APIReference/API_CreateFunction.html
  valid:
    Name: rewrite
    FunctionCode: "function handler(event) { return event.request; }"
    FunctionConfig: {Comment: Rewrites, Runtime: cloudfront-js-2.0}
  facts:
    - id: P7540
      title: CloudFront refuses a function
      then: {FunctionCode: {maxLength: 10240}}
      message: CloudFront refuses a function of more than 10 KB. Shorten it, move its data to a key value store, or use Lambda@Edge.
      refused: {FunctionCode: !Sub ["${A}${A}${A}${A}${A}${A}", {A: !Sub ["${B}${B}${B}${B}${B}${B}", {B: !Sub ["${C}${C}${C}${C}${C}${C}", {C: "/* This stands for fifty bytes of a function's code */"}]}]}]}
      accepted: {}

    - id: P7540
      when: {FunctionConfig.KeyValueStoreAssociations: {minItems: 1}}
      then: {FunctionConfig.Runtime: {isNot: [cloudfront-js-1.0]}, FunctionConfig.KeyValueStoreAssociations: {maxItems: 1}}
      message: A CloudFront function can use one key value store, and only with the runtime cloudfront-js-2.0.
      refused: {FunctionConfig: {Comment: "", Runtime: cloudfront-js-1.0, KeyValueStoreAssociations: [{KeyValueStoreARN: "arn:aws:cloudfront::123456789012:key-value-store/1234"}]}}
      accepted: {FunctionConfig: {Comment: "", Runtime: cloudfront-js-2.0, KeyValueStoreAssociations: [{KeyValueStoreARN: "arn:aws:cloudfront::123456789012:key-value-store/1234"}]}}

- type: AWS::CloudFront::PublicKey
  link: https://docs.aws.amazon.com/cloudfront/latest/APIReference/API_PublicKeyConfig.html
  each: PublicKeyConfig
  valid: {PublicKeyConfig: {Name: signer, CallerReference: signer}}
  facts:
    - id: P7541
      title: A public key is not in PEM format
      then: {EncodedKey: {matches: '(?s)\s*-----BEGIN PUBLIC KEY-----.+-----END PUBLIC KEY-----\s*'}}
      message: CloudFront takes a public key in PEM format, with its lines BEGIN PUBLIC KEY and END PUBLIC KEY.
      refused: {EncodedKey: MIIBIjANBgkqhkiG9w0B}
      accepted: {EncodedKey: "-----BEGIN PUBLIC KEY-----\nMIIBIjANBgkqhkiG9w0B\n-----END PUBLIC KEY-----\n"}
