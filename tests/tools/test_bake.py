"""The bake command: its options, scenes, summary, and care for the old map."""

import os
import pty
import random
import re
import resource
import select
import signal
import subprocess

from baking import VOID, WALL, BakeTest
from formats import GREY_ALPHA, RGB, packed, png
from harness import LEDGE, ROOT

CSV = "1,2,3\n4,5,6\n"
FLAT = [[0, 0, 0], [0, 0, 0]]


class Options(BakeTest):
    def test_heights_round_to_the_nearest_with_halves_up(self):
        self.assert_bakes("a.csv", "-1.5,-0.5,0.49,0.5,2.5\n", [[-1, 0, 0, 1, 3]])
        self.assert_bakes("a.csv", CSV, [[8, 6, 4], [2, 0, -2]], "--scale", -2, "--offset", 10)

    def test_range_is_of_black_and_white_and_fit_of_the_samples(self):
        picture = png([[51, 102]])
        self.assert_bakes("a.png", picture, [[10, 30]], "--range", "-10,90")
        self.assert_bakes("a.png", picture, [[-10, 90]], "--fit", "-10,90")
        self.assert_bakes("a.csv", "1,#,,3\n", [[0, WALL, VOID, 8]], "--range=0,8")
        self.assert_bakes("a.csv", "7,7\n", [[2, 2]], "--fit=2,8")

    def test_no_option_replaces_an_earlier_one(self):
        self.assert_refused(
            "a.csv", CSV, "--scale is given twice", "--scale=2", "--scale", 3, code=2
        )
        self.assert_refused("a.csv", CSV, "--output is given twice", "--output=b.ledge", code=2)
        printed = self.ledge("render", "a", "-o", "a.png", "--cut=1", "--cut=2", code=2).stderr
        self.assertIn("--cut is given twice", printed)

    def test_shapes(self):
        for options, rows in {
            "--flip-x": [[3, 2, 1], [6, 5, 4]],
            "--flip-y": [[4, 5, 6], [1, 2, 3]],
            "--transpose": [[1, 4], [2, 5], [3, 6]],
            "--crop=1,0,2,1": [[2, 3]],
            "--flip-y --transpose --crop=1,0,2,2": [[3, 6], [2, 5]],
            "--corners": [[3, 4]],
            "--resample=1x1 --scale=2": [[7]],
            "--crop=0,0,2,1 --resample=4x1 --scale=4": [[4, 5, 7, 8]],
            "--nodata=1 --wall-value=6": [[VOID, 2, 3], [4, 5, WALL]],
        }.items():
            with self.subTest(options):
                self.assert_bakes("a.csv", CSV, rows, *options.split())

    def test_resampling_blends_no_wall_or_void_into_a_height(self):
        text = "#,#,8,-99,-99,-99\n1,1,8,8,-99,3\n"
        self.assert_bakes("a.csv", text, [[WALL, 8, VOID]], "--resample=3x1", "--nodata=-99")

    def test_water_is_the_ground_below_its_level(self):
        pond = {"x": 0, "y": 0, "w": 2, "surface": "water"}
        scene = {"cell_size": 9, "ground": [[1, 2, 3], [4, 5, 6]], "surfaces": [pond]}
        self.assert_bakes("a.csv", CSV, scene, "--water=3", "--cell-size=9")

    def test_nonsense(self):
        for options, cause in {
            "--scale=0,5": '--scale" must be a number',
            "--cell-size=0": "from 1 to 1024",
            "--range=5": "LOW,HIGH",
            "--range=0,9 --scale=2": "give only one",
            "--big-endian": "does not apply to a CSV",
            "--colour": "--colour: unknown option",
            "b.csv": "only .l2j regions can be given several",
        }.items():
            self.assert_refused("a.csv", CSV, cause, *options.split(), code=2)
        self.assert_refused("a.csv", CSV, "not wholly inside its 3 x 2", "--crop=2,0,2,2")
        self.assert_refused("a.csv", CSV, "too large", "--resample=99999x1")
        self.assert_refused("a.doc", CSV, 'extension "doc"; --format takes .*png')
        self.assertIn("No such file", self.ledge("bake", "no.png", "-o", "m", code=3).stderr)
        self.assertIn("usage", self.ledge("bake", "a.csv", code=2).stderr)

    def test_files_that_are_not_what_they_seem(self):
        pointer = "version https://git-lfs.github.com/spec/v1\n".ljust(2 * 8 * 8)
        for name in "a.png", "a.r16", "a.glb":
            self.assert_refused(name, pointer, "git lfs pull")
        self.assert_refused("a.json", "[[1, 2]]", 'put rows of heights in {"ground"')
        self.assert_refused("a.json", '{"ground": "\\u0000"}', "a string may not hold")

    def test_an_output_that_cannot_be_written_is_named(self):
        self.assertEqual(
            self.ledge("bake", self.write("a.csv", CSV), "-o", "no/m.ledge", code=3).stderr,
            "ledge: no/m.ledge: it cannot be written: No such file or directory\n",
        )

    def test_the_manual_has_every_option(self):
        options = set(re.findall(r"--[a-z][a-z-]+", self.ledge("bake", "--help").stdout))
        manual = "".join(page.read_text() for page in (ROOT / "docs").glob("*.md"))
        self.assertGreater(len(options), 25)
        self.assertEqual({option for option in options if option not in manual}, set())


