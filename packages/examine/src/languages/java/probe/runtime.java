// Put beside the instrumented files of a package. It needs Java 8, and no module but the base.
@SuppressWarnings("all")
final class GrimoireProbe {
  private static final String FOLDER = GRIMOIRE_FOLDER;
  private static final String LOG = FOLDER + "/log/" + Long.toHexString(System.nanoTime());
  private static final java.util.Set<Long> SWITCHED_ON = new java.util.HashSet<>();
  private static final java.util.BitSet REACHED = new java.util.BitSet();
  private static long limit = -1;
  private static long count;

  private static void append(String suffix, String text) throws java.io.IOException {
    try (java.io.OutputStream file = new java.io.FileOutputStream(LOG + suffix, true)) {
      file.write(text.getBytes("UTF-8"));
    }
  }

  private static void start() throws java.io.IOException {
    try (java.util.Scanner orders = new java.util.Scanner(new java.io.File(FOLDER, "orders"))) {
      limit = orders.nextLong();
      while (orders.hasNextLong()) SWITCHED_ON.add(orders.nextLong());
    }
    if (limit > 0 || System.getProperty("surefire.test.class.path", System.getProperty("org.gradle.test.worker")) == null) return;

    // Says how to run the tests without the build tool, through `main` below.
    java.util.StringJoiner path = new java.util.StringJoiner(java.io.File.pathSeparator);
    path.add(System.getProperty("java.class.path"));
    try {
      java.net.URL launcher = junit("platform.launcher.Launcher").getProtectionDomain().getCodeSource().getLocation();
      path.add(new java.io.File(launcher.toURI()).getPath());
    } catch (Exception olderJunit) {
      // JUnit 4 has its launcher among the tests' own dependencies.
    }
    String program = System.getProperty("java.home") + "/bin/java";
    String argv = String.join("\0", program, "-ea", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", path.toString(), GrimoireProbe.class.getName());
    StringBuilder variables = new StringBuilder();
    System.getenv().forEach((name, value) -> variables.append(name + "=" + value + "\0"));
    append(".start", System.getProperty("user.dir") + "\1" + argv + "\1" + variables);
  }

  static synchronized boolean on(int mark) {
    try {
      if (limit < 0) start();
      if (++count % 65536 == 0) append(".hits", "count " + count + "\n");
      if (limit > 0 && count > limit) Runtime.getRuntime().halt(3);
      if (!REACHED.get(mark)) append(".hits", mark + " " + java.util.Arrays.toString(new Throwable().getStackTrace()) + "\n");
    } catch (java.io.IOException error) {
      throw new Error(error);
    }
    REACHED.set(mark);
    return SWITCHED_ON.contains((long) mark);
  }

  static String longer(int mark, String it) {
    return it != null && on(mark) ? it + "~" : it;
  }

  static <T> java.util.List<T> oneMore(int mark, java.util.List<T> it) {
    if (it == null || !on(mark)) return it;
    java.util.List<T> longer = new java.util.ArrayList<>(it);
    longer.add(it.isEmpty() ? null : it.get(0));
    return longer;
  }

  /** Runs those of the test classes, or of the methods as in `Class#method`, that this module has, until one fails. */
  public static void main(String[] names) throws Exception {
    for (String whole : names) {
      String name = whole.replaceAll("#.*", "");
      String method = name.equals(whole) ? null : whole.substring(name.length() + 1);
      if (ClassLoader.getSystemResource(name.replace('.', '/') + ".class") == null) continue;
      boolean hasPlatform = ClassLoader.getSystemResource("org/junit/platform/launcher/Launcher.class") != null;
      if (!(hasPlatform ? passesOnPlatform(name, method) : passesOnJunit4(name, method))) System.exit(1);
    }
    System.exit(0);
  }

  private static Class<?> junit(String name) throws Exception {
    return Class.forName("org.junit." + name);
  }

  private static boolean passesOnJunit4(String name, String method) throws Exception {
    Class<?> requests = junit("runner.Request"), core = junit("runner.JUnitCore");
    Object request = method == null
        ? requests.getMethod("aClass", Class.class).invoke(null, Class.forName(name))
        : requests.getMethod("method", Class.class, String.class).invoke(null, Class.forName(name), method);
    Object result = core.getMethod("run", requests).invoke(core.getConstructor().newInstance(), request);
    return (Boolean) junit("runner.Result").getMethod("wasSuccessful").invoke(result);
  }

  private static boolean passesOnPlatform(String name, String method) throws Exception {
    Class<?> selectors = junit("platform.engine.discovery.DiscoverySelectors");
    Object selector = method == null
        ? selectors.getMethod("selectClass", String.class).invoke(null, name)
        : selectors.getMethod("selectMethod", Class.class, java.lang.reflect.Method.class).invoke(null, Class.forName(name),
            java.util.Arrays.stream(Class.forName(name).getDeclaredMethods()).filter(one -> one.getName().equals(method)).findAny().get());
    Class<?> builders = junit("platform.launcher.core.LauncherDiscoveryRequestBuilder");
    Object builder = builders.getMethod("request").invoke(null);
    builders.getMethod("selectors", java.util.List.class).invoke(builder, java.util.Arrays.asList(selector));
    Object summary = junit("platform.launcher.listeners.SummaryGeneratingListener").getConstructor().newInstance();
    Object[] listeners = (Object[]) java.lang.reflect.Array.newInstance(junit("platform.launcher.TestExecutionListener"), 1);
    listeners[0] = summary;
    junit("platform.launcher.Launcher")
        .getMethod("execute", junit("platform.launcher.LauncherDiscoveryRequest"), listeners.getClass())
        .invoke(junit("platform.launcher.core.LauncherFactory").getMethod("create").invoke(null), builders.getMethod("build").invoke(builder), listeners);
    Object counts = summary.getClass().getMethod("getSummary").invoke(summary);
    return (Long) junit("platform.launcher.listeners.TestExecutionSummary").getMethod("getTotalFailureCount").invoke(counts) == 0;
  }
}
