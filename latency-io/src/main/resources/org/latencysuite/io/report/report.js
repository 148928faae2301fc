// Builds the page from `figures`: the answer first, and then the evidence.
const MOST_CHARTS = 24;
const MOST_OPEN_CELLS = 120;
const page = document.body;
const lines = figures.panels.flatMap(panel => panel.lines);

function drawHeading() {
  document.title = add(page, 'h1', figures.title).textContent;
  const days = distinct(lines.map(({facts}) => (facts.started || '').slice(0, 10)).filter(Boolean)).sort();
  const parts = [
    ...['description', 'mpi', 'cpu'].map(name => distinct(lines.map(line => line.facts[name]).filter(Boolean)).slice(0, 3).join(', ')),
    distinct(lines.map(({facts}) => ({one: 'within one host', two: 'between two hosts'})[facts.hosts]).filter(Boolean)).join(' and '),
    distinct([days[0], days.at(-1)]).join(' to '),
  ];
  add(page, 'p', parts.filter(Boolean).join(' · '), 'quiet');
}

function drawVerdict({verdict, sentences, problems}) {
  const box = add(page, 'div', undefined, 'verdict ' + ({'slower': 'slower', "can't tell": 'open'}[verdict] || ''));
  const subject = figures.sides.length > 2 ? '' : figures.sides.at(-1);
  const baseline = figures.timelines.length ? 'the nights before' : figures.sides[0];
  const headline = {
    'slower': `${subject || 'A side'} is slower than ${baseline}`,
    'faster': subject ? `${subject} is faster than ${baseline}` : `A side is faster than ${baseline}, and none is slower`,
    'same': `No difference from ${baseline} that counts`,
    'no slower': subject ? `${subject} is no slower than ${baseline}` : `No side is slower than ${baseline}`,
  };
  add(box, 'strong', headline[verdict] || 'These results give no verdict yet');
  sentences.forEach(sentence => add(box, 'p', sentence));
  const list = parent => problems.forEach(problem => add(parent, 'p', problem, 'quiet'));
  if (problems.length > 3) folded(box, `What is missing (${problems.length})`, list); else list(box);
}

function drawWarnings() {
  const affected = new Map();
  lines.forEach(line => line.warnings.forEach(text => affected.set(text, (affected.get(text) || new Set()).add(line.name))));
  const list = parent => affected.forEach((names, text) =>
    add(parent, 'p', `${[...names].slice(0, 6).join(', ')}${names.size > 6 ? ', …' : ''}: ${text}`, 'warning'));
  if (affected.size > 3) folded(page, `Warnings (${affected.size})`, list); else list(page);
}

const candidateName = candidate => candidate.name + (candidate.state && ` while ${candidate.state}`);

// Sizes stand evenly, and the candidates of each side by side, so that no interval hides another.
function drawRatios({name, baseline, candidates}, limit) {
  add(page, 'h3', name);
  const sizes = distinct(candidates.flatMap(candidate => candidate.lines.map(line => line.bytes))).sort((a, b) => a - b);
  const sides = [...new Map(candidates.map(candidate => [candidate.name, candidate])).values()];
  const redraw = legend(page, sides, ticked => {
    const shown = candidates.filter(candidate => ticked.has(candidate.name));
    const ends = shown.flatMap(candidate => candidate.lines.flatMap(line => [line.ratio, line.low, line.high])).filter(Number.isFinite);
    const [low, high] = [Math.log2(least([...ends, limit ** -2])), Math.log2(most([...ends, limit ** 2]))];
    const interval = [1 / 28.4, 1 / 14.2, 1 / 7.27, 1 / 3.8, 0.5, 1, 2, 4].find(step => (high - low) / step < 9) || 8;
    plot.setOption({
      yAxis: {min: Math.floor(low / interval) * interval, max: Math.ceil(high / interval) * interval, interval},
      series: [
        {type: 'line', silent: true, data: [],
          markArea: {silent: true, itemStyle: {color: '#2e7d4f', opacity: 0.1}, data: [[{yAxis: -Math.log2(limit)}, {yAxis: Math.log2(limit)}]]},
          markLine: {silent: true, symbol: 'none', label: {show: false}, lineStyle: {color: '#1f2733', type: 'solid'}, data: [{yAxis: 0}]}},
        ...shown.map((candidate, index) => ({
          type: 'custom', name: candidateName(candidate), encode: {x: 0, y: 1},
          data: candidate.lines.map(line => [sizes.indexOf(line.bytes), Math.log2(line.ratio)]),
          tooltip: {formatter: ({dataIndex}) => add(null, 'span', `${candidateName(candidate)}: ${ratioInWords(candidate.lines[dataIndex])}`)},
          renderItem: ({dataIndex}, api) => whisker(api, candidate, candidate.lines[dataIndex], (index + 0.5) / shown.length - 0.5, shown.length),
        })),
      ],
    }, {replaceMerge: 'series'});
  });
  const plot = chart(page, `Time ÷ that of ${baseline}; lower is faster`, {
    tooltip: {confine: true}, xAxis: {type: 'category', data: sizes.map(size), axisLine: {onZero: false}, splitLine: {show: sizes.length < 13}},
    yAxis: {type: 'value', axisLabel: {formatter: power => Math.abs(power) < 3.3 ? (2 ** power).toFixed(2) : brief(2 ** power)}},
  });
  redraw();
}

