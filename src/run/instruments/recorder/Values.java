package fewest.recorder;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes values for the record. It calls methods only of classes that call none of a learner's. */
final class Values {
    private static final int MOST_LETTERS = 200;
    private static final int MOST_FLAT = 100;
    private static final int MOST_NESTED = 16;
    private static final int MOST_LEVELS = 3;
    private static final String[] HIDDEN = {
        "java/io/", "java/util/Scanner", "java/util/StringTokenizer", "java/util/function/",
        "java/util/Comparator", "java/util/Iterator", "java/util/stream/", "java/lang/Thread",
    };
    private static final Map<String, List<Field>> FIELDS = new HashMap<>();

    private Values() {
    }

    /** Returns whether this names a reader, a writer or a function, with slashes or with dots. */
    static boolean isHiddenType(String name) {
        for (String hidden : HIDDEN) {
            if (name.replace('.', '/').contains(hidden)) {
                return true;
            }
        }
        return false;
    }

    static String simpleName(String name) {
        return name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
    }

    /** Returns the fields that are shown of one of the learner's classes. */
    static List<Field> fields(Class<?> type, boolean areStatic) {
        String key = areStatic + type.getName();
        if (!FIELDS.containsKey(key)) {
            List<Field> fields = new ArrayList<>();
            if (!areStatic && isOwn(type.getSuperclass())) {
                fields.addAll(fields(type.getSuperclass(), false));
            }
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) == areStatic && isShown(field)) {
                    field.setAccessible(true);
                    fields.add(field);
                }
            }
            FIELDS.put(key, fields);
        }
        return FIELDS.get(key);
    }

    private static boolean isShown(Field field) {
        return !field.isSynthetic() && !field.isEnumConstant() && !isHidden(field.getType());
    }

    private static boolean isOwn(Class<?> type) {
        return type != null && type.getClassLoader() instanceof Loader;
    }

    /** A class of the learner's that holds a stream is a reader or a writer too. */
    private static boolean isHidden(Class<?> type) {
        for (Field field : isOwn(type) ? type.getDeclaredFields() : new Field[0]) {
            boolean isStatic = Modifier.isStatic(field.getModifiers());
            if (!isStatic && field.getType().getName().startsWith("java.io.")) {
                return true;
            }
        }
        return type.isSynthetic() || isHiddenType(type.getName());
    }

    static Map<String, Object> fieldsOf(Object value) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (Field field : fields(value.getClass(), false)) {
            try {
                values.put(field.getName(), field.get(value));
            } catch (IllegalAccessException refused) {
                throw new IllegalStateException(refused);
            }
        }
        return values;
    }

    /** Returns null for a value that is not shown. */
    static String json(Object value) {
        return value != null && isHidden(value.getClass()) ? null : json(value, 1);
    }

    private static String json(Object value, int level) {
        List<Object> items = value instanceof Set ? null : items(value);
        if (items == null || level > MOST_LEVELS) {
            StringBuilder text = new StringBuilder();
            describe(value, 0, text);
            boolean isLong = text.length() > MOST_LETTERS;
            return RecordFile.quoted(isLong ? text.substring(0, MOST_LETTERS) + "\u2026" : text);
        }
        int most = level > 1 || holdsLists(items) ? MOST_NESTED : MOST_FLAT;
        int shown = Math.min(items.size(), most);
        List<String> parts = new ArrayList<>();
        for (Object item : items.subList(0, shown)) {
            parts.add(json(item, level + 1));
        }
        int length = length(value);
        String list = "[" + String.join(",", parts) + "]";
        return shown == length ? list : "{\"items\":" + list + ",\"length\":" + length + "}";
    }

    private static boolean holdsLists(List<Object> items) {
        for (Object item : items) {
            if (item != null && length(item) >= 0 && !(item instanceof Set)) {
                return true;
            }
        }
        return false;
    }

    /** A view, such as a part of a sorted set, may call a comparator. */
    private static boolean isPlain(Object value) {
        String name = value.getClass().getName();
        return name.startsWith("java.util.") && (name.indexOf('$') < 0
            || name.startsWith("java.util.Arrays$") || name.startsWith("java.util.Immutable"));
    }

    /** Returns -1 for what is no array or collection. */
    private static int length(Object value) {
        if (value instanceof Collection && isPlain(value)) {
            return ((Collection<?>) value).size();
        }
        return value != null && value.getClass().isArray() ? Array.getLength(value) : -1;
    }

    /** Returns the first of an array's or a collection's, and else null. */
    private static List<Object> items(Object value) {
        int count = Math.min(length(value), MOST_FLAT);
        if (count < 0) {
            return null;
        }
        List<Object> items = new ArrayList<>(count);
        Iterator<?> rest =
            value instanceof Collection ? ((Collection<?>) value).iterator() : null;
        while (items.size() < count) {
            items.add(rest == null ? Array.get(value, items.size()) : rest.next());
        }
        return items;
    }

    private static void describe(Object value, int depth, StringBuilder text) {
        String simple = simple(value);
        if (simple != null) {
            text.append(simple);
        } else if (depth > MOST_LEVELS) {
            text.append('\u2026');
        } else if (length(value) >= 0) {
            text.append(value instanceof Set ? '{' : '[');
            describeAll(items(value), depth, text);
            text.append(value instanceof Set ? '}' : ']');
        } else {
            describeObject(value, depth, text);
        }
    }

    private static void describeObject(Object value, int depth, StringBuilder text) {
        String type = value.getClass().getName();
        if (isOwn(value.getClass())) {
            text.append(simpleName(type)).append('(');
            String before = "";
            for (Map.Entry<String, Object> field : fieldsOf(value).entrySet()) {
                describe(field.getValue(), depth + 1, text.append(before + field.getKey() + "="));
                before = ", ";
            }
            text.append(')');
        } else if (value instanceof Map && isPlain(value)) {
            describeAll(((Map<?, ?>) value).entrySet(), depth - 1, text.append('{'));
            text.append('}');
        } else if (value instanceof Map.Entry) {
            describe(((Map.Entry<?, ?>) value).getKey(), depth + 1, text);
            describe(((Map.Entry<?, ?>) value).getValue(), depth + 1, text.append(": "));
        } else {
            text.append(simpleName(type)).append("(\u2026)");
        }
    }

    private static void describeAll(Iterable<?> items, int depth, StringBuilder text) {
        String before = "";
        for (Object item : items) {
            if (text.length() > MOST_LETTERS) {
                return;
            }
            describe(item, depth + 1, text.append(before));
            before = ", ";
        }
    }

    /** Returns null for a value that has parts. */
    private static String simple(Object value) {
        if (value instanceof Enum) {
            return ((Enum<?>) value).name();
        } else if (value == null || isOwn(value.getClass())) {
            return value == null ? "null" : null;
        } else if (value instanceof Character) {
            String quoted = RecordFile.quoted(value.toString());
            return "'" + quoted.substring(1, quoted.length() - 1) + "'";
        } else if (value instanceof CharSequence) {
            CharSequence text = (CharSequence) value;
            return RecordFile.quoted(text.subSequence(0, Math.min(text.length(), MOST_LETTERS)));
        }
        return number(value);
    }

    private static String number(Object value) {
        // Its digits would take seconds at each line.
        if (value instanceof BigInteger && ((BigInteger) value).bitLength() > 1 << 14) {
            return "BigInteger(\u2026)";
        }
        boolean isPoint = value.getClass().getName().equals("java.awt.Point");
        boolean isShort = value instanceof Number || value instanceof Boolean || isPoint;
        return isShort ? value.toString().replace("java.awt.", "") : null;
    }
}
