CREATE TABLE secrets (
    name TEXT PRIMARY KEY,
    value BLOB NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE players (
    id TEXT PRIMARY KEY,
    nickname TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    transfer_code BLOB,
    runs INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX players_by_code ON players (transfer_code) WHERE transfer_code IS NOT NULL;
CREATE INDEX idle_players ON players (created_at) WHERE runs = 0;

CREATE TABLE cookies (
    serial INTEGER PRIMARY KEY,
    hash BLOB NOT NULL UNIQUE,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE
) STRICT;
CREATE INDEX cookies_by_player ON cookies (player);

-- A serial is never used again, so that a removed run's journal rows cannot pass for another's.
CREATE TABLE runs (
    serial INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    player TEXT NOT NULL REFERENCES players,
    slot TEXT NOT NULL,
    mode TEXT NOT NULL,
    board TEXT,
    started_at INTEGER NOT NULL,
    deadline INTEGER NOT NULL,
    epoch INTEGER NOT NULL,
    claimed_at INTEGER,
    finished_at INTEGER,
    score INTEGER,
    grade TEXT,
    stage INTEGER,
    won INTEGER,
    periods TEXT
) STRICT;
CREATE INDEX runs_by_player ON runs (player, finished_at, id);
CREATE INDEX runs_by_deadline ON runs (deadline, id) WHERE finished_at IS NULL;
CREATE INDEX claimed_runs ON runs (claimed_at) WHERE claimed_at IS NOT NULL;
CREATE INDEX unlisted_runs ON runs (finished_at) WHERE board IS NULL AND finished_at IS NOT NULL;

CREATE TRIGGER count_run AFTER INSERT ON runs BEGIN
    UPDATE players SET runs = runs + 1 WHERE id = new.player;
END;
CREATE TRIGGER discount_run AFTER DELETE ON runs BEGIN
    UPDATE players SET runs = runs - 1 WHERE id = old.player;
END;

-- A run's log is its chunks, then those of its journal rows that reach further. In both tables
-- `entries` holds one entry a line, and `reach` is the length of the log after the last of them.
CREATE TABLE chunks (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    reach INTEGER NOT NULL,
    entries TEXT NOT NULL,
    UNIQUE (run, reach)
) STRICT;

CREATE TABLE journal (
    serial INTEGER PRIMARY KEY,
    run INTEGER NOT NULL,
    reach INTEGER NOT NULL,
    entries TEXT NOT NULL
) STRICT;

-- `place` sorts as runs rank.
CREATE TABLE standings (
    board TEXT NOT NULL,
    period TEXT NOT NULL,
    place TEXT NOT NULL,
    player TEXT NOT NULL,
    run INTEGER NOT NULL,
    PRIMARY KEY (board, period, place)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX standings_by_player ON standings (player, period, board);

-- How many standings lie from the place `start` up to the start of the next band.
CREATE TABLE bands (
    board TEXT NOT NULL,
    period TEXT NOT NULL,
    start TEXT NOT NULL,
    size INTEGER NOT NULL,
    PRIMARY KEY (board, period, start)
) STRICT, WITHOUT ROWID;
