"""Engines' coordinates, and the scales that surveys state."""

import itertools
import math
import re

from baking import BakeTest, ground_of
from formats import exr, packed, png, tiff
from meshes import box, collada, fbx, gltf, mapped, named_obj, obj, reverse, sheet, y_up, z_up
from pictures import TERRAIN, Picture


def plateau(low, high, side=33):
    """High over the columns 20 to 28 of the rows 4 to 12."""
    return [
        [high if 20 <= x <= 28 and 4 <= y <= 12 else low for x in range(side)] for y in range(side)
    ]


UNITY = packed(plateau(0, 4096))  # 6 m of 96
AS_UNITY = "--engine=unity", "--world-size=32,96,32"
LEVEL = box(-10, -10, 10, 10, -1, 0) + box(4, 2, 8, 6, 0, 5)


class WorldTest(BakeTest):
    def assert_floors(self, baked, *positions):
        """Each position in the world is on the highest floor of its cell."""
        for world in positions:
            at = self.ask(baked, op="from_world", world=world).get("at")
            self.assertIsNotNone(at, world)
            floor = self.ask(baked, op="floor", at=[*at[:2], 32000])["at"]
            self.assertAlmostEqual(floor[2], at[2], delta=1, msg=world)

    def size(self, baked):
        info = self.ask(baked, op="info")
        return info["width"], info["height"], info["cell_size"]


