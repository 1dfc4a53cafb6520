package ledge

// #include "calls.h"
import "C"

// Shape is that of a reach.
type Shape int32

// In a square, a diagonal counts as one cell: it is the shape for melee.
const (
	Sphere   Shape = C.LEDGE_SPHERE
	Cylinder Shape = C.LEDGE_CYLINDER
	Square   Shape = C.LEDGE_SQUARE
)

// Reach is how far an attack carries, in length units.
type Reach struct {
	Shape    Shape
	Range    int32
	Up, Down Optional // by default the range; a sphere takes neither
}

func (r Reach) c() C.ledge_reach {
	return C.ledge_reach{shape: C.int32_t(r.Shape), _range: C.int32_t(r.Range), up: r.Up.c(), down: r.Down.c()}
}

// Target describes who is attacked. The zero value is one cell wide, with the attacker's eye.
type Target struct {
	Eye   Optional
	Width int32 // 0 is 1
}

func (t Target) width() C.int32_t {
	if t.Width == 0 {
		return 1
	}
	return C.int32_t(t.Width)
}

// Shot is the answer about a line of fire.
type Shot struct {
	Status Status
	Hit    Point // with StatusNoSight, where the line meets a solid
}

func (c *call) shot(op string, code C.ledge_status, hit C.ledge_point) (Shot, error) {
	return Shot{statusOf(code), pointOf(hit)}, c.err(op, code)
}

// InReach says whether one point is in reach of another, whatever is between them.
func (m *Map) InReach(from, to Point, reach Reach) (bool, error) {
	var c call
	defer c.end()
	r := C.go_in_reach(c.ask(m), from.c(), to.c(), reach.c())
	return r.status == C.LEDGE_OK, c.err("InReach", r.status)
}

// Sight says whether no solid meets the segment between the centres of two cells, each at its own Z.
func (m *Map) Sight(eye, target Point) (bool, error) {
	if held, plain := m.handle().tryRead(); plain { // spares the commonest call the cost of a call struct
		seen := C.ledge_sight((*C.ledge_map)(m.h.pointer), eye.c(), target.c())
		held.release()
		return bool(seen), nil
	}
	var c call
	defer c.end()
	r := C.go_sight(c.ask(m), eye.c(), target.c())
	return bool(r.value), c.err("Sight", r.status)
}

// SightMany sets seen[i] as Sight would, in less time a pair. The slices are of one length.
func (m *Map) SightMany(eyes, targets []Point, seen []bool) error {
	if len(targets) != len(eyes) || len(seen) != len(eyes) {
		return refuse("SightMany", "%d eyes, %d targets and room for %d", len(eyes), len(targets), len(seen))
	}
	var c call
	defer c.end()
	r := C.go_sight_many(c.ask(m), first[C.ledge_point](eyes), first[C.ledge_point](targets), size(eyes),
		first[C.uint8_t](seen))
	return c.err("SightMany", r.status)
}

// Ray is Sight with its reason.
func (m *Map) Ray(eye, target Point) (Shot, error) {
	var c call
	defer c.end()
	r := C.go_ray(c.ask(m), eye.c(), target.c())
	return c.shot("Ray", r.status, r.hit)
}

// SightStepped is the classic walk in fixed point, for agreeing with a client that mirrors it.
func (m *Map) SightStepped(eye, target Point) (Shot, error) {
	var c call
	defer c.end()
	r := C.go_sight_stepped(c.ask(m), eye.c(), target.c())
	return c.shot("SightStepped", r.status, r.hit)
}

// Lob is a shot that passes apex units above the middle of the straight line.
func (m *Map) Lob(from, to Point, apex int32) (Shot, error) {
	var c call
	defer c.end()
	r := C.go_lob(c.ask(m), from.c(), to.c(), C.int32_t(apex))
	return c.shot("Lob", r.status, r.hit)
}

// Attack says whether a body standing at one point can hit a target that stands at another.
func (m *Map) Attack(from, to Point, body *Body, reach Reach, target Target) (Status, error) {
	var c call
	defer c.end()
	code := C.go_can_attack(c.ask(m), from.c(), to.c(), body.pointer(), reach.c(), target.Eye.c(), target.width())
	return statusOf(code), c.err("Attack", code)
}

// TraceAttack is Attack, a little slower, with the place where the line from eye to eye is stopped.
func (m *Map) TraceAttack(from, to Point, body *Body, reach Reach, target Target) (Shot, error) {
	var c call
	defer c.end()
	r := C.go_attack_wide(c.ask(m), from.c(), to.c(), body.pointer(), reach.c(), target.Eye.c(), target.width())
	return c.shot("TraceAttack", r.status, r.hit)
}

// AttackBox says whether a body can hit an added box or a shut door. If so, Hit is the point struck.
func (m *Map) AttackBox(from Point, name string, body *Body, reach Reach) (Shot, error) {
	var c call
	defer c.end()
	r := C.go_attack_box(c.ask(m), from.c(), c.text(name), body.pointer(), reach.c())
	if r.status == C.LEDGE_UNKNOWN_NAME {
		return Shot{Status: StatusFailed}, c.named("AttackBox", name, r.status)
	}
	return c.shot("AttackBox", r.status, r.hit)
}

// AttackMany appends to hits the index of each of the feet that Attack would allow. Eyes is nil, or
// has the eye of each. Like append, it makes no garbage if hits has room for them all.
func (m *Map) AttackMany(hits []int, from Point, feet []Point, eyes []int32, body *Body, reach Reach,
	target Target) ([]int, Status, error) {
	targets := C.ledge_targets{feet: first[C.ledge_point](feet), count: size(feet)}
	if eyes != nil {
		if len(eyes) != len(feet) {
			return hits, StatusFailed, refuse("AttackMany", "%d eyes for %d targets", len(eyes), len(feet))
		}
		targets.eyes = first[C.int32_t](eyes)
	}
	var c call
	defer c.end()
	kept := len(hits)
	if cap(hits)-kept < len(feet) {
		hits = append(make([]int, 0, kept+len(feet)), hits...)
	}
	r := C.go_attack_many_wide(c.ask(m), from.c(), targets, body.pointer(), reach.c(), target.Eye.c(),
		target.width(), first[C.size_t](hits[kept:kept+len(feet)]))
	return hits[:kept+int(r.count)], statusOf(r.status), c.err("AttackMany", r.status)
}

// View lists every floor within a radius in cells that has sight from the eye to targetEye above it.
func (m *Map) View(eye Point, radius int32, targetEye Optional) ([]Point, Status, error) {
	var c call
	defer c.end()
	held, guess := c.ask(m), 0
	if held != nil && radius >= 0 && radius <= C.LEDGE_MAX_RADIUS {
		guess = int(lesser(2*radius+1, m.width) * lesser(2*radius+1, m.height))
	}
	floors, code := filled(guess, func(floors []Point) (C.ledge_status, C.size_t) {
		r := C.go_view(held, eye.c(), C.int32_t(radius), targetEye.c(), first[C.ledge_point](floors), size(floors))
		return r.status, r.count
	})
	return floors, statusOf(code), c.err("View", code)
}

func lesser(a, b int32) int32 {
	if a < b {
		return a
	}
	return b
}

// Cover says how many units of a standing body's height cannot be seen from the eye.
func (m *Map) Cover(eye, feet Point, body *Body) (int32, Status, error) {
	var c call
	defer c.end()
	r := C.go_cover(c.ask(m), eye.c(), feet.c(), body.pointer())
	return int32(r.hidden), statusOf(r.status), c.err("Cover", r.status)
}
