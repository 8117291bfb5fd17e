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

/** Whether the site now has other scripts than this page. A page loaded from the network may be the newest already. */
async function isOutdated(): Promise<boolean> {
  const latest = await (await fetch("./")).text();
  const scripts = [...document.querySelectorAll("script[type=module]")];
  return scripts.some((script) => !latest.includes(script.getAttribute("src") ?? ""));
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
