// Bench times the calls that bench/bindings/main.c describes. Usage: bench FOLDER
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"time"

	ledge "ledge/bindings/go"
)

const calls, batch = 4096, 256

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func read(name string) *bytes.Reader {
	return bytes.NewReader(must(os.ReadFile(filepath.Join(os.Args[1], name))))
}

func one(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func main() {
	level := must(ledge.Open(filepath.Join(os.Args[1], "map.ledge")))
	var sights, steps int
	must(fmt.Fscan(read("answers.txt"), &sights, &steps))
	var eyes, targets, feet [calls]ledge.Point
	var dx, dy [calls]int32
	lines := read("calls.txt")
	for i := range eyes {
		for _, p := range []*ledge.Point{&eyes[i], &targets[i], &feet[i]} {
			must(fmt.Fscan(lines, &p.X, &p.Y, &p.Z))
		}
		must(fmt.Fscan(lines, &dx[i], &dy[i]))
	}
	seen := make([]bool, batch)

	// A call that failed would change the count.
	measure("sight", sights, func() (count int) {
		for i := range eyes {
			visible, _ := level.Sight(eyes[i], targets[i])
			count += one(visible)
		}
		return count
	})
	measure("step", steps, func() (count int) {
		for i := range feet {
			move, _ := level.Step(feet[i], dx[i], dy[i], nil)
			count += one(move.Status == ledge.StatusOK)
		}
		return count
	})
	measure(fmt.Sprint("sight in a batch of ", batch), sights, func() (count int) {
		for i := 0; i < calls; i += batch {
			must(0, level.SightMany(eyes[i:i+batch], targets[i:i+batch], seen))
			for _, visible := range seen {
				count += one(visible)
			}
		}
		return count
	})
}

// measure reports the quickest round in a second.
func measure(column string, expected int, work func() int) {
	least := time.Hour
	for began := time.Now(); time.Since(began) < time.Second; {
		start := time.Now()
		count := work()
		if took := time.Since(start); took < least {
			least = took
		}
		if count != expected {
			log.Fatal(column, ": the answers differ from C's")
		}
	}
	fmt.Printf(`{"table": "bindings", "row": "Go", "column": %q, "value": %f, "unit": "ns"}`+"\n",
		column, float64(least)/calls)
}
