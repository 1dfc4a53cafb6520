"""Every compiler and platform gives one hash for the same questions on the same map files."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor

from building import STRICT, BuildingTest
from harness import ROOT

SOURCES = [ROOT / "tests" / "matrix" / "answers.c", *(ROOT / "tests" / "questions").glob("*.c")]
DEFAULT, LEAN, SCALAR = 0, 1, 2

# name: the compiler with its options, what runs the program, and the flags to open maps with
BUILDS = {
    "gcc -O3": ("gcc -O3", "", [DEFAULT, SCALAR, LEAN]),
    "gcc -O0": ("gcc -O0", "", [DEFAULT, SCALAR]),
    "clang -O3": ("clang -O3", "", [DEFAULT, SCALAR]),
    "clang -O0": ("clang -O0", "", [DEFAULT, SCALAR]),
    "x86-64 without AVX2": ("gcc -O2", "qemu-x86_64 -cpu Nehalem", [DEFAULT]),
    "32-bit x86": ("i686-linux-gnu-gcc -O2 -static", "qemu-i386", [DEFAULT]),
    "aarch64": ("aarch64-linux-gnu-gcc -O2 -static", "qemu-aarch64", [DEFAULT]),
    "s390x": ("s390x-linux-gnu-gcc -O2 -static", "qemu-s390x", [DEFAULT]),
    "MinGW": ("x86_64-w64-mingw32-gcc -O2", "wine", [DEFAULT, SCALAR]),
}


class OneAnswer(BuildingTest):
    def build(self, name):
        folder = self.folder / name
        folder.mkdir()
        includes = ["-I", self.folder, "-I", ROOT / "tests"]
        compiler = BUILDS[name][0].split()
        self.run_program(
            *compiler,
            "-std=c11",
            *STRICT,
            *includes,
            "ledge.c",
            *SOURCES,
            "-o",
            folder / "answers.exe",
        )
        return folder

    def hashes(self, name):
        folder = self.folder / name if name == "gcc -O3" else self.build(name)
        for baked in self.folder.glob("*.ledge"):
            shutil.copy(baked, folder)
        _, runner, flag_sets = BUILDS[name]
        wine = {
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=",
        }
        options = {"cwd": folder, "env": {**os.environ, **wine}}
        found = {
            f"{name}, flags {flags}": self.run_program(
                *runner.split(), "./answers.exe", "ask", flags, **options
            ).strip()
            for flags in flag_sets
        }
        if runner == "wine":
            self.run_program("wineserver", "--wait", **options)
        last = folder / "village.ledge"
        self.assertEqual((folder / "copy.ledge").read_bytes(), last.read_bytes())
        return found

    def test_one_hash(self):
        self.amalgamate()
        self.run_program(self.build("gcc -O3") / "answers.exe", "write")
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            hashes = {
                run: value
                for found in pool.map(self.hashes, BUILDS)
                for run, value in found.items()
            }
        print("", *(f"{value}  {run}" for run, value in hashes.items()), sep="\n")
        self.assertRegex(hashes["s390x, flags 0"], "^[0-9a-f]{16}$")
        self.assertEqual(len(set(hashes.values())), 1)
