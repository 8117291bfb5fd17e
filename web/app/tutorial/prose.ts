// The prose drives the figures through the element's public properties and events, as any other page could.
type Figure = HTMLElement & { play(): void };
type Detail = Record<string, number | null>;

function fill(scope: Element, values: Detail): void {
  for (const output of scope.querySelectorAll("output")) {
    if (output.name in values)
      output.value = values[output.name]?.toLocaleString("en-US") ?? "no length at all";
  }
}

/** Each `data-…` of a button sets the figure's property of that name, but for `data-in` and `data-play`. */
function obey(button: HTMLButtonElement): void {
  const { in: elsewhere, play, ...properties } = button.dataset;
  const section = elsewhere ? document.getElementById(elsewhere)! : button.closest("section")!;
  const figure = section.querySelector<Figure>("maze-lab")!;
  Object.assign(figure, properties);
  if (play !== undefined) figure.play();
  const slider = section.querySelector("input");
  if (slider) slider.value = properties[slider.name] ?? slider.value;
  figure.scrollIntoView({ block: "nearest" });
}

for (const button of document.querySelectorAll("button"))
  button.addEventListener("click", () => obey(button));

for (const figure of document.querySelectorAll("maze-lab")) {
  const section = figure.closest("section")!;
  const hear = (type: string, listener: (detail: Detail) => void): void =>
    figure.addEventListener(type, (event) => listener((event as CustomEvent).detail));

  const slider = section.querySelector("input");
  if (slider) {
    slider.addEventListener("input", () => figure.setAttribute(slider.name, slider.value));
    hear("result", ({ cost, expanded }) =>
      fill(section, { cost, expanded, [slider.name]: slider.valueAsNumber }),
    );
  }
  hear("solved", (finish) => {
    const outcome = "score" in finish ? "exited" : finish.optimal ? "optimal" : "longer";
    for (const remark of section.querySelectorAll<HTMLElement>("[data-when]"))
      remark.hidden = remark.dataset.when !== outcome;
    fill(section, finish);
  });
}
