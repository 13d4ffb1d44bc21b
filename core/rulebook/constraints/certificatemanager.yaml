- type: AWS::CertificateManager::Certificate
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-certificate.html
  valid: {DomainName: example.com, ValidationMethod: DNS}
  facts:
    - id: P7651
      title: ACM refuses the domain name
      link: &request https://docs.aws.amazon.com/acm/latest/APIReference/API_RequestCertificate.html
      then:
        DomainName: &name
          characters: "[A-Za-z0-9*.-]"
          notEndsWith: [.]
          matches: '(\*\.)?([A-Za-z0-9]([A-Za-z0-9-]{0,61}[A-Za-z0-9])?\.)+[A-Za-z0-9][A-Za-z0-9-]{0,61}[A-Za-z0-9]'
        SubjectAlternativeNames.*: *name
      message: ACM refuses the name {value}. It takes a full domain name of letters, digits and hyphens, with no dot at its end, and a * only as the first label.
      refused: {DomainName: example.com.}
      accepted: {DomainName: "*.example.com"}

    - id: P7651
      link: *request
      when: {CertificateAuthorityArn: {set: false}}
      then: {DomainName: {maxLength: 64}}
      message: ACM refuses a DomainName of more than 64 characters. Give a shorter one here, and this one in SubjectAlternativeNames.
      refused: {DomainName: the-shop-in-production.in-a-region-far-away.of-a-team.example.com}
      accepted: {SubjectAlternativeNames: [the-shop-in-production.in-a-region-far-away.of-a-team.example.com]}

    - id: P7651
      link: *request
      when: {CertificateAuthorityArn: {set: false}}
      then: {DomainName: {notEndsWith: [.amazonaws.com, .cloudfront.net, .local, .internal]}}
      warning: true
      message: ACM issues a public certificate only for a public domain that you control, and nobody can prove that of {value}.
      refused: {DomainName: shop.internal}
      accepted: {DomainName: internal.example.com}

    - id: P7652
      title: ACM refuses a validation option
      each: DomainValidationOptions.*
      atLeastOne: [HostedZoneId, ValidationDomain]
      message: ACM refuses an option that has only a name. Add the HostedZoneId in which to prove it, or remove the option to add the record yourself.
      refused: {DomainValidationOptions: [{DomainName: example.com}]}
      accepted: &inZone {DomainValidationOptions: [{DomainName: example.com, HostedZoneId: Z0123456789}]}

    - id: P7652
      each: DomainValidationOptions.*
      when: {ValidationDomain: {set: true}}
      forbids: [HostedZoneId]
      warning: true
      message: An option proves a name through a HostedZoneId or through a ValidationDomain, and CloudFormation may refuse both together. Keep one.
      refused: {DomainValidationOptions: [{DomainName: example.com, HostedZoneId: Z0123456789, ValidationDomain: example.com}]}
      accepted: *inZone

    - id: P7652
      defaults: {ValidationMethod: EMAIL}
      when: {ValidationMethod: EMAIL, CertificateAuthorityArn: {set: false}}
      forbids: [DomainValidationOptions.*.HostedZoneId]
      warning: true
      message: A HostedZoneId works only when ValidationMethod is DNS, and that is EMAIL unless set.
      fix: {path: ValidationMethod, set: DNS}
      refused: {<<: *inZone, ValidationMethod: null}
      accepted: *inZone

    - id: P7652
      then: {DomainValidationOptions.*.HostedZoneId: {notStartsWith: [/hostedzone/]}}
      message: CloudFormation takes a zone's id without /hostedzone/ before it.
      refused: {DomainValidationOptions: [{DomainName: example.com, HostedZoneId: /hostedzone/Z0123456789}]}
      accepted: *inZone

    - id: P7652
      each: DomainValidationOptions.*
      warning: true
      when: {HostedZoneId: {set: true}, /SubjectAlternativeNames: {set: false}}
      unless: [{/DomainName: {startsWith: ["*."]}}]
      then: {DomainName: {sameAs: /DomainName}}
      link: https://github.com/awsdocs/aws-cloudformation-user-guide/pull/963
      message: This option is for {value}, but the certificate is for {/DomainName}. CloudFormation then adds no record, and the stack waits until it times out.
      refused: {<<: *inZone, DomainName: www.example.com}
      accepted: *inZone

    - id: P7653
      title: ACM does not issue certificates with the key algorithm
      then: {KeyAlgorithm: {isNot: [RSA_1024, RSA_3072, RSA_4096, EC_secp521r1]}}
      when: {CertificateAuthorityArn: {set: false}}
      message: ACM takes {value} only for an imported certificate. It issues RSA_2048, EC_prime256v1 and EC_secp384r1.
      refused: {KeyAlgorithm: RSA_4096}
      accepted: {KeyAlgorithm: EC_prime256v1}
