package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/saved/storetest"
	"github.com/ninefold/ninefold/internal/testkit/expect"
)

func open(tb testing.TB, dir string) *Store {
	tb.Helper()
	s, err := Open(tb.Context(), dir)
	expect.NoError(tb, err)
	tb.Cleanup(func() { s.Close() })
	return s
}

func TestKeepsThePromises(t *testing.T) {
	storetest.Run(t, func(t *testing.T) saved.Store { return open(t, t.TempDir()) })
}

func TestCommitsAreSyncedToAWriteAheadLog(t *testing.T) {
	var journal string
	var synchronous, fullSync int
	s := open(t, t.TempDir())
	expect.NoError(t, s.db.QueryRow(`SELECT * FROM pragma_journal_mode, pragma_synchronous`).Scan(&journal, &synchronous))
	expect.NoError(t, s.db.QueryRow(`PRAGMA fullfsync`).Scan(&fullSync))
	if journal != "wal" || synchronous != 2 || fullSync != 1 {
		t.Errorf("journal_mode = %s, synchronous = %d, fullfsync = %d; want wal, 2 (FULL) and 1", journal, synchronous, fullSync)
	}
}

func TestAnyFolderNameWillDo(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "é 100% #1 &mode=ro")
	expect.NoError(t, open(t, dir).SetValue(t.Context(), "k", []byte("1")))
	_, err := os.Stat(filepath.Join(dir, FileName))
	expect.NoError(t, err)
}

func TestSeveralMayMakeTheDatabaseAtOnce(t *testing.T) {
	dir := t.TempDir()
	var openers sync.WaitGroup
	for range 4 {
		openers.Go(func() {
			s, err := Open(t.Context(), dir)
			if err == nil {
				err = errors.Join(s.SetValue(t.Context(), "k", []byte("1")), s.Close())
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	openers.Wait()
}

func TestAFileThatCannotBeUsedIsLeftAlone(t *testing.T) {
	execute := func(script string) func(*testing.T, string) {
		return func(t *testing.T, path string) {
			s := open(t, filepath.Dir(path))
			_, err := s.db.Exec(script)
			expect.NoError(t, errors.Join(err, s.Close()))
		}
	}
	for name, test := range map[string]struct {
		spoil func(t *testing.T, path string)
		want  error
	}{
		"newer":   {execute(`PRAGMA user_version = 4`), ErrNewer},
		"foreign": {execute(`PRAGMA application_id = 0; PRAGMA journal_mode = DELETE`), ErrForeign},
		"not a database": {func(t *testing.T, path string) {
			expect.NoError(t, os.WriteFile(path, bytes.Repeat([]byte("sudoku "), 1000), 0o600))
		}, saved.ErrDamaged},
		"cut short": {func(t *testing.T, path string) {
			execute(`SELECT 1`)(t, path)
			expect.NoError(t, os.Truncate(path, 5000))
		}, saved.ErrDamaged},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), FileName)
			test.spoil(t, path)
			before, err := os.ReadFile(path)
			expect.NoError(t, err)
			if _, err := Open(t.Context(), filepath.Dir(path)); !errors.Is(err, test.want) || !strings.Contains(err.Error(), path) {
				t.Errorf("Open: %v; want %q and the path", err, test.want)
			}
			if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
				t.Error("the file has changed")
			}
		})
	}
}

func TestDamageInsideTheFileIsReportedWhenItIsMet(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	expect.NoError(t, s.Append(t.Context(), saved.Record{ID: "g", Revision: 1}, [][]byte{[]byte("{}")}))
	var page, pageSize int64
	expect.NoError(t, s.db.QueryRow(`SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = 'events'`).Scan(&page, &pageSize))
	expect.NoError(t, s.Close())
	file, err := os.OpenFile(s.path, os.O_WRONLY, 0)
	expect.NoError(t, err)
	_, err = file.WriteAt(bytes.Repeat([]byte{0xff}, 100), (page-1)*pageSize)
	expect.NoError(t, errors.Join(err, file.Close()))

	if _, err := open(t, dir).Events(t.Context(), "g", 0); !errors.Is(err, saved.ErrDamaged) {
		t.Errorf("Events: %v, want ErrDamaged", err)
	}
}

// SQLite reports its page limit with the same code as a full disk.
func TestAFullDiskLosesNothingAndCanBeRecoveredFrom(t *testing.T) {
	s := open(t, t.TempDir())
	s.db.SetMaxOpenConns(1) // the limit belongs to one connection
	expect.NoError(t, s.Append(t.Context(), saved.Record{ID: "g", Revision: 1}, [][]byte{[]byte("1")}))
	_, err := s.db.Exec(`PRAGMA max_page_count = 1`)
	expect.NoError(t, err)

	more := [][]byte{[]byte("2"), bytes.Repeat([]byte("3"), 50_000)}
	if err := s.Append(t.Context(), saved.Record{ID: "g", Revision: 3}, more); !errors.Is(err, saved.ErrFull) {
		t.Fatalf("Append: %v, want ErrFull", err)
	}
	if events, err := s.Events(t.Context(), "g", 0); err != nil || len(events) != 1 {
		t.Errorf("%d events, %v; want the one that was saved", len(events), err)
	}
	_, err = s.db.Exec(`PRAGMA max_page_count = 1000`)
	expect.NoError(t, errors.Join(err, s.Append(t.Context(), saved.Record{ID: "g", Revision: 3}, more)))
}

func TestAReadOnlyFolderIsReportedOnOpening(t *testing.T) {
	for _, hasDatabase := range []bool{false, true} {
		dir := t.TempDir()
		if hasDatabase {
			expect.NoError(t, open(t, dir).Close())
			expect.NoError(t, os.Chmod(filepath.Join(dir, FileName), 0o400))
		}
		expect.NoError(t, os.Chmod(dir, 0o500))
		t.Cleanup(func() { expect.NoError(t, os.Chmod(dir, 0o700)) })
		if os.Mkdir(filepath.Join(dir, "probe"), 0o700) == nil {
			t.Skip("this user may write to a read-only folder")
		}
		if _, err := Open(t.Context(), dir); !errors.Is(err, ErrReadOnly) {
			t.Errorf("Open: %v, want ErrReadOnly", err)
		}
	}
}
