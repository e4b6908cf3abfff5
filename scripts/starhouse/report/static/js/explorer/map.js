// Businesses by location. There is no street map behind them, since that would need the network.

const MAP_POINTS = 1000;
const MAP_NAMES = 6;
const MOST_FOR_OWN_NAMES = 30;
const EVERYWHERE = "Everywhere";
const FEWEST_FOR_OWN_MAP = 8;
const RATING_COLOURS = [
  [0, "bad"],
  [0.4, "neutral"],
  [0.7, "mild"],
  [1, "accent"],
];
const POINT_COLUMNS = ["name", "latitude", "longitude", "rating", "review_count"];
const SURROUNDINGS = 40;
// In degrees: about 30 km.
const NEARBY = 0.3;
// How many times further than most from the middle a point must be, to be taken for a mistake.
const STRAY = 20;

/** Exports write 0, 0 for a place that they do not know. */
const isLocated = ({ latitude, longitude }) =>
  latitude != null && longitude != null && (latitude !== 0 || longitude !== 0);

const degreesApart = (a, b) => Math.hypot(a.latitude - b.latitude, a.longitude - b.longitude);

const quantile = (values, share) =>
  Float64Array.from(values).sort()[Math.floor(share * (values.length - 1))];

function middleOf(points) {
  const median = (name) =>
    quantile(
      points.map((point) => point[name]),
      0.5,
    );
  return { latitude: median("latitude"), longitude: median("longitude") };
}

function locationCard(matches, everyone) {
  const located = matches.filter(isLocated);
  if (!located.length)
    return card("By location", null, empty("There are no coordinates to plot for these filters."));
  // Cities far apart would each shrink to a dot, so the state with most matches is shown first.
  const states = groupBy(located, (business) => business.state ?? "No state");
  const areas = [...states.keys()].sort((a, b) => states.get(b).length - states.get(a).length);
  if (areas.length > 1) {
    areas.splice(states.get(areas[0]).length >= FEWEST_FOR_OWN_MAP ? 1 : 0, 0, EVERYWHERE);
  }
  const draw = (area) =>
    states.has(area) ? businessPlot(states.get(area), everyone) : cityPlot(located);
  return card("By location", null, chooser("Area", "area", areas, draw));
}

function businessPlot(businesses, everyone) {
  const largest = leading(businesses, "reviews", MAP_POINTS);
  const middle = middleOf(largest);
  const distances = largest.map((business) => degreesApart(business, middle));
  const reach = STRAY * Math.max(NEARBY, quantile(distances, 0.9));
  const shown = largest.filter((_, at) => distances[at] <= reach);
  const around = shown.length < FEWEST_FOR_OWN_MAP ? surroundings(shown, everyone) : [];
  const point = (business) => ({
    ...Object.fromEntries(POINT_COLUMNS.map((name) => [name, business[name]])),
    about: placeOf(business),
    href: route.toBusiness(business.business_id),
  });
  return locationPlot(shown.map(point), around.map(point), placeLabels(shown), [
    largest.length < businesses.length && `The ${format.count(largest.length)} with most reviews.`,
    shown.length < largest.length &&
      `${format.count(largest.length - shown.length)} far from the rest left out.`,
    around.length > 0 && "Grey dots are other businesses nearby.",
  ]);
}

function surroundings(shown, everyone) {
  const distance = (other) => Math.min(...shown.map((business) => degreesApart(business, other)));
  return everyone
    .filter((other) => isLocated(other) && !shown.includes(other))
    .map((other) => [distance(other), other])
    .filter(([degrees]) => degrees < NEARBY)
    .sort(([a], [b]) => a - b)
    .slice(0, SURROUNDINGS)
    .map(([, other]) => other);
}

