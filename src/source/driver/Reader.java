package fewest;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;

/**
 * Reads values by their types. The text is JSON as fewest writes it: with no spaces, and escapes
 * only for a quote and a backslash.
 */
final class Reader {
    private final String text;
    private int at;

    Reader(String text) {
        this.text = text;
    }

    /** Returns null for a class that has no such field. */
    static Field field(Class<?> type, String name) {
        for (Field field : type.getDeclaredFields()) {
            if (field.getName().equals(name)) {
                field.setAccessible(true);
                return field;
            }
        }
        return null;
    }

    Object read(Type type) throws ReflectiveOperationException {
        if (type instanceof WildcardType) {
            return read(((WildcardType) type).getUpperBounds()[0]);
        } else if (type instanceof ParameterizedType) {
            ParameterizedType generic = (ParameterizedType) type;
            List<Object> list = list(generic.getActualTypeArguments()[0]);
            return generic.getRawType() == LinkedList.class ? new LinkedList<>(list) : list;
        }
        Class<?> plain = (Class<?>) type;
        if (plain.isArray()) {
            return array(plain.getComponentType());
        } else if (peek() == '[') {
            return nodes(plain);
        }
        return peek() == '"' ? string(plain) : word(plain);
    }

    private char peek() {
        while (text.charAt(at) == ',' || text.charAt(at) == '\n') {
            at++;
        }
        return text.charAt(at);
    }

    private boolean takes(String word) {
        boolean isNext = peek() == word.charAt(0) && text.startsWith(word, at);
        at += isNext ? word.length() : 0;
        return isNext;
    }

    private List<Object> list(Type element) throws ReflectiveOperationException {
        if (!takes("[")) {
            throw new Misfit(bareWord());
        }
        List<Object> list = new ArrayList<>();
        while (!takes("]")) {
            list.add(takes("null") ? null : read(element));
        }
        return list;
    }

    private Object array(Class<?> element) throws ReflectiveOperationException {
        List<Object> list = list(element);
        Object array = Array.newInstance(element, list.size());
        for (int place = 0; place < list.size(); place++) {
            if (array instanceof int[]) {
                ((int[]) array)[place] = (Integer) list.get(place);
            } else {
                Array.set(array, place, list.get(place));
            }
        }
        return array;
    }

    /** A linked list or a tree, of the program's own class. */
    private Object nodes(Class<?> type) throws ReflectiveOperationException {
        if (type.isPrimitive() || type.getName().startsWith("java.")) {
            throw new Misfit(bareWord());
        }
        Field[] links = Writer.links(type);
        Constructor<?> constructor = type.getDeclaredConstructor(int.class);
        constructor.setAccessible(true);
        List<Object> nodes = new ArrayList<>();
        int place = -1;
        for (Object value : list(int.class)) {
            if (value != null) {
                nodes.add(constructor.newInstance(value));
                if (place >= 0) {
                    Object parent = nodes.get(place / links.length);
                    links[place % links.length].set(parent, nodes.get(nodes.size() - 1));
                }
            }
            place++;
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    private Object string(Class<?> type) {
        StringBuilder letters = new StringBuilder();
        for (at++; text.charAt(at) != '"'; at++) {
            at += text.charAt(at) == '\\' ? 1 : 0;
            letters.append(text.charAt(at));
        }
        at++;
        if (type == String.class) {
            return letters.toString();
        } else if ((type == char.class || type == Character.class) && letters.length() == 1) {
            return letters.charAt(0);
        }
        throw new Misfit(letters.toString());
    }

    private String bareWord() {
        int start = at;
        while (",]\n".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return text.substring(start, at);
    }

    private Object word(Class<?> type) {
        String word = bareWord();
        try {
            return type == int.class ? Integer.valueOf(word) : parsed(word, type.getName());
        } catch (NumberFormatException unfit) {
            throw new Misfit(word);
        }
    }

    private static Object parsed(String word, String type) {
        switch (type.toLowerCase(java.util.Locale.ROOT).replace("java.lang.", "")) {
            case "integer":
                return Integer.valueOf(word);
            case "long":
                return Long.valueOf(word);
            case "short":
                return Short.valueOf(word);
            case "double":
                return Double.valueOf(word);
            case "float":
                return Float.valueOf(word);
            case "boolean":
                if (word.equals("true") || word.equals("false")) {
                    return Boolean.valueOf(word);
                }
                throw new Misfit(word);
            default:
                throw new Misfit(word);
        }
    }

    /** A value does not fit its type. */
    static final class Misfit extends RuntimeException {
        private static final long serialVersionUID = 1;

        Misfit(String value) {
            super(value);
        }
    }
}
