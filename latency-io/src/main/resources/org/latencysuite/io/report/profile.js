// The page of a profile: a program's sizes, and who talks to whom.
const page = document.body;
const MOST_BARS = 30;
const MOST_RANKS = 128;

function drawSizes(lines) {
  add(page, 'h2', 'The messages of its busiest rank');
  const label = line => `${line.primitive}, ${size(line.bytes)}`;
  const commonest = lines.toSorted((a, b) => b.count - a.count).slice(0, MOST_BARS).sort((a, b) => a.bytes - b.bytes);
  const plot = chart(page, 'Count', {
    xAxis: {type: 'log', min: 1}, yAxis: {type: 'category', data: commonest.map(label), inverse: true},
    series: [{type: 'bar', color: colour(0), barMaxWidth: 18, data: commonest.map(line => line.count)}],
  });
  plot.getDom().style.height = `${90 + 24 * commonest.length}px`;
  table(page, ['messages', 'count', 'bytes in all'], lines.map(line => [label(line), String(line.count), String(line.count * line.bytes)]));
}

function drawLinks(links) {
  add(page, 'h2', 'Who talks to whom');
  const ranks = distinct(links.flatMap(link => [link.from, link.to])).slice(0, MOST_RANKS).sort((a, b) => a - b);
  const shown = links.filter(link => ranks.includes(link.from) && ranks.includes(link.to));
  if (shown.length < links.length) add(page, 'p', `These are the ${MOST_RANKS} ranks of the busiest pairs.`, 'quiet');
  const axis = name => ({type: 'category', data: ranks, name, nameLocation: 'middle', nameGap: 28});
  const max = most(shown.map(link => link.bytes));
  chart(page, 'Bytes sent', {
    grid: {left: 40, right: 110, top: 36, bottom: 30, containLabel: true}, xAxis: axis('to'), yAxis: {...axis('from'), inverse: true},
    tooltip: {formatter: ({dataIndex}) => add(null, 'span', `${shown[dataIndex].messages} messages, ${shown[dataIndex].bytes} bytes`)},
    visualMap: {min: 0, max, right: 8, top: 'middle', text: [max.toPrecision(3), '0'], inRange: {color: ['#eef3f8', colour(0)]}},
    series: [{type: 'heatmap', data: shown.map(link => [ranks.indexOf(link.to), ranks.indexOf(link.from), link.bytes])}],
  });
}

document.title = add(page, 'h1', figures.title).textContent;
drawSizes(figures.lines);
if (figures.links.length) drawLinks(figures.links);
figures.notes.forEach(note => add(page, 'p', note, 'quiet'));
