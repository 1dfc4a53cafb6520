package ledge;

import java.nio.ByteBuffer;
import java.util.List;

/** A solid of a cell. The ground's bottom is Integer.MIN_VALUE, and a wall's top is Integer.MAX_VALUE. */
public final class Solid extends Value {
    public final int bottom;
    public final int top;
    public final int surface;

    Solid(ByteBuffer b, int at) {
        bottom = b.getInt(at + Layout.SOLID_BOTTOM);
        top = b.getInt(at + Layout.SOLID_TOP);
        surface = b.getInt(at + Layout.SOLID_SURFACE);
    }

    @Override
    List<Object> parts() {
        return List.of(bottom, top, surface);
    }
}
