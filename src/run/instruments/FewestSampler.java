import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** Runs a Java program, and records its stack every few milliseconds. */
public final class FewestSampler extends Thread {
    private static final int MILLISECONDS_BETWEEN = 2;
    private static final int MOST_CALLS = 64;
    private static OutputStream record;

    private FewestSampler() {
        setDaemon(true);
    }

    /**
     * Starts sampling, and then the program.
     *
     * @param arguments the program's main class
     * @throws ReflectiveOperationException if it has no main method, or that throws
     * @throws IOException if there can be no record
     */
    public static void main(String[] arguments) throws ReflectiveOperationException, IOException {
        record = new FileOutputStream("fewest-record", true);
        new FewestSampler().start();
        Method main = Class.forName(arguments[0]).getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
    }

    /** Adds lines to the record. Where that fails, only what they say is lost. */
    static boolean write(String lines) {
        try {
            record.write(("\n" + lines).getBytes(StandardCharsets.UTF_8));
            return true;
        } catch (IOException lost) {
            return false;
        }
    }

    private static boolean isOwn(StackTraceElement call) {
        String name = call.getClassName();
        boolean isLibrary =
                name.startsWith("java.") || name.startsWith("jdk.") || name.startsWith("sun.");
        return !isLibrary && !name.startsWith("FewestSampler");
    }

    /** Returns the program's own places in a stack, innermost first. */
    private static String ownLines(StackTraceElement[] stack) {
        StringBuilder places = new StringBuilder();
        for (int depth = 0; depth < Math.min(stack.length, MOST_CALLS); depth++) {
            StackTraceElement call = stack[depth];
            if (isOwn(call)) {
                places.append(call.getFileName() + ":" + call.getLineNumber() + "\n");
            }
        }
        return places.toString();
    }

    @Override
    public void run() {
        try {
            while (true) {
                sleep(MILLISECONDS_BETWEEN);
                for (Map.Entry<Thread, StackTraceElement[]> it : getAllStackTraces().entrySet()) {
                    String places = ownLines(it.getValue());
                    // A thread that only waits for another is not the one that is stuck.
                    if (it.getKey().getState() != State.WAITING && !places.isEmpty()) {
                        // In its own code, a thread stops only at the end of a round or of a call.
                        String exact = isOwn(it.getValue()[0]) ? "" : " exact";
                        write("fewest-sample" + exact + "\n" + places);
                    }
                }
            }
        } catch (InterruptedException stopped) {
            interrupt();
        }
    }
}
