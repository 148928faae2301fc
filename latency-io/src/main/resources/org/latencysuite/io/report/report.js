// Builds the page from `figures`. All text goes in through textContent, so nothing in a result is ever markup.
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#332288', '#882255', '#555555'];
const SHOWN_AT_FIRST = 24;
const colour = index => COLOURS[index % COLOURS.length];
const byId = id => document.getElementById(id);
const number = value => String(Number(value.toPrecision(value >= 10000 ? Math.ceil(Math.log10(value + 1)) : 4)));

function add(parent, tag, text, className) {
  const element = document.createElement(tag);
  if (text !== undefined) element.textContent = text;
  if (className) element.className = className;
  return parent ? parent.appendChild(element) : element;
}

function size(bytes) {
  const unit = [3, 2, 1].find(power => bytes >= 1024 ** power && bytes % 1024 ** power === 0) || 0;
  return bytes / 1024 ** unit + ' ' + ['B', 'KiB', 'MiB', 'GiB'][unit];
}

function table(parent, header, rows, className) {
  const element = add(parent, 'table', undefined, className);
  [header, ...rows].forEach((cells, index) => {
    const row = add(element, 'tr');
    cells.forEach(cell => add(row, index ? 'td' : 'th', cell));
  });
  return element;
}

function chart(parent, option) {
  const instance = echarts.init(add(parent, 'div', undefined, 'chart'), null, {renderer: 'svg'});
  instance.setOption({animation: false, grid: {left: 68, right: 28, top: 44, bottom: 48}, ...option});
  new ResizeObserver(() => instance.resize()).observe(instance.getDom());
  return instance;
}

// The axis holds powers of two, so that its ticks are round sizes.
function sizeAxis(sizes) {
  const low = Math.floor(Math.log2(sizes.reduce((a, b) => Math.min(a, b), Infinity)));
  const high = Math.ceil(Math.log2(sizes.reduce((a, b) => Math.max(a, b), 1)));
  const [min, max] = low < high ? [low, high] : [Math.max(0, high - 1), high + 1];
  return {
    type: 'value', min, max, interval: Math.ceil((max - min) / 8), name: 'message size', nameLocation: 'middle',
    nameGap: 28, axisLine: {onZero: false}, axisLabel: {formatter: power => size(2 ** power), hideOverlap: true},
  };
}

// A mark is [log2 of bytes, value, low, high, bytes].
function lineWithBand(name, index, marks) {
  const outline = [...marks.map(m => [m[0], m[2]]), ...marks.map(m => [m[0], m[3]]).reverse()];
  return [
    {type: 'line', name, data: marks, color: colour(index), symbol: 'circle', symbolSize: 5, showAllSymbol: true,
      lineStyle: {type: index < COLOURS.length ? 'solid' : 'dashed'}},
    {type: 'custom', name, data: marks.slice(0, 1), silent: true, clip: true, tooltip: {show: false},
      renderItem: (_, api) => ({type: 'polygon', shape: {points: outline.map(point => api.coord(point))},
        style: {fill: colour(index), opacity: 0.2, stroke: colour(index), lineWidth: marks.length > 1 ? 0 : 8}})},
  ];
}

const hover = unit => ({
  trigger: 'axis', confine: true,
  formatter: items => table(null, [size(items[0].value[4]), unit, 'from', 'to'],
      items.filter(item => item.seriesType === 'line').map(item => [item.seriesName, ...item.value.slice(1, 4).map(number)])),
});

function drawCurves() {
  const marksOf = line => line.marks.filter(mark => mark.bytes > 0);
  const kinds = [
    ['Time', 'µs', m => [m.time, m.low, m.high]],
    ['Bandwidth', 'MB/s', m => [m.bandwidth, m.bandwidth * m.time / m.high, m.bandwidth * m.time / m.low]],
  ];
  const charts = kinds.map(([title, unit]) => chart(byId('curves'), {
    title: {text: `${title} (${unit})`, left: 60, top: 10, textStyle: {fontSize: 15}},
    tooltip: hover(unit),
    xAxis: sizeAxis(figures.lines.flatMap(line => marksOf(line).map(mark => mark.bytes))),
    yAxis: {type: 'log', minorSplitLine: {show: true}, axisLine: {onZero: false}},
  }));
  const boxes = figures.lines.map((line, index) => {
    const label = add(byId('legend'), 'label');
    const box = Object.assign(add(label, 'input'), {type: 'checkbox', checked: index < SHOWN_AT_FIRST, onchange: redraw});
    box.style.accentColor = colour(index);
    add(label, 'span', ' ' + line.name).style.color = colour(index);
    return box;
  });
  function redraw() {
    kinds.forEach(([, , values], kind) => charts[kind].setOption({
      series: figures.lines.flatMap((line, index) => !boxes[index].checked ? []
          : lineWithBand(line.name, index, marksOf(line).map(m => [Math.log2(m.bytes), ...values(m), m.bytes]))),
    }, {replaceMerge: 'series'}));
  }
  redraw();
  const distinct = field => [...new Set(figures.lines.map(line => line[field]))].filter(text => text !== 'none').join('; ');
  add(byId('notes'), 'p', `Times are for ${distinct('meaning')}. A megabyte is 10⁶ bytes.`
      + (distinct('band') ? ` Bands: ${distinct('band')}.` : ''), 'quiet');
  figures.lines.forEach(line => line.findings.forEach(finding => add(byId('notes'), 'p', `${line.name}: ${finding}`)));
}

