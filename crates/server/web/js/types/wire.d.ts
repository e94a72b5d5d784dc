export type Mode = { kind: "campaign" } | { kind: "challenge"; map: string } | { kind: "survival" } | { kind: "daily"; date?: string } | { kind: "practice"; link: string } | { kind: "tutorial" };
export type Pos = [number, number];
export type Mark = "mine" | "safe";
export type Item = "lens" | "scope" | "radar";
export type PickupKind = "lens" | "scope" | "radar" | "hammer" | "life" | "slow";

/** From the browser, on /api/socket. The first message is `resume` or `start`; either may come again later (retry). */
export type Request =
  /** Answered by `view` (also for a run of that id that has ended meanwhile) or `idle`. */
  | { type: "resume"; mode: Mode; run?: string }
  /** Answered by `view`. Resumes instead if that very mode is under way. The first stage's clock starts at once. */
  | { type: "start"; mode: Mode }
  /** `n` numbers the run's actions from 1. `blasts` is `status.blasts` as last seen. Each gets one `update`, unless `n` was applied before. */
  | { type: "act"; n: number; blasts: number; action: Action }
  /** Unranked play only. Answered by `advice`. */
  | { type: "coach" }
  /** Answered by `pong`. Send one after 20 s of silence: the server drops a socket that is silent for 90 s. */
  | { type: "ping" };

export type Action =
  /** `to` must be beside the player, or the step is refused. */
  | { kind: "step"; to: Pos }
  | { kind: "item"; item: Item }
  | { kind: "hammer"; at: Pos }
  /** At most 64 cells. */
  | { kind: "mark"; cells: Pos[]; mark: Mark | null }
  /** In phase `cleared`: shows the next stage and starts its clock. Answered by `view` instead of `update`. */
  | { kind: "next" }
  | { kind: "pause" }
  | { kind: "unpause" }
  | { kind: "give_up" };

export type Reply =
  | { type: "idle" }
  /** Everything the player knows: `frame.cells` holds every cell that is not plainly hidden. */
  | { type: "view"; run: RunInfo; stage: StageInfo; frame: Frame }
  /** `frame.cells` holds the cells that changed. Also sent unasked when time runs out or the window scrolls. */
  | { type: "update"; frame: Frame }
  /** Follows the message in which the phase became `over`. */
  | { type: "result"; result: RunResult }
  | { type: "advice"; steps: Deduction[]; step: Pos | null }
  /** `store_down`: answers are held until `store_back`. `taken_over` and `restarting` are followed by a close; reconnect by yourself only after `restarting`. */
  | { type: "notice"; notice: "store_down" | "store_back" | "taken_over" | "restarting" }
  /** `message` is in the player's language. `no_player`: POST /api/player first. `out_of_order`: resume. */
  | { type: "error"; code: string; message: string }
  | { type: "pong" };

export type RunInfo = { id: string; mode: Mode; ranked: boolean; stages: number | null; coach: boolean; pausable: boolean };
/** In survival `width` is the window's, `goal` and `mines` are null, and x counts from the start of the strip. */
export type StageInfo = { number: number; width: number; height: number; start: Pos; goal: Pos | null; mines: number | null; seconds: number | null;
  /** What arrived with this stage. */
  grant: Supplies;
  /** What this stage introduces: shapes, "parity", "extreme", "sum", "lens", "scope", "radar", "no_items", "full_clear", "moves". */
  lessons: string[] };
export type Supplies = { lives: number; lens: number; scope: number; radar: number; hammer: number };
export type Frame = { /** Actions applied so far. */ n: number; status: Status; cells: Cell[]; events: Event[] };

