package fewest.recorder;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Follows the calls and lines of a run, and decides which of them are written. */
final class Recording {
    static final int MOST_BYTES = 4 << 20;
    private static final int MOST_LINES = 10_000;
    private static final int OFTEN = 4;
    private static final int REPEATS_BEFORE_GAP = 500;
    private static final int MOST_RESUMED = 50;

    /** One call that is going on. Its object is used again, so a call in a gap makes none. */
    private static final class Frame {
        String name;
        Thread thread;
        int line;
        /** The last head of a loop that it has passed since that line began, or -1. */
        int head;
        Map<String, Object> variables;
        Map<String, String> written;
    }

    boolean isOver;

    private final RecordFile file = new RecordFile();
    private final Globals globals;
    private final Printed printed;
    private final List<Frame> frames = new ArrayList<>();
    private final int[] counts = new int[1 << 16];
    private final boolean[] muted = new boolean[Site.ALL.size()];
    private Map<String, String> writtenGlobals;
    private int depth;
    /** How many of the outermost frames the record does not know of. */
    private int untold;
    private int lines;
    private int repeats;
    private boolean isInGap;

    Recording(Globals globals, Printed printed) throws IOException {
        this.globals = globals;
        this.printed = printed;
    }

    /** Returns whether the site can be passed by at once, on any thread. */
    boolean isMuted(int site) {
        return muted[site];
    }

    boolean isIdle() {
        return depth == 0;
    }

    /** Returns whether the site's values are needed. If not, it has been dealt with. */
    boolean wants(Site site) {
        if (site.kind == Site.Kind.CALL) {
            if (isInGap) {
                push(site);
            }
            return !isInGap;
        } else if (site.kind == Site.Kind.RETURN) {
            depth -= isInGap ? 1 : 0;
            return !isInGap;
        }
        return isInGap ? counts[site.line] < OFTEN : beginsLine(site);
    }

    /** A loop that is all on one line begins that line again on each round. */
    private boolean beginsLine(Site site) {
        Frame frame = frames.get(depth - 1);
        boolean isHead = site.kind == Site.Kind.LOOP_HEAD;
        boolean begins = site.line != frame.line || isHead && frame.head >= site.number;
        if (begins || isHead) {
            frame.head = isHead ? site.number : -1;
        }
        return begins;
    }

    private void push(Site site) {
        if (depth == frames.size()) {
            frames.add(new Frame());
        }
        Frame frame = frames.get(depth++);
        frame.name = site.function;
        if (site.function == null) {
            globals.add(site.owner);
            frame.name = depth > 1 ? Values.simpleName(site.owner) : null;
        }
        frame.thread = Thread.currentThread();
        frame.line = 0;
        frame.variables = null;
        frame.written = null;
    }

    synchronized void record(Site site, List<Object> values) {
        boolean isCall = site.kind == Site.Kind.CALL;
        if (isOver || !isCall && frames.get(depth - 1).thread != Thread.currentThread()) {
            cut();
            return;
        }
        if (isCall) {
            writeChanges();
            push(site);
            globals.add(site.owner);
            writeIfNamed("call", RecordFile.quoted(String.valueOf(frames.get(depth - 1).name)));
        } else if (isInGap) {
            resume();
        }
        Map<String, Object> variables = new LinkedHashMap<>();
        for (String name : site.names) {
            variables.put(name, values.get(variables.size()));
        }
        frames.get(depth - 1).variables = variables;
        writeChanges();
        if (site.kind == Site.Kind.RETURN) {
            boolean hasResult = values.size() > site.names.size();
            leave(hasResult ? Values.json(values.get(site.names.size())) : null);
        } else if (!isCall) {
            writeLine(site.line);
        }
    }

    /** The main class's initializer is like the top level of a script, which is no call. */
    private void writeIfNamed(String event, String json) {
        if (frames.get(depth - 1).name != null) {
            write(event, json);
        }
    }

    private void write(String event, String json) {
        if (file.size() + json.length() > MOST_BYTES) {
            cut();
        } else if (!isOver) {
            file.event(event, json);
        }
    }

    synchronized void thrown() {
        if (isInGap) {
            depth--;
        } else {
            writeChanges();
            leave(null);
        }
    }

    private void leave(String result) {
        writeIfNamed("return", String.valueOf(result));
        depth--;
        if (untold > 0 && depth <= untold || ++repeats > 2 * REPEATS_BEFORE_GAP) {
            skip();
        }
    }

    private void writeLine(int line) {
        repeats = counts[line] < OFTEN ? 0 : repeats + 1;
        if (repeats > REPEATS_BEFORE_GAP) {
            skip();
        } else if (lines++ == MOST_LINES) {
            cut();
        } else {
            counts[line]++;
            frames.get(depth - 1).line = line;
            write("line", Integer.toString(line));
            file.flush();
        }
    }

    private void skip() {
        if (!isOver) {
            file.mark("skip");
            file.flush();
        }
        isInGap = true;
        for (Site site : Site.ALL) {
            boolean isLine = site.kind == Site.Kind.LINE || site.kind == Site.Kind.LOOP_HEAD;
            muted[site.number] = isLine && counts[site.line] >= OFTEN;
        }
    }

    private void resume() {
        isInGap = false;
        Arrays.fill(muted, false);
        writtenGlobals = null;
        untold = Math.max(0, depth - MOST_RESUMED);
        List<String> names = new ArrayList<>();
        for (Frame frame : frames.subList(untold, depth)) {
            frame.line = 0;
            frame.head = -1;
            frame.variables = null;
            frame.written = null;
            if (frame.name != null) {
                names.add(RecordFile.quoted(frame.name));
            }
        }
        write("resume", names.toString());
    }

    synchronized void cut() {
        if (!isOver) {
            isOver = true;
            Arrays.fill(muted, true);
            file.mark("cut");
            file.flush();
        }
    }

    synchronized void finish() {
        if (!isInGap && !isOver) {
            writeChanges();
            file.flush();
        }
        isOver = true;
    }

    private void writeChanges() {
        String text = printed.take();
        if (!text.isEmpty()) {
            write("printed", RecordFile.quoted(text));
        }
        Frame frame = depth == 0 ? null : frames.get(depth - 1);
        if (frame != null && frame.variables != null) {
            frame.written = writeChanged("locals", withFields(frame.variables), frame.written);
        }
        writtenGlobals = writeChanged("globals", globals.values(), writtenGlobals);
    }

    private static Map<String, Object> withFields(Map<String, Object> variables) {
        Map<String, Object> all = new LinkedHashMap<>(variables);
        Object self = all.remove("this");
        if (self != null) {
            for (Map.Entry<String, Object> it : Values.fieldsOf(self).entrySet()) {
                all.put("this." + it.getKey(), it.getValue());
            }
        }
        return all;
    }

    /** Returns what the record now has of these variables. */
    private Map<String, String> writeChanged(
            String event, Map<String, Object> variables, Map<String, String> before) {
        Map<String, String> now = new HashMap<>();
        List<String> changed = new ArrayList<>();
        for (Map.Entry<String, Object> it : variables.entrySet()) {
            String json = Values.json(it.getValue());
            now.put(it.getKey(), json);
            if (json != null && (before == null || !json.equals(before.get(it.getKey())))) {
                changed.add(RecordFile.quoted(it.getKey()) + ":" + json);
            }
        }
        if (!changed.isEmpty()) {
            write(event, "{" + String.join(",", changed) + "}");
        }
        return now;
    }
}
