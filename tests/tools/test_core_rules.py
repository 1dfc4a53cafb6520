"""The core has no floating point and no globals, and neither prints nor exits."""

import re

from building import BuildingTest

FLOAT_TYPES = re.compile(r"(?<![\w.%@$])(half|bfloat|float|double|x86_fp80|fp128)(?![\w.])")
ALLOWED_CALLS = {
    *("malloc", "calloc", "realloc", "free"),
    *("memcpy", "memmove", "memset", "memcmp", "memchr", "strcmp", "strlen", "snprintf"),
    *("fopen", "fclose", "fread", "fwrite", "ferror", "rename", "remove", "__errno_location"),
    *("fseek", "ftell", "fgetc"),
}


def floats(code):
    return [line for line in code.splitlines() if FLOAT_TYPES.search(re.sub(r'"[^"]*"', "", line))]


def variables(code):
    """What is private is no variable of ours, but a part of an initialiser that Clang copies."""
    return re.findall(r"^@(\S+) = (?!external|private)[\w ()]*\bglobal\b", code, re.MULTILINE)


def calls(code):
    return set(re.findall(r"^declare [^@]*@(?!llvm\.)(\w+)", code, re.MULTILINE))


class CoreRules(BuildingTest):
    def unoptimised(self, source):
        """As LLVM IR, where no optimisation has removed or added anything."""
        return self.run_program("clang", "-std=c11", "-O0", "-S", "-emit-llvm", "-o", "-", source)

    def test_the_core_keeps_them(self):
        self.amalgamate()
        code = self.unoptimised("ledge.c")
        self.assertIn("@ledge_sight_many(", code)
        self.assertEqual(floats(code), [])
        self.assertEqual(variables(code), [])
        self.assertEqual(calls(code) - ALLOWED_CALLS, set())

    def test_a_breach_would_be_seen(self):
        source = "void exit(int); static int n; void f(int x) { n = x * 0.5; exit(n); }"
        code = self.unoptimised(self.write("breach.c", source))
        self.assertNotEqual(floats(code), [])
        self.assertEqual(variables(code), ["n"])
        self.assertEqual(calls(code), {"exit"})
