/**
 * Put into a copy of a solution that is under experiment. SNL_LAB holds the steps allowed and pairs
 * of an index and a value for {@code pick}, and after a semicolon the path of the log, if any.
 * Names are written in full, since the imports are the solution's.
 */
final class SnlLab {
    static final int[] pick = new int[32768];
    private static final java.util.Map<java.lang.Long, java.lang.Integer> best = new java.util.HashMap<>();
    private static final java.lang.String path;
    private static long steps;
    private static long digest;
    private static long last = -1;
    private static int room = 20000;

    static {
        java.lang.String[] parts = System.getProperty("SNL_LAB", System.getenv("SNL_LAB")).split(";", 2);
        java.lang.String[] words = parts[0].split(" ");
        path = parts[1];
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
        return value instanceof Number ? ((Number) value).intValue() : 0;
    }

    static void see(int site, int a, int b, int c) {
        digest = digest * 31 + site + a * 7L + b * 11L + c * 13L;
        if (path.isEmpty() || room-- <= 0) return;
        try (java.io.FileOutputStream log = new java.io.FileOutputStream(path, true)) {
            log.write(new StringBuilder().append(site).append(' ').append(a).append(' ').append(b)
                    .append(' ').append(c).append('\n').toString().getBytes("US-ASCII"));
        } catch (java.io.IOException error) {
            room = 0;
        }
    }

    static boolean improves(int group, int a, int b, int count) {
        long key = ((long) group << 44) + ((long) a << 22) + b;
        if (best.containsKey(key) && best.get(key) <= count) return false;
        best.put(key, count);
        return true;
    }

    static boolean retest(int site, int key, int count, boolean passes) {
        boolean isNew = improves(site, key, 0, count);
        if (isNew && !passes) see(site, key, count, 0);
        return isNew;
    }

    static int jump(int square, int offset) {
        int end = square > -offset && square < 999 ? pick[square + offset] : 0;
        return end == 0 ? square : end - offset;
    }

    static boolean sweep() {
        if (digest == last) return false;
        last = digest;
        see(0, 0, 0, 0);
        digest = 0;
        return true;
    }
}
