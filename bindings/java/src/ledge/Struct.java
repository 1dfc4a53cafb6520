package ledge;

import java.nio.ByteBuffer;

/** Lays out a struct of ledge.h at an offset. */
interface Struct {
    void write(ByteBuffer buffer, int at);
}
