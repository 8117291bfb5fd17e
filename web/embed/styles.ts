import styles from "./figure.css?inline";
import tokens from "../ui/tokens.css?inline";

const shared = import.meta.glob<string>(
  ["../ui/**/*.css", "../modes/**/*.css", "../kinds/**/*.css", "!../ui/tokens.css", "!../**/*.lazy.css"],
  {
    eager: true,
    query: "?inline",
    import: "default",
  },
);

/** A constructed sheet is parsed once for all elements, and needs no `style-src` in the host's policy. */
export const sheet = new CSSStyleSheet();
sheet.replaceSync([tokens, ...Object.values(shared), styles].join("\n"));
