package schemas

// The data's sources and age.
const (
	// DataDate is when the newer source was published.
	DataDate = "2026-12-02"
	// SpecVersion is that of npm's @aws-cdk/aws-service-spec, the newer source.
	SpecVersion = "0.1.239"
	// CfnLintVersion is that of the older source.
	CfnLintVersion = "1.47.1"
	// SAMVersion is that of the SAM translator, which gives the AWS::Serverless types.
	SAMVersion = "1.108.0"
)
