// The HTML export, stepped and answered in Chromium.
/* global data, pages, current, isAccepted -- the export's own, for the functions that run in its page */
import assert from 'node:assert/strict';
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';
import {pathToFileURL} from 'node:url';
import {courseData, folder, watchedContext, zstep} from './harness.js';

/** @typedef {import('playwright-core').Page} Page */

const phone = 360;

/** Exports a built-in lesson, or the text of one, and opens it. */
async function exported(t, lesson, width = 1366) {
  if (lesson.includes('\n'))
    writeFileSync(join(folder, 'own.yaml'), lesson);
  zstep('export', lesson.includes('\n') ? 'own.yaml' : lesson, '--out', 'out.html');
  const context = await watchedContext(t, {viewport: {width, height: 800}},
    address => address.startsWith(pathToFileURL(folder).href) && address.endsWith('.html'));
  const page = await context.newPage();
  await page.goto(pathToFileURL(join(folder, 'out.html')).href);
  return page;
}

const shown = (page, selector) => page.locator(selector).filter({visible: true});
const textOf = async (page, selector) => (await shown(page, selector).allInnerTexts()).join('\n');

async function press(page, ...keys) {
  for (const key of keys)
    await page.keyboard.press(key);
}

/** `x` and `y` are shares of the element. */
async function clickWithin(page, selector, x, y) {
  const element = shown(page, selector).first();
  const {width, height} = await element.boundingBox();
  await element.click({position: {x: x * width, y: y * height}});
}

/** As the render buffer's canvas shows it. */
function colorAt(page, ...pixel) {
  return page.evaluate(([x, y]) => {
    const {pen, cell, margin} = pages[current].views.cells[0];
    const [r, g, b] = pen.getImageData(margin + (x + 0.3) * cell, margin - 4 + (y + 0.8) * cell, 1, 1).data;
    return r << 16 | g << 8 | b;
  }, pixel);
}

/** How the options are worded, where that is not the key's own word. */
const wordings = {pass: /passes/, 'depth-fail': /depth/i, 'stencil-fail': /stencil/i, 'horizon-fail': /horizon/i,
  'alpha-fail': /alpha/i, kept: /whole/i, cut: /Part of/, clipped: /All of/, culled: /culled/i};

/** @param {Page} page */
async function answer(page, key) {
  if ('option' in key)
    return shown(page, '.option').nth(key.option).click();
  if (key.word)
    return shown(page, '.option').filter({hasText: wordings[key.word] ?? key.word.replaceAll('-', ' ')}).first().click();

  const check = shown(page, 'fieldset .primary');
  const needsCheck = await check.count() > 0;
  for (const pixel of key.pixels?.slice(0, needsCheck ? undefined : 1) ?? [])
    await page.evaluate(([x, y]) => pages[current].views.choose(y * data.pages[current].width + x), pixel);
  for (const [index, number] of (key.numbers ?? []).entries())
    await shown(page, 'fieldset input').nth(index).fill(number);
  // Each draw is raised to the top, the last one first.
  const rows = await shown(page, '.order li').elementHandles();
  for (const position of key.order?.toReversed() ?? [])
    while (await rows[position].evaluate(row => row.previousSibling !== null))
      await (await rows[position].$('button')).click();
  if (needsCheck)
    await check.click();
}

test('a lesson is stepped and answered by keyboard', async t => {
  const page = await exported(t, 'transparent-before-opaque');
  await press(page, 'PageDown', 'PageDown', 'Tab', '0', ',', '2', 'Enter');
  assert.equal(await textOf(page, '.right'), '✓ Right.');

  await press(page, 'PageDown', 'ArrowRight');
  assert.doesNotMatch(await textOf(page, 'section'), /rejected/);
  await press(page, 'Tab', 'Enter');
  assert.equal(await textOf(page, '.wrong'), '✗ Not quite. Try once more.');
  assert.doesNotMatch(await textOf(page, 'section'), /rejected/);
  await press(page, 'Enter');
  assert.equal(await textOf(page, '.wrong'), '✗ Not quite.');
  assert.match(await textOf(page, '.card'), /Depth test at \(7, 6\)/);
  assert.equal(await textOf(page, '.verdict'), 'No: rejected');

  await press(page, 'ArrowRight');
  assert.match(await textOf(page, '.card'), /Depth test at \(8, 6\)/);
  assert.equal(await colorAt(page, 9, 2), 0xff0000);
  await press(page, 'Shift+ArrowLeft');
  assert.equal(await colorAt(page, 9, 2), 0);
  assert.equal(await colorAt(page, 3, 8), 0x008000);
  await press(page, 'Shift+ArrowRight');
  assert.equal(await colorAt(page, 6, 9), 0xff0000);

  await clickWithin(page, 'canvas', 0.49, 0.56);
  assert.match(await textOf(page, '.history'), /green is see-through but came first/);
  await shown(page, '.history button').nth(1).click();
  assert.match(await textOf(page, '.card'), /\(7, 6\)/);
  assert.equal(await textOf(page, '.verdict'), 'Yes: passes');
});