class Scenes(BakeTest):
    def test_surfaces_boxes_and_doors_answer_as_given(self):
        baked = self.bake(
            {
                "cell_size": 4,
                "ground": [[0, 0, 0, WALL], [0, 0, 0, VOID]],
                "surfaces": [
                    {"x": 0, "y": 1, "w": 4, "surface": "no_walk"},
                    {"x": 1, "y": 1, "surface": "plain"},
                ],
                "boxes": [{"x": 0, "y": 0, "bottom": 10, "top": 12}],
                "doors": [{"name": "gate", "x": 2, "y": 0, "bottom": 0, "top": 20}],
            }
        )
        east = {"op": "step", "from": [1, 0], "by": [1, 0]}
        requests = [
            {"op": "floor", "at": [3, 0]},
            {"op": "floor", "at": [3, 1]},
            {"op": "step", "from": [0, 0], "by": [0, 1]},
            {"op": "step", "from": [1, 0], "by": [0, 1]},
            east,
            {"op": "remove_box", "name": "gate"},
            east,
            {"op": "floor", "at": [0, 0, 15]},
        ]
        replies = self.query(baked, requests)
        statuses = ["wall", "void", "surface", "ok", "too_high", "ok", "ok", "ok"]
        self.assertEqual([reply["status"] for reply in replies], statuses)
        self.assertEqual(replies[-1]["at"], [0, 0, 12])

    def test_files_are_relative_to_the_scene(self):
        (self.folder / "level" / "art").mkdir(parents=True)
        self.write("level/art/a.csv", CSV)
        self.write("level/base.json", {"ground": {"file": "art\\a.csv", "scale": 2}})
        scene = {"ground": {"file": "base.json", "crop": [0, 0, 2, 1]}, "walls": [{"x": 0, "y": 0}]}
        self.assert_bakes("level/s.json", scene, [[WALL, 4]])
        self.assert_bakes("level/s.json", scene, [[WALL, 6]], "--scale=3")

    def test_masks(self):
        self.write("m.png", png([[0, 2, 255], [1, 0, 0]]))
        self.write("c.png", png([[(0, 0, 255), (9, 0, 0), (0, 0, 0)]] * 2, colour=RGB))
        self.write("t.png", png([[(9, 0), (9, 255), (0, 255)]] * 2, colour=GREY_ALPHA))
        for mask, expected in [
            ({"file": "m.png"}, ".## #.."),
            ({"file": "m.png", "invert": True}, "#.. .##"),
            ({"file": "m.png", "min": 128}, "..# ..."),
            ({"file": "m.png", "min": 1, "max": 2, "flip_x": True}, ".#. ..#"),
            ({"file": "m.png", "crop": [2, 0, 1, 2], "resample": [3, 2]}, "### ..."),
            ({"file": "c.png", "value": "#0000ff"}, "#.. #.."),
            ({"file": "t.png"}, ".#. .#."),
        ]:
            rows = [[WALL if cell == "#" else 0 for cell in row] for row in expected.split()]
            self.assert_bakes("s.json", {"ground": FLAT, "walls": [mask]}, rows)

    def test_a_mask_paints_one_surface_or_its_own_numbers(self):
        self.write("m.csv", "0,0,7\n0,0,0\n")
        for entry, surface in ({"surface": "water"}, 2), ({}, 7):
            expected = {"ground": FLAT, "surfaces": [{"x": 2, "y": 0, "surface": surface}]}
            scene = {"ground": FLAT, "surfaces": [{"file": "m.csv"} | entry]}
            self.assert_bakes("s.json", scene, expected)

    def test_mistakes_name_their_place(self):
        self.write("small.csv", "1,99\n")
        box = {"x": 0, "y": 0, "bottom": 0, "top": 1}
        stack = [box | {"bottom": 2 * n, "top": 2 * n + 1} for n in range(1, 200)]
        for fields, cause in [
            ({"box": []}, 'unknown key "box"'),
            ({"ground": [[1, 2], [3]]}, "ragged rows: row 1 has 1"),
            ({"ground": [[1, "x"]]}, r"ground\[0\]\[1\]"),
            ({"ground": []}, "no cells"),
            ({"ground": {"file": "s.json"}}, "includes itself"),
            ({"ground": {"file": "no.png"}}, "ground: no.png: No such file"),
            ({"ground": {"file": "small.csv", "scael": 1}}, 'unknown key "scael"'),
            ({"boxes": [box, box | {"w": 9}]}, r"boxes\[1\]: .*not wholly on the map"),
            ({"boxes": [box | {"top": 1.5}]}, '"top" must be'),
            ({"boxes": stack}, "cell 0,0: more than 127"),
            ({"doors": [box]}, '"name" is missing'),
            ({"doors": [box | {"name": "a"}] * 2}, 'another door has the name "a"'),
            ({"surfaces": [{"x": 0, "y": 0, "surface": "lava"}]}, '"lava"'),
            ({"walls": [{"file": "small.csv"}]}, "2 x 1, but the ground is 3 x 2"),
            ({"surfaces": [{"file": "small.csv", "resample": "3x2"}]}, "99 is no surface"),
        ]:
            with self.subTest(cause):
                self.assert_refused("s.json", {"ground": FLAT} | fields, cause)
        self.assert_refused("s.json", '{"ground": [[1]],\n}', "line 2, column 1")
        self.assert_refused("s.json", '{"ground": [[1]], "ground": [[2]]}', "duplicate")


