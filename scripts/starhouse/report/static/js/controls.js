// Search boxes, menus and page links. Each writes to the address, and is set from it.

const PAGE_SIZE = 25;

const field = (label, input) => el("label.field", el("span", label), input);

/** Each option is [value, text]. */
const optionsOf = (options) => options.map(([value, text]) => el("option", { value }, text));

/** A search is one step in the browser's history, however many keys it takes. */
function searchBox(placeholder) {
  let typed;
  const input = el("input", {
    type: "search",
    placeholder,
    input() {
      const isGoingOn = typed && typed === route.read().q;
      typed = input.value;
      route[isGoingOn ? "replace" : "go"]({ q: typed, page: "" });
    },
  });
  const box = field("Search", input);
  box.classList.add("search");
  return following(box, ({ q = "" }) => input.value === q || (input.value = q));
}

/** A menu for the parameter `name`. A value that it does not list is added, so that it shows. */
function filterMenu(label, name, options, { describe = String, alsoChange = () => ({}) } = {}) {
  const input = el("select", {
    change: () => route.go({ ...alsoChange(input.value), [name]: input.value, page: "" }),
  });
  const menu = field(label, input);
  let added;
  menu.offer = (offered) => {
    options = offered;
    fill(input, optionsOf(options));
  };
  menu.show = (value = "") => {
    added?.remove();
    if (!options.some(([listed]) => String(listed) === value))
      input.append((added = optionsOf([[value, describe(value)]])[0]));
    input.value = value;
    input.disabled = input.length < 2;
    menu.classList.toggle("chosen", value !== "");
  };
  menu.offer(options);
  return menu;
}

/** The options of a menu of `values`, where nothing is chosen at first. */
const anyOf = (values, labelOf = String) => [
  ["", values.length ? "All" : "Not given"],
  ...values.map((value) => [value, labelOf(value)]),
];

/** A menu of `values` for the parameter `name`, above what `draw` makes of the chosen one. */
function chooser(label, name, values, draw, labelOf = format.label) {
  const options = values.map((value) => [value, labelOf(value)]);
  const input = el(
    "select",
    { change: () => route.replace({ [name]: input.value }) },
    optionsOf(options),
  );
  const menu = field(label, input);
  menu.classList.add("inline");
  const shown = el("div");
  let drawn;
  function follow(state) {
    input.value = values.includes(state[name]) ? state[name] : values[0];
    if (input.value !== drawn) redraw(shown, draw((drawn = input.value)));
  }
  follow(route.read());
  return [values.length > 1 && menu, following(shown, follow)];
}

/** Which of `count` rows the state's page shows, and the links to the pages beside it. */
function paged(count, state) {
  const pages = Math.ceil(count / PAGE_SIZE);
  const page = Math.min(pages, Math.max(1, parseInt(state.page) || 1));
  const turn = (text, to) =>
    to >= 1 && to <= pages ? el("a.button", { href: route.link({ page: to }) }, text) : el("span");
  const links =
    pages > 1 &&
    el(
      "nav.pages",
      { "aria-label": "Pages" },
      turn("Previous", page - 1),
      `Page ${format.count(page)} of ${format.count(pages)}`,
      turn("Next", page + 1),
    );
  return { from: (page - 1) * PAGE_SIZE, to: page * PAGE_SIZE, links };
}

/** The listed value that one in the address stands for: "phoenix" is "Phoenix". */
const asListed = (typed, values, { plain }) =>
  !typed || values.includes(typed)
    ? typed
    : (values.find((value) => plain(value) === plain(typed)) ?? typed);
