// Plays what the engine recorded (see Recording.h). Nothing here rasterizes, tests a depth or works out an answer.
'use strict';

const data = JSON.parse(document.getElementById('data').textContent);
const css = rgb => '#' + rgb.toString(16).padStart(6, '0');
const inkOn = rgb => 0.3 * (rgb >> 16) + 0.59 * (rgb >> 8 & 255) + 0.11 * (rgb & 255) > 125 ? '#000' : '#fff';
const amber = '#ffb000';

/** Strings among the children become text, never markup. */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

function swatch(rgb) {
  if (rgb < 0) return '';
  const element = make('span', 'swatch');
  element.style.background = css(rgb);
  return element;
}

function unpack(runs, into) {
  for (let i = 0, at = 0; i < runs.length; at += runs[i + 1], i += 2) into.fill(runs[i], at, at + runs[i + 1]);
  return into;
}

function showCard(box, [title, state, headline, verdict, tone, sentence, details, relation, left, right], texts) {
  const text = number => texts[number];
  const operand = ([label, value, source, color]) =>
    make('span', '', make('small', '', text(label)), make('b', '', text(value)), make('small', '', swatch(color), text(source)));
  const [opening, closing] = data.words.is.split('%1');
  const test = left
    ? [opening, operand(left), make('b', '', text(relation)), operand(right), closing]
    : [make('b', '', text(headline))];
  if (text(verdict)) test.push(make('span', 'verdict tone-' + tone, text(verdict)));
  box.replaceChildren(make('h2', '', text(title)), make('div', 'state', text(state)), make('div', 'test', ...test),
                      make('p', '', text(sentence)), make('p', 'note', text(details)));
}

/** One buffer on a canvas element, with numbered axes. */
class Cells {
  constructor(canvas, width, height) {
    Object.assign(this, {canvas, width, height, margin: 22});
    this.cell = Math.min((canvas.clientWidth - this.margin - 2) / width, 0.6 * innerHeight / height);
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = (this.cell * height + this.margin) * devicePixelRatio;
    this.pen = canvas.getContext('2d');
    this.pen.scale(devicePixelRatio, devicePixelRatio);
    this.pen.translate(this.margin, this.margin - 4);
    Object.assign(this.pen, {textAlign: 'center', textBaseline: 'middle', lineJoin: 'round', imageSmoothingEnabled: false});
  }

  place(pixel) { return [pixel % this.width * this.cell, Math.floor(pixel / this.width) * this.cell]; }

  pixelAt(event) {
    const box = this.canvas.getBoundingClientRect();
    const x = Math.floor((event.clientX - box.left - this.margin) / this.cell);
    const y = Math.floor((event.clientY - box.top - this.margin + 4) / this.cell);
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? y * this.width + x : undefined;
  }

  fill(colorAt) {
    const {pen, width, height, cell} = this;
    const image = new ImageData(width, height);
    const bytes = new DataView(image.data.buffer);
    for (let pixel = 0; pixel < width * height; ++pixel) bytes.setUint32(4 * pixel, colorAt(pixel) << 8 | 255);
    const small = Object.assign(document.createElement('canvas'), {width, height});
    small.getContext('2d').putImageData(image, 0, 0);
    pen.drawImage(small, 0, 0, width * cell, height * cell);

    pen.fillStyle = '#80808060';
    for (let x = 1; cell >= 8 && x < width; ++x) pen.fillRect(x * cell, 0, 1, height * cell);
    for (let y = 1; cell >= 8 && y < height; ++y) pen.fillRect(0, y * cell, width * cell, 1);
    const every = [1, 2, 5, 10, 20, 50, 100, 200].find(interval => interval * cell >= (interval < 10 ? 17 : 30)) ?? 500;
    Object.assign(pen, {font: '11px sans-serif', fillStyle: '#586174'});
    for (let x = 0; x < width; x += every) pen.fillText(x, (x + 0.5) * cell, -8);
    for (let y = 0; y < height; y += every) pen.fillText(y, -11, (y + 0.5) * cell);
  }

  /** Marks each pixel's centre. */
  dot() {
    const {pen, cell} = this;
    for (let pixel = 0; cell >= 12 && pixel < this.width * this.height; ++pixel) {
      const [x, y] = this.place(pixel);
      for (const [fillStyle, half] of [['#0006', 2], ['#d0d0d0', 1]])
        Object.assign(pen, {fillStyle}).fillRect(x + cell / 2 - half, y + cell / 2 - half, 2 * half, 2 * half);
    }
  }

