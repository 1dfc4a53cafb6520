"""Usage: seeds.py NAME FOLDER. Writes the fuzzer's seeds into FOLDER/corpus, and the files that
they refer to into FOLDER. A bake's seed begins with the digit of one of the fuzzer's recipes."""

import json
import random
import sys
from pathlib import Path

import formats as f
import meshes as m

ROWS = [[5, 2, 1], [1, 0, 3], [2, 2, 0]]
PAIRS = [[(value, 9) for value in row] for row in ROWS]
COLOURS = [[(value,) * 3 for value in row] for row in ROWS]
IDS = ROWS[:2]
BOX = {"x": 0, "y": 0, "w": 2, "h": 1, "bottom": 3, "top": 9}


def text():
    csv = ['Title\n5,2.5,"1,200"\n#,,nan\n', "sep=;\n1,5;1.200\n# note\n;;\n", ",0,1\n0,1 2,3\n"]
    array = '#define N 2\n/* a */ short m[2][N] = { {5, -0x2}, {1.5e1f, INT16_MAX}, }; // "b"\n'
    asc = "ncols 2\nnrows 2\nxllcorner 0\ncellsize 9\nNODATA_value -1\n1 2,5\n-1 nan\n"
    moving_ai = "type octile\nheight 2\nwidth 3\nmap\n.@S\nTWG\n"
    seeds = [(recipe, each) for recipe in (0, 4, 5) for each in csv]
    return seeds + [(1, array), (6, array), (2, asc), (3, moving_ai), (4, moving_ai)]


def binary():
    palette = [(b"PLTE", bytes(range(18))), (b"tRNS", b"\0")]
    pngs = [f.png(ROWS, 16), f.png(ROWS, 4, f.PALETTE, palette), f.png(COLOURS, 8, f.RGB)]
    survey = {33550: ("d", [9, 9, 0]), 34735: ("H", [1, 1, 0, 1, 1024, 0, 1, 2])}
    tiffs = [
        f.tiff(ROWS, "f", sparse=[1], tags=survey | {42113: ("B", b"-9999\0")}),
        f.tiff(PAIRS, "h", ">", tile=16, planar=True, big=True),
        f.tiff(COLOURS, "B"),
        f.tiff(ROWS, "B", tags={258: ("H", [2]), 262: ("H", [3]), 320: ("H", [0] * 12)}),
    ]
    return [
        *((recipe, each) for recipe in (0, 6) for each in pngs),
        *((recipe, each) for recipe in (1, 7) for each in tiffs),
        (2, f.exr(dict.fromkeys("RGBA", ROWS), "e")),
        (2, f.exr({"Y": ROWS}, tile=2)),
        (3, f.gat([[(1, 2, 3, 4, kind) for kind in range(7)]])),
        (4, f.packed(list(range(16)))),
        (5, f.packed(list(range(16)), "f", ">")),
        (8, f.gat([[(-kind, 2, 3, 4, kind) for kind in range(8)]] * 2)),
    ]


def geodata():
    hut = {(7, 3): [(64, 15), (-8, 14)], (8, 3): [(0, 5), (96, 0), (0, 15)], (2, 9): [(24, 3)]}
    return [("", f.l2j(cells, blocks=2)) for cells in ({}, hut, {(0, 0): [(-16384, 0)]})]


def tiled():
    tiles = f.tileset({"wall": True}, {"height": 2.5}, {"void": True, "surface": "water"})
    top = f.properties(top=9, bottom=1, door=True, see_through=True)
    door = f.element("object", top, name="d", x=1, y=1, width=20, height=9, rotation=90)
    crate = f.element("object", template="crate.tx", x=0, y=0)
    things = f.element("group", f.element("objectgroup", door, crate, offsetx=3), name="G")
    chunk = f.element("chunk", "1,2", x=-2, y=1, width=2, height=1)
    endless = f.element("layer", f.element("data", chunk, encoding="csv"), name="B")
    external = f.element("tileset", firstgid=1, source="set.tsx")
    maps = [f.tmx(tiles, f.layer("B", IDS, encoding=e)) for e in ("xml", "base64", "zlib", "zstd")]
    maps += [f.tmx(tiles, f.layer("B", IDS), things), f.tmx(external, endless, infinite=1)]
    bend = f.element("object", '<polygon points="0,0 30,2 9,20"/>', x=2, y=1, rotation=10)
    pond = f.element("object", "<ellipse/>", f.properties(top=2), width=20, height=9)
    tree = f.element("tile", f.element("objectgroup", bend, pond), id=0)
    trees = f.element("tileset", tree, firstgid=1, tilewidth=32, tileheight=32)
    planted = f.element("objectgroup", f.element("object", gid=2**31 + 1, x=9, y=30), bend)
    maps += [
        f.tmx(trees, planted, f.layer("B", IDS), orientation=o) for o in ("orthogonal", "isometric")
    ]
    glass = f.properties(height=2, stops="bodies,shots", one_way=True)
    rail = f.element("object", '<polyline points="0,0 16,0 40,30"/>', glass, id=1, x=0, y=16)
    ladder = f.element("object", f.properties(link=1, kind=1, cost=99, z=4), id=2, x=1, y=1)
    sides = f.tileset({"side": "north,southeast"}, {"side": "west", "height": 3})
    maps += [f.tmx(sides, f.layer("B", IDS), f.element("objectgroup", rail, ladder))]
    layer = {"type": "tilelayer", "name": "B", "width": 3, "height": 2, "data": f.flat(IDS)}
    box = {"x": 0, "y": 0, "width": 9, "height": 9, "properties": [{"name": "height", "value": 2}]}
    old = {"properties": {"manaplus version": 2}, "orientation": "isometric"}
    old["tilesets"] = [{"firstgid": 1, "tileproperties": {"0": {"wall": True}}}]
    documents = [f.tmj(layer, {"objects": [box]}), f.tmj(layer, **old)]
    return [(r, m) for r in (0, 2) for m in maps] + [(r, d) for r in (1, 3) for d in documents]


