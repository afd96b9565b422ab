package general

import "github.com/ninefold/ninefold/solve/internal/cdcl"

// span is what a first look at a sum needs of a domain, packed so that one addition sums its
// lowest value, its highest and whether it is open, and one OR collects the widths of all.
type span uint64

const (
	spanField = 1<<10 - 1
	// mostSpans is how many can be added before a field overflows.
	mostSpans = 31
)

func (s span) low() int    { return int(s & spanField) }
func (s span) high() int   { return int((s >> 10) & spanField) }
func (s span) open() int   { return int((s >> 20) & spanField) }
func (s span) widest() int { return set(s >> 32).Max() }

func newSpan(domain set) span {
	width := domain.Max() - domain.Min()
	return span(domain.Min()|domain.Max()<<10|min(width, 1)<<20) | 1<<(32+width)
}

// smallSpans holds those of the domains of a 9x9 grid.
var smallSpans = func() (spans [1 << 9]span) {
	for domain := set(1); int(domain) < len(spans); domain++ {
		spans[domain] = newSpan(domain)
	}
	return spans
}()

func addSpans(domains *cdcl.Domains, vars []variable) (sum, union span) {
	for _, v := range vars {
		s := smallSpans[int(domains[v])%len(smallSpans)]
		if int64(domains[v]) >= int64(len(smallSpans)) {
			s = newSpan(domains[v])
		}
		sum += s
		union |= s
	}
	return sum, union
}
