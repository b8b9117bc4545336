// A bot to build on: it wins a grid if it can, else blocks one, else plays at random.
// It runs on CodinGame as it is, and here with: ninefold rate 'run:node bots/starter.js'
// Both give it readline().

/** @typedef {[row: number, column: number]} Cell */

const ME = 1;
const OPPONENT = 2;
const board = Array.from({ length: 9 }, () => Array(9).fill(0));

/**
 * Whether a mark of `player` at the cell would win that cell's grid.
 * @param {Cell} cell
 * @param {number} player
 */
function completesALine([row, column], player) {
  const [top, left] = [row - (row % 3), column - (column % 3)];
  /** @type {((i: number) => Cell)[]} */
  const lines = [
    (i) => [row, left + i],
    (i) => [top + i, column],
    (i) => [top + i, left + i],
    (i) => [top + i, left + 2 - i],
  ];
  return lines.some((line) =>
    [0, 1, 2].map(line).every(([r, c]) => board[r][c] === player || (r === row && c === column)),
  );
}

/**
 * Your ideas go here.
 * @param {Cell[]} moves
 * @returns {Cell}
 */
function choose(moves) {
  return (
    moves.find((move) => completesALine(move, ME)) ??
    moves.find((move) => completesALine(move, OPPONENT)) ??
    moves[Math.floor(Math.random() * moves.length)]
  );
}

/** @returns {Cell} */
function readCell() {
  const [row, column] = readline().split(" ").map(Number);
  return [row, column];
}

while (true) {
  const [lastRow, lastColumn] = readCell(); // -1 -1 if this bot opens
  if (lastRow >= 0) board[lastRow][lastColumn] = OPPONENT;
  const [row, column] = choose(Array.from({ length: Number(readline()) }, readCell));
  board[row][column] = ME;
  console.log(`${row} ${column}`);
}
