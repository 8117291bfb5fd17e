// The query gives the element's attributes, and the fragment its link: embed.html?mode=step#…
function show() {
  const figure = document.createElement("maze-lab");
  const known = Reflect.get(figure.constructor, "observedAttributes");
  figure.setAttribute("theme", "auto");
  // An address must not be able to make this page fetch anything.
  const barred = ["src", "style", "class"];
  for (const [name, value] of new URLSearchParams(location.search.replaceAll("+", "%2B"))) {
    if (known.includes(name) && !barred.includes(name)) figure.setAttribute(name, value);
  }
  if (location.hash) figure.setAttribute("link", location.hash);
  document.body.replaceChildren(figure);
}

addEventListener("hashchange", show);
show();
