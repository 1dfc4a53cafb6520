"""Tiled maps as games draw them: shapes, tile objects, classes and offsets."""

from baking import VOID, WALL, BakeTest, ground_of
from formats import element, layer, properties, tileset, tmj, tmx

ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
FLAT = [[0, 0, 0], [0, 0, 0]]
ENDLESS = {"bottom": -32000, "top": 32000, "surface": "no_walk"}


def shape(x, y, width=0, height=0, *children, **attributes):
    return element("object", *children, x=x, y=y, width=width, height=height, **attributes)


def polygon(x, y, points, *children, tag="polygon"):
    return shape(x, y, 0, 0, element(tag, points=points), *children)


def objects(*children, name="B", **attributes):
    return element("objectgroup", *children, name=name, **attributes)


def solid_tile(*shapes, says=None, before="", **attributes):
    tile = element("tile", properties(**says or {}), element("objectgroup", *shapes), id=0)
    return element("tileset", before, tile, firstgid=1, **attributes)


class TiledTest(BakeTest):
    def assert_walls(self, picture, *children, options=(), **attributes):
        """`picture` has # for a wall, and a space between rows."""
        rows = picture.split()
        text = tmx(*children, width=len(rows[0]), height=len(rows), **attributes)
        self.assertEqual(self.run_bake("a.tmx", text, *options).stderr, "")
        baked = ground_of(self.folder / "map.ledge")
        drawn = ["".join("#" if cell == WALL else "." for cell in row) for row in baked]
        self.assertEqual(drawn, rows)

    def assert_boxes(self, text, *boxes):
        self.assert_bakes("a.tmx", text, {"ground": FLAT, "boxes": boxes})


class WallLayers(TiledTest):
    def assert_covers(self, picture, *shapes, **attributes):
        self.assert_walls(picture, objects(*shapes), options=["--walls=B"], **attributes)

    def test_several_layers_and_whole_groups(self):
        rocks, trees = layer("Rocks", [[1, 0, 0]]), layer("Trees", [[0, 1, 0]])
        town = tileset(), element("group", rocks, trees, name="G"), objects(shape(32, 0, 16, 16))
        self.assert_walls("#.#", *town, options=["--walls=Rocks", "--walls=B"])
        self.assert_walls("##.", *town, options=["--walls=G"])
        scene = {"ground": {"file": "a.tmx", "walls": ["Trees", "B"]}}
        self.assert_bakes("s.json", scene, [[0, WALL, WALL]])
        mask = {"ground": [[0, 0, 0]], "voids": [{"file": "a.tmx", "layer": "B"}]}
        self.assert_bakes("s.json", mask, [[0, 0, VOID]])
        self.assert_bakes(
            "a.tmx", tmx(*town), [[1, 1, 0], FLAT[1]], "--heights=Rocks", "--heights=Trees"
        )

    def test_a_shape_covers_the_cells_whose_centres_it_holds(self):
        self.assert_covers(".###. ##### ##### ##### .###.", shape(0, 0, 80, 80, "<ellipse/>"))
        self.assert_covers(".####. ###### ###### .####.", shape(0, 0, 96, 64, "<capsule/>"))
        self.assert_covers("###. #...", polygon(0, 0, "0,0 64,0 0,32"))
        cup = "0,0 16,0 16,32 32,32 32,0 48,0 48,48 0,48"
        self.assert_covers("#.# #.# ###", polygon(0, 0, cup))
        self.assert_covers("..#.. .###. ..#..", shape(40, 4, 28.28, 28.28, rotation=45))
        triangle = [{"x": 0, "y": 0}, {"x": 48, "y": 0}, {"x": 48, "y": 30}]
        group = {"type": "objectgroup", "name": "B", "objects": [{"polygon": triangle}]}
        self.assert_bakes("a.tmj", tmj(group), [[0, WALL, WALL], [0, 0, WALL]], "--walls=B")

    def test_a_thin_shape_stays_unbroken(self):
        self.assert_covers("#### #... #...", polygon(1, 1, "0,0 62,0 62,2 2,2 2,46 0,46"))
        self.assert_covers("... .#.", shape(17, 17, 3, 3, "<ellipse/>"))
        self.assert_covers("##.. ..##", polygon(0, 0, "0,0 64,31 64,32 0,1"))

    def test_what_covers_no_cell(self):
        label = shape(0, 0, 40, 16, "<text>Walls</text>")
        point = shape(8, 8, 0, 0, "<point/>", properties(wall=True, height=3, door=True))
        self.assert_covers("...", point, shape(8, 8), label, shape(-16, 0, 16, 16))
        for each, cause in [
            (
                polygon(0, 0, "0,0 32,0", properties(wall=False, void=True), tag="polyline"),
                "polyline",
            ),
            (polygon(0, 0, "0,0 32,x 9,9"), '"y" must be a number'),
            (shape(0, 0, 9, 9, "<text/>", properties(wall=True)), "text"),
            (shape(-16, 0, 9, 9, properties(wall=True), name="Rock"), '"Rock": it lies off'),
        ]:
            self.assert_refused("a.tmx", tmx(objects(each)), f"object 1.*{cause}", "--walls=B")

    def test_named_layers_leave_out_the_others(self):
        others = (
            layer("L", [[1, 0, 0]]),
            objects(shape(16, 0, 9, 9, properties(wall=True)), name="O"),
        )
        town = solid_tile(shape(0, 0, 16, 16)), *others, objects(shape(32, 0, 9, 9))
        self.assert_walls("##.", *town)
        self.assert_walls("..#", *town, options=["--walls=B"])
        self.assert_walls("#.#", *town, options=["--walls=B", "--collision-shapes"])
        text = tmx(*town[:2], layer("Z", [[0, 2, 0]]), height=1)
        self.assert_bakes("a.tmx", text, [[0, 2, 0]], "--heights=Z", warning="--collision-shapes")
        crate = tileset({"height": 3}), layer("Z", FLAT), objects(shape(0, 16, 16, 16, gid=1))
        self.assert_bakes("a.tmx", tmx(*crate), {"ground": FLAT}, "--heights=Z")

    def test_offsets_move_tiles(self):
        tiles = tileset({"wall": True})
        moved = element("group", layer("L", [[1, 0, 0], FLAT[1]]), offsetx=30)
        self.assert_walls("... ..#", tiles, element("group", moved, offsety=16))
        slanted = {"orientation": "isometric", "tilewidth": 64}
        self.assert_walls(
            "... .#.", tiles, element("group", layer("L", [[1]]), offsety=16), **slanted
        )
        text = tmx(tiles, element("group", moved, offsetx=16))
        self.assert_refused("a.tmx", text, "tile 0,0: it lies off the map")


