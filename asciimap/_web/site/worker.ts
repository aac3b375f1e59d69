/** Starts Python, and passes it each request. */

import type { Manifest } from "./manifest";
import type { FromWorker, ToWorker } from "./worker-messages";

interface Pyodide {
  loadPackage(urls: string[], options: { errorCallback(message: string): void }): Promise<unknown>;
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
const DOWNLOADED = 0.6;
const STARTED = 0.75;
const UNPACKED = 0.85;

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

/** Pyodide reports no progress, so its files are fetched first, into the browser's cache. */
async function download(sizes: Record<string, number>): Promise<void> {
  const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  let received = 0;
  const counter = (): WritableStream<Uint8Array> =>
    new WritableStream({
      write(chunk) {
        received += chunk.length;
        tell({ type: "progress", fraction: (DOWNLOADED * received) / total, stage: "Downloading" });
      },
    });
  await Promise.all(
    Object.keys(sizes).map(async (path) => (await fetchFile(path)).body?.pipeTo(counter())),
  );
}

async function start(): Promise<PageSession> {
  const { runtime } = (await (await fetchFile("site.json")).json()) as Manifest;
  await download(runtime);
  tell({ type: "progress", fraction: DOWNLOADED, stage: "Starting" });
  const folder = address("pyodide/");
  const loader = (await import(`${folder}pyodide.mjs`)) as PyodideModule;
  const pyodide = await loader.loadPyodide({ indexURL: folder, packageBaseUrl: folder });
  tell({ type: "progress", fraction: STARTED, stage: "Unpacking" });
  const wheels = Object.keys(runtime).filter((path) => path.endsWith(".whl"));
  const problems: string[] = [];
  await pyodide.loadPackage(wheels.map(address), { errorCallback: (text) => problems.push(text) });
  if (problems.length > 0) throw new Error(problems.join(" "));
  tell({ type: "progress", fraction: UNPACKED, stage: "Nearly ready" });
  return pyodide.runPython(
    'from asciimap._site.session import PageSession\nPageSession("/stories")',
  ) as PageSession;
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
