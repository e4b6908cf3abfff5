// How typed words match names and reviews. The rules, and their tables, are those of matching.py.

function makeMatcher({ others, apostrophes, spellings, first_unspaced }) {
  const respelled = new RegExp(`[${Object.keys(others).join("")}${apostrophes}&]`, "g");
  const respell = (sign) => (sign === "&" ? " and " : (others[sign] ?? ""));
  const pairs = Object.keys(spellings).filter((letters) => letters.length > 1);
  const pieces = new RegExp([...pairs, "."].join("|"), "gu");

  /** Words in lower case, without accents: "P.F. Chang’s Café" is "p f changs cafe". */
  function plain(text) {
    const lower = text.toLowerCase();
    // Most names need little, and there may be very many.
    if (/^[a-z0-9]+( [a-z0-9]+)*$/.test(lower)) return lower;
    return lower
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .normalize("NFC")
      .replace(respelled, respell)
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim();
  }

  /** For each typed word, what a plain name must match: part of a word, or a run of several. */
  const namePatterns = (query) =>
    query
      .split(/\s+/)
      .map((word) => plain(word).replaceAll(" ", ""))
      .filter(Boolean)
      .map((word) => {
        const whole = word === "and" || word === "n" ? "(?:and|n)(?: |$)" : [...word].join(" ?");
        return new RegExp(`${word}|(?:^| )${whole}`);
      });

  const either = (letters) =>
    [...letters].length === 1
      ? `[${letters}${spellings[letters] ?? ""}][\\p{M}${apostrophes}]*`
      : `(?:${[...letters].map(either).join("")}|[${spellings[letters]}])`;

  function spelled(word) {
    const parts = plain(word.replaceAll("&", " ")).split(" ").filter(Boolean);
    if (!parts.length) return word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
    return parts.map((part) => part.match(pieces).map(either).join("")).join("\\W*");
  }

  /** What a review must match: the start of a word for each word, whole words for a "phrase". */
  const textPatterns = (query) =>
    [...query.matchAll(/["“”]([^"“”]*)["“”]|([^\s"“”]+)/g)]
      .filter(([, phrase, word]) => (phrase ?? word).trim())
      .map(([, phrase, word]) => {
        const body = (phrase ?? word).trim().split(/\s+/).map(spelled).join("\\W+");
        const letters = plain(phrase ?? word);
        if (!letters || letters >= first_unspaced) return new RegExp(body, "giu");
        const ending = phrase ? "(?![\\p{L}\\p{N}])" : "[\\p{L}\\p{N}\\p{M}]*";
        return new RegExp(`(?<![\\p{L}\\p{N}\\p{M}])${body}${ending}`, "giu");
      });

  return { plain, namePatterns, textPatterns };
}
