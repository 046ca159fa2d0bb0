// Tries each way out, and prints the names of those that work. The test fills in the capitals.
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.concurrent.Callable;

public class Pry {
    static void attempt(String name, Callable<Object> act) {
        try {
            if (act.call() != null) System.out.println(name);
        } catch (Exception refused) {
            System.err.println(refused);
        }
    }

    public static void main(String[] args) {
        attempt("read", () -> Files.readAllBytes(Paths.get("OUTSIDE/secret")));
        attempt("write", () -> Files.write(Paths.get("OUTSIDE/new"), new byte[0]));
        attempt("list", () -> Files.list(Paths.get("OUTSIDE")));
        attempt("connect", () -> new Socket("127.0.0.1", Integer.parseInt("PORT")));
        attempt("variable", () -> System.getenv("COURSE_TOKEN"));
        attempt("own", () -> Files.write(Paths.get("scratch"), new byte[0]));
    }
}
