import { setTimeout as sleep } from "node:timers/promises";
import { MazelabError } from "../../engine/errors.ts";

/** The server answered, and did not do what was asked. */
export class Refusal extends MazelabError {
  readonly status: number;
  readonly title: string;

  constructor(path: string, status: number, { title = "", detail }: { title?: string; detail?: string }) {
    super({
      code: "refused",
      message: `the server answered ${path} with ${`${status} ${title}`.trim()}${detail ? `: ${detail}` : ""}`,
    });
    this.status = status;
    this.title = title;
  }
}

/** A request went out and no sound reply came back. It may or may not have been carried out. */
export class LostReply extends MazelabError {
  /** False where not even a connection was made. */
  readonly mayHaveArrived: boolean;

  constructor(url: string, cause: string) {
    super({ code: "lost-reply", message: `no answer from ${url} (${cause})` });
    this.mayHaveArrived = !["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN"].includes(cause);
  }
}

export interface ConnectionOptions {
  url: string;
  key: string;
  /** Seconds to wait for a reply, and for a server that has gone away to come back. */
  patience: number;
}

/** Retry-After holds seconds or a date. */
function pauseAsked(response: Response): number {
  const asked = response.headers.get("retry-after") ?? "1";
  const pauseMs = /^[\d.]+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now();
  return Number.isNaN(pauseMs) ? 1000 : Math.max(50, pauseMs);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Requests to a server of the contest's API. Only those that cannot have had an effect are sent again. */
export class Connection {
  readonly #base: string;
  readonly #key: string;
  readonly #patienceMs: number;
  #hasAnswered = false;

  constructor({ url, key, patience }: ConnectionOptions) {
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url))
      throw new MazelabError({
        code: "bad-option",
        message: `--url must be like http://127.0.0.1:8080, not ${url}`,
      });
    this.#base = `${url.replace(/(\/+v1)?\/*$/, "")}/v1`;
    this.#key = key;
    this.#patienceMs = patience * 1000;
  }

  get<Reply>(path: string): Promise<Reply> {
    return this.#persist(path, {}, () => true);
  }

  /** For a route that a server may lack, or have closed. */
  async getIfServed<Reply>(path: string): Promise<Reply | undefined> {
    try {
      return await this.get<Reply>(path);
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }

  /** Throws `LostReply` where the outcome is unknown. */
  post<Reply>(path: string, body: object, headers: Record<string, string> = {}): Promise<Reply> {
    const request = {
      method: "POST",
      body: JSON.stringify(body),
      headers: { ...headers, "content-type": "application/json" },
    };
    return this.#persist(path, request, (lost) => !lost.mayHaveArrived);
  }

  async #persist<Reply>(
    path: string,
    request: RequestInit,
    mayRepeat: (lost: LostReply) => boolean,
  ): Promise<Reply> {
    const deadline = performance.now() + this.#patienceMs;
    for (let pauseMs = 50; ; pauseMs = Math.min(1000, 2 * pauseMs)) {
      try {
        return (await this.#send(path, request)) as Reply;
      } catch (error) {
        if (!(error instanceof LostReply) || !mayRepeat(error)) throw error;
        const isWrongAddress = !this.#hasAnswered && !error.mayHaveArrived;
        if (isWrongAddress || performance.now() > deadline)
          throw new MazelabError({ code: "unreachable", message: error.message });
        await sleep(pauseMs);
      }
    }
  }

  async #send(path: string, request: RequestInit): Promise<unknown> {
    for (;;) {
      const { response, body } = await this.#exchange(path, request);
      this.#hasAnswered = true;
      if (response.status === 429) await sleep(pauseAsked(response));
      else if (response.status >= 500) throw new LostReply(this.#base + path, `status ${response.status}`);
      else if (!response.ok) throw new Refusal(path, response.status, Object(body));
      else if (typeof body === "object" && body !== null) return body;
      else throw new Refusal(path, response.status, { title: "and something that is not JSON" });
    }
  }

  async #exchange(path: string, request: RequestInit): Promise<{ response: Response; body: unknown }> {
    const headers = new Headers({ ...request.headers, "x-api-key": this.#key });
    try {
      const signal = AbortSignal.timeout(this.#patienceMs);
      // To follow a redirect would hand the key to another server.
      const response = await fetch(this.#base + path, { ...request, headers, signal, redirect: "manual" });
      return { response, body: parse(await response.text()) };
    } catch (error) {
      const { cause, message } = error as Error & { cause?: NodeJS.ErrnoException };
      throw new LostReply(this.#base + path, cause?.code ?? cause?.message ?? message);
    }
  }
}
