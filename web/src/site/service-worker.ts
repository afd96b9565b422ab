/// <reference lib="webworker" />
// Keeps the site for offline use.
//
// A build's files lie in a folder named by their hash, and only the page names that folder, so
// two builds cannot mix. A build takes over once all of it is cached: the next load gets it, while
// a tab that is open plays on from the cache of the build that it began with. Games are in
// IndexedDB, which nothing here touches.
//
// The page needs the scanner only for a picture, but it is cached with the rest of its build, so
// that the first picture can be taken offline. The printer is larger and few use it, so it is cached
// at its first use, and from then on with each new build. So is each language's catalogue.

declare const self: ServiceWorkerGlobalScope;

interface BuildFile {
  path: string;
  integrity?: string;
  keptOnUse?: boolean;
}

/** Filled in by the site's build. */
declare const BUILD: { folder: string; files: BuildFile[] };

const home = self.registration.scope;
// Other sites, or other copies of this one, may share the origin's caches.
const cachePrefix = `ninefold ${home} `;
const cacheName = cachePrefix + BUILD.folder;

self.addEventListener("install", (event) => {
  event.waitUntil(cacheBuild().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(home)) event.respondWith(answer(request));
});

// A page says which build it runs, and is told which one is the newest.
self.addEventListener("message", (event) => {
  event.source?.postMessage(BUILD.folder);
  if (event.data === BUILD.folder) event.waitUntil(tidy());
});

async function answer(request: Request): Promise<Response> {
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  const cached =
    (await caches.match(url, { cacheName, ignoreVary: true })) ??
    (url === home ? undefined : await caches.match(url, { ignoreVary: true }));
  if (cached) return cached;
  const file = BUILD.files.find(({ path, keptOnUse }) => keptOnUse && home + path === url);
  return file ? downloadAndKeep(file) : fetch(request);
}

async function downloadAndKeep({ path, integrity }: BuildFile): Promise<Response> {
  const { response } = await download(path, { integrity });
  const cache = await caches.open(cacheName);
  // A full disk is no reason to refuse the file.
  await cache.put(path, response.clone()).catch(() => {});
  return response;
}

/** The files to cache now: of those kept on use, only the ones that an earlier build has kept. */
async function wantedFiles(): Promise<BuildFile[]> {
  const nameOf = (path: string) => path.split("/").at(-1);
  const kept = new Set<string | undefined>();
  for (const build of await cachedBuilds()) {
    for (const { url } of await (await caches.open(build)).keys()) kept.add(nameOf(url));
  }
  return BUILD.files.filter(({ path, keptOnUse }) => !keptOnUse || kept.has(nameOf(path)));
}

/** The names of this site's caches, oldest first. */
async function cachedBuilds(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
}

/** Caches the whole build, or fails and caches nothing, as when a host is half-way updated. */
async function cacheBuild(): Promise<void> {
  const files = (await wantedFiles()).map(({ path, integrity }) => download(path, { integrity }));
  const [page, ...rest] = await Promise.all([download(home, { cache: "no-cache" }), ...files]);
  // Some hosts add to a page, so it has no fixed hash.
  if (!(await page.response.clone().text()).includes(BUILD.folder)) {
    throw new Error("the page is of another build");
  }
  // A cache that is made anew comes last in caches.keys(), which tidy relies on.
  await caches.delete(cacheName);
  const cache = await caches.open(cacheName);
  await Promise.all(rest.map(({ url, response }) => cache.put(url, response)));
  await cache.put(page.url, page.response);
}

async function download(url: string, options: RequestInit) {
  let response = await fetch(url, options).catch(() => undefined);
  // The browser's own cache may hold an error page from the middle of an upload.
  if (!response?.ok) response = await fetch(url, { ...options, cache: "reload" });
  if (!response.ok) throw new Error(`${url}: status ${response.status}`);
  // The copy frees the connection, and forgets any redirect, which a navigation would refuse.
  return { url, response: new Response(await response.blob(), { headers: response.headers }) };
}

/** Mends a cache that was evicted, and drops older builds once no other tab can be using one. */
async function tidy(): Promise<void> {
  if (!(await caches.match(home, { cacheName, ignoreVary: true }))) await cacheBuild();
  if ((await self.clients.matchAll({ type: "window" })).length > 1) return;
  const builds = await cachedBuilds();
  const older = builds.slice(0, Math.max(builds.indexOf(cacheName), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
}

export {};
