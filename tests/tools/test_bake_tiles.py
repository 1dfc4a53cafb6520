"""Tiled maps and .gat files."""

import base64
import json
import math
import zlib

from baking import VOID, WALL, BakeTest
from formats import element, gat, layer, properties, tile_base64, tileset, tmj, tmx

IDS = [[1, 0, 3], [0, 2 | 0xF0000000, 0]]  # one is flipped every way
WALLS = [[WALL, 0, WALL], [0, WALL, 0]]
FLAT = [[0, 0, 0], [0, 0, 0]]


def json_layer(name, data, **fields):
    return {"type": "tilelayer", "name": name, "width": 3, "height": 2, "data": data} | fields


def rectangle(x, y, width, height, *children, **attributes):
    return element("object", *children, x=x, y=y, width=width, height=height, **attributes)


def objects(*children, **attributes):
    return element("objectgroup", *children, name="Things", **attributes)


class Layers(BakeTest):
    def test_every_encoding_in_xml(self):
        for encoding in "csv", "xml", "base64", "zlib", "gzip", "zstd":
            text = tmx(tileset(), layer("Block", IDS, encoding=encoding))
            self.assert_bakes("a.tmx", text, WALLS, "--walls=Block")

    def test_every_encoding_in_json(self):
        layers = [json_layer("Block", IDS[0] + IDS[1])]
        for packing in "", "zlib", "gzip", "zstd":
            data = tile_base64(IDS, packing)
            layers.append(json_layer("Block", data, encoding="base64", compression=packing))
        for each in layers:
            self.assert_bakes("a.tmj", tmj(each), WALLS, "--walls=Block")
        self.assert_bakes("a.json", tmj(layers[0]), WALLS, "--walls=Block")
        marked = json.dumps(tmj(layers[0])).encode("utf-8-sig")
        self.assert_bakes("a.tmj", marked, WALLS, "--walls=Block")

    def test_heights_count_within_each_tileset(self):
        text = tmx(
            tileset(), tileset({}, {"height": -2.5}, first=3), layer("Z", [[1, 2, 3], [4, 5, 0]])
        )
        self.assert_bakes("a.tmx", text, [[2, 4, 2], [-5, 6, 0]], "--heights=Z", "--scale=2")

    def test_groups_and_hidden_layers(self):
        upper = element("group", layer("Block", IDS), name="Upper", visible=0)
        text = tmx(tileset(), upper, element("group", layer("Block", FLAT), name="Lower"))
        self.assert_bakes("a.tmx", text, WALLS, "--walls=Upper/Block")
        self.assert_refused("a.tmx", text, 'more than one.*"Upper/Block", "Lower', "--walls=Block")
        self.assert_bakes("a.tmx", tmx(tileset(), upper), WALLS, "--walls=Block")

    def test_a_missing_layer_lists_those_that_exist(self):
        text = tmx(tileset(), layer("Grass", IDS), layer("Trees", IDS))
        self.assert_refused("a.tmx", text, 'called "Wall".*"Grass", "Trees"', "--walls=Wall")
        self.assert_bakes("a.tmx", text, FLAT, warning='--walls.*"Grass", "Trees"')

    def test_an_infinite_map_keeps_its_coordinates_unless_they_are_negative(self):
        def infinite(x):
            chunk = element("chunk", "1,0", x=x, y=1, width=2, height=1)
            tiles = element("layer", element("data", chunk, encoding="csv"), name="B")
            return tmx(tileset(), tiles, infinite=1, width=50, height=50)

        self.assert_bakes("a.tmx", infinite(1), [[0, 0, 0], [0, WALL, 0]], "--walls=B")
        shifted = [[0, 0], [WALL, 0]]
        self.assert_bakes("a.tmx", infinite(-2), shifted, "--walls=B", warning="tile -2,0 becomes")
        chunks = [{"x": 1, "y": 0, "width": 1, "height": 1, "data": [1]}]
        document = tmj({"type": "tilelayer", "name": "B", "chunks": chunks}, infinite=True)
        self.assert_bakes("a.tmj", document, [[0, WALL]], "--walls=B")

    def test_manaplus_maps_need_no_options(self):
        version = element("properties", element("property", name="manaplus version", value=2))
        layers = layer("Collision", [[1, 2, 3], [4, 5, 0]]), layer("Heights", [[2, 0, 0], [0] * 3])
        surfaces = [{"x": 2, "y": 0, "surface": "no_walk"}, {"x": 0, "y": 1, "surface": "water"}]
        scene = {"ground": [[2, WALL, 0], [0, 0, 0]], "surfaces": surfaces}
        self.assert_bakes("a.tmx", tmx(version, tileset(), *layers), scene)

    def test_a_layer_is_a_mask_in_a_scene(self):
        self.write("a.tmx", tmx(tileset(), layer("B", IDS)))
        mask = {"file": "a.tmx", "layer": "B"}
        self.assert_bakes("s.json", {"ground": FLAT, "walls": [mask]}, WALLS)
        third = {"ground": FLAT, "voids": [mask | {"value": 3, "flip_y": True}]}
        self.assert_bakes("s.json", third, [[0, 0, 0], [0, 0, VOID]])
        self.assert_refused(
            "s.json", {"ground": FLAT, "walls": [{"file": "a.tmx"}]}, '"layer".*"B"'
        )
        self.assert_bakes("s.json", {"ground": {"file": "a.tmx", "walls": "B"}}, WALLS)


