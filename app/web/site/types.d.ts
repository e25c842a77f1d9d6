// The types that the site's scripts share.

/** What the site's build writes into index.html. */
interface SiteFacts {
  folder: string;
  programBytes: number;
  scripts: string[];
  firstFonts: string[];
  languageFonts: Record<string, string[]>;
  texts: Record<string, string[]>;
}

type Message = 'loading' | 'old' | 'failed' | 'file' | 'stopped';

/** The part of Emscripten's file system that is used here. */
interface MemoryFiles {
  mkdirTree(path: string): void;
  writeFile(path: string, data: string | Uint8Array): void;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  analyzePath(path: string): {exists: boolean};
  stat(path: string): {mode: number};
  isDir(mode: number): boolean;
  readdir(path: string): string[];
  open(path: unknown, ...rest: unknown[]): unknown;
  rename(from: string, to: string): void;
  unlink(path: string): void;
}

interface Program {
  FS: MemoryFiles;
  callMain(words: string[]): void;
  waits(): boolean;
  describe(): string;
  checksums(): string;
}

interface Window {
  zstepGate: {facts: SiteFacts; language: string; say(message: Message): void};
  zstep?: {waits(): boolean; describe(): unknown; checksums(): unknown};
}

declare namespace WebAssembly {
  const Suspending: undefined | (new (wait: () => Promise<void>) => Function);
  function promising(exported: Function): () => Promise<void>;
}
