export { plainSetting, type Scene, type Setting } from "../../engine/scene.ts";
