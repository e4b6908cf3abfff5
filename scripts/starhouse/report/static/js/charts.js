// Charts, drawn by Plotly in the page's own colours. The library loads after the text is shown.

const colour = (name) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

/** Plotly reads a few HTML tags in its labels, so text from the data goes through this. */
const chartText = (text) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

function themed({ xaxis, yaxis, ...layout }) {
  const axis = {
    gridcolor: colour("line"),
    linecolor: colour("line"),
    zeroline: false,
    automargin: true,
    fixedrange: true,
  };
  return {
    font: { family: getComputedStyle(document.body).fontFamily, size: 12, color: colour("muted") },
    paper_bgcolor: "transparent",
    plot_bgcolor: "transparent",
    margin: { t: 8, r: 8, b: 8, l: 8 },
    hoverlabel: {
      bgcolor: colour("ink"),
      bordercolor: colour("ink"),
      font: { color: colour("surface") },
    },
    showlegend: false,
    legend: { orientation: "h", x: 0, y: 1.02, yanchor: "bottom" },
    barcornerradius: 3,
    dragmode: false,
    ...layout,
    xaxis: { ...axis, showgrid: false, showline: true, ...xaxis },
    yaxis: { ...axis, ticklabelstandoff: 6, ...yaxis },
  };
}

/** A chart's element. `description` is what a screen reader says in its place. */
function chart(description, traces, layout, { height = 240, onClick } = {}) {
  const node = el("div.chart", {
    role: "img",
    "aria-label": description,
    "aria-busy": "true",
    style: `height:${height}px`,
  });
  load("vendor/plotly.min.js").then(
    async () => {
      if (!node.isConnected) return;
      await Plotly.newPlot(node, traces, themed(layout), {
        displayModeBar: false,
        responsive: true,
        showTips: false,
      });
      if (onClick) node.on("plotly_click", (event) => onClick(event.points[0]));
      node.removeAttribute("aria-busy");
    },
    (error) => node.replaceWith(empty(error.message)),
  );
  return node;
}

/** Like `fill`, for a node that may hold charts, which listen to the window until released. */
function redraw(node, ...children) {
  for (const drawn of node.querySelectorAll(".js-plotly-plot")) Plotly.purge(drawn);
  return fill(node, children);
}
