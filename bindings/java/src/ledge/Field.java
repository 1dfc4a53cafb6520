package ledge;

/** The way to one target from every floor around it, which {@link LedgeMap#buildField} fills in. */
public final class Field extends Resource {
    /** An empty field, which grows as far as it needs. */
    public Field() {
        this(0);
    }

    /** An empty field with a cap. 0 is no cap. */
    public Field(long maxBytes) {
        super(Frame.get().readHandle(Native.fieldCreate(Search.bytes(maxBytes), Frame.get().count), "a field"),
            Native::fieldDestroy);
    }

    /** The next floor on a cheapest way to the target, or the same floor at the target. */
    public Answer<Point> toward(Point from) {
        Frame f = Frame.get();
        try (Guard.Lease field = read()) {
            return f.readPoint(Native.fieldToward(field.pointer, from.x, from.y, from.z, f.out, 0), Status.OK);
        }
    }

    /** The cost of that whole way. */
    public Answer<Long> cost(Point from) {
        Frame f = Frame.get();
        try (Guard.Lease field = read()) {
            int code = Native.fieldToward(field.pointer, from.x, from.y, from.z, f.out, f.count);
            return new Answer<>(code, code == 0 ? f.readCount() : null);
        }
    }

    /** The next floor for fleeing, or the same floor if no move gains. */
    public Answer<Point> away(Point from) {
        Frame f = Frame.get();
        try (Guard.Lease field = read()) {
            return f.readPoint(Native.fieldAway(field.pointer, from.x, from.y, from.z, f.out), Status.OK);
        }
    }
}
