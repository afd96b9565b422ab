package draw

// Role says what a marked thing does in the reasoning. Each has a colour, and a form
// that tells it without the colour. An unknown role is drawn as RoleCore.
type Role string

// The roles.
const (
	RoleBase    Role = "base"    // a house that must hold the digits
	RoleCover   Role = "cover"   // a house that loses them
	RoleCore    Role = "core"    // the pattern
	RoleExtra   Role = "extra"   // fins, extra digits, and digits that two sets compete for
	RoleFirst   Role = "first"   // one colour, or one set
	RoleSecond  Role = "second"  // the other colour, or another set
	RoleBlocker Role = "blocker" // a filled cell whose digit rules something out
	RoleKnown   Role = "known"   // true whatever is supposed
	RoleOn      Role = "on"      // taken as true
	RoleOff     Role = "off"     // taken as false
	RoleBoth    Role = "both"    // taken as true in one branch, and as false in another
	RoleWrong   Role = "wrong"   // at fault, or where a contradiction shows
	RoleRemove  Role = "remove"  // a candidate to remove
	RolePlace   Role = "place"   // the digit to place, and its cell
)

// inks returns the role's ink for lines, and its pale one for the inside of cells.
func (r Role) inks() (line, tint Ink) {
	switch r {
	case RoleCover, RoleSecond, RoleOff, RoleBlocker:
		return InkContrast, InkContrastTint
	case RoleFirst, RoleKnown, RoleExtra:
		return InkAside, InkAsideTint
	case RolePlace:
		return InkPlace, InkPlaceTint
	case RoleRemove, RoleWrong:
		return InkRemove, InkRemoveTint
	}
	return InkPattern, InkPatternTint
}
