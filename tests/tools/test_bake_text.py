"""Height grids as text: CSV, C arrays, ESRI grids and Moving AI maps."""

from baking import VOID, WALL, BakeTest

ROWS = [[5, 3, 1200], [1, 0, -3]]
CSV = "5,2.5,1200\n1,0,-3.25\n"
C_ARRAY = "short HeightMap[2][3] = {\n  {5, 3, 1200},\n  {1, 0, -3}\n};\n"
ASC = "ncols 3\nnrows 2\nxllcorner 0.5\nyllcorner 0\ncellsize 1\n5 2.5 1200\n1 0 -3\n"
MOVING_AI = "type octile\nheight 2\nwidth 3\nmap\n.@G\nTO.\n"


class AnyText(BakeTest):
    def test_as_windows_and_old_macs_save_it_and_as_txt(self):
        for name, text, rows in [
            ("a.csv", CSV, ROWS),
            ("a.h", C_ARRAY, ROWS),
            ("a.asc", ASC, ROWS),
            ("a.map", MOVING_AI, [[0, WALL, 0], [WALL, WALL, 0]]),
            ("a.json", '{"ground":\n[[5, 3, 1200], [1, 0, -3]]}\n', ROWS),
        ]:
            with self.subTest(name):
                windows = text.replace("\n", "\r\n")
                self.assert_bakes(name, windows.encode("utf-8-sig"), rows)
                self.assert_bakes(name, windows.encode("utf-16"), rows)
                self.assert_bakes(name, text.replace("\n", "\r").rstrip(), rows)
                self.assert_bakes("a.txt", text, rows)
                self.assert_refused(name, text.replace("\n", "\n\0", 1), "line 2: a zero byte")
                self.assert_refused(name, "", "empty")