export type Status = {
  phase: "playing" | "cleared" | "over";
  paused: boolean;
  position: Pos;
  blasts: number;
  /** `lives` are spare lives. */
  supplies: Supplies;
  /** Of the run, the stage just cleared included. */
  score: number;
  steps: number;
  /** On the stage's clock when this was sent. It runs while `playing` and not `paused`. */
  elapsed_ms: number;
  /** Bonuses still in reach, as percentages (125, 200, 150). Absent when not offered or lost. `moves` is the best that the view cannot rule out. */
  bonuses: Bonuses;
  window?: Window;
  /** Once the stage is cleared. */
  tally?: Tally;
  /** Once the run is over. */
  ending?: "won" | "mine" | "time" | "left_behind" | "gave_up";
  /** In phase `cleared`: what the next stage brings, so that lessons are read before its clock starts. */
  upcoming?: { number: number; grant: Supplies; lessons: string[] };
};
export type Bonuses = { no_items?: number; full_clear?: number; moves?: number };
/** Survival. `moves_at_ms` is on the stage's clock. A pickup lies on the top-left corner of the cell named. */
export type Window = { left: number; section: number; moves_at_ms: number; interval_ms: number; pickups: { corner: Pos; kind: PickupKind }[] };
/** total = floor((50 × safe_cells + seconds) × the factors). A factor offered but missed is 100; one not offered is absent. */
export type Tally = { safe_cells: number; seconds: number; base: number; factors: Bonuses; steps: number; total: number };

export type Cell = { at: Pos; state: "hidden" | "seen" | "safe" | "mine" | "wall"; hint?: Hint; mark?: Mark;
  /** The hint has nothing left to say. */
  spent?: boolean;
  /** The player has stood here. A safe cell that is not walked may still show new hints. */
  walked?: boolean };
export type Hint = { shape: "block" | "row" | "column" | "plus" | "x" | "h" | "i" | "free"; cells?: [number, number][];
  shows: number | "odd" | "even" | "highest" | "high" | "low" | "lowest" | "sum" };

export type Event =
  | { kind: "blast"; at: Pos }
  /** `blocked`, `not_adjacent`, `stale` (typed before a blast was known), `no_item`, `no_target`, `not_now`. */
  | { kind: "refused"; reason: string }
  | { kind: "item"; item: Item; at: Pos }
  | { kind: "hammer"; at: Pos }
  | { kind: "pickup"; pickup: PickupKind; corner: Pos }
  | { kind: "scroll" };

export type RunResult = { score: number; grade: string | null; stage: number; won: boolean;
  /** On the all-time table (the daily's: that day's), if listed: the player's best, which may be an earlier run. */
  rank: number | null; best: boolean; table: string | null;
  /** Path of the replay page. */
  replay: string;
  /** Daily: Unix ms until which mines, review and replay are closed, and days in a row. */
  closed_until: number | null; streak: number | null };

export type Deduction = { hints: Pos[]; safe: Pos[]; mines: Pos[]; text: string };

/** GET /api/runs/{id}/stages/{n}/review, once that stage has ended. Errors are `{code, message}`; 403 `closed` for today's daily. */
export type Review = { stage: StageInfo; /** First column of `cells`. */ left: number; /** The whole board, uncovered. */ cells: Cell[]; blasts: BlastReview[] };
/** `cells` is what the player knew just before. `provable`: `steps` prove `at` a mine. `other_step`: they prove `step` safe. `forced_guess`: nothing could be proved. */
export type BlastReview = { at: Pos; from: Pos; left: number; cells: Cell[]; verdict: "provable" | "other_step" | "forced_guess"; steps: Deduction[]; step: Pos | null };

/** GET /api/runs/{id}, once the run has ended. */
export type RunSummary = { run: RunInfo; nickname: string; score: number; grade: string | null; stage: number; won: boolean; finished_at: number; /** How many stages have a replay. */ stages: number };
/** GET /api/runs/{id}/stages/{n}. The first frame is full, the rest are changes; `status.elapsed_ms` times them. */
export type Replay = { stage: StageInfo; frames: Frame[] };

/** The generated module shapes.js exports `SHAPES: Record<string, Pos[]>`, the offsets that each fixed shape counts. */
