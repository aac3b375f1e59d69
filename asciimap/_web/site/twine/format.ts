/** format.js: the proofing format that takes a story from Twine to the page. */

/** The bundler gives this: proof.html, with its script. */
declare const PROOF_PAGE: string;
/** Twine defines this while it loads a format. */
declare function storyFormat(properties: object): void;

// The site may be hosted anywhere, so the page's address is known only from this script's own.
const page = new URL("./", (document.currentScript as HTMLScriptElement).src);

storyFormat({
  name: "asciimap",
  // Twine knows a format by this too, and would forget that it is the one to proof with.
  version: "1.0.0",
  description: "Opens your story's map in asciimap. The story stays on your computer.",
  url: page.href,
  proofing: true,
  source: PROOF_PAGE.replace("{{PAGE}}", () => page.href.replaceAll("&", "&amp;")),
});

export {};
