import { MazelabError } from "../engine/errors.ts";

export function loadSandbox(): Promise<typeof import("../engine/python/sandbox.ts")> {
  return import("../engine/python/sandbox.ts").catch(() => {
    throw new MazelabError({
      code: "no-python",
      message: "Python could not be loaded: check the connection",
    });
  });
}
