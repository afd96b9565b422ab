package coach

// phrase is a sentence, or part of one, with {named} gaps. Values fill the gaps
// in the order in which their names first appear. A list is joined with "and",
// or with "or" in a gap written {name:or}. A gap written {name:a} puts "a" or
// "an" before its digit.
//
// The English text is a phrase's identity, as in gettext, and the gaps have names
// so that a translation can move them.
type phrase string

// Names and lists.
const (
	listComma       phrase = "{list}, {item}"
	listAnd         phrase = "{list} and {item}"
	listOr          phrase = "{list} or {item}"
	listOfLists     phrase = "{list}; {item}"
	countWords      phrase = "no one two three four five six seven eight nine ten eleven twelve"
	anyDigit        phrase = "a {digit}"
	anEight         phrase = "an {digit}"
	numberedHouse   phrase = "{kind} {number}"
	fallingDiagonal phrase = "the diagonal from the top left"
	risingDiagonal  phrase = "the diagonal from the top right"
	digitsIn        phrase = "{digits} in {place}"
	cellWithDigits  phrase = "{cell} ({digits:or})"
)

// houseWords gives each kind of house in the singular and the plural.
var houseWords = [...]struct{ kind, one, many phrase }{
	{"row", "row", "rows"},
	{"column", "column", "columns"},
	{"box", "box", "boxes"},
	{"region", "region", "regions"},
	{"window", "window", "windows"},
	{"diagonal", "diagonal", "diagonals"},
}

// Where to look, and what to do.
const (
	lookAt          phrase = "Look at {place}."
	lookAtEmpty     phrase = "Look at the empty cells of {house}, one at a time."
	lookAtDigit     phrase = "Look at where {digit} can go."
	lookAtDigitIn   phrase = "Look at where {digit} can go in {houses}."
	lookAtNotes     phrase = "Look at the candidates in {place}."
	lookAtLongNotes phrase = "Look for the few cells that have more than two candidates."
	lookAtChain     phrase = "Look at what follows from {digit} in {cells}."
	doPlace         phrase = "Place {digit} in {cell}."
	doRemove        phrase = "Remove {removals}."
	removal         phrase = "{digits} from {cells}"
)

// Singles.
const (
	fullHouse       phrase = "{house} has one empty cell, {cell}, and lacks only {digit:a}."
	houseNeeds      phrase = "{house} needs {digit:a}."
	blockerRulesOut phrase = "The {digit} in {blocker} rules out {cells}."
	goneFromCells   phrase = "We have already ruled {digits} out of {cells}."
	leavesCell      phrase = "That leaves only {cell}."
	cellSees        phrase = "{cell} cannot repeat a digit that it sees: {seen}."
	leavesDigit     phrase = "That leaves only {digit}."
)

// Locked candidates and subsets.
const (
	canOnlyGo      phrase = "In {house}, {digit} can only go in {cells:or}."
	lockedInCover  phrase = "Whichever it is, {cover} gets its {digit} there, and cannot have {digit:a} anywhere else."
	rulesOutLeaves phrase = "That rules out {cells}, and leaves {cell} as the only place for {digit} in {house}."
	nakedSubset    phrase = "{cells} can hold only {digits:or}."
	nakedUsesUp    phrase = "These {count} cells need {count} different digits, so no other cell of {houses:or} can hold {digits:or}."
	hiddenSubset   phrase = "In {house}, the only places for {digits} are {cells}."
	hiddenFills    phrase = "These {count} digits fill those {count} cells, so there is no room in them for any other digit."
)

