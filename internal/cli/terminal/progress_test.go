package terminal

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestTheBarShowsTheTrueShareWhenTheTotalComesLate(t *testing.T) {
	// 20 is the bar's width, which a spinner takes for its total.
	for _, total := range []int{1800, 20} {
		synctest.Test(t, func(t *testing.T) {
			var screen strings.Builder
			bar := startProgress(&screen, "rating", -1)
			defer bar.Finish()
			bar.Add(total / 2)
			time.Sleep(time.Second)
			bar.SetTotal(total)
			bar.Add(total / 4)
			time.Sleep(time.Second)

			bar.mu.Lock()
			defer bar.mu.Unlock()
			drawn := strings.Split(strings.TrimSpace(screen.String()), "\r")
			if last := drawn[len(drawn)-1]; !strings.Contains(last, " 75% ") {
				t.Errorf("three quarters of %d are drawn as %q", total, last)
			}
		})
	}
}