class Csv(BakeTest):
    def test_as_spreadsheets_and_programs_save_it(self):
        for text in [
            "5;2,5;1200\n1;0;-3,25\n",
            "5;2,5;1.200\n1;0;\u22123,25\n",
            "5\t2,5\t1\u00a0200\n1\t0\t-3,25\n",
            '"5","2,5","1200"\n"1","0","-3,25"\n',
            '5,2.5,"1,200"\n1,0,-3.25\n',
            "  5  2.5  1.2e3\n  1  0   -3.25\n",
            "\n5, 2.5, 1200,\n\n1, 0, -3.25,\n,,,\n",
            "sep=|\n5|2.5|1200\n1|0|-3.25\n",
            "# size 3 by 2, in metres\n" + CSV,
        ]:
            with self.subTest(text):
                self.assert_bakes("a.csv", text, ROWS)

    def test_titles_and_labels(self):
        self.assert_bakes(
            "a.csv", "Level 1; north\n,,\nA,B,C\n" + CSV, ROWS, warning="line 3.*title"
        )
        frame = ",0,1,2\n0,5,3,1200\n1,1,0,-3\n"
        self.assert_refused("a.csv", frame, "ambiguous: --skip-rows 1 --skip-columns 1")
        self.assert_bakes("a.csv", frame, ROWS, "--skip-rows=1", "--skip-columns=1")
        rows = [[0, 1, 2, 3], [7, 7, 7, 7]]
        self.assert_refused("a.csv", "0,1,2,3\n7,7,7,7\n", "line 1: .*--skip-rows 1")
        self.assert_bakes("a.csv", "0,1,2,3\n7,7,7,7\n", rows, "--skip-rows=0")

    def test_an_index_never_becomes_heights(self):
        for text in [
            "0,5,3\n1,1,0\n2,7,7\n",
            ",a,b\n0,5,3\n1,1,0\n",
            ",a,b\n17,5,3\n4,1,0\n",
            '"","V1","V2"\n"1",5,3\n"2",1,0\n',
            "index,a,b\n0,0,3\n1,1,0\n",
            ",0,10,20\n0,5,3,1\n10,1,0,1\n",
        ]:
            with self.subTest(text):
                self.assert_refused("a.csv", text, "ambiguous.*--skip-columns 1")
        frame = ",0,1,2\n0,5,3,1200\n1,1,0,-3\n"
        self.assert_refused("a.csv", frame, "--skip-columns 1", "--skip-rows=1")
        self.assert_refused("a.csv", frame, "--skip-rows 1", "--skip-columns=1")
        self.assert_bakes("a.csv", "0,5\n1,1\n2,7\n", [[0, 5], [1, 1], [2, 7]], "--skip-columns=0")
        slope = [[x + y for x in range(5)] for y in range(5)]
        self.assert_bakes("a.csv", "\n".join(",".join(map(str, row)) for row in slope), slope)

    def test_a_first_row_gone_wrong_is_no_title(self):
        for row in (
            "#REF!,#REF!",
            "#BEZUG!,#NV",
            "Err:502,Err:503",
            "inf,-inf",
            "W,W",
            "#,x",
            "5m,6m",
        ):
            with self.subTest(row):
                self.assert_refused("a.csv", row + "\n1,2\n", "line 1, column .* is not a number")

    def test_a_list_of_points_is_no_grid(self):
        for heading in "x,y,z", '"X";"Y";"Height"':
            self.assert_refused("a.csv", f"{heading}\n{CSV}", "line 1: .* list of points")
        self.assert_bakes("a.csv", "x,y,z\n" + CSV, ROWS, "--skip-rows=1")
        rows = [[x, y, x * y] for y in (70, 40) for x in (10, 40, 70)]
        across = "".join(f"{x} {y} {z}\n" for x, y, z in rows)
        down = "lon,lat,elev\n" + "".join(f"{y},{x},{z}\n" for x, y, z in rows)
        self.assert_refused("a.txt", across, "line 1: .* list of points.* --skip-rows 0")
        self.assert_refused("a.csv", down, "line 2: .* list of points.* --skip-rows 1")
        self.assert_bakes("a.txt", across, rows, "--skip-rows=0")

    def test_walls_and_voids(self):
        self.assert_bakes("a.csv", "2,-0,1e-9\n", [[2, 0, 0]])
        self.assert_bakes("a.csv", "#,,3\nNaN,#N/A,#\n", [[WALL, VOID, 3], [VOID, VOID, WALL]])
        self.assert_bakes("a.csv", "1 2 3\n# nan 3\n", [[1, 2, 3], [WALL, VOID, 3]])

    def test_a_row_that_begins_with_an_error_is_no_comment(self):
        self.assert_refused("a.csv", "1,2\n#DIV/0!,4\n", 'line 2, column 1: "#DIV/0!"')

    def test_empty_edges_never_shift_a_map_in_silence(self):
        self.assert_refused("a.csv", ",,\n1,,3\n4,5,6\n", "line 1: a row of empty cells")
        self.assert_refused("a.csv", "1,,3\n,,\n4,5,6\n", "line 2: a row of empty cells")
        for text in (
            "1,2\n,\n4,5\n",
            "Level\n,\n4,5\n",
            '1;2\n"";""\n4;5\n',
            "1\n\n4\n",
            "1\t2\n\t\n4\t5",
        ):
            self.assert_refused("a.csv", text, "line 2: a row of empty cells")
        self.assert_bakes("a.csv", "1,2\nnull,\n4,5\n", [[1, 2], [VOID, VOID], [4, 5]])
        self.assert_refused("a.csv", ",1,7\n,4,5\n", "first column is empty")
        self.assert_bakes("a.csv", ",1\n,4\n", [[VOID, 1], [VOID, 4]], "--skip-columns=0")
        self.assert_bakes("a.csv", "1,,\n4,5,\n", [[1, VOID], [4, 5]], warning="empty columns")
        self.assert_bakes("a.csv", "1,\n4,5\n,\n", [[1, VOID], [4, 5]], warning="empty rows")

    def test_thousands_or_decimals_must_be_chosen(self):
        self.assert_refused("a.csv", "1,200;5\n", '"1,200" is ambiguous.*--decimal')
        self.assert_bakes("a.csv", "1,200;5\n", [[1, 5]], "--decimal=comma")
        self.assert_bakes("a.csv", "1,200;5\n", [[1200, 5]], "--decimal=point")
        self.assert_bakes("a.csv", "1,5\n2,25\n", [[2], [2]], "--separator=;")

    def test_bad_files(self):
        self.assert_refused("a.csv", "1,2,3\n\n4,5\n", "line 3: ragged rows: it has 2 .* has 3")
        self.assert_refused("a.csv", "1,2\n4,5,6\n", "line 2: ragged rows")
        self.assert_refused("a.csv", "1,2\n4,inf\n", 'line 2, column 2: "inf" is not a number')
        self.assert_refused("a.csv", '1,2\n4,"5\n', "quote is never closed")
        self.assert_refused("a.csv", "a,b\n", "no heights")
        self.assert_refused("a.csv", "1," * 40000, "line 1: too large")
        self.assert_refused("a.csv", b"PK\3\4 a workbook", "save it as CSV")


