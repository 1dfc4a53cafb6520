import builtins
from collections.abc import Callable, Iterable, Iterator, Sequence
from os import PathLike
from typing import Any, Literal, Protocol, SupportsIndex, TypeVar, final, overload

from _typeshed import ReadableBuffer
from typing_extensions import TypeAlias

from ._values import (
    Body,
    Box,
    Cover,
    Door,
    Edges,
    Floors,
    Footing,
    Hits,
    Info,
    Link,
    Move,
    Placement,
    Point,
    Progress,
    Reach,
    Route,
    Shot,
    Solid,
    Spot,
    Status,
    Way,
)

class _Array(Protocol):
    def __array__(self) -> Any: ...

_Self = TypeVar("_Self")
_Path: TypeAlias = str | bytes | PathLike[str] | PathLike[bytes]
_Point: TypeAlias = Sequence[SupportsIndex] | _Array
_Numbers: TypeAlias = Iterable[SupportsIndex] | ReadableBuffer | _Array
_Rows: TypeAlias = Iterable[Sequence[SupportsIndex]] | ReadableBuffer | _Array
_Filter: TypeAlias = Callable[[Point], object] | None

__version__: str

@final
class Points:
    """A sequence of points. numpy.asarray reads it as n by 3 int32, without a copy."""

    def __len__(self) -> int: ...
    @overload
    def __getitem__(self, index: SupportsIndex, /) -> Point: ...
    @overload
    def __getitem__(self, index: slice, /) -> Points: ...
    def __iter__(self) -> Iterator[Point]: ...

class _Handle:
    def close(self) -> None:
        """Frees the memory now, and not at collection. RuntimeError if a call is using it."""
    @property
    def closed(self) -> bool: ...
    def __enter__(self: _Self) -> _Self: ...
    def __exit__(self, *exception: object) -> None: ...

@final
class Search(_Handle):
    """Scratch for searches, of at most `max_bytes` (0: no cap). Keep one a thread."""

    def __new__(cls, max_bytes: int = 0) -> Search: ...
    def trim(self, keep_bytes: int = 0) -> None:
        """Gives back all its memory if that is more than `keep_bytes`."""
    @property
    def work(self) -> int:
        """How much the last search did, in the units of a budget."""
    @property
    def bytes(self) -> int: ...

@final
class Tables(_Handle):
    """Make paths faster for one kind of body, on a map and all its instances."""

    def __new__(cls, map: Map, body: Body | None = None, bytes_per_cell: int = 0) -> Tables: ...
    @staticmethod
    def open(map: Map, path: _Path, body: Body | None = None) -> Tables:
        """Opens saved tables. After STALE_TABLES or DAMAGED_TABLES, make them again."""
    @staticmethod
    def from_bytes(map: Map, data: ReadableBuffer | _Array, body: Body | None = None) -> Tables: ...
    def save(self, path: _Path) -> None: ...
    def to_bytes(self) -> builtins.bytes: ...
    @property
    def bytes(self) -> int: ...

@final
class Field(_Handle):
    """The way to one target from every floor around it. Map.build_field fills it."""

    def __new__(cls, max_bytes: int = 0) -> Field: ...
    def toward(self, start: _Point, /) -> Way: ...
    def away(self, start: _Point, /) -> Spot: ...

@final
class Builder(_Handle):
    """A map in the making, whose cells all start as voids."""

    def __new__(cls, width: int, height: int, cell_size: int = 1) -> Builder: ...
    def set_ground(self, x: int, y: int, heights: _Numbers) -> None:
        """Sets one row of cells, from (x, y) on, to heights, WALL or VOID."""
    def set_surface(self, x: int, y: int, surface: int) -> None: ...
    def add_box(self, box: Box) -> None: ...
    def add_door(self, name: str, box: Box) -> None: ...
    def add_link(self, link: Link) -> None: ...
    def set_placement(self, placement: Placement) -> None: ...
    def build(self, *, lean: bool = False, simd: bool = True) -> Map: ...

