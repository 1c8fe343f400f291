package fewest.recorder;

import java.util.ArrayList;
import java.util.List;

/** A place at which the program tells the tracer of itself. */
final class Site {
    /** What is about to happen there. */
    enum Kind { CALL, LINE, LOOP_HEAD, RETURN }

    /** A site's number is its place here. */
    static final List<Site> ALL = new ArrayList<>();

    final int number = ALL.size();
    final Kind kind;
    final int line;
    /** The class that it is in. */
    final String owner;
    /** Null in a static initializer. */
    final String function;
    /** Of the values that are given there, in order. One more is what a method returns. */
    final List<String> names = new ArrayList<>();

    Site(Kind kind, int line, String owner, String function) {
        this.kind = kind;
        this.line = line;
        this.owner = owner;
        this.function = function;
    }
}
