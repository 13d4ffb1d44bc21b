package schemas

const (
	DataDate       = "2026-12-02"
	SpecVersion    = "0.1.239"
	CfnLintVersion = "1.47.1"
)
const services = ""
const regionZones = ""
