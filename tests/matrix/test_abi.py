"""Programs built for the last release keep working. docs/contributing.md says how to store it."""

import re
import shutil

from building import BuildingTest
from harness import ROOT

STORED = ROOT / "tests" / "matrix" / "abi"


class Abi(BuildingTest):
    def describe(self, change=lambda header: header):
        """Writes the library's functions and types to ledge.abi."""
        self.amalgamate()
        self.write("ledge.h", change((ROOT / "include" / "ledge.h").read_text()))
        self.run_program(
            *"gcc -g -w -shared -fPIC -fvisibility=hidden -Wl,-soname,libledge.so.0".split(),
            *"ledge.c -o libledge.so".split(),
        )
        self.run_program(
            *"abidw --header-file ledge.h --drop-private-types --drop-undefined-syms".split(),
            *"--no-show-locs --no-corpus-path --no-comp-dir-path --no-elf-needed".split(),
            *"--type-id-style hash --exported-interfaces-only".split(),
            *"--out-file ledge.abi libledge.so".split(),
        )

    def compare(self, code):
        return self.run_program(
            "abidiff", "--no-added-syms", STORED / "ledge.abi", "ledge.abi", code=code
        )

    def constants(self):
        """Their values are compiled into users' programs, where abidiff does not look."""
        header = (ROOT / "include" / "ledge.h").read_text()
        names = re.findall(r"(LEDGE_\w+) = |#define (LEDGE_\w+) +(?:\d|INT)", header)
        lines = [f'printf("{a or b} %lld\\n", (long long){a or b});' for a, b in names]
        self.write(
            "constants.c",
            "#include <ledge.h>\n#include <stdio.h>\nint main(void) {" + "".join(lines) + "}",
        )
        self.run_program("cc", "-I", ROOT / "include", "constants.c")
        return self.run_program("./a.out")

    def test_functions_and_structs_are_as_stored(self):
        self.describe()
        self.compare(code=0)

    def test_constants_are_as_stored(self):
        stored = set((STORED / "constants.txt").read_text().splitlines())
        self.assertIn("LEDGE_TOO_HIGH 7", stored)
        self.assertEqual(stored - set(self.constants().splitlines()), set())

    def test_a_break_would_be_seen(self):
        for old, new, name in [
            ("int32_t up, down;", "int32_t down, up;", "ledge_reach"),
            ("    int32_t jump;  ", "    int32_t leap, jump;  ", "ledge_body"),
        ]:
            self.describe(lambda header, old=old, new=new: header.replace(old, new))
            self.assertIn(name, self.compare(code=4))

    def store(self):
        self.describe()
        shutil.copy(self.folder / "ledge.abi", STORED)
        (STORED / "constants.txt").write_text(self.constants())
