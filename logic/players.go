package logic

// The techniques that players know by name and the scale lacks. The Rating of
// their steps is our estimate, which places them among the scale's techniques. On a
// named layout only [PlayerOrder] has them, so they are no part of its rating.
//
// Their proofs are set out so:
//
//	skyscraper, kite,     FormAlternating. Base: the houses of the strong links.
//	turbot fish, empty    Digits: those of the chain's two ends.
//	rectangle, w-wing,
//	remote pair, chains
//	simple colouring      FormTrap or FormWrap. Two Colour parts, and one chain
//	                      whose nodes branch. In a wrap the first colour is false.
//	finned, sashimi fish  as other fish, and Fin.
//	rectangles            as the scale's. Type 6 has Base and Locked. A hidden
//	                      rectangle has those and Pivot, its corner without extras.
//	sue de coq            Core: the cells in both Base houses. A Set in each.
//	als                   a Set for each Base house, a wing's pivot first, and
//	                      Restricted: each digit that two sets compete for.
const (
	RemotePair         Technique = "remote-pair"
	Skyscraper         Technique = "skyscraper"
	TwoStringKite      Technique = "2-string-kite"
	TurbotFish         Technique = "turbot-fish"
	WWing              Technique = "w-wing"
	EmptyRectangle     Technique = "empty-rectangle"
	SimpleColouring    Technique = "simple-colouring"
	UniqueRectangle5   Technique = "unique-rectangle-5"
	UniqueRectangle6   Technique = "unique-rectangle-6"
	HiddenRectangle    Technique = "hidden-rectangle"
	AvoidableRectangle Technique = "avoidable-rectangle"
	FinnedXWing        Technique = "finned-x-wing"
	SashimiXWing       Technique = "sashimi-x-wing"
	FinnedSwordfish    Technique = "finned-swordfish"
	SashimiSwordfish   Technique = "sashimi-swordfish"
	FinnedJellyfish    Technique = "finned-jellyfish"
	SashimiJellyfish   Technique = "sashimi-jellyfish"
	XChain             Technique = "x-chain"
	XYChain            Technique = "xy-chain"
	SueDeCoq           Technique = "sue-de-coq"
	AIC                Technique = "aic"
	ALSXZ              Technique = "als-xz"
	GroupedAIC         Technique = "grouped-aic"
	ALSXYWing          Technique = "als-xy-wing"
)

// The forms of the players' techniques.
const (
	FormAlternating Form = "alternating" // one chain from off to on, so one of its ends is true
	FormTrap        Form = "trap"        // the eliminated cells see both colours
	FormWrap        Form = "wrap"        // two cells of one colour see each other
)

// The roles in the players' techniques.
const (
	RoleFin        Role = "fin"
	RoleColour     Role = "colour"
	RoleSet        Role = "set"
	RoleRestricted Role = "restricted"
)
