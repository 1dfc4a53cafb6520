package ledge

// #include "binding.h"
import "C"

import (
	"fmt"
	"math"
	"unsafe"
)

const (
	// NoLimit stands in place of a limit.
	NoLimit = math.MaxInt32
	// UnknownZ is the Z of a cell with no height: for Floor, the end of a link, or a step from a
	// client that knows no heights.
	UnknownZ = math.MinInt32
	// Wall stands in place of a ground height: solid at every height.
	Wall = math.MaxInt16
	// Void stands in place of a ground height: no ground.
	Void = math.MinInt16
	// WorldOne is one unit of the editor's world.
	WorldOne = 1_000_000
)

// Point is a cell, and a height in length units. Slices of points cross to C as they are.
type Point struct{ X, Y, Z int32 }

func (p Point) c() C.ledge_point {
	return C.ledge_point{x: C.int32_t(p.X), y: C.int32_t(p.Y), z: C.int32_t(p.Z)}
}

func pointOf(p C.ledge_point) Point { return Point{int32(p.x), int32(p.y), int32(p.z)} }

func pointsOf(points *C.ledge_point, count C.size_t) []Point {
	return append([]Point{}, unsafe.Slice((*Point)(unsafe.Pointer(points)), count)...)
}

// Surface is what a floor is made of.
type Surface int32

// The numbers up to MaxSurface that have no name are the game's.
const (
	Plain      Surface = C.LEDGE_SURFACE_PLAIN
	NoWalk     Surface = C.LEDGE_SURFACE_NO_WALK
	Water      Surface = C.LEDGE_SURFACE_WATER
	MaxSurface Surface = C.LEDGE_MAX_SURFACE
)

// Passes is what a box lets through. It stops the rest, and must stop something.
type Passes uint32

// Glass passes sight, smoke passes bodies and shots, and a fence passes sight and shots.
const (
	PassesBodies Passes = C.LEDGE_BOX_PASSES_BODIES
	PassesSight  Passes = C.LEDGE_BOX_PASSES_SIGHT
	PassesShots  Passes = C.LEDGE_BOX_PASSES_SHOTS
	SeeThrough          = PassesSight | PassesShots
	passesAll           = PassesBodies | SeeThrough
)

// Side is one of a cell's eight neighbours. The zero value is none.
type Side struct{ DX, DY int32 }

// Box is solid for Bottom <= z < Top, over W by H cells from (X, Y).
type Box struct {
	X, Y, W, H  int32
	Bottom, Top int32
	Surface     Surface // of its top
	Passes      Passes
	Side        Side // makes it thin: it stands between each of its cells and that neighbour
	OneWay      bool // a thin box that stops only bodies that leave its own cell
}

// box gives C an empty box, which it refuses, for one whose flags would not survive packing.
func (c *call) box(b Box) *C.ledge_box {
	dx, dy := b.Side.DX, b.Side.DY
	if dx < -1 || dx > 1 || dy < -1 || dy > 1 || b.Passes&^passesAll != 0 {
		c.failure = badArgument(fmt.Sprintf("a box cannot have Side %v and Passes %d", b.Side, b.Passes))
		return &C.ledge_box{}
	}
	flags := C.uint32_t(b.Passes)
	if b.Passes == SeeThrough {
		flags = C.LEDGE_BOX_SEE_THROUGH
	}
	if b.OneWay {
		flags |= C.LEDGE_BOX_ONE_WAY
	}
	return &C.ledge_box{
		x: C.int32_t(b.X), y: C.int32_t(b.Y), w: C.int32_t(b.W), h: C.int32_t(b.H),
		bottom: C.int32_t(b.Bottom), top: C.int32_t(b.Top), surface: C.int32_t(b.Surface),
		flags: flags | C.uint32_t(dx&3<<4|dy&3<<6),
	}
}

func boxOf(b C.ledge_box) Box {
	passes := Passes(b.flags) & passesAll
	if b.flags&C.LEDGE_BOX_SEE_THROUGH != 0 {
		passes |= SeeThrough
	}
	return Box{
		int32(b.x), int32(b.y), int32(b.w), int32(b.h), int32(b.bottom), int32(b.top), Surface(b.surface),
		passes, Side{int32(b.flags) << 26 >> 30, int32(b.flags) << 24 >> 30}, b.flags&C.LEDGE_BOX_ONE_WAY != 0,
	}
}

// Link is stairs, a ladder or a portal. An end whose Z is UnknownZ is its cell's lowest floor.
type Link struct {
	From, To Point
	Kind     int32    // from 0 to 31
	Cost     Optional // by default, as over open ground
	BothWays bool
}

// Placement is a map's place in the editor's world.
type Placement struct {
	Origin    WorldPosition // the outer corner of cell (0, 0), at z = 0
	CellWidth int64         // in millionths of the editor's unit
	Axes      [3]int32      // the world axis, 1 to 3, of the map's x, y and z; negative if reversed
}

// WorldPosition is a position in the editor's world, in millionths of its unit.
type WorldPosition [3]int64
