// Storage is a table of keys and values. transact(mode, work) gives work a view of it
// that no other tab can change meanwhile, and settles once all that work did is kept.

const settled = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

async function openDatabase() {
  const opening = indexedDB.open("backpaw", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const database = await settled(opening);
  return async (mode, work) => {
    const transaction = database.transaction("files", mode);
    const table = transaction.objectStore("files");
    const kept = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [result] = await Promise.all([work({
      get: (key) => settled(table.get(key)),
      set: (key, value) => table.put(value, key),
      delete: (key) => table.delete(key),
      keysFrom: (prefix) => settled(table.getAllKeys(IDBKeyRange.bound(prefix, prefix + "\uffff"))),
    }), kept]);
    return result;
  };
}

// openMemory serves where the browser lets the page keep nothing.
function openMemory() {
  const table = new Map();
  table.keysFrom = (prefix) => [...table.keys()].filter((key) => typeof key === "string" && key.startsWith(prefix));
  let last = Promise.resolve();
  return (mode, work) => {
    const result = last.then(() => work(table));
    last = result.catch(() => {});
    return result;
  };
}