class Terrains(WorldTest):
    def test_a_position_keeps_its_place_whatever_the_shape(self):
        self.write("t.raw", UNITY)
        changes = "--flip-x", "--flip-y", "--transpose", "--crop=6,2,25,25", "--resample=48x48"
        for chosen in itertools.product((False, True), repeat=len(changes)):
            options = list(itertools.compress(changes, chosen))
            with self.subTest(options):
                baked = self.bake("t.raw", *AS_UNITY, "--world-origin=-100,10,200", *options)
                inside = [-79.4, 16, 204.6], [-72.6, 16, 211.4]
                self.assert_floors(baked, *inside, [-81.6, 10, 208], [-76, 10, 213.6])

    def test_unity_is_shown_as_its_top_view(self):
        rows = ground_of(self.bake(self.write("t.raw", UNITY), *AS_UNITY))
        self.assertEqual((rows[31 - 8][24], rows[8][24]), (96, 0))
        top_first = plateau(0, 4096)[::-1]
        self.assert_bakes("t.png", png(top_first, 16), rows, *AS_UNITY)
        self.assert_bakes("t.raw", packed(top_first), rows, *AS_UNITY, "--flip-vertically")
        self.assert_refused("t.raw", UNITY, "--world-size", "--engine=unity")

    def test_an_oblong_terrain_gets_square_cells(self):
        options = "--engine=unity", "--world-size=64,96,33"
        baked = self.bake(self.write("t.raw", UNITY), *options)
        self.assertEqual(self.size(baked), (63, 32, 16))
        self.assert_floors(baked, [42, 6, 8], [55, 6, 8], [36, 0, 8], [63.9, 0, 32.9])
        self.assert_refused("t.raw", UNITY, "oblong.*16x9", *options, "--resample=16x16")

    def test_unreal(self):
        landscape = self.write("t.r16", packed(plateau(32768 - 128, 32768 + 640)))
        self.assert_floors(self.bake(landscape, "--engine=unreal"), [2400, 800, 500], [9, 9, -100])
        for size in "--world-scale=50,50,200", "--world-size=1600,1600,102400":
            baked = self.bake(landscape, "--engine=unreal", size, "--world-origin=-800,-800,100")
            self.assert_floors(baked, [400, -400, 1100], [400, 400, -100])
        self.assert_bakes("flat.csv", "0,0\n0,0\n", [[0]], "--engine=unreal")
        mistake = "--engine=unreal", "--world-size=100,100,100"
        self.assert_refused("t.r16", UNITY, "--world-scale takes its Scale", *mistake)

    def test_terrain3d(self):
        heights = self.write("t.exr", exr({"R": plateau(-3.5, 20, 64)}))
        self.assert_floors(self.bake(heights, "--engine=godot"), [24, 20, 8], [8, -3.5, 24])
        for size in "--world-scale=2,1,2", "--world-size=128,23.5,128", "--world-size=126,1,126":
            baked = self.bake(heights, "--engine=godot", size, "--world-origin=-128,0,0")
            self.assertEqual(self.ask(baked, op="to_world", at=[62, 0, 0])["world"], [-3, 0, 1])
            self.assert_floors(baked, [-80, 20, 16], [-80, -3.5, 48])
        shares = self.write("t.r16", packed(plateau(0, 65535, 64)))
        options = "--engine=godot", "--world-size=64,23.5,64", "--world-origin=0,-3.5,0"
        self.assert_floors(self.bake(shares, *options), [24, 20, 8], [8, -3.5, 24])
        self.assert_refused("t.r16", UNITY, "--world-size", "--engine=godot")

    def test_with_no_engine_z_is_up(self):
        options = "--world-size=66,66,51", "--world-origin=10,20,30"
        baked = self.bake(self.write("t.png", png(plateau(0, 50))), *options)
        self.assertEqual(self.size(baked), (33, 33, 16))
        self.assert_floors(baked, [50.1, 28.1, 40], [49.9, 28.1, 30])

    def test_the_advice_for_heights_out_of_range_works(self):
        high = packed([[65535, 0], [65535, 0], [0, 0]])
        self.assert_refused("t.raw", high, "--world-size X,Y,Z", "--size=2x3")
        for height, advised in (3000, "--offset"), (9000, "--cell-size"):
            options = "--size=2x3", f"--world-size=2,3,{height}"
            printed = self.run_bake("t.raw", high, *options, code=3).stderr
            advice = re.search(rf"({advised}) (\S+) would fit", printed).groups()
            self.assert_floors(self.bake("t.raw", *options, *advice), [0, 0, height], [1, 0, 0])

    def test_bad_options(self):
        self.assert_refused("t.raw", UNITY, "only one", *AS_UNITY, "--range=0,9", code=2)
        self.assert_refused(
            "t.raw", UNITY, "along Z must be above 0", "--engine=unity", "--world-size=1,1,0"
        )
        self.assert_refused("t.raw", UNITY, "from the origin", *AS_UNITY, "--world-origin=1e9,0,0")
        self.assert_refused("t.raw", UNITY, "too large", "--engine=unity", "--world-size=1e9,1,1")
        self.assert_refused("t.csv", "0,900\n", "terrain 50 high", "--world-size=2,1,50")

    def test_props_and_masks_line_up_with_the_terrain(self):
        self.write("t.raw", UNITY)
        self.write("wet.png", png(plateau(0, 255)[::-1]))
        tower = mapped(y_up(box(4, 2, 8, 6, 0, 5), 100), lambda x, y, z: (-x, y, z))
        self.write("tower.fbx", fbx([face[::-1] for face in tower], 1, 1))
        for shape in {}, {"flip_y": True}, {"transpose": True, "crop": [2, 1, 29, 20]}:
            scene = {
                "engine": "unity",
                "ground": {"file": "t.raw", "world_size": [32, 96, 32], **shape},
                "surfaces": [{"file": "wet.png", "surface": "water"}],
                "meshes": [{"file": "tower.fbx"}],
            }
            baked = self.bake(scene)
            self.assert_floors(baked, [6, 5, 4], [24, 6, 8], [14, 0, 4])
            places = [24, 6, 8], [24, 0, 18], [6, 2, 4]
            wet, dry, tower = (self.ask(baked, op="from_world", world=p)["at"][:2] for p in places)
            surfaces = [self.ask(baked, op="floor", at=at)["surface"] for at in (wet, dry)]
            self.assertEqual(surfaces, [2, 0])
            self.assertEqual(self.ask(baked, op="floor", at=tower)["at"][2], 80, "it is hollow")

    def test_a_picture_has_the_axes_of_the_world(self):
        self.bake(self.write("t.raw", UNITY), *AS_UNITY, "--world-origin=5,0,3")
        self.ledge("render", "map.ledge", "-o", "map.png", "--zoom=10")
        picture, (left, top) = Picture(self.folder / "map.png"), TERRAIN
        below = [i for i in range(320) if picture.pixel(left + i, top + 323)[0] < 99]
        beside = [i for i in range(320) if picture.pixel(left + 323, top + i)[0] < 99]
        self.assertEqual((below, beside), ([50, 150, 250], [50, 150, 250]))


