import { expect, test } from 'vitest';
import { readNumbers } from '../../src/arraymath/reader/read.js';
import { read } from './read.js';

const WEIGHTS = [7.5, -6, 1200];

test.each([
  'Id,Weight\n1,7.5\n2,-6\n3,1200',
  'Weight,note\n7.5,ok\n-6,"bad, redo"\n1200,',
  'Name, weight\nAda, 7.5\nBo, -6\nCy, 1200',
  'Id;Weight;\n1;7,5;\n2;-6;\n3;1.200;\n;;',
  'sep=;\nId;Weight\n1;7,5\n2;-6\n3;1 200',
  '"Id","Weight"\n"1","7,5"\n"2","-6"\n"3","1200"',
  'Id\tWeight (kg)\n1\t7.5\n2\t-6\n3\t1,200',
  'Id,Weight\n1,$7.50\n2,($6.00)\n3,"$1,200.00"',
  '#,Note,Weight\n#1,see #4,7.5\n#2,http://a.test,-6\n#3,"12"" pipe",1200',
  'Note,Weight\n"two\nlines",7.5\n12" pipe,-6\n,1200',
  'Weight, by day\n\nDay,Weight\nMon,7.5\nTue,-6\nWed,1200',
  'Id,Weight\n# first run\n1,7.5 # wet\n2,-6\n3,1200',
  'Time,Weight\ns,kg\n1,7.5\n2,-6\n3,1200',
  'Name,Weight\n,(kg)\nAda,7.5\nBo,-6\nCy,1200',
  'Item,Weight\na,7.5\nb,-6\nc,1200\nTotal,1201.5',
  '| Id | Weight |\n|---|---:|\n| 1 | 7.5 |\n| 2 | -6 |\n| 3 | 1200 |',
  ' id | weight\n----+-------\n  1 | 7.5\n  2 | -6\n  3 | 1200\n(3 rows)',
  '# id weight\n1 7.5\n2 -6\n3 1200',
  't (s) Weight (kg)\n1 7.5\n2 -6\n3 1200',
  'Full name    Weight\nAda King     7.5\nBo           -6\nCy de Vos    1200',
  '   Id  Weight\n0   1     7.5\n1   2    -6.0\n2   3  1200.0\n\n[3 rows x 2 columns]',
  '"Id" "Weight"\n"1" 1 7.5\n"2" 2 -6\n"3" 3 1200',
  ',Id,Weight\n0,1,7.5\n1,2,-6\n2,3,1200',
  'Weight\n7.5\n-6\n1200',
  'Weight of parcels\n7.5 -6 1200',
])('the column Weight of %j', (file) => {
  expect(read(file, undefined, 'Weight')).toMatchObject({ numbers: WEIGHTS, gaps: [] });
});

test.each([
  ['Id,Weight\n1,"1,200"\n2,3', 'comma', 'Weight', [1.2, 3]],
  ['Id,Weight\n1,7\n2,6', 'comma', 'Weight', [7, 6]],
  ['Weight, kg\n1,5\n2,5', 'comma', 'Weight', [1.5, 2.5]],
  ['a,A\n1,2', undefined, 'A', [2]],
  ['Année;Durée\n1;2', undefined, 'duree', [2]],
  ['Country,2023,2024\nPeru,1,2', undefined, '2024', [2]],
  ['0,1\n5,6\n7,8', undefined, '1', [6, 8]],
])('%j with the mark %s and the column %s', (file, mark, column, numbers) => {
  expect(read(file, mark, column)).toMatchObject({ numbers });
});

