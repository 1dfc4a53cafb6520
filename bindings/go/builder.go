package ledge

// #include "calls.h"
import "C"

import (
	"unsafe"
)

// Builder makes a map in code.
type Builder struct{ h *handle }

// NewBuilder starts a map in which every cell is a void.
func NewBuilder(width, height, cellSize int32) (*Builder, error) {
	var c call
	r := C.go_builder_create(C.int32_t(width), C.int32_t(height), C.int32_t(cellSize))
	if r.out == nil {
		return nil, c.must("NewBuilder", r.status)
	}
	destroy := func(p unsafe.Pointer) { C.ledge_builder_destroy((*C.ledge_builder)(p)) }
	return &Builder{newHandle(unsafe.Pointer(r.out), destroy)}, nil
}

func (b *Builder) handle() *handle {
	if b == nil {
		return nil
	}
	return b.h
}

func (c *call) builder(b *Builder) *C.ledge_builder { return (*C.ledge_builder)(c.write(b.handle())) }

// Close frees the memory, as for a Map.
func (b *Builder) Close() error { return b.handle().close() }

// SetGround sets the ground of one row, from (x, y) on, to heights, Wall or Void.
func (b *Builder) SetGround(x, y int32, heights []int16) error {
	var c call
	defer c.end()
	r := C.go_builder_set_ground(c.builder(b), C.int32_t(x), C.int32_t(y), first[C.int16_t](heights), size(heights))
	return c.must("SetGround", r.status)
}

// SetSurface paints the ground of a cell.
func (b *Builder) SetSurface(x, y int32, surface Surface) error {
	var c call
	defer c.end()
	r := C.go_builder_set_surface(c.builder(b), C.int32_t(x), C.int32_t(y), C.int32_t(surface))
	return c.must("SetSurface", r.status)
}

// AddBox adds an obstacle, a bridge or a storey.
func (b *Builder) AddBox(box Box) error {
	var c call
	defer c.end()
	return c.must("AddBox", C.go_builder_add_box(c.builder(b), c.box(box)).status)
}

// AddDoor adds a box that each instance can open by name.
func (b *Builder) AddDoor(name string, box Box) error {
	var c call
	defer c.end()
	return c.named("AddDoor", name, C.go_builder_add_door(c.builder(b), c.text(name), c.box(box)).status)
}

// AddLink adds stairs, a ladder or a portal.
func (b *Builder) AddLink(link Link) error {
	var c call
	defer c.end()
	given := C.ledge_link{from: link.From.c(), to: link.To.c(), kind: C.int32_t(link.Kind), cost: link.Cost.c()}
	if link.BothWays {
		given.flags = C.LEDGE_LINK_BOTH_WAYS
	}
	return c.must("AddLink", C.go_builder_add_link(c.builder(b), given).status)
}

// SetPlacement places the map in the editor's world.
func (b *Builder) SetPlacement(placement Placement) error {
	var c call
	defer c.end()
	given := C.ledge_placement{cell_width: C.int64_t(placement.CellWidth)}
	for i := range placement.Axes {
		given.origin[i], given.axes[i] = C.int64_t(placement.Origin[i]), C.int32_t(placement.Axes[i])
	}
	return c.must("SetPlacement", C.go_builder_set_placement(c.builder(b), given).status)
}

// Build makes a map of what has been built so far.
func (b *Builder) Build(options ...MapOption) (*Map, error) {
	return withOptions(options, func(given *C.ledge_map_options) (*C.ledge_map, error) {
		var c call
		defer c.end()
		r := C.go_builder_build(c.builder(b), given)
		return r.out, c.must("Build", r.status)
	})
}
