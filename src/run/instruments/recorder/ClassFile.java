package fewest.recorder;

import java.io.IOException;
import java.nio.ByteBuffer;

/** Puts probes into each method of a class that was compiled from the learner's entry file. */
final class ClassFile {
    private static final int SYNTHETIC = 0x1000;

    private final ByteBuffer file;
    private final Pool pool;
    private final String name;
    private final int constantsEnd;
    private final int methods;
    private boolean hasInitializer;

    ClassFile(byte[] bytes) throws IOException {
        file = ByteBuffer.wrap(bytes);
        pool = new Pool(file);
        constantsEnd = file.position();
        name = pool.className(file.getChar(constantsEnd + 2));
        methods = afterMembers(constantsEnd + 8 + 2 * file.getChar(constantsEnd + 6));
        hasInitializer = !pool.className(file.getChar(constantsEnd + 4)).equals("java.lang.Object");
    }

    private int afterMembers(int start) {
        int at = start + 2;
        for (int left = file.getChar(start); left > 0; left--) {
            at = afterAttributes(at + 6);
        }
        return at;
    }

    private int afterAttributes(int start) {
        int at = start + 2;
        for (int left = file.getChar(start); left > 0; left--) {
            at += 6 + file.getInt(at + 2);
        }
        return at;
    }

    /** Returns where the contents of an attribute begin in the list that starts here, or 0. */
    private int attribute(int start, String wanted) throws IOException {
        int at = start + 2;
        for (int left = file.getChar(start); left > 0; left--) {
            if (pool.text(file.getChar(at)).equals(wanted)) {
                return at + 6;
            }
            at += 6 + file.getInt(at + 2);
        }
        return 0;
    }

    String name() {
        return name;
    }

    /** Returns whether a look at its static fields may run code, once it has been rewritten. */
    boolean hasInitializer() {
        return hasInitializer;
    }

    boolean isFrom(Source source) throws IOException {
        int at = attribute(afterMembers(methods), "SourceFile");
        boolean isWritten = (file.getChar(constantsEnd) & SYNTHETIC) == 0;
        return isWritten && at > 0 && pool.text(file.getChar(at)).equals(source.name);
    }

    byte[] rewritten(Source source, boolean traces) throws IOException {
        Bytes rest = new Bytes();
        int copied = constantsEnd;
        int at = methods + 2;
        for (int left = file.getChar(methods); left > 0; left--) {
            String method = pool.text(file.getChar(at + 2));
            String type = pool.text(file.getChar(at + 4));
            int start = attribute(at + 6, "Code");
            boolean isWritten = (file.getChar(at) & SYNTHETIC) == 0 || method.startsWith("lambda$");
            at = afterAttributes(at + 6);
            hasInitializer |= method.equals("<clinit>");
            if (start == 0 || !isWritten) {
                continue;
            }
            Probes probes = new Probes(pool, new Code(file, start, pool), name, method, source);
            if (!probes.isEmpty()) {
                String result = type.substring(type.indexOf(')') + 1);
                Bytes code = traces ? probes.forTracer(result) : probes.forCoverage();
                rest.copy(file, copied, start - 4).u4(code.size()).add(code);
                copied = start + file.getInt(start - 4);
            }
        }
        return pool.written().add(rest.copy(file, copied, file.limit())).toByteArray();
    }
}
