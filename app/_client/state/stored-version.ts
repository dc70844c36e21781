/** Sites on one origin share storage, so the key includes `basePath`. */
const getStorageKey = (basePath: string): string => `changelog-explorer:have:${basePath}`;

/** Storage throws if the browser blocks it; the version is then not persisted. */
function tryStorageAccess<Value>(access: () => Value): Value | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}

/** Stores the user's explicit choice. An empty `tag` clears it. */
export function storeVersion(basePath: string, tag: string): void {
  tryStorageAccess(() =>
    [sessionStorage, localStorage].forEach((storage) => storage.setItem(getStorageKey(basePath), tag)),
  );
}

/** The URL's `have` applies to this tab. It may come from a shared link, so it never overwrites `localStorage`. */
export function getCurrentVersion(basePath: string): string {
  const [key, urlVersion] = [getStorageKey(basePath), new URLSearchParams(location.search).get("have")];
  const storedVersion = tryStorageAccess(() => {
    if (urlVersion) sessionStorage.setItem(key, urlVersion);
    if (urlVersion && !localStorage.getItem(key)) localStorage.setItem(key, urlVersion);
    return sessionStorage.getItem(key) ?? localStorage.getItem(key);
  });
  return urlVersion || storedVersion || "";
}

/** The URL's query string, with the user's version as `have`. */
export function getCurrentSearch(basePath: string): string {
  const [parameters, have] = [new URLSearchParams(location.search), getCurrentVersion(basePath)];
  if (have) parameters.set("have", have);
  return parameters.toString();
}
