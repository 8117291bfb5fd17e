// XML has no way to write most of these, not even as references, and a terminal would obey the rest.
const unwritable = /(?![\t\n\r])[\p{Cc}\ufffe\uffff\p{Surrogate}]/gu;

/** Text that stays text in HTML and SVG, between tags or in a quoted attribute. */
export function escapeMarkup(text: string): string {
  const names: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot" };
  return text.replace(unwritable, "\ufffd").replace(/[&<>"]/g, (sign) => `&${names[sign]};`);
}

export type Attributes = Record<string, string | number | undefined>;

export function rounded(value: number): number {
  return Number(value.toFixed(2));
}

/** An element. Its attributes are escaped here; `inside` is markup already. */
export function tag(name: string, attributes: Attributes, inside?: string): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${typeof value === "number" ? rounded(value) : escapeMarkup(value!)}"`);
  return `<${name}${written.join("")}${inside === undefined ? "/>" : `>${inside}</${name}>`}`;
}