  write(pixel, words, size, background, widest = this.cell - 2) {
    const [x, y] = this.place(pixel);
    Object.assign(this.pen, {font: size + 'px sans-serif', fillStyle: inkOn(background)});
    this.pen.fillText(words, x + this.cell / 2 + 0.5, y + this.cell / 2 + 1, widest);
  }

  /** Corners are in pixels. */
  outline(corners, color, weight) {
    const {pen, cell} = this;
    pen.save();
    pen.beginPath();
    pen.rect(-2, -2, this.width * cell + 4, this.height * cell + 4);
    pen.clip();
    pen.beginPath();
    for (const [x, y] of corners) pen.lineTo(x * cell, y * cell);
    pen.closePath();
    for (const style of [{strokeStyle: '#000a', lineWidth: weight + 2}, {strokeStyle: color, lineWidth: weight}])
      Object.assign(pen, style).stroke();
    pen.restore();
  }

  box([x, y, width, height], color) {
    const grow = Math.max(0, 4 / this.cell - width / 2);
    const [left, top, right, bottom] = [x - grow, y - grow, x + width + grow, y + height + grow];
    this.outline([[left, top], [right, top], [right, bottom], [left, bottom]], color, 2.5);
  }

  ring(pixel, color) {
    if (pixel !== undefined) this.box([pixel % this.width, Math.floor(pixel / this.width), 1, 1], color);
  }
}

/** The views of a page, before or after its answer. */
class Views {
  constructor(page, root, phase) {
    Object.assign(this, {page, root, phase, width: page.data.width, height: page.data.height});
    this.canvases = [...root.querySelectorAll('canvas')];
    this.slider = root.querySelector('[type=range]');
    this.slider?.addEventListener('input', () => this.go(this.slider.valueAsNumber));
    this.canvases.forEach((canvas, index) => canvas.addEventListener('click', event => this.choose(this.cells[index].pixelAt(event))));
    this.pictures = [...root.querySelectorAll('[data-cells]')].filter(() => phase.recording === undefined);
    for (const picture of this.pictures) {
      picture.tabIndex = 0;
      picture.addEventListener('click', event => this.choose(this.pixelOfPicture(picture, event)));
    }
    for (const buffer of [...this.canvases, ...this.pictures]) buffer.addEventListener('keydown', event => this.moveSelection(event));
  }

  /** A recording is read only when a page needs it. */
  get recording() { return this.read ??= JSON.parse(document.getElementById('recording-' + this.phase.recording)?.textContent ?? 'null'); }

  enter() {
    this.selected = this.phase.selected;
    this.step = this.phase.step;
    this.touched = false;
    if (this.phase.playFrom === undefined || matchMedia('(prefers-reduced-motion)').matches) return this.show();
    this.step = this.phase.playFrom;
    this.play(this.phase.step, 5);
  }

  pixelOfPicture(picture, event) {
    const [left, top, width, height] = picture.dataset.cells.split(' ').map(Number);
    const x = Math.floor((event.offsetX / picture.clientWidth - left) / width * this.width);
    const y = Math.floor((event.offsetY / picture.clientHeight - top) / height * this.height);
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? y * this.width + x : undefined;
  }

