"""ledge export: what it writes, and that it bakes back."""

import json
import subprocess

from harness import MAPS, ROOT, LedgeTest, needs_shared
from pictures import Picture

FILES = ["out.png", "out.csv", "out.c", "out.h"]
GROUNDS = {
    "marks": [[-5, "#", 7], [None, 0, 300]],
    "extremes": [[-32000, 32000], [None, "#"]],
    "a void beside zero": [[0, None]],
    "one cell": [[3]],
    "one column": [[1], [2], [3]],
    "like headings": [[0, 1, 2, 3], [1, 500, 500, 500], [2, 500, 500, 500]],
    "like decimal commas": [[1, 500], [2, 250]],
    "only walls": [["#", "#"]],
    "only voids": [[None], [None]],
}


class ExportTest(LedgeTest):
    def round_trip(self, baked, name, *options):
        self.ledge("export", baked, "-o", name, *options)
        return self.bake(f"{name}.json", "-q", name="again.ledge").read_bytes()

    def test_ground_bakes_back_byte_for_byte(self):
        for what, ground in GROUNDS.items():
            baked = self.bake({"cell_size": 4, "ground": ground})
            for name in FILES[:3]:
                with self.subTest(what, name=name):
                    self.assertEqual(self.round_trip(baked, name), baked.read_bytes())

    def test_surfaces_and_transposed_files_bake_back(self):
        paint = [{"x": 0, "y": 0, "surface": "water"}, {"x": 2, "y": 1, "surface": 15}]
        baked = self.bake({"ground": GROUNDS["marks"], "surfaces": paint})
        for name in FILES:
            for options in [], ["--transpose"]:
                self.assertEqual(self.round_trip(baked, name, *options), baked.read_bytes())

    def test_png_samples_are_heights_less_the_offset(self):
        for ground, offset, samples in [
            ([[0, 7, 300]], 0, [0, 7, 300]),
            (GROUNDS["marks"], -6, [1, 65535, 13, 0, 6, 306]),
        ]:
            self.ledge("export", self.bake({"ground": ground}), "-o", "out.png")
            picture = Picture(self.folder / "out.png")
            self.assertEqual((picture.white, list(picture.samples)), (65535, samples))
            scene = json.loads((self.folder / "out.png.json").read_text())
            self.assertEqual(scene["ground"]["offset"], offset)

    def test_the_highest_floor_is_kept_and_the_loss_is_told(self):
        deck = {"x": 1, "y": 0, "bottom": 8, "top": 9}
        done = self.ledge("export", self.bake({"ground": [[0, 1]], "boxes": [deck]}), "-o", "a.csv")
        self.assertEqual((self.folder / "a.csv").read_text(), "0,9\n")
        self.assertIn("keep only the highest: there are 1", done.stdout)

    def test_thin_boxes_stops_and_links_bake_back_with_their_storeys_and_doors(self):
        whole = {"w": 3, "h": 2, "x": 0, "y": 0}
        scene = {
            "ground": [[0, 0, 0, None], [0, 1, 0, "#"]],
            "surfaces": [{"x": 0, "y": 0, "surface": "water"}],
            "boxes": [
                {**whole, "bottom": 8, "top": 9, "surface": 5},
                {**whole, "bottom": 0, "top": 8, "side": [1, 0], "see_through": True},
                {"x": 0, "y": 0, "bottom": 0, "top": 4, "side": [1, 1], "one_way": True},
                {"x": 1, "y": 1, "bottom": 1, "top": 3, "stops": ["bodies", "shots"], "surface": 4},
                {"x": 0, "y": 0, "w": 4, "bottom": -2, "top": 12, "stops": ["sight"]},
            ],
            "doors": [
                {"name": "é", "x": 0, "y": 1, "bottom": 0, "top": 8, "side": [0, -1]},
                {"name": "hatch", "x": 2, "y": 1, "bottom": 4, "top": 5},
            ],
            "links": [{"from": [0, 0], "to": [0, 0, 9], "kind": 3, "both_ways": True}],
        }
        baked = self.bake(scene)
        for name in FILES:
            for options in [], ["--transpose"]:
                self.assertEqual(self.round_trip(baked, name, *options), baked.read_bytes())
        boxes = json.loads((self.folder / "out.png.json").read_text())["boxes"]
        self.assertIn(
            {**whole, "side": [1, 0]}, [{k: b.get(k) for k in [*whole, "side"]} for b in boxes]
        )

    def test_a_see_through_box_stays_one(self):
        fence = {"x": 1, "y": 0, "bottom": 0, "top": 9, "see_through": True}
        baked = self.bake({"ground": [[0, 1]], "boxes": [fence]})
        self.assertEqual(self.round_trip(baked, "a.csv"), baked.read_bytes())
        self.assertEqual((self.folder / "a.csv").read_text(), "0,1\n")

    def test_the_array_compiles_whatever_the_files_are_called(self):
        baked = self.bake({"ground": GROUNDS["marks"]}, name='a *" ??.ledge')
        name = 'é *".c'
        self.assertEqual(self.round_trip(baked, name, "--name", "Hills_2"), baked.read_bytes())
        main = self.write(
            "main.c",
            "#include <stdint.h>\nextern const int16_t Hills_2[2][3];\n"
            "int main(void) { return Hills_2[0][2] + (Hills_2[0][1] == INT16_MAX); }\n",
        )
        subprocess.run(["cc", "-Werror", main, name, "-o", "main"], cwd=self.folder, check=True)
        self.assertEqual(subprocess.run([self.folder / "main"], check=False).returncode, 8)

    def test_only_an_identifier_can_name_the_array(self):
        baked = self.bake({"ground": [[0]]})
        for name in ["", "2x", "a b", "a[1]; int b", "a\n", "int", "INT16_MAX", "é"]:
            done = self.ledge("export", baked, "-o", "out.c", "--name", name, code=2)
            self.assertIn("--name must be", done.stderr)
        self.assertFalse((self.folder / "out.c").exists())

    def test_the_scene_that_the_map_came_from_is_left_alone(self):
        source = (ROOT / "examples/levels/valley.json").read_bytes()
        baked = self.bake(self.write("valley.json", source))
        (self.folder / "elsewhere").mkdir()
        again = self.round_trip(baked, "valley.png")
        self.assertEqual((self.folder / "valley.json").read_bytes(), source)
        self.assertEqual(self.round_trip(baked, "elsewhere/valley.csv"), again)

    def test_mistakes_are_named(self):
        baked = self.bake({"ground": [[0]]})
        self.assertIn(".csv", self.ledge("export", baked, code=2).stderr)
        self.assertIn(".csv", self.ledge("export", baked, "-o", baked, code=2).stderr)
        self.assertIn("no/a.csv", self.ledge("export", baked, "-o", "no/a.csv", code=3).stderr)

    @needs_shared
    def test_real_maps_bake_back(self):
        for source in ["elevation/jacksboro_16bit.png", "movingai/Paris_1_512.map"]:
            baked = self.bake(MAPS / source, "-q")
            for name in FILES[:3]:
                with self.subTest(source, name=name):
                    self.assertTrue(self.round_trip(baked, name) == baked.read_bytes())
