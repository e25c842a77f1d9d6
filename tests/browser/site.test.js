// The site, worked in Chromium as a student would work it.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {after, test} from 'node:test';
import {fileURLToPath} from 'node:url';
import {folder, watchedContext, zstep} from './harness.js';
import {Visitor, serve} from './visitor.js';

const site = fileURLToPath(new URL('../../build/web/site', import.meta.url));
const served = await serve(site);
after(() => served.stop());

const laptop = {viewport: {width: 1366, height: 768}, locale: 'en-US'};
const phone = {viewport: {width: 360, height: 740}, locale: 'ja-JP', hasTouch: true, isMobile: true, deviceScaleFactor: 2};

/** Someone who has never been here. The test fails if the page asks anyone else for anything. */
async function newcomer(t, device = laptop, {address} = served) {
  const context = await watchedContext(t, {...device, permissions: ['clipboard-read', 'clipboard-write']},
    asked => asked.startsWith(address) || /^(blob|data):/.test(asked));
  return new Visitor(await context.newPage(), device.hasTouch);
}

const textOf = async (visitor, name) => (await visitor.find(name)).text;

/** Through the menu bar, or the list that stands in for it. */
async function choose(visitor, ...path) {
  if (visitor.touch)
    await visitor.click('menus');
  for (const name of path)
    await visitor.click(`item-${name}`);
  return visitor.settle();
}

async function download(visitor, ...path) {
  const [file] = await Promise.all([visitor.page.waitForEvent('download'), choose(visitor, ...path)]);
  return {name: file.suggestedFilename(), bytes: readFileSync(await file.path())};
}

/** @param {Record<string, string | Buffer>} files */
async function pick(visitor, files) {
  const [picker] = await Promise.all([visitor.page.waitForEvent('filechooser'), choose(visitor, 'file-menu', 'open')]);
  await picker.setFiles(Object.entries(files).map(([name, text]) => ({name, mimeType: 'text/plain', buffer: Buffer.from(text)})));
}

/** A phone has the Edit tab in the lesson's place. */
async function reorder(visitor, from, to) {
  if (visitor.touch)
    await visitor.click('tabs-tab', -1);
  await visitor.dragRow('edit-commands', from, to);
  if (visitor.touch)
    await visitor.click('tabs-tab', 0);
}

const glass = `${served.address}?lesson=transparent-before-opaque`;

for (const [name, device, title, most] of [
  ['by mouse and keys', laptop, /^Transparent before opaque/, 5e6],
  ['by touch, in Japanese', phone, /不透明/, 7e6],
]) {
  test(`a lesson is finished and a case is mended ${name}, and a reload finds both`, async t => {
    const visitor = await newcomer(t, device);
    served.sent = 0;
    await visitor.go(glass);
    await visitor.page.evaluate(() => navigator.serviceWorker.ready);
    assert.match(await visitor.page.title(), title);
    await visitor.click('next');
    await visitor.click('next');
    await visitor.type('number', '0.6');
    assert.match(await textOf(visitor, 'verdict'), /^✗/);
    assert.match(await textOf(visitor, 'hint-text'), /\S/);
    await visitor.type('number', '0.4');
    assert.match(await textOf(visitor, 'verdict'), /^✗/);
    await visitor.click('next');
    await visitor.click('option', 1);
    assert.match(await textOf(visitor, 'verdict'), /^✓/);
    await visitor.click('next');
    await visitor.type('number', '0.5');
    assert.match(await textOf(visitor, 'verdict'), /^✓/);
    await visitor.click('next');
    await reorder(visitor, 2, 3);
    assert.match(await textOf(visitor, 'verdict'), /^✓/);
    await visitor.click('next');
    assert.match(await textOf(visitor, 'score'), /^\D*(3\D+4|4\D+3)\D.*3\D*$/s);
    await visitor.click('whole-course');
    await visitor.until(state => state.lesson === 'compare-functions');
    assert.ok(served.sent <= most, `${served.sent} bytes`);

    await visitor.go(`${served.address}?lesson=clinic-ghosts&page=2`);
    assert.doesNotMatch(await textOf(visitor, 'verdict'), /^✓/);
    await reorder(visitor, 1, 0);
    assert.match(await textOf(visitor, 'verdict'), /^✓/);

    const {lesson, page} = await visitor.go(served.address);
    assert.deepEqual([lesson, page], ['clinic-ghosts', 2]);
    await visitor.page.reload();
    assert.match(await textOf(visitor, 'verdict'), /^✓/);
    const progress = (await download(visitor, 'lesson-menu', 'export-progress')).bytes.toString();
    assert.match(progress, /"glass-depth",1,2,0,0\r\n/);
    assert.match(progress, /"red-arrives",1,1,1,1\r\n/);
    assert.match(progress, /"clinic-ghosts","mend",1,1,1,1\r\n/);
  });
}

