package fewest.recorder;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** The file of the record, which has a JSON value on each line. */
final class RecordFile {
    private final FileOutputStream file;
    private final StringBuilder waiting = new StringBuilder();
    private long written;

    RecordFile() throws IOException {
        file = new FileOutputStream("fewest-record");
    }

    long size() {
        return written + waiting.length();
    }

    void event(String name, String json) {
        waiting.append("{\"").append(name).append("\":").append(json).append("}\n");
    }

    void mark(String word) {
        waiting.append('"').append(word).append("\"\n");
    }

    void flush() {
        byte[] bytes = waiting.toString().getBytes(StandardCharsets.UTF_8);
        waiting.setLength(0);
        written += bytes.length;
        try {
            file.write(bytes);
        } catch (IOException full) {
            // The program must go on as it would. A record that is too long gets no more events.
            written = Integer.MAX_VALUE;
        }
    }

    /** Returns the text as a string of JSON, which is one of Java too. */
    static String quoted(CharSequence text) {
        StringBuilder json = new StringBuilder("\"");
        for (int at = 0; at < text.length(); at++) {
            char letter = text.charAt(at);
            int escape = "\"\\\n\t\r".indexOf(letter);
            if (escape >= 0) {
                json.append('\\').append("\"\\ntr".charAt(escape));
            } else if (letter < ' ') {
                json.append("\\u").append(Integer.toHexString(0x10000 + letter).substring(1));
            } else {
                json.append(letter);
            }
        }
        return json.append('"').toString();
    }
}