@final
class Map(_Handle):
    """A baked map, which never changes, or an instance of one."""

    @staticmethod
    def open(path: _Path, *, lean: bool = False, simd: bool = True) -> Map: ...
    @staticmethod
    def from_bytes(
        data: ReadableBuffer | _Array, *, lean: bool = False, simd: bool = True
    ) -> Map: ...
    @staticmethod
    def from_heights(heights: _Rows, cell_size: int = 1, *, width: int | None = None) -> Map:
        """Copies heights[y][x], which are integers, WALL or VOID. A flat buffer needs `width`."""
    def save(self, path: _Path) -> None:
        """Writes the baked map, without what an instance has changed."""
    def to_bytes(self) -> bytes: ...
    @property
    def width(self) -> int: ...
    @property
    def height(self) -> int: ...
    @property
    def cell_size(self) -> int: ...
    def info(self) -> Info:
        """Visits every cell."""
    def solids(
        self, x: int, y: int, stops: Literal["bodies", "sight", "shots"] = "bodies"
    ) -> list[Solid] | None:
        """From the bottom up, or None off the map."""
    def thin_boxes(self, x: int, y: int) -> list[Box] | None:
        """Those that belong to a cell, each cut to that one cell; or None off the map."""
    def links(self) -> list[Link]: ...
    def bodies_share_tables(self, a: Body | None, b: Body | None) -> bool: ...
    def resolve(self, body: Body | None = None) -> Body:
        """The body with this map's defaults filled in."""
    def placement(self) -> Placement: ...
    def world_to_point(self, world: Sequence[float] | _Array) -> Point | None:
        """The cell that holds a position in the editor's units, or None off the map."""
    def point_to_world(self, point: _Point) -> tuple[float, float, float] | None: ...
    def fork(self) -> Map:
        """An instance with doors and boxes of its own, which shares the terrain."""
    def add_box(self, name: str, box: Box) -> None: ...
    def remove_box(self, name: str) -> None: ...
    def open_door(self, name: str) -> None: ...
    def shut_door(self, name: str) -> None: ...
    def set_cells(self, x: int, y: int, w: int, h: int, ground: int, surface: int = 0) -> None:
        """Gives cells a height, WALL or VOID, in place of their baked ground and boxes."""
    def restore_cells(self, x: int, y: int, w: int, h: int) -> None: ...
    def doors(self) -> list[Door]: ...
    def floor(self, point: _Point, /, body: Body | None = None) -> Spot:
        """What a point in the air lands on, or the top of the solid that it is sunk in."""
    def lowest_floor(self, x: int, y: int, body: Body | None = None) -> Spot: ...
    def surface(self, point: _Point, /, body: Body | None = None) -> Footing: ...
    def fits(self, feet: _Point, body: Body | None = None, *, extra: Box | None = None) -> Status:
        """Whether a body is clear of all solids there, and of `extra`."""
    def nearest_fit(self, point: _Point, radius: int, body: Body | None = None) -> Spot: ...
    def in_reach(self, start: _Point, target: _Point, reach: Reach) -> bool: ...
    def sight(self, eye: _Point, target: _Point, /) -> bool: ...
    def sight_many(self, eyes: _Rows, targets: _Rows) -> memoryview:
        """A bool for each pair. numpy.asarray reads it without a copy."""
    def ray(self, eye: _Point, target: _Point) -> Shot:
        """Sight, with what is in the way."""
    def sight_stepped(self, eye: _Point, target: _Point) -> Shot:
        """The classic walk in 24.7 fixed point, for agreeing with a client that mirrors it."""
    def lob(self, start: _Point, target: _Point, apex: int) -> Shot: ...
    def attack(
        self,
        start: _Point,
        target: _Point,
        reach: Reach,
        body: Body | None = None,
        *,
        target_eye: int | None = None,
        target_width: int = 1,
    ) -> Shot:
        """Reach from feet to feet, and a line for the shot."""
    def attack_box(
        self, start: _Point, name: str, reach: Reach, body: Body | None = None
    ) -> Shot: ...
    def attack_many(
        self,
        start: _Point,
        targets: _Rows,
        reach: Reach,
        body: Body | None = None,
        *,
        target_eye: int | None = None,
        target_width: int = 1,
        eyes: _Numbers | None = None,
    ) -> Hits:
        """`eyes` gives each target its own eye height."""
    def view(self, eye: _Point, radius: int, *, target_eye: int | None = None) -> Floors: ...
    def cover(self, eye: _Point, feet: _Point, body: Body | None = None) -> Cover: ...
    def step(self, start: _Point, dx: int, dy: int, body: Body | None = None) -> Move: ...
    def jump(self, start: _Point, dx: int, dy: int, body: Body | None = None) -> Move: ...
    def land(self, at: _Point, body: Body | None = None) -> Move:
        """Lets a body fall to its floor, as when a hatch has opened under it."""
    def move_to(
        self, start: _Point, to: _Point, body: Body | None = None, *, allow: _Filter = None
    ) -> Move:
        """Takes a route's next move, of whichever kind. `to` may be (x, y)."""
    def moves(self, start: _Point, body: Body | None = None) -> Edges:
        """Every move that a search would try from a floor."""
    def walk_line(
        self, start: _Point, x: int, y: int, body: Body | None = None, *, allow: _Filter = None
    ) -> Progress: ...
    def push_line(
        self, start: _Point, x: int, y: int, body: Body | None = None, *, allow: _Filter = None
    ) -> Progress:
        """A knock-back: `drop` and `avoid` do not hold the body back."""
    def check_route(
        self, start: _Point, steps: _Rows, body: Body | None = None, *, allow: _Filter = None
    ) -> Progress:
        """Checks the steps that a client claims, which may be (x, y) pairs."""
    def waypoints(
        self, start: _Point, steps: _Rows, body: Body | None = None, *, allow: _Filter = None
    ) -> Floors: ...
    def path(
        self,
        start: _Point,
        goal: _Point,
        body: Body | None = None,
        *,
        limit: int | None = None,
        nearest: bool = False,
        search: Search | None = None,
        tables: Tables | None = None,
        budget: int | None = None,
        allow: _Filter = None,
    ) -> Route: ...
    def path_to_attack(
        self,
        start: _Point,
        target: _Point,
        reach: Reach,
        body: Body | None = None,
        *,
        target_eye: int | None = None,
        target_width: int = 1,
        limit: int | None = None,
        nearest: bool = False,
        search: Search | None = None,
        tables: Tables | None = None,
        budget: int | None = None,
        allow: _Filter = None,
    ) -> Route: ...
    def flood(
        self,
        start: _Point,
        limit: int | None = None,
        body: Body | None = None,
        *,
        search: Search | None = None,
        tables: Tables | None = None,
        budget: int | None = None,
        allow: _Filter = None,
    ) -> Floors:
        """Every floor that costs at most `limit` to get to."""
    def random_floor(
        self,
        start: _Point,
        seed: int,
        limit: int | None = None,
        body: Body | None = None,
        *,
        search: Search | None = None,
        tables: Tables | None = None,
        budget: int | None = None,
        allow: _Filter = None,
    ) -> Spot: ...
    def build_field(
        self,
        field: Field,
        target: _Point,
        limit: int | None = None,
        body: Body | None = None,
        *,
        search: Search | None = None,
        tables: Tables | None = None,
        budget: int | None = None,
        allow: _Filter = None,
    ) -> Status: ...
    def traps(
        self,
        start: _Point,
        body: Body | None = None,
        *,
        search: Search | None = None,
        tables: Tables | None = None,
        budget: int | None = None,
        allow: _Filter = None,
    ) -> Floors:
        """The floors that a body can get to, and not back from."""
    def perches(
        self,
        start: _Point,
        reach: Reach,
        player: Body | None = None,
        monster: Body | None = None,
        *,
        search: Search | None = None,
        tables: Tables | None = None,
        budget: int | None = None,
        allow: _Filter = None,
    ) -> Floors:
        """The floors that the player can get to, and the monster cannot attack."""
