package ledge;

/** What a fall does to a body. */
public enum Landing { SAFE, HURT, FATAL }