class Properties(BakeTest):
    def test_tiles_and_layers_say_what_they_are(self):
        tiles = tileset({"Wall": True}, {"height": 4}, {"void": True}, {"surface": "water"}, {})
        bridge = layer("Bridge", [[0, 0, 0], [0, 0, 5]], properties(void=False, height=9))
        text = tmx(tiles, layer("Ground", [[1, 2, 3], [4, 0, 3]]), bridge)
        surfaces = [{"x": 0, "y": 1, "surface": "water"}]
        self.assert_bakes(
            "a.tmx", text, {"ground": [[WALL, 4, VOID], [0, 0, 9]], "surfaces": surfaces}
        )

    def test_a_game_has_its_own_names(self):
        tiles = tileset({"collides": True, "my_height": 3}, {"z": 7, "height": "tall"})
        text = tmx(tiles, layer("Ground", [[1, 2, 0], [0, 0, 0]]))
        options = "--wall-property=collides", "--height-property=z"
        self.assert_bakes("a.tmx", text, [[WALL, 7, 0], FLAT[1]], *options)
        self.assert_bakes("a.tmx", text, [[3, 0, 0], FLAT[1]], "--property-prefix=my_")
        self.assert_refused("a.tmx", text, 'layer "Ground": tile 1,0: "height" must be a number')
        self.assert_refused("a.tmx", text, 'property "colides"', "--wall-property=colides")

    def test_external_tilesets(self):
        (self.folder / "sets").mkdir()
        self.write("sets/a.tsx", tileset({"wall": True}))
        wall = [{"name": "wall", "type": "bool", "value": True}]
        self.write("sets/b.tsj", {"tiles": [{"id": i, "properties": wall} for i in (0, 1)]})
        first = element("tileset", firstgid=1, source="sets/a.tsx")
        text = tmx(first, element("tileset", firstgid=2, source="sets/b.tsj"), layer("B", IDS))
        self.assert_bakes("a.tmx", text, WALLS)
        (self.folder / "sets/b.tsj").unlink()
        self.assert_refused("a.tmx", text, 'layer "B": tile .*"sets/b.tsj" is missing')
        self.assert_refused("a.tmx", text, "missing", "--walls=B", "--collision-shapes")
        self.assert_bakes("a.tmx", text, WALLS, "--walls=B", warning="missing.*sets/b.tsj")
        self.write("sets/a.tsx", "<tileset><tile")
        self.assert_refused("a.tmx", text, "sets/a.tsx: line 1.*cut off")


