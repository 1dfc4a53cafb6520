package ledge

// #include "calls.h"
import "C"

import (
	"unsafe"
)

// Field holds the way to one target from every floor around it, for any number of monsters.
type Field struct{ h *handle }

// NewField makes an empty field that grows to at most maxBytes, where 0 is no cap.
func NewField(maxBytes uint) (*Field, error) {
	var c call
	r := C.go_field_create(C.size_t(maxBytes))
	if r.out == nil {
		return nil, c.must("NewField", r.status)
	}
	destroy := func(p unsafe.Pointer) { C.ledge_field_destroy((*C.ledge_field)(p)) }
	return &Field{newHandle(unsafe.Pointer(r.out), destroy)}, nil
}

func (f *Field) handle() *handle {
	if f == nil {
		return nil
	}
	return f.h
}

// Close frees the memory, as for a Map.
func (f *Field) Close() error { return f.handle().close() }

// BuildField fills the field with the floors from which the target costs at most the limit.
func (m *Map) BuildField(search *Search, to Point, body *Body, limit int32, options *SearchOptions,
	field *Field) (Status, error) {
	var c call
	defer c.end()
	s := c.search(m, search, options)
	r := C.go_field_build(s.level, s.scratch, to.c(), body.pointer(), C.int32_t(limit), s.options, s.filter,
		(*C.ledge_field)(c.write(field.handle())))
	return statusOf(r.status), c.err("BuildField", r.status)
}

// Way is the answer about the way to a field's target.
type Way struct {
	Status Status
	Next   Point // the next floor on a cheapest way, or the same floor at the target
	Cost   int64 // of the whole way
}

// Toward finds the way from a floor to the target.
func (f *Field) Toward(from Point) (Way, error) {
	var c call
	defer c.end()
	r := C.go_field_toward((*C.ledge_field)(c.read(f.handle())), from.c())
	return Way{statusOf(r.status), pointOf(r.next), int64(r.cost)}, c.err("Toward", r.status)
}

// Away gives the next floor for fleeing, or the same floor if no move gains.
func (f *Field) Away(from Point) (Point, Status, error) {
	var c call
	defer c.end()
	r := C.go_field_away((*C.ledge_field)(c.read(f.handle())), from.c())
	return pointOf(r.next), statusOf(r.status), c.err("Away", r.status)
}
