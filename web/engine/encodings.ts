import { MazelabError } from "./errors.ts";

/* oxlint-disable no-control-regex -- signatures are binary */
const unreadable: [RegExp, string][] = [
  [
    /^(PK\x03\x04|\xd0\xcf\x11\xe0)/,
    "a workbook or a ZIP archive: save the sheet as CSV, or unpack the archive",
  ],
  [/^\x1f\x8b/, "a gzip archive: unpack it"],
  [/^%PDF-/, "a PDF: save the maze as a PNG"],
  [/^(II\*\0|MM\0\*|.{4}ftyp)/s, "an image of a type that is not supported: save it as a PNG"],
  [/^\x93NUMPY/, "a NumPy array file: save it with numpy.savetxt"],
  [/^\{\\rtf/, "rich text: save it as plain text"],
  [/^(<\?xml[^>]*>\s*)?<svg/, "an SVG drawing: save it as a PNG"],
];

const unreadableTexts: [RegExp, string][] = [
  [/^P[1-6]\s+(#.*\n\s*)*\d+\s+\d+\s/, "a PBM, PGM or PPM image: save it as a PNG"],
  [
    /"LDtk Project JSON"|"layerInstances"\s*:/,
    "an LDtk project: export its level as a Tiled map, or its IntGrid as CSV",
  ],
];

function refuse(what: string): never {
  throw new MazelabError({ code: "unsupported", message: `this is ${what}` });
}

/** Refuses, by name, the formats that are text but would be misread as a grid. */
export function refuseUnreadableText(text: string): void {
  const start = text.slice(0, 1000);
  for (const [signature, what] of unreadableTexts) if (signature.test(start)) refuse(what);
}

function decodeUtf32(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let text = "";
  for (let at = 4; at + 4 <= bytes.length; at += 4) {
    text += String.fromCodePoint(Math.min(view.getUint32(at, littleEndian), 0x10ffff));
  }
  return text;
}

/** The text in a file's bytes, in whichever encoding they have. Refuses what is no text, by name if it can. */
export function textOf(bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, 256));
  for (const [signature, what] of unreadable) if (signature.test(start)) refuse(what);
  refuseUnreadableText(start);
  if (/^(\xff\xfe\0\0|\0\0\xfe\xff)/.test(start)) return decodeUtf32(bytes, bytes[0] !== 0);
  if (/^(\xff\xfe|([^\0]\0){2})/.test(start)) return new TextDecoder("utf-16le").decode(bytes);
  if (/^(\xfe\xff|(\0[^\0]){2})/.test(start)) return new TextDecoder("utf-16be").decode(bytes);
  if (/\0[^\0]/.test(start)) refuse("neither text nor a PNG, JPEG, GIF, BMP or WebP image");
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // In DOS's code pages this byte is a full block, and two together are no word in those of Windows.
    return new TextDecoder(start.includes("\xdb\xdb") ? "ibm866" : "windows-1252").decode(bytes);
  }
}
