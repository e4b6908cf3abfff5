// Numbers and dates as people read them. A missing value is a dash.

const MISSING = "–";
const orMissing =
  (write) =>
  (value, ...options) =>
    value == null ? MISSING : write(value, ...options);
const asDate = (options) => {
  const style = new Intl.DateTimeFormat("en-US", { ...options, timeZone: "UTC" });
  return orMissing((iso) => style.format(new Date(iso.slice(0, 10))));
};

const format = {
  count: orMissing((value) => Math.round(value).toLocaleString("en-US")),
  decimal: orMissing((value, digits = 2) =>
    value
      .toFixed(digits)
      .replace(/^-(?=[0.]+$)/, "")
      .replace("-", "−"),
  ),
  stars: orMissing((value) => String(Math.round(10 * value) / 10)),
  signed: orMissing((value) => (value >= 0.005 ? "+" : "") + format.decimal(value)),
  percent: orMissing((share, digits = 0) => `${format.decimal(100 * share, digits)}%`),
  p: orMissing((value) => (value < 0.001 ? "< 0.001" : value.toFixed(3))),
  range: (low, high, write = format.decimal) =>
    low == null ? MISSING : `${write(low)} to ${write(high)}`,
  day: asDate({ year: "numeric", month: "short", day: "numeric" }),
  month: asDate({ year: "numeric", month: "long" }),
  /** A date that may be known only to the year. */
  roughly: (iso, precision) => (precision === "year" ? iso.slice(0, 4) : format.month(iso)),
  shortMonth: asDate({ year: "numeric", month: "short" }),
  counted: (value, one, many = `${one}s`) => `${format.count(value)} ${value === 1 ? one : many}`,
  label: orMissing((name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ")),
  list: (parts, between = " · ") => parts.filter(Boolean).join(between),
};

/** The ISO day that is some months and days after another. */
function dayAfter(iso, months, days = 0) {
  const [year, month, day] = iso.slice(0, 10).split("-").map(Number);
  return new Date(Date.UTC(year, month - 1 + months, day + days)).toISOString().slice(0, 10);
}

/** The filters for the reviews of some months, from the first day of the first. */
const duringMonths = (since, months = 1) => ({ since, until: dayAfter(since, months, -1) });
