package ledge;

import java.nio.ByteBuffer;
import java.util.List;

/** One of the moves that paths are made of. */
public final class Edge extends Value {
    public final Point end;
    public final MoveKind kind;
    public final long cost;

    Edge(ByteBuffer b, int at) {
        end = Point.read(b, at + Layout.EDGE_END);
        kind = MoveKind.values()[b.getInt(at + Layout.EDGE_KIND)];
        cost = b.getLong(at + Layout.EDGE_COST);
    }

    @Override
    List<Object> parts() {
        return List.of(end, kind, cost);
    }
}
