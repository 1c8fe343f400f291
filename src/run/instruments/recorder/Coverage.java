package fewest.recorder;

import java.io.IOException;
import java.util.BitSet;

/** Records each line the first time that it runs. */
public final class Coverage {
    /** Those that have a probe. */
    static final BitSet LINES = new BitSet();

    private static final boolean[] HAS_RUN = new boolean[1 << 16];
    private static RecordFile record;

    private Coverage() {
    }

    static void start() throws IOException {
        record = new RecordFile();
        record.event("lines", LINES.toString().replace('{', '[').replace('}', ']'));
        record.flush();
    }

    /**
     * Is called before each statement.
     *
     * @param line the statement's
     */
    public static void ran(int line) {
        if (!HAS_RUN[line & 0xffff]) {
            first(line & 0xffff);
        }
    }

    private static synchronized void first(int line) {
        record.event("line", Integer.toString(line));
        record.flush();
        HAS_RUN[line] = true;
    }
}
