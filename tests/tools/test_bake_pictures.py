"""Binary height grids: PNG, TIFF, EXR, RAW and SRTM."""

import math

from baking import VOID, WALL, BakeTest
from formats import GREY_ALPHA, PALETTE, RGB, RGBA, exr, packed, png, tiff

ROWS = [[5, 2, 250], [1, 0, 7], [9, 8, 3]]
WIDE = [[(x * 7 + y * 31) % 251 for x in range(37)] for y in range(19)]
HILL = [
    [int(9000 + 8000 * math.sin(x / 9) * math.cos(y / 7)) for x in range(33)] for y in range(33)
]


def each(function, rows):
    return [[function(value) for value in row] for row in rows]


class Png(BakeTest):
    def test_grey_of_every_depth_keeps_its_stored_values(self):
        for depth in 1, 2, 4, 8, 16:
            rows = each(lambda v, depth=depth: v * 101 % 2**depth, WIDE)
            for interlaced in False, True:
                with self.subTest(depth=depth, interlaced=interlaced):
                    self.assert_bakes("a.png", png(rows, depth, interlaced=interlaced), rows)

    def test_gamma_is_never_applied(self):
        chunks = [(b"gAMA", packed(35000, "I", ">")), (b"sBIT", b"\4")]
        self.assert_bakes("a.png", png(ROWS, chunks=chunks), ROWS)

    def test_grey_saved_in_colour_needs_no_option(self):
        for depth in 8, 16:
            for colour, pixel in [
                (RGB, lambda v: (v, v, v)),
                (RGBA, lambda v: (v, v, v, 255)),
                (GREY_ALPHA, lambda v: (v, 255)),
            ]:
                self.assert_bakes("a.png", png(each(pixel, WIDE), depth, colour), WIDE)

    def test_one_coloured_pixel_anywhere_is_ambiguous(self):
        for depth, colour, alpha in (8, RGB, ()), (16, RGB, ()), (8, RGBA, (9,)), (16, RGBA, (9,)):
            for x, y, odd in (0, 0, (4, 3, 3)), (31, 0, (3, 4, 3)), (36, 18, (3, 3, 4)):
                rows = each(lambda v, alpha=alpha: (v, v, v, *alpha), WIDE)
                rows[y][x] = odd + alpha
                self.assert_refused("a.png", png(rows, depth, colour), f"at {x},{y}.*--channel")

    def test_channels(self):
        picture = png([[(1, 128, 9, 200), (0, 64, 2, 100)]], colour=RGBA)
        for channel, row in {
            "red": [4, 0],
            "G": [512, 256],
            "blue": [36, 8],
            "alpha": [800, 400],
            "gray": [184, 88],
            "rg": [6, 1],
        }.items():
            self.assert_bakes("a.png", picture, [row], "--channel", channel, "--scale", 4)
        self.assert_bakes("a.png", picture, [[384, 64]], "--channel=rgb", "--scale", 1 / 256)
        self.assert_refused("a.png", picture, 'no channel "index".*red, green', "--channel=index")

    def test_a_palette_gives_its_greys_and_not_its_indices(self):
        palette = [(b"PLTE", bytes([90, 90, 90, 7, 7, 7, 255, 0, 0]))]
        grey, coloured, past = (png([[0, i]], 2, PALETTE, palette) for i in (1, 2, 3))
        self.assert_bakes("a.png", grey, [[90, 7]])
        self.assert_bakes("a.png", grey, [[180, 14]], "--range=0,510")
        self.assert_refused("a.png", coloured, "palette is not grey.*--channel: index")
        self.assert_bakes("a.png", coloured, [[0, 2]], "--channel=index")
        self.assert_refused("a.png", past, "pixel 1,0: .*past the palette")

    def test_transparent_pixels_are_voids_on_request(self):
        palette = [(b"PLTE", bytes([5, 5, 5, 7, 7, 7])), (b"tRNS", b"\xff\0")]
        for picture in [
            png([[(5, 1), (7, 0)]], colour=GREY_ALPHA),
            png([[5, 7]], chunks=[(b"tRNS", b"\0\7")]),
            png([[5, 7]], 4, chunks=[(b"tRNS", b"\0\7")]),
            png([[0, 1]], 8, PALETTE, palette),
        ]:
            self.assert_bakes("a.png", picture, [[5, 7]], warning="--alpha-voids")
            self.assert_bakes("a.png", picture, [[5, VOID]], "--alpha-voids")

    def test_a_grey_picture_has_no_green_fraction(self):
        self.assert_bakes("a.png", png([[0, 200]]), [[0, 200]], "--channel=rg")

    def test_large_pictures_scale_as_small_ones_do(self):
        rows = [[(x * 257 + y) % 65536 for x in range(256)] for y in range(256)]
        expected = [
            [{0: VOID, 257: WALL}.get(v, math.floor(v * 0.3 - 7 + 0.5)) for v in r] for r in rows
        ]
        options = "--scale=0.3", "--offset=-7", "--nodata=0", "--wall-value=257"
        self.assert_bakes("a.png", png(rows, 16), expected, *options)

    def test_content_counts_for_more_than_the_name(self):
        self.assert_bakes("a.tif", png(ROWS), ROWS)
        self.assert_refused("a.png", b"\xff\xd8\xff\xe0 and so on", "JPEG")

    def test_bad_files(self):
        whole = png(WIDE)
        self.assert_refused_when_cut("a.png", whole)
        self.assert_refused("a.png", whole[:60], "byte .*cut off")
        self.assert_refused("a.png", whole[:60] + bytes([whole[60] ^ 1]) + whole[61:], "bad PNG")
        self.assert_refused("a.png", png(ROWS, size=(2**31 - 1, 9)), "too large")
        self.assert_refused("a.png", png(ROWS, size=(16000, 16000)), "cannot hold 16000 x 16000")


