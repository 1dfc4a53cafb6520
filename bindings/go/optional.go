package ledge

// #include "calls.h"
import "C"

import (
	"encoding/json"
	"fmt"
	"math"
)

// Optional is a number that may be left out, as its zero value is. Where 0 means something, such as
// a limit of 0, it cannot also stand for the default.
type Optional struct{ flipped int32 } // with its top bit flipped, LEDGE_DEFAULT is zero

// Some is an Optional that is given.
func Some(n int32) Optional { return Optional{n ^ math.MinInt32} }

// Get gives the number, and whether there is one.
func (o Optional) Get() (n int32, given bool) { return o.or(0), o != Optional{} }

func (o Optional) or(otherwise int32) int32 {
	if o == (Optional{}) {
		return otherwise
	}
	return o.flipped ^ math.MinInt32
}

func (o Optional) c() C.int32_t { return C.int32_t(o.flipped ^ math.MinInt32) }

func (o Optional) String() string {
	if n, given := o.Get(); given {
		return fmt.Sprint(n)
	}
	return "default"
}

// MarshalJSON writes the number, or null.
func (o Optional) MarshalJSON() ([]byte, error) {
	if n, given := o.Get(); given {
		return json.Marshal(n)
	}
	return json.Marshal(nil)
}

// UnmarshalJSON reads a number, or null, so that a server can keep its bodies in a file.
func (o *Optional) UnmarshalJSON(text []byte) error {
	n := int32(math.MinInt32)
	err := json.Unmarshal(text, &n)
	*o = Some(n)
	return err
}
