// Package ledge gives a 2D grid game its third dimension: sight, reach, steps, falls and paths, in
// integers alone.
//
// A refusal, such as StatusTooHigh, is an answer, and comes in a result's Status. An error means
// that the call could not be carried out. A nil *Body is the default body, and a nil Filter allows
// every floor. Any number of goroutines may share anything here: a change waits for the questions
// under way. ledge.h lists each call's refusals, and docs/rules.md defines every answer.
package ledge

// #cgo CFLAGS: -I${SRCDIR}/../../include -I${SRCDIR}/../../src
// #include "binding.h"
import "C"

import _ "ledge" // has the go command keep track of the core

// Version is that of the C library.
func Version() string { return C.GoString(C.ledge_version()) }

// Status is the answer to a question.
type Status int32

// StatusFailed is the status that comes with an error, so that no failure looks like an answer.
const StatusFailed Status = C.LEDGE_FIRST_ERROR

func statusOf(code C.ledge_status) Status {
	if code >= C.LEDGE_FIRST_ERROR {
		return StatusFailed
	}
	return Status(code)
}

// Error is an error of the C library, by its number in ledge.h. Calls wrap it: use errors.Is.
type Error int32
