package store

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/ninefold/ninefold/internal/app"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
)

func TestAFlippedBitAnywhereCausesNoFaultButAStorageError(t *testing.T) {
	rounds := 40
	if testkit.Long() {
		rounds = 1000
	}
	rng, whole := rand.New(rand.NewPCG(3, 4)), readFixture(t, FileName)
	for range rounds {
		data := bytes.Clone(whole)
		at := rng.IntN(len(data))
		for data[at] == 0 { // most of a page is unused
			at = rng.IntN(len(data))
		}
		data[at] ^= 1 << rng.IntN(8)
		t.Run(fmt.Sprint("byte ", at), func(t *testing.T) { playOnDamaged(t, data) })
	}
}

func playOnDamaged(t *testing.T, data []byte) {
	dir := t.TempDir()
	path := filepath.Join(dir, FileName)
	expect.NoError(t, os.WriteFile(path, data, 0o600))
	s, err := Open(t.Context(), dir)
	if err != nil {
		if after, _ := os.ReadFile(path); !bytes.Equal(after, data) {
			t.Errorf("the file was refused (%v), but has changed", err)
		}
		return
	}
	defer s.Close()
	a := app.New(app.Options{Store: s})
	for _, command := range []string{"state", "games", "statistics", "scores", "collection", "backup", "new"} {
		reply := a.Do(t.Context(), fmt.Appendf(nil, `{"id":%q,"command":{"type":%[1]q}}`, command))
		if m := reply.Error; m != nil && m.Code != message.CodeStorageBroken && m.Code != message.CodeStorageFailed {
			t.Errorf("%s: %v", command, m)
		}
	}
}
