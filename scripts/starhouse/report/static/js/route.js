// The address holds the whole state of the page: which view, of what, and its filters and menus.

const route = {
  /** The state that no address at all stands for. */
  home: {},
  read: () =>
    location.hash ? Object.fromEntries(new URLSearchParams(location.hash.slice(1))) : route.home,

  /** The address of a state, without its empty values. */
  to(state) {
    const kept = Object.entries(state).filter(([, value]) => value || value === 0);
    return `#${new URLSearchParams(kept.length ? kept : { view: "list" })}`;
  },

  /** The present address with some changes. */
  link: (changes) => route.to({ ...route.read(), ...changes }),

  toBusiness: (id) => route.to({ business: id }),
  toGroup: ({ kind, name }) => route.to({ group: name, kind: kind !== "brand" && kind }),
  /** The list of businesses, as the reader last saw it. */
  toList: "#view=list",

  go: (changes) => location.assign(route.link(changes)),
  /** Like `go`, but the Back button skips it. */
  replace: (changes) => location.replace(route.link(changes)),
};

/** Have `follow` called with the state when the node is first shown, and whenever that changes. */
function following(node, follow) {
  node.classList.add("follows");
  return Object.assign(node, { follow });
}
