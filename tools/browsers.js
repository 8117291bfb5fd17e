import { findProgram } from "./shell.js";

/** How Playwright starts the system's Chromium. @returns {{ executablePath: string | undefined, args: string[] }} */
export function chromiumLaunch() {
  return {
    executablePath: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
    args: ["--disable-background-networking", "--disable-component-update", "--no-pings"],
  };
}
