// The first word of the input names a habit. It is read from a file, to leave stdin untouched.
import java.io.*;
import java.lang.management.ManagementFactory;
import java.util.*;
import java.util.function.IntConsumer;

public class Main {
    static int mark;
    static final long WIDE = 1L << 40;

    static String second(InputStream stream) throws IOException {
        try (BufferedReader reader = new BufferedReader(new InputStreamReader(stream))) {
            reader.readLine();
            return reader.readLine();
        }
    }

    static int down(int depth) { return depth == 0 ? 0 : down(depth - 1) + 1; }

    static void pause(long millis) {
        try { Thread.sleep(millis); } catch (InterruptedException e) { throw new RuntimeException(e); }
    }

    static void daemon(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        thread.start();
    }

    public static void main(String[] args) throws Exception {
        String habit;
        try (Scanner file = new Scanner(new File("habit.txt"))) { habit = file.next(); }
        switch (habit) {
            case "scanner":
                Scanner in = new Scanner(System.in);
                in.next();
                System.out.println(in.nextInt());
                in.close();
                break;
            case "dev_stdin": System.out.println(second(new FileInputStream("/dev/stdin"))); break;
            case "descriptors":
                try (PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out))) {
                    out.println(second(new FileInputStream(FileDescriptor.in)));
                }
                break;
            case "closed_out": System.out.println(7); System.out.close(); System.out.println(8); break;
            case "unflushed": System.out.println(7); new PrintWriter(System.out).println(8); break;
            case "exit":
                System.out.println(7);
                try { System.exit(3); } finally { System.out.println("never"); }
                break;
            case "exit_in_thread":
                IntConsumer exit = System::exit;
                new Thread(() -> { System.out.println(7); exit.accept(3); }).start();
                pause(100_000);
                break;
            case "big_stack":
                Runnable deep = () -> { pause(20); System.out.println(down(700_000) / 100_000); };
                new Thread(null, deep, "deep", 1 << 27).start();
                break;
            case "crash": System.out.println(7); System.out.println(args[0]); break;
            case "crash_in_thread": System.out.println(7); new Thread(() -> mark /= mark).start(); break;
            case "korean": System.out.println("칠"); break;

            case "pollute":
                mark = System.in.read();
                System.setProperty("mark", "x");
                Locale.setDefault(new Locale("xx"));
                TimeZone.setDefault(new SimpleTimeZone(0, "mark"));
                Thread.setDefaultUncaughtExceptionHandler((thread, error) -> { });
                new File("mark.txt").createNewFile();
                daemon(() -> { while (true) { pause(1); System.err.print("boo"); } });
                System.setIn(new ByteArrayInputStream(new byte[0]));
                System.setOut(new PrintStream(new ByteArrayOutputStream()));
                break;
            case "inspect":
                pause(20);
                List<Boolean> marks = Arrays.asList(mark != 0, System.getProperty("mark") != null,
                    Locale.getDefault().getLanguage().equals("xx"),
                    TimeZone.getDefault().getID().equals("mark"),
                    Thread.getDefaultUncaughtExceptionHandler() != null,
                    new File("mark.txt").exists(), System.in.read() != 'i');
                System.out.println(marks.contains(true) ? marks : "clean");
                break;

            case "deaf_thread":
                daemon(() -> { while (true) try { Thread.sleep(1000); } catch (InterruptedException e) { } });
                System.out.println(7);
                break;

            case "sign_and_spin": new File(second(System.in)).createNewFile(); // falls through
            case "spin": while (true) mark++;
            case "sleep": pause(1_000_000); break;
            case "flood": while (true) System.out.println(new char[1000]);
            case "hog": for (List<long[]> kept = new ArrayList<>(); ; ) kept.add(new long[100_000]);
            case "litter": System.out.println(new byte[70_000_000].length / 10_000_000); break;
            case "work":
                // Each look-up leaves garbage, which in the loop would fill the server.
                java.lang.management.ThreadMXBean clock = ManagementFactory.getThreadMXBean();
                while (clock.getCurrentThreadCpuTime() < 3e8) mark++;
                break;
            case "nap": pause(30); break;
            case "server": System.out.println(ManagementFactory.getRuntimeMXBean().getName().split("@")[0]); break;
            default: throw new IllegalArgumentException(habit);
        }
    }
}