function whisker(api, candidate, line, offset, count) {
  const width = api.size([1, 0])[0];
  const point = ratio => {
    const [x, y] = api.coord([api.value(0), Math.log2(ratio)]);
    return [x + offset * Math.min(0.9 * width, 24 * count), y];
  };
  const [[x, y], [, y1], [, y2]] = [line.ratio, finite(line.low, line.ratio), finite(line.high, line.ratio)].map(point);
  const stroke = colour(candidate.colour);
  const wins = ['SLOWER', 'FASTER'].includes(line.verdict);
  const r = Math.max(2, Math.min(5, 0.35 * width / count));
  return {type: 'group', children: [
    {type: 'line', shape: {x1: x, y1, x2: x, y2}, style: {stroke, lineWidth: r / 2.5, lineDash: candidate.rare ? [3, 3] : null}},
    {type: 'circle', shape: {cx: x, cy: y, r}, style: {stroke, lineWidth: r / 2.5, fill: wins ? stroke : '#fff'}},
  ]};
}

const verdictInWords = verdict => verdict === 'CANNOT_TELL' ? "can't tell" : verdict.toLowerCase().replace('_', ' ');

function ratioInWords({ratio, low, high, verdict}) {
  const write = value => ratio >= 2 ? `×${value.toPrecision(3)}` : change(value);
  return `${write(ratio)}${Number.isFinite(low) ? ` (${write(low)} to ${write(high)})` : ''}, ${verdictInWords(verdict)}`;
}

// The longer of the two lists runs down the page.
function sideBySide(parent, title, corner, sizes, columns) {
  const turned = columns.length > 6 && columns.length > sizes.length;
  const fill = into => turned
      ? table(into, [corner, ...sizes.map(size)], columns.map(({name, cell}) => [name, ...sizes.map(cell)]))
      : table(into, [corner, ...columns.map(column => column.name)], sizes.map(bytes => [size(bytes), ...columns.map(({cell}) => cell(bytes))]));
  if (sizes.length * columns.length > MOST_OPEN_CELLS) folded(parent, title, fill); else fill(parent);
}

function drawRatioTable({name, candidates}) {
  const sizes = distinct(candidates.flatMap(candidate => candidate.lines.map(line => line.bytes))).sort((a, b) => a - b);
  sideBySide(page, `The ratios of ${name} as a table`, 'change', sizes, candidates.map(candidate => ({
    name: candidateName(candidate),
    cell: bytes => {
      const line = candidate.lines.find(one => one.bytes === bytes);
      return line ? [ratioInWords(line), line.verdict.toLowerCase()] : '';
    },
  })));
}

function drawAnswer(answer) {
  answer.ratios.slice(0, MOST_CHARTS).forEach(ratios => {
    drawRatios(ratios, answer.limit);
    drawRatioTable(ratios);
  });
  answer.ratios.slice(MOST_CHARTS).forEach(drawRatioTable);
  if (answer.ratios.length) {
    add(page, 'p', 'A bar is the interval that gave the verdict, and a filled point is a win or a loss. Within the green band, '
        + `±${brief(100 * (answer.limit - 1))}%, two times count as the same.`, 'quiet');
  }
  const notes = answer.notes.filter(note => !lines.some(line => line.warnings.some(warning => note.endsWith(warning))));
  const list = parent => notes.forEach(note => add(parent, 'p', note, 'quiet'));
  if (notes.length > 3) folded(page, `What was set aside, and what can't be ruled out (${notes.length})`, list); else list(page);
}

