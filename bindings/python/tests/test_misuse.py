"""Mistakes raise errors, and never crash or leak."""

import contextlib
import gc
import sys

import ledge
import pytest
from ledge import Body, Box, Builder, Field, Map, Placement, Reach, Search, Tables

HERE, THERE, REACH, BODY, BOX = (0, 0, 0), (1, 0, 0), Reach(8), Body(), Box(3, 0, 0, 9)
MOST, LEAST = 2**31 - 1, -(2**31)
GOOD_CALLS = {
    Map: {
        **dict.fromkeys(["to_bytes", "info", "doors", "placement", "fork", "links"], ()),
        **dict.fromkeys(["remove_box", "open_door", "shut_door"], ("gate",)),
        **dict.fromkeys(["floor", "surface", "world_to_point", "point_to_world"], (HERE,)),
        **dict.fromkeys(["sight", "ray", "sight_stepped"], (HERE, THERE)),
        **dict.fromkeys(["step", "jump", "walk_line", "push_line"], (HERE, 1, 0, BODY)),
        **dict.fromkeys(["check_route", "waypoints"], (HERE, [THERE], BODY)),
        **dict.fromkeys(["attack", "path_to_attack"], (HERE, THERE, REACH, BODY)),
        **dict.fromkeys(["cover", "path", "move_to"], (HERE, THERE, BODY)),
        **dict.fromkeys(["fits", "traps", "land", "moves"], (HERE, BODY)),
        **dict.fromkeys(["nearest_fit", "flood"], (HERE, 99, BODY)),
        "save": ("misuse.ledge",),
        "resolve": (BODY,),
        "solids": (0, 0, "sight"),
        "add_box": ("crate", BOX),
        **dict.fromkeys(["lowest_floor", "thin_boxes"], (0, 0)),
        "set_cells": (0, 0, 1, 1, 0, 0),
        "restore_cells": (0, 0, 1, 1),
        "bodies_share_tables": (BODY, BODY),
        "in_reach": (HERE, THERE, REACH),
        "sight_many": ([HERE], [THERE]),
        "lob": (HERE, THERE, 1),
        "attack_box": (HERE, "gate", REACH, BODY),
        "attack_many": (HERE, [THERE], REACH, BODY),
        "view": (HERE, 1),
        "random_floor": (HERE, 1, 99, BODY),
        "build_field": (Field(), HERE, 99, BODY),
        "perches": (HERE, REACH, BODY, BODY),
    },
    Builder: {
        "set_ground": (0, 0, [1]),
        "set_surface": (0, 0, 1),
        "add_box": (BOX,),
        "add_door": ("hatch", BOX),
        "set_placement": (Placement(),),
        "add_link": (ledge.Link(HERE, THERE),),
        "build": (),
    },
    Field: {"toward": (HERE,), "away": (HERE,)},
}
every_method = pytest.mark.parametrize(
    "kind, name",
    [
        (kind, name)
        for kind in GOOD_CALLS
        for name, member in vars(kind).items()
        if isinstance(member, type(Map.sight))
    ],
)


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def new(kind):
    builder = Builder(5, 1, 4)
    builder.set_ground(0, 0, [0] * 5)
    builder.add_door("gate", BOX)
    return {Map: builder.build().fork(), Builder: builder, Field: Field()}[kind]


def calls_with(value, kind, name):
    """The good call, with each argument in turn replaced."""
    good = GOOD_CALLS[kind][name]
    for i in range(len(good)):
        yield getattr(new(kind), name), [*good[:i], value, *good[i + 1 :]]


@every_method
def test_closed(kind, name):
    with new(kind) as owner:
        getattr(owner, name)(*GOOD_CALLS[kind][name])
    owner.close()
    with pytest.raises(ValueError, match="is closed"):
        getattr(owner, name)(*GOOD_CALLS[kind][name])


@every_method
def test_wrong_types(kind, name):
    for wrong in [object(), 0.5, ("a", "b", "c"), Search()]:
        for method, arguments in calls_with(wrong, kind, name):
            with pytest.raises(TypeError):
                method(*arguments)


