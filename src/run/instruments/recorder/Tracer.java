package fewest.recorder;

import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * What the probes call: reach, then give for each variable, then record. In a gap of the record
 * each of these only reads a flag or two.
 *
 * <p>Threads take turns, so that one which is started for its large stack reads like a call.
 */
public final class Tracer extends Thread {
    private static final long MOST_NANOSECONDS_OF_WAITING = 2_000_000_000L;

    private static Site[] sites;
    private static Recording recording;
    private static volatile Thread running;
    /** The site whose values are being given, if they are wanted. */
    private static Site due;
    private static List<Object> values;

    private Tracer() {
    }

    static void start(Globals globals) throws IOException {
        sites = Site.ALL.toArray(new Site[0]);
        Printed printed = new Printed();
        System.setOut(new PrintStream(printed, false, "UTF-8"));
        recording = new Recording(globals, printed);
        running = currentThread();
        Runtime.getRuntime().addShutdownHook(new Tracer());
    }

    @Override
    public void run() {
        recording.finish();
    }

    private static boolean hasTurn() {
        return !recording.isOver && (running == currentThread() || takeTurn());
    }

    private static boolean takeTurn() {
        long began = System.nanoTime();
        while (System.nanoTime() - began < MOST_NANOSECONDS_OF_WAITING && !recording.isOver) {
            synchronized (Tracer.class) {
                State state = running.getState();
                if (state != State.RUNNABLE && state != State.BLOCKED || recording.isIdle()) {
                    running = currentThread();
                    return true;
                }
            }
            LockSupport.parkNanos(1_000_000);
        }
        recording.cut();
        return false;
    }

    /**
     * Begins a probe.
     *
     * @param number its site's
     */
    public static void reach(int number) {
        if (!recording.isMuted(number) && hasTurn() && recording.wants(sites[number])) {
            values = new ArrayList<>();
            due = sites[number];
        }
    }

    /** Ends a probe. */
    public static void record() {
        if (due != null && running == currentThread()) {
            Site site = due;
            due = null;
            recording.record(site, values);
        }
    }

    /** Is called when an exception ends a method. */
    public static void thrown() {
        if (hasTurn()) {
            recording.thrown();
        }
    }

    /**
     * Gives the next value of a probe.
     *
     * @param value a variable's, or the one that is returned
     */
    public static void give(boolean value) {
        if (due != null && running == currentThread()) {
            values.add(value);
        }
    }

    /**
     * Gives the next value of a probe.
     *
     * @param value a variable's, or the one that is returned
     */
    public static void give(char value) {
        if (due != null && running == currentThread()) {
            values.add(value);
        }
    }

    /**
     * Gives the next value of a probe.
     *
     * @param value a variable's, or the one that is returned
     */
    public static void give(int value) {
        if (due != null && running == currentThread()) {
            values.add(value);
        }
    }

    /**
     * Gives the next value of a probe.
     *
     * @param value a variable's, or the one that is returned
     */
    public static void give(long value) {
        if (due != null && running == currentThread()) {
            values.add(value);
        }
    }

    /**
     * Gives the next value of a probe.
     *
     * @param value a variable's, or the one that is returned
     */
    public static void give(float value) {
        if (due != null && running == currentThread()) {
            values.add(value);
        }
    }

    /**
     * Gives the next value of a probe.
     *
     * @param value a variable's, or the one that is returned
     */
    public static void give(double value) {
        if (due != null && running == currentThread()) {
            values.add(value);
        }
    }

    /**
     * Gives the next value of a probe.
     *
     * @param value a variable's, or the one that is returned
     */
    public static void give(Object value) {
        if (due != null && running == currentThread()) {
            values.add(value);
        }
    }
}
