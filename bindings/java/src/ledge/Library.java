package ledge;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Loads the native library that the jar carries. */
final class Library {
    private static boolean loaded;

    private Library() { }

    static synchronized void load() {
        if (loaded) {
            return;
        }
        String chosen = System.getProperty("ledge.library");
        if (chosen == null) {
            loadFromJar();
        } else {
            System.load(Path.of(chosen).toAbsolutePath().toString());
        }
        loaded = true;
    }

    private static void loadFromJar() {
        String system = System.getProperty("os.name").split(" ")[0].toLowerCase(Locale.ROOT);
        String processor = System.getProperty("os.arch").replace("amd64", "x86_64");
        String name = System.mapLibraryName("ledge_jni");
        String resource = "native/" + system + "-" + processor + "/" + name;
        try (InputStream library = Library.class.getResourceAsStream(resource)) {
            if (library == null) {
                throw new UnsatisfiedLinkError("The jar has no ledge/" + resource + ": build it on this platform.");
            }
            // Only this user can write to the folder, so nobody can swap the file before it loads.
            Path folder = Files.createTempDirectory("ledge");
            Path file = folder.resolve(name).toAbsolutePath();
            try {
                Files.copy(library, file);
                System.load(file.toString());
            } finally {
                // Windows keeps a loaded library, which is no reason to fail.
                file.toFile().delete();
                folder.toFile().delete();
            }
        } catch (IOException error) {
            throw new UnsatisfiedLinkError("Ledge cannot unpack its library into java.io.tmpdir: " + error
                + ". Unpack ledge/" + resource + " yourself, and name it with -Dledge.library=FILE.");
        }
    }
}
