package main

import ledge "ledge/bindings/go"

type xyz []int32

type cells struct {
	X, Y, W, H int32
	Surface    ledge.Surface
}

type question struct {
	cells
	Op, Name, Stops                          string
	From, At, To, By                         xyz
	Steps, Targets, Monsters, Blocked        []xyz
	Body, Player, Monster                    *ledge.BodyOptions
	Brief, Stepped, Jump, Waypoints, Nearest bool
	Radius, Apex                             int32
	Limit, Budget                            ledge.Optional
	TargetEye                                ledge.Optional `json:"target_eye"`
	TargetWidth                              int32          `json:"target_width"`
	Seed                                     uint64
	Ground                                   any
	Eyes                                     []int32
	World                                    []float64
	Reach                                    *struct {
		ledge.Reach
		Shape string
	}
	Box *struct {
		cells
		Bottom, Top int32
		Stops       []string
		Side        xyz
		SeeThrough  bool `json:"see_through"`
		OneWay      bool `json:"one_way"`
	}
}

var (
	shapes = map[string]ledge.Shape{"sphere": ledge.Sphere, "cylinder": ledge.Cylinder, "square": ledge.Square}
	stops  = map[string]ledge.Stops{"bodies": ledge.StopsBodies, "sight": ledge.StopsSight, "shots": ledge.StopsShots}
	passes = map[string]ledge.Passes{"bodies": ledge.PassesBodies, "sight": ledge.PassesSight, "shots": ledge.PassesShots}
)

func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func (n xyz) point() ledge.Point {
	whole := xyz{0, 0, ledge.UnknownZ}
	copy(whole, n)
	return ledge.Point{X: whole[0], Y: whole[1], Z: whole[2]}
}

func xyzOf(p ledge.Point) xyz { return xyz{p.X, p.Y, p.Z} }

func bodyOf(options *ledge.BodyOptions) *ledge.Body {
	if options == nil {
		return nil
	}
	return must(ledge.NewBody(*options))
}

func (q *question) reach() (reach ledge.Reach) {
	if q.Reach != nil {
		reach = q.Reach.Reach
		reach.Shape = shapes[q.Reach.Shape]
	}
	return reach
}

func (q *question) ground() int32 {
	switch ground := q.Ground.(type) {
	case float64:
		return int32(ground)
	case string:
		return ledge.Wall
	}
	return ledge.Void
}

func (q *question) box() *ledge.Box {
	b := q.Box
	if b == nil {
		return nil
	}
	box := &ledge.Box{X: b.X, Y: b.Y, W: b.W, H: b.H, Bottom: b.Bottom, Top: b.Top, Surface: b.Surface, OneWay: b.OneWay}
	if box.W == 0 {
		box.W = 1
	}
	if box.H == 0 {
		box.H = 1
	}
	if b.SeeThrough {
		box.Passes = ledge.SeeThrough
	}
	if b.Stops != nil {
		box.Passes = ledge.PassesBodies | ledge.SeeThrough
		for _, name := range b.Stops {
			box.Passes &^= passes[name]
		}
	}
	if b.Side != nil {
		box.Side = ledge.Side{DX: b.Side[0], DY: b.Side[1]}
		if box.Side == (ledge.Side{}) { // Go has no way to make this mistake: it is a box with no side
			panic(ledge.ErrBadArgument)
		}
	}
	return box
}

func (q *question) options() *ledge.SearchOptions {
	options := &ledge.SearchOptions{Budget: q.Budget, Limit: q.Limit, Nearest: q.Nearest}
	if q.Blocked != nil {
		blocked := map[ledge.Point]bool{}
		for _, at := range q.Blocked {
			blocked[at.point()] = true
		}
		options.Filter = func(floor ledge.Point) bool { return !blocked[floor] }
	}
	return options
}
