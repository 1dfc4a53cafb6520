package ledge;

/** A call that could not be carried out, such as opening a damaged map. */
public final class LedgeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Status status;

    LedgeException(Status status, String what) {
        super(status + ": " + what);
        this.status = status;
    }

    /** Why it failed. */
    public Status getStatus() {
        return status;
    }
}
