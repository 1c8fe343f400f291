package fewest;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;

/** One run of the program, with classes, streams and threads of its own. */
final class Case implements Runnable {
    /** How long a thread that is left over gets to answer an interrupt. */
    private static final long TIMEOUT_MILLIS = 1000;
    private static final boolean WINDOWS = File.separatorChar == '\\';
    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();
    /** Every thread that a case starts is born into this group. */
    private static final ThreadGroup THREADS = new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            if (!StandIn.running.exited) {
                super.uncaughtException(thread, error);
            }
        }
    };

    private final Thread server = Thread.currentThread();
    private final Program program;
    private final ClassLoader loader;
    private final FileInputStream input;
    private final FileOutputStream output;
    private final FileOutputStream errors;
    private volatile boolean exited;
    private volatile boolean declined;
    private volatile int status;
    private volatile long cpuNanos;

    Case(Program program, File folder) throws IOException {
        this.program = program;
        loader = program.newLoader();
        input = new FileInputStream(new File(folder, "input"));
        output = new FileOutputStream(new File(folder, "output"), true);
        errors = new FileOutputStream(new File(folder, "errors"), true);
    }

    static long heapInUse() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    /** Runs the case, and returns the reply. */
    String runToEnd() throws IOException, InterruptedException {
        StandIn.running = this;
        StandIn.in = input.getFD();
        StandIn.out = output.getFD();
        StandIn.err = errors.getFD();
        System.setIn(new BufferedInputStream(input));
        System.setOut(printer(output, "stdout.encoding"));
        System.setErr(printer(errors, "stderr.encoding"));

        long heapBefore = heapInUse();
        Thread main = new Thread(THREADS, this, "main");
        main.setContextClassLoader(loader);
        main.start();
        awaitExit();
        long memory = Math.max(0, heapInUse() - heapBefore);
        if (!endThreads() || declined) {
            return "declined";
        }
        return new StringBuilder("ended ").append(WINDOWS ? status : status & 0xFF)
            .append(' ').append(cpuNanos / 1000).append(' ').append(memory).toString();
    }

    private static PrintStream printer(FileOutputStream file, String property) throws IOException {
        String encoding = System.getProperty(property, System.getProperty("file.encoding"));
        return new PrintStream(new BufferedOutputStream(file), true, encoding);
    }

    /** The case's main thread. */
    @Override
    public void run() {
        try {
            program.callMain(loader);
        } catch (InvocationTargetException thrown) {
            crash(thrown.getCause());
        } catch (ReflectiveOperationException | LinkageError unusual) {
            // Only the real launcher knows what to say of a missing main or a failed initializer.
            decline();
        } catch (Error ofInitializer) {
            crash(ofInitializer);
        } finally {
            cpuNanos = CLOCK.getCurrentThreadCpuTime();
        }
    }

    private void crash(Throwable error) {
        synchronized (this) {
            if (exited) {
                return;
            }
            status = 1;
        }
        // Under the program's frames lie those of reflection, and ours.
        StackTraceElement[] frames = error.getStackTrace();
        int kept = frames.length;
        while (kept > 0 && frames[kept - 1].getClassName().matches("(fewest|java|jdk|sun)\\..*")) {
            kept--;
        }
        error.setStackTrace(Arrays.copyOf(frames, kept));
        Thread main = Thread.currentThread();
        main.getUncaughtExceptionHandler().uncaughtException(main, error);
    }

    /**
     * Ends the case, and returns what its thread is to throw. The streams are closed first, as a
     * real exit runs no `finally` block and flushes nothing.
     */
    synchronized Error exit(int exitStatus) {
        if (!exited) {
            exited = true;
            status = exitStatus;
            for (Closeable stream : Arrays.<Closeable>asList(input, output, errors)) {
                try {
                    stream.close();
                } catch (IOException error) {
                    declined = true;
                }
            }
            server.interrupt();
        }
        return new Error("the case has ended");
    }

    /** As {@link #exit}, for a program that has to be run in a JVM of its own. */
    synchronized Error decline() {
        declined |= !exited;
        return exit(1);
    }

    /** Waits, as a JVM does, for an exit or for the last thread that is no daemon. */
    private void awaitExit() {
        try {
            for (Thread thread = anyThread(false); thread != null; thread = anyThread(false)) {
                thread.join();
            }
        } catch (InterruptedException byExit) {
            return;
        }
        exit(status);
        Thread.interrupted();
    }

    /** Returns whether all of them ended: a JVM cannot stop a thread that ignores interrupts. */
    private static boolean endThreads() throws InterruptedException {
        THREADS.interrupt();
        for (Thread thread = anyThread(true); thread != null; thread = anyThread(true)) {
            thread.join(TIMEOUT_MILLIS);
            if (thread.isAlive()) {
                return false;
            }
        }
        return true;
    }

    private static Thread anyThread(boolean daemonsToo) {
        Thread[] threads = new Thread[THREADS.activeCount() + 16];
        for (Thread thread : Arrays.copyOf(threads, THREADS.enumerate(threads))) {
            if (daemonsToo || !thread.isDaemon()) {
                return thread;
            }
        }
        return null;
    }
}
