// The user's own files: picked or dropped, copied to /files, and kept in IndexedDB for the next visit.
import {putFile, whenWritten} from './storage.js';

const mostOpenedMegabytes = 500;
const mostKeptBytes = 64e6;

/** @typedef {[path: string, file: File]} Chosen */
/** Files that were opened together. @typedef {{folder: string, time: number, size: number, files: [string, Uint8Array][]}} Batch */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openBatches() {
  const request = indexedDB.open('zstep', 1);
  request.onupgradeneeded = () => request.result.createObjectStore('batches', {keyPath: 'folder'});
  return (await resultOf(request)).transaction('batches', 'readwrite').objectStore('batches');
}

/**
 * The oldest make room. One that is not kept must be opened again after a reload, and its address says so.
 * @param {string} folder
 * @param {[string, Uint8Array][]} files
 */
async function keep(folder, files) {
  const size = files.reduce((sum, [, bytes]) => sum + bytes.length, 0);
  const store = await openBatches();
  store.delete(folder);
  if (size > mostKeptBytes)
    return;
  let total = size;
  for (const batch of (await resultOf(store.getAll())).sort((a, b) => b.time - a.time)) {
    if ((total += batch.size) > mostKeptBytes)
      store.delete(batch.folder);
  }
  store.put({folder, time: Date.now(), size, files});
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Chosen[]>}
 */
async function filesIn(entry) {
  if (entry.isFile)
    return [[entry.fullPath.slice(1), await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject))]];
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0)
      return found;
    found.push(...(await Promise.all(some.map(filesIn))).flat());
  }
}

/**
 * The same names give the same folder, so a lesson that is opened again is the same lesson. Other names give
 * another, so a model never finds a texture that came with a different one.
 * @param {string[]} paths
 */
function folderFor(paths) {
  let hash = 0;
  for (const character of [...paths].sort().join('\n'))
    hash = (Math.imul(hash, 31) + (character.codePointAt(0) ?? 0)) >>> 0;
  return `/files/${hash.toString(36)}`;
}

export class Files {
  /** Given the limit, if that is why. @type {(limit?: number) => void} */
  refused = () => {};
  /** @type {MemoryFiles | undefined} */
  #memory;

  /** @returns {Promise<Batch[]>} */
  recall() {
    return openBatches().then(store => resultOf(store.getAll())).catch(() => []);
  }

  /** @param {MemoryFiles} memory @param {Batch[]} kept */
  use(memory, kept) {
    this.#memory = memory;
    for (const [path, bytes] of kept.flatMap(batch => batch.files))
      putFile(memory, path, bytes);
    // A lesson that came in a link, or that the user has begun here.
    whenWritten(memory, path => {
      if (/^\/files\/(links|made)\/.*\.yaml$/.test(path))
        keep(path, [[path, memory.readFile(path)]]).catch(() => {});
    });
  }

  /**
   * @param {string} endings
   * @param {boolean} several
   * @param {boolean} folder
   */
  pick(endings, several, folder) {
    const input = Object.assign(document.createElement('input'),
      {type: 'file', accept: endings, multiple: several, webkitdirectory: folder});
    return new Promise(resolve => {
      input.oncancel = () => resolve(undefined);
      input.onchange = () => resolve(this.#takeIn([...input.files ?? []].map(file => [file.webkitRelativePath || file.name, file])));
      input.click();
    });
  }

  /** @param {(paths: string[]) => void} dropped */
  acceptDrops(dropped) {
    /** @param {DragEvent} event */
    const claim = event => {
      event.preventDefault();
      event.stopPropagation();
    };
    window.addEventListener('dragover', claim, true);
    window.addEventListener('drop', async event => {
      claim(event);
      const found = [...event.dataTransfer?.items ?? []].filter(item => item.kind === 'file').map(item => {
        const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
        return entry?.isDirectory ? filesIn(entry) : /** @type {Chosen[]} */ (file ? [[file.name, file]] : []);
      });
      const paths = await Promise.all(found).then(all => this.#takeIn(all.flat()), () => this.refused(undefined));
      if (paths)
        dropped(paths);
    }, true);
  }

  /** @param {string} path */
  download(path) {
    const address = URL.createObjectURL(new Blob(this.#memory ? [this.#memory.readFile(path)] : []));
    Object.assign(document.createElement('a'), {href: address, download: path.split('/').pop()}).click();
    setTimeout(() => URL.revokeObjectURL(address), 60e3);
  }

  /**
   * Gives the path of each file or folder that was chosen.
   * @param {Chosen[]} chosen
   */
  async #takeIn(chosen) {
    const memory = this.#memory;
    if (!memory || chosen.length === 0)
      return undefined;
    if (chosen.reduce((sum, [, file]) => sum + file.size, 0) > mostOpenedMegabytes * 1e6)
      return void this.refused(mostOpenedMegabytes);
    const tops = [...new Set(chosen.map(([path]) => path.split('/')[0]))];
    const folder = folderFor(tops);
    try {
      /** @type {[string, Uint8Array][]} */
      const files = await Promise.all(chosen.map(async ([path, file]) =>
        [`${folder}/${path}`, new Uint8Array(await file.arrayBuffer())]));
      removeTree(memory, folder);
      for (const [path, bytes] of files)
        putFile(memory, path, bytes);
      keep(folder, files).catch(() => {});
    } catch {
      return void this.refused(undefined);
    }
    return tops.map(name => `${folder}/${name}`);
  }
}

/**
 * Empties a folder of its files, so that none lingers that the user has since removed.
 * @param {MemoryFiles} memory
 * @param {string} path
 */
function removeTree(memory, path) {
  if (!memory.analyzePath(path).exists)
    return;
  if (!memory.isDir(memory.stat(path).mode))
    return memory.unlink(path);
  for (const name of memory.readdir(path).filter(each => each !== '.' && each !== '..'))
    removeTree(memory, `${path}/${name}`);
}
