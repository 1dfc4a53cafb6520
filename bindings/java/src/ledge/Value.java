package ledge;

import java.util.List;

/** Equality and text, from the parts of a value. */
abstract class Value {
    abstract List<Object> parts();

    @Override
    public boolean equals(Object other) {
        return other != null && other.getClass() == getClass() && parts().equals(((Value) other).parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    @Override
    public String toString() {
        return getClass().getSimpleName() + parts();
    }
}
