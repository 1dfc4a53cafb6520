"""Thin walls, what a box stops, and links, as they are drawn in Tiled."""

import random

from baking import BakeTest
from formats import element, layer, properties, tileset, tmj, tmx

ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
EAST, SOUTH, WEST, NORTH = [1, 0], [0, 1], [-1, 0], [0, -1]
FLAT = [[0, 0, 0], [0, 0, 0]]


def line(points, *, x=0, y=0, name="", **says):
    drawn = element("polyline", points=points)
    return element("object", drawn, properties(**says), x=x, y=y, name=name)


def area(x, y, *, number=1, rotation=0, **says):
    place = {"x": 16 * x, "y": 16 * y, "width": 16, "height": 16, "rotation": rotation}
    return element("object", properties(**says), id=number, name="a", **place)


def point(number, x, y, **says):
    return element("object", "<point/>", properties(**says), id=number, x=x, y=y)


def objects(*children, name="B", **attributes):
    return element("objectgroup", *children, name=name, **attributes)


def thin(x, y, side, **more):
    return {"x": x, "y": y, "side": side, "bottom": -32000, "top": 32000} | more


class WorldTest(BakeTest):
    def assert_boxes(self, text, boxes, *options, ground=FLAT):
        self.assert_bakes("a.tmx", text, {"ground": ground, "boxes": boxes}, *options)


class Polylines(WorldTest):
    def test_a_line_is_a_wall_on_the_nearest_borders(self):
        bend = [thin(0, 0, EAST), thin(1, 1, NORTH, w=2)]
        for points in "16,0 16,16 48,16", "18.5,-40 13,19 900,14":
            self.assert_boxes(tmx(objects(line(points))), bend, "--walls=B")
            self.assert_boxes(tmx(objects(line(points, wall=True))), bend)
        self.assert_boxes(tmx(objects(line("16,0 16,32"))), [], "--walls=B", "--no-walls")
        self.assert_boxes(tmx(objects(line("0,0 48,0 48,32 0,32 0,0"))), [], "--walls=B")
        route = line("16,0 16,32"), area(0, 0, top=1)
        self.assert_boxes(tmx(objects(*route)), [], ground=[[1, 0, 0], FLAT[1]])

    def test_no_body_or_look_passes_a_line_at_any_slant(self):
        rng = random.Random(1)
        for trial in range(12):
            grain = 8 if trial % 2 else 1  # the coarse ones run through centres and corners
            ys = [0, *sorted(rng.sample(range(grain, 160, grain), 3)), 160]
            points = " ".join(f"{rng.randrange(16, 145, grain)},{y}" for y in ys)
            points = "16,0 16,16 144,144 144,160" if trial == 0 else points
            self.write("a.tmx", tmx(objects(line(points, wall=True)), width=10, height=10))
            walk = {"op": "path", "from": [0, 5], "to": [9, 5], "body": {"open_sides": 0}}
            looks = [{"op": "sight", "from": [0, y], "to": [9, 9 - y]} for y in range(10)]
            statuses = [r["status"] for r in self.query(self.bake("a.tmx"), [walk, *looks])]
            self.assertEqual(statuses, ["unreachable"] + ["no_sight"] * 10, points)

    def test_one_way_lets_bodies_cross_from_its_left_to_its_right(self):
        ledge = tmx(objects(line("0,16 48,16", one_way=True)))
        self.assert_boxes(ledge, [thin(0, 1, NORTH, w=3, one_way=True)])
        back = tmx(objects(line("48,16 0,16", one_way=True)))
        self.assert_boxes(back, [thin(0, 0, SOUTH, w=3, one_way=True)])

    def test_a_fence_follows_the_ground(self):
        heights = tileset(), layer("H", [[1, 5, 9], [3, 5, 2]])
        fence = objects(line("0,16 48,16", height=4, see_through=True))
        boxes = [
            thin(x, 1, NORTH, bottom=bottom, top=top, see_through=True)
            for x, bottom, top in [(0, 2, 14), (1, 10, 18), (2, 4, 26)]
        ]
        ground = [[2, 10, 18], [6, 10, 4]]
        self.assert_boxes(tmx(*heights, fence), boxes, "--heights=H", "--scale=2", ground=ground)

    def test_a_straight_line_may_be_a_door(self):
        gate = line("32,32 32,16 32,0", name="gate", door=True, top=9)
        self.assert_boxes(tmx(objects(gate)), [thin(2, 0, WEST, h=2, bottom=0, top=9, name="gate")])

    def test_a_collision_line_follows_its_tile(self):
        ledge = objects(line("0,16 16,16", one_way=True))
        tiles = element("tileset", element("tile", ledge, id=0), firstgid=1)
        text = tmx(tiles, layer("B", [[1, 1 | ACROSS, 0], [0, 0, 1 | DOWN]]))
        up = thin(2, 0, SOUTH, one_way=True)
        self.assert_boxes(text, [thin(0, 1, NORTH, w=2, one_way=True), up])

    def test_what_can_take_no_effect_is_refused(self):
        for thing, cause in [
            (line("17,17 20,20", wall=True), "between the centres of no two cells"),
            (line("16,0 16,16 48,16", name="d", door=True), "one straight line"),
            (line("16,0 16,32", one_way=True, stops="sight"), '"stops" must list them'),
            (line("16,0 16,32", surface="water"), "make it a polygon"),
            (area(0, 0, wall=True, one_way=True), 'needs a "side" or a polyline'),
            (area(0, 0, side="left"), '"side" must be .*north.*--property-prefix'),
            (area(0, 0, side="north,east", door=True), 'only one "side"'),
            (area(0, 0, stops="arrows"), '"stops" must be .*bodies'),
            (area(0, 0, stops="sight", see_through=True), "disagree"),
        ]:
            self.assert_refused("a.tmx", tmx(objects(thing)), f"object 1.*{cause}")


