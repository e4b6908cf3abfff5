// What a page is about: one business, or a group of them.

const REWRITTEN = "The site has been rewritten since this page was opened. Reload it.";

/** The subject that the state names, with its details. `reviews` makes links to its reviews,
 * and `isWithin` tells whether a day is in the data's last years. */
async function loadSubject(site, state) {
  const subject = await (state.business
    ? loadBusiness(site, state.business)
    : loadGroup(site, state));
  const reviews = (filters = {}) =>
    site.overview.held_count ? route.to({ view: "reviews", ...subject.address, ...filters }) : null;
  const isWithin = (years, day) => day.slice(0, 10) > dayAfter(site.overview.as_of, -12 * years);
  return {
    ...subject,
    reviews,
    isWithin,
    isDormant: !isWithin(1, subject.profile.last_reviewed_at),
  };
}

async function loadBusiness(site, id) {
  const row = site.businesses.find((listed) => listed.business_id === id);
  if (!row) throw new Error(`No reviewed business has the id “${id}”.`);
  const details = await loadDetails(site, "businesses", row.position);
  if (details.profile[0]?.id !== id) throw new Error(REWRITTEN);
  return { row, details, profile: details.profile[0], address: { business: id }, branches: [row] };
}

async function loadGroup(site, { group, kind = "brand" }) {
  const ofKind = (await loadGroups(site)).filter((listed) => listed.kind === kind);
  const name = asListed(group, distinct(ofKind, "name"), site.matcher);
  const row = ofKind.find((listed) => listed.name === name);
  if (!row) throw new Error(`No reviewed ${kind} has the name “${group}”.`);
  const details = await loadDetails(site, "groups", row.position);
  if (details.profile[0]?.name !== name) throw new Error(REWRITTEN);
  const address = { group: name, kind: kind !== "brand" && kind };
  const branches = details.members.map((member) => site.businesses[member.business]);
  return { row, details, profile: details.profile[0], address, branches };
}
