package saved_test

import (
	"testing"

	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/saved/storetest"
)

func TestMemoryStoreKeepsThePromises(t *testing.T) {
	storetest.Run(t, func(*testing.T) saved.Store { return saved.NewMemoryStore() })
}
