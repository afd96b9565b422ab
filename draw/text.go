package draw

// capHeight is the height of a digit or a capital, as a part of the type size.
const capHeight = 0.7

// textWidth is about the width of digits and letters, and no less.
func textWidth(words string, size float64) (width float64) {
	for _, char := range words {
		switch {
		case char >= '0' && char <= '9':
			width += 0.56
		case char == 'm' || char == 'w' || char == 'M' || char == 'W':
			width += 0.9
		case char >= 'a' && char <= 'z':
			width += 0.6
		default:
			width += 0.72
		}
	}
	return width * size
}

// sizeToFit returns a type size, up to the one wanted, at which words fit a width.
func sizeToFit(words string, wanted, width float64) float64 {
	return min(wanted, width/textWidth(words, 1))
}

// letter returns the label of a number from 0: a to z, and then aa, ab and so on.
func letter(n int) string {
	last := string(rune('a' + n%26))
	if n < 26 {
		return last
	}
	return letter(n/26-1) + last
}