class Meshes(WorldTest):
    def test_each_engine_reads_each_format_as_it_does(self):
        files = {
            "a.fbx": fbx(y_up(LEVEL, 100), 1, 1),
            "b.fbx": fbx(z_up(LEVEL), 2, 100),
            "c.gltf": gltf(y_up(LEVEL)),
            "d.dae": collada(z_up(LEVEL), "Z_UP", 1),
        }
        floors = {
            "unity": ([-6, 5, 4], [6, 0, 4], [-6, 0, -4]),
            "unreal": ([600, 400, 500], [600, -400, 0], [-600, 400, 0]),
            "godot": ([6, 5, 4], [-6, 0, 4], [6, 0, -4]),
        }
        for (name, content), engine in itertools.product(files.items(), floors):
            with self.subTest(name=name, engine=engine):
                baked = self.bake(self.write(name, content), "--engine", engine)
                self.assertEqual(self.size(baked), (40, 40, 16))
                self.assert_floors(baked, *floors[engine])
                self.assertEqual(self.ask(baked, op="info")["floors"], 1600, "it is hollow")

    def test_a_level_may_be_moved(self):
        baked = self.bake(self.write("a.obj", obj(y_up(LEVEL))), "--world-origin=100,7,0")
        self.assert_floors(baked, [106, 12, 4], [94, 7, 4])

    def tops(self, parts, *options, unit=1):
        """Of the places 2, 6 and 10 m along a strip of floor."""
        parts = {"Floor": sheet(0, 0, 12, 4, 0), **parts}
        self.write("a.obj", named_obj({name: y_up(faces, unit) for name, faces in parts.items()}))
        baked = self.bake("a.obj", *options)
        return [self.ask(baked, op="floor", at=[x, 4, 999])["at"][2] // 32 for x in (4, 12, 20)]

    def test_meshes_by_name(self):
        parts = {"Rock": box(1, 1, 3, 3, 0, 1), "Tree1": box(5, 1, 7, 3, 0, 2)}
        parts["Tree2"] = box(9, 1, 11, 3, 0, 3)
        self.assertEqual(self.tops(parts, "--exclude=Tree*"), [1, 0, 0])
        self.assertEqual(self.tops(parts, "--exclude=Rock", "--exclude=Tree2"), [0, 2, 0])
        self.assertEqual(
            self.tops(parts, "--include=F*", "--include=Tree?", "--exclude=*1"), [0, 0, 3]
        )
        content = (self.folder / "a.obj").read_bytes()
        self.assert_refused("a.obj", content, '"Bush"; it has "Floor", "Rock"', "--exclude=Bush")
        self.assert_refused("a.obj", content, "every one .* is left out", "--exclude=*")

    def test_a_collision_shape_stands_for_its_mesh(self):
        parts = {
            "Arch": box(1, 1, 11, 3, 0, 3),
            "UCX_Arch_01": box(1, 1, 3, 3, 0, 1),
            "UBX_Arch_02": box(9, 1, 11, 3, 0, 2),
        }
        for options, tops in {
            "": [1, 0, 2],
            "--exclude=Arch": [0, 0, 0],
            "--exclude=U?X_*": [3, 3, 3],
            "--include=Floor --include=Arch": [1, 0, 2],
        }.items():
            self.assertEqual(self.tops(parts, "--engine=unreal", *options.split(), unit=100), tops)
        self.assertEqual(self.tops(parts), [3, 3, 3])
        parts["Arch_01"] = box(1, 1, 7, 3, 0, 4)
        self.assertEqual(self.tops(parts, "--engine=unreal", unit=100), [1, 0, 2])

    def test_a_collision_shape_is_solid_though_inside_out(self):
        parts = {"Floor": sheet(0, 0, 8, 8, 0), "UCX_Tower": reverse(box(2, 2, 6, 6, 0, 5))}
        self.write("a.obj", named_obj({name: y_up(faces, 100) for name, faces in parts.items()}))
        self.assertEqual(self.ask(self.bake("a.obj", "--engine=unreal"), op="info")["floors"], 256)

    def test_a_namesake_that_stands_elsewhere_stays(self):
        nodes = [{"children": [1, 2, 3]}, {"name": "UCX_Rock", "mesh": 0, "scale": [1, 0.5, 1]}]
        nodes += [{"name": "Rock", "mesh": 0, "translation": [x, 0, 0]} for x in (0, 4)]
        self.write("a.gltf", gltf(y_up(box(0, 0, 2, 2, 0, 2)), nodes=nodes))
        self.assert_floors(self.bake("a.gltf", "--engine=unreal"), [99, 99, 100], [499, 99, 200])

    def test_what_does_not_collide_is_left_out(self):
        parts = {"Ways-navmesh": box(1, 1, 3, 3, 0, 1), "Wall-colonly": box(5, 1, 7, 3, 0, 2)}
        self.assertEqual(self.tops(parts, "--engine=godot"), [0, 2, 0])
        parts = {"Rock_LOD0": box(1, 1, 3, 3, 0, 1), "Rock_LOD1": box(1, 1, 7, 3, 0, 2)}
        self.assertEqual(self.tops(parts, "--engine=unreal", unit=100), [1, 0, 0])

    def test_a_stray_face_is_refused_by_name(self):
        far, sliver = (
            [(-5000, 0, 0), (-5000, 1, 0), (-4999, 0, 0)],
            [(0, 0, 0), (0, 5e3, 0), (1, 0, 0)],
        )
        for stray in far, sliver:
            content = named_obj({"Level": y_up(LEVEL), "Oops": y_up([stray]), "More": y_up(LEVEL)})
            self.assert_refused("a.obj", content, '"Oops" reaches .*5000.*--exclude')
            self.assertEqual(self.size(self.bake("a.obj", "--exclude=Oops")), (40, 40, 16))
        content = named_obj({"Level": y_up(LEVEL), "Oops": y_up(sheet(0, 0, 1, 1, -5000))})
        self.assert_refused("a.obj", content, '"Oops" reaches farthest')


ROWS = [[10, 20, 30], [40, 50, 60]]
DEGREES = {34735: ("H", [1, 1, 0, 1, 1024, 0, 1, 2])}


def spaced(x, y):
    return {33550: ("d", [x, y, 0])}


def matrix(a, b, c, d):
    return {34264: ("d", [a, b, 0, 500, c, d, 0, 900, 0, 0, 0, 0, 0, 0, 0, 1])}


def asc(spacing, rows=ROWS, place="xllcorner 500000\nyllcorner 4000000"):
    lines = "\n".join(" ".join(map(str, row)) for row in rows)
    return f"ncols {len(rows[0])}\nnrows {len(rows)}\n{place}\n{spacing}\n{lines}\n"


def times(factor):
    return [[math.floor(z * factor + 0.5) for z in row] for row in ROWS]


class Surveys(WorldTest):
    def assert_survey(self, name, content, rows, cell_size, *options):
        self.assert_bakes(name, content, rows, *options)
        self.assertEqual(self.size(self.folder / "map.ledge")[2], cell_size)

    def test_slopes_are_kept(self):
        for spacing, options, factor, cell_size in (
            (30, "", 1, 30),
            (30.87, "", 1, 31),
            (0.5, "", 32, 16),
            (2048, "", 0.5, 1024),
            (10, "--cell-size=16", 1.6, 16),
            (10, "--scale=2", 2, 20),
            (10, "--scale=1 --cell-size=3", 1, 3),
        ):
            expected = times(factor), cell_size, *options.split()
            self.assert_survey("a.tif", tiff(ROWS, tags=spaced(spacing, spacing)), *expected)
            self.assert_survey("a.asc", asc(f"cellsize {spacing}"), *expected)
        self.assert_floors(self.bake("a.asc"), [25, 15, 60])

    def test_the_scale_and_offset_of_each_band(self):
        items = (
            b'<GDALMetadata><Item name="SCALE" sample="1" role="scale">0.5</Item>\n'
            b'<Item name="OFFSET" sample="1" role="offset">-5</Item></GDALMetadata>\0'
        )
        tags = {42112: ("B", items), 42113: ("B", b"30\0")}
        picture = tiff([[(z, z) for z in ROWS[0]]], tags=tags)
        self.assert_bakes("a.tif", picture, [[10, 20, None]], "--channel=1")
        self.assert_bakes("a.tif", picture, [[0, 5, None]], "--channel=2")
        self.assert_bakes(
            "a.tif", picture, [[1, 11, None]], "--channel=2", "--scale=2", "--offset=1"
        )

    def test_feet_on_the_ground_and_metres_up(self):
        keys = {34735: ("H", [1, 1, 0, 2, 3076, 0, 1, 9002, 4099, 0, 1, 9001])}
        self.assert_survey("a.tif", tiff(ROWS, tags=spaced(98.4, 98.4) | keys), ROWS, 30)

    def test_a_matrix_puts_north_at_the_top(self):
        turned = [list(column) for column in zip(*ROWS)]
        self.assert_survey("a.tif", tiff(ROWS, tags=matrix(5, 0, 0, -5)), ROWS, 5)
        self.assert_survey("a.tif", tiff(ROWS[::-1], tags=matrix(5, 0, 0, 5)), ROWS, 5)
        self.assert_survey("a.tif", tiff(ROWS[::-1], tags=spaced(5, -5)), ROWS, 5)
        self.assert_survey("a.tif", tiff(turned, tags=matrix(0, 5, -5, 0)), ROWS, 5)
        self.assert_survey("a.tif", tiff(ROWS, tags=matrix(4, 3, 3, -4)), ROWS, 5)
        self.assert_refused("a.tif", tiff(ROWS, tags=matrix(5, 3, 0, -5)), "skews")

    def test_the_orientation_tag(self):
        for tag, rows in {
            2: [[30, 20, 10], [60, 50, 40]],
            3: [[60, 50, 40], [30, 20, 10]],
            4: [[40, 50, 60], [10, 20, 30]],
            5: [[10, 40], [20, 50], [30, 60]],
            6: [[40, 10], [50, 20], [60, 30]],
            7: [[60, 30], [50, 20], [40, 10]],
            8: [[30, 60], [20, 50], [10, 40]],
        }.items():
            self.assert_bakes("a.tif", tiff(ROWS, tags={274: ("H", [tag])}), rows)

    def test_oblong_cells_become_square(self):
        rows, square = [[0, 10, 20, 30]] * 2, [[5, 25]] * 2
        self.assert_survey("a.tif", tiff(rows, tags=spaced(5, 10)), square, 10)
        self.assert_survey("a.asc", asc("dx 5\ndy 10", rows), square, 10)
        second = 1 / 1200
        tie = {33922: ("d", [0, 0, 0, 7, 60 + second, 0])}
        picture = tiff(rows, tags=spaced(second, second) | DEGREES | tie)
        self.assert_survey("a.tif", picture, square, 93)
        grid = asc(f"cellsize {second}", rows, "xllcorner 7\nyllcorner -60")
        self.assert_survey("a.asc", grid, square, 93)
        self.write("a.prj", 'PROJCS["a bench",GEOGCS[]]')
        self.assert_survey("a.asc", grid, rows, 1, "--scale=1")

    def test_a_tile_has_its_latitude_in_its_name(self):
        tile = bytes(2 * 1201 * 1201)
        self.assertEqual(self.size(self.bake(self.write("s61w070.hgt", tile))), (592, 1201, 93))
        self.assert_refused("hills.hgt", tile, "no latitude")

    def test_fractions_need_a_height(self):
        for name, content in {
            "a.r32": packed([[0, 0.3], [0.6, 1.02]], "f"),
            "a.tif": tiff([[0, 0.3], [0.6, 1]], "d", tags=spaced(2, 2)),
            "a.csv": "0,0.3\n0.6,1\n",
        }.items():
            self.assert_refused(name, content, "two levels.*--range")
            self.assert_bakes(
                name, content, [[0, 3], [6, 10]], "--world-size=2,2,10", "--cell-size=1"
            )
            self.assert_bakes(name, content, [[0, 0], [1, 1]], "--scale=1")
        self.assert_bakes("a.csv", "0,1.0\n", [[0, 1]])
