"""Small meshes, and the files that hold them.

A face is a list of corners, anticlockwise from the front.
A corner is (east, south, up), as on a map.
"""

import base64
import json
import math
import struct

from baking import BakeTest
from formats import element

UNITS = 16  # to a cell


def sheet(x0, y0, x1, y1, height):
    """Looks up. `height` is a number, or a function of x and y."""
    at = height if callable(height) else lambda _x, _y: height
    return [[(x, y, at(x, y)) for x, y in ((x0, y0), (x0, y1), (x1, y1), (x1, y0))]]


def pane(x0, y0, x1, y1, bottom, top):
    """A wall of no thickness."""
    return [[(x0, y0, bottom), (x1, y1, bottom), (x1, y1, top), (x0, y0, top)]]


def reverse(faces):
    return [face[::-1] for face in faces]


def box(x0, y0, x1, y1, bottom, top):
    """The lid comes first, and the underside second."""
    ring = [(x0, y0), (x0, y1), (x1, y1), (x1, y0)]
    sides = [pane(*ring[i - 1], *ring[i], bottom, top)[0] for i in range(4)]
    return sheet(x0, y0, x1, y1, top) + reverse(sheet(x0, y0, x1, y1, bottom)) + sides


def mapped(faces, change):
    return [[change(*corner) for corner in face] for face in faces]


def turned(faces, degrees, east, south):
    """Clockwise about the origin, which then moves."""
    c, s = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return mapped(faces, lambda x, y, z: (east + c * x - s * y, south + s * x + c * y, z))


def y_up(faces, scale=1):
    return mapped(faces, lambda x, y, z: (x * scale, z * scale, y * scale))


def z_up(faces, scale=1):
    return mapped(faces, lambda x, y, z: (x * scale, -y * scale, z * scale))


def triangles(faces):
    return [[face[0], face[i - 1], face[i]] for face in faces for i in range(2, len(face))]


def numbers(faces):
    return [value for triangle in triangles(faces) for corner in triangle for value in corner]


def words(values, between=" "):
    return between.join(map(str, values))


def obj(faces):
    lines = []
    for face in faces:
        lines += [f"v {words(corner)}" for corner in face] + [f"f {words(range(-len(face), 0))}"]
    return "\n".join(lines) + "\n"


def named_obj(parts):
    return "".join(f"o {name}\n{obj(faces)}" for name, faces in parts.items())


def stl(faces):
    facets = [struct.pack("<12x9f2x", *numbers([each])) for each in triangles(faces)]
    return struct.pack("<80xI", len(facets)) + b"".join(facets)


def ply(faces, binary=False, count=None):
    values, corners = numbers(faces), 3 * len(triangles(faces))
    header = (
        f"ply\nformat {'binary_little_endian' if binary else 'ascii'} 1.0\n"
        f"element vertex {count or corners}\nproperty float x\nproperty float y\nproperty float z\n"
        f"element face {corners // 3}\nproperty list uchar int vertex_indices\nend_header\n"
    ).encode()
    rows = [("<3f", values[i : i + 3]) for i in range(0, len(values), 3)]
    rows += [("<B3i", [3, i, i + 1, i + 2]) for i in range(0, corners, 3)]
    return header + b"".join(
        struct.pack(kind, *row) if binary else f"{words(row)}\n".encode() for kind, row in rows
    )


def gltf_parts(faces, nodes=({"mesh": 0},), count=None, **fields):
    """The JSON and the buffer, whose corners have gaps between them. The first node is the root."""
    corners = [corner for triangle in triangles(faces) for corner in triangle]
    data = b"".join(struct.pack("<4f", *corner, 999) for corner in corners)
    positions = {"bufferView": 0, "componentType": 5126, "type": "VEC3"}
    return {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": list(nodes),
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{**positions, "count": count or len(corners)}],
        "bufferViews": [{"buffer": 0, "byteLength": len(data), "byteStride": 16}],
        "buffers": [{"byteLength": len(data)}],
        **fields,
    }, data


