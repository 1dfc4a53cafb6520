package ledge

// #include "calls.h"
import "C"

// Floor is the answer about what a body rests on.
type Floor struct {
	Status  Status
	At      Point
	Surface Surface
}

// Floor finds what a body at that point rests on. With UnknownZ, that is the lowest floor.
func (m *Map) Floor(point Point, body *Body) (Floor, error) {
	var c call
	defer c.end()
	r := C.go_floor_for(c.ask(m), point.c(), body.pointer())
	return Floor{statusOf(r.status), pointOf(r.point), Surface(r.surface)}, c.err("Floor", r.status)
}

// Fits says whether a body with its feet exactly there is clear of all solids, and of the extra
// box, such as a gate that is about to close, if that is not nil.
func (m *Map) Fits(feet Point, body *Body, extra *Box) (Status, error) {
	var c call
	defer c.end()
	var box *C.ledge_box
	if extra != nil {
		box = c.box(*extra)
	}
	r := C.go_fits(c.ask(m), feet.c(), body.pointer(), box)
	return statusOf(r.status), c.err("Fits", r.status)
}

// NearestFit finds the nearest floor where the body fits, within a radius in cells.
func (m *Map) NearestFit(point Point, body *Body, radius int32) (Point, Status, error) {
	var c call
	defer c.end()
	r := C.go_nearest_fit(c.ask(m), point.c(), body.pointer(), C.int32_t(radius))
	return pointOf(r.floor), statusOf(r.status), c.err("NearestFit", r.status)
}
