import { execSync } from "node:child_process";
import { expect, test } from "vitest";
import { linesOf } from "#testing/lines.ts";
import { DEBIAN, GRADLE_BUILD, pom } from "#testing/maven.ts";

const SHOP = `package shop;

public class Shop {
  private final int limit;

  public Shop(int limit) {
    this.limit = limit;
  }

  public int fee(int kg) {
    if (kg < 0 || kg > 1000) throw new IllegalArgumentException();
    int sum;
    if (kg > limit)
      return 3;
    sum = kg * 2;
    return sum;
  }

  public String unused(Object it) {
    return it instanceof String text && !text.isEmpty() ? text : null;
  }
}
`;
const TESTS = `package shop;
import static org.junit.Assert.*;
public class ShopTest {
  @org.junit.Test public void fees() {
    assertEquals(4, new Shop(13).fee(2));
    assertTrue(new Shop(13).fee(50) < 30);
    assertThrows(IllegalArgumentException.class, () -> new Shop(13).fee(-1));
  }
}
`;

function maven() {
  const project = linesOf("mvn --offline -q test", { "pom.xml": pom() });
  execSync(`cp -RL ${DEBIAN} repository || :`, { cwd: project.home, stdio: "pipe" });
  project.env.MAVEN_OPTS = `-Dmaven.repo.local=${project.home}/repository`;
  return project;
}

const gradle = () => linesOf("gradle --offline test", { ...GRADLE_BUILD, ".gitignore": "build\n.gradle\n" });

test.each([
  ["Maven", maven],
  ["Gradle", gradle],
])(
  "each changed statement is judged, with one build of %s",
  async (_, build) => {
    const project = build();
    const edits = { "src/main/java/shop/Shop.java": SHOP, "src/test/java/shop/ShopTest.java": TESTS };
    const { said, statuses, gaps, grades, trials } = await project.change(edits, { budgetMs: 120_000 });
    expect(said).toEqual([
      expect.stringMatching(/^not_run 20 /),
      "unnoticed 14 return 3 gives a slightly different result",
      "survivor 11 kg > 1000 is dropped",
    ]);
    expect(gaps[1].test).toBe("src/test/java/shop/ShopTest.java");
    expect(statuses).toMatchObject({ 13: "checked", 16: "checked" });
    expect(grades).toMatchObject([{ grade: "needs_the_change" }]);
    expect(trials).not.toContain("the emptied tree");
  },
  600_000,
);

test("mutants that share a JVM do not share the project's state, and one that loops takes no other with it", async () => {
  const project = maven();
  const edits = {
    "src/main/java/shop/Shop.java": `package shop;
public class Shop {
  private static Integer known;
  public static int total() {
    if (known == null) known = sum(3);
    return known;
  }
  static int sum(int left) {
    int sum = 0;
    while (left != 0) {
      sum += left;
      left--;
    }
    return sum;
  }
}`,
    "src/test/java/shop/ShopTest.java": `package shop;
public class ShopTest {
  @org.junit.Test public void sums() { org.junit.Assert.assertEquals(6, Shop.total()); }
}`,
  };
  const { lines, said } = await project.change(edits, { budgetMs: 120_000 });
  expect([said, new Set(lines.map(({ status }) => status))]).toEqual([[], new Set(["checked"])]);
}, 600_000);