class Summary(BakeTest):
    def test_size_heights_floors_and_the_walkable_share(self):
        printed = self.run_bake("a.csv", "9,#,0,1\n9,,3,2\n").stdout
        self.assertIn("4 x 2 cells of 1 unit\n", printed)
        self.assertIn("0 to 9\n", printed)
        self.assertIn("6, beside 1 wall and 1 void\n", printed)
        self.assertRegex(printed, "66.6%.* 4 floors, from 2,0,0\n")
        self.assertEqual(self.run_bake("a.csv", CSV, "--quiet").stdout, "")
        self.assertIn("stand nowhere", self.run_bake("a.csv", "#,#\n").stdout)

    def test_steep_ground_gets_a_hint(self):
        self.assertIn("--cell-size", self.run_bake("a.csv", "0,9,18,27,36\n").stdout)
        self.assertNotIn("--cell-size", self.run_bake("a.csv", "0,1,2,3,4\n").stdout)

    def largest_area(self, scene):
        printed = self.run_bake("s.json", scene).stdout
        found = re.search(r"has (\d+) floors?, from (\d+),(\d+),", printed)
        return tuple(map(int, found.groups())) if found else None

    def test_runs_of_plain_ground_agree_with_stepping(self):
        """Smoke on a side of each cell changes no step, but makes the bake ask about each one."""
        rng = random.Random(1)
        for width in 1, 2, 9, 40, 200:
            for cells in (
                [0, 1] * 60 + [-1, 2, WALL],
                [0, 1, 2, 3, WALL, VOID],
                [-32000, 32000, WALL],
                [32000] * 99 + [WALL, -32000, VOID],
            ):
                ground = [rng.choices(cells, k=width) for _ in range(rng.randint(1, 9))]
                smoke = {"x": 0, "y": 0, "w": width, "h": len(ground), "bottom": 0, "top": 1}
                smoke |= {"side": [1, 0], "stops": ["sight"]}
                plain = {"ground": ground, "cell_size": rng.choice([1, 1024])}
                self.assertEqual(
                    self.run_bake("s.json", plain).stdout,
                    self.run_bake("s.json", plain | {"boxes": [smoke]}).stdout,
                )

    def test_thin_walls_part_an_area(self):
        for box, expected in [
            ({"x": 39, "side": [1, 0]}, (120, 40, 0)),
            ({"x": 70, "side": [-1, 0]}, (140, 0, 0)),
            ({"x": 70, "side": [-1, 0], "one_way": True}, (140, 0, 0)),
            ({"x": 0, "y": 1, "w": 100, "h": 1, "side": [0, -1]}, (100, 0, 0)),
            ({"x": 39, "side": [1, 0], "h": 1}, (200, 0, 0)),
            ({"x": 39, "side": [1, 0], "bottom": 2}, (200, 0, 0)),
        ]:
            wall = {"y": 0, "h": 2, "bottom": 0, "top": 9} | box
            self.assertEqual(
                self.largest_area({"ground": [[0] * 100] * 2, "boxes": [wall]}), expected
            )

    def test_links_join_areas_if_they_lead_there_and_back(self):
        def link(x, to, **more):
            return {"from": [x, 0], "to": [to, 0]} | more

        ground = [[0, 0, WALL, 9, 9, 9, WALL, 0]]
        for links, expected in [
            ([link(0, 4, both_ways=True)], (5, 0, 0)),
            ([link(0, 4), link(5, 1)], (5, 0, 0)),
            ([link(0, 4), link(5, 7), link(7, 1)], (6, 0, 0)),
            ([link(0, 4), link(5, 7), link(7, 3), link(1, 7)], (4, 3, 0)),
            ([link(0, 4)], (3, 3, 0)),
            ([link(0, 4, both_ways=True, kind=1)], (3, 3, 0)),
            ([link(0, 4, both_ways=True) | {"to": [4, 0, 30]}], (3, 3, 0)),
            ([link(0, 4, both_ways=True) | {"to": [2, 0, 0]}], (3, 3, 0)),
        ]:
            self.assertEqual(self.largest_area({"ground": ground, "links": links}), expected)

    def test_areas_among_random_links_agree_with_paths(self):
        rng = random.Random(1)
        islands = [[x, 0] for x in range(0, 24, 2)]
        for count in range(8, 24):
            links = [dict(zip(["from", "to"], rng.sample(islands, 2))) for _ in range(count)]
            size, *_ = self.largest_area({"ground": [[0, WALL] * 12], "links": links})
            asks = [{"op": "path", "from": a, "to": b} for a in islands for b in islands]
            leads = [reply["status"] == "ok" for reply in self.query("map.ledge", asks)]
            both = [
                sum(leads[12 * a + b] and leads[12 * b + a] for b in range(12)) for a in range(12)
            ]
            self.assertEqual(size, max(both))

    def test_storeys_and_low_ceilings_count(self):
        deck = {"x": 1, "y": 0, "w": 2, "bottom": 1, "top": 2}
        printed = self.run_bake("s.json", {"ground": [[1, 0, 0, 9]], "boxes": [deck]}).stdout
        self.assertRegex(printed, "75.0%.* 3 floors, from 0,0,1")

    def test_only_floors_to_stand_on_count(self):
        roof = [{"x": 2, "y": 0, "w": 3, "surface": "no_walk"}]
        printed = self.run_bake("s.json", {"ground": [[0] * 5], "surfaces": roof}).stdout
        self.assertRegex(printed, "floors    5,.*\n.*100.0%.* 2 floors")

    def test_a_low_lintel_parts_two_rooms(self):
        lintel = {"x": 2, "y": 0, "bottom": 2, "top": 9, "surface": "no_walk"}
        printed = self.run_bake("s.json", {"ground": [[0, 1, 0, 0]], "boxes": [lintel]}).stdout
        self.assertRegex(printed, "50.0%.* 2 floors, from 0,0,0\n$")

    def test_the_least_step_that_joins_most_is_named(self):
        printed = self.run_bake("a.csv", "0,0,11,11,22,22,99,99\n", "--cell-size=8").stdout
        self.assertIn("a step of 11, not 8, would join 75.0%", printed)
        for text in "0,0,17,17\n", "0,0,0,9\n":
            self.assertNotIn("a step of", self.run_bake("a.csv", text, "--cell-size=8").stdout)

    def test_a_long_bake_shows_progress_on_a_terminal(self):
        self.write("a.csv", CSV)
        terminal, its_end = pty.openpty()
        self.addCleanup(os.close, terminal)
        command = [LEDGE, "bake", "a.csv", "-o", "map.ledge", "--resample=8000x8000"]
        with subprocess.Popen(command, cwd=self.folder, stderr=its_end) as process:
            os.close(its_end)
            select.select([terminal], [], [], 200)
            process.kill()
            self.assertRegex(os.read(terminal, 100), rb"^\r[a-z]+: \d+%")


