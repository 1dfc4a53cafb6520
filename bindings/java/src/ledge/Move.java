package ledge;

import java.nio.ByteBuffer;

/**
 * Where a move leaves a body, which after a refusal is where it stood. Calls fill one in, so that they make no
 * garbage: keep one for each thread or character.
 */
public final class Move {
    private static final Landing[] LANDINGS = Landing.values();

    private int x;
    private int y;
    private int z;
    private int surface;
    private int fall;
    private int landing;
    private int measure;
    private int steps;

    /** Room for an answer. */
    public Move() { }

    Status read(int code, Frame frame) {
        Status status = Errors.answer(code);
        ByteBuffer b = frame.buffer;
        x = b.getInt(Frame.OUT + Layout.MOVE_AT + Layout.POINT_X);
        y = b.getInt(Frame.OUT + Layout.MOVE_AT + Layout.POINT_Y);
        z = b.getInt(Frame.OUT + Layout.MOVE_AT + Layout.POINT_Z);
        surface = b.getInt(Frame.OUT + Layout.MOVE_SURFACE);
        fall = b.getInt(Frame.OUT + Layout.MOVE_FALL);
        landing = b.getInt(Frame.OUT + Layout.MOVE_LANDING);
        measure = b.getInt(Frame.OUT + Layout.MOVE_MEASURE);
        steps = 0;
        return status;
    }

    Status readProgress(int code, Frame frame) {
        Status status = read(code, frame);
        steps = frame.buffer.getInt(Frame.OUT + Layout.PROGRESS_STEPS);
        return status;
    }

    /** Always fit to keep as the body's position. Its parts can be had without making a point. */
    public Point getAt() {
        return new Point(x, y, z);
    }

    public int getX() {
        return x;
    }

    public int getY() {
        return y;
    }

    public int getZ() {
        return z;
    }

    /** Of the floor there. */
    public int getSurface() {
        return surface;
    }

    /** Its longest fall, or 0. */
    public int getFall() {
        return fall;
    }

    /** What that fall did. */
    public Landing getLanding() {
        return LANDINGS[landing];
    }

    /** The number behind a refusal, such as the rise that is too high, or 0. */
    public int getMeasure() {
        return measure;
    }

    /** After a line or a route: how many steps it took, which is also the index of the one refused. */
    public int getSteps() {
        return steps;
    }

    @Override
    public String toString() {
        return "Move[at " + getAt() + ", fall " + fall + " " + getLanding() + ", measure " + measure + "]";
    }
}
