package ledge

// #include "calls.h"
import "C"

import (
	"fmt"
	"io/fs"
	"strings"
	"unsafe"
)

// call holds all that one call of C borrows, until end. What cannot be had becomes a nil handle or
// name, which the wrappers in calls.h refuse, and err then gives the true cause.
type call struct {
	leases  [4]lease
	held    int
	failure error
	asking  *filterState
}

func (c *call) read(h *handle) unsafe.Pointer {
	if h == nil {
		return c.hold(lease{}, ErrClosed)
	}
	return c.hold(h.read())
}

func (c *call) write(h *handle) unsafe.Pointer {
	if h == nil {
		return c.hold(lease{}, ErrClosed)
	}
	return c.hold(h.write())
}

func (c *call) hold(l lease, err error) unsafe.Pointer {
	if err != nil {
		c.failure = err
		return nil
	}
	c.leases[c.held] = l
	c.held++
	return l.owner.pointer
}

func (c *call) end() {
	for c.held > 0 {
		c.held--
		c.leases[c.held].release()
	}
	if c.asking != nil {
		c.asking.end()
	}
}

func (c *call) ask(m *Map) *C.ledge_map    { return (*C.ledge_map)(c.read(m.handle())) }
func (c *call) change(m *Map) *C.ledge_map { return (*C.ledge_map)(c.write(m.handle())) }

func (c *call) text(s string) *C.char {
	if strings.IndexByte(s, 0) >= 0 {
		c.failure = badArgument("a name cannot hold a NUL")
		return nil
	}
	return first[C.char](append([]byte(s), 0))
}

// err is nil for an answer, which may be a refusal.
func (c *call) err(op string, code C.ledge_status) error {
	if code < C.LEDGE_FIRST_ERROR {
		return nil
	}
	return c.must(op, code)
}

// must is for a call that has no refusals.
func (c *call) must(op string, code C.ledge_status) error {
	switch {
	case code == C.LEDGE_OK:
		return nil
	case c.failure != nil:
		return fmt.Errorf("ledge: %s: %w", op, c.failure)
	case code == C.LEDGE_OUTSIDE:
		return fmt.Errorf("ledge: %s: %w", op, badArgument("the cell is off the map"))
	}
	return fmt.Errorf("ledge: %s: %w", op, Error(code))
}

// named is must, for a call about one box, door or file.
func (c *call) named(op, name string, code C.ledge_status) error {
	if code == C.LEDGE_OK {
		return nil
	}
	return c.must(fmt.Sprintf("%s %q", op, name), code)
}

// file gives a file error as package os would.
func (c *call) file(op, path string, code C.ledge_status, errno error) error {
	if code == C.LEDGE_FILE_ERROR && errno != nil {
		return &fs.PathError{Op: op, Path: path, Err: errno}
	}
	return c.named(op, path, code)
}

type badArgument string

func (b badArgument) Error() string { return string(b) }
func (badArgument) Unwrap() error   { return ErrBadArgument }

func refuse(op, format string, values ...any) error {
	return fmt.Errorf("ledge: %s: %w", op, badArgument(fmt.Sprintf(format, values...)))
}

// first is the start of a slice, as the C type of the same layout. It is never nil.
func first[To, From any](items []From) *To {
	if len(items) == 0 {
		return new(To)
	}
	return (*To)(unsafe.Pointer(&items[0]))
}

// filled asks C for a list with room for a guess, and again if that was too little.
func filled[T any](guess int, ask func(items []T) (C.ledge_status, C.size_t)) ([]T, C.ledge_status) {
	items := make([]T, guess)
	code, count := ask(items)
	switch code {
	case C.LEDGE_OK:
		return items[:count], code
	case C.LEDGE_SHORT_BUFFER:
		return filled(int(count), ask)
	}
	return nil, code
}

func size[T any](items []T) C.size_t { return C.size_t(len(items)) }
