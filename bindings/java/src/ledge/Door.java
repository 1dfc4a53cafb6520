package ledge;

import java.nio.ByteBuffer;
import java.util.List;

/** A baked door, as it stood in one instance. */
public final class Door extends Value {
    public final String name;
    public final Box box;
    public final boolean open;

    Door(ByteBuffer b, int at) {
        name = Memory.text(b.getLong(at + Layout.DOOR_NAME));
        box = Box.read(b, at + Layout.DOOR_BOX);
        open = b.getInt(at + Layout.DOOR_OPEN) != 0;
    }

    @Override
    List<Object> parts() {
        return List.of(name, box, open);
    }
}
