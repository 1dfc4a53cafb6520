package ledge

// #include "binding.h"
import "C"

import (
	"runtime/cgo"
)

// Filter lets the game refuse more floors, such as occupied ones. It may ask questions, and its
// panic comes out of the call. It must keep to its answers during the call, and cannot change the
// map or use the same Search.
type Filter func(floor Point) bool

type filterState struct {
	allow   Filter
	handle  cgo.Handle
	stopped bool
	cause   any
}

func (c *call) filter(allow Filter) C.uintptr_t {
	if allow == nil {
		return 0
	}
	c.asking = &filterState{allow: allow}
	c.asking.handle = cgo.NewHandle(c.asking)
	return C.uintptr_t(c.asking.handle)
}

func (f *filterState) end() {
	f.handle.Delete()
	if f.cause != nil {
		panic(f.cause)
	}
}

// A panic must not unwind through C. It is held back, and every floor refused, until C returns.
//
//export ledgeGoAllow
func ledgeGoAllow(handle C.uintptr_t, floor C.ledge_point) (allowed C.bool) {
	f := cgo.Handle(handle).Value().(*filterState)
	if f.stopped {
		return false
	}
	f.stopped = true
	defer func() {
		if f.stopped {
			f.cause = recover()
			C.go_leave_filter() // after runtime.Goexit, C does not get to do so
		}
	}()
	allowed = C.bool(f.allow(pointOf(floor)))
	f.stopped = false
	return allowed
}
