// Why there is no path. The reason is no part of the library, so this calls dead_end.c itself.
import type { Body, LedgeMap, Point } from "ledge";
import { borrow, c, call, textAt } from "../../bindings/js/src/core.js";
import { Handle } from "../../bindings/js/src/handle.js";
import * as read from "../../bindings/js/src/read.js";
import * as write from "../../bindings/js/src/write.js";

const { dead_end: deadEnd } = c as typeof c & { dead_end: (...addresses: number[]) => number };

export function describeDeadEnd(
  map: LedgeMap,
  from: Point,
  to: Point,
  body: Body,
): { text: string; border?: Point } {
  return call(() => {
    const out = borrow(12);
    const words = deadEnd(
      Handle.address(map, "LedgeMap"),
      write.point(from, "from"),
      write.point(to, "to"),
      write.body(body),
      out,
    );
    const border = read.point(out);
    return {
      text: `There is no way: ${textAt(words)}.`,
      border: border.x < 0 ? undefined : border,
    };
  });
}
