"""Formats, transforms, axes and units, meshes in scenes, and bad files."""

import json
import math
import re
import struct

from baking import sections
from meshes import (
    MeshTest,
    box,
    collada,
    fbx,
    glb,
    gltf,
    gltf_parts,
    mapped,
    obj,
    pane,
    ply,
    sheet,
    stl,
    triangles,
    turned,
    words,
    y_up,
    z_up,
)

PLAIN, WATER = 0, 2
# In metres. No turn or mirror image of it is the same.
LEVEL = sheet(0, 0, 6, 4, 0) + box(0.5, 0.5, 2.5, 2, 0, 1) + box(4, 2, 6, 3, 2.25, 2.5)
FILES = {
    "level.stl": stl(z_up(LEVEL)),
    "level.gltf": gltf(y_up(LEVEL)),
    "level.glb": glb(y_up(LEVEL)),
    "level.fbx": fbx(y_up(LEVEL, 100), 1, 1),
    "level.dae": collada(y_up(LEVEL), "Y_UP", 1),
    "text.ply": ply(y_up(LEVEL)),
    "binary.ply": ply(y_up(LEVEL), binary=True),
}


class Formats(MeshTest):
    def bake_file(self, name, content, *options):
        return self.bake(self.write(name, content), *options)

    def assert_same_cells(self, faces, name, content, *options):
        expected = self.columns(self.bake_file("expected.obj", obj(y_up(faces))))
        self.assertEqual(self.columns(self.bake_file(name, content, *options)), expected)

    def test_the_level_is_seen_from_above_in_cells_of_half_a_metre(self):
        columns = self.columns(self.bake_file("level.obj", obj(y_up(LEVEL))))
        self.assertEqual(max(columns), (11, 7))
        self.assertEqual(columns[2, 2], [(None, 32, PLAIN)])
        self.assertEqual(columns[9, 5], [(None, 0, PLAIN), (72, 80, PLAIN)])

    def test_each_format(self):
        for name, content in FILES.items():
            with self.subTest(name):
                self.assert_same_cells(LEVEL, name, content)

    def test_a_buffer_beside_the_gltf(self):
        document, data = gltf_parts(y_up(LEVEL))
        document["buffers"][0]["uri"] = "level.bin"
        self.assert_refused("level.gltf", document, r"level\.bin")
        self.write("level.bin", data[:-20])
        self.assert_refused("level.gltf", document, "cut off")
        self.write("level.bin", data)
        self.assert_same_cells(LEVEL, "level.gltf", document)

    def test_an_obj_as_windows_saves_it(self):
        text = "mtllib absent.mtl\nusemtl stone\n" + obj(y_up(LEVEL))
        for encoding in "utf-8-sig", "utf-16":
            content = text.replace("\n", "\r\n").encode(encoding)
            self.assert_same_cells(LEVEL, "LEVEL.OBJ", content)

    def test_every_spelling_of_a_text(self):
        facets = [
            "".join(f"vertex {words(at)}\n" for at in each) for each in triangles(z_up(LEVEL))
        ]
        facets = [f"facet normal 0 0 0\nouter loop\n{each}endloop\nendfacet\n" for each in facets]
        rows = FILES["text.ply"].decode().partition("end_header\n")[2]
        texts = {
            "level.obj": obj(y_up(LEVEL)),
            "level.ply": FILES["text.ply"].decode(),
            "level.off": f"OFF\n{3 * len(facets)} {len(facets)} 0\n{rows}",
            "level.stl": f"solid level\n{''.join(facets)}endsolid level\n",
        }
        spellings = [(r"\b0\.5", ".5"), (r"\.5\b", ",5"), (r"2\.25", "225.E-2"), (" ", "\t ")]
        spellings += [("\n", "\r"), (r"(\n.*\n)", r"\1  "), ("\n", " # C:\\\\maps\\\\\n")]
        for name, text in texts.items():
            for content in [re.sub(*each, text) for each in spellings] + [text.encode("utf-16")]:
                with self.subTest(name, content=content[:200]):
                    self.assert_same_cells(LEVEL, name, content)

    def test_what_an_obj_has_beside_its_faces(self):
        text = obj(y_up(LEVEL))
        for content in (
            re.sub("(?m)^v .*", r"\g<0> 0.5 0.5 0.5 1", text),
            text.replace("-1\n", "\\\n  -1/7/7\nl -1 -2\np -1\nvn 0 1 0\n"),
        ):
            self.assert_same_cells(LEVEL, "level.obj", content)

    def test_an_obj_keeps_each_face_under_its_own_names(self):
        stray = obj(y_up(sheet(0, 0, 2, 2, 5)))
        first, second = obj(y_up(LEVEL[:1])), obj(y_up(LEVEL[1:]))
        text = f"o Wall #1\n{first}o Sky\ng Clouds\n{stray}o Wall #1\n{second}o Wall #2\n{stray}"
        for names in ["Sky", "Wall #2"], ["Clouds", "*2"]:
            self.assert_same_cells(LEVEL, "level.obj", text, *(f"--exclude={n}" for n in names))

    def test_a_binary_ply_whose_body_begins_like_a_line_end(self):
        header, end, body = FILES["binary.ply"].partition(b"end_header\n")
        self.assert_same_cells(LEVEL, "level.ply", header + end + b"\n" + body[1:])

    def test_an_off_with_a_face_of_many_corners(self):
        ring = [(4 * math.cos(n / 2), 4 * math.sin(n / 2), 0) for n in range(12)]
        rows = "".join(f"{words(corner)}\n" for corner in y_up([ring])[0])
        self.assert_same_cells([ring], "a.off", f"OFF 12 1 0\n{rows}12 {words(range(12))}\n")
        self.assert_refused("a.off", f"OFF 12 1 0\n{rows}3 0 1 12\n", "line 14: vertex 12 is out")
        self.assert_refused("a.off", f"OFF 12 1 0\n{rows}4 0 1 2\n", "line 14: .*too few corners")

    def test_a_face_that_is_not_convex(self):
        corners = [(4, 1), (4, 0), (0, 0), (0, 4), (1, 4), (1, 1)]
        shape = obj(y_up([[(x, y, 0) for x, y in corners]]))
        self.assert_same_cells(sheet(0, 0, 4, 1, 0) + sheet(0, 1, 1, 4, 0), "shape.obj", shape)

    def test_the_up_axis_and_unit_of_the_file(self):
        for name, content in (
            ("metres.fbx", fbx(z_up(LEVEL), 2, 100)),
            ("centimetres.fbx", fbx(z_up(LEVEL, 100), 2, 1)),
            ("inches.fbx", fbx(y_up(LEVEL, 100 / 2.54), 1, 2.54)),
            ("centimetres.dae", collada(z_up(LEVEL, 100), "Z_UP", 0.01)),
        ):
            with self.subTest(name):
                self.assert_same_cells(LEVEL, name, content)

    def test_the_up_axis_and_unit_as_options(self):
        for up, change in {
            "z": lambda x, y, z: (x, -y, z),
            "-z": lambda x, y, z: (x, y, -z),
            "-y": lambda x, y, z: (x, -z, -y),
            "x": lambda x, y, z: (z, x, -y),
            "-x": lambda x, y, z: (-z, x, y),
        }.items():
            with self.subTest(up):
                content = obj(mapped(mapped(LEVEL, change), lambda *at: [64 * v for v in at]))
                self.assert_same_cells(LEVEL, "level.obj", content, f"--up={up}", "--cell-width=32")

    def test_guesses_are_warned_of(self):
        self.assertEqual(self.run_bake("level.obj", obj(y_up(LEVEL))).stderr, "")
        self.assertIn("give --up z", self.run_bake("level.obj", obj(z_up(LEVEL))).stderr)
        mislabelled = self.run_bake("level.fbx", fbx(y_up(LEVEL), 1, 1))
        self.assertIn("a cell is 0.5 of its units", mislabelled.stderr)
        tiny = self.run_bake("level.obj", obj(y_up(LEVEL, 0.01)))
        self.assertIn("--cell-width sets that", tiny.stderr)

    def test_node_transforms_multiply_down_the_tree(self):
        quarter_left = [0, math.sqrt(0.5), 0, math.sqrt(0.5)]
        nodes = [
            {"translation": [10, 1, 0], "children": [1, 3]},
            {"rotation": quarter_left, "children": [2]},
            {"scale": [2, 2, 2], "translation": [1, 0, 0], "mesh": 0},
            {"matrix": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -8, 0, 0, 1], "mesh": 0},
        ]
        grown = mapped(LEVEL, lambda x, y, z: (2 * x + 1, 2 * y, 2 * z + 1))
        expected = turned(grown, -90, 10, 0) + mapped(LEVEL, lambda x, y, z: (x + 2, y, z + 1))
        self.assert_same_cells(expected, "level.glb", glb(y_up(LEVEL), nodes=nodes))
        raised = mapped(LEVEL, lambda x, y, z: (x, y, z + 3))
        self.assert_same_cells(raised, "level.fbx", fbx(z_up(LEVEL), 2, 100, (0, 0, 3)))

    def test_a_mirrored_node_is_not_inside_out(self):
        nodes = [{"scale": [-1, 1, 1], "mesh": 0}]
        content = glb(y_up(sheet(0, 0, 6, 6, 0) + box(1, 1, 3, 3, 0, 3)), nodes=nodes)
        columns = self.columns(self.bake_file("level.glb", content))
        self.assertEqual([columns[8, 3], columns[3, 3]], [[(None, 96, PLAIN)], [(None, 0, PLAIN)]])

    def test_world_positions_go_to_cells_and_back(self):
        far = mapped(LEVEL, lambda x, y, z: (x + 5000, y - 300, z + 2000))
        above_the_shelf = [[(5004.75, -297.25, 2002.5)]]
        for name, content, axes, base in (
            ("level.obj", obj(y_up(far)), y_up, 2000),
            ("level.fbx", fbx(z_up(far, 100), 2, 1), lambda faces: z_up(faces, 100), 200000),
        ):
            with self.subTest(name):
                baked = self.bake_file(name, content, "--base", base)
                world = list(axes(above_the_shelf)[0][0])
                self.assertEqual(self.ask(baked, op="from_world", world=world)["at"], [9, 5, 80])
                self.assertEqual(self.ask(baked, op="floor", at=[9, 5, 99])["at"], [9, 5, 80])
                self.assertEqual(self.ask(baked, op="to_world", at=[9, 5, 80])["world"], world)


