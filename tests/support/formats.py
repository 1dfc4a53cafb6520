"""Writers of small files in each format that `ledge bake` reads, made from the formats' specs."""

import base64
import gzip
import struct
import zlib
from xml.sax.saxutils import quoteattr

GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2)]
ADAM7 += [(0, 1, 1, 2)]


def flat(rows):
    """Every number in nested lists or tuples, in order."""
    if not isinstance(rows, (list, tuple)):
        return [rows]
    return [value for row in rows for value in flat(row)]


def packed(rows, kind="H", order="<"):
    values = flat(rows)
    return struct.pack(f"{order}{len(values)}{kind}", *values)


def packed_bits(row, depth):
    bits = "".join(format(value, f"0{depth}b") for value in flat(row))
    bits += "0" * (-len(bits) % 8)
    return int(bits, 2).to_bytes(len(bits) // 8, "big")


def png(rows, depth=8, colour=GREY, chunks=(), interlaced=False, size=None):
    """A pixel with several channels is a tuple. `size` is what the header claims."""

    def chunk(tag, data):
        return struct.pack(">I", len(data)) + tag + data + struct.pack(">I", zlib.crc32(tag + data))

    passes = ADAM7 if interlaced else [(0, 0, 1, 1)]
    lines = [row[x::dx] for x, y, dx, dy in passes for row in rows[y::dy]]
    data = b"".join(b"\0" + packed_bits(line, depth) for line in lines if line)
    size = size or (len(rows[0]), len(rows))
    header = struct.pack(">IIBBBBB", *size, depth, colour, 0, 0, interlaced)
    parts = [(b"IHDR", header), *chunks, (b"IDAT", zlib.compress(data)), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*part) for part in parts)


def tiff_blocks(rows, tile, planar):
    planes = [rows]
    if planar:
        planes = [[[p[band] for p in row] for row in rows] for band in range(len(rows[0][0]))]
    if not tile:
        return [plane[y : y + 2] for plane in planes for y in range(0, len(rows), 2)]
    return [
        [
            [plane[min(y + j, len(rows) - 1)][min(x + i, len(rows[0]) - 1)] for i in range(tile)]
            for j in range(tile)
        ]
        for plane in planes
        for y in range(0, len(rows), tile)
        for x in range(0, len(rows[0]), tile)
    ]


def tiff(rows, kind="H", order="<", tile=0, planar=False, big=False, sparse=(), tags=None):
    """In Deflate, in strips of two rows or in tiles. `tags` maps numbers to (kind, values)."""
    bands = len(flat(rows[0][0]))
    blocks = [zlib.compress(packed(b, kind, order)) for b in tiff_blocks(rows, tile, planar)]
    blocks = [b"" if index in sparse else block for index, block in enumerate(blocks)]
    word, start = ("Q", 16) if big else ("I", 8)
    offsets = [start + sum(map(len, blocks[:i])) if b else 0 for i, b in enumerate(blocks)]
    fields = {
        256: ("I", [len(rows[0])]),
        257: ("I", [len(rows)]),
        258: ("H", [8 * struct.calcsize(kind)] * bands),
        259: ("H", [8]),
        262: ("H", [2 if bands == 3 else 1]),
        277: ("H", [bands]),
        284: ("H", [1 + planar]),
        324 if tile else 273: ("I", offsets),
        325 if tile else 279: ("I", list(map(len, blocks))),
        339: ("H", [3 if kind in "efd" else 2 if kind.islower() else 1] * bands),
        **({322: ("H", [tile]), 323: ("H", [tile])} if tile else {278: ("H", [2])}),
        **(tags or {}),
    }
    body, entries, room = b"".join(blocks), b"", struct.calcsize(word)
    for tag, (letter, values) in sorted(fields.items()):
        data = packed(list(values), letter, order)
        if len(data) > room:
            body, data = body + data, struct.pack(order + word, start + len(body))
        code = {"B": 2, "H": 3, "I": 4, "d": 12}[letter]
        entries += struct.pack(f"{order}HH{word}", tag, code, len(values)) + data.ljust(room, b"\0")
    header = b"II" if order == "<" else b"MM"
    header += packed([43, 8, 0] if big else [42], "H", order)
    header += packed(start + len(body), word, order)
    return header + body + packed(len(fields), "Q" if big else "H", order) + entries + bytes(room)


