// Put beside the instrumented files of a package. It needs Java 8, and no module but the base.
@SuppressWarnings("all")
final class GrimoireProbe {
  private static final String FOLDER = GRIMOIRE_FOLDER;
  private static final String LOG = FOLDER + "/log/" + System.getProperty("grimoire.job", "") + Long.toHexString(System.nanoTime());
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
      if (limit > 0 && count > limit) endLoop();
      if (!REACHED.get(mark)) append(".hits", mark + " " + java.util.Arrays.toString(new Throwable().getStackTrace()) + "\n");
    } catch (java.io.IOException error) {
      throw new Error(error);
    }
    REACHED.set(mark);
    return SWITCHED_ON.contains((long) mark);
  }

  /** A process that has more jobs to do lives on, and is told in case the test catches the error. */
  private static void endLoop() {
    if (System.setProperty("grimoire.job", "looped") == null) Runtime.getRuntime().halt(3);
    throw new Error("This mutant does not end.");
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

  public static void main(String[] names) throws Exception {
    if (System.getenv("GRIMOIRE_JOBS") == null) System.exit(passes(names) ? 0 : 1);
    doJobs();
    System.exit(0);
  }

  /** A line holds a time limit, orders, and the command that a process of its own would get. The libraries load once. */
  private static void doJobs() throws Exception {
    String path = System.getProperty("java.class.path");
    ClassLoader libraries = loaderOf(path, false, ClassLoader.getSystemClassLoader().getParent());
    java.util.Timer watchdog = new java.util.Timer(true);
    int job = 0;
    for (String line : java.nio.file.Files.readAllLines(java.nio.file.Paths.get(FOLDER, "jobs"))) {
      java.util.List<String> words = java.util.Arrays.asList(line.split("\t"));
      if (!words.contains(path)) return;
      String[] names = words.subList(words.indexOf(path) + 2, words.size()).toArray(new String[0]);
      java.util.TimerTask halt = new java.util.TimerTask() {
        public void run() {
          Runtime.getRuntime().halt(3);
        }
      };
      watchdog.schedule(halt, Long.parseLong(words.get(0)));
      boolean passed = passesAnew(job + "-", words.get(1), names, loaderOf(path, true, libraries));
      // A failure counts only if the same tests then pass without the mutant.
      if (!passed && !passesAnew("", "0", names, loaderOf(path, true, libraries))) return;
      halt.cancel();
      write("log/" + job++ + ".done", "" + passed);
    }
  }

  /** The project's own classes are in folders. A new loader gives them a new state. */
  private static ClassLoader loaderOf(String path, boolean ofFolders, ClassLoader parent) throws Exception {
    java.util.List<java.net.URL> urls = new java.util.ArrayList<>();
    for (String entry : path.split(java.io.File.pathSeparator)) {
      if (new java.io.File(entry).isDirectory() == ofFolders) urls.add(new java.io.File(entry).toURI().toURL());
    }
    return new java.net.URLClassLoader(urls.toArray(new java.net.URL[0]), parent);
  }

  private static boolean passesAnew(String job, String orders, String[] names, ClassLoader loader) throws Exception {
    System.setProperty("grimoire.job", job);
    write("orders", orders);
    Thread.currentThread().setContextClassLoader(loader);
    return passes(names) && System.getProperty("grimoire.job").equals(job);
  }

  private static void write(String name, String text) throws java.io.IOException {
    java.nio.file.Files.write(java.nio.file.Paths.get(FOLDER, name), text.getBytes("UTF-8"));
  }

  /** Runs those of the test classes, or of the methods as in `Class#method`, that this module has, until one fails. */
  private static boolean passes(String[] names) throws Exception {
    boolean hasPlatform = ClassLoader.getSystemResource("org/junit/platform/launcher/Launcher.class") != null;
    for (String whole : names) {
      String name = whole.replaceAll("#.*", "");
      String method = name.equals(whole) ? null : whole.substring(name.length() + 1);
      if (ClassLoader.getSystemResource(name.replace('.', '/') + ".class") == null) continue;
      if (!(hasPlatform ? passesOnPlatform(load(name), method) : passesOnJunit4(load(name), method))) return false;
    }
    return true;
  }

  private static Class<?> load(String name) throws Exception {
    return Class.forName(name, false, Thread.currentThread().getContextClassLoader());
  }

  private static Class<?> junit(String name) throws Exception {
    return load("org.junit." + name);
  }

  private static boolean passesOnJunit4(Class<?> tests, String method) throws Exception {
    Class<?> requests = junit("runner.Request"), core = junit("runner.JUnitCore");
    Object request = method == null
        ? requests.getMethod("aClass", Class.class).invoke(null, tests)
        : requests.getMethod("method", Class.class, String.class).invoke(null, tests, method);
    Object result = core.getMethod("run", requests).invoke(core.getConstructor().newInstance(), request);
    return (Boolean) junit("runner.Result").getMethod("wasSuccessful").invoke(result);
  }

  private static boolean passesOnPlatform(Class<?> tests, String method) throws Exception {
    Class<?> selectors = junit("platform.engine.discovery.DiscoverySelectors");
    Object selector = method == null
        ? selectors.getMethod("selectClass", Class.class).invoke(null, tests)
        : selectors.getMethod("selectMethod", Class.class, java.lang.reflect.Method.class).invoke(null, tests,
            java.util.Arrays.stream(tests.getDeclaredMethods()).filter(one -> one.getName().equals(method)).findAny().get());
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
