import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import ledge.Body;
import ledge.Box;
import ledge.LedgeException;
import ledge.LedgeMap;
import ledge.Link;
import ledge.MapBuilder;
import ledge.MapOption;
import ledge.Move;
import ledge.Placement;
import ledge.Point;
import ledge.Reach;
import ledge.Search;
import ledge.SearchOptions;
import ledge.Status;
import ledge.Stops;
import ledge.Surface;
import ledge.Tables;
import ledge.WorldPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the shared questions do not reach. */
class ApiTest {
    static final Point WEST = new Point(0, 0, 0);
    static final Point EAST = new Point(4, 0, 0);
    static final Box GATE = new Box(2, 0, 1, 1, 0, 20);

    /** An instance of one row of five flat cells. */
    static LedgeMap row() {
        try (LedgeMap baked = LedgeMap.fromHeights(new short[5], 5, 1, 4)) {
            return baked.fork();
        }
    }

    @Test
    void builtMapKeepsEveryPartThroughFiles(@TempDir Path folder) throws IOException {
        Box window = new Box(0, 0, 1, 1, 0, 9).withSide(1, -1).withStops(Stops.BODIES, Stops.SHOTS);
        Link ladder = new Link(WEST, EAST, true, 3, 500);
        Placement placement = new Placement(WorldPosition.ofUnits(-1.5, 2, 3), 500_000, 1, -3, 2);
        Path file = folder.resolve("a map.ledge");
        try (MapBuilder builder = new MapBuilder(5, 1, 4)) {
            builder.setGround(0, 0, new short[] {0, 0, 0, LedgeMap.VOID, 0}).setSurface(1, 0, Surface.WATER)
                .addBox(window).addDoor("门🚪", GATE).addLink(ladder).setPlacement(placement).build().save(file);
        }
        try (LedgeMap map = LedgeMap.open(file, MapOption.LEAN, MapOption.NO_SIMD)) {
            assertEquals(List.of(window), map.thinBoxes(0, 0).value);
            assertEquals(List.of(ladder), map.links());
            assertEquals(placement, map.placement());
            assertEquals("门🚪", map.doors().get(0).name);
            assertEquals(Surface.WATER, map.surface(Point.cell(1, 0), null).value);
            assertEquals(Status.VOID, map.floor(Point.cell(3, 0), null).status);
            assertFalse(map.info().simd);
            assertArrayEquals(Files.readAllBytes(file), map.toBytes());
            assertEquals(map.info().hash, LedgeMap.open(map.toBytes()).info().hash);
        }
    }

    @Test
    void bodiesAreValues() {
        Body body = Body.DEFAULT.withHeight(12).withAvoid(Surface.WATER, 15).withLinks(1, 31).withCosts(Map.of(3, 250));
        Body resolved = row().resolve(body);
        assertEquals(LedgeMap.DEFAULT, body.getEye());
        assertEquals(9, resolved.getEye());
        assertArrayEquals(new int[] {1, 31}, resolved.getLinks());
        assertArrayEquals(new int[] {2, 15}, body.getAvoid());
        assertEquals(Map.of(3, 250), resolved.getCosts());
        assertEquals(body, body.withJump(3).withJump(LedgeMap.DEFAULT));
        assertEquals(row().resolve(null), row().resolve(Body.DEFAULT.withLinks(0)));
    }

    @Test
    void tablesAndScratch(@TempDir Path folder) throws IOException {
        LedgeMap map = row();
        Body jumper = Body.DEFAULT.withJump(8);
        Path file = folder.resolve("tables");
        Tables.create(map, null).save(file);
        try (Tables tables = Tables.open(map, null, file); Search search = new Search()) {
            assertEquals(280, map.path(search, WEST, EAST, null, SearchOptions.DEFAULT.withTables(tables)).cost);
            assertEquals(5, map.flood(search, WEST, null, LedgeMap.NO_LIMIT, null).value.size());
            assertTrue(tables.getBytes() > 0 && search.getWork() > 0);
            long grown = search.getBytes();
            search.trim(0);
            assertTrue(search.getBytes() < grown);
        }
        assertFalse(map.bodiesShareTables(null, jumper));
        assertTrue(map.bodiesShareTables(jumper, jumper.withEye(1)));
        assertEquals(Status.STALE_TABLES,
            assertThrows(LedgeException.class, () -> Tables.open(map, jumper, file)).getStatus());
    }

    @Test
    void longBatchesAgreeWithSingleCalls() {
        LedgeMap map = row();
        map.addBox("gate", GATE);
        int count = 700;
        int[] eyes = new Random(1).ints(3 * count, 0, 5).toArray();
        int[] targets = new Random(2).ints(3 * count, 0, 5).toArray();
        IntStream.range(0, count).forEach(i -> eyes[3 * i + 1] = targets[3 * i + 1] = 0);
        int[] heights = new Random(3).ints(count, 0, 60).toArray();
        boolean[] clear = new boolean[count];
        map.sightMany(eyes, targets, count, clear);
        for (int i = 0; i < count; i++) {
            assertEquals(map.sight(eyes[3 * i], 0, eyes[3 * i + 2], targets[3 * i], 0, targets[3 * i + 2]), clear[i]);
        }
        Reach bow = Reach.sphere(99);
        int[] hits = IntStream.range(0, count).filter(i -> Status.OK
            == map.attack(WEST, new Point(targets[3 * i], 0, targets[3 * i + 2]), null, bow, heights[i], 1)).toArray();
        assertTrue(hits.length > count / 4 && hits.length < count);
        assertArrayEquals(hits, map.attackMany(WEST, targets, heights, count, null, bow, LedgeMap.DEFAULT, 1).value);
    }

    @Test
    void listLongerThanItsFirstRoom() {
        LedgeMap map = row();
        for (int i = 0; i < 50; i++) {
            map.addBox("bar " + i, new Box(1, 0, 1, 1, 2 * i, 2 * i + 1).withSide(1, 0));
        }
        assertEquals(50, map.thinBoxes(1, 0).value.size());
    }

    @Test
    void hotCallsMakeNoGarbage() {
        LedgeMap map = row();
        Body body = Body.DEFAULT.withJump(8);
        Reach bow = Reach.sphere(40);
        Move move = new Move();
        int[] points = new int[30];
        boolean[] clear = new boolean[10];
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long id = Thread.currentThread().getId();
        long made = 0;
        int calls = 5000;
        for (int round = 0; round < 2; round++) {
            long before = threads.getThreadAllocatedBytes(id);
            for (int i = 0; i < calls; i++) {
                map.sight(WEST, EAST);
                map.step(WEST, 1, 0, body, move);
                map.jump(WEST, 1, 0, body, move);
                map.walkLine(WEST, 4, 0, body, null, move);
                map.attack(WEST, EAST, body, bow);
                map.sightMany(points, points, 10, clear);
            }
            made = threads.getThreadAllocatedBytes(id) - before;
        }
        assertTrue(made < calls, made + " bytes"); // asking makes a little, and any object is 16 bytes
    }
}
