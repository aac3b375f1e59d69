/** Starts Python, and passes it each request. */

import type { Manifest } from "./manifest";
import type { FromWorker, ToWorker } from "./worker-messages";

interface Pyodide {
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, data: Uint8Array, options: { canOwn: boolean }): void;
  };
  runPython(code: string): unknown;
}

interface PyodideModule {
  loadPyodide(options: { indexURL: string; packageBaseUrl: string }): Promise<Pyodide>;
}

interface PageSession {
  respond_to_page(request: string): string;
  respond_to_editor(request: string): string;
}

/** How much of the progress bar each stage has filled when it ends. */
const DOWNLOADED = 0.7;
const STARTED = 0.85;
/** Each redraws the page, which takes time from the start. */
const DOWNLOAD_STEPS = 10;

/** Importing makes many objects and no garbage, so looking for any would only waste time. */
const START_SESSION = `
import gc, sys
sys.path.append("/packages")
gc.disable()
from asciimap._site.session import PageSession
gc.freeze()
gc.enable()
PageSession("/stories")
`;

function tell(message: FromWorker): void {
  postMessage(message);
}

function address(path: string): string {
  return new URL(path, location.href).href;
}

async function fetchFile(path: string): Promise<Response> {
  const response = await fetch(address(path));
  if (!response.ok) throw new Error(`${path} is missing (${response.status}).`);
  return response;
}

/**
 * Each file, by its path. The browser unpacks them while Python starts, and far faster than it would.
 * Pyodide reports no progress, so this download, the largest, stands for all.
 */
async function downloadPackages(): Promise<Map<string, Uint8Array>> {
  const [manifest, archive] = await Promise.all([
    fetchFile("site.json"),
    fetchFile("packages.bin"),
  ]);
  const { packages } = (await manifest.json()) as Manifest;
  const bytes = new Uint8Array(packages.reduce((sum, [, size]) => sum + size, 0));
  let received = 0;
  const stepsDone = (): number => Math.floor((DOWNLOAD_STEPS * received) / bytes.length);
  const collector = new WritableStream<Uint8Array>({
    write(chunk) {
      const stepsBefore = stepsDone();
      bytes.set(chunk, received);
      received += chunk.length;
      if (stepsDone() === stepsBefore) return;
      const stage = received < bytes.length ? "Downloading" : "Starting";
      tell({ type: "progress", fraction: (DOWNLOADED * received) / bytes.length, stage });
    },
  });
  await archive.body?.pipeThrough(new DecompressionStream("gzip")).pipeTo(collector);
  let end = 0;
  return new Map(packages.map(([path, size]) => [path, bytes.subarray(end, (end += size))]));
}

async function startPython(): Promise<Pyodide> {
  const folder = address("pyodide/");
  const loader = (await import(`${folder}pyodide.mjs`)) as PyodideModule;
  return loader.loadPyodide({ indexURL: folder, packageBaseUrl: folder });
}

async function start(): Promise<PageSession> {
  const [pyodide, packages] = await Promise.all([startPython(), downloadPackages()]);
  tell({ type: "progress", fraction: STARTED, stage: "Nearly ready" });
  for (const [path, data] of packages) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, data, { canOwn: true });
  }
  return pyodide.runPython(START_SESSION) as PageSession;
}

function answer(session: PageSession, { from, request }: ToWorker): void {
  try {
    const reply =
      from === "page" ? session.respond_to_page(request) : session.respond_to_editor(request);
    tell({ type: "reply", reply });
  } catch (error) {
    tell({ type: "crash", reason: String(error) });
  }
}

start().then(
  (session) => {
    addEventListener("message", (event: MessageEvent<ToWorker>) => answer(session, event.data));
    tell({ type: "ready" });
  },
  (error: unknown) => tell({ type: "failed", reason: String(error) }),
);
