package check

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/rule"
	"github.com/cfnplay/cfnplay/internal/scenario"
)

// claimRecord remembers the keys of the last run's claims, since few edits change any.
type claimRecord struct {
	claims []*rule.Claim
	// shared holds the indexes of those whose key another has too.
	shared []int
}

// repeated picks out the claims that share their key with another.
func (r *claimRecord) repeated(claims []*rule.Claim) []*rule.Claim {
	if !slices.EqualFunc(r.claims, claims, func(a, b *rule.Claim) bool { return a == b || a.Key == b.Key }) {
		counts := make(map[string]int, len(claims))
		for _, claim := range claims {
			counts[claim.Key]++
		}
		r.shared = r.shared[:0]
		for i, claim := range claims {
			if len(counts) < len(claims) && claim.Key != "" && counts[claim.Key] > 1 {
				r.shared = append(r.shared, i)
			}
		}
	}
	r.claims = claims
	repeated := make([]*rule.Claim, len(r.shared))
	for i, index := range r.shared {
		repeated[i] = claims[index]
	}
	return repeated
}

// repeatedClaims reports each claim that an earlier entry has made.
func repeatedClaims(p *pass) {
	if len(p.claims) < 2 {
		return
	}
	const mostCompared = 16
	earlier := make(map[string][]*rule.Claim, len(p.claims))
	for _, this := range p.claims {
		for _, other := range earlier[this.Key] {
			if other.Span == this.Span && other.Owner == this.Owner {
				continue
			}
			f := this.Rule.At(this.Span, "The "+other.Owner.Section.Noun()+" "+other.Owner.Name+" already has "+this.What+", and no two may share one.")
			p.Report(f.Also(other.Span, "The first to have it").Under(nil, scenario.And(other.When, this.When)))
			if other.When == nil {
				break
			}
		}
		if len(earlier[this.Key]) < mostCompared {
			earlier[this.Key] = append(earlier[this.Key], this)
		}
	}
}
