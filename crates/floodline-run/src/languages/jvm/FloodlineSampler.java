import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Map;

/**
 * Runs a main class, and says all the time which line of its source file is running, in the form
 * of Python's faulthandler. The arguments are that file's name, the class, and the class's own.
 */
public class FloodlineSampler {
    public static void main(String[] arguments) throws Exception {
        Thread sampler = new Thread(() -> sample(arguments[0]));
        sampler.setDaemon(true);
        sampler.start();
        Class<?> program = ClassLoader.getSystemClassLoader().loadClass(arguments[1]);
        Method main = program.getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) Arrays.copyOfRange(arguments, 2, arguments.length));
    }

    private static void sample(String file) {
        while (true) {
            try {
                Thread.sleep(20);
            } catch (InterruptedException stop) {
                return;
            }
            System.err.println("Timeout");
            for (Map.Entry<Thread, StackTraceElement[]> it : Thread.getAllStackTraces().entrySet()) {
                Arrays.stream(it.getValue())
                        .filter(frame -> it.getKey().getState() == Thread.State.RUNNABLE)
                        .filter(frame -> file.equals(frame.getFileName()))
                        .findFirst()
                        .ifPresent(frame -> System.err.printf(
                                "File \"%s\", line %d%n", file, frame.getLineNumber()));
            }
        }
    }
}
