/** A small seeded generator (a 32-bit Weyl sequence with an integer hash), for repeatable games. */
export function seeded(seed) {
  let counter = seed >>> 0;
  return (below) => {
    counter = (counter + 0x9e3779b9) >>> 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x7feb352d);
    bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
    return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * below);
  };
}

export function pick(items, random) {
  return items[random(items.length)];
}
