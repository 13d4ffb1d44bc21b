- id: P7980
  title: Something that must be in us-east-1 is elsewhere
  about: |
    CloudFront takes its certificate, web ACL and Lambda@Edge functions only from `us-east-1`. So do the domain names of AppSync, Cognito
    and edge-optimized APIs for their certificates, and Route 53 for its query logs and signing keys. A resource of the template is in the
    stack's region, so it is judged only when that is given.
  errors:
    - "The function must be in region 'us-east-1'."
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
            ViewerCertificate: {AcmCertificateArn: "arn:aws:acm:eu-west-1:123456789012:certificate/1234", SslSupportMethod: sni-only} # want P7980
  cases:
    - name: a certificate of a stack in Europe
      stack: {region: eu-west-1}
      template: |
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
                ViewerCertificate: {AcmCertificateArn: !Ref Seal, SslSupportMethod: sni-only} # want P7980 warning
    - name: the stack's region in a Sub
      stack: {region: eu-west-1}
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
                ViewerCertificate: {AcmCertificateArn: !Sub "arn:aws:acm:${AWS::Region}:123456789012:certificate/1234", SslSupportMethod: sni-only} # want P7980 warning
    - name: no region is given
      template: |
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
                ViewerCertificate: {AcmCertificateArn: !Ref Seal, SslSupportMethod: sni-only}
    - name: near miss
      stack: {region: eu-west-1}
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
                ViewerCertificate: {AcmCertificateArn: "arn:aws:acm:us-east-1:123456789012:certificate/1234", SslSupportMethod: sni-only}

- id: P7981
  title: An ARN is of another region than the stack
  about: |
    Keys, layers, dead-letter queues, regional certificates, a bucket's notification targets, an alarm's actions and the like must be in
    the region of the resource that uses them. An Amplify app is the exception: it gets its web ACL from `us-east-1`. This is judged only when the stack's region is given.
  errors: ["Invalid region us-east-1 specified. Only us-west-2 is supported."]
  stack: "region: eu-west-1"
  example: |
    Resources:
      Logs: {Type: AWS::Logs::LogGroup, Properties: {KmsKeyId: "arn:aws:kms:us-east-1:123456789012:key/1234"}} # want P7981 warning
  cases:
    - name: no region is given
      template: |
        Resources:
          Logs: {Type: AWS::Logs::LogGroup, Properties: {KmsKeyId: "arn:aws:kms:eu-west-1:123456789012:key/1234"}}
    - name: near miss
      stack: {region: eu-west-1}
      template: |
        Resources:
          Logs: {Type: AWS::Logs::LogGroup, Properties: {KmsKeyId: !Sub "arn:aws:kms:${AWS::Region}:123456789012:key/1234"}}
    - name: an Amplify app's web ACL
      source: https://github.com/aws-amplify/amplify-hosting/issues/36
      stack: {region: us-east-1}
      template: |
        Resources:
          Guard:
            Type: AWS::WAFv2::WebACLAssociation
            Properties: {ResourceArn: "arn:aws:amplify:eu-west-1:123456789012:apps/d1a2b3c4", WebACLArn: !ImportValue acl}

- id: P7982
  title: WAF's scope CLOUDFRONT is used outside us-east-1
  about: |
    A web ACL for CloudFront, and the sets and rule groups that it uses, can be created only in `us-east-1`. This is judged only when the
    stack's region is given.
  stack: "region: eu-west-1"
  example: |
    Resources:
      Office:
        Type: AWS::WAFv2::IPSet
        Properties:
          Scope: CLOUDFRONT # want P7982 warning
          IPAddressVersion: IPV4
          Addresses: [192.0.2.0/24]
  cases:
    - name: no region is given
      template: |
        Resources:
          Office:
            Type: AWS::WAFv2::IPSet
            Properties:
              Scope: CLOUDFRONT
              IPAddressVersion: IPV4
              Addresses: [192.0.2.0/24]
