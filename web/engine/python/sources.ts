const files = import.meta.glob<string>("./watch/*.py", { query: "?raw", import: "default", eager: true });

/** The package `watch`, by the names of its files. It is installed under a name that no helper module has. */
export const packageName = "mazelab_watch";
export const packageFiles = Object.fromEntries(
  Object.entries(files).map(([path, source]) => [path.replace("./watch/", ""), source]),
);
