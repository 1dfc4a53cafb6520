// Answer answers the shared questions. Usage: answer FOLDER > replies.jsonl
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"math"
	"os"
	"path/filepath"

	ledge "ledge/bindings/go"
)

type object = map[string]any

var (
	level  *ledge.Map
	search = must(ledge.NewSearch(0))
	field  = must(ledge.NewField(0))
)

func main() {
	level = must(must(ledge.Open(filepath.Join(os.Args[1], "map.ledge"))).Fork())
	questions := json.NewDecoder(must(os.Open(filepath.Join(os.Args[1], "questions.jsonl"))))
	questions.DisallowUnknownFields()
	for questions.More() {
		q := question{cells: cells{W: 1, H: 1}}
		check(questions.Decode(&q))
		fmt.Printf("%s\n", must(json.Marshal(q.reply())))
	}
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func (q *question) reply() (reply object) {
	defer func() {
		if cause := recover(); cause != nil {
			if err, _ := cause.(error); !errors.As(err, new(ledge.Error)) {
				panic(cause)
			}
			reply = object{"status": "bad_request"}
		}
	}()
	return q.answer()
}

func (q *question) answer() object {
	from, to, body, reach := q.From.point(), q.To.point(), bodyOf(q.Body), q.reach()
	if q.At != nil {
		from = q.At.point()
	}
	target, options := ledge.Target{Eye: q.TargetEye, Width: q.TargetWidth}, q.options()
	limit, _ := q.Limit.Get()
	switch q.Op {
	case "info":
		return info()
	case "solids":
		solids, status, err := level.Solids(from.X, from.Y, stops[q.Stops])
		thin, _, _ := level.ThinBoxes(from.X, from.Y)
		return with(status, err, object{"solids": each(solids, solidJSON), "thin": each(thin, boxJSON)})
	case "to_world":
		world, status, err := level.PointToWorld(from)
		return with(status, err, object{"world": each(world[:], func(n int64) any { return float64(n) / ledge.WorldOne })})
	case "from_world":
		var world ledge.WorldPosition
		for i, units := range q.World {
			world[i] = int64(math.Round(units * ledge.WorldOne))
		}
		return place(level.WorldToPoint(world))
	case "add_box":
		return done(level.AddBox(q.Name, *q.box()))
	case "remove_box":
		return done(level.RemoveBox(q.Name))
	case "open_door":
		return done(level.OpenDoor(q.Name))
	case "shut_door":
		return done(level.ShutDoor(q.Name))
	case "set_cells":
		return done(level.SetCells(q.X, q.Y, q.W, q.H, q.ground(), q.Surface))
	case "restore_cells":
		return done(level.RestoreCells(q.X, q.Y, q.W, q.H))
	case "reach":
		if must(level.InReach(from, to, reach)) {
			return done(nil)
		}
		return plain(ledge.StatusOutOfReach, nil)
	case "sight":
		if q.Stepped {
			return shot(level.SightStepped(from, to))
		} else if must(level.Sight(from, to)) {
			return done(nil)
		}
		return shot(level.Ray(from, to))
	case "lob":
		return shot(level.Lob(from, to, q.Apex))
	case "attack":
		if status, err := level.Attack(from, to, body, reach, target); status != ledge.StatusNoSight {
			return plain(status, err)
		}
		return shot(level.TraceAttack(from, to, body, reach, target))
	case "attack_box":
		return shot(level.AttackBox(from, q.Name, body, reach))
	case "attack_many":
		hits, status, err := level.AttackMany([]int{}, from, each(q.Targets, xyz.point), q.Eyes, body, reach, target)
		return with(status, err, object{"hits": hits})
	case "view":
		return floors(level.View(from, q.Radius, q.TargetEye))
	case "cover":
		hidden, status, err := level.Cover(from, to, body)
		return with(status, err, object{"hidden": hidden, "height": must(level.Resolve(body)).Height})
	case "floor":
		floor, err := level.Floor(from, body)
		return with(floor.Status, err, object{"at": xyzOf(floor.At), "surface": floor.Surface})
	case "fits":
		return plain(level.Fits(from, body, q.box()))
	case "nearest_fit":
		return place(level.NearestFit(from, body, q.Radius))
	case "land":
		return moved(level.Land(from, body))
	case "step":
		if q.Jump {
			return moved(level.Jump(from, q.By[0], q.By[1], body))
		}
		return moved(level.Step(from, q.By[0], q.By[1], body))
	case "move_to":
		return moved(level.MoveTo(from, to, body, options.Filter))
	case "moves":
		edges, status, err := level.Moves(from, body)
		return with(status, err, object{"edges": each(edges, func(e ledge.Edge) object {
			return object{"end": xyzOf(e.End), "kind": e.Kind.String(), "cost": e.Cost}
		})})
	case "walk_line":
		return moved(level.WalkLine(from, to.X, to.Y, body, options.Filter))
	case "push_line":
		return moved(level.PushLine(from, to.X, to.Y, body, options.Filter))
	case "check_route":
		return moved(level.CheckRoute(from, each(q.Steps, xyz.point), body, options.Filter))
	case "path":
		if q.Brief {
			options.Tables = must(ledge.TablesFromBytes(level, body, must(must(ledge.NewTables(level, body, 0)).Bytes())))
		}
		var route ledge.Route
		if q.Reach == nil {
			route = must(level.Path(search, from, to, body, options))
		} else {
			route = must(level.PathToAttack(search, from, to, body, reach, target, options))
		}
		waypoints, _, err := level.Waypoints(must(level.Floor(from, body)).At, route.Steps, body, options.Filter)
		return with(route.Status, err, object{
			"cost": route.Cost, "steps": each(route.Steps, xyzOf), "waypoints": each(waypoints, xyzOf),
			"moves": each(route.Moves, ledge.MoveKind.String),
		})
	case "flood":
		return floors(level.Flood(search, from, body, limit, options))
	case "random_floor":
		return place(level.RandomFloor(search, from, body, limit, q.Seed, options))
	case "field":
		status, err := level.BuildField(search, to, body, limit, options, field)
		return with(status, err, object{"moves": each(q.Monsters, func(at xyz) object { return chase(at.point(), body) })})
	case "traps":
		return floors(level.Traps(search, from, body, options))
	case "perches":
		return floors(level.Perches(search, from, bodyOf(q.Player), bodyOf(q.Monster), reach, options))
	}
	log.Fatal("unknown op: ", q.Op)
	return nil
}

func info() object {
	i := must(level.Info())
	return object{
		"status": "ok", "width": level.Width(), "height": level.Height(), "cell_size": level.CellSize(),
		"min": i.Min, "max": i.Max, "floors": i.Floors, "thin": i.Thin, "version": i.Version,
		"hash": fmt.Sprintf("%016x", i.Hash),
		"doors": each(must(level.Doors()), func(d ledge.Door) object {
			return object{"name": d.Name, "open": d.Open, "box": boxJSON(d.Box)}
		}),
		"links": each(must(level.Links()), func(l ledge.Link) object {
			return object{"from": xyzOf(l.From), "to": xyzOf(l.To), "kind": l.Kind, "cost": l.Cost, "both_ways": l.BothWays}
		}),
	}
}

func chase(monster ledge.Point, body *ledge.Body) object {
	floor := must(level.Floor(monster, body))
	if floor.Status != ledge.StatusOK {
		return plain(floor.Status, nil)
	}
	way := must(field.Toward(floor.At))
	if way.Status != ledge.StatusOK {
		return plain(way.Status, nil)
	}
	away, status, err := field.Away(floor.At)
	return with(status, err, object{"cost": way.Cost, "toward": xyzOf(way.Next), "away": xyzOf(away)})
}

func boxJSON(b ledge.Box) object {
	fence := b.Passes == ledge.SeeThrough
	box := object{
		"x": b.X, "y": b.Y, "w": b.W, "h": b.H, "bottom": b.Bottom, "top": b.Top, "surface": b.Surface, "see_through": fence,
	}
	if b.Passes != 0 && !fence {
		var stopped []string
		for _, name := range []string{"bodies", "sight", "shots"} {
			if b.Passes&passes[name] == 0 {
				stopped = append(stopped, name)
			}
		}
		box["stops"] = stopped
	}
	if b.Side != (ledge.Side{}) {
		box["side"], box["one_way"] = xyz{b.Side.DX, b.Side.DY}, b.OneWay
	}
	return box
}

func solidJSON(s ledge.Solid) object {
	solid := object{"bottom": s.Bottom, "top": s.Top, "surface": s.Surface}
	if s.Bottom == math.MinInt32 {
		solid["bottom"] = nil
	}
	if s.Top == math.MaxInt32 {
		solid["top"] = nil
	}
	return solid
}

func with(status ledge.Status, err error, reply object) object {
	check(err)
	reply["status"] = status.String()
	return reply
}

func plain(status ledge.Status, err error) object { return with(status, err, object{}) }
func done(err error) object                       { return plain(ledge.StatusOK, err) }

func place(at ledge.Point, status ledge.Status, err error) object {
	return with(status, err, object{"at": xyzOf(at)})
}

func shot(s ledge.Shot, err error) object {
	return with(s.Status, err, object{"at": xyzOf(s.Hit)[:2], "z": s.Hit.Z, "struck": xyzOf(s.Hit)})
}

func floors(points []ledge.Point, status ledge.Status, err error) object {
	return with(status, err, object{"count": len(points), "floors": each(points, xyzOf)})
}

func moved(m ledge.Move, err error) object {
	return with(m.Status, err, object{
		"at": xyzOf(m.At), "fall": m.Fall, "landing": m.Landing.String(), "surface": m.Surface,
		"measure": m.Measure, "taken": m.Steps,
	})
}
