package scores

import (
	"testing"

	"github.com/ninefold/ninefold/internal/testkit/expect"
)

func TestStreaksCountDatesInARow(t *testing.T) {
	last, best := streaks([]string{"2027-12-30", "2027-12-31", "2028-01-01", "2028-02-28", "2028-02-29"})
	expect.Equal(t, "last and best", []int{last, best}, []int{2, 3})
}
