package draw

// With more links than manyLinks, they are drawn finer.
const manyLinks = 14

// bandGroups joins the candidates of each group that a link starts or ends at.
func (s *sketch) bandGroups(links []Link) {
	drawn := map[Path]bool{}
	for _, link := range links {
		for _, end := range []Mark{link.From, link.To} {
			places := s.placesOf(end)
			band := polyline(places...)
			if len(places) > 1 && !drawn[band] {
				drawn[band] = true
				s.add(LayerUnder, pathShape(band).stroked(InkGroup, 2.6*s.badgeRadius()))
			}
		}
	}
}

func (s *sketch) drawLinks(links []Link) {
	width := 0.036
	if len(links) > manyLinks {
		width = 0.02
	}
	radius := s.badgeRadius()
	for _, link := range links {
		from, to := nearestPair(s.placesOf(link.From), s.placesOf(link.To))
		switch {
		case from == to:
		case link.Kind == LinkSight:
			sight := polyline(from.towards(to, radius), to.towards(from, radius))
			s.add(LayerDigits, pathShape(sight).stroked(InkRemove, 0.036).dotted())
		default:
			curve, head := s.arrowBetween(from, to, radius)
			shaft := pathShape(curve).stroked(InkLink, width).capped(CapButt)
			if link.Kind == LinkWeak {
				shaft = shaft.dashed(0.09, 0.07)
			}
			s.add(LayerDigits, shaft, pathShape(head).filled(InkLink))
		}
	}
}

// nearestPair returns the nearest two points of two lists, or equal ones if a list is empty.
func nearestPair(these, those []Point) (a, b Point) {
	for _, p := range these {
		for _, q := range those {
			if a == b || p != q && p.distance(q) < a.distance(b) {
				a, b = p, q
			}
		}
	}
	return a, b
}

// arrowBetween returns an arrow between two badges. It bends, or it would run through
// the notes between its ends.
func (s *sketch) arrowBetween(from, to Point, radius float64) (curve, head Path) {
	length := from.distance(to)
	bend, headLength := min(0.12+0.09*length, 0.55), 0.15
	if length < 0.5 {
		// Two notes of one cell may touch, and leave room for an arrow only beside them.
		bend, headLength = 0.42, 0.1
	}
	aside := from.direction(to).turned().times(bend)
	control := from.midway(to).minus(aside)
	if size := float64(s.layout.Size()); min(control.X, control.Y, size-control.X, size-control.Y) < 0 {
		control = from.midway(to).plus(aside)
	}
	start := from.towards(control, radius)
	tip, neck := to.towards(control, radius), to.towards(control, radius+headLength)
	// The cubic curve that equals the quadratic one through this control point.
	handle := func(end Point) Point { return end.plus(control.minus(end).times(2.0 / 3)) }
	barb := neck.direction(tip).turned().times(0.45 * headLength)
	return command('M', start) + command('C', handle(start), handle(neck), neck), polygon(tip, neck.plus(barb), neck.minus(barb))
}
