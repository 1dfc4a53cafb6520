package ledge;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;

/** How far an attack carries, in length units. */
public final class Reach extends Value {
    /** The shape of a reach. */
    public enum Shape { SPHERE, CYLINDER, SQUARE }

    public final Shape shape;
    public final int range;
    /** {@link LedgeMap#DEFAULT} is the range, and is all that a sphere takes. */
    public final int up;
    /** As up. */
    public final int down;

    /** Any reach. */
    public Reach(Shape shape, int range, int up, int down) {
        this.shape = Objects.requireNonNull(shape, "shape");
        this.range = Errors.within("A range", range, 0, LedgeMap.NO_LIMIT);
        this.up = up;
        this.down = down;
    }

    /** The same range in every direction. */
    public static Reach sphere(int range) {
        return new Reach(Shape.SPHERE, range, LedgeMap.DEFAULT, LedgeMap.DEFAULT);
    }

    /** A circle, with its own limits up and down. */
    public static Reach cylinder(int range, int up, int down) {
        return new Reach(Shape.CYLINDER, range, up, down);
    }

    /** A diagonal counts as one cell: the shape for melee. */
    public static Reach square(int range, int up, int down) {
        return new Reach(Shape.SQUARE, range, up, down);
    }

    void write(ByteBuffer b, int at) {
        b.putInt(at + Layout.REACH_SHAPE, shape.ordinal()).putInt(at + Layout.REACH_RANGE, range)
            .putInt(at + Layout.REACH_UP, up).putInt(at + Layout.REACH_DOWN, down);
    }

    @Override
    List<Object> parts() {
        return List.of(shape, range, up, down);
    }
}
