package ledge

// #include "calls.h"
import "C"

// Fork makes an instance, with doors and boxes of its own. It shares the terrain.
func (m *Map) Fork() (*Map, error) {
	var c call
	defer c.end()
	r := C.go_map_fork(c.ask(m))
	return newMap(r.out), c.must("Fork", r.status)
}

// AddBox adds a box to an instance, under a name of 1 to 255 bytes.
func (m *Map) AddBox(name string, box Box) error {
	var c call
	defer c.end()
	return c.named("AddBox", name, C.go_add_box(c.change(m), c.text(name), c.box(box)).status)
}

// RemoveBox removes an added box from an instance, or opens a shut door.
func (m *Map) RemoveBox(name string) error {
	var c call
	defer c.end()
	return c.named("RemoveBox", name, C.go_remove_box(c.change(m), c.text(name)).status)
}

// OpenDoor opens a baked door in an instance. It may be open already.
func (m *Map) OpenDoor(name string) error {
	var c call
	defer c.end()
	return c.named("OpenDoor", name, C.go_open_door(c.change(m), c.text(name)).status)
}

// ShutDoor shuts a baked door in an instance. It may be shut already.
func (m *Map) ShutDoor(name string) error {
	var c call
	defer c.end()
	return c.named("ShutDoor", name, C.go_shut_door(c.change(m), c.text(name)).status)
}

// SetCells gives w by h cells of an instance a height, Wall or Void, in place of what was baked.
func (m *Map) SetCells(x, y, w, h, ground int32, surface Surface) error {
	var c call
	defer c.end()
	r := C.go_set_cells(c.change(m), C.int32_t(x), C.int32_t(y), C.int32_t(w), C.int32_t(h),
		C.int32_t(ground), C.int32_t(surface))
	return c.must("SetCells", r.status)
}

// RestoreCells brings back what was baked in those cells.
func (m *Map) RestoreCells(x, y, w, h int32) error {
	var c call
	defer c.end()
	r := C.go_restore_cells(c.change(m), C.int32_t(x), C.int32_t(y), C.int32_t(w), C.int32_t(h))
	return c.must("RestoreCells", r.status)
}

// Door is a baked door, as it stood in one instance.
type Door struct {
	Name string
	Box  Box
	Open bool
}

// Doors lists the baked doors.
func (m *Map) Doors() ([]Door, error) {
	var c call
	defer c.end()
	held := c.ask(m)
	if held == nil {
		return nil, c.must("Doors", C.LEDGE_BAD_ARGUMENT)
	}
	for doors := []Door{}; ; {
		r := C.go_map_door(held, C.int32_t(len(doors)))
		if r.status != C.LEDGE_OK {
			return doors, nil
		}
		doors = append(doors, Door{C.GoString(r.door.name), boxOf(r.door.box), r.door.open != 0})
	}
}
