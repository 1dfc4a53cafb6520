package ledge;

import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.util.function.LongConsumer;

/** Owns native memory. Any thread may use it, and a call on a closed one throws IllegalStateException. */
public abstract class Resource implements AutoCloseable {
    private static final Cleaner CLEANER = Cleaner.create();

    private final Guard guard;
    private final Cleaner.Cleanable cleanable;

    Resource(long pointer, LongConsumer destroy) {
        guard = new Guard(getClass().getSimpleName(), pointer, destroy);
        cleanable = CLEANER.register(this, guard::close);
    }

    final Guard.Lease read() {
        Guard.Lease lease = guard.read();
        Reference.reachabilityFence(this);
        return lease;
    }

    final Guard.Lease write() {
        Guard.Lease lease = guard.write();
        Reference.reachabilityFence(this);
        return lease;
    }

    /** Frees the memory, once the calls under way have returned. The garbage collector does so otherwise. */
    @Override
    public final void close() {
        guard.close();
        cleanable.clean();
    }
}