class Objects(BakeTest):
    def assert_boxes(self, children, *boxes, **attributes):
        self.assert_bakes("a.tmx", tmx(children, **attributes), {"ground": FLAT, "boxes": boxes})

    def test_rectangles_become_boxes_and_doors(self):
        deck = rectangle(16, 0, 32, 16, properties(bottom=5, top=7, surface=4, see_through=True))
        gate = rectangle(1, 17, 3, 3, properties(height=3, door=True), name="gate")
        self.assert_boxes(
            objects(deck, gate, rectangle(0, 0, 9, 9, name="spawn")),
            {"x": 1, "y": 0, "w": 2, "bottom": 5, "top": 7, "surface": 4, "see_through": True},
            {"x": 0, "y": 1, "bottom": 0, "top": 3, "name": "gate"},
        )

    def test_a_height_rises_from_the_lowest_ground_below(self):
        table = objects(rectangle(0, 0, 32, 16), properties(height=2))
        text = tmx(tileset(), layer("Z", [[3, 4, 0], [0, 0, 0]]), table)
        box = {"x": 0, "y": 0, "w": 2, "bottom": 31, "top": 51}
        scene = {"ground": [[31, 41, 1], [1, 1, 1]], "boxes": [box]}
        self.assert_bakes("a.tmx", text, scene, "--heights=Z", "--scale=10", "--offset=1")

    def test_offsets_turns_templates_and_isometric_maps(self):
        box, top = {"x": 1, "y": 0, "h": 2, "bottom": 0, "top": 2}, properties(top=2)
        self.assert_boxes(objects(rectangle(0, 0, 16, 32, top), offsetx=16), box)
        self.assert_boxes(objects(rectangle(32, 0, 32, 16, top, rotation=90)), box)
        self.write("crate.tx", element("template", element("object", top, width=16, height=32)))
        self.assert_boxes(objects(element("object", template="crate.tx", x=16, y=0)), box)
        slanted = {"orientation": "isometric", "tilewidth": 32}
        self.assert_boxes(objects(rectangle(16, 0, 16, 32, top)), box, **slanted)

    def test_what_cannot_be_a_box(self):
        top = properties(top=2)
        for each, cause in [
            (rectangle(900, 0, 9, 9, top, id=7), "object 7: .*off the map"),
            (rectangle(0, 0, 9, 9, properties(top=-1)), "is not above"),
            (rectangle(0, 0, 9, 9, properties(top=1e9)), "out of the range"),
            (rectangle(0, 0, 9, 9, properties(top=2, door=True)), "needs a name"),
        ]:
            self.assert_refused("a.tmx", tmx(objects(each)), f'layer "Things".*{cause}')


class BadTiled(BakeTest):
    def assert_data_refused(self, data, cause, **fields):
        each = json_layer("B", data, **{"encoding": "base64"} | fields)
        self.assert_refused("a.tmj", tmj(each), f'layer "B": .*{cause}', "--walls=B")

    def test_cut_off(self):
        self.assert_refused_when_cut("a.tmx", tmx(tileset(), layer("B", IDS)).strip())
        self.assert_refused_when_cut("a.tmj", json.dumps(tmj(json_layer("B", [0] * 6))))
        for packing in "zlib", "gzip", "zstd":
            self.assert_data_refused(tile_base64(IDS, packing)[:-8], "damaged", compression=packing)

    def test_tiles_that_do_not_match_the_size(self):
        self.assert_data_refused([1] * 5, "5 tiles where its size asks for 6")
        self.assert_data_refused("1,2,3,4,5,6,7", "more than the 6", encoding="csv")
        self.assert_data_refused("1,2,x,4,5,6", "tile 3 is not", encoding="csv")
        self.assert_data_refused([1, 2, -3, 4, 5, 6], "tile 3 is not")
        self.assert_data_refused(tile_base64(IDS), '"lz4" is none of', compression="lz4")

    def test_bombs_and_huge_sizes(self):
        bomb = base64.b64encode(zlib.compress(bytes(10**7))).decode()
        self.assert_data_refused(bomb, "more than the 6", compression="zlib")
        self.assert_refused("a.tmx", tmx(width=10**6, height=10**6), "too large")
        size = {"width": 16384, "height": 16384}
        self.assert_refused("a.tmj", tmj(*[json_layer("B", "", **size)] * 3, **size), "too large")
        entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
        laughs = f'<!DOCTYPE map [<!ENTITY e0 "ha ha ha">{entities}]><map>&e10;</map>'
        self.assert_refused("a.tmx", laughs, "amplification")
        self.assert_refused("a.tmx", "<group>" * 5000, "nested too deeply")

    def test_other_grids_and_other_files(self):
        self.assert_refused("a.tmx", tmx(orientation="hexagonal"), '"hexagonal"')
        self.assert_refused("a.tmx", tileset(), "not a map")
        self.assert_refused("a.tmx", tmx(tileset(first=2), layer("B", IDS)), "0,0: .*in no tileset")