  moveSelection(event) {
    const [dx, dy] = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], Enter: [0, 0]}[event.key] ?? [];
    if (dx === undefined) return;
    event.preventDefault();
    const from = this.selected ?? (this.height >> 1) * this.width + (this.width >> 1);
    const stride = event.shiftKey ? 10 : 1;
    const within = (value, size) => Math.min(Math.max(value, 0), size - 1);
    this.selected = within(Math.floor(from / this.width) + dy * stride, this.height) * this.width + within(from % this.width + dx * stride, this.width);
    if (event.key === 'Enter') this.choose(this.selected);
    else this.show();
  }

  choose(pixel) {
    if (pixel === undefined) return;
    this.selected = pixel;
    this.show();
    this.page.pick(pixel);
  }

  go(step) {
    if (!this.recording) return;
    this.pause();
    this.step = Math.min(Math.max(step, 0), this.phase.limit);
    this.touched = true;
    this.show();
  }

  /** Forward finishes this triangle or does the next. Back undoes this one. */
  goByTriangle(way) {
    const outlineAt = step => this.recording?.steps[step]?.outline;
    let step = way > 0 ? this.step + 1 : this.step;
    while (outlineAt(step) !== undefined && outlineAt(step + way) === outlineAt(step)) step += way;
    this.go(way > 0 ? step : step - 1);
  }

  play(to = this.phase.limit, seconds = 20) {
    if (this.step >= to) this.step = 0;
    const rate = Math.max(4, (to - this.step) / seconds);
    const stride = Math.ceil(rate / 30);
    this.timer = setInterval(() => {
      this.step = Math.min(this.step + stride, to);
      if (this.step === to) this.pause();
      this.show();
    }, 1000 * stride / rate);
    this.show();
  }

  pause() { this.timer = clearInterval(this.timer); }

  show() {
    const card = this.root.querySelector('.card');
    const waiting = this.step === this.phase.step && (!this.touched || this.phase.askedSteps);
    if (card && waiting) showCard(card, this.phase.card, data.texts);
    else if (card) showCard(card, this.recording.steps[this.step].card, this.recording.texts);
    if (!this.recording) return this.markPictures();
    this.root.classList.toggle('moved', this.step !== this.phase.step);
    card.setAttribute('aria-live', this.timer ? 'off' : 'polite');
    Object.assign(this.slider, {max: this.phase.limit, value: this.step});
    this.root.querySelector('[data-do=play]').textContent = this.timer ? data.words.pause : data.words.play;
    this.showBuffers(waiting);
    this.showHistory();
  }

  markPictures() {
    for (const picture of this.pictures) {
      const [left, top, width, height] = picture.dataset.cells.split(' ').map(Number);
      const marked = this.page.picking() ? [...this.page.picked, this.selected].filter(pixel => pixel !== undefined) : [];
      picture.parentNode.querySelectorAll('i').forEach(mark => mark.remove());
      picture.after(...marked.map(pixel => {
        const mark = make('i', '');
        mark.style.left = 100 * (left + (pixel % this.width + 0.5) / this.width * width) + '%';
        mark.style.top = 100 * (top + (Math.floor(pixel / this.width) + 0.5) / this.height * height) + '%';
        return mark;
      }));
    }
  }

  showBuffers(waiting) {
    const {steps, outlines, depths: entries, tags, texts} = this.recording;
    const [colors, depths] = [0, 1].map(() => new Int32Array(this.width * this.height));
    for (const step of steps.slice(0, this.step + 1)) {
      if (step.colors) unpack(step.colors, colors), unpack(step.depths, depths);
      if ('color' in step) colors[step.pixel] = step.color;
      if ('depth' in step) depths[step.pixel] = step.depth;
    }
    const [render, depth] = this.cells = this.canvases.map(canvas => new Cells(canvas, this.width, this.height));
    render.fill(pixel => colors[pixel]);
    depth.fill(pixel => entries[depths[pixel]][2]);
    for (const [name, pixel, from] of tags) if (from <= this.step) render.write(pixel, texts[name], 'bold 13', colors[pixel], 200);
    if (depth.cell >= 17)
      depths.forEach((entry, pixel) => depth.write(pixel, entries[entry][1], Math.min(depth.cell * 0.42, 15), entries[entry][2]));

    const asked = waiting && this.phase.askedSteps;
    const [first, last] = asked || [this.step, this.step];
    for (const outline of new Set(steps.slice(first, last + 1).map(step => step.outline)))
      render.outline(outlines[outline] ?? [], '#fff', 1.3);
    if (asked && this.phase.askedPixel === undefined) render.dot();
    for (const cells of this.cells) {
      if (this.phase.box) cells.box(this.phase.box, amber);
      for (const pixel of this.page.picked) cells.write(pixel, '✕', 'bold 16', cells === render ? colors[pixel] : entries[depths[pixel]][2]);
      for (const pixel of this.page.answers()) cells.ring(pixel, '#fff');
      cells.ring(this.selected, '#fff');
      cells.ring(asked ? this.phase.askedPixel : steps[this.step].pixel, amber);
    }
    const pixel = this.selected;
    this.root.querySelector('.readout').textContent = pixel === undefined ? '' :
      `${this.nameOf(pixel)} · ${css(colors[pixel])} · z = ${entries[depths[pixel]][0]}`;
  }

  nameOf(pixel) { return `(${pixel % this.width}, ${Math.floor(pixel / this.width)})`; }

  showHistory() {
    const box = this.root.querySelector('.history');
    const history = this.recording.histories[this.selected];
    const text = number => this.recording.texts[number];
    if (!box) return;
    if (!history) return box.replaceChildren(this.selected === undefined ? data.words.unselected : data.words.untouched);
    if (box.shown !== history || !box.querySelector('table')) {
      const headings = data.words.headings.map(heading => make('th', '', heading || this.nameOf(this.selected)));
      const rows = history.rows.map(([step, what, , ...cells]) => {
        const jump = make('button', 'link', text(what));
        jump.addEventListener('click', () => this.go(step));
        return make('tr', '', make('td', '', jump), ...[0, 2, 4, 6].map(i => make('td', '', swatch(cells[i + 1]), text(cells[i]))));
      });
      box.replaceChildren(make('p', '', text(history.summary)), make('table', '', make('tr', '', ...headings), ...rows));
      box.shown = history;
    }
    history.rows.forEach(([step], row) => {
      box.querySelector('table').rows[row + 1].className = step === this.step ? 'now' : step > this.step ? 'later' : '';
    });
  }
}

