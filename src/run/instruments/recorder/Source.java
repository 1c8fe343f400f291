package fewest.recorder;

import java.io.File;
import java.io.IOException;

/** The learner's entry file. The compiler also gives code to lines that hold no statement. */
final class Source {
    private static final String[] HEADINGS =
        {" class ", " record ", " enum ", " else {", " catch "};

    final String name;
    private final String[] lines;

    Source(File file) throws IOException {
        name = file.getName();
        String text = new String(Loader.read(file), "UTF-8");
        lines = text.replace("\r\n", "\n").replace('\r', '\n').split("\n");
    }

    boolean hasStatement(int line) {
        String text = line < 1 || line > lines.length ? "" : lines[line - 1];
        int first = 0;
        while (first < text.length() && " \t{}();".indexOf(text.charAt(first)) >= 0) {
            first++;
        }
        String rest = text.substring(first);
        if (rest.indexOf(';') < 0) {
            for (String word : HEADINGS) {
                if ((" " + rest).contains(word) && rest.indexOf('"') < 0) {
                    return false;
                }
            }
        }
        return !rest.isEmpty() && !rest.startsWith("//");
    }
}
