// What other programs write for the lab and read from it: openpyxl, onnxruntime and NumPy.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import init, { Lab, Model, inspect } from '../../pkg/engine.js';
import initReader, { decode } from '../../pkg/reader.js';
import { ROOT, mlpLab, python, scratch } from './harness.js';
import { houses } from './samples.js';

await Promise.all([init(), initReader()]);

const HOSTILE = 'a"b\'\\""" + print(1) #';
const TABLE = Buffer.from(houses().replace(',new,', ',,').replace('size_rooms', `"${HOSTILE.replaceAll('"', '""')}"`));
const BRANCHES = [{ name: '"""\nprint(2)', columns: [HOSTILE, 'size_area'], hidden: [3, 2] }, { name: 'Place', columns: ['age', 'town'], hidden: [] }];
const CLASSES = { file: 'houses.csv', target: 'band', ignore: ['price'] };
const PRICES = { file: 'houses.csv', target: 'price', ignore: ['band'] };

function assertClose(found, expected, scale) {
  const [ours, theirs] = [found.flat(2), expected.flat(2)];
  assert.equal(ours.length, theirs.length);
  ours.forEach((value, index) => assert.ok(Math.abs(value - theirs[index]) < 1e-5 * scale, `${value} against ${theirs[index]}`));
}

for (const [name, experiment] of Object.entries({
  'a flat classifier': { data: CLASSES },
  'a bipolar hierarchy': { data: { ...CLASSES, scale: 'minmax' }, network: { branches: BRANCHES, activation: 'bipolar' }, training: { error: { target_node: { n: 2, m: 4 } } } },
  'windows within groups': { data: { ...CLASSES, group_by: 'sold', window: { width: 5, columns: ['age', HOSTILE] } }, network: { branches: [BRANCHES[0], { name: 'Age', columns: ['age'] }] } },
  'a flat network on one long sequence': { data: { ...PRICES, window: { width: 3, columns: ['town', 'size_area'] } } },
  'a ReLU regression': { data: PRICES, network: { branches: BRANCHES, activation: 'relu' } },
  'a regression with tanh outputs': { data: { ...PRICES, ignore: ['band', 'town', 'country'] }, network: { activation: 'sigmoid', output: 'tanh' } },
})) {
  test(`onnxruntime and NumPy reproduce ${name}`, () => {
    const table = scratch('houses.csv', TABLE);
    mlpLab('run', scratch('experiment.json', JSON.stringify(experiment)), '--epochs', '20', '--save', 'model.json');
    for (const out of ['model.onnx', 'model.py']) mlpLab('export', 'model.json', out);
    const file = fs.readFileSync(scratch('model.json'), 'utf8');
    const model = new Model(file);
    const answers = model.predict(TABLE);
    const theirs = JSON.parse(python(path.join(ROOT, 'tests/python/run_exports.py'), 'model.onnx', 'model.py', table, experiment.data.group_by ?? ''));
    const scale = experiment.data.target === 'price' ? 500 : 1;
    assert.deepEqual(theirs.versions, [8, 13]);
    assert.deepEqual(theirs.columns.slice(0, 2), ['size_area', HOSTILE], 'in the table\'s order');
    assertClose(theirs.onnx, answers.map(({ outputs }) => outputs), scale);
    assertClose(theirs.numpy, answers.at(-1).outputs, scale);

    const [header, ...printed] = python('model.py', table).trimEnd().split('\n');
    assert.equal(header, 'prediction');
    if (scale === 1) assert.deepEqual(printed, answers.at(-1).predictions);
    else assertClose(printed.map(Number), answers.at(-1).predictions, scale);

    // The browser's engine and the native one agree to the bit.
    const lab = new Lab(experiment, TABLE);
    lab.step(20);
    assert.equal(lab.save(), file);
    assert.equal(Buffer.from(model.predictCsv(TABLE)).toString(), mlpLab('predict', 'model.json', table));
    assert.deepEqual(Buffer.from(model.toOnnx()), fs.readFileSync(scratch('model.onnx')));
    assert.equal(model.toNumpy(), fs.readFileSync(scratch('model.py'), 'utf8'));
  });
}

test('a workbook is read from its first sheet with a table, with Excel\'s row numbers', () => {
  python(path.join(ROOT, 'tests/python/workbook.py'), 'grades.xlsx');
  const { rows, columns, read, notes } = JSON.parse(mlpLab('inspect', 'grades.xlsx', '--json'));
  assert.deepEqual([rows, read.sheet, read.header_line, read.last_line], [20, '성적', 3, 23]);
  assert.deepEqual(columns.map(({ name, kind, unused }) => [name, kind, unused]), [['날짜', 'text', 'date'], ['점수', 'number', null], ['출석 여부', 'category', null], ['등급', 'category', null]]);
  // 50.5 to 69.5 add up to 1,200, and the error stands in place of 54.5.
  assert.deepEqual([columns[1].mean, columns[1].stray, columns[3].levels], [1145.5 / 19, { line: 8, word: '#DIV/0!', count: 1 }, ['상, "A"', '하']]);
  assert.equal(notes.length, 3);

  const bytes = fs.readFileSync(scratch('grades.xlsx'));
  assert.deepEqual(inspect(decode(bytes)).columns, columns);
  assert.equal(Buffer.from(decode(bytes, undefined, '2학기')).toString(), '"x","y"\n1,"a"\n2,"a"\n6,"b"\n', 'a merged cell fills its rows');
  assert.throws(() => decode(bytes, undefined, 'Sheet1'), /no sheet "Sheet1". It has: 표지, 성적, 2학기/);
  assert.throws(() => decode(bytes.subarray(0, 900)), /damaged or cut short/);
  assert.throws(() => inspect(bytes), /not UTF-8.*decode/);
});

test('the JavaScript API names what is wrong with a model or its table', () => {
  assert.throws(() => new Model('{"data": {}}'), /not a model file/);
  assert.throws(() => new Model({}), /text of a model file/);
  const model = new Model(new Lab({ data: CLASSES }, TABLE).save());
  assert.throws(() => model.predict(Buffer.from('size_area,age\n1,2\n')), /lacks: .*"town", "country"/);
  assert.throws(() => model.predict(Buffer.from(TABLE.toString().replace('Daegu', 'Ulsan'))), /"Ulsan" in the column "town"/);
  assert.throws(() => model.predict(TABLE, { seperator: 'tab' }), /seperator/);
});
