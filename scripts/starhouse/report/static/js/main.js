// Start up, and show the view that the address asks for.

const main = document.querySelector("main");

/** Each loads what it needs, and resolves to a function that draws it. */
const VIEWS = new Map([
  ["list", listView],
  ["business", businessView],
  ["groups", groupsView],
  ["group", groupView],
  ["reviews", reviewsView],
  ["method", methodView],
]);

function viewOf(state) {
  if (["groups", "reviews", "method"].includes(state.view)) return state.view;
  return state.business ? "business" : state.group ? "group" : "list";
}

async function start() {
  const site = await loadSite();
  document.querySelector("#synthetic").hidden = !site.overview.is_demo;
  document.querySelector("#to-reviews").hidden = !site.overview.held_count;
  Object.assign(document.querySelector("#to-groups"), {
    hidden: !site.overview.group_count,
    textContent: site.overview.has_other_groups ? "Groups" : "Brands",
  });
  if (site.businesses.length === 1) document.querySelector("#to-list").textContent = "Overview";
  route.home = site.layout.home ?? {};
  const places = makePlaces();
  let shown = {};

  async function show() {
    const [address, state] = [location.hash, route.read()];
    const view = viewOf(state);
    const subject = JSON.stringify([view, state.business, state.group, state.group && state.kind]);
    const place = places.arrive(view === "list" && shown.view !== "list");
    if (site.businesses.length === 1) route.toList = route.to(route.home);
    else if (view === "list") route.toList = route.to(state);
    markTab(view);
    if (subject !== shown.subject) {
      main.setAttribute("aria-busy", "true");
      const draw = await VIEWS.get(view)(site, state).catch(failure);
      if (location.hash !== address) return;
      present(draw());
    }
    main.removeAttribute("aria-busy");
    if (subject !== shown.subject || state.page !== shown.page) scrollTo(0, 0);
    shown = { view, subject, page: state.page };
    for (const node of main.querySelectorAll(".follows")) if (node.isConnected) node.follow(state);
    // The link that was followed may be gone, and the keyboard's place with it.
    if (document.activeElement === document.body) main.focus({ preventScroll: true });
    place?.restore();
  }

  addEventListener("hashchange", show);
  // A chart takes its colours when it is drawn.
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
    shown = {};
    show();
  });
  await show();
  prepareSearch(site);
}

/** Remembers the scroll and the keyboard's place in each entry of the browser's history. */
function makePlaces() {
  const places = new Map();
  let [entry, address] = [];
  history.scrollRestoration = "manual";

  function here() {
    const [scroll, link] = [scrollY, document.activeElement.getAttribute("href")];
    const restore = () => {
      const links = [...main.querySelectorAll("a[href]")];
      links.find((found) => found.getAttribute("href") === link)?.focus();
      scrollTo(0, scroll);
    };
    return { restore };
  }

  return {
    /** The place to return to, if any. With `byAddress`, a link returns to it too, like Back. */
    arrive(byAddress) {
      if (entry) places.set(entry, here()).set(address, here());
      if (!history.state) history.replaceState(Math.random(), "");
      [entry, address] = [history.state, route.to(route.read())];
      return places.get(entry) ?? (byAddress ? places.get(address) : null);
    },
  };
}

function markTab(view) {
  document.querySelector("#to-list").href = route.toList;
  const current = { business: "list", group: "groups" }[view] ?? view;
  for (const tab of document.querySelectorAll("header nav a"))
    tab.ariaCurrent = tab.id === `to-${current}` ? "page" : null;
}

function present(content) {
  redraw(main, content).focus({ preventScroll: true });
  document.title = `${main.querySelector("h1").textContent} · Starhouse`;
}

const failure = (error) => () => [el("h1", "This page cannot be shown"), empty(error.message)];

start().catch((error) => present(failure(error)()));
