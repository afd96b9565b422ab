// Package store keeps games in SQLite, as a [saved.Store].
package store

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"sync"

	"github.com/ninefold/ninefold/internal/saved"
)

// Store is an open database. Several processes may have the same one open.
type Store struct {
	db       *sql.DB
	path     string
	prepared statements
	// writing queues this process's writers. SQLite's own lock is polled for, so
	// a move could wait through every step of a long restore.
	writing sync.Mutex
}

var _ saved.Store = (*Store)(nil)

const selectRecord = `SELECT id, revision, shelf, played, summary FROM games `

// statements are those that every move runs. Parsing one costs about as much as running it,
// so they are prepared once.
type statements struct {
	record, revision, value, addEvent, putRecord *sql.Stmt
}

func prepareStatements(ctx context.Context, db *sql.DB) (s statements, err error) {
	for statement, query := range map[**sql.Stmt]string{
		&s.record:    selectRecord + `WHERE id = ?`,
		&s.revision:  `SELECT revision FROM games WHERE id = ?`,
		&s.value:     `SELECT value FROM properties WHERE key = ?`,
		&s.addEvent:  `INSERT INTO events VALUES (?, ?, ?)`,
		&s.putRecord: `INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?)`,
	} {
		if *statement, err = db.PrepareContext(ctx, query); err != nil {
			return s, err
		}
	}
	return s, nil
}

func scanRecord(row interface{ Scan(...any) error }) (r saved.Record, err error) {
	err = row.Scan(&r.ID, &r.Revision, &r.Shelf, &r.Played, &r.Summary)
	return r, err
}

// Record implements [saved.Store].
func (s *Store) Record(ctx context.Context, id string) (saved.Record, error) {
	record, err := scanRecord(s.prepared.record.QueryRowContext(ctx, id))
	if errors.Is(err, sql.ErrNoRows) {
		return record, saved.ErrNotFound
	}
	return record, s.explain(err)
}

// Events implements [saved.Store]. They are joined in SQLite, by a control character
// that JSON cannot hold, since a row costs several times as much as its text.
func (s *Store) Events(ctx context.Context, id string, skip int) ([][]byte, error) {
	var joined []byte
	err := s.db.QueryRowContext(ctx, `
		SELECT group_concat(event, char(30) ORDER BY revision) FROM events WHERE game = ? AND revision > ?`, id, skip).Scan(&joined)
	if joined == nil {
		return nil, s.explain(err)
	}
	return bytes.Split(joined, []byte{30}), nil
}

// List implements [saved.Store].
func (s *Store) List(ctx context.Context, shelf string, limit int) ([]saved.Record, error) {
	if limit == 0 {
		limit = -1 // SQLite's word for no limit
	}
	rows, err := s.db.QueryContext(ctx, selectRecord+`WHERE shelf = ? ORDER BY played DESC, id DESC LIMIT ?`, shelf, limit)
	if err != nil {
		return nil, s.explain(err)
	}
	defer rows.Close()
	var records []saved.Record
	for rows.Next() {
		record, err := scanRecord(rows)
		if err != nil {
			return nil, s.explain(err)
		}
		records = append(records, record)
	}
	return records, s.explain(rows.Err())
}

// Append implements [saved.Store].
func (s *Store) Append(ctx context.Context, record saved.Record, events [][]byte) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		revision := record.Revision - len(events)
		if err := s.expectRevision(ctx, tx, record.ID, revision); err != nil {
			return err
		}
		insert := tx.StmtContext(ctx, s.prepared.addEvent)
		for i, event := range events {
			if _, err := insert.ExecContext(ctx, record.ID, revision+i+1, string(event)); err != nil {
				return err
			}
		}
		_, err := tx.StmtContext(ctx, s.prepared.putRecord).ExecContext(ctx,
			record.ID, record.Revision, record.Shelf, record.Played, string(record.Summary))
		return err
	})
}

func (s *Store) expectRevision(ctx context.Context, tx *sql.Tx, id string, expected int) error {
	var revision int
	err := tx.StmtContext(ctx, s.prepared.revision).QueryRowContext(ctx, id).Scan(&revision)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return err
	}
	if revision != expected {
		return saved.ErrConflict
	}
	return nil
}

// Delete implements [saved.Store].
func (s *Store) Delete(ctx context.Context, id string) error {
	return s.write(ctx, func(tx *sql.Tx) error { return deleteGame(ctx, tx, id) })
}

// DeleteAt implements [saved.Store].
func (s *Store) DeleteAt(ctx context.Context, id string, revision int) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		if err := s.expectRevision(ctx, tx, id, revision); err != nil {
			return err
		}
		return deleteGame(ctx, tx, id)
	})
}

func deleteGame(ctx context.Context, tx *sql.Tx, id string) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM events WHERE game = ?`, id)
	if err == nil {
		_, err = tx.ExecContext(ctx, `DELETE FROM games WHERE id = ?`, id)
	}
	return err
}

// Value implements [saved.Store].
func (s *Store) Value(ctx context.Context, key string) ([]byte, error) {
	value, err := valueOf(ctx, s.prepared.value, key)
	return value, s.explain(err)
}

func valueOf(ctx context.Context, query *sql.Stmt, key string) (value []byte, err error) {
	err = query.QueryRowContext(ctx, key).Scan(&value)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	return value, err
}

// SetValue implements [saved.Store].
func (s *Store) SetValue(ctx context.Context, key string, value []byte) error {
	return s.write(ctx, func(tx *sql.Tx) error { return setValue(ctx, tx, key, value) })
}

func setValue(ctx context.Context, tx *sql.Tx, key string, value []byte) error {
	_, err := tx.ExecContext(ctx, `INSERT OR REPLACE INTO properties VALUES (?, ?)`, key, string(value))
	return err
}

// SwapValue implements [saved.Store].
func (s *Store) SwapValue(ctx context.Context, key string, old, value []byte) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		stored, err := valueOf(ctx, tx.StmtContext(ctx, s.prepared.value), key)
		if err != nil {
			return err
		}
		if !bytes.Equal(stored, old) && !bytes.Equal(stored, value) {
			return saved.ErrConflict
		}
		return setValue(ctx, tx, key, value)
	})
}

// DeleteValues implements [saved.Store].
func (s *Store) DeleteValues(ctx context.Context, prefix string) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `DELETE FROM properties WHERE substr(key, 1, ?) = ?`, len(prefix), prefix)
		return err
	})
}

// write runs change in a transaction that holds the write lock from its start,
// so that what it reads still holds when it commits.
func (s *Store) write(ctx context.Context, change func(*sql.Tx) error) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return s.explain(err)
	}
	if err := change(tx); err != nil {
		_ = tx.Rollback() // SQLite has often rolled back already, and the cause is what matters
		return s.explain(err)
	}
	return s.explain(tx.Commit())
}
