/** A refusal, which the API sends as `application/problem+json`. */
export class Problem extends Error {
  readonly status: number;
  readonly title: string;
  readonly #headers: Record<string, string>;

  constructor(status: number, title: string, detail: string, headers: Record<string, string> = {}) {
    super(detail);
    this.status = status;
    this.title = title;
    this.#headers = headers;
  }

  response(): Response {
    const { status, title, message: detail } = this;
    const headers = { ...this.#headers, "content-type": "application/problem+json" };
    return new Response(JSON.stringify({ status, title, detail }), { status, headers });
  }
}

export function badRequest(detail: string): Problem {
  return new Problem(400, "Bad Request", detail);
}
