import { expect, test } from "vitest";
import { linesOf } from "#testing/lines.ts";

const SHOP = `package shop

import "errors"

func Fee(kg int) (int, error) {
	if kg < 0 || kg > 1000 {
		return 0, errors.New("no such weight")
	} else if kg > 13 {
		return 3, nil
	}
	sum := 0
	for left := kg; left != 0; {
		sum += 2
		left--
	}
	return sum, nil
}

func Unused() []string {
	return []string{"a"}
}
`;
const TESTS = `package shop

import "testing"

func TestFee(t *testing.T) {
	light, _ := Fee(2)
	heavy, _ := Fee(50)
	if _, err := Fee(-1); err == nil || light != 4 || heavy > 30 {
		t.Fail()
	}
}
`;

test("each changed statement is judged, with one binary for all mutants", async () => {
  const project = linesOf("go test ./...", { "go.mod": "module shop\ngo 1.12\n", "shop.go": "package shop\n" });
  const { said, statuses, gaps } = await project.change({ "shop.go": SHOP, "shop_test.go": TESTS });
  expect(said).toEqual([
    'not_run 20 return []string{"a"}',
    "unnoticed 9 return 3, nil gives a slightly different result",
    "survivor 6 kg > 1000 is dropped",
  ]);
  expect(gaps[1].test).toBe("shop_test.go");
  expect(statuses).toMatchObject({ 7: "checked", 11: "checked", 13: "checked", 14: "checked", 16: "checked" });
}, 600_000);

test("new tests of a new function cost one build, and the one that checks nothing is still hollow", async () => {
  const old = 'package shop\nimport "testing"\nfunc TestOld(t *testing.T) { t.Log() }\n';
  const project = linesOf("go test ./...", { "go.mod": "module shop\ngo 1.21\n", "shop_test.go": old });
  const { trials, grades } = await project.change({
    "shop.go": "package shop\ntype Cart struct{ Size int }\nfunc Open() *Cart { return &Cart{2} }\n",
    "shop_test.go": `${old}func TestOpen(t *testing.T) { if Open().Size != 2 { t.Fail() } }\nfunc TestIdle(t *testing.T) { Open() }\n`,
  });
  expect(grades.map(({ grade }) => grade).sort()).toEqual(["hollow", "needs_the_change"]);
  expect(trials).toEqual(["go test ./...", "the changed lines", "mutant 1 of 1", "the old code"]);
}, 600_000);

test("a mutant that breaks the build is no evidence, and the conditions are still judged", async () => {
  const source =
    "package shop\n\nfunc Sign(n int) int {\n\tif n < 0 {\n\t\treturn -1\n\t}\n\tconst int = 1\n\treturn int\n}\n";
  const project = linesOf("go test ./...", { "go.mod": "module shop\ngo 1.21\n" });
  const { statuses, gaps } = await project.change({
    "shop.go": source,
    "shop_test.go":
      'package shop\nimport "testing"\nfunc TestSign(t *testing.T) { if Sign(-2) != -1 || Sign(2) != 1 { t.Fail() } }\n',
  });
  expect([statuses[4], gaps]).toEqual(["checked", []]);
}, 600_000);
