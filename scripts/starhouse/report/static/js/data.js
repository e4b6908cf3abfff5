// Load data on demand. A page opened from disk may not fetch files, but it may run scripts,
// so each data file is a script that calls `receive` once for each of its tables.

const loading = new Map();

/** Run a script once. Resolves to the tables that it held, by name. */
function load(path) {
  if (!loading.has(path)) {
    const loaded = new Promise((resolve, reject) => {
      const script = el("script", {
        src: path,
        load: () => resolve(script.tables),
        error: () => {
          loading.delete(path);
          reject(new Error(`The file ${path} could not be loaded. Keep the site's folder whole.`));
        },
      });
      script.tables = {};
      document.head.append(script);
    });
    loading.set(path, loaded);
  }
  return loading.get(path);
}

/** Each column comes as JSON text. A row only points into the columns, so it costs little. */
function receive(name, columns) {
  class Row {
    constructor(at) {
      this.at = at;
    }
  }
  let length = 0;
  for (const [column, json] of Object.entries(columns)) {
    const values = JSON.parse(json);
    length = values.length;
    Object.defineProperty(Row.prototype, column, {
      get() {
        return values[this.at];
      },
    });
  }
  document.currentScript.tables[name] = Array.from({ length }, (_, at) => new Row(at));
}

/** What every view needs. */
async function loadSite() {
  const index = await load("data/index.js");
  const layout = JSON.parse(index.layout[0].json);
  return {
    businesses: index.businesses ?? [],
    categories: index.categories ?? [],
    overview: index.overview[0],
    layout,
    matcher: makeMatcher(layout.letters),
  };
}

const loadGroups = async (site) =>
  site.overview.group_count ? (await load("data/groups.js")).groups : [];

/** One business's, or group's, rows of every table on its shelf. A table may have none. */
async function loadDetails(site, shelf, position) {
  const { per_file, tables } = site.layout.shelves[shelf];
  const file = await load(`data/${shelf}/${Math.floor(position / per_file)}.js`);
  const own = (name) => (file[name] ?? []).filter((row) => row.position === position);
  return Object.fromEntries(tables.map((name) => [name, own(name)]));
}

/** The files that hold some runs of reviews. */
function reviewFiles(site, runs) {
  const fileOf = (review) => Math.floor(review / site.layout.reviews_per_file);
  const files = new Set();
  for (const { first_review, last_review } of runs)
    for (let file = fileOf(first_review); file <= fileOf(last_review); file++) files.add(file);
  return [...files].map((file) => `data/reviews/${file}.js`);
}
