import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** Runs a program, and writes the stacks of its busy threads to `.profile` every few milliseconds. */
final class GridkataSampler {
    private static final int INTERVAL_MILLISECONDS = 4;
    private static final int MOST_FRAMES = 32;

    private GridkataSampler() {}

    public static void main(String[] arguments) throws ReflectiveOperationException {
        Method main = Class.forName(arguments[0], false, ClassLoader.getSystemClassLoader())
                .getMethod("main", String[].class);
        main.setAccessible(true);
        Thread sampler = new Thread(GridkataSampler::sample);
        sampler.setDaemon(true);
        sampler.start();
        main.invoke(null, (Object) new String[0]);
    }

    private static void sample() {
        try (FileOutputStream profile = new FileOutputStream(".profile")) {
            while (true) {
                Thread.sleep(INTERVAL_MILLISECONDS);
                profile.write(stacks().getBytes(StandardCharsets.UTF_8));
            }
        } catch (IOException | InterruptedException error) {
            throw new IllegalStateException(error);
        }
    }

    private static String stacks() {
        StringBuilder text = new StringBuilder();
        for (Map.Entry<Thread, StackTraceElement[]> entry : Thread.getAllStackTraces().entrySet()) {
            Thread thread = entry.getKey();
            StackTraceElement[] frames = entry.getValue();
            if (!thread.isDaemon() && thread.getState() == Thread.State.RUNNABLE && frames.length > 0) {
                text.append("Stack\n");
                for (int depth = 0; depth < Math.min(frames.length, MOST_FRAMES); depth++) {
                    text.append(frames[depth]).append('\n');
                }
            }
        }
        return text.toString();
    }
}
