export * from "./reading.ts";
export * from "./solving.ts";
