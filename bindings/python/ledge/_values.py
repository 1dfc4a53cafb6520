"""What questions take and give. The extension reads and fills these tuples by position."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from enum import Enum, IntEnum
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple

if TYPE_CHECKING:
    from ._native import Points

WALL = 32767
"""In place of a ground height: solid at every height."""
VOID = -32768
"""In place of a ground height: no ground."""


class Status(str, Enum):
    """Why the rules refuse, or why a call failed. Only OK is true."""

    # generated: statuses
    OK = "ok"
    OUTSIDE = "outside"
    WALL = "wall"
    VOID = "void"
    OUT_OF_REACH = "out_of_reach"
    NO_SIGHT = "no_sight"
    BURIED = "buried"
    TOO_HIGH = "too_high"
    NO_HEADROOM = "no_headroom"
    TOO_DEEP = "too_deep"
    SURFACE = "surface"
    CORNER = "corner"
    UNREACHABLE = "unreachable"
    BUDGET = "budget"
    FILTERED = "filtered"
    NOT_A_MOVE = "not_a_move"
    NO_ROOM = "no_room"
    TOO_FAR = "too_far"
    NEAREST = "nearest"
    BAD_ARGUMENT = "bad_argument"
    OUT_OF_MEMORY = "out_of_memory"
    SCRATCH_FULL = "scratch_full"
    TOO_LARGE = "too_large"
    BAD_HEIGHT = "bad_height"
    BAD_BOX = "bad_box"
    TOO_MANY_SOLIDS = "too_many_solids"
    NAME_TAKEN = "name_taken"
    UNKNOWN_NAME = "unknown_name"
    READ_ONLY = "read_only"
    SHORT_BUFFER = "short_buffer"
    FILE_ERROR = "file_error"
    NOT_A_MAP = "not_a_map"
    DAMAGED_MAP = "damaged_map"
    NEWER_MAP = "newer_map"
    BAD_LINK = "bad_link"
    STALE_TABLES = "stale_tables"
    DAMAGED_TABLES = "damaged_tables"
    # end of statuses

    def __bool__(self) -> bool:
        return self is _OK

    __str__ = str.__str__


_OK = Status.OK  # quicker to look up than an enum's member


class Landing(str, Enum):
    SAFE = "safe"
    HURT = "hurt"
    FATAL = "fatal"

    __str__ = str.__str__


class MoveKind(str, Enum):
    STEP = "step"
    JUMP = "jump"
    LINK = "link"

    __str__ = str.__str__


class Surface(IntEnum):
    """The surfaces that have a name. Those from 3 to 15 are the game's own."""

    PLAIN = 0
    NO_WALK = 1
    WATER = 2


class Error(ValueError):
    """The library could not carry out a call."""

    def __init__(self, status: Status, message: str) -> None:
        super().__init__(status, message)
        self.status = status

    def __str__(self) -> str:
        return f"{self.args[1]} ({self.status})"


class Point(NamedTuple):
    """x and y count cells, and z counts units."""

    x: int
    y: int
    z: int


class _Growing:
    """A named tuple that has gained fields. As in os.stat_result, those have a name and no place,
    so that it unpacks as it always has. A subclass declares them, each with its default."""

    _added: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        if _Growing in cls.__bases__:
            cls._added = tuple(cls.__annotations__)

    def _named(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._added}

    def __eq__(self, other: object) -> bool:
        if isinstance(other, _Growing) and self._named() != other._named():
            return False
        return super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return super().__hash__()

    def __repr__(self) -> str:
        named = "".join(f", {name}={value!r}" for name, value in vars(self).items())
        return f"{super().__repr__()[:-1]}{named})"

    if not TYPE_CHECKING:  # which takes these signatures from each subclass

        def __new__(cls, *placed, **named):
            added = {name: named.pop(name) for name in cls._added if name in named}
            made = super().__new__(cls, *placed, **named)
            vars(made).update(added)
            return made

        def __setattr__(self, name, value):
            raise AttributeError(f"cannot set {name}: use _replace")

        def _asdict(self):
            return super()._asdict() | self._named()

        def _replace(self, **changes):
            return type(self)(**(super()._asdict() | vars(self) | changes))

        __replace__ = _replace


# generated: body
class _Body(NamedTuple):
    height: int | None = None
    eye: int | None = None
    step: int | None = None
    jump: int | None = None
    drop: int | None = None
    safe_fall: int | None = None
    fatal_fall: int | None = None
    open_sides: int | None = None
    jump_cost: int | None = None
    avoid: Collection[int] = ()


class Body(_Growing, _Body):
    """Who is asking. Lengths are in units, and None gives the default."""

    width: int | None = None
    directions: int | None = None
    diagonal_cost: int | None = None
    hurt_cost: int | None = None
    links: Collection[int] | None = None
    costs: Mapping[int, int] | None = None

    if TYPE_CHECKING:

        def __new__(
            cls,
            height: int | None = None,
            eye: int | None = None,
            step: int | None = None,
            jump: int | None = None,
            drop: int | None = None,
            safe_fall: int | None = None,
            fatal_fall: int | None = None,
            open_sides: int | None = None,
            jump_cost: int | None = None,
            avoid: Collection[int] = (),
            *,
            width: int | None = None,
            directions: int | None = None,
            diagonal_cost: int | None = None,
            hurt_cost: int | None = None,
            links: Collection[int] | None = None,
            costs: Mapping[int, int] | None = None,
        ) -> Body: ...


