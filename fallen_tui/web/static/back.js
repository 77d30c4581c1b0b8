// The history has an entry for each page, and one for each step of the open question. A finished
// question's are taken out again. Browsers skip an entry that is added in answer to Back itself,
// so one entry that is put back each time would not do.
"use strict";

let unwound = null; // to call when the history has gone back at the script's own bidding

const entryDepth = () => history.state?.depth ?? 0;

function unwind(steps) {
  return new Promise((resolve) => {
    // A browser keeps only so many entries, and says nothing if there are too few.
    const timer = setTimeout(() => unwound(), 1000);
    unwound = () => {
      clearTimeout(timer);
      unwound = null;
      resolve();
    };
    history.go(-steps);
  });
}

let matching = Promise.resolve();

// With `push`, another page gets an entry of its own.
function matchHistory(push) {
  return (matching = matching.then(async () => {
    const { closed, depth } = page().dataset;
    const turned = history.state?.page !== closed;
    const shared = turned ? 0 : Math.min(Number(depth), entryDepth());
    if (entryDepth() > shared) await unwind(entryDepth() - shared);
    const entry = (step) => [{ page: closed, depth: step }, "", step ? here() : closed];
    if (turned && push) history.pushState(...entry(0));
    else if (turned || shared === Number(depth)) history.replaceState(...entry(shared));
    for (let step = shared + 1; step <= depth; step++) history.pushState(...entry(step));
  }).catch(() => {})); // Safari refuses a page that changes its history very often.
}

addEventListener("popstate", ({ state }) => {
  if (unwound) return unwound();
  const { closed, depth } = page().dataset;
  const back = $(".question [data-back]");
  if (state?.page !== closed) load("tap", location.href, null, { push: false });
  else if (state.depth >= depth) matchHistory(false); // forward, to a question that has closed
  else if (!state.depth || !back) load("tap", closed);
  else if (back.form) send(back.form, "tap", back);
  else load("tap", back.getAttribute("href"));
});
