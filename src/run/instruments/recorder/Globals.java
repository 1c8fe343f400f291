package fewest.recorder;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The static fields of the learner's classes. */
final class Globals {
    private final ClassLoader loader;
    private final Set<String> classes = new HashSet<>();
    private final List<String> unread = new ArrayList<>();
    private final Map<String, Field> fields = new LinkedHashMap<>();

    Globals(ClassLoader loader) {
        this.loader = loader;
    }

    /** Its initializer must have begun, if it has one: a look at a field would else run it. */
    void add(String name) {
        if (classes.add(name)) {
            unread.add(name);
        }
    }

    Map<String, Object> values() {
        Map<String, Object> values = new LinkedHashMap<>();
        try {
            while (!unread.isEmpty()) {
                read(unread.remove(0));
            }
            for (Map.Entry<String, Field> it : fields.entrySet()) {
                values.put(it.getKey(), it.getValue().get(null));
            }
        } catch (ReflectiveOperationException | LinkageError failedToInitialize) {
            return values;
        }
        return values;
    }

    private void read(String name) throws ClassNotFoundException {
        for (Field field : Values.fields(Class.forName(name, false, loader), true)) {
            String owner = fields.containsKey(field.getName()) ? Values.simpleName(name) + "." : "";
            fields.put(owner + field.getName(), field);
        }
    }
}
