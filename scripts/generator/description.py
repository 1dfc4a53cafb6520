"""What ledge.h cannot say of itself: a body's ranges and defaults, and the requests."""

from __future__ import annotations

import re
from typing import Literal, NamedTuple

import header

MOST = 2**31 - 1


class BodyField(NamedTuple):
    """`sample` bounds the numbers that the shared questions draw. `step` spaces the valid ones."""

    name: str
    meaning: str
    default: str
    sample: tuple[int, int] = (0, 12)
    least: int = 0
    most: int = MOST
    step: int = 1
    kind: Literal["number", "surfaces", "kinds", "costs"] = "number"


# fmt: off
BODY = [
    BodyField("height", "the headroom it needs, at least 1", "two cells", (1, 12), 1),
    BodyField("eye", "where it sees and strikes from, above its feet",
              "3/4 of its height, rounded down"),
    BodyField("step", "the highest rise it walks up", "one cell", (0, 6)),
    BodyField("jump", "the highest rise it jumps onto", "0"),
    BodyField("drop", "the deepest drop it takes willingly", "no limit"),
    BodyField("safe_fall", "a longer fall hurts", "no limit", (0, 3)),
    BodyField("fatal_fall", "a fall this long or longer kills; at least 1", "no limit", (2, 12), 1),
    BodyField("avoid", "the surfaces that it will not enter, besides `no_walk`", "none",
              kind="surfaces"),
    BodyField("open_sides", "how many of the two cells beside a diagonal step must be open", "2",
              (0, 2), 0, 2),
    BodyField("jump_cost", "what a jump adds to the cost of a path", "140", (0, 300)),
    BodyField("width", "how many cells it covers along each side, from 1 to 16", "1", (1, 3), 1,
              header.CONSTANTS["LEDGE_MAX_WIDTH"]),
    BodyField("directions", "8, or 4 for a body that takes no diagonal step", "8", (4, 8), 4, 8, 4),
    BodyField("diagonal_cost", "what a diagonal step costs, from 70 to 1000", "99", (70, 160), 70,
              1000),
    BodyField("hurt_cost", "what a fall that hurts adds to the cost of a path", "700", (0, 900)),
    BodyField("links", "the kinds of link that it takes, each from 0 to 31", "kind 0 alone",
              kind="kinds"),
    BodyField("costs", "by surface, the percentage of its cost that a step pays, from 100 to 10000",
              "100", kind="costs"),
]
# fmt: on
if [field.name for field in BODY] != [field.name for field in header.STRUCTS["ledge_body"][1:]]:
    raise SystemExit(f"{__file__}: BODY must list the fields of ledge_body, in order")


class Key(NamedTuple):
    """A key of requests, which means the same in every op that takes it.

    tools/query reads it with `read_KIND`, into the request's `member` if that is not its name.
    """

    kind: str
    member: str = ""
    bounds: str = ""


KEYS = {
    "from": Key("point"),
    "at": Key("point", "from"),
    "to": Key("point"),
    "by": Key("direction"),
    "body": Key("body"),
    "player": Key("body", "body"),
    "monster": Key("body"),
    "reach": Key("reach"),
    "box": Key("box_value"),
    "name": Key("name"),
    "target_eye": Key("length"),
    "target_width": Key("int32_in", bounds="1, LEDGE_MAX_WIDTH"),
    "radius": Key("int32_in", bounds="0, LEDGE_MAX_RADIUS"),
    "apex": Key("int32_in", bounds="0, LEDGE_MAX_APEX"),
    "limit": Key("length"),
    "budget": Key("length"),
    "seed": Key("int32"),
    **{key: Key("int32", f"cells.{key}") for key in "xywh"},
    "surface": Key("surface", "cells.surface"),
    "ground": Key("height"),
    "stops": Key("stopped"),
    **{key: Key("bool") for key in ["brief", "stepped", "jump", "waypoints", "nearest"]},
    **{key: Key("points", "points") for key in ["steps", "targets", "monsters"]},
    "blocked": Key("points"),
    "eyes": Key("lengths"),
    "world": Key("world"),
}