class CollisionShapes(TiledTest):
    def test_a_large_tile_blocks_where_its_shape_is_drawn(self):
        tree = solid_tile(shape(16, 0, 16, 16), tilewidth=32, tileheight=48)
        for flips, picture in [
            (0, ".#. ... ..."),
            (ACROSS, "#.. ... ..."),
            (DOWN, "... ... .#."),
            (DIAGONAL, "... ... #.."),
            (DIAGONAL | ACROSS, "... ... ..#"),
        ]:
            self.assert_walls(picture, tree, layer("L", [*FLAT, [1 | flips, 0, 0]]))
        nudged = solid_tile(shape(0, 0, 16, 16), before=element("tileoffset", x=16, y=0))
        self.assert_walls(".#.", nudged, layer("L", [[1, 0, 1]]))
        shrunk = solid_tile(shape(0, 0, 32, 16), tilewidth=32, tileheight=32, tilerendersize="grid")
        self.assert_walls("... .#.", shrunk, layer("L", [FLAT[0], [0, 1, 0]]))

    def test_an_isometric_tileset_has_its_own_grid(self):
        grid = element("grid", orientation="isometric", width=32, height=16)
        tower = solid_tile(shape(0, 0, 16, 16), before=grid, tilewidth=32, tileheight=64)
        tiles = layer("L", [FLAT[0], [0, 1, 0]])
        self.assert_walls("... .#.", tower, tiles, orientation="isometric", tilewidth=32)

    def test_properties_say_what_a_shape_is(self):
        whole, tiles = shape(0, 0, 16, 16), layer("L", [[1, 0, 0], FLAT[1]])
        self.assert_bakes("a.tmx", tmx(solid_tile(whole, says={"wall": False}), tiles), FLAT)
        raised = [[3, 0, 0], FLAT[1]]
        self.assert_bakes("a.tmx", tmx(solid_tile(whole, says={"height": 3}), tiles), raised)
        fence = solid_tile(shape(0, 0, 16, 16, properties(height=2, see_through=True)))
        box = {"x": 0, "y": 0, "bottom": 0, "top": 2, "see_through": True}
        self.assert_boxes(tmx(fence, tiles), box)
        overhang = solid_tile(whole, shape(0, -16, 16, 16, properties(height=2)))
        self.assert_walls("#.. ...", overhang, tiles)

    def test_a_shape_may_come_from_a_template_beside_its_tileset(self):
        (self.folder / "kit").mkdir()
        low = shape(0, 0, 32, 16, properties(height=2, see_through=True))
        self.write("kit/low.tx", element("template", low))
        placed = element("object", properties(height=5), template="low.tx", x=16, y=0)
        self.write("kit/a.tsx", solid_tile(placed))
        kit = element("tileset", firstgid=1, source="kit/a.tsx")
        text = tmx(kit, layer("L", [[1, 0, 0], FLAT[1]]))
        box = {"x": 1, "y": 0, "w": 2, "bottom": 0, "top": 5, "see_through": True}
        self.assert_boxes(text, box)
        (self.folder / "kit/low.tx").unlink()
        self.assert_refused("a.tmx", text, 'collision shape 1 .*"low.tx" is missing')


