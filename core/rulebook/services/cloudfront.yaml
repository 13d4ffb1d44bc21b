- id: E3057
  title: A behavior names no origin
  about: |
    A behavior's `TargetOriginId` is the `Id` of one of the distribution's origins or origin groups.
  errors:
    - "One or more of your origins or origin groups do not exist."
  example: |
    Resources:
      Edge:
        Type: AWS::CloudFront::Distribution
        Properties:
          DistributionConfig:
            Enabled: true
            Origins: [{Id: site, DomainName: origin.example.com, CustomOriginConfig: {OriginProtocolPolicy: https-only}}]
            DefaultCacheBehavior:
              TargetOriginId: sites # want E3057
              ViewerProtocolPolicy: redirect-to-https
              CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6
  cases:
    - name: an unknown id
      template: |
        Resources:
          Edge:
            Type: AWS::CloudFront::Distribution
            Properties:
              DistributionConfig:
                Enabled: true
                Origins: [{Id: site, DomainName: origin.example.com, CustomOriginConfig: {OriginProtocolPolicy: https-only}}]
                DefaultCacheBehavior:
                  TargetOriginId: !Ref AWS::StackName
                  ViewerProtocolPolicy: redirect-to-https
                  CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6
    - name: a further behavior
      template: |
        Resources:
          Edge:
            Type: AWS::CloudFront::Distribution
            Properties:
              DistributionConfig:
                Enabled: true
                Origins: [{Id: site, DomainName: origin.example.com, CustomOriginConfig: {OriginProtocolPolicy: https-only}}]
                DefaultCacheBehavior:
                  TargetOriginId: site
                  ViewerProtocolPolicy: redirect-to-https
                  CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6
                CacheBehaviors:
                  - {PathPattern: /api/*, TargetOriginId: api, ViewerProtocolPolicy: https-only, ForwardedValues: {QueryString: true}} # want E3057

- id: P7601
  title: The bucket for the logs has no ACLs
  about: |
    CloudFront writes standard logs through an ACL, and buckets made since April 2023 have none unless `OwnershipControls` says so. A
    bucket that does not say is a warning, since an older one still has them.
  errors: [The S3 bucket that you specified for CloudFront logs does not enable ACL access]
  example: |
    Resources:
      Logs: {Type: AWS::S3::Bucket}
      Edge:
        Type: AWS::CloudFront::Distribution
        Properties:
          DistributionConfig:
            Enabled: true
            Origins: [{Id: site, DomainName: origin.example.com, CustomOriginConfig: {OriginProtocolPolicy: https-only}}]
            DefaultCacheBehavior:
              TargetOriginId: site
              ViewerProtocolPolicy: redirect-to-https
              CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6
            Logging: {Bucket: !GetAtt Logs.DomainName} # want P7601 warning
  cases:
    - name: ACLs are turned off
      template: |
        Resources:
          Logs: {Type: AWS::S3::Bucket, Properties: {OwnershipControls: {Rules: [{ObjectOwnership: BucketOwnerEnforced}]}}}
          Edge:
            Type: AWS::CloudFront::Distribution
            Properties:
              DistributionConfig:
                Enabled: true
                Origins: [{Id: site, DomainName: origin.example.com, CustomOriginConfig: {OriginProtocolPolicy: https-only}}]
                DefaultCacheBehavior:
                  TargetOriginId: site
                  ViewerProtocolPolicy: redirect-to-https
                  CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6
                Logging: {Bucket: !Sub "${Logs}.s3.amazonaws.com"} # want P7601
    - name: near miss
      template: |
        Resources:
          Logs: {Type: AWS::S3::Bucket, Properties: {OwnershipControls: {Rules: [{ObjectOwnership: BucketOwnerPreferred}]}}}
          Edge:
            Type: AWS::CloudFront::Distribution
            Properties:
              DistributionConfig:
                Enabled: true
                Origins: [{Id: site, DomainName: origin.example.com, CustomOriginConfig: {OriginProtocolPolicy: https-only}}]
                DefaultCacheBehavior:
                  TargetOriginId: site
                  ViewerProtocolPolicy: redirect-to-https
                  CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6
                Logging: {Bucket: !GetAtt Logs.DomainName}

- id: P7602
  title: A function has a feature that Lambda@Edge lacks
  about: |
    A function that runs at the edge is Node.js or Python on x86_64. It has no environment variables, layers, VPC, dead-letter queue or
    container image, and runs for [at most 30 seconds](https://docs.aws.amazon.com/AmazonCloudFront/latest/DeveloperGuide/cloudfront-limits.html#limits-lambda-at-edge).
  errors:
    - "The function cannot have environment variables."
    - "Lambda@Edge does not support functions with an architecture of arm64"
    - "Lambda@Edge does not support functions with a repository type of ECR"
    - "The function timeout is larger than the maximum allowed for functions that are triggered by a CloudFront event"
  example: |
    Resources:
      Rewrite:
        Type: AWS::Lambda::Function
        Properties:
          Role: arn:aws:iam::123456789012:role/edge
          Runtime: nodejs24.x
          Handler: index.handler
          Code: {S3Bucket: builds, S3Key: edge.zip}
          Environment: {Variables: {STAGE: live}} # want P7602
      Published: {Type: AWS::Lambda::Version, Properties: {FunctionName: !Ref Rewrite}}
      Edge:
        Type: AWS::CloudFront::Distribution
        Properties:
          DistributionConfig:
            Enabled: true
            Origins: [{Id: site, DomainName: origin.example.com, CustomOriginConfig: {OriginProtocolPolicy: https-only}}]
            DefaultCacheBehavior:
              TargetOriginId: site
              ViewerProtocolPolicy: redirect-to-https
              CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6
              LambdaFunctionAssociations: [{EventType: origin-request, LambdaFunctionARN: !Ref Published}]
  cases:
    - name: too long, and on Arm
      template: |
        Resources:
          Rewrite:
            Type: AWS::Lambda::Function
            Properties:
              Role: arn:aws:iam::123456789012:role/edge
              Runtime: nodejs24.x
              Handler: index.handler
              Code: {S3Bucket: builds, S3Key: edge.zip}
              Timeout: 31 # want P7602
              Architectures: [arm64] # want P7602
          Published: {Type: AWS::Lambda::Version, Properties: {FunctionName: !Ref Rewrite}}
          Edge:
            Type: AWS::CloudFront::Distribution
            Properties:
              DistributionConfig:
                Enabled: true
                Origins: [{Id: site, DomainName: origin.example.com, CustomOriginConfig: {OriginProtocolPolicy: https-only}}]
                DefaultCacheBehavior:
                  TargetOriginId: site
                  ViewerProtocolPolicy: redirect-to-https
                  CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6
                  LambdaFunctionAssociations: [{EventType: viewer-request, LambdaFunctionARN: !Ref Published}]
    - name: a viewer event has the same memory and time as any other
      template: |
        Resources:
          Rewrite:
            Type: AWS::Lambda::Function
            Properties:
              Role: arn:aws:iam::123456789012:role/edge
              Runtime: nodejs24.x
              Handler: index.handler
              Code: {S3Bucket: builds, S3Key: edge.zip}
              MemorySize: 256
              Timeout: 30
          Published: {Type: AWS::Lambda::Version, Properties: {FunctionName: !Ref Rewrite}}
          Edge:
            Type: AWS::CloudFront::Distribution
            Properties:
              DistributionConfig:
                Enabled: true
                Origins: [{Id: site, DomainName: origin.example.com, CustomOriginConfig: {OriginProtocolPolicy: https-only}}]
                DefaultCacheBehavior:
                  TargetOriginId: site
                  ViewerProtocolPolicy: redirect-to-https
                  CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6
                  LambdaFunctionAssociations: [{EventType: viewer-request, LambdaFunctionARN: !Ref Published}]

- id: P7603
  title: The certificate does not cover an alias
  about: |
    Each alias is one of the certificate's names. A `*` stands for exactly one label, so `*.example.com` does not cover `example.com`.
  errors:
    - "doesn't cover the alternate domain name"
  example: |
    Resources:
      Seal: {Type: AWS::CertificateManager::Certificate, Properties: {DomainName: "*.example.com", ValidationMethod: DNS}}
      Edge:
        Type: AWS::CloudFront::Distribution
        Properties:
          DistributionConfig:
            Enabled: true
            Origins: [{Id: site, DomainName: origin.example.com, CustomOriginConfig: {OriginProtocolPolicy: https-only}}]
            DefaultCacheBehavior:
              TargetOriginId: site
              ViewerProtocolPolicy: redirect-to-https
              CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6
            Aliases:
              - www.example.com
              - example.com # want P7603
            ViewerCertificate: {AcmCertificateArn: !Ref Seal, SslSupportMethod: sni-only}
  cases:
    - name: near miss
      template: |
        Resources:
          Seal: {Type: AWS::CertificateManager::Certificate, Properties: {DomainName: "*.example.com", ValidationMethod: DNS, SubjectAlternativeNames: [example.com]}}
          Edge:
            Type: AWS::CloudFront::Distribution
            Properties:
              DistributionConfig:
                Enabled: true
                Origins: [{Id: site, DomainName: origin.example.com, CustomOriginConfig: {OriginProtocolPolicy: https-only}}]
                DefaultCacheBehavior:
                  TargetOriginId: site
                  ViewerProtocolPolicy: redirect-to-https
                  CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6
                Aliases: [www.example.com, example.com]
                ViewerCertificate: {AcmCertificateArn: !Ref Seal, SslSupportMethod: sni-only}

- id: P7604
  title: Two distributions have the same alias
  about: |
    An alias belongs to one distribution, across all accounts.
  example: |
    Resources:
      Edge:
        Type: AWS::CloudFront::Distribution
        Properties:
          DistributionConfig:
            Enabled: true
            Origins: [{Id: site, DomainName: origin.example.com, CustomOriginConfig: {OriginProtocolPolicy: https-only}}]
            DefaultCacheBehavior:
              TargetOriginId: site
              ViewerProtocolPolicy: redirect-to-https
              CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6
            Aliases: [www.example.com]
            ViewerCertificate: {AcmCertificateArn: "arn:aws:acm:us-east-1:123456789012:certificate/1234", SslSupportMethod: sni-only}
      Other:
        Type: AWS::CloudFront::Distribution
        Properties:
          DistributionConfig:
            Enabled: true
            Origins: [{Id: site, DomainName: origin.example.com, CustomOriginConfig: {OriginProtocolPolicy: https-only}}]
            DefaultCacheBehavior:
              TargetOriginId: site
              ViewerProtocolPolicy: redirect-to-https
              CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6
            Aliases: [www.example.com] # want P7604
            ViewerCertificate: {AcmCertificateArn: "arn:aws:acm:us-east-1:123456789012:certificate/1234", SslSupportMethod: sni-only}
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
                DefaultCacheBehavior:
                  TargetOriginId: site
                  ViewerProtocolPolicy: redirect-to-https
                  CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6
                Aliases: [www.example.com, example.com]
                ViewerCertificate: {AcmCertificateArn: "arn:aws:acm:us-east-1:123456789012:certificate/1234", SslSupportMethod: sni-only}