@every_method
def test_extremes_give_an_answer_or_an_error(kind, name):
    extremes = [MOST, LEAST, -1, 2**70, None, "", b"", [], [[]], (MOST, LEAST, MOST)]
    extremes += [[(LEAST, MOST, LEAST)], Reach(MOST), Body(MOST, MOST, MOST, MOST)]
    extremes += [Body(costs={MOST: LEAST}), Body(links=[LEAST]), Body(costs=[1], width=MOST)]
    extremes += [BOX._replace(side=(MOST, LEAST)), BOX._replace(stops=3), ledge.Link((), ())]
    extremes += [Box(MOST, 0, LEAST, MOST, MOST), tuple.__new__(Body), Placement(cell_width=1e99)]
    for extreme in extremes:
        for method, arguments in calls_with(extreme, kind, name):
            with contextlib.suppress(TypeError, ValueError, OverflowError, OSError):
                method(*arguments)


@every_method
def test_no_leak(kind, name):
    def blocks_after(rounds):
        for _ in range(rounds):
            getattr(new(kind), name)(*GOOD_CALLS[kind][name])
            for method, arguments in calls_with(0.5, kind, name):
                with contextlib.suppress(TypeError):
                    method(*arguments)
        gc.collect()  # only a full collection empties the free lists
        return sys.getallocatedblocks()

    before = blocks_after(20)
    assert blocks_after(100) - before < 50


@pytest.mark.parametrize(
    "call, error, words",
    [
        (lambda m: m.floor((0, 0)), TypeError, "not 2 items"),
        (lambda m: m.floor((0, 0, 2**31)), OverflowError, "2147483648 does not fit"),
        (lambda m: m.fits(HERE, {"height": 2}), TypeError, "expected a ledge.Body, not dict"),
        (lambda m: m.fits(HERE, Body(height=LEAST)), ledge.Error, "bad_argument"),
        (lambda m: m.fits(HERE, Body(avoid=[34])), ledge.Error, "bad_argument"),
        (lambda m: m.in_reach(HERE, HERE, Reach(1, "cube")), ValueError, "not 'cube'"),
        (lambda m: m.view(HERE, 1025), ledge.Error, "too_large"),
        (lambda m: m.add_box("crate", BOX), ledge.Error, "fork the map first"),
        (lambda m: m.fork().remove_box("crate"), ledge.Error, r"crate \(unknown_name"),
        (lambda m: m.fork().remove_box("a\0b"), ValueError, "null"),
        (lambda m: m.attack_many(HERE, [HERE], REACH, eyes=[]), ValueError, "0 eyes, but 1"),
        (lambda m: m.path(HERE, HERE, search=m), TypeError, "expected a ledge.Search"),
        (lambda m: m.path(HERE, HERE, allow=1), TypeError, "callable"),
        (lambda m: m.world_to_point((0, 0, float("nan"))), OverflowError, "nan"),
        (lambda m: Search(-1), OverflowError, "negative"),
        (lambda m: Map(), TypeError, "cannot create"),
        (lambda m: ledge.Points(), TypeError, "cannot create"),
    ],
)
def test_errors_say_why(rock, call, error, words):
    with pytest.raises(error, match=words):
        call(rock)


def test_closing_while_the_arguments_are_read(rock):
    class Closer:
        def __index__(self):
            return rock.close() or 0

    with pytest.raises(ValueError, match="is closed"):
        rock.sight(HERE, (Closer(), 0, 0))


def test_a_filter_cannot_disturb_its_call():
    with new(Map) as level, Search() as search, Field() as field, Tables(level) as tables:
        for disturb in [
            lambda _: level.close(),
            lambda _: level.add_box("crate", BOX),
            lambda _: search.close(),
            lambda _: tables.close(),
            lambda point: field.toward(point),
            lambda point: level.flood(point, search=search),
        ]:
            with pytest.raises(RuntimeError, match="in use"):
                level.build_field(field, HERE, search=search, tables=tables, allow=disturb)
        with pytest.raises(ZeroDivisionError):
            level.walk_line(HERE, 2, 0, allow=lambda point: 1 / point.y)
        assert len(level.flood(HERE, search=search).points) == 3
