// Deflate sees a grid as one long row. Guessing each cell from those beside and above it halves a link.
// Links made with this model open for ever: a different model needs a new version of the format.

/** Writes the bit given, or reads one in its place, and answers with it. */
type CodeBit = (context: number, bit: boolean) => boolean;

// Where each question's contexts begin.
const isZero = 0;
const isGuess = isZero + 32 * 11;
const isHigher = isGuess + 8 * 18;
const isMiss = isHigher + 8 * 18;
const contexts = isMiss + 256;

function walk(cells: Uint8Array, width: number, code: CodeBit): void {
  // A zero, such as a wall, says nothing of the slope: it counts as the higher of the cells before it.
  const levels = new Uint8Array(cells.length);
  let at = 0;
  const level = (back: number): number => (back > 0 && back <= at ? levels[at - back] : 1);
  const zero = (back: number): number => (back > 0 && back <= at && cells[at - back] > 0 ? 0 : 1);
  for (; at < cells.length; at++) {
    const [left, above] = [level(1), level(width)];
    const slope = 2 * level(width - 1) - 5 * level(width + 1) - level(2) - level(2 * width - 1);
    const eighths = Math.max(8, Math.min(8 * 255, 7 * left + 6 * above + slope));
    const zeros = zero(1) + 2 * zero(2) + 4 * zero(width - 1) + 8 * zero(width) + 16 * zero(width + 1);
    if (code(isZero + zeros + 32 * Math.min(10, eighths >> 3), cells[at] === 0)) {
      levels[at] = Math.max(left, above);
      continue;
    }
    const guess = (eighths + 4) >> 3;
    const trend = 3 * Math.sign(guess - left) + Math.sign(guess - above) + (guess === 1 ? 13 : 4);
    const context = 8 * trend + ((eighths + 4) & 7);
    let miss = 0;
    if (!code(isGuess + context, cells[at] === guess)) {
      const sign = code(isHigher + context, cells[at] > guess) ? 1 : -1;
      do miss++;
      while (miss < 255 && !code(isMiss + miss, cells[at] === guess + sign * miss));
      miss *= sign;
    }
    levels[at] = cells[at] = guess + miss;
  }
}

/** A binary arithmetic coder. `decide` gives the bit, a 1 being up to `split`; `shift` hears each settled byte. */
function coder(
  decide: (split: number, bit: boolean) => boolean,
  shift: (byte: number) => void,
): { bit: CodeBit; lastByte(): number } {
  const counts = new Uint32Array(2 * contexts);
  let [low, high] = [0, 0xffffffff];
  const codeBit: CodeBit = (context, given) => {
    const [zeros, ones] = [counts[2 * context], counts[2 * context + 1]];
    const split = low + Math.floor(((high - low) * (4 * ones + 1)) / (4 * (zeros + ones) + 2));
    const bit = decide(split, given);
    counts[2 * context + Number(bit)]++;
    if (bit) high = split;
    else low = split + 1;
    while (low >>> 24 === high >>> 24) {
      shift(low >>> 24);
      [low, high] = [(low << 8) >>> 0, ((high << 8) | 255) >>> 0];
    }
    return bit;
  };
  return { bit: codeBit, lastByte: () => high >>> 24 };
}

export function packCells(cells: Uint8Array, width: number): Uint8Array {
  const bytes: number[] = [];
  const code = coder(
    (_split, bit) => bit,
    (byte) => bytes.push(byte),
  );
  walk(new Uint8Array(cells), width, code.bit);
  return Uint8Array.from([...bytes, code.lastByte()]);
}

export function unpackCells(bytes: Uint8Array, length: number, width: number): Uint8Array {
  let [value, read] = [0, 0];
  const shift = (): void => void (value = ((value << 8) | (bytes[read++] ?? 0)) >>> 0);
  while (read < 4) shift();
  const cells = new Uint8Array(length);
  walk(cells, width, coder((split) => value <= split, shift).bit);
  return cells;
}
