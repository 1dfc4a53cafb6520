package ledge

// #include "calls.h"
import "C"

import (
	"unsafe"
)

// Search is scratch for searches on any map. Keep one for each goroutine that searches, since those
// that share one take turns.
type Search struct{ h *handle }

// NewSearch makes scratch that grows to at most maxBytes, where 0 is no cap.
func NewSearch(maxBytes uint) (*Search, error) {
	var c call
	r := C.go_search_create(C.size_t(maxBytes))
	if r.out == nil {
		return nil, c.must("NewSearch", r.status)
	}
	destroy := func(p unsafe.Pointer) { C.ledge_search_destroy((*C.ledge_search)(p)) }
	return &Search{newHandle(unsafe.Pointer(r.out), destroy)}, nil
}

func (s *Search) handle() *handle {
	if s == nil {
		return nil
	}
	return s.h
}

func (c *call) scratch(s *Search) *C.ledge_search { return (*C.ledge_search)(c.write(s.handle())) }

// Close frees the memory, as for a Map.
func (s *Search) Close() error { return s.handle().close() }

// Size is how many bytes of C's memory it holds now.
func (s *Search) Size() (uint, error) {
	var c call
	defer c.end()
	r := C.go_search_bytes(c.scratch(s))
	return uint(r.value), c.must("Size", r.status)
}

// Work is how much work the last search did, in the units of a budget.
func (s *Search) Work() (int64, error) {
	var c call
	defer c.end()
	r := C.go_search_work(c.scratch(s))
	return int64(r.value), c.must("Work", r.status)
}

// Trim gives back all of its memory, if that is more than keepBytes.
func (s *Search) Trim(keepBytes uint) error {
	var c call
	defer c.end()
	return c.must("Trim", C.go_search_trim(c.scratch(s), C.size_t(keepBytes)).status)
}

// SearchOptions bound a search. Nil, like the zero value, has no bounds, tables or filter.
type SearchOptions struct {
	Budget  Optional // the most work to do, in about one unit a floor
	Tables  *Tables
	Filter  Filter
	Limit   Optional // the most that a path may cost
	Nearest bool     // a path with no way goes as near as the body can get
}

// searching has the arguments that every search takes.
type searching struct {
	scratch *C.ledge_search
	level   *C.ledge_map
	options C.ledge_search_options
	filter  C.uintptr_t
}

func (c *call) search(m *Map, search *Search, o *SearchOptions) searching {
	if o == nil {
		o = &SearchOptions{}
	}
	s := searching{c.scratch(search), c.ask(m), C.ledge_search_options{
		size: C.sizeof_ledge_search_options, target_width: 1,
		budget: C.int32_t(o.Budget.or(NoLimit)), limit: C.int32_t(o.Limit.or(NoLimit)),
	}, c.filter(o.Filter)}
	if o.Nearest {
		s.options.flags = C.LEDGE_SEARCH_NEAREST
	}
	if o.Tables != nil {
		s.options.tables = c.tables(o.Tables)
	}
	if c.failure != nil {
		s.level = nil // C would take missing tables for none
	}
	return s
}

// Route is what a search found. With StatusBudget or StatusNearest it leads toward the goal, and
// after any other refusal it is empty.
type Route struct {
	Status Status
	Steps  []Point    // the floor after each move, so without the start
	Moves  []MoveKind // the kind of each
	Cost   int64
}

func (c *call) route(op string, s searching, code C.ledge_status, found C.ledge_route) (Route, error) {
	if err := c.err(op, code); err != nil {
		return Route{Status: StatusFailed}, err
	}
	moves := unsafe.Slice((*MoveKind)(C.ledge_route_moves(s.scratch)), found.count)
	return Route{Status(code), pointsOf(found.steps, found.count), append([]MoveKind{}, moves...), int64(found.cost)}, nil
}

func (c *call) floors(op string, code C.ledge_status, found C.ledge_floors) ([]Point, Status, error) {
	return pointsOf(found.points, found.count), statusOf(code), c.err(op, code)
}

// Path finds a cheapest chain of moves, with no fatal fall in it.
func (m *Map) Path(search *Search, from, to Point, body *Body, options *SearchOptions) (Route, error) {
	var c call
	defer c.end()
	s := c.search(m, search, options)
	r := C.go_path(s.level, s.scratch, from.c(), to.c(), body.pointer(), s.options, s.filter)
	return c.route("Path", s, r.status, r.route)
}

// PathToAttack finds a path to any floor from which Attack is allowed.
func (m *Map) PathToAttack(search *Search, from, to Point, body *Body, reach Reach, target Target,
	options *SearchOptions) (Route, error) {
	var c call
	defer c.end()
	s := c.search(m, search, options)
	s.options.target_width = target.width()
	r := C.go_path_to_attack(s.level, s.scratch, from.c(), to.c(), body.pointer(), reach.c(), target.Eye.c(),
		s.options, s.filter)
	return c.route("PathToAttack", s, r.status, r.route)
}

// Flood lists every floor that costs at most the limit to get to, ordered by Y, X and Z.
func (m *Map) Flood(search *Search, from Point, body *Body, limit int32,
	options *SearchOptions) ([]Point, Status, error) {
	var c call
	defer c.end()
	s := c.search(m, search, options)
	r := C.go_flood(s.level, s.scratch, from.c(), body.pointer(), C.int32_t(limit), s.options, s.filter)
	return c.floors("Flood", r.status, r.floors)
}

// RandomFloor picks one floor of that flood, each as likely, and the same for a seed on every machine.
func (m *Map) RandomFloor(search *Search, from Point, body *Body, limit int32, seed uint64,
	options *SearchOptions) (Point, Status, error) {
	var c call
	defer c.end()
	s := c.search(m, search, options)
	r := C.go_random_floor(s.level, s.scratch, from.c(), body.pointer(), C.int32_t(limit), C.uint64_t(seed),
		s.options, s.filter)
	return pointOf(r.floor), statusOf(r.status), c.err("RandomFloor", r.status)
}

// Traps lists the floors that a body can get to, and from which it cannot get back.
func (m *Map) Traps(search *Search, from Point, body *Body, options *SearchOptions) ([]Point, Status, error) {
	var c call
	defer c.end()
	s := c.search(m, search, options)
	r := C.go_traps(s.level, s.scratch, from.c(), body.pointer(), s.options, s.filter)
	return c.floors("Traps", r.status, r.floors)
}

// Perches lists the floors that the player can get to, and that a monster from the same start cannot attack.
func (m *Map) Perches(search *Search, from Point, player, monster *Body, reach Reach,
	options *SearchOptions) ([]Point, Status, error) {
	var c call
	defer c.end()
	s := c.search(m, search, options)
	r := C.go_perches(s.level, s.scratch, from.c(), player.pointer(), monster.pointer(), reach.c(), s.options, s.filter)
	return c.floors("Perches", r.status, r.floors)
}
