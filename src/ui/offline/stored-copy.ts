// One version of the game in a cache.

/** The files of a build, by address, each with its checksum or with none. The page is not among them. */
export type Files = Record<string, string>;

/** Some hosts redirect index.html to its folder, and a stored redirect cannot answer a navigation. */
const PAGE = './';
const CODE_IN_PAGE = /assets\/[\w.-]+\.(?:js|css)/g;

/** How the names of a folder's caches begin. Copies of the game in other folders of one site share its caches. */
export const familyOf = (folder: string): string => `eleven-seas ${folder} `;

/** What the build writes into its page. A checksum would not do there, since hosts add tags of their own. */
export const stampOf = (version: string): string => `<meta name="eleven-seas-version" content="${version}">`;

/** The language whose words or letters a file holds, if any: `rest-x1.ko.js`. */
export const languageOf = (file: string): string | undefined => /\.([a-z]{2})\.(js|woff2)$/.exec(file)?.[1];

export async function languagesIn(cacheName: string): Promise<string[]> {
  return (await (await caches.open(cacheName)).keys()).flatMap(({ url }) => languageOf(url) ?? []);
}

async function fetchFile(address: string, integrity: string): Promise<Response> {
  const response = await fetch(address, { cache: 'no-cache', integrity });
  if (!response.ok) throw new Error(`${address} was answered with ${response.status}`);
  // Bodies that wait unread would hold all of the browser's connections.
  return new Response(await response.blob(), response);
}

async function fetchPage(address: string, version: string): Promise<Response> {
  const response = await fetchFile(address, '');
  const stamp = /<meta[^>]*eleven-seas-version[^>]*>/.exec(await response.clone().text());
  if (!stamp?.[0].includes(version)) throw new Error(`${address} is not the page of version ${version}`);
  return response;
}

/** Stores files of a version that are not yet stored, unless the server lacks one or gives out another version's. */
export async function store(cacheName: string, version: string, files: Files): Promise<void> {
  const wanted = [PAGE, ...Object.keys(files)];
  const held = await Promise.all(wanted.map((file) => caches.match(file, { cacheName, ignoreVary: true })));
  const downloads = await Promise.all(
    wanted
      .filter((_, at) => !held[at])
      .map(async (file) => {
        const get = (address: string) =>
          file === PAGE ? fetchPage(address, version) : fetchFile(address, files[file]);
        // A cache on the way may hold an older file under the plain address, but has never seen the second one.
        return { file, response: await get(file).catch(() => get(`${file}?version=${version}`)) };
      }),
  );
  const cache = await caches.open(cacheName);
  await Promise.all(downloads.map(({ file, response }) => cache.put(file, response)));
}

/** Whether a cache holds one version's page with another's code, as workers that did not check could leave it. */
export async function isMixed(cacheName: string): Promise<boolean> {
  const find = (file: string) => caches.match(file, { cacheName, ignoreVary: true });
  const page = await (await find(PAGE))?.text();
  // The page names the first words of every language, and a copy holds only those in use.
  const named = (page?.match(CODE_IN_PAGE) ?? []).filter((file) => !languageOf(file));
  const code = await Promise.all(named.map(find));
  return code.includes(undefined);
}