class Scenes(MeshTest):
    CRATE = box(0, 0, 3, 1, 0, 1)

    def obstacles(self, baked):
        return {c: s for c, s in self.columns(baked).items() if s != [(None, 0, PLAIN)]}

    def test_a_mesh_as_the_ground(self):
        alone = self.bake(self.write("level.obj", obj(z_up(LEVEL))), "--up=z", name="alone.ledge")
        scene = self.bake({"ground": {"file": "level.obj", "up": "z"}})
        self.assertEqual(sections(scene.read_bytes()), sections(alone.read_bytes()))

    def test_moved_turned_and_scaled(self):
        for entry, cells, top in (
            ({}, [(0, 0), (1, 0), (2, 0)], 16),
            ({"x": 4, "y": 5}, [(4, 5), (5, 5), (6, 5)], 16),
            ({"x": 4, "y": 5, "turn": 90}, [(3, 5), (3, 6), (3, 7)], 16),
            ({"x": 4, "y": 5, "scale": 0.5}, [(4, 5), (5, 5)], 8),
            ({"x": 4, "y": 5, "cell_width": 4}, [(4, 5)], 4),
            ({"x": 10, "y": 11}, [(10, 11), (11, 11)], 16),
            ({"x": -2, "y": 0, "z": 0}, [(0, 0)], 16),
        ):
            with self.subTest(entry):
                found = self.obstacles(self.place_on_floor(self.CRATE, **entry))
                self.assertEqual(found, {cell: [(None, top, PLAIN)] for cell in cells})

    def test_in_the_air_with_a_surface(self):
        baked = self.place_on_floor(self.CRATE, x=1, y=1, z=40, surface="water")
        self.assertEqual(self.obstacles(baked)[2, 1], [(None, 0, PLAIN), (40, 56, WATER)])

    def test_it_stands_on_the_ground(self):
        self.write("crate.obj", obj(y_up(self.CRATE)))
        meshes = [{"file": "crate.obj", "x": 1, "y": 0}]
        baked = self.bake({"cell_size": 4, "ground": [[0, 9, 2, None, 0]], "meshes": meshes})
        columns = [solids for _, solids in sorted(self.columns(baked).items())]
        self.assertEqual(columns[1:4], [[(None, 13, 0)], [(None, 2, 0), (9, 13, 0)], [(9, 13, 0)]])

    def test_a_fence_stops_bodies_and_not_sight(self):
        baked = self.place_on_floor(pane(5.5, 0, 5.5, 12, 0, 3), see_through=True)
        ends = [([1, 1, 8], [9, 9, 8])]
        self.assertEqual(self.statuses(baked, "sight", ends), ["ok"])
        self.assertEqual(self.statuses(baked, "path", ends), ["unreachable"])

    def test_a_mesh_keeps_its_place_in_the_world_of_the_ground(self):
        ground, crate = sheet(-20, 30, -14, 34, 0), box(-18, 31, -17, 33, 0, 1)
        whole = self.columns(self.bake(self.write("whole.obj", obj(y_up(ground + crate)))))
        self.write("ground.fbx", fbx(z_up(ground, 100), 2, 1))
        self.write("crate.glb", glb(y_up(crate)))
        scene = {"ground": {"file": "ground.fbx"}, "meshes": [{"file": "crate.glb"}]}
        self.assertEqual(self.columns(self.bake(scene)), whole)

    def test_bad_entries(self):
        self.write("crate.obj", obj(y_up(self.CRATE)))
        self.write("grid.csv", "1,2\n")
        for entry, pattern in (
            ({"file": "absent.obj"}, r"absent\.obj"),
            ({"file": "grid.csv"}, "not a mesh"),
            ({"x": 1}, '"y"'),
            ({"x": 1, "y": 0}, 'no floor at 1,0 .* give its "z"'),
            ({"x": 50, "y": 0, "z": 0}, "wholly off the map"),
            ({"z": 32000}, "out of the range"),
            ({"scale": 0}, "above 0"),
            ({"scale": 1e300}, "cells from the map"),
            ({"max_slope": 91}, "from 0 to 90"),
            ({"angle": 5}, "angle"),
        ):
            with self.subTest(entry):
                scene = {"ground": [[0, None]], "meshes": [{"file": "crate.obj", **entry}]}
                self.assert_refused("scene.json", scene, r"meshes\[0\].*" + pattern)