test('every built-in page has the same bits as on the desktop', async t => {
  const visitor = await newcomer(t);
  await visitor.go(served.address);
  const desktop = JSON.parse(zstep('lessons', '--json')).map(({id, pages}) => [id,
    Array.from({length: pages}, (_, page) => JSON.parse(zstep('stats', id, '--page', `${page + 1}`, '--json')).checksum)]);
  assert.ok(new Set(desktop.flatMap(([, sums]) => sums)).size > 50);
  assert.deepEqual(await visitor.page.evaluate(() => window.zstep.checksums()), Object.fromEntries(desktop));
});

test('the address follows the page, and Back and Forward work', async t => {
  const visitor = await newcomer(t);
  await visitor.go(`${served.address}index.html?lesson=hud&page=2&lang=es`);
  await visitor.press('PageDown');
  assert.equal(new URL(visitor.page.url()).search, '?lesson=hud&page=3&lang=es');
  await visitor.page.goBack();
  await visitor.until(state => state.page === 2);
  await visitor.page.goForward();
  await visitor.until(state => state.page === 3);
  assert.match((await visitor.go(`${served.address}?lesson=hudd`)).trouble, /hudd/);
});

test('a link shows a teacher what a student sees', async t => {
  const student = await newcomer(t);
  await student.go(`${glass}&page=6`);
  await reorder(student, 2, 3);
  await student.clickPicture(2.5 / 16, 3.5 / 12);
  await student.click('back-pixel');
  const {step} = await choose(student, 'file-menu', 'copy-link');
  const link = await student.page.evaluate(() => navigator.clipboard.readText());

  const teacher = await newcomer(t);
  await teacher.go(link);
  assert.equal((await teacher.until(state => state.notice !== '')).step, step);
  const rowsOf = async visitor => (await visitor.all('edit-commands-row')).map(row => row.text);
  assert.deepEqual(await rowsOf(teacher), await rowsOf(student));
  await teacher.go(`${glass}&page=6`);
  assert.notDeepEqual(await rowsOf(teacher), await rowsOf(student));
});

test("two tabs keep each other's progress and edits", async t => {
  const first = await newcomer(t);
  const second = new Visitor(await first.page.context().newPage());
  await second.go(`${glass}&page=4`);
  await first.page.bringToFront();
  await first.go(`${glass}&page=6`);
  await reorder(first, 2, 3);
  await first.page.close();
  await second.click('option', 1);
  await second.click('next');
  await second.click('next');
  assert.match(await textOf(second, 'verdict'), /^✓/);
  const progress = (await download(second, 'lesson-menu', 'export-progress')).bytes.toString();
  assert.match(progress, /"red-arrives",1,1,1,1\r\n/);
  assert.match(progress, /"transparent-before-opaque","mend",1,1,1,1\r\n/);
});

test('a model opens with its sibling, by picker and by drop, and is there after a reload', async t => {
  const files = {'塔.obj': 'mtllib m.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n', 'm.mtl': 'newmtl m\nKd 1 0 0\n'};
  const visitor = await newcomer(t);
  await visitor.go(served.address);
  await pick(visitor, files);
  assert.equal((await visitor.until(state => state.lesson === '塔')).notice, '');
  await visitor.page.reload();
  assert.equal((await visitor.until(state => state.lesson === '塔')).trouble, '');

  const dataTransfer = await visitor.page.evaluateHandle(text => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], 'alone.obj'));
    return dropped;
  }, files['塔.obj']);
  await visitor.page.dispatchEvent('#screen', 'drop', {dataTransfer});
  assert.match((await visitor.until(state => state.lesson === 'alone')).notice, /m\.mtl/);
});

