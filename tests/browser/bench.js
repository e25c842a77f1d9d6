// Times the site in Chromium: node tests/browser/bench.js. docs/performance.md has the figures.
import {readdirSync} from 'node:fs';
import {fileURLToPath} from 'node:url';
import {launchChromium} from './chromium.js';
import {Visitor, serve} from './visitor.js';

const served = await serve(fileURLToPath(new URL('../../build/web/site', import.meta.url)));
const browser = await launchChromium();

/** @param {[number, string][]} times */
function report(name, times) {
  const sorted = times.toSorted(([a], [b]) => a - b);
  const at = share => sorted[Math.floor(share * (sorted.length - 1))][0].toFixed(1);
  console.log(`${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)}; slowest`,
    sorted.slice(-6).reverse().map(([time, where]) => `${time.toFixed(0)} ${where}`).join(', '));
}

async function newVisitor(locale) {
  return new Visitor(await (await browser.newContext({viewport: {width: 1366, height: 768}, locale})).newPage());
}

/** From a key's going down until the screen has been drawn with its result. */
async function timeKey({page}, key) {
  await page.evaluate(() => {
    window.timed = new Promise(resolve => addEventListener('keydown', async ({timeStamp}) => {
      do
        await new Promise(requestAnimationFrame);
      while (window.zstep.waits());
      setTimeout(() => resolve(performance.now() - timeStamp));
    }, {once: true, capture: true}));
  });
  await page.keyboard.press(key);
  return page.evaluate(() => window.timed);
}

for (const locale of ['en', 'ja']) {
  const times = [];
  for (let visit = 0; visit < 7; ++visit) {
    const {page} = await newVisitor(locale);
    served.sent = 0;
    await page.goto(served.address);
    const shown = await page.waitForFunction(() => document.body.className === 'running' && performance.now());
    times.push([await shown.jsonValue(), '']);
    await page.waitForTimeout(1000);
    await page.context().close();
  }
  report(`first visit, ${locale}, ${served.sent} bytes`, times);
}

const visitor = await newVisitor('en');
const [pages, steps] = [[], []];
for (const file of readdirSync(new URL('../../lessons', import.meta.url)).filter(name => name.endsWith('.yaml'))) {
  const {lesson} = await visitor.go(`${served.address}?lesson=${file.replace('.yaml', '')}&page=1`);
  for (let page = 1; ; ++page) {
    await visitor.page.keyboard.press('Escape');
    await visitor.page.keyboard.press('End');
    await visitor.settle();
    steps.push([await timeKey(visitor, 'ArrowLeft'), `${lesson} ${page}`]);
    const time = await timeKey(visitor, 'PageDown');
    const now = await visitor.settle();
    if (now.lesson !== lesson || now.page === page)
      break;
    pages.push([time, `${lesson} ${now.page}`]);
  }
}
report(`turning to ${pages.length} pages`, pages);
report('a step back', steps);

await browser.close();
served.stop();
