// Goes first in a story's JavaScript, where every format has its own objects in scope.
window.probe = (() => {
  const pause = window.setTimeout.bind(window);
  window.setTimeout = (then, delay = 0, ...rest) => pause(then, delay / 100, ...rest);
  // Nobody looks at the page, so nothing need wait for it to be painted.
  window.requestAnimationFrame = (then) => pause(() => then(performance.now()), 4);
  window.cancelAnimationFrame = window.clearTimeout.bind(window);
  // In a replay, a timer that a player could beat runs out only when the walk waits for it.
  const held = new Map();
  for (const kind of window.holdsTimers ? ["Timeout", "Interval"] : []) {
    const [set, clear] = [window[`set${kind}`], window[`clear${kind}`]];
    window[`set${kind}`] = (then, delay, ...rest) => {
      if (!(delay >= 1000)) return set(then, delay, ...rest);
      const id = pause(() => {});
      held.set(id, () => (kind === "Timeout" && held.delete(id), then(...rest)));
      return id;
    };
    window[`clear${kind}`] = (id) => held.delete(id) || clear(id);
  }
  const runOut = () => [...held.keys()].forEach((id) => held.get(id)?.());
  window.alert = () => {};
  window.confirm = () => true;
  window.prompt = () => "Sam";
  window.open = () => null;
  let explored = null;
  document.addEventListener("explorer:passagechanged", (event) => {
    explored = event.detail.passage.name;
  });
  const has = (selector) => document.querySelector(selector) !== null;
  const format = () => {
    if (has("#passages") || window.SugarCube) {
      return { at: () => State.passage, go: (name) => Engine.play(name) };
    }
    if (window.engine?.state) {
      const at = () => engine.state.get("trail").at(-1);
      const show = (name) => {
        engine.state.set("config.body.transition.name", "none");
        go(name);
      };
      return { at, go: show };
    }
    if (window.story?.show) return { at: () => passage.name, go: (name) => story.show(name) };
    if (window.Story?.show) {
      return { at: () => Story.currentPassage.name, go: (name) => Story.show(name) };
    }
    if (has("#directionals")) return { at: () => explored };
    return { at: () => State.passage, go: (name) => Engine.goToPassage(name) };
  };
  const CLICKABLE = `a, button, area, tw-link, .enchantment-link, passage-link, reveal-link,
    [data-passage]:not(.passage, img), [onclick]`;
  const NOT_THE_STORY = `.transition-out *, .passage-out *, .fade-out *, tw-sidebar *, #backstage *,
    #ui-bar-tray *, #menu-core *, #ui-dialog-titlebar *, #debug-bar *, .error-view *, tw-error *,
    .link-external, .link-broken, [href^=http], [href^=mailto], [href$='.html'], :disabled`;
  const wait = (time) => new Promise((resolve) => pause(resolve, time));
  const probe = {
    at: () => format().at(),
    async settle() {
      for (let turn = 0; turn < 3; turn++) {
        await new Promise(requestAnimationFrame);
        await wait(2);
      }
    },
    async go(name) {
      format().go(name);
      await probe.settle();
    },
    links() {
      // Harlowe keeps the last page for a moment.
      const oldPages = [...document.querySelectorAll("tw-passage")].slice(0, -1);
      return [...document.querySelectorAll(CLICKABLE)]
        .filter((link) => !link.matches(NOT_THE_STORY) && !oldPages.some((p) => p.contains(link)))
        .filter((link) => link.matches("area") || link.checkVisibility());
    },
    labels: () => probe.links().map((link) => link.textContent.trim()),
    async press(link) {
      link.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
      await probe.settle();
    },
    /** Whether there was such a link. */
    async click(label) {
      const link = probe.links().findLast((each) => each.textContent.trim() === label);
      if (link) await probe.press(link);
      return link !== undefined;
    },
    /** Null if each click is there and leads to its target, or else what went wrong. */
    async replay(clicks) {
      const isIn = (name) => probe.at()?.trim() === name.trim();
      for (const [index, { passage, label, target, waits, skip = 0 }] of clicks.entries()) {
        const matches = () => (isIn(passage) ? linksCalled(label, target) : []);
        const links = (await until(() => matches().length > skip)) ? matches() : [];
        if (links[skip]) await probe.press(links[skip]);
        if (waits) runOut();
        if (!links[skip] || !(await until(() => isIn(target)))) {
          const seen = `${probe.at()} offers ${JSON.stringify(probe.labels())}`;
          return { index, seen, hasOthers: links.length > skip + 1 };
        }
      }
      return null;
    },
    wait,
  };
  const until = async (test) => {
    for (let turn = 0; turn < 1000 && !test(); turn++) {
      if (turn > 10) runOut();
      // Harlowe's `(prompt:)` and `(alert:)` hold the page back until the player answers.
      document.querySelector("tw-dialog tw-link")?.click();
      await wait(20);
    }
    return test();
  };
  /** The likeliest first. An ellipsis in a label stands for words that are worked out. */
  const linksCalled = (label, target) => {
    // Markdown makes quotes, dashes and dots finer.
    const squeezed = (text) => text.replace(/[\s"'“”‘’\-–—.…]+/g, "");
    const parts = label.split("…").map((part) => squeezed(part).replace(/\W/g, "\\$&"));
    const pattern = new RegExp(`^${parts.join(".*")}$`);
    const links = probe.links().filter((link) => pattern.test(squeezed(link.textContent)));
    // Harlowe's `(click: ?page)` has no words.
    if (label === "" && has(".enchantment-clickblock"))
      return [document.querySelector("tw-passage")];
    const isKnown = (link) => link.dataset.passage === target;
    return links.reverse().sort((one, other) => isKnown(other) - isKnown(one));
  };
  return probe;
})();