test("a zipped course is exported from, and is there after a reload", async t => {
  for (const name of ['one', 'two'])
    writeFileSync(join(folder, `${name}.yaml`), `{zstep: 1, title: 깊이 ${name}, pages: [{id: a, say: 𠀀, notes: Secret}]}`);
  execFileSync('cmake', ['-E', 'tar', 'cf', 'course.zip', '--format=zip', 'one.yaml', 'two.yaml'], {cwd: folder});
  const visitor = await newcomer(t);
  await visitor.go(served.address);
  await pick(visitor, {'course.zip': readFileSync(join(folder, 'course.zip'))});
  await visitor.until(state => state.widgets.some(widget => widget.name === 'two'));
  await visitor.click('two');
  assert.match((await visitor.until(state => state.notice !== '')).notice, /blank: U\+20000$/);
  const copy = (await download(visitor, 'file-menu', 'export-menu', 'export-copy')).bytes.toString();
  assert.ok(copy.includes('깊이 two') && !copy.includes('Secret'));

  await visitor.page.reload();
  await visitor.until(state => state.lesson === 'two');
  await visitor.click('all-lessons');
  assert.equal(await textOf(visitor, 'one'), '깊이 one');
});

test('an export is a download, with what the desktop writes', async t => {
  const visitor = await newcomer(t);
  await visitor.go(glass);
  zstep('export', 'transparent-before-opaque', '--out', 'trace.csv');
  const trace = await download(visitor, 'file-menu', 'export-menu', 'export-trace');
  assert.deepEqual(trace.bytes, readFileSync(join(folder, 'trace.csv')));

  const slides = await download(visitor, 'file-menu', 'export-menu', 'export-slides');
  assert.equal(slides.name, 'transparent-before-opaque-slides.pdf');
  assert.match(execFileSync('pdftotext', ['-', '-'], {input: slides.bytes, encoding: 'utf8'}), /pane of green glass/);
  assert.match((await download(visitor, 'file-menu', 'export-menu', 'export-assignment')).name, /\.zip$/);
});

test('long work leaves the window alive, and can be cancelled', async t => {
  const visitor = await newcomer(t);
  await visitor.go(glass);
  const downloads = [];
  visitor.page.on('download', file => downloads.push(file));
  await choose(visitor, 'file-menu', 'export-menu', 'export-course');
  await visitor.click(/^Cancel$/);
  await visitor.until(state => !state.widgets.some(widget => widget.name === 'job'));
  assert.equal((await visitor.click('next')).page, 2);
  assert.deepEqual(downloads, []);
});

test('a pinch magnifies the picture, and a number brings the number keyboard', async t => {
  const visitor = await newcomer(t, phone);
  await visitor.go(`${glass}&page=3`);
  const [x, y, width, height] = (await visitor.find('render-pixels')).box;
  const around = apart => [-apart, apart].map(off => [x + width / 2 + off, y + height / 2]);
  await visitor.drag(around(20), around(60));
  assert.ok((await visitor.find('render-pixels')).box[2] > 2 * width);

  const keyboard = () => visitor.page.evaluate(() => document.activeElement.inputMode);
  await visitor.click('back-pixel');
  assert.equal(await keyboard(), 'none');
  await visitor.click('number');
  assert.equal(await keyboard(), 'decimal');
});

test('it works in a frame', async t => {
  const visitor = await newcomer(t);
  await visitor.page.goto(`${served.address}frame.html`);
  visitor.frame = visitor.page.frames()[1];
  assert.equal((await visitor.click('next')).page, 2);
  assert.equal((await visitor.press('PageDown')).page, 3);
});

test('it works offline after one visit', async t => {
  const own = await serve(site);
  t.after(() => own.stop());
  const visitor = await newcomer(t, phone, own);
  await visitor.go(own.address);
  await visitor.page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    while (!await caches.match('index.html'))
      await new Promise(requestAnimationFrame);
  });
  own.stop();
  assert.equal((await visitor.go(`${own.address}?lesson=hud&page=2`)).lesson, 'hud');
  assert.match(await textOf(visitor, 'say'), /\p{Script=Hiragana}/u);
});

test('refused storage is told of, and stops nothing', async t => {
  const visitor = await newcomer(t);
  await visitor.page.addInitScript(() => {
    for (const name of ['localStorage', 'indexedDB', 'caches'])
      Object.defineProperty(window, name, {get() { throw new DOMException('Access is denied.', 'SecurityError'); }});
  });
  assert.match((await visitor.go(glass)).trouble, /does not let zstep store/);
  assert.equal((await visitor.click('next')).page, 2);
});

test('a browser that is too old gets a message, and the reading copy', async t => {
  const {page} = await newcomer(t);
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.goto(served.address);
  assert.match(await page.locator('#message').innerText(), /too old/);
  await page.locator('#reading').click();
  await page.getByRole('link', {name: 'Transparent before opaque'}).click();
  assert.match(await page.locator('section').first().innerText(), /pane of green glass/);
});
