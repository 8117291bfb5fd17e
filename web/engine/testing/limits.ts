/** The times of a test, in seconds. */
export const testLimits = {
  /** No run begins later than this, so that a correct program has passed within 20. */
  testing: 13,
  /** For one run on a small puzzle. To take longer is a failure. */
  run: 5,
  /** For all the runs on large puzzles together. To take longer is only remarked on. */
  largeRuns: 7,
  /** For looking for a smaller failure among the test puzzles, and again for shrinking it. */
  shrinking: 12,
};
