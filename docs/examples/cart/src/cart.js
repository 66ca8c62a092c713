/** Prices and discounts are in cents. */
export function total(cart) {
  const sum = cart.items.reduce((cents, item) => cents + item.price, 0);
  return sum;
}