class TileObjects(TiledTest):
    def test_they_lie_where_they_are_drawn(self):
        wall = tileset({"wall": True})
        self.assert_walls(".## ...", wall, objects(shape(16, 16, 32, 16, gid=1 | ACROSS)))
        self.assert_walls("... .#.", wall, objects(shape(16, 16, gid=1, rotation=90)))
        centred = wall.replace("<tileset", '<tileset objectalignment="center"')
        self.assert_walls("##. ##.", centred, objects(shape(16, 16, 32, 32, gid=1)))
        tower = objects(shape(32, 32, 32, 64, gid=1))
        self.assert_walls("... .#.", wall, tower, orientation="isometric", tilewidth=32)

    def test_collision_shapes_stretch_with_them(self):
        tree = solid_tile(shape(8, 8, 8, 8))
        self.assert_walls("... .#.", tree, objects(shape(0, 32, 32, 32, gid=1)))
        self.assert_walls("... #..", tree, objects(shape(0, 32, 32, 32, gid=1 | ACROSS)))
        low = objects(shape(0, 32, 32, 32, properties(height=2), gid=1))
        self.assert_boxes(tmx(tree, low), {"x": 1, "y": 1, "bottom": 0, "top": 2})

    def test_a_template_has_a_tileset_of_its_own(self):
        (self.folder / "kit").mkdir()
        self.write("kit/rocks.tsx", tileset({}, {"wall": True}))
        rocks = {"firstgid": 1, "source": "rocks.tsx"}
        self.write(
            "kit/a.tx", element("template", element("tileset", **rocks), '<object gid="2"/>')
        )
        self.write("kit/b.tj", {"tileset": rocks, "object": {"gid": 2}})
        placed = [
            element("object", template=f"kit/{name}", x=x, y=16)
            for x, name in ((0, "a.tx"), (32, "b.tj"))
        ]
        self.assert_walls("#.#", tileset(), objects(*placed))

    def test_a_missing_template_stops_the_bake_where_it_could_count(self):
        text = tmx(objects(element("object", template="a.tx", x=0, y=0)), objects(name="C"))
        for options in [], ["--walls=B"]:
            self.assert_refused("a.tmx", text, 'object 1: .*"a.tx" is missing', *options)
        self.assert_bakes("a.tmx", text, FLAT, "--walls=C", warning="missing.*a.tx")


