//! Players, runs and leaderboards of Treadlight, in SQLite or MongoDB.