class OldMap(BakeTest):
    def setUp(self):
        super().setUp()
        self.path = self.bake({"ground": FLAT})
        self.old = self.path.read_bytes()

    def bake_within(self, size, on_overflow):
        """Past a limit on file sizes, the kernel fails the write or kills the writer."""

        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            signal.signal(signal.SIGXFSZ, on_overflow)

        self.write("a.raw", packed([0] * 10000))
        command = [LEDGE, "bake", "a.raw", "-o", self.path]
        return subprocess.run(command, cwd=self.folder, preexec_fn=limit, capture_output=True)

    def test_bad_input_leaves_it_whole(self):
        self.run_bake("a.csv", "1,99999\n", code=3)
        self.assertEqual(self.path.read_bytes(), self.old)

    def test_a_full_disk_leaves_it_whole_and_no_litter(self):
        done = self.bake_within(5000, signal.SIG_IGN)
        self.assertEqual(done.returncode, 3)
        self.assertRegex(done.stderr, b"map.ledge: .*File too large")
        self.assertEqual(self.path.read_bytes(), self.old)
        self.assertEqual(list(self.folder.glob("map*")), [self.path])

    def test_a_bake_that_is_killed_as_it_writes_leaves_it_whole(self):
        self.assertEqual(self.bake_within(5000, signal.SIG_DFL).returncode, -signal.SIGXFSZ)
        self.assertEqual(self.path.read_bytes(), self.old)
        self.assertEqual(self.bake_within(10**6, signal.SIG_DFL).returncode, 0)
        self.assertNotEqual(self.path.read_bytes(), self.old)

    def test_no_input_is_overwritten(self):
        ground = self.write("a.csv", CSV)
        for source in ground, self.write("s.json", {"ground": {"file": "a.csv"}}):
            self.assertIn("overwrite", self.ledge("bake", source, "-o", "a.csv", code=2).stderr)
        self.assertEqual(ground.read_text(), CSV)
