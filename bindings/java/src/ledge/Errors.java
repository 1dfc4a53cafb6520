package ledge;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Turns the library's errors into exceptions. */
final class Errors {
    private static final int FIRST_ERROR = Status.BAD_ARGUMENT.getCode();
    private static final int ENOENT = 2;

    private Errors() { }

    /** Passes an answer on, and throws an error. */
    static Status answer(int code) {
        if (code >= FIRST_ERROR) {
            require(code, "this question");
        }
        return Status.of(code);
    }

    /** For a call that has no refusals: throws all but success. */
    static void require(int code, String what) {
        if (code == FIRST_ERROR) {
            throw new IllegalArgumentException(
                "An argument is out of range, or does not suit the others: " + what + ".");
        }
        if (code != 0) {
            throw new LedgeException(Status.of(code), what);
        }
    }

    /** Throws for a negative code, which is minus errno, and passes on any other. */
    static int file(int code, Path path) throws IOException {
        if (code == -ENOENT) {
            throw new NoSuchFileException(path.toString());
        }
        if (code < 0) {
            throw new FileSystemException(path.toString(), null, Memory.text(Memory.strerror(-code)));
        }
        return code;
    }

    static int within(String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(what + " is from " + least + " to " + most + ", not " + value + ".");
        }
        return value;
    }
}
