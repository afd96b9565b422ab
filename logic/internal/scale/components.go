package scale

// components finds the strongly connected components of the links, which are the
// sets of facts that all follow from each other, by Gabow's path-based search.
type components struct {
	// number is 0 for a fact not yet met, its height in stack while it is there,
	// and after that the number of its component, which is above every height.
	number [maxFacts]uint16
	stack  [maxFacts]fact
	// roots holds the heights at which a component may yet prove to start.
	roots            [maxFacts]uint16
	height, numRoots uint16
	latest           uint16
}

// each visits every component, once all its facts have their number.
func (c *components) each(l *links, vertices int, visit func([]fact)) {
	clear(c.number[:2*vertices])
	c.latest = maxFacts
	for _, v := range l.linked {
		if c.number[on(v)] == 0 {
			c.explore(l, on(v), visit)
		}
	}
}

func (c *components) explore(l *links, f fact, visit func([]fact)) {
	c.stack[c.height%maxFacts] = f
	c.height++
	own := c.height
	c.number[f%maxFacts], c.roots[c.numRoots%maxFacts] = own, own
	c.numRoots++
	for _, next := range l.from(f) {
		met := c.number[next.to%maxFacts]
		if met == 0 {
			c.explore(l, next.to, visit)
			continue
		}
		for met < c.roots[(c.numRoots-1)%maxFacts] {
			c.numRoots--
		}
	}
	if c.roots[(c.numRoots-1)%maxFacts] != own {
		return
	}
	component := c.stack[own-1 : c.height]
	c.numRoots--
	c.height = own - 1
	c.latest++
	for _, member := range component {
		c.number[member%maxFacts] = c.latest
	}
	visit(component)
}
