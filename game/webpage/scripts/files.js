// Go's package os calls globalThis.fs as it would Node's. This is as much of that as
// the game uses. In storage, a path leads to a number, and that to a node: the time of
// the last change and, unless it is a folder, the data. So an open file outlives a rename.

// mountFiles fills in the fs of Go's runner, which can only print to the console.
async function mountFiles() {
  const fs = globalThis.fs;
  const transact = await openDatabase().catch(() => {
    fs.inMemory = true;
    return openMemory();
  });
  const O_WRONLY = 1, O_RDWR = 2, O_CREAT = 4, O_EXCL = 8, O_TRUNC = 16, O_APPEND = 32, O_DIRECTORY = 64;
  fs.constants = { O_WRONLY, O_RDWR, O_CREAT, O_EXCL, O_TRUNC, O_APPEND, O_DIRECTORY };
  process.cwd = () => "/";
  const root = { id: 0, changed: 0 };
  const openFiles = new Map();
  let nextDescriptor = 3;

  const fail = (code) => { throw { errno: code }; };
  const clean = (path) => "/" + path.split("/").filter((part) => part && part !== ".").join("/");
  const parentOf = (path) => clean(path.slice(0, path.lastIndexOf("/")));
  const opened = (descriptor) => openFiles.get(descriptor) ?? fail("EBADF");

  async function find(table, path) {
    if (path === "/") return root;
    const id = await table.get(path);
    return id && table.get(id);
  }
  const need = async (table, path) => await find(table, path) ?? fail("ENOENT");

  async function needFolder(table, path) {
    if ((await need(table, path)).data) fail("ENOTDIR");
  }

  async function create(table, path, data) {
    await needFolder(table, parentOf(path));
    const node = { id: 1 + Math.floor(Math.random() * 2 ** 52), changed: Date.now(), data };
    table.set(path, node.id);
    table.set(node.id, node);
    return node;
  }

  async function namesIn(table, path) {
    const prefix = path === "/" ? path : path + "/";
    return (await table.keysFrom(prefix)).map((key) => key.slice(prefix.length)).filter((name) => !name.includes("/"));
  }

  const describe = ({ id, changed, data }) => ({
    dev: 1, ino: id, mode: data ? 0o100644 : 0o40755, nlink: 1, uid: 0, gid: 0, rdev: 0, blksize: 4096, blocks: 0,
    size: data?.length ?? 0, atimeMs: changed, mtimeMs: changed, ctimeMs: changed, isDirectory: () => !data,
  });
  const stat = (path) => transact("readonly", async (table) => describe(await need(table, clean(path))));

  const remove = (path, check) => transact("readwrite", async (table) => {
    const node = await need(table, path);
    await check(table, node);
    table.delete(path);
    table.delete(node.id);
  });

  const calls = {
    stat,
    lstat: stat,
    fstat: (descriptor) => describe(opened(descriptor).node),
    close: (descriptor) => void openFiles.delete(descriptor),
    readdir: (path) => transact("readonly", (table) => namesIn(table, clean(path))),
    unlink: (path) => remove(clean(path), (table, node) => node.data || fail("EISDIR")),

    rmdir: (path) => remove(clean(path), async (table, node) => {
      if (node.data) fail("ENOTDIR");
      if ((await namesIn(table, clean(path))).length > 0) fail("ENOTEMPTY");
    }),

    mkdir: (path) => transact("readwrite", async (table) => {
      if (await find(table, clean(path))) fail("EEXIST");
      await create(table, clean(path));
    }),

    rename: (from, to) => transact("readwrite", async (table) => {
      const node = await need(table, clean(from)), replaced = await find(table, clean(to));
      if (!node.data || replaced && !replaced.data) fail("EISDIR");
      await needFolder(table, parentOf(clean(to)));
      if (replaced && replaced.id !== node.id) table.delete(replaced.id);
      table.delete(clean(from));
      table.set(clean(to), node.id);
    }),

    async open(path, flags) {
      const writes = flags & (O_WRONLY | O_RDWR);
      const node = await transact(writes ? "readwrite" : "readonly", async (table) => {
        const node = await find(table, clean(path));
        if (!node) return flags & O_CREAT ? create(table, clean(path), new Uint8Array()) : fail("ENOENT");
        if (flags & O_EXCL) fail("EEXIST");
        if (node.data ? flags & O_DIRECTORY : writes) fail(node.data ? "ENOTDIR" : "EISDIR");
        if (flags & O_TRUNC) table.set(node.id, Object.assign(node, { changed: Date.now(), data: new Uint8Array() }));
        return node;
      });
      openFiles.set(nextDescriptor, { node, flags, at: 0 });
      return nextDescriptor++;
    },

    // A reader sees the file as it was when it was opened.
    read(descriptor, buffer, offset, length, position) {
      const file = opened(descriptor), start = position ?? file.at;
      const part = (file.node.data ?? fail("EISDIR")).subarray(start, start + length);
      buffer.set(part, offset);
      if (position === null) file.at += part.length;
      return part.length;
    },

    async write(descriptor, buffer, offset, length, position) {
      const file = opened(descriptor);
      file.node = await transact("readwrite", async (table) => {
        const { id, data: old } = await table.get(file.node.id) ?? fail("ENOENT");
        const start = file.flags & O_APPEND ? old.length : position ?? file.at;
        const node = { id, changed: Date.now(), data: new Uint8Array(Math.max(old.length, start + length)) };
        node.data.set(old);
        node.data.set(buffer.subarray(offset, offset + length), start);
        table.set(id, node);
        return node;
      });
      if (position === null) file.at += length;
      return length;
    },
  };

  const print = fs.write;
  for (const [name, call] of Object.entries(calls)) {
    fs[name] = (...args) => {
      if (name === "write" && args[0] <= 2) return print.apply(fs, args);
      const answer = args.pop();
      (async () => call(...args))().then(
        (result) => answer(null, result),
        (error) => answer({ code: error?.errno ?? (error?.name === "QuotaExceededError" ? "ENOSPC" : "EIO") }));
    };
  }
}
