// Progress, edits and settings. The program keeps them as files in /data, as on a desktop, and each of those
// is an item of localStorage. That can be written while a tab closes, and every tab sees it.

const prefix = 'zstep:';

/** @param {string} path */
const isKept = path => path.startsWith('/data/') && !path.endsWith('.lock');

/**
 * @param {MemoryFiles} files
 * @param {string} path
 * @param {string | Uint8Array} data
 */
export function putFile(files, path, data) {
  files.mkdirTree(path.slice(0, path.lastIndexOf('/')));
  files.writeFile(path, data);
}

/**
 * The program writes every file under another name, and then renames it.
 * @param {MemoryFiles} files
 * @param {(path: string, from: string) => void} written
 */
export function whenWritten(files, written) {
  const rename = files.rename;
  files.rename = (from, to) => {
    rename(from, to);
    written(to, from);
  };
}

export class Storage {
  /** Another tab has stored something. */
  changed = () => {};
  #refused = false;
  #tellRefused = () => {};
  /** What this tab last saw of each file, by path. @type {Map<string, string>} */
  #seen = new Map();

  /** @param {() => void} listener */
  whenRefused(listener) {
    this.#tellRefused = listener;
    if (this.#refused)
      listener();
  }

  /** @param {MemoryFiles} files */
  mirror(files) {
    const {open, unlink} = files;
    const pull = () => this.#attempt(() => this.#pull(files, unlink));
    files.mkdirTree('/data');
    pull();

    whenWritten(files, (path, from) => {
      if (isKept(path))
        this.#store(path, new TextDecoder().decode(files.readFile(path)));
      if (this.#seen.has(from))
        this.#store(from, undefined);
    });
    files.unlink = path => {
      unlink(path);
      if (this.#seen.has(path))
        this.#store(path, undefined);
    };
    // The program takes a lock, and then reads a file again before it changes it.
    files.open = (path, ...rest) => {
      if (typeof path === 'string' && path.endsWith('.lock'))
        pull();
      return open(path, ...rest);
    };
    for (const event of ['storage', 'pageshow', 'focus']) {
      addEventListener(event, () => {
        pull();
        this.changed();
      });
    }
  }

  /** @param {() => void} work */
  #attempt(work) {
    try {
      work();
    } catch {
      if (!this.#refused)
        this.#tellRefused();
      this.#refused = true;
    }
  }

  /** @param {string} path @param {string | undefined} text */
  #store(path, text) {
    this.#attempt(() => {
      if (text === undefined) {
        localStorage.removeItem(prefix + path);
        this.#seen.delete(path);
      } else {
        localStorage.setItem(prefix + path, text);
        this.#seen.set(path, text);
      }
    });
  }

  /** @param {MemoryFiles} files @param {(path: string) => void} unlink */
  #pull(files, unlink) {
    const now = new Map(Object.entries(localStorage)
      .filter(([key]) => key.startsWith(`${prefix}/data/`))
      .map(([key, text]) => [key.slice(prefix.length), String(text)]));
    for (const [path, text] of now) {
      if (this.#seen.get(path) !== text)
        putFile(files, path, text);
    }
    for (const path of this.#seen.keys()) {
      if (!now.has(path) && files.analyzePath(path).exists)
        unlink(path);
    }
    this.#seen = now;
  }
}
