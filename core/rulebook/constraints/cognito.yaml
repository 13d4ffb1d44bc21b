- type: AWS::Cognito::UserPool
  link: https://docs.aws.amazon.com/cognito-user-identity-pools/latest/APIReference/API_CreateUserPool.html
  facts:
    - id: P6601
      title: Cognito refuses the pool's name
      then: {UserPoolName: &name {characters: '[\w\s+=,.@-]'}}
      message: Cognito refuses the name {value}. It takes letters, digits, spaces and the marks _+=,.@-.
      refused: {UserPoolName: shop/users}
      accepted: {UserPoolName: shop users}

    - id: P6602
      title: Cognito refuses the ways to sign in
      when: {AliasAttributes: {minItems: 1}, UsernameAttributes: {minItems: 1}}
      forbids: [AliasAttributes]
      message: Cognito takes AliasAttributes or UsernameAttributes, not both.
      refused: {AliasAttributes: [email], UsernameAttributes: [email]}
      accepted: {UsernameAttributes: [email]}

    - id: P6602
      then: {UsernameAttributes.*: &contact [email, phone_number], AutoVerifiedAttributes.*: *contact}
      message: Cognito takes only email and phone_number here.
      refused: {UsernameAttributes: [username]}
      accepted: {UsernameAttributes: [email, phone_number]}

    - id: P6602
      then: {AliasAttributes.*: [email, phone_number, preferred_username]}
      message: Cognito takes only email, phone_number and preferred_username as aliases.
      refused: {AliasAttributes: [username]}
      accepted: {AliasAttributes: [preferred_username]}

    - id: P6602
      then: {Policies.SignInPolicy.AllowedFirstAuthFactors: {includes: [PASSWORD]}}
      message: Cognito needs PASSWORD among the first factors.
      errors: [PASSWORD should be configured as one of the allowed first auth factors]
      refused: {Policies: {SignInPolicy: {AllowedFirstAuthFactors: [WEB_AUTHN]}}}
      accepted: {Policies: {SignInPolicy: {AllowedFirstAuthFactors: [PASSWORD, WEB_AUTHN]}}}

    - id: P6603
      title: A pool verifies what it cannot
      when: {AutoVerifiedAttributes.*: phone_number}
      requires: [SmsConfiguration]
      message: Cognito needs an SmsConfiguration to verify phone numbers.
      errors:
        - SMS configuration is required when phone_number is selected for auto verification
        - All attributes in AttributesRequireVerificationBeforeUpdate must exist in AutoVerifiedAttributes
      refused: {AutoVerifiedAttributes: [phone_number]}
      accepted: {AutoVerifiedAttributes: [email]}

    - id: P6603
      then: {UserAttributeUpdateSettings.AttributesRequireVerificationBeforeUpdate.*: {among: AutoVerifiedAttributes.*}}
      message: Cognito can verify {value} before an update only if AutoVerifiedAttributes has it too.
      refused: {UserAttributeUpdateSettings: {AttributesRequireVerificationBeforeUpdate: [email]}}
      accepted: {UserAttributeUpdateSettings: {AttributesRequireVerificationBeforeUpdate: [email]}, AutoVerifiedAttributes: [email]}

    - id: P6604
      title: Cognito refuses the pool's MFA settings
      when: {MfaConfiguration: ["ON", OPTIONAL]}
      atLeastOne: [EnabledMfas, SmsConfiguration]
      message: >-
        Cognito needs a second factor when MFA is on or optional. Set EnabledMfas, such as to SOFTWARE_TOKEN_MFA, or give an
        SmsConfiguration.
      errors:
        - SMS configuration and Auto verification for phone_number are required when MFA is required/optional
        - "Invalid MFA configuration given, can't turn off MFA and configure an MFA together."
      refused: {MfaConfiguration: OPTIONAL}
      accepted: {MfaConfiguration: OPTIONAL, EnabledMfas: [SOFTWARE_TOKEN_MFA]}

    - id: P6604
      then: {MfaConfiguration: ["ON", "OFF", OPTIONAL]}
      message: MfaConfiguration is "ON", "OFF" or OPTIONAL. In YAML, ON and OFF need quotes, or they become true and false.
      errors: ["at 'mfaConfiguration' failed to satisfy constraint: Member must satisfy enum value set: [OPTIONAL, OFF, ON]"]
      refused: {MfaConfiguration: false}
      accepted: {MfaConfiguration: "OFF"}

    - id: P6604
      when: {MfaConfiguration: "OFF", EnabledMfas: {minItems: 1}}
      forbids: [EnabledMfas]
      message: Cognito refuses EnabledMfas while MfaConfiguration is OFF.
      refused: {MfaConfiguration: "OFF", EnabledMfas: [SOFTWARE_TOKEN_MFA]}
      accepted: {MfaConfiguration: "ON", EnabledMfas: [SOFTWARE_TOKEN_MFA]}

    - id: P6604
      link: &pool https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpool.html
      then: {EnabledMfas.*: [SMS_MFA, SOFTWARE_TOKEN_MFA, EMAIL_OTP]}
      warning: true
      message: Cognito's second factors are SMS_MFA, SOFTWARE_TOKEN_MFA and EMAIL_OTP.
      refused: {MfaConfiguration: "ON", EnabledMfas: [TOTP]}
      accepted: {MfaConfiguration: "ON", EnabledMfas: [SOFTWARE_TOKEN_MFA]}

    - id: P6604
      link: *pool
      when: {EnabledMfas.*: SMS_MFA}
      requires: [SmsConfiguration]
      message: Cognito needs an SmsConfiguration for SMS_MFA.
      refused: {MfaConfiguration: "ON", EnabledMfas: [SMS_MFA]}
      accepted: {MfaConfiguration: "ON", EnabledMfas: [SMS_MFA], SmsConfiguration: {SnsCallerArn: !Sub "arn:aws:iam::${AWS::AccountId}:role/shop"}}

    - id: P6604
      link: *pool
      defaults: {EmailConfiguration.EmailSendingAccount: COGNITO_DEFAULT}
      when: {EnabledMfas.*: EMAIL_OTP}
      then: {EmailConfiguration.EmailSendingAccount: DEVELOPER}
      message: Cognito sends MFA codes by email only through your own SES identity. Set EmailSendingAccount to DEVELOPER.
      refused: {MfaConfiguration: "ON", EnabledMfas: [EMAIL_OTP]}
      accepted:
        MfaConfiguration: "ON"
        EnabledMfas: [EMAIL_OTP]
        EmailConfiguration: {EmailSendingAccount: DEVELOPER, SourceArn: !Sub "arn:aws:ses:${AWS::Region}:${AWS::AccountId}:identity/example.com"}

    - id: P6605
      title: Cognito refuses the pool's email settings
      when: {EmailConfiguration.EmailSendingAccount: DEVELOPER}
      requires: [EmailConfiguration.SourceArn]
      message: Cognito needs the SourceArn of a verified SES identity to send as DEVELOPER.
      refused: {EmailConfiguration: {EmailSendingAccount: DEVELOPER}}
      accepted:
        EmailConfiguration: {EmailSendingAccount: DEVELOPER, SourceArn: !Sub "arn:aws:ses:${AWS::Region}:${AWS::AccountId}:identity/example.com"}

    - id: P6605
      then: {EmailConfiguration.SourceArn: {startsWith: ["arn:"]}}
      message: SourceArn is the ARN of an SES identity, such as arn:aws:ses:REGION:ACCOUNT:identity/example.com.
      refused: {EmailConfiguration: {SourceArn: shop@example.com}}
      accepted: {EmailConfiguration: {SourceArn: !Sub "arn:aws:ses:${AWS::Region}:${AWS::AccountId}:identity/example.com"}}

    - id: P6606
      title: A message lacks its placeholder
      then:
        EmailVerificationMessage: &code {contains: ["{####}"]}
        EmailAuthenticationMessage: *code
        SmsVerificationMessage: *code
        SmsAuthenticationMessage: *code
        VerificationMessageTemplate.EmailMessage: *code
        VerificationMessageTemplate.SmsMessage: *code
      message: Cognito refuses a message that has no {####} to put the code in.
      errors: [Invalid SMS message for Admin create user flow parameter]
      refused: {EmailVerificationMessage: Welcome to the shop}
      accepted: {EmailVerificationMessage: "Your code is {####}"}

    - id: P6606
      then: {VerificationMessageTemplate.EmailMessageByLink: {matches: '(?s).*\{##.*##\}.*'}}
      message: Cognito refuses a message that has no {##text##} to make the link of.
      refused: {VerificationMessageTemplate: {EmailMessageByLink: Welcome to the shop}}
      accepted: {VerificationMessageTemplate: {EmailMessageByLink: "{##Confirm##} your address"}}

    - id: P6606
      each: AdminCreateUserConfig.InviteMessageTemplate
      when: {/Policies.SignInPolicy: {set: false}}
      then: {EmailMessage: &invitation {matches: '(?s).*(\{username\}.*\{####\}|\{####\}.*\{username\}).*'}, SMSMessage: *invitation}
      message: Cognito needs both {username} and {####}, for the password, in an invitation.
      refused: {AdminCreateUserConfig: {InviteMessageTemplate: {EmailMessage: "Your password is {####}"}}}
      accepted: {AdminCreateUserConfig: {InviteMessageTemplate: {EmailMessage: "Sign in as {username} with {####}"}}}

    - id: P6607
      title: Cognito refuses the password policy
      then: {Policies.PasswordPolicy.MinimumLength: {min: 6, max: 99}}
      message: Cognito takes a MinimumLength from 6 to 99.
      refused: {Policies: {PasswordPolicy: {MinimumLength: 4}}}
      accepted: {Policies: {PasswordPolicy: {MinimumLength: 6}}}

    - id: P6607
      then:
        Policies.PasswordPolicy.PasswordHistorySize: {min: 0, max: 24}
        Policies.PasswordPolicy.TemporaryPasswordValidityDays: {min: 0, max: 365}
        AdminCreateUserConfig.UnusedAccountValidityDays: {min: 0, max: 365}
      message: Cognito remembers 24 passwords at most, and keeps a temporary one for 365 days at most.
      refused: {Policies: {PasswordPolicy: {TemporaryPasswordValidityDays: 400}}}
      accepted: {Policies: {PasswordPolicy: {TemporaryPasswordValidityDays: 365}}}

    - id: P6607
      atMostOne: [Policies.PasswordPolicy.TemporaryPasswordValidityDays, AdminCreateUserConfig.UnusedAccountValidityDays]
      message: TemporaryPasswordValidityDays has replaced UnusedAccountValidityDays, and Cognito refuses both together.
      fix: {remove: true}
      refused:
        Policies: {PasswordPolicy: {TemporaryPasswordValidityDays: 7}}
        AdminCreateUserConfig: {UnusedAccountValidityDays: 7, AllowAdminCreateUserOnly: true}
      accepted: {Policies: {PasswordPolicy: {TemporaryPasswordValidityDays: 7}}}

    - id: P6608
      title: A custom attribute is required
      link: &attributes https://docs.aws.amazon.com/cognito/latest/developerguide/user-pool-settings-attributes.html
      each: Schema.*
      when: {Required: true}
      then:
        Name: &standard [
          address, birthdate, email, email_verified, family_name, gender, given_name, locale, middle_name, name, nickname,
          phone_number, phone_number_verified, picture, preferred_username, profile, sub, updated_at, website, zoneinfo]
      message: Cognito can require only its standard attributes, and {value} is not one. Remove Required.
      errors: [Required custom attributes are not supported currently.]
      refused: {Schema: [{Name: team, AttributeDataType: String, Required: true}]}
      accepted: {Schema: [{Name: email, Required: true}]}

    - id: P6609
      title: Cognito refuses an attribute
      link: *attributes
      each: Schema.*
      unless: [{Name: *standard}]
      requires: [AttributeDataType]
      message: Cognito needs an AttributeDataType for the custom attribute {Name}.
      errors: ["Invalid AttributeDataType input, consider using the provided AttributeDataType enum."]
      refused: {Schema: [{Name: team}]}
      accepted: {Schema: [{Name: email}]}

    - id: P6609
      link: *attributes
      then: {Schema.*.AttributeDataType: [String, Number, DateTime, Boolean]}
      message: An attribute's type is String, Number, DateTime or Boolean.
      refused: {Schema: [{Name: team, AttributeDataType: string}]}
      accepted: {Schema: [{Name: team, AttributeDataType: String}]}

    - id: P6609
      link: *attributes
      each: Schema.*
      unless: [{Name: *standard}]
      then: {Name: {maxLength: 20, notContains: [" "]}}
      message: Cognito refuses the name {value}. An attribute's name has up to 20 characters, and no spaces.
      refused: {Schema: [{Name: preferred_delivery_day, AttributeDataType: String}]}
      accepted: {Schema: [{Name: delivery_day, AttributeDataType: String}]}

    - id: P6609
      link: *attributes
      then: {Schema: {uniqueBy: Name}}
      message: Cognito refuses a second attribute named {value}.
      refused: {Schema: [{Name: email}, {Name: email, Required: true}]}
      accepted: {Schema: [{Name: email}, {Name: name}]}

    - id: P6609
      link: *attributes
      each: Schema.*
      then:
        StringAttributeConstraints.MinLength: {atMost: StringAttributeConstraints.MaxLength}
        NumberAttributeConstraints.MinValue: {atMost: NumberAttributeConstraints.MaxValue}
      message: Cognito refuses an attribute whose minimum is above its maximum.
      refused: {Schema: [{Name: team, AttributeDataType: String, StringAttributeConstraints: {MinLength: "9", MaxLength: "3"}}]}
      accepted: {Schema: [{Name: team, AttributeDataType: String, StringAttributeConstraints: {MinLength: "3", MaxLength: "4096"}}]}

    - id: P6610
      title: Cognito refuses the ways to recover an account
      each: AccountRecoverySetting
      then: {RecoveryMechanisms: {uniqueBy: Priority}, RecoveryMechanisms.*.Priority: {min: 1, max: 2}}
      message: Cognito takes two ways to recover at most, with the priorities 1 and 2.
      refused: {AccountRecoverySetting: {RecoveryMechanisms: [{Name: verified_email, Priority: 0}]}}
      accepted: {AccountRecoverySetting: {RecoveryMechanisms: [{Name: verified_email, Priority: 1}]}}

    - id: P6610
      then: {AccountRecoverySetting.RecoveryMechanisms.*.Name: [verified_email, verified_phone_number, admin_only]}
      message: An account is recovered by verified_email, verified_phone_number or admin_only.
      refused: {AccountRecoverySetting: {RecoveryMechanisms: [{Name: email, Priority: 1}]}}
      accepted: {AccountRecoverySetting: {RecoveryMechanisms: [{Name: admin_only, Priority: 1}]}}

    - id: P6610
      each: AccountRecoverySetting
      when: {RecoveryMechanisms.*.Name: admin_only}
      then: {RecoveryMechanisms: {maxItems: 1}}
      message: Cognito takes admin_only only on its own.
      refused: {AccountRecoverySetting: {RecoveryMechanisms: [{Name: verified_email, Priority: 1}, {Name: admin_only, Priority: 2}]}}
      accepted: {AccountRecoverySetting: {RecoveryMechanisms: [{Name: admin_only, Priority: 1}]}}

    - id: P6611
      title: A pool's triggers do not fit together
      each: LambdaConfig
      when: {KMSKeyID: {set: false}}
      forbids: [CustomEmailSender, CustomSMSSender]
      message: Cognito needs a KMSKeyID to encrypt the codes that it gives a custom sender.
      refused:
        LambdaConfig: {CustomEmailSender: {LambdaArn: !Sub "arn:aws:lambda:${AWS::Region}:${AWS::AccountId}:function:shop", LambdaVersion: V1_0}}
      accepted: {LambdaConfig: {CustomMessage: !Sub "arn:aws:lambda:${AWS::Region}:${AWS::AccountId}:function:shop"}}

    - id: P6611
      each: LambdaConfig
      then: {PreTokenGeneration: {sameAs: PreTokenGenerationConfig.LambdaArn}}
      message: PreTokenGeneration and PreTokenGenerationConfig must name the same function. Keep only the latter.
      refused:
        LambdaConfig:
          PreTokenGeneration: "arn:aws:lambda:us-east-1:111122223333:function:old"
          PreTokenGenerationConfig: {LambdaArn: "arn:aws:lambda:us-east-1:111122223333:function:new", LambdaVersion: V2_0}
      accepted:
        LambdaConfig:
          PreTokenGenerationConfig: {LambdaArn: !Sub "arn:aws:lambda:${AWS::Region}:${AWS::AccountId}:function:shop", LambdaVersion: V2_0}

    - id: P6612
      title: A pool's tier lacks this feature
      link: &tiers https://docs.aws.amazon.com/cognito/latest/developerguide/cognito-sign-in-feature-plans.html
      when: {UserPoolTier: [LITE, ESSENTIALS]}
      then: {UserPoolAddOns.AdvancedSecurityMode: {isNot: [AUDIT, ENFORCED]}}
      message: Cognito offers threat protection only in the PLUS tier.
      refused: {UserPoolTier: ESSENTIALS, UserPoolAddOns: {AdvancedSecurityMode: ENFORCED}}
      accepted: {UserPoolTier: PLUS, UserPoolAddOns: {AdvancedSecurityMode: ENFORCED}}

    - id: P6612
      link: *tiers
      when: {UserPoolTier: LITE}
      then:
        Policies.SignInPolicy.AllowedFirstAuthFactors.*: PASSWORD
        Policies.PasswordPolicy.PasswordHistorySize: {max: 0}
        LambdaConfig.PreTokenGenerationConfig.LambdaVersion: V1_0
      message: Cognito offers this only from the ESSENTIALS tier up.
      refused: {UserPoolTier: LITE, Policies: {PasswordPolicy: {PasswordHistorySize: 5}}}
      accepted: {Policies: {PasswordPolicy: {PasswordHistorySize: 5}}}

- type: AWS::Cognito::UserPoolClient
  link: https://docs.aws.amazon.com/cognito-user-identity-pools/latest/APIReference/API_CreateUserPoolClient.html
  valid:
    UserPoolId: us-east-1_a1b2c3d4e
    AllowedOAuthFlowsUserPoolClient: true
    AllowedOAuthFlows: [code]
    AllowedOAuthScopes: [openid]
    CallbackURLs: ["https://example.com/back"]
  facts:
    - id: P6613
      title: A client's OAuth settings are incomplete
      when: {AllowedOAuthFlowsUserPoolClient: true}
      requires: [AllowedOAuthFlows, AllowedOAuthScopes]
      then: {AllowedOAuthFlows: {minItems: 1}, AllowedOAuthScopes: {minItems: 1}}
      message: Cognito needs at least one item in {property} for a client that uses OAuth.
      errors: [AllowedOAuthFlows and AllowedOAuthScopes are required if user pool client is allowed to use OAuth flows.]
      refused: {AllowedOAuthScopes: null}
      accepted: {}

    - id: P6613
      when: {AllowedOAuthFlowsUserPoolClient: true, AllowedOAuthFlows.*: [code, implicit]}
      requires: [CallbackURLs]
      then: {CallbackURLs: {minItems: 1}}
      message: Cognito needs CallbackURLs for the code and implicit flows.
      refused: {CallbackURLs: null}
      accepted: {}

    - id: P6614
      title: Cognito refuses the client's flows
      when: {AllowedOAuthFlows.*: client_credentials}
      then: {AllowedOAuthFlows.*: {isNot: [code, implicit]}}
      message: Cognito refuses {value} beside client_credentials. Make a client for each.
      errors:
        - client_credentials flow can not be selected along with code flow or implicit flow.
        - client_credentials flow can not be selected if client does not have a client secret.
        - openid is not supported with client_credentials flow
      refused: {AllowedOAuthFlows: [client_credentials, code], AllowedOAuthScopes: [shop/read], GenerateSecret: true}
      accepted: {AllowedOAuthFlows: [code, implicit]}

    - id: P6614
      defaults: {GenerateSecret: "false"}
      when: {AllowedOAuthFlows.*: client_credentials}
      then: {GenerateSecret: true}
      message: Cognito allows client_credentials only to a client with a secret.
      fix: {set: true}
      refused: {AllowedOAuthFlows: [client_credentials], AllowedOAuthScopes: [shop/read]}
      accepted: {AllowedOAuthFlows: [client_credentials], AllowedOAuthScopes: [shop/read], GenerateSecret: true}

    - id: P6614
      when: {AllowedOAuthFlows: {includes: [client_credentials], maxItems: 1}}
      then: {AllowedOAuthScopes.*: {isNot: [openid, email, phone, profile]}}
      message: The scope {value} is about a user, and client_credentials has none. Use a resource server's scopes.
      refused: {AllowedOAuthFlows: [client_credentials], GenerateSecret: true}
      accepted: {AllowedOAuthFlows: [client_credentials], AllowedOAuthScopes: [shop/read], GenerateSecret: true}

    - id: P6614
      then: {AllowedOAuthFlows.*: [code, implicit, client_credentials]}
      message: Cognito's OAuth flows are code, implicit and client_credentials.
      refused: {AllowedOAuthFlows: [token]}
      accepted: {AllowedOAuthFlows: [implicit]}

    - id: P6614
      when: {ExplicitAuthFlows.*: {startsWith: [ALLOW_]}}
      then: {ExplicitAuthFlows.*: {isNot: [ADMIN_NO_SRP_AUTH, CUSTOM_AUTH_FLOW_ONLY, USER_PASSWORD_AUTH]}}
      message: Cognito refuses the old name {value} beside flows that start with ALLOW_. Use the new names throughout.
      refused: {ExplicitAuthFlows: [ALLOW_REFRESH_TOKEN_AUTH, USER_PASSWORD_AUTH]}
      accepted: {ExplicitAuthFlows: [ALLOW_REFRESH_TOKEN_AUTH, ALLOW_USER_PASSWORD_AUTH]}

    - id: P6614
      warning: true
      then:
        ExplicitAuthFlows.*: [
          ALLOW_ADMIN_USER_PASSWORD_AUTH, ALLOW_CUSTOM_AUTH, ALLOW_REFRESH_TOKEN_AUTH, ALLOW_USER_AUTH, ALLOW_USER_PASSWORD_AUTH,
          ALLOW_USER_SRP_AUTH, ALLOW_CLIENT_TOKEN_AUTH, ADMIN_NO_SRP_AUTH, CUSTOM_AUTH_FLOW_ONLY, USER_PASSWORD_AUTH]
      message: Cognito has no flow named {value}.
      refused: {ExplicitAuthFlows: [USER_SRP_AUTH]}
      accepted: {ExplicitAuthFlows: [ALLOW_USER_SRP_AUTH]}

    - id: P6614
      link: https://docs.aws.amazon.com/cognito/latest/developerguide/amazon-cognito-user-pools-using-the-refresh-token.html
      when: {RefreshTokenRotation.Feature: ENABLED}
      then: {ExplicitAuthFlows.*: {isNot: [ALLOW_REFRESH_TOKEN_AUTH]}}
      message: Cognito refuses ALLOW_REFRESH_TOKEN_AUTH for a client that rotates its refresh tokens.
      errors: [ALLOW_REFRESH_TOKEN_AUTH is not a permitted ExplicitAuthFlow when refresh token rotation is enabled.]
      fix: {remove: true}
      refused: {RefreshTokenRotation: {Feature: ENABLED}, ExplicitAuthFlows: [ALLOW_USER_SRP_AUTH, ALLOW_REFRESH_TOKEN_AUTH]}
      accepted: {RefreshTokenRotation: {Feature: ENABLED}, ExplicitAuthFlows: [ALLOW_USER_SRP_AUTH]}

    - id: P6615
      title: Cognito has no such scope
      then: {AllowedOAuthScopes.*: {matches: 'openid|email|phone|profile|aws\.cognito\.signin\.user\.admin|.*/.*'}}
      message: >-
        Cognito has no scope {value}. It takes openid, email, phone, profile, aws.cognito.signin.user.admin, or a resource server's
        identifier/name.
      errors: [Invalid scope requested]
      refused: {AllowedOAuthScopes: [offline_access]}
      accepted: {AllowedOAuthScopes: [openid, shop/read]}

    - id: P6616
      title: Cognito refuses a client's URL
      then: {CallbackURLs.*: {contains: [":"], notContains: ["#"]}}
      message: >-
        Cognito refuses the callback {value}. It is a whole URL, with a scheme and no # fragment.
      refused: {CallbackURLs: ["https://example.com/#/back"]}
      accepted: {CallbackURLs: ["shop://back"]}

    - id: P6616
      then: {DefaultRedirectURI: {among: CallbackURLs.*}}
      message: Cognito needs DefaultRedirectURI to be one of the CallbackURLs.
      refused: {DefaultRedirectURI: "https://example.com"}
      accepted: {DefaultRedirectURI: "https://example.com/back"}

    - id: P6617
      title: Cognito refuses a client's attribute
      then:
        ReadAttributes.*: &attribute
          matches: '.+:.+|identities|address|birthdate|(email|phone_number)(_verified)?|gender|(family_|given_|middle_|nick|preferred_user)?name|locale|picture|profile|sub|updated_at|website|zoneinfo'
        WriteAttributes.*: *attribute
      message: Cognito has no standard attribute {value}. A custom one is written custom:name.
      refused: {ReadAttributes: [team]}
      accepted: {ReadAttributes: [email, "custom:team"]}

    - id: P6617
      then: {WriteAttributes.*: {isNot: [email_verified, phone_number_verified]}}
      message: Only Cognito sets {value}, so a client cannot write it.
      fix: {remove: true}
      refused: {WriteAttributes: [email, email_verified]}
      accepted: {ReadAttributes: [email, email_verified]}

    - id: P6618
      title: Cognito refuses a client's setting
      defaults: {GenerateSecret: "false"}
      when: {EnablePropagateAdditionalUserContextData: true}
      then: {GenerateSecret: true}
      message: Cognito takes additional user context only from a client with a secret.
      refused: {EnablePropagateAdditionalUserContextData: true}
      accepted: {EnablePropagateAdditionalUserContextData: true, GenerateSecret: true}

    - id: P6618
      then:
        TokenValidityUnits.AccessToken: &units [seconds, minutes, hours, days]
        TokenValidityUnits.IdToken: *units
        TokenValidityUnits.RefreshToken: *units
      message: Cognito counts validity in seconds, minutes, hours or days.
      refused: {TokenValidityUnits: {AccessToken: hour}}
      accepted: {TokenValidityUnits: {AccessToken: hours}}

    - id: P6618
      then: {PreventUserExistenceErrors: [ENABLED, LEGACY]}
      message: PreventUserExistenceErrors is ENABLED or LEGACY.
      refused: {PreventUserExistenceErrors: true}
      accepted: {PreventUserExistenceErrors: ENABLED}

    - id: P6618
      then: {ClientName: *name}
      message: Cognito refuses the name {value}. It takes letters, digits, spaces and the marks _+=,.@-.
      refused: {ClientName: shop/web}
      accepted: {ClientName: shop web}

- type: AWS::Cognito::UserPoolDomain
  link: https://docs.aws.amazon.com/cognito/latest/developerguide/cognito-user-pools-assign-domain-prefix.html
  valid: {UserPoolId: us-east-1_a1b2c3d4e, Domain: shop}
  resources:
    Lite: {Type: AWS::Cognito::UserPool, Properties: {UserPoolTier: LITE}}
  facts:
    - id: P6619
      title: Cognito refuses the domain
      when: {CustomDomainConfig: {set: false}}
      then: {Domain: {notContains: [aws, amazon, cognito]}}
      message: Cognito refuses the prefix {value}, since it reserves the words aws, amazon and cognito.
      errors: [Domain cannot contain reserved word]
      refused: {Domain: !Sub "aws-shop-${AWS::AccountId}"}
      accepted: {Domain: !Sub "shop-${AWS::AccountId}"}

    - id: P6619
      when: {CustomDomainConfig: {set: false}}
      then: {Domain: {characters: "[a-z0-9-]", maxLength: 63, notStartsWith: ["-"], notEndsWith: ["-"]}}
      message: >-
        Cognito refuses the prefix {value}. It has up to 63 lower-case letters, digits and inner hyphens. A whole domain needs a
        CustomDomainConfig.
      refused: {Domain: login.example.com}
      accepted: {Domain: login.example.com, CustomDomainConfig: {CertificateArn: "arn:aws:acm:us-east-1:111122223333:certificate/1a2b"}}

    - id: P6619
      when: {CustomDomainConfig.CertificateArn: {set: true}}
      then: {Domain: {contains: [.]}}
      message: With a certificate, Domain is a whole name such as login.example.com.
      refused: {CustomDomainConfig: {CertificateArn: "arn:aws:acm:us-east-1:111122223333:certificate/1a2b"}}
      accepted: {}

    - id: P6619
      link: *tiers
      follows: {UserPoolId: AWS::Cognito::UserPool}
      when: {UserPoolId.UserPoolTier: LITE}
      then: {ManagedLoginVersion: {max: 1}}
      message: Cognito offers managed login only from the ESSENTIALS tier up.
      refused: {UserPoolId: !Ref Lite, ManagedLoginVersion: 2}
      accepted: {UserPoolId: !Ref Lite, ManagedLoginVersion: 1}

- type: AWS::Cognito::UserPoolIdentityProvider
  link: https://docs.aws.amazon.com/cognito-user-identity-pools/latest/APIReference/API_CreateIdentityProvider.html
  valid:
    UserPoolId: us-east-1_a1b2c3d4e
    ProviderName: Google
    ProviderType: Google
    ProviderDetails: {client_id: shop, client_secret: "{{resolve:secretsmanager:shop}}", authorize_scopes: openid}
  facts:
    - id: P6620
      title: Cognito refuses the provider's name
      when: {ProviderType: [Google, Facebook, LoginWithAmazon, SignInWithApple]}
      then: {ProviderName: {sameAs: ProviderType}}
      message: A provider of the type {ProviderType} must have that as its name too.
      refused: {ProviderName: GoogleLogin}
      accepted: {}

    - id: P6620
      then: {ProviderName: {maxLength: 32}}
      message: A provider's name has 32 characters at most.
      refused: {ProviderType: SAML, ProviderName: the-directory-of-all-our-employees, ProviderDetails: {MetadataURL: "https://example.com/saml"}}
      accepted: {ProviderType: SAML, ProviderName: employees, ProviderDetails: {MetadataURL: "https://example.com/saml"}}

    - id: P6621
      title: A provider's details are incomplete
      when: {ProviderType: [Google, Facebook, LoginWithAmazon]}
      requires: [ProviderDetails.client_id, ProviderDetails.client_secret, ProviderDetails.authorize_scopes]
      message: Cognito needs {property} for a social provider.
      refused: {ProviderDetails: {client_id: shop, client_secret: "{{resolve:secretsmanager:shop}}"}}
      accepted: {}

    - id: P6621
      when: {ProviderType: OIDC}
      requires: [ProviderDetails.client_id, ProviderDetails.authorize_scopes, ProviderDetails.oidc_issuer, ProviderDetails.attributes_request_method]
      message: Cognito needs {property} for an OpenID Connect provider.
      refused: {ProviderType: OIDC, ProviderName: staff}
      accepted:
        ProviderType: OIDC
        ProviderName: staff
        ProviderDetails: {client_id: shop, authorize_scopes: openid, oidc_issuer: "https://example.com", attributes_request_method: GET}

    - id: P6621
      when: {ProviderType: SignInWithApple}
      requires: [ProviderDetails.client_id, ProviderDetails.team_id, ProviderDetails.key_id, ProviderDetails.private_key]
      message: Cognito needs {property} to sign in with Apple.
      refused: {ProviderType: SignInWithApple, ProviderName: SignInWithApple}
      accepted: {}

    - id: P6621
      when: {ProviderType: SAML}
      atLeastOne: [ProviderDetails.MetadataURL, ProviderDetails.MetadataFile]
      atMostOne: [ProviderDetails.MetadataURL, ProviderDetails.MetadataFile]
      message: Cognito needs either a MetadataURL or a MetadataFile for a SAML provider.
      refused: {ProviderType: SAML, ProviderName: staff, ProviderDetails: {IDPSignout: "true"}}
      accepted: {ProviderType: SAML, ProviderName: staff, ProviderDetails: {MetadataURL: "https://example.com/saml"}}

- type: AWS::Cognito::UserPoolResourceServer
  link: https://docs.aws.amazon.com/cognito-user-identity-pools/latest/APIReference/API_CreateResourceServer.html
  valid: {UserPoolId: us-east-1_a1b2c3d4e, Name: shop, Identifier: shop}
  facts:
    - id: P6622
      title: Cognito refuses a resource server's name or scope
      then: {Identifier: {notContains: [" ", '"']}, Scopes.*.ScopeName: {notContains: [" ", '"', /]}}
      message: Cognito refuses {value}. An identifier has no spaces or quotes, and a scope's name has no slashes either.
      refused: {Scopes: [{ScopeName: orders/read, ScopeDescription: Read orders}]}
      accepted: {Scopes: [{ScopeName: orders.read, ScopeDescription: Read orders}]}

    - id: P6622
      then: {Name: *name}
      message: Cognito refuses the name {value}. It takes letters, digits, spaces and the marks _+=,.@-.
      refused: {Name: "https://example.com"}
      accepted: {Identifier: "https://example.com"}

- type: AWS::Cognito::UserPoolGroup
  link: https://docs.aws.amazon.com/cognito-user-identity-pools/latest/APIReference/API_CreateGroup.html
  valid: {UserPoolId: us-east-1_a1b2c3d4e}
  facts:
    - id: P6623
      title: Cognito refuses the group's name
      then: {GroupName: {notContains: [" "], maxLength: 128}}
      message: Cognito refuses the name {value}. A group's name has up to 128 characters, and no spaces.
      refused: {GroupName: Shop staff}
      accepted: {GroupName: shop-staff}

- type: AWS::Cognito::IdentityPool
  link: https://docs.aws.amazon.com/cognitoidentity/latest/APIReference/API_CreateIdentityPool.html
  valid: {AllowUnauthenticatedIdentities: false}
  resources:
    Users: {Type: AWS::Cognito::UserPool}
  facts:
    - id: P6624
      title: Cognito refuses a name in the identity pool
      then: {IdentityPoolName: *name}
      message: Cognito refuses the name {value}. It takes letters, digits, spaces and the marks _+=,.@-.
      refused: {IdentityPoolName: shop/users}
      accepted: {IdentityPoolName: shop users}

    - id: P6624
      then: {CognitoIdentityProviders.*.ProviderName: {startsWith: [cognito-idp.]}}
      message: An identity pool names a user pool like cognito-idp.REGION.amazonaws.com/POOL_ID, as the pool's ProviderName attribute does.
      refused: {CognitoIdentityProviders: [{ClientId: a1b2c3, ProviderName: "https://cognito-idp.us-east-1.amazonaws.com/us-east-1_a1b2c3d4e"}]}
      accepted: {CognitoIdentityProviders: [{ClientId: a1b2c3, ProviderName: !GetAtt Users.ProviderName}]}

    - id: P6624
      then: {DeveloperProviderName: {characters: '[\w.-]'}}
      message: A DeveloperProviderName has only letters, digits, dots, hyphens and underscores.
      refused: {DeveloperProviderName: shop login}
      accepted: {DeveloperProviderName: login.shop}

- type: AWS::Cognito::IdentityPoolRoleAttachment
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-identitypoolroleattachment.html
  valid: {IdentityPoolId: "us-east-1:1a2b3c4d-1a2b-1a2b-1a2b-1a2b3c4d5e6f", Roles: {authenticated: !Sub "arn:aws:iam::${AWS::AccountId}:role/shop"}}
  facts:
    - id: P6625
      title: Cognito refuses the pool's roles
      then: {Roles: {keys: [authenticated, unauthenticated]}}
      message: An identity pool has only the roles authenticated and unauthenticated.
      refused: {Roles: {Authenticated: !Sub "arn:aws:iam::${AWS::AccountId}:role/shop"}}
      accepted: {}

    - id: P6625
      each: RoleMappings.*
      requires: [AmbiguousRoleResolution]
      message: >-
        Cognito needs an AmbiguousRoleResolution in each mapping: AuthenticatedRole or Deny.
      refused: {RoleMappings: {graph.facebook.com: {Type: Token}}}
      accepted: {RoleMappings: {graph.facebook.com: {Type: Token, AmbiguousRoleResolution: Deny}}}

    - id: P6625
      each: RoleMappings.*
      when: {Type: Rules}
      requires: [RulesConfiguration]
      message: Cognito needs a RulesConfiguration for a mapping of the type Rules.
      refused: {RoleMappings: {graph.facebook.com: {Type: Rules, AmbiguousRoleResolution: Deny}}}
      accepted: {}

    - id: P6625
      then: {RoleMappings.*.RulesConfiguration.Rules.*.MatchType: [Equals, Contains, StartsWith, NotEqual]}
      message: A rule's MatchType is Equals, Contains, StartsWith or NotEqual.
      refused:
        RoleMappings:
          graph.facebook.com:
            Type: Rules
            AmbiguousRoleResolution: Deny
            RulesConfiguration: {Rules: [{Claim: team, MatchType: NotEquals, Value: sales, RoleARN: !Sub "arn:aws:iam::${AWS::AccountId}:role/shop"}]}
      accepted: {}

- type: AWS::Cognito::UserPoolUser
  link: https://docs.aws.amazon.com/cognito-user-identity-pools/latest/APIReference/API_AdminCreateUser.html
  valid: {UserPoolId: !Ref Users}
  resources:
    Users: {Type: AWS::Cognito::UserPool, Properties: {UsernameAttributes: [email]}}
  facts:
    - id: P6626
      title: A user's name does not fit the pool
      follows: {UserPoolId: AWS::Cognito::UserPool}
      when: {UserPoolId.UsernameAttributes: {includes: [email], maxItems: 1}}
      then: {Username: {contains: ["@"]}}
      message: This pool's users sign in by email, so Cognito needs an address as the Username.
      errors: [Username should be an email.]
      refused: {Username: admin}
      accepted: {Username: admin@example.com}

- type: AWS::Cognito::LogDeliveryConfiguration
  link: https://docs.aws.amazon.com/cognito-user-identity-pools/latest/APIReference/API_SetLogDeliveryConfiguration.html
  valid:
    LogConfigurations:
      - EventSource: userAuthEvents
        LogLevel: INFO
        CloudWatchLogsConfiguration: {LogGroupArn: !Sub "arn:aws:logs:${AWS::Region}:${AWS::AccountId}:log-group:sign-ins"}
  resources:
    Basic: {Type: AWS::Cognito::UserPool}
    Plus: {Type: AWS::Cognito::UserPool, Properties: {UserPoolTier: PLUS, UserPoolAddOns: {AdvancedSecurityMode: AUDIT}}}
  facts:
    - id: P6627
      title: Users' activity is logged in a tier that lacks it
      follows: {UserPoolId: AWS::Cognito::UserPool}
      when: {LogConfigurations.*.EventSource: userAuthEvents}
      unless: [{UserPoolId.UserPoolTier: PLUS}, {UserPoolId.UserPoolAddOns: {set: true}}]
      forbids: [LogConfigurations]
      message: Cognito logs userAuthEvents only for a pool whose UserPoolTier is PLUS.
      errors: ["The following feature is not available for the ESSENTIALS pricing tier configured: Log Streaming"]
      refused: {UserPoolId: !Ref Basic}
      accepted: {UserPoolId: !Ref Plus}