class Op(NamedTuple):
    """`keys` has the optional ones in brackets. `work` names its estimate in tools/query/work.c.

    A colon says what an [x, y] stands for, if not for the feet of the request's body.
    """

    name: str
    keys: str
    reply: str = ""
    work: str = ""

    @property
    def required(self) -> list[str]:
        return re.findall(r"(?<![:\w])\w+", self.keys.partition("[")[0])

    @property
    def optional(self) -> list[str]:
        return re.findall(r"\w+", self.keys.partition("[")[2])

    @property
    def roles(self) -> dict[str, str]:
        return dict(re.findall(r"(\w+):(\w+)", self.keys))


SHOT, FLOORS, SEARCH = "as `sight`", "`count`, `floors`", "body budget blocked"
# fmt: off
OPS = [
    Op("info", "", "`width`, `height`, `cell_size`, `min`, `max`, `floors`, `thin` (how many thin "
       "boxes), `version` (of the file format), `hash`, `doors` (each `name`, `open`, `box`), "
       "`links` (as in a scene)", "map"),
    Op("solids", "at:cell [stops]", "`solids`, each `bottom`, `top`, `surface`, where `null` is "
       "endless; and `thin`, the cell's thin boxes"),
    Op("to_world", "at", "`world`, in the editor's units"),
    Op("from_world", "world", "`at`"),
    Op("add_box", "name box", work="box"),
    Op("remove_box", "name"),
    Op("open_door", "name"),
    Op("shut_door", "name"),
    Op("set_cells", "x y ground [w h surface]", work="cells"),
    Op("restore_cells", "x y [w h]", work="cells"),

    Op("reach", "from to reach"),
    Op("sight", "from:eye to:eye [stepped]",
       "with `no_sight`: `at`, the blocking `[x, y]`, and `z`, the height of the hit"),
    Op("attack", "from to:target reach [body target_eye target_width]", SHOT),
    Op("attack_box", "from name reach [body]", f"`struck`, a point of the box; or {SHOT}", "siege"),
    Op("attack_many", "from targets reach [body target_eye target_width eyes]",
       "`hits`, indexes into `targets`; or the refusal of an `[x, y]` with its `index`", "targets"),
    Op("view", "from:eye radius [target_eye]", FLOORS, "view"),
    Op("cover", "from:eye to [body]", "`hidden`, out of the `height` of the body at `to`"),
    Op("lob", "from:eye to:eye apex", SHOT),

    Op("floor", "at [body]", "`at`, `surface`"),
    Op("fits", "at [body box]"),
    Op("nearest_fit", "at radius [body]", "`at`", "radius"),
    Op("step", "from by [body jump]", "`at`, `fall`, `landing`, `surface`, also with a refusal, "
       "which has its [`measure`](rules-moving.md#step)"),
    Op("land", "at [body]", "as `step`, for the fall to the floor below"),
    Op("move_to", "from to:cell [body blocked]",
       "as `step`, for the step, jump or link that ends at `to`"),
    Op("moves", "from [body]", "`edges`: each move that a path could take, with its `end`, `kind` "
       "and `cost`"),
    Op("walk_line", "from to:cell [body blocked]", "as `step`, and `taken`, how many steps",
       "line"),
    Op("push_line", "from to:cell [body blocked]", "as `walk_line`", "line"),
    Op("check_route", "from steps [body blocked]", "as `walk_line`, so `taken` is the index of the "
       "illegal step. A step `[x, y]` takes the z that it comes to", "points"),

    Op("path", "from to:goal [body reach target_eye target_width limit nearest budget blocked "
       "waypoints]", "`cost`, `steps`, `moves` (for each step `step`, `jump` or `link`), and "
       "`waypoints` if that is `true`; also with the statuses `budget` and `nearest`"),
    Op("flood", f"from limit [{SEARCH}]", FLOORS),
    Op("random_floor", f"from limit seed [{SEARCH}]", "`at`"),
    Op("field", f"to limit monsters [{SEARCH}]",
       "`moves`: for each monster a `status`, and `cost`, `toward`, `away`", "points"),
    Op("traps", "from [body budget]", FLOORS),
    Op("perches", "from reach [player monster budget]", FLOORS, "reach"),
]
# fmt: on
