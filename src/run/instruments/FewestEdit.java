import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;

/** Runs whichever edit of a Java program a file in the working folder names. */
public final class FewestEdit {
    private FewestEdit() {
    }

    /**
     * Calls the edit's main method.
     *
     * @param arguments passed on to it
     * @throws IOException if no edit is named
     * @throws ReflectiveOperationException if it has no main method, or that throws
     */
    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        byte[] name = Files.readAllBytes(Paths.get("fewest-edit"));
        Class<?> edit = Class.forName(new String(name, StandardCharsets.UTF_8));
        Method main = edit.getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) arguments);
    }
}