function drawDifferences() {
  add(page, 'h2', 'What differs between the sides');
  const several = figures.sides.length > 2;
  const rows = figures.differences.flatMap((differences, index) => differences.map(({name, values}, row) =>
    [...several ? [row ? '' : figures.sides[index + 1]] : [], name, ...values.map(value => value || '–')]));
  const header = [...several ? ['side'] : [], 'condition', figures.sides[0], several ? 'that side' : figures.sides[1]];
  if (!rows.length) add(page, 'p', 'None of the conditions that the results record.');
  else if (rows.length > 24) folded(page, `Differences from ${figures.sides[0]} (${rows.length})`, details => table(details, header, rows, 'words'));
  else table(page, header, rows, 'words');
}

function drawTimeline({name, state, nights, sizes, changes}) {
  add(page, 'h2', `Over time: ${name}`);
  const relative = times => times.map(time => time / times.find(Number.isFinite));
  const series = sizes.map(({bytes, times}, index) => ({
    type: 'line', name: size(bytes), color: colour(index), connectNulls: true, symbol: 'circle',
    data: relative(times).map((ratio, night) => [night, finite(Math.log10(ratio), null), times[night]]), encode: {x: 0, y: 1},
  }));
  const marks = {type: 'line', data: [], markLine: {silent: true, symbol: 'none', data: changes.map((one, index) => ({
    xAxis: nights.indexOf(one.night), label: {formatter: String(index + 1)},
    lineStyle: {width: 2, color: {SLOWER: '#c4351c', FASTER: '#2e7d4f'}[one.verdict] || '#7b8694'},
  }))}};
  const redraw = legend(page, series.map((one, index) => ({name: one.name, colour: index})),
      ticked => plot.setOption({series: [marks, ...series.filter(one => ticked.has(one.name))]}, {replaceMerge: 'series'}));
  const plot = chart(page, 'Time ÷ that of the first night', {
    grid: {left: 8, right: 26, top: 52, bottom: 8, containLabel: true}, xAxis: {type: 'category', data: nights, axisLine: {onZero: false}},
    yAxis: logAxis([0.9, 1.1, ...sizes.flatMap(({times}) => relative(times)).filter(Number.isFinite)]),
    tooltip: {trigger: 'axis', confine: true,
      formatter: items => table(null, [items[0].axisValue, 'µs'], items.map(item => [item.seriesName, number(item.value[2])]))},
  });
  redraw();
  if (state) add(page, 'p', `Medians of the launches while ${state}.`, 'quiet');
  const list = add(page, 'ol');
  changes.forEach(one => add(list, 'li', `${one.night}: ${one.words.join(' ')} `
      + (one.conditions.length ? `With it changed ${one.conditions.join('. ')}.` : 'No recorded condition changed with it.')));
  if (!changes.length) add(page, 'p', 'No night is shown to differ from those before it.');
}

