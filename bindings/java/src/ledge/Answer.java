package ledge;

/** A status, and what goes with it. */
public final class Answer<T> {
    public final Status status;
    /** After a refusal, a list is empty and any other value is null, unless the call says otherwise. */
    public final T value;

    Answer(int code, T value) {
        this.status = Errors.answer(code);
        this.value = value;
    }

    /** Whether the rules allow it. */
    public boolean isOk() {
        return status == Status.OK;
    }

    @Override
    public String toString() {
        return value == null ? status.toString() : status + " " + value;
    }
}
