// Package memo keeps what has been worked out once, such as a table parsed on its first use.
package memo

import "sync"

// Map remembers a value for each name. The zero Map is empty, and it is safe for concurrent use.
type Map[V any] struct {
	// Limit, unless it is zero, is how many it holds before it starts afresh. Set it where the names come from a template.
	Limit int
	// A sync.Map is several times slower in WebAssembly.
	lock   sync.RWMutex
	values map[string]V
}

// Get gives a name's value, and computes it the first time. Callers that race all get the same one.
func (m *Map[V]) Get(name string, compute func() V) V {
	if v, known := m.Lookup(name); known {
		return v
	}
	v := compute()
	m.lock.Lock()
	defer m.lock.Unlock()
	if first, known := m.values[name]; known {
		return first
	}
	if m.values == nil || len(m.values) == m.Limit {
		m.values = map[string]V{}
	}
	m.values[name] = v
	return v
}

// Lookup gives a name's value if Get has computed it.
func (m *Map[V]) Lookup(name string) (v V, known bool) {
	m.lock.RLock()
	v, known = m.values[name]
	m.lock.RUnlock()
	return v, known
}
