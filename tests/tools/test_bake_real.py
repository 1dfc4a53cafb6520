"""Real files, against the figures that other readers gave in their SOURCES.md."""

import math
import re
from collections import Counter

from baking import VOID, WALL, BakeTest, ground_of
from harness import MAPS, needs_shared

CORNERS = {"NW": (0, 0), "NE": (0, -1), "SW": (-1, 0), "SE": (-1, -1)}


def listed(pattern):
    """The path, size and measurements of each file whose name matches."""
    lines = (MAPS / "SOURCES.md").read_text().splitlines()
    rows = [line.strip("| ").split(" | ") for line in lines if re.match(rf"\| \S*{pattern} ", line)]
    return [(MAPS / row[0], [int(side) for side in row[2].split(" x ")], row[-1]) for row in rows]


def count(rows):
    return Counter(cell for row in rows for cell in row)


@needs_shared
class RealFiles(BakeTest):
    def ground(self, path, *options):
        return ground_of(self.bake(path, *options))

    def check_grid(self, path, size, measured):
        figures = dict(re.findall(r"(?:^|; )([a-zA-Z ]+) (-?[\d.e+-]+)(?=;|$)", measured))
        figures = {name: float(value) for name, value in figures.items()}
        scale = 30000 if figures["max"] < 1 else 0.25 if figures["max"] > 32000 else 1
        options = ["--scale", scale]
        if path.name in ("luxembourg_int16.tif", "N43E007.hgt"):  # or cells would be made square
            options = ["--world-scale=1,1,1", "--cell-size=1"]
        options += ["--channel=index"] * ("palette" in measured) + ["--channel=1"] * (
            "RGB" in measured
        )
        rows = self.ground(path, *options)

        def stored(value):
            return VOID if value == figures.get("nodata") else math.floor(value * scale + 0.5)

        self.assertEqual([len(rows[0]), len(rows)], size)
        for corner, (y, x) in CORNERS.items():
            self.assertEqual(rows[y][x], stored(figures[corner]), corner)
        cells = count(rows)
        self.assertEqual(cells.pop(VOID, 0), figures.get("nodata cells", 0))
        self.assertEqual([min(cells), max(cells)], [stored(figures[end]) for end in ("min", "max")])
        if "sum" in figures:
            # Each quarter of a unit rounds one way, so four offsets add up to the samples exactly.
            for offset in (-0.25, -0.5, 0.25) if scale == 0.25 else ():
                cells += count(self.ground(path, *options, "--offset", offset))
            self.assertEqual(sum(z * n for z, n in cells.items()), figures["sum"])

    def test_height_grids(self):
        files = listed(r"\.(png|r16|exr|tif|asc|hgt)")
        self.assertGreaterEqual(len(files), 23)
        for path, size, measured in files:
            with self.subTest(path.name):
                self.check_grid(path, size, measured)

    def test_surveys_are_walkable_with_no_options(self):
        for path, _, _ in listed(r"\.(tif|asc|hgt)"):
            printed = self.ledge("bake", path, "-o", "map.ledge").stdout
            self.assertGreater(float(re.search(r"walkable +([\d.]+)%", printed)[1]), 90, path.name)

    def test_a_real_raw_is_noise_only_in_the_wrong_order(self):
        command = "bake", MAPS / "heightmaps/gameplay_256.r16", "-o", "m", "--range=0,4000"
        self.assertEqual(self.ledge(*command).stderr, "")
        self.assertIn("without --big-endian", self.ledge(*command, "--big-endian").stderr)

    def test_moving_ai(self):
        files = listed(r"\.map")
        self.assertGreaterEqual(len(files), 3)
        for path, _, measured in files:
            rows = self.ground(path)
            free, walls, first, last = re.match(
                r"chars \(`.` (\d+), `@` (\d+)\); NW `(.)`; SE `(.)`", measured
            ).groups()
            self.assertEqual(count(rows), {0: int(free), WALL: int(walls)})
            self.assertEqual(
                [rows[0][0] == WALL, rows[-1][-1] == WALL], [first == "@", last == "@"]
            )

    def test_tiled_samples_in_each_encoding(self):
        for name in "csv", "base64_zlib", "base64_gzip", "base64_zstandard":
            rows = self.ground(MAPS / f"tiled/tiled_{name}.tmx", "--heights=Tile Layer 1")
            cells = count(rows)
            self.assertEqual([rows[0][0], max(cells), 100 * 100 - cells[0]], [35, 47, 161])
        rows = self.ground(MAPS / "tiled/tiled_base64_zlib_infinite.tmx", "--walls=Background")
        self.assertEqual([len(rows[0]), len(rows), count(rows)[WALL]], [64, 64, 2304])
        rows = self.ground(MAPS / "tiled/ultimate_test_v1.5.tmj", "--heights=Wangio")
        cells = count(rows)
        self.assertEqual([rows[0][0], max(cells), 32 * 16 - cells[0]], [4, 11, 10])

    def test_a_game_map_whose_heights_use_two_tilesets(self):
        path = MAPS / "tiled/evol_001-1.tmx"
        self.assertEqual(count(self.ground(path))[WALL], 21601)
        for number, tiles in {1: 22, 2: 28, 3: 7, 4: 10}.items():
            mask = {"file": str(path), "layer": "Heights", "value": number}
            scene = {"ground": [[0] * 250] * 175, "walls": [mask]}
            self.assertEqual(count(self.ground(scene))[WALL], tiles)

    def test_gat(self):
        self.assertEqual(self.ground(MAPS / "gat/borftopia.gat"), [[0] * 100] * 100)
        for name in "v0102", "v0103":
            self.assertEqual(
                count(self.ground(MAPS / f"gat/{name}.gat", "--scale=2")), {-5: 5, WALL: 1}
            )
