export * from "./checking.ts";
export * from "./grading.ts";
export * from "./linking.ts";
export * from "./rat.ts";
export * from "./reading.ts";
export * from "./scenarios.ts";
export * from "./solving.ts";
export * from "./states.ts";
