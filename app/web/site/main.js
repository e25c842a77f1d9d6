// Loads the program, and gives it the page: the object that app/web/Page.h reaches.
import {Files} from './files.js';
import {fetchBytes, fetchUnpacked, keepForOffline} from './network.js';
import {Storage} from './storage.js';
import {Work} from './work.js';

const {facts, language: likelyLanguage, say} = window.zstepGate;
const splash = /** @type {HTMLElement} */ (document.getElementById('splash'));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById('progress'));
const storage = new Storage();

/**
 * Shows the bar until the promise is settled.
 * @template T
 * @param {Promise<T>} promise
 */
function withBar(promise) {
  if (!splash.hidden)
    return promise;
  progress.removeAttribute('value');
  splash.className = 'waiting';
  splash.hidden = false;
  return promise.finally(() => { splash.hidden = true; });
}

/** @param {string[]} names */
function fetchFonts(names) {
  return Promise.all(names.map(name => fetchBytes(`fonts/${name}`)));
}

/**
 * The fonts that have these characters. Where several have one, that of the user's language is taken, since
 * Chinese and Japanese shape the same character differently.
 * @param {string} characters
 * @param {string} language
 */
async function fontsFor(characters, language) {
  /** @type {{file: string, language: string, ranges: [number, number][]}[]} */
  const index = JSON.parse(new TextDecoder().decode(await fetchBytes('fonts/index.bin')));
  const fonts = [...index.filter(font => font.language === language), ...index];
  /** @type {typeof index} */
  const chosen = [];
  for (const character of characters) {
    const point = character.codePointAt(0) ?? 0;
    const font = [...chosen, ...fonts].find(({ranges}) => ranges.some(([from, to]) => from <= point && point <= to));
    if (font && !chosen.includes(font))
      chosen.push(font);
  }
  return fetchFonts(chosen.map(font => font.file));
}

/** @param {string} code */
async function fetchLanguage(code) {
  const [pack, fonts] = await Promise.all([fetchBytes(`packs/${code}.bin`), fetchFonts(facts.languageFonts[code] ?? [])]);
  return {pack, fonts};
}

// It comes while the program does.
const likelyPack = likelyLanguage === 'en' ? undefined : fetchLanguage(likelyLanguage).catch(() => undefined);

/** @typedef {(value?: unknown) => void} Listener */

const page = {
  work: new Work(() => say('stopped')),
  files: new Files(),
  /** @type {Uint8Array[]} */
  firstFonts: [],
  touchFirst: matchMedia('(pointer: coarse)').matches,

  /** @param {Promise<unknown>} promise @param {Listener} then */
  settle: (promise, then) => promise.then(then, () => then(undefined)),
  /** @param {string} code */
  language: async code => (code === likelyLanguage && await likelyPack) || withBar(fetchLanguage(code)),
  /** @param {string} characters @param {string} language */
  fontsFor: (characters, language) => withBar(fontsFor(characters, language)),

  reveal() {
    if (document.body.className === 'running')
      return;
    document.body.className = 'running';
    splash.hidden = true;
    keepForOffline();
  },
  /** @param {string} address @param {boolean} stays In the history's current entry. */
  setAddress(address, stays) {
    if (address !== location.href)
      history[stays ? 'replaceState' : 'pushState'](null, '', address);
  },
  /** @param {boolean} wanted */
  setFullScreen(wanted) {
    // A frame that may not have the screen, or an iPhone, presents within the page.
    if (wanted !== Boolean(document.fullscreenElement) && document.fullscreenEnabled)
      (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
  },
  /** @param {string} mode */
  setKeyboard(mode) {
    const field = /** @type {HTMLInputElement} */ (document.querySelector('body > input'));
    if (field.inputMode === mode)
      return;
    field.inputMode = mode;
    // A phone looks at the mode only as the focus comes.
    if (page.touchFirst && document.activeElement === field) {
      field.blur();
      field.focus();
    }
  },

  /** @param {Listener} listener */
  onNavigate: listener => addEventListener('popstate', listener),
  /** @param {Listener} listener */
  onLeave(listener) {
    addEventListener('pagehide', listener);
    document.addEventListener('visibilitychange', listener);
  },
  /** @param {Listener} listener */
  onFullScreenLeft: listener => addEventListener('fullscreenchange', () => document.fullscreenElement || listener(undefined)),
  /** @param {Listener} listener */
  onStoredElsewhere: listener => { storage.changed = () => listener(undefined); },
  /** @param {Listener} listener */
  onStorageRefused: listener => storage.whenRefused(() => listener(undefined)),
  /** @param {Listener} listener */
  onDrop: listener => page.files.acceptDrops(listener),
  /** @param {Listener} listener */
  onFilesRefused: listener => { page.files.refused = listener; },
};

async function start() {
  const bytes = fetchUnpacked('zstep.bin', got => { progress.value = got / facts.programBytes; });
  const [{default: makeProgram}, compiled, fonts, kept] = await Promise.all([
    import(new URL('zstep.js', import.meta.url).href),
    bytes.then(body => WebAssembly.compileStreaming(new Response(body, {headers: {'content-type': 'application/wasm'}}))),
    fetchFonts(facts.firstFonts),
    page.files.recall(),
  ]);
  page.firstFonts = fonts;
  /** @type {Program} */
  const program = await makeProgram({
    page,
    qtContainerElements: [document.getElementById('screen')],
    noInitialRun: true,
    instantiateWasm: page.work.instantiator(compiled),
    onAbort: () => say('stopped'),
  });
  storage.mirror(program.FS);
  page.files.use(program.FS, kept);
  program.callMain([]);
  page.setKeyboard('none');
  window.zstep = {
    waits: () => program.waits(),
    describe: () => JSON.parse(program.describe()),
    checksums: () => JSON.parse(program.checksums()),
  };
}

addEventListener('error', ({error}) => error instanceof WebAssembly.RuntimeError && say('stopped'));
start().catch(error => {
  say('failed');
  console.error(error);
});
