// What is wrong with the page as it is drawn: sideways scrolling, text under 12 pixels or under
// WCAG AA's contrast, and controls that have no name or are too small for a thumb.
() => {
  const faults = new Set();
  const named = (node) => `<${node.localName}> ${node.textContent.trim().slice(0, 30)}`;
  const nodes = [...document.body.querySelectorAll("*")].filter((node) => {
    const { width, height } = node.getBoundingClientRect();
    const hidden = node.closest("[inert], [aria-hidden=true]") || width < 2 || height < 2;
    return !hidden && node.checkVisibility({ visibilityProperty: true });
  });

  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  for (const node of nodes) {
    const scrolls = /auto|scroll/.test(getComputedStyle(node).overflowX);
    // A chart or a board keeps its columns, and scrolls within its own frame.
    if (scrolls && node.scrollWidth > node.clientWidth + 1 && !node.matches(".chart, .pic-frame")) {
      faults.add(`scrolls sideways: ${named(node)}`);
    }
  }

  // What is hidden from a screen reader is still there to be read.
  for (const node of document.body.querySelectorAll(":not([inert] *)")) {
    const size = parseFloat(getComputedStyle(node).fontSize);
    const written = [...node.childNodes].some((one) => one.nodeType === Node.TEXT_NODE && one.data.trim());
    if (size < 12 && written && node.checkVisibility()) faults.add(`type of ${size} pixels: ${named(node)}`);
  }

  // A canvas reads any colour that CSS can write, and blends those that are see-through.
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const luminance = (layers) => {
    for (canvas.fillStyle of layers) canvas.fillRect(0, 0, 1, 1);
    const linear = [...canvas.getImageData(0, 0, 1, 1).data].map((byte) =>
      byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2];
  };
  // The masthead's gradient is taken at its strongest.
  const fill = (node) => {
    const style = getComputedStyle(node);
    return node.matches(".top") ? style.getPropertyValue("--fog") : style.backgroundColor;
  };
  const behind = (node) => (node ? [...behind(node.parentElement), fill(node)] : ["white"]);
  for (const node of nodes) {
    const own = [...node.childNodes].filter((one) => one.nodeType === Node.TEXT_NODE);
    if (!own.some((one) => /[\p{L}\p{N}]/u.test(one.data))) continue;
    const layers = behind(node);
    const pair = [luminance(layers), luminance([...layers, getComputedStyle(node).color])];
    const ratio = (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05);
    if (ratio < 4.5) faults.add(`contrast of ${ratio.toFixed(1)}: ${named(node)}`);
  }

  for (const node of nodes.filter((one) => one.matches("a, button, input, select, textarea"))) {
    const label = node.ariaLabel || node.getAttribute("aria-labelledby") || node.labels?.length;
    const says = node.matches("a, button") && (node.innerText.trim() || node.querySelector("[aria-label]"));
    if (!label && !says) faults.add(`no name: ${node.outerHTML.slice(0, 80)}`);
    // A place's link covers the whole place, and a tick box is tapped by its label.
    const { width, height } = (node.closest("label") ?? (node.matches(".pic-name") ? node.parentElement : node)).getBoundingClientRect();
    // A tap on a small square does nothing but show the squares around it at a thumb's size.
    if (Math.min(width, height) < 40 && !node.closest("h1, .card .pic-squares")) {
      faults.add(`${Math.round(width)} by ${Math.round(height)} pixels: ${named(node)}`);
    }
  }
  return [...faults];
}
