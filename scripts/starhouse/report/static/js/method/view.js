// The Method page: how the ratings are made, and how well that holds on this data.

/** Loads the page's tables, and resolves to a function that draws it. */
async function methodView() {
  const tables = await load("data/method.js");
  const rows = (name) => tables[name] ?? [];
  return () => {
    const chapters = [
      ["ratings", "The two ratings", recipeCards(rows)],
      ["inputs", "What goes in", ingredientCards(rows)],
      ["effect", "Before and after", beforeAndAfterCards(rows)],
      ["backtest", "Backtest", backtestCards(rows)],
      ["hypotheses", "Hypotheses", hypothesisCards(rows)],
      [
        "text",
        "Stars from text",
        rows("fallback").map(({ verdict }) => el("p.callout.notice", verdict)),
        classifierCards(rows),
      ],
      ["study", "The Naive Bayes study", studyCards(rows)],
    ];
    return [
      el("h1", "What goes into the score?"),
      el("p.lead", "How the ratings are made, and how well they hold up on these reviews."),
      el("nav.contents", { "aria-label": "On this page" }, chapters.map(chapterButton)),
      chapters.map(methodChapter),
    ];
  };
}

function chapterButton([name, title]) {
  const click = () =>
    route.read().chapter === name
      ? jumpTo(document.getElementById(`chapter-${name}`))
      : route.go({ chapter: name });
  return el("button.button", { click }, title);
}

function methodChapter([name, title, ...cards]) {
  const attributes = { id: `chapter-${name}`, tabindex: -1 };
  const node = el("section.stack.chapter", attributes, el("h2", title), cards);
  let last;
  return following(node, ({ chapter }) => {
    if (chapter === name && last !== name) jumpTo(node);
    last = chapter;
  });
}

function jumpTo(chapter) {
  chapter.scrollIntoView();
  chapter.focus();
}