function drawPanel(panel, parent) {
  const marksOf = line => line.marks.filter(mark => mark.bytes > 0);
  const sizes = distinct(panel.lines.flatMap(line => line.marks.map(mark => mark.bytes))).sort((a, b) => a - b);
  const floors = [...new Map(panel.lines.filter(line => Number.isFinite(line.floor)).map(line => [line.state, line])).values()];
  const kinds = [
    {title: 'Time', unit: 'µs', values: m => [m.time, m.low, m.high], floors},
    {title: 'Bandwidth', unit: 'MB/s', values: m => [m.time, m.high, m.low].map(time => m.bandwidth * m.time / time), floors: []},
  ];
  const redraw = legend(parent, [...new Map(panel.lines.map(line => [line.name, line])).values()], ticked => kinds.forEach((kind, index) => {
    const shown = panel.lines.filter(line => ticked.has(line.name));
    const mark = m => [Math.log2(m.bytes), ...kind.values(m).map(Math.log10), m.bytes, ...kind.values(m)];
    plots[index].setOption({
      yAxis: logAxis([...kind.floors.map(line => line.floor), ...(shown.length ? shown : panel.lines).flatMap(marksOf).flatMap(kind.values)]),
      series: [
        {type: 'line', data: [], markLine: {silent: true, symbol: 'none', precision: 6, data: kind.floors.map(({floor, state}, order) => ({
          yAxis: Math.log10(floor), lineStyle: {color: '#7b8694', type: DASHES[state % DASHES.length]},
          label: {show: floors.slice(0, order).every(other => Math.abs(Math.log(floor / other.floor)) > 0.5),
            position: 'insideEndTop', color: '#5b6675', formatter: `floor: a cache line, ${brief(floor)} µs`},
        }))}},
        ...shown.flatMap(line => lineWithBand(line.fullName.replace(`, ${panel.name}`, ''), line.colour, line.state, marksOf(line).map(mark),
            Math.max(0.03, Math.min(0.2, 0.6 / shown.length)))),
      ],
    }, {replaceMerge: 'series'});
  }));
  const pair = add(parent, 'div', undefined, 'pair');
  const plots = !sizes.some(bytes => bytes > 0) ? [] : kinds.map(({title, unit}) =>
    chart(pair, `${title} (${unit})`, {tooltip: hover(unit), xAxis: sizeAxis(sizes.filter(bytes => bytes > 0)), yAxis: {}}));
  if (plots.length) redraw();
  const bands = distinct(panel.lines.map(line => line.band)).filter(Boolean);
  add(parent, 'p', `Times are ${panel.meaning}. A megabyte is 10⁶ bytes.` + (bands.length ? ` A band is ${bands.join(', or ')}.` : '')
      + (panel.lines.some(line => line.state) ? ' Broken lines are rarer states of the machine.' : '')
      + (panel.rareLaunches ? ` Launches in still other states, which are left out: ${panel.rareLaunches}.` : ''), 'quiet');
  sideBySide(parent, 'The times as a table', 'µs', sizes, panel.lines.map(line => ({
    name: line.fullName.replace(`, ${panel.name}`, ''),
    cell: bytes => number(line.marks.find(mark => mark.bytes === bytes)?.time),
  })));
  const findings = panel.lines.flatMap(line => line.findings.map(finding => `${line.name}: ${finding}`));
  const list = into => findings.forEach(finding => add(into, 'p', finding));
  if (findings.length > 8) folded(parent, `Findings (${findings.length})`, list); else list(parent);
}

function drawBills(bills) {
  add(page, 'h2', "What the workload's messages cost");
  const label = item => `${item.name}, ${size(item.bytes)}`;
  const names = distinct(bills.flatMap(bill => bill.items.map(label)));
  const seconds = (bill, name) => bill.items.find(item => label(item) === name)?.seconds;
  bills.forEach(bill => add(page, 'p', (bills.length > 1 ? `${bill.side}: ` : '') + bill.sentences.join(' ')));
  const plot = chart(page, 'Count × time (s)', {
    xAxis: {type: 'value'}, yAxis: {type: 'category', data: names, inverse: true},
    series: bills.map((bill, index) => ({type: 'bar', name: bill.side, color: colour(index), barMaxWidth: 18, data: names.map(name => finite(seconds(bill, name), null))})),
  });
  plot.getDom().style.height = `${90 + names.length * Math.max(24, 12 * bills.length)}px`;
  table(page, ['s', ...bills.map(bill => bill.side)], names.map(name => [name, ...bills.map(bill => number(seconds(bill, name), 3))]));
}

function drawScaling({name, lines}) {
  add(page, 'h2', `Against the number of ranks: ${name}`);
  const ranks = distinct(lines.flatMap(line => line.points.map(([count]) => count))).sort((a, b) => a - b);
  const mark = ([count, time]) => [Math.log2(count), Math.log10(time), count, time];
  const redraw = legend(page, lines.map((line, index) => ({name: line.name, colour: index})), ticked => plot.setOption({
    series: lines.flatMap((line, index) => !ticked.has(line.name) ? []
        : {type: 'line', name: line.name, color: colour(index), symbol: symbol(index), data: line.points.map(mark), encode: {x: 0, y: 1}}),
  }, {replaceMerge: 'series'}));
  const plot = chart(page, 'Time (µs)', {
    xAxis: {...sizeAxis(ranks), name: 'ranks', axisLabel: {formatter: power => String(2 ** power)}},
    yAxis: logAxis(lines.flatMap(line => line.points.map(([, time]) => time))),
    tooltip: {trigger: 'axis', confine: true,
      formatter: items => table(null, [`${items[0].value[2]} ranks`, 'µs'], items.map(item => [item.seriesName, number(item.value[3])]))},
  });
  redraw();
  table(page, ['ranks', ...lines.map(line => line.name)],
      ranks.map(count => [String(count), ...lines.map(line => number(line.points.find(point => point[0] === count)?.[1]))]));
}

