package ledge

// #include <stdlib.h>
// #include "calls.h"
import "C"

import (
	"errors"
	"fmt"
	"unsafe"
)

// Map is a baked map, which never changes, or an instance of one. Every question works on both.
type Map struct {
	h                       *handle
	width, height, cellSize int32
}

// MapOption says how to open a map. None changes any answer.
type MapOption uint32

const (
	// Lean takes less memory, for slower sight.
	Lean MapOption = C.LEDGE_MAP_LEAN
	// NoSIMD uses the scalar code, whatever the CPU has.
	NoSIMD MapOption = C.LEDGE_MAP_NO_SIMD
)

func newMap(m *C.ledge_map) *Map {
	if m == nil {
		return nil
	}
	return &Map{
		newHandle(unsafe.Pointer(m), func(p unsafe.Pointer) { C.ledge_map_close((*C.ledge_map)(p)) }),
		int32(C.ledge_map_width(m)), int32(C.ledge_map_height(m)), int32(C.ledge_map_cell_size(m)),
	}
}

func (m *Map) handle() *handle {
	if m == nil {
		return nil
	}
	return m.h
}

// withOptions lends options to a call that makes a map, and says where and why that failed.
func withOptions(options []MapOption, use func(*C.ledge_map_options) (*C.ledge_map, error)) (*Map, error) {
	// C may not be given Go memory that points to more of it.
	fault := (*C.ledge_fault)(C.malloc(C.sizeof_ledge_fault))
	defer C.free(unsafe.Pointer(fault))
	fault.cause = nil
	given := C.ledge_map_options{size: C.sizeof_ledge_map_options, fault: fault}
	for _, option := range options {
		given.flags |= C.uint32_t(option)
	}
	made, err := use(&given)
	var code Error
	if errors.As(err, &code) && fault.cause != nil {
		err = fmt.Errorf("%w: %s", err, C.GoString(fault.cause))
		if fault.offset >= 0 {
			err = fmt.Errorf("%w, at byte %d", err, fault.offset)
		}
		if fault.x >= 0 {
			err = fmt.Errorf("%w, in cell (%d, %d)", err, fault.x, fault.y)
		}
	}
	return newMap(made), err
}

// Open opens a .ledge file, checking all of it, so an untrusted one is safe.
func Open(path string, options ...MapOption) (*Map, error) {
	return withOptions(options, func(given *C.ledge_map_options) (*C.ledge_map, error) {
		var c call
		r, errno := C.go_map_open_with(c.text(path), given)
		return r.out, c.file("open", path, r.status, errno)
	})
}

// FromBytes opens the bytes of a .ledge file, which are not needed afterwards.
func FromBytes(file []byte, options ...MapOption) (*Map, error) {
	return withOptions(options, func(given *C.ledge_map_options) (*C.ledge_map, error) {
		var c call
		r := C.go_map_open_memory(unsafe.Pointer(first[byte](file)), size(file), given)
		return r.out, c.must("FromBytes", r.status)
	})
}

// FromHeights copies heights[y*width+x], each a height, Wall or Void.
func FromHeights(heights []int16, width, height, cellSize int32) (*Map, error) {
	if int64(len(heights)) != int64(width)*int64(height) {
		return nil, refuse("FromHeights", "%d heights do not fill %d by %d cells", len(heights), width, height)
	}
	var c call
	r := C.go_map_from_heights(first[C.int16_t](heights), C.int32_t(width), C.int32_t(height), C.int32_t(cellSize))
	return newMap(r.out), c.must("FromHeights", r.status)
}

// Close frees the memory, once the calls under way have returned. The garbage collector does so
// otherwise. Instances outlive the map that they came from.
func (m *Map) Close() error { return m.handle().close() }

// Save writes the baked map, without an instance's changes. It replaces an old file only once it is whole.
func (m *Map) Save(path string) error {
	var c call
	defer c.end()
	r, errno := C.go_map_save(c.ask(m), c.text(path))
	return c.file("save", path, r.status, errno)
}

// Bytes gives the bytes that Save would write.
func (m *Map) Bytes() ([]byte, error) {
	var c call
	defer c.end()
	held := c.ask(m)
	file, code := filled(0, func(file []byte) (C.ledge_status, C.size_t) {
		r := C.go_map_save_memory(held, unsafe.Pointer(first[byte](file)), size(file))
		return r.status, r.size
	})
	return file, c.must("Bytes", code)
}

// Width is in cells.
func (m *Map) Width() int32 { return m.width }

// Height is in cells.
func (m *Map) Height() int32 { return m.height }

// CellSize is how many length units a cell is wide.
func (m *Map) CellSize() int32 { return m.cellSize }

