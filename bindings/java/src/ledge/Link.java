package ledge;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;

/** Stairs, a ladder or a portal. An end that is a {@link Point#cell} is that cell's lowest floor. */
public final class Link extends Value {
    public final Point from;
    public final Point to;
    /** From 0 to 31. */
    public final int kind;
    /** {@link LedgeMap#DEFAULT} is as over open ground. */
    public final int cost;
    public final boolean bothWays;

    /** A link of kind 0, at the default cost. */
    public Link(Point from, Point to, boolean bothWays) {
        this(from, to, bothWays, 0, LedgeMap.DEFAULT);
    }

    /** Any link. */
    public Link(Point from, Point to, boolean bothWays, int kind, int cost) {
        this.from = Objects.requireNonNull(from, "from");
        this.to = Objects.requireNonNull(to, "to");
        this.bothWays = bothWays;
        this.kind = kind;
        this.cost = cost;
    }

    static Link read(ByteBuffer b, int at) {
        return new Link(Point.read(b, at + Layout.LINK_FROM), Point.read(b, at + Layout.LINK_TO),
            b.getInt(at + Layout.LINK_FLAGS) != 0, b.getInt(at + Layout.LINK_KIND), b.getInt(at + Layout.LINK_COST));
    }

    void write(ByteBuffer b, int at) {
        from.write(b, at + Layout.LINK_FROM);
        to.write(b, at + Layout.LINK_TO);
        b.putInt(at + Layout.LINK_KIND, kind).putInt(at + Layout.LINK_COST, cost)
            .putInt(at + Layout.LINK_FLAGS, bothWays ? 1 : 0);
    }

    @Override
    List<Object> parts() {
        return List.of(from, to, bothWays, kind, cost);
    }
}
