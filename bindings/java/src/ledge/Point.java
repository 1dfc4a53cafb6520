package ledge;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;

/** A cell, and a height in length units. */
public final class Point {
    public final int x;
    public final int y;
    public final int z;

    /** A point at that height. */
    public Point(int x, int y, int z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    /** A cell with no height, for a floor, the end of a link, or a step from a client that knows no heights. */
    public static Point cell(int x, int y) {
        return new Point(x, y, LedgeMap.DEFAULT);
    }

    static Point read(ByteBuffer buffer, int at) {
        return new Point(buffer.getInt(at + Layout.POINT_X), buffer.getInt(at + Layout.POINT_Y),
            buffer.getInt(at + Layout.POINT_Z));
    }

    static List<Point> list(long address, long count) {
        return Memory.list(address, count, Layout.POINT_SIZEOF, Point::read);
    }

    /** The x, y and z of each point in turn, as batches take them. */
    public static int[] pack(List<Point> points) {
        Point[] all = points.toArray(new Point[0]);
        IntBuffer packed = IntBuffer.allocate(Math.multiplyExact(3, all.length));
        for (Point point : all) {
            packed.put(point.x).put(point.y).put(point.z);
        }
        return packed.array();
    }

    void write(ByteBuffer buffer, int at) {
        buffer.putInt(at + Layout.POINT_X, x).putInt(at + Layout.POINT_Y, y).putInt(at + Layout.POINT_Z, z);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Point && ((Point) other).x == x && ((Point) other).y == y && ((Point) other).z == z;
    }

    @Override
    public int hashCode() {
        return (x * 32_771 + y) * 32_771 + z;
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ", " + z + ")";
    }
}