// Fish and colours.
const (
	fishFits     phrase = "All these places lie in {covers}."
	fishServes   phrase = "{bases} each need {digit:a}, each in a different {kind}, so they supply the {digit}s of {covers}."
	fishClears   phrase = "No other cell of {covers:or} can hold {digit:a}."
	finAside     phrase = "Apart from the fin, {fins}, all these places lie in {covers}."
	finsAside    phrase = "Apart from the fins, {fins}, all these places lie in {covers}."
	finlessFish  phrase = "If no fin is {digit}, {bases} supply the {digit}s of {covers}, and no other cell there can be {digit}."
	finnedClears phrase = "If a fin is {digit}, no cell that sees it can be. Either way, {digit} cannot go in {victims:or}."

	colourPairs phrase = "Wherever a house has just two places for {digit}, exactly one is right, so give them opposite colours."
	colourLists phrase = "One colour gets {first}. The other gets {second}."
	colourRule  phrase = "Every cell of one colour is {digit}, and no cell of the other."
	colourTrap  phrase = "{cell} sees {first} of one colour and {second} of the other, so it cannot be {digit}."
	colourWrap  phrase = "{cells} have the same colour but share {house}, so theirs is the colour without {digit}."
)

// Wings and short chains.
const (
	pivotHolds    phrase = "{pivot} is {digits:or}. It sees {first} and {second}."
	pivotForces   phrase = "If {pivot} is {digit}, {pincer} must be {other}."
	pivotItself   phrase = "Otherwise {pivot} is {digit} itself."
	oneOfThem     phrase = "So {cells:or} must be {digit}."
	seesBoth      phrase = "A cell that sees both cannot be {digit:or}."
	seesAll       phrase = "A cell that sees all of them cannot be {digit}."
	seesIt        phrase = "A cell that sees it cannot be {digit}."
	notBoth       phrase = "{cells} are in {house}, so at most one of them is {digit}."
	armsOfBox     phrase = "In {box}, {digit} is either in {line}, or else in {arm:or}."
	armExcluded   phrase = "If {start} is not {digit}, then {cell} is {digit}. That rules out {seen}, also in {line}, so {arm:or} is {digit}."
	turbotChain   phrase = "If {start} is not {digit}, then {near} is {digit}. That rules out {other}, so {end} is {digit}."
	remoteWays    phrase = "One way to fill them has {first}. The other has {second}."
	twinCells     phrase = "{first} and {second} can each be only {digits:or}."
	remoteChain   phrase = "{cells} can each be only {digits:or}, and each sees the next."
	remoteFlips   phrase = "The two digits must alternate along these {count} cells, so one of {ends} is {first} and the other is {second}."
	eitherEnd     phrase = "So {first}, or else {last}."
	endsExclude   phrase = "Whichever is true, {facts}."
	seesBothEnds  phrase = "A cell that sees both ends cannot be {digit}."
	supposedWrong phrase = "That contradicts what we supposed, so {fact}."
)

// Uniqueness.
const (
	deadlyPattern   phrase = "If {cells} ended up holding only {digits}, you could swap the two digits there without breaking any rule."
	deadlyForbidden phrase = "That would give the puzzle a second solution. It has only one, so one of these cells must hold another digit."
	notGivens       phrase = "{cells} are filled already, but they are not givens, so they could be swapped too."
	onlyWayOut      phrase = "Only {cell} has any other candidate, so it is that cell, and cannot be {digits:or}."
	onlyOpen        phrase = "Only {cell} is still open, so it cannot be {digit}."
	onlyExtra       phrase = "The only other candidate is {digit}, in {cells}, so one of those is {digit}."
	extrasAre       phrase = "Only {cells} have other candidates, so one of the two is {digits:or}."
	extrasSubset    phrase = "Count that as one cell. With {cells} it makes {count} cells for {digits}, so no other cell of {house} can hold them."
	roofTakesOne    phrase = "Only {roof} have other candidates, so at most one of the two is {digits:or}."
	roofHidden      phrase = "In {house}, {digits} have no other place but {cells}. They need every place that is left, so no other digit fits there."
	roofLocked      phrase = "Only {roof} have other candidates, and one of them must be {digit}: {house} has no other place for it."
	roofLoses       phrase = "The other must then be the one with another digit, so neither is {digit}."
	rectangleWing   phrase = "In {houses}, {digit} has no place outside the rectangle, so it takes two opposite corners."
	wingCompletes   phrase = "If those were {roof}, then {floor} would both be {other}, which is the forbidden pattern."
	hiddenLinks     phrase = "In {houses}, {digit} has no place outside the rectangle."
	hiddenForces    phrase = "If {cell} were {other}, then {sides} would both be {digit} and {pivot} would be {other}, which is the forbidden pattern."

	bugPattern phrase = "Without {extras}, every empty cell would have two candidates, and every candidate two places in each of its houses."
	bugDeadly  phrase = "Such a grid has either no solution or more than one. This puzzle has exactly one, so {choices:or}."
	bugLocked  phrase = "One of {cells} must also be {digit}: {house} has no other place for it. That leaves no room for anything else in the two."
)