class Meanings(TiledTest):
    def test_objects_paint_the_ground(self):
        pit, pond = properties(void=True), properties(surface="water")
        text = tmx(objects(shape(0, 0, 16, 32, pit), shape(16, 0, 16, 16, pond)))
        water = [{"x": 1, "y": 0, "surface": "water"}]
        self.assert_bakes("a.tmx", text, {"ground": [[VOID, 0, 0]] * 2, "surfaces": water})
        plateau = tmx(objects(shape(0, 0, 32, 16, properties(height=4))))
        self.assert_bakes("a.tmx", plateau, [[4, 4, 0], FLAT[1]], "--heights=B")

    def test_a_door_or_a_fence_with_no_height_blocks_at_every_height(self):
        gate = shape(0, 0, 32, 16, properties(door=""), name="gate")
        self.assert_boxes(tmx(objects(gate)), {"x": 0, "y": 0, "w": 2, "name": "gate"} | ENDLESS)
        self.assertIn("heights   0 to 0", self.run_bake("a.tmx", tmx(objects(gate))).stdout)
        fence = tmx(tileset({"wall": True, "see_through": True}), layer("L", [[1]]))
        self.assert_boxes(fence, {"x": 0, "y": 0, "see_through": True} | ENDLESS)

    def test_tiles_and_any_shape_make_boxes(self):
        deck = tmx(tileset({"bottom": 5, "height": 2}), layer("L", [[1]]))
        self.assert_boxes(deck, {"x": 0, "y": 0, "bottom": 5, "top": 7})
        bend = polygon(0, 0, "0,0 32,0 32,16 16,16 16,32 0,32", properties(top=2))
        box = {"x": 0, "bottom": 0, "top": 2}
        self.assert_boxes(tmx(objects(bend)), box | {"y": 0, "w": 2}, box | {"y": 1})

    def test_groups_and_tilesets_hand_properties_down(self):
        tiles = layer("L", [[1, 0, 0]])
        self.assert_walls("#..", tileset(), element("group", properties(wall=True), tiles))
        self.assert_walls("#..", element("tileset", properties(wall=True), firstgid=1), tiles)

    def test_a_flag_needs_no_value_and_may_have_several_names(self):
        tiles = tileset({"solid": ""}, {"solid": False, "c": True}, {"solid": False})
        names = ["--wall-property=solid", "--wall-property=c"]
        self.assert_walls("##.", tiles, layer("L", [[1, 2, 3]]), options=names)

    def test_a_property_that_can_take_no_effect_stops_the_bake(self):
        wall = properties(wall=True)
        terrain = element("wangsets", element("wangset", element("wangcolor", wall, name="Rock")))
        bend = polygon(0, 0, "0,0 32,0 32,16 16,16 16,32 0,32", properties(door=True))
        for text, cause in [
            (tmx(wall), 'the map has the property "wall"'),
            (tmx(element("imagelayer", wall, name="Sky")), '"Sky" has the property "wall"'),
            (tmx(element("tileset", terrain)), '"Rock" has the property "wall"'),
            (tmx(tileset({"door": True}), layer("L", [[1]])), 'tile 0,0: .*"door".*needs a name'),
            (tmx(objects(shape(0, 0, 9, 9, properties(bottom=2)))), 'no "top" or "height"'),
            (tmx(objects(bend)), "one rectangle"),
        ]:
            self.assert_refused("a.tmx", text, cause)

    def test_flat_and_open_is_not_said_of_a_scene_with_walls(self):
        self.write("a.tmx", tmx(tileset(), layer("L", FLAT)))
        scene = {"ground": {"file": "a.tmx"}, "walls": [{"x": 0, "y": 0}]}
        self.assertNotIn("flat and open", self.run_bake("s.json", scene).stderr)


def project(**members):
    listed = [{"name": name, "value": value} for name, value in members.items()]
    uses = ["tile", "object"]
    return {"propertyTypes": [{"type": "class", "name": "Rock", "useAs": uses, "members": listed}]}


class Classes(TiledTest):
    TOWN = (
        element("tileset", element("tile", id=0, **{"class": "Rock"}), firstgid=1),
        layer("L", [[1, 0, 0, 0, 0]]),
        objects(
            shape(16, 0, 16, 16, type="Rock"),
            shape(32, 0, 16, 16, properties(wall=False), type="Rock"),
            shape(48, 16, 16, 16, gid=1),
            shape(64, 16, 16, 16, gid=1, type="Other"),
        ),
    )

    def test_the_project_may_lie_above_the_map(self):
        self.write("game.tiled-project", project(wall=True, height=0))
        self.assert_walls("##.#.", *self.TOWN)
        (self.folder / "maps").mkdir()
        self.assert_bakes(
            "maps/a.tmx", tmx(*self.TOWN, width=5, height=1), [[WALL, WALL, 0, WALL, 0]]
        )

    def test_projects_that_disagree_must_be_chosen_from(self):
        self.write("one.tiled-project", project(wall=True))
        self.write("two.tiled-project", project(wall=False))
        self.assert_refused("a.tmx", tmx(*self.TOWN, width=5), '"Rock".*--project')
        self.assert_walls("##.#.", *self.TOWN, options=["--project=one.tiled-project"])

    def test_the_object_types_of_older_projects(self):
        wall = element("property", name="wall", type="bool", default="true")
        self.write("types.xml", element("objecttypes", element("objecttype", wall, name="Rock")))
        self.write("game.tiled-project", {"objectTypesFile": "types.xml"})
        self.assert_walls("##.#.", *self.TOWN)
