package fewest.recorder;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/** Passes on what the program prints, and keeps a copy until that is taken. */
final class Printed extends OutputStream {
    private final PrintStream real = System.out;
    private final Bytes kept = new Bytes();

    @Override
    public void write(int value) {
        real.write(value);
        if (!isFull()) {
            kept.write(value);
        }
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
        real.write(bytes, start, length);
        if (!isFull()) {
            kept.write(bytes, start, length);
        }
    }

    @Override
    public void flush() {
        real.flush();
    }

    @Override
    public void close() {
        real.close();
    }

    /** Returns whether more was printed than a record holds. */
    boolean isFull() {
        return kept.size() > Recording.MOST_BYTES;
    }

    /** Returns what was printed since the last time, without a character that is not whole yet. */
    String take() {
        if (kept.size() == 0) {
            return "";
        }
        ByteBuffer bytes = ByteBuffer.wrap(kept.toByteArray());
        CharBuffer text = CharBuffer.allocate(bytes.limit());
        StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE)
            .decode(bytes, text, false);
        kept.reset();
        kept.copy(bytes, bytes.position(), bytes.limit());
        return new String(text.array(), 0, text.position());
    }
}
