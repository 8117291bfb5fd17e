import { type ProgramRequest, runJavaScript } from "./program.ts";

addEventListener("message", async ({ data }: MessageEvent<ProgramRequest>) => {
  postMessage(
    await runJavaScript(data).catch((error) => ({
      output: "",
      error: { cause: "error", message: String(error) },
    })),
  );
});
// The clock of the first run starts only once this has loaded.
postMessage({ output: "" });
