// Simulated tables, the same on every run.

/** Uniform numbers from 0 to 1: Park and Miller's generator. */
export function seeded(seed) {
  let state = seed;
  return () => (state = (state * 16807) % 2147483647) / 2147483647;
}

/** Houses whose price follows their size and town. One has a stray word for its age, on line 9. */
export function houses(rows = 120) {
  const random = seeded(12345);
  const house = (_, row) => {
    const [area, rooms, town] = [40 + 120 * random(), 1 + Math.floor(5 * random()), Math.floor(3 * random())];
    const price = 2 * area + 15 * rooms + 60 * town + 10 * random();
    const age = row === 7 ? 'new' : (40 * random()).toFixed(1);
    return [row + 1, `2026-01-${10 + (row % 18)}`, area.toFixed(1), rooms, row % 25 === 3 ? '' : ['서울', '=부산', 'Daegu'][town], age, 'KR', price > 320 ? '비쌈' : 'cheap', price.toFixed(2)];
  };
  const header = ['id', 'sold', 'size_area', 'size_rooms', 'town', 'age', 'country', 'band', 'price'];
  return `${[header, ...Array.from({ length: rows }, house)].join('\n')}\n`;
}

/** 49 columns of numbers in three groups by name, and a class. Without `decimals` they are whole, below 100. */
export function measurements(rows, decimals) {
  const random = seeded(777);
  const lines = [[...Array.from({ length: 49 }, (_, column) => `${'abc'[column % 3]}_${column}`), 'label'].join()];
  for (let row = 0; row < rows; row++) {
    const cell = () => (decimals ? 4 * random() - 2 + (row % 3) / 5 : 90 * random() + 4 * (row % 3)).toFixed(decimals);
    lines.push(`${Array.from({ length: 49 }, cell)},${'xyz'[row % 3]}`);
  }
  return lines.join('\n');
}

/** Columns x0, x1, … of noise around each class's own centre, and a `label`. */
export function clusters(rows, columns, classes) {
  const random = seeded(4242);
  const centres = Array.from({ length: classes }, () => Array.from({ length: columns }, () => (2 * random() - 1) / Math.sqrt(columns)));
  const row = (_, row) => `${centres[row % classes].map((centre) => (centre + 2 * random() - 1).toFixed(2))},c${row % classes}`;
  return [`${centres[0].map((_, column) => `x${column}`)},label`, ...Array.from({ length: rows }, row)].join('\n');
}
