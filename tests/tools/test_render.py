"""ledge render, pixel by pixel."""

from harness import MAPS, ROOT, LedgeTest, needs_shared
from pictures import TERRAIN, Picture

ZOOM = 16
WALL = (0x2B, 0x2D, 0x36)
VOID = (0xF3, 0xF0, 0xF8)
CLIFF = (0x5A, 0x1E, 0x14)
CUT = (0x6B, 0x6F, 0x7E)
NO_STOREY = (0xD5, 0xD8, 0xDD)
WHITE = (255, 255, 255)
THIN = (0x1F, 0x23, 0x28)
OVERHEAD = (0xC9, 0xCE, 0xD6)
GLASS = (0x19, 0xB9, 0xF0)
ONE_WAY = (0xD6, 0x00, 0x7E)
LINK = (0x1B, 0x2A, 0x9F)
DOOR = (0xFF, 0x8A, 0x00)
FLAT = [[0] * 4] * 3

# A deck over water in the middle column, and a pillar on the right.
BRIDGE = {
    "ground": [[0, 0, 0]],
    "surfaces": [{"x": 1, "y": 0, "surface": "water"}],
    "boxes": [{"x": 1, "y": 0, "bottom": 8, "top": 9}, {"x": 2, "y": 0, "bottom": 0, "top": 9}],
}


def is_blue(colour):
    return colour[2] > colour[1] > colour[0]


