package saved

import (
	"bytes"
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
)

// NewMemoryStore returns a [Store] that forgets everything when the program ends.
func NewMemoryStore() Store {
	return &memoryStore{records: map[string]Record{}, events: map[string][][]byte{}, values: map[string][]byte{}}
}

type memoryStore struct {
	mu      sync.Mutex
	records map[string]Record
	events  map[string][][]byte
	values  map[string][]byte
}

func (m *memoryStore) Record(_ context.Context, id string) (Record, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	record, ok := m.records[id]
	if !ok {
		return Record{}, ErrNotFound
	}
	return record, nil
}

func (m *memoryStore) Events(_ context.Context, id string, skip int) ([][]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	events := m.events[id]
	return slices.Clone(events[min(skip, len(events)):]), nil
}

func (m *memoryStore) Append(_ context.Context, record Record, events [][]byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.records[record.ID].Revision != record.Revision-len(events) {
		return ErrConflict
	}
	record.Summary = bytes.Clone(record.Summary)
	m.records[record.ID] = record
	for _, event := range events {
		m.events[record.ID] = append(m.events[record.ID], bytes.Clone(event))
	}
	return nil
}

func (m *memoryStore) List(_ context.Context, shelf string, limit int) ([]Record, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	records := slices.DeleteFunc(slices.Collect(maps.Values(m.records)), func(r Record) bool { return r.Shelf != shelf })
	slices.SortFunc(records, func(a, b Record) int { return cmp.Or(cmp.Compare(b.Played, a.Played), cmp.Compare(b.ID, a.ID)) })
	if limit > 0 && limit < len(records) {
		records = records[:limit]
	}
	return records, nil
}

func (m *memoryStore) Delete(_ context.Context, id string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.records, id)
	delete(m.events, id)
	return nil
}

func (m *memoryStore) DeleteAt(_ context.Context, id string, revision int) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.records[id].Revision != revision {
		return ErrConflict
	}
	delete(m.records, id)
	delete(m.events, id)
	return nil
}

func (m *memoryStore) Value(_ context.Context, key string) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.values[key], nil
}

func (m *memoryStore) SetValue(_ context.Context, key string, value []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.values[key] = bytes.Clone(value)
	return nil
}

func (m *memoryStore) SwapValue(_ context.Context, key string, old, value []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if stored := m.values[key]; !bytes.Equal(stored, old) && !bytes.Equal(stored, value) {
		return ErrConflict
	}
	m.values[key] = bytes.Clone(value)
	return nil
}

func (m *memoryStore) DeleteValues(_ context.Context, prefix string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	maps.DeleteFunc(m.values, func(key string, _ []byte) bool { return strings.HasPrefix(key, prefix) })
	return nil
}

func (*memoryStore) Upgrade(context.Context, int) error { return nil }
