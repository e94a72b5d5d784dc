//! Avoid Mines, minesweeper on foot: fair boards, solvers and rules.