class RenderTest(LedgeTest):
    def render(self, scene, *options, zoom=ZOOM):
        zooming = ["--zoom", zoom] if zoom else []
        self.ledge("render", self.bake(scene, "-q"), "-o", "out.png", *zooming, *options)
        return Picture(self.folder / "out.png")

    def test_walls_voids_and_water_lie_where_x_and_y_say(self):
        scene = {
            "ground": [[0, 0, "#"], [None, 0, 0]],
            "surfaces": [{"x": 1, "y": 1, "surface": "water"}],
        }
        picture = self.render(scene)
        self.assertEqual(picture.cell(2.5, 0.5, ZOOM), WALL)
        self.assertEqual(picture.cell(0.2, 1.2, ZOOM), VOID)
        self.assertTrue(is_blue(picture.cell(1.5, 1.5, ZOOM)))
        self.assertFalse(is_blue(picture.cell(1.5, 0.5, ZOOM)))

    def test_the_legend_has_a_swatch_only_for_what_is_there(self):
        self.assertGreaterEqual(self.render({"ground": [[0, "#"]]}).count(WALL), ZOOM**2 + 18**2)
        self.assertLess(self.render({"ground": [[0, 0]]}).count(WALL), 18)

    def test_a_cliff_is_a_rise_over_the_step_and_is_drawn_on_its_upper_cell(self):
        scene = {"cell_size": 4, "ground": [[0, 4, 9]]}
        picture = self.render(scene)
        self.assertNotEqual(picture.cell(1, 0.5, ZOOM), CLIFF)
        self.assertEqual(picture.cell(2, 0.5, ZOOM), CLIFF)
        self.assertNotEqual(picture.cell(1.95, 0.5, ZOOM), CLIFF)
        self.assertEqual(self.render(scene, "--step", 3).cell(1, 0.5, ZOOM), CLIFF)
        self.assertEqual(self.render(scene, "--step", 5).count(CLIFF), 0)

    def test_light_comes_from_the_top_left(self):
        ridge = [0, 4, 8, 4, 0]
        across = self.render({"cell_size": 8, "ground": [ridge]})
        down = self.render({"cell_size": 8, "ground": [[z] for z in ridge]})
        self.assertGreater(sum(across.cell(1.5, 0.5, ZOOM)), sum(across.cell(3.5, 0.5, ZOOM)) + 60)
        self.assertGreater(sum(down.cell(0.5, 1.5, ZOOM)), sum(down.cell(0.5, 3.5, ZOOM)) + 60)

    def test_storeys_count_from_the_lowest_floor(self):
        self.assertFalse(is_blue(self.render(BRIDGE).cell(1.4, 0.4, ZOOM)))
        self.assertTrue(is_blue(self.render(BRIDGE, "--storey", 1).cell(1.4, 0.4, ZOOM)))
        upper = self.render(BRIDGE, "--storey", 2)
        self.assertEqual(upper.cell(0.5, 0.5, ZOOM), NO_STOREY)
        self.assertNotEqual(upper.cell(1.4, 0.4, ZOOM), NO_STOREY)

    def test_a_cut_takes_the_deck_off_and_passes_through_the_pillar(self):
        picture = self.render(BRIDGE, "--cut", 5)
        self.assertTrue(is_blue(picture.cell(1.5, 0.5, ZOOM)))
        self.assertEqual(picture.cell(2.5, 0.5, ZOOM), CUT)

    def test_a_door_is_orange_whatever_its_name(self):
        door = {"name": "%s%n <é>\n", "x": 0, "y": 0, "bottom": 0, "top": 1}
        red, green, blue = self.render({"ground": [[0] * 9], "doors": [door]}).cell(0.5, 0.5, ZOOM)
        self.assertTrue(red > green + 50 and green > blue + 50)

    def test_thin_boxes_lie_on_their_borders(self):
        cell = {"x": 1, "y": 1, "bottom": 0, "top": 4}
        boxes = [
            {**cell, "side": [1, 0]},
            {**cell, "side": [0, -1]},
            {**cell, "side": [0, -1], "bottom": 4, "top": 6, "stops": ["bodies", "shots"]},
            {**cell, "side": [-1, 0], "one_way": True},
            {**cell, "x": 2, "side": [1, 1]},
            {**cell, "x": 2, "side": [1, 0], "bottom": 3},
        ]
        scene = {"ground": FLAT, "boxes": boxes, "doors": [{**cell, "side": [0, 1], "name": "d"}]}
        picture = self.render(scene, zoom=24)
        for x, y, colour in [(2, 1.5, THIN), (1.5, 1, GLASS), (1.5, 2, DOOR), (3, 2, THIN)]:
            self.assertEqual(picture.cell(x, y, 24), colour)
        self.assertEqual(picture.cell(3, 1.5, 24), OVERHEAD)
        self.assertEqual(picture.cell(1.15, 1.5, 24), ONE_WAY)  # the arrow points inward
        self.assertEqual(picture.cell(1.6, 1.5, 24), picture.cell(3.5, 0.5, 24))
        self.assertEqual(self.render(scene, "--crop", "2,1,2,2").cell(0, 0.5, ZOOM), THIN)

    def test_a_cut_or_a_storey_shows_only_its_own_walls_and_links(self):
        deck = {"x": 0, "y": 0, "w": 4, "h": 3, "bottom": 8, "top": 9}
        walls = [
            {"x": x, "y": 0, "bottom": z, "top": z + 8, "side": [1, 0]} for x, z in [(0, 0), (1, 9)]
        ]
        link = {"from": [0, 2, 9], "to": [3, 2, 9]}
        scene = {"ground": FLAT, "boxes": [deck, *walls], "links": [link]}
        for options, lower, upper in [
            ([], True, True),
            (["--cut", 5], True, False),
            (["--cut", 12], False, True),
            (["--storey", 1], True, False),
            (["--storey", 2], False, True),
        ]:
            picture = self.render(scene, *options)
            shown = [picture.cell(x, 0.5, ZOOM) == THIN for x in (1, 2)]
            self.assertEqual(shown, [lower, upper], options)
            self.assertEqual(picture.cell(1.8, 2.5, ZOOM) == LINK, upper, options)

    def test_each_mix_of_stops_looks_different_at_any_zoom(self):
        names = ["bodies", "sight", "shots"]
        boxes = [
            {"x": x, "y": 0, "bottom": -1, "top": 0 if x & 1 else 4}
            | {"stops": [name for bit, name in enumerate(names) if x >> bit & 1]}
            for x in range(1, 7)
        ]
        scene = {"cell_size": 8, "ground": [[-1] * 7], "boxes": boxes}
        for zoom in 1, ZOOM:
            picture = self.render(scene, zoom=zoom)
            self.assertEqual(len({picture.cell(x + 0.5, 0.5, zoom) for x in range(7)}), 7)
        self.assertTrue(is_blue(picture.cell(5.5, 0.5, ZOOM)))

    def test_a_crop_starts_at_its_corner(self):
        picture = self.render({"ground": [[0, 0, 0], [0, 0, "#"]]}, "--crop", "1,1,2,1")
        self.assertEqual(picture.cell(1.5, 0.5, ZOOM), WALL)
        self.assertEqual(picture.cell(0.5, 1.5, ZOOM), WHITE)

    def test_a_tiny_map_is_enlarged_and_a_long_one_shrunk(self):
        self.assertEqual(self.render({"ground": [["#"]]}, zoom=None).cell(0.99, 0.99, 96), WALL)
        long = self.render({"ground": [[0] * 4092 + ["#"] * 4] * 4}, zoom=None)
        self.assertLess(long.width, 2000)
        self.assertEqual(long.pixel(TERRAIN[0] + 1365, TERRAIN[1] + 1), WALL)

    def test_extreme_heights_and_no_floors(self):
        picture = self.render({"ground": [[-32000, 32000]]})
        self.assertGreater(sum(picture.cell(1.5, 0.5, ZOOM)), sum(picture.cell(0.3, 0.5, ZOOM)))
        self.assertEqual(self.render({"ground": [[None]]}).cell(0.2, 0.2, ZOOM), VOID)

    def test_mistakes_are_named_and_write_nothing(self):
        baked = self.bake(ROOT / "examples/levels/valley.json")
        before = baked.read_bytes()
        for options, words in [
            ([], "-o PICTURE.png"),
            (["-o", baked], "must end in .png"),
            (["-o", "x.png", "--crop", "60,0,5,5"], "64 x 48"),
            (["-o", "x.png", "--crop", "1,2,0,4"], "X,Y,W,H"),
            (["-o", "x.png", "--storey", "0"], "--storey"),
            (["-o", "x.png", "--zoom", "256"], "too many"),
        ]:
            self.assertIn(words, self.ledge("render", baked, *options, code=2).stderr)
        self.assertIn("no.ledge", self.ledge("render", "no.ledge", "-o", "x.png", code=3).stderr)
        self.assertIn("no/x.png", self.ledge("render", baked, "-o", "no/x.png", code=3).stderr)
        self.assertEqual(baked.read_bytes(), before)
        self.assertFalse((self.folder / "x.png").exists())

    @needs_shared
    def test_every_wall_of_a_city(self):
        source = MAPS / "movingai/Paris_1_512.map"
        picture = self.render(source, zoom=1)
        rows = source.read_text().splitlines()[4:]
        drawn = [
            "".join("@" if picture.cell(x, y, 1) == WALL else "." for x in range(512))
            for y in range(512)
        ]
        self.assertTrue(drawn == rows)