# end of body


class Reach(NamedTuple):
    """How far an attack carries, in units. A sphere takes no `up` or `down`."""

    range: int
    shape: Literal["sphere", "cylinder", "square"] = "sphere"
    up: int | None = None
    down: int | None = None


class _Box(NamedTuple):
    x: int
    y: int
    bottom: int
    top: int
    w: int = 1
    h: int = 1
    surface: int = 0
    see_through: bool = False


class Box(_Growing, _Box):
    """Solid for bottom <= z < top, over the w by h cells from (x, y).

    It stops bodies, sight and shots; or only bodies if it is `see_through`; or what `stops` lists.
    With a `side`, (dx, dy), it is thin, and stands between each of its cells and that neighbour.
    """

    stops: Collection[Literal["bodies", "sight", "shots"]] | None = None
    side: tuple[int, int] | None = None
    one_way: bool = False

    if TYPE_CHECKING:

        def __new__(
            cls,
            x: int,
            y: int,
            bottom: int,
            top: int,
            w: int = 1,
            h: int = 1,
            surface: int = 0,
            see_through: bool = False,
            *,
            stops: Collection[Literal["bodies", "sight", "shots"]] | None = None,
            side: tuple[int, int] | None = None,
            one_way: bool = False,
        ) -> Box: ...


class Link(NamedTuple):
    """Stairs, a ladder or a portal. An end that is only (x, y) is that cell's lowest floor."""

    start: tuple[int, ...]
    end: tuple[int, ...]
    kind: int = 0
    cost: int | None = None
    both_ways: bool = False


class Door(NamedTuple):
    name: str
    box: Box
    open: bool


class Solid(NamedTuple):
    """The ground's bottom is -2**31, and a wall's top is 2**31 - 1."""

    bottom: int
    top: int
    surface: int


class _Info(NamedTuple):
    width: int
    height: int
    cell_size: int
    min: int
    max: int
    floors: int
    layered: int
    hash: int
    bytes: int
    doors: int
    simd: bool


class Info(_Growing, _Info):
    """`version` is that of the file format, and `thin` counts thin boxes by the cell."""

    links: int = 0
    version: int = 1
    thin: int = 0


class Placement(NamedTuple):
    """Where a map lies in the editor's world. Axes are 1 to 3, and negative if reversed."""

    origin: tuple[float, float, float] = (0, 0, 0)
    cell_width: float = 1
    axes: tuple[int, int, int] = (1, 2, 3)


class Spot(NamedTuple):
    """A point, or None after a refusal."""

    status: Status
    at: Point | None

    def __bool__(self) -> bool:
        return self.status is _OK


class Footing(NamedTuple):
    """The surface of a floor, or None after a refusal."""

    status: Status
    surface: int | None

    def __bool__(self) -> bool:
        return self.status is _OK


class Shot(NamedTuple):
    """`hit` is what was in the way, or the point struck on a box, or else None."""

    status: Status
    hit: Point | None

    def __bool__(self) -> bool:
        return self.status is _OK


class Hits(NamedTuple):
    """Which of the targets can be hit."""

    status: Status
    indices: list[int]

    def __bool__(self) -> bool:
        return self.status is _OK


class Cover(NamedTuple):
    """How many of a body's heights cannot be seen."""

    status: Status
    hidden: int

    def __bool__(self) -> bool:
        return self.status is _OK


class Move(NamedTuple):
    """Where a body ends, refused or not. `measure` is the number behind a refusal."""

    status: Status
    at: Point
    surface: int
    fall: int
    landing: Landing
    measure: int

    def __bool__(self) -> bool:
        return self.status is _OK


class Progress(NamedTuple):
    """A Move with the longest fall on the way, and how many steps were taken."""

    status: Status
    at: Point
    surface: int
    fall: int
    landing: Landing
    measure: int
    steps: int

    def __bool__(self) -> bool:
        return self.status is _OK


class Edge(NamedTuple):
    """One of the moves that paths are made of."""

    end: Point
    kind: MoveKind
    cost: int


class Edges(NamedTuple):
    status: Status
    edges: list[Edge]

    def __bool__(self) -> bool:
        return self.status is _OK


class _Route(NamedTuple):
    status: Status
    steps: Points
    cost: int


class Route(_Growing, _Route):
    """The floor after each move, and the kind of each. With BUDGET or NEAREST, it ends short."""

    moves: tuple[MoveKind, ...] = ()

    def __bool__(self) -> bool:
        return self.status is _OK


class Floors(NamedTuple):
    """A list of floors, which is empty after a refusal."""

    status: Status
    points: Points

    def __bool__(self) -> bool:
        return self.status is _OK


class Way(NamedTuple):
    """The next floor toward a field's target, and the cost of the whole way."""

    status: Status
    at: Point | None
    cost: int

    def __bool__(self) -> bool:
        return self.status is _OK