function drawConditions() {
  const where = ({facts}) => [facts.tool === 'latency' ? facts.binding : facts.tool, facts.mpi, facts.cpu,
    facts.hosts && (facts.hosts === 'one' ? 'one host' : 'two hosts'), facts.transport === 'tcp' && 'TCP', facts.description]
      .filter(Boolean).join(' · ');
  [...new Set(figures.lines.map(line => `${line.facts.file}: ${where(line)}`))].slice(0, SHOWN_AT_FIRST)
      .forEach(text => add(byId('conditions'), 'p', text, 'quiet'));
  const affected = new Map();
  figures.lines.forEach(line => line.warnings.forEach(text => affected.set(text, [...affected.get(text) || [], line.name].slice(0, 9))));
  affected.forEach((names, text) => add(byId('warnings'), 'li', `${names.slice(0, 8).join(', ')}${names.length > 8 ? ', ...' : ''}: ${text}`));
}

function drawSurvey(survey) {
  add(byId('more'), 'h2', `All pairs: ${survey.name}`);
  if (survey.ranksPerBlock > 1) {
    add(byId('more'), 'p', `A cell has the slowest pair between two blocks of ${survey.ranksPerBlock} ranks.`, 'quiet');
  }
  const choice = add(add(byId('more'), 'label', 'Time (µs) at '), 'select');
  [...new Set(survey.cells.map(cell => cell[2]))].forEach(bytes => add(choice, 'option', size(bytes)).value = bytes);
  const names = Object.entries(survey.hosts).map(([rank, host]) => `${host} (${rank})`);
  const axis = {type: 'category', data: names};
  const map = chart(byId('more'), {
    grid: {left: 20, right: 110, top: 12, bottom: 12, containLabel: true}, xAxis: axis, yAxis: {...axis, inverse: true},
    tooltip: {formatter: ({value}) => add(null, 'span', `${names[value[0]]} and ${names[value[1]]}: ${number(value[2])} µs`)},
  });
  const ranks = Object.keys(survey.hosts).map(Number);
  const redraw = () => {
    const cells = survey.cells.filter(cell => cell[2] === Number(choice.value))
        .flatMap(([a, b, , time]) => [[ranks.indexOf(a), ranks.indexOf(b), time], [ranks.indexOf(b), ranks.indexOf(a), time]]);
    const min = cells.reduce((least, cell) => Math.min(least, cell[2]), Infinity);
    // The scale spans at least a factor of 1.5, so that noise doesn't look like a fault.
    const max = cells.reduce((most, cell) => Math.max(most, cell[2]), 1.5 * min);
    map.setOption({
      visualMap: {min, max, right: 8, top: 'middle', text: [number(max), number(min)], inRange: {color: ['#eef3f8', '#f6c46b', '#c4351c']}},
      series: [{type: 'heatmap', data: cells, label: {show: ranks.length <= 12, formatter: ({value}) => number(value[2])}}],
    });
  };
  choice.onchange = redraw;
  redraw();
}

function drawRace(race) {
  add(byId('more'), 'h2', `Variants: ${race.name}`);
  const sizes = race.sizes.filter(standings => standings.bytes > 0);
  const variants = [...new Set(sizes.flatMap(standings => standings.entries.map(entry => entry.variant)))].sort();
  const finite = (value, otherwise) => Number.isFinite(value) ? value : otherwise;
  chart(byId('more'), {
    legend: {type: 'scroll', data: variants}, tooltip: hover('÷ fastest'), xAxis: sizeAxis(sizes.map(standings => standings.bytes)),
    yAxis: {type: 'value', min: 0.9, name: 'time ÷ fastest', nameLocation: 'middle', nameGap: 44},
    series: variants.flatMap((variant, index) => lineWithBand(variant, index, sizes.flatMap(({bytes, entries}) => entries
        .filter(entry => entry.variant === variant)
        .map(e => [Math.log2(bytes), e.ratio, finite(e.low, e.ratio), finite(e.high, e.ratio), bytes])))),
  });
  const list = add(byId('more'), 'ul');
  race.verdict.forEach(sentence => add(list, 'li', sentence));
}

function drawTable(line, index) {
  const details = add(byId('tables'), 'details');
  add(details, 'summary', line.name);
  const fill = () => {
    if (details.children.length > 1) return;
    const both = add(details, 'div');
    table(both, ['bytes', 'time (µs)', 'from', 'to', 'MB/s'],
        line.marks.map(m => [m.bytes, ...[m.time, m.low, m.high, m.bandwidth].map(number)]));
    table(both, ['condition', 'value'], Object.entries(line.facts), 'facts');
  };
  details.ontoggle = fill;
  if (index === 0) {
    details.open = true;
    fill();
  }
}

drawConditions();
drawCurves();
figures.surveys.forEach(drawSurvey);
figures.races.slice(0, SHOWN_AT_FIRST).forEach(drawRace);
figures.lines.forEach(drawTable);
