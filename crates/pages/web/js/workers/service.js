// The service worker. It keeps one build whole, and answers from it when the network fails.
// `SITE` is written above this text by crates/pages/src/serverless.rs.
//
// A newer build takes over once it has all that this one had. This one's files stay while a page may still ask for them.

/* global SITE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
/** Several sites may share an origin, under different paths. */
const PREFIX = `treadlight ${SCOPE} `;
const OWN = PREFIX + SITE.build;
const LANGUAGE = `${SCOPE}last-language`;
const POLICY = "content-security-policy";
/** On a weak signal, a page that takes longer than this comes from the cache. */
const PATIENCE_MS = 4000;

const GAMES = SITE.downloads.filter(({ isLate }) => !isLate);
const LATE = SITE.downloads.filter(({ isLate }) => isLate);

const cache = () => caches.open(OWN);
const allCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
/** What a file is called in every build. @param {string} url */
const nameOf = (url) => url.slice(SCOPE.length).replace(/^assets\/\w+\//, "");

/** Keeps it only if it is this build's, which a host in the middle of an upload may not give. Says whether it was.
 * @type {(file: KeptFile, body: Blob, from: Response) => Promise<boolean>} */
async function store({ address, content_type, hash }, body, from) {
  const digest = await crypto.subtle.digest("SHA-256", await body.arrayBuffer());
  if (new DataView(digest).getBigUint64(0).toString(16) !== hash) return false;
  const headers = { "content-type": content_type, [POLICY]: from.headers.get(POLICY) ?? "" };
  await (await cache()).put(SCOPE + address, new Response(body, { headers }));
  return true;
}

/** The addresses of other builds' files, by their names. */
async function earlierFiles() {
  const others = (await allCaches()).filter((name) => name !== OWN);
  const requests = await Promise.all(others.map(async (name) => (await caches.open(name)).keys()));
  return new Map(requests.flat().map(({ url }) => [nameOf(url), url]));
}

/** @param {Download[]} downloads */
async function lacking(downloads) {
  const kept = new Set((await (await cache()).keys()).map(({ url }) => url));
  return downloads.flatMap(({ files }) => files).filter(({ address }) => !kept.has(SCOPE + address));
}

/** @type {(address: string, files: KeptFile[], options: RequestInit) => Promise<void>} */
async function fetchFiles(address, files, options) {
  const response = await fetch(SCOPE + address, options);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  const body = files[0].spans ? new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))) : response;
  const bytes = new Uint8Array(await body.arrayBuffer());
  const pieces = (/** @type {KeptFile} */ { spans }) => spans?.map((span) => bytes.slice(...span)) ?? [bytes];
  const stored = await Promise.all(files.map((file) => store(file, new Blob(pieces(file)), response)));
  if (stored.includes(false)) throw new Error(`${address} is damaged`);
}

/** Fetches only what no earlier build has. @param {Download} download */
async function keep(download) {
  if ((await lacking([download])).length === 0) return;
  const earlier = await earlierFiles();
  const inherit = async (/** @type {KeptFile} */ file) => {
    const url = earlier.get(nameOf(SCOPE + file.address));
    const found = url && (await caches.match(url, { ignoreVary: true }));
    if (found) await store(file, await found.blob(), found);
  };
  await Promise.all((await lacking([download])).map(inherit));
  const files = await lacking([download]);
  if (files.length === 0) return;
  // The browser's own cache may hold what was fetched in the middle of an upload.
  await fetchFiles(download.address, files, { priority: "low" }).catch(() => fetchFiles(download.address, files, { cache: "reload" }));
}

/** If it fails, the browser tries again on a later visit, and what has arrived need not come twice. */
async function install() {
  await Promise.all(GAMES.map(keep));
  const earlier = await earlierFiles();
  for (const download of LATE) if (download.files.some(({ address }) => earlier.has(nameOf(SCOPE + address)))) await keep(download);
  await worker.skipWaiting();
}

