//! Keeps the browser's copy of the wire types fresh.

use serde::Serialize;
use serde_json::json;
use treadlight_mines::{
    Shows, State,
    run::{Ending, Item, Mark, Refusal},
    strip::PickupKind,
};

use super::{cells::*, frame::*, messages::*};
use crate::{
    archive::{BlastReview, Replay, Review, Verdict, api::RunSummary},
    mode::Mode,
    testing::{assert_generated, declarations},
};

fn union(words: impl IntoIterator<Item = impl Serialize>) -> String {
    let words: Vec<_> = words
        .into_iter()
        .map(|word| json!(word).to_string())
        .collect();
    words.join(" | ")
}

#[test]
fn the_wire_types_are_fresh() {
    use {Ending as E, PickupKind as P, Refusal as R, Shows::*};
    let signs = union([Odd, Even, Highest, High, Low, Lowest, Sum]);
    let words = [
        (
            "State",
            union([
                State::Hidden,
                State::Seen,
                State::Safe,
                State::Mine,
                State::Wall,
            ]),
        ),
        ("Mark", union([Mark::Mine, Mark::Safe])),
        ("Item", union([Item::Lens, Item::Scope, Item::Radar])),
        (
            "PickupKind",
            union([P::Lens, P::Scope, P::Radar, P::Hammer, P::Life, P::Slow]),
        ),
        (
            "Ending",
            union([
                E::Won,
                E::Mine,
                E::Time,
                E::LeftBehind,
                E::GaveUp,
                E::ActionLimit,
            ]),
        ),
        (
            "Refusal",
            union([
                R::Blocked,
                R::NotAdjacent,
                R::Stale,
                R::NoItem,
                R::NoTarget,
                R::NotNow,
            ]),
        ),
        (
            "Hint",
            format!("{{ shape: string, cells?: [number, number][], shows: number | {signs} }}"),
        ),
    ];
    let words = words.map(|(name, meaning)| format!("export type {name} = {meaning};\n\n"));
    #[rustfmt::skip]
    let types = declarations![
        Pos, Mode, Request, Action, Reply, Notice, RunInfo, StageInfo, Supplies, Frame, Status,
        Phase, Bonuses, Window, Pickup, Tally, Upcoming, Cell, Event, RunResult, Deduction, Review,
        BlastReview, Verdict, RunSummary, Replay,
    ];
    assert_generated("types/wire.d.ts", &(words.concat() + &types));
}