def scene():
    shaped = {"file": "a.png", "crop": [0, 0, 3, 2], "resample": "4x4", "corners": True}
    masks = {
        "walls": [{"file": "a.png", "min": 1, "max": 2, "invert": True, "flip_x": True}],
        "voids": [{"file": "a.png", "value": "#050505"}, {"x": 1, "y": 1}],
        "surfaces": [{"file": "a.tmx", "layer": "B", "resample": [3, 3], "surface": 4}],
    }
    scenes = [
        {"cell_size": 4, "ground": [[0, "#"], [2.5, None]], "boxes": [BOX | {"see_through": True}]},
        {"ground": shaped | {"range": [0, 99], "water": 1, "nodata": 5, "channel": "rg"}},
        {"ground": {"file": "a.raw", "size": [3, 3], "samples": "i16", "fit": [-9, 9]}} | masks,
        {"ground": {"file": "a.tmx", "walls": "B", "scale": 2}, "doors": [BOX | {"name": "d"}]},
    ]
    return [(0, each) for each in scenes]


def write(path, content, first=b""):
    if isinstance(content, dict):
        content = json.dumps(content)
    path.write_bytes(first + (content.encode() if isinstance(content, str) else content))


def requests():
    ends = {"from": [3, 4], "to": [9, 7, 5]}
    body = {"body": {"step": 9, "jump": 30, "avoid": ["water"], "fatal_fall": 40, "open_sides": 1}}
    reach = {"reach": {"range": 40, "shape": "square", "up": 9}}
    points = [[4, 4], [5, 5, 0]]
    ops = {
        "info": {"id": [1.5]},
        "floor solids to_world": {"at": [1, 2]},
        "from_world": {"world": [1.5, 2, 3]},
        "add_box": {"name": "a", "box": BOX},
        "remove_box open_door shut_door": {"name": "1"},
        "reach attack": {**ends, **reach},
        "sight": {**ends, "stepped": True},
        "lob": {**ends, "apex": 9},
        "cover walk_line push_line": {**ends, **body},
        "attack_box": {"from": [1, 1], "name": "2", **reach},
        "attack_many": {"from": [1, 1], "targets": points, "eyes": [1, 2], **reach},
        "view": {"from": [1, 1], "radius": 5, "target_eye": 3},
        "fits": {"at": [1, 1], "box": BOX},
        "nearest_fit": {"at": [1, 1, 0], "radius": 3},
        "step": {"from": [1, 1], "by": [1, 0], "jump": True, **body},
        "check_route": {"from": [3, 4], "steps": points},
        "path": {**ends, **body, **reach, "budget": 99, "blocked": points, "waypoints": True},
        "flood": {"from": [3, 4], "limit": 300, "brief": True},
        "random_floor": {"from": [3, 4], "limit": 300, "seed": 1},
        "field": {"to": [3, 4], "limit": 300, "monsters": points},
        "traps": {"from": [3, 4]},
        "perches": {"from": [3, 4], "player": body["body"], **reach},
    }
    lines = [json.dumps({"op": op, **ask}) for names, ask in ops.items() for op in names.split()]
    return [("", f"{line}\n" * 2) for line in lines]


def calls():
    return [("", random.Random(seed).randbytes(400)) for seed in range(30)]


def maps():
    return [("", path.read_bytes()) for path in Path(__file__).parents[1].glob("samples/*.ledge")]


def meshes():
    faces = m.box(0, 0, 2, 2, 0, 1)[:1]
    files = [make(faces) for make in (m.obj, m.stl, m.ply, m.gltf, m.glb)]
    files += [m.ply(faces, binary=True), "OFF\n3 1 0\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n"]
    return [("", file) for file in [*files, m.fbx(faces, 1, 1), b"MM\x06\0\0\0"]]


def main(name, folder):
    makers = {"text": text, "binary": binary, "tiled": tiled, "scene": scene, "mesh": meshes}
    make = {**makers, "requests": requests, "calls": calls, "map": maps, "l2j": geodata}[name]
    for index, (recipe, content) in enumerate(make()):
        write(folder / "corpus" / f"seed-{index}", content, str(recipe).encode())
    write(folder / "a.png", f.png(COLOURS, 8, f.RGB))
    write(folder / "a.raw", f.packed(ROWS))
    write(folder / "a.tmx", f.tmx(f.tileset(), f.layer("B", IDS)))
    write(folder / "set.tsx", f.tileset({"wall": True}))
    write(folder / "crate.tx", f.element("template", f.element("object", f.properties(height=2))))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
