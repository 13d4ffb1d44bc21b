/** One of the browser's stores, for Go, to which an exception is a panic. A store that is refused reads as empty. */
export function guardedStorage(name: "localStorage" | "sessionStorage") {
  function attempt<T>(use: (storage: Storage) => T, otherwise: T): T {
    try {
      return use(window[name]);
    } catch {
      return otherwise;
    }
  }
  return {
    keys: () => attempt((storage) => Object.keys(storage).join("\n"), ""),
    get: (key: string) => attempt((storage) => storage.getItem(key) ?? "", ""),
    remove: (key: string) => attempt((storage) => storage.removeItem(key), undefined),
    set: (key: string, value: string) =>
      attempt((storage) => {
        storage.setItem(key, value);
        return true;
      }, false),
  };
}
