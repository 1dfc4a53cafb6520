package tests

import (
	"errors"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	ledge "ledge/bindings/go"
)

func TestQuestionsGoOnThroughChangesUntilTheMapCloses(t *testing.T) {
	level, shared := row(), must(ledge.NewSearch(0))
	var readers sync.WaitGroup
	var open, shut atomic.Int32
	for i := 0; i < 8; i++ {
		readers.Add(1)
		go func() {
			defer readers.Done()
			for {
				move, walking := level.WalkLine(west, 4, 0, nil, nil)
				route, err := level.Path(shared, west, east, nil, nil)
				switch {
				case errors.Is(err, ledge.ErrClosed):
					return
				case err != nil || walking != nil || (route.Status == ledge.StatusOK) != (len(route.Steps) == 4):
					t.Error(walking, route, err)
					return
				case move.Status == ledge.StatusOK:
					equal(t, move.At, east)
					open.Add(1)
				default:
					equal(t, move.At.X, 1)
					shut.Add(1)
				}
			}
		}()
	}
	for i := 0; !t.Failed() && (i < 200 || open.Load() < 100 || shut.Load() < 100); i++ {
		check(level.AddBox("gate", gate))
		runtime.Gosched()
		check(level.RemoveBox("gate"))
		runtime.Gosched()
	}
	check(level.Close())
	readers.Wait()
}

func awaitWaiter() {
	stacks := make([]byte, 1<<16)
	for !strings.Contains(string(stacks[:runtime.Stack(stacks, true)]), "[sync.Cond.Wait") {
		time.Sleep(time.Millisecond)
	}
}

func TestFilterAsksWhileChangeWaitsForIt(t *testing.T) {
	level, changed := row(), make(chan error)
	var once sync.Once
	move := must(level.WalkLine(west, 4, 0, nil, func(ledge.Point) bool {
		once.Do(func() {
			go func() { changed <- level.AddBox("gate", gate) }()
			awaitWaiter()
		})
		return must(level.Sight(west, east))
	}))
	equal(t, move.At, east)
	check(<-changed)
	equal(t, must(level.Sight(west, east)), false)
}