def gltf(faces, **options):
    document, data = gltf_parts(faces, **options)
    uri = "data:application/octet-stream;base64," + base64.b64encode(data).decode()
    document["buffers"][0]["uri"] = uri
    return json.dumps(document).encode()


def glb(faces, **options):
    document, data = gltf_parts(faces, **options)
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", len(data), b"BIN") + data
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def fbx(faces, up_axis, centimetres, shift=(0, 0, 0)):
    values = numbers(faces)
    indices = [~i if i % 3 == 2 else i for i in range(len(values) // 3)]
    return f"""; FBX 7.4.0 project file
FBXHeaderExtension: {{
  FBXVersion: 7400
}}
GlobalSettings: {{
  Properties70: {{
    P: "UpAxis", "int", "Integer", "",{up_axis}
    P: "UnitScaleFactor", "double", "Number", "",{centimetres}
  }}
}}
Objects: {{
  Geometry: 1, "Geometry::level", "Mesh" {{
    Vertices: *{len(values)} {{
      a: {words(values, ",")}
    }}
    PolygonVertexIndex: *{len(indices)} {{
      a: {words(indices, ",")}
    }}
  }}
  Model: 2, "Model::level", "Mesh" {{
    Properties70: {{
      P: "Lcl Translation", "Lcl Translation", "", "A",{words(shift, ",")}
    }}
  }}
}}
Connections: {{
  C: "OO",2,0
  C: "OO",1,2
}}""".encode()


def collada(faces, up_axis, metres):
    values = numbers(faces)
    corners = len(values) // 3
    axes = [element("param", name=name, type="float") for name in "XYZ"]
    accessor = element("accessor", *axes, source="#a", count=corners, stride=3)
    array = element("float_array", words(values), id="a", count=len(values))
    indices = element("input", semantic="VERTEX", source="#v", offset=0)
    mesh = element(
        "mesh",
        element("source", array, element("technique_common", accessor), id="s"),
        element("vertices", element("input", semantic="POSITION", source="#s"), id="v"),
        element("triangles", indices, element("p", words(range(corners))), count=corners // 3),
    )
    node = element("node", element("instance_geometry", url="#g"), id="n")
    return element(
        "COLLADA",
        element("asset", element("unit", meter=metres), element("up_axis", up_axis)),
        element("library_geometries", element("geometry", mesh, id="g")),
        element("library_visual_scenes", element("visual_scene", node, id="w")),
        element("scene", element("instance_visual_scene", url="#w")),
        version="1.4.1",
    ).encode()


class MeshTest(BakeTest):
    def bake_faces(self, faces, *options):
        """With cells one unit wide."""
        return self.bake(self.write("mesh.obj", obj(y_up(faces))), "--cell-width=1", *options)

    def columns(self, baked):
        """By (x, y): a list of (bottom, top, surface), where the ground's bottom is None."""
        info = self.ask(baked, op="info", brief=True)
        cells = [(x, y) for y in range(info["height"]) for x in range(info["width"])]
        replies = self.query(baked, [{"op": "solids", "at": cell} for cell in cells])
        return {
            cell: [(each["bottom"], each["top"], each["surface"]) for each in reply["solids"]]
            for cell, reply in zip(cells, replies)
        }

    def statuses(self, baked, op, pairs):
        requests = [{"op": op, "from": start, "to": end} for start, end in pairs]
        return [reply["status"] for reply in self.query(baked, requests)]

    def place_on_floor(self, faces, **entry):
        """On level ground of 12 x 12 cells, each one unit wide."""
        self.write("mesh.obj", obj(y_up(faces)))
        meshes = [{"file": "mesh.obj", **entry}]
        return self.bake({"cell_size": UNITS, "ground": [[0] * 12] * 12, "meshes": meshes})