/** A decimal, a percentage or a fraction, with its count of decimals. A fraction has no such count. */
function numberIn(typed) {
  const plain = typed.normalize('NFKC').replace(/\s/g, '').replace('−', '-').replace(/[。,]/g, '.').replace('⁄', '/')
    .replace(/^\d{1,3}(\.\d{3}){2,}$/, whole => whole.replaceAll('.', '')).replace(/%$/, 'e-2');
  const [above, below, more] = plain.split('/').map(part => /^[+-]?(?=\.?\d)\d*(?:\.(\d*))?(?:e([+-]?\d+))?$/i.exec(part));
  const value = above && below !== null && more === undefined ? above[0] / (below?.[0] ?? 1) : NaN;
  return Number.isFinite(value) ? {plain, value, decimals: below ? undefined : (above[1] ?? '').length - Number(above[2] ?? 0)} : undefined;
}

/** Whether a typed number is in the recorded range for its count of decimals. */
function isAccepted(typed, {ranges, fraction, grouped}) {
  const {plain = '', value = NaN, decimals} = numberIn(typed) ?? {};
  if (grouped && Number(plain.replaceAll('.', '')) === ranges[0][0]) return true;
  const range = decimals === undefined ? fraction : ranges[Math.min(Math.max(decimals, 0), ranges.length - 1)];
  return range !== null && value >= range[0] && value <= range[1];
}

class Page {
  constructor(section, recorded) {
    Object.assign(this, {section, data: recorded, accepted: recorded.accepted ?? {}, picked: new Set(), asked: 'asked' in recorded});
    this.form = section.querySelector('form');
    this.form?.addEventListener('submit', event => { event.preventDefault(); this.check(); });
    this.phases = {};
    for (const phase of this.asked ? ['asked', 'told'] : ['told'])
      this.phases[phase] = new Views(this, section.querySelector('.views.' + phase), recorded[phase]);
    if (this.accepted.pixels) this.rightPixels = unpack(this.accepted.pixels, new Uint8Array(recorded.width * recorded.height));
  }

  get views() { return this.phases[this.asked ? 'asked' : 'told']; }

  enter() {
    Object.values(this.phases).forEach(views => views.pause());
    this.section.classList.toggle('is-asked', this.asked);
    if (this.form) this.form.querySelector('fieldset').disabled = !this.asked;
    this.views.enter();
  }

  picking() { return this.asked && this.rightPixels !== undefined; }

  answers() { return this.asked || !this.rightPixels ? [] : [...this.rightPixels.keys()].filter(pixel => this.rightPixels[pixel]).slice(0, 400); }

  pick(pixel) {
    if (!this.picking()) return;
    if (!this.picked.delete(pixel)) this.picked.add(pixel);
    if (this.form.querySelector('.primary')) this.views.show();
    else this.check();
  }

  check() {
    const {numbers, orders, needed} = this.accepted;
    const all = selector => [...this.form.querySelectorAll(selector)];
    const unread = this.form.querySelector('.unread');
    unread.hidden = all('input').every(field => numberIn(field.value));
    if (!unread.hidden) return;
    all('input').forEach((field, index) => field.setAttribute('aria-invalid', !isAccepted(field.value, numbers[index])));
    this.tell(numbers ? all('[aria-invalid=true]').length === 0
            : orders ? orders.includes(all('.order li').map(row => row.value).join(' '))
            : this.picked.size === needed && [...this.picked].every(pixel => this.rightPixels[pixel]));
  }

