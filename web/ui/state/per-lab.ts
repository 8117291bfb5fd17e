import type { Lab } from "./lab.ts";

/** One of something for each lab, which its stage and its panel share. */
export function perLab<T>(create: (lab: Lab) => T): (lab: Lab) => T {
  const made = new WeakMap<Lab, T>();
  return (lab) => made.get(lab) ?? made.set(lab, create(lab)).get(lab)!;
}
