import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Watches the containers that a program adds to, and records the largest as it grows. */
public final class FewestContainers {
    private static final int ADDITIONS_BETWEEN = 1024;
    private static final int MOST_DIFFERENT = 200_000;
    private static final int MOST_DEPTH = 4;
    private static final int FIRST_SIZE = 10_000;
    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();
    private static long[] additions = new long[0];
    private static long nextSize = FIRST_SIZE;

    private FewestContainers() { }

    /**
     * Notes that the program is about to add to a container.
     *
     * @param <T> its type
     * @param container what is added to
     * @param site the number of the place in the source
     * @return the container
     */
    public static <T> T adds(T container, int site) {
        if (site >= additions.length) {
            additions = Arrays.copyOf(additions, site + 1);
        }
        additions[site]++;
        if (additions[site] % ADDITIONS_BETWEEN == 0) {
            Object items = container instanceof Map ? ((Map<?, ?>) container).keySet() : container;
            if (items instanceof Collection && ((Collection<?>) items).size() >= nextSize) {
                look((Collection<?>) items, site);
            }
        }
        return container;
    }

    private static void look(Collection<?> items, int site) {
        nextSize = 2L * items.size();
        StringBuilder line = new StringBuilder("fewest-container ");
        line.append(site + " " + items.size() + " " + countDifferent(items));
        for (long count : additions) {
            line.append(" " + count);
        }
        FewestSampler.write(line + "\n");
    }

    /** Returns how many different items there are, or 0 if they are too many to be news. */
    private static int countDifferent(Collection<?> items) {
        Set<Object> seen = new HashSet<>();
        int most = Math.min(MOST_DIFFERENT, items.size() / 2);
        try {
            for (Object item : items) {
                seen.add(contents(item, 0));
                if (seen.size() > most) {
                    return 0;
                }
            }
        } catch (IllegalAccessException hidden) {
            return 0;
        }
        return seen.size();
    }

    /** Returns something that is equal for two items only if they hold the same values. */
    private static Object contents(Object item, int depth) throws IllegalAccessException {
        if (item == null || depth == MOST_DEPTH) {
            return item;
        }
        Class<?> type = item.getClass();
        if (!type.isArray() && (type.getClassLoader() == null || item instanceof Enum)) {
            return item;
        }
        List<Object> parts = new ArrayList<>();
        if (type.isArray()) {
            for (int at = 0; at < Array.getLength(item); at++) {
                parts.add(contents(Array.get(item, at), depth + 1));
            }
            return parts;
        }
        if (type.getSuperclass() != Object.class) {
            return item;
        }
        for (Field field : FIELDS.computeIfAbsent(type, FewestContainers::ownFields)) {
            parts.add(contents(field.get(item), depth + 1));
        }
        return parts;
    }

    private static List<Field> ownFields(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Field field : type.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                field.setAccessible(true);
                fields.add(field);
            }
        }
        return fields;
    }
}
