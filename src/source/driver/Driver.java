package fewest;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;

/**
 * Calls a method of Java or Kotlin as Programmers or LeetCode would, and prints what it returns.
 *
 * <p>A warm runner loads this package once, so it keeps nothing from case to case. Like that
 * runner, it keeps to Java 8 and uses no lambda.
 */
public final class Driver {
    private Driver() {
    }

    /**
     * Makes one call, with the arguments on standard input.
     *
     * @param owner the class that has the method
     * @param name the method's
     * @param answerIn the argument that holds the answer afterwards, or -1
     * @param spellings the simple name of each parameter's class
     * @throws Throwable whatever the method throws
     */
    public static void run(Class<?> owner, String name, int answerIn, String... spellings)
            throws Throwable {
        int arity = spellings.length;
        PrintStream output = System.out;
        System.setOut(new Nowhere());
        String text = input();
        Method method = find(owner, name, spellings);
        Type[] types = method.getGenericParameterTypes();
        Object[] arguments = new Object[arity];
        Object answer;
        try {
            Reader reader = new Reader(text);
            for (int place = 0; place < arity; place++) {
                arguments[place] = reader.read(types[place]);
            }
            answer = method.invoke(isStatic(method) ? null : create(owner), arguments);
        } catch (Reader.Misfit misfit) {
            System.err.println("fewest-misfit ".concat(misfit.getMessage()));
            throw misfit;
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
        Class<?> type =
                answerIn < 0 ? method.getReturnType() : method.getParameterTypes()[answerIn];
        Writer writer = new Writer(1_000_000 + text.length());
        output.println(writer.written(answerIn < 0 ? answer : arguments[answerIn], type));
        output.flush();
    }

    private static String input() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] buffer = new byte[8192];
        for (int count = System.in.read(buffer); count >= 0; count = System.in.read(buffer)) {
            bytes.write(buffer, 0, count);
        }
        return bytes.toString("UTF-8");
    }

    /** Of several with one name and as many parameters, the spelling of their types decides. */
    private static Method find(Class<?> owner, String name, String[] spellings) {
        Method found = null;
        for (Method method : owner.getDeclaredMethods()) {
            boolean fits = method.getParameterCount() == spellings.length;
            if (fits && method.getName().equals(name) && (found == null || is(method, spellings))) {
                found = method;
            }
        }
        found.setAccessible(true);
        return found;
    }

    private static boolean is(Method method, String[] spellings) {
        Class<?>[] types = method.getParameterTypes();
        for (int place = 0; place < types.length; place++) {
            if (!types[place].getSimpleName().equalsIgnoreCase(spellings[place])) {
                return false;
            }
        }
        return true;
    }

    private static boolean isStatic(Method method) {
        return Modifier.isStatic(method.getModifiers());
    }

    /** An inner class needs an instance of the one around it. */
    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor =
            outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }

    /** Stands in for standard output, and saves the time that most printing would take. */
    private static final class Nowhere extends PrintStream {
        Nowhere() {
            super(new OutputStream() {
                @Override
                public void write(int ignored) {
                }

                @Override
                public void write(byte[] ignored, int start, int length) {
                }
            });
        }

        @Override
        public void print(String ignored) {
        }

        @Override
        public void println(String ignored) {
        }

        @Override
        public void println(Object ignored) {
        }
    }
}
