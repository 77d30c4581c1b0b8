// Fits what the styles cannot: everything on a television, and the part of a board that matters.
"use strict";

{
  const root = document.documentElement;
  const ACROSS_A_ROOM = matchMedia("(min-width: 896px) and (orientation: landscape)");
  const SMALLEST = 12; // pixels
  const WORTH_A_CHANGE = 1.05; // So the cards stay where they are for a slight gain.

  const fitsAs = ({ cards, crowded, cropped, size }) => {
    root.dataset.cards = cards;
    root.toggleAttribute("data-crowded", crowded);
    root.toggleAttribute("data-cropped", cropped);
    root.style.setProperty("--type", `${size}px`);
    const frame = cropped ? null : document.querySelector(".pic-frame");
    const cut = frame && (frame.scrollWidth > frame.clientWidth || frame.scrollHeight > frame.clientHeight);
    const names = cropped ? [] : [...document.querySelectorAll(".pic-grid .pic-name")];
    const squeezed = names.some((name) => name.scrollWidth > name.clientWidth + 1);
    return root.scrollHeight <= innerHeight && !cut && !squeezed;
  };

  // Returns the layout that shows everything in the largest type. With `cropped`, a board may be cut,
  // and a place's name broken.
  const bestLayout = (cropped) => {
    const largest = Math.floor(Math.min(innerHeight / 24, innerWidth / 42));
    let best = null;
    for (const crowded of [false, true]) {
      // Foes keep their names on the map for as long as those can be read from afar.
      if (crowded && best?.size >= Math.max(15, innerHeight / 36)) break;
      for (const cards of ["usual", "long", "abreast", "wide", "broad", "tall"]) {
        let size = best ? Math.ceil(best.size * WORTH_A_CHANGE) : SMALLEST;
        if (size > largest || !fitsAs({ cards, crowded, cropped, size })) continue;
        for (let most = largest; size < most; ) {
          const middle = Math.ceil((size + most) / 2);
          if (fitsAs({ cards, crowded, cropped, size: middle })) size = middle;
          else most = middle - 1;
        }
        best = { cards, crowded, cropped, size };
      }
    }
    return best;
  };

  // Nobody scrolls a television. Its layout is kept for as long as it just fills the screen.
  let layout = null;
  const fitTelevision = () => {
    if (!document.querySelector(".television") || !ACROSS_A_ROOM.matches) return;
    const larger = layout && { ...layout, size: Math.ceil(layout.size * WORTH_A_CHANGE) };
    if (layout && !layout.cropped && !fitsAs(larger) && fitsAs(layout)) return;
    layout = bestLayout(false) ?? bestLayout(true);
    fitsAs(layout ?? { cards: "long", crowded: true, cropped: true, size: SMALLEST });
  };

  // A board is left where its reader has scrolled it, until another square matters.
  const shown = new WeakMap();
  const centreBoards = (again) => {
    for (const frame of document.querySelectorAll(".pic-frame")) {
      const square = frame.querySelector(".is-focus");
      if (!square || (shown.get(frame) === square && !again)) continue;
      shown.set(frame, square);
      const [inner, outer] = [square, frame].map((one) => one.getBoundingClientRect());
      frame.scrollLeft += inner.x + inner.width / 2 - outer.x - outer.width / 2;
      frame.scrollTop += inner.y + inner.height / 2 - outer.y - outer.height / 2;
    }
  };

  let width = innerWidth;
  const fit = () => {
    fitTelevision();
    // A phone's height changes whenever its address bar slides away.
    centreBoards(width !== innerWidth);
    width = innerWidth;
  };

  const changes = { subtree: true, childList: true, characterData: true, attributeFilter: ["class"] };
  new MutationObserver(fit).observe(document.body, changes);
  addEventListener("resize", () => {
    layout = null;
    fit();
  });
  fit();
}
