import { existsSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { createAdaptorServer } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { getPath } from "hono/utils/url";
import { explain, MazelabError } from "../../engine/errors.ts";
import { sentenceCase } from "../../ui/wording.ts";
import { type ApiOptions, contestApi } from "./api.ts";
import type { Arena } from "./arena.ts";
import { Problem } from "./problem.ts";
import { alreadyExited } from "./protocol.ts";
import { spectatorApi } from "./spectators.ts";

const refereeTitles: Record<string, string> = {
  "already-exited": alreadyExited,
  "action-limit": "Action Limit Exceeded",
};

function problemOf(error: Error): Problem {
  if (error instanceof Problem) return error;
  const title = error instanceof MazelabError && refereeTitles[error.code];
  if (title) return new Problem(403, title, `${sentenceCase(error.message)}.`);
  console.error(`mazelab: ${explain(error)}`);
  return new Problem(500, "Internal Server Error", "The request was not carried out.");
}

/** The site lies beside the library, and this code in one of the library's chunks. */
function findSite(): string | undefined {
  const site = join(dirname(fileURLToPath(import.meta.url)), "..", "..", "site");
  return existsSync(site) ? site : undefined;
}

function application(arena: Arena, options: ApiOptions): Hono {
  // The contest's clients double slashes.
  const app = new Hono({
    getPath: (request) =>
      getPath(request)
        .replace(/\/+/g, "/")
        .replace(/(.)\/$/, "$1"),
  });
  app.route("/v1", contestApi(arena, options));
  app.route("/live", spectatorApi(arena, options.contest ?? false));
  app.get("/", (context) => context.redirect("site/arena.html"));
  const root = findSite();
  if (root)
    app.get("/site/*", serveStatic({ root, rewriteRequestPath: (path) => path.slice("/site".length) }));
  app.notFound(({ req }) =>
    new Problem(404, "Not Found", `There is no ${req.method} ${req.path}.`).response(),
  );
  return app.onError((error) => problemOf(error).response());
}

const listenFaults: Record<string, string> = {
  EADDRINUSE: "the port is in use; --port 0 takes a free one",
  EACCES: "permission denied",
  EADDRNOTAVAIL: "that is not an address of this machine",
};

/** Listens until the process ends, and gives the address. */
export function serve(
  arena: Arena,
  { host, port, ...options }: ApiOptions & { host: string; port: number },
): Promise<string> {
  const server = createAdaptorServer({ fetch: application(arena, options).fetch });
  return new Promise((resolve, reject) => {
    server.once("error", ({ code = "", message }: NodeJS.ErrnoException) => {
      const why = `cannot listen on ${host}, port ${port}: ${listenFaults[code] ?? message}`;
      reject(new MazelabError({ code: "cannot-listen", message: why }));
    });
    server.listen(port, host, () =>
      resolve(`http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`),
    );
  });
}
