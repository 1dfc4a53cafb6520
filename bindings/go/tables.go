package ledge

// #include "calls.h"
import "C"

import (
	"unsafe"
)

// Tables make paths faster for one kind of body, on a map and all its instances.
type Tables struct{ h *handle }

func newTables(t *C.ledge_tables) *Tables {
	if t == nil {
		return nil
	}
	destroy := func(p unsafe.Pointer) { C.ledge_tables_destroy((*C.ledge_tables)(p)) }
	return &Tables{newHandle(unsafe.Pointer(t), destroy)}
}

func (t *Tables) handle() *handle {
	if t == nil {
		return nil
	}
	return t.h
}

func (c *call) tables(t *Tables) *C.ledge_tables { return (*C.ledge_tables)(c.read(t.handle())) }

// NewTables makes tables of at most that many bytes a cell. 0 is 8, and more can be faster.
func NewTables(m *Map, body *Body, bytesPerCell int32) (*Tables, error) {
	var c call
	defer c.end()
	r := C.go_tables_create(c.ask(m), body.pointer(), C.int32_t(bytesPerCell))
	return newTables(r.out), c.must("NewTables", r.status)
}

// OpenTables opens tables that this release saved for that map and body. After ErrStaleTables or
// ErrDamagedTables, make them again.
func OpenTables(m *Map, body *Body, path string) (*Tables, error) {
	var c call
	defer c.end()
	r, errno := C.go_tables_open(c.ask(m), body.pointer(), c.text(path))
	return newTables(r.out), c.file("open", path, r.status, errno)
}

// TablesFromBytes is OpenTables for the bytes of the file.
func TablesFromBytes(m *Map, body *Body, file []byte) (*Tables, error) {
	var c call
	defer c.end()
	r := C.go_tables_open_memory(c.ask(m), body.pointer(), unsafe.Pointer(first[byte](file)), size(file))
	return newTables(r.out), c.must("TablesFromBytes", r.status)
}

// Close frees the memory, as for a Map.
func (t *Tables) Close() error { return t.handle().close() }

// Save writes a file, which takes the place of an old one only once it is whole.
func (t *Tables) Save(path string) error {
	var c call
	defer c.end()
	r, errno := C.go_tables_save(c.tables(t), c.text(path))
	return c.file("save", path, r.status, errno)
}

// Bytes gives the bytes that Save would write.
func (t *Tables) Bytes() ([]byte, error) {
	var c call
	defer c.end()
	held := c.tables(t)
	file, code := filled(0, func(file []byte) (C.ledge_status, C.size_t) {
		r := C.go_tables_save_memory(held, unsafe.Pointer(first[byte](file)), size(file))
		return r.status, r.size
	})
	return file, c.must("Bytes", code)
}

// Size is how many bytes of C's memory they hold.
func (t *Tables) Size() (uint, error) {
	var c call
	defer c.end()
	r := C.go_tables_bytes(c.tables(t))
	return uint(r.value), c.must("Size", r.status)
}

// BodiesShareTables says whether tables made for one of two bodies serve the other too.
func (m *Map) BodiesShareTables(a, b *Body) (bool, error) {
	var c call
	defer c.end()
	r := C.go_bodies_share_tables(c.ask(m), a.pointer(), b.pointer())
	return bool(r.value), c.must("BodiesShareTables", r.status)
}
