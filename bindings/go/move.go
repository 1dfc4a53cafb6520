package ledge

// #include "calls.h"
import "C"

// Landing is what a fall does to a body.
type Landing int32

// A fall hurts if it is longer than the body's SafeFall.
const (
	LandingSafe  Landing = C.LEDGE_LANDING_SAFE
	LandingHurt  Landing = C.LEDGE_LANDING_HURT
	LandingFatal Landing = C.LEDGE_LANDING_FATAL
)

func (l Landing) String() string { return C.GoString(C.ledge_landing_name(C.int32_t(l))) }

// MoveKind is how a body gets from one floor to the next.
type MoveKind uint8

// The moves that paths are made of.
const (
	MoveStep MoveKind = C.LEDGE_MOVE_STEP
	MoveJump MoveKind = C.LEDGE_MOVE_JUMP
	MoveLink MoveKind = C.LEDGE_MOVE_LINK
)

func (k MoveKind) String() string { return C.GoString(C.ledge_move_name(C.int32_t(k))) }

// Move says where a move leaves a body. After a refusal, that is where it stood.
type Move struct {
	Status  Status
	At      Point   // always fit to keep as the body's position
	Surface Surface // of the floor there
	Fall    int32   // its longest fall, or 0
	Landing Landing // a fatal fall is no refusal, so look here
	Measure int32   // the number behind a refusal, such as the rise that is too high, or 0
	Steps   int32   // of a line or a route: how many it took, which is the index of the one refused
}

func (c *call) moved(op string, from Point, code C.ledge_status, m *C.ledge_move, steps C.int32_t) (Move, error) {
	if code >= C.LEDGE_FIRST_ERROR {
		return Move{Status: StatusFailed, At: from}, c.must(op, code)
	}
	return moveOf(code, m, steps), nil
}

func moveOf(code C.ledge_status, m *C.ledge_move, steps C.int32_t) Move {
	return Move{
		Status(code), pointOf(m.at), Surface(m.surface), int32(m.fall), Landing(m.landing), int32(m.measure),
		int32(steps),
	}
}

// Land lets a body fall from where it is to its floor.
func (m *Map) Land(at Point, body *Body) (Move, error) {
	var c call
	defer c.end()
	r := C.go_land(c.ask(m), at.c(), body.pointer())
	return c.moved("Land", at, r.status, &r.move, 0)
}

// Step steps to the neighbour (dx, dy).
func (m *Map) Step(from Point, dx, dy int32, body *Body) (Move, error) {
	if held, plain := m.handle().tryRead(); plain { // as in Sight
		r := C.go_step((*C.ledge_map)(m.h.pointer), from.c(), C.int32_t(dx), C.int32_t(dy), body.pointer())
		held.release()
		if r.status < C.LEDGE_FIRST_ERROR {
			return moveOf(r.status, &r.move, 0), nil
		}
	}
	var c call
	defer c.end()
	r := C.go_step(c.ask(m), from.c(), C.int32_t(dx), C.int32_t(dy), body.pointer())
	return c.moved("Step", from, r.status, &r.move, 0)
}

// Jump takes the highest jump in that direction that is allowed; with none, it answers as Step.
func (m *Map) Jump(from Point, dx, dy int32, body *Body) (Move, error) {
	var c call
	defer c.end()
	r := C.go_jump(c.ask(m), from.c(), C.int32_t(dx), C.int32_t(dy), body.pointer())
	return c.moved("Jump", from, r.status, &r.move, 0)
}

// MoveTo takes a route's next move, whichever kind it is.
func (m *Map) MoveTo(from, to Point, body *Body, filter Filter) (Move, error) {
	var c call
	defer c.end()
	r := C.go_move_to(c.ask(m), from.c(), to.c(), body.pointer(), c.filter(filter))
	return c.moved("MoveTo", from, r.status, &r.move, 0)
}

// WalkLine steps along the straight line toward the cell (x, y): a charge or a blink.
func (m *Map) WalkLine(from Point, x, y int32, body *Body, filter Filter) (Move, error) {
	var c call
	defer c.end()
	r := C.go_walk_line(c.ask(m), from.c(), C.int32_t(x), C.int32_t(y), body.pointer(), c.filter(filter))
	return c.moved("WalkLine", from, r.status, &r.progress.move, r.progress.steps)
}

// PushLine is the same line against the body's will: a knock-back.
func (m *Map) PushLine(from Point, x, y int32, body *Body, filter Filter) (Move, error) {
	var c call
	defer c.end()
	r := C.go_push_line(c.ask(m), from.c(), C.int32_t(x), C.int32_t(y), body.pointer(), c.filter(filter))
	return c.moved("PushLine", from, r.status, &r.progress.move, r.progress.steps)
}

// CheckRoute checks a route that a client claims.
func (m *Map) CheckRoute(from Point, steps []Point, body *Body, filter Filter) (Move, error) {
	var c call
	defer c.end()
	r := C.go_check_route(c.ask(m), from.c(), first[C.ledge_point](steps), size(steps), body.pointer(), c.filter(filter))
	return c.moved("CheckRoute", from, r.status, &r.progress.move, r.progress.steps)
}

// Waypoints thins a route to few waypoints, the last step among them.
func (m *Map) Waypoints(from Point, steps []Point, body *Body, filter Filter) ([]Point, Status, error) {
	var c call
	defer c.end()
	waypoints := make([]Point, len(steps))
	r := C.go_waypoints(c.ask(m), from.c(), first[C.ledge_point](steps), size(steps), body.pointer(),
		c.filter(filter), first[C.ledge_point](waypoints))
	return waypoints[:r.waypoint_count], statusOf(r.status), c.err("Waypoints", r.status)
}

// Edge is one of the moves that paths are made of.
type Edge struct {
	End  Point
	Kind MoveKind
	Cost int64
}

// Moves lists every move that a search would try from the floor of a point.
func (m *Map) Moves(from Point, body *Body) ([]Edge, Status, error) {
	var c call
	defer c.end()
	held := c.ask(m)
	found, code := filled(16, func(edges []C.ledge_edge) (C.ledge_status, C.size_t) {
		r := C.go_moves(held, from.c(), body.pointer(), first[C.ledge_edge](edges), size(edges))
		return r.status, r.count
	})
	edges := make([]Edge, len(found))
	for i, edge := range found {
		edges[i] = Edge{pointOf(edge.end), MoveKind(edge.kind), int64(edge.cost)}
	}
	return edges, statusOf(code), c.err("Moves", code)
}
