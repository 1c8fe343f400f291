package fewest.recorder;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;

/** A part of a class file that is being written. */
final class Bytes extends ByteArrayOutputStream {
    private static final long serialVersionUID = 1;

    Bytes u1(int value) {
        write(value);
        return this;
    }

    Bytes u2(int value) {
        return u1(value >> 8).u1(value);
    }

    Bytes u4(int value) {
        return u2(value >> 16).u2(value);
    }

    Bytes copy(ByteBuffer from, int start, int end) {
        write(from.array(), start, end - start);
        return this;
    }

    Bytes add(Bytes other) {
        write(other.buf, 0, other.count);
        return this;
    }

    Bytes attribute(int name, Bytes contents) {
        return u2(name).u4(contents.size()).add(contents);
    }
}