function drawSurvey(survey) {
  add(page, 'h2', `All pairs: ${survey.name}`);
  if (survey.ranksPerBlock > 1) {
    add(page, 'p', `A cell has the slowest pair between two blocks of ${survey.ranksPerBlock} ranks.`, 'quiet');
  }
  const choice = add(add(page, 'label', 'Time (µs) at '), 'select');
  [...new Set(survey.cells.map(cell => cell[2]))].forEach(bytes => add(choice, 'option', size(bytes)).value = bytes);
  const names = Object.entries(survey.hosts).map(([rank, host]) => `${host} (${rank})`);
  const axis = {type: 'category', data: names};
  const map = chart(page, '', {
    grid: {left: 20, right: 110, top: 12, bottom: 12, containLabel: true}, xAxis: axis, yAxis: {...axis, inverse: true},
    tooltip: {formatter: ({value}) => add(null, 'span', `${names[value[0]]} and ${names[value[1]]}: ${number(value[2])} µs`)},
  });
  const ranks = Object.keys(survey.hosts).map(Number);
  const redraw = () => {
    const cells = survey.cells.filter(cell => cell[2] === Number(choice.value))
        .flatMap(([a, b, , time]) => [[ranks.indexOf(a), ranks.indexOf(b), time], [ranks.indexOf(b), ranks.indexOf(a), time]]);
    const min = least(cells.map(cell => cell[2]));
    // The scale spans at least a factor of 1.5, so that noise doesn't look like a fault.
    const max = Math.max(most(cells.map(cell => cell[2])), 1.5 * min);
    map.setOption({
      visualMap: {min, max, right: 8, top: 'middle', text: [number(max), number(min)], inRange: {color: ['#eef3f8', '#f6c46b', '#c4351c']}},
      series: [{type: 'heatmap', data: cells, label: {show: ranks.length <= 12, formatter: ({value}) => number(value[2])}}],
    });
  };
  choice.onchange = redraw;
  redraw();
}

function drawRace(race) {
  add(page, 'h2', `Variants: ${race.name}`);
  const sizes = race.sizes.filter(standings => standings.bytes > 0);
  const variants = distinct(sizes.flatMap(standings => standings.entries.map(entry => entry.variant))).sort();
  const values = e => [e.ratio, finite(e.low, e.ratio), finite(e.high, e.ratio)];
  const redraw = legend(page, variants.map((name, index) => ({name, colour: index})), ticked => plot.setOption({
    series: variants.flatMap((variant, index) => !ticked.has(variant) ? [] : lineWithBand(variant, index, 0, sizes.flatMap(({bytes, entries}) => entries
        .filter(entry => entry.variant === variant)
        .map(e => [Math.log2(bytes), ...values(e).map(Math.log10), bytes, ...values(e)])), 0.2)),
  }, {replaceMerge: 'series'}));
  const plot = chart(page, 'Time ÷ that of the fastest', {
    tooltip: hover('÷ fastest'), xAxis: sizeAxis(sizes.map(standings => standings.bytes)),
    yAxis: logAxis([1, 1.1, ...sizes.flatMap(standings => standings.entries.flatMap(values)).filter(value => value > 0)]),
  });
  redraw();
  const list = add(page, 'ul');
  race.verdict.forEach(sentence => add(list, 'li', sentence));
}

drawHeading();
if (figures.answer) drawVerdict(figures.answer);
drawWarnings();
if (figures.answer) drawAnswer(figures.answer);
figures.timelines.slice(0, MOST_CHARTS).forEach(drawTimeline);
if (figures.answer && figures.sides.length > 1) drawDifferences();
if (figures.bills.length) drawBills(figures.bills);
figures.panels.forEach((panel, index) => {
  if (index >= MOST_CHARTS) return folded(page, panel.name, details => drawPanel(panel, details));
  add(page, 'h2', panel.name);
  drawPanel(panel, page);
});
figures.scalings.slice(0, MOST_CHARTS).forEach(drawScaling);
figures.surveys.forEach(drawSurvey);
figures.races.slice(0, MOST_CHARTS).forEach(drawRace);
folded(page, 'All recorded conditions', details => lines.forEach(line =>
  folded(details, line.fullName, one => table(one, ['condition', 'value'], Object.entries(line.facts), 'words'))));
