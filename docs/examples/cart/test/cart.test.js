import assert from "node:assert/strict";
import { test } from "node:test";
import { total } from "../src/cart.js";

test("the cart adds its items", () => {
  assert.equal(total({ items: [{ price: 500 }, { price: 250 }], discount: 0 }), 750);
});

test("the cart applies the discount", () => {
  assert.equal(total({ items: [{ price: 500 }], discount: 100 }), 400);
});
