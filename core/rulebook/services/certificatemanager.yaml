- id: E3503
  title: A validation domain is not above the name
  about: ACM sends its mail to the `ValidationDomain`, which is the name to prove or a domain above it.
  example: |
    Resources:
      Seal:
        Type: AWS::CertificateManager::Certificate
        Properties:
          DomainName: shop.example.com
          DomainValidationOptions:
            - {DomainName: shop.example.com, ValidationDomain: example.org} # want E3503
  cases:
    - name: near miss
      template: |
        Resources:
          Seal:
            Type: AWS::CertificateManager::Certificate
            Properties:
              DomainName: "*.example.com"
              DomainValidationOptions: [{DomainName: "*.example.com", ValidationDomain: example.com}]

- id: P7690
  title: A zone cannot prove a certificate's name
  about: The record that proves a name goes into a public zone that holds the name. A private zone is a warning.
  errors:
    - "is not permitted in zone"
  example: |
    Resources:
      Zone: {Type: AWS::Route53::HostedZone, Properties: {Name: example.org}}
      Seal:
        Type: AWS::CertificateManager::Certificate
        Properties:
          DomainName: shop.example.com
          ValidationMethod: DNS
          DomainValidationOptions:
            - {DomainName: shop.example.com, HostedZoneId: !Ref Zone} # want P7690
  cases:
    - name: a private zone
      template: |
        Resources:
          Zone: {Type: AWS::Route53::HostedZone, Properties: {Name: example.com, VPCs: [{VPCId: vpc-0a1b2c3d, VPCRegion: !Ref AWS::Region}]}}
          Seal:
            Type: AWS::CertificateManager::Certificate
            Properties:
              DomainName: example.com
              ValidationMethod: DNS
              DomainValidationOptions: [{DomainName: example.com, HostedZoneId: !Ref Zone}] # want P7690 warning
    - name: near miss
      template: |
        Resources:
          Zone: {Type: AWS::Route53::HostedZone, Properties: {Name: example.com.}}
          Seal:
            Type: AWS::CertificateManager::Certificate
            Properties: {DomainName: example.com, ValidationMethod: DNS, DomainValidationOptions: [{DomainName: example.com, HostedZoneId: !Ref Zone}]}
