package fewest.recorder;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs a Java program with probes in its byte code, which write the record of the run.
 *
 * <p>The form of a class file hardly changes from one Java to the next, and a debugger would need
 * a socket. A lambda takes tens of milliseconds to link, so this package uses none.
 */
public final class Loader extends ClassLoader {
    private final File built;
    private final Map<String, byte[]> rewritten = new HashMap<>();

    private Loader(File built) {
        super(ClassLoader.getSystemClassLoader().getParent());
        this.built = built;
    }

    /**
     * Rewrites the learner's classes, and then starts the program.
     *
     * @param arguments "trace" or "cover", the build folder, the main class, and the entry file
     * @throws Throwable whatever the program throws
     */
    public static void main(String[] arguments) throws Throwable {
        boolean traces = arguments[0].equals("trace");
        Loader loader = new Loader(new File(arguments[1]));
        Source source = new Source(new File(loader.built, arguments[3]));
        Globals globals = new Globals(loader);
        File[] files = loader.fileOf(arguments[2]).getParentFile().listFiles();
        Arrays.sort(files);
        for (File file : files) {
            ClassFile it = file.getName().endsWith(".class") ? new ClassFile(read(file)) : null;
            if (it != null && it.isFrom(source)) {
                loader.rewritten.put(it.name(), it.rewritten(source, traces));
                if (!it.hasInitializer()) {
                    globals.add(it.name());
                }
            }
        }
        if (traces) {
            Tracer.start(globals);
        } else {
            Coverage.start();
        }
        try {
            start(loader.loadClass(arguments[2]));
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    /** Since Java 25, main need not be static, nor take the command line. */
    private static void start(Class<?> type) throws ReflectiveOperationException {
        Method main;
        try {
            main = type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException none) {
            main = type.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        Object[] commandLine = {new String[0]};
        main.invoke(instance, Arrays.copyOf(commandLine, main.getParameterCount()));
    }

    static byte[] read(File file) throws IOException {
        try (RandomAccessFile in = new RandomAccessFile(file, "r")) {
            byte[] bytes = new byte[(int) in.length()];
            in.readFully(bytes);
            return bytes;
        }
    }

    private File fileOf(String name) {
        return new File(built, name.replace('.', '/') + ".class");
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.startsWith("fewest.recorder.")) {
            return Class.forName(name);
        }
        try {
            byte[] bytes = rewritten.containsKey(name) ? rewritten.get(name) : read(fileOf(name));
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException missing) {
            // Some of the JDK's own modules belong to this loader.
            return ClassLoader.getSystemClassLoader().loadClass(name);
        }
    }
}
