package tests

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	ledge "ledge/bindings/go"
)

func TestClosedAndNilHandles(t *testing.T) {
	level, search := row(), must(ledge.NewSearch(0))
	other, spent, field := row(), must(ledge.NewSearch(0)), must(ledge.NewField(0))
	tables, builder := must(ledge.NewTables(level, nil, 0)), must(ledge.NewBuilder(1, 1, 1))
	for _, handle := range []io.Closer{other, spent, field, tables, builder, other, (*ledge.Map)(nil)} {
		check(handle.Close())
	}
	for _, m := range []*ledge.Map{other, nil, {}} {
		_, _, viewing := m.View(west, 1, ledge.Optional{})
		allFail(t, ledge.ErrClosed, failure(m.Sight(west, east)), failure(m.Fork()), failure(m.Doors()),
			failure(m.Links()), failure(m.Bytes()), failure(m.Placement()), m.RemoveBox("x"), viewing,
			failure(m.Attack(west, east, nil, bow, ledge.Target{})), failure(m.Path(search, west, east, nil, nil)))
	}
	allFail(t, ledge.ErrClosed, failure(level.Path(spent, west, east, nil, nil)), failure(field.Toward(west)),
		failure(level.Path(nil, west, east, nil, nil)), failure(builder.Build()), failure(tables.Bytes()),
		failure(level.BuildField(search, west, nil, 9, nil, field)),
		failure(level.Path(search, west, east, nil, &ledge.SearchOptions{Tables: tables})))
	move, err := other.Step(east, -1, 0, nil)
	equal(t, move, ledge.Move{Status: ledge.StatusFailed, At: east})
	equal(t, err.Error(), "ledge: Step: use of a closed or nil handle")
	check(level.AddBox("gate", gate)) // would wait for ever if a failed call had kept its hold
}

func TestNonsense(t *testing.T) {
	level, askew := row(), gate
	askew.Side.DX = 4
	_, _, blasting := level.AttackMany(nil, west, []ledge.Point{east}, []int32{}, nil, bow, ledge.Target{})
	allFail(t, ledge.ErrBadArgument, failure(level.Step(west, 2, 0, nil)), blasting,
		failure(level.Step(west, 1, 0, &ledge.Body{})), failure(level.Fits(west, nil, &askew)),
		failure(ledge.NewBody(ledge.BodyOptions{Directions: ledge.Some(6)})),
		failure(ledge.NewBody(ledge.BodyOptions{Avoid: []ledge.Surface{-1}})),
		level.SightMany(make([]ledge.Point, 2), make([]ledge.Point, 2), make([]bool, 1)),
		level.AddBox("a\x00b", gate), level.AddBox("a", askew), failure(ledge.FromHeights(make([]int16, 3), 2, 2, 1)),
		must(ledge.NewBuilder(1, 1, 1)).SetSurface(1, 0, ledge.Water))
	check(level.AddBox("a", gate))
	allFail(t, ledge.ErrNameTaken, level.AddBox("a", gate))
}

func TestBadFilesAreNamed(t *testing.T) {
	file, whole := filepath.Join(t.TempDir(), "cut.ledge"), must(row().Bytes())
	allFail(t, fs.ErrNotExist, failure(ledge.Open(file)), row().Save(filepath.Join(file, "below")))
	check(os.WriteFile(file, whole[:len(whole)-1], 0o600))
	_, err := ledge.Open(file)
	allFail(t, ledge.ErrDamagedMap, err)
	equal(t, strings.Contains(err.Error(), "cut.ledge"), true)
	allFail(t, ledge.ErrNotAMap, failure(ledge.FromBytes(nil)))
}

func TestFilterMayAskButNotChange(t *testing.T) {
	level, search := row(), must(ledge.NewSearch(0))
	cost := func(filter ledge.Filter) int64 {
		return must(level.Path(search, west, east, nil, &ledge.SearchOptions{Filter: filter})).Cost
	}
	equal(t, cost(func(floor ledge.Point) bool {
		allFail(t, ledge.ErrInUse, level.AddBox("gate", gate), failure(level.Path(search, west, east, nil, nil)))
		return must(level.Sight(west, floor))
	}), 280)
	func() {
		defer func() { equal(t, recover().(string), "mine") }()
		cost(func(ledge.Point) bool { panic("mine") })
	}()
	equal(t, cost(func(ledge.Point) bool { return level.Close() == nil }), 280)
	allFail(t, ledge.ErrClosed, failure(level.Info()))
}
