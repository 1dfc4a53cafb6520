package ledge

// #include "binding.h"
import "C"

import (
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
	"unsafe"
)

var (
	// ErrClosed comes from using a map, search, field, builder or tables after Close, or a nil one.
	ErrClosed = errors.New("use of a closed or nil handle")
	// ErrInUse comes from a call in a Filter that would have to wait, such as a change to its map.
	ErrInUse = errors.New("the handle is in use, and a filter cannot wait for it")
)

const (
	waiting int32 = 1 << iota
	writing
	closed
)

const stripeBits = 4

// handle keeps a C handle to the threading rule of ledge.h: many readers, or one writer. Unlike a
// sync.RWMutex, it spreads goroutines over separate counters, lets a filter ask questions while a
// change waits, and closes without waiting.
type handle struct {
	pointer unsafe.Pointer
	destroy func(unsafe.Pointer)
	changed *sync.Cond
	// A reader counts itself and then reads the flags, and a writer does the reverse, so one sees
	// the other. They change only under the lock.
	flags   atomic.Int32
	readers [1 << stripeBits]struct {
		_     [60]byte // a cache line for each
		count atomic.Int32
	}
}

// lease is the right to use a handle. A writer's has no counter.
type lease struct {
	owner *handle
	count *atomic.Int32
}

func newHandle(pointer unsafe.Pointer, destroy func(unsafe.Pointer)) *handle {
	h := &handle{pointer: pointer, destroy: destroy, changed: sync.NewCond(new(sync.Mutex))}
	runtime.SetFinalizer(h, (*handle).close)
	return h
}

// tryRead is the plain case of read, for an open handle that nobody is changing.
func (h *handle) tryRead() (lease, bool) {
	if h == nil {
		return lease{}, false
	}
	// Goroutines have separate stacks, so the address of a local tells them apart.
	var local byte
	stripe := uint32(uintptr(unsafe.Pointer(&local))>>11) * 0x9E3779B1 >> (32 - stripeBits)
	held := lease{h, &h.readers[stripe].count}
	held.count.Add(1)
	if h.flags.Load() != 0 {
		held.release()
		return held, false
	}
	return held, true
}

func (h *handle) read() (lease, error) {
	held, plain := h.tryRead()
	if plain {
		return held, nil
	}
	obstacles := writing | waiting
	if C.go_in_filter() { // the change that waits may be waiting for this filter's own call
		obstacles = writing
	}
	return held, h.await(func() bool {
		if h.flags.Load()&obstacles != 0 {
			return false
		}
		held.count.Add(1)
		return true
	})
}

func (h *handle) write() (lease, error) {
	return lease{owner: h}, h.await(func() bool {
		if h.flags.Load()&writing != 0 {
			return false
		}
		h.flags.Store(waiting)
		if h.isRead() {
			return false
		}
		h.flags.Store(writing)
		return true
	})
}

// await calls try, under the lock, until it succeeds.
func (h *handle) await(try func() bool) error {
	h.changed.L.Lock()
	defer h.changed.L.Unlock()
	for h.flags.Load()&closed == 0 {
		if try() {
			return nil
		}
		if C.go_in_filter() {
			h.flags.Store(h.flags.Load() &^ waiting)
			h.changed.Broadcast() // any other writer sets it again
			return ErrInUse
		}
		h.changed.Wait()
	}
	return ErrClosed
}

func (l lease) release() {
	if l.count == nil {
		l.owner.update(0, writing)
		return
	}
	l.count.Add(-1)
	if l.owner.flags.Load() != 0 {
		l.owner.update(0, 0)
	}
}

func (h *handle) close() error {
	if h != nil {
		h.update(closed, 0)
	}
	return nil
}

func (h *handle) isRead() bool {
	for i := range h.readers {
		if h.readers[i].count.Load() != 0 {
			return true
		}
	}
	return false
}

// update changes the flags, frees a closed handle that its last user has left, and wakes all who wait.
func (h *handle) update(set, cleared int32) {
	h.changed.L.Lock()
	defer h.changed.L.Unlock()
	flags := (h.flags.Load() | set) &^ cleared
	h.flags.Store(flags)
	if flags&(closed|writing) == closed && h.destroy != nil && !h.isRead() {
		h.destroy(h.pointer)
		h.destroy = nil
	}
	h.changed.Broadcast()
}
