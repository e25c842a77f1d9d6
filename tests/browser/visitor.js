// Serves the site as a plain server would, and works it as a visitor does: by real clicks, taps and keys.
// The program is asked only where things are, and what they say.
import {readFileSync} from 'node:fs';
import {createServer} from 'node:http';
import {extname, join} from 'node:path';

const types = {'.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml'};

/** From a sub-folder, with no compression, no caching and no special header. `sent` counts the bytes. */
export async function serve(site) {
  const server = createServer((request, response) => {
    const [, name] = /^\/some\/course\/([^?]*)/.exec(request.url) ?? [];
    try {
      const bytes = name === 'frame.html'
        ? '<link rel="icon" href="data:,"><body style="margin:0"><iframe src="./" style="border:0;width:1200px;height:700px">'
        : readFileSync(join(site, name || 'index.html'));
      served.sent += bytes.length;
      response.writeHead(200, {'content-type': types[extname(name || 'index.html')] ?? 'application/octet-stream'});
      response.end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise(resolve => server.listen(0, '127.0.0.1', resolve));
  const served = {
    address: `http://127.0.0.1:${server.address().port}/some/course/`,
    sent: 0,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return served;
}

export class Visitor {
  /** @param {import('playwright-core').Page} page @param {boolean} touch */
  constructor(page, touch = false) {
    this.page = page;
    this.frame = page.mainFrame();
    this.touch = touch;
  }

  async go(address) {
    await this.page.goto(address);
    return this.settle();
  }

  /** Waits until nothing changes any more, and gives what is on show. */
  async settle() {
    await this.frame.waitForFunction(() => window.zstep && document.getElementById('splash').hidden, null, {timeout: 60e3});
    for (let before; ;) {
      const now = await this.frame.evaluate(async () => {
        for (let turn = 0; turn < 3; ++turn)
          await new Promise(requestAnimationFrame);
        return window.zstep.describe();
      });
      if (!now.busy && JSON.stringify(now) === before)
        return now;
      before = JSON.stringify(now);
    }
  }

  /** Waits for something that comes in its own time. */
  async until(holds) {
    for (const deadline = Date.now() + 60e3; ;) {
      const state = await this.settle();
      if (holds(state))
        return state;
      if (Date.now() > deadline)
        throw new Error(`never came: ${holds}\n${JSON.stringify({...state, widgets: undefined})}`);
    }
  }

  /** The widgets with this name, or whose text this pattern matches. */
  async all(wanted) {
    return (await this.settle()).widgets.filter(each => wanted.test ? wanted.test(each.text) : each.name === wanted);
  }

  async find(wanted, nth = 0) {
    const found = (await this.all(wanted)).at(nth);
    if (!found)
      throw new Error(`not on show: ${wanted}`);
    return found;
  }

  async clickAt(x, y) {
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    return this.settle();
  }

  async click(wanted, nth = 0) {
    const [x, y, width, height] = await this.reach(wanted, nth);
    return this.clickAt(x + width / 2, y + height / 2);
  }

  /** Scrolls to it if need be, and gives the part that is in sight. */
  async reach(wanted, nth) {
    for (let tries = 0; tries < 20; ++tries) {
      const {box, inSight: [x, y, width, height]} = await this.find(wanted, nth);
      if (height >= Math.min(box[3], 30) && width > 0)
        return [x, y, width, height];
      const areas = (await this.all('qt_scrollarea_viewport')).map(area => area.inSight)
        .filter(([left, , wide, tall]) => left <= box[0] && box[0] < left + wide && tall > 0);
      const [, top, , tall] = areas.reduce((tallest, area) => area[3] > tallest[3] ? area : tallest);
      await this.scroll(box[0] + 4, top + tall / 2, Math.sign(box[1] - top) * Math.min(tall / 2 - 5, 150));
    }
    throw new Error(`cannot be scrolled to: ${wanted}`);
  }

  async scroll(x, y, down) {
    if (this.touch)
      return this.drag([[x, y]], [[x, y - down]]);
    await this.page.mouse.move(x, y);
    await this.page.mouse.wheel(0, down);
  }

  /** With one finger or two, which come to rest before they lift. */
  async drag(from, to) {
    const session = await this.page.context().newCDPSession(this.page);
    const at = share => from.map(([x, y], id) => ({id, x: x + share * (to[id][0] - x), y: y + share * (to[id][1] - y)}));
    await session.send('Input.dispatchTouchEvent', {type: 'touchStart', touchPoints: at(0)});
    for (let step = 1; step <= 8; ++step)
      await session.send('Input.dispatchTouchEvent', {type: 'touchMove', touchPoints: at(step / 8)});
    await this.page.waitForTimeout(150);
    await session.send('Input.dispatchTouchEvent', {type: 'touchEnd', touchPoints: []});
    await session.detach();
    return this.settle();
  }

  /** By its grip. */
  async dragRow(list, from, to) {
    await this.reach(`${list}-row`, Math.max(from, to));
    const [start, end] = await Promise.all([from, to].map(async nth => {
      const [x, y, width, height] = (await this.find(`${list}-row`, nth)).inSight;
      return [x + width - 12, y + height / 2];
    }));
    if (this.touch)
      return this.drag([start], [end]);
    await this.page.mouse.move(...start);
    await this.page.mouse.down();
    await this.page.mouse.move(...end, {steps: 4});
    await this.page.mouse.up();
    return this.settle();
  }

  /** `x` and `y` are shares of the canvas. */
  async clickPicture(x, y) {
    const [left, top, width, height] = (await this.find('render-pixels')).box;
    return this.clickAt(left + x * width, top + y * height);
  }

  async press(key) {
    await this.page.keyboard.press(key);
    return this.settle();
  }

  /** Replaces a field's text. */
  async type(wanted, text, nth = 0) {
    await this.click(wanted, nth);
    await this.press('Control+a');
    await this.page.keyboard.type(text);
    return this.press('Enter');
  }
}
