import { signal } from "@preact/signals";

export const hasUpdate = signal(false);

// The rest of the site is fetched only once the first screen has had the connection to itself.
const delayMs = 2500;

async function register(container: ServiceWorkerContainer): Promise<void> {
  const registration = await container.register("./service-worker.js");
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

/** Whether the site now has another script than this one. A page loaded from the network may be the newest already. */
async function isOutdated(): Promise<boolean> {
  const script = document.querySelector("script[type=module]")?.getAttribute("src") ?? "";
  return !(await (await fetch("./")).text()).includes(script);
}

export function keepForOffline(): void {
  if (!import.meta.env.PROD) return;
  try {
    const container = navigator.serviceWorker;
    container.addEventListener("controllerchange", async () => (hasUpdate.value = await isOutdated()));
    setTimeout(() => register(container).catch(() => {}), delayMs);
  } catch {
    // Without service workers, the page needs a connection and nothing else changes.
  }
}
