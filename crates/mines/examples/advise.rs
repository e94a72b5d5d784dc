//! The brain of a bot: reads one player's view a line, and answers with what can be proved.
//!
//! ```text
//! in:  {"width": 6, "height": 6, "player": [0, 0], "goal": [5, 5], "mines": 4,
//!       "cells": [{"state": "safe", "hint": {"shape": "block", "shows": 0}}, {"state": "hidden"}, …]}
//! out: {"safe": [[3, 0], [3, 1]], "mines": [[2, 3]], "step": [2, 1]}
//! ```
//!
//! `safe` and `mines` are cells that the view does not know yet. `step` is the coach's choice, or
//! `null` if only a guess goes on.

use std::error::Error;
use std::io::{self, Write};

use serde_json::json;
use treadlight_mines::{Level, Pos, State, View, explain, solve};

fn main() -> Result<(), Box<dyn Error>> {
    for line in io::stdin().lines() {
        let view: View = serde_json::from_str(&line?)?;
        let deductions = solve::deduce(&view, Level::Two);
        let mut safe: Vec<Pos> = deductions
            .iter()
            .flat_map(|step| step.safe.clone())
            .collect();
        let mines: Vec<Pos> = deductions
            .iter()
            .flat_map(|step| step.mines.clone())
            .collect();
        let step = explain::safe_step(&view).map(|proof| proof.cell);
        let is_news = |pos: &Pos| {
            !safe.contains(pos)
                && view
                    .cell(*pos)
                    .is_some_and(|cell| cell.state != State::Safe)
        };
        safe.extend(step.filter(is_news));
        writeln!(
            io::stdout(),
            "{}",
            json!({"safe": safe, "mines": mines, "step": step})
        )?;
    }
    Ok(())
}
