import { Console } from "node:console";
import { Writable } from "node:stream";

/** Spells out the control characters that a terminal would obey. The spelling is JSON's, so JSON keeps its meaning. */
export function printable(text: string): string {
  return text.replaceAll(
    /(?![\n\t]|\r\n)\p{Cc}/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function escaping(stream: NodeJS.WriteStream): Writable {
  return new Writable({
    decodeStrings: false,
    write(text: string, _encoding, done) {
      stream.write(printable(text));
      done();
    },
  });
}

/**
 * Makes all that goes through `console` printable, as it may hold file names, bots' logs or a server's words.
 * Text with colours of our own is written to `process.stdout` instead.
 */
export function escapeConsole(): void {
  globalThis.console = new Console(escaping(process.stdout), escaping(process.stderr));
}
