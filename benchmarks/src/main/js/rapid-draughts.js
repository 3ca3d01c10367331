// Lets rapid-draughts, installed in the working folder, answer one position a line.
// In: the side to move (B or W), a space, and a symbol for each square from 1 to 32 (bBwW.).
// Out: the move's first square, its last square, and the squares that it captures.
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { createInterface } from "node:readline";

/**
 * @typedef {{ origin: number, destination: number, captures: number[] }} Move Squares from 0.
 * @typedef {{ player: string, board: { dark: number, light: number, king: number } }} Position
 * @typedef {{ adapter: { toEngineMove(move: Move): { origin: number } } }} Game
 * @typedef {(game: Game) => Promise<Move>} Computer
 */

/**
 * @type {{
 *   EnglishDraughts: { setup(position?: Position): Game },
 *   EnglishDraughtsComputerFactory: { alphaBeta(options: { maxDepth: number }): Computer },
 * }}
 */
const peer = createRequire(resolve("package.json"))("rapid-draughts/english");
const computer = peer.EnglishDraughtsComputerFactory.alphaBeta({
  maxDepth: Number(process.argv[2]),
});
const { adapter } = peer.EnglishDraughts.setup();

/**
 * Returns the peer's bitboard of the squares that hold one of some symbols.
 * @param {string} squares
 * @param {string} symbols
 */
function bitboard(squares, symbols) {
  return [...squares]
    .flatMap((symbol, square) => (symbols.includes(symbol) ? [square] : []))
    .map((origin) => adapter.toEngineMove({ origin, destination: origin, captures: [] }).origin)
    .reduce((all, bit) => all + bit, 0);
}

for await (const line of createInterface({ input: process.stdin })) {
  const [side, squares] = line.split(" ");
  const board = {
    dark: bitboard(squares, "bB"),
    light: bitboard(squares, "wW"),
    king: bitboard(squares, "BW"),
  };
  const move = await computer(
    peer.EnglishDraughts.setup({ player: side === "B" ? "dark" : "light", board }),
  );
  console.log(
    [move.origin, move.destination, ...move.captures].map((square) => square + 1).join(" "),
  );
}