class Tiff(BakeTest):
    def test_sample_types_and_byte_orders(self):
        for kind in "BbHhIifd":
            rows = each(lambda v, kind=kind: v // 2 - 50 * kind.islower(), WIDE)
            for order in "<>":
                with self.subTest(kind=kind, order=order):
                    self.assert_bakes("a.tif", tiff(rows, kind, order), rows)

    def test_tiles_and_bigtiff(self):
        self.assert_bakes("a.tiff", tiff(WIDE, tile=16), WIDE)
        self.assert_bakes("a.tif", tiff(WIDE, order=">", big=True), WIDE)

    def test_bands_together_or_in_planes(self):
        rows = each(lambda v: (1, v), WIDE)
        for layout in {}, {"planar": True}, {"planar": True, "tile": 16}:
            self.assert_bakes("a.tif", tiff(rows, "f", **layout), WIDE, "--channel=2")
        self.assert_refused("a.tif", tiff(rows), "2 bands.*--channel 1")
        self.assert_bakes("a.tif", tiff(each(lambda v: (v, v, v), WIDE), "f"), WIDE)

    def test_nodata_is_rounded_to_the_sample_type(self):
        for text, value in (b"-3.4e+38\0", -3.4e38), (b"nan\0", math.nan), (b"-9999\0", -9999):
            picture = tiff([[value, 4]], "f", tags={42113: ("B", text)})
            self.assert_bakes("a.tif", picture, [[VOID, 4]])

    def test_a_block_that_is_left_out_has_no_data(self):
        picture = tiff(ROWS, "h", sparse=[1], tags={42113: ("B", b"-32768\0")})
        self.assert_bakes("a.tif", picture, [*ROWS[:2], [VOID] * 3])
        self.assert_bakes("a.tif", tiff(ROWS, sparse=[1]), [*ROWS[:2], [0] * 3])

    def test_bad_files(self):
        self.assert_refused("a.tif", tiff(WIDE)[:200], "cut off")
        self.assert_refused("a.tif", tiff(ROWS, tags={259: ("H", [34712])}), "compression.*34712")
        self.assert_refused("a.tif", tiff(ROWS, tags={259: ("H", [5])}), "damaged")
        self.assert_refused("a.tif", tiff(ROWS, "e"), "16-bit float samples are unsupported")
        self.assert_refused("a.tif", tiff(ROWS, tags={256: ("I", [2**30])}), "too large")
        self.assert_refused("a.tif", tiff(ROWS, tags={279: ("I", [9, 9999])}), "block 2 of 2")
        huge = {256: ("I", [16000]), 257: ("I", [16000]), 278: ("H", [8000])}
        self.assert_refused("a.tif", tiff(ROWS, tags=huge), "cannot hold")


class Exr(BakeTest):
    def test_sample_types_and_layouts(self):
        for layout in [
            {"kind": "e"},
            {"kind": "I"},
            {"origin": (-4, 7)},
            {"upward": True},
            {"tile": 16},
        ]:
            with self.subTest(layout):
                self.assert_bakes("a.exr", exr({"Y": WIDE}, **layout), WIDE)

    def test_channels(self):
        ones = each(lambda _: 1, ROWS)
        self.assert_bakes("a.exr", exr({"R": ROWS, "G": ROWS, "B": ROWS, "A": ones}), ROWS)
        self.assert_refused("a.exr", exr({"R": ROWS, "G": ones, "B": ones}), "not grey")
        self.assert_bakes("a.exr", exr({"R": ROWS, "G": ones, "B": ones}), ROWS, "--channel=red")
        named = exr({"height": ROWS, "wet": ones})
        self.assert_refused("a.exr", named, '"height", "wet"')
        self.assert_bakes("a.exr", named, ROWS, "--channel=height")

    def test_samples_from_0_to_1_need_a_range(self):
        picture = exr({"Y": [[0.25, 0.75]]})
        self.assert_refused("a.exr", picture, "--range")
        self.assert_bakes("a.exr", picture, [[-50, 50]], "--range=-100,100")
        self.assert_refused("a.exr", exr({"Y": ROWS}), "from 0 to 250; --fit", "--range=0,9")

    def test_bad_files(self):
        self.assert_refused_when_cut("a.exr", exr({"Y": ROWS}))
        self.assert_refused_when_cut("a.exr", exr({"Y": WIDE}, tile=16))
        self.assert_refused("a.exr", exr({"Y": ROWS}, compression=8), "DWAA, is unsupported")
        self.assert_refused("a.exr", exr({"Y": ROWS}, size=(10**6, 3)), "too large")
        self.assert_refused("a.exr", exr({"Y": ROWS}, size=(16000, 16000)), "cannot hold")

    def test_a_header_that_tinyexr_aborts_on(self):
        whole = exr({"Y": ROWS}, tile=2)
        short = whole.replace(b"tiledesc\0\x09", b"tiledesc\0\x01")
        self.assert_refused("a.exr", short, "damaged or cut off")


class Raw(BakeTest):
    def test_types_by_extension_and_by_option(self):
        for name, kind in ("a.raw", "H"), ("a.R16", "H"), ("a.r8", "B"), ("a.r32", "f"):
            self.assert_bakes(name, packed(ROWS, kind), ROWS)
        self.assert_bakes(
            "a.raw", packed([[-5, -6]], "h"), [[-5, -6]], "--samples=i16", "--size=2x1"
        )
        self.assert_bakes("a.bin", packed(ROWS), ROWS, "--format=raw")

    def test_the_wrong_byte_order_is_noticed(self):
        for name, kind in ("a.raw", "H"), ("a.r32", "f"):
            big = packed(HILL, kind, ">")
            self.assert_bakes(name, packed(HILL, kind), HILL)
            self.assert_bakes(name, big, HILL, "--big-endian")
            self.assertIn("with --big-endian", self.run_bake(name, big, "--fit=0,9").stderr)
        swapped = self.run_bake("a.raw", packed(HILL), "--big-endian", "--scale=0.1")
        self.assertIn("without --big-endian", swapped.stderr)

    def test_the_size_can_be_in_a_file_beside_it(self):
        self.write("a.json", {"width": 3, "height": 2, "bbp": 16})
        self.assert_bakes("a.r16", packed(ROWS[:2]), ROWS[:2])
        self.write("a.json", {"width": 3, "height": 2, "bbp": 8})
        self.assert_bakes("a.raw", packed(ROWS[:2], "B"), ROWS[:2])

    def test_the_recipes_for_unity_and_unreal(self):
        unity = packed([[0, 32768], [16384, 49152]])
        self.assert_bakes("a.raw", unity, [[3600]], "--corners", "--scale", 9600 / 65536)
        unreal = packed([[32768, 32896], [0, 65535]])
        options = "--scale=0.125", "--offset=-4096"
        self.assertEqual(self.run_bake("a.r16", unreal, *options).stdout.count("-4096 to 4096"), 1)

    def test_bad_sizes(self):
        self.assert_refused(
            "a.raw", packed(ROWS, "B"), "--size WxH, or --samples u8 for a side of 3"
        )
        self.assert_refused("a.raw", packed(ROWS), "24 bytes, but it has 18.*cut off", "--size=4x3")
        self.assert_refused("a.raw", packed(ROWS), "too large", "--size=2000000000x2000000000")


class Srtm(BakeTest):
    def test_a_tile_is_signed_and_big_endian(self):
        tile = packed([300, -11, -32768], "h", ">").ljust(2 * 1201 * 1201, b"\0")
        options = "--crop=0,0,4,1", "--world-scale=93,93,1", "--cell-size=93"
        self.assert_bakes("N43E007.hgt", tile, [[300, -11, VOID, 0]], *options)
        self.assert_refused("N43E007.hgt", tile[:-2], "no SRTM tile.*cut off")
