import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import ledge.LedgeMap;
import ledge.Move;
import ledge.Route;
import ledge.Search;
import ledge.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Threads share one instance with no lock of their own. */
@Timeout(60)
class ThreadsTest {
    private final LedgeMap map = ApiTest.row();

    private static Thread start(Runnable task) {
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    @Test
    void questionsGoOnThroughChangesUntilTheMapCloses() throws Exception {
        Search shared = new Search();
        List<FutureTask<IllegalStateException>> readers = new ArrayList<>();
        List<CompletableFuture<Void>> sawBoth = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            CompletableFuture<Void> saw = new CompletableFuture<>();
            sawBoth.add(saw);
            readers.add(new FutureTask<>(() -> assertThrows(IllegalStateException.class, () -> ask(shared, saw))));
            start(readers.get(i));
        }
        for (int i = 0; i < 200 || !sawBoth.stream().allMatch(CompletableFuture::isDone); i++) {
            map.addBox("gate", ApiTest.GATE);
            Thread.sleep(i % 2);
            map.removeBox("gate");
        }
        map.close();
        for (FutureTask<IllegalStateException> reader : readers) {
            assertEquals("The LedgeMap is closed.", reader.get().getMessage());
        }
    }

    private void ask(Search search, CompletableFuture<Void> sawBoth) {
        Move move = new Move();
        int seen = 0;
        try {
            while (true) {
                Status status = map.walkLine(ApiTest.WEST, 4, 0, null, null, move);
                assertEquals(status == Status.OK ? 4 : 1, move.getX());
                Route route = map.path(search, ApiTest.WEST, ApiTest.EAST, null);
                assertEquals(route.status == Status.OK ? 4 : 0, route.steps.size());
                seen |= status == Status.OK ? 1 : 2;
                if (seen == 3) {
                    sawBoth.complete(null);
                }
            }
        } finally {
            sawBoth.complete(null);
        }
    }

    @Test
    void filterAsksWhileChangeWaitsForIt() throws Exception {
        FutureTask<Void> change = new FutureTask<>(() -> map.addBox("gate", ApiTest.GATE), null);
        AtomicBoolean begun = new AtomicBoolean();
        assertEquals(Status.OK, map.walkLine(ApiTest.WEST, 4, 0, null, (x, y, z) -> {
            Thread changer = begun.getAndSet(true) ? null : start(change);
            while (changer != null && changer.getState() != Thread.State.WAITING) {
                Thread.yield();
            }
            return map.sight(ApiTest.WEST, ApiTest.EAST);
        }, new Move()));
        change.get();
        assertFalse(map.sight(ApiTest.WEST, ApiTest.EAST));
    }
}