/** @type {Promise<void> | undefined} */
let completing;

/** One at a time, to leave room on the line. The browser may also have cleared some of the games' files. */
async function complete() {
  for (const download of [...GAMES, ...LATE]) await keep(download);
}

/** Answers a page that has opened with how much is kept, and again once everything is.
 * @param {ExtendableMessageEvent} event */
async function greet({ data: { language, version, isWanted }, source }) {
  if (language) await (await cache()).put(LANGUAGE, new Response(language));
  if (version !== SITE.version) return;
  const report = async () => {
    const [games, late] = await Promise.all([GAMES, LATE].map(lacking));
    source?.postMessage({ version, kept: games.length > 0 ? undefined : late.length > 0 ? "games" : "ready" });
  };
  await report();
  // The page asks again when the network returns.
  if (isWanted) await (completing ??= complete().catch(() => {}).finally(() => (completing = undefined))).then(report);
  // With this page alone open, none needs an earlier build. A later one's cache may be filling.
  const names = await allCaches();
  if ((await worker.clients.matchAll({ type: "window" })).length > 1 || worker.registration.installing) return;
  for (const name of names.slice(0, names.indexOf(OWN))) await caches.delete(name);
}

/** @param {FetchEvent} event */
async function asset(event) {
  const found = await caches.match(event.request, { ignoreVary: true });
  if (found) return found;
  const response = await fetch(event.request);
  const file = LATE.flatMap(({ files }) => files).find(({ address }) => SCOPE + address === event.request.url);
  if (file && response.ok) event.waitUntil(response.clone().blob().then((body) => store(file, body, response)).catch(() => {}));
  return response;
}

/** A proxy answers with a 5xx for a server that is down. A static host may lack a page, or have one whose files are still on their way.
 * @param {Response} response */
async function isSound(response) {
  if (!SITE.isStatic || !response.ok) return response.status < (SITE.isStatic ? 400 : 500);
  const html = await response.clone().text();
  const version = /\/assets\/(\w+)\/js\/first-paint/.exec(html)?.[1];
  return version ? version === SITE.version && html.includes("</html>") : html !== "";
}

/** @param {Request} request */
async function page(request) {
  const fetched = fetch(request);
  const kept = await keptPage(new URL(request.url));
  if (!kept) return fetched.catch((error) => standIn(request, error));
  /** @type {Promise<boolean>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  return (await Promise.race([fetched.then(isSound), late]).catch(() => false)) ? fetched : kept;
}

/** A static site is kept whole, so an address that it lacks is wrong. A served site's may only need its server.
 * @type {(request: Request, error: unknown) => Promise<Response>} */
async function standIn(request, error) {
  const missing = `${SCOPE}missing/index.html`;
  if (await (await cache()).match(missing)) return Response.redirect(missing);
  if (request.url === SCOPE) throw error;
  return Response.redirect(SCOPE);
}

/** @param {URL} url */
async function keptPage(url) {
  const kept = await cache();
  const path = url.pathname.slice(new URL(SCOPE).pathname.length).replace(/(^|\/)index\.html$/, "$1");
  const file = `${path}${/(^|\/)$/.test(path) ? "" : "/"}index.html`;
  if (SITE.isStatic) {
    const found = await kept.match(SCOPE + file);
    // Its links are relative, so it must be seen inside its own folder.
    return found && file !== `${path}index.html` ? Response.redirect(SCOPE + file + url.search) : found;
  }
  const last = (await kept.match(LANGUAGE)) ?? (await caches.match(LANGUAGE));
  const language = url.searchParams.get("lang") ?? (await last?.text());
  return (await kept.match(`${SCOPE}offline/${language}/${file}`)) ?? kept.match(`${SCOPE}offline/${file}`);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(greet(event)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE) || request.url.startsWith(`${SCOPE}api/`)) return;
  if (request.url.startsWith(`${SCOPE}assets/`)) event.respondWith(asset(event));
  else if (request.mode === "navigate") event.respondWith(page(request));
});
