package ledge;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.LongConsumer;

/**
 * Keeps a handle to the threading rule of ledge.h: many readers, or one writer. Unlike a ReadWriteLock, it
 * gives threads separate counters, lets a filter ask questions while a change waits, and closes without waiting.
 */
final class Guard {
    private static final int STRIPES = 16;
    private static final int WAITING = 1;
    private static final int WRITING = 2;
    private static final int CLOSED = 4;

    /** The right to use the handle, until it is closed. As a number, how many readers have it. */
    @SuppressWarnings("serial")
    final class Lease extends AtomicInteger implements AutoCloseable {
        final long pointer;
        // Keeps each counter on a cache line of its own.
        long pad1, pad2, pad3, pad4, pad5, pad6;

        private Lease(long pointer) {
            this.pointer = pointer;
        }

        @Override
        public void close() {
            if (this == writer) {
                update(0, WRITING);
                return;
            }
            decrementAndGet();
            if (flags != 0) {
                update(0, 0);
            }
        }
    }

    private final Lease[] readers = new Lease[STRIPES];
    private final Lease writer;
    private final String name;
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition changed = lock.newCondition();
    // A reader counts itself and then reads the flags, and a writer does the reverse, so one sees the other.
    // They change only under the lock.
    private volatile int flags;
    private LongConsumer destroy;

    Guard(String name, long pointer, LongConsumer destroy) {
        this.name = name;
        this.destroy = destroy;
        Arrays.setAll(readers, i -> new Lease(pointer));
        writer = new Lease(pointer);
    }

    Lease read() {
        Lease lease = readers[(int) Thread.currentThread().getId() & STRIPES - 1];
        lease.incrementAndGet();
        return flags == 0 ? lease : readInTurn(lease);
    }

    private Lease readInTurn(Lease lease) {
        lease.close();
        lock.lock();
        try {
            // The change that waits may be waiting for this filter's own call.
            int obstacles = Frame.inFilter() ? WRITING : WRITING | WAITING;
            for (requireOpen(); (flags & obstacles) != 0; requireOpen()) {
                await();
            }
            lease.incrementAndGet();
            return lease;
        } finally {
            lock.unlock();
        }
    }

    Lease write() {
        lock.lock();
        try {
            for (requireOpen(); !tryWrite(); requireOpen()) {
                await();
            }
            return writer;
        } finally {
            lock.unlock();
        }
    }

    private boolean tryWrite() {
        if ((flags & WRITING) != 0) {
            return false;
        }
        flags |= WAITING;
        if (isRead()) {
            return false;
        }
        flags = WRITING;
        return true;
    }

    void close() {
        update(CLOSED, 0);
    }

    private void await() {
        if (Frame.inFilter()) {
            update(0, WAITING); // any other writer wakes, and sets it again
            throw new IllegalStateException("The " + name + " is in use, and a filter cannot wait for it.");
        }
        changed.awaitUninterruptibly();
    }

    private void requireOpen() {
        if ((flags & CLOSED) != 0) {
            throw new IllegalStateException("The " + name + " is closed.");
        }
    }

    private boolean isRead() {
        for (Lease lease : readers) {
            if (lease.get() != 0) {
                return true;
            }
        }
        return false;
    }

    /** Changes the flags, frees a closed handle that its last user has left, and wakes all who wait. */
    private void update(int set, int cleared) {
        lock.lock();
        try {
            flags = (flags | set) & ~cleared;
            if ((flags & (CLOSED | WRITING)) == CLOSED && destroy != null && !isRead()) {
                destroy.accept(writer.pointer);
                destroy = null;
            }
            changed.signalAll();
        } finally {
            lock.unlock();
        }
    }
}
