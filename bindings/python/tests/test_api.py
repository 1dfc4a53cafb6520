"""What the shared questions leave out."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import ledge
import pytest
from ledge import Body, Box, Builder, Map, Placement, Search, Status, Surface, Tables

WEST, EAST, JUMPER = (0, 0, 0), (4, 0, 0), Body(jump=8)
OVER_THE_ROCK = [(1, 0, 0), (2, 0, 7), (3, 0, 0), EAST]


def test_the_installed_package_is_the_one_tested():
    assert "site-packages" in ledge.__file__


def test_an_answer_is_true_unless_refused(rock):
    for x, allowed in [(0, True), (-1, False)]:
        at, reach = (x, 0, 0), ledge.Reach(8)
        field = ledge.Field()
        answers = [rock.floor(at), rock.surface(at), rock.fits(at), rock.ray(at, WEST)]
        answers += [rock.attack_many(at, [], reach), rock.cover(at, WEST), rock.step(at, 1, 0)]
        answers += [rock.walk_line(at, 1, 0), rock.path(at, WEST), rock.flood(at)]
        answers += [rock.build_field(field, WEST), field.toward(at)]
        assert [bool(answer) for answer in answers] == [allowed] * 10 + [True, allowed]


def test_the_builder():
    with Builder(4, 1, 2) as builder:
        builder.set_ground(0, 0, [1, 2, ledge.WALL, ledge.VOID])
        builder.set_surface(1, 0, Surface.WATER)
        builder.add_box(Box(0, 0, 8, 9, surface=5, see_through=True))
        builder.add_door("gate", Box(1, 0, 2, 20))
        builder.set_placement(place := Placement((10, 20, 0.5), 2, (1, -2, 3)))
        level = builder.build(lean=True, simd=False)
    assert builder.closed and not level.info().simd
    assert (level.width, level.height, level.cell_size) == (4, 1, 2)
    assert [level.lowest_floor(x, 0).status for x in (2, 3)] == [Status.WALL, Status.VOID]
    assert level.lowest_floor(0, 0).at == (0, 0, 1)
    assert level.solids(0, 0)[1:] == [(8, 9, 5)] and len(level.solids(0, 0, "sight")) == 1
    assert level.placement() == place
    assert level.point_to_world((1, 0, 2)) == (13, 19, 2.5)
    instance = level.fork()
    instance.open_door("gate")
    level.close()
    assert instance.surface((1, 0, 2)).surface == Surface.WATER


def test_files_and_bytes(rock, tmp_path):
    path = tmp_path / "höhle.ledge"
    with pytest.raises(FileNotFoundError, match="höhle"):
        Map.open(path)
    with pytest.raises(FileNotFoundError):
        rock.save(path / "map.ledge")
    rock.save(path)
    assert path.read_bytes() == rock.to_bytes()
    assert Map.open(path).info().hash == Map.from_bytes(rock.to_bytes()).info().hash
    path.write_bytes(rock.to_bytes()[:-1])
    with pytest.raises(ledge.Error, match=r"höhle\.ledge.*damaged_map") as caught:
        Map.open(path)
    assert pickle.loads(pickle.dumps(caught.value)).status is Status.DAMAGED_MAP


def test_a_resolved_body_is_a_body(rock):
    body = rock.resolve(Body(height=12, avoid={5, Surface.WATER}))
    assert (body.eye, body.step, body.avoid) == (9, 4, (2, 5))
    assert rock.resolve(body) == body


def test_a_route_outlives_its_scratch(rock):
    with Search() as search, Tables(rock, JUMPER) as tables:
        route = rock.path(WEST, EAST, JUMPER, search=search, tables=tables)
        rock.flood(EAST, search=search)
        assert search.bytes > 0 and tables.bytes > 0
        with pytest.raises(ledge.Error, match="bad_argument"):
            rock.path(WEST, EAST, tables=tables)
    assert route == (Status.OK, OVER_THE_ROCK, 420) == pickle.loads(pickle.dumps(route))
    assert route.steps[-1].x == 4 and route.steps[::-2] == OVER_THE_ROCK[::-2]
    with pytest.raises(IndexError):
        route.steps[4]
    with pytest.raises(ledge.Error, match="scratch_full"):
        rock.flood(WEST, search=Search(1))


def test_a_view_of_more_floors_than_cells(rock):
    instance = rock.fork()
    instance.add_box("grating", Box(0, 0, 20, 21, see_through=True))
    assert instance.view((0, 0, 10), 0).points == [WEST, (0, 0, 21)]


def test_a_filter_may_ask_and_search(rock):
    found = rock.flood(WEST, body=JUMPER, allow=lambda point: rock.path(point, WEST))
    assert found.points == [WEST, *OVER_THE_ROCK[:2]]


def test_threads_share_a_map():
    plain = Map.from_heights([[0] * 100] * 100)
    with ThreadPoolExecutor(4) as pool:
        costs = list(pool.map(lambda x: plain.path(WEST, (x, 0, 0)).cost, range(100)))
    assert costs == [70 * x for x in range(100)]


def test_values_that_have_gained_fields_unpack_as_before(rock):
    status, steps, cost = route = rock.path(WEST, EAST, JUMPER)
    assert (status, len(steps), cost) == (Status.OK, 4, 420)
    assert route.moves == ("step", "jump", "step", "step")
    assert (len(rock.info()), rock.info().version) == (11, 1)
    assert (len(rock.resolve()), len(Box(0, 0, 0, 1, side=(1, 0)))) == (10, 8)


def test_the_added_fields_are_part_of_the_value(rock):
    ogre = Body(12, width=3, links=(1, 31), costs={2: 300})
    assert ogre != Body(12) and len({ogre, Body(12), ogre._replace()}) == 2
    assert pickle.loads(pickle.dumps(ogre)) == ogre == Body(**ogre._asdict())
    assert ogre._replace(step=2).width == 3 and "width=3" in repr(ogre)
    resolved = rock.resolve(ogre)
    assert (resolved.links, resolved.costs, resolved.directions) == ((1, 31), {2: 300}, 8)
    with pytest.raises(AttributeError):
        ogre.width = 2
    with pytest.raises(TypeError):
        Body(widht=3)


def test_links_and_thin_boxes():
    glass = Box(0, 0, 0, 9, stops=("bodies", "shots"), side=(0, -1))
    builder = Builder(3, 1, 4)
    builder.set_ground(0, 0, [0, 0, 30])
    builder.add_link(ledge.Link((1, 0), (2, 0, 30), kind=1))
    builder.add_door("window", glass)
    level = builder.build()
    assert level.links() == [((1, 0, 0), (2, 0, 30), 1, 70, False)]
    assert level.thin_boxes(0, 0) == [glass] == [door.box for door in level.doors()]
    assert level.path(WEST, (2, 0, 30), Body(links=[1])).moves == ("step", "link")
    with pytest.raises(ledge.Error, match="disagree"):
        builder.add_box(glass._replace(see_through=True))


def test_saved_tables_serve_only_their_own_body(rock, tmp_path):
    path = tmp_path / "rock.tables"
    with pytest.raises(FileNotFoundError):
        Tables.open(rock, path)
    Tables(rock, JUMPER).save(path)
    assert rock.path(WEST, EAST, JUMPER, tables=Tables.open(rock, path, JUMPER)).cost == 420
    with pytest.raises(ledge.Error, match="stale_tables"):
        Tables.open(rock, path)
    assert rock.bodies_share_tables(None, Body(eye=1))
    assert not rock.bodies_share_tables(None, JUMPER)


def test_scratch_gives_its_memory_back(rock):
    rock.flood(WEST, search=(search := Search()))
    work, held = search.work, search.bytes
    search.trim()
    assert work > 0 and search.bytes < held
