package ledge

// #include "binding.h"
import "C"

// Body is who is asking. It never changes: make one for each kind of character, and keep it.
type Body struct{ c C.ledge_body }

// NewBody checks the options, and makes a body of them.
func NewBody(options BodyOptions) (*Body, error) {
	var check checker
	b := &Body{C.ledge_body{size: C.sizeof_ledge_body}}
	b.fill(options, &check)
	if check.err != nil {
		return nil, check.err
	}
	return b, nil
}

func (b *Body) pointer() *C.ledge_body {
	if b == nil {
		return nil
	}
	return &b.c
}

const plainCost, maxCost = 100, 10000

type costTable = [MaxSurface + 1]C.uint16_t

// checker takes each kind of field to C, and keeps a mistake if it meets any.
type checker struct{ err error }

func (k *checker) within(what string, value, least, most int) bool {
	if value < least || value > most {
		k.err = refuse("NewBody", "%s is from %d to %d, not %d", what, least, most, value)
	}
	return k.err == nil
}

func (k *checker) number(name string, o Optional, least, most, step int) C.int32_t {
	if n, given := o.Get(); given && k.within(name, int(n), least, most) && (int(n)-least)%step != 0 {
		k.err = refuse("NewBody", "%s goes from %d by %ds, not %d", name, least, step, n)
	}
	return o.c()
}

func (k *checker) surfaces(name string, surfaces []Surface) (bits C.uint32_t) {
	for _, surface := range surfaces {
		if k.within("a surface in "+name, int(surface), 0, int(MaxSurface)) {
			bits |= 1 << surface
		}
	}
	return bits
}

// A nil list is the default, and an empty one is no kind at all.
func (k *checker) kinds(name string, kinds []int) (bits C.uint32_t) {
	if kinds == nil {
		return 1
	}
	for _, kind := range kinds {
		if k.within("a kind in "+name, kind, 0, C.LEDGE_MAX_LINK_KIND) {
			bits |= 1 << kind
		}
	}
	return bits
}

func (k *checker) costs(name string, costs map[Surface]int) (table costTable) {
	for surface, cost := range costs {
		if k.within("a surface in "+name, int(surface), 0, int(MaxSurface)) &&
			k.within("a percentage in "+name, cost, plainCost, maxCost) {
			table[surface] = C.uint16_t(cost)
		}
	}
	return table
}

func numberOf(n C.int32_t) Optional        { return Some(int32(n)) }
func surfacesOf(bits C.uint32_t) []Surface { return members[Surface](bits) }
func kindsOf(bits C.uint32_t) []int        { return members[int](bits) }

func members[T Surface | int](bits C.uint32_t) []T {
	list := []T{}
	for bit := 0; bit < 32; bit++ {
		if bits>>bit&1 != 0 {
			list = append(list, T(bit))
		}
	}
	return list
}

func costsOf(table costTable) map[Surface]int {
	costs := map[Surface]int{}
	for surface, cost := range table {
		if cost > plainCost {
			costs[Surface(surface)] = int(cost)
		}
	}
	return costs
}
