import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import ledge.Body;
import ledge.Field;
import ledge.Filter;
import ledge.LedgeException;
import ledge.LedgeMap;
import ledge.MapBuilder;
import ledge.Move;
import ledge.Point;
import ledge.Reach;
import ledge.Resource;
import ledge.Route;
import ledge.Search;
import ledge.SearchOptions;
import ledge.Status;
import ledge.Surface;
import ledge.Tables;
import ledge.WorldPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** Mistakes throw, and harm nothing. */
class MisuseTest {
    private final LedgeMap map = ApiTest.row();
    private final Search search = new Search();
    private final Move move = new Move();
    private final Point west = ApiTest.WEST;
    private final Point east = ApiTest.EAST;

    private static void allThrow(Class<? extends Throwable> type, Executable... calls) {
        for (int i = 0; i < calls.length; i++) {
            assertThrows(type, calls[i], "call " + i);
        }
    }

    private Route path(Filter filter) {
        return map.path(search, west, east, null, SearchOptions.DEFAULT.withFilter(filter));
    }

    @Test
    void closedHandles() {
        Tables tables = Tables.create(map, null);
        Field field = new Field();
        MapBuilder builder = new MapBuilder(1, 1, 1);
        LedgeMap other = map.fork();
        Search spent = new Search();
        for (Resource resource : List.of(tables, field, builder, other, spent, other)) {
            resource.close();
        }
        allThrow(IllegalStateException.class, () -> other.sight(west, east), () -> other.step(west, 1, 0, null, move),
            other::fork, other::doors, () -> other.removeBox("x"), () -> other.path(search, west, east, null),
            () -> map.path(spent, west, east, null), () -> field.toward(west), builder::build, tables::toBytes,
            () -> map.buildField(search, west, null, 9, null, field),
            () -> map.path(search, west, east, null, SearchOptions.DEFAULT.withTables(tables)));
        map.addBox("gate", ApiTest.GATE); // would wait for ever if a failed call had kept its hold
        assertEquals(Status.UNREACHABLE, path(null).status);
    }

    @Test
    void nonsense() {
        allThrow(IllegalArgumentException.class, () -> map.step(west, 2, 0, null, move),
            () -> Body.DEFAULT.withDirections(6), () -> Body.DEFAULT.withAvoid(16), () -> new Search(-1),
            () -> map.sightMany(new int[3], new int[2], 1, new boolean[1]), () -> map.view(west, -1, 0),
            () -> map.attackMany(west, new int[3], -1, null, Reach.sphere(1)), () -> map.addBox("a\0b", ApiTest.GATE),
            () -> map.addBox("\ud800", ApiTest.GATE), () -> LedgeMap.fromHeights(new short[3], 2, 2, 1),
            () -> WorldPosition.ofUnits(Double.NaN, 0, 0));
        allThrow(NullPointerException.class, () -> map.sight(null, east), () -> map.attack(west, east, null, null),
            () -> map.addBox("x", null), () -> map.path(null, west, east, null));
        map.addBox("a", ApiTest.GATE);
        assertEquals("NAME_TAKEN: a",
            assertThrows(LedgeException.class, () -> map.addBox("a", ApiTest.GATE)).getMessage());
    }

    @Test
    void badFilesAreNamed(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("cut.ledge");
        allThrow(NoSuchFileException.class, () -> LedgeMap.open(file), () -> map.save(file.resolve("below")));
        Files.write(file, Arrays.copyOf(map.toBytes(), map.toBytes().length - 1));
        LedgeException error = assertThrows(LedgeException.class, () -> LedgeMap.open(file));
        assertEquals(Status.DAMAGED_MAP, error.getStatus());
        assertTrue(error.getMessage().contains("cut.ledge: "), error.getMessage());
        allThrow(LedgeException.class, () -> LedgeMap.open(new byte[0]));
    }

    @Test
    void filterMayAskButNotChange() {
        Body other = Body.DEFAULT.withAvoid(Surface.WATER);
        assertEquals(Status.OK, map.walkLine(west, 4, 0, Body.DEFAULT.withJump(1),
            (x, y, z) -> map.step(west, -1, 0, other, new Move()) == Status.OUTSIDE, move));
        assertEquals(east, move.getAt());
        allThrow(ArithmeticException.class, () -> path((x, y, z) -> x / y > 0));
        allThrow(IllegalStateException.class, () -> path((x, y, z) -> path(null).cost > 0), () -> path((x, y, z) -> {
            map.addBox("gate", ApiTest.GATE);
            return true;
        }));
        assertEquals(280, path((x, y, z) -> {
            map.close();
            return true;
        }).cost);
        allThrow(IllegalStateException.class, map::info);
    }
}
