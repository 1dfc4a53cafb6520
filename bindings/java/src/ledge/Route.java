package ledge;

import java.util.List;

/** What a search found. With BUDGET or NEAREST it leads toward the goal, and after other refusals it is empty. */
public final class Route {
    public final Status status;
    /** The floor after each move, so without the start. */
    public final List<Point> steps;
    /** The kind of each move. */
    public final List<MoveKind> moves;
    public final long cost;

    Route(int code, Frame frame, long search) {
        status = Errors.answer(code);
        long count = frame.buffer.getLong(Frame.OUT + Layout.ROUTE_COUNT);
        MoveKind[] kinds = MoveKind.values();
        steps = Point.list(frame.buffer.getLong(Frame.OUT + Layout.ROUTE_STEPS), count);
        moves = Memory.list(Native.routeMoves(search), count, 1, (b, at) -> kinds[b.get(at)]);
        cost = frame.buffer.getLong(Frame.OUT + Layout.ROUTE_COST);
    }

    @Override
    public String toString() {
        return status + " " + steps + " at a cost of " + cost;
    }
}
