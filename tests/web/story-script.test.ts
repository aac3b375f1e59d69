import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

import { toStoryScript } from "../../asciimap/_web/bundler/story-script";

const PROGRAMS = {
  "a string": String.raw`"$& $' {{STORY_NAME}} </script> <style> <!-- é 🏰 \\$ \"<a\""`,
  "a string on two lines": `"<de\\\nfs>"`,
  "a name": `const $ = { a$: 1 }; JSON.stringify($) + $.a$`,
  "a private name": `new (class { #$ = 4; read = () => this.#$; })().read()`,
  "a regular expression": String.raw`"a</b> $ a</b>".replace(/A<\/b>$|[$]/gi, "-")`,
  "a division": `const a = 8, g = 2; a / 2 / g`,
  "minified code": `const a=1,link=2;{{a<link}}`,
  "a comment": `/** $1 */\nconst a = /* </script> */ 1 // {{x}}\n/*\n:: Passage\n*/ a + 1`,
};

for (const [name, code] of Object.entries(PROGRAMS)) {
  test(`${name} keeps its meaning and loses its hazards`, () => {
    const script = toStoryScript(code);
    assert.doesNotMatch(script, /\$|\{\{|<[a-z/!]|^::|[^\n -~]/im);
    assert.equal(runInNewContext(script), runInNewContext(code));
  });
}

test("a hazard that has no other spelling stops the build", () => {
  assert.throws(() => toStoryScript("`${1}`"), /Extwee expands/);
  assert.throws(() => toStoryScript("`\n:: Passage`"), /new passage/);
  assert.throws(() => toStoryScript("`{{`"), /fill in/);
  assert.throws(() => toStoryScript("`<link`"), /Snowman/);
});
