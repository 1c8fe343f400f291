import java.lang.reflect.Method;
import java.util.Map;

/** Runs a Java program, and writes its stack to the error output every few milliseconds. */
public final class FewestSampler extends Thread {
    private static final int MILLISECONDS_BETWEEN = 2;
    private static final int MOST_CALLS = 64;

    private FewestSampler() {
        setDaemon(true);
    }

    /**
     * Starts sampling, and then the program.
     *
     * @param arguments the program's main class
     * @throws ReflectiveOperationException if it has no main method, or that throws
     */
    public static void main(String[] arguments) throws ReflectiveOperationException {
        new FewestSampler().start();
        Method main = Class.forName(arguments[0]).getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
    }

    /** Returns the program's own places in a stack, innermost first. */
    private static String ownLines(StackTraceElement[] stack) {
        StringBuilder places = new StringBuilder();
        for (int depth = 0; depth < Math.min(stack.length, MOST_CALLS); depth++) {
            StackTraceElement call = stack[depth];
            if (!call.getClassName().matches("(java|jdk|sun)\\..*|FewestSampler")) {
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
                        System.err.print("\nfewest-sample\n" + places);
                    }
                }
            }
        } catch (InterruptedException stopped) {
            interrupt();
        }
    }
}