class Sides(WorldTest):
    def test_a_tile_names_its_sides(self):
        tiles = tileset(
            {"side": "East, south"},
            {"side": "southwest", "height": 3, "surface": "water"},
            {"side": "north", "one_way": True},
            {"side": "", "stops": "", "one_way": False},
        )
        boxes = [thin(0, 0, EAST), thin(0, 0, SOUTH), thin(2, 0, [-1, 1], bottom=0, top=3)]
        scene = {"ground": FLAT, "boxes": [*boxes, thin(1, 1, NORTH, one_way=True)]}
        scene["surfaces"] = [{"x": 2, "y": 0, "surface": "water"}]
        self.assert_bakes("a.tmx", tmx(tiles, layer("B", [[1, 0, 2], [4, 3, 0]])), scene)

    def test_sides_follow_flips_and_turns(self):
        for flips, square, isometric in [
            (ACROSS, WEST, SOUTH),
            (DOWN, EAST, NORTH),
            (DIAGONAL, SOUTH, EAST),
            (DIAGONAL | DOWN, NORTH, NORTH),
        ]:
            parts = tileset({"side": "east"}), layer("B", [[0, 1 | flips, 0], FLAT[1]])
            self.assert_boxes(tmx(*parts), [thin(1, 0, square)])
            self.assert_boxes(tmx(*parts, orientation="isometric"), [thin(1, 0, isometric)])
        turned = area(1, 1, rotation=-90, side="east")
        self.assert_boxes(tmx(objects(turned)), [thin(1, 0, NORTH)])

    def test_stops(self):
        glass, smoke = area(0, 0, stops="bodies,shots", height=8), area(2, 1, stops="Sight", top=5)
        boxes = [
            {"x": 0, "y": 0, "bottom": 0, "top": 8, "stops": ["bodies", "shots"]},
            {"x": 2, "y": 1, "bottom": 0, "top": 5, "stops": ["sight"]},
        ]
        self.assert_boxes(tmx(objects(properties(see_through=True), glass, smoke)), boxes)
        window = line("16,0 16,16", stops="bodies shots")
        self.assert_boxes(tmx(objects(window)), [thin(0, 0, EAST, stops=["bodies", "shots"])])


class Links(BakeTest):
    def assert_links(self, text, *links, options=(), name="a.tmx"):
        self.assert_bakes(name, text, {"ground": FLAT, "links": links}, *options)

    def test_an_object_leads_to_the_one_that_it_refers_to(self):
        ladder = point(7, 3, 20, link=9, kind=2, cost=300, both_ways=True)
        link = {"from": [0, 1], "to": [2, 0], "kind": 2, "cost": 300, "both_ways": True}
        self.assert_links(tmx(objects(ladder), objects(area(1, 0, number=9), offsetx=16)), link)
        pair = point(1, 0, 0, link=2, cost=0), point(2, 20, 0, link=1), point(3, 0, 0, link=0)
        there, back = {"from": [0, 0], "to": [1, 0]}, {"from": [1, 0], "to": [0, 0]}
        self.assert_links(tmx(objects(*pair)), there, back)
        refers = [{"name": "link", "type": "object", "value": 2}]
        ends = [{"id": 1, "point": True, "properties": refers}, {"id": 2, "x": 20, "y": 0}]
        self.assert_links(tmj({"objects": ends}), there, name="a.tmj")

    def test_an_end_may_be_a_tile_and_have_a_height(self):
        hatch = element("object", properties(z=5), id=2, gid=1, x=16, y=32, width=16, height=16)
        text = tmx(tileset(), objects(properties(kind=3), area(1, 1, link=2), hatch))
        self.assert_links(
            text, {"from": [1, 1], "to": [1, 1, 40], "kind": 3}, options=["--scale=8"]
        )

    def test_a_link_of_the_games_own_is_left_alone(self):
        text = tmx(objects(area(0, 0, link="house.tmx", kind="door", cost="free")))
        self.assert_bakes(
            "a.tmx", text, FLAT, warning='object 1 "a": its "link" is not of the type'
        )

    def test_bad_links(self):
        far = point(2, 40, 0)
        for things, cause in [
            ([point(1, 0, 0, link=5), far], "object 1: .*object 5, which the map does not have"),
            ([point(1, 0, 0, link=2, kind=32), far], 'object 1: "kind" must'),
            ([point(1, 0, 0, link=2, cost=-1), far], 'object 1: "cost" must'),
            ([point(1, 0, 0, link=2), point(2, 48, 0)], "to object 2: it lies off the map"),
            ([point(1, 0, 0, link=1)], "both ends of its link are in one cell"),
            ([area(0, 0, link=2, wall=True), far], "cell 0,0: a link ends there"),
        ]:
            self.assert_refused("a.tmx", tmx(objects(*things)), cause)