test('every question of the course takes its answer on a phone', async t => {
  const page = await exported(t, 'course', phone);
  const links = await page.locator('a').evaluateAll(all => all.map(link => link.href));
  const lessons = JSON.parse(zstep('lessons', '--json'));
  const answers = courseData('answers');
  assert.equal(links.length, lessons.length);

  for (const [number, lesson] of lessons.entries()) {
    await page.goto(links[number]);
    const unanswered = Object.values(answers[lesson.id] ?? {});
    for (let index = 1; index <= lesson.pages; ++index) {
      const where = `${lesson.id}, page ${index}`;
      if (await page.evaluate(() => 'accepted' in data.pages[current])) {
        await answer(page, unanswered.shift());
        assert.equal(await textOf(page, '.right'), '✓ Right.', where);
      } else if (await shown(page, 'form').count() > 0) {
        await shown(page, '[data-do=skip]').click();
        assert.notEqual(await textOf(page, '.answer'), '', where);
      }
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth) <= phone, where);
      await press(page, 'PageDown');
    }
    assert.deepEqual(unanswered, [], lesson.id);
  }
});

test('a scene too large to step is a picture that takes a click', async t => {
  const page = await exported(t, `zstep: 1
canvas: {width: 400, height: 300}
meshes: {a: {vertices: [[0, 0, 0], [400, 0, 0], [0, 300, 0]]}}
pages: [{id: p, at: {draw: a}, pick-one: covered}]`, phone);
  assert.equal(await page.locator('canvas').count(), 0);
  await clickWithin(page, '.picture img', 0.6, 0.6);
  assert.equal(await textOf(page, '.wrong'), '✗ Not quite. Try once more.');
  await clickWithin(page, '.picture img', 0.7, 0.7);
  assert.equal(await textOf(page, '.wrong'), '✗ Not quite.');
  await shown(page, '[data-do=retry]').click();
  await clickWithin(page, '.picture img', 0.48, 0.48);
  assert.equal(await textOf(page, '.right'), '✓ Right.');
});

test('a typed number is right to the digits that it has', async t => {
  const {scene, typed, questions} = courseData('typed-numbers');
  for (const question of questions) {
    const page = await exported(t, `${scene}pages: [{id: p, ${question.page}}]`);
    const accepted = await page.evaluate(all => all.filter(each => isAccepted(each, data.pages[0].accepted.numbers[0])), typed);
    assert.deepEqual(accepted, question.right);
  }
});

test("a lesson's text stays text", async t => {
  const markup = '</script><img src=x onerror=alert(1)><b>';
  const say = `${markup} ![a](https://example.org/a.png) [b](javascript:alert(1)) [![c" onerror="x](c.png)](file:///c)`;
  const page = await exported(t, `zstep: 1
title: '${markup}'
meshes: {'${markup}': {vertices: [[0, 0, 0], [9, 0, 0], [0, 9, 0]]}}
pages:
- {id: p, at: {pixel: [1, 1]}, notes: secret, say: '${say}', choices: [{text: '${markup}', right: true}]}`);
  await shown(page, '.option').click();
  for (const part of ['h1', '.text p', '.option', '.card'])
    assert.ok((await textOf(page, part)).includes(markup), part);
  assert.equal(await page.locator('a, [onerror]').count(), 0);
  assert.doesNotMatch(readFileSync(join(folder, 'out.html'), 'utf8'), /secret/);
});

test('Enter in an answer box checks the answer', async t => {
  const page = await exported(t, `zstep: 1
pages: [{id: a, select: [0, 0], say: 'One _under_ two __double__', ask: 'What [depth](term:depth)?', predict: depth}]`, phone);
  assert.equal(await textOf(page, '.text em') + await textOf(page, '.text strong'), 'underdouble');
  await shown(page, 'form input').fill('1');
  await press(page, 'Enter');
  assert.match(await textOf(page, '.right'), /Right/);
  assert.equal(await textOf(page, '.meaning'), '');
});

test('the course names no control that its pages lack', async t => {
  const page = await exported(t, 'course');
  const lacking = /\b(press|drag|scrub|hover|slider|button|menu|tabs?|arrow keys?|wheel|untick|tick box|undo)\b/i;
  const keys = /\b(Shift|Ctrl|F[0-9]+)\b/;
  const inputs = /\b(click|tap)\b|\bPlay\b/i;
  let pages = 0;
  for (const link of await page.locator('a').evaluateAll(all => all.map(each => each.href))) {
    await page.goto(link);
    // An answer's input tells of its own taps and keys, which it has on a still too.
    await page.locator('fieldset > .note').evaluateAll(notes => notes.forEach(note => note.remove()));
    // Hidden text counts: hints, answers and the glossary's meanings.
    for (const {text, steps} of await page.locator('section').evaluateAll(sections => sections.map(section => ({
      text: [section.textContent, ...[...section.querySelectorAll('[title], [data-meaning]')].map(each => each.title + each.dataset.meaning)].join(' '),
      steps: section.querySelector('canvas') !== null,
    })))) {
      for (const pattern of steps ? [lacking, keys] : [lacking, keys, inputs])
        assert.equal(pattern.exec(text)?.[0], undefined, `${link}: ${text}`);
      ++pages;
    }
  }
  assert.equal(pages, JSON.parse(zstep('lessons', '--json')).reduce((sum, lesson) => sum + lesson.pages, 0));
});

test('a still is marked, and gives way while another step is on show', async t => {
  const page = await exported(t, 'double-buffering');
  await press(page, ...Array(5).fill('PageDown'));
  const stills = await shown(page, '.still img').count();
  assert.ok(stills > 0);
  assert.equal(await shown(page, '.still figcaption small').count(), stills);
  await press(page, 'ArrowLeft');
  assert.equal(await shown(page, '.still img').count(), 0);
  await shown(page, '[data-do=still]').first().click();
  assert.equal(await shown(page, '.still img').count(), stills);
});
