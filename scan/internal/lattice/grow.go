package lattice

import "image"

// grow adds every node that a line joins to the mesh, nearest first. It returns
// how many places it tried.
func (m *mesh) grow() (tries int) {
	var queue []index
	for at := range around(index{}, 2) {
		queue = append(queue, at)
	}
	// A place is tried again only when it has gained a neighbour.
	triedWith := map[index]int{}
	bounds := image.Rect(-farthest, -farthest, farthest+1, farthest+1)
	for ; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if _, found := m.nodes[at]; found || !at.In(bounds) {
			continue
		}
		_, neighbours := m.predict(at, 1, m.seedSteps)
		if neighbours < 2 || neighbours == triedWith[at] {
			continue
		}
		triedWith[at] = neighbours
		tries++
		if m.add(at) {
			for near := range around(at, 1) {
				queue = append(queue, near)
			}
		}
	}
	return tries
}

// add looks for a node where its neighbours expect it, and keeps it if a line joins it to one of them.
func (m *mesh) add(at index) bool {
	steps := m.stepsAt(at)
	expected, _ := m.predict(at, 1, steps)
	// At the picture's edge a line cannot be seen, and the top of a digit would pass for it.
	margin := Point{0.1, 0.1}.times(steps[0].length())
	if !m.contains(expected.plus(margin)) || !m.contains(expected.minus(margin)) {
		return false
	}
	p, found := m.findCrossing(expected, steps)
	if !found {
		return false
	}
	for axis, step := range axes {
		for _, near := range [...]index{at.Add(step), at.Sub(step)} {
			if q, found := m.nodes[near]; found && m.edgeStrength(p, q, steps[1-axis]) >= m.faintest {
				m.nodes[at] = p
				return true
			}
		}
	}
	return false
}