test.each([
  ['Id,Weight\n1,7,5\n2,6', 'uneven-row', 2, '1,7,5'],
  ['Id,Weight\n1,7\n"2,6\n3,5', 'uneven-row', 3, '"2,6 3,5'],
  ['Id,Weight,Weight\n1,2,3', 'twin-columns', 1, 'Weight'],
  ['Name,Weight\nAda,sick\nBo,7', 'not-a-number', 2, 'sick'],
  ['Id,Weight\n1,7\n2,heavy', 'not-a-number', 3, 'heavy'],
  ['Id,Weight\n1,7\n2,#N/A', 'not-a-number', 3, '#N/A'],
  ['Id,Weight\n1,7 8\n2,6', 'not-a-number', 2, '7 8'],
])('the column Weight of %j is refused', (file, kind, line, text) => {
  expect(read(file, undefined, 'Weight')).toEqual({ problem: { kind, line, text } });
});

test.each([
  ['id,value\n1,1.5\n2,-2', 1, 'id|value'],
  ['x, y\n1, 2\n3, 4', 1, 'x|y'],
  ['a,b,c\n1,2,3', 1, 'a|b|c'],
  ['Report\n\nx;y\n1;\n;2', 3, 'x|y'],
  ['run 1\trun 2\n1\t2', 1, 'run 1|run 2'],
  ['time speed\n1 2\n3 4', 1, 'time|speed'],
  ['t (s) v (m/s)\n1 2\n3 4', 1, 't (s)|v (m/s)'],
  ['   a  b\n0  1  2\n1  3  4', 1, 'a|b'],
  ['"Last, first",score\n"A, B",1', 1, 'Last, first|score'],
  ['Report\nname,score\nAda,1\nBo,2', 2, 'name|score'],
  ['name,a,b\nAda,1,2\nBo,3,4', 1, 'name|a|b'],
  ['# x,y\n1,2\n3,4', 1, 'x|y'],
])('without a column, %j is refused with its names', (file, line, names) => {
  expect(read(file)).toEqual({ problem: { kind: 'columns', line, names: names.split('|') } });
});

// Each gap is its line, the numbers before it, and its size.
test.each([
  ['1\n\n\n3', [[2, 1, 2]]],
  ['\n2\n3', [[1, 0, 1]]],
  ['x\n\n2\n3', [[2, 0, 1]]],
  ['1\n""\n3', [[2, 1, 1]]],
  ['1;;\n;;\n3;;', [[2, 1, 1]]],
  [',x\n0,1\n1,\n2,3', [[3, 1, 1]]],
  ['1,2,,4', [[1, 2, 1]]],
  ['1, , 3', [[1, 1, 1]]],
  ['"1","","3"', [[1, 1, 1]]],
  ['1,5;;;2,5', [[1, 1, 2]]],
  ['1\t\t3', [[1, 1, 1]]],
  ['1||3', [[1, 1, 1]]],
  [',2,3', [[1, 0, 1]]],
  ['1;2\n3;\n5;6', [[2, 3, 1]]],
  ['a,w\n1,5\n2,\n3\n\n4,6', [[3, 1, 3]], 'w'],
  ['1\n2\n\n\n', []],
  ['1\n# a comment\n2', []],
  ['x =\n\n  1\n  2', []],
  ['1 2\n\n3 4', []],
  ['1, 2,\n3, 4, 5,\n6', []],
  ['[\n  1,\n\n  2\n]', []],
  ['| 1 | 2 |', []],
  [';1;2\n;3;4', []],
])('the gaps of %j', (file, gaps, column) => {
  expect(read(file, undefined, column).gaps.map(({ line, position, size }) => [line, position, size])).toEqual(gaps);
});

test('takes no harm from undecoded bytes in a title or a header, and refuses them in a number', () => {
  const undecoded = (text) => text.replace(/[^\0-~]/g, '\ufffd');
  for (const title of ['Größe', 'Опыт 5\n\nвес', '°'])
    expect(readNumbers(undecoded(`${title}\n1.5\n2`)).numbers).toEqual([1.5, 2]);
  expect(readNumbers(undecoded('Nr;Größe\n1;7\n2;8'), { columns: ['größe'] }).numbers).toEqual([7, 8]);
  for (const first of ['–1.5', '€ 5'])
    expect(readNumbers(undecoded(`${first}\n2\n3`)).problem).toMatchObject({ line: 1 });
});
