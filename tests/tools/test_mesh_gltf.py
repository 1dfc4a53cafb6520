"""The parts of glTF that hold or move triangles, and what gltfpack makes of them."""

import json
import struct
import subprocess

from meshes import MeshTest, box, gltf, gltf_parts, numbers, sheet, y_up

FLOOR, PILLAR = y_up(sheet(0, 0, 8, 8, 0)), y_up(box(0, 0, 1, 1, 0, 2))
TYPES = {"b": 5120, "B": 5121, "h": 5122, "H": 5123, "I": 5125, "f": 5126}


class Document:
    """A floor, to which nodes are added."""

    def __init__(self):
        self.json, self.data = gltf_parts(FLOOR, [{"name": "Floor", "mesh": 0}])

    def add(self, key, entry):
        self.json.setdefault(key, []).append(entry)
        return len(self.json[key]) - 1

    def view(self, kind, values):
        data = struct.pack(f"<{len(values)}{kind}", *values)
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)}
        self.data += data + bytes(-len(data) % 4)
        return {"bufferView": self.add("bufferViews", view), "componentType": TYPES[kind]}

    def accessor(self, kind, values, width=3, **fields):
        shape = {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}[width]
        counted = {"type": shape, "count": len(values) // width}
        return self.add("accessors", self.view(kind, values) | counted | fields)

    def mesh(self, positions=None, attributes=(), **fields):
        positions = positions or self.accessor("f", numbers(PILLAR))
        primitive = {"attributes": {"POSITION": positions, **dict(attributes)}, **fields}
        return self.add("meshes", {"primitives": [primitive]})

    def node(self, **fields):
        index = self.add("nodes", fields)
        self.json["scenes"][0]["nodes"].append(index)
        return index


class Gltf(MeshTest):
    def setUp(self):
        super().setUp()
        self.file = Document()

    def save(self, uri="a.bin", name="a.bin"):
        self.file.json["buffers"] = [{"uri": uri, "byteLength": len(self.file.data)}]
        self.write(name, self.file.data)
        return self.write("a.gltf", self.file.json)

    def raised(self, *options, path=None):
        """The height of each cell that is above the floor."""
        columns = self.columns(self.bake(path or self.save(), "--cell-width=1", *options))
        self.assertEqual(len(columns), 64)
        return {cell: solids[-1][1] for cell, solids in columns.items() if solids[-1][1]}

    def test_quantized_positions(self):
        for x, (kind, most) in enumerate({"b": 127, "B": 255, "h": 32767, "H": 65535}.items()):
            sign = -1 if kind.islower() else 1
            values = [sign * most * bool(value) for value in numbers([f[::sign] for f in PILLAR])]
            mesh = self.file.mesh(self.file.accessor(kind, values, normalized=True))
            self.file.node(mesh=mesh, scale=[sign, 2 * sign, sign], translation=[2 * x, 0, 3])
        self.assertEqual(self.raised(), {(x, 3): 32 for x in (0, 2, 4, 6)})

    def test_instances_move_within_their_node(self):
        attributes = {
            "TRANSLATION": self.file.accessor("f", [1, 0, 1, 5, 0, 5]),
            "ROTATION": self.file.accessor(
                "h", [0, 0, 0, 32767, 0, 23170, 0, 23170], 4, normalized=True
            ),
            "SCALE": self.file.accessor("f", [1, 1, 1, 2, 2, 1]),
        }
        extensions = {"EXT_mesh_gpu_instancing": {"attributes": attributes}}
        self.file.node(mesh=self.file.mesh(), translation=[1, 0, 0], extensions=extensions)
        self.assertEqual(self.raised(), {(2, 1): 32, (6, 3): 64, (6, 4): 64})

    def test_strips_fans_and_lines(self):
        positions = self.file.accessor(
            "f", numbers(y_up([[(0, 0, 1), (0, 2, 1), (2, 0, 1)]])) + [2, 1, 2]
        )
        for x, (mode, order) in enumerate(
            {5: [0, 1, 2, 3], 6: [0, 1, 3, 2], 1: [0, 1, 2, 3]}.items()
        ):
            mesh = self.file.mesh(positions, mode=mode, indices=self.file.accessor("B", order, 1))
            self.file.node(mesh=mesh, translation=[3 * x, 0, 0])
        self.assertEqual(self.raised(), {(x, y): 16 for x in (0, 1, 3, 4) for y in (0, 1)})

    def test_a_sparse_morph_at_its_default_weight(self):
        values = numbers(PILLAR)
        tops = [i for i, y in enumerate(values[1::3]) if y]
        sparse = {"count": len(tops), "indices": self.file.view("H", tops)}
        sparse["values"] = self.file.view("f", [0, 4, 0] * len(tops))
        shifts = {
            "type": "VEC3",
            "componentType": 5126,
            "count": len(values) // 3,
            "sparse": sparse,
        }
        mesh = self.file.mesh(targets=[{"POSITION": self.file.add("accessors", shifts)}])
        self.file.node(mesh=mesh, weights=[0.5])
        self.assertEqual(self.raised(), {(0, 0): 64})

    def test_a_skin_stands_where_its_joints_do(self):
        count = len(numbers(PILLAR)) // 3
        attributes = {
            "JOINTS_0": self.file.accessor("B", [0] * 4 * count, 4),
            "WEIGHTS_0": self.file.accessor("f", [1, 0, 0, 0] * count, 4),
        }
        bind = self.file.accessor("f", [1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 1, 0, -1, 0, 0, 1], 16)
        joints = [self.file.node(translation=[4, 0, 5])]
        skin = self.file.add("skins", {"joints": joints, "inverseBindMatrices": bind})
        self.file.node(mesh=self.file.mesh(None, attributes), skin=skin, translation=[99, 0, 0])
        self.assertEqual(self.raised(), {(3, 5): 64})

    def test_what_gltfpack_makes(self):
        mesh = self.file.mesh()
        for x in range(0, 8, 2):
            self.file.node(name=f"Pillar{x}", mesh=mesh, translation=[x, 0, x])
        source = self.save()
        for options in "", "-mi", "-cc", "-cc -mi", "-c -noq", "-kn":
            with self.subTest(options):
                command = ["gltfpack", "-i", source, "-o", self.folder / "a.glb", *options.split()]
                subprocess.run(command, check=True, capture_output=True)
                self.assertEqual(self.raised(path="a.glb"), {(x, x): 32 for x in range(0, 8, 2)})
        self.assertEqual(self.raised("--exclude=Pillar?", path="a.glb"), {})

    def test_names_of_buffers(self):
        for uri, name in ("a%20%C3%A9.bin", "a é.bin"), ("a b.bin",) * 2, ("100%.bin",) * 2:
            self.assertEqual(self.raised(path=self.save(uri, name)), {})
        self.assert_refused("a.gltf", self.save("no.bin").read_bytes(), '"no.bin" is missing')

    def test_a_byte_order_mark(self):
        self.assertEqual(self.raised(path=self.write("b.gltf", b"\xef\xbb\xbf" + gltf(FLOOR))), {})

    def test_required_extensions(self):
        self.file.json["extensionsRequired"] = ["KHR_texture_basisu", "KHR_materials_unlit"]
        self.assertEqual(self.raised(), {})
        for name in "KHR_draco_mesh_compression", "KHR_meshopt_compression", "ACME_terrain":
            self.assert_refused("a.gltf", gltf(FLOOR, extensionsRequired=[name]), name)

    def test_damage(self):
        self.file.node(mesh=self.file.mesh(indices=self.file.accessor("I", [0, 1, 36], 1)))
        self.assert_refused("a.gltf", self.save().read_bytes(), r"nodes\[1\]: .* 36 of only 36")
        self.assert_refused("a.gltf", gltf(FLOOR, nodes=[{"mesh": 7}]), r"meshes\[7\]")
        self.assert_refused("a.gltf", json.dumps({"asset": {"version": "1.0"}}), "version 2")
