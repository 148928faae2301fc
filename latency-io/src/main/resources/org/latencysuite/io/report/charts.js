// The parts that a page is made of. All text goes in through textContent, so nothing in a result is ever markup.
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#c98a00', '#56b4e9', '#332288', '#882255', '#555555', '#999933'];
const SYMBOLS = ['circle', 'rect', 'triangle', 'diamond'];
const DASHES = ['solid', 'dashed', 'dotted'];
const colour = index => COLOURS[index % COLOURS.length];
const symbol = index => SYMBOLS[Math.floor(index / COLOURS.length) % SYMBOLS.length];
const symbolAsText = index => '●■▲◆'[SYMBOLS.indexOf(symbol(index))];
const distinct = items => [...new Set(items)];
const least = values => values.reduce((a, b) => Math.min(a, b), Infinity);
const most = values => values.reduce((a, b) => Math.max(a, b), -Infinity);
const finite = (value, otherwise) => Number.isFinite(value) ? value : otherwise;
const number = (value, digits = 4) => !Number.isFinite(value) ? '–'
    : value >= 10 ** digits ? String(Math.round(value)) : value.toPrecision(digits);
const brief = value => String(Number(value.toPrecision(3)));
const change = ratio => `${ratio < 0.995 ? '−' : ratio < 1.005 ? '' : '+'}${Math.abs(100 * (ratio - 1)).toFixed(0)}%`;
const allCharts = [];

function add(parent, tag, text, className) {
  const element = document.createElement(tag);
  if (text !== undefined) element.textContent = text;
  if (className) element.className = className;
  return parent ? parent.appendChild(element) : element;
}

function size(bytes) {
  if (bytes < 0) return 'the whole workload';
  const unit = [3, 2, 1].find(power => bytes >= 1024 ** power && bytes % 1024 ** power === 0) || 0;
  return bytes / 1024 ** unit + ' ' + ['B', 'KiB', 'MiB', 'GiB'][unit];
}

// A cell is a text, or a text and its class.
function table(parent, header, rows, className) {
  const element = add(parent && add(parent, 'div', undefined, 'wide'), 'table', undefined, className);
  [header, ...rows].forEach((cells, index) => {
    const row = add(element, 'tr');
    cells.forEach(cell => add(row, index ? 'td' : 'th', ...[cell].flat()));
  });
  return element;
}

// Its content is made when it is first opened, since a page may have hundreds.
function folded(parent, title, fill) {
  const details = add(parent, 'details');
  add(details, 'summary', title);
  details.addEventListener('toggle', () => fill(details), {once: true});
}

function chart(parent, title, option) {
  const instance = echarts.init(add(parent, 'div', undefined, 'chart'), null, {renderer: 'svg'});
  instance.setOption({
    animation: false, grid: {left: 8, right: 26, top: 36, bottom: 26, containLabel: true},
    title: {text: title, left: 2, top: 6, textStyle: {fontSize: 13, color: '#3d4a5c'}}, ...option,
  });
  new ResizeObserver(() => instance.resize()).observe(instance.getDom());
  allCharts.push(instance);
  return instance;
}
// No observer runs before a page is printed.
matchMedia('print').addEventListener('change', () => allCharts.forEach(instance => instance.resize()));

// Gives a box to tick for each entry, and calls draw with the names of those that are ticked.
function legend(parent, entries, draw) {
  const row = add(parent, 'div', undefined, 'legend');
  const redraw = () => draw(new Set(entries.filter((_, index) => boxes[index].checked).map(entry => entry.name)));
  const boxes = entries.map(entry => {
    const label = add(row, 'label');
    const box = Object.assign(add(label, 'input'), {type: 'checkbox', checked: true, onchange: redraw});
    add(label, 'span', ` ${symbolAsText(entry.colour)} ${entry.name}`).style.color = box.style.accentColor = colour(entry.colour);
    return box;
  });
  return redraw;
}

// The axis holds powers of two, so that its ticks are round sizes.
function sizeAxis(sizes) {
  const [low, high] = [Math.floor(Math.log2(least(sizes))), Math.ceil(Math.log2(most(sizes)))];
  const [min, max] = low < high ? [low, high] : [Math.max(0, high - 1), high + 1];
  return {
    type: 'value', min, max, interval: Math.ceil((max - min) / 6), name: 'message size', nameLocation: 'middle',
    nameGap: 26, axisLine: {onZero: false}, axisLabel: {formatter: power => size(2 ** power), hideOverlap: true},
  };
}

// The axis holds logarithms to base 10, and reaches to the round values beyond all of these.
function logAxis(values) {
  const [low, high] = [Math.log10(least(values)) - 0.01, Math.log10(most(values)) + 0.01];
  const interval = high - low > 2 ? 1 : high - low > 1 ? 1 / 3 : high - low > 0.3 ? 0.1 : 0.02;
  const digits = interval > 0.2 ? 1 : interval > 0.05 ? 2 : 3;
  return {
    type: 'value', min: Math.floor(low / interval) * interval, max: Math.ceil(high / interval) * interval, interval,
    axisLine: {show: false}, axisTick: {show: false},
    axisLabel: {formatter: power => String(Number((10 ** power).toPrecision(interval === 1 ? digits : Math.max(2, digits))))},
  };
}

// A mark is [x, y, low y, high y, bytes, and the three values to show].
function lineWithBand(name, index, state, marks, opacity) {
  const outline = [...marks.map(m => [m[0], m[2]]), ...marks.map(m => [m[0], m[3]]).reverse()];
  return [
    {type: 'line', name, data: marks, color: colour(index), symbol: symbol(index), symbolSize: 5, showAllSymbol: true,
      encode: {x: 0, y: 1}, emphasis: {focus: 'series'}, lineStyle: {width: 1.8, type: DASHES[state % DASHES.length]}},
    {type: 'custom', name, data: marks.slice(0, 1), encode: {x: 0, y: 1}, silent: true, tooltip: {show: false},
      renderItem: (_, api) => ({type: 'polygon', shape: {points: outline.map(point => api.coord(point))},
        style: {fill: colour(index), opacity, stroke: colour(index), lineWidth: marks.length > 1 ? 0 : 8}})},
  ];
}

const hover = unit => ({
  trigger: 'axis', confine: true,
  formatter: items => table(null, [size(items[0].value[4]), unit, 'from', 'to'], items.filter(item => item.seriesType === 'line')
      .map(item => [item.seriesName, ...item.value.slice(5, 8).map(value => number(value))])),
});
