import type { Scene } from "../../engine/scene.ts";
import { encodeLink } from "../../engine/links/index.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { useLab } from "../../ui/state/hooks.ts";
import { isLight } from "../keeping/work.ts";
import { useAwaited } from "../use-awaited.ts";

const typingMs = 300;

/** The page's own address, with no puzzle. */
export const site = location.origin + location.pathname;
export const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);

export function fragmentFor(lab: Lab, scene: Scene): Promise<string> {
  return isLight(scene) ? encodeLink(scene) : lab.client.run("writeLink", { scene });
}

/** The scene's link from its `#` on; nothing while it is being made. If it `waits`, typing ends first. */
export function useFragment(scene: Scene, waits = !isLight(scene)): { fragment?: string; error?: unknown } {
  const lab = useLab();
  const { value, error, isCurrent } = useAwaited(
    async (signal) => {
      if (waits) await new Promise((resolve) => setTimeout(resolve, typingMs));
      signal.throwIfAborted();
      return fragmentFor(lab, scene);
    },
    [scene],
  );
  return isCurrent ? { fragment: value, error } : {};
}