def exr(channels, kind="f", compression=0, origin=(0, 0), tile=0, upward=False, size=None):
    """`channels` maps names to rows. Whatever `compression` claims, the samples are plain."""
    names = sorted(channels)
    width, height = len(channels[names[0]][0]), len(channels[names[0]])
    claimed = size or (width, height)
    window = packed([origin, origin[0] + claimed[0] - 1, origin[1] + claimed[1] - 1], "i")
    listed = b"".join(n.encode() + b"\0" + packed(["Ief".index(kind), 0, 1, 1], "i") for n in names)
    attributes = [
        ("channels", "chlist", listed + b"\0"),
        ("compression", "compression", bytes([compression])),
        ("dataWindow", "box2i", window),
        ("displayWindow", "box2i", window),
        ("lineOrder", "lineOrder", bytes([upward])),
        ("pixelAspectRatio", "float", packed(1, "f")),
        ("screenWindowCenter", "v2f", bytes(8)),
        ("screenWindowWidth", "float", packed(1, "f")),
        *([("tiles", "tiledesc", packed([tile, tile], "I") + b"\0")] if tile else []),
    ]
    header = b"v/1\x01" + packed(0x202 if tile else 2, "I")
    for name, type_name, data in attributes:
        header += f"{name}\0{type_name}\0".encode() + packed(len(data), "I") + data
    blocks, across, down = [], tile or width, tile or 1
    for y in range(0, height, down):
        for x in range(0, width, across):
            lines = range(y, min(y + down, height))
            data = packed([channels[n][j][x : x + across] for j in lines for n in names], kind)
            place = [x // tile, y // tile, 0, 0] if tile else origin[1] + y
            blocks.append(packed([place, len(data)], "i") + data)
    start = len(header) + 1 + 8 * len(blocks)
    before = [blocks[i + 1 :] if upward else blocks[:i] for i in range(len(blocks))]
    offsets = packed([start + sum(map(len, earlier)) for earlier in before], "Q")
    return header + b"\0" + offsets + b"".join(blocks[::-1] if upward else blocks)


def gat(rows, version=(1, 2), size=None):
    """A cell is its four corners and its type."""
    header = b"GRAT" + bytes(version) + packed(size or (len(rows[0]), len(rows)), "i")
    return header + b"".join(struct.pack("<4fI", *cell) for row in rows for cell in row)


def l2j(cells=None, flat=0, blocks=256):
    """`cells` has the layers of each (x, y), as pairs of a height and the exits that are open."""
    parts = [struct.pack("<Bh", 0, flat)] * blocks**2
    for across, down in {(x // 8, y // 8) for x, y in cells or {}}:
        places = [(8 * across + x, 8 * down + y) for x in range(8) for y in range(8)]
        block = [[2 * z | exits for z, exits in cells.get(at, [(flat, 15)])] for at in places]
        if all(len(layers) == 1 for layers in block):
            data = b"\1" + packed(block, "h")
        else:
            data = b"\2" + b"".join(struct.pack(f"<B{len(c)}h", len(c), *c) for c in block)
        parts[across * blocks + down] = data
    return b"".join(parts)


def zstd(data):
    """A frame of one raw block."""
    return b"\x28\xb5\x2f\xfd\x00\x58" + (len(data) << 3 | 1).to_bytes(3, "little") + data


def tile_base64(rows, compression=""):
    pack = {"": bytes, "zlib": zlib.compress, "zstd": zstd}
    pack["gzip"] = lambda data: gzip.compress(data, mtime=0)
    return base64.b64encode(pack[compression](packed(rows, "I"))).decode()


def element(tag, /, *children, **attributes):
    listed = "".join(f" {name}={quoteattr(str(value))}" for name, value in attributes.items())
    return f"<{tag}{listed}>{''.join(children)}</{tag}>\n"


def properties(**values):
    texts = {name: str(value).lower() for name, value in values.items()}
    return element("properties", *(element("property", name=n, value=v) for n, v in texts.items()))


def tileset(*tiles, first=1):
    """Each tile is a dict of its properties."""
    listed = (element("tile", properties(**tile), id=index) for index, tile in enumerate(tiles))
    return element("tileset", *listed, firstgid=first)


def layer(name, rows, *children, encoding="csv"):
    """`encoding` is csv, xml, base64, or one of base64's compressions."""
    if encoding == "csv":
        data = element("data", ",\n".join(",".join(map(str, row)) for row in rows), encoding="csv")
    elif encoding == "xml":
        tiles = (element("tile", gid=gid) if gid else "<tile/>" for gid in flat(rows))
        data = element("data", *tiles)
    else:
        packing = "" if encoding == "base64" else encoding
        data = element("data", tile_base64(rows, packing), encoding="base64", compression=packing)
    return element("layer", *children, data, name=name, width=len(rows[0]), height=len(rows))


def tmx(*children, **attributes):
    usual = {"orientation": "orthogonal", "width": 3, "height": 2}
    usual |= {"tilewidth": 16, "tileheight": 16}
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + element(
        "map", *children, **usual | attributes
    )


def tmj(*layers, **fields):
    usual = {"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 16}
    return usual | {"tileheight": 16, "tilesets": [{"firstgid": 1}], "layers": layers} | fields