class BadFiles(MeshTest):
    TRIANGLE = "v 0 0 0\nv 0 0 4\nv 4 0 0\n"

    def test_cut_off(self):
        for name, content in FILES.items():
            with self.subTest(name):
                # The last digits of a text are the next test's.
                self.assert_refused_when_cut(name, content.rstrip(b"0123456789\n"))

    def test_a_last_line_with_no_end_is_warned_of(self):
        for name, content in ("level.obj", obj(y_up(LEVEL))), ("level.ply", FILES["text.ply"]):
            self.assertIn("may be cut off", self.run_bake(name, content[:-1]).stderr)

    def test_a_fault_that_stops_assimp_is_an_error(self):
        faces = re.sub(rb"\n3 .*", b"\n0", FILES["text.ply"])
        self.assert_refused("level.ply", faces, "damaged")

    def test_a_short_row_does_not_borrow_from_the_next(self):
        short = re.sub(rb"(end_header\n)\S+ ", rb"\1", FILES["text.ply"])
        self.assert_refused("level.ply", short, "cut off at vertex 1 of")

    def test_a_header_that_claims_too_much(self):
        level, many = y_up(LEVEL), 2_000_000_000
        for name, content in (
            ("level.stl", struct.pack("<80xI", many) + stl(level)[84:]),
            ("level.glb", glb(level, count=many)),
            ("text.ply", ply(level, count=many)),
            ("binary.ply", ply(level, binary=True, count=many)),
            ("level.off", f"OFF\n{many} 1 0\n0 0 0\n0 0 4\n4 0 0\n3 0 1 2\n"),
        ):
            with self.subTest(name):
                self.assert_refused(name, content, "cut off")

    def test_damaged_objs(self):
        for content, pattern in (
            (self.TRIANGLE, "it has no faces"),
            (self.TRIANGLE + "l 1 2\n", "no faces"),
            (self.TRIANGLE + "f 1 2 4\n", "line 4: vertex 4 is out of range"),
            (self.TRIANGLE + "f 1 2 -4\n", "line 4: vertex -4 is out of range"),
            (self.TRIANGLE + "f 1,2 2 3\n", 'line 4: "1,2" is not the number of a vertex'),
            ("v 0 -1.#IND 0\n" + self.TRIANGLE + "f 1 2 3\n", 'line 1: "-1.#IND" is not a number'),
            ("v 0 0\n" + self.TRIANGLE + "f 1 2 3\n", "line 1: .*needs x, y and z"),
            (self.TRIANGLE + "f 1 2 3\nsurf 0 1 0 1 1 2 3\n", "line 5: .*free-form"),
            ("# empty\n", "no faces"),
            (self.TRIANGLE + "v nan 0 0\nf 1 2 4\n", "triangle 1 .* NaN"),
            (self.TRIANGLE + "f 1 2 3\nf 1 2", "line 5: .*cut off"),
            (self.TRIANGLE + "f 1 2 3\nv 1 2", "line 5: .*cut off"),
        ):
            with self.subTest(content):
                self.assert_refused("level.obj", content, pattern)

    def test_nodes_in_a_ring(self):
        nodes = [{"children": [1]}, {"children": [0], "mesh": 0}]
        self.assert_refused("level.gltf", json.loads(gltf(LEVEL, nodes=nodes)), "damaged")

    def test_what_does_not_fit_gets_advice_that_works(self):
        for faces, width, advice in (
            (sheet(0, 0, 90000, 2, 0), 1, "--cell-width 5"),
            (sheet(0, 0, 4, 4, 3000), 1, "--base 3000"),
            (sheet(0, 0, 4, 4, 0) + sheet(0, 0, 4, 4, 5000), 1, "--cell-size 6"),
        ):
            with self.subTest(advice):
                content, option = obj(y_up(faces)), f"--cell-width={width}"
                self.assert_refused("level.obj", content, f"{advice} would fit", option)
                kept = [] if "--cell-width" in advice else [option]
                self.run_bake("level.obj", content, *kept, *advice.split())
        self.assert_refused("level.obj", obj(sheet(0, 0, 1e30, 1, 0)), "from the origin")

    def test_too_many_storeys(self):
        faces = [face for i in range(300) for face in sheet(0, 0, 4, 4, i)]
        self.assert_refused("level.obj", obj(y_up(faces)), "cell 0,0: more than .* solids")

    def test_bad_options(self):
        for option in "--cell-width=0", "--max-slope=-1", "--up=w", "--inside=air", "--flip-x":
            name = option.split("=")[0]
            self.assert_refused("level.obj", obj(y_up(LEVEL)), name, option, code=2)