// Aligned exclusion and almost locked sets.
const (
	alignedGroup   phrase = "Try the ways to fill {cells} without repeating a digit in a house."
	alignedEmpties phrase = "Putting {choices} would leave nothing for {excluder}."
	alignedNoWay   phrase = "So there is no way left with {candidates:or}."

	almostLocked   phrase = "Set {name} is {cells} in {house}: {count} cells with the digits {digits}."
	almostLockedAs phrase = "Set {name} is the one cell {cell}, with the digits {digits}."
	setsLackOne    phrase = "Each set has one digit more than it has cells, so if it lacks one digit it holds all the others."
	setsCompete    phrase = "Sets {first} and {second} cannot both hold {digit}, since every {digit} in one sees every {digit} in the other."
	oneSetLacks    phrase = "So one of the two lacks {digit}, and holds all its other digits."
	pivotSetHolds  phrase = "Set A holds at least one of {digits}, so B or C lacks that digit, and holds all its others."
	eachSetLacks   phrase = "So one set lacks {first} and the other lacks {second}, and each holds all its other digits."
	setDigitIsIn   phrase = "There must be {digit:a} in {cells:or}, so {digit} cannot go in {victims:or}."
	setNames       phrase = "ABC"

	coqCore    phrase = "{cells} are in both {line} and {box}, and have the candidates {digits}."
	coqHelpers phrase = "From the rest of {house} add {cells}, with {digits}."
	coqOnce    phrase = "No digit can be used twice among all these cells, since its places there lie in one house."
	coqTwice   phrase = "But {digits} can be used on both sides, and so counts double."
	coqCounts  phrase = "That makes {count} cells, and only {count} digits to fill them, so every one is needed."
	coqClears  phrase = "No other cell of {house} can hold {digits:or}."
)

// Chains.
const (
	factOn       phrase = "{cell} is {digit}"
	factOff      phrase = "{cell} is not {digit}"
	groupOn      phrase = "{cells:or} is {digit}"
	groupOff     phrase = "{cells} are not {digit}"
	offByHouse   phrase = "{fact} (same {kind} as {cells})"
	offByCell    phrase = "{fact} (it is {digit})"
	suppose      phrase = "Suppose {fact}."
	supposeNext  phrase = "Now suppose instead that {fact}."
	then         phrase = "Then {fact}."
	thenSo       phrase = "Then {facts}, so {result}."
	thenItIs     phrase = "Then {facts}, so it is {digit}, its only candidate left."
	lastInHouse  phrase = "{fact}: {house} has no other place for it"
	lastInCell   phrase = "{fact}, its only candidate left"
	offAsShown   phrase = "{fact} (see above)"
	innerStep    phrase = "If {supposed}, another pattern now holds ({title}):"
	innerAnyway  phrase = "Before we suppose anything, this pattern holds ({title}):"
	anyway       phrase = "Before we suppose anything, {fact}."
	also         phrase = "Also, {fact}."
	innerRemoves phrase = "That rules out {removals}."
	innerPlaces  phrase = "So {fact}."
	loopCloses   phrase = "And then {fact}. That is where we began, so the chain is a loop, and it runs backwards too."
	loopWays     phrase = "There are just two ways to fill it. One has {first}. The other has {second}."
	loopExcludes phrase = "{cell} cannot be {digit}: it sees {digit:a} in {first} one way, and in {second} the other."
	bothWays     phrase = "Now {on}, and yet {off}. That is impossible, so {fact}."
	cellCases    phrase = "{cell} must be {digits:or}. Try each in turn."
	houseCases   phrase = "In {house}, {digit} must go in {cells:or}. Try each in turn."
	everyCase    phrase = "In every case, {fact}."
)

