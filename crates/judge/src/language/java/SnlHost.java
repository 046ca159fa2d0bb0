import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import javax.tools.ToolProvider;

/**
 * Runs or compiles Java programs in one JVM, so that it starts only once.
 *
 * <p>Each request on stdin is a line of fields, apart by tabs: "--javac" and its arguments, or else a
 * program's main class, the seconds allowed and the setting of SNL_LAB. The classes and a run's stdin and
 * stdout are in the working folder, and so are the compiler's errors. The reply is one byte: Y if all ended
 * well, and N if not. One Y at the start means ready. If a program leaves a thread behind, the JVM ends instead.
 * An exception that ends a program is described in the file snl-crash.
 */
final class SnlHost {
    /** Less than a fresh run gets, so that no program passes only here. */
    private static final long STACK_BYTES = 8L << 20;

    private static final OutputStream NOWHERE = new OutputStream() {
        @Override
        public void write(int unused) {}
    };

    private static volatile boolean failed;

    private static final ThreadGroup THREADS = new ThreadGroup("solution") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            failed = true;
        }
    };

    private SnlHost() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream replies = System.out;
        replies.print('Y');
        replies.flush();
        for (String request; (request = requests.readLine()) != null; ) {
            String[] fields = request.split("\t", -1);
            boolean endedWell = fields[0].equals("--javac")
                    ? compile(Arrays.copyOfRange(fields, 1, fields.length))
                    : run(fields[0], fields[2]);
            replies.print(endedWell ? 'Y' : 'N');
            replies.flush();
        }
    }

    private static boolean compile(String[] arguments) throws IOException {
        try (OutputStream errors = new FileOutputStream("snl-errors")) {
            return ToolProvider.getSystemJavaCompiler().run(null, NOWHERE, errors, arguments) == 0;
        }
    }

    /** A new class loader gives the program new static fields. */
    private static boolean run(String main, String lab) throws IOException, InterruptedException {
        System.setProperty("SNL_LAB", lab);
        URL[] path = {new File("classes").toURI().toURL()};
        try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getSystemClassLoader().getParent());
                InputStream in = new FileInputStream("snl-stdin");
                OutputStream out = new FileOutputStream("snl-stdout")) {
            // Buffered as the JVM's own are, so that the same unflushed bytes are lost.
            System.setIn(new BufferedInputStream(in));
            System.setOut(new PrintStream(new BufferedOutputStream(out, 128), true, "UTF-8"));
            System.setErr(new PrintStream(NOWHERE));
            failed = false;
            new Thread(THREADS, () -> call(loader, main), "main", STACK_BYTES).start();
            for (Thread[] alive = new Thread[1]; THREADS.enumerate(alive) > 0; alive[0].join()) {
                if (alive[0].isDaemon()) Runtime.getRuntime().halt(1);
            }
        }
        return !failed;
    }

    private static void call(ClassLoader loader, String main) {
        try {
            Method method = loader.loadClass(main).getMethod("main", String[].class);
            method.setAccessible(true);
            method.invoke(null, (Object) new String[0]);
        } catch (ReflectiveOperationException error) {
            // A copy under experiment throws this where the solution would end the JVM.
            boolean hasLeft = error.getCause() != null && "snl: ended well".equals(error.getCause().getMessage());
            boolean isCopy = !System.getProperty("SNL_LAB").isEmpty();
            failed |= !hasLeft || !isCopy;
            // An Error may be for want of the room that a fresh process has.
            if (!isCopy && error.getCause() instanceof Exception) describe(error.getCause());
        }
    }

    private static void describe(Throwable crash) {
        // Compiled code may throw one with no lines, which would look like any other of its class.
        if (crash.getStackTrace().length == 0) return;
        try (PrintStream file = new PrintStream("snl-crash", "UTF-8")) {
            crash.printStackTrace(file);
        } catch (IOException unwritten) {
            // A fresh process will judge it.
        }
    }
}
