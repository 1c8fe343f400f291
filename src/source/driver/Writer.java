package fewest;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/** Writes an answer as JSON. */
final class Writer {
    private final StringBuilder json = new StringBuilder();
    /** More nodes than this are taken for a cycle. */
    private final int mostNodes;

    Writer(int mostNodes) {
        this.mostNodes = mostNodes;
    }

    /** Returns the fields that lead on from a node, or none if the class is no node. */
    static Field[] links(Class<?> type) {
        if (type.getName().startsWith("java.") || Reader.field(type, "val") == null) {
            return new Field[0];
        }
        Field next = Reader.field(type, "next");
        return next != null
            ? new Field[] {next}
            : new Field[] {Reader.field(type, "left"), Reader.field(type, "right")};
    }

    /** Where the declared type is a node, null is the empty list. */
    String written(Object value, Class<?> declared) throws IllegalAccessException {
        write(value == null && links(declared).length > 0 ? new int[0] : value);
        return json.toString();
    }

    private void write(Object value) throws IllegalAccessException {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            json.append(value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            string(value.toString());
        } else if (value instanceof Iterable) {
            list((Iterable<?>) value);
        } else if (value.getClass().isArray()) {
            array(value);
        } else if (links(value.getClass()).length > 0) {
            nodes(value);
        } else {
            json.append('(').append(value.getClass().getSimpleName()).append(')');
        }
    }

    private void string(String text) {
        json.append('"');
        for (char letter : text.toCharArray()) {
            if (letter < ' ') {
                json.append(String.format("\\u%04x", (int) letter));
            } else {
                json.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
            }
        }
        json.append('"');
    }

    private void list(Iterable<?> items) throws IllegalAccessException {
        String before = "";
        json.append('[');
        for (Object item : items) {
            json.append(before);
            write(item);
            before = ",";
        }
        json.append(']');
    }

    private void array(Object array) throws IllegalAccessException {
        List<Object> items = new ArrayList<>();
        for (int place = 0; place < Array.getLength(array); place++) {
            items.add(array instanceof int[] ? ((int[]) array)[place] : Array.get(array, place));
        }
        list(items);
    }

    private void nodes(Object first) throws IllegalAccessException {
        Field[] links = links(first.getClass());
        Field value = Reader.field(first.getClass(), "val");
        List<Object> places = new ArrayList<>();
        places.add(first);
        int end = 0;
        for (int place = 0; place < places.size(); place++) {
            Object node = places.get(place);
            if (place > mostNodes) {
                json.append("(nodes that never end)");
                return;
            } else if (node != null) {
                for (Field link : links) {
                    places.add(link.get(node));
                }
                places.set(place, value.get(node));
                end = place + 1;
            }
        }
        list(places.subList(0, end));
    }
}