// Info has the facts about a map as it stands.
type Info struct {
	Min, Max int32  // the lowest and the highest floor
	Floors   int64  // how many floors there are
	Layered  int64  // how many baked cells have air under a solid, or a box that passes something
	Thin     int64  // how many thin boxes stand, counted by the cell
	Hash     uint64 // of the baked content: a client and a server can compare theirs
	Bytes    int64  // of C's memory; an instance counts only its own
	SIMD     bool   // whether sight runs on a SIMD kernel
	Version  int32  // of the file format that it is saved in
}

// Info describes the map. This visits every cell.
func (m *Map) Info() (Info, error) {
	var c call
	defer c.end()
	r := C.go_map_info(c.ask(m))
	i := r.info
	return Info{
		int32(i.min), int32(i.max), int64(i.floors), int64(i.layered), int64(i.thin), uint64(i.hash),
		int64(i.bytes), i.simd != 0, int32(i.version),
	}, c.must("Info", r.status)
}

// Solid is one of a cell's. The ground's Bottom is math.MinInt32, and a wall's Top is math.MaxInt32.
type Solid struct {
	Bottom, Top int32
	Surface     Surface
}

// Stops says which solids to list.
type Stops int32

// The tops of the solids that stop bodies are the floors.
const (
	StopsBodies Stops = C.LEDGE_STOPS_BODIES
	StopsSight  Stops = C.LEDGE_STOPS_SIGHT
	StopsShots  Stops = C.LEDGE_STOPS_SHOTS
)

// Solids lists a cell's solids from the bottom up.
func (m *Map) Solids(x, y int32, stops Stops) ([]Solid, Status, error) {
	var c call
	defer c.end()
	solids := make([]Solid, C.LEDGE_MAX_SOLIDS)
	r := C.go_solids(c.ask(m), C.int32_t(x), C.int32_t(y), C.int32_t(stops), first[C.ledge_solid](solids))
	return solids[:r.count], statusOf(r.status), c.err("Solids", r.status)
}

// ThinBoxes lists the thin boxes that belong to a cell, each cut to that one cell.
func (m *Map) ThinBoxes(x, y int32) ([]Box, Status, error) {
	var c call
	defer c.end()
	held := c.ask(m)
	found, code := filled(0, func(boxes []C.ledge_box) (C.ledge_status, C.size_t) {
		r := C.go_thin_boxes(held, C.int32_t(x), C.int32_t(y), first[C.ledge_box](boxes), size(boxes))
		return r.status, r.count
	})
	boxes := make([]Box, len(found))
	for i, box := range found {
		boxes[i] = boxOf(box)
	}
	return boxes, statusOf(code), c.err("ThinBoxes", code)
}

// Links lists the baked links, with their defaults filled in.
func (m *Map) Links() ([]Link, error) {
	var c call
	defer c.end()
	held := c.ask(m)
	if held == nil {
		return nil, c.must("Links", C.LEDGE_BAD_ARGUMENT)
	}
	for links := []Link{}; ; {
		r := C.go_map_link(held, C.int32_t(len(links)))
		if r.status != C.LEDGE_OK {
			return links, nil
		}
		l := r.link
		links = append(links, Link{pointOf(l.from), pointOf(l.to), int32(l.kind), numberOf(l.cost), l.flags != 0})
	}
}

// Resolve gives the body with this map's defaults filled in.
func (m *Map) Resolve(body *Body) (BodyOptions, error) {
	var c call
	defer c.end()
	r := C.go_body_resolve(c.ask(m), body.pointer())
	return (&Body{r.out}).Options(), c.must("Resolve", r.status)
}

// Placement gives the map's place in the editor's world.
func (m *Map) Placement() (Placement, error) {
	var c call
	defer c.end()
	r := C.go_map_placement(c.ask(m))
	placement := Placement{CellWidth: int64(r.placement.cell_width)}
	for i := range placement.Axes {
		placement.Origin[i], placement.Axes[i] = int64(r.placement.origin[i]), int32(r.placement.axes[i])
	}
	return placement, c.must("Placement", r.status)
}

// WorldToPoint gives the cell that holds a world position, with its height rounded to the nearest unit.
func (m *Map) WorldToPoint(world WorldPosition) (Point, Status, error) {
	var c call
	defer c.end()
	r := C.go_world_to_point(c.ask(m), first[C.int64_t](world[:]))
	return pointOf(r.point), statusOf(r.status), c.err("WorldToPoint", r.status)
}

// PointToWorld gives the world position of the centre of a cell, at the point's height.
func (m *Map) PointToWorld(point Point) (WorldPosition, Status, error) {
	var c call
	defer c.end()
	var world WorldPosition
	r := C.go_point_to_world(c.ask(m), point.c(), first[C.int64_t](world[:]))
	return world, statusOf(r.status), c.err("PointToWorld", r.status)
}
