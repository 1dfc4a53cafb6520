package ledge;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;

/** A map's place in the editor's world. */
public final class Placement extends Value {
    /** The outer corner of cell (0, 0), at z = 0. */
    public final WorldPosition origin;
    /** In millionths of the editor's unit. */
    public final long cellWidth;
    /** The world axis, 1 to 3, of the map's x; negative if reversed. */
    public final int axisX;
    public final int axisY;
    public final int axisZ;

    /** A placement, for {@link MapBuilder#setPlacement}. */
    public Placement(WorldPosition origin, long cellWidth, int axisX, int axisY, int axisZ) {
        this.origin = Objects.requireNonNull(origin, "origin");
        this.cellWidth = cellWidth;
        this.axisX = axisX;
        this.axisY = axisY;
        this.axisZ = axisZ;
    }

    static Placement read(ByteBuffer b, int at) {
        Point axes = Point.read(b, at + Layout.PLACEMENT_AXES);
        return new Placement(WorldPosition.read(b, at + Layout.PLACEMENT_ORIGIN),
            b.getLong(at + Layout.PLACEMENT_CELL_WIDTH), axes.x, axes.y, axes.z);
    }

    void write(ByteBuffer b, int at) {
        origin.write(b, at + Layout.PLACEMENT_ORIGIN);
        new Point(axisX, axisY, axisZ).write(b, at + Layout.PLACEMENT_AXES);
        b.putLong(at + Layout.PLACEMENT_CELL_WIDTH, cellWidth).putInt(at + Layout.PLACEMENT_RESERVED, 0);
    }

    @Override
    List<Object> parts() {
        return List.of(origin, cellWidth, axisX, axisY, axisZ);
    }
}