class Gat(BakeTest):
    CELLS = [
        [(-10, -12, -14, -16, 0), (0, 0, 0, 0, 1), (4, 4, 4, 4, 3)],
        [(0, 0, 0, 0, 5), (1, 1, 1, 1, 0x80000000), (-1, -1, -1, -1, 6)],
    ]
    SCENE = {
        "cell_size": 5,
        "ground": [[13, WALL, -4], [-4, -1, 1]],
        "boxes": [
            {"x": 0, "y": 1, "bottom": -4, "top": 0, "surface": "no_walk", "see_through": True}
        ],
        "surfaces": [
            {"x": 2, "y": 0, "surface": "water"},
            {"x": 0, "y": 1, "surface": "no_walk"},
            {"x": 1, "y": 1, "surface": "water"},
        ],
    }

    def test_cells_keep_their_place_and_heights_count_upward(self):
        self.assert_bakes("a.gat", gat(self.CELLS, (1, 3)), self.SCENE)
        self.assert_bakes("a.gat", b"\0" + gat(self.CELLS), self.SCENE)

    def test_an_unknown_type_is_a_wall(self):
        cells = [[(0, 0, 0, 0, kind) for kind in (6, 7, 0x80000009, 0xFFFFFFFF)]]
        self.assert_bakes("a.gat", gat(cells), [[0, WALL, WALL, WALL]])

    def test_shots_cross_a_gap_however_high_it_is(self):
        self.write("a.gat", gat([[(0, 0, 0, 0, 0), (-50, -50, -50, -50, 5), (0, 0, 0, 0, 0)]]))
        for options in [], ["--no-walls"], ["--flip-x"]:
            baked = self.bake("a.gat", *options)
            ends = {"from": [0, 0], "to": [2, 0]}
            self.assertEqual(
                self.ask(baked, op="attack", reach={"range": 10}, **ends)["status"], "ok"
            )
            self.assertEqual(self.ask(baked, op="path", **ends)["status"], "unreachable")
            self.assertEqual(self.ask(baked, op="floor", at=[1, 0])["at"], [1, 0, 50])

    def test_a_water_level_leaves_gaps_alone(self):
        pond = self.SCENE["surfaces"] + [{"x": 2, "y": 1, "surface": "water"}]
        self.assert_bakes("a.gat", gat(self.CELLS), self.SCENE | {"surfaces": pond}, "--water=2")

    def test_bad_files(self):
        self.assert_refused_when_cut("a.gat", gat(self.CELLS))
        self.assert_refused("a.gat", gat(self.CELLS, size=(16000, 16000)), "cut off")
        self.assert_refused("a.gat", gat(self.CELLS, size=(-1, 2)), "no cells")
        self.assert_refused("a.gat", gat(self.CELLS, (2, 0)), "version is 2.0")
        self.assert_refused("a.gat", gat([[(math.nan, 0, 0, 0, 0)]]), "cell 0,0 .*not a number")
        self.assert_refused("a.gat", gat([[(-64000,) * 4 + (0,)]]), "a smaller --scale")
