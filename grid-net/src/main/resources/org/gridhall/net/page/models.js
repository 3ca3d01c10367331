// The types of what the server sends. Each is the record of that name in grid-app or grid-engine,
// which says what its fields mean. A cell is its name, such as "d3".

/**
 * @typedef {[light: string, dark: string, opacity: number]} Colour
 * @typedef {{box?: number[], oval?: number[], path?: string, frame?: number[], line?: number,
 *   text?: string, at?: number[], colour: Colour}} DrawOp
 * @typedef {{name: string, hole: boolean, ops: DrawOp[]}} Sprite
 * @typedef {"squares" | "hexagons" | "edges"} CellShape
 * @typedef {{width: number, height: number, shape: CellShape, marginBefore: number,
 *   marginAfter: number, roomBelow: number, cellSize: number, coordinates: boolean,
 *   routes: boolean, below: DrawOp[], sprites: Sprite[], tiles: number[], above: DrawOp[]}} BoardDrawing
 * @typedef {{kind: string, path: {x: number, y: number}[], delay: number,
 *   duration: number}} TileMotion
 * @typedef {{colour: Colour, width: number}} Line
 * @typedef {{veil: Colour | null, tint: Colour | null, border: Line[], route: Line[],
 *   dashed: boolean, alwaysRouted: boolean,
 *   each: DrawOp[], last: DrawOp[], outline: Line[]}} MarkStyle
 * @typedef {{marks: Record<string, MarkStyle>, chances: {from: number, ops: DrawOp[]}[]}} MarkStyles
 */

/**
 * @typedef {{value: string, label: string}} Choice
 * @typedef {{label: string, value: string}} Row
 * @typedef {{game: string, key: string}} GameRef
 * @typedef {"bar" | "clock" | "cover" | "panel" | "moves" | "tools" | "steps" | "engine"
 *   | "review" | "tiles" | "menu" | "files" | "preferences" | "keys"} Group
 * @typedef {{id: string, argument: string, label: string, group: Group, submenu: string,
 *   enabled: boolean, checked: boolean | null, keys: string[], primary: boolean}} Action
 * @typedef {{number: number, own: boolean, cells: string[], spoken: string,
 *   motions: TileMotion[]}} LastMove
 * @typedef {{drawing: BoardDrawing, turned: boolean, marks: Record<string, string[] | undefined>,
 *   chances: Record<string, number>, mayMove: boolean, path: string[],
 *   palette: {cell: string, verbs: Choice[]} | null, keys: string[], draggable: string[],
 *   paints: boolean,
 *   secondary: boolean, pointed: string, lastMove: LastMove | null}} BoardView
 * @typedef {{side: string, name: string, caption: string, level: string | null,
 *   icon: Sprite | null, score: number | null, match: string, toMove: boolean, taken: boolean,
 *   connected: boolean}} PlayerView
 * @typedef {{millis: number, limit: number | null, running: boolean, timed: boolean,
 *   over: boolean, seats: {left: number, running: boolean}[]}} ClockView
 * @typedef {"best" | "good" | "guess" | "mistake" | "blunder"} Verdict
 * @typedef {{text: string, seat: number}} MoveView
 * @typedef {{id: number | null, number: string, text: string, verdict: Verdict | null}} MoveEntry
 * @typedef {{depth: number, branches: boolean, second: boolean, moves: MoveEntry[],
 *   comment: string}} MoveLine
 * @typedef {{opening: string, rows: MoveLine[], current: number}} MoveListView
 * @typedef {{length: number, shown: number, duel: boolean, legend: string, progress: string,
 *   graph: {moves: number, standing: number, fault: Verdict | null}[]}} ReviewView
 * @typedef {{status: string, side: number, standing: number | null, spoken: string,
 *   lines: {move: string, value: string, exact: boolean, depth: string,
 *   moves: string}[]}} EngineView
 * @typedef {{title: string,
 *   moves: {move: string, games: string, results: number[], spoken: string}[]}} CollectionView
 * @typedef {{place: string, verdict: Verdict | null, engine: EngineView | null,
 *   review: ReviewView | null, collection: CollectionView | null, palette: Sprite[]}} StudyView
 * @typedef {{kind: string, text: string, certain: boolean | null, caption: string,
 *   names: Record<string, string>, legend: {mark: Sprite, meaning: string}[]}} Notice
 * @typedef {{ref: GameRef, name: string, subtitle: string, epoch: number, board: BoardView | null,
 *   cover: string, players: PlayerView[], clock: ClockView, figures: Row[], headline: string,
 *   won: boolean, notice: Notice, ranking: {value: string, date: string, present: boolean}[],
 *   standing: string, record: boolean, moves: MoveView[], list: MoveListView, actions: Action[],
 *   study: StudyView | null, room: {lines: string[], waiting: boolean} | null, warning: string,
 *   facts: {seat: number | null, serial: number, over: boolean, scores: number[]}}} GameView
 */

/**
 * @typedef {{type: string} & Record<string, unknown>} Command
 * @typedef {object} Events by their type
 * @property {{title: string, text: string, choices: Action[], cancel: string}} ask
 * @property {{title: string, text: string, choices: Action[]}} failed
 * @property {{title: string, text: string, longest: number, move: number}} prompt
 * @property {{reason: string, text: string}} refused
 * @property {{name: string, text: string, note: string}} file
 * @property {{name: string, drawing: BoardDrawing, turned: boolean}} image
 * @property {{text: string, done: string}} copy
 * @property {{cue: string}} sound
 * @property {{online: boolean}} online
 * @property {{reason: string}} closed
 * @typedef {{[Type in keyof Events]: {type: Type} & Events[Type]}[keyof Events]} GameEvent
 */

/**
 * @typedef {{dark: boolean, reduceMotion: boolean, sound: boolean, zoom: number,
 *   language: string | null}} Settings
 * @typedef {{hall: boolean, owner: boolean, url: string | null, settings: Settings,
 *   languages: Choice[]}} Session
 * @typedef {{id: string, name: string, pitch: string, players: string, unfinished: boolean}} Card
 * @typedef {{cards: Card[], notes: string[]}} PickerView
 * @typedef {{solved: boolean, spoken: string}} Daily
 * @typedef {{games: Choice[], days: {date: string, label: string, entries: Daily[]}[],
 *   streak: string}} DailiesView
 * @typedef {{key: string, kind: "segments" | "drop-down" | "number" | "text" | "disclosure",
 *   label: string, help: string, value: string, choices: Choice[], placeholder: string}} Field
 * @typedef {{game: string, name: string, pitch: string, friends: boolean, daily: boolean,
 *   lessons: Choice[], tutorial: string, positions: boolean, unfinished: boolean,
 *   rows: Field[][], problem: string, options: Record<string, string> | null,
 *   state: Record<string, string>}} SetupView
 * @typedef {{title: string, text: string, instead: string,
 *   state: Record<string, string>}} DealFailure
 * @typedef {{ref: GameRef | null, room: string | null, failure: DealFailure | null}} Started
 * @typedef {{title: string, header: string[], rows: string[][]}} Ranking
 * @typedef {{title: string, axis: string, values: number[]}} Chart
 * @typedef {{ref: GameRef, line: string, open: string, finished: boolean}} HistoryEntry
 * @typedef {{game: string, name: string, games: Choice[], optionSets: Choice[], options: string,
 *   empty: string, totals: Row[], rankings: Ranking[], charts: Chart[],
 *   entries: HistoryEntry[]}} HistoryView
 * @typedef {{count: string, matching: number, columns: string[],
 *   entries: {index: number, cells: string[]}[]}} GameListView
 */

export {};
