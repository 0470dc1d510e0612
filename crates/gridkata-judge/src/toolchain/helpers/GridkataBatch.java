import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/**
 * Runs a program on many inputs, and loads its classes afresh for each, so that no static field lasts.
 *
 * <p>The batch ends at the first run that is slow, leaves a thread behind, or asks for a part of Java that could
 * remember it. `toolchain/batch.rs` describes what is read and written.
 */
public final class GridkataBatch {
    private static final int MOST_PRINTED_BYTES = 256 << 10;
    private static volatile Run current;

    private GridkataBatch() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        DataInputStream inputs = new DataInputStream(System.in);
        PrintStream results = System.out;
        for (int length = readLength(inputs); length > 0; length = readLength(inputs)) {
            byte[] input = new byte[length];
            inputs.readFully(input);
            current = new Run(new Loader(new File(arguments[0])), arguments[1]);
            if (!current.finishes(input, Long.parseLong(arguments[2]))) {
                break;
            }
            current.report(results);
        }
        endBatch();
    }

    /** It is 0 after the last input. */
    private static int readLength(InputStream stream) throws IOException {
        int length = 0;
        for (int digit = stream.read(); digit >= '0'; digit = stream.read()) {
            length = 10 * length + digit - '0';
        }
        return length;
    }

    private static void endBatch() {
        Runtime.getRuntime().halt(0);
    }

    /** What a program gets in place of `java.lang.System`. Asking for any other member ends the batch. */
    public static final class StandIn {
        public static InputStream in;
        public static PrintStream out;
        public static PrintStream err;

        private StandIn() {}

        /** As the real one, it never returns, and runs no `finally`. */
        public static void exit(int code) throws InterruptedException {
            current.exitCode = code;
            current.exiting = Thread.currentThread();
            Thread.sleep(Long.MAX_VALUE);
        }

        public static void arraycopy(Object source, int from, Object target, int to, int length) {
            System.arraycopy(source, from, target, to, length);
        }

        public static long currentTimeMillis() {
            return System.currentTimeMillis();
        }

        public static long nanoTime() {
            return System.nanoTime();
        }

        public static void gc() {
            System.gc();
        }

        public static String lineSeparator() {
            return System.lineSeparator();
        }

        public static String getProperty(String name) {
            return System.getProperty(name);
        }
    }

    /** The program's threads on one input. */
    private static final class Run extends ThreadGroup implements Runnable {
        private final ByteArrayOutputStream output = new ByteArrayOutputStream();
        private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
        private final Loader loader;
        private final String mainClass;
        private volatile Thread exiting;
        private volatile int exitCode;
        private long nanoseconds;

        Run(Loader loader, String mainClass) {
            super("main");
            this.loader = loader;
            this.mainClass = mainClass;
        }

        boolean finishes(byte[] input, long mostMilliseconds) throws IOException, InterruptedException {
            // They are buffered as the real ones are, so what a program never flushes is lost here too.
            StandIn.in = new BufferedInputStream(new ByteArrayInputStream(input));
            StandIn.out = new PrintStream(new BufferedOutputStream(output), true, "UTF-8");
            StandIn.err = new PrintStream(new BufferedOutputStream(errors), true, "UTF-8");
            System.setOut(StandIn.out);
            System.setErr(StandIn.err);
            long start = System.nanoTime();
            new Thread(this, this, "main").start();
            for (Thread busy = busyThread(); busy != null; busy = busyThread()) {
                busy.join(1);
                if (System.nanoTime() - start > 1_000_000 * mostMilliseconds) {
                    return false;
                }
            }
            nanoseconds = System.nanoTime() - start;
            return Math.max(output.size(), errors.size()) <= MOST_PRINTED_BYTES
                    && Thread.getDefaultUncaughtExceptionHandler() == null;
        }

        private Thread busyThread() {
            Thread[] threads = new Thread[2];
            enumerate(threads);
            Thread exited = exiting;
            Thread busy = threads[0] == exited ? threads[1] : threads[0];
            // The real end of a program would stop it where it stands.
            if (busy != null && (exited != null || busy.isDaemon())) {
                endBatch();
            }
            return busy;
        }

        void report(PrintStream results) throws IOException {
            results.print(exitCode + " " + nanoseconds / 1000 + " " + output.size() + " " + errors.size() + "\n");
            output.writeTo(results);
            errors.writeTo(results);
            results.flush();
        }

        @Override
        public void run() {
            try {
                Method main = Class.forName(mainClass, true, loader).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
            } catch (InvocationTargetException thrown) {
                exitCode = 1;
                uncaughtException(Thread.currentThread(), thrown.getCause());
            } catch (ReflectiveOperationException | RuntimeException noUsualMain) {
                endBatch();
            }
        }

        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            // It may have come from the batch, or have left Java's own classes broken.
            if (thrown instanceof Error) {
                endBatch();
            }
            super.uncaughtException(thread, thrown);
        }
    }

    /** Gives a program its own classes, and those of Java's that keep nothing between runs. */
    private static final class Loader extends ClassLoader {
        private static final List<String> PACKAGES = Arrays.asList(
                "java.awt", "java.io", "java.lang", "java.lang.invoke", "java.lang.runtime", "java.math",
                "java.nio.charset", "java.text", "java.util", "java.util.concurrent.atomic", "java.util.function",
                "java.util.regex", "java.util.stream");
        private static final List<String> REFUSED = Arrays.asList(
                "java.io.File", "java.io.FileDescriptor", "java.io.FileInputStream", "java.io.FileOutputStream",
                "java.io.FileReader", "java.io.FileWriter", "java.io.RandomAccessFile", "java.lang.ClassLoader",
                "java.lang.IO", "java.lang.ProcessBuilder", "java.lang.ProcessHandle", "java.lang.Runtime",
                "java.lang.System", "java.util.Locale", "java.util.TimeZone");

        private final File folder;

        Loader(File folder) {
            super(null);
            this.folder = folder;
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolves) throws ClassNotFoundException {
            if (name.equals(StandIn.class.getName())) {
                return StandIn.class;
            }
            String parent = name.substring(0, Math.max(name.lastIndexOf('.'), 0));
            if (PACKAGES.contains(parent) && !REFUSED.contains(name)) {
                return Class.forName(name);
            }
            Class<?> known = findLoadedClass(name);
            return known == null ? findClass(name) : known;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            File file = new File(folder, name.replace('.', '/') + ".class");
            byte[] code = new byte[(int) file.length()];
            try (DataInputStream stream = new DataInputStream(new FileInputStream(file))) {
                stream.readFully(code);
            } catch (IOException notTheProgramsOwn) {
                endBatch();
            }
            byte[] changed = new String(code, StandardCharsets.ISO_8859_1)
                    .replace(constant("java/lang/System"), constant(StandIn.class.getName()))
                    .getBytes(StandardCharsets.ISO_8859_1);
            return defineClass(name, changed, 0, changed.length);
        }

        /** A short name as a class file holds it: a tag, the length in two bytes, and the letters. */
        private static String constant(String name) {
            return "\1\0" + (char) name.length() + name;
        }
    }
}