// Hints that are not steps.
const (
	wrongTitle     phrase = "Wrong entry"
	wrongLook      phrase = "One of your entries is wrong. Look at {house}."
	wrongLookMany  phrase = "{count} of your entries are wrong. For the first, look at {house}."
	wrongReminder  phrase = "Nothing can be deduced safely while a wrong digit is on the board."
	wrongClash     phrase = "The {digit} in {cell} clashes with the {digit} in {peer}: both are in {house}."
	wrongQuietly   phrase = "The {digit} in {cell} does not clash with any correct digit, but the puzzle cannot be finished with it there."
	doErase        phrase = "Erase the {digit} in {cell}."
	whyTitle       phrase = "Why {cell} is not {digit}"
	whyReminder    phrase = "A digit is wrong if it leads to something impossible."
	whyNoCandidate phrase = "{cell} could only be {digits:or}, and now has no digit left. That is impossible, so {fact}."
	whyNoPlace     phrase = "{house} could only have its {digit} in {cells:or}, and now has no place for it. That is impossible, so {fact}."
	wrongToo       phrase = "The {entry} is wrong too, so its cell counts as empty here."
	wrongTooMany   phrase = "The entries {entries} are wrong too, so their cells count as empty here."
	whyTooDeep     phrase = "No short contradiction was found, but trying every way to go on from there finds no solution."

	rightTitle    phrase = "Nothing wrong here"
	rightReminder phrase = "An entry is right if the puzzle can be finished with it."
	rightEntry    phrase = "The puzzle has a solution with {digit} in {cell}."
	doKeep        phrase = "Keep the {digit} in {cell}."

	conflictTitle    phrase = "Entries that do not fit together"
	conflictLook     phrase = "Some of your entries cannot all be right."
	conflictEntries  phrase = "Each of these fits some solution, but no solution has them all: {entries}."
	lostTitle        phrase = "Missing note"
	lostLook         phrase = "A note is missing. Look at {houses}."
	lostReminder     phrase = "A cell's notes should include every digit that has not been ruled out."
	lostNote         phrase = "The notes in {cell} leave out the digit that belongs there."
	lostNotes        phrase = "The notes in each of {cells} leave out the digit that belongs there."
	doRestore        phrase = "Note every digit that is still possible in {cells}."
	noteClashes      phrase = "Your note {digit} in {cell} is impossible: {house} has its {digit} in {peer}."
	noteRuledOut     phrase = "Your note {digit} in {cell} is impossible: an earlier hint ruled it out."
	notesImpossible  phrase = "{count} of your notes are impossible, and are struck through: their digits are placed in sight, or were ruled out."
	unprovenTitle    phrase = "Ruled out earlier"
	unprovenReminder phrase = "A candidate can go once no solution holds it."
	unproven         phrase = "No solution has {candidates:or}, but no short reason for that was found."
	severalSolutions phrase = "This puzzle has more than one solution, so logic alone cannot finish it."

	choiceTitle    phrase = "A free choice"
	choiceReminder phrase = "Where a puzzle has several solutions, you have to choose one."
	choiceOpen     phrase = "The puzzle can be finished with {digits:or} in {cell}, so no reasoning can decide between them."
	doChoose       phrase = "Choose one: {digit} in {cell}, for instance."
	trialTitle     phrase = "Trial and error"
	trialReminder  phrase = "When no technique helps, try each candidate to the end."
	trialResult    phrase = "None of the techniques makes progress here. Of the candidates of {cell}, only {digit} leads to a solution."

	solvedTitle        phrase = "Solved"
	solvedLook         phrase = "Every cell is filled, and all of them are right."
	unsolvableTitle    phrase = "No solution"
	unsolvableLook     phrase = "This puzzle has no solution, whatever you enter."
	unsolvableReminder phrase = "The fault is in the givens. If you typed them in, check them against the original."
)
