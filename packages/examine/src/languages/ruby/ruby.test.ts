import { expect, test } from "vitest";
import { finderIn } from "../declared-tests.ts";
import { outlineOf } from "../outline.ts";

test.each([
  ['RSpec.describe Cart do\n  it "adds" do\n  end\nend\n', "adds", 2],
  ["describe 'cart' do\n  # it('adds') {}\n  it('adds') {}\nend\n", "adds", 3],
  ['[1, 2].each do |n|\n  it "takes #{n} off" do\n  end\nend\n', "takes 2 off", 2],
  ["class CartTest < Minitest::Test\n  def test_adds\n  end\nend\n", "test_adds", 2],
])("%j declares %j at line %i", async (text, name, line) => {
  expect(finderIn((await outlineOf("cart_spec.rb", text)).tests)({ name }, [name])?.line).toBe(line);
});

test.each(['require "shop/cart"', 'require_relative "../lib/shop/cart"'])("%s brings in one file", async (text) => {
  const { language, imports } = await outlineOf("spec/a_spec.rb", text);
  const leadsTo = (file) => imports.some((from) => language.leadsTo(from, "spec/a_spec.rb", file));
  expect([leadsTo("lib/shop/cart.rb"), leadsTo("lib/shop/till.rb")]).toEqual([true, false]);
});

test.each([
  ["def a\n  1\nrescue\n  2\nend\n", "def a\n  return nil if true; 1\nrescue\n  2\nend\n"],
  ["def self.a = 1\n", "def self.a = (true ? nil : (1))\n"],
])("%j is emptied", async (text, emptied) => {
  const [
    {
      emptied: { nothing },
    },
  ] = (await outlineOf("a.rb", text)).functions;
  expect(nothing.reduceRight((all, [at, added]) => all.slice(0, at) + added + all.slice(at), text)).toBe(emptied);
});