  /** `right` is undefined for a question that was skipped. */
  tell(right, option) {
    const again = this.form.querySelector('.again');
    again.hidden = right !== false || !again.hidden;
    if (!again.hidden) {
      if (!this.form.querySelector('.primary')) this.picked.clear();
      option?.setAttribute('aria-invalid', true);
      return this.form.querySelector('[data-do=hint]:not([hidden])')?.click();
    }
    this.form.querySelector('.right').hidden = right !== true;
    this.form.querySelector('.told .wrong').hidden = right !== false;
    this.form.querySelector('.answer').hidden = right === true;
    for (const reason of this.form.querySelectorAll('[data-option]')) reason.hidden = reason.dataset.option !== option?.value;
    for (const each of this.form.querySelectorAll('.option')) each.classList.toggle('chosen', each === option);
    this.asked = false;
    this.enter();
    this.form.querySelector('.told').focus();
  }

  retry() {
    for (const marked of this.form.querySelectorAll('[aria-invalid]')) marked.removeAttribute('aria-invalid');
    this.asked = true;
    this.picked.clear();
    this.enter();
    this.section.focus();
  }
}

const pages = [...document.querySelectorAll('section')].map((section, index) => new Page(section, data.pages[index]));
let current = 0;

function turnTo(index) {
  pages[current].views.pause();
  current = Math.min(Math.max(index, 0), pages.length - 1);
  pages.forEach((page, each) => page.section.classList.toggle('current', each === current));
  document.getElementById('where').textContent = `${current + 1} / ${pages.length}`;
  document.querySelector('[data-do=back]').disabled = current === 0;
  document.querySelector('[data-do=next]').disabled = current === pages.length - 1;
  history.replaceState(null, '', '#' + (current + 1));
  pages[current].enter();
  pages[current].section.focus({preventScroll: true});
  scrollTo(0, 0);
}

const actions = {
  back: () => turnTo(current - 1),
  next: () => turnTo(current + 1),
  pixel: ({views}) => views.go(views.step + 1),
  'pixel-back': ({views}) => views.go(views.step - 1),
  triangle: ({views}) => views.goByTriangle(1),
  'triangle-back': ({views}) => views.goByTriangle(-1),
  play: ({views}) => views.timer ? views.go(views.step) : views.recording && views.play(),
  option: (page, button) => page.tell(page.accepted.options.includes(Number(button.value)), button),
  still: ({views}) => views.go(views.phase.step),
  skip: page => page.tell(),
  retry: page => page.retry(),
  hint: (page, button) => {
    page.form.querySelector('.hint[hidden]').hidden = false;
    button.hidden = !page.form.querySelector('.hint[hidden]');
  },
  earlier: (page, button) => {
    const row = button.parentNode;
    row.after(row.previousSibling);
    if (!row.previousSibling) row.nextSibling.lastChild.focus();
  },
};

document.addEventListener('click', event => {
  const button = event.target.closest('button');
  actions[button?.dataset.do]?.(pages[current], button);
  if (!button?.classList.contains('term')) return;
  event.preventDefault();
  const again = document.querySelector('.meaning')?.textContent === button.title;
  document.querySelector('.meaning')?.remove();
  if (!again) button.parentNode.after(make('p', 'meaning', button.title));
});

document.addEventListener('keydown', event => {
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  const turns = {PageDown: 'next', PageUp: 'back'};
  const steps = event.shiftKey ? {ArrowRight: 'triangle', ArrowLeft: 'triangle-back'} : {ArrowRight: 'pixel', ArrowLeft: 'pixel-back'};
  if (!event.target.closest('button, a')) steps[' '] = 'play';
  const action = turns[event.key] ?? (event.target.matches('input') ? undefined : steps[event.key]);
  if (!action) return;
  event.preventDefault();
  actions[action](pages[current]);
});

const pageInAddress = () => (parseInt(location.hash.slice(1)) || 1) - 1;
addEventListener('resize', () => pages[current].views.show());
addEventListener('hashchange', () => turnTo(pageInAddress()));
turnTo(pageInAddress());
