// Package tests has what the shared questions do not reach.
package tests

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	ledge "ledge/bindings/go"
)

var (
	west, east = ledge.Point{}, ledge.Point{X: 4}
	gate       = ledge.Box{X: 2, W: 1, H: 1, Top: 20}
	bow        = ledge.Reach{Range: 40}
)

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func listed[T any](value T, _ ledge.Status, err error) T { return must(value, err) }
func failure[T any](_ T, err error) error                { return err }

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func allFail(t *testing.T, want error, errs ...error) {
	t.Helper()
	for i, err := range errs {
		if !errors.Is(err, want) {
			t.Errorf("call %d: got %v, want %v", i, err, want)
		}
	}
}

// row is an instance of one row of five flat cells.
func row() *ledge.Map {
	baked := must(ledge.FromHeights(make([]int16, 5), 5, 1, 4))
	defer baked.Close()
	return must(baked.Fork())
}

func TestBuiltMapKeepsEveryPartThroughFiles(t *testing.T) {
	window := ledge.Box{W: 1, H: 1, Top: 9, Side: ledge.Side{DX: 1, DY: -1}, Passes: ledge.PassesSight}
	ladder := ledge.Link{From: west, To: east, Kind: 3, Cost: ledge.Some(500), BothWays: true}
	placement := ledge.Placement{Origin: ledge.WorldPosition{-1, 2, 3}, CellWidth: 500, Axes: [3]int32{1, -3, 2}}
	file := filepath.Join(t.TempDir(), "a map.ledge")
	builder := must(ledge.NewBuilder(5, 1, 4))
	check(builder.SetGround(0, 0, []int16{0, 0, 0, ledge.Void, 0}))
	check(builder.SetSurface(1, 0, ledge.Water))
	check(builder.AddBox(window))
	check(builder.AddDoor("门", gate))
	check(builder.AddLink(ladder))
	check(builder.SetPlacement(placement))
	check(must(builder.Build()).Save(file))

	level := must(ledge.Open(file, ledge.Lean, ledge.NoSIMD))
	equal(t, listed(level.ThinBoxes(0, 0)), []ledge.Box{window})
	equal(t, must(level.Links()), []ledge.Link{ladder})
	equal(t, must(level.Doors()), []ledge.Door{{Name: "门", Box: gate}})
	equal(t, must(level.Placement()), placement)
	equal(t, must(level.Floor(ledge.Point{X: 1, Z: ledge.UnknownZ}, nil)).Surface, ledge.Water)
	equal(t, must(level.Floor(ledge.Point{X: 3}, nil)).Status, ledge.StatusVoid)
	equal(t, must(level.Info()).SIMD, false)
	equal(t, must(level.Bytes()), must(os.ReadFile(file)))
	equal(t, must(must(ledge.FromBytes(must(level.Bytes()))).Info()).Hash, must(level.Info()).Hash)
}

func TestZeroIsNotTheDefault(t *testing.T) {
	var options ledge.BodyOptions
	check(json.Unmarshal([]byte(`{"height": 12, "step": 0, "eye": null, "links": [], "costs": {"3": 250}}`), &options))
	resolved := must(row().Resolve(must(ledge.NewBody(options))))
	equal(t, []ledge.Optional{resolved.Eye, resolved.Step}, []ledge.Optional{ledge.Some(9), ledge.Some(0)})
	equal(t, resolved.Links, []int{})
	equal(t, resolved.Costs, map[ledge.Surface]int{3: 250})
	equal(t, must(row().Resolve(must(ledge.NewBody(ledge.BodyOptions{})))), must(row().Resolve(nil)))
	route := must(row().Path(must(ledge.NewSearch(0)), west, east, nil, &ledge.SearchOptions{Limit: ledge.Some(0)}))
	equal(t, route.Status, ledge.StatusTooFar)
}

func TestTablesAndScratch(t *testing.T) {
	level, search, file := row(), must(ledge.NewSearch(0)), filepath.Join(t.TempDir(), "tables")
	jumper := must(ledge.NewBody(ledge.BodyOptions{Jump: ledge.Some(8)}))
	check(must(ledge.NewTables(level, nil, 0)).Save(file))
	tables := must(ledge.OpenTables(level, nil, file))
	equal(t, must(level.Path(search, west, east, nil, &ledge.SearchOptions{Tables: tables})).Cost, 280)
	equal(t, len(listed(level.Flood(search, west, nil, ledge.NoLimit, nil))), 5)
	equal(t, must(tables.Size()) > 0 && must(search.Work()) > 0, true)
	grown := must(search.Size())
	check(search.Trim(0))
	equal(t, must(search.Size()) < grown, true)
	equal(t, must(level.BodiesShareTables(nil, jumper)), false)
	equal(t, must(level.BodiesShareTables(jumper, jumper)), true)
	allFail(t, ledge.ErrStaleTables, failure(ledge.OpenTables(level, jumper, file)))
}

func TestBatches(t *testing.T) {
	level, seen, points := row(), make([]bool, 3), []ledge.Point{{X: 1}, east, west}
	check(level.AddBox("gate", gate))
	check(level.SightMany(make([]ledge.Point, 3), points, seen))
	equal(t, seen, []bool{true, false, true})
	check(level.SightMany(nil, nil, nil))
	equal(t, listed(level.AttackMany([]int{7}, west, points, nil, nil, bow, ledge.Target{})), []int{7, 0, 2})
}

func TestHotCallsMakeNoGarbage(t *testing.T) {
	level, body, field := row(), must(ledge.NewBody(ledge.BodyOptions{})), must(ledge.NewField(0))
	points, seen, hits := make([]ledge.Point, 9), make([]bool, 9), make([]int, 0, 9)
	must(level.BuildField(must(ledge.NewSearch(0)), east, nil, ledge.NoLimit, nil, field))
	for name, call := range map[string]func(){
		"Sight":      func() { must(level.Sight(west, east)) },
		"Ray":        func() { must(level.Ray(west, east)) },
		"Floor":      func() { must(level.Floor(west, body)) },
		"Step":       func() { must(level.Step(west, 1, 0, body)) },
		"MoveTo":     func() { must(level.MoveTo(west, east, body, nil)) },
		"PushLine":   func() { must(level.PushLine(west, 4, 0, body, nil)) },
		"Attack":     func() { must(level.Attack(west, east, body, bow, ledge.Target{})) },
		"Toward":     func() { must(field.Toward(west)) },
		"SightMany":  func() { check(level.SightMany(points, points, seen)) },
		"AttackMany": func() { listed(level.AttackMany(hits, west, points, nil, body, bow, ledge.Target{})) },
	} {
		if made := testing.AllocsPerRun(100, call); made != 0 {
			t.Errorf("%s allocates %v times", name, made)
		}
	}
}