/** From afar a city's businesses cover each other, so each city is one dot. */
function cityPlot(businesses) {
  const total = (rows, name) => rows.reduce((sum, row) => sum + row[name], 0);
  const cityOf = (business) => (business.city ? placeOf(business) : business.name);
  const point = ([name, rows]) => {
    const rated = rows.filter((row) => row.rating != null);
    const { city, state, business_id } = rows[0];
    return {
      ...middleOf(rows),
      name,
      about: format.counted(rows.length, "business", "businesses"),
      rating: rated.length ? total(rated, "rating") / rated.length : null,
      review_count: total(rows, "review_count"),
      href: city ? route.link({ city, state, area: "", page: "" }) : route.toBusiness(business_id),
    };
  };
  const cities = leading([...groupBy(businesses, cityOf)].map(point), "reviews", MAP_POINTS);
  // Suburbs fall under their city too, so the largest is drawn last.
  return locationPlot(cities.reverse(), [], placeLabels(businesses), [
    "Each dot is a city, in the colour of its businesses’ mean rating.",
  ]);
}

function locationPlot(shown, around, annotations, notes) {
  const most = Math.max(...shown.map((point) => point.review_count));
  const largest = shown.length > 100 ? 14 : 26;
  const dots = (points, marker) => ({
    mode: "markers",
    x: points.map((point) => point.longitude),
    y: points.map((point) => point.latitude),
    customdata: points.map((point) => point.href),
    hovertext: points.map(
      ({ name, about, rating }) =>
        `<b>${chartText(name)}</b><br>${chartText(about)}<br>Rating ${format.decimal(rating)}`,
    ),
    hoverinfo: "text",
    marker: { ...marker, opacity: 0.9, line: { color: colour("surface"), width: 1 } },
  });
  const traces = [
    dots(around, { size: 7, color: colour("faint") }),
    dots(shown, {
      size: shown.map(({ review_count }) => 5 + (largest - 5) * Math.sqrt(review_count / most)),
      color: shown.map((point) => point.rating),
      colorscale: RATING_COLOURS.map(([at, name]) => [at, colour(name)]),
      cmin: 2.5,
      cmax: 4.5,
    }),
  ];
  // Under a finger, dragging has to scroll the page.
  const canZoom = !matchMedia("(pointer: coarse)").matches;
  const axis = {
    showgrid: true,
    showline: false,
    fixedrange: !canZoom,
    showticklabels: false,
    nticks: 8,
  };
  // A degree of longitude narrows with distance from the equator.
  const stretch = 1 / Math.max(0.1, Math.cos((middleOf(shown).latitude * Math.PI) / 180));
  const layout = {
    xaxis: axis,
    yaxis: { ...axis, scaleanchor: "x", scaleratio: stretch },
    dragmode: canZoom && "zoom",
    annotations,
    plot_bgcolor: colour("page"),
    margin: { t: 0, r: 0, b: 0, l: 0 },
  };
  const onClick = (point) => location.assign(point.customdata);
  const zoom = canZoom && "Drag to zoom in, and double-click to zoom out.";
  return [
    chart("Businesses by longitude and latitude", traces, layout, { height: 360, onClick }),
    el("p.key", "Rating 2.5", el("span.ramp"), "4.5"),
    el("p.note", format.list([...notes, "Larger dots have more reviews.", zoom], " ")),
  ];
}

/** The names of the largest cities or, for a few businesses in one city, of the largest of those. */
function placeLabels(businesses) {
  const sorted = (rows, name) => Float64Array.from(rows, (row) => row[name]).sort();
  const span = (name) => sorted(businesses, name).at(-1) - sorted(businesses, name)[0];
  const room = Math.max(span("longitude"), span("latitude"));
  const cities = [...groupBy(businesses, placeOf)].sort((a, b) => b[1].length - a[1].length);
  const named =
    cities.length > 1 || businesses.length > MOST_FOR_OWN_NAMES
      ? cities
      : businesses.map((business) => [business.name, [business]]);
  const labels = [];
  for (const [name, rows] of named) {
    const { longitude: x, latitude: y } = middleOf(rows);
    const isCrowded = labels.some(
      (label) =>
        Math.abs(label.x - x) <= (room * (label.text.length + name.length)) / 70 &&
        Math.abs(label.y - y) <= room / 8,
    );
    if (name && !isCrowded) labels.push({ x, y, text: chartText(name) });
    if (labels.length === MAP_NAMES) break;
  }
  const style = {
    font: { size: 11, color: colour("ink") },
    bgcolor: colour("page"),
    opacity: 0.85,
  };
  return labels.map((label) => ({ ...label, ...style, showarrow: false, yshift: 22 }));
}
