import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import ledge.LedgeMap;
import ledge.Move;
import ledge.Point;
import ledge.Status;

/** Times the calls that bench/bindings/main.c describes. Usage: Bench FOLDER */
final class Bench {
    private static final int BATCH = 256;

    private Bench() { }

    public static void main(String[] args) throws IOException {
        LedgeMap map = LedgeMap.open(Path.of(args[0], "map.ledge"));
        int[] answers = numbers(Path.of(args[0], "answers.txt"))[0];
        int[][] calls = numbers(Path.of(args[0], "calls.txt"));
        Point[] eyes = points(calls, 0);
        Point[] targets = points(calls, 3);
        Point[] feet = points(calls, 6);
        int[] dx = Arrays.stream(calls).mapToInt(call -> call[9]).toArray();
        int[] dy = Arrays.stream(calls).mapToInt(call -> call[10]).toArray();
        int[][] eyeBatches = batches(eyes);
        int[][] targetBatches = batches(targets);
        boolean[] clear = new boolean[BATCH];
        Move move = new Move();

        measure("sight", calls.length, answers[0], () -> {
            int count = 0;
            for (int i = 0; i < eyes.length; i++) {
                count += map.sight(eyes[i], targets[i]) ? 1 : 0;
            }
            return count;
        });
        measure("step", calls.length, answers[1], () -> {
            int count = 0;
            for (int i = 0; i < feet.length; i++) {
                count += map.step(feet[i], dx[i], dy[i], null, move) == Status.OK ? 1 : 0;
            }
            return count;
        });
        measure("sight in a batch of " + BATCH, calls.length, answers[0], () -> {
            int count = 0;
            for (int i = 0; i < eyeBatches.length; i++) {
                map.sightMany(eyeBatches[i], targetBatches[i], BATCH, clear);
                for (boolean seen : clear) {
                    count += seen ? 1 : 0;
                }
            }
            return count;
        });
    }

    private static int[][] numbers(Path file) throws IOException {
        return Files.readAllLines(file).stream()
            .map(line -> Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).toArray()).toArray(int[][]::new);
    }

    private static Point[] points(int[][] calls, int at) {
        return Arrays.stream(calls).map(call -> new Point(call[at], call[at + 1], call[at + 2])).toArray(Point[]::new);
    }

    private static int[][] batches(Point[] points) {
        return IntStream.range(0, points.length / BATCH)
            .mapToObj(i -> Point.pack(List.of(points).subList(i * BATCH, (i + 1) * BATCH))).toArray(int[][]::new);
    }

    /** The quickest round in two seconds, which is time enough for the JIT to optimise. */
    private static void measure(String column, int calls, int expected, IntSupplier work) {
        long least = Long.MAX_VALUE;
        for (long end = System.nanoTime() + 2_000_000_000L; System.nanoTime() < end; ) {
            long start = System.nanoTime();
            int count = work.getAsInt();
            least = Math.min(least, System.nanoTime() - start);
            if (count != expected) {
                throw new IllegalStateException(column + ": the answers differ from C's");
            }
        }
        System.out.printf(Locale.ROOT,
            "{\"table\": \"bindings\", \"row\": \"Java\", \"column\": \"%s\", \"value\": %f, \"unit\": \"ns\"}%n",
            column, (double) least / calls);
    }
}
