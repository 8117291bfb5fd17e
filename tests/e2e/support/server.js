import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const siteFolder = fileURLToPath(new URL("../../../dist/site", import.meta.url));

const types = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
};

/** Answers requests on a free loopback port. */
export async function listen(answer) {
  const server = createServer(answer);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}

/** Serves a folder under a sub-path, as static hosting would. Some hosts redirect `index.html` to `./`. */
export async function serveFolder(folder = siteFolder, { redirectsIndex = false } = {}) {
  const base = "/tools/mazelab/";
  const { origin, close } = await listen(async (request, response) => {
    if (redirectsIndex && request.url.endsWith("/index.html"))
      return response.writeHead(308, { location: "./" }).end();
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const body =
      path.startsWith(base) && (await readFile(join(folder, path.slice(base.length))).catch(() => false));
    response.writeHead(body ? 200 : 404, { "content-type": types[extname(path)] ?? "text/plain" });
    response.end(body || "");
  });
  return { url: origin + base, close };
}
