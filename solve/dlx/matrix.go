package dlx

// matrix is a sparse exact-cover matrix: the task is to choose rows so that
// every primary column is covered exactly once, and every secondary one at most once.
//
// Links are indices into nodes. Node 0 is the root, the next nodes head the
// columns, and each one after them is a 1 of the matrix. Every list is a ring,
// and a node taken out of a ring keeps its own links, so putting nodes back in
// the reverse order restores the ring: that is the dance.
type matrix struct {
	nodes   []node
	size    []int32 // by column head: the rows still in the column
	updates int64   // nodes taken out of a ring, which is Knuth's measure of work
}

type node struct {
	left, right, up, down int32
	column                int32
	row                   int32 // the caller's name for the row
}

const root = 0

// newMatrix returns a matrix with columns numbered from 1, the primary ones first,
// and room for that many ones.
func newMatrix(primary, columns, ones int) *matrix {
	heads := int32(columns + 1)
	m := &matrix{nodes: make([]node, heads, int(heads)+ones), size: make([]int32, heads)}
	for c := range heads {
		m.nodes[c] = node{left: c - 1, right: c + 1, up: c, down: c, column: c}
	}
	m.nodes[root].left, m.nodes[primary].right = int32(primary), root
	// A secondary column is not in the root's ring, so it is never chosen.
	for c := int32(primary) + 1; c < heads; c++ {
		m.nodes[c].left, m.nodes[c].right = c, c
	}
	return m
}

// addRow adds a row that has a 1 in each of the columns. There must be room.
func (m *matrix) addRow(row int32, columns []int32) {
	first := int32(len(m.nodes))
	m.nodes = m.nodes[:len(m.nodes)+len(columns)]
	for i, c := range columns {
		n, above := first+int32(i), m.nodes[c].up
		one := &m.nodes[n]
		one.left, one.right, one.up, one.down, one.column, one.row = n-1, n+1, above, c, c, row
		m.nodes[above].down, m.nodes[c].up = n, n
		m.size[c]++
	}
	last := int32(len(m.nodes) - 1)
	m.nodes[first].left, m.nodes[last].right = last, first
}

// smallest returns a column with the fewest rows, or root if all are covered.
// It stops at one that leaves no choice, since taking that cannot widen the search.
func (m *matrix) smallest() int32 {
	best := m.nodes[root].right
	for c := best; c != root && m.size[best] > 1; c = m.nodes[c].right {
		if m.size[c] < m.size[best] {
			best = c
		}
	}
	return best
}

// cover takes out column c, and every row that meets it from the other columns.
func (m *matrix) cover(c int32) {
	n := m.nodes
	n[n[c].left].right, n[n[c].right].left = n[c].right, n[c].left
	m.updates++
	for i := n[c].down; i != c; i = n[i].down {
		for j := n[i].right; j != i; j = n[j].right {
			n[n[j].up].down, n[n[j].down].up = n[j].down, n[j].up
			m.size[n[j].column]--
			m.updates++
		}
	}
}

// uncover undoes the latest cover, which must have been of c.
func (m *matrix) uncover(c int32) {
	n := m.nodes
	for i := n[c].up; i != c; i = n[i].up {
		for j := n[i].left; j != i; j = n[j].left {
			n[n[j].up].down, n[n[j].down].up = j, j
			m.size[n[j].column]++
		}
	}
	n[n[c].left].right, n[n[c].right].left = c, c
}

// choose covers the other columns of the row through node i.
func (m *matrix) choose(i int32) {
	for j := m.nodes[i].right; j != i; j = m.nodes[j].right {
		m.cover(m.nodes[j].column)
	}
}

// unchoose undoes the latest choose, which must have been of i.
func (m *matrix) unchoose(i int32) {
	for j := m.nodes[i].left; j != i; j = m.nodes[j].left {
		m.uncover(m.nodes[j].column)
	}
}
