package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/ninefold/ninefold/internal/saved"
)

// FileName is the database's name in the data folder.
const FileName = "ninefold.db"

// applicationID marks the file as ours. It spells "9fld".
const applicationID = 0x39666c64

// migrations[v] takes a database from version v to v+1. Add to the list; never change it.
// Only the first is run on opening. The others wait for [Store.Upgrade].
var migrations = []string{
	`
	CREATE TABLE games (
		id       TEXT PRIMARY KEY,
		revision INTEGER NOT NULL,
		shelf    TEXT NOT NULL,
		played   INTEGER NOT NULL,
		summary  TEXT NOT NULL
	) STRICT;
	CREATE INDEX games_by_shelf ON games (shelf, played, id);
	CREATE TABLE events (
		game     TEXT NOT NULL,
		revision INTEGER NOT NULL,
		event    TEXT NOT NULL,
		PRIMARY KEY (game, revision)
	) STRICT, WITHOUT ROWID;
	CREATE TABLE properties (
		key   TEXT PRIMARY KEY,
		value TEXT NOT NULL
	) STRICT;`,
	`-- Version 2 has the same tables, and may hold custom puzzles.`,
	`-- Version 3 has the same tables, and may hold several players.`,
}

// The reasons, beside those of [saved.Store], for which a database is not opened.
var (
	ErrNewer    = errors.New("it was written by a newer version of Ninefold")
	ErrForeign  = errors.New("it is another program's database")
	ErrReadOnly = errors.New("it cannot be written")
)

// busyWait is how long to wait for another process to finish a write.
const busyWait = 5 * time.Second

// Open opens the database in a folder, making both if need be. It leaves alone a
// file that it cannot use.
func Open(ctx context.Context, dir string) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", dataSource(path))
	if err != nil {
		return nil, err
	}
	s := &Store{db: db, path: path}
	if err := s.setUp(ctx); err != nil {
		_ = db.Close()
		return nil, err
	}
	return s, nil
}

// Close closes the database. Everything is on the disk already.
func (s *Store) Close() error { return s.explain(s.db.Close()) }

// dataSource names the file by a URI, so that no character of its path is taken for an option.
func dataSource(path string) string {
	options := url.Values{
		// On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore fullfsync.
		"_pragma": {fmt.Sprintf("busy_timeout(%d)", busyWait.Milliseconds()), "synchronous(FULL)", "fullfsync(ON)"},
		"_txlock": {"immediate"},
	}
	path = "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")
	return (&url.URL{Scheme: "file", Path: path, RawQuery: options.Encode()}).String()
}

func (s *Store) setUp(ctx context.Context) error {
	if _, err := version(ctx, s.db); err != nil {
		return s.explain(err)
	}
	if err := s.useWAL(ctx); err != nil {
		return s.explain(err)
	}
	// This takes the write lock even with nothing to migrate, which finds a
	// read-only file now and not at the first move.
	if err := s.Upgrade(ctx, 1); err != nil {
		return err
	}
	var err error
	s.prepared, err = prepareStatements(ctx, s.db)
	return s.explain(err)
}

// Upgrade implements [saved.Store].
func (s *Store) Upgrade(ctx context.Context, to int) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		from, err := version(ctx, tx)
		if err != nil {
			return err
		}
		script := "DELETE FROM properties WHERE 0;" // changes nothing, but fails in a read-only file
		if from < to {
			script = strings.Join(migrations[from:to], "\n") +
				fmt.Sprintf("\nPRAGMA application_id = %d; PRAGMA user_version = %d;", applicationID, to)
		}
		_, err = tx.ExecContext(ctx, script)
		return err
	})
}

// useWAL retries by itself, since SQLite does not wait for this lock when two
// processes make the same database at once.
func (s *Store) useWAL(ctx context.Context) error {
	for deadline := time.Now().Add(busyWait); ; time.Sleep(10 * time.Millisecond) {
		_, err := s.db.ExecContext(ctx, `PRAGMA journal_mode = WAL`)
		if resultCode(err) != sqlite3.SQLITE_BUSY || time.Now().After(deadline) {
			return err
		}
	}
}

type querier interface {
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// version returns the version of a database that is ours or empty.
func version(ctx context.Context, db querier) (int, error) {
	var id, version, tables int
	err := db.QueryRowContext(ctx, `
		SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&id, &version, &tables)
	switch {
	case err != nil:
		return 0, err
	case id != applicationID && (id != 0 || tables > 0):
		return 0, ErrForeign
	case version > len(migrations):
		return 0, ErrNewer
	case version < 0:
		return 0, saved.ErrDamaged
	}
	return version, nil
}

// resultCode returns SQLite's primary code for an error, or 0. Failing to grow the
// log's index is how a full disk shows on opening, so that counts as full.
func resultCode(err error) int {
	e, ok := errors.AsType[*sqlite.Error](err)
	switch {
	case !ok:
		return 0
	case e.Code() == sqlite3.SQLITE_IOERR_SHMSIZE:
		return sqlite3.SQLITE_FULL
	}
	return e.Code() & 0xff
}

// explain names the file in an error, and sorts it into the kinds that the player is told apart.
func (s *Store) explain(err error) error {
	if err == nil {
		return nil
	}
	code := resultCode(err)
	if code == sqlite3.SQLITE_IOERR || code == sqlite3.SQLITE_CANTOPEN {
		if cause := lackOfRoom(s.path); cause != nil {
			return fmt.Errorf("%s: %w: %w", s.path, saved.ErrFull, cause)
		}
	}
	switch code {
	case sqlite3.SQLITE_FULL:
		err = fmt.Errorf("%w: %w", saved.ErrFull, err)
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
		err = fmt.Errorf("%w: %w", saved.ErrDamaged, err)
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN:
		err = fmt.Errorf("%w: %w", ErrReadOnly, err)
	}
	return fmt.Errorf("%s: %w", s.path, err)
}
