package fewest.recorder;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/** The constants of a class file, to which more can be added. */
final class Pool {
    /** The bytes that follow each tag, from 0 to 20. A text gives its own length. */
    private static final String SIZES = "000448822444400324422";

    private final ByteBuffer file;
    private final int[] offsets;
    private final int end;
    private final Bytes added = new Bytes();
    private final Map<String, Integer> methods = new HashMap<>();
    private int count;

    /** Leaves the file at the end of its constants. */
    Pool(ByteBuffer file) {
        this.file = file;
        count = file.getChar(8);
        offsets = new int[count];
        int at = 10;
        int index = 1;
        while (index < count) {
            int tag = file.get(at);
            offsets[index] = at + 1;
            at += 1 + (tag == 1 ? 2 + file.getChar(at + 1) : SIZES.charAt(tag) - '0');
            index += tag == 5 || tag == 6 ? 2 : 1;
        }
        end = at;
        file.position(end);
    }

    String text(int index) throws IOException {
        return new DataInputStream(new ByteArrayInputStream(file.array(), offsets[index], end))
            .readUTF();
    }

    String className(int index) throws IOException {
        return text(file.getChar(offsets[index])).replace('/', '.');
    }

    /** Returns the name of the field or method that an instruction refers to. */
    String memberName(int index) throws IOException {
        return text(file.getChar(offsets[file.getChar(offsets[index] + 2)]));
    }

    String memberType(int index) throws IOException {
        return text(file.getChar(offsets[file.getChar(offsets[index] + 2)] + 2));
    }

    int addText(String ascii) {
        added.u1(1).u2(ascii.length());
        for (char letter : ascii.toCharArray()) {
            added.u1(letter);
        }
        return count++;
    }

    int addClass(String name) {
        int text = addText(name);
        added.u1(7).u2(text);
        return count++;
    }

    int addMethod(Class<?> owner, String name, String type) {
        if (!methods.containsKey(name + type)) {
            int ownerIndex = addClass(owner.getName().replace('.', '/'));
            int nameIndex = addText(name);
            int typeIndex = addText(type);
            added.u1(12).u2(nameIndex).u2(typeIndex).u1(10).u2(ownerIndex).u2(count);
            count += 2;
            methods.put(name + type, count - 1);
        }
        return methods.get(name + type);
    }

    /** Returns the file up to the end of its constants, with those that were added. */
    Bytes written() {
        return new Bytes().copy(file, 0, 8).u2(count).copy(file, 10, end).add(added);
    }
}