class CArray(BakeTest):
    def test_as_programmers_write_it(self):
        for text in [
            "{ {5, 3, 1200}, {1, 0, -3} }",
            "#include <a.h>\n#define N \\\n 3\n/* {{1}} */ const int16_t m[N - 1][N] = // {\n"
            "{{+5, 03, 0x4B0u,}, {1.f, .0, -3e0},};\nint f(void) { return m[0][1]; }",
            "short m[2][3] = {5, 3, 1200, 1, 0, -3};",
            "static int[,] m = new int[,] { {5, 3, 1200}, {1, 0, -3} };",
            "class A { int[][] m = { {5, 3, 1200}, {1, 0, -3} }; }",
            'const char *url = "a://b{{1}}"; char c = \'"\'; ' + C_ARRAY,
            "std::array<std::array<int, 3>, 2> m = {{ {5, 3, 1200}, {1, 0, -3} }};",
        ]:
            with self.subTest(text):
                self.assert_bakes("a.c", text, ROWS)

    def test_the_preprocessor_may_not_choose_the_heights(self):
        for text in [
            "{{1, 2},\n#ifdef OLD\n{9, 9},\n#else\n{1, 1},\n#endif\n}",
            "{{1, 2},\n  # if 0\n{9},\n#endif\n}",
            '{{1, 2},\n#include "more.inc"\n}',
            "#if A\nint m[1][1] = {{1}};\n#else\nint m[1][1] = {{2}};\n#endif",
        ]:
            self.assert_refused("a.h", text, "line [23]: .*depends on #if")
        self.assert_bakes("a.h", f"#ifndef A_H\n#define A_H\n{C_ARRAY[:-2]}\n#endif\n;", ROWS)

    def test_x_can_come_first(self):
        self.assert_bakes("a.h", "{{5, 1}, {3, 0}, {1200, -3}}", ROWS, "--transpose")

    def test_walls_and_voids(self):
        self.assert_bakes("a.h", "{{LEDGE_GROUND_WALL, INT16_MIN, 1}}", [[WALL, VOID, 1]])
        self.assert_refused("a.h", "{{32767, 1}}", "--wall-value 32767")
        self.assert_refused("a.h", "{{-32768, 1}}", "--nodata -32768")

    def test_one_of_several_is_chosen_by_name(self):
        text = "int walls[1][1] = {{1}};\n" + C_ARRAY
        self.assert_refused("a.h", text, "line 2: there is a second array.*--array")
        self.assert_bakes("a.h", text, ROWS, "--array=HeightMap")
        self.assert_refused("a.h", text, "no array Other", "--array=Other")

    def test_bad_files(self):
        self.assert_refused("a.h", "{{1, 2},\n{3}}", "line 2: ragged rows")
        self.assert_refused("a.h", "{{1, 2 + 3}}", '"\\+" is not a comma')
        self.assert_refused("a.h", "{{1, HIGH}}", '"HIGH" is not a number')
        self.assert_refused("a.h", "int m[2][2] = {{1, 2}};", "not the size declared")
        self.assert_refused("a.h", C_ARRAY[:40], "cut off")


class Asc(BakeTest):
    def test_keys_in_any_case_and_lines_of_any_length(self):
        text = "NROWS 2\nNCols 3\nxllcenter 1\nyllcenter 1\ndx 1\ndy 1\n5\n2,5 1200 1 0\n-3"
        self.assert_bakes("a.asc", text, ROWS)

    def test_nodata(self):
        head = "ncols 2 nrows 1\n"
        self.assert_bakes("a.asc", head + "-9999 0", [[VOID, 0]])
        self.assert_bakes("a.asc", head + "NODATA_value 0\n-9999 0.0", [[-9999, VOID]])
        self.assert_bakes("a.asc", head + "nodata_value nan\nnan 1", [[VOID, 1]])
        rounded = head + "nodata_value -3.4028234663852886e+38\n-3.402823e+38 1"
        self.assert_bakes("a.asc", rounded, [[VOID, 1]])

    def test_bad_files(self):
        self.assert_refused("a.asc", ASC[:-6], "cut off: it has 4 of its 3 x 2")
        self.assert_refused("a.asc", ASC + "7", 'line 8: "7" is past the last')
        self.assert_refused("a.asc", ASC.replace("1200", "12o0"), 'line 6: "12o0" is not a number')
        self.assert_refused("a.asc", "nrows 1\n1", "must give ncols")
        self.assert_refused("a.asc", "ncols 99999 nrows 99999 1", "too large")
        self.assert_refused("a.asc", "ncols 16000 nrows 16000 1", "cut off")


class MovingAi(BakeTest):
    def test_swamp_and_water_are_surfaces_and_turn_with_the_map(self):
        surfaces = [{"x": 1, "y": 0, "surface": "water"}, {"x": 2, "y": 0, "surface": 3}]
        scene = {"ground": [[WALL, 0, 0]], "surfaces": surfaces}
        text = "type octile\nheight 1\nwidth 3\nmap\nSW@\n"
        self.assert_bakes("a.map", text, scene, "--flip-x", warning="W cells are water")

    def test_bad_files(self):
        self.assert_refused("a.map", MOVING_AI[:-4], "cut off: it has 1 of its 2 rows")
        self.assert_refused("a.map", MOVING_AI[:-2], "line 6: ragged rows")
        self.assert_refused("a.map", MOVING_AI + "...\n", "line 7: more rows")
        self.assert_refused("a.map", MOVING_AI.replace("G", "x"), 'line 5, column 3: "x"')
        self.assert_refused("a.map", MOVING_AI.replace("3", "9" * 18), "too large")
        self.assert_refused(
            "a.map", '{\n"classname" "worldspawn"', "line 1: a Moving AI map begins"
        )
