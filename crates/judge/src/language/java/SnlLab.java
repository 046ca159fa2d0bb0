/**
 * Put into a copy of a solution that is under experiment. SNL_LAB holds the steps allowed and pairs
 * of an index and a value for {@code pick}, and after a semicolon the path of the log, if any.
 * Names are written in full, since the imports are the solution's.
 */
final class SnlLab {
    static final int[] pick = new int[32768];
    private static final java.util.Map<java.lang.Long, java.lang.Integer> best = new java.util.HashMap<>();
    private static final java.util.Map<java.lang.Long, java.lang.Integer> held = new java.util.HashMap<>();
    private static final int[] times = new int[32768];
    private static java.io.OutputStream log;
    private static long steps;
    private static long digest;
    private static long last = -1;

    static {
        java.lang.String[] parts = System.getProperty("SNL_LAB", System.getenv("SNL_LAB")).split(";", 2);
        java.lang.String[] words = parts[0].split(" ");
        try {
            if (!parts[1].isEmpty()) log = new java.io.FileOutputStream(parts[1]);
        } catch (java.io.IOException error) {
            throw new Error(error);
        }
        steps = Long.parseLong(words[0]);
        for (int at = 1; at < words.length; at += 2) pick[Integer.parseInt(words[at])] = Integer.parseInt(words[at + 1]);
    }

    private SnlLab() {}

    static void tick() {
        if (--steps < 0) throw new Error("out of steps");
    }

    /** Stands in for ending the JVM, since a host must outlive the run. */
    static void leave(int code) {
        if (System.getProperty("SNL_LAB") == null) System.exit(code);
        throw new Error(code == 0 ? "snl: ended well" : "ended badly");
    }

    static int number(Object value) {
        if (value instanceof Boolean) return (Boolean) value ? 1 : 0;
        return value instanceof Number ? ((Number) value).intValue() : System.identityHashCode(value);
    }

    private static void write(StringBuilder line, Object value, boolean isInner) throws IllegalAccessException {
        if (value instanceof Number || value instanceof Boolean) {
            line.append(value);
        } else if (value == null || isInner) {
            line.append('_');
        } else if (value instanceof int[]) {
            int[] parts = (int[]) value;
            line.append('@').append(number(value));
            for (int at = 0; at < parts.length && parts.length <= 4; at++) line.append(',').append(at).append(':').append(parts[at]);
        } else {
            line.append('@').append(number(value));
            if (value instanceof java.util.Collection) line.append(",#:").append(((java.util.Collection<?>) value).size());
            if (value.getClass().getClassLoader() != SnlLab.class.getClassLoader()) return;
            for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
                field.setAccessible(true);
                write(line.append(',').append(field.getName()).append(':'), field.get(value), true);
            }
        }
    }

    static void see(int site, int room, Object... values) {
        if (log == null || times[site] >= room) return;
        times[site]++;
        try {
            StringBuilder line = new StringBuilder().append(site);
            for (Object value : values) write(line.append(' '), value, false);
            log.write(line.append('\n').toString().getBytes("UTF-8"));
        } catch (java.io.IOException | IllegalAccessException error) {
            throw new Error(error);
        }
    }

    static boolean changes(int group, int a, int b, int value) {
        digest = digest * 31 + a * 7L + b * 11L + value * 13L;
        long key = ((long) group << 44) + ((long) a << 22) + b;
        return log != null && !java.lang.Integer.valueOf(value).equals(held.put(key, value));
    }

    static boolean improves(int group, int a, int b, int count) {
        long key = ((long) group << 44) + ((long) a << 22) + b;
        if (best.containsKey(key) && best.get(key) <= count) return false;
        best.put(key, count);
        return true;
    }

    static boolean sweep() {
        if (digest == last) return false;
        last = digest;
        digest = 0;
        return true;
    }
}
