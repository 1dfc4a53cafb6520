"""`--no-walls`: heights alone, from each kind of input that has blocked cells."""

from baking import VOID, WALL, BakeTest
from formats import element, gat, layer, png, properties, tileset, tmx
from meshes import box, obj


class NoWalls(BakeTest):
    def test_every_blocked_type_of_a_gat_is_plain_at_its_own_height(self):
        kinds = [(0, 0), (7, 1), (0, 5), (9, 77), (2, 3), (4, 0x80000001)]
        cells = [[(-height,) * 4 + (kind,) for height, kind in kinds]]
        pond = [{"x": 4, "y": 0, "surface": "water"}]
        scene = {"cell_size": 5, "ground": [[0, 7, 0, 9, 2, 4]], "surfaces": pond}
        self.assert_bakes("a.gat", gat(cells), scene, "--no-walls")

    def test_tiled_walls_keep_the_height_under_them(self):
        layers = layer("H", [[1, 2, 3], [4, 5, 6]]), layer("W", [[1, 0, 1], [0, 1, 0]])
        options = "--walls=W", "--heights=H", "--no-walls"
        self.assert_bakes("a.tmx", tmx(tileset(), *layers), [[1, 2, 3], [4, 5, 6]], *options)

    def test_of_tiled_boxes_only_those_without_a_height_go(self):
        def thing(x, **says):
            return element("object", properties(**says), name="d", x=x, y=0, width=16, height=16)

        things = thing(0, see_through=True), thing(16, top=3), thing(32, door=True)
        door = {"name": "d", "x": 2, "y": 0, "bottom": -32000, "top": 32000, "surface": "no_walk"}
        scene = {"ground": [[0, 3, 0], [0, 0, 0]], "doors": [door]}
        self.assert_bakes("a.tmx", tmx(element("objectgroup", *things)), scene, "--no-walls")

    def test_manaplus_and_moving_ai(self):
        version = element("properties", element("property", name="manaplus version", value=2))
        layers = layer("Collision", [[1, 2, 3], [0] * 3]), layer("Heights", [[0, 4, 5], [0] * 3])
        flat = {"ground": [[0, 4, 5], [0, 0, 0]]}
        self.assert_bakes("a.tmx", tmx(version, tileset(), *layers), flat, "--no-walls")
        self.assert_bakes("a.map", "height 1\nwidth 4\nmap\n.@OT\n", [[0] * 4], "--no-walls")

    def test_the_walls_of_a_scene_keep_its_ground(self):
        scene = {"ground": [[1, 2, 3]], "walls": [{"x": 1, "y": 0}], "voids": [{"x": 2, "y": 0}]}
        self.assert_bakes("s.json", scene, [[1, 2, VOID]], "--no-walls")
        outer = {"ground": {"file": "s.json", "no_walls": True}, "walls": [{"x": 0, "y": 0}]}
        self.assert_bakes("outer.json", outer, [[WALL, 2, VOID]])

    def test_a_wall_with_no_height_takes_the_nearest_and_the_lower_of_two(self):
        for name, content, expected, what, *options in [
            ("a.csv", "9,#,#,#,4,#,7\n", [[9, 9, 4, 4, 4, 4, 7]], "a CSV"),
            ("a.csv", "5,#\n#,#\nnull,#\n", [[5, 5], [5, 5], [VOID, 5]], "a CSV"),
            ("a.csv", "5,null,#\n", [[5, VOID, 0]], "a CSV"),
            ("a.h", "short m[1][2] = {{3, LEDGE_GROUND_WALL}};", [[3, 3]], "a C array"),
            ("a.png", png([[255, 6]], 8), [[6, 6]], "a PNG", "--wall-value=255"),
            ("s.json", {"ground": [[WALL, -2]]}, [[-2, -2]], "a scene's rows"),
        ]:
            warning = f"{name}: warning: a wall in {what} has no height"
            self.assert_bakes(name, content, expected, "--no-walls", *options, warning=warning)

    def test_a_mesh_has_no_blocked_cells(self):
        mesh = self.write("a.obj", obj(box(0, 0, 2, 2, 0, 1)))
        self.assertEqual(self.bake(mesh).read_bytes(), self.bake(mesh, "--no-walls").read_bytes())
