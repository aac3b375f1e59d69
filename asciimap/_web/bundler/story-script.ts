/**
 * Makes a bundle safe as story JavaScript, so that its source may be written freely.
 *
 * Twine's compilers and story formats treat a script as text, and damage some of it.
 * The same code is therefore spelled in a way that none of them acts on.
 */

import ts from "typescript";

const HAZARDS = [
  { pattern: /\$/, reason: "Extwee expands patterns such as $& in a script." },
  { pattern: /\{\{/, reason: "Compilers fill in {{names}}." },
  { pattern: /<[a-z/!]/i, reason: "</script> ends a script, and Snowman 2.1 parses some tags." },
  { pattern: /^::/m, reason: "A line that starts with :: begins a new passage." },
  { pattern: /[^\n -~]/, reason: "Only ASCII reads the same in every page's encoding." },
];

/** The same program without comments or hazards. It throws if one remains, as a template does. */
export function toStoryScript(code: string): string {
  const file = ts.createSourceFile("bundle.js", code, {
    languageVersion: ts.ScriptTarget.Latest,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  });
  let script = "";
  let previous = "";
  for (const token of tokensOf(file, file)) {
    const before = code.slice(token.getFullStart(), token.getStart(file));
    const text = withoutComments(before) + respell(token.kind, token.getText(file));
    // In minified code, two harmless tokens can meet in a hazard, as in `i<n` and `{{`.
    const isJoinedInHazard = HAZARDS.some(({ pattern }) => pattern.test(previous + text.charAt(0)));
    script += isJoinedInHazard ? ` ${text}` : text;
    previous = text.slice(-1);
  }
  requireNoHazard(script);
  return script;
}

function tokensOf(node: ts.Node, file: ts.SourceFile): ts.Node[] {
  if (ts.isToken(node)) return [node];
  return node.getChildren(file).flatMap((child) => tokensOf(child, file));
}

/** The space between two tokens, reduced to a line break with its indentation or to one space. */
function withoutComments(space: string): string {
  const lineStarts = space.match(/\n */g);
  if (lineStarts) return lineStarts.at(-1) ?? "";
  return space === "" ? "" : " ";
}

function respell(kind: ts.SyntaxKind, text: string): string {
  switch (kind) {
    case ts.SyntaxKind.Identifier:
    case ts.SyntaxKind.PrivateIdentifier:
    case ts.SyntaxKind.StringLiteral:
      // esbuild breaks a long line inside a string, with a backslash before the line break.
      return escapeHazards(text.replaceAll("\\\n", ""));
    case ts.SyntaxKind.RegularExpressionLiteral: {
      if (!HAZARDS.some(({ pattern }) => pattern.test(text))) return text;
      // An escape would change what the pattern means, so the pattern moves into a string.
      const end = text.lastIndexOf("/");
      const pattern = escapeHazards(JSON.stringify(text.slice(1, end)));
      return `new RegExp(${pattern}, "${text.slice(end + 1)}")`;
    }
    default:
      return text;
  }
}

/** JavaScript reads `\u0024` as `$` in names as well as in strings. */
function escapeHazards(text: string): string {
  return text.replace(/[$<{]|[^ -~]/g, (character) => {
    return "\\u" + character.charCodeAt(0).toString(16).padStart(4, "0");
  });
}

function requireNoHazard(script: string): void {
  for (const { pattern, reason } of HAZARDS) {
    const line = script.split("\n").find((each) => pattern.test(each));
    if (line !== undefined) throw new Error(`This is not safe in a story: ${line}\n${reason}`);
  }
}
